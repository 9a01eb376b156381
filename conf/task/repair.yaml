# @package _global_
# Repair a metric, and judge the result on what the fit never saw
defaults:
  - override /probe: all

task:
  _target_: metricprobe.tasks.repair.RepairMetric
  base: null  # the metric to repair, where metrics= has others whose scores are to be mixed in
  score: null  # which of its scores; null is its only one, or its F
  mend: null  # the probes to fit to; null is those in which the metric is weak
  head: true  # fit a head on BERTScore's encoder; false only corrects it from outside
  steps: 300  # the steps of the head's fit
  sets: [tq_autotest, demetr, metric_fairness, wmt23_zhen, ted_mqm]  # the published sets that judge it
  whole_sets: false  # true scores all of the large ones, and not a sample
