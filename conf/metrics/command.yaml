# Your own program: JSON Lines on standard input, a score a line back
command:
  _target_: metricprobe.metrics.command.Command
  name: command
  command: null  # the program and its arguments, as [python, score.py]; no shell runs it
  version: null  # scores are cached only when you state one
  reference_lists: false  # true gives a line all references; false a line to each, and the best counts
  timeout: 3600  # seconds for up to 10,000 segments
  range: null  # [lowest, highest]
  higher_is_better: null  # false for an error rate; null is true, and is checked
  worst: null  # the score of an empty text; null is the bad end of the range
  takes_blank: false  # true scores an empty text like any other, in place of worst
