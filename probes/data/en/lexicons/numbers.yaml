# A word's place in `units` is its value; in `tens`, its value is 10 * (place + 2).
units: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
  fourteen, fifteen, sixteen, seventeen, eighteen, nineteen]
tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
scales: {hundred: thousand, thousand: million, million: billion, billion: trillion}
months: [January, February, March, April, May, June, July, August, September, October, November,
  December]
# Shortly before a number, these make it a bound or an estimate, which another number may satisfy.
bounds_before: [over, under, above, below, than, least, most, within, to, exceed, exceeds, exceeded,
  exceeding, maximum, minimum, limit, beyond, before, after, by, until, till, since, between, past,
  about, around, approximately, roughly, nearly, almost, some, estimated, circa, near, close, top,
  region, order,
  "~", ">", "<", "≥", "≤"]
# These bound a date ("by 2030") but not an amount ("rose by 6 percent").
bounds_of_dates_only: [by, after, before, until, till, since]
# "to" bounds only after one of these.
before_to: [up, close, down]
bounds_after: [or, plus, "+", max, maximum, minimum, odd]
percent: ["%", percent, per, percentage, pc]
year_cues: [in, of, from, during, for, early, late, summer, winter, spring, autumn]
clock_cues: [am, pm, a.m., p.m., o'clock, o’clock]
# Nouns that an ordinal ranks. "First aid" and "second thoughts" rank nothing.
ranked: [floor, time, day, week, month, year, century, round, attempt, goal, album, novel, book, film,
  child, son, daughter, edition, season, chapter, match, game, victory, win, title, visit, term,
  anniversary, birthday, stage, phase, episode, row, lap, dose, case, woman, person, president,
  country, city, flight, mission, trial, test, meeting, symphony, election, series, generation]
fixed: [24 hours a day, seven days a week, 7 days a week, 365 days, four seasons, five senses,
  two cents, all fours, nine lives, seven seas, four corners, two sides, two halves, two ways]
