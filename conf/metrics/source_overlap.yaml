# Trivial baseline: the share of words and word pairs that the source has, 0-1
source_overlap:
  _target_: metricprobe.metrics.sentinels.SourceOverlap
  name: source_overlap
