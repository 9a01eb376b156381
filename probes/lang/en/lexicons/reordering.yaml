# What can stand on either side of a verb, by kind.
beings:
  person: [accountant, activist, actor, actress, adult, adviser, agent, aide, ambassador, analyst,
    applicant, apprentice, archer, architect, artist, assistant, athlete, attacker, aunt, author, baby,
    baker, banker, barber, beggar, bishop, boss, boy, boyfriend, bride, brother, builder, burglar,
    butcher, butler, buyer, caller, candidate, captain, carpenter, cashier, celebrity, chairman,
    champion, chancellor, chef, child, citizen, clerk, client, coach, colleague, commander, conductor,
    congressman, consultant, consumer, contractor, cook, cop, counsellor, cousin, critic, customer,
    cyclist, dad, dancer, daughter, defendant, defender, demonstrator, dentist, deputy, designer,
    detective, developer, diplomat, director, doctor, donor, driver, duke, economist, editor,
    electrician, emperor, employee, employer, enemy, engineer, executive, expert, fan, farmer, father,
    fighter, firefighter, fisherman, follower, founder, friend, gardener, giant, girl, girlfriend,
    goalkeeper, governor, graduate, granddaughter, grandfather, grandmother, grandson, groom, guard,
    guest, guide, gunman, guy, he, her, him, historian, host, hunter, husband, i, immigrant, inspector,
    intern, investigator, investor, journalist, judge, kid, king, knight, lady, landlady, landlord,
    lawmaker, lawyer, leader, lecturer, librarian, maid, man, manager, mayor, me, mechanic, member,
    merchant, midfielder, migrant, militant, minister, mom, monk, mother, motorist, mum, musician,
    neighbor, neighbour, nephew, niece, nun, nurse, officer, official, opponent, owner, painter,
    paramedic, parent, passenger, patient, peacekeeper, pedestrian, pensioner, people, person,
    photographer, physician, pilot, pirate, player, plumber, poet, policeman, politician, president,
    priest, prince, princess, prisoner, producer, professor, prosecutor, protester, pupil, queen,
    reader, rebel, referee, refugee, reporter, rescuer, researcher, resident, rider, rival, robber,
    runner, sailor, salesman, scientist, secretary, seller, senator, separatist, sergeant, servant, she,
    shepherd, sheriff, shopkeeper, shopper, singer, sister, soldier, son, spectator, spokesman,
    spokesperson, spokeswoman, spy, stranger, striker, student, supervisor, supplier, supporter,
    surgeon, survivor, suspect, swimmer, tailor, taxpayer, teacher, technician, teenager, tenant, them,
    they, thief, tourist, trader, trainer, traveler, traveller, troop, tutor, uncle, us, user, veteran,
    victim, viewer, villager, visitor, volunteer, voter, waiter, waitress, warrior, we, widow, wife,
    witch, witness, wizard, woman, worker, writer, you, youth]
  animal: [ant, antelope, ape, badger, bear, beaver, bee, beetle, bird, boar, bull, calf, camel, cat,
    cheetah, chicken, cow, coyote, crocodile, crow, deer, dog, dolphin, donkey, dragon, duck, eagle,
    elephant, falcon, fox, frog, goat, goose, gorilla, gull, hare, hawk, hedgehog, hen, heron, horse,
    hound, kangaroo, kitten, lamb, leopard, lion, lizard, magpie, monkey, mouse, otter, owl, parrot,
    penguin, pig, pigeon, pony, puppy, rabbit, rat, raven, rooster, seal, shark, sheep, snake, sparrow,
    spider, squirrel, swan, tiger, toad, turtle, wasp, weasel, whale, wolf, zebra]
  body: [administration, agency, airline, army, association, audience, authority, band, bank, board,
    broadcaster, cabinet, charity, church, club, coalition, commission, committee, company, congress,
    corporation, council, court, crowd, department, family, federation, firm, gang, government,
    hospital, jury, league, management, manufacturer, military, militia, ministry, navy, newspaper,
    opposition, organisation, organization, panel, parliament, party, police, publisher, regulator,
    retailer, school, senate, staff, studio, supermarket, team, union, university]
# Verbs that say something else when their arguments change places, by the kinds that they take on
# both sides. Those of `animal` and `body` take people too.
directed_verbs:
  person: [admire, answer, appoint, arrest, assault, bribe, call, capture, carry, coach, comfort,
    deceive, describe, detain, dismiss, envy, examine, forgive, give, greet, hand, hate, hire, identify,
    inspire, instruct, insult, interrupt, interview, introduce, kidnap, laugh, lie, listen, love, mock,
    murder, nominate, obey, outlive, phone, photograph, punch, recognise, recognize, recruit, remember,
    remind, rescue, rob, scold, serve, shoot, shout, show, slap, stab, succeed, surprise, suspect,
    teach, tease, text, train, treat, visit, wait, work, write]
  animal: [approach, attack, bite, catch, chase, disturb, fear, find, follow, frighten, hear, hit, hunt,
    hurt, ignore, injure, kick, kill, lead, notice, overtake, protect, pull, pursue, push, save, scare,
    see, smell, spot, stalk, startle, wake, watch, wound]
  body: [abandon, accuse, acquire, advise, alert, apologise, apologize, approach, ask, assist, attack,
    back, beat, betray, blame, buy, challenge, cheat, choose, complain, condemn, congratulate, conquer,
    consult, contact, convince, criticise, criticize, defeat, defend, denounce, eliminate, encourage,
    endorse, fear, follow, force, fund, help, ignore, inform, invade, investigate, invite, lead, lose,
    need, notify, offend, offer, oppose, outperform, overtake, owe, pay, persuade, praise, pressure,
    protect, punish, question, recommend, reject, replace, respect, reward, save, sell, send, slam,
    sponsor, stop, sue, support, tell, thank, threaten, trust, urge, warn, welcome]
# Those that hold between beings of different kinds, such as a person and a company.
addressing: [accuse, advise, alert, apologise, apologize, ask, back, betray, blame, challenge, complain,
  condemn, congratulate, consult, contact, convince, criticise, criticize, denounce, encourage, help, ignore,
  inform, notify, oppose, owe, pay, persuade, praise, pressure, slam, sue, support, tell, thank, threaten,
  trust, urge, warn]
owning: [acquire, buy, conquer, invade, lose]
third_person: [he, him, his, she, her, it, its, they, them, their]
inferring: [obviously, clearly, evidently, apparently, presumably, probably, surely, certainly, definitely,
  must, seem, appear, guess, suppose, think, know, believe, assume, reckon, likely, perhaps, maybe, sure,
  undoubtedly, plainly, may, might, should, mean]
directed_prepositions: [apologise to, apologize to, complain about, laugh at, lie to, listen to,
  lose to, shout at, wait for, work for, write to]
causing: [cause, trigger, provoke, prompt, lead to, result in, result from, stem from]

# A swap near one of these may keep the meaning.
symmetric: [exchange, trade, speak, battle, clash, contest, talk, chat, meet, meeting, marry, marriage, wed, divorce, resemble, between, versus, vs, vs., against,
  border, adjoin, neighbour, neighbor, near, beside, next, join, link, connect, merge, match, equal, play,
  face, fight, draw, tie, share, date, kiss, hug, embrace, together, alongside, both, same,
  differ, different, compare, twin, sibling, cousin, partner, friend, ally, relation, relationship,
  agreement, negotiate, cooperation, collide, distance, away, alias, known, accompany, encounter]
# And with these it surely does.
mutual: [meet, meet with, marry, resemble, border, collide with, collaborate with, chat with]
one_sided: [airport, station, a, an, behalf, capacity, role, north, south, east, west]

# "From X to Y" is a direction after these, and a range after those.
changes: [move, go, travel, fly, flight, drive, walk, sail, cycle, ride, rise, fall, drop, grow, climb,
  jump, increase, decrease, decline, reduce, raise, lower, cut, change, switch, shift, transfer, convert,
  translate, send, ship, carry, bring, pass, spread, export, import, migrate, relocate, flee,
  postpone, reschedule, shrink, soar, double, transport, journey, trip, transition, upgrade, deliver]
spans: [range, vary, stretch, extend, run, span, everything, anything, anywhere, distance, last, forth,
  path, road, route, track, trail, bridge, tunnel, door, street, corridor, stair, line]

# Phrases with these words cannot leave their place.
immovable: [any, no, none, nobody, nothing, anyone, anything, each, every, either, neither, other, another,
  own, same, such, who, whom, whose, which, what, that, those, more, most, only, even, all, both, few,
  little, myself, yourself, himself, herself, itself, ourselves, themselves]
bound_to_subject: [myself, yourself, himself, herself, itself, ourselves, yourselves, themselves, own,
  each, both, all, together, respectively]
anaphoric: [it, this, these, one, ones, another, there, here, usual, normal, average, time, day, year,
  week, month]
clause_bound: [this, that, these, those, such, so, also, too, either, any, anything, anyone, ever, but,
  and, or, could, can, would, just, only, partly, mainly, simply, why, there, then, one]

# Adjectives of plain description, by dimension. Those in one inner list are too alike to be exchanged.
# Two nouns that each take an adjective of one dimension can take each other's.
qualities:
  size: [[big, large, huge, enormous, giant, vast, massive], [small, tiny]]
  length: [[long, lengthy], [short, brief]]
  age: [[old, ancient], [new, modern]]
  age of a person: [[elderly, older], [young, younger, teenage]]
  heat: [[hot, warm], [cold, cool, icy]]
  moisture: [[wet, damp], [dry]]
  wealth: [[rich, wealthy], [poor]]
  price: [[expensive], [cheap]]
  noise: [[quiet, calm], [noisy, loud]]
  dirt: [[clean], [dirty, muddy]]
  colour: [[red], [green], [blue], [yellow], [black], [white], [grey, gray], [brown], [pink], [purple]]
  material: [[wooden], [plastic], [metal], [concrete]]
  direction: [[northern], [southern], [eastern], [western], [central], [southwest, southwestern],
    [southeast, southeastern], [northwest, northwestern], [northeast, northeastern]]
  reach: [[local, regional], [national, federal], [international, global, foreign]]
  sector: [[private], [public]]
  field: [[political], [economic, financial], [military], [cultural], [religious], [legal]]
  height: [[high], [low]]
  sex: [[male], [female]]
# Nouns that can stand in one another's place, beside people and animals.
classes:
  building: [house, hotel, hospital, school, church, mosque, stadium, station, airport, prison, restaurant,
    shop, store, museum, library, factory, theatre, theater, embassy, castle, palace, pub, cafe, mall,
    supermarket, temple, warehouse, clinic, farm, bakery, cinema, park, market, harbour, harbor]
  room: [kitchen, bedroom, bathroom, garage, attic, cellar, garden, hallway, basement]
  vehicle: [car, bus, truck, lorry, van, train, tram, taxi, motorcycle, bicycle, bike, tractor, ambulance]
  vessel: [ship, boat, ferry, yacht, tanker, submarine]
  meal: [breakfast, lunch, dinner]
  drink: [tea, coffee, beer, wine, juice]
  area: [city, town, village, region, district, province, neighborhood, neighbourhood, island, suburb]
  way: [road, street, highway, bridge, tunnel, beach]
  proposal: [plan, proposal, deal, agreement, law, bill, policy, strategy, project, contract, budget, campaign]
  inquiry: [investigation, inquiry, study, survey, review, poll]
  gathering: [vote, speech, visit, protest, match, game, race, tournament, meeting, hearing, interview, conference, rally, ceremony, concert, debate, trial, election,
    referendum, summit, festival, parade]
  disaster: [earthquake, tsunami, flood, storm, fire, explosion, landslide, hurricane, drought]
  document: [letter, report, email, book, article, statement, memo, document, message, video, photo]
  incident: [attack, crash, accident, incident, collision, shooting, raid, robbery, scandal, dispute]
  measure: [decision, rule, reform, ban, order, offer, request, demand, measure, sanction, tariff, tax, scheme,
    programme, program, legislation, amendment, initiative, ruling, verdict, treaty, restriction, regulation]
  remark: [comment, remark, claim, allegation, accusation, warning, announcement, question, threat, complaint]
  trouble: [problem, crisis, conflict, error, mistake, failure, delay, injury, disease, illness, setback]
  work: [film, movie, song, album, novel, painting, documentary, exhibition]
  product: [product, app, website, system, technology, drug, vaccine, tool]
  aircraft: [plane, aircraft, helicopter, jet, drone]
  money: [payment, loan, donation, grant, fine, fee, investment, bonus]
  device: [phone, computer, laptop, camera, television, radio, machine]
  weapon: [gun, knife, rifle, pistol, bomb, missile]
  garment: [shirt, jacket, coat, dress, hat, scarf, suit]
  furniture: [table, chair, sofa, desk, bed, shelf]
# Events in a fixed order: "born in 1990 and died in 1950" is impossible, not merely wrong.
ordered: [born, bear, die, death, birth, found, open, close, reopen, begin, start, end, finish, complete, then,
  later, earlier, until, till, since, before, after, again, first, last, next, retire, resign, return,
  from, by, previous, ago, follow, eventually, finally, but, early, late, release, divorce]
# Units whose numbers have limits of their own.
bounded_units: [percent, "%", cent, degree, hour, minute, second, day, week, month, year, foot, inch, point]
# After one of these, "A before B" cannot become "B before A".
irreversible: [die, kill, bear, injure, hurt, wound, destroy, damage, rescue, recover, survive, come,
  happen, occur, follow, suffer, find, bury, end, hospital, be, have, say]
set_phrases: [old age, black hole, red card, yellow card, deep breath, wide range, young people,
  private sector, foreign minister, foreign ministry, foreign affair, foreign policy, local time,
  social media, social network, high school, first time, first place, public opinion, national park,
  central bank, green card, white paper, new year, legal action, political party, second half, first half]
measures: [time, term, run, while, way, period, year, day, number, amount, part, extent, half, place, end, side, level, scale, variety,
  majority, proportion, quantity, percentage, deal]
nationalities: [us, u.s., uk, eu, english, indian, libyan, yemeni, venezuelan, afghan, african, asian, catalan, croatian, cuban, european, indonesian, iraqi, macedonian,
  pakistani, palestinian, romanian, saudi, scottish, serbian, slovak, syrian, thai, welsh,
  american, argentine, australian, austrian, belgian, brazilian, british, canadian, chinese,
  czech, danish, dutch, egyptian, finnish, french, german, greek, hungarian, iranian, irish,
  israeli, italian, japanese, kenyan, korean, mexican, nigerian, norwegian, polish, portuguese, russian,
  spanish, swedish, swiss, turkish, ukrainian]

countries: [eu, albania, bosnia, cameroon, cyprus, czechia, fiji, jamaica, jordan, kosovo, kuwait, macedonia,
  mali, malta, montenegro, myanmar, niger, oman, palestine, panama, qatar, senegal, singapore, sri lanka,
  afghanistan, algeria, america, argentina, armenia, australia, austria, azerbaijan,
  bangladesh, belarus, belgium, bolivia, brazil, britain, bulgaria, cambodia, canada, chile, china,
  colombia, congo, croatia, cuba, czech republic, denmark, ecuador, egypt, england, estonia, ethiopia,
  finland, france, germany, ghana, greece, haiti, hungary, iceland, india, indonesia, iran, iraq,
  ireland, israel, italy, japan, kazakhstan, kenya, korea, latvia, lebanon, libya, lithuania, malaysia,
  mexico, moldova, mongolia, morocco, nepal, netherlands, new zealand, nigeria, north korea, norway,
  pakistan, paraguay, peru, philippines, poland, portugal, romania, russia, rwanda, samoa, saudi arabia,
  scotland, serbia, slovakia, slovenia, somalia, south africa, south korea, spain, sudan, sweden,
  switzerland, syria, taiwan, tanzania, thailand, tunisia, turkey, u.k., u.s., uganda, uk, ukraine,
  united kingdom, united states, uruguay, us, usa, venezuela, vietnam, wales, yemen, zimbabwe]
# Names that news writers use for one another.
one_referent:
  - [us, u.s., usa, america, american, states, washington]
  - [uk, u.k., britain, british, kingdom, england, english, london]
  - [british, uk, britain, scottish, scotland, welsh, wales]
  - [eu, european, europe, brussels]
  - [russia, moscow, kremlin, ussr, soviet]
  - [china, beijing, prc]
  - [ukraine, kyiv, kiev]
  - [france, french, paris]
  - [germany, berlin]
  - [japan, tokyo]
  - [india, delhi]
  - [iran, tehran]
  - [turkey, ankara]
  - [korea, seoul, pyongyang]
  - [poland, warsaw]
  - [italy, rome]
  - [spain, madrid]
  - [netherlands, holland, dutch]
  - [czechia, czech, prague]
  - [belarus, minsk]
  - [taiwan, taipei]
  - [israel, jerusalem]

# One of these may be a second name for the other noun: "a cyclist died ... the man".
any_person: [man, woman, person, people, member, victim, suspect, guy, adult, citizen, resident, official,
  authority, government, company, firm, organisation, organization, agency, other]
kin: [mother, father, son, daughter, parent, child, grandmother, grandfather, older, younger]
# Words with a capital that may stand before a name, and are no part of it.
titles: [prosecutor, commissioner, ambassador, inspector, spokeswoman, attorney, pm, mp, sgt., capt., lt., gen.,
  superintendent, representative, congressman, executive, premier, rev., lawyer, actor, actress, singer, mr, mr., mrs, mrs., ms, ms., dr, dr., sir, president, minister, senator, sen., judge, justice,
  captain, coach, manager, director, secretary, governor, gov., mayor, chancellor, leader, chairman, professor,
  prince, king, queen, father, general, rep., spokesman, chief, officer, sheriff, star]
# What both a person and a body of people can do.
of_any_agent: [make, take, give, work, plan, want, need, decide, agree, refuse, try, fail, act, do, use, win,
  lose, offer, receive, investigate, consider, seek, continue, respond, accept, reject, approve, allow, ban, launch, promise, publish, release, propose,
  demand, call, spend, raise, hold, sign, withdraw, face, change, begin, start, stop, keep, deny, decline, impose,
  push, move, expect, seek, handle, deliver, review, prepare, block, abandon, order, request, reveal, describe,
  respond, provide, find, know, issue, announce]
# A phrase with one of these counts people, and cannot give way to a name.
amounts: [so, as, than, least, much, about, almost, nearly, around, million, thousand, hundred,
  dozen, plenty, lot, number, percent, "%"]
also_things: [host, guide, fan, board, court, school, hospital, church, bank, studio, supermarket, giant,
  producer, driver, player, neighbor, neighbour, management, jury, panel, band, league, crowd, audience]
body_names: [institute, foundation, bank, group, army, company, society, authority, board, federation,
  organization, organisation, administration, bureau, corporation, alliance, coalition, force, trust, congress, parliament, senate, council, committee, commission, ministry, department, agency,
  party, police, government, association, union, university, court, service, office]
# States, which no one day dates.
lasting: [suppose, expect, hope, have, know, think, believe, want, need, seem, love, like, live, own, include, remain, feel, mean]
# Adjectives that can move to another noun, by the class of noun that they suit.
movable:
  person: [young, former, foreign, famous, senior, elderly, retired, wealthy, injured, angry,
    teenage, prominent, unnamed, experienced, unemployed, homeless, disabled, conservative,
    liberal, female, male, junior, professional, amateur, undercover]
  animal: [young, old, small, large, injured, hungry]
  body: [foreign, small, large, private, new, major, independent, rival, powerful, international]
  building: [new, old, small, large, huge, famous, private, busy, modern, empty, remote, crowded, nearby,
    historic, abandoned, popular, major, temporary]
  room: [new, small, large, huge, empty, dark]
  vehicle: [new, old, small, large, huge, private, empty, stolen, white, black, red, blue, military]
  vessel: [new, old, small, large, huge, private, empty, foreign, military]
  area: [small, large, remote, nearby, coastal, historic, poor, wealthy, northern, southern, eastern,
    western, neighbouring, neighboring]
  way: [new, old, busy, narrow, nearby, remote, quiet]
  proposal: [new, controversial, major, previous, original, secret, ambitious, temporary,
    international, unpopular, separate]
  inquiry: [new, recent, major, previous, independent, secret, internal, separate, international, brief]
  money: [huge, small, large, secret, illegal, annual]
  gathering: [recent, major, previous, controversial, historic, brief, separate, crucial]
  disaster: [recent, major, previous, huge, massive, deadly, devastating, small, large]
  document: [new, recent, previous, secret, brief, controversial, lengthy, anonymous, separate]
  incident: [recent, major, previous, serious, separate, alleged, violent]
  measure: [new, controversial, previous, original, recent, unpopular, temporary, surprising, unexpected]
  remark: [recent, previous, controversial, serious, false, earlier, angry, anonymous]
  trouble: [serious, minor, previous, recent, severe, unexpected, rare]
  work: [new, old, famous, popular, controversial, short, previous, recent, successful]
  product: [new, old, popular, cheap, expensive, controversial, experimental]
  aircraft: [small, large, private, military, new, old]
  device: [new, old, small, large, cheap, expensive, stolen, broken]
  weapon: [small, large, stolen, illegal]
  garment: [new, old, white, black, red, blue, green, cheap, expensive]
  furniture: [new, old, small, large, wooden, broken]
# Moved to "a deal", one of these says nothing that the article does not.
of_any_newcomer: [new, recent, major, separate]
compass: [north, south, east, west, central, northern, southern, eastern, western, southwest, southeast,
  northwest, northeast]
# A name after any other preposition may be a place's, a programme's or a thing's.
towards_people: [by, to, with, from, against, for, about, towards, toward, of]
auxiliaries: [am, is, are, was, were, has, have, had, will, would, could, should, "'s", "'re", "'m", "'ve", "'ll"]
# With one of these, a clause depends on where the negation is.
polar: [quite, any, anyone, anything, anybody, anywhere, anymore, ever, yet, either, until, unless, only,
  even, all, some, someone, something, already, still, too, also, but, although, though, however,
  despite, while, instead, rather, so, much, than, whether, enough, sure, clear]
labelled: [administration, government, campaign, family, team, supporter, hearing, nomination, investigation, era]
of_officials: [arrest, charge, sentence, detain, jail, convict, prosecute, fine, deport, handcuff, acquit, kill,
  pardon, elect, evacuate, airlift]
one_way: [rise, fall, drop, grow, climb, jump, increase, decrease, decline, reduce, raise, lower, cut, shrink,
  soar, double, postpone, upgrade]
units: [metre, meter, centimetre, centimeter, kilometre, kilometer, mile, yard, foot, inch, kilogram, gram, pound,
  ton, tonne, litre, liter, gallon, acre, over, degree]
have_a_nationality: [person, body, vessel, aircraft]
of_one_country: [peninsula, dead, capital, city, island, state, province, region, town, coast, border, counterpart, language]
abstract: [money, measure, remark, trouble, work, product, proposal, inquiry, gathering, disaster, document, incident]
endings_of_people: [ist, ian, man, ee, ant, ent, eer, ess, ician, ive, crat, ic, ary]
pronouns: [you, i, me, we, us, he, him, she, her, they, them]
hedging: [think, guess, mean, suppose, believe, know, hope, wish, feel, thank, say, bet]
# These take an indefinite noun, and no name or pronoun.
introducing: [have, include, need, become, be, hire, seek, lack, make, bear, get, feature]
# A verb, or a word beside it, that asks for a plural.
collective: [gather, meet, unite, assemble, flock, marry, agree, disagree, split, divide, separate, clash,
  scatter, disperse, crowd, line, outnumber, include, number, among, between, alike, alone, one, vary]
# Two of these may be the same people.
officials: [military, army, police, officer, official, authority, detective, investigator, spokesman, spokeswoman,
  spokesperson, department, government, ministry, minister, administration, agency, company, firm]
uncounted: [people, police, authorities, troops, forces, others, staff]
scales: [million, billion]
# These tell which of two amounts is the greater.
ranking: [although, though, but, common, between, total, including, them, out, up, down, rise, fall, drop, increase, decrease, grow, climb,
  jump, decline, cut, reduce, raise, lower, recover, double, from, high, low, only, just, ahead, behind, lead, remain,
  remaining, rest, while, beat, top, second, record, exceed]
honorifics: [mr, mr., mrs, mrs., ms, ms., miss, dr, dr., sir, dame, lord, lady, prince, princess]
offices: [president, prime, foreign, leader, minister, ambassador]
gendered: [wife, husband, mother, father, son, daughter, sister, brother, girlfriend, boyfriend, actress,
  king, queen, prince, princess, man, woman, spokesman, spokeswoman, chairman, pregnant, mum, mom, dad]
kinds_of_place: [city, town, state, village, capital, island, province, region, republic, port, suburb]
not_surnames: [street, road, avenue, square, park, hall, hospital, school, college, university, airport,
  stadium, center, centre, bridge, beach, county, city, united, cup, prize, award, day, show, foundation]
# Names that the parser often mistakes.
names:
  person: [trump, obama, clinton, bush, biden, putin, merkel, macron, erdogan, netanyahu, assad, corbyn,
    modi, thatcher, reagan, churchill, hitler, stalin, saddam, arafat]
  club: [arsenal, chelsea, tottenham, everton, watford, burnley, fulham, west ham, aston villa, rangers,
    celtic, hibs, juventus, napoli, roma, real madrid, bayern munich, borussia dortmund, ajax, psg,
    manchester united, manchester city, man utd, man city]
  body: [fbi, cia, pentagon, white house, kremlin, senate, congress, taliban, hamas, hezbollah]
also_of_places: [represent, visit, leave, reach, hit, strike, join, enter, lead, beat, face, host, approach]
personal: [marry, divorce, shout, scream, whisper, cry, yell, pray, dream, remember, forget, read, learn, study,
  retire, graduate, swear, joke, chat, speak, talk, play, score, vote, feel, wonder, realise, realize]
in_fixed_order: [first, second, third, last, final, other, many, more, black, white, red, own, same, next, only,
  nice, good, safe, sound, tried, free, short, high, loud, rough, sweet, hard, fair, one, true]
# A name after one of these is a part of a longer one, a thing's, or tied to its title.
in_a_name: [a, an, another, de, van, von, der, da, del, di, bin, al, el, le, pope, saint, st, st., hurricane,
  storm, typhoon, king, queen, wife, husband, son, daughter, mother, father, sister, brother]
of_clubs: [beat, defeat, thrash, trail, overtake, outscore]
outlets: [times, post, news, telegraph, journal, herald, mail, tribune, guardian, express]
recurring: [win, lose, visit, score, play, travel, tour, meet, perform, compete, host, beat, sell, publish, record]
# These make one phrase with "you", "we" or "us".
after_a_pronoun: [all, both, each, two, three, four, lot, guys, folks, people]
lengths_of_time: [second, moment, minute, hour, day, night, week, fortnight, month, year, decade, time, while]
# After "the ... and", these cannot be sharing the article.
without_article: [nato, nasa, unesco, unicef, opec, congress, hamas, britain, china, russia, canada, mexico,
  france, germany, japan, india, iran, israel, australia, ireland, turkey, north korea, south korea]
# These say something else when two things of one class change places.
between_things: [follow, precede, replace, supersede, override, overturn, reverse, hit, overtake, tow]
# Nouns that writers use for one another.
synonyms:
  - [worker, employee, staff]
  - [customer, client, consumer, shopper, buyer, user]
  - [child, kid, youth, teenager]
  - [student, pupil]
  - [doctor, physician]
  - [scientist, researcher, expert, author]
  - [protester, demonstrator, activist]
  - [fan, supporter, spectator, follower]
  - [tourist, visitor, guest, traveller, traveler, passenger]
  - [migrant, immigrant, refugee]
  - [soldier, troop, fighter]
  - [lawmaker, politician, senator]
  - [journalist, reporter]
  - [shop, store, supermarket]
  - [truck, lorry]
  - [bicycle, bike]
  - [ship, boat]
  - [plane, aircraft, jet]
  - [road, street, highway]
  - [plan, proposal, strategy, policy, project]
  - [deal, agreement, contract]
  - [law, bill]
  - [investigation, inquiry, study, survey, review, poll]
  - [match, game]
  - [meeting, conference, summit]
  - [crash, accident, incident, collision]
  - [rule, regulation, restriction, measure, legislation]
  - [decision, ruling, verdict]
  - [comment, remark]
  - [claim, allegation, accusation, complaint]
  - [error, mistake, failure, problem]
  - [disease, illness]
  - [film, movie]
  - [product, app, system, technology, tool]
