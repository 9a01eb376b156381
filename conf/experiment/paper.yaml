# @package _global_
# Every result in the documentation, each in a folder of its own
experiment:
  _target_: metricprobe.experiments.paper.Paper
  only: null  # some of the studies below, by name
  studies:
    function_words: {probe: function_words}
    hanna_bojar: {experiment: hanna_bojar}
    sun2022_gender: {experiment: sun2022_gender}
    sun2022: {experiment: sun2022}
    bertscore_rescaling: {experiment: bertscore_rescaling}
    summeval: {experiment: summeval}
    system_ranking: {experiment: system_ranking, metrics: [bleu, chrf]}
    system_ranking_sample: {experiment: system_ranking, limit: 50}
    paws: {experiment: paws, limit: 150}
    demetr: {experiment: demetr, metrics: [bleu, chrf]}
    demetr_sample: {experiment: demetr, limit: 10}
    function_vs_content: {experiment: function_vs_content, experiment.agreement_limit: 50}
