# Model-written opposites, in the format that probes/substitution.py describes.
adjective:
- both_ways: {cheap: expensive, strong: weak, stronger: weaker, strongest: weakest, higher: lower,
    highest: lowest, high: low, large: small, larger: smaller, largest: smallest, easy: difficult,
    easier: harder, safe: dangerous, clean: dirty, wet: dry, hot: cold, warmer: colder,
    hottest: coldest, thick: thin, wide: narrow, deep: shallow, fast: slow,
    faster: slower, fastest: slowest, happy: unhappy, guilty: innocent,
    temporary: permanent, positive: negative, popular: unpopular, successful: unsuccessful,
    important: unimportant, effective: ineffective, stable: unstable, visible: invisible,
    healthy: unhealthy, pleasant: unpleasant, comfortable: uncomfortable, reliable: unreliable,
    polite: rude, noisy: quiet, beautiful: ugly, northern: southern, eastern: western, urban: rural,
    maximum: minimum, internal: external, optimistic: pessimistic, useful: useless,
    harmful: harmless, friendly: unfriendly, formal: informal, accurate: inaccurate,
    voluntary: compulsory, indoor: outdoor, male: female, good: bad, worst: best}
  one_way: {illegal: legal, big: small, bigger: smaller, biggest: smallest, huge: tiny, tiny: huge, enormous: tiny,
    massive: tiny, cheaper: costlier, elderly: young, young: old, younger: older, youngest: oldest,
    ancient: modern, famous: unknown, rare: common, severe: mild, violent: peaceful,
    peaceful: violent, excellent: terrible, terrible: excellent, wonderful: awful, sad: happy,
    complex: simple, complicated: simple, wealthy: poor, rapid: slow, quick: slow, loud: quiet,
    chilly: warm, sunny: cloudy, unusual: ordinary, powerful: weak, significant: insignificant,
    unfair: fair, unexpected: expected, impossible: possible, brief: lengthy, frequent: infrequent}
- with: man woman men women lady couple people friend sailor farmer king queen dog horse
  one_way: {old: young}
- with: man woman people family country nation household farmer neighbourhood neighborhood region
  both_ways: {rich: poor}
- with: house car building bridge drive server road law rule system phone computer school library
    machine equipment model version method technology drug medicine stadium station factory
  both_ways: {old: new}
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
    enable: disable, obey: disobey, borrow: lend,
    respect: disrespect, load: unload}
  one_way: {buy: sell, sell: buy, purchase: sell, reduce: increase, approve: reject, hire: dismiss,
    build: demolish, demolish: build, destroy: rebuild, repair: damage, criticize: praise,
    condemn: praise, oppose: support, ban: allow, forbid: allow, prohibit: allow, like: dislike,
    enjoy: hate, forget: remember, remember: forget, protect: endanger, arrest: release,
    undermine: strengthen, confirm: deny, trust: distrust, shorten: lengthen, widen: narrow}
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
  one_way: {start: stop, begin: stop, stop: start, enjoy: hate}
adverb:
- both_ways: {quickly: slowly, loudly: quietly, politely: rudely, carefully: carelessly,
    legally: illegally, correctly: incorrectly, temporarily: permanently, publicly: privately,
    successfully: unsuccessfully, deliberately: accidentally, indoors: outdoors,
    upstairs: downstairs, fortunately: unfortunately, patiently: impatiently, fairly: unfairly,
    positively: negatively, directly: indirectly, willingly: reluctantly, officially: unofficially,
    automatically: manually, gradually: suddenly, peacefully: violently}
  one_way: {often: rarely, frequently: rarely, usually: rarely, rarely: often, seldom: often,
    rapidly: slowly, swiftly: slowly, happily: unhappily, secretly: openly, gently: roughly,
    calmly: nervously, regularly: rarely, commonly: rarely, tightly: loosely}
- with: arrive come leave wake finish start get go
  both_ways: {early: late}
noun:
- both_ways: {victory: defeat, winner: loser, success: failure, advantage: disadvantage,
    majority: minority, increase: decrease, buyer: seller, import: export, arrival: departure,
    friend: enemy, summer: winter, sunrise: sunset, optimism: pessimism,
    employer: employee, landlord: tenant, ancestor: descendant, north: south,
    east: west, morning: evening}
  one_way: {supporter: opponent, poverty: wealth, shortage: surplus,
    profit: loss, dawn: dusk, ally: enemy, weakness: strength,
    improvement: deterioration, praise: criticism, approval: rejection}
# Lemmas, or words as written, in a row. No word inside one of these is replaced.
fixed: [high school, high court, high street, high commissioner, high seas, high tech, high time,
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
  power failure, heart failure, kidney failure, organ failure, take advantage, build up]
