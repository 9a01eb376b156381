# Show how BERTScore matches the tokens of a candidate and its reference
_target_: metricprobe.tasks.explain.ExplainScore
reference: null  # the reference text
candidate: null  # the text to explain
other: null  # a second candidate, to compare
