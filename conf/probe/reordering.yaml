# The same words in an order that changes the meaning, with controls
reordering:
  _target_: metricprobe.probes.reordering.Reordering
  designs: [balanced, matched, hard]  # the designs to make
  phenomena: null
