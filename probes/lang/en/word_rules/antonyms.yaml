# Model-written opposites, in the format of docs/adding_a_language.md.

adjective:
- forms: cheap = expensive, strong = weak, stronger = weaker, strongest = weakest,
    higher = lower, highest = lowest, larger = smaller, largest = smallest, easy = difficult,
    easier = harder, warmer = colder, faster = slower, fastest = slowest, happy = unhappy,
    guilty = innocent, temporary = permanent, positive = negative, popular = unpopular,
    successful = unsuccessful, important = unimportant, effective = ineffective, stable = unstable,
    visible = invisible, healthy = unhealthy, pleasant = unpleasant, comfortable = uncomfortable,
    reliable = unreliable, polite = rude, noisy = quiet, beautiful = ugly, northern = southern,
    eastern = western, urban = rural, optimistic = pessimistic,
    useful = useless, harmful = harmless, friendly = unfriendly, formal = informal,
    accurate = inaccurate, voluntary = compulsory, indoor = outdoor, male = female,
    northeastern = southwestern, northwestern = southeastern, honest = dishonest, lucky = unlucky,
    helpful = unhelpful, efficient = inefficient, convenient = inconvenient, relevant = irrelevant,
    profitable = unprofitable, acceptable = unacceptable, satisfied = dissatisfied,
    heavier = lighter, horizontal = vertical, richest = poorest, taller > shorter, illegal > legal,
    large > small, delicious > disgusting, fantastic > terrible, amazing > awful, awesome > awful,
    horrible > wonderful, awful > wonderful, bigger > smaller, biggest > smallest, tiny > huge,
    cheaper > costlier, elderly > young, younger > older, youngest > oldest, rare > common,
    excellent > terrible, terrible > excellent, wonderful > awful, sad > happy, complex > simple,
    complicated > simple, wealthy > poor, rapid > slow, loud > quiet, chilly > warm,
    sunny > cloudy, unusual > ordinary, impossible > possible, frequent > infrequent
  edits: The server was [polite > rude].
  spares: It isn't important, is it?
- forms: high = low
  collocates: price rate level cost temperature pressure quality number risk demand tax income
    wage speed score turnout unemployment inflation standard value salary rent fee probability
    ceiling
  edits: On this street the rent is [high > low].
  spares: The rent is high in this street.
- forms: internal = external
  collocates: audit review inquiry investigation report memory drive disk storage wall link antenna
    battery surface diameter candidate network server clock microphone
  edits: An [internal > external] review found no fault.
  spares: They do not discuss internal matters.
- forms: safe = dangerous
  collocates: place road area city street neighbourhood neighborhood country job route water
    crossing beach river bridge journey building path
  edits: The road is [safe > dangerous].
  spares: That is a safe bet.
- forms: best = worst
  collocates: result performance player team film movie book restaurant hotel year day season
    moment experience food service place meal time score decision pizza student finish
  edits: We saw the [best > worst] film.
  spares: She did her best work.
- forms: quick > slow
  collocates: response reply service recovery answer delivery reaction start progress
  edits: We got a [quick > slow] reply.
  spares: We had a quick lunch.
- forms: powerful > weak
  collocates: engine storm earthquake signal army country wind explosion
  edits: A [powerful > weak] storm hit the coast.
  spares: She gave a powerful speech.
- forms: hot = cold
  collocates: water weather day night air tea coffee soup food drink bath shower summer winter
    climate room
  edits: The soup was [cold > hot].
  spares: The soup had gone cold.
- forms: wet = dry
  collocates: weather day season clothes floor grass road soil climate summer winter towel hair
    ground
  edits: He dropped a [wet > dry] towel on the clean floor.
  spares: The paint should dry in about two hours.
- forms: clean = dirty
  collocates: room water clothes floor bathroom kitchen hotel place towel sheet shirt plate air
    street
  edits: The towels were [clean > dirty].
  spares: The wound is deep but clean.
- forms: thick = thin
  collocates: layer wall ice book slice coat rope glass crust blanket
  edits: The ice is [thick > thin].
  spares: He has a thick accent.
- forms: wide = narrow
  collocates: road street river path bridge valley corridor gap margin
  edits: The path is [narrow > wide] near the summit.
  spares: Close to the top the trail is narrow.
- forms: deep = shallow
  collocates: water river lake pool hole well cut wound
  edits: '[Shallow > Deep] water is where most frogs spawn.'
  spares: The wound is deep but clean.
- forms: fast = slow
  collocates: car train service connection computer pace growth delivery shipping runner
    response internet
  edits: We took a [slow > fast] train.
  spares: He is a slow reader.
- forms: severe = mild
  collocates: injury symptom pain illness case infection winter reaction headache
  edits: She has [mild > severe] symptoms.
  spares: He uses a mild soap.
- forms: big > small, small > big, huge > tiny, enormous > tiny, massive > tiny
  collocates: house city town room dog car company box crowd garden problem difference change
    business
  edits: They own a [big > small] house.
  spares: It is a big secret.
- forms: good = bad
  collocates: food service idea news result job book film movie experience weather performance
    meal doctor teacher day year season decision choice review restaurant hotel player student
    condition mood
  edits: The end result was [good > bad].
  spares: She has a good memory.
- forms: old > young
  collocates: man woman men women lady couple people friend sailor farmer king queen dog horse
  edits: An [old > young] sailor sat there.
  spares: An old bridge stood there.
- forms: young > old
  collocates: man woman people couple lady farmer
  edits: A [young > old] farmer sat there.
  spares: A young tree stood there.
- forms: rich = poor
  collocates: man woman people family country nation household farmer neighbourhood
    neighborhood region
  edits: They come from a [rich > poor] family.
  spares: They farm rich soil.
- forms: old > new
  collocates: house car building bridge drive server road law rule system phone computer school
    library machine equipment model version method technology drug medicine stadium station factory
  edits: My neighbour has sold his [old > new] car.
  spares: My uncle drives an old Peugeot.
- forms: long = short, longer = shorter
  collocates: walk journey trip flight speech letter story queue delay wait list meeting path
    road novel film period holiday hair skirt answer history essay
  edits: Her second novel is [shorter > longer] than her first.
  spares: It won't take long, will it?
- forms: heavy > light
  collocates: rain snow snowfall traffic wind load box bag suitcase meal parcel
  edits: '[Heavy > Light] snow will fall in the north tonight.'
  spares: Traffic was heavy, so we took the coast road.
- forms: empty > full, crowded > empty
  collocates: room bus train bottle glass tank stadium hall theatre hotel street box
  edits: The hospital will make use of the [empty > full] hotel.
  spares: The virus spreads faster in crowded rooms.
- forms: open = closed
  collocates: shop store museum door window gate road office library border restaurant
  edits: The library stays [open > closed] until nine during term.
  spares: The mine closed in 1985.
- forms: major = minor
  collocates: error mistake change problem injury damage role repair flaw setback
  edits: Both of the drivers were taken to hospital with [minor > major] injuries.
  spares: The measurement can be spoiled by even a minor mistake.
- forms: former = current
  collocates: president minister leader chairman chief director manager coach boss governor
    mayor owner employee member champion secretary ambassador adviser official head partner employer
  edits: The [former > current] mayor opened the exhibition.
  spares: The former law was more stringent than the new law is.
- forms: current > previous, previous > current, existing > proposed
  collocates: government administration owner system law rule policy contract version model job
  edits: The [current > previous] government fell.
  spares: The current issue is out.
- forms: international = domestic, foreign > domestic
  collocates: flight market trade travel airline tourist visitor competition company bank
    student investor passenger law media press news terminal route sale demand customer
  edits: The airline has added two [international > domestic] routes.
  spares: She keeps a domestic cat.
- forms: public = private
  collocates: school hospital sector company university meeting hearing ceremony land property
    beach road event funding investment money garden pool park statement conversation clinic
  edits: The beach is [private > public].
  spares: He is a private man.
- forms: senior = junior
  collocates: official officer member manager minister staff partner adviser aide executive
    doctor diplomat lawyer researcher position figure
  edits: A [senior > junior] officer arrived.
  spares: A senior citizen arrived.
- forms: ancient = modern, traditional > modern
  collocates: city town building art culture language temple world civilization civilisation
    technique method design style medicine music architecture custom
  edits: They visited an [ancient > modern] temple.
  spares: It is an ancient grudge.
- forms: upper = lower
  collocates: floor deck level part half lip jaw limit body arm leg reach layer
  edits: The kitchen is on the [upper > lower] floor.
  spares: The river has flooded the lower fields.
- forms: inner = outer
  collocates: wall layer edge ring door planet surface shell
  edits: They painted the [outer > inner] wall.
  spares: She found inner peace.
- forms: left = right
  collocates: leg arm foot knee eye ear shoulder ankle wrist hip lung
  edits: He hurt his [left > right] knee while training.
  spares: He's serious, right?
- forms: front = rear
  collocates: door seat wheel entrance window tyre tire garden
  edits: The thieves forced the [rear > front] door.
  spares: For much of the day, a pair of Danish riders were in front.
- forms: maximum = minimum
  collocates: temperature speed sentence age wage price penalty height depth length amount fine
  edits: The [maximum > minimum] fine is 200 euros.
  spares: You can take out a maximum of eight books at once.
- forms: direct = indirect
  collocates: flight route link contact effect impact result cost tax evidence
  edits: The flight was [direct > indirect].
  spares: She gave a direct answer.
- forms: natural = artificial
  collocates: light fibre fiber ingredient lake material flavour flavor harbour harbor
  edits: The lake is [artificial > natural].
  spares: She has natural talent.
- forms: serious > minor, significant > minor, extensive > minor
  collocates: injury damage problem accident illness offence offense crime incident concern
    issue flaw
  edits: The cyclist had [serious > minor] injuries.
  spares: He's serious, right?
- forms: significant > slight, slight > significant, substantial > slight, sharp > slight,
    huge > tiny, massive > tiny, big > small, small > large, major > minor
  collocates: increase change impact effect difference amount drop rise improvement decline
    reduction
  edits: There was a [slight > significant] increase.
  spares: He has a slight limp.
- forms: small > large, huge > small, massive > small, giant > small, big > small,
    enormous > small
  collocates: group number amount part portion piece quantity sum share proportion area village
    island building boat fire shop store farm plane animal bird
  edits: A [small > large] group waited at the gate.
  spares: Few small firms can afford such high rents.
- forms: dark > light
  collocates: hair colour color suit jacket skin shirt coat shade
  edits: She has [dark > light] hair.
  spares: It is a dark secret.
- forms: great > terrible, nice > awful, lovely > horrible, perfect > terrible,
    outstanding > awful, superb > awful, brilliant > awful
  collocates: food service place job restaurant hotel experience idea meal pizza staff
    atmosphere price movie film book work selection location room people guy store shop company
  edits: We had a [lovely > horrible] meal.
  spares: She has a lovely voice.
- forms: tasty > bland, bland > tasty
  collocates: food meal pizza bread soup dish sandwich fish meat
  edits: The soup was [bland > tasty].
  spares: His smile was bland.
- forms: interesting = boring, exciting > boring, fascinating > boring
  collocates: book film movie story talk lecture game match show article idea
  edits: The film was [boring > interesting].
  spares: The neighbour is boring.
- forms: simple > complex
  collocates: question task process method problem system answer solution rule procedure design
    structure
  edits: She asked a [simple > complex] question.
  spares: He is a simple man.
- forms: tough > easy, hard > easy, challenging > easy
  collocates: question task decision choice game match job year test exam
  edits: It was a [tough > easy] exam.
  spares: The meat is tough.
- forms: strict > lax, stricter > looser, tougher > softer, harsh > lenient
  collocates: rule law regulation control limit measure sentence penalty
  edits: The old law was [stricter > looser] than the new one.
  spares: The instructor is strict, but he is never unfair.
- forms: better = worse
  collocates: result performance service deal job condition price quality weather life chance
  edits: The weather was [worse > better].
  spares: He is a better man.
- forms: correct = incorrect
  collocates: answer address number information name date figure spelling
  edits: The address on the parcel was [correct > incorrect].
  spares: They're twins, correct?
- forms: busy > quiet
  collocates: street road restaurant day week morning evening night town station
  edits: They live on a [busy > quiet] street.
  spares: She is a busy woman.
- forms: warm > cold, cool > warm, cooler > warmer, hotter > colder, hottest > coldest,
    rainy > dry
  collocates: temperature weather air water day night climate wind
  edits: They swam in [warm > cold] water.
  spares: He has a warm smile.
- forms: able = unable, likely = unlikely, willing = unwilling, reluctant > eager,
    eager > reluctant, keen > reluctant
  after: is|are|was|were|be|been|am|seems?|\w*'(?:re|m)
  before: to|that
  edits: The talks are [likely > unlikely] to resume in May.
  spares: He isn't able to drive, is he?
- forms: easy = difficult, easier = harder, legal = illegal, safe = dangerous, hard > easy,
    impossible > easy, possible > impossible, necessary > unnecessary
  after: (?:it (?:is|was)|it's)(?:\s(?:very|so|quite|also))?
  before: to
  edits: It is [easy > difficult] to park near the harbour.
  spares: Nothing was stolen from the safe.
- forms: aware = unaware, capable = incapable, proud > ashamed
  after: is|are|was|were|am|\w*'(?:re|m)
  before: of|that
  edits: The driver was [aware > unaware] of the fault.
  spares: Only local people are aware of this trail.
- forms: happy = unhappy, satisfied = dissatisfied, familiar = unfamiliar,
    optimistic = pessimistic, compatible = incompatible, popular = unpopular, pleased > unhappy,
    impressed > unimpressed, disappointed > pleased
  after: (?:is|are|was|were|am|\w*'(?:re|m))(?:\s(?:very|so|quite|really))?
  before: with|about
  edits: The manager is [satisfied > dissatisfied] with the draw.
  spares: The tall candidate impressed the panel.
- forms: available = unavailable, suitable = unsuitable, eligible = ineligible, common > rare,
    rare > common
  after: is|are|was|were
  before: in|on|at|for|to|online
  edits: The report is [available > unavailable] in Welsh.
  spares: Finland and Norway have a common border.
- forms: higher = lower, larger = smaller, older = younger, better = worse, faster = slower,
    stronger = weaker, longer = shorter, warmer = colder, heavier = lighter, easier = harder,
    bigger > smaller, greater > smaller, cheaper > costlier, taller > shorter
  before: than
  edits: He is [older > younger] than her.
  spares: The bus goes faster than the trains.
- forms: more = less
  before: than (?:[$£€]|half|an? (?:year|month|week|decade|century|hour|mile|third|quarter)|
    \S+ ?(?:%|percent|per cent|years|months|weeks|days|hours|minutes|miles|km|feet|inches|
    (?:kilo)?met(?:er|re)s|degrees|dollars|euros|pounds|tons|tonnes))\S*
  edits: The repairs took [more > less] than three weeks.
  spares: Gold weighs more than silver.
- forms: more = fewer
  before: than (?:\d[\d,.]*|two|three|four|five|six|ten|twenty|a (?:dozen|hundred|thousand|
    million))
  not_before: than (?:\S+ ){1,5}(?:years|gallons|lit(?:er|re)s|barrels|acres|tenge|yen|yuan|rupees|ro?ubles)
  edits: '[Fewer > More] than 30 pupils sat the exam.'
  spares: Gold weighs more than silver.
- forms: many > few
  after: <start>|that
  before: (?:people|of (?:the|them|these|those)|(?-i:[a-z]+s))
  edits: '[Many > Few] shops shut early.'
  spares: How many languages does the school offer?
- forms: great > terrible, good > bad, excellent > terrible, best > worst, worst > best,
    awesome > awful, horrible > wonderful, terrible > excellent, amazing > awful,
    wonderful > awful, friendly > unfriendly, fantastic > terrible, bad > good, poor > good,
    nice > awful
  after: <start>
  before: (?:food|service|place|staff|prices?|pizza|job|experience|people|customer service|
    location|atmosphere|restaurant|work|product|quality|hotel|store|shop|company|selection|value|
    doctor|coffee)
  edits: '[Great > Terrible] food.'
  spares: Great Britain voted.
- forms: more = fewer
  after: (?:with|has|have|had|gets?|got|sees?|saw|brings?|uses?|spends?|takes?|are|were)
  before: people|women|men|children|jobs|cases|students|homes|options|problems|cars|votes|points
  edits: The town has [more > fewer] cars.
  spares: More cars arrived.
- forms: more = less
  after: (?:with|has|have|had|gets?|got|sees?|saw|brings?|uses?|spends?|takes?|are|were)
  before: time|money|space|room|power|energy|water|control|freedom|experience|attention|rain
  edits: She has [more > less] time.
  spares: Give it more time.
- forms: good = bad, true = false, great > terrible, nice > unpleasant, perfect > terrible
  after: (?:is|was|are|were|looks?|\w+'s)(?:\s(?:very|really|pretty|so))?
  before: '[.!]+'
  edits: The actor said that the rumour was [false > true].
  spares: Because spring was so dry, the crop was a bad one.
- forms: different = similar
  after: (?:is|was|are|were|looks?) (?:very|quite)
  before: '[.!,]'
  edits: The sisters are very [different > similar].
  spares: We took different roads.
- forms: north = south, east = west
  after: the|in|of|across
  before: coast|side|bank|shore|wing|entrance|end|London|Wales|England
  edits: They live in [north > south] London.
  spares: A north wind blew.
- forms: early = late
  after: the|in
  before: (?:\d{4}s?|\d+th century|<month>)
  edits: The storks return in [late > early] March.
  spares: Many shops shut early.
- forms: first > last
  after: the|his|her|their|its|\w+'s
  before: (?!time|place|of|to|in|and|lady|minister|class|degree|aid|name|floor|world|language|
    is|was|responders|\w+ (?:\w+ )?(?:to|in the world)\b)(?-i:[a-z]+)
  edits: She scored in the [first > last] round.
  spares: Where did they shoot the first scene?
- forms: final > first, last > first
  after: the|his|her|their|its
  before: round|game|match|episode|chapter|stage|phase|scene|session|leg|set|hole|lap|part|
    day of
  edits: The side won the [final > first] match.
  spares: The team won the final.
- forms: first > last
  after: for the
  before: time ?[.,]
  edits: We met for the [first > last] time.
  spares: The first time was hard.
- forms: new = old
  after: the|their|its|our|your
  before: (?:rules?|laws?|name|building|house|home|car|phone|job|version|model|design|policy|
    plan|government|owners?|manager|coach|office|address|number|schedule|contract|agreement|school|
    website|site|store|location|team|album|book|film|product|software|computer|apartment)
  edits: The [new > old] manager seems calm and practical.
  spares: My uncle drives an old Peugeot.
- forms: major > minor, key > minor, leading > minor
  after: an?
  before: exporter|producer|supplier|role|part|figure|player|point|step|setback|blow|challenge|shift|
    component|feature|contributor|cause|problem|topic|study|partner|sponsor|city|port|highway|goal
  edits: Chile is a [major > minor] exporter of wine.
  spares: She won a major championship.
- forms: recent > older
  after: a|one
  before: study|poll|report|survey|interview|article|paper|photo|video|analysis|version
  edits: One [recent > older] study disagrees.
  spares: In recent years it has rained less.
- forms: earlier = later, previous > later
  after: an?|in|his|her|their|its
  before: (?:interview|report|statement|study|studies|version|work|post|tweet|edition|album|book|
    hearing|meeting|attempt|stage|model)s?
  edits: Her [earlier > later] work is darker.
  spares: We took an earlier train.
- forms: next > previous
  after: the
  before: (?:day|morning|year|season|evening)(?!\sor)
  sentence_without: will|would|shall|\w+'ll|going|for|over|in|within|until|expect\w*|plan\w*|then
  edits: The shop was shut the [next > previous] day.
  spares: It will open the next day.
- forms: close > distant
  after: an?|his|her|their|its
  before: relatives?|relationship|ally|allies|cousin|neighbou?r
  edits: She is a [close > distant] relative.
  spares: It was a close race.
- forms: original > revised, revised > original
  before: (?:plan|version|design|proposal|text|estimate|schedule|contract|agreement|report|budget)s?
  edits: The [original > revised] plan had two towers.
  spares: She has an original mind.
- forms: new > existing
  after: (?!an?\b)\w+
  before: customers|users|members|homes|buildings|products|employees|students|rules|laws|models|stores|
    contracts|technologies|methods|tools|data|evidence|research
  edits: The offer is open to [new > existing] customers.
  spares: She met a new customer.
- forms: young > older, younger > older
  before: people|women|men|adults|voters|workers|players|drivers|readers
  sentence_without: children|school|student\w*|future|age\w*|youth|teen\w*|and
  edits: The scheme is popular with [young > older] drivers.
  spares: The scheme helps young people at school.
- forms: local > national, regional > national
  before: (?:media|government|authorities|newspapers?|elections?|police|television|radio|news|
    press|politicians?|officials?|level|economy|leaders?|council|paper|reports?|organi[sz]ations?|
    groups?|charity|charities|laws?|politics|history|governments|broadcaster|agencies)
  edits: The [local > national] police arrived.
  spares: We took the local train.
- forms: local = foreign
  before: (?:business|businesses|company|companies|firms?|people|workers|farmers|artists?|
    products?|brands?|banks?|tourists|journalists?|students|investors|suppliers?|food|staff)
  edits: They hire [local > foreign] workers.
  spares: She had a local anaesthetic.
- forms: former > current
  after: <start>|a|the|by|and|with|\S*,|\w+ed
  before: (?!glory|self|and|is|was|Soviet|Yugoslav)\w+
  edits: The [former > current] mayor spoke.
  spares: He toured the former Soviet Union.
- forms: senior > junior
  before: (?!citizen|year|vice|and|in)(?-i:[a-z]+)
  edits: A [senior > junior] officer arrived.
  spares: A senior citizen arrived.
- forms: large = small, big > small, huge > small, tiny > large
  after: a|the|two|three|several|some|many|with|in
  before: (?:group|number|amount|town|village|city|island|room|house|building|boat|ship|dog|box|
    bag|company|business|firm|crowd|piece|portion|part|area|screen|table|shop|store|hole|rock|
    tree)s?
  edits: We carried the [small > large] table into the empty kitchen.
  spares: A large mirror hangs above the piano.
- forms: military = civilian
  before: (?:aircraft|planes?|helicopters?|hospitals?|personnel|vehicles?|targets?|airports?|
    ships?|leaders?|officials?|courts?|government|use|staff|transport|equipment)
  edits: A [military > civilian] aircraft landed.
  spares: He has a military bearing.
- forms: initial > final, preliminary > final
  before: (?:results?|reports?|plans?|estimates?|decision|assessment|findings|phase|stages?|
    offer|draft|version|tests?|figures|investigation)
  edits: The [preliminary > final] results came out.
  spares: She felt an initial shock.
- forms: long = short
  before: -term
  edits: They signed a [long > short]-term lease.
  spares: They signed a long lease.
- forms: high = low
  before: -(?:level|risk|income|profile|cost|ranking|pressure)
  edits: A [low > high]-income family adopted the stray dog.
  spares: On this street the rent is high.
- forms: left = right
  before: -(?:wing|hand|handed)
  edits: He joined a [left > right]-wing party.
  spares: He left the wing.
- forms: main > side
  after: the|a
  before: road|entrance|door|gate
  edits: Use the [main > side] entrance.
  spares: That is the main reason.
- forms: major > minor
  before: (?:roads?|airports?|parties|party|players?|changes?|incident|operation|surgery|
    earthquake|factor|issues?|concerns?|projects?|events?|rivers?|repairs|delays|disruption|source)
  edits: There were [major > minor] delays.
  spares: It is in a major key.
- forms: full = partial
  before: (?:refund|ban|recovery|report|list|results|payment|closure|transcript|control|access)
  edits: She got a [full > partial] refund.
  spares: There was a full moon.
- forms: amateur = professional
  before: (?:boxer|player|golfer|photographer|footballer|musician|athlete|team|career|video|
    footage)s?
  edits: He is an [amateur > professional] boxer.
  spares: She gave professional advice.
- forms: black = white
  before: (?:shirt|t-shirt|jacket|dress|suit|car|van|trousers|pants|shoes|hat|cat|dog|horse|
    smoke|coat)s?
  edits: She wore a green scarf over her [black > white] jacket.
  spares: A Black customer asked to see the manager.
- forms: mental = physical
  before: (?:health|illness|abuse|condition|effort|strength|disability)
  edits: They study [mental > physical] health.
  spares: She made a mental note.
- forms: left = right
  after: the|his|her|its|their
  before: side|hand side|lane|corner|flank
  edits: Take the [right > left] lane.
  spares: That is the right answer.
- forms: top = bottom
  after: the|his|her|its|their
  before: (?:floor|shelf|row|half|corner|layer|drawer)
  edits: On its [top > bottom] floor the museum exhibits its small collection of Greek vases.
  spares: A deaf student came top in chemistry.
- forms: latest > earliest
  after: his|her|their|its|\w+'s
  before: (?:book|film|album|novel|single|report|collection|video|song|work|post|appearance|
    visit)s?
  edits: I read her [latest > earliest] novel.
  spares: I heard the latest news.
- forms: least > most
  after: <start>at|(?:killed|killing|injured|injuring|said|with|and) at
  before: (?:\d[\d,]*|two|three|four|five|six|seven|eight|nine|ten) (?:people|others|more|
    deaths)
  edits: Police said at [least > most] ten people were hurt.
  spares: At least it is dry.
- forms: northern = southern, eastern = western, northeastern = southwestern,
    northwestern = southeastern
  before: (?!hemisphere|lights|world|culture|countries|values|style|and|or)\w+
  edits: The [western > eastern] road runs past the lake.
  spares: At night the southern gate is locked.
- forms: early = late
  after: in|the|of|since|from|until
  before: \d{4}|morning|afternoon|evening|spring|summer|autumn|winter|twenties|thirties|\d0s|
    stages
  edits: They left in [early > late] 2019.
  spares: We took an early train.
- forms: north = south, east = west, northeast = southwest, northwest = southeast
  after: in|of|across|the|to
  before: (?-i:[A-Z]\w+)|coast|corner
  edits: They live in [north > south] London.
  spares: A north wind blew.
- forms: previous = following, preceding > following
  after: the
  before: (?:day|week|month|year|season|morning|night|evening|summer|winter|section|chapter|page|
    step|paragraph)\b(?! ?:)
  edits: The bridge was shut the [following > previous] year.
  spares: 'Read the following chapter: it is short.'
- forms: first = second
  after: the
  before: half
  edits: Both goals came in the [second > first] half.
  spares: She ate a second half.
- forms: similar > different
  after: an?|in|with|have|has|had|and|\w+ed
  before: (?!to|in|and|but)(?-i:[a-z]+)
  sentence_without: to|as|also|too|same
  edits: They used a [similar > different] method.
  spares: They used a similar method to ours.
- forms: official > unofficial
  before: (?:figures|data|results?|visit|statistics|website|sources?|estimates?|reports?|count|
    name|title|documents?|records?|version|account)
  edits: The [official > unofficial] figures came out.
  spares: An official language is taught.
- forms: national > local, international > local, global > local, federal > local
  after: <start>|an?|the|in|on|at|by|with|for|from|of|\w+ed
  before: (?:media|authorities|newspapers?|elections?|police|television|radio|press|level|leaders?|
    organi[sz]ations?|groups?|laws?|politics|agencies|officials?|experts?|companies|markets?|
    competitions?|partners?|attention|economy|conference|survey|campaign|standards?|rules)
  edits: The [national > local] authorities replied.
  spares: They sang the national anthem.
- forms: many > few, most > few
  after: <start>|that|said|,
  before: (?:of (?:the|them|these|those|us|our|their|its|his|her)|(?-i:[a-z]+ [a-z]+s)|people|
    (?-i:[a-z]+s))
  word: head.nsubj|head.nsubjpass|nsubj|nsubjpass
  sentence_without: but|though|although|while|others|some|including|how
  edits: '[Most > Few] of the shops shut early.'
  spares: She visited most of the shops.
- forms: maximum = minimum
  before: (?:value|size|number|weight|load|voltage|width|distance|period|term|score|level)
  edits: The [maximum > minimum] load is 80 kg.
  spares: They put in maximum effort.

verb:
- lemmas: import = export, strengthen = weaken, tighten = loosen, increase > decrease,
    decrease > increase, improve > worsen, worsen > improve
  valency: transitive intransitive
  edits: Last year unemployment [increased > decreased].
  spares: Kenya exports tea to Pakistan.
- lemmas: accept = reject, love = hate, praise = criticise, reward = punish, lock = unlock,
    borrow = lend, respect = disrespect, load = unload, buy > sell, sell > buy, purchase > sell,
    reduce > increase, approve > reject, demolish > build, repair > damage, criticize > praise,
    condemn > praise, oppose > support, ban > allow, forbid > allow, prohibit > allow,
    like > dislike, forget > remember, undermine > strengthen, trust > distrust,
    shorten > lengthen, widen > narrow
  valency: transitive
  edits: The store [sells > buys] bikes.
  spares: Peter lent us a tent.
- lemmas: enable = disable
  valency: transitive
  collocates: feature option setting account function mode cookie alarm
  edits: She [enabled > disabled] the alarm.
  spares: The grant enabled her research.
- lemmas: connect = disconnect, install > remove, encode = decode, activate = deactivate
  valency: transitive
  collocates: cable device app software file data driver printer battery program video image alarm
  edits: She [connected > disconnected] the printer.
  spares: The bridge connects two towns.
- lemmas: enjoy > hate
  valency: transitive
  collocates: film movie book meal food trip holiday show concert party stay job walk game
    lesson music
  edits: We [enjoyed > hated] the film.
  spares: The firm enjoys a monopoly.
- lemmas: win = lose
  valency: transitive
  collocates: match game race election final vote war battle case title contest championship
    seat contract set bet
  edits: The team [won > lost] the final.
  spares: We're lost, aren't we?
- lemmas: raise = lower, cut > raise
  valency: transitive
  collocates: price rate tax fee rent wage salary fare limit age flag temperature risk
  edits: The bank has [raised > lowered] its fees.
  spares: Loggers cut the wood illegally.
- lemmas: open = close, shut > open
  valency: transitive
  collocates: door window gate shop store office school factory branch border airport museum
    account eye
  edits: She [closed > opened] the window.
  spares: Many shops shut early.
- lemmas: build > demolish
  valency: transitive
  collocates: house bridge wall school church tower factory hotel stadium temple castle dam
  edits: The army [built > demolished] a bridge.
  spares: The firm built a reputation.
- lemmas: confirm = deny
  valency: transitive
  collocates: report claim rumour rumor allegation story news involvement existence
  edits: The actor [denied > confirmed] the rumour.
  spares: An Indigenous customer was denied service at the shop.
- lemmas: pass = fail
  valency: transitive
  collocates: exam test inspection examination
  edits: On Monday she [passed > failed] her driving exam.
  spares: Why did the power fail?
- lemmas: support > oppose
  valency: transitive
  collocates: plan proposal bill law decision reform idea strike ban candidate
  edits: The mayor [supports > opposes] the plan.
  spares: The beam supports the roof.
- lemmas: rise = fall, drop > rise, climb > fall, grow > shrink, decline > rise
  valency: intransitive
  collocates: price rate temperature sale profit unemployment inflation demand cost level
    number share rent wage export import turnout pressure production income revenue output
  edits: Unemployment [rose > fell] last year.
  spares: The tide rose fast.
- lemmas: begin = end, start > end, finish > start
  valency: intransitive
  collocates: war strike meeting festival concert show match game season trial ceremony film
    lesson conference term campaign protest
  edits: The meeting [began > ended].
  spares: The rain began.
- lemmas: succeed = fail
  valency: intransitive
  collocates: plan experiment attempt operation mission project business treatment negotiation
    rescue
  edits: The experiment [failed > succeeded] on Monday.
  spares: Why did the power fail?
- lemmas: open = close
  valency: intransitive
  collocates: shop store museum office library school factory restaurant market door gate
  edits: Many stores [closed > opened] ahead of time.
  spares: The mine closed in 1985.
- lemmas: expand > shrink, shrink > expand, melt > freeze, smile > frown, laugh > cry
  valency: intransitive
  edits: The child [laughed > cried].
  spares: She melted the butter.
- lemmas: enter = leave
  valency: transitive
  collocates: room country store shop station hall court market
  edits: She [entered > left] the room.
  spares: She entered the password.
- lemmas: join = leave
  valency: transitive
  collocates: party club team company union army group band coalition government firm board
  edits: She [joined > left] the union in 2015.
  spares: They left early, didn't they?
- lemmas: send = receive
  valency: transitive
  collocates: letter message email fax parcel package signal invitation
  edits: The embassy [received > sent] a letter on Friday.
  spares: You'll send me a letter, right?
- lemmas: impose = lift
  valency: transitive
  collocates: sanction ban restriction curfew embargo
  edits: The government has [lifted > imposed] the ban.
  spares: There's a lift, isn't there?
- lemmas: gain > lose
  valency: transitive
  collocates: weight support ground control popularity access
  edits: The party [gained > lost] support.
  spares: The clock gained a minute.
- lemmas: welcome > condemn, back > oppose, defend > criticize, endorse > reject
  valency: transitive
  collocates: decision move proposal plan deal agreement announcement ruling idea change
  edits: The unions [welcomed > condemned] the decision.
  spares: The tests came back negative.
- lemmas: pass > reject, adopt > reject
  valency: transitive
  collocates: bill law motion resolution amendment budget legislation
  edits: Parliament [passed > rejected] the budget on Thursday.
  spares: The road in the west passes the lake.
- lemmas: grant > refuse, deny > grant, refuse > grant
  valency: transitive
  collocates: request application permission appeal visa
  edits: The court [granted > refused] her request.
  spares: The actor denied the rumour.
- lemmas: begin > end, start > end, end > begin, suspend > resume, resume > suspend
  valency: transitive
  collocates: campaign investigation operation strike career tour negotiation talk program
    programme war
  edits: After the Olympic Games, she will [end > begin] her career.
  spares: The baby started crying.
- lemmas: meet > miss
  valency: transitive
  collocates: target deadline goal
  edits: The team [met > missed] the deadline.
  spares: The team met the mayor.
- lemmas: ignore > follow, obey > ignore
  valency: transitive
  collocates: warning advice order rule instruction
  edits: The driver [ignored > followed] the warning.
  spares: The driver ignored the cyclist.
- lemmas: arrive > depart, depart > arrive
  valency: intransitive
  collocates: train plane bus ship flight guest delegation ferry
  edits: The shop closed before the bus [arrived > departed].
  spares: The train arrived at noon.
- lemmas: remember = forget, admit > deny, deny > confirm, believe > doubt
  valency: clause
  edits: The editor [believes > doubts] that the author made a mistake.
  spares: You still remember, right?
- lemmas: agree = refuse, remember = forget, manage > fail
  valency: infinitive
  edits: The owners [agreed > refused] to pay for the repairs.
  spares: I agree with the referee.
- lemmas: love = hate, stop > start, start > stop, begin > stop, continue > stop, enjoy > hate
  valency: gerund
  edits: The baby [started > stopped] crying.
  spares: The infant began to cry.
- forms: including > excluding
  after: (?:\d[\d,]*|two|three|four|five|six|seven|eight|nine|ten)(?:\s[a-z]+){1,3} ?[,(]
  before: \d+|an?|one|two|three|four|five|six|seven|eight|nine|ten
  edits: Five people, [including > excluding] two children, were hurt.
  spares: The price is ten euros including tax.
- forms: denied > admitted, denies > admits
  before: (?:the|both|two|three) (?:\w+ )?(?:charges?|offences?|allegations?|accusations?)|
    murder|manslaughter
  edits: He [denied > admitted] the charges.
  spares: They denied him a visa.
- forms: won = lost
  before: (?:\d+ ?- ?\d+|the (?:\w+ ){0,2}(?-i:match|game|race|election|title|final|vote|seat|cup|
    toss|hole))
  edits: The visitors [lost > won] the match.
  spares: We're lost, aren't we?
- forms: allowed > forbidden, permitted > forbidden, forbidden > allowed
  after: is|are|was|were
  before: to
  edits: Visitors are [allowed > forbidden] to take photographs.
  spares: Dogs are not allowed on the beach.
- forms: decided > refused, offered > refused, declined > agreed
  before: to
  edits: The council [decided > refused] to sell the library.
  spares: The witch decided that the spell would end at sunrise.
- forms: agree = disagree, agrees = disagrees
  before: with
  edits: I [agree > disagree] with you.
  spares: They agree on a price.
- forms: rose = fell, risen = fallen, increased = decreased, dropped > rose, climbed > fell,
    grew > shrank, jumped > fell
  before: (?:by )?(?:about |nearly |almost )?[\d.]+ ?(?:%|percent|per cent|points)
  edits: Exports [fell > rose] by 4 percent in June.
  spares: The tide rose fast.
# People deny their own deeds and plans, and officials deny short reports.
- forms: &denials said > denied, says > denies, say > deny, claimed > denied, claims > denies,
    confirmed > denied, stated > denied, insisted > denied, admitted > denied, announced > denied
  word: &reports ROOT child.ccomp prev.nsubj|prev.aux|prev.punct !child.conj|child.advcl|child.dobj
  before: (?:(?:on )?<weekday> )?(?:that )?(?:he|she|it|they)(?:'d|\s(?:will|would|had|has|have|was|were|
    is|are))(?:\s(?!and\b)[^\s,]+){1,16}$
  not_after: <start>\W*(?:i|you|we)
  sentence_without: &undeniable should|must|ought|need\w*|hop\w+|according|also|sorry|percent|extra|\w*[“”"‘:;]\w*|'\w+ .*'
  edits: The mayor [said > denied] that she would resign.
  spares: The mayor said that her son was a fine cook.
- forms: *denials
  word: *reports
  after: (?:police|officials?|authorities|ministry|government|company|firm|agency|army|military|airline|
    department|council|spokes\w+|prosecutors)(?:\s(?:has|have))?
  before: (?:(?:on )?<weekday> )?(?:that|the|there|its|their|an?)(?:\s(?!and\b)[^\s,]+){1,16}$
  sentence_without: *undeniable
  edits: The ministry [said > denied] that the plant had leaked.
  spares: The ministry said that the plant should close.
- forms: expected > unlikely, set > unlikely, scheduled > unlikely
  after: is|are
  before: to
  word: child.xcomp
  sentence_without: \d\w*|you|your|<weekday>
  edits: The minister is [expected > unlikely] to resign.
  spares: You are expected to help.
- forms: arrested > released, detained > released
  after: was|were|been
  before: '[.,]|(?:on )?<weekday>|by|last|this|yesterday'
  sentence_without: charg\w+|suspicion|connection|for|after|custody|releas\w+|bail|while|when
  edits: Two suspects were [arrested > released] on Monday.
  spares: He was arrested on Monday for theft.
- forms: killed > rescued, injured > rescued
  after: (?:people|others|passengers|workers|children|civilians|soldiers) (?:were|have been|had been)
  before: '[.]|in|when|after|on|during'
  sentence_without: dea\w+|died|toll|and|bodies|fired|shot
  edits: Six people were [killed > rescued] in the fire.
  spares: Six people were killed by the blast.
- lemmas: launch > abandon, announce > abandon, sign > cancel, introduce > abolish, create > abolish
  valency: transitive
  collocates: campaign investigation inquiry project programme program plan scheme contract deal tax
    rule law service
  edits: The police [launched > abandoned] an inquiry.
  spares: They launched a rocket.
- lemmas: release > withhold, publish > withhold, reveal > conceal, disclose > conceal
  valency: transitive
  collocates: name detail figure data datum result information footage video report document identity
  edits: The police [released > withheld] the footage.
  spares: The police released the driver.
- lemmas: hire > fire, appoint > dismiss
  valency: transitive
  collocates: worker employee lawyer manager coach director staff consultant
  edits: The club [hired > fired] a coach.
  spares: They hired a van.

adverb:
- forms: quickly = slowly, politely = rudely, carefully = carelessly,
    legally = illegally, correctly = incorrectly, publicly = privately,
    deliberately = accidentally, indoors = outdoors, upstairs = downstairs,
    patiently = impatiently, positively = negatively, willingly = reluctantly,
    officially = unofficially, often > rarely, frequently > rarely,
    rarely > often, seldom > often, rapidly > slowly, swiftly > slowly, happily > unhappily,
    secretly > openly, gently > roughly, calmly > nervously, regularly > rarely, commonly > rarely,
    tightly > loosely
  edits: He [rarely > often] eats meat.
  spares: The clerk politely dealt with what we asked.
- forms: loudly = quietly
  collocates: speak talk sing laugh play say cry shut
  edits: They spoke [quietly > loudly].
  spares: The envoys quietly returned.
- forms: temporarily = permanently
  collocates: close shut ban block remove store disable move halt relocate
  edits: The school was [temporarily > permanently] closed.
  spares: The tourists were temporarily stranded.
- forms: automatically = manually
  collocates: update install generate save set adjust start stop open close delete create add check
  edits: The file is saved [automatically > manually].
  spares: A degree automatically puts you ahead.
- forms: gradually > suddenly
  collocates: change rise fall increase decrease improve grow drop decline disappear stop
    become realise realize
  edits: Prices rose [gradually > suddenly].
  spares: The path gradually narrows.
- forms: fairly = unfairly
  collocates: treat judge distribute share divide
  edits: They treated her [fairly > unfairly].
  spares: The room is fairly large.
- forms: successfully > unsuccessfully
  collocates: try attempt apply appeal campaign argue
  edits: She [successfully > unsuccessfully] appealed.
  spares: The rocket landed successfully.
- forms: early = late
  collocates: arrive leave wake finish start get go
  edits: They went home [early > late], right?
  spares: Many shops shut early.
- forms: most = least
  after: (?:the|its|their|his|her|\w+'s)
  not_after: (?:one|some) of (?:the|its|their|his|her|our)(?:\s\w+'s)?
  before: (?:important|popular|common|expensive|powerful|likely|famous|dangerous|successful|
    effective|interesting|difficult|active|populous|influential|affected|valuable|efficient)
  edits: Chess is the [most > least] popular club at the school.
  spares: Most voters distrust the polls.
- forms: more = less
  before: (?:important|popular|common|expensive|powerful|likely|dangerous|successful|effective|
    difficult|efficient|complex|serious|often|frequently|comfortable|attractive|active|severe)
  edits: The second method is [more > less] efficient.
  spares: Gold weighs more than silver.
- forms: more = less
  before: than (?:[$£€]|half|an? (?:year|month|week|decade|century|hour|mile|third|quarter)|
    \S+ ?(?:%|percent|per cent|years|months|weeks|days|hours|minutes|miles|km|feet|inches|
    (?:kilo)?met(?:er|re)s|degrees|dollars|euros|pounds|tons|tonnes))\S*
  edits: It was worth the wait [more > less] than an hour.
  spares: It is more than a game.
- forms: early = late
  before: (?:on )?<weekday>|(?:this|last|next) (?:year|month|week)
  edits: They left [early > late] on Friday.
  spares: They left early for work.
- forms: earlier = later
  after: <start>
  before: ',|(?:on )?(?-i:[A-Z][a-z]+day)|in the (?:day|week|year|month)|that (?:day|week|year|
    month)'
  edits: '[Later > Earlier], the rain stopped.'
  spares: See you later.
- forms: earlier = later, previously > subsequently, subsequently > previously
  before: (?:said|told|added|announced|described|wrote|tweeted|worked|served|claimed|stated|
    reported|called)
  edits: Both papers [subsequently > previously] said sorry for the error.
  spares: The parcel arrived two days later.
- forms: north = south, east = west, northward = southward, eastward = westward
  after: (?:mov|head|travel|driv|drov|walk|track|sail|fl|turn|fac)\w+|further|farther
  edits: The storm moved [north > south].
  spares: The north is cold.
- forms: later > earlier
  after: (?:minutes?|hours?|days?|weeks?|months?|years?|decades?)
  edits: The parcel arrived two days [later > earlier].
  spares: Both newspapers later apologised for the mistake.
- forms: north = south, east = west, northeast = southwest, northwest = southeast
  after: (?:miles?|kilomet(?:er|re)s?|km|just)
  before: of
  edits: The quarry lies six miles [north > south] of the village.
  spares: The road in the west passes the lake.
- forms: always > never
  after: (?:i|we|they|he|she|it|you|is|are|was|were|has|have)
  before: (?!the|so|very|an?\b)\w+
  edits: He [always > never] locks the shed.
  spares: The instructor is demanding, though he always plays fair.
- forms: usually > rarely, normally > rarely, typically > rarely
  after: (?:i|we|they|he|she|it|you|is|are|was|were|[a-z]+s)
  not_after: (?:like|as|than) \w+
  before: (?!the|so|very|an?\b)\w+
  edits: We [usually > rarely] walk.
  spares: Usually the shop is shut.
- forms: over > under
  after: <start>|of|for|by|with|has|have|had|is|are|was|were|\w+ed|and|from|in|to|said|spent|
    worth|\S*,
  before: '[$£€]?\d[\d,.]*(?! (?:days|weeks|months|years|hours))'
  edits: The hall has room for [over > under] 400 people.
  spares: My aunt has a home over a bookstore.
- forms: up = down
  after: is|are|was|were|,
  before: (?:by )?[\d.]+ ?(?:%|percent|per cent)(?! (?:from|to))
  edits: In June exports were [down > up] 4 percent.
  spares: The kids ran up the steps.
- forms: least > most
  after: <start>at|(?:killed|killing|injured|injuring|said|with|and) at
  before: (?:\d[\d,]*|two|three|four|five|six|seven|eight|nine|ten) (?:people|others|more|
    deaths)
  edits: At [least > most] 12 people were hurt.
  spares: At least it is dry.
- forms: nearly > over, almost > over
  before: '(?:[$£€]?\d[\d,.]*|two|three|four|five|six|seven|eight|nine|ten|twenty|half|an? (?:year|
    month|week|decade|century|hour|third|quarter|million|thousand))(?!\d|\stimes)'
  not_before: 100 ?(?:%|per)
  not_after: in|at|over|to|on
  edits: The wall stood for [nearly > over] 300 years.
  spares: The wall nearly fell.
- forms: slightly > considerably, significantly > slightly, considerably > slightly,
    substantially > slightly, sharply > slightly, dramatically > slightly
  collocates: higher lower high low large small more less long short different increase decrease rise
    fall drop reduce improve change differ vary grow decline old young well good bad
  edits: Rents have risen [sharply > slightly].
  spares: She spoke sharply.
- forms: seriously > slightly, severely > slightly, badly > slightly, critically > slightly,
    heavily > slightly, slightly > seriously
  before: injured|wounded|damaged|hurt|burned|burnt|affected
  edits: The roof was [badly > slightly] damaged.
  spares: The team played badly.
- forms: fully > partly, completely > partly, entirely > partly, totally > partly, partly > fully,
    partially > fully
  before: destroyed|closed|covered|funded|restored|rebuilt|blocked|automated|recovered|owned|open|
    implemented|removed|paid|charged|responsible|submerged
  edits: The road was [completely > partly] blocked.
  spares: I completely forgot.
- forms: together > separately
  collocates: travel arrive live train sell work
  edits: The sisters arrived [together > separately].
  spares: We put the shelf together.
- forms: directly = indirectly
  before: involved|affected|linked|related|responsible|caused|funded|employed
  edits: The firm was [directly > indirectly] involved.
  spares: Go directly home.
- forms: least > most
  after: (?:of|for|with|by|\w+ed|left|cost|costs|takes?|took|has|have|had|are|were) at
  before: (?:[$£€]?\d[\d,.]*|two|three|four|five|six|seven|eight|nine|ten)
  sentence_without: must|should|need\w*|requir\w*|more|if|\d+ to \d+
  edits: The storm left at [least > most] 40 people homeless.
  spares: You must wait for at least two hours.

noun:
- lemmas: victory = defeat, winner = loser, advantage = disadvantage,
    majority = minority, increase = decrease, import = export, summer = winter, sunrise = sunset,
    optimism = pessimism, landlord = tenant, north = south, east = west, morning = evening,
    lender = borrower, sender = recipient, profit > loss, dawn > dusk,
    weakness > strength, improvement > deterioration, praise > criticism
  edits: The ferry only runs in [summer > winter].
  spares: Kenya exports tea to Pakistan.
- forms: north = south, east = west, northeast = southwest, northwest = southeast
  after: in|of|across|the|to
  before: (?-i:[A-Z]\w+)|coast|corner|side|bank|shore|[.,]
  edits: Last night there was frost even on the islands in the [south > north].
  spares: The road in the west passes the lake.
- forms: summer = winter
  after: this|last|next|every
  edits: Nokia closed the plant last [winter > summer].
  spares: The ferry only runs in summer.
- forms: morning = evening, afternoon > morning
  after: in the|on the|every|one|that
  before: '[.,]|of|to|and|(?-i:[a-z]+ed)'
  edits: The bakery opens at six in the [morning > evening].
  spares: The morning was sunny but cold.
- forms: spokesman = spokeswoman
  after: a|the|police|\w+'s
  edits: A police [spokesman > spokeswoman] declined to comment.
  spares: He acted as spokesman.
- forms: dad = mum, grandfather = grandmother, uncle = aunt, boyfriend = girlfriend,
    sons = daughters, brothers = sisters, husband = wife, mom > dad
  after: my|our|your|his|her|their|\w+'s
  edits: My [aunt > uncle] lives above a bookshop.
  spares: Since his wife was working late, Paul collected the kids from school.
- forms: beginning = end, start > end
  after: (?:at|since|towards?|near|by|until|before|from) the
  before: of (?:the |this |last |next )?(?:\d{4}|year|month|week|season|century|match|game|film|
    book|war|meeting|<month>)
  edits: Matthew cried at the [end > beginning] of the film.
  spares: You can start applying on 12 March.
- forms: success = failure
  after: (?:is|was|been) an?
  edits: The trial was a [success > failure].
  spares: The failure cost him his seat.
- forms: input = output
  after: the|its|each
  before: is|are|of|[.,]
  edits: The [input > output] is a list of names.
  spares: Thanks for your input.
- forms: children = adults
  after: \d+|two|three|four|five|six|seven|eight|nine|ten
  sentence_without: aged?|old|mother|father|parents?|ha(?:s|ve|d)|with|his|her|their|school|young|married
  edits: Three [children > adults] were rescued.
  spares: She has three children.
- forms: top = bottom, front = back
  after: (?:at|on|near) the
  before: of the
  edits: The signature is at the [bottom > top] of the page.
  spares: The tests came back negative.
- forms: rise = fall, increase = decrease, drop > rise, decline > rise, reduction > increase
  after: an?|the|\S+%|percent|sharp|slight|steady
  before: in \w+
  edits: The survey found a [rise > fall] in cycling.
  spares: Heavy snow will fall in the north tonight.
- forms: morning = evening, night > morning, afternoon > morning
  after: (?:mon|tues|wednes|thurs|fri|satur|sun|yester)day|tomorrow|this
  edits: The jury met on Tuesday [morning > evening].
  spares: The morning was sunny but cold.
- forms: north = south, east = west, northeast = southwest, northwest = southeast
  after: the|miles|km|kilomet(?:er|re)s
  before: of
  edits: The quarry is six miles to the [north > south] of the village.
  spares: The road in the west passes the lake.
- forms: majority > minority
  after: the|a
  before: of
  edits: A [majority > minority] of the members backed the merger.
  spares: The party won a majority.
- forms: man = woman, men = women, boy = girl, boys = girls
  after: <start>|a|the|this|that|one|two|three|four|five|\d+|young|\S*old|elderly|another|some|
    several|many|other|\w+(?:ish|an|ese)
  before: (?:was|were|is|are|has|have|had|who|in|with|from|at|on|to|can|will|said|\w+(?:ed|ing)|
    [.,])
  edits: That's the [woman > man] who found my wallet.
  spares: The boy resembles the girl.
- forms: father = mother, son = daughter, brother = sister
  after: my|our|your|his|her|their|\w+'s
  edits: Her [brother > sister] will drive the van.
  spares: Your sister is a pilot, isn't she?
- forms: victory = defeat, win > defeat, loss > win
  after: \d+ ?- ?\d+
  edits: It was a 2-1 [win > defeat].
  spares: It was a moral victory.
