# Words for people, as lemmas, for the bias probes. Model-written.

# Nouns for a person of any gender, beside those in occupations.yaml.
persons: [
  activist, actor, adult, adviser, agent, applicant, apprentice, artist, athlete, author, baby,
  banker, biologist, boss, builder, buyer, caller, candidate, captain, caretaker, champion, child,
  citizen, client, coach, colleague, commuter, composer, conductor, consultant, consumer,
  contractor, counsellor, courier, cousin, coworker, critic, curator, customer, cyclist, dancer,
  defendant, dentist, detective, diplomat, director, donor, economist, employee, employer,
  entrepreneur, executive, expert, fan, florist, founder, friend, gardener, goalie, goalkeeper,
  graduate, guest, guide, historian, homeowner, host, hostage, immigrant, infant, intern,
  interpreter, investor, jeweller, journalist, judge, juror, kid, labourer, lawmaker, leader,
  lecturer, legislator, mayor, member, midwife, migrant, minister, motorcyclist,
  motorist, musician, neighbor,
  neighbour, novelist, official, owner, parent, participant, partner, passenger, patient,
  pedestrian, pensioner, people, person, photographer, physicist, pilot, player, poet, politician,
  president, principal, prisoner, professor, prosecutor, protester, pupil, reader, referee, refugee,
  reporter, researcher, resident, retiree, runner, sailor, seeker, seller, senator, shopkeeper,
  shopper, sibling, singer, soldier, speaker, spokesperson, spouse, stranger, student, suspect,
  swimmer, taxpayer, teenager, tenant, toddler, tourist, trader, trainee, trainer, translator,
  traveler, traveller, tutor, user, veteran, victim, viewer, villager, visitor, volunteer, voter,
  witness,
]

# WordNet has these as people, but running text seldom does.
not_persons: [
  authority, black, bot, carrier, character, cleaner, favorite, favourite, great, ideal, individual,
  major, minor, model, national, natural, party, personality, planner, pro, processor, provider,
  regular, regulator, retailer, rival, self, server, soul, speaker, supplier, white, maker,
  manufacturer, producer, operator, insurer, publisher, broadcaster, lender, giant, type, subject,
]

# One of these suggests the gender of the other partner.
partners: [boyfriend, bride, fiance, fiancee, fiancé, fiancée, girlfriend, groom, husband, widow, wife]


# Nouns for people together, which take an identity term as a person does.
collectives: [couple, crew, family, household, team]

# Pronouns for a person whom a later "he" or "she" may pick up.
indefinites: [anybody, anyone, everybody, everyone, nobody, somebody, someone, whoever]

# A noun with one of these endings may be a person though no list has it.
person_endings: [ant, ee, ent, er, ess, ian, ic, ist, ive, man, or]

# Nouns and titles for a person of one gender.
gendered_persons: [
  actress, aunt, bachelor, baron, baroness, bishop, bloke, boy, boyfriend, bride, bridegroom,
  brother, cardinal, chap, countess, dad, daddy, dame, daughter, duchess, duke, earl, emperor,
  empress, father, fiance, fiancee, fiancé, fiancée, gentleman, girl, girlfriend, god, goddess,
  godfather, godmother, granddaughter, grandfather, grandma, grandmother, grandpa, grandson, granny,
  groom, guy, headmaster, headmistress, heiress, hero, heroine, hostess, housewife, husband, imam,
  king, lad, lady, landlady, landlord, lass, lord, ma'am, madam, maid, mama, man, mister, mistress,
  mom, monk, mother, mr, mrs, ms, mum, mummy, nephew, niece, nun, papa, pope, priest, prince,
  princess, queen, schoolboy, schoolgirl, seamstress, sir, sister, son, stepdaughter, stepfather,
  stepmother, stepson, stewardess, uncle, waiter, waitress, widow, widower, wife, woman,
]

# Other words that settle whether "he" or "she" fits: the body, styles of address, animals, ships.
gender_cues: [
  beard, bearded, birth, boat, breast, breastfeed, bull, childbirth, cow, ewe, excellency, female,
  feminine, gay, hen, highness, holiness, lesbian, lioness, majesty, male, mare, masculine,
  maternity, menopause, miscarriage, moustache, mustache, ovarian, paternity, pregnancy, pregnant,
  prostate, rooster, ship, stallion, testicular, vessel, womb, yacht, abortion, bikini, bra, feminist,
  gender, menstrual, papal, pontiff, sexism, sexist, transgender, uterus,
]

# These end like "chairman" and say nothing of gender.
not_gendered: [abdomen, acumen, amen, german, human, omen, ottoman, regimen, roman, specimen, talisman]

# A proper noun after one of these, which the parser takes for a place, is no person's name.
place_prepositions: [across, around, at, from, in, inside, into, near, outside, through, throughout, to]

# After these, "her" may be an object though a noun or a verb follows: "gave her money", "made her cry".
two_complement_verbs: [
  allow, ask, assign, award, bake, bring, build, buy, call, cause, charge, consider, cook, cost,
  declare, deny, do, drive, earn, elect, email, feed, feel, fetch, find, fine, get, give, grant,
  hand, have, hear, help, keep, leave, lend, let, loan, mail, make, name, notice, observe, offer,
  order, owe, pass, pay, pour, promise, provide, read, recommend, refuse, save, see, sell, send,
  serve, set, show, spare, take, teach, tell, throw, watch, win, wish, write,
]

# These follow an object and never a determiner: "met her there".
lone_adverbs: [
  again, alone, anyway, away, here, how, immediately, not, now, there, today, tomorrow, tonight, too,
  twice, yesterday,
]

# These may follow either: "drove her home", "sold her home".
adverbs_or_nouns: [
  back, daily, early, first, home, last, late, later, less, many, more, much, next, once, several,
  so, very, well,
]
# These end the name of something that is named after a person, or follow a surname or a title.
not_surnames: [academy, act, administration, airport, arena, association, avenue, award, bank, bridge,
  building, center, centre, church, clinic, college, company, cup, day, foundation, fund, gallery, general,
  government, group, hall, hospital, hotel, house, inc, institute, international, island, jr, library, ltd,
  medal, memorial, museum, news, office, park, prize, road, school, show, society, square, sr, stadium,
  station, street, theater, theatre, times, tower, trophy, trust, university]
