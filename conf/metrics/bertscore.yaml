# BERTScore P, R and F on the chosen encoder and layer
bertscore:
  _target_: metricprobe.metrics.bertscore.BertScore
  name: bertscore
  encoder: ${encoder}
  revision: null
  layer: ${layer}
  idf: false
  idf_corpus: null
  rescale: false
  language: ${language}
  baseline: null
  prefix_space: null
  overflow: windows  # or missing, truncate, error
  device: ${device}
  dtype: ${dtype}
  trust_remote_code: ${trust_remote_code}
