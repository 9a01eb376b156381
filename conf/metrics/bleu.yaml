# Sentence BLEU through sacrebleu, 0-100
bleu:
  _target_: metricprobe.metrics.bleu.Bleu
  name: bleu
  implementation: sacrebleu  # or nltk, which scores 0-1
  smoothing: null  # exp, floor, add-k or none; null is exp (NLTK: floor, its method 1)
  tokenizer: ${for_language:tokenizer,null}  # 13a, intl, zh, char, ja-mecab, ko-mecab or none; null is 13a (NLTK: none)
  lowercase: false  # ignore case
  order: 4  # the longest n-gram
