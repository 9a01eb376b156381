"""Errors in tag questions, and swaps of function words. Neither needs a parse."""
