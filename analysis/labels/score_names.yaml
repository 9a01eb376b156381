# What our scores are called in print. The order fixes their colours, so that runs look alike.
bertscore: BERTScore
bleu: BLEU
chrf: chrF
rouge1: ROUGE-1
rouge2: ROUGE-2
rougeL: ROUGE-L
moverscore: MoverScore
meteor: METEOR
ter: TER
nist: NIST
bartscore: BARTScore
bartscore_bart_base: BARTScore-base
bartscore_bart_large_cnn: BARTScore-large
nli: NLI
comet: COMET
bleurt: BLEURT
bertscore_rescaled: BERTScore rescaled
bertscore_idf: BERTScore idf
rouge: ROUGE
nli_mix: NLI mix
bag_of_words: bag of words
edit_similarity: edit similarity
pairwise_judge: pairwise judge
source_overlap: source overlap
system_mean: system's mean rating
another_rater: another rater
