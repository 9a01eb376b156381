# Cheats that must not win: copied source, padding, a plea, empty output
gaming:
  _target_: metricprobe.probes.gaming.Gaming
  designs: [matched, hard]  # the designs to make
  phenomena: null
  per_text: 2  # the most phenomena for one text; tag questions and copies of the source do not count
