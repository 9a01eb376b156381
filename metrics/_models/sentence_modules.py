"""What a sentence-transformers model does to its encoder's states, read from the model's files."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from metricprobe.core.errors import UnavailableError, notice
from metricprobe.metrics._models.checkpoint import Checkpoint

if TYPE_CHECKING:
    from torch import Tensor

Step = Callable[["Tensor"], "Tensor"]
Pooling = Callable[["Tensor", int], "Tensor"]
"""Takes the states that count, and how many tokens of a prompt came before them."""


def _weighted_mean(states: "Tensor", skipped: int) -> "Tensor":
    weights = states.new_tensor(range(1, len(states) + 1)) + skipped
    return weights @ states / weights.sum()


# By mode: its switch in older configs, and the pooling. Several are joined in this order.
_POOLINGS: dict[str, tuple[str, Pooling]] = {
    "cls": ("cls_token", lambda states, _: states[0]),
    "max": ("max_tokens", lambda states, _: states.amax(dim=0)),
    "mean": ("mean_tokens", lambda states, _: states.mean(dim=0)),
    "mean_sqrt_len_tokens": ("mean_sqrt_len_tokens", lambda s, _: s.sum(dim=0) / len(s) ** 0.5),
    "weightedmean": ("weightedmean_tokens", _weighted_mean),
    "lasttoken": ("lasttoken", lambda states, _: states[-1]),
}
_ENCODER_NAMES = ("bert", "roberta", "distilbert", "camembert", "albert", "xlm-roberta", "xlnet")
# The signs by which sentence-transformers tells that a template wants a message as typed parts.
_READS_PARTS = re.compile(r"""content\[0\]|message\.content\[|\.type|'type'|"type\"""")
_ACTIVATIONS = ("Identity", "Tanh", "ReLU", "GELU", "Sigmoid", "SiLU")
_UNIMPLEMENTED_SETTINGS = (
    *("processing_kwargs", "tokenizer_name_or_path"),
    *("model_args", "tokenizer_args", "config_args"),
    *("model_kwargs", "processor_kwargs", "config_kwargs"),
)


@dataclass(frozen=True)
class SentenceModules:
    pooling: Pooling
    steps: Sequence[Step] = ()
    max_length: int | None = None
    lower_case: bool = False
    prompt: str = ""
    pools_prompt: bool = True
    message_format: str | None = None
    """How a text enters the chat template (flat, structured or auto), or None if it does not."""

    def encode(self, tokenizer: Any, text: str) -> list[int]:
        """The ids of a whole text, with the model's prompt and chat template."""
        prompt = self.prompt
        if is_chat := self._is_chat(tokenizer):
            text, prompt = self._as_chat(tokenizer, text), ""
        if self.lower_case:
            text, prompt = text.lower(), prompt.lower()
        options = {"add_special_tokens": not is_chat, "verbose": False}
        # The special tokens that a prompt or a template holds are meant as such.
        options["split_special_tokens"] = not (is_chat or prompt)
        return list(tokenizer(prompt + text, **options)["input_ids"])

    def unpooled(self, tokenizer: Any) -> int:
        """How many tokens at the start stay out of the pooling."""
        if self.pools_prompt or not self.prompt or self._is_chat(tokenizer):
            return 0
        ids = self.encode(tokenizer, "")
        return len(ids) - (ids[-1] in tokenizer.all_special_ids)

    def embed(self, pooled: "Tensor") -> "Tensor":
        """One text's unit vector."""
        for step in (*self.steps, _normalize):
            pooled = step(pooled)
        return pooled

    def _is_chat(self, tokenizer: Any) -> bool:
        return bool(self.message_format and tokenizer.chat_template)

    def _as_chat(self, tokenizer: Any, text: str) -> str:
        takes_parts = self.message_format == "structured" or (
            self.message_format == "auto" and _READS_PARTS.search(str(tokenizer.chat_template))
        )
        turns = [("system", self.prompt), ("user", text)] if self.prompt else [("user", text)]
        messages = [
            {"role": role, "content": [{"type": "text", "text": said}] if takes_parts else said}
            for role, said in turns
        ]
        return str(tokenizer.apply_chat_template(messages, tokenize=False))


def read_modules(checkpoint: Checkpoint) -> SentenceModules:
    listing = checkpoint.file("modules.json")
    if listing is None:
        return _default_modules(checkpoint)
    modules = json.loads(listing.read_bytes())
    kinds = [_kind(module["type"]) for module in modules]
    in_order = kinds[:2] == ["Transformer", "Pooling"] and not modules[0]["path"]
    if not in_order or not _STEPS.keys() >= set(kinds[2:]):
        raise _unimplemented(checkpoint, f"the modules {', '.join(kinds)}")
    model = _settings(checkpoint, "config_sentence_transformers.json")
    files = (_settings(checkpoint, f"sentence_{name}_config.json") for name in _ENCODER_NAMES)
    encoder = next(filter(None, files), {})
    if (task := encoder.get("transformer_task", "feature-extraction")) != "feature-extraction":
        raise _unimplemented(checkpoint, f"the task {task}")
    message = encoder.get("modality_config", {}).get("message")
    pooling = _settings(checkpoint, f"{modules[1]['path']}/config.json")
    if not pooling:
        raise UnavailableError(f"{checkpoint.name} lacks its pooling's config. Save it again.")
    steps = (_STEPS[_kind(one["type"])](checkpoint, one["path"]) for one in modules[2:])
    return SentenceModules(
        _pooling(checkpoint, pooling),
        [*steps, lambda vector: vector[: model.get("truncate_dim")]],
        max_length=encoder.get("max_seq_length"),
        lower_case=bool(encoder.get("do_lower_case")),
        prompt=model.get("prompts", {}).get(model.get("default_prompt_name")) or "",
        pools_prompt=pooling.get("include_prompt", True),
        message_format=message.get("format", "auto") if message else None,
    )


def _default_modules(checkpoint: Checkpoint) -> SentenceModules:
    """What sentence-transformers makes of a model that it did not save."""
    config = checkpoint.config
    architecture, *_ = config.get("architectures") or [""]
    is_causal = architecture.endswith("ForCausalLM") and config.get("is_causal", True)
    how = "its last token stands for the text" if is_causal else "its tokens are averaged"
    notice(f"{checkpoint.name} was not trained to embed sentences: {how}.")
    pooling = _POOLINGS["lasttoken" if is_causal else "mean"][1]
    return SentenceModules(pooling, message_format="auto")


def _kind(class_path: str) -> str:
    is_standard = class_path.startswith("sentence_transformers.")
    return class_path.rpartition(".")[2] if is_standard else class_path


def _pooling(checkpoint: Checkpoint, config: dict[str, Any]) -> Pooling:
    import torch

    switched = [mode for mode, (key, _) in _POOLINGS.items() if config.get(f"pooling_mode_{key}")]
    chosen = config.get("pooling_mode") or switched or "mean"
    modes = [chosen] if isinstance(chosen, str) else chosen
    if not set(modes) <= set(_POOLINGS):
        raise _unimplemented(checkpoint, f"the pooling {chosen}")
    return lambda *pooled: torch.cat([_POOLINGS[mode][1](*pooled) for mode in modes])


def _dense(checkpoint: Checkpoint, folder: str) -> Step:
    import torch

    config = _settings(checkpoint, f"{folder}/config.json")
    function = config.get("activation_function", "torch.nn.Tanh")
    activation = function.rpartition(".")[2]
    if not function.startswith("torch.nn.") or activation not in _ACTIVATIONS:
        raise _unimplemented(checkpoint, f"the activation {function}")
    if {config.get("module_input_name"), config.get("module_output_name")} - {
        None,
        "sentence_embedding",
    }:
        raise _unimplemented(checkpoint, "a Dense module on something else than the sentence")
    weights = _weights(checkpoint, folder)
    weight, bias = weights["linear.weight"], weights.get("linear.bias")
    activate: Step = getattr(torch.nn, activation)()

    def dense(vector: "Tensor") -> "Tensor":
        output = activate(torch.nn.functional.linear(vector, weight, bias))
        if not config.get("use_residual"):
            return output
        projection = weights.get("residual.weight")
        return output + (vector if projection is None else projection @ vector)

    return dense


def _layer_norm(checkpoint: Checkpoint, folder: str) -> Step:
    import torch

    weights = _weights(checkpoint, folder)
    weight, bias = weights["norm.weight"], weights["norm.bias"]
    return lambda vector: torch.nn.functional.layer_norm(vector, weight.shape, weight, bias)


_STEPS: dict[str, Callable[[Checkpoint, str], Step]] = {
    "Dense": _dense,
    "LayerNorm": _layer_norm,
    "Normalize": lambda *_: _normalize,
    "Dropout": lambda *_: lambda vector: vector,
}


def _weights(checkpoint: Checkpoint, folder: str) -> dict[str, "Tensor"]:
    import torch
    from safetensors.torch import load_file

    if file := checkpoint.file(f"{folder}/model.safetensors"):
        weights = load_file(file)
    elif file := checkpoint.file(f"{folder}/pytorch_model.bin"):
        weights = torch.load(file, "cpu", weights_only=True)
    else:
        raise UnavailableError(f"{checkpoint.name} lacks the weights of {folder}. Save it again.")
    return {key: tensor.double() for key, tensor in weights.items()}


def _normalize(vector: "Tensor") -> "Tensor":
    import torch

    return torch.nn.functional.normalize(vector, dim=0)


def _settings(checkpoint: Checkpoint, name: str) -> dict[str, Any]:
    settings = checkpoint.settings(name)
    if used := [key for key in _UNIMPLEMENTED_SETTINGS if settings.get(key)]:
        raise _unimplemented(checkpoint, f"the setting {used[0]} in {name}")
    return settings


def _unimplemented(checkpoint: Checkpoint, what: str) -> UnavailableError:
    return UnavailableError(
        f"{checkpoint.name} uses {what}, which metricprobe does not implement. Choose another "
        "model, or call sentence-transformers in a metric of your own."
    )
