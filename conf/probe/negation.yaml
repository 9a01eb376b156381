# A negation added or removed
negation:
  _target_: metricprobe.probes.negation.Negation
  designs: [balanced, matched, hard]  # the designs to make
  phenomena: null
