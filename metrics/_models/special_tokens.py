"""Keeps a typed "[SEP]" or "</s>" from becoming the model's special token."""

import re
from typing import Any

from tokenizers import Regex, models, pre_tokenizers


def keep_as_text(tokenizer: Any) -> None:
    """Change a `tokenizers.Tokenizer` in place."""
    tokenizer.encode_special_tokens = True
    if not isinstance(tokenizer.model, models.Unigram):
        return
    # A unigram vocabulary holds the special tokens as pieces too, so cut each after its first mark.
    added = tokenizer.get_added_tokens_decoder().values()
    names = [token.content for token in added if token.special and len(token.content) > 1]
    if names:
        pattern = "|".join(f"{re.escape(name[0])}(?={re.escape(name[1:])})" for name in names)
        cut = pre_tokenizers.Split(Regex(pattern), "merged_with_previous")
        steps = [step for step in (tokenizer.pre_tokenizer, cut) if step is not None]
        tokenizer.pre_tokenizer = pre_tokenizers.Sequence(steps)
