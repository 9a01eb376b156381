# Model-written opposites, in the format that probes/_english/substitution.py describes.
adjective:
- both_ways: {cheap: expensive, strong: weak, stronger: weaker, strongest: weakest, higher: lower,
    highest: lowest, larger: smaller, largest: smallest, easy: difficult,
    easier: harder, warmer: colder,
    faster: slower, fastest: slowest, happy: unhappy, guilty: innocent,
    temporary: permanent, positive: negative, popular: unpopular, successful: unsuccessful,
    important: unimportant, effective: ineffective, stable: unstable, visible: invisible,
    healthy: unhealthy, pleasant: unpleasant, comfortable: uncomfortable, reliable: unreliable,
    polite: rude, noisy: quiet, beautiful: ugly, northern: southern, eastern: western, urban: rural,
    internal: external, optimistic: pessimistic, useful: useless,
    harmful: harmless, friendly: unfriendly, formal: informal, accurate: inaccurate,
    voluntary: compulsory, indoor: outdoor, male: female,
    northeastern: southwestern, northwestern: southeastern, honest: dishonest, lucky: unlucky,
    helpful: unhelpful, efficient: inefficient, convenient: inconvenient, relevant: irrelevant,
    profitable: unprofitable, acceptable: unacceptable, satisfied: dissatisfied, heavier: lighter,
    horizontal: vertical, richest: poorest}
  one_way: {taller: shorter, illegal: legal, large: small, delicious: disgusting, fantastic: terrible,
    amazing: awful, awesome: awful, horrible: wonderful, awful: wonderful, bigger: smaller, biggest: smallest, tiny: huge,
    cheaper: costlier, elderly: young, young: old, younger: older, youngest: oldest,
    rare: common, excellent: terrible, terrible: excellent, wonderful: awful, sad: happy,
    complex: simple, complicated: simple, wealthy: poor, rapid: slow, loud: quiet,
    chilly: warm, sunny: cloudy, unusual: ordinary,
    unfair: fair, impossible: possible, brief: lengthy, frequent: infrequent}
- with: price rate level cost temperature pressure quality number risk demand tax income wage speed
    score turnout unemployment inflation standard value salary rent fee probability ceiling
  both_ways: {high: low}
- with: place road area city street neighbourhood neighborhood country job route water crossing beach
    river bridge journey building path
  both_ways: {safe: dangerous}
- with: result performance player team film movie book restaurant hotel year day season moment experience
    food service place meal time score decision pizza student finish
  both_ways: {best: worst}
- with: response reply service recovery answer delivery reaction start progress
  one_way: {quick: slow}
- with: engine storm earthquake signal army country wind explosion
  one_way: {powerful: weak}
- with: protest demonstration march rally crowd protester revolution death
  both_ways: {violent: peaceful}
- with: water weather day night air tea coffee soup food drink bath shower summer winter climate room
  both_ways: {hot: cold}
- with: weather day season clothes floor grass road soil climate summer winter towel hair ground
  both_ways: {wet: dry}
- with: room water clothes floor bathroom kitchen hotel place towel sheet shirt plate air street
  both_ways: {clean: dirty}
- with: layer wall ice book slice coat rope glass crust blanket
  both_ways: {thick: thin}
- with: road street river path bridge valley corridor gap margin
  both_ways: {wide: narrow}
- with: water river lake pool hole well cut wound
  both_ways: {deep: shallow}
- with: car train service connection computer pace growth delivery shipping runner response internet
  both_ways: {fast: slow}
- with: injury symptom pain illness case infection winter reaction headache
  both_ways: {severe: mild}
- with: house city town room dog car company box crowd garden problem difference change business
  one_way: {big: small, small: big, huge: tiny, enormous: tiny, massive: tiny}
- with: food service idea news result job book film movie experience weather performance meal doctor
    teacher day year season decision choice review restaurant hotel player student condition mood
  both_ways: {good: bad}
- with: man woman men women lady couple people friend sailor farmer king queen dog horse
  one_way: {old: young}
- with: man woman people family country nation household farmer neighbourhood neighborhood region
  both_ways: {rich: poor}
- with: house car building bridge drive server road law rule system phone computer school library
    machine equipment model version method technology drug medicine stadium station factory
  one_way: {old: new}
- with: walk journey trip flight speech letter story queue delay wait list meeting path road novel
    film period holiday hair skirt answer history essay
  both_ways: {long: short, longer: shorter}
- with: rain snow snowfall traffic wind load box bag suitcase meal parcel
  one_way: {heavy: light}
- with: room bus train bottle glass tank stadium hall theatre hotel street box
  one_way: {empty: full, crowded: empty}
- with: shop store museum door window gate road office library border restaurant
  both_ways: {open: closed}
- with: error mistake change problem injury damage role repair flaw setback
  both_ways: {major: minor}
verb:
- frames: transitive intransitive
  both_ways: {import: export, strengthen: weaken, tighten: loosen}
  one_way: {increase: decrease, decrease: increase, improve: worsen, worsen: improve}
- frames: transitive
  both_ways: {accept: reject, love: hate, praise: criticise, reward: punish, lock: unlock,
    borrow: lend,
    respect: disrespect, load: unload}
  one_way: {buy: sell, sell: buy, purchase: sell, reduce: increase, approve: reject, hire: dismiss,
    demolish: build, repair: damage, criticize: praise,
    condemn: praise, oppose: support, ban: allow, forbid: allow, prohibit: allow, like: dislike,
    forget: remember, remember: forget,
    undermine: strengthen, trust: distrust, shorten: lengthen, widen: narrow}
- frames: transitive
  with: feature option setting account function mode cookie alarm
  both_ways: {enable: disable}
- frames: transitive
  with: film movie book meal food trip holiday show concert party stay job walk game lesson music
  one_way: {enjoy: hate}
- frames: transitive
  with: match game race election final vote war battle case title contest championship seat contract
    set medal prize award bet
  both_ways: {win: lose}
- frames: transitive
  with: price rate tax fee rent wage salary fare limit age flag temperature risk
  both_ways: {raise: lower}
  one_way: {cut: raise}
- frames: transitive
  with: door window gate shop store office school factory branch border airport museum account eye
  both_ways: {open: close}
  one_way: {shut: open}
- frames: transitive
  with: house bridge wall school church tower factory hotel stadium temple castle dam
  one_way: {build: demolish}
- frames: transitive
  with: report claim rumour rumor allegation story news involvement existence
  both_ways: {confirm: deny}
- frames: transitive
  with: exam test inspection examination
  both_ways: {pass: fail}
- frames: transitive
  with: plan proposal bill law decision reform idea strike ban candidate
  one_way: {support: oppose}
- frames: intransitive
  with: price rate temperature sale profit unemployment inflation demand cost level number share
    rent wage export import turnout pressure production income revenue output
  both_ways: {rise: fall}
  one_way: {drop: rise, climb: fall, grow: shrink, decline: rise}
- frames: intransitive
  with: war strike meeting festival concert show match game season trial ceremony film lesson
    conference term campaign protest
  both_ways: {begin: end}
  one_way: {start: end, finish: start}
- frames: intransitive
  with: plan experiment attempt operation mission project business treatment negotiation rescue
  both_ways: {succeed: fail}
- frames: intransitive
  with: shop store museum office library school factory restaurant market door gate
  both_ways: {open: close}
- frames: intransitive
  one_way: {expand: shrink, shrink: expand, melt: freeze, smile: frown, laugh: cry}
- frames: clause
  both_ways: {remember: forget}
  one_way: {confirm: deny, admit: deny, deny: confirm, believe: doubt}
- frames: infinitive
  both_ways: {agree: refuse, remember: forget}
  one_way: {manage: fail, fail: manage}
- frames: gerund
  both_ways: {love: hate}
  one_way: {stop: start, enjoy: hate}
adverb:
- both_ways: {quickly: slowly, loudly: quietly, politely: rudely, carefully: carelessly,
    legally: illegally, correctly: incorrectly, temporarily: permanently, publicly: privately,
    deliberately: accidentally, indoors: outdoors,
    upstairs: downstairs, patiently: impatiently,
    positively: negatively, directly: indirectly, willingly: reluctantly, officially: unofficially,
    automatically: manually}
  one_way: {often: rarely, frequently: rarely, usually: rarely, rarely: often, seldom: often,
    rapidly: slowly, swiftly: slowly, happily: unhappily, secretly: openly, gently: roughly,
    calmly: nervously, regularly: rarely, commonly: rarely, tightly: loosely}
- with: change rise fall increase decrease improve grow drop decline disappear stop become realise realize
  both_ways: {gradually: suddenly}
- with: treat judge distribute share divide
  both_ways: {fairly: unfairly}
- with: try attempt apply appeal campaign argue
  both_ways: {successfully: unsuccessfully}
- with: arrive come leave wake finish start get go
  both_ways: {early: late}
noun:
- both_ways: {victory: defeat, winner: loser, success: failure, advantage: disadvantage,
    majority: minority, increase: decrease, buyer: seller, import: export,
    summer: winter, sunrise: sunset, optimism: pessimism,
    landlord: tenant, north: south,
    east: west, morning: evening}
  one_way: {supporter: opponent, shortage: surplus,
    profit: loss, dawn: dusk, weakness: strength,
    improvement: deterioration, praise: criticism}
# A noun is replaced as the object of these only: others choose a side ("enjoy success").
neutral_verbs: [be, have, see, report, announce, expect, predict, show, mean, bring, cause, describe,
  discuss, mention, record, note, explain, find, meet, call, ask, tell, contact, name, remember, get]
# Verbs and nouns that suit one of two opposite adjectives.
partial_verbs: [enjoy, suffer, boast, achieve, offer, provide, ensure, guarantee, need, want, deserve,
  wish, recommend, praise, thank, celebrate, pose, endure, improve, promote, seek, appreciate, love,
  prefer, welcome, risk, fear, blame, condemn, avoid, prevent, maintain, encourage, benefit, reach,
  gain, win, earn, inflict, sustain, tackle, combat, fight, help, hope, look, aim, strive, restore]
partial_nouns: [opportunity, success, achievement, benefit, advantage, threat, disaster, tragedy,
  crisis, regard, wish, thanks, vote, fan, friend, favourite, favorite, honour, honor, pleasure, help,
  effort, luck, fortune, deal, way, part, bit, while, lot, hand, step, solution, quality, priority,
  use, thing, culture, belief, opinion]
# Where a text has two of these, turning one round makes it contradict itself.
verdicts: [like, enjoy, trust, hate, praise, positive, fast, quick, quickly, easy, convenient, comfortable,
  efficient, clean, fresh, yummy, tasty, lovely, alluring, compelling, professional, knowledgeable,
  pleased, impressed, satisfied, charming, stunning, superb, outstanding, incredible, favorite, favourite,
  disappointed, disappointing, poor, dirty, successful, effective, useful, improve, carefully, good, bad, best, worst, great, excellent, terrible, wonderful, awful, amazing, awesome,
  fantastic, horrible, delicious, delightful, friendly, helpful, pleasant, polite, rude, beautiful,
  nice, perfect, fun, recommend, love, loved, happy, honest, reliable, thanks, thank]
# Any verb suits these and their opposites alike.
impartial: [northern, southern, eastern, western, north, south, east, west, urban, rural, male, female,
  summer, winter, morning, evening, indoor, outdoor, internal, external, younger, youngest]
# A reason or a contrast rests on which of two opposites holds.
reasoning: [because, so, thus, therefore, hence, due, thanks, since, but, yet, though, although, despite,
  however, mean, enough, even, only, again, any, without, when, while, cause, result, hamper, force, keep, "-", "–", "—", ";"]
# Words that settle the season or the sex.
settled_by:
  summer: [hot, hottest, warm, warmest, heat, heatwave, sun, drought, beach, transfer, window]
  winter: [cold, coldest, snow, ice, freezing, heat, heating, ski, bitter, harsh]
  male: [he, his, him, man, father, boy]
  female: [she, her, woman, mother, girl, egg, pregnant, birth]
  morning: [a.m., am, breakfast, dawn, wake]
  evening: [p.m., pm, dinner, dusk, sunset]
# Adverbs that grade either opposite.
degrees: [very, so, too, quite, really, extremely, rather, fairly, pretty, much, more, most, far, slightly,
  second, third, also, still, now, sharply, steadily, rapidly, quickly, slowly, significantly]
# Either direction is as sensible a thing to try or to want.
trades: [buy, sell, purchase, import, export, borrow, lend, raise, lower, open, close, accept, reject, lock, unlock]
# Before a noun these mostly praise what the sentence takes for granted, so only a predicate changes.
judgments: [important, unimportant, popular, unpopular, happy, unhappy, sad, beautiful, ugly, horrible, wonderful,
  awful, amazing, awesome, fantastic, excellent, terrible, delicious, stable, reliable, useful, helpful, effective,
  successful, efficient, convenient, relevant, accurate, honest, lucky, healthy, comfortable, friendly, pleasant,
  acceptable, frequent, safe, easy, positive, negative]
# What follows one of these is meant to be bad, or good.
blaming: [accuse, charge, convict, blame, suspect, suppose, thank, praise, wish, toast, advisable]
neutral_adjectives: [first, second, third, last, other, same, local, national, recent, economic,
  political, financial, public, annual, total, average, own, several, many, early, late]
wishes: [should, please, want, need, hope, try, help, urge, wish, aim, seek, ought, encourage, deserve]
# With one of these the verb can go only one way.
one_sided: [up, down, further, successfully, sadly, finally, tragically, proudly]
# Lemmas, or words as written, in a row. No word inside one of these is replaced.
fixed: [try harder, work harder, short answer, bigger than you, closed door, open door, the majority, the minority, quiet time, large element, high school, high court, high street, high commissioner, high seas, high tech, high time,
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
  directly before, directly above, directly below, fairly well, tomorrow morning, early morning,
  early evening, this morning, dawn of, make a profit, profit margin,
  power failure, heart failure, kidney failure, organ failure, take advantage, advantage of, build up]
