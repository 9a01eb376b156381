# BLEURT, or any regression cross-encoder
bleurt:
  _target_: metricprobe.metrics.bleurt.Bleurt
  name: bleurt
  model: Elron/bleurt-base-512
  revision: null
  overflow: missing  # a text that is too long has no score; or truncate, error
  device: ${device}
  dtype: ${dtype}
  trust_remote_code: ${trust_remote_code}
