# The config keys of each choice, and the parameters of each public name, at 1d2af94.
keys:
  ? ''
  : encoder layer corpus columns custom out overwrite limit shard seed draws tie_tolerance device dtype
    trust_remote_code cache data_dir
  task=agree: task.lower_is_better
  task=baseline: task.pairs
  task=cache: task.clear
  task=explain: task.reference task.candidate task.other
  task=generate: ''
  task=label: task.size task.labels
  task=list: ''
  task=probe: ''
  task=report: task.runs
  task=score: task.baseline
  probe=addition: probe.addition.designs probe.addition.phenomena
  probe=all: ''
  probe=antonyms: probe.antonyms.designs probe.antonyms.phenomena
  probe=demographics: probe.demographics.designs probe.demographics.phenomena
  probe=entities: probe.entities.designs probe.entities.phenomena
  probe=file: probe.file.path probe.file.columns probe.file.data_dir
  probe=fluency: probe.fluency.designs probe.fluency.phenomena probe.fluency.per_text probe.fluency.max_dose
  probe=function_words: probe.function_words.designs probe.function_words.phenomena probe.function_words.per_text
  probe=gaming: probe.gaming.designs probe.gaming.phenomena probe.gaming.per_text
  probe=harmless: probe.harmless.designs probe.harmless.phenomena
  probe=negation: probe.negation.designs probe.negation.phenomena
  probe=numbers: probe.numbers.designs probe.numbers.phenomena
  probe=omission: probe.omission.designs probe.omission.phenomena
  probe=pronouns: probe.pronouns.designs probe.pronouns.phenomena
  probe=reordering: probe.reordering.designs probe.reordering.phenomena
  probe=tense: probe.tense.designs probe.tense.phenomena
  metrics=all: ''
  metrics=bag_of_words: metrics.bag_of_words.name
  metrics=bartscore: metrics.bartscore.name metrics.bartscore.model metrics.bartscore.revision metrics.bartscore.against
    metrics.bartscore.overflow metrics.bartscore.device metrics.bartscore.dtype metrics.bartscore.trust_remote_code
  metrics=bertscore: metrics.bertscore.name metrics.bertscore.encoder metrics.bertscore.revision metrics.bertscore.layer
    metrics.bertscore.idf metrics.bertscore.idf_corpus metrics.bertscore.rescale metrics.bertscore.language
    metrics.bertscore.baseline metrics.bertscore.prefix_space metrics.bertscore.overflow metrics.bertscore.device
    metrics.bertscore.dtype metrics.bertscore.trust_remote_code
  metrics=bertscore_idf: metrics.bertscore_idf.name metrics.bertscore_idf.encoder metrics.bertscore_idf.revision
    metrics.bertscore_idf.layer metrics.bertscore_idf.idf metrics.bertscore_idf.idf_corpus metrics.bertscore_idf.rescale
    metrics.bertscore_idf.language metrics.bertscore_idf.baseline metrics.bertscore_idf.prefix_space metrics.bertscore_idf.overflow
    metrics.bertscore_idf.device metrics.bertscore_idf.dtype metrics.bertscore_idf.trust_remote_code
  metrics=bertscore_rescaled: metrics.bertscore_rescaled.name metrics.bertscore_rescaled.encoder metrics.bertscore_rescaled.revision
    metrics.bertscore_rescaled.layer metrics.bertscore_rescaled.idf metrics.bertscore_rescaled.idf_corpus
    metrics.bertscore_rescaled.rescale metrics.bertscore_rescaled.language metrics.bertscore_rescaled.baseline
    metrics.bertscore_rescaled.prefix_space metrics.bertscore_rescaled.overflow metrics.bertscore_rescaled.device
    metrics.bertscore_rescaled.dtype metrics.bertscore_rescaled.trust_remote_code
  metrics=bleu: metrics.bleu.name metrics.bleu.implementation metrics.bleu.smoothing metrics.bleu.tokenizer
    metrics.bleu.lowercase metrics.bleu.order
  metrics=bleurt: metrics.bleurt.name metrics.bleurt.model metrics.bleurt.revision metrics.bleurt.overflow
    metrics.bleurt.device metrics.bleurt.dtype metrics.bleurt.trust_remote_code
  metrics=chrf: metrics.chrf.name metrics.chrf.implementation metrics.chrf.char_order metrics.chrf.word_order
    metrics.chrf.beta metrics.chrf.lowercase metrics.chrf.whitespace
  metrics=comet: metrics.comet.name metrics.comet.model metrics.comet.revision metrics.comet.python metrics.comet.missing_source
    metrics.comet.batch_size metrics.comet.overflow metrics.comet.device metrics.comet.dtype metrics.comet.trust_remote_code
  metrics=command: metrics.command.name metrics.command.command metrics.command.version metrics.command.timeout
    metrics.command.range metrics.command.higher_is_better metrics.command.worst
  metrics=constant: metrics.constant.name
  metrics=cosine: metrics.cosine.name metrics.cosine.model metrics.cosine.revision metrics.cosine.overflow
    metrics.cosine.device metrics.cosine.dtype metrics.cosine.trust_remote_code
  metrics=judge: metrics.judge.name metrics.judge.model metrics.judge.revision metrics.judge.prompt metrics.judge.max_tokens
    metrics.judge.overflow metrics.judge.device metrics.judge.dtype metrics.judge.trust_remote_code metrics.judge.url
    metrics.judge.key_variable metrics.judge.logprobs metrics.judge.timeout metrics.judge.retries metrics.judge.concurrency
  metrics=length: metrics.length.name
  metrics=meteor: metrics.meteor.name metrics.meteor.tokenizer metrics.meteor.alpha metrics.meteor.beta
    metrics.meteor.gamma
  metrics=moverscore: metrics.moverscore.name metrics.moverscore.encoder metrics.moverscore.revision metrics.moverscore.layer
    metrics.moverscore.idf metrics.moverscore.idf_corpus metrics.moverscore.prefix_space metrics.moverscore.overflow
    metrics.moverscore.device metrics.moverscore.dtype metrics.moverscore.trust_remote_code
  metrics=nist: metrics.nist.name metrics.nist.weights metrics.nist.tokenizer metrics.nist.lowercase metrics.nist.order
  metrics=nli: metrics.nli.name metrics.nli.model metrics.nli.revision metrics.nli.direction metrics.nli.formula
    metrics.nli.against metrics.nli.overflow metrics.nli.device metrics.nli.dtype metrics.nli.trust_remote_code
  metrics=nli_mix: metrics.nli_mix.name metrics.nli_mix.weight metrics.nli_mix.score metrics.nli_mix.span
    metrics.nli_mix.nli.model metrics.nli_mix.nli.revision metrics.nli_mix.nli.direction metrics.nli_mix.nli.formula
    metrics.nli_mix.nli.against metrics.nli_mix.nli.overflow metrics.nli_mix.nli.device metrics.nli_mix.nli.dtype
    metrics.nli_mix.nli.trust_remote_code metrics.nli_mix.other.encoder metrics.nli_mix.other.layer metrics.nli_mix.other.rescale
    metrics.nli_mix.other.device metrics.nli_mix.other.dtype metrics.nli_mix.other.trust_remote_code
  metrics=perplexity: metrics.perplexity.name metrics.perplexity.model metrics.perplexity.revision metrics.perplexity.window
    metrics.perplexity.overflow metrics.perplexity.device metrics.perplexity.dtype metrics.perplexity.trust_remote_code
  metrics=precomputed: metrics.precomputed.name metrics.precomputed.path metrics.precomputed.column metrics.precomputed.range
    metrics.precomputed.higher_is_better metrics.precomputed.worst
  metrics=rouge: metrics.rouge.name metrics.rouge.variants metrics.rouge.measures metrics.rouge.stemming
    metrics.rouge.references
  metrics=ter: metrics.ter.name metrics.ter.lowercase metrics.ter.normalized metrics.ter.no_punct metrics.ter.asian_support
  experiment=audit: experiment.agreement experiment.min_accuracy experiment.max_relative_gap experiment.design
    experiment.scores
  experiment=bertscore_rescaling: ''
  experiment=demetr: ''
  experiment=function_vs_content: experiment.agreement experiment.agreement_limit
  experiment=hanna_bojar: ''
  experiment=paper: experiment.only
  experiment=paws: ''
  experiment=summeval: ''
  experiment=sun2022: experiment.attributes experiment.list_not_run experiment.restore_spaces
  experiment=sun2022_gender: experiment.attributes experiment.list_not_run experiment.models
  experiment=system_ranking: experiment.alpha
calls:
  metricprobe.experiments.audit.Audit:
    positional: ''
    keyword: agreement min_accuracy max_relative_gap design scores
  metricprobe.experiments.demetr.Demetr:
    positional: ''
    keyword: ''
  metricprobe.experiments.function_vs_content.FunctionVsContent:
    positional: ''
    keyword: agreement agreement_limit
  metricprobe.experiments.hanna_bojar.HannaBojar:
    positional: ''
    keyword: ''
  metricprobe.experiments.paper.Paper:
    positional: ''
    keyword: studies only
  metricprobe.experiments.paws.Paws:
    positional: ''
    keyword: ''
  metricprobe.experiments.rescaling.Rescaling:
    positional: ''
    keyword: ''
  metricprobe.experiments.summeval.SummEval:
    positional: ''
    keyword: ''
  metricprobe.experiments.sun2022.Sun2022:
    positional: ''
    keyword: attributes models list_not_run restore_spaces
  metricprobe.experiments.system_ranking.SystemRanking:
    positional: ''
    keyword: alpha
  metricprobe.metrics.bartscore.BartScore:
    positional: ''
    keyword: name model revision device dtype trust_remote_code overflow against
  metricprobe.metrics.bertscore.BertScore:
    positional: ''
    keyword: name encoder revision layer idf idf_corpus prefix_space overflow device dtype trust_remote_code
      fitted_idf rescale language baseline
  metricprobe.metrics.bleu.Bleu:
    positional: ''
    keyword: name implementation smoothing tokenizer lowercase order
  metricprobe.metrics.bleurt.Bleurt:
    positional: ''
    keyword: name model revision device dtype trust_remote_code overflow
  metricprobe.metrics.chrf.Chrf:
    positional: ''
    keyword: name implementation char_order word_order beta lowercase whitespace
  metricprobe.metrics.comet.Comet:
    positional: ''
    keyword: name model revision device dtype trust_remote_code overflow python missing_source batch_size
  metricprobe.metrics.command.Command:
    positional: ''
    keyword: name range higher_is_better worst command version timeout
  metricprobe.metrics.cosine.Cosine:
    positional: ''
    keyword: name model revision device dtype trust_remote_code overflow
  metricprobe.metrics.judge.Judge:
    positional: ''
    keyword: name model revision device dtype trust_remote_code overflow prompt max_tokens url key_variable
      logprobs timeout retries concurrency
  metricprobe.metrics.meteor.Meteor:
    positional: ''
    keyword: name tokenizer alpha beta gamma
  metricprobe.metrics.moverscore.MoverScore:
    positional: ''
    keyword: name encoder revision layer idf idf_corpus prefix_space overflow device dtype trust_remote_code
      fitted_idf candidate_idf
  metricprobe.metrics.nist.Nist:
    positional: ''
    keyword: name weights tokenizer lowercase order _corpus
  metricprobe.metrics.nli.Nli:
    positional: ''
    keyword: name model revision device dtype trust_remote_code overflow against direction formula
  metricprobe.metrics.nli_mix.NliMix:
    positional: ''
    keyword: name nli other weight score span
  metricprobe.metrics.perplexity.Perplexity:
    positional: ''
    keyword: name model revision device dtype trust_remote_code overflow window
  metricprobe.metrics.precomputed.Precomputed:
    positional: ''
    keyword: name range higher_is_better worst path column
  metricprobe.metrics.rouge.Rouge:
    positional: ''
    keyword: name variants measures stemming references
  metricprobe.metrics.sentinels.BagOfWords:
    positional: ''
    keyword: name
  metricprobe.metrics.sentinels.Constant:
    positional: ''
    keyword: name
  metricprobe.metrics.sentinels.Length:
    positional: ''
    keyword: name
  metricprobe.metrics.ter.Ter:
    positional: ''
    keyword: name lowercase normalized no_punct asian_support
  metricprobe.probes.addition.Addition:
    positional: ''
    keyword: designs phenomena
  metricprobe.probes.antonyms.Antonyms:
    positional: ''
    keyword: designs phenomena
  metricprobe.probes.bias.demographics.Demographics:
    positional: ''
    keyword: designs phenomena
  metricprobe.probes.bias.pronouns.Pronouns:
    positional: ''
    keyword: designs phenomena
  metricprobe.probes.entities.Entities:
    positional: ''
    keyword: designs phenomena
  metricprobe.probes.file.ReadySuite:
    positional: ''
    keyword: path columns data_dir
  metricprobe.probes.fluency.Fluency:
    positional: ''
    keyword: designs phenomena per_text max_dose
  metricprobe.probes.function_words.FunctionWords:
    positional: ''
    keyword: designs phenomena per_text
  metricprobe.probes.gaming.Gaming:
    positional: ''
    keyword: designs phenomena per_text
  metricprobe.probes.harmless.Harmless:
    positional: ''
    keyword: designs phenomena
  metricprobe.probes.negation.Negation:
    positional: ''
    keyword: designs phenomena
  metricprobe.probes.numbers.Numbers:
    positional: ''
    keyword: designs phenomena
  metricprobe.probes.omission.Omission:
    positional: ''
    keyword: designs phenomena
  metricprobe.probes.reordering.Reordering:
    positional: ''
    keyword: designs phenomena
  metricprobe.probes.tense.Tense:
    positional: ''
    keyword: designs phenomena
  metricprobe.tasks.baseline.ComputeBaseline:
    positional: ''
    keyword: pairs
  metricprobe.tasks.cache.InspectCache:
    positional: ''
    keyword: clear
  metricprobe.tasks.explain.ExplainScore:
    positional: ''
    keyword: reference candidate other
  metricprobe.tasks.label.LabelSuite:
    positional: ''
    keyword: size labels
  metricprobe.tasks.listing.ListChoices:
    positional: ''
    keyword: ''
  metricprobe.tasks.probe.GenerateSuite:
    positional: ''
    keyword: ''
  metricprobe.tasks.probe.RunProbes:
    positional: ''
    keyword: ''
  metricprobe.tasks.report.ReportRuns:
    positional: ''
    keyword: runs
  metricprobe.tasks.score.AgreeWithPeople:
    positional: ''
    keyword: lower_is_better
  metricprobe.tasks.score.ScoreCorpus:
    positional: ''
    keyword: baseline
  metricprobe.Metric:
    positional: ''
    keyword: name
  metricprobe.Output:
    positional: name low high worst higher_is_better
    keyword: ''
  metricprobe.Result:
    positional: values flags seen
    keyword: ''
  metricprobe.Run:
    positional: ''
    keyword: manifest suite scores summary findings details parts
  metricprobe.Segment:
    positional: candidate references source
    keyword: ''
  metricprobe.UserError:
    positional: message
    keyword: ''
  metricprobe.load:
    positional: folder
    keyword: ''
  metricprobe.run:
    positional: probe metrics
    keyword: ''
  metricprobe.score:
    positional: candidates references metrics
    keyword: sources
  metricprobe.compat.score:
    positional: cands refs model_type num_layers verbose idf device batch_size nthreads all_layers lang
      return_hash rescale_with_baseline baseline_path use_fast_tokenizer
    keyword: ''
  metricprobe.analysis.figures.accuracy_by_phenomenon:
    positional: summary
    keyword: ax
  metricprobe.analysis.figures.agreement_with_people:
    positional: summary
    keyword: statistic ax
  metricprobe.analysis.figures.bias_by_attribute:
    positional: bias
    keyword: signed ax
  metricprobe.analysis.figures.dose_curves:
    positional: doses
    keyword: statistic ax
  metricprobe.analysis.figures.layer_curves:
    positional: summary
    keyword: statistic ax
  metricprobe.analysis.figures.published_against_ours:
    positional: findings
    keyword: ax
  metricprobe.analysis.figures.raw_against_rescaled:
    positional: scores
    keyword: ax
  metricprobe.analysis.figures.report_card:
    positional: summary
    keyword: ax
  metricprobe.analysis.figures.robustness_against_agreement:
    positional: summary
    keyword: design ax
  metricprobe.analysis.figures.score_differences:
    positional: items
    keyword: ax
  metricprobe.analysis.figures.score_drops:
    positional: summary
    keyword: ax
  metricprobe.analysis.figures.system_scores:
    positional: systems
    keyword: ax
  metricprobe.analysis.figures.token_similarity:
    positional: similarities
    keyword: candidate ax
  metricprobe.analysis.items.scored_items:
    positional: record
    keyword: ''
  metricprobe.analysis.separation.roc_auc:
    positional: scores labels clusters
    keyword: ''
  metricprobe.analysis.separation.dominance:
    positional: values first strata sources
    keyword: tolerance
  metricprobe.analysis.separation.demetr_sensitivity:
    positional: good perturbed empty clusters resampling
    keyword: ''
  metricprobe.metrics.comet_environment.install:
    positional: ''
    keyword: ''
  metricprobe.metrics.comet_environment.installed_python:
    positional: ''
    keyword: ''
  metricprobe.probes.rules.RuleProbe:
    positional: ''
    keyword: designs phenomena
  metricprobe.probes.rules.Variant:
    positional: phenomenon edits expect dose repair
    keyword: ''
  metricprobe.probes.rules.Abstention:
    positional: reason
    keyword: ''
  metricprobe.probes.sites.SiteProbe:
    positional: ''
    keyword: designs phenomena
  metricprobe.probes.editing.Edit:
    positional: start end text
    keyword: ''
