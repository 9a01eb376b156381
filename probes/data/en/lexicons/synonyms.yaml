# Model-written words that mean the same, in the format that _english/substitution.py describes.
adjective:
- both_ways: {huge: enormous, compulsory: mandatory, yearly: annual}
  one_way: {wealthy: rich, costly: expensive, inexpensive: cheap,
    illegal: unlawful, unlawful: illegal, biggest: largest, bigger: larger, rapid: swift,
    hazardous: dangerous,
    frightened: scared, scared: frightened, courageous: brave, brave: courageous,
    complicated: complex, lengthy: long, delicious: tasty}
- with: house city town room building dog garden box crowd company window table lake hall bag tree
  both_ways: {big: large}
- with: question problem exam task decision job choice puzzle
  one_way: {difficult: hard, hard: difficult}
- with: answer address spelling password
  one_way: {wrong: incorrect, incorrect: wrong}
- both_ways: {terrible: awful, wonderful: marvelous, polite: courteous, astonishing: astounding,
    inevitable: unavoidable, thankful: grateful}
  one_way: {entire: whole, principal: main, crucial: vital,
    vital: crucial, excellent: superb, fantastic: terrific,
    famous: renowned, renowned: famous, obvious: evident, furious: livid, gigantic: enormous, precise: exact, fatal: deadly,
    weird: strange, affluent: wealthy,
    fortunate: lucky, horrible: awful, feasible: practicable}
- with: problem issue reason cause concern goal aim source road entrance
  one_way: {main: principal}
- with: increase rise drop decline fall amount number proportion impact damage loss
  one_way: {significant: substantial, substantial: considerable, considerable: substantial}
- with: house town village room boat garden dog box table bag shop island cottage
  both_ways: {small: little}
- with: man woman lady couple gentleman
  one_way: {old: elderly}
- with: injury illness damage burn accident wound
  both_ways: {serious: severe}
- with: child man woman patient baby
  one_way: {ill: sick}
- with: day week chapter stage round page minute episode scene
  one_way: {final: last}
- with: meal visit look glance chat break response reply
  one_way: {brief: short}
- with: house flat apartment room bottle seat building street
  one_way: {vacant: empty}
- with: car train bike
  one_way: {quick: fast}
- with: price cost
  one_way: {reasonable: fair}
- with: service food job place experience staff work time
  one_way: {great: excellent, excellent: outstanding}
- with: problem issue mistake difference change
  one_way: {big: major}
- with: city company firm bank market economy group
  one_way: {largest: biggest}
- one_way: {sufficient: adequate, dreadful: terrible, tiny: minuscule, immense: enormous, massive: enormous,
    remarkable: extraordinary, controversial: contentious, upcoming: forthcoming,
    ongoing: continuing, nationwide: countrywide}
- with: stage phase reaction response report estimate step plan
  one_way: {initial: first}
- with: year month week day season study report government attempt
  one_way: {previous: preceding, prior: previous}
- with: role factor issue point element part player component question
  one_way: {key: crucial, important: significant, significant: important}
- with: situation time period conditions decision challenge question task
  one_way: {tough: difficult, difficult: tough}
- with: risk threat danger consequence impact effect
  one_way: {potential: possible, possible: potential}
- with: reason way type kind form country method source
  one_way: {various: different}
- with: city part number amount area group crowd scale quantity
  one_way: {large: sizeable}
- with: time place way measure action response
  one_way: {appropriate: suitable, suitable: appropriate}
- with: information detail fund cost measure support time staff resource help
  one_way: {additional: further, further: additional}
- with: people country case area place way year time problem city company study species
  one_way: {many: numerous}
- with: city attraction reason road cause goal source task problem character
  one_way: {main: chief, primary: main}
- with: year day month week world country city area population family life
  one_way: {whole: entire}
- with: problem cause practice feature mistake complaint type form
  one_way: {common: frequent}
- with: government president situation state level owner leader system
  one_way: {current: present}
- with: man woman child boy girl victim driver passenger worker soldier
  one_way: {dead: deceased}
- with: issue decision step event
  one_way: {important: significant}
- with: wind storm earthquake explosion
  both_ways: {strong: powerful}
verb:
- frames: transitive
  with: area city region coast island country state town
  one_way: {hit: strike, strike: hit}
- frames: transitive
  with: game match victory title medal prize award
  one_way: {secure: win, earn: win}
- frames: transitive
  with: product car goods device vehicle phone equipment
  one_way: {produce: manufacture, manufacture: produce}
- frames: transitive
  with: campaign operation project initiative programme program investigation
  one_way: {launch: initiate, initiate: start}
- frames: transitive
  with: post position title status record right control majority
  one_way: {keep: retain}
- frames: transitive
  with: law legislation bill resolution
  one_way: {pass: adopt, adopt: pass}
- frames: transitive
  with: problem difficulty challenge obstacle
  one_way: {encounter: face, solve: resolve}
- frames: transitive
  with: information detail explanation example evidence reason
  both_ways: {give: provide}
- frames: transitive
  with: person people passenger victim child man woman resident
  one_way: {rescue: save, injure: hurt}
- frames: transitive
  with: job problem opportunity
  one_way: {create: generate}
- frames: transitive
  with: meeting ceremony election
  one_way: {hold: conduct}
- frames: transitive
  with: help support service care assistance advice protection opportunity
  one_way: {provide: offer}
- frames: transitive
  with: study survey test experiment investigation analysis operation inspection
  one_way: {conduct: perform, perform: conduct}
- frames: transitive
  with: help money time support treatment attention permission approval effort surgery
  both_ways: {need: require}
- frames: transitive
  with: technology method technique tool tactic force system data resource
  one_way: {use: employ}
- frames: transitive
  with: injury damage wound fracture burn loss
  both_ways: {suffer: sustain}
- frames: transitive
  with: goal objective target aim
  one_way: {achieve: attain, reach: attain}
- frames: transitive
  with: problem issue challenge
  both_ways: {address: tackle}
- frames: transitive
  with: quality performance efficiency security safety ability
  both_ways: {improve: enhance}
- frames: transitive
  with: concern regret gratitude support hope opinion doubt
  both_ways: {express: voice}
- frames: transitive
  with: statement report
  one_way: {issue: release}
- frames: transitive
  with: company organization organisation party school university
  one_way: {found: establish}
- frames: transitive
  with: number risk amount size
  one_way: {reduce: decrease, decrease: reduce}
- frames: clause
  one_way: {demonstrate: show, stress: emphasize, emphasize: stress, emphasise: stress,
    discover: find, argue: contend, reveal: disclose}
- frames: transitive
  one_way: {inform: notify, notify: inform, permit: allow,
    retain: keep, halt: stop, depict: portray, soothe: calm, inspect: examine}
- frames: transitive
  with: house car ticket book land property equipment share home farm painting food product company
    phone ring
  one_way: {buy: purchase}
- frames: transitive
  with: letter email message call reply answer response refund payment ticket medal prize
  one_way: {receive: get}
- frames: transitive
  with: food water information equipment power electricity timber fuel detail
  both_ways: {provide: supply}
- frames: transitive
  with: work job project task course race building construction study report
  both_ways: {finish: complete}
- frames: transitive
  with: work job project career campaign process journey investigation tour
  one_way: {start: begin}
- frames: transitive
  with: cost price tax emission rate spending
  both_ways: {reduce: lower}
  one_way: {cut: reduce}
- frames: transitive
  with: price tax rate fee fare wage salary
  both_ways: {raise: increase}
- frames: transitive
  with: table room seat
  both_ways: {book: reserve}
- frames: transitive
  with: plan design route schedule rule
  one_way: {change: alter}
- frames: transitive
  with: data information evidence signature
  both_ways: {collect: gather}
- frames: transitive
  with: body remain wreck
  both_ways: {find: discover}
- frames: transitive
  with: issue dispute conflict
  one_way: {resolve: settle}
- frames: transitive
  with: event meeting conference trip party
  one_way: {organise: arrange, organize: arrange}
- frames: transitive
  with: worker staff employee engineer
  one_way: {hire: recruit}
- frames: transitive
  with: suspect man woman driver
  one_way: {arrest: apprehend}
- frames: transitive
  with: permission approval permit licence license visa
  one_way: {obtain: get}
- frames: transitive
  with: plan proposal idea bill candidate
  both_ways: {support: back}
- frames: transitive
  with: detail name identity information
  both_ways: {reveal: disclose}
- frames: transitive
  with: manager coach employee worker
  one_way: {sack: fire, fire: dismiss}
- frames: transitive
  with: candidate winner option colour color name date
  both_ways: {choose: select}
  one_way: {pick: choose}
- frames: intransitive
  with: price rate cost number sale temperature profit unemployment share
  both_ways: {rise: increase, fall: drop}
  one_way: {decline: fall}
- frames: intransitive
  with: accident incident attack crash explosion collision shooting
  one_way: {happen: occur}
- frames: intransitive
  with: meeting show match game season trial concert festival class course work war film
  one_way: {start: begin}
- frames: intransitive
  with: meeting show match game concert class course film
  both_ways: {end: finish}
- frames: intransitive
  with: train bus flight ferry plane ship
  both_ways: {leave: depart}
- frames: infinitive gerund
  one_way: {start: begin}
- frames: infinitive
  both_ways: {intend: plan, vow: pledge}
  one_way: {appear: seem, wish: want, decide: choose}
- frames: clause
  both_ways: {think: believe}
  one_way: {state: say, indicate: suggest, acknowledge: admit, concede: admit, claim: assert}
- frames: transitive intransitive infinitive gerund
  one_way: {begin: start, commence: begin}
- frames: transitive
  one_way: {purchase: buy, construct: build, assist: help,
    select: choose, conceal: hide, prohibit: ban, reboot: restart, phone: call,
    telephone: phone, modify: alter, alter: modify, utilize: use, utilise: use}
- frames: transitive
  with: roof car bike bicycle engine pipe fence tap machine computer lock brake boiler
  both_ways: {repair: fix}
- frames: transitive
  with: door window gate lid eye
  both_ways: {close: shut}
- frames: transitive
  with: bridge house wall tower road dam stadium tunnel factory railway
  one_way: {build: construct}
- frames: infinitive
  one_way: {try: attempt, attempt: try, seem: appear}
- frames: intransitive
  one_way: {occur: happen, vanish: disappear, disappear: vanish, tremble: shake}
adverb:
- both_ways: {often: frequently, rarely: seldom, quickly: rapidly, perhaps: maybe,
    deliberately: intentionally, mainly: chiefly, luckily: fortunately,
    nevertheless: nonetheless}
  one_way: {approximately: roughly, swiftly: quickly, primarily: mainly,
    subsequently: later}
noun:
- both_ways: {sofa: couch, photo: photograph, bicycle: bike, taxi: cab}
  one_way: {physician: doctor, automobile: car, movie: film, mistake: error,
    lorry: truck, airplane: plane, aeroplane: plane, attorney: lawyer, inhabitant: resident,
    earthquake: quake, quake: earthquake, telephone: phone, fridge: refrigerator, lab: laboratory,
    beverage: drink, motorbike: motorcycle}
- both_ways: {cemetery: graveyard, lawmaker: legislator}
  one_way: {explosion: blast, blaze: fire, illness: sickness, opportunity: chance, rubbish: garbage,
    garbage: trash, trash: garbage, motorist: driver, parcel: package,
    reporter: journalist, objective: goal, remark: comment, reply: response, shopkeeper: storekeeper,
    colleague: coworker, inmate: prisoner, jail: prison, tale: story,
    stairway: staircase, quarrel: argument, firm: company,
    instructor: teacher}
- one_way: {kid: child, outcome: result, allegation: accusation, accusation: allegation,
    protester: demonstrator, demonstrator: protester, fatality: death, expert: specialist,
    investigation: inquiry, assistance: help}
fixed: [under investigation, equal opportunity, photo opportunity, fairy tale, tall tale, talk shop, set up shop, blaze of, in reply,
  excellent deal, great deal, great time, awful lot, vital organ, vital sign, vital statistic, vast majority,
  fatal flaw, fatal error, fatal mistake, population explosion, by mistake, make no mistake, buy time, more often than not, every so often, as often,
  attorney general, district attorney, power of attorney, mountain bike, dirt bike, to begin with,
  act normally, behave normally, work normally, function normally,
  operate normally, breathe normally, normally distribute, not entirely, not completely,
  not totally, huge fan, annual ring, additional time]
