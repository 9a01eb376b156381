# @package _global_
# Hanna and Bojar (2021): BERTScore's accuracy by linguistic category
defaults:
  - published/truncation
  - override /metrics: [bertscore]

metrics:
  bertscore:
    rescale: true

experiment:
  _target_: metricprobe.experiments.hanna_bojar.HannaBojar
