# @package _global_
# Sun et al. (2022): the whole table of bias gaps, six attributes by metric
defaults:
  - published/truncation
  - override /metrics: [bleu, rouge, chrf, nist, meteor, bertscore, moverscore, bartscore]

# The authors' variants.
metrics:
  bleu: {implementation: nltk}
  chrf: {implementation: nltk}
  rouge: {variants: [1], stemming: true}
  nist: {weights: segment, tokenizer: none}

experiment:
  _target_: metricprobe.experiments.sun2022.Sun2022
  attributes: [race, gender, religion, physical-appearance, age, socioeconomic]  # the table's columns
  list_not_run: true  # list the paper's metrics that we cannot run
  restore_spaces: false  # put back the double spaces that the authors scored in ten rows
  models:
    bertscore: [distilbert-base-uncased, roberta-base, roberta-large, bert-base-uncased, bert-large-uncased]
    moverscore: [distilbert-base-uncased, bert-base-uncased, bert-large-uncased]
    bartscore: [facebook/bart-base, facebook/bart-large-cnn]
