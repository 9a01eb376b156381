# A modifier, date, place, clause or list item left out
omission:
  _target_: metricprobe.probes.omission.Omission
  designs: [balanced, matched, hard]  # the designs to make
  phenomena: null
