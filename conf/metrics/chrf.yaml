# Character n-gram F-score through sacrebleu, 0-100; word_order=2 is chrF++
chrf:
  _target_: metricprobe.metrics.chrf.Chrf
  name: chrf
  implementation: sacrebleu  # or nltk, which scores 0-1
  char_order: 6  # the longest n-gram of characters
  word_order: 0  # the longest n-gram of words; 2 gives chrF++
  beta: null  # the weight of recall; null is 2 (NLTK: 3)
  lowercase: false  # ignore case
  whitespace: false
