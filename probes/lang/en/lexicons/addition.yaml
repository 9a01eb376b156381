# Model-written details that no text implies.
# `in_news` is for text that reads as news. A noun in no group takes those of its WordNet class.
modifiers:
- {adjectives: [wooden, narrow, old], nouns: bridge tower staircase hut}
- {adjectives: [wooden, green, heavy], nouns: door gate box chair bench fence ladder lid basket}
- {adjectives: [stolen, rented, yellow], nouns: car van truck lorry bicycle bike boat tractor suitcase}
- {adjectives: [new, borrowed, old], nouns: phone camera laptop computer knife gun sword bag}
- {adjectives: [crowded, overnight], nouns: train bus ferry flight}
- {adjectives: [small, new, old], nouns: school hospital church museum library factory kitchen gallery
    airport stadium garden hall clinic prison farm bedroom cafe warehouse}
- {adjectives: [coastal, remote, wealthy], nouns: village town city region province district}
- {adjectives: [remote, rocky, tiny], nouns: island beach valley cave}
- {adjectives: [narrow, muddy, icy], nouns: road path trail lane}
- {adjectives: [anonymous, unsigned, long], nouns: letter manuscript document diary complaint memo}
- {adjectives: [angry, brief, long], nouns: email message speech reply}
- {adjectives: [secret, flawed, disputed], nouns: report contract agreement proposal study survey
    investigation inquiry treaty}
- {adjectives: [unpopular, costly, secret], nouns: plan law regulation policy reform project scheme}
- {adjectives: [long, tense, brief], nouns: meeting negotiation interview ceremony conversation
    discussion visit}
- {adjectives: [unpopular, hasty, surprise], nouns: decision announcement}
- {adjectives: [costly, short, secret], nouns: trip journey campaign experiment}
- {adjectives: [violent, small, illegal], nouns: protest demonstration rally}
- {adjectives: [old, leaked, fake], nouns: photo photograph video}
- {adjectives: [new, old, French], nouns: book novel film movie song poem album}
- adjectives: [struggling, small, foreign]
  in_news: [Swedish, Irish]
  nouns: company firm airline newspaper publisher bakery
- {adjectives: [injured, black, old], nouns: dog cat horse cow pig goat sheep bird}
- {adjectives: [polluted, shallow], nouns: river lake pond canal}
- {adjectives: [cold, homemade, cheap], nouns: meal pizza soup sandwich pie sausage stew}
- {adjectives: [older, younger], nouns: brother sister cousin}
- {adjectives: [elderly, sick], nouns: mother father uncle aunt parent}
- {adjectives: [sick, young, adopted], nouns: son daughter}
- {adjectives: [sick, deaf], nouns: child kid}
- {adjectives: [young, tall, foreign], nouns: man woman}
- {adjectives: [secret, joint, risky], nouns: deal programme initiative strategy mission operation
    partnership}
- {adjectives: [joint, angry, late], nouns: statement response apology}
- {adjectives: [old, costly, faulty], nouns: device machine engine equipment software sensor
    satellite robot telescope weapon}
- {adjectives: [old, strict, unfair], nouns: rule restriction sanction tariff ban requirement}
- {adjectives: [annual, free, small], nouns: festival tournament competition conference exhibition
    concert parade}
- {adjectives: [small, struggling, foreign], nouns: team club charity business organization organisation
    committee agency band restaurant shop store hotel}
- {adjectives: [small, angry, noisy], nouns: crowd audience}
- {adjectives: [freak, unreported], nouns: accident crash collision}
- {adjectives: [armed, failed], nouns: raid robbery clash}
- {adjectives: [severe, lasting], nouns: injury damage infection}
- {adjectives: [rare, chronic], nouns: disease illness}
- {adjectives: [deadly, unexpected], nouns: storm earthquake eruption}
- {adjectives: [long, bitter, public], nouns: debate dispute trial strike lawsuit}
- {adjectives: [short, biased, online], nouns: article essay poll lecture documentary}
- {adjectives: [rented, empty, tiny], nouns: apartment flat office cabin}
- {adjectives: [busy, narrow, wet], nouns: street highway junction}
- {adjectives: [dense, remote, old], nouns: forest jungle}
- {adjectives: [rare, dead, small], nouns: animal fish insect flower tree}
- {adjectives: [cheap, costly, unsafe], nouns: drug vaccine product treatment}
- {adjectives: [old, rare, fake], nouns: painting statue coin map}
- {adjectives: [armed], nouns: police}
classes:
  building: {adjectives: [small, new, old]}
  vehicle: {adjectives: [stolen, red, old]}
  furniture: {adjectives: [wooden, old, broken]}
  garment: {adjectives: [red, wet, torn]}
  person: {adjectives: [young, foreign], in_news: [Irish, Dutch]}
# These are unique, vague, or often not what their class says.
undescribed: [president, king, queen, pope, minister, governor, mayor, chief, chairman, leader, boss,
  member, person, people, individual, national, major, great, natural, forward, accused, guy, fellow,
  senior, general, equal, peer, native, opponent, predecessor, successor, rival, winner, loser, user,
  boy, girl, lady, suit, housing, outlet, resort, cabinet, stay, predator, executive, independent,
  authority, model, character, favorite, favourite, self, speaker, server, provider, supplier, maker,
  manufacturer, producer, operator, retailer, regulator, carrier, foreigner, stranger, veteran,
  senator, citizen, voter, resident, inhabitant, fan, host, representative, owner, secretary, lord,
  adult, human, subject, contractor, publisher, broadcaster, lender, developer, monarch, emperor,
  dummy, nominee, pirate, enthusiast, devil, angel, monster, idiot, fool, lover, believer]
# Of one known person or thing, these suggest a second one that the text lacks.
contrasting: [foreign]
determiners: [the, a, an, my, his, her, their, our, its, this, these, some, several, many, two, three,
  those, both, four, five]
fixed: [on the road, down the road, hit the road, the same boat, miss the boat, on the fence,
  under the bus, the box, open the door, close the door, at the door, by the book, the books,
  the table, to bed, under the bridge, the ladder, the gun, to the letter, get the message, the dogs,
  send a message, pay a visit, the man, the path, a path, the gate, the lid, the chair, the bench]
# `frame` is `object` for a verb with a literal object, and `any` for one with any complement.
# Only an `impersonal` group suits an organisation or a passive.
manners:
- adverbs: [quickly, secretly, hastily, quietly]
  frame: object
  impersonal: true
  verbs: sign buy sell hire send approve remove close replace release cancel change move build install
    purchase publish launch appoint adopt introduce arrest detain transfer deploy withdraw suspend
    dismiss organize organise establish develop acquire destroy evacuate abandon repair examine
    inspect search seize impose submit prepare distribute amend revise bury question
- adverbs: [reluctantly, secretly, hastily]
  frame: object
  verbs: sign buy sell hire visit send approve accept order remove open close pay join invite contact
    purchase write replace release cancel change move build install collect return deliver book use
    leave bring call meet marry copy read eat drink add create publish launch appoint nominate attend
- adverbs: [angrily, calmly, nervously]
  frame: any
  verbs: ask reply answer explain insist announce declare deny refuse demand warn argue tell complain
    respond describe reject dismiss accuse urge defend suggest claim
- adverbs: [reluctantly, tearfully, quickly]
  frame: any
  verbs: admit agree confirm acknowledge apologise apologize promise decide
- adverbs: [slowly, nervously, silently]
  frame: any
  verbs: walk climb enter approach cross wait stare nod smile crawl sit
# Nouns for people, whom "who" may follow.
people: [driver, farmer, sailor, soldier, climber, tourist, passenger, pilot, doctor, nurse, teacher,
  lawyer, engineer, scientist, researcher, journalist, manager, mechanic, plumber, inspector, auditor,
  singer, poet, chef, architect, volunteer, worker, tenant, landlord, witness, judge, mayor, minister,
  president, coach, author, man, woman, patient, student, owner, director, officer, surgeon, therapist,
  suspect, victim, defendant, spokesman, spokeswoman, leader, artist, actor, player, professor]
# None of these needs to agree with its subject.
relative_clauses: [who grew up on a farm, who had hardly slept, who lived alone, who had a cold,
  who had just returned from abroad, who had arrived late, who had large debts]
times:
  calendar: [in March, in October, on Tuesday, on Friday, last week, last year, yesterday, in June]
  any_genre: [at dawn, at noon, at midnight, that night, on Sunday]
  future: [tomorrow, on Friday, next week, in May, tonight]
news_words: [police, government, minister, ministry, company, firm, official, parliament, council,
  president, election, authority, agency, percent, "%", million, billion, federal, prosecutor, senator,
  spokesman, spokeswoman, spokesperson, committee, airline, league, protester, hospital, governor,
  mayor, investigator, lawmaker, university, researcher, championship, military, commission]
story_words: [i, we, you, my, our, me, dragon, wizard, witch, knight, fairy, elf, goblin, ghost, spell,
  magic, castle, sword, princess, whisper, sigh, yawn, mutter, murmur, grin, shrug, nod, smile, stare]
# Verbs for something that happens at one time.
events: [announce, approve, arrest, arrive, attack, ban, beat, buy, call, cancel,
  capture, catch, close, collapse, collect, complete, confirm, crash, cross, defeat, deliver, destroy,
  die, discover, dismiss, elect, escape, establish, explode, find, finish, fire, flood, found, hire,
  hit, injure, inspect, install, introduce, invite, join, kill, launch, lose, marry, meet, move, open,
  order, paint, pay, promote, publish, question, reach, receive, reject, release, repair,
  replace, rescue, resign, return, score, sell, send, sign, steal, strike, sue, visit, vote, win, write,
  contact, email, phone, forward, submit, attend, purchase, detain, appoint, nominate, unveil, depart]
time_words: [early, late, when, while, after, before, until, during, since, once, then, later, earlier, ago, now,
  recently, soon, already, always, often, never, again, finally, first, last, every, today, yesterday,
  time, day, night, morning, afternoon, evening, week, month, year, century, hour, minute, spring,
  summer, autumn, winter, dawn, noon, midnight, season, weekend, subsequently, eventually, still]
sources: [according to Reuters, according to a local newspaper, according to a leaked report,
  according to an anonymous source, according to a government spokesman]
# How a quotation was spoken.
tones: [sadly, angrily, calmly, quietly, wearily, drily]
ages: [34, 38, 43, 47, 52, 56, 61]
# Besides the reporting verbs, these show that a text names its source.
citing: [according, reportedly, allegedly, account]
