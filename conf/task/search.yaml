# @package _global_
# Search for each metric's worst valid errors and its unlisted blind spots
defaults:
  - override /probe: all

task:
  _target_: metricprobe.tasks.search.Search
  design: balanced  # or matched, hard, identity; universal looks for one text that raises any score
  budget: 5000  # the most texts that each metric is asked to score
  max_errors: 5  # the most errors in one stack
  stackable: [numbers, entities, omission, addition, fluency]  # the probes whose errors cannot undo another
