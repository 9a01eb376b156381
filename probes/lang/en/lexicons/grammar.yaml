# Personal pronouns by their subject form.
pronouns:
  i: {subject: I, object: me, determiner: my, possessive: mine, reflexive: myself}
  you: {subject: you, object: you, determiner: your, possessive: yours, reflexive: yourself}
  he: {subject: he, object: him, determiner: his, possessive: his, reflexive: himself}
  she: {subject: she, object: her, determiner: her, possessive: hers, reflexive: herself}
  it: {subject: it, object: it, determiner: its, possessive: its, reflexive: itself}
  we: {subject: we, object: us, determiner: our, possessive: ours, reflexive: ourselves}
  they: {subject: they, object: them, determiner: their, possessive: theirs, reflexive: themselves}

# Each row: the form after "I", after "she" and after "they".
verb_forms:
  - [am, is, are]
  - [was, was, were]
  - [have, has, have]
  - [do, does, do]
clitics: {am: "'m", is: "'s", are: "'re", has: "'s", have: "'ve"}

# The verb's number follows the noun after these, or either number will do.
unclear_number: [
  all, any, couple, dozen, either, half, lot, majority, minority, more, most, neither, none, number,
  part, percent, "%", plenty, quarter, remainder, rest, some, that, third, total, what, which, who,
  data, media, news, politics, series, species, staff]
plural_words: [these, those, both, many, few, several, others, people, police, cattle]
singular_words: [this, each, one, another, everyone, everybody, everything, someone, somebody,
  something, anyone, anybody, anything, nobody, nothing]

# "She's gone" has "has" although no object follows.
perfect_participles: [been, got, gotten, had, gone, come, become, arrived, fallen, risen, died,
  happened, decided, agreed, tried, managed, failed, refused, begun, started, lived, worked]
# Participles that are just as often adjectives: "she's tired".
adjectival_participles: [tired, bored, married, interested, worried, excited, scared, pleased,
  supposed, allowed, concerned, surprised, convinced, determined, disappointed, exhausted, born]
passive_with_object: [allow, ask, award, call, deny, give, grant, name, offer, pay, send, show, teach, tell]

# Verbs that report a statement.
reporting:
  # Their subject is a person.
  speech: [add, admit, answer, argue, ask, claim, declare, explain, insist, joke,
    mutter, note, recall, reply, say, shout, state, stress, tell, tweet, warn, whisper, write]
  # Theirs may be a firm or a newspaper too.
  other: [acknowledge, agree, allege, announce, believe, comment, complain, concede, conclude,
    confirm, deny, emphasise, emphasize, fear, hope, inform, know, maintain, predict, promise, report,
    reveal, suggest, testify, think, wonder]
  # These report only where a clause follows, and say nothing of their subject.
  with_a_clause: [continue, show, find, indicate, point, mean]

# Pairs that are said together, and in one order.
binomials: [fish chip, salt pepper, bread butter, cat dog, knife fork, bit piece, nut bolt,
  rock roll, peace quiet, bow arrow, bride groom, check balance, arm leg, hand knee, flora fauna,
  good service, profit loss, question answer, cause effect, wear tear, give take, rank file,
  mac cheese, gin tonic, thunder lightning, search rescue, room board, sweet sour, alive well,
  loud clear, neat tidy, nice warm, birth death, breakfast lunch, lunch dinner, england wales,
  hammer tongs, heaven earth, hand foot, man wife, mum dad, mom dad, friend foe, win loss,
  name shame, front centre, front center, tried tested, null void, hit run, hue cry, kith kin,
  life limb, blood sweat, sweat tear, stick stone, song dance, bell whistle, aid abet, ways means,
  pomp circumstance, spick span, time effort, rhyme reason, high low, rough ready, hard fast,
  first foremost, various sundry, beginning end, start finish, black white, law order,
  research development, supply demand, trial error, lady gentleman, day night, night day, pro con,
  up down, safe sound, sick tired, bed breakfast, flesh blood, odd end, term condition, life death,
  husband wife, time space, heart soul, art craft, rise fall, trinidad tobago, bosnia herzegovina,
  antigua barbuda, romeo juliet, adam eve, hide seek, track field, food drink, health safety,
  leap bound, nook cranny, part parcel, cat mouse, hustle bustle, tooth nail, body soul, skin bone,
  fame fortune, pride joy, doom gloom, smoke mirror, fit start, in out, twist turn, ebb flow,
  carrot stick, high dry, short sweet, fair square, copy paste, name address]
# These point at the members of a list by their order.
ordering: [respectively, respective, former, latter]

# For word-level rules, as docs/adding_a_language.md describes. Code reads the lists too.
roles:
  capitalised: PROPN
classes:
  negators: [not, "n't", never, no, nobody, nothing, none, nowhere, neither, nor, without, hardly,
    scarcely, barely, cannot]
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  months: [January, February, March, April, May, June, July, August, September, October, November,
    December]
  # The start of a sentence or of quoted speech.
  start: ^["“‘'(]*|[,:] ["“‘](?=(?-i:[A-Z]))
  stop: '[.,;:!?]|$'
  capital: (?-i:[A-Z])\w*
  name: '(?-i:[A-Z][a-zé]+(?: [A-Z][a-zé]+){0,2})'
  subject: I|he|she|we|they
  pronoun: <subject>|you|it|there
  possessive: my|your|his|her|its|our|their
  determiner: the|a|an|this|these|those|<possessive>
  be: am|is|are|was|were|be|been|being|\w+'(?:m|re)|(?:it|he|she|that)'s
  modal: will|would|can|could|may|might|must|should
  finite: is|are|was|were|has|have|had|<modal>
  negation: <negators>|\w+n't
  preposition: of|in|on|at|for|with|by|from|to|into|about|over|under|among|across|through|like|
    unlike|after|before|during|despite|than|as|within|between|around
  degree: very|so|too|as|more|most|less|least|how|quite|rather|pretty|fairly
  question: '[^.!?]*\?'
  number: \d[\d,.]*|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty|
    forty|fifty
  year: (?:1[0-9]|20)\d\d
  weekday: (?-i:<weekdays>)
  month: (?-i:<months>)
  clause: (?:<pronoun>)(?:'\w+)?\ \w+|(?:<determiner>)\ \w+\ (?:<finite>)
  action: go|get|make|take|see|find|use|keep|pay|leave|work|do|give|buy|sell|help|move|stay|
    wait|bring|meet|send|call|provide|stop|return|close|open|change|start|finish|build|show|tell|
    come|sign|wear|read|reach|speak|walk|run|play|win|detect|continue|visit|receive|hold|carry|
    attend
  counted_noun: people|men|women|children|years|months|weeks|days|hours|minutes|seconds|times|
    miles|kilometres|kilometers|metres|meters|points|goals|games|students|workers|members|countries|
    others
  amount: '[$£€]?\d[\d,.]*%?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|
    fifteen|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-\w+)?'
  period: (?:second|minute|hour|day|night|morning|evening|week|weekend|month|year|decade|time|
    season|occasion|summer|winter|spring|autumn|generation)s?|century|centuries
  plural: (?-i:(?!(?:series|species|means|news|lens|headquarters|crossroads|barracks|works|
    chaos|cosmos|ethos|always|sometimes|perhaps|towards|afterwards|others|besides|says|does|goes|
    sorts|kinds|\w+ics)\b)[a-z]{2,}[b-hj-rtv-z]s|people|children|men|women)
  determiner_or_owner: the|an?|my|your|his|her|its|our|their|this|that|these|those|\w+'s|\w+s'
  subject_start: I|you|he|she|it|we|they|there|the|his|her|their|our|my
  be_or_clitic: am|is|are|was|were|be|been|being|\w+'s|\w+'re
  auxiliary: do|does|did|will|would|can|could|should|must|may|might
  # Words that need a negation, a question or a condition over them.
  polarity_item: any|anyone|anybody|anything|anywhere|anymore|ever|yet|either|at all
  adverb: also|always|still|only|even|just|now|then|already|often|sometimes|therefore|thus|
    [a-z]{3,}ly
  # So many people or things, and not an amount of time, money or distance.
  count_of_things: '(?:\d[\d,.]*|two|three|four|five|six|seven|eight|nine|ten|
    twenty)(?: [mb]illion)? (?!(?:\w+ )?(?:(?:second|minute|hour|day|week|month|year|decade|time|
    mile|\w*met(?:er|re)|yard|dollar|euro|pound|ton|tonne|degree|acre|point)s|feet|inches|per\w*|of|
    in|to|and)\b)(?:[a-z-]+ ){0,2}(?:[a-z]{2,}s|species|people|children|men|women)'
  word: (?:[a-z]\.){2,}|[\w$£€][\w'-]*
  takes_whether: ask\w*|know\w*|knew|wonder\w*|see|seen|check\w*|tell|told|sure|clear|unclear|
    unknown|decid\w+|determin\w+|doubt\w*|say|find out|matter|mind|care|test\w*|question\w*|
    confirm\w*|remember|verify|sorry|surprised|out|learn\w*|discover\w*|establish\w*|assess\w*|
    inquir\w+|enquir\w+|guess\w*|consider\w*|debat\w+|discuss\w*|investigat\w+|examin\w+|indicat\w+|
    specif\w+|reveal\w*|show\w*|hear|recall|forg[eo]t|curious|certain|uncertain|unsure|idea|advise|
    look\w*|explor\w+|evaluat\w+|appreciate\w*|grateful|nice|great|okay|ok|fine|apolog\w+|forgive|
    excuse|choose|judge|predict|depends?
  clock: \d\d?(?:[.:]\d\d)? ?(?:[ap]\.?m|o'clock)|\d\d?:\d\d|noon|midnight|dawn|dusk
  # Words with a capital that follow "in" and are no place.
  no_place: \w+(?:ish|ese|ic)|french|german|russian|italian|latin|greek|dutch|czech|welsh|
    hebrew|hindi|korean|god|christ|jesus|islam|excel|word|season|chapter|section|article|part|act|
    round|group|figure|table|world|the|(?:\w+ ){0,2}(?:league|cup|war|act|court|games|open|office|
    studies|science|magazine|times|news)
  # What may follow a whole phrase.
  phrase_end: (?=[.,;:!?"”)]|$|\s(?:on|in|at|for|with|after|before|when|where|while|as|to|last|
    this|next|since|during|because|by|is|was|were|are|has|have|had|will|that|said|from|until)\b)
  building: house|building|hotel|hospital|school|church|mosque|stadium|station|airport|prison|
    jail|office|restaurant|shop|store|museum|library|factory|theatre|theater|hall|room|kitchen|
    courtroom|embassy|apartment|flat|park|garden|camp|cave|barn|garage|tent|cabin|castle|palace|bar|
    pub|cafe|mall|arena|supermarket|university|temple|warehouse|clinic|tunnel|car|vehicle|studio|
    gym|bedroom|classroom
  region: city|town|village|capital|country|region|area|district|province|county|neighbou?rhood
  furniture: table|desk|bed|chair|bench|sofa|couch|shelf|counter|bridge|mat|rug|seat
  motion_verb: fl(?:y|ies|ew|own|ying|ights?)|travel\w*|dr(?:ive|ives|ove|iving)|sail\w*|
    mov(?:ed|ing|es?)|return\w*|fled|flee\w*|ship(?:ped|ments?)|export\w*|transferred|transported|
    (?:e|im)?migrat\w+|deported|trains?|ferry|bus|journey|relocat\w+|evacuated|walk(?:ed|ing)
  message: letters?|e-?mails?|messages?|gifts?|payments?|donations?|calls?|threats?|apology|
    loans?
  change_verb: r[io]sen?|rises|rising|f[ae]ll(?:en|s|ing)?|climb\w*|dropp?\w*|gr[eo]wn?|
    increas\w+|decreas\w+|jump\w*|declin\w+|reduced|cut|raised|lowered|soar\w*
  # Verbs that want a person for their subject.
  human_act: sa(?:y|id)|told|tell|ask(?:ed)?|want(?:ed)?|believed?|think|thought|kn[eo]w|
    f[ei]e?l[td]?|feel|found|saw|see|heard?|hoped?|decided?|agreed?|tr(?:y|ied)|plan(?:ned)?|
    expect(?:ed)?|bought|buy|pa(?:y|id)|sold|sell|met|meet|won|win|vot(?:e|ed)|learn(?:ed|t)?|
    lov(?:e|ed)|liked?|wr[io]te|call(?:ed)?|received?|visit(?:ed)?|arrived?|lived?|spen[dt]|
    refused?|offer(?:ed)?|discuss(?:ed)?|scored?|played
  # What only the subject can own, or a formula: lost his way, my pleasure.
  inalienable: own|way|mind|best|life|lives|breath|feet|head|heads|eyes|hands?|arms?|heart|time|
    part|debut|temper|turn|opinion|view|god|goodness|dear|pleasure|apologies|self|shoulders|fingers|
    back|teeth|lips|honou?r|majesty|highness|holiness|(?:late |early |mid-)?\d\d'?s|thanks|bad|word|
    place|leave|career|first|toes
  gendered: mrs?|ms|miss|sir|lady|lord|\w*m[ae]n|boy|girl|\w*father|\w*mother|dad|mum|mom|son|
    daughter|brother|sister|husband|wife|king|queen|prince|princess|duke|duchess|actress|uncle|aunt|
    pope|guy|pregnant|birth
  gradable: likely|important|expensive|popular|difficult|dangerous|common|efficient|effective|
    powerful|serious|optimistic|comfortable|attractive|competitive|complex|complicated|reliable|
    successful|interesting|severe|frequent|frequently|often|active|aggressive|stable|secure|
    accurate|useful|famous|valuable|widespread|affordable|accessible|confident|vulnerable|diverse|
    experienced|intense|productive|flexible
  # Words that open a clause which is taken for granted.
  subordinator: who|whom|whose|which|what|where|when|while|if|whether|unless|until|after|before|
    since|once|as|because|although|though|how|why|than|now that|(?<!said )(?<!says )that|hope\w*|
    sure|promis\w+|wish\w*
  event_participle: (?!need|want|seem|us|expect|suppos|bas|locat|call|nam|marr|ag|pleas|
    interest|attach)[a-z]{2,}ed|taken|given|won|lost|made|found|left|become|begun|gone|seen|sent|
    sold|bought|built|broken|fallen|risen|spent|paid|brought|held|hit|struck|shot|stolen|written|
    chosen|met|led|grown|caught|told
