# @package _global_
# Does the card predict real major errors? card_validity with 13 scores
defaults:
  - card_validity
  - override /probe: [word_choice, antonyms, negation, numbers, entities, reordering, omission,
      addition, function_words, tense, fluency]
  - override /metrics: [bertscore, bertscore_idf, moverscore, bartscore, cosine, nli, nli_mix]
  - _self_

limit: 40
encoder: FacebookAI/roberta-base
probe:
  word_choice: {designs: balanced}
  antonyms: {designs: balanced}
  negation: {designs: balanced}
  numbers: {designs: balanced}
  entities: {designs: balanced}
  reordering: {designs: balanced}
  omission: {designs: balanced}
  addition: {designs: balanced}
  function_words: {designs: balanced}
  tense: {designs: balanced}
  fluency: {designs: balanced}
metrics:
  bertscore: {layer: [2, 6, 10]}
  distilbert:
    _target_: metricprobe.metrics.bertscore.BertScore
    encoder: distilbert-base-uncased
    layer: [1, 3, 5]
    device: ${device}
    dtype: ${dtype}
  distilbert_idf:
    _target_: metricprobe.metrics.bertscore.BertScore
    name: bertscore_idf
    encoder: distilbert-base-uncased
    idf: true
    device: ${device}
    dtype: ${dtype}
  moverscore: {encoder: distilbert-base-uncased}
  bartscore: {model: facebook/bart-base}
  nli: {model: cross-encoder/nli-deberta-v3-small}
  nli_mix:
    nli: {model: cross-encoder/nli-deberta-v3-small}

experiment:
  against: [major_errors]
  major_errors: 200
  most_words: 20
