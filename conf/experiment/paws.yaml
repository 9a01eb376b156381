# @package _global_
# PAWS: paraphrases against word swaps, as ROC AUC; corpus= takes PAWS-QQP
metrics:
  chrf: {word_order: 2}

experiment:
  _target_: metricprobe.experiments.paws.Paws
