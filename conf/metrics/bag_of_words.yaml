# Trivial baseline: word overlap that is blind to order, 0-1
bag_of_words:
  _target_: metricprobe.metrics.sentinels.BagOfWords
  name: bag_of_words
