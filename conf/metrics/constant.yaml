# Trivial baseline: the same score for every text
constant:
  _target_: metricprobe.metrics.sentinels.Constant
  name: constant
