negatives:
  am: amn't
  is: isn't
  are: aren't
  was: wasn't
  were: weren't
  do: don't
  does: doesn't
  did: didn't
  have: haven't
  has: hasn't
  had: hadn't
  can: can't
  could: couldn't
  will: won't
  would: wouldn't
  should: shouldn't
  must: mustn't

# An auxiliary that cannot stand in for this one: [with he, she or it; with the others].
wrong_auxiliaries:
  am: [does, do]
  is: [does, do]
  are: [does, do]
  was: [did, did]
  were: [did, did]
  do: [is, are]
  does: [is, are]
  did: [was, were]
  have: [was, were]
  has: [was, were]
  had: [is, are]
  can: [has, have]
  could: [has, have]
  will: [has, have]
  would: [has, have]
  should: [has, have]
  must: [has, have]

first_person: {are: am, were: was}

# Each takes the same form of the verb, so that only the pronoun is wrong.
wrong_pronouns: {he: she, she: he, it: he, you: they, we: they, they: you}

# Signs of a second clause, whose verb or subject a tag could pick up.
clause_links: [",", ";", ":", —, –, and, but, or, because, although, if, unless, when, while, who,
  which, what, think, thought, suppose, believe, guess, reckon, expect, imagine, hope, say, said,
  know, knew, sure, seem, seems]

# After a question, ", do you?" is no tag.
question_openers: [who, what, when, where, why, how, which, is, are, was, were, do, does, did, have,
  has, can, could, will, would, should]
