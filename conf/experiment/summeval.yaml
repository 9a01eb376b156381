# @package _global_
# Fabbri et al. (2021): agreement with experts on four qualities of summaries
defaults:
  - published/truncation
  - override /metrics: [bertscore, rouge]

encoder: bert-base-uncased
layer: 8
metrics:
  rouge: {variants: [1], stemming: true, references: mean}

experiment:
  _target_: metricprobe.experiments.summeval.SummEval
