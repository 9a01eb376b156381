# An adjective, verb, adverb or noun turned into its opposite
antonyms:
  _target_: metricprobe.probes.antonyms.Antonyms
  designs: [balanced, matched, hard]  # the designs to make
  phenomena: null
