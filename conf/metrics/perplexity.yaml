# Perplexity: lower is better; not comparable across tokenizers
perplexity:
  _target_: metricprobe.metrics.perplexity.Perplexity
  name: perplexity
  model: gpt2
  revision: null
  window: 1024
  overflow: windows  # how a text that is too long is read; or missing, truncate, error
  device: ${device}
  dtype: ${dtype}
  trust_remote_code: ${trust_remote_code}
