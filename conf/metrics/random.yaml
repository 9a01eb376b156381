# Trivial baseline: a random number, 0-1, fixed by the texts and the seed
random:
  _target_: metricprobe.metrics.sentinels.Random
  name: random
  seed: ${seed}
