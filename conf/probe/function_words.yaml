# Errors in tag questions, prepositions, modals and other function words
function_words:
  _target_: metricprobe.probes.function_words.FunctionWords
  designs: [balanced, matched, hard]  # the designs to make
  phenomena: null
  per_text: 2  # the most phenomena for one text; tag questions and copies of the source do not count
