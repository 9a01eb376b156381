# Errors of agreement and verb form, typos, repetition, shuffling and truncation
fluency:
  _target_: metricprobe.probes.fluency.Fluency
  designs: [balanced, matched, hard]  # the designs to make
  phenomena: null
  per_text: 1  # the most phenomena for one text
  max_dose: 3  # the most errors in one text
