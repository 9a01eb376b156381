defaults:
  - _self_
  - probe: function_words
  - task: probe
  - metrics: [bertscore, bleu, chrf, rouge]
  - experiment: null
  - override hydra/help: metricprobe
  - override hydra/hydra_logging: none
  - override hydra/job_logging: none

language: en  # the ISO 639 code of the candidates and references, or und for none
encoder: ${for_language:encoder,roberta-large}  # a Hub id or a folder
layer: tuned  # tuned, last, a number, a list or all; 0 is the embeddings
corpus: null  # a file, parallel files, an mt-metrics-eval folder or a published data set; null is the built-in corpus, or NTREX beyond English
columns: null  # your file's headers, where they are unusual: {reference: Gold}, or translation.en if nested
encoding: null  # the encoding of your text files, such as cp1250
quoting: null  # csv if quote marks enclose your file's cells, none if they are text
language_pair: null  # the pair to read from an mt-metrics-eval folder, such as en-de
reference_system: null  # the system of an MQM file, or the reference of a WMT file, to score against
decoder_marks: null  # strip or keep reasoning blocks and special tokens in outputs; null stops at them
correct_candidates: false  # true vouches that the corpus's candidates have no errors, so the hard design may use them
min_human: null  # a candidate counts as correct only if its human score is this or better
lower_is_better: ${oc.select:task.lower_is_better,null}  # the direction of the human scores: true, false, or by dimension as in {errors: true}
error_weights: null  # what a marked error costs, by severity or category, as in {critical: 10, style: 0}; null is MQM's scheme
custom_probes: []  # Python files with your own probes; probe=my_probe.py fills it
custom: []  # Python files with your own metrics; metrics=[my_metric.py] fills it
out: null  # the run's folder; null is a new one under outputs/
overwrite: false  # replace an earlier run in out, whose files move to .replaced/
terminal: brief  # the main results in at most 60 lines; full prints every table
limit: null  # the most sentences for each probe, or the most rated segments
shard: null  # 2/4 scores the second quarter of a probe run or a search
seed: 0  # the seed of all sampling
draws: 2000  # the draws of each bootstrap and permutation test, at most 100000
tie_tolerance: 1.0e-6  # the share of a metric's typical score within which two scores tie
device: auto  # auto takes CUDA, else MPS, else the CPU; or cpu, cuda, cuda:N, mps
dtype: float32  # the models' precision
trust_remote_code: false  # let a model run its own code
cache: true  # reuse suites, scores and reports
data_dir: null  # the folder of published data sets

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
