# Means over the ten pairs that come with bert-score (Zhang et al. 2020), on roberta-large.
example:
  bertscore_p: 0.957378
  bertscore_r: 0.961325
  bertscore_f: 0.959333
  bertscore_rescaled_f: 0.759045
