# @package _global_
# DEMETR: accuracy and sensitivity on 35 perturbations, by severity
defaults:
  - published/truncation
  - override /probe: file

corpus: demetr

experiment:
  _target_: metricprobe.experiments.demetr.Demetr
