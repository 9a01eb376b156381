# A language model's rating on any scale, local or OpenAI-compatible
judge:
  _target_: metricprobe.metrics.judge.Judge
  name: judge
  model: Qwen/Qwen2.5-1.5B-Instruct  # a Hub id, a folder, or the server's name for the model
  revision: null
  scale: [1, 5]  # the lowest and highest rating, whole numbers at most 100 apart
  against: null  # what our prompt shows: reference or source; null is the reference, if any
  prompt: null  # your own, with {candidate} and maybe {reference} and {source}
  prompt_file: null  # a file that holds your prompt
  system: null  # a system prompt
  answer_tokens: null  # the longest answer; a local model writes one only if this is set
  pattern: null  # a regular expression whose group is the rating
  max_missing: 0.2  # the share of unreadable answers above which the metric fails
  max_tokens: 2048
  overflow: missing  # for a local model's prompt beyond max_tokens; or truncate, or error
  device: ${device}
  dtype: ${dtype}
  trust_remote_code: ${trust_remote_code}
  # With a url the model is asked there, and its scores are cached only if you state a revision.
  url: null
  key_variable: METRICPROBE_JUDGE_KEY  # the variable that holds the key; null sends none
  request: null  # fields to add, as {reasoning_effort: low}; null as a value removes one
  logprobs: true
  timeout: 300  # the seconds that a call may take
  retries: 4  # the retries after no answer, 408, 409, 429 or 5xx
  max_wait: 60  # the longest Retry-After in seconds, at most 120; a longer one ends the run
  concurrency: 4  # the calls under way at once
