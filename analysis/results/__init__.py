"""The kinds of result that a run can hold, and what is shown of each."""
