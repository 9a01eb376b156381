# ROC AUC on PAWS-QQP, the set of Zhang et al. (2020), recomputed with the standard libraries.
# We know of no published figure for PAWS-Wiki.
pairs: 677
auc: {bertscore_f: 0.685, chrf: 0.604, rougeL: 0.576, bleu: 0.525}
