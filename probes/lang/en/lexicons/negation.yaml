# These deny too, though they are not among the grammar's negators.
implicit_negators: [seldom, rarely, nt, unless, fail, refuse, deny]
# Negative polarity items, and words whose construction falls apart without its negation.
negative_polarity: [anywhere, anymore, ever, yet, either, all, until,
  till, much, long, longer, even, only, just, merely, simply, necessarily, but, instead, rather, or,
  whatsoever, single, too, so, such, really, quite, exactly, since, before, again, than, except,
  unless, whether, if, why, how, months, years, weeks, least, enough, always, far, still, bit, inch, clue, damn,
  entirely, completely, particularly, immediately, otherwise, immediate]
any_to_some: {any: some, anyone: someone, anybody: somebody, anything: something}
# A contrast or a reason that makes no sense once the negation has gone.
explaining: [but, although, though, despite, however, because, unfortunately, sadly, sorry, instead, yet, ";",
  while, whereas, until]
# These place an event among others, and so take it for granted.
sequence: [then, later, meanwhile, after, afterwards, suddenly, eventually, ultimately, where, both,
  very, highly, absolutely, extremely, definitely, best, ago, much, lot, else, own, obviously,
  excellent, wonderful, yes, thankfully, luckily, fortunately, unfortunately, sadly]
# Positive polarity items, and words that would take the negation for themselves.
positive_polarity: [some, someone, somebody, something, somewhere, somewhat, sometimes, already, still,
  also, too, just, only, even, almost, nearly, rather, quite, fairly, pretty, several, few, little,
  many, perhaps, maybe, probably, possibly, ever, any, anyone, anything, yet, either, least, well,
  better, such, often, usually, occasionally, various, numerous, certain, finally, barely, about,
  around, approximately, roughly, slightly, indeed, instead, far, dozens, hundreds, thousands, plenty]
# "Some came" and "some did not come" are both true.
vague_quantities: [some, someone, somebody, something, many, several, few, half, other, others,
  certain, various, numerous, lot, number, part, percent, "%", third, quarter, one, another, dozens,
  hundreds, thousands, millions, all, every, everyone, everything, each, both, what]
weak_modals: [may, might, could, "'d", need, dare, ought]
wh_words: [how, why, what, where, when, who, which, whatever, however]
# With no object, the past form of one of these is a participle.
transitive: [urge, accuse, arrest, charge, jail, kill, injure, force, ask, tell, name, give, find, catch,
  take, send, ban, fine, sentence, link, set, expect, order, invite, award, hit, attack, praise, warn, make]
# Verbs that are at home on one side of a negation only: "can't help", "don't mind", "used to".
idiomatic: [help, wait, stand, bear, mind, care, bother, matter, budge, doubt, used, got, thank,
  sorry, welcome, forward, afraid, attach, enclose, appreciate, guess, suppose, bet, wish, let, worth,
  hope]
positive_pronouns: {nobody: somebody, nothing: something}
# Nouns after which "without" and "with" are both natural.
had_or_lacked: [permission, permit, licence, license, ticket, key, map, help, assistance, support,
  approval, consent, difficulty, flash, sugar, salt, milk, coat, helmet, lawyer, guide, passport,
  visa, prescription, warrant, supervision, pay, oxygen, gloves, mask, insurance, protection, authorisation,
  authorization, explanation, evidence, parent, family, child, friend, umbrella, hat, shoe, money, cash,
  food, water, luggage, weapon, escort, anaesthetic, receipt, reservation, appointment, contract, loss]
after_no: {one: someone, longer: still}
fixed_after_no: [means, worries, thanks, words, bounds, bones, strings, signs, problems]
mass_nouns: [evidence, damage, money, water, food, milk, information, progress, time, room, space, help,
  support, experience, interest, control, power, electricity, rain, snow, work, action, contact, risk, hope,
  danger, trouble, proof, access, influence, truth, harm, violence, traffic, parking, news]
count_nouns: [plan, reason, agreement, deal, decision, date, answer, response, reply, explanation, warning,
  arrest, charge, fee, limit, law, rule, cure, solution, job, car, ticket, record, link, connection, threat,
  motive, weapon, disaster, statement, announcement, right, guarantee, choice, alternative, difference, role]

# Words that stay natural without their prefix: anywhere, and only after a verb such as "be".
prefixed: {unable: able, unwilling: willing, illegal: legal, illegally: legally, unlawful: lawful,
  unlawfully: lawfully, unsuccessful: successful, unpopular: popular, unfair: fair, unfairly: fairly,
  unsafe: safe, unhealthy: healthy, unhappy: happy, unreliable: reliable, unofficial: official,
  unofficially: officially, informal: formal, inaccurate: accurate, incorrect: correct,
  incorrectly: correctly, inappropriate: appropriate, insufficient: sufficient, inadequate: adequate,
  ineffective: effective, inefficient: efficient, inexpensive: expensive, inexperienced: experienced,
  unprofessional: professional, unfriendly: friendly, unpleasant: pleasant, uncomfortable: comfortable,
  unnecessary: necessary, unreasonable: reasonable, unrealistic: realistic, unacceptable: acceptable,
  unstable: stable, unarmed: armed, unpaid: paid, unconfirmed: confirmed, indirect: direct,
  indirectly: directly, dishonest: honest, irresponsible: responsible, incompetent: competent,
  unhelpful: helpful, unsuitable: suitable, unconstitutional: constitutional, unauthorized: authorized}
prefixed_predicates: {unlikely: likely, impossible: possible, unavailable: available, unaware: aware,
  unclear: clear, unknown: known, uncertain: certain, uncommon: common, unconscious: conscious,
  untrue: true, invisible: visible, incomplete: complete, irrelevant: relevant, invalid: valid,
  unemployed: employed, unharmed: harmed, unhurt: hurt, unaffected: affected, dissatisfied: satisfied,
  incapable: capable, ineligible: eligible, unprepared: prepared, unrelated: related, unfit: fit}
# With one of these denied, what it reports is left open.
deniable_reports: [confirm, announce, believe, think, claim, admit, acknowledge, suggest, indicate,
  show, conclude, argue, promise, predict, warn]
factive: [learn, know, realise, realize, notice, discover, find, remember, forget, regret, see,
  understand, reveal]
contracted: {do not: don't, does not: doesn't, did not: didn't, is not: isn't, are not: aren't,
  was not: wasn't, were not: weren't, has not: hasn't, have not: haven't, had not: hadn't,
  will not: won't, would not: wouldn't, should not: shouldn't, cannot: can't}
# What these report is asserted, also where they are not the main verb.
telling: [say, add, note, argue, claim, state, insist, explain, warn, stress, write, think, believe,
  mean, show, suggest, confirm, announce]
# Verbs that open an instruction, and are seldom taken for a noun or a formula.
orders: [add, allow, apply, ask, attach, bring, buy, call, change, check, choose, clean, click, close,
  connect, contact, copy, cover, create, cut, delete, disable, disconnect, download, drink, eat, edit,
  enable, enter, fill, follow, give, hold, include, insert, install, keep, leave, lift, lock, mix, move,
  open, place, plug, pour, press, pull, push, put, read, remove, replace, restart, run, select,
  send, set, share, sign, start, store, tap, tell, touch, turn, unplug, update, use, wash, wear, write]
# A negation can take the place of one of these.
yielding_adverbs: [also, already, now, currently, really, actually, definitely, certainly, very, extremely,
  completely, absolutely, totally, highly, probably, reportedly]
frequencies: [always, often, usually, sometimes, frequently, regularly, occasionally]
negative_pronouns: {someone: nobody, somebody: nobody, everyone: nobody, everybody: nobody,
  something: nothing, everything: nothing}
# After these, "to" can become "not to".
deciding: [agree, decide, choose, promise, pledge, vow, vote, opt, ask, tell, urge, advise, order,
  instruct, persuade, prefer, encourage]
# Their object can have "no".
takes_no: [have, make, find, see, receive, give, offer, show, provide, reach, cause, need, require,
  contain, pose, suffer, face, issue, report, get, feel, bring, produce, use, play, pay]
# A phrase with one of these cannot.
measures: [lot, bit, few, little, couple, number, total, series, variety, range, kind, sort, dozen, half,
  more, less, many, several, other, such, deal, ton, bunch, pair, host, look, long, great, good, huge,
  whole, certain, various, numerous, multiple, different, hundred, thousand, million, percent, plenty,
  myriad, times]
takes_a_prefix: {able: unable, willing: unwilling, likely: unlikely, possible: impossible, legal: illegal,
  available: unavailable, aware: unaware, safe: unsafe, fair: unfair, happy: unhappy, stable: unstable,
  popular: unpopular, successful: unsuccessful, necessary: unnecessary, important: unimportant,
  effective: ineffective, correct: incorrect, accurate: inaccurate, reliable: unreliable, valid: invalid,
  suitable: unsuitable, acceptable: unacceptable, comfortable: uncomfortable, common: uncommon,
  eligible: ineligible, capable: incapable, compatible: incompatible, consistent: inconsistent,
  sufficient: insufficient, visible: invisible, relevant: irrelevant, complete: incomplete, true: untrue,
  friendly: unfriendly, helpful: unhelpful, professional: unprofessional, reasonable: unreasonable,
  satisfied: dissatisfied, healthy: unhealthy, convenient: inconvenient}
# What one may wait for in vain, so that it takes "never".
outcomes: [accept, achieve, adopt, agree, allow, answer, apologise, apologize, appear, apply, approve,
  arrest, arrive, ask, attend, become, build, buy, call, catch, change, charge, come, complete, consider,
  contact, deliver, discuss, explain, find, finish, forget, get, give, go, happen, hear, identify, join,
  learn, leave, lose, marry, meet, mention, offer, open, pay, play, prove, publish, reach, receive,
  recover, release, repair, replace, reply, respond, return, see, sell, send, sign, speak, support,
  take, test, try, understand, use, visit, want, win, work, write]
