# A word's place in `units` is its value; in `tens`, its value is 10 * (place + 2).
units: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
  fourteen, fifteen, sixteen, seventeen, eighteen, nineteen]
tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
scales: {hundred: thousand, thousand: million, million: billion, billion: trillion}
currencies: [dollars, euros, pounds, yen, yuan, rupees, rubles, roubles, francs, crowns, pesos]
# Ten times as many of these is as possible.
open_units: [miles, kilometres, kilometers, km, tonnes, tons, acres, hectares, pages, copies]
# Only beside one of these can millions be billions.
vast_spending: [government, budget, invest, investment, revenue, profit, debt, deficit, aid, export, import,
  industry, economy, federal, ministry, programme, program, dam, railway, infrastructure, acquisition, market]
hyphenated_units: [year, month, week, day, hour, minute, mile, page, member, storey, story, yard, metre,
  meter, point, game, acre]
# An amount at or below one of its unit's limits stays at or below it.
limits: {year: [17, 100], month: [12], day: [7, 31, 365], hour: [24], minute: [60, 90], second: [60],
  star: [5], degree: [45, 100, 360], feet: [7], foot: [7], inche: [11], week: [52], set: [5]}
bounded_cues: [old, age, aged, tall, height, weigh, weight, degree, temperature, pregnant, mph, speed,
  per, altitude, score, rating, star, calorie, live, "°", all, barrel, crude, wage]
# Things whose number is fixed.
sets: [parent, twin, wheel, wing, half, side, end, season, continent, gender, sex, hemisphere, pole,
  dimension, state, quarter, third, fifth]
future_cues: [will, plan, intend, expect, schedule, due, next, aim, target, project, forecast, would, until]
# Shortly before a number, these make it a bound or an estimate, which another number may satisfy.
bounds_before: [over, under, above, below, than, least, most, within, to, exceed, exceeds, exceeded,
  exceeding, maximum, minimum, limit, beyond, before, after, by, until, till, since, between, past,
  about, around, approximately, roughly, nearly, almost, some, estimated, circa, near, close, top,
  region, order, excess, upwards, approaching, inside, nearing,
  "~", ">", "<", "≥", "≤"]
estimating: [exceed, top, estimate, approach, near, exactly, precisely, only, just, total, limit, cap]
# These bound a date ("by 2030") but not an amount ("rose by 6 percent").
bounds_of_dates_only: [by, after, before, until, till, since]
# "to" bounds only after one of these.
before_to: [up, close, down]
bounds_after: [or, plus, "+", max, maximum, minimum, odd, range]
labels: [level, page, version, step, chapter, section, type, class, grade, figure, table, phase, stage]
weekly_rites: [prayer, prayers, sermon, mass, service, school, roast]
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
