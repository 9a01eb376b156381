# An event moved between past, present and future
tense:
  _target_: metricprobe.probes.tense.Tense
  designs: [matched, hard]
  phenomena: null
