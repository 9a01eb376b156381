# @package _global_
# Pick among each source's outputs, and test whether the picks are better
defaults:
  - override /probe: [function_words, negation, antonyms, numbers, entities, omission, addition, fluency, gaming]

task:
  _target_: metricprobe.tasks.rerank.Rerank
  selection: score  # against the reference or source; mbr, against the other outputs; or [score,mbr]
  planted: null  # in how many sources errors are planted; null is 100 without human scores, else 0

# An error goes into the output itself, which is the matched design.
probe:
  function_words: {designs: [matched]}
  negation: {designs: [matched]}
  antonyms: {designs: [matched]}
  numbers: {designs: [matched]}
  entities: {designs: [matched]}
  omission: {designs: [matched]}
  addition: {designs: [matched]}
  fluency: {designs: [matched]}
  gaming: {designs: [matched]}
