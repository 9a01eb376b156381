# Recomputed independently from the scores released for WMT23's metrics task (Freitag et al. 2023).
# They are not figures of that paper. Pairs are out of 66.
BLEU-refA:
  pairs right, by released system scores: 59
  pairs right, on the rated segments: 57
  segment tau-b: 0.1366
chrF-refA:
  pairs right, by released system scores: 54
  pairs right, on the rated segments: 54
  segment tau-b: 0.1860
BERTscore-refA:
  pairs right, by released system scores: 58
  pairs right, on the rated segments: 59
  segment tau-b: 0.2525
BLEURT-20-refA:
  pairs right, by released system scores: 64
  pairs right, on the rated segments: 64
  segment tau-b: 0.4518
COMET-refA:
  pairs right, by released system scores: 64
  pairs right, on the rated segments: 64
  segment tau-b: 0.4184
MetricX-23-refA:
  pairs right, by released system scores: 60
  pairs right, on the rated segments: 61
  segment tau-b: 0.5063
XCOMET-XL-refA:
  pairs right, by released system scores: 62
  pairs right, on the rated segments: 62
  segment tau-b: 0.5400
CometKiwi-src:
  pairs right, by released system scores: 65
  pairs right, on the rated segments: 64
  segment tau-b: 0.4082
GEMBA-MQM-src:
  pairs right, by released system scores: 66
  pairs right, on the rated segments: 66
  segment tau-b: 0.4818
