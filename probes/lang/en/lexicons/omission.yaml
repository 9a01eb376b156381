# Adjectives that say something checkable, and whose noun stands without them.
adjectives: [northern, southern, eastern, western, coastal, rural, urban, elderly, female, male,
  pregnant, unpaid, illegal, temporary, permanent, annual, monthly, weekly, daily, nuclear, solar,
  military, religious, agricultural, industrial, commercial, medical, financial, chemical, foreign,
  medieval, ancient, stolen, injured, wounded, armed, retired, abandoned, toxic, poisonous, organic,
  rare, secret, anonymous, fake, fatal, violent, peaceful, underground, volcanic, angry, wealthy,
  homeless, handwritten, federal, regional, international, controversial, online, unexpected,
  preliminary, mandatory, voluntary, confidential, dangerous, unemployed, teenage, presidential,
  parliamentary, digital, suburban, upcoming, unsuccessful, outdoor, indoor, spicy, vegetarian,
  homemade, senior, junior, experimental, unfair, rude, unanimous, defective, biological, electric,
  political, economic, legal, criminal, civil, cultural, environmental, scientific, ethnic, racial,
  sexual, mental, naval, maritime, aerial, judicial, constitutional, electoral, academic, historical,
  musical, genetic, electrical, mechanical, thermal, magnetic, atmospheric, global, provincial,
  municipal, rival, joint, deadly, severe, serious, minor, brief, lengthy, sudden, rapid, gradual,
  urgent, strict, harsh, fierce, bitter, tense, emotional, successful, unusual, strange, unprecedented,
  unique, unpopular, powerful, weak, poor, rich, costly, cheap, expensive, complex, difficult, informal,
  written, verbal, oral, private, unofficial, unlawful, lawful, liberal, conservative, radical,
  moderate, progressive, royal, tribal, colonial, amateur, young, adult, remote, neighbouring,
  neighboring, distant, overseas, offshore, inland, northeastern, northwestern, southeastern,
  southwestern, mobile, wireless, automatic, manual, virtual, artificial, synthetic, traditional,
  modern, classical, contemporary, huge, tiny, strong, heavy, crowded, busy, packed, damaged, flooded,
  contaminated, infected, proposed, revised, leaked, detailed, extensive, frequent, repeated,
  occasional, seasonal, overnight, interim, provisional, ambitious, innovative, efficient, sustainable,
  renewable, harmful, hostile, friendly, brutal, famous, prominent, influential, experienced, skilled,
  talented, loyal, corrupt]
# These are literal only of people, animals and things.
physical_adjectives: [red, blue, green, yellow, black, white, brown, grey, gray, purple, pink, wooden,
  plastic, young, old, new, frozen, raw, fresh, broken, cheap, expensive, empty, wet, dry, hot, cold,
  warm, narrow, steep, tiny, huge, small, large, rusty, blind, deaf, private, tall, dirty, heavy,
  famous, modern, sick, hungry, tired, friendly, clean, quiet, busy]
# WordNet relates these to a noun, but they add little, or are used for emphasis.
vague_adjectives: [human, living, self, personal, individual, iconic, phenomenal, monumental, generic,
  technical, operational, professional, physical, general, typical, national, executive, social, other,
  such, same, many, several, few, various, certain, different, similar, own, whole, entire, full, real,
  actual, true, main, major, key, important, significant, good, great, nice, fine, particular, specific,
  special, single, possible, potential, likely, alleged, suspected, so-called, fake, false, former,
  future, further, additional, extra, more, less, much, little, next, last, first, only, very, mere,
  sheer, simple, basic, common, normal, regular, ordinary, usual, proper, appropriate, relevant,
  respective, current, present, recent, new, local, official, public, numerous, multiple, countless,
  enough, sufficient, necessary, related, total, overall, complete, broad, wide, high, low, big, long,
  close, open, clear, right, wrong, due, fellow, active, available, effective, direct, separate,
  standard, average, top, prime, tragic, stunning, shocking, surprising, dramatic, popular, nearby,
  wild, domestic, widespread, giant, massive, veteran, specialist, lay, formal, independent, innocent,
  bumper, beautiful, amazing, incredible, wonderful, terrible, horrible, impressive, remarkable, lovely,
  previous, prior, earlier, subsequent, eventual, initial, ongoing, final, exciting, interesting,
  traumatic, strong, fascinating, scheduled, outstanding, excellent, fantastic]
adverbs: [illegally, secretly, accidentally, deliberately, temporarily, permanently, reluctantly,
  repeatedly, allegedly, reportedly, unanimously, publicly, privately, angrily, briefly, slowly,
  quietly, voluntarily, wrongly, falsely, mistakenly, narrowly, violently, peacefully, twice,
  automatically, manually, partially, partly, unexpectedly, anonymously, jointly, fatally, quickly,
  loudly, nervously, gradually, seriously, severely, immediately, suddenly, carefully, heavily, sharply,
  rapidly, steadily, strongly, safely, formally, officially, legally, openly,
  eagerly, proudly, calmly, happily, badly, brutally, dramatically, significantly, slightly,
  overwhelmingly, frequently, regularly, occasionally, annually, daily, easily, gently, closely, widely,
  directly, independently]
# Before a comma, these only comment on the statement.
stances: [seriously, briefly, happily, significantly, officially, formally, legally, privately]
# A sentence with one of the words under `by` says as much without the modifier.
entailed:
- modifiers: [former, old, previous, earlier, existing, traditional]
  by: [change, replace, abandon, renounce, revise, update, upgrade, modernise, modernize, succeed]
- modifiers: [new, fresh, revised, proposed, upcoming]
  by: [build, create, invent, introduce, launch, unveil, found, replace, propose, plan]
- {modifiers: [deadly, fatal, serious, severe, dangerous, violent], by: [kill, die, death, dead, murder]}
- {modifiers: [injured, wounded, sick], by: [treat, injury, wound, ambulance, hospitalise, hospitalize]}
- {modifiers: [stolen], by: [steal, theft, thief, robbery]}
- {modifiers: [illegal, unlawful, criminal], by: [convict, prosecute, smuggle, crime]}
- {modifiers: [armed], by: [shoot, gun, gunman, weapon]}
- {modifiers: [foreign, overseas, international], by: [import, export, abroad]}
- {modifiers: [rival], by: [compete, beat, defeat, against]}
# A count after one of these is a bound, or part of a longer number.
before_count: [about, around, over, under, than, to, of, between, by, in, per, from, all, like]
# After an adjunct, these may carry it on: "on Monday and Tuesday", "in May of that year".
continuations: [and, or, of, to, through, until, alone, only, when, where, which, who, but, than, as,
  "(", "-", "–", "—", ":", "/", "'s", "’s", before, after]
# Verbs whose point is the time or place, whatever else follows them.
timed: [be, put, place, set, locate, situate, base, bear, spend, last, date, schedule, occur, happen,
  take, begin, start, end, hold, expect, plan, keep, have, mark, found]
takes_in: [believe, invest, result, involve, interest, look, aim, arrive, land, rank, trust, fire]
# With one of these the main clause leans on its adverbial clause.
pointers: [only, even, just, then, still, nevertheless, nonetheless, yet, barely, hardly, scarcely,
  sooner, so, not, "n't", never, best, better, worse, more, less, especially, mainly, partly]
unreal: [would, could, might, "'d"]
# Nouns that say too little, or something else, without their adjective.
weak_nouns: [one, thing, way, kind, type, sort, part, number, amount, area, side, end, basis, level,
  scale, matter, nature, state, condition, term, purpose, reason, point, people, person, time, life,
  world, sector, activity, use, manner, form, degree, extent, case, situation, issue, affair, period,
  force, service, system, field, proportion, quantity, size, variety, range, group, product, material,
  power, energy, weather, air, temperature, climate, origin, age, day, place, region, country,
  percentage, hemisphere, topic, element, body, figure, member, community, party, year, month, week,
  course, measure, means, works, well, line, front, stage, scene, circle, ground, source, self, parent,
  language, spectrum, effort]
fixed: [black hole, black box, black market, red tape, red carpet, red card, yellow card, red light,
  green light, green card, white house, white blood, red blood, hot dog, hot spring, cold war,
  small talk, small intestine, large intestine, solar system, foreign minister, foreign ministry,
  foreign policy, blind spot, wild card, private sector, secret service, young man, young woman,
  raw material, fresh water, dry land, false alarm, solar panel, financial year, red wine, broken record, empty nest,
  hot water, cold water, warm welcome, black sheep, hot potato, wet blanket, old hat, old friend,
  new broom, old flame, white elephant, heavy hitter, small fry, red flag, white flag, old man,
  if you like, if you will, if you ask, if you want, if i may, if you please, young people]
time_prepositions: [in, on, at, during]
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
# With one of these, a sentence needs both members of a pair.
pairing: [between, both, either, neither, together, two, three, four, five, among, mix, combine,
  compare, link, connect, separate, unite, merge, distinguish, confuse, balance, alike, each, order,
  versus, share, jointly, follow, alternate, then]
# Nouns that stand alone, in the same sense, without a word that says of what kind they are.
kinds: [driver, worker, official, expert, researcher, scientist, engineer, teacher, student, player,
  coach, fan, leader, manager, director, analyst, lawyer, spokesman, spokeswoman, reporter, owner,
  company, firm, agency, committee, organization, organisation, association, charity, team, club,
  factory, plant, museum, school, hospital, festival, ceremony, meeting, conference, summit, campaign,
  project, programme, program, plan, policy, strategy, law, bill, reform, agreement, deal, contract,
  treaty, report, study, survey, test, experiment, investigation, inquiry, election, vote, protest,
  rally, attack, accident, crash, injury, disease, crisis, problem, debate, dispute, match, tournament,
  championship, competition, equipment, device, technology, industry, market, budget, fund, loan, cost,
  price, fee, tax, ban, rule, regulation, restriction, sanction, warning, advice, training, research,
  data, record, document, letter, film, book, magazine, newspaper, website, video, image, economy,
  government, authority, court, troops, army, border, coast, city, town, village, island, culture,
  history, tradition, music, art, literature, cuisine, statement, speech, interview, message, response,
  decision, proposal, measure, operation, mission, trip, journey, tour, flight, event, show, concert,
  exhibition, course, lesson, game, race, prize, award, medal, victory, defeat, storm, earthquake,
  flood, fire, explosion, wave, wind, rain, forest, river, lake, mountain, valley, beach, road, route,
  street, bridge, planet, star, cell, drug, vaccine, product, tool, method, model, theory, design,
  structure, application, network, software, database, story, article, song, painting, job, career,
  salary, payment, investment, profit, loss, debt, income, activity, approach, argument, assessment,
  attempt, audience, behaviour, behavior, capital, centre, center, challenge, change, claim, collection,
  complaint, concern, conflict, consequence, context, damage, demand, development, discovery,
  discussion, district, effort, environment, episode, evidence, exercise, experience, facility, failure,
  feature, forecast, framework, incident, information, infrastructure, initiative, institution,
  invasion, landscape, league, legislation, meal, migration, movement, negotiation, objective, offer,
  opinion, opportunity, outbreak, parade, partnership, performance, population, practice, presence,
  procedure, process, production, province, question, relationship, reputation, request, requirement,
  resource, revolution, right, risk, scandal, scheme, season, service, session, signal, skill, society,
  solution, species, standard, supply, support, task, technique, territory, threat, trade, traffic,
  treatment, trend, trial, union, violence, visit, war, weapon]
implied: [police, news, press, government, state, security, health, research, court, football, soccer,
  business, law, campaign, election, company, team, school, television, tv, video, web, computer, music,
  science, safety, family, fellow, staff, world, home, city, district, member, core, key, head, lead,
  weather, flood, flooding, brand, aid, relief, name, specialist]
# Besides people and things, these can lose their count.
counted: [goals, games, matches, cases, countries, cities, towns, villages, states, attacks, arrests,
  deaths, injuries, projects, studies, awards, medals, titles, seats, votes, jobs, books, films, songs,
  species, languages, islands, shots, questions, complaints, charges, changes, events, meetings, tests,
  samples, sites, victories, wins, appearances, rounds, proposals, recommendations,
  reports, laws, measures, amendments, programs, programmes, products, models, versions, types, regions,
  provinces, districts, counties, bodies, infections, accidents, incidents, options, errors, steps]
ordinals: [second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
numbered: [goal, album, novel, book, film, victory, win, defeat, title, attempt, visit, meeting, child,
  son, daughter, season, edition, conference, match, game, anniversary, birthday]
# These need no article.
mass_nouns: [research, equipment, information, evidence, support, aid, assistance, activity, violence,
  pressure, development, growth, damage, pollution, waste, treatment, training, education, technology,
  data, music, art, literature, food, rain, traffic, cooperation, reform, policy, history, law, work]
# Without one of these, a person has another standing.
statuses: [former, deputy, acting, assistant, alleged, suspected, interim, retired, aspiring]
bounds: [at least, more than, less than, fewer than, up to, at most, over, under]
before_a_bound: ["no", and, or, not, just, well, little, slightly, far, much, even, by, went, go, goes, gone, is, was]
vague_numbers: [one, half, hundred, thousand, million, dozen, first, second, third]
parts: [half, most]
rates: [hour, day, night, week, month, year, person, head, share]
# The parser's labels for a place.
places: [GPE, LOC, FAC]
takes_for: [last, sentence, jail, ban, suspend, wait, stay, live, go, run, account, ask, plan, pay, be]
needs_an_agent: [quote, cite, follow, accompany, cause, lead, own, run, surround, replace, inspire, influence, join,
  back, chair, head, host, make, write, direct, produce, drive, hold, mark, dominate, characterise,
  characterize, represent, support, manage, operate, control, play, found, create, use, provide, give]
# What someone does, before a name. Whoever holds a high office is known without it.
callings: [actor, actress, activist, analyst, architect, artist, attorney, author, captain, coach,
  comedian, commentator, defender, designer, director, doctor, driver, economist, editor, engineer,
  expert, farmer, founder, goalkeeper, historian, host, journalist, lawyer, manager, midfielder,
  musician, nurse, officer, owner, passenger, photographer, physicist, pilot, player, presenter,
  producer, prosecutor, psychologist, rapper, reporter, researcher, resident, scientist, singer,
  spokesman, spokesperson, spokeswoman, striker, student, teacher, volunteer, winger, witness, writer]
# These need the name that says to whom or what they belong.
relations: [citizen, citizenship, national, native, counterpart, interest, soil, territory, origin,
  descent, rule, control, ally, relation, tie, standard, term, dollar, version, style, value, hand]
# These say too little without their measure.
measured: [mark, rate, chance, stake, share, margin, radius, limit, threshold, high, low, span, window,
  mile, range, interval, bill, note, coin, average, probability, confidence, gap, win, figure]
# By preposition, the nouns that stand without the name of the other party.
parties:
  with: [deal, agreement, interview, meeting, talk, dispute, contract, negotiation, draw, treaty, merger]
  against: [match, game, sanction, lawsuit, protest, victory, win, goal, attack, campaign, charge]
  over: [victory, win]
  to: [visit, trip, letter, flight, speech, message, export, journey]
  from: [letter, statement, report, data, import, flight, grant, message, figure]
  by: [report, study, survey, poll, statement, book, film, song, goal]
  "on": [attack, sanction, tariff]
