# BERTScore rescaled so that unrelated texts score 0; shares the pass
bertscore_rescaled:
  _target_: metricprobe.metrics.bertscore.BertScore
  name: bertscore_rescaled
  encoder: ${encoder}
  revision: null
  layer: ${layer}
  idf: false  # weigh rare tokens more
  idf_corpus: null
  rescale: true  # rescale by bert-score's baseline for the language
  language: ${language}
  baseline: null
  prefix_space: null  # put a space before each text; null follows bert-score
  overflow: windows  # how a text that is too long is read; or missing, truncate, error
  device: ${device}
  dtype: ${dtype}
  trust_remote_code: ${trust_remote_code}
