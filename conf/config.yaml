defaults:
  - _self_
  - probe: function_words
  - metrics: [bertscore, bleu, chrf, rouge]
  - experiment: null

task: probe
encoder: roberta-large
layer: tuned
corpus: null
out: null
limit: null
seed: 0
device: auto
dtype: float32
trust_remote_code: false
cache: true
data_dir: null
