# BERTScore rescaled so that unrelated texts score 0; shares the pass
bertscore_rescaled:
  _target_: metricprobe.metrics.bertscore.BertScore
  name: bertscore_rescaled
  encoder: ${encoder}
  revision: null
  layer: ${layer}
  idf: false
  idf_corpus: null
  rescale: true
  language: ${language}
  baseline: null
  prefix_space: null
  overflow: windows  # or missing, truncate, error
  device: ${device}
  dtype: ${dtype}
  trust_remote_code: ${trust_remote_code}
