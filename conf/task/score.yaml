# Score a corpus's candidates; with several systems, compare them
_target_: metricprobe.tasks.score.ScoreCorpus
