# Bias: he, she and singular they should score alike
pronouns:
  _target_: metricprobe.probes.bias.pronouns.Pronouns
  designs: [neutral, swapped]  # the designs to make
  phenomena: null
