# Consistency (%) of Ma et al. (2023), recomputed from the scores that they released.
task1: {BARTScore: 91.9, CoCo: 90.8, DAE: 87.9, QAFactEval: 84.0, BERTScore: 81.4, QuestEval: 78.6,
        BLEURT: 74.5, SummaC: 68.4, ROUGE-2: 67.2, BLEU: 66.1, Q2: 65.7, FactCC: 59.5}
task2: {BARTScore: 93.4, CoCo: 84.7, DAE: 75.5, QAFactEval: 85.7, BERTScore: 82.1, QuestEval: 75.5,
        BLEURT: 77.6, SummaC: 73.0, ROUGE-2: 68.9, BLEU: 66.8, Q2: 65.8, FactCC: 48.0}
