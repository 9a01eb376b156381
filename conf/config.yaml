defaults:
  - _self_
  - probe: function_words
  - task: probe
  - metrics: [bertscore, bleu, chrf, rouge]
  - experiment: null
  - override hydra/help: metricprobe
  - override hydra/hydra_logging: none
  - override hydra/job_logging: none

language: en  # of the candidates and references, as an ISO 639 code; it sets the defaults that depend on it
encoder: ${for_language:encoder,roberta-large}  # a Hub id or a folder
layer: tuned  # tuned, last, a number, a list or all
corpus: null  # a file, parallel files, an mt-metrics-eval folder or a published data set; null is the built-in corpus, or NTREX beyond English
columns: null  # your file's headers, where they are unusual: {reference: Gold}, or translation.en if nested
encoding: null  # of your text files, such as cp1250; null reads Unicode and Windows-1252
quoting: null  # csv if quote marks enclose your file's cells, none if they are text
language_pair: null  # of an mt-metrics-eval folder, such as en-de
reference_system: null  # the system of an MQM file, or the reference of a WMT file, to score against
decoder_marks: null  # strip or keep what a decoder left in outputs: a <think> block, </s><pad>; null stops at them
correct_candidates: false  # true vouches that the corpus's candidates have no errors, so the hard design may use them
min_human: null  # a candidate counts as correct only if its human score is this or better
lower_is_better: ${oc.select:task.lower_is_better,null}  # of the human scores: true, false, or by dimension as in {errors: true}
error_weights: null  # what a marked error costs, by severity or category, as in {critical: 10, style: 0}; null is MQM's scheme
custom_probes: []  # Python files with your own probes; probe=my_probe.py fills it
custom: []  # Python files with your own metrics; metrics=[my_metric.py] fills it
out: null  # null is a new folder under outputs/
overwrite: false  # replace an earlier run in out
terminal: brief  # the main results in at most 60 lines; full prints every table
limit: null  # at most so many sources for each probe
shard: null  # 2/4 scores the second quarter of the suite; sweep over all four to gather them
seed: 0
draws: 2000  # of every bootstrap and permutation test; at most 100000
tie_tolerance: 1.0e-6
device: auto
dtype: float32
trust_remote_code: false
cache: true
data_dir: null

hydra:
  output_subdir: null
  job:
    name: metricprobe
    chdir: false
  run:
    dir: .
  sweep:
    dir: ${out}
    subdir: ${hydra.job.num}
