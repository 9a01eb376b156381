# Words that tie a sentence to the tense that it has.
anchors:
  any: [now, nowadays, currently, since, ever, never, yet, already, still, century, always, previous]
  past: [ago, yesterday, last, earlier, previously, formerly, recently, recent, once,
    originally, initially, past, then, time, ancient, war, age, born, childhood]
  perfect: [ago, yesterday, last, earlier, previously, recently, recent, lately, just, far, past,
    before, years, months, decades, long, date]
  future: [by, within, shortly, until]
  present: [today, present, moment, current, days, here, year, week, month, according]
# Words that do not go with the new tense.
clashes_with:
  past: [tomorrow, next, soon, tonight, coming, upcoming, future, forthcoming, hopefully]
  future: []
# Verbs whose simple present is a state that holds now.
states: [live, own, need, want, belong, work, contain, depend, employ, lack, love, like, prefer, owe, have]
# "Used to", "is going to", "was supposed to"; and reports, whose tense is a matter of style.
fixed_in_tense: [used, going, supposed, expected, scheduled, planned, due, meant, said, reported]
