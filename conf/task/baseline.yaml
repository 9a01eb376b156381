# Compute BERTScore's rescaling baseline for an encoder from a corpus
_target_: metricprobe.tasks.baseline.ComputeBaseline
pairs: 10000  # at most so many random pairs of references
