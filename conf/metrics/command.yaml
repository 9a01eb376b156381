# Your own program: JSON Lines on standard input, a score a line back
command:
  _target_: metricprobe.metrics.command.Command
  name: command
  command: null  # [python, score.py]; no shell runs it
  version: null  # scores are cached only when you state one
  timeout: 3600  # seconds for up to 10,000 segments
  range: null  # [lowest, highest]
  higher_is_better: true
  worst: null  # the score of an empty text; null is the bad end of the range
  takes_blank: false  # true scores an empty text like any other, in place of worst
