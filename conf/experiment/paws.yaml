# @package _global_
# PAWS: paraphrases against word swaps, as ROC AUC; corpus= takes PAWS-QQP
defaults:
  - published/truncation

metrics:
  chrf: {word_order: 2}

experiment:
  _target_: metricprobe.experiments.paws.Paws
