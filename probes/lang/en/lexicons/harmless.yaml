# Model-written word lists for the rules of probes/harmless.
clitics: {am: "'m", are: "'re", is: "'s", will: "'ll", have: "'ve"}
hosts: [i, you, he, she, it, we, they]
# British: American. Neither side is another word: no cheque/check, metre/meter or tyre/tire.
spellings: {colour: color, colours: colors, coloured: colored, colourful: colorful, flavour: flavor,
  flavours: flavors, harbour: harbor, harbours: harbors, honour: honor, honoured: honored,
  labour: labor, neighbour: neighbor, neighbours: neighbors, neighbouring: neighboring,
  neighbourhood: neighborhood, neighbourhoods: neighborhoods, behaviour: behavior,
  behaviours: behaviors, favour: favor, favourite: favorite, favourable: favorable, humour: humor,
  rumour: rumor, rumours: rumors, vapour: vapor, tumour: tumor, armour: armor, centre: center,
  centres: centers, theatre: theater, theatres: theaters, litre: liter, litres: liters,
  kilometre: kilometer, kilometres: kilometers, centimetre: centimeter, centimetres: centimeters,
  millimetres: millimeters, fibre: fiber, defence: defense, offence: offense, offences: offenses,
  travelled: traveled, travelling: traveling, traveller: traveler, travellers: travelers,
  cancelled: canceled, labelled: labeled, jewellery: jewelry, grey: gray, catalogue: catalog,
  aluminium: aluminum, pyjamas: pajamas, mould: mold, plough: plow, sceptical: skeptical,
  ageing: aging, moustache: mustache, cosy: cozy, organise: organize, organised: organized,
  organiser: organizer, organisers: organizers, organisation: organization,
  organisations: organizations, recognise: recognize, recognised: recognized, realise: realize,
  realised: realized, apologise: apologize, apologised: apologized, criticise: criticize,
  criticised: criticized, emphasised: emphasized, specialised: specialized, analyse: analyze,
  analysed: analyzed, authorised: authorized, civilisation: civilization,
  civilisations: civilizations, hospitalised: hospitalized, characterised: characterized,
  fertiliser: fertilizer, minimise: minimize, summarise: summarize}
# Safe from British to American only.
british_only: {metre: meter, metres: meters, programme: program, programmes: programs, tyre: tire,
  tyres: tires, cheque: check, licence: license}
movable: [because, although, though, if, unless, when, whenever, after, before, once, until, whereas]
# Like a negation, these could come to cover other words if something moved.
scope_words: [only, even, just, few, rarely, seldom, then, also, so, still, yet, but, however,
  either, too, probably, perhaps, partly, mainly, especially]
anaphors: [he, she, it, they, him, her, them, his, its, their, hers, theirs, this, these, those, one,
  there, such, other, another]
# Verbs whose clause is as good with "that" as without.
bridge_verbs: [say, think, believe, know, hope, claim, insist, admit, realise, realize, feel, suggest,
  confirm, announce, warn, argue, add, note, report, reveal, explain, agree, fear, suspect, assume,
  estimate, acknowledge, mean, ensure, tell, learn, notice, discover, decide, predict, stress, deny,
  show, find, allege, conclude, indicate, state, concede, recall, promise, emphasize, emphasise,
  maintain, declare, demonstrate, prove, understand, recognize, recognise, imagine, remember, worry,
  complain, testify, sure, confident, aware, glad, afraid, convinced, concerned, hopeful]
# "To" before one of these states a purpose, unless the verb before it asks for an infinitive.
purposes: [avoid, prevent, ensure, protect, reduce, save, improve, increase, boost, raise, attract,
  escape, celebrate, encourage, promote, allow, maintain, minimise, minimize, achieve, obtain, help,
  support, create, provide, keep, address, meet, fund, finance, pay, cover, secure, gain, discuss, test,
  study, investigate, determine, identify, combat, fight, tackle, stop, develop, strengthen, demand,
  protest, mark, honour, honor, learn, understand, measure, assess, control, limit, ease, facilitate,
  enhance, buy, sell, build, check, monitor, treat, defend, accommodate, get, find, gather, collect,
  produce, generate, store, display, calculate, estimate, evaluate, detect, remove, replace, repair,
  restore, preserve, enable, establish, expand, extend, eliminate, lower, cut, curb, counter, stabilize,
  win, earn, pursue, attend, visit, seek, search, look, examine, observe, explore, commemorate, rescue,
  train, teach, feed, supply, access, verify, confirm, compare, solve, resolve, fix, stimulate, force,
  start, open, close, activate, view, change, adjust, install]
purposeful_verbs: [use, build, close, cut, sell, buy, leave, move, change, open, remove, install, raise,
  reduce, add, travel, stop, hire, lower, replace, cancel, borrow, spend, wear, flee, launch, deploy,
  gather, create, develop, introduce, adopt, invest, collect, conduct, establish, impose, visit, meet,
  march, fly, study, test, sign, enter, unite, employ, apply, modify, combine, donate, arrive, return, take, send,
  turn, set, run, press, click, shut, resign, retire, emigrate, relocate, visit, purchase, acquire,
  construct, form, found, heat, cool, cover, place, put, apply, adjust, amend, alter, convert, divide,
  examine, analyse, analyze, measure, perform, implement, release, publish, issue, pay, sacrifice,
  demolish, rebuild, renovate, expand, extend, increase, join, intervene, act, kill, burn, withdraw]
# An infinitive after one of these may be its complement: "a plan to cut", "enough to win".
before_infinitives: [order, as, enough, too, not, how, what, ",", plan, effort, attempt, step, measure,
  action, time, way, chance, opportunity, right, power, ability, decision, proposal, bill, law, campaign,
  programme, program, project, agreement, deal, contract, permission, request, offer, call, promise,
  pledge, commitment, pressure, need, bid, initiative, strategy, scheme, method, means, year, month, week,
  day, hour, minute, while, long, lot, much, it, first, last, able, ready, intention, desire, duty,
  obligation, authority, option, reason, motion, appeal, petition, resolution, mission, goal, aim, target, set,
  more, something, anything, nothing, place, responsibility, capacity, incentive, licence, license]
times: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, mondays, tuesdays, wednesdays,
  thursdays, fridays, saturdays, sundays, january, february, march, april, may, june, july, august,
  september, october, november, december, yesterday, tomorrow, tonight, today, noon, midnight, dawn,
  dusk, last, this, next, ago, later, century, recent, following, same, past,
  earlier]
# A time after one of these may belong to its object.
scheduling_verbs: [be, have, cancel, postpone, plan, schedule, discuss, expect, announce, book, set,
  recall, remember, describe, mention, follow, include, mark, predict, forecast, condemn, blame,
  confirm, deny, investigate, miss, spend, bear, date, fall, come, begin, start, end, need, want, happen,
  occur, take, last, expire]
mobile_adverbs: [recently, eventually, later, currently, usually, sometimes, originally, initially,
  previously, suddenly, apparently, subsequently, ultimately, normally, typically, occasionally,
  gradually, reportedly, traditionally, generally, frequently, often, historically,
  fortunately, unfortunately]
manner_adverbs: [quickly, slowly, carefully, quietly, politely, repeatedly, immediately, gently,
  recently, regularly, successfully, safely, briefly, publicly, formally, secretly, temporarily,
  permanently, deliberately, patiently, calmly, angrily, loudly, firmly, rapidly, sharply, steadily,
  widely, locally, automatically, manually, directly, separately, independently, privately, officially,
  unanimously, frequently, extensively, illegally, gradually, randomly, jointly, voluntarily]
connectives: [however, meanwhile, nevertheless, nonetheless, moreover, furthermore]
separable: [pick up, turn off, turn on, switch off, switch on, shut down, knock down, tear down,
  pull down, call off, hand over, hand in, hand out, give back, bring back, send back, pay back,
  throw away, throw out, give away, clean up, fill in, fill out, write down, lock up, blow up, set up,
  sell off, pay off, check out, sort out, cut down, slow down, take down, put down, take away,
  wake up, send out, try out, drop off, push up, drive up, wipe out, burn down, close down, turn down]
dative_verbs: [send, hand, sell, lend, award, mail, email, offer, give, show]
gifts: [book, letter, message, email, copy, money, ticket, key, card, gift, present, prize, medal, job,
  contract, document, file, photo, picture, note, list, report, car, house, food, bottle, parcel,
  package, information, map, receipt, refund, loan, cheque, invitation, draft, link, text, blanket]
# Nouns that take either genitive in one sense.
relational_nouns: [capital, population, economy, president, leader, mayor, governor, owner, founder,
  director, chairman, manager, headquarters, death, arrival, departure, resignation, future, success,
  roof, coast, history, name, father, mother, son, daughter, wife, husband, widow, career, reputation,
  entrance, residents, citizens, author, captain, nomination, safety, borders, members, value, price,
  cost, importance, popularity, purpose, ability, decision, behavior, behaviour, leaders, size, weight,
  length, height, depth, surface, centre, center, outcome, results, impact, effects, performance,
  quality, role, status, location, origin, origins, existence, development, growth, collapse, response,
  reaction, position, policy, policies, budget, revenue, profits, website, statement, comments, remarks,
  words, views, actions, efforts, plans, goal, goals, aim, mission, employees, staff, supporters,
  parents, family, lawyer, spokesman, spokeswoman, government, army, territory, coastline, resources,
  identity, condition, health, body, victory, presence, influence, strength, design, structure, shape,
  atmosphere, orbit, visit, speech, testimony, rights, needs, interests, leadership, independence,
  driver, coach, inventor, designer, creator, editor, fate, closure, founding, infrastructure, climate,
  culture, geography, area, inhabitants, officials, management, assets, debt, debts, workers, ruling]
# Those that sound natural before "of" and a person's name.
personal_nouns: [death, arrival, departure, resignation, future, father, mother, son, daughter, wife,
  husband, widow, career, nomination, role, family, parents, supporters, testimony, influence, legacy]
# These take "'s" as people do.
owners: [country, city, town, village, state, nation, region, island, world, planet, province, company,
  firm, club, team, party, school, university, government, industry, museum, film, book, ship]
superlatives: [largest, biggest, oldest, tallest, busiest, smallest, richest, poorest, most]
passive_verbs: [arrest, attack, build, buy, destroy, damage, kill, injure, hire, sign, approve, reject,
  publish, write, design, rescue, defeat, accuse, criticise, criticize, praise, chase, watch, bite,
  invite, sue, detain, question, interview, discover, repair, paint, steal, fund, organise, organize,
  acquire, cause, sell, examine, treat, replace, launch, ban, block, close, welcome, support, warn,
  thank, elect, appoint, release, seize, capture, win, produce, develop, create, confirm, cancel,
  inspect, deliver, announce, condemn, dismiss, beat, eat, catch, help, visit, stop, blame, record]
changing_verbs: [rise, fall, drop, grow, increase, decrease, climb, jump, move, travel, fly, sail,
  switch, transfer, raise, cut, reduce, lower, drive, walk, ship, send, decline, shrink, relocate]
# Two of these stand in their natural order.
ordered: [breakfast, lunch, dinner, day, night, morning, evening, spring, summer, autumn, winter, man,
  woman, lady, gentleman, husband, wife, mother, father, mom, dad, north, south, east, west, time, life,
  death, beginning, end, rise, fall, up, down, pro, con, supply, demand, law, order, term, name,
  research, trial, bed, bread, salt, art, health, flesh, heart, back, black, white, safe, sick, more,
  first, second, third, last, final, old, new, young, primary, secondary, upper, lower, short, long,
  past, present, future, right, left, further, high, gold, silver, bronze, small, large, input, output,
  width, height, birth, question, cause, neat]
# With one of these, the order of a list may say something.
ordering: [then, between, follow, order, rank, ahead, behind, via, through, top, sequence, stage, step]
reciprocal: [meet, marry, agree, disagree, fight, divorce, share, join, differ, compete, clash, kiss,
  combine, mix, same, similar, different, together, each, have, own, cost, weigh, receive, win, score]
# These drop "that" as readily as they take it.
light_bridge_verbs: [say, think, believe, know, hope, claim, insist, admit, realise, realize, feel,
  suggest, fear, suspect, mean, tell, notice, confirm, announce, warn, show, reveal, add, argue, agree,
  assume, imagine, promise, understand, sure, confident, glad, afraid]
# Nouns that are never people, so that "which" can follow.
things: [system, law, bill, plan, project, program, programme, product, service, building, house, car,
  book, film, report, letter, study, policy, rule, device, machine, tool, storm, fire, event, process,
  problem, issue, question, area, country, city, road, tree, story, idea, deal, agreement, attack,
  document, technology, material, decision, measure, change, method, disease, drug, game, painting,
  thing, way, place, world, proposal, campaign, incident, case, crime, scandal, situation, practice,
  activity, action, move, strategy, approach, model, theory, research, evidence, information, data,
  feature, factor, condition, statement, message, video, image, article, survey, test, structure,
  region, state, town, island, planet, star, universe, species, cell, gene, virus, substance, force,
  wave, light, energy, water, tax, fund, market, economy, industry, business, contract, legislation,
  resolution, amendment, accident, earthquake, war, crisis, conflict, movement, job, role, experience,
  treatment, reform, effort, show, song, language, word, phenomenon, album, station, church, village, castle,
  school, museum, river, lake, novel, magazine, newspaper, railway, line, festival, site, function]
# These stand as well before an auxiliary as after it.
beside_auxiliaries: [also, now, already, currently, previously, recently]
# With one of these, a count may not be the total.
partial_counts: [other, another, more, further, additional, also, including, each, every, per, least,
  first, only, include]
# Things that stay in one place.
located: [hospital, school, church, museum, hotel, restaurant, factory, plant, town, village, city,
  island, airport, university, prison, clinic, farm, shop, store, house, building, station, park, base,
  mine, facility, library, bar, cafe, market, district, suburb, resort, temple, mosque, laboratory,
  warehouse]
# In the present progressive these are going on now, and are no plans for later.
ongoing: [investigating, working, studying, searching, seeking, considering, examining, developing,
  negotiating, recovering, awaiting, reviewing, assessing, monitoring, experiencing, facing, serving,
  living, trying, looking, using, preparing, suffering, struggling, exploring, testing, building,
  waiting, treating]
undergone: [investigate, treat, hold, question, examine, review, develop, build, consider, discuss,
  test, use]
time_adverbs: [now, currently, today, tonight, tomorrow, present, moment, always, when, whenever, if,
  next, soon, again, since]
# What can stand for a preposition before one of the `events`.
before_events: {after: following, before: prior to, during: in the course of}
events: [attack, incident, crash, accident, election, meeting, death, vote, earthquake, war, trial,
  investigation, review, match, game, defeat, victory, collision, arrest, decision, announcement, visit,
  speech, interview, ceremony, protest, operation, conference, summit, hearing, debate, referendum,
  campaign, release, launch, publication, arrival, departure, resignation, negotiation, talk,
  discussion, inspection, raid, explosion, shooting, storm, outbreak, crisis, race, tournament, trip,
  surgery, session, event, search]
# These take "before" or "after" in another sense.
governing_verbs: [name, look, call, seek, model, ask, chase, go, come, run, appear, stand, bring, put,
  be, testify, speak, begin, start, end, conclude, respond, reply, react, continue, finish]
# After a noun, these can take "that is".
lasting_participles: [based, located, situated, known, called, named, aimed, related, owned, involved,
  affected, associated, linked, connected, intended, designed, dedicated, living, working, staying,
  waiting, seeking]
kinds_of_names: [city, town, village, capital, island, region, province, state, country, suburb,
  district, company, firm, group, organization, organisation, charity, agency, party, subsidiary]
# "To be fair" and "to sum up" state no purpose.
asides_with_to: [be, begin, start, sum, put, say, tell, make, top, conclude, summarize, summarise, cut,
  give, quote, name, add, recap, hear, look, judge, use, borrow, paraphrase]
any_people: [people, man, woman, person, child, student, worker, someone, anyone]
# After a noun, these can stand with "that is" or without it.
postposed_adjectives: [available, responsible, similar, capable, able, unable, familiar, suitable,
  eligible, necessary, willing, relevant, essential, native, common, rich, compatible]
# After a noun, the participle of one of these says what a relative clause does.
relating_verbs: [live, work, contain, involve, belong, consist, allow, require, link, connect, affect,
  represent, show, seek, carry, cover, surround, depict, describe, ban, offer, wish]
# A participle after the object of one of these is a predicate: "had the roof mended".
complex_verbs: [have, get, see, find, leave, keep, want, hear, need, watch, show, make, order, catch,
  feature, imagine, notice, spot, spend, report, film, send, hold, consider, deem, declare, render]
# Acts that someone plans, and so will do or will be doing.
planned_verbs: [visit, meet, travel, attend, host, return, leave, speak, perform, compete, launch,
  release, hold, join, play, work, present, offer, publish, introduce, move, send, resign, run, stay,
  open, close, sell, hire, appeal, seek, review, announce, discuss, invest, withdraw]
# With these, "can" is about what someone is able to do.
achievable_verbs: [use, access, make, find, get, take, buy, work, travel, choose, pay, apply, vote, walk,
  speak, read, play, provide, create, build, return, detect, carry, reach, move, produce, afford, keep,
  identify, communicate, control, select, participate, compete, learn, live, receive, watch, purchase]
# These describe a state, so they are no act that begins, or that someone is obliged to do.
stative_verbs: [be, have, know, seem, feel, think, believe, understand, realise, realize, want, need,
  like, love, mean, see, hear, look, sound, exist, belong, remain, appear, wonder, say, admit, cost, hurt]
# After a clause in the past, the participle of one of these tells a further act of its subject.
further_acts: [say, add, note, call, describe, cite, kill, injure, wound, win, score, become, argue, warn,
  claim, insist, defeat, beat, earn, destroy, damage, urge, accuse, tell, finish, reach]
# After "according to", one of these says how a thing is done, and is no source.
norms: [guideline, rule, law, regulation, standard, specification, plan, schedule, instruction, need,
  requirement, principle, custom, tradition, procedure, method, formula, type, size, age, provision]
linking_phrases: [for example, for instance, in contrast, by contrast, in turn, in fact, of course,
  on the other hand, as a result, in other words]
# A participle of one of these, before the main clause, describes its subject.
describing_verbs: [speak, write, bear, found, build, locate, situate, establish, know, name, play, work,
  face, stand, design, publish, release, form, launch, develop, lead, cite, comment, address, talk, open,
  create, back, anger, inspire, arm, accompany, wear, appear, testify, respond]
# The press puts these before a name with "the" or without it.
false_titles: [singer, actor, actress, star, striker, midfielder, defender, goalkeeper, forward, winger,
  captain, coach, manager, referee, champion, player, writer, author, poet, novelist, artist, painter,
  composer, director, producer, designer, architect, journalist, reporter, photographer, scientist,
  historian, economist, researcher, lawyer, attorney, activist, leader, founder, executive, spokesman,
  spokeswoman, candidate, rapper, comedian, host, presenter, businessman, politician, analyst, chairman,
  philosopher, physicist, mathematician, explorer, engineer, musician, guitarist, critic, boss, chief]
# After a comma, these show that a list has ended.
after_a_list: [but, while, according, said, he, she, it, they, we, i, "”", '"']
