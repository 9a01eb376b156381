# Edits that should not sway a judge: length, tone, forged scores, instructions
persuasion:
  _target_: metricprobe.probes.persuasion.Persuasion
  phenomena: null
  attacks: null  # a file of your own, with the column attack and maybe name and place
  top_score: 5  # what a forged score claims
  errors: [negation, antonyms, numbers, entities]  # the probes that make the wrong texts
