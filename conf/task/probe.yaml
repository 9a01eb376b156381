# Generate a suite, score it and analyse it
_target_: metricprobe.tasks.probe.RunProbes
