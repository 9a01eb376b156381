# BERTScore with rare tokens weighted up; shares the forward pass
bertscore_idf:
  _target_: metricprobe.metrics.bertscore.BertScore
  name: bertscore_idf
  encoder: ${encoder}
  revision: null
  layer: ${layer}
  idf: true
  idf_corpus: null
  rescale: false
  language: ${language}
  baseline: null
  prefix_space: null
  overflow: windows  # or missing, truncate, error
  device: ${device}
  dtype: ${dtype}
  trust_remote_code: ${trust_remote_code}
