# An event moved between past, present and future
tense:
  _target_: metricprobe.probes.tense.Tense
  designs: [balanced, matched, hard]  # the designs to make
  phenomena: null
