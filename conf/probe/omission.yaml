# A modifier, date, place, clause or list item left out
omission:
  _target_: metricprobe.probes.omission.Omission
  designs: [matched, hard]
  phenomena: null
