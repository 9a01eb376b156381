# A wrong quantity, magnitude, date or rank
numbers:
  _target_: metricprobe.probes.numbers.Numbers
  designs: [balanced, matched, hard]  # the designs to make
  phenomena: null
