# @package _global_
# Kocmi et al. (2021): pairs of systems ranked as people rank them, on TED talks
defaults:
  - published/truncation
  - override /metrics: [bertscore, bleu, chrf]

experiment:
  _target_: metricprobe.experiments.system_ranking.SystemRanking
  alpha: 0.05  # the level at which human judgments separate two systems
