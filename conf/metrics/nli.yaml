# Probability of entailment between reference and candidate, both ways
nli:
  _target_: metricprobe.metrics.nli.Nli
  name: nli
  model: ${for_language:nli,roberta-large-mnli}
  revision: null
  direction: both  # forward asks whether the reference entails the candidate, backward the reverse
  formula: e  # how the probabilities of entailment, neutrality and contradiction combine
  against: reference  # compare with the reference or the source
  overflow: windows  # how a text that is too long is read; or missing, truncate, error
  device: ${device}
  dtype: ${dtype}
  trust_remote_code: ${trust_remote_code}
