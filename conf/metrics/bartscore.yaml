# BARTScore: mean token log-probability of one text given the other
bartscore:
  _target_: metricprobe.metrics.bartscore.BartScore
  name: bartscore
  model: facebook/bart-large-cnn
  revision: null
  against: reference  # compare with the reference or the source
  overflow: windows  # how a text that is too long is read; or missing, truncate, error
  device: ${device}
  dtype: ${dtype}
  trust_remote_code: ${trust_remote_code}
