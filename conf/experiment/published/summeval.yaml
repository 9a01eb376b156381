# Fabbri et al. (2021), "SummEval": system-level Kendall tau with the experts' consistency rating.
# BERTScore's precision is negative there.
consistency: {bertscore_f: 0.04, bertscore_r: 0.66, rouge1: 0.53}
