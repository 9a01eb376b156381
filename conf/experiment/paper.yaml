# @package _global_
# The published findings and standard studies, each in a folder of its own
experiment:
  _target_: metricprobe.experiments.paper.Paper
  only: null  # the studies to run, by name
  studies:  # the settings of each study
    function_words: {probe: function_words}
    hanna_bojar: {experiment: hanna_bojar}
    sun2022_gender: {experiment: sun2022_gender}
    sun2022: {experiment: sun2022}
    sun2022_as_scored: {experiment: sun2022, experiment.restore_spaces: true, metrics: [bertscore, bartscore]}
    bertscore_rescaling: {experiment: bertscore_rescaling}
    summeval: {experiment: summeval}
    system_ranking: {experiment: system_ranking}
    wmt23: {experiment: wmt23}
    card_validity:
      experiment: card_validity
      metrics: [chrf, bleu, rouge, bertscore, cosine, nli]
      metrics.nli.model: cross-encoder/nli-deberta-v3-small
      experiment.demetr: 50
      experiment.paws: 400
      experiment.ted_mqm: 100
    paws: {experiment: paws, limit: 150}
    demetr: {experiment: demetr, metrics: [bleu, chrf]}
    demetr_sample: {experiment: demetr, limit: 10}
    function_vs_content: {experiment: function_vs_content, experiment.agreement_limit: 50}
