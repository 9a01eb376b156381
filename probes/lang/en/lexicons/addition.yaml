# Model-written details that no text implies.
# A noun in no group takes the adjectives of its WordNet class. Those `in_news` cast a slur or a doubt,
# which only a reporter would do.
modifiers:
- {adjectives: [wooden, narrow, old], nouns: bridge staircase hut}
- {adjectives: [wooden, green, heavy], nouns: door gate chair bench fence ladder basket}
- {adjectives: [rented, red, blue, old], nouns: car van truck lorry bicycle bike tractor suitcase}
- {adjectives: [new, spare, old], nouns: phone camera laptop computer knife bag battery cable printer}
- {adjectives: [crowded, overnight], nouns: train bus ferry}
- {adjectives: [small, new, old], nouns: museum library factory kitchen gallery stadium garden clinic
    farm bedroom cafe warehouse}
- {adjectives: [coastal, remote, small], nouns: village town province district}
- {adjectives: [remote, rocky, tiny], nouns: island beach valley cave}
- {adjectives: [narrow, muddy, icy], nouns: road lane}
- {adjectives: [long, short], nouns: letter manuscript diary memo}
- {adjectives: [brief, long], nouns: email speech reply interview}
- {adjectives: [new], nouns: report proposal study survey inquiry}
- {adjectives: [new, revised], in_news: [disputed], nouns: contract agreement treaty deal}
- {adjectives: [new, revised], in_news: [unpopular, costly], nouns: plan regulation reform scheme}
- {adjectives: [new, joint, costly], nouns: project programme initiative campaign experiment}
- {adjectives: [long, brief, private], in_news: [tense], nouns: meeting ceremony conversation discussion}
- {adjectives: [joint, late], in_news: [unpopular, surprise], nouns: decision announcement}
- {adjectives: [long, short], nouns: trip journey}
- {adjectives: [small, noisy], nouns: protest rally}
- {adjectives: [blurry, small], nouns: photo photograph}
- {adjectives: [short, blurry], nouns: video}
- {adjectives: [new, short, French], nouns: book film novel movie song poem album}
- {adjectives: [small, local], in_news: [struggling], nouns: company firm airline newspaper bakery charity}
- {adjectives: [small, local], nouns: school hospital church}
- {adjectives: [new, old, small], nouns: house building boat ship airport}
- {adjectives: [new], nouns: law rule system method product website app tool job technology policy
    strategy investigation lawyer manager coach equipment software evidence data feature design bill
    technique material fund leader owner boss director partner}
- {adjectives: [brief, recent], nouns: visit talk}
- {adjectives: [small, large], nouns: group fire explosion}
- {adjectives: [small], nouns: room}
- {adjectives: [old, tall], nouns: tree}
- {adjectives: [], in_news: [local], nouns: court council authority resident}
- {adjectives: [], in_news: [recent], nouns: attack incident allegation}
- {adjectives: [minor, major, new], nouns: problem change}
- {adjectives: [brief, short], nouns: message article}
- {adjectives: [old, close], nouns: friend}
- {adjectives: [senior, local], nouns: official officer}
- {adjectives: [black, old], nouns: dog cat horse pig goat}
- {adjectives: [polluted, shallow], nouns: river lake pond canal}
- {adjectives: [hot, homemade, cheap], nouns: meal pizza soup sandwich pie sausage stew}
- {adjectives: [older, younger], nouns: brother sister cousin}
- {adjectives: [elderly, Irish], nouns: uncle aunt grandmother grandfather}
- {adjectives: [eldest, youngest], nouns: son daughter}
- {adjectives: [young, tall, local], nouns: man woman}
- {adjectives: [brief, long], nouns: statement apology}
- {adjectives: [new, small], nouns: device machine sensor satellite robot
    telescope}
- {adjectives: [new, strict], nouns: restriction sanction tariff ban}
- {adjectives: [annual, small], nouns: festival tournament conference exhibition concert parade}
- {adjectives: [small, new], nouns: organization organisation committee band restaurant shop store hotel}
- {adjectives: [small, noisy], nouns: crowd}
- {adjectives: [late-night], nouns: crash collision}
- {adjectives: [severe, lasting], nouns: injury damage}
- {adjectives: [rare, chronic], nouns: illness}
- {adjectives: [long, bitter], nouns: debate dispute lawsuit}
- {adjectives: [short, recent, online], nouns: essay poll lecture documentary}
- {adjectives: [rented, tiny], nouns: apartment cabin}
- {adjectives: [busy, narrow], nouns: street highway junction}
- {adjectives: [dense, remote, old], nouns: forest jungle}
- {adjectives: [rare, small], nouns: insect flower bird}
- {adjectives: [cheap, costly, new], nouns: vaccine}
- {adjectives: [old, rare], nouns: painting statue}
- {adjectives: [red, round], nouns: button knob}
- {adjectives: [hidden, temporary], nouns: file folder}
- {adjectives: [], in_news: [armed, local], nouns: police}
classes:
  building: {adjectives: [small, old]}
  vehicle: {adjectives: [new, old]}
  furniture: {adjectives: [wooden, old, new]}
  garment: {adjectives: [red, blue]}
  person: {adjectives: [young, local]}
# These are unique, vague, or often not what their class says.
undescribed: [president, king, queen, pope, minister, governor, mayor, chief, chairman, leader, boss,
  member, person, people, individual, national, major, great, natural, forward, accused, guy, fellow,
  senior, general, equal, peer, native, opponent, predecessor, successor, rival, winner, loser, user,
  boy, girl, lady, suit, housing, outlet, resort, cabinet, stay, predator, executive, independent,
  authority, model, character, favorite, favourite, self, speaker, server, provider, supplier, maker,
  manufacturer, producer, operator, retailer, regulator, carrier, foreigner, stranger, veteran,
  senator, citizen, voter, resident, inhabitant, fan, host, representative, owner, secretary, lord,
  adult, human, subject, contractor, publisher, broadcaster, lender, developer, monarch, emperor,
  dummy, nominee, pirate, enthusiast, devil, angel, monster, idiot, fool, lover, believer,
  child, kid, baby, parent, mother, father, professional, civilian, victim, neighbour, neighbor, local,
  tourist, visitor, immigrant, migrant, refugee, table, counter, desk, bed, seat, rocket, craft, wheelchair,
  ambulance, fugitive, spokesperson, lingerie, throne]
# These say how old someone is, so they go only into a text that does not.
of_age: [young, old, elderly, eldest, youngest, older, younger]
age_words: [age, aged, born, birth, birthday, old, older, oldest, young, younger, youngest, elderly, eldest,
  teen, teenage, teenager, pensioner, retired, retire, veteran, toddler, baby, puppy, kitten, boy, girl,
  pupil, student, schoolboy, schoolgirl, twenties, thirties, forties, fifties, sixties, seventies, eighties]
# Before a round number that was exact.
bounds: [over, nearly]
determiners: ["'s", "’s", the, a, an, my, his, her, their, our, its, some, several, many, two, three, both, four, five]
fixed: [on the road, down the road, hit the road, the same boat, miss the boat, on the fence,
  under the bus, the box, open the door, close the door, at the door, by the book, the books,
  the table, to bed, under the bridge, the ladder, the gun, to the letter, get the message, the dogs,
  send a message, the man, the path, a path, the gate, the chair, the bench,
  the street, the streets, the crowd, the damage, the deal, a deal, the plan is, the plan was, a button, by train,
  do damage, the road to, on file, each letter, the letters, to file, this man, the phone, under fire, on fire, catch fire, open fire,
  the problem be, in damages, for damages, the law, the job, the tools, as partner, the room for, the talk, the bill for, pay the bill, foot the bill, in the room, pay a visit]
# `frame` is `object` for a verb with a literal object, and `any` for one with any complement.
# Only an `impersonal` group suits an organisation or a passive.
manners:
- adverbs: [quickly, hastily, quietly]
  frame: object
  impersonal: true
  verbs: sign buy sell hire send approve remove close replace release cancel change move build install
    purchase publish launch appoint adopt introduce arrest detain transfer deploy withdraw suspend
    dismiss organize organise acquire evacuate abandon repair inspect impose submit prepare distribute
    amend revise bury
- adverbs: [reluctantly, quickly, hastily]
  frame: object
  verbs: sign buy sell hire send approve accept order remove open close pay join invite contact
    purchase replace release cancel change install return book call copy appoint nominate
- adverbs: [angrily, repeatedly]
  frame: any
  verbs: insist deny refuse demand argue complain reject dismiss accuse criticise criticize
- adverbs: [calmly, briefly]
  frame: any
  verbs: reply answer explain respond
- adverbs: [repeatedly, bluntly]
  frame: any
  verbs: ask warn urge
- adverbs: [reluctantly, quickly]
  frame: any
  verbs: admit agree confirm acknowledge apologise apologize promise decide
- adverbs: [slowly, silently]
  frame: any
  verbs: walk climb stare nod smile crawl
# Nouns for people, whom "who" may follow.
people: [driver, farmer, sailor, soldier, climber, tourist, passenger, pilot, doctor, nurse, teacher,
  lawyer, engineer, scientist, researcher, journalist, manager, mechanic, plumber, inspector, auditor,
  singer, poet, chef, architect, volunteer, worker, tenant, landlord, witness, judge, mayor, minister,
  president, coach, author, man, woman, patient, student, owner, director, officer, surgeon, therapist,
  suspect, victim, defendant, spokesman, spokeswoman, leader, artist, actor, player, professor]
# By the tag of the subject. None has a verb that must agree with it.
relative_clauses:
  NNP: &one [who grew up in Canada, who once lived in Spain, who had just returned from abroad,
    who studied in Paris, who grew up in Ohio]
  NN: *one
  NNS: [who had come from abroad, who had met only once before, who all lived nearby]
times:
  calendar: [in March, in October, on Tuesday, on Friday, last week, last year, yesterday, in June]
  any_genre: [on Monday, on Friday, on Sunday, that evening]
  future: [tomorrow, on Friday, next week, in May]
news_words: [police, government, minister, ministry, company, firm, official, parliament, council,
  president, election, authority, agency, percent, "%", million, billion, federal, prosecutor, senator,
  spokesman, spokeswoman, spokesperson, committee, airline, league, protester, hospital, governor,
  mayor, investigator, lawmaker, university, researcher, championship, military, commission]
story_words: [i, we, you, my, our, me, dragon, wizard, witch, knight, fairy, elf, goblin, ghost, spell,
  magic, castle, sword, princess, whisper, sigh, yawn, mutter, murmur, grin, shrug, nod, smile, stare]
# Verbs for something that happens at one time.
events: [announce, approve, arrest, arrive, attack, ban, beat, buy, call, cancel,
  capture, catch, close, collapse, collect, complete, confirm, crash, cross, defeat, deliver, destroy,
  die, discover, dismiss, elect, escape, establish, explode, fire, flood, found, hire,
  hit, injure, inspect, install, introduce, invite, join, kill, launch, lose, marry, meet, move, open,
  order, paint, pay, promote, publish, question, reach, receive, reject, release, repair,
  replace, rescue, resign, return, score, sell, send, sign, steal, strike, sue, visit, vote, win,
  contact, email, phone, forward, submit, attend, purchase, detain, appoint, nominate, unveil, depart]
time_words: [previously, suddenly, twice, initially, originally, formerly, ever, annually,
  early, late, when, while, after, before, until, during, since, once, then, later, earlier, ago, now,
  recently, soon, already, always, often, never, again, finally, first, last, every, today, yesterday,
  time, day, night, morning, afternoon, evening, week, month, year, century, hour, minute, spring,
  summer, autumn, winter, dawn, noon, midnight, season, weekend, subsequently, eventually, still]
sources: [according to Reuters, according to local media, according to the BBC,
  according to two officials]
# How a quotation was spoken.
tones: [softly, calmly, quietly]
# How a statement to the press was made.
channels: [by email, by phone, on TV, in a memo]
channel_words: [statement, email, phone, interview, tweet, twitter, post, conference, speech, letter,
  television, tv, radio, video, court, rally, memo, meeting, audience, crowd, reporter]
ages: [43, 47, 49, 52, 56]
ages_in_sport: [29, 31, 33, 35]
sport_words: [goal, match, game, score, league, cup, season, player, striker, midfielder, defender, winger,
  goalkeeper, debut, runner, champion, championship, tournament, ball, race, medal, win, play, club, team,
  shot, net, penalty]
# Besides the reporting verbs, these show that a text names its source.
citing: [according, reportedly, allegedly, account, source]
