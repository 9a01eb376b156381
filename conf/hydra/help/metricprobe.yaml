app_name: metricprobe
header: ""
footer: ""
template: |
  metricprobe shows where text-generation metrics break.

  Usage: metricprobe [-m] [key=value ...]      (in a checkout: python run.py ...)

    metricprobe probe=function_words encoder=roberta-large
    metricprobe probe=all "metrics=[chrf,my_metric.py]" corpus=pairs.csv
    metricprobe task=score corpus=outputs.tsv metrics.bertscore.idf=true
    metricprobe experiment=hanna_bojar
    metricprobe -m encoder=roberta-base,distilbert-base-uncased layer=all

  Keys
    task=        what to do (default: probe); task=list describes every choice below
    probe=       one probe, a [list] or all; probe=file reads a ready suite from corpus=
    metrics=     one metric or Python file, a [list] or all; options as metrics.bleu.order=2
    experiment=  a published finding or a standard study
    language=    of the texts, such as de or zh (default: en); it picks models and tokenizers
    encoder=     a Hugging Face Hub id or a folder (default in English: roberta-large)
    layer=       tuned (default), last, a number, a [list] or all
    corpus=      your file, with the columns reference and, if you have them, candidate,
                 source, system and human (default: the built-in corpus)
    out=         the run's folder (default: a new one under outputs/)
    limit=       at most so many sources for each probe
    seed=  device=  dtype=  cache=  data_dir=

  Flags
    -m           sweep over comma-separated values, and combine the results
    --cfg job    print every key with its value, and stop

  Choices
  $APP_CONFIG_GROUPS
