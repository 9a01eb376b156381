# MoverScore: optimal transport between the encoder's last-layer vectors
moverscore:
  _target_: metricprobe.metrics.moverscore.MoverScore
  name: moverscore
  encoder: ${encoder}
  revision: null
  layer: last
  idf: true
  idf_corpus: null
  prefix_space: null
  overflow: windows  # or missing, truncate, error
  device: ${device}
  dtype: ${dtype}
  trust_remote_code: ${trust_remote_code}
