# @package _global_
# Which metric to use on a rated corpus: real errors, agreement, best-of-n, cost
defaults:
  - override /probe: annotated
  - override /metrics: [bleu, chrf]

experiment:
  _target_: metricprobe.experiments.choose.Choose
  dimension: null  # the human scores to choose by; null is the marked errors, or else the mean of all dimensions
