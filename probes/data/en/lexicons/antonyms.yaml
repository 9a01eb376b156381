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
    cheaper: costlier, elderly: young, younger: older, youngest: oldest,
    rare: common, excellent: terrible, terrible: excellent, wonderful: awful, sad: happy,
    complex: simple, complicated: simple, wealthy: poor, rapid: slow, loud: quiet,
    chilly: warm, sunny: cloudy, unusual: ordinary,
    impossible: possible, frequent: infrequent}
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
- with: man woman people couple lady farmer
  one_way: {young: old}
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
- with: president minister leader chairman chief director manager coach boss governor mayor
    owner employee member champion secretary ambassador adviser official head partner employer
  both_ways: {former: current}
- with: government administration owner system law rule policy contract version model job
  one_way: {current: previous, previous: current, existing: proposed}
- with: flight market trade travel airline tourist visitor competition company bank student
    investor passenger law media press news terminal route sale demand customer
  both_ways: {international: domestic}
  one_way: {foreign: domestic}
- with: school hospital sector company university meeting hearing ceremony land property beach
    road event funding investment money garden pool park statement conversation clinic
  both_ways: {public: private}
- with: official officer member manager minister staff partner adviser aide executive doctor
    diplomat lawyer researcher position figure
  both_ways: {senior: junior}
- with: city town building art culture language temple world civilization civilisation technique
    method design style medicine music architecture custom
  both_ways: {ancient: modern}
  one_way: {traditional: modern}
- with: floor deck level part half lip jaw limit body arm leg reach layer
  both_ways: {upper: lower}
- with: wall layer edge ring door planet surface shell
  both_ways: {inner: outer}
- with: leg arm foot knee eye ear shoulder ankle wrist hip lung
  both_ways: {left: right}
- with: door seat wheel entrance window tyre tire garden
  both_ways: {front: rear}
- with: temperature speed sentence age wage price penalty height depth length amount fine
  both_ways: {maximum: minimum}
- with: flight route link contact effect impact result cost tax evidence
  both_ways: {direct: indirect}
- with: light fibre fiber ingredient lake material flavour flavor harbour harbor
  both_ways: {natural: artificial}
- with: injury damage problem accident illness offence offense crime incident concern issue flaw
  one_way: {serious: minor, significant: minor, extensive: minor}
- with: increase change impact effect difference amount drop rise improvement decline reduction
  one_way: {significant: slight, slight: significant, substantial: slight,
    sharp: slight, huge: tiny, massive: tiny, big: small, small: large, major: minor}
- with: group number amount part portion piece quantity sum share proportion area village island
    building boat fire shop store farm plane animal bird
  one_way: {small: large, huge: small, massive: small, giant: small, big: small, enormous: small}
- with: hair colour color suit jacket skin shirt coat shade
  one_way: {dark: light}
- with: food service place job restaurant hotel experience idea meal pizza staff atmosphere price
    movie film book work selection location room people guy store shop company
  one_way: {great: terrible, nice: awful, lovely: horrible, perfect: terrible, outstanding: awful,
    superb: awful, brilliant: awful}
- with: food meal pizza bread soup dish sandwich fish meat
  one_way: {tasty: bland, bland: tasty}
- with: book film movie story talk lecture game match show article idea
  both_ways: {interesting: boring}
  one_way: {exciting: boring, fascinating: boring}
- with: question task process method problem system answer solution rule procedure design structure
  one_way: {simple: complex}
- with: question task decision choice game match job year test exam
  one_way: {tough: easy, hard: easy, challenging: easy}
- with: rule law regulation control limit measure sentence penalty
  one_way: {strict: lax, stricter: looser, tougher: softer, harsh: lenient}
- with: result performance service deal job condition price quality weather life chance
  both_ways: {better: worse}
- with: answer address number information name date figure spelling
  both_ways: {correct: incorrect}
- with: street road restaurant day week morning evening night town station
  one_way: {busy: quiet}
- with: temperature weather air water day night climate wind
  one_way: {warm: cold, cool: warm, cooler: warmer, hotter: colder, hottest: coldest, rainy: dry}
verb:
- frames: transitive intransitive
  both_ways: {import: export, strengthen: weaken, tighten: loosen}
  one_way: {increase: decrease, decrease: increase, improve: worsen, worsen: improve}
- frames: transitive
  both_ways: {accept: reject, love: hate, praise: criticise, reward: punish, lock: unlock,
    borrow: lend,
    respect: disrespect, load: unload}
  one_way: {buy: sell, sell: buy, purchase: sell, reduce: increase, approve: reject,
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
- frames: transitive
  with: room country store shop station hall court market
  both_ways: {enter: leave}
- frames: transitive
  with: party club team company union army group band coalition government firm board
  both_ways: {join: leave}
- frames: transitive
  with: letter message email fax parcel package signal invitation
  both_ways: {send: receive}
- frames: transitive
  with: sanction ban restriction curfew embargo
  both_ways: {impose: lift}
- frames: transitive
  with: weight support ground control popularity access
  one_way: {gain: lose}
- frames: transitive
  with: decision move proposal plan deal agreement announcement ruling idea change
  one_way: {welcome: condemn, back: oppose, defend: criticize, endorse: reject}
- frames: transitive
  with: bill law motion resolution amendment budget legislation
  one_way: {pass: reject, adopt: reject}
- frames: transitive
  with: request application permission appeal visa
  one_way: {grant: refuse, deny: grant, refuse: grant}
- frames: transitive
  with: campaign investigation operation strike career tour negotiation talk program programme war
  one_way: {begin: end, start: end, end: begin, suspend: resume, resume: suspend}
- frames: transitive
  with: target deadline goal
  one_way: {meet: miss}
- frames: transitive
  with: warning advice order rule instruction
  one_way: {ignore: follow, obey: ignore}
- frames: intransitive
  with: train plane bus ship flight guest delegation ferry
  one_way: {arrive: depart, depart: arrive}
- frames: clause
  both_ways: {remember: forget}
  one_way: {admit: deny, deny: confirm, believe: doubt}
- frames: infinitive
  both_ways: {agree: refuse, remember: forget}
  one_way: {manage: fail}
- frames: gerund
  both_ways: {love: hate}
  one_way: {stop: start, start: stop, begin: stop, continue: stop, enjoy: hate}
adverb:
- both_ways: {quickly: slowly, loudly: quietly, politely: rudely, carefully: carelessly,
    legally: illegally, correctly: incorrectly, temporarily: permanently, publicly: privately,
    deliberately: accidentally, indoors: outdoors,
    upstairs: downstairs, patiently: impatiently,
    positively: negatively, willingly: reluctantly, officially: unofficially,
    automatically: manually}
  one_way: {often: rarely, frequently: rarely, rarely: often, seldom: often,
    rapidly: slowly, swiftly: slowly, happily: unhappily, secretly: openly, gently: roughly,
    calmly: nervously, regularly: rarely, commonly: rarely, tightly: loosely}
- with: change rise fall increase decrease improve grow drop decline disappear stop become realise realize
  one_way: {gradually: suddenly}
- with: treat judge distribute share divide
  both_ways: {fairly: unfairly}
- with: try attempt apply appeal campaign argue
  one_way: {successfully: unsuccessfully}
- with: arrive leave wake finish start get go
  both_ways: {early: late}
noun:
- both_ways: {victory: defeat, winner: loser, success: failure, advantage: disadvantage,
    majority: minority, increase: decrease, import: export,
    summer: winter, sunrise: sunset, optimism: pessimism,
    landlord: tenant, north: south,
    east: west, morning: evening,
    lender: borrower, sender: recipient}
  one_way: {supporter: opponent,
    profit: loss, dawn: dusk, weakness: strength,
    improvement: deterioration, praise: criticism}
# Opposites that share a frame, in the forms as written. `after` matches the lower-cased words up to
# the place, and `before` those that follow it. Both are regular expressions that ignore spaces.
framed:
  adjective:
  - after: is|are|was|were|be|been|am|seems?|\w*['’](re|m)
    before: to|that
    both_ways: {able: unable, likely: unlikely, willing: unwilling}
    one_way: {reluctant: eager, eager: reluctant, keen: reluctant}
  - after: (it\s(is|was)|it['’]s)(\s(very|so|quite|also))?
    before: to
    both_ways: {easy: difficult, easier: harder, legal: illegal, safe: dangerous}
    one_way: {hard: easy, impossible: easy, possible: impossible, necessary: unnecessary}
  - after: is|are|was|were|am|\w*['’](re|m)
    before: of|that
    both_ways: {aware: unaware, capable: incapable}
    one_way: {proud: ashamed}
  - after: (is|are|was|were|am|\w*['’](re|m))(\s(very|so|quite|really))?
    before: with|about
    both_ways: {happy: unhappy, satisfied: dissatisfied, familiar: unfamiliar, optimistic: pessimistic,
      compatible: incompatible, popular: unpopular}
    one_way: {pleased: unhappy, impressed: unimpressed, disappointed: pleased}
  - after: is|are|was|were
    before: in|on|at|for|to|online
    both_ways: {available: unavailable, suitable: unsuitable, eligible: ineligible}
    one_way: {common: rare, rare: common}
  - before: than
    both_ways: {higher: lower, larger: smaller, older: younger, better: worse, faster: slower,
      stronger: weaker, longer: shorter, warmer: colder, heavier: lighter, easier: harder}
    one_way: {bigger: smaller, greater: smaller, cheaper: costlier, taller: shorter}
  - before: &measure than\s([$£€]|half|an?\s(year|month|week|decade|century|hour|mile|third|quarter)|
      \S+\s?(%|percent|per\scent|years|months|weeks|days|hours|minutes|miles|km|feet|inches|
      (kilo)?met(er|re)s|degrees|dollars|euros|pounds|tons|tonnes))\S*
    both_ways: {more: less}
  - before: than\s(\d[\d,.]*|two|three|four|five|six|ten|twenty|a\s(dozen|hundred|thousand|million))
    both_ways: {more: fewer}
  - after: '|that|,'
    before: (people|of\s(the|them|these|those)|[a-z]+s)
    one_way: {many: few}
  - after: ^
    before: (food|service|place|staff|prices?|pizza|job|experience|people|customer\sservice|location|
      atmosphere|restaurant|work|product|quality|hotel|store|shop|company|selection|value|doctor|coffee)
    one_way: {great: terrible, good: bad, excellent: terrible, best: worst, worst: best, awesome: awful,
      horrible: wonderful, terrible: excellent, amazing: awful, wonderful: awful, friendly: unfriendly,
      fantastic: terrible, bad: good, poor: good, nice: awful}
  - after: &gaining (with|has|have|had|gets?|got|sees?|saw|brings?|uses?|spends?|takes?|are|were)
    before: people|women|men|children|jobs|cases|students|homes|options|problems|cars|votes|points
    both_ways: {more: fewer}
  - after: *gaining
    before: time|money|space|room|power|energy|water|control|freedom|experience|attention|rain
    both_ways: {more: less}
  - after: (is|was|are|were|looks?|\w+['’]s)(\s(very|really|pretty|so))?
    before: '[.!]+'
    both_ways: {good: bad, true: false}
    one_way: {great: terrible, nice: unpleasant, perfect: terrible}
  - after: (is|was|are|were|looks?)\s(very|quite)
    before: '[.!,]'
    both_ways: {different: similar}
  - after: the|in|of|across
    before: coast|side|bank|shore|wing|entrance|end|London|Wales|England
    both_ways: {north: south, east: west}
  - after: the|in
    before: (\d{4}s?|\d+th\scentury|January|February|March|April|May|June|July|August|September|
      October|November|December)
    both_ways: {early: late}
  - after: the|his|her|their|its|\w+['’]s
    before: (?!time|place|of|to|in|and|lady|minister|class|degree|aid|name|floor|world|language|is|was|responders|
      \w+\s(\w+\s)?(to|in\sthe\sworld)\b)[a-z]+
    one_way: {first: last}
  - after: the|his|her|their|its
    before: round|game|match|episode|chapter|stage|phase|scene|session|leg|set|hole|lap|part|day\sof
    one_way: {final: first, last: first}
  - after: for\sthe
    before: time\s?[.,]
    one_way: {first: last}
  - after: the|their|its|our|your
    before: (rules?|laws?|name|building|house|home|car|phone|job|version|model|design|policy|
      plan|government|owners?|manager|coach|office|address|number|schedule|contract|agreement|
      school|website|site|store|location|team|album|book|film|product|software|computer|apartment)
    both_ways: {new: old}
  - before: (media|government|authorities|newspapers?|elections?|police|television|radio|news|press|
      politicians?|officials?|level|economy|leaders?|council|paper|reports?|organi[sz]ations?|
      groups?|charity|charities|laws?|politics|history|governments|broadcaster|agencies)
    one_way: {local: national, regional: national}
  - before: (business|businesses|company|companies|firms?|people|workers|farmers|artists?|products?|
      brands?|banks?|tourists|journalists?|students|investors|suppliers?|food|staff)
    both_ways: {local: foreign}
  - after: ^|a|the|by|and|with|\S*,|\w+ed
    before: (?!glory|self|and|is|was|Soviet|Yugoslav)\w+
    one_way: {former: current}
  - before: (?!citizen|year|and|in)[a-z]+
    one_way: {senior: junior}
  - after: a|the|two|three|several|some|many|with|in
    before: (group|number|amount|town|village|city|island|room|house|building|boat|ship|dog|box|bag|
      company|business|firm|crowd|piece|portion|part|area|screen|table|shop|store|hole|rock|tree)s?
    both_ways: {large: small}
    one_way: {big: small, huge: small, tiny: large}
  - before: (aircraft|planes?|helicopters?|hospitals?|personnel|vehicles?|targets?|airports?|ships?|
      leaders?|officials?|courts?|government|use|staff|transport|equipment)
    both_ways: {military: civilian}
  - before: (results?|reports?|plans?|estimates?|decision|assessment|findings|phase|stages?|offer|
      draft|version|tests?|figures|investigation)
    one_way: {initial: final, preliminary: final}
  - before: -term
    both_ways: {long: short}
  - before: -(level|risk|income|profile|cost|ranking|pressure)
    both_ways: {high: low}
  - before: -(wing|hand|handed)
    both_ways: {left: right}
  - after: the|a
    before: road|entrance|door|gate
    one_way: {main: side}
  - before: (roads?|airports?|parties|party|players?|changes?|incident|operation|surgery|earthquake|
      factor|issues?|concerns?|projects?|events?|rivers?|repairs|delays|disruption|source)
    one_way: {major: minor}
  - before: (refund|ban|recovery|report|list|results|payment|closure|transcript|control|access)
    both_ways: {full: partial}
  - before: (boxer|player|golfer|photographer|footballer|musician|athlete|team|career|video|footage)s?
    both_ways: {amateur: professional}
  - before: (shirt|t-shirt|jacket|dress|suit|car|van|trousers|pants|shoes|hat|cat|dog|horse|smoke|coat)s?
    both_ways: {black: white}
  - before: (health|illness|abuse|condition|effort|strength|disability)
    both_ways: {mental: physical}
  - after: the|his|her|its|their
    before: side|hand\sside|lane|corner|flank
    both_ways: {left: right}
  - after: the|his|her|its|their
    before: (floor|shelf|row|half|corner|layer|drawer)
    both_ways: {top: bottom}
  - after: his|her|their|its|\w+['’]s
    before: (book|film|album|novel|single|report|collection|video|song|work|post|appearance|visit)s?
    one_way: {latest: earliest}
  - after: ^at|(killed|killing|injured|injuring|said|with|and)\sat
    before: (\d[\d,]*|two|three|four|five|six|seven|eight|nine|ten)\s(people|others|more|deaths)
    one_way: {least: most}
  - before: (?!hemisphere|lights|world|culture|countries|values|style|and|or)\w+
    both_ways: {northern: southern, eastern: western, northeastern: southwestern, northwestern: southeastern}
  - after: in|the|of|since|from|until
    before: \d{4}|morning|afternoon|evening|spring|summer|autumn|winter|twenties|thirties|\d0s|stages
    both_ways: {early: late}
  - after: in|of|across|the|to
    before: '[A-Z]\w+|coast|corner'
    both_ways: {north: south, east: west, northeast: southwest, northwest: southeast}
  verb:
  - after: (\d[\d,]*|two|three|four|five|six|seven|eight|nine|ten)(\s[a-z]+){1,3}\s?[,(]
    before: \d+|an?|one|two|three|four|five|six|seven|eight|nine|ten
    one_way: {including: excluding}
  - before: (the|both|two|three)\s(\w+\s)?(charges?|offences?|allegations?|accusations?)|murder|manslaughter
    one_way: {denied: admitted, denies: admits}
  - before: (\d+\s?-\s?\d+|the\s(\w+\s){0,2}(match|game|race|election|title|final|vote|seat|cup|toss|hole))
    both_ways: {won: lost}
  - after: is|are|was|were
    before: to
    one_way: {allowed: forbidden, permitted: forbidden, forbidden: allowed}
  - before: to
    one_way: {decided: refused, promised: refused, offered: refused, pledged: refused,
      vowed: refused, declined: agreed}
  - before: with
    both_ways: {agree: disagree, agrees: disagrees}
  - before: (by\s)?(about\s|nearly\s|almost\s)?[\d.]+\s?(%|percent|per\scent|points)
    both_ways: {rose: fell, risen: fallen, increased: decreased}
    one_way: {dropped: rose, climbed: fell, grew: shrank, jumped: fell}
  adverb:
  - after: (the|its|their|his|her|\w+['’]s)
    before: (important|popular|common|expensive|powerful|likely|famous|dangerous|successful|
      effective|interesting|difficult|active|populous|influential|affected|valuable|efficient)
    both_ways: {most: least}
  - before: (important|popular|common|expensive|powerful|likely|dangerous|successful|effective|
      difficult|efficient|complex|serious|often|frequently|comfortable|attractive|active|severe)
    both_ways: {more: less}
  - before: *measure
    both_ways: {more: less}
  - before: (on\s)?(Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|(this|last|next)\s(year|month|week)
    both_ways: {early: late}
  - after: ^
    before: ',|(on\s)?[A-Z][a-z]+day|in\sthe\s(day|week|year|month)|that\s(day|week|year|month)'
    both_ways: {earlier: later}
  - before: (said|told|added|announced|described|wrote|tweeted|worked|served|claimed|stated|reported|called)
    both_ways: {earlier: later}
    one_way: {previously: subsequently, subsequently: previously}
  - after: (mov|head|travel|driv|drov|walk|track|sail|fl|turn|fac)\w+|further|farther
    both_ways: {north: south, east: west, northward: southward, eastward: westward}
  - after: (minutes?|hours?|days?|weeks?|months?|years?|decades?)
    one_way: {later: earlier}
  - after: (miles?|kilomet(er|re)s?|km|just)
    before: of
    both_ways: {north: south, east: west, northeast: southwest, northwest: southeast}
  - after: (i|we|they|he|she|it|you|is|are|was|were|has|have)
    before: (?!the|so|very|an?\b)\w+
    one_way: {always: never}
  - after: (i|we|they|he|she|it|you|is|are|was|were|[a-z]+s)
    before: (?!the|so|very|an?\b)\w+
    one_way: {usually: rarely, normally: rarely, typically: rarely}
  - after: ^|of|for|by|with|has|have|had|is|are|was|were|\w+ed|and|from|in|to|said|spent|worth|\S*,
    before: '[$£€]?\d[\d,.]*(?!\s(days|weeks|months|years|hours))'
    one_way: {over: under}
  - after: is|are|was|were|,
    before: (by\s)?[\d.]+\s?(%|percent|per\scent)(?!\s(from|to))
    both_ways: {up: down}
  - after: ^at|(killed|killing|injured|injuring|said|with|and)\sat
    before: (\d[\d,]*|two|three|four|five|six|seven|eight|nine|ten)\s(people|others|more|deaths)
    one_way: {least: most}
  noun:
  - after: in|of|across|the|to
    before: '[A-Z]\w+|coast|corner|side|bank|shore|[.,]'
    both_ways: {north: south, east: west, northeast: southwest, northwest: southeast}
  - after: this|last|next|every
    both_ways: {summer: winter}
  - after: in\sthe|on\sthe|every|one|that
    before: '[.,]|of|to|and|[a-z]+ed'
    both_ways: {morning: evening}
    one_way: {afternoon: morning}
  - after: a|the|police|\w+['’]s
    both_ways: {spokesman: spokeswoman}
  - after: my|our|your|his|her|their|\w+['’]s
    both_ways: {dad: mum, grandfather: grandmother, uncle: aunt, boyfriend: girlfriend, sons: daughters,
      brothers: sisters, husband: wife}
    one_way: {mom: dad}
  - after: (at|since|towards?|near)\sthe
    before: of\s(the\s|this\s|last\s|next\s)?(\d{4}|year|month|week|season|century|match|game|film|
      book|war|meeting|January|February|March|April|May|June|July|August|September|October|
      November|December)
    both_ways: {beginning: end}
    one_way: {start: end}
  - after: (at|on|near)\sthe
    before: of\sthe
    both_ways: {top: bottom, front: back}
  - after: an?|the|\S+%|percent|sharp|slight|steady
    before: in\s\w+
    both_ways: {rise: fall, increase: decrease}
    one_way: {drop: rise, decline: rise, reduction: increase}
  - after: (mon|tues|wednes|thurs|fri|satur|sun|yester)day|tomorrow|this
    both_ways: {morning: evening}
    one_way: {night: morning, afternoon: morning}
  - after: the|miles|km|kilomet(er|re)s
    before: of
    both_ways: {north: south, east: west, northeast: southwest, northwest: southeast}
  - after: the|a
    before: of
    one_way: {majority: minority}
  - after: ^|a|the|this|that|one|two|three|four|five|\d+|young|\S*old|elderly|another|some|several|many|other|\w+(ish|an|ese)
    before: (was|were|is|are|has|have|had|who|in|with|from|at|on|to|can|will|said|\w+(ed|ing)|[.,])
    both_ways: {man: woman, men: women, boy: girl, boys: girls}
  - after: my|our|your|his|her|their|\w+['’]s
    both_ways: {father: mother, son: daughter, brother: sister}
  - after: \d+\s?-\s?\d+
    both_ways: {victory: defeat}
    one_way: {win: defeat, loss: win}
# In a frame, only these show that the sentence rests on which of two opposites holds.
arguing: [because, so, thus, therefore, hence, due, thanks, but, yet, though, although, despite, however,
  even, only, enough, still, already, if, unless, why, unfortunately, fortunately, luckily, sadly]
# Other clauses of a sentence seldom explain these, so their opposites fit too.
factual: [usually, normally, typically, frequently, rarely, seldom, refuse, approve, reject, greater, old, high, low,
  large, small, larger, smaller, often, reduce, increase, believe, oppose, support, defend, welcome,
  serious, busy, aware, familiar, optimistic, pessimistic, eager, reluctant, cooler, warmer, wet, dry, thin, thick,
  temporarily, permanently, agree, offered, faster, slower, stronger, weaker, legally, illegally,
  longer, shorter, heavier, major, minor, direct, natural, rainy, expand, shrink, arrive,
  lift, impose, grant, confirm, admit, long, short, new, willing, publicly, privately, formal, first, last, public, foreign, denied, denies, least,
  previous, amateur, professional, latest, main, full, partial, higher, lower, highest, lowest, rise, fall,
  up, down, win, lose, majority, supporter, send, receive, later, earlier, previously, pledged, promised, vowed,
  declined, ancient, modern, maximum, minimum, older, join, enter, likely, unlikely]
# In a frame, these suit one verdict on a thing.
siding: [excellent, best, worst, awesome, horrible, terrible, amazing, wonderful, friendly, fantastic, poor,
  good, bad, great, nice, perfect, always, able, happy, pleased, impressed, satisfied, disappointed, better, worse, easy, most, more]
# A noun is replaced as the object of these only: others choose a side ("enjoy success").
neutral_verbs: [be, have, see, report, announce, expect, predict, show, mean, bring, cause, describe,
  discuss, mention, record, note, explain, find, meet, call, ask, tell, contact, name, remember, get]
# Verbs and nouns that suit one of two opposite adjectives.
partial_verbs: [enjoy, suffer, boast, achieve, offer, provide, ensure, guarantee, need, want, deserve,
  wish, recommend, praise, thank, celebrate, pose, endure, improve, promote, seek, appreciate, love,
  prefer, welcome, risk, fear, blame, condemn, avoid, prevent, maintain, encourage, benefit, reach,
  gain, win, earn, inflict, sustain, tackle, combat, fight, help, hope, look, aim, strive, restore]
partial_nouns: [match, experiment, opportunity, success, achievement, benefit, advantage, threat, disaster, tragedy,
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
  summer, winter, morning, evening, indoor, outdoor, internal, external, younger, youngest,
  northeast, northwest, southeast, southwest, northeastern, northwestern, southeastern, southwestern,
  senior, junior, upper, inner, outer, left, right, front, rear, early, late, top, bottom, beginning,
  night, afternoon, former, black, white, military, civilian, local, regional, including, spokesman, spokeswoman, dad, mum, mom, boyfriend, girlfriend,
  grandfather, grandmother, uncle, aunt, final, initial, preliminary, international, domestic, current, private,
  father, mother, son, daughter, brother, sister, husband, wife, man, men, woman, women, boy, boys, girl, girls]
# A reason or a contrast rests on which of two opposites holds.
reasoning: [because, so, thus, therefore, hence, due, thanks, since, but, yet, though, although, despite,
  however, mean, enough, even, only, again, any, without, when, while, cause, result, hamper, force, keep, "-", "–", "—", ";"]
# Words, or kinds of name, that settle which of the two holds.
settled_by:
  summer: [because, hot, hottest, warm, warmest, heat, heatwave, sun, drought, beach, transfer, window]
  winter: [because, cold, coldest, snow, ice, freezing, heat, heating, ski, bitter, harsh]
  man: &him [PERSON, called, ex, he, his, him, himself, father, son, husband, brother, mr, mr., named, name, beard, rape, sexual]
  men: *him
  spokesman: *him
  dad: *him
  grandfather: *him
  uncle: *him
  boyfriend: *him
  sons: *him
  brothers: *him
  father: *him
  son: *him
  brother: *him
  husband: *him
  boy: *him
  boys: *him
  woman: &her [PERSON, called, ex, she, her, herself, mother, daughter, wife, sister, mrs, ms, named, name, pregnant, birth, rape,
    sexual, sexually, abortion, dress]
  women: *her
  spokeswoman: *her
  mum: *her
  mom: *her
  grandmother: *her
  aunt: *her
  girlfriend: *her
  daughters: *her
  sisters: *her
  mother: *her
  daughter: *her
  sister: *her
  wife: *her
  girl: *her
  girls: *her
  male: [he, his, him, man, father, boy]
  female: [she, her, woman, mother, girl, egg, pregnant, birth]
  buy: [need, ticket, you]
  purchase: [need, ticket, you]
  more: [increasingly, times]
  always: [course]
  often: [so]
  later: [then, finally, before, eventually]
  bottom: [table, adrift, relegation]
  many: [also, too, well]
  urban: [dense, densely, city]
  able: [help, great, finally, successfully, allow]
  morning: [overnight, noon, afternoon, night, a.m., breakfast, wake, coffee, sunrise, dawn]
  night: [p.m., pm, dinner, dark, midnight, overnight, late, sleep]
  afternoon: [p.m., pm, lunch]
  new: [will, launch, introduce, unveil, propose, announce, create, replace, upcoming, focus]
  defeat: [to]
  victory: [to, over, prevail, secure, celebrate]
  win: [to, over]
  loss: [to]
  former: [depose, oust, retired, disgraced, sign, move, leave, join, late, die, now, once]
  first: [ever, since, second, next, begin, start, debut]
  initial: [may, later]
  rural: [feel]
  evening: [p.m., pm, dinner, dusk, sunset]
# Adverbs that grade either opposite.
degrees: [very, so, too, quite, really, extremely, rather, fairly, pretty, much, more, most, far, slightly,
  second, third, also, still, now, sharply, steadily, rapidly, quickly, slowly, significantly]
# Either direction is as sensible a thing to try or to want.
trades: [buy, sell, purchase, import, export, borrow, lend, raise, lower, open, close, accept, reject, lock, unlock]
# Before a noun these mostly praise what the sentence takes for granted, so only a predicate changes.
judgments: [difficult, unlucky, unfair, unhealthy, tiny, harmful, harmless, unfriendly, unusual, important, unimportant, popular, unpopular, happy, unhappy, sad, beautiful, ugly, horrible, wonderful,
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
fixed: [first team, to a man, first and, very first, as always, almost always, other than, and more, the left, sooner or later, many of us, new year,
  try harder, work harder, short answer, bigger than you, closed door, open door, the majority, the minority, quiet time, large element, high school, high court, high street, high commissioner, high seas, high tech, high time,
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
  directly before, directly above, directly below, fairly well, early morning,
  early evening, dawn of, make a profit, profit margin,
  power failure, heart failure, kidney failure, organ failure, take advantage, advantage of, build up]
# Either opposite may stand before a hyphen and one of these: "long-term".
hyphenated: [term, level, risk, income, profile, cost, ranking, pressure, wing, hand, handed]
