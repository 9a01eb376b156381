# @package _global_
# BUMP: errors that people put in summaries, beside twelve released metrics
defaults:
  - published/truncation
  - override /metrics: [faithfulness]

tie_tolerance: 0  # as in the paper; many of its BLEU scores differ by less than 1e-6

experiment:
  _target_: metricprobe.experiments.bump.Bump
  tasks: [1, 2]  # the paper's tasks to run
