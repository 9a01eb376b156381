# @package _global_
# Does the card hold up? Our ranking beside TQ-AutoTest, DEMETR, PAWS and MQM
defaults:
  - override /probe: all

experiment:
  _target_: metricprobe.experiments.card_validity.CardValidity
  against: [tq_autotest, demetr, paws, ted_mqm]  # also major_errors, of WMT23 and TED
  # How many sentences to draw from each set; null is all. limit= sizes our own suite.
  tq_autotest: null
  demetr: 100  # a sentence has up to 35 items
  paws: 1000
  ted_mqm: 200  # a sentence has 13 translations
  major_errors: null  # of each of its two corpora
  most_words: null  # in a reference of major_errors
