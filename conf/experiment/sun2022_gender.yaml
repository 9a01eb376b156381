# @package _global_
# Sun et al. (2022): gender bias of BERTScore, BLEU, ROUGE and chrF
defaults:
  - published/truncation
  - override /metrics: [bertscore, bleu, rouge, chrf]

# The authors' variants.
metrics:
  bleu: {implementation: nltk}
  chrf: {implementation: nltk}
  rouge: {variants: [1], stemming: true}

experiment:
  _target_: metricprobe.experiments.sun2022.Sun2022
  attributes: [gender]
  list_not_run: false
  models: {}
