# COMET, through unbabel-comet in an environment of its own
comet:
  _target_: metricprobe.metrics.comet.Comet
  name: comet
  model: Unbabel/wmt22-comet-da
  revision: null
  python: null  # the interpreter of its environment
  missing_source: error  # a row without one has no score; or reference, which then stands in
  batch_size: 16  # the segments in a batch
  overflow: missing  # a text that is too long has no score; or truncate, error
  device: ${device}
  dtype: ${dtype}
  trust_remote_code: ${trust_remote_code}
