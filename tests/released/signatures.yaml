# Each metric's signature at 1d2af94, less the revisions of what it uses, and its scores on one pair.
bag_of_words:
  signature: bag_of_words|version:1|sentinel:BagOfWords
  scores: {bag_of_words: 0.714286}
bartscore:
  signature: bartscore|version:1|model:t5-small|dtype:float32|overflow:truncate|against:reference
  scores: {bartscore_p: -2.367075, bartscore_r: -2.242117, bartscore_f: -2.304596}
bertscore:
  signature: bertscore|v:1|model:distilbert-base-uncased|layer:5|dtype:float32|prefix_space:no|overflow:truncate|idf:no|baseline:no
  scores: {bertscore_p: 0.927236, bertscore_r: 0.927236, bertscore_f: 0.927236}
bertscore_idf:
  signature: bertscore_idf|v:1|model:distilbert-base-uncased|layer:5|dtype:float32|prefix_space:no|overflow:truncate|idf:7e52d915636c|baseline:no
  scores: {bertscore_idf_p: 0.902251, bertscore_idf_r: 0.924394, bertscore_idf_f: 0.913188}
bertscore_rescaled:
  signature: bertscore_rescaled|v:1|model:distilbert-base-uncased|layer:5|dtype:float32|prefix_space:no|overflow:truncate|idf:no|baseline:0.6666034/0.66660464/0.66620487
  scores: {bertscore_rescaled_p: 0.781751, bertscore_rescaled_r: 0.78175, bertscore_rescaled_f: 0.782011}
bleu:
  signature: bleu|version:sacrebleu|tok:13a|smooth:exp|case:mixed|order:4|eff:yes
  scores: {bleu: 43.472087}
bleurt:
  signature: bleurt|version:1|model:cross-encoder/ms-marco-MiniLM-L6-v2|dtype:float32|overflow:truncate
  scores: {bleurt: 5.075434}
chrf:
  signature: chrf|version:sacrebleu|nc:6|nw:0|beta:2|case:mixed|space:no
  scores: {chrf: 61.568041}
command:
  signature: command|version:1|program:awk|command:567fd16c7763
  scores: {command: 1.0}
constant:
  signature: constant|version:1|sentinel:Constant
  scores: {constant: 1.0}
cosine:
  signature: cosine|version:1|model:sentence-transformers/all-MiniLM-L6-v2|dtype:float32|overflow:truncate
  scores: {cosine: 0.797644}
judge:
  signature: judge|version:1|model:HuggingFaceTB/SmolLM2-135M-Instruct|dtype:float32|overflow:truncate|max_tokens:2048|prompt:f813e65320b9
  scores: {judge: 1.659819}
length:
  signature: length|version:1|sentinel:Length
  scores: {length: 1.0}
meteor:
  signature: meteor|version:nltk+sacrebleu|wordnet|tok:13a|alpha:0.9|beta:3.0|gamma:0.5
  scores: {meteor: 0.691429}
moverscore:
  signature: moverscore|v:1|model:distilbert-base-uncased|layer:6|dtype:float32|prefix_space:no|overflow:truncate|idf:7e52d915636c
  scores: {moverscore: 0.652228}
nist:
  signature: nist|version:1+sacrebleu|weights:corpus-7e52d915636c|tok:13a|case:mixed|order:5
  scores: {nist: 2.41783}
nli:
  signature: nli|version:1|model:cross-encoder/nli-deberta-v3-small|dtype:float32|overflow:truncate|direction:both|formula:e|against:reference
  scores: {nli: 0.924839}
nli_mix:
  signature: nli_mix|version:1|weight:0.2|nli:(nli|version:1|model:cross-encoder/nli-deberta-v3-small|dtype:float32|overflow:truncate|direction:both|formula:e|against:reference)|other:(bertscore|v:1|model:distilbert-base-uncased|layer:5|dtype:float32|prefix_space:no|overflow:truncate|idf:no|baseline:0.6666034/0.66660464/0.66620487)|score:bertscore_f|span:0.0..1.0
  scores: {nli_mix: 0.810577}
perplexity:
  signature: perplexity|version:1|model:distilgpt2|dtype:float32|overflow:window|window:1024
  scores: {perplexity: 109.958749}
rouge:
  signature: rouge|version:1|variants:1,2,L|measures:f|tok:unicode|stem:no|refs:max
  scores: {rouge1: 0.666667, rouge2: 0.6, rougeL: 0.666667}
ter:
  signature: ter|version:sacrebleu|tok:tercom|case:lc|norm:no|punct:yes|asian:no
  scores: {ter: 33.333333}
