# Write the suite and score nothing
_target_: metricprobe.tasks.probe.GenerateSuite
