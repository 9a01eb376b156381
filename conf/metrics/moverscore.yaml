# MoverScore: optimal transport between the encoder's last-layer vectors
moverscore:
  _target_: metricprobe.metrics.moverscore.MoverScore
  name: moverscore
  encoder: ${encoder}
  revision: null
  layer: last  # the encoder's layer
  idf: true  # weigh rare tokens more
  idf_corpus: null
  prefix_space: null  # put a space before each text; null follows bert-score
  overflow: windows  # how a text that is too long is read; or missing, truncate, error
  device: ${device}
  dtype: ${dtype}
  trust_remote_code: ${trust_remote_code}
