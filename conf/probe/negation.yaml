# A negation added or removed
negation:
  _target_: metricprobe.probes.negation.Negation
  designs: [matched, hard]
  phenomena: null
