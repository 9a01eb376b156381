# @package _global_
# WMT23 English-German: your metrics beside the released scores of others
defaults:
  - published/truncation
  - override /metrics: [bleu, chrf]

language: de

experiment:
  _target_: metricprobe.experiments.wmt23.Wmt23
