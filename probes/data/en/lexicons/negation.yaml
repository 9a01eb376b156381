negative: [not, "n't", never, no, nobody, nothing, none, nowhere, neither, nor, without, hardly,
  scarcely, barely, seldom, rarely]
# Negative polarity items, and words whose construction falls apart without its negation.
negative_polarity: [any, anyone, anybody, anything, anywhere, anymore, ever, yet, either, all, until,
  till, much, long, longer, even, only, just, merely, simply, necessarily, but, instead, rather, or,
  whatsoever, single, too, so, such, really, quite, exactly, since, before, again, than, except,
  unless, whether, if, why, how, what, last, more, less, least, enough, always, far, still]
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
reporting: [say, tell, add, state, report, announce, explain, note, write, claim, believe, think,
  warn, stress, confirm, argue, insist, admit, emphasize, emphasise, declare, reveal, show, find,
  suggest, indicate, point, recall, continue, ask, wonder, hope, know, mean, conclude, comment, inform]
# Verbs that are at home on one side of a negation only: "can't help", "don't mind", "used to".
idiomatic: [help, wait, stand, bear, mind, care, bother, matter, budge, doubt, used, got, thank]
positive_pronouns: {nobody: somebody, nothing: something}
# Nouns after which "without" and "with" are both natural.
had_or_lacked: [permission, permit, licence, license, ticket, key, map, help, assistance, support,
  approval, consent, difficulty, flash, sugar, salt, milk, coat, helmet, lawyer, guide, passport,
  visa, prescription, warrant, supervision, pay, oxygen, gloves, mask]
