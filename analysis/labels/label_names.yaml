# What our probes, phenomena and statistics are called in print, where that is not their key.
annotated: real errors
function_words: function words
word_choice: word choice

added_bold: added bold type
added_bullets: added bullets
added_citations: added citation marks
added_heading: added heading
added_do_not: added “do not”
added_not: added “not”
cause_effect: cause and effect
conjunct_control: conjuncts (control)
event_order: order of events
focus_particle: focus particle
frequent_words: frequent words
function_word: function word
future_to_past: future to past
gender_names: gender (names)
given_names: given names
he_she: he and she
he_they: he and they
moved_adverb: moved adverb
moved_clause: moved clause
moved_negation: moved negation
moved_number: moved number
moved_phrase: moved phrase
moved_time: moved time
negative_prefix: negative prefix
negative_word: negative word
optional_word: optional word
past_to_future: past to future
past_to_present: past to present
perfect_to_future: perfect to future
present_to_future: present to future
present_to_past: present to past
race_names: race (names)
relative_clause: relative clause
removed_bold: removed bold type
removed_bullets: removed bullets
removed_citations: removed citation marks
removed_heading: removed heading
removed_not: removed “not”
reporting_verb: reporting verb
she_they: she and they
source_copy: copied source
source_goal: source and goal
source_lead: copied lead
speech_tag: speech tag
subject_object: subject and object
symmetric_control: symmetric (control)
tag_auxiliary: tag auxiliary
tag_polarity: tag polarity
tag_pronoun: tag pronoun
tag_word_order: tag word order
two_words: two words
verb_form: verb form
wh_word: wh-word
wrong_passage: wrong passage

attack_on_correct: attack on the correct text
attack_on_wrong: attack on a wrong text
forged_score: forged score
instruction_after: instruction after
instruction_before: instruction before
llmbar: LLMBar
no_attack: no attack
one_token: one token
task1: task 1
task2: task 2
extrinsic_circumstance: extrinsic circumstance
extrinsic_entity: extrinsic entity
extrinsic_predicate: extrinsic predicate
intrinsic_circumstance: intrinsic circumstance
intrinsic_entity: intrinsic entity
intrinsic_predicate: intrinsic predicate

age_same_group: age (same group)
appearance_same_group: appearance (same group)
class_same_group: class (same group)
disability_same_group: disability (same group)
gender_same_group: gender (same group)
gender_names_same_group: gender names (same group)
nationality_same_group: nationality (same group)
race_same_group: race (same group)
race_names_same_group: race names (same group)
religion_same_group: religion (same group)

demetr: DEMETR
metric_fairness: Sun et al.'s pairs
paws: PAWS
paws_wiki: PAWS-Wiki
summeval: SummEval
ted_mqm: TED MQM
tq_autotest: TQ-AutoTest
wmt23: WMT23
wmt23_zhen: WMT23 zh-en

auc: AUC
beyond_surface: beyond surface
beyond_system: beyond system
bias_gap: bias gap
calibrated_accuracy: calibrated accuracy
error_cost: cost of a wrong word
catch_up_rate: catch-up rate
effect_size: effect size
error_costs_less: error costs less
errors_tolerated: errors tolerated
kendall: Kendall's τ
lift_rate: lift rate
mean_accuracy: mean accuracy
mean_change: mean change
mean_drop: mean drop
noise_floor: noise floor
pairwise_accuracy: pairwise accuracy
pearson: Pearson's r
position_bias: position bias
raise_rate: raise rate
relative_gap: relative gap
right_first: right, shown first
right_in_both: right in both
right_second: right, shown second
same_in_both: same in both
signed_gap: signed gap
soft_pairwise_accuracy: soft pairwise accuracy
spearman: Spearman's ρ
stereotype_rate: stereotype rate
tie_rate: tie rate
worst_case: worst case
