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
sequence: [then, later, meanwhile, after, afterwards, when, while, where, suddenly, eventually, both,
  very, highly, absolutely, extremely, definitely, best, ago, much, lot, else, own, obviously,
  excellent, wonderful, yes]
# Positive polarity items, and words that would take the negation for themselves.
positive_polarity: [some, someone, somebody, something, somewhere, somewhat, sometimes, already, still,
  also, too, just, only, even, almost, nearly, rather, quite, fairly, pretty, several, few, little,
  many, perhaps, maybe, probably, possibly, ever, any, anyone, anything, yet, either, least, well,
  better, such, often, usually, occasionally, various, numerous, certain, finally, barely, about,
  around, approximately, roughly, slightly, indeed, instead, far, dozens, hundreds, thousands]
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
  sorry, welcome, forward, afraid, attach, enclose, appreciate, guess, suppose, bet, wish, let, worth]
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
