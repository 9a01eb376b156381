# Scores computed elsewhere, matched to the segments by their texts
precomputed:
  _target_: metricprobe.metrics.precomputed.Precomputed
  name: precomputed
  path: null  # a table: candidate, reference[, reference_2..., source], score
  column: score  # the column of scores
  range: null  # [lowest, highest]
  higher_is_better: null  # false for an error rate; null is true, and is checked
  worst: null  # the score of an empty text; null is the bad end of the range
  takes_blank: false  # true scores an empty text like any other, in place of worst
