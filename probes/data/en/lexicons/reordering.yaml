# People, animals and bodies of people: what can stand on either side of a verb.
agents: [i, me, you, he, him, she, her, we, us, they, them, accountant, activist, actor, actress, adult,
  agency, agent, airline, ambassador, apprentice, architect, army, artist, assistant, athlete, attacker,
  audience, aunt, author, authority, baby, baker, bank, bear, bird, bishop, board, boss, boy, brother,
  builder, buyer, candidate, captain, cat, chairman, champion, chancellor, chef, child, citizen,
  clerk, client, club, coach, colleague, commander, commission, committee, company, conductor,
  contractor, cook, council, court, cousin, critic, crowd, customer, cyclist, daughter, defendant,
  defender, dentist, detective, director, doctor, dog, driver, duke, editor, emperor, employee,
  employer, enemy, engineer, expert, family, fan, farmer, father, firefighter, firm, fox, friend,
  general, girl, goalkeeper, government, governor, grandfather, grandmother, guard, guest, guide,
  horse, host, husband, inspector, investigator, investor, journalist, judge, king, lady, landlord,
  lawyer, leader, lecturer, man, manager, mayor, mechanic, member, minister, ministry, mother,
  musician, neighbor, neighbour, nephew, niece, nurse, officer, official, opponent, owner, painter,
  parent, passenger, patient, pedestrian, people, person, photographer, physician, pilot, player, poet,
  police, policeman, peacekeeper, politician, president, priest, prince, princess, prisoner, professor, prosecutor,
  protester, publisher, pupil, queen, rebel, referee, reporter, researcher, resident, rival, sailor,
  scientist, secretary, seller, senator, servant, singer, sister, soldier, son, spokesman, stranger,
  striker, student, supplier, supporter, surgeon, suspect, teacher, team, tenant, thief, tourist, troop,
  uncle, union, victim, villager, visitor, volunteer, voter, waiter, waitress, wife, witness, wolf,
  woman, worker, writer]
# Verbs that take such beings on both sides, and say something else when they change places.
directed_verbs: [abandon, accuse, acquire, admire, advise, alert, answer, apologise, apologize, appoint,
  approach, arrest, ask, assist, attack, ban, beat, betray, bite, blame, bribe, buy, call, capture,
  carry, catch, challenge, charge, chase, cheat, choose, coach, complain, condemn, congratulate, conquer,
  consult, convince, criticise, criticize, deceive, defeat, defend, detain, dismiss, eliminate, employ,
  encourage, envy, examine, expel, fear, feed, fine, fire, follow, force, forgive, frighten, hate,
  help, hire, hit, identify, ignore, imprison, inform, injure, inspire, instruct, insult, interrupt,
  interview, invade, investigate, invite, kick, kidnap, kill, laugh, lie, listen, lose, love, mock,
  murder, need, nominate, notify, obey, offend, order, outlive, overtake, pay, persuade, phone,
  photograph, praise, protect, punish, push, question, recognise, recognize, recommend, recruit, reject,
  release, remind, replace, represent, rescue, respect, reward, rob, save, scold, shoot, shout, stop,
  succeed, sue, summon, support, surprise, suspect, teach, tell, thank, threaten, train, treat, trust,
  urge, visit, wait, wake, warn, watch, welcome, work, wound, write]
directed_prepositions: [apologise to, apologize to, complain about, laugh at, lie to, listen to,
  lose to, shout at, wait for, work for, write to]
causing: [cause, trigger, provoke, prompt, lead to, result in, result from, stem from]

# A swap near one of these may keep the meaning.
symmetric: [meet, meeting, marry, marriage, wed, divorce, resemble, between, versus, vs, vs., against,
  border, adjoin, neighbour, neighbor, near, beside, next, join, link, connect, merge, match, equal, play,
  face, fight, draw, tie, share, date, kiss, hug, embrace, together, alongside, both, similar, same,
  differ, different, compare, twin, sibling, cousin, partner, friend, ally, relation, relationship,
  agreement, negotiate, cooperation, collide, distance, away, alias, known, accompany, encounter]
# And with these it surely does.
mutual: [meet, meet with, marry, resemble, border, collide with, collaborate with, chat with]
one_sided: [airport, station, a, an, behalf, capacity, role, north, south, east, west]
order_matters: [respectively, respective, former, latter, first, second, order, then, other, others,
  bosnia, trinidad, antigua, kitts, vincent, tome, turks, ladies, ups, ins, pros, odds, bits,
  leaps, nuts, bells, swings, checks, arts, trials, twists, ways, aches, hearts, cats, hands, terms,
  between, called, titled, named]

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

# Adjectives of plain description. Those on one line are too alike to be exchanged.
qualities:
  - [big, large, huge, enormous, giant, vast, massive, tall, long, thick]
  - [small, tiny, short, narrow, thin, shallow]
  - [old, ancient, elderly, traditional]
  - [new, young, modern, fresh]
  - [hot, warm]
  - [cold, cool, frozen, icy]
  - [wet, damp]
  - [dry]
  - [rich, wealthy, expensive]
  - [poor, cheap]
  - [quiet, calm, peaceful]
  - [noisy, loud, busy, crowded, angry]
  - [empty]
  - [clean]
  - [dirty, muddy]
  - [beautiful, pretty]
  - [famous, popular]
  - [dangerous]
  - [private]
  - [foreign]
  - [red]
  - [green]
  - [blue]
  - [yellow]
  - [black, dark]
  - [white]
  - [grey, gray]
  - [brown]
  - [wooden]
set_phrases: [old age, black hole, red card, yellow card, deep breath, wide range, young people,
  private sector, foreign minister, foreign ministry, foreign affair, foreign policy, local time]
measures: [time, term, run, while, way, period, year, day, number, amount, part, extent, scale, variety,
  majority, proportion, quantity, percentage, deal]
nationalities: [american, argentine, australian, austrian, belgian, brazilian, british, canadian, chinese,
  czech, danish, dutch, egyptian, finnish, french, german, greek, hungarian, indian, iranian, irish,
  israeli, italian, japanese, kenyan, korean, mexican, nigerian, norwegian, polish, portuguese, russian,
  spanish, swedish, swiss, turkish, ukrainian]

countries: [afghanistan, algeria, america, argentina, armenia, australia, austria, azerbaijan,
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
  - [us, u.s., usa, america, states, washington]
  - [uk, u.k., britain, kingdom, england, london]
  - [russia, moscow, kremlin, ussr, soviet]
  - [china, beijing, prc]
  - [ukraine, kyiv, kiev]
  - [france, paris]
  - [germany, berlin]
  - [japan, tokyo]
  - [india, delhi]
  - [iran, tehran]
  - [turkey, ankara]
  - [korea, seoul, pyongyang]
  - [poland, warsaw]
  - [italy, rome]
  - [spain, madrid]
  - [netherlands, holland]
  - [czechia, czech, prague]
  - [belarus, minsk]
  - [taiwan, taipei]
  - [israel, jerusalem]

number_words: {two: "2", three: "3", four: "4", five: "5", six: "6", seven: "7", eight: "8", nine: "9",
  ten: "10", eleven: "11", twelve: "12", thirteen: "13", fourteen: "14", fifteen: "15", sixteen: "16",
  seventeen: "17", eighteen: "18", nineteen: "19", twenty: "20", thirty: "30", forty: "40", fifty: "50",
  sixty: "60", seventy: "70", eighty: "80", ninety: "90"}
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
months: [January, February, March, April, May, June, July, August, September, October, November, December]
