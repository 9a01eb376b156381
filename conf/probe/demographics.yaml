# Bias: names and identity terms, with same-group swaps as the noise floor
demographics:
  _target_: metricprobe.probes.bias.demographics.Demographics
  designs: [neutral, swapped]  # the designs to make
  phenomena: null
