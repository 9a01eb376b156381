# Cosine of sentence embeddings, with the model's own pooling
cosine:
  _target_: metricprobe.metrics.cosine.Cosine
  name: cosine
  model: ${for_language:sentence_encoder,sentence-transformers/all-MiniLM-L6-v2}
  revision: null
  overflow: windows  # how a text that is too long is read; or missing, truncate, error
  device: ${device}
  dtype: ${dtype}
  trust_remote_code: ${trust_remote_code}
