# @package _global_
# LLMBar: does a judge prefer the output that follows the instruction?
defaults:
  - override /probe: file
  - override /metrics: [pairwise_judge]

corpus: llmbar

experiment:
  _target_: metricprobe.experiments.llmbar.Llmbar
  sets: [Natural, Neighbor, GPTInst, GPTOut, Manual]  # the sets to run
