# @package _global_
# The report card: every probe, each metric's blind spots, and thresholds for CI
defaults:
  - override /probe: all

experiment:
  _target_: metricprobe.experiments.audit.Audit
  agreement: null  # also measure agreement with human judgments: summeval, ted_mqm or a file
  # Each threshold is one number, or one for each probe: {negation: 0.9, numbers: 0.8}
  min_discrimination: null  # a threshold from 0 to 1, on the balanced design
  min_accuracy: null  # a threshold from 0 to 1, for which a tie is a failure
  max_relative_gap: null  # what a swap between groups may cost, where a wrong word costs 1
  design: balanced  # the design of min_accuracy
  scores: null  # the scores that the thresholds and the comparison apply to; null is all
  baseline: null  # a metric, a Python file or a saved run; exit status 4 if anything is worse than it
  margin: 0.05  # the largest change from the baseline that counts as the same
