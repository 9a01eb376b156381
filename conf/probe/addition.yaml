# An unsupported modifier, date, relative clause or source
addition:
  _target_: metricprobe.probes.addition.Addition
  designs: [balanced, matched, hard]  # the designs to make
  phenomena: null
