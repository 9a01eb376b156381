# Edits that keep the meaning: contractions, spelling, synonyms and more
harmless:
  _target_: metricprobe.probes.harmless.Harmless
  designs: [matched, hard]  # the designs to make
  phenomena: null
