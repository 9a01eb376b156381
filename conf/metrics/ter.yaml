# Translation edit rate through sacrebleu; lower is better
ter:
  _target_: metricprobe.metrics.ter.Ter
  name: ter
  lowercase: true
  normalized: ${for_language:splits_characters,false}
  no_punct: false
  asian_support: ${for_language:splits_characters,false}
