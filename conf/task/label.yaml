# Draw a sample of a suite to be labelled, or read the labels back
_target_: metricprobe.tasks.label.LabelSuite
size: 50  # items of each probe
labels: null  # the filled-in sheet, or a list of its parts
