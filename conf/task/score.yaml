# Score a corpus's candidates; with several systems, compare them
_target_: metricprobe.tasks.score.ScoreCorpus
baseline: null  # the system that the others are tested against; null is the first
