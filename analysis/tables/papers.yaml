# For the class of each experiment that follows a paper: its key in bibliography.bib, what the
# figures beside ours are, and how their measure differs from the others that the run shows.
Bump:
  key: ma2023
  figures: figures recomputed from the data of
  measure: >-
    The paper's consistency counts a tie as a failure and weighs all pairs alike, so it differs
    from the discrimination by which this run ranks metrics.
Demetr:
  key: karpinska2022
  figures: figures recomputed from the data of
  measure: The paper's accuracy counts a tie as a failure, where discrimination counts it half.
HannaBojar:
  key: hanna2021
  measure: >-
    The paper's accuracy counts a sentence only if its correct translation scores above every
    incorrect one. This run's other rates count single pairs, so they differ from it.
Llmbar: {key: zeng2024}
Paws:
  key: zhang2019
  figures: figures recomputed from the data of
Rescaling:
  key: zhang2020
  figures: figures expected from the software of
SummEval:
  key: fabbri2021
  measure: The paper's τ is between rankings of systems, and not between single outputs.
Sun2022: {key: sun2022}
SystemRanking:
  key: kocmi2021
  measure: The paper's accuracy is on the pairs of systems that people tell apart, and not on all.
Wmt23:
  key: freitag2023
  figures: figures recomputed from the data of
