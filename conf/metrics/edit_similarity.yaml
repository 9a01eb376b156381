# Trivial baseline: one minus the character edit distance, 0-1
edit_similarity:
  _target_: metricprobe.metrics.sentinels.EditSimilarity
  name: edit_similarity
