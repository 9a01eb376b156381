# @package _global_
# BERTScore raw and rescaled: the documented example, and their distributions
defaults:
  - override /metrics: [bertscore]

experiment:
  _target_: metricprobe.experiments.rescaling.Rescaling
