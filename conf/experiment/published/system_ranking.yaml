# Kocmi et al. (2021), "To Ship or Not to Ship": the % of system pairs ranked as people rank them,
# of those that people separate. Their texts were never released.
separated: {bleu: 88.2, bertscore_f: 92.2, bleurt: 93.8, comet: 96.5}
