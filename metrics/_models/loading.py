"""Loads models and tokenizers through transformers, quietly and from local files alone."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from metricprobe.core.errors import UnavailableError
from metricprobe.metrics._models.checkpoint import Checkpoint
from metricprobe.metrics._models.device import placement
from metricprobe.metrics._models.special_tokens import keep_as_text

_UNDECLARED_LIMIT = 512
# These number positions from the padding id on, so the first rows of their table are never used.
OFFSET_POSITIONS = ("roberta", "xlm-roberta", "xlm-roberta-xl", "camembert", "longformer", "mpnet")


def load_model(
    checkpoint: Checkpoint, auto_class: str, device: str, dtype: str, **options: Any
) -> Any:
    """A model in evaluation mode, from a class such as "AutoModelForCausalLM"."""
    import transformers

    from metricprobe.metrics._models.matmul import accelerate

    place, precision = placement(device, dtype)
    options.setdefault("trust_remote_code", False)
    with _loading(checkpoint, options["trust_remote_code"]):
        model, report = getattr(transformers, auto_class).from_pretrained(
            checkpoint.fetch(), dtype=precision, output_loading_info=True, **options
        )
    # transformers fills missing weights at random, and the scores would be noise.
    headless = auto_class in ("AutoModel", "AutoModelForTextEncoding")
    missing = sorted(k for k in report["missing_keys"] if not (headless and re.search("pooler", k)))
    if missing:
        raise UnavailableError(
            f"The model {checkpoint.name} lacks weights that this metric needs ({missing[0]}). "
            "Choose a model that was trained for the metric's task."
        )
    model = model.to(place).eval().requires_grad_(False)
    # A model's own code may do anything with a layer's weight.
    if type(model).__module__.startswith("transformers."):
        accelerate(model)
    return model


def load_tokenizer(checkpoint: Checkpoint, trust_remote_code: bool) -> Any:
    """A tokenizer for which a typed "[SEP]" or "<s>" is ordinary text."""
    import transformers

    with _loading(checkpoint, trust_remote_code):
        tokenizer = transformers.AutoTokenizer.from_pretrained(
            checkpoint.fetch(), split_special_tokens=True, trust_remote_code=trust_remote_code
        )
    # Without its files, transformers 5 makes a tokenizer that reads every word as unknown.
    if len(tokenizer) <= len(tokenizer.all_special_ids) + 1:
        raise UnavailableError(
            f"{checkpoint.name} has no vocabulary. Save its tokenizer beside it."
        )
    if tokenizer.is_fast:
        keep_as_text(tokenizer.backend_tokenizer)
    return tokenizer


def load_config(checkpoint: Checkpoint, trust_remote_code: bool) -> Any:
    import transformers

    with _loading(checkpoint, trust_remote_code):
        return transformers.AutoConfig.from_pretrained(
            checkpoint.folder, trust_remote_code=trust_remote_code
        )


def length_limit(checkpoint: Checkpoint, declared: float | None = None) -> int:
    """The most tokens that the model takes. Tokenizers that declare no limit say 1e30."""
    config = checkpoint.config
    positions = config.get("max_position_embeddings") or config.get("n_positions")
    if positions and config.get("model_type") in OFFSET_POSITIONS:
        positions -= config.get("pad_token_id", 1) + 1
    limits = [int(limit) for limit in (positions, declared) if limit and 0 < limit < 1e8]
    return min(limits, default=_UNDECLARED_LIMIT)


@contextmanager
def _loading(checkpoint: Checkpoint, trust_remote_code: bool) -> Iterator[None]:
    from safetensors import SafetensorError
    from transformers.utils import logging

    verbosity, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    checkpoint.fetch()  # while progress bars still show
    if trust_remote_code:
        checkpoint.fetch_code()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    except (OSError, ValueError, ImportError, RuntimeError, SafetensorError) as error:
        if "trust_remote_code" in str(error) and not trust_remote_code:
            raise UnavailableError(
                f"{checkpoint.name} needs Python code of its own. Read that code and set "
                "trust_remote_code=true, or choose another model."
            ) from error
        cause = (str(error).strip().splitlines() or [type(error).__name__])[0].rstrip(".")
        raise UnavailableError(
            f"transformers cannot load {checkpoint.name}: {cause}. Repair it or choose another."
        ) from error
    finally:
        logging.set_verbosity(verbosity)
        if had_bars:
            logging.enable_progress_bar()
