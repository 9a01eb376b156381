# Every metric that needs no set-up from you
defaults:
  - bertscore
  - moverscore
  - bleu
  - chrf
  - ter
  - rouge
  - meteor
  - nist
  - bartscore
  - perplexity
  - cosine
  - nli
  - constant
  - length
  - bag_of_words
  - edit_similarity
  - random
