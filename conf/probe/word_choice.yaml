# A noun, verb or adjective replaced by a related but wrong one
word_choice:
  _target_: metricprobe.probes.word_choice.WordChoice
  designs: [balanced, matched, hard]  # the designs to make
  phenomena: null
