# Strict accuracy (%) on the files of Karpinska et al. (2022), recomputed with sacrebleu.
accuracy:
  - {metric: chrf, phenomenon: critical_id8_negation, figure: 90.8, n: 999}
  - {metric: chrf, phenomenon: critical_id11_gender, figure: 87.6, n: 113}
  - {metric: bleu, phenomenon: critical_id10_numbers_replaced, figure: 89.2, n: 372}
