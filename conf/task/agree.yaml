# Agreement of metrics with human scores, by segment and by system
_target_: metricprobe.tasks.score.AgreeWithPeople
lower_is_better: false  # of the human scores
