"""What a sentence-transformers model does to its encoder's states, read from the model's files."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from metricprobe.core.errors import UnavailableError, notice
from metricprobe.metrics._models.checkpoint import Checkpoint

if TYPE_CHECKING:
    from torch import Tensor

Step = Callable[["Tensor"], "Tensor"]


def _weighted_mean(states: "Tensor") -> "Tensor":
    weights = states.new_tensor(range(1, len(states) + 1))
    return weights @ states / weights.sum()


# By mode: its switch in older configs, and the pooling. Several are joined in this order.
_POOLINGS: dict[str, tuple[str, Step]] = {
    "cls": ("cls_token", lambda states: states[0]),
    "max": ("max_tokens", lambda states: states.amax(dim=0)),
    "mean": ("mean_tokens", lambda states: states.mean(dim=0)),
    "mean_sqrt_len_tokens": ("mean_sqrt_len_tokens", lambda s: s.sum(dim=0) / len(s) ** 0.5),
    "weightedmean": ("weightedmean_tokens", _weighted_mean),
    "lasttoken": ("lasttoken", lambda states: states[-1]),
}
_ACTIVATIONS = ("Identity", "Tanh", "ReLU", "GELU", "Sigmoid", "SiLU")
_UNIMPLEMENTED_SETTINGS = (
    *("default_prompt_name", "truncate_dim", "processing_kwargs", "use_residual"),
    *("model_args", "tokenizer_args", "config_args"),
    *("model_kwargs", "processor_kwargs", "config_kwargs"),
)


@dataclass(frozen=True)
class SentenceModules:
    steps: Sequence[Step]
    max_length: int | None = None
    lower_case: bool = False

    def embed(self, states: "Tensor") -> "Tensor":
        """One text's unit vector, from the states of its real tokens."""
        for step in (*self.steps, _normalize):
            states = step(states)
        return states


def read_modules(checkpoint: Checkpoint) -> SentenceModules:
    listing = checkpoint.file("modules.json")
    if listing is None:
        notice(f"{checkpoint.name} was not trained to embed sentences: its tokens are averaged.")
        return SentenceModules([_POOLINGS["mean"][1]])
    modules = json.loads(listing.read_bytes())
    kinds = [_kind(module["type"]) for module in modules]
    in_order = kinds[:2] == ["Transformer", "Pooling"] and not modules[0]["path"]
    if not in_order or not {"Dense", "Normalize"}.issuperset(kinds[2:]):
        raise _unimplemented(checkpoint, f"the modules {', '.join(kinds)}")
    _settings(checkpoint, "config_sentence_transformers.json")
    encoder = _settings(checkpoint, "sentence_bert_config.json")
    steps = [_pooling(checkpoint, modules[1]["path"])]
    for kind, module in zip(kinds[2:], modules[2:], strict=True):
        steps.append(_dense(checkpoint, module["path"]) if kind == "Dense" else _normalize)
    return SentenceModules(steps, encoder.get("max_seq_length"), bool(encoder.get("do_lower_case")))


def _kind(class_path: str) -> str:
    is_standard = class_path.startswith("sentence_transformers.")
    return class_path.rpartition(".")[2] if is_standard else class_path


def _pooling(checkpoint: Checkpoint, folder: str) -> Step:
    import torch

    config = _settings(checkpoint, f"{folder}/config.json")
    if not config:
        raise UnavailableError(f"{checkpoint.name} lacks {folder}/config.json. Save it again.")
    switched = [mode for mode, (key, _) in _POOLINGS.items() if config.get(f"pooling_mode_{key}")]
    chosen = config.get("pooling_mode") or switched or "mean"
    modes = [chosen] if isinstance(chosen, str) else chosen
    if not set(modes) <= set(_POOLINGS):
        raise _unimplemented(checkpoint, f"the pooling {chosen}")
    return lambda states: torch.cat([_POOLINGS[mode][1](states) for mode in modes])


def _dense(checkpoint: Checkpoint, folder: str) -> Step:
    import torch
    from safetensors.torch import load_file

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
    file = checkpoint.file(f"{folder}/model.safetensors")
    if file is None:
        raise UnavailableError(
            f"{checkpoint.name} lacks {folder}/model.safetensors. Save it again with "
            "sentence-transformers and give that folder."
        )
    weights = {key: tensor.double() for key, tensor in load_file(file).items()}
    weight, bias = weights["linear.weight"], weights.get("linear.bias")
    activate: Step = getattr(torch.nn, activation)()
    return lambda vector: activate(torch.nn.functional.linear(vector, weight, bias))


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
