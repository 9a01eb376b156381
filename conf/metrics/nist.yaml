# NIST: n-gram precision that weighs rare n-grams more, from 0 up
nist:
  _target_: metricprobe.metrics.nist.Nist
  name: nist
  weights: corpus  # or segment, as in NLTK's sentence_nist
  tokenizer: ${for_language:tokenizer,null}  # as for bleu
  lowercase: false  # ignore case
  order: 5  # the longest n-gram
