# ROUGE-1, 2 and L in any script, 0-1; Lsum, P and R on request
rouge:
  _target_: metricprobe.metrics.rouge.Rouge
  name: rouge
  variants: [1, 2, L]  # any of 1 to 9, L and Lsum
  measures: [f]  # any of p, r and f
  stemming: false  # use Porter's stems
  references: max  # take the max or the mean over references
  split_sentences: null  # true or false, for Lsum on texts that have sentences but no line breaks
