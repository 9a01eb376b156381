# Trivial baseline: how close the length is to the reference's, 0-1
length:
  _target_: metricprobe.metrics.sentinels.Length
  name: length
