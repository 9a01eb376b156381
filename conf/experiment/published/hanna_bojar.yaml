# Hanna and Bojar (2021), "A Fine-Grained Analysis of BERTScore": mean rescaled F1 and accuracy on
# TQ-AutoTest, 0-100. The paper prints 14/17 as 82.36.
protocol: {model: roberta-large, layer: 17}
categories:
  all: {mean_f1: 81.55, accuracy: 75.46}
  Function word: {mean_f1: 71.25, accuracy: 42.86}
  LDD & interrogatives: {mean_f1: 84.91, accuracy: 82.36}
  Composition: {mean_f1: 85.15, accuracy: 60.00}
  Punctuation: {mean_f1: 86.37, accuracy: 40.00}
  Subordination: {mean_f1: 76.26, accuracy: 75.00}
  Non-verbal agreement: {mean_f1: 83.02, accuracy: 60.00}
  Ambiguity: {mean_f1: 80.40, accuracy: 100.00}
  Verb tense/aspect/mood: {mean_f1: 79.50, accuracy: 73.61}
  Coordination & ellipsis: {mean_f1: 88.48, accuracy: 80.00}
  Named entity & terminology: {mean_f1: 85.87, accuracy: 85.71}
  MWE: {mean_f1: 87.44, accuracy: 100.00}
