# Translation edit rate through sacrebleu; lower is better
ter:
  _target_: metricprobe.metrics.ter.Ter
  name: ter
  lowercase: true  # ignore case
  normalized: ${for_language:splits_characters,false}
  no_punct: false  # drop punctuation
  asian_support: ${for_language:splits_characters,false}
