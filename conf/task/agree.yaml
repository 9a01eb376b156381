# Agreement of metrics with human scores, by segment and by system
_target_: metricprobe.tasks.score.AgreeWithPeople
lower_is_better: null  # sets the top-level key of this name
