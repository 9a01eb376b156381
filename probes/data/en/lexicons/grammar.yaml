# Personal pronouns by their subject form.
pronouns:
  i: {subject: I, object: me, determiner: my, possessive: mine, reflexive: myself}
  you: {subject: you, object: you, determiner: your, possessive: yours, reflexive: yourself}
  he: {subject: he, object: him, determiner: his, possessive: his, reflexive: himself}
  she: {subject: she, object: her, determiner: her, possessive: hers, reflexive: herself}
  it: {subject: it, object: it, determiner: its, possessive: its, reflexive: itself}
  we: {subject: we, object: us, determiner: our, possessive: ours, reflexive: ourselves}
  they: {subject: they, object: them, determiner: their, possessive: theirs, reflexive: themselves}

# Each row: the form after "I", after "she" and after "they".
verb_forms:
  - [am, is, are]
  - [was, was, were]
  - [have, has, have]
  - [do, does, do]
clitics: {am: "'m", is: "'s", are: "'re", has: "'s", have: "'ve"}

# The verb's number follows the noun after these, or either number will do.
unclear_number: [
  all, any, couple, dozen, either, half, lot, majority, minority, more, most, neither, none, number,
  part, percent, "%", plenty, quarter, remainder, rest, some, that, third, total, what, which, who,
  data, media, news, politics, series, species, staff]
plural_words: [these, those, both, many, few, several, others, people, police, cattle]
singular_words: [this, each, one, another, everyone, everybody, everything, someone, somebody,
  something, anyone, anybody, anything, nobody, nothing]

# "She's gone" has "has" although no object follows.
perfect_participles: [been, got, gotten, had, gone, come, become, arrived, fallen, risen, died,
  happened, decided, agreed, tried, managed, failed, refused, begun, started, lived, worked]
# Participles that are just as often adjectives: "she's tired".
adjectival_participles: [tired, bored, married, interested, worried, excited, scared, pleased,
  supposed, allowed, concerned, surprised, convinced, determined, disappointed, exhausted, born]
passive_with_object: [allow, ask, award, call, deny, give, grant, name, offer, pay, send, show, teach, tell]

# Verbs that report a statement.
reporting: [say, tell, add, state, report, announce, explain, note, write, claim, believe, think,
  warn, stress, confirm, argue, insist, admit, emphasize, emphasise, declare, reveal, show, find,
  suggest, indicate, point, recall, continue, ask, wonder, hope, know, mean, conclude, comment, inform,
  acknowledge, tweet, reply, testify, predict, promise]
