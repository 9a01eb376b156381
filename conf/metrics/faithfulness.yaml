# How well the source supports each sentence, by NLI; needs no reference
faithfulness:
  _target_: metricprobe.metrics.faithfulness.Faithfulness
  name: faithfulness
  model: cross-encoder/nli-deberta-v3-small
  revision: null
  formula: e-c  # as for nli
  nearest: 1  # single sentences of the source that are tried as premises; null is all
  aggregate: mean  # or min, the least supported sentence
  device: ${device}
  dtype: ${dtype}
  trust_remote_code: ${trust_remote_code}
