# @package _global_
# Is BERTScore worse on function words than on content, and does NLI mend it?
defaults:
  - override /probe: [function_words, antonyms, numbers, entities]
  - override /metrics: [bertscore, nli_mix]

probe:
  function_words: {per_text: null}
metrics:
  bertscore: {rescale: true}
  nli_mix:
    nli: {model: cross-encoder/nli-deberta-v3-small}

experiment:
  _target_: metricprobe.experiments.function_vs_content.FunctionVsContent
  agreement: ted_mqm  # where the mix's cost is measured; null leaves that out
  agreement_limit: null  # sources of that set; null follows limit=
