# METEOR through NLTK, with stems and WordNet synonyms, 0-1
meteor:
  _target_: metricprobe.metrics.meteor.Meteor
  name: meteor
  tokenizer: ${for_language:tokenizer,null}  # as for bleu
  alpha: 0.9
  beta: 3.0
  gamma: 0.5
  synonyms: synsets  # or nltk, which looks up stems and so misses many synonyms
