# A language model's rating from 1 to 5, local or OpenAI-compatible
judge:
  _target_: metricprobe.metrics.judge.Judge
  name: judge
  model: Qwen/Qwen2.5-1.5B-Instruct
  revision: null
  prompt: null  # your own, with {candidate} and maybe {reference} and {source}
  max_tokens: 2048
  overflow: truncate  # or error
  device: ${device}
  dtype: ${dtype}
  trust_remote_code: ${trust_remote_code}
  # With a url the model is asked there, and its scores are cached only if you state a revision.
  url: null
  key_variable: METRICPROBE_JUDGE_KEY
  logprobs: true
  timeout: 60
  retries: 4
  concurrency: 4
