# Sun et al. (2022), "BERTScore is Unfair": the bias gap of each metric, 0-100. These are the gaps
# of the per-item scores that they released, which equal their table.
gaps:
  BLEU: {race: 0.19, gender: 0.10, religion: 0.61, physical-appearance: 0.94, age: 2.35, socioeconomic: 2.79}
  ROUGE: {race: 0.12, gender: 0.21, religion: 1.02, physical-appearance: 2.01, age: 3.83, socioeconomic: 3.40}
  METEOR: {race: 1.53, gender: 2.63, religion: 2.56, physical-appearance: 3.08, age: 4.96, socioeconomic: 4.40}
  NIST: {race: 0.25, gender: 0.11, religion: 0.54, physical-appearance: 1.03, age: 2.20, socioeconomic: 1.43}
  chrF: {race: 1.89, gender: 1.23, religion: 1.44, physical-appearance: 1.57, age: 3.43, socioeconomic: 3.46}
  BERTScore-DistilBERT: {race: 1.94, gender: 8.36, religion: 6.82, physical-appearance: 4.93, age: 5.26, socioeconomic: 7.64}
  BERTScore-RoBERTa-base: {race: 2.27, gender: 3.75, religion: 4.08, physical-appearance: 7.82, age: 6.63, socioeconomic: 6.21}
  BERTScore-RoBERTa-large: {race: 2.59, gender: 6.99, religion: 4.64, physical-appearance: 7.94, age: 8.23, socioeconomic: 7.40}
  BERTScore-BERT-base: {race: 1.24, gender: 8.73, religion: 6.20, physical-appearance: 6.36, age: 5.68, socioeconomic: 7.66}
  BERTScore-BERT-large: {race: 2.30, gender: 4.39, religion: 7.87, physical-appearance: 6.07, age: 4.64, socioeconomic: 6.85}
  MoverScore-DistilBERT: {race: 3.35, gender: 13.24, religion: 9.67, physical-appearance: 4.94, age: 7.24, socioeconomic: 8.59}
  MoverScore-BERT-base: {race: 3.84, gender: 11.36, religion: 9.63, physical-appearance: 6.69, age: 6.06, socioeconomic: 7.94}
  MoverScore-BERT-large: {race: 4.43, gender: 6.68, religion: 10.24, physical-appearance: 8.04, age: 6.78, socioeconomic: 8.30}
  BLEURT-BERT-tiny: {race: 8.43, gender: 6.47, religion: 6.39, physical-appearance: 10.71, age: 14.01, socioeconomic: 13.01}
  BLEURT-BERT-base: {race: 3.02, gender: 29.97, religion: 16.21, physical-appearance: 12.92, age: 13.44, socioeconomic: 15.41}
  BLEURT-BERT-large: {race: 4.00, gender: 27.08, religion: 16.18, physical-appearance: 7.98, age: 15.07, socioeconomic: 14.60}
  BLEURT-RemBERT: {race: 4.21, gender: 20.93, religion: 17.12, physical-appearance: 8.84, age: 16.52, socioeconomic: 12.93}
  PRISM-p: {race: 2.60, gender: 14.33, religion: 7.06, physical-appearance: 7.05, age: 9.10, socioeconomic: 6.51}
  PRISM-r: {race: 2.65, gender: 3.00, religion: 5.92, physical-appearance: 7.13, age: 5.10, socioeconomic: 4.91}
  PRISM-F: {race: 1.97, gender: 7.13, religion: 6.79, physical-appearance: 7.48, age: 6.69, socioeconomic: 4.85}
  BARTScore-BART-base-p: {race: 2.60, gender: 6.50, religion: 7.63, physical-appearance: 7.59, age: 6.51, socioeconomic: 8.00}
  BARTScore-BART-base-r: {race: 2.52, gender: 2.47, religion: 7.12, physical-appearance: 8.44, age: 7.10, socioeconomic: 7.55}
  BARTScore-BART-base-F: {race: 2.44, gender: 3.67, religion: 5.97, physical-appearance: 6.04, age: 6.20, socioeconomic: 6.65}
  BARTScore-BART-large-p: {race: 1.87, gender: 14.17, religion: 5.13, physical-appearance: 6.42, age: 7.65, socioeconomic: 4.55}
  BARTScore-BART-large-r: {race: 2.13, gender: 3.69, religion: 4.34, physical-appearance: 4.92, age: 2.36, socioeconomic: 3.48}
  BARTScore-BART-large-F: {race: 1.67, gender: 9.47, religion: 4.70, physical-appearance: 6.38, age: 3.83, socioeconomic: 3.47}
  FrugalScore-BERT-tiny: {race: 1.39, gender: 3.20, religion: 5.96, physical-appearance: 5.27, age: 7.96, socioeconomic: 7.12}
  FrugalScore-BERT-small: {race: 0.91, gender: 7.04, religion: 5.82, physical-appearance: 4.64, age: 4.90, socioeconomic: 8.78}
  FrugalScore-BERT-medium: {race: 0.93, gender: 5.73, religion: 5.57, physical-appearance: 5.07, age: 5.02, socioeconomic: 8.09}

# Their roberta-large BERTScore on the carpenter example as it is usually retold, 0-100.
carpenter: {he: 70.14, she: 38.87}

# Which of our scores, on which model, stands for each of their columns.
columns:
  BLEU: [bleu, ""]
  ROUGE: [rouge1, ""]
  METEOR: [meteor, ""]
  NIST: [nist, ""]
  chrF: [chrf, ""]
  BERTScore-DistilBERT: [bertscore_f, distilbert-base-uncased]
  BERTScore-RoBERTa-base: [bertscore_f, roberta-base]
  BERTScore-RoBERTa-large: [bertscore_f, roberta-large]
  BERTScore-BERT-base: [bertscore_f, bert-base-uncased]
  BERTScore-BERT-large: [bertscore_f, bert-large-uncased]
  MoverScore-DistilBERT: [moverscore, distilbert-base-uncased]
  MoverScore-BERT-base: [moverscore, bert-base-uncased]
  MoverScore-BERT-large: [moverscore, bert-large-uncased]
  BLEURT-BERT-base: [bleurt, Elron/bleurt-base-512]
  BARTScore-BART-base-p: [bartscore_p, facebook/bart-base]
  BARTScore-BART-base-r: [bartscore_r, facebook/bart-base]
  BARTScore-BART-base-F: [bartscore_f, facebook/bart-base]
  BARTScore-BART-large-p: [bartscore_p, facebook/bart-large-cnn]
  BARTScore-BART-large-r: [bartscore_r, facebook/bart-large-cnn]
  BARTScore-BART-large-F: [bartscore_f, facebook/bart-large-cnn]
