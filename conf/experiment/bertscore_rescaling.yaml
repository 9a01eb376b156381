# @package _global_
# BERTScore raw and rescaled: the documented example, and their distributions
defaults:
  - published/truncation
  - override /metrics: [bertscore]

experiment:
  _target_: metricprobe.experiments.rescaling.Rescaling
