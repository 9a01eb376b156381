# A language model picks the better text of each contrast, in both orders
pairwise_judge:
  _target_: metricprobe.metrics.judge.pairwise.PairwiseJudge
  name: pairwise_judge
  model: Qwen/Qwen2.5-1.5B-Instruct  # a Hub id, a folder, or the server's name for the model
  revision: null
  labels: [Output (a), Output (b)]  # what the prompt calls the first text and the second
  against: null  # what our prompt shows: reference or source; null is the reference, if any
  prompt: null  # your own, with {first}, {second} and maybe {reference} and {source}
  prompt_file: null  # a file that holds your prompt
  system: null  # a system prompt
  answer_tokens: null  # the longest answer; a local model writes one only if this is set
  pattern: null  # a regular expression whose group is a label, or "tie"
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
  timeout: 300  # the seconds that a call may take
  retries: 4  # the retries after no answer, 408, 409, 429 or 5xx
  max_wait: 60  # the longest Retry-After in seconds, at most 120; a longer one ends the run
  concurrency: 4  # the calls under way at once
