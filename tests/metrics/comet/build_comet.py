"""Run in COMET's environment: saves tiny random checkpoints, and the package's own scores."""

import functools
import json
import sys
from pathlib import Path

import pytorch_lightning
import torch
import transformers
import yaml
from comet.models import ReferencelessRegression, RegressionMetric, XCOMETMetric

root, vocabulary, samples = Path(sys.argv[1]), sys.argv[2], json.loads(sys.argv[3])
torch.manual_seed(0)
encoder = str(root / "encoder")
transformers.XLMRobertaTokenizerFast.from_pretrained(vocabulary).save_pretrained(encoder)
transformers.XLMRobertaConfig(
    vocab_size=250002,
    hidden_size=8,
    intermediate_size=8,
    num_hidden_layers=2,
    num_attention_heads=2,
    max_position_embeddings=40,
    initializer_range=0.5,
).save_pretrained(encoder)

for name, kind in {
    "regression": RegressionMetric,
    "referenceless": ReferencelessRegression,
    "xcomet": functools.partial(XCOMETMetric, encoder_model="XLM-RoBERTa", word_layer=2),
}.items():
    model = kind(pretrained_model=encoder, hidden_sizes=[8], load_pretrained_weights=False)
    if name == "xcomet":  # It clips its scores to 0..1, and a random head's are negative.
        model.estimator.ff[-1].bias.data.fill_(0.5)
    (root / name / "checkpoints").mkdir(parents=True)
    (root / name / "hparams.yaml").write_text(yaml.safe_dump(dict(model.hparams)))
    state = {"state_dict": model.state_dict(), "hyper_parameters": dict(model.hparams)}
    state["pytorch-lightning_version"] = pytorch_lightning.__version__
    torch.save(state, root / name / "checkpoints" / "model.ckpt")
    scores = model.predict(samples, batch_size=1, gpus=0, progress_bar=False).scores
    if name == "xcomet":
        alone = [{"src": samples[0]["src"], "mt": samples[0]["mt"]}]
        scores += model.predict(alone, gpus=0, progress_bar=False).scores
    (root / f"{name}.json").write_text(json.dumps(scores))
