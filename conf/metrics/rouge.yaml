# ROUGE-1, 2 and L in any script, 0-1; Lsum, P and R on request
rouge:
  _target_: metricprobe.metrics.rouge.Rouge
  name: rouge
  variants: [1, 2, L]  # 1 to 9, L, Lsum (a line is a sentence)
  measures: [f]  # p, r, f
  stemming: false
  references: max  # or mean
  split_sentences: null  # true or false, for Lsum on texts that have sentences but no line breaks
