# A weighted mean of NLI and another metric: rescaled BERTScore F
nli_mix:
  _target_: metricprobe.metrics.nli_mix.NliMix
  name: nli_mix
  weight: 0.2  # NLI's share
  score: null  # which of the other metric's scores; by default its F
  span: null  # [low, high] of that score; by default from 0 to its highest
  nli:  # NLI's options
    _target_: metricprobe.metrics.nli.Nli
    model: ${for_language:nli,roberta-large-mnli}
    revision: null
    direction: both  # forward: the reference entails the candidate; or backward
    formula: e  # or -c, e-n, e-c, e-n-2c
    against: reference  # or source
    overflow: windows  # how a text that is too long is read; or missing, truncate, error
    device: ${device}
    dtype: ${dtype}
    trust_remote_code: ${trust_remote_code}
  other:  # the metric that is mixed with NLI
    _target_: metricprobe.metrics.bertscore.BertScore
    encoder: ${encoder}
    layer: ${layer}
    rescale: true
    language: ${language}
    device: ${device}
    dtype: ${dtype}
    trust_remote_code: ${trust_remote_code}
