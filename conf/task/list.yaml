# Describe every task, probe, metric and experiment
_target_: metricprobe.tasks.listing.ListChoices
