# @package _global_
# Does the card hold up? Our ranking beside TQ-AutoTest, DEMETR, PAWS and MQM
defaults:
  - override /probe: all

experiment:
  _target_: metricprobe.experiments.card_validity.CardValidity
  against: [tq_autotest, demetr, paws, ted_mqm]  # the sets to compare with; also major_errors, of WMT23 and TED
  # How many sentences to draw from each set; null is all. limit= sizes our own suite.
  tq_autotest: null  # the sentences to draw
  demetr: 100  # the sentences to draw, with up to 35 items each
  paws: 1000  # the sentences to draw
  ted_mqm: 200  # the sentences to draw, with 13 translations each
  major_errors: null  # the sentences to draw from each of its two corpora
  most_words: null  # the longest reference in major_errors
