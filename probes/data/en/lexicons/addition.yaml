# Model-written details that no text implies.
modifiers:
- adjectives: [wooden, medieval]
  nouns: [bridge, tower, staircase, hut]
- adjectives: [wooden, green, heavy]
  nouns: [door, gate, box, chair, bench, fence, ladder, lid]
- adjectives: [stolen, rented, yellow]
  nouns: [car, van, truck, lorry, bicycle, bike, boat, tractor, suitcase]
- adjectives: [crowded, overnight]
  nouns: [train, bus, ferry, flight]
- adjectives: [Victorian, newly renovated, tiny]
  nouns: [house, hotel, museum, library, school, hospital, theatre, theater, church, hostel,
    restaurant, shop, factory, building, kitchen, gallery, cottage]
- adjectives: [coastal, remote, wealthy]
  nouns: [village, town, city, region, province, district]
- adjectives: [anonymous, handwritten, forged]
  nouns: [letter, manuscript, document, diary, complaint]
- adjectives: [confidential, lengthy, controversial]
  nouns: [report, contract, agreement, proposal, study, survey, investigation]
- adjectives: [controversial, costly, hastily drafted]
  nouns: [plan, law, regulation, policy, reform]
- adjectives: [secret, tense, televised]
  nouns: [meeting, negotiation, interview, ceremony]
- adjectives: [Swedish, struggling, family-owned]
  nouns: [company, firm, airline, newspaper, publisher, bakery]
- adjectives: [injured, black, elderly]
  nouns: [dog, cat, horse]
- adjectives: [polluted, frozen, shallow]
  nouns: [river, lake, pond, canal]
- adjectives: [Canadian, exhausted, bearded]
  nouns: [driver, farmer, sailor, soldier, climber, tourist, passenger, pilot, fisherman]
- adjectives: [Canadian, young, inexperienced]
  nouns: [doctor, nurse, teacher, lawyer, engineer, scientist, researcher, journalist, manager,
    mechanic, plumber, inspector, auditor, singer, poet, chef, architect, volunteer, worker]
# Nouns for people, whom "who" may follow.
people: [driver, farmer, sailor, soldier, climber, tourist, passenger, pilot, doctor, nurse, teacher,
  lawyer, engineer, scientist, researcher, journalist, manager, mechanic, plumber, inspector, auditor,
  singer, poet, chef, architect, volunteer, worker, tenant, landlord, witness, judge, mayor, minister,
  president, coach, author, man, woman, patient, student, owner, director, officer, surgeon, therapist,
  suspect, victim, defendant, spokesman, spokeswoman, leader, artist, actor, player, professor]
# None of these needs to agree with its subject.
relative_clauses: [who grew up on a farm, who once worked in a bank, who studied in Canada,
  who had recently moved house, who used to live in Lisbon, who had just returned from abroad,
  who once ran a small bakery]
times: [in early March, in late October, on Tuesday, shortly before Easter, in the middle of June,
  on Friday afternoon]
# Verbs for something that happens at one time.
events: [announce, approve, arrest, arrive, attack, ban, beat, break, build, buy, call, cancel,
  capture, catch, close, collapse, collect, complete, confirm, crash, cross, defeat, deliver, destroy,
  die, discover, dismiss, elect, escape, establish, explode, find, finish, fire, flood, found, hire,
  hit, injure, inspect, install, introduce, invite, join, kill, launch, lose, marry, meet, move, open,
  order, paint, pay, promote, publish, question, reach, receive, reject, release, repair,
  replace, rescue, resign, return, score, sell, send, sign, steal, strike, sue, visit, vote, win, write]
time_words: [when, while, after, before, until, during, since, once, then, later, earlier, ago, now,
  recently, soon, already, always, often, never, again, finally, first, last, every, today, yesterday,
  time, day, night, morning, afternoon, evening, week, month, year, century, hour, minute, spring,
  summer, autumn, winter, dawn, noon, midnight, season, weekend, subsequently, eventually, still]
sources: [according to a recent report, according to a local newspaper, according to a radio documentary,
  according to an anonymous source, according to a government spokesman]
# A text with one of these has its source already.
reporting: [according, say, tell, report, announce, state, claim, add, stress, note, explain, warn,
  admit, insist, confirm, write, recall, declare, believe, think, reportedly, allegedly, account]
