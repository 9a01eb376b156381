# Adjectives that say something checkable, and whose noun stands without them.
adjectives: [red, blue, green, yellow, black, white, brown, grey, gray, purple, wooden, plastic,
  northern, southern, eastern, western, coastal, rural, urban, elderly, young, female, male, pregnant,
  unpaid, illegal, temporary, permanent, annual, monthly, weekly, electric, nuclear, solar,
  military, religious, agricultural, industrial, commercial, medical, financial, chemical, foreign,
  medieval, ancient, frozen, raw, fresh, stolen, broken, injured, wounded, armed, retired, abandoned,
  toxic, poisonous, organic, rare, cheap, expensive, empty, wet, dry, hot, cold, warm, narrow,
  steep, tiny, huge, small, secret, anonymous, fake, false, fatal, violent, peaceful, rusty,
  underground, tropical, volcanic, angry, wealthy, homeless, blind, deaf, handwritten, private]
# Nouns that say too little, or something else, without their adjective.
weak_nouns: [one, thing, way, kind, type, sort, part, number, amount, area, side, end, basis, level,
  scale, matter, nature, state, condition, term, purpose, reason, point, people, person, time, life,
  world, sector, activity, use, manner, form, degree, extent, case, situation, issue, affair, period,
  force, service, system, field, proportion, quantity, size, variety, range, group, product, material,
  power, energy, weather, air, temperature, climate, origin, age, day, place, region, country,
  percentage, hemisphere, topic, element]
fixed: [black hole, black box, black market, red tape, red carpet, red card, yellow card, red light,
  green light, green card, white house, white blood, red blood, hot dog, hot spring, cold war,
  small talk, small intestine, large intestine, solar system, foreign minister, foreign ministry,
  foreign policy, blind spot, wild card, private sector, secret service, young man, young woman,
  raw material, fresh water, dry land, false alarm, solar panel, financial year, red wine]
time_prepositions: [in, on, at, during, since]
place_prepositions: [in, at, near]
# Heads that need their phrase of time or place, or that take the preposition for another purpose.
needy: [be, live, lie, stay, remain, stand, sit, put, place, set, locate, situate, base, bear, hold,
  find, keep, leave, spend, last, date, fall, come, go, get, occur, happen, take, begin, start, end,
  believe, invest, result, participate, involve, specialise, specialize, interest, engage, look, aim,
  focus, rely, depend, agree, decide, insist, concentrate, settle, reside, originate, schedule, exist,
  estimate, value, land, make, have, do, see, use, include, call, know, work, peak, grow, become]
subordinators: [because, although, though, if, unless, after, before, when, while, whereas, once]
# After these, "if" and "when" open an object, not an adverbial.
embedding: [ask, know, wonder, see, check, tell, decide, remember, forget, doubt, say, explain, learn,
  determine, care, mind, matter, find, show, understand, recall, be, happen, occur, come, do, seem,
  look, feel, appreciate, like, love, hate]
# These need two things, or tie the conjuncts to something else in the sentence.
pairing: [between, both, either, neither, respectively, former, latter, together, two, three, four,
  five, among, mix, combine, compare, link, connect, separate, unite, merge, distinguish, confuse,
  balance, alike, each, order, versus, share, jointly, follow,
  alternate, then]
binomials: [bread butter, salt pepper, fish chip, black white, law order, research development,
  supply demand, trial error, lady gentleman, day night, night day, pro con, up down, safe sound,
  sick tired, bed breakfast, rock roll, flesh blood, odd end, term condition, cause effect,
  life death, husband wife, bride groom, give take, peace quiet, flora fauna, good service,
  time space, knife fork, thunder lightning, heart soul, check balance, art craft, rise fall,
  trinidad tobago, bosnia herzegovina, antigua barbuda, romeo juliet, adam eve, nice warm,
  alive well, loud clear, hide seek, track field, question answer, food drink, health safety,
  leap bound, nook cranny, part parcel, nut bolt, bit piece, cat mouse, hustle bustle, rank file,
  wear tear, tooth nail, body soul, skin bone, fame fortune, pride joy, doom gloom, smoke mirror,
  fit start, in out, twist turn, ebb flow, carrot stick, bow arrow, gin tonic,
  high dry, short sweet, fair square, neat tidy, search rescue, copy paste, name address]
