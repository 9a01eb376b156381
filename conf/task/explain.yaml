# Show how BERTScore matches the tokens of a candidate and its reference
_target_: metricprobe.tasks.explain.ExplainScore
reference: null
candidate: null
other: null  # a second candidate, to compare
