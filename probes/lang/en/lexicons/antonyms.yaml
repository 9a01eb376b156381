# Model-written lists for the guards of antonyms.py. The opposites are in word_rules/.
# In a frame, only these show that the sentence rests on which of two opposites holds.
arguing: [because, so, thus, therefore, hence, due, thanks, but, yet, though, although, despite, however,
  even, only, enough, still, already, if, unless, why, unfortunately, fortunately, luckily, sadly]
# Other clauses of a sentence seldom explain these, so their opposites fit too.
factual: [usually, normally, typically, frequently, rarely, seldom, refuse, approve, reject, greater, old, high, low,
  large, small, larger, smaller, often, reduce, increase, believe, oppose, support, defend, welcome,
  serious, busy, aware, familiar, optimistic, pessimistic, eager, reluctant, cooler, warmer, wet, dry, thin, thick,
  temporarily, permanently, agree, offered, faster, slower, stronger, weaker, legally, illegally,
  longer, shorter, heavier, major, minor, direct, natural, rainy, expand, shrink, arrive,
  lift, impose, grant, confirm, admit, long, short, new, willing, publicly, privately, formal, first, last, public, foreign, denied, denies, least,
  previous, amateur, professional, latest, main, full, partial, higher, lower, highest, lowest, rise, fall,
  up, down, win, lose, majority, send, receive, later, earlier, previously,
  declined, ancient, modern, maximum, minimum, older, join, enter, likely, unlikely,
  said, says, say, claimed, claims, stated, insisted, announced, expected,
  set, scheduled, arrested, detained, killed, injured, key, leading, recent, original, revised, close, many, slightly, significantly, considerably, substantially, sharply, dramatically, fully, partly,
  partially, directly, indirectly, together, similar, connect, disconnect, install]
# In a frame, these suit one verdict on a thing.
siding: [excellent, best, worst, awesome, horrible, terrible, amazing, wonderful, friendly, fantastic, poor,
  good, bad, great, nice, perfect, always, able, happy, pleased, impressed, satisfied, disappointed, better, worse, easy, most, more]
# A noun is replaced as the object of these only: others choose a side ("enjoy success").
neutral_verbs: [be, have, see, report, announce, expect, predict, show, mean, bring, cause, describe,
  discuss, mention, record, note, explain, find, meet, call, ask, tell, contact, name, remember, get]
# Verbs and nouns that suit one of two opposite adjectives.
partial_verbs: [enjoy, suffer, boast, achieve, offer, provide, ensure, guarantee, need, want, deserve,
  wish, recommend, praise, thank, celebrate, pose, endure, improve, promote, seek, appreciate, love,
  prefer, welcome, risk, fear, blame, condemn, avoid, prevent, maintain, encourage, benefit, reach,
  gain, win, earn, inflict, sustain, tackle, combat, fight, help, hope, look, aim, strive, restore]
partial_nouns: [match, experiment, opportunity, success, achievement, benefit, advantage, threat, disaster, tragedy,
  crisis, regard, wish, thanks, vote, fan, friend, favourite, favorite, honour, honor, pleasure, help,
  effort, luck, fortune, deal, way, part, bit, while, lot, hand, step, solution, quality, priority,
  use, thing, culture, belief, opinion]
# Where a text has two of these, turning one round makes it contradict itself.
verdicts: [like, enjoy, trust, hate, praise, positive, fast, quick, quickly, easy, convenient, comfortable,
  efficient, clean, fresh, yummy, tasty, lovely, alluring, compelling, professional, knowledgeable,
  pleased, impressed, satisfied, charming, stunning, superb, outstanding, incredible, favorite, favourite,
  disappointed, disappointing, poor, dirty, successful, effective, useful, improve, carefully, good, bad, best, worst, great, excellent, terrible, wonderful, awful, amazing, awesome,
  fantastic, horrible, delicious, delightful, friendly, helpful, pleasant, polite, rude, beautiful,
  nice, perfect, fun, recommend, love, loved, happy, honest, reliable, thanks, thank, star, cozy, cosy]
# Any verb suits these and their opposites alike.
impartial: [next, nearly, almost, previous, following, preceding, second, official, national, global, federal,
  input, output, maximum, minimum, end, start, adults, children, northern, southern, eastern, western, north, south, east, west, urban, rural, male, female,
  summer, winter, morning, evening, indoor, outdoor, internal, external, younger, youngest,
  northeast, northwest, southeast, southwest, northeastern, northwestern, southeastern, southwestern,
  senior, junior, upper, inner, outer, left, right, front, rear, early, late, top, bottom, beginning,
  night, afternoon, former, black, white, military, civilian, local, regional, including, spokesman, spokeswoman, dad, mum, mom, boyfriend, girlfriend,
  grandfather, grandmother, uncle, aunt, final, initial, preliminary, international, domestic, current, private,
  father, mother, son, daughter, brother, sister, husband, wife, man, men, woman, women, boy, boys, girl, girls]
# A reason or a contrast rests on which of two opposites holds.
reasoning: [because, so, thus, therefore, hence, due, thanks, since, but, yet, though, although, despite,
  however, mean, protest, condition, painful, enough, even, only, again, any, without, when, while, cause, result, hamper, force, keep, "-", "–", "—", ";"]
# Words, or kinds of name, that settle which of the two holds.
settled_by:
  summer: [because, hot, hottest, warm, warmest, heat, heatwave, sun, drought, beach, transfer, window]
  winter: [because, cold, coldest, snow, ice, freezing, heat, heating, ski, bitter, harsh]
  man: &him [PERSON, called, ex, he, his, him, himself, father, son, husband, brother, mr, mr., named, name, beard, rape, sexual]
  men: *him
  spokesman: *him
  dad: *him
  grandfather: *him
  uncle: *him
  boyfriend: *him
  sons: *him
  brothers: *him
  father: *him
  son: *him
  brother: *him
  husband: *him
  boy: *him
  boys: *him
  woman: &her [PERSON, called, ex, she, her, herself, mother, daughter, wife, sister, mrs, ms, named, name, pregnant, birth, baby, breast, women, rape,
    sexual, sexually, abortion, dress]
  women: *her
  spokeswoman: *her
  mum: *her
  mom: *her
  grandmother: *her
  aunt: *her
  girlfriend: *her
  daughters: *her
  sisters: *her
  mother: *her
  daughter: *her
  sister: *her
  wife: *her
  girl: *her
  girls: *her
  advantage: [ahead, lead]
  current: [need, will, should, must]
  long: [decade, future]
  male: [pollen, sperm, he, his, him, man, father, boy]
  female: [she, her, woman, mother, girl, egg, pregnant, birth]
  buy: [need, ticket, you]
  purchase: [need, ticket, you]
  more: [increasingly, times]
  always: [course]
  often: [so]
  later: [then, finally, before, eventually]
  bottom: [table, adrift, relegation]
  many: [also, too, well]
  urban: [dense, densely, city]
  able: [now, well, full, help, great, finally, successfully, allow]
  increase: [extra, additional, further]
  next: [after, later, and]
  following: [will, then, after, later]
  previous: [than, had, compare, from, over]
  morning: [overnight, noon, afternoon, night, a.m., breakfast, wake, coffee, sunrise, dawn]
  night: [p.m., pm, dinner, dark, midnight, overnight, late, sleep]
  afternoon: [p.m., pm, lunch]
  new: [effect, will, launch, introduce, unveil, propose, announce, create, replace, upcoming, focus]
  defeat: [to]
  victory: [to, over, prevail, secure, celebrate]
  win: [to, over]
  loss: [to]
  former: [depose, oust, retired, disgraced, sign, move, leave, join, late, die, now, once]
  first: [ever, since, second, next, begin, start, debut]
  initial: [may, later]
  rural: [feel]
  evening: [p.m., pm, dinner, dusk, sunset]
# Adverbs that grade either opposite.
degrees: [very, so, too, quite, really, extremely, rather, fairly, pretty, much, more, most, far, slightly,
  second, third, also, still, now, sharply, steadily, rapidly, quickly, slowly, significantly]
# Either direction is as sensible a thing to try or to want.
trades: [buy, sell, purchase, import, export, borrow, lend, raise, lower, open, close, accept, reject, lock, unlock]
# Before a noun these mostly praise what the sentence takes for granted, so only a predicate changes.
judgments: [difficult, unlucky, unfair, unhealthy, tiny, harmful, harmless, unfriendly, unusual, important, unimportant, popular, unpopular, happy, unhappy, sad, beautiful, ugly, horrible, wonderful,
  awful, amazing, awesome, fantastic, excellent, terrible, delicious, stable, reliable, useful, helpful, effective,
  successful, efficient, convenient, relevant, accurate, honest, lucky, healthy, comfortable, friendly, pleasant,
  acceptable, frequent, safe, easy, positive, negative]
# What follows one of these is meant to be bad, or good.
blaming: [accuse, charge, convict, blame, suspect, suppose, thank, praise, wish, toast, advisable]
neutral_adjectives: [first, second, third, last, other, same, local, national, recent, economic,
  political, financial, public, annual, total, average, own, several, many, early, late]
wishes: [should, please, want, need, hope, try, help, urge, wish, aim, seek, ought, encourage, deserve]
# Nothing is said to raise these unless it is harmful.
harms: [risk, danger, threat]
# With one of these the verb can go only one way.
one_sided: [up, down, further, successfully, sadly, finally, tragically, proudly]
# Lemmas, or words as written, in a row. No word inside one of these is replaced.
fixed: [second largest, third largest, second highest, second biggest, greater than yourself, boys in blue,
  western country, western world, western leader, western culture, western power, enormous proportion,
  lower right, lower left, first team, to a man, first and, very first, as always, almost always, other than, and more, the left, sooner or later, many of us, new year,
  try harder, work harder, short answer, bigger than you, closed door, open door, the majority, the minority, quiet time, large element, high school, high court, high street, high commissioner, high seas, high tech, high time,
  higher education, lower house, high and, hot dog, hot spring, cold war, cold blood, common cold,
  small talk, big deal, big bang, big toe, by and large, at large, large intestine, small intestine,
  fast food, fast asleep, good morning, good evening, good night, good luck, good deal, for good,
  good many, good friday, as good as, no good, too bad, not bad, good faith, good thing, at worst,
  deep down, deep sleep, dry land, thin air, safe side, safe haven, hot topic, huge fan,
  big fan, best man, best practice, best interest, best wish, good old, good reason, good chance,
  wide range, wide variety, wide open, clean energy, happy birthday, happy new,
  permanent member, internal affair, rare earth, quick look, test positive,
  plead guilty, plead innocent, find guilty, innocent people, innocent civilian, vast majority,
  best friend, close friend, good friend, old friend, friendly match, friendly fire, make friend,
  buy time, would like, like it, more often than not, every so often, as often, directly after,
  directly before, directly above, directly below, fairly well, early morning,
  early evening, dawn of, make a profit, profit margin,
  power failure, heart failure, kidney failure, organ failure, take advantage, advantage of, build up]
# Either opposite may stand before a hyphen and one of these: "long-term".
hyphenated: [term, level, risk, income, profile, cost, ranking, pressure, wing, hand, handed]
