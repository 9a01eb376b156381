# Translation edit rate through sacrebleu; lower is better
ter:
  _target_: metricprobe.metrics.ter.Ter
  name: ter
  lowercase: true
  normalized: false
  no_punct: false
  asian_support: false
