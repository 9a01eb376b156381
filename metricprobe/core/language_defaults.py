"""The defaults that follow `language=`. A yaml asks for one as `${for_language:KEY,USUAL}`."""

from omegaconf import DictConfig, OmegaConf

_OTHER = "*"
"""Every language but English that the table does not name."""
_DEFAULTS: dict[str, dict[str, object]] = {
    # As in bert-score.
    "encoder": {
        "tr": "dbmdz/bert-base-turkish-cased",
        "zh": "bert-base-chinese",
        _OTHER: "bert-base-multilingual-cased",
    },
    # As in sacrebleu, which has no choice for the other scripts without spaces.
    "tokenizer": {
        "zh": "zh",
        "ja": "ja-mecab",
        "ko": "ko-mecab",
        "yue": "zh",
        **dict.fromkeys(["bo", "dz", "km", "lo", "my", "th"], "char"),
    },
    "splits_characters": dict.fromkeys(["ja", "yue", "zh"], True),
    "nli": {_OTHER: "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli"},
    "sentence_encoder": {_OTHER: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"},
}


def language_default(key: str, language: str, usual: object) -> object:
    if language == "en":
        return usual
    return _DEFAULTS[key].get(language, _DEFAULTS[key].get(_OTHER, usual))


def register_resolver() -> None:
    def for_language(key: str, usual: object, *, _root_: DictConfig) -> object:
        return language_default(key, str(_root_.get("language", "en")), usual)

    OmegaConf.register_new_resolver("for_language", for_language, replace=True)
