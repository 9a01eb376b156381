# @package _global_
# These metrics' own packages cut a long text, so a published protocol does too.
metrics:
  bertscore: {overflow: truncate}
  bertscore_idf: {overflow: truncate}
  bertscore_rescaled: {overflow: truncate}
  moverscore: {overflow: truncate}
  bartscore: {overflow: truncate}
  bleurt: {overflow: truncate}
  comet: {overflow: truncate}
