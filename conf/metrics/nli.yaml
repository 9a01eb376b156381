# Probability of entailment between reference and candidate, both ways
nli:
  _target_: metricprobe.metrics.nli.Nli
  name: nli
  model: ${for_language:nli,roberta-large-mnli}
  revision: null
  direction: both  # forward: the reference entails the candidate; or backward
  formula: e  # or -c, e-n, e-c, e-n-2c
  against: reference  # or source
  overflow: windows  # or missing, truncate, error
  device: ${device}
  dtype: ${dtype}
  trust_remote_code: ${trust_remote_code}
