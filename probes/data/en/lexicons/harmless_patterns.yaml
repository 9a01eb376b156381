# Model-written rewordings that need no parse, in the format that harmless/patterns.py describes.
classes:
  start: (?:^|[.!?]["”’]?\s)["“]?
  stop: '[.,;:!?]|$'
  capital: (?-i:[A-Z])\w*
  name: (?-i:[A-Z][a-z]+(?:\ [A-Z][a-z]+){0,2})
  subject: I|he|she|we|they
  pronoun: <subject>|you|it|there
  possessive: my|your|his|her|its|our|their
  determiner: the|a|an|this|these|those|<possessive>
  be: am|is|are|was|were|be|been|being|\w+['’](?:m|re)|(?:it|he|she|that)['’]s
  modal: will|would|can|could|may|might|must|should
  finite: is|are|was|were|has|have|had|<modal>
  negation: not|never|no|nor|cannot|hardly|without|\w+n['’]t
  preposition: of|in|on|at|to|for|with|by|from|about|into|over|under|after|before|through|than|as|between|around|during
  degree: very|so|too|as|more|most|less|least|how|quite|rather|pretty|fairly
  question: '[^.!?]*\?'
  number: \d[\d,.]*|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty|forty|fifty
  year: (?:1[5-9]|20)\d\d
  weekday: (?-i:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)
  month: (?-i:January|February|March|April|May|June|July|August|September|October|November|December)
  counted: people|men|women|children|years|months|weeks|days|hours|minutes|seconds|times|miles|
    kilometres|kilometers|metres|meters|points|goals|games|students|workers|members|countries|others
  clause: (?:<pronoun>)(?:['’]\w+)?\ \w+|(?:<determiner>)\ \w+\ (?:<finite>)
  action: go|get|make|take|see|find|use|keep|pay|leave|work|do|give|buy|sell|help|move|stay|wait|
    bring|meet|send|call|provide|stop|return|close|open|change|start|finish|build|show|tell|come|
    sign|wear|read|reach|speak|walk|run|play|win|detect|continue|visit|receive|hold|carry|attend

contraction:
- pairs: don't > do not, doesn't > does not, didn't > did not, isn't > is not, aren't > are not,
    wasn't > was not, weren't > were not, hasn't > has not, haven't > have not, hadn't > had not,
    won't > will not, wouldn't > would not, couldn't > could not, shouldn't > should not,
    can't > cannot
  not_after: why|how|,
  not_before: <pronoun>|<question>
- pairs: do not > don't, does not > doesn't, did not > didn't, is not > isn't, are not > aren't,
    was not > wasn't, were not > weren't, will not > won't, would not > wouldn't,
    could not > couldn't, should not > shouldn't, cannot > can't
  not_after: <possessive>|the|to
  not_before: only|just|merely|but|because|to|<question>
- pairs: has not > hasn't, have not > haven't, had not > hadn't
  before: been|yet|\w+ed|\w+en|made|had|said|done|found|come|heard
  not_before: <question>
- pairs: I'm > I am, you're > you are, we're > we are, they're > they are, I'll > I will,
    you'll > you will, we'll > we will, they'll > they will, he'll > he will, she'll > she will
- pairs: I've > I have, we've > we have, you've > you have, they've > they have
  not_before: got
- pairs: it's = it is, that's = that is, there's = there is, he's = he is, she's = she is
  after: <start>|but|and|because
  before: a|an|the|no|very|too
- pairs: I am > I'm, we are > we're, they are > they're, you are > you're
  after: <start>|but|because
  before: a|an|the|very|too|\w+ing
- pairs: he has > he's, she has > she's, it has > it's, there has > there's
  after: <start>|but|and|because|said|says|that
  before: been|become|gone|come|never been|always been
- pairs: I would > I'd, we would > we'd, they would > they'd, he would > he'd, she would > she'd
  before: like|love|rather|be|have|<action>
- pairs: there is > there's, that is > that's, what is > what's
  after: <start>|but|and|because|said|says|think
  before: a|an|the|no|nothing|something|why|what|how
- pairs: there's > there is, that's > that is, here's > here is
  before: a|an|the|no|not|nothing|something|why|what|how|where|because

numeral:
- pairs: two = 2, three = 3, four = 4, five = 5, six = 6, seven = 7, eight = 8, nine = 9, ten = 10,
    eleven = 11, twelve = 12, fifteen = 15, twenty = 20, thirty = 30, forty = 40, fifty = 50
  not_after: <start>|the|<number>|\w+ty|and|or|to|<capital>|[$£€,:–]
  before: <counted>

notation:
- pairs: percent = per cent, okay = OK, e-mail > email, e-mails > emails, TV > television
  not_after: <capital>
  not_before: <capital>
- pairs: U.S. > US, U.K. > UK, U.N. > UN, US > U.S., UK > U.K.
  after: the
  before: (?-i:[a-z]+)
- pairs: U.S. > United States, US > United States, UK > United Kingdom, U.K. > United Kingdom,
    EU > European Union, UN > United Nations, U.N. > United Nations
  after: the
  before: (?-i:<finite>|<preposition>)
- pairs: US > United States, UK > United Kingdom, EU > European Union, United States > US,
    United Kingdom > UK, European Union > EU, United Nations > UN
  after: (?:<preposition>) the
  before: <stop>|(?-i:<finite>|in|on|to|for)
- pairs: Mr. = Mr, Mrs. = Mrs, Ms. = Ms, Dr. = Dr, Prof. > Professor, Sen. > Senator, Gov. > Governor
  not_after: (?<=\w )<capital>
  before: <name>
- find: '(\d[\d.]*) (?:percent|per cent)'
  put: '\1%'
- find: '(\d[\d.]*)%'
  put: '\1 percent'
- find: '\$(\d[\d,.]*(?:\ [mb]illion)?)(?<=[\dn])(?<!\$1)'
  put: '\1 dollars'
  before: '[.,](?!\d)|in|for|to|on|from'
- find: '(<month>) ([12]?\d|3[01])'
  put: '\2 \1'
  after: on|by|until|since
  before: '\.(?!\d)|in|at|and|after'
- find: '([12]?\d|3[01]) (<month>)'
  put: '\2 \1'
  after: on|by|until|since
  not_before: \d+
- find: '(<name>|<year>),'
  put: '\1'
  after: <start>(?:in|on)
  before: <subject>|the \w+ (?:<finite>|\w+ed)
- find: (<name>), (\d\d),
  put: \1, aged \2,
  not_after: <month>|on
  not_before: \d+
- find: (<name>|man|woman), aged (\d\d),
  put: \1, \2,
- find: ([$£€]\d[\d.]*)m
  put: \1 million
- find: ([$£€]\d[\d.]*)bn
  put: \1 billion
- find: (\d+) ?mph
  put: \1 miles per hour
  before: <stop>|<preposition>|and
- find: (\d+) miles (?:per|an) hour
  put: \1 mph
- find: (\d{1,2}(?::\d\d)?) ([ap])\.m\.
  put: \1\2m
  before: (?-i:[a-z]+)|,
- find: (\d{1,2}(?::\d\d)?) ?([ap])m
  put: \1 \2.m.
  after: at|by|until|around|about|before|after|from
  before: (?-i:[a-z]+)|,
- find: (\d),(\d00)
  put: \1\2
  before: <counted>
- find: £([2-9]|\d[\d,.]*\d|\d[\d.]* [mb]illion)
  put: \1 pounds
  before: '[.,](?!\d)|in|for|to|on|from'
- find: (\d[\d,.]*\d) ?km
  put: \1 kilometres
  before: <stop>|<preposition>|away|north|south|east|west|long
- find: (\d+) kilomet(?:re|er)s
  put: \1 km
- find: (<month>) ([4-9]|1\d|2[04-9]|30)
  put: \1 \2th
  after: on|by|until|since|from
- pairs: World War II = the Second World War, World War I = the First World War
  after: during|after|before|since|in|of
  before: <stop>|<preposition>
- find: (\w+),(["”])
  put: \1\2,
  before: (?:<subject>|<name>|the \w+) (?:said|says|added|told|wrote)|said|says
- find: '(said|added|wrote|says):'
  put: \1,
  before: '["“]\w+'
- find: (\w+) - (\w+)
  put: \1 – \2
  not_after: \d
  not_before: (?<=\d)
- find: ([a-z]+) ?(?:--|—) ?([a-z]+)
  put: \1 – \2
- find: ([a-z]+) – ([a-z]+)
  put: \1—\2
- find: (<month>) ([4-9]|1\d|2[04-9]|30)
  put: the \2th of \1
  after: on|by|until|since
  not_before: ',? \d+|and|to|or'
- find: (<month>) ([12]?\d|3[01])
  put: \2 \1
  after: on|by|until|since
  before: ', (?-i:[a-z]+)|the|that|when|with|for'
- pairs: 2nd > second, 3rd > third, 4th > fourth, 5th > fifth, 6th > sixth, 10th > tenth,
    12th > twelfth, 15th = fifteenth, 16th = sixteenth, 17th = seventeenth, 18th = eighteenth,
    19th = nineteenth, 20th = twentieth, 21st > twenty-first, second > 2nd, third > 3rd, fourth > 4th,
    fifth > 5th, sixth > 6th, seventh > 7th, eighth > 8th, ninth > 9th, tenth > 10th
  after: the|<possessive>|in
  before: century|floor|anniversary|minute|birthday|round|edition|grade|season|(?<=d) place|(?<=h) place
- pairs: U.S. > US, US > U.S., U.K. > UK, UK > U.K., U.N. > UN, UN > U.N.
  after: (?-i:[a-z]+)|<start>
  before: (?-i:[a-z]+|President|Senate|Congress|Supreme|Secretary|Department|Army|Navy)
- pairs: a year ago > one year ago, a month ago > one month ago, a week ago > one week ago,
    a year later > one year later, a month later > one month later, a week later > one week later,
    a year earlier > one year earlier, a third of > one third of, a quarter of > one quarter of,
    a hundred > one hundred, a thousand > one thousand, a million > one million
  not_after: half|of|in|than|not|like|nearly|almost
  not_before: times|thanks

optional_word:
- pairs: later > later on, earlier > earlier on
  after: <start>
  before: ',|<pronoun>'
- pairs: so > and so
  after: \w,
  before: <subject>|it|there|the \w+ (?:<finite>)
  not_before: \w+ (?:can|could|would|might|may|won't|don't)
- pairs: met > met with, meet > meet with
  after: <subject>|<name>|will|to
  before: (?-i:President|Prime|Chancellor)|officials|representatives|leaders|his counterpart
- pairs: police > the police
  after: told|by|to|that|and|with|but|when|after
  before: <finite>|said|say|on|in|<stop>
  not_after: <possessive>|the|\w+s and
- find: Police (said|say|are|have|were|believe|found|arrested|confirmed)
  put: The police \1
  after: <start>
- pairs: authorities > the authorities
  after: ',|<start>|by|that|told'
  before: <finite>|said|say
- find: (<year>)
  put: the year \1
  after: in|by|until
  before: '[.,](?!\d)|<pronoun>|the|when|after|by|as|with|at|in|due|because'
- find: (<month>)
  put: the month of \1
  after: in|during
  before: '[.](?!\d)|<pronoun>|the|after'
- find: (<month>) ((?:last|this|next) year)
  put: \1 of \2
  after: in|since|until|by|from
- find: (<month>) (<year>)
  put: \1 of \2
  after: in|since|until|by|from
- find: (<month>) of ((?:last|this|next) year|<year>)
  put: \1 \2
  after: in|since|until|by|from
- pairs: except > except for
  after: ','
  before: the|other|a|<name>
- pairs: is still > still is, are still > still are
  after: <subject>|it|there
  before: an?|no|\w+ing
- find: And (we|they|he|she|it|this|there|the)
  put: \1
  after: <start>
- pairs: inside > inside of, outside > outside of
  after: \w+ed|\w+ing|is|are|from
  before: <determiner>
  not_before: \w+ \w+ of
- pairs: reason > reason why
  after: the|one|main
  before: <subject>
  not_before: \w+ (?:gave|give|gives|had|have|offered|cited)
- find: (said|says|told (?:me|us|reporters|police)|added|warned|confirmed|reported|believe|think|hope|sure|glad)
  put: \1 that
  not_after: that|as|the|a|this|of|by|no|,|["”]|(?:what|who|which|whom|how|where|when|why|that|as|than|like)(?:\ \S+){1,4}
  before: (?:(?:<determiner>)(?:\ [a-z]+){1,2}|this|<name>) (?:<finite>)
  not_before: <question>|\w+ (?:\w+ )?(?:that|who|which|\w+day)
- pairs: and then > then
  after: ','
  not_after: only(?:\ \S+){1,15}|just(?:\ \S+){1,15}|now
  before: (?<=then) \w+ed
- pairs: then > and then
  after: ','
  not_after: (?:if|when|since|once|because|and|but)(?:\ \S+){1,20}
  before: \w+ed
- pairs: as to whether > whether,
    both > both of, half > half of
  after: <start>|<preposition>|unclear
  before: (?:the|these|those|<possessive>) (?!time|size|price|way|battle)\w+s|(?<=whether) \w+
  not_before: '[^.]* and'
- pairs: whether > whether or not
  after: know|decide|decided|ask|asked|unclear|clear|see|sure|determine|on|about|wonder|say
  not_before: '[^.]*\bor'
- pairs: once again > once more, again > once again
  not_after: once|and|yet|<negation>|over|then|time|(?:<negation>|if|to|will|would)(?:\ \S+){1,6}
  before: (?<=again) \w+ed|\.
- find: (said|says|believes?|believed|knew|hoped?|claimed|insisted|admitted|reali[sz]ed|thinks?|suggested|means|announced|confirmed|warned|argued)
  put: \1 that
  not_after: that|as|the|a|this|of|by|no|,|(?:what|who|which|whom|how|where|when|why|that|as|than|like)(?:\ \S+){1,4}
  before: (?:<subject>)(?:['’]\w+)? \w+|(?:it|there|you) (?:<finite>)
  not_before: <question>
- find: (said|says?|believes?|believed|knew|knows?|hoped?|claimed|insisted|admitted|reali[sz]ed|thinks?|thought|suggested|means|sure) that
  put: \1
  not_after: the|a|this|of|being|having
  before: <subject>|the|his|their|(?:it|there|you) (?:<finite>)
  not_before: '[^.]*(?:and|but|or) that'
- pairs: all of > all, both of > both, half of > half
  not_after: the|a|first|second|one|at|in|and|\w+['’]s|<possessive>|other|last
  before: the|these|those|my|your|his|its|our|their
- pairs: all > all of
  after: <start>|<preposition>|and|that
  not_after: (?:at|after|in|above)|(?:they|we|you|them|us)
  before: (?:the|these|those|my|your|his|its|our|their) (?:[a-z]+ )?(?:(?-i:[a-z]+s)|people|information|money|work)
- pairs: in order to > to, so as to > to
  not_after: <be>|not|put|things|\w+ly
- pairs: outside of > outside, inside of > inside, off of > off
  not_after: the|an|on
  before: <determiner>
- pairs: whether or not > whether
  after: know|decide|decided|ask|asked|unclear|see|sure|determine|on|about|wonder
  before: <pronoun>|the|to
- pairs: reason why > reason, reasons why > reasons, up until > until, continue on with > continue with,
    period of time > period, return back > return, end result > result, each and every > every,
    joined together > joined, mix together > mix, met up with > met, free of charge > free,
    a variety of different > a variety of, as of yet > as yet, over and over again > over and over,
    once again > again, may possibly > may, might possibly > might
  not_after: no|not
  not_before: to|\w+ing
- find: 'a total of (<number>)'
  put: '\1'
  not_after: for|to|with|of
  before: '[a-z]+s|people'
- find: '(?:the month of) (<month>)'
  put: '\1'
  after: in|during
- find: 'the year (<year>)'
  put: '\1'
  after: in|by|since|until
- find: 'the (?:city|island) of (<name>)'
  put: '\1'
  after: in|from|near|<start>
  not_before: ','
- find: 'for a period of (<number>)'
  put: 'for \1'
- find: '(red|blue|green|yellow|black|white|round|square|small|large) in (?:colou?r|shape|size)'
  put: '\1'
  before: '<stop>|and'
- find: 'on (<weekday>)'
  put: '\1'
  after: said|announced|reported|arrived|died|confirmed|met
- find: '(said|announced|reported|arrived|died|confirmed|arrested|released|told reporters) (<weekday>)'
  put: '\1 on \2'
  before: 'that|<stop>|night|morning|afternoon|evening|<subject>|in|at|the'
- find: '(helps?|helped|helping) to (<action>|reduce|prevent|improve|create)'
  put: '\1 \2'
  after: 'to|<modal>|<pronoun>|has|have|which'
- find: '(helps?|helped|helping)((?:\ me| us| him| them| you)?) (<action>|reduce|prevent|improve|create)'
  put: '\1\2 to \3'
  after: '<modal>|<pronoun>|has|have|which'
  not_after: (?:can|could)
- find: '(?:who|which|that) (?:is|are|was|were) (located|based|situated|known as|made of|living|working|designed|owned)'
  put: '\1'
  not_after: '<start>|of|and|but|said|that|those|<preposition>|know|ask'
  after: '\w+s|,'
- pairs: so that > so
  before: (?:<pronoun>) (?:can|could)
- pairs: so > so that
  not_after: ',|<start>|and|[-–—;]|do|did'
  before: (?:<pronoun>) (?:can|could)
- pairs: until > up until
  before: now|recently|<year>
  not_after: up|<negation>|from(?:\ \S+){1,3}
- pairs: try and > try to
  after: to|<modal>
  before: <action>
- find: '(<number>) years old'
  put: '\1 years of age'
  after: <be>
- find: '(<number>) years of age'
  put: '\1 years old'
  after: <be>
- find: 'at the age of (<number>)'
  put: 'at age \1'
- find: 'at age (<number>)'
  put: 'at the age of \1'

function_word:
- pairs: although > though, although > even though, even though > although
  not_after: even
  before: <pronoun>|<determiner>|<capital>
- pairs: e.g. > for example, i.e. > that is
  after: '[,(]'
  before: ','
- pairs: due to > because of, due to > owing to, due to > as a result of
  after: (?<!is )(?<!was )(?<!are )(?<!were )(?<!be )(?:<year>|<weekday>|\w+ed)
  before: (?:the|an?|its|his|their) \w+|(?!<action>)[a-z]+s\b
- pairs: in which > where
  after: video|letter|interview|situation|cases?|world|country|city|area|room|environment|place
  before: <pronoun>|the
- pairs: conducted by > carried out by, carried out by > conducted by
  after: survey|study|poll|research|tests|investigation|analysis|experiments?
- pairs: though > although
  after: <start>|,
  before: <clause>
- pairs: till > until, whilst > while, amongst > among, amidst > amid, towards = toward,
    afterwards = afterward, underneath > beneath, anyways > anyway
  not_after: the|a|to|<possessive>
- pairs: until > till
  not_after: up|<start>
- pairs: among > amongst, amid > amidst
- pairs: someone = somebody, anyone = anybody, everyone = everybody, nobody > no one,
    no-one > nobody, someone's = somebody's, everyone's = everybody's
  not_after: a|special
- pairs: no one > nobody
  before: <finite>|else|\w+ed|knows|knew|<stop>|wants|seems
- pairs: upon > on
  after: based|depends?|depending|rely|relies|relied|called|agreed?|insisted
- pairs: on > upon
  after: depends?|depending|dependent|rely|relies|relied|based
  before: <determiner>
- pairs: if > whether
  after: (?:wonder|wondering|wondered|unclear|not sure|n['’]t know|to see|determine)
  before: <clause>
- pairs: beside > next to, next to > beside
  before: (?:<determiner>) (?!point|last)\w+
- pairs: near > close to
  after: \w+ed|is|are|house|town|village
  before: the|<capital>
- pairs: about > around, about > approximately, about > roughly, around > about, around > roughly,
    approximately > about, roughly > about, roughly > approximately
  after: <be>|of|for|by|to|at|with|in|<start>|costs?|takes?|took|,
  not_after: (?:story|book|film|it|this) (?:is|was)
  before: (?!<year>)(?:[$£€]?(?:<number>)|half|a dozen)
- pairs: more than > over
  not_after: no|not|much|far|or|any|little|slightly|\w+ times
  before: '[$£€]?\d[\d,.]*|(?:<number>) (?:<counted>)|a (?:year|decade|century|month|million|dozen)|half'
- pairs: over > more than
  after: <be>|of|for|by|to|with|<start>|has|have
  before: (?!<year>)[$£€]?\d[\d,.]*(?!\d)(?! (?:years|days|months|weeks|hours))
- pairs: almost > nearly, nearly > almost
  not_after: <negation>|very|pretty
  before: '[$£€]?(?:<number>)|all|every\w*|half|an? (?:year|hour|decade|month|week|century|third)|always|impossible|twice'
- pairs: have to > need to, has to > needs to, need to > have to, needs to > has to
  after: <subject>|you
  not_after: (?:that|what|all|which|\w+s|\w+thing) \w+|<negation>
  before: <action>
- pairs: must > have to
  after: I|we|you|they
  before: <action>
  not_before: <question>
- pairs: must > has to
  after: he|she
  before: <action>
  not_before: <question>
- pairs: should > ought to
  after: (?:<start>|but|and|think)\ ?(?:<pronoun>)
  before: <action>|be
- pairs: ought to > should
- pairs: might > may, may > might
  after: it|this|that|which|there
  before: be|take|seem|cause|lead|help|mean
- pairs: is able to > can, are able to > can, am able to > can, is unable to > cannot,
    are unable to > cannot, was unable to > could not, were unable to > could not,
    was unable to > was not able to, were unable to > were not able to
  not_before: \w+ and
- pairs: could not > was unable to, couldn't > was unable to
  after: I|he|she
  before: find|reach|attend|finish|walk|sleep|move|open|pay|speak
- pairs: is going to > will, are going to > will, am going to > will
  after: <subject>|you|it
  before: <action>|be
  not_before: work|<question>
- pairs: will > is going to
  after: <start>(?:he|she|it)
  before: <action>|be (?!\w+ing)\w+
- pairs: will > are going to
  after: <start>(?:we|they)
  before: <action>|be (?!\w+ing)\w+
- pairs: because > since
  after: <start>|,
  before: (?:<pronoun>) (?:is|are|can|do|does)
- pairs: because of > owing to, because of > due to, because of > on account of,
    due to > because of, due to > owing to, owing to > because of
  after: \w+ed|<start>|,
  not_before: <action>|be|you|me|him|her|them|us|it|arrive|appear|begin|expire|end|\w+ (?:the|a|in|on)
- pairs: despite > in spite of, in spite of > despite
  not_before: \w+self
- pairs: such as > like
  after: \w+s
  not_before: to|it
- pairs: but > yet
  after: ','
  before: (?:<pronoun>) (?:still|never)
- pairs: every > each
  not_after: <possessive>|almost|nearly|and|<negation>|virtually
  before: day|year|week|month|morning|night|evening|summer|winter
- pairs: each > every
  before: day|year|week|month|morning|night|evening|summer|winter
  not_after: of|for|and
- pairs: nevertheless > even so, moreover = furthermore,
    in addition = additionally, therefore > consequently, as a result = consequently,
    meanwhile > in the meantime, in the meantime > meanwhile, also > in addition
  after: <start>
  before: ','
- pairs: per > a
  after: (?:<number>)(?:\ times|\ hours|\ days|\ dollars|\ miles)?
  before: day|week|month|year
- pairs: a > per
  after: \d(?:\ hours|\ days|\ dollars|\ million)|[$£€][\d,.]+
  before: day|week|month|year
  not_before: \w+ (?:ago|later|earlier|after|before)
- find: But
  put: However,
  after: <start>
  before: <pronoun>|<determiner>|<name>
  not_before: <question>|[^.]*however
- find: However,
  put: But
  after: <start>
  before: <pronoun>|<determiner>|<name>
- pairs: but > yet
  after: \w,
  before: (?:<pronoun>|(?:<determiner>) \w+) (?:<finite>|did|do|does|\w+ed)
  not_after: (?:<negation>|sorry|yes|although|though|while|may|might)(?:\ \S+){1,20}
  not_before: <question>
- pairs: while > whilst
  not_after: a|the|little|short|long|worth|<possessive>|good|quite
  before: \w+ing|<pronoun>|the
- pairs: because > since, because > as
  after: \w\w,?
  not_after: <be>|\w+['’]s|just|only|\w+ly|partly|part|<negation>|(?:<negation>|has|have|had|\w+['’]ve)(?:\ \S+){1,12}|and|but|or|that|all
  before: (?:<pronoun>)(?:\ (?:is|are|can|do|does|have|has|\w+n['’]t|want|need)|['’](?:s|re|m))
- pairs: after > following, following > after
  after: \w+ed|<start>|,
  not_after: named|looked|called|sought|modell?ed|asked|chased|started|stopped|continued
  before: (?:an?|the|his|her|their|\w+['’]s) (?:\w+ )?(?:attack|incident|crash|accident|election|meeting|death|vote|earthquake|quake|war|trial|investigation|review|match|game|defeat|victory|collision|fire|arrest|decision)(?=[.,]| (?:in|on|at|of) )
- pairs: before > prior to
  not_after: just|right|long|shortly|days?|weeks?|hours?|months?|years?|minutes
  before: (?:the|his|her|their) (?:\w+ )?(?:attack|incident|crash|election|meeting|death|vote|war|trial|match|game|start|arrival)(?=[.,]| (?:in|on|at|of) )|joining|leaving|becoming|moving|making|starting|going
- pairs: just > only, only > just
  after: <be>|of|for|at|with|in|after|to|<start>
  before: '[$£€]?(?:<number>)|a few'
- pairs: more than > in excess of
  after: <be>|of|for|by|with|has|have
  before: '[$£€]\d+|\d[\d,]{2,}'
- pairs: like > such as
  after: things|places|countries|cities|companies|issues|items|areas|animals|products|foods
  not_before: this|that|these|those|it|me|you|to|him|her|them|us
- pairs: can > am able to
  after: (?<!\w)I
  before: <action>
  not_after: if I|hope I
  not_before: see|tell|say
- pairs: if you have > should you have, if you need > should you need, should you have > if you have,
    let me know > tell me, feel free to > do not hesitate to, do not hesitate to > feel free to
  before: any\w*|(?<=know) (?:if|what|when|whether)|(?<=to) (?:call|contact|ask)
- find: '&'
  put: and
  after: \w+
  before: (?-i:[a-z]+)
  not_after: <capital>
- pairs: on > about
  after: information|details|advice|opinions?|thoughts|questions|book|article
  before: how|what|this|whether|(?:the|your) (?!web|site|internet|page|table|back|shelf)\w+

phrase:
- pairs: I think > I believe, I believe > I think, I guess > I suppose
  before: that|<clause>
- pairs: Thanks > Thank you, Thank you > Thanks, thanks > thank you
  after: <start>
  before: '[.!,]|again|so much|very much'
- pairs: highly recommend > strongly recommend, definitely recommend > certainly recommend,
    give me a call > call me, give us a call > call us, very much > a great deal
  not_after: thanks|thank you|not|so
  not_before: (?<=much) \w+|back
- pairs: a further > another, was taken to > was transported to,
    were taken to > were transported to
  before: (?:a |the )?hospital|(?<=further) (?:<number>)
- pairs: known as > called, known as > referred to as
  after: also|is|are
  before: <name>|["“]
- pairs: said > stated, says > states
  after: <subject>|<name>|spokes\w+|officials?|police|company|authorities|government|report|source
  before: that|(?:<pronoun>|(?:<determiner>) \w+) (?:<finite>|\w+ed)|in a
- pairs: said > commented, said > stated
  after: ',["”] (?:he|she|<name>)'
  before: \.
- pairs: want to > wish to, wanted to > wished to
  after: who|they|if you
  before: <action>
- pairs: people > individuals
  after: <number>|several|these|those
  before: who|were|have|are
- pairs: each other > one another, one another > each other,
    as a result of > as a consequence of,
    in general > generally,
    right now > at the moment, at the time > at that time, these days > nowadays,
    nowadays > these days, a little bit > a little, a bit > a little,
    on top of that > in addition, is likely to > will probably, are likely to > will probably,
    over the weekend > during the weekend,
    lot more > great deal more
  not_after: quite|not|of|for|until|<determiner>(?! lot)|not only
  not_before: of|that|when|<pronoun>|I|to|for|where|between|around|\w+ (?:and|or) \w+
- pairs: prior to > before, subsequent to > after, in the event that > if, at the present time > currently,
    due to the fact that > because, despite the fact that > although, in spite of the fact that > although,
    on a daily basis > every day, on a regular basis > regularly, with regard to > regarding,
    with respect to > regarding, in regard to > regarding, in excess of > more than,
    for example = for instance, as soon as possible > as quickly as possible, ASAP > as soon as possible,
    in the near future > soon, at this point in time > at this point, in the vicinity of > near,
    a large number of > a great many, with the exception of > except for, in addition to > as well as,
    took place > occurred, takes place > occurs, took part in > participated in,
    take part in > participate in, taking part in > participating in, takes part in > participates in,
    participated in > took part in, participate in > take part in, participating in > taking part in,
    make use of > use, made use of > used, passed away > died, right away > immediately,
    straight away > immediately, all of a sudden > suddenly, from time to time > occasionally,
    once in a while > occasionally, at the moment > at present, around the world > across the world,
    across the world > around the world, all over the world > throughout the world,
    across the country > throughout the country, around the country > across the country,
    in recent years > in the last few years, in recent weeks > in the last few weeks,
    in recent months > in the last few months, in recent days > in the last few days,
    so far > thus far, thus far > so far, in other words > to put it another way,
    get in touch with > contact, got in touch with > contacted, half an hour > 30 minutes,
    a decade > ten years, a fortnight > two weeks, two decades > 20 years, in the past few > in the last few,
    is home to > is the home of, high blood pressure > hypertension, made the decision to > decided to,
    made a decision to > decided to, came to an end > ended, come to an end > come to a close,
    in the end > ultimately, at first > initially,
    thanks for > thank you for, thank you for > thanks for
  not_after: <degree>|of|the|a|half|just|immediately|go|went|gone|<possessive>|have|has|had|many|give|to
  not_before: (?<=moment) (?:of|when|that|<pronoun>)|(?<=far) (?:as|from|away|that|behind|ahead|back|out|off)|
    (?<=end) (?:of|zone)|(?<=first) (?!,|<pronoun>)\w+|(?<=example) of|(?<=away) from|(?<=decade) (?:of|long)|(?<=hour) \w+ing
- pairs: a lot of > lots of, lots of > a lot of
  not_after: quite|such|what|parking|and|the|whole|<negation>
  not_before: (?:\w+ ){0,3}(?:is|was)|and
- pairs: many > a lot of, many > numerous
  after: <start>|are|were|for|with|in|and|has|have
  before: (?!of|ways|years|thanks|is|was|has|as|cases|times)[a-z]+s|people
- pairs: several > a number of, a number of > several, numerous > many
  not_after: a|the|<possessive>|these|those|past|last|next|first|quite|<be>|<degree>|\w+['’]s|for
  before: (?!hundreds|thousands|is|was|has|as)[a-z]+s|people|other
- pairs: the majority of > most of
  before: the|them|these|those|us
- pairs: most of > the majority of
  not_after: the|at|for
  before: (?:the|these|those|<possessive>) (?:\w+s|people)|them
- pairs: immediately > right away, immediately > at once, again > once more, soon > shortly
  not_after: <degree>|once|and|<negation>|yet|almost|then|over|effective|(?:<negation>)(?:\ \S+){1,5}
  before: \.
- pairs: as well > too, too > as well
  after: (?:it|this|that|you|me|them|us|\w+s)
  before: \.
- pairs: in the past > in the last, over the past > over the last,
    over the last > over the past, for the past > for the last
  before: (?:<number>) (?:years|months|weeks|days|decades)|decade
  not_before: \w+ \w+ of|\w+ of
- pairs: make sure > ensure, makes sure > ensures, making sure > ensuring, ensure > make sure,
    ensures > makes sure, ensuring > making sure
  before: that|<clause>
- pairs: find out > learn, found out > learned
  before: that|more
- pairs: was able to > managed to, were able to > managed to
  before: get|find|escape|reach|finish|save|fix|rescue|stop
- pairs: plans to > is planning to, hopes to > is hoping to
  after: he|she|it
- pairs: would like to > want to, want to > would like to
  after: <start>(?:I|we)
  before: <action>|thank|know
- pairs: talk about > discuss, talked about > discussed, talking about > discussing, discuss > talk about,
    discussing > talking about, led to > resulted in, resulted in > led to, asked for > requested,
    looking for > searching for, searching for > looking for, carried out > conducted,
    looking into > investigating, consists of > is made up of, is made up of > consists of
  not_after: <start>|path|road|door|was|were|<be>(?= (?:led|asked|talked))|which|that
  before: (?:a|an|the) (?!door|room|top|house|ground|eyes|sun|camera|mirror)\w+
- pairs: called off > cancelled, turned down > rejected, rejected > turned down, put off > postponed
  before: (?:<determiner>) (?:\w+ )?(?:offer|proposal|request|match|meeting|trip|visit|application|bid|plan)
- pairs: came back > returned, went back > returned, come back > return, go back > return
  after: <subject>|will|to|would
  before: home|from|to (?:work|school|the \w+)|<stop>
- pairs: returned > came back
  after: <subject>
  before: from
- pairs: regarding > concerning, regarding > about, concerning > about, about > regarding
  after: questions?|information|concerns|details|comments?|complaints|decision
  before: <determiner>
- pairs: spoke to > spoke with, spoke with > spoke to, speak with > speak to, talked to > spoke to,
    talk to > speak to, talking to > speaking to, compared to = compared with
  not_after: a|the|<be>(?= compared)
  before: him|her|me|them|you|us|someone|<capital>|\d+
- pairs: declined to > refused to, attempted to > tried to,
    tried to > attempted to, trying to > attempting to, attempting to > trying to,
    appears to > seems to, seems to > appears to, appeared to > seemed to, seemed to > appeared to,
    began to > started to, started to > began to
  before: <action>|be|have|comment|say
- pairs: in an effort to = in an attempt to, in a bid to > in an attempt to, in connection with > in relation to,
    a great deal of > a lot of, kind of = sort of, kinds of = sorts of, types of > kinds of
  not_before: you|him|her|them
- pairs: coming days > next few days, coming weeks > next few weeks, coming months > next few months
  after: (?:in|over|during) the
- pairs: ahead of > in advance of, ahead of > before
  not_after: days?|weeks?|months?|hours?|well|far|just|looking|<be>
  before: (?:[\w'’]+ ){0,3}(?:vote|election|elections|meeting|summit|anniversary|conference|visit|referendum)(?=[.,]|$| in| on)
- pairs: heavy rain > heavy rainfall, heavy rainfall > heavy rain, hunt for ways > look for ways,
    broad support > wide support
  not_after: <determiner>|some
  before: <stop>|<finite>|<preposition>|across
- pairs: opened > launched, launched > opened
  before: an? (?:\w+ )?(?:investigation|inquiry)
- pairs: urged > called on
  after: has|have|he|she|police
  before: (?:the )?\w+ to
- pairs: could cause > could lead to, will cause > will lead to, can cause > can lead to
  before: (?:\w+ ){0,2}(?:flooding|problems|damage|delays|landslides)(?![^.]* to )
- pairs: much of > a large part of, a large part of > much of, parts of > some parts of
  after: <start>|in|across|over|to|for
  before: the|<name>
- pairs: at least > no fewer than, up to > as many as
  after: <start>|killed|killing|injured|injuring|that|said
  before: (?:\d[\d,]*|<number>) (?:people|children|men|women|students|workers)
- pairs: died > passed away
  after: he|she|who|father|mother|wife|husband
  before: (?:in|on) (?:<year>|<month>|<weekday>)|last|peacefully|at the age
- pairs: in front of > before
  after: appear|appeared|testify|testified
- pairs: is set to > is due to, are set to > are due to, is scheduled to > is due to,
    is due to > is scheduled to, are due to > are scheduled to
  before: <action>|begin|appear|be \w+ed|be held
- pairs: needs to > has to, need to > have to
  before: be \w+ed|be done
  not_after: <negation>|the|a|<possessive>|\w+t|may|might
- pairs: is one of > is among, was one of > was among
  before: the (?:most|\w+est|few)
- pairs: is part of > forms part of, are part of > form part of
  not_after: he|she|I|you|we|they|who|<capital>
  before: an?|the
- pairs: in the middle of > in the midst of
  before: an? (?:\w+ )?(?:crisis|war|campaign|pandemic|recession)
- pairs: every year > each year, per year > a year, per day > a day, each year > annually
  after: \w+s|\d
  before: <stop>
- pairs: at the same time > simultaneously
  after: \w+(?:ed|ing|s)
  before: \.
- pairs: in the world > worldwide
  after: (?:\w+est|most \w+) \w+
  before: <stop>
- pairs: along with > together with, together with > along with, instead of > rather than
  after: ','
  before: <determiner>|<name>
- pairs: in fact > as a matter of fact, of course > naturally, currently > at present,
    additionally > in addition, furthermore > in addition, thus > therefore,
    therefore > thus
  after: <start>
  before: ','
- pairs: decided to > made the decision to, plans to > has plans to
  after: <subject>|<name>|government|company|court
  before: <action>
- pairs: is now > is at present, are now > are at present
  before: \w+ing
  not_before: going|being
- pairs: the next day > the following day, the following day > the next day,
    the next morning > the following morning, the following year > the next year,
    the previous year > the year before, the previous day > the day before
  before: <stop>|<pronoun>|the
- pairs: at the beginning of = at the start of, since the beginning of = since the start of,
    in the course of > during,
    a wide range of = a wide variety of, a variety of > a range of,
    all over > throughout, in spite of this > despite this,
    in this way > in this manner, in the same way > in the same manner, in many cases > in many instances,
    in some cases > in some instances, in most cases > in most instances, for this reason > because of this,
    for that reason > because of that
  not_after: <be>|\w+ing
  before: (?<=of) \w+|(?<=over) (?:the (?:country|city|world)|Europe)|,|<pronoun>
- pairs: including > among them
  after: \w+s,
  before: <name>|<number>
- pairs: returned to > went back to, return to > go back to
  after: <subject>|will|to
  before: work|school|(?:his|her|their) home
- pairs: caused > brought about, cause > bring about
  after: has|have|had|could|can|will|which|that
  before: (?:an? )?(?:\w+ )?(?:changes?|increase|decline|collapse|crisis|damage|problems)(?![^.]* to )
- pairs: remains > continues to be, remain > continue to be
  after: <subject>|it|<name>
  before: an?|one|the|unclear|high|low|strong
- pairs: according to > as reported by
  before: (?-i:Reuters|CNN|the BBC|the Associated Press|AFP)|local media|(?:the )?newspaper
- pairs: at least > no less than
  after: of|for|by|<be>
  before: \d+ ?(?:%|percent|per cent|metres|meters|years|hours)

synonym:
- pairs: very > really
  after: <be>|was|and|a|feel|felt|looks?|seems?
  before: (?!much|few|little|first|last|same|own|best|least|well|many|next|top|end|so|far|likely)[a-z]+(?:ful|ive|ous|ble|ing|al|ed|nt|y)|good|nice|small|big|low|high|large|close|hard|strong|long|short|poor|simple
- pairs: great > excellent, great > terrific, excellent > superb, awesome > fantastic,
    amazing > fantastic, fantastic > wonderful, wonderful > fantastic, nice > pleasant
  before: (?:customer )?service|food|place|staff|job|experience|work|people|atmosphere|restaurant|hotel|location|selection
- pairs: rude > impolite, expensive > costly, pricey > expensive,
    difficult > hard, happy > pleased, pleased > happy, glad > happy,
    sure > certain, sick > ill, simple > straightforward
  after: (?:<be>)(?:\ very| so| not| really)?
  not_after: sure to be
  before: (?<=happy) with|(?<=pleased) with|(?<=glad) (?:to|that)|(?<=sure) (?:that|if|whether)|(?<=difficult) to|(?<!happy)(?<!sure)(?<!simple)(?<!difficult)[.!]
- pairs: frequently > often, rapidly > quickly, swiftly > quickly, seldom > rarely, perhaps > maybe,
    maybe > perhaps, mainly > mostly, mostly > mainly, primarily > mainly, largely > mostly,
    luckily = fortunately, deliberately = intentionally, nevertheless = nonetheless,
    extremely > exceedingly, especially > particularly, particularly > especially,
    entirely > completely, totally > completely, completely > totally,
    usually > typically, typically > usually, usually > normally, eventually > ultimately,
    definitely > certainly, constantly > continually, initially > at first, obviously > clearly,
    relatively > comparatively, significantly > considerably, substantially > considerably,
    precisely > exactly, increasingly > more and more, subsequently > later, annually > every year,
    occasionally > from time to time, unfortunately > regrettably,
    incredibly > extraordinarily, barely > scarcely, simultaneously > at the same time
  not_after: <negation>|<degree>|statistically|(?:<determiner>)(?= (?:init|annu|occa|simu|subs|freq|curr|incr))|
    (?:<be>|has|have|had|<pronoun>)(?= (?:annu|occa|simu))
  not_before: (?-i:[A-Z])\w+|so|not
- pairs: often > frequently, quickly > rapidly
  not_after: <degree>|every|<negation>
  before: \w+ed|used|grow\w*|spread\w*|become\w*|became
- pairs: often > frequently, quickly > swiftly
  not_after: <degree>|every|<negation>
- pairs: really > very, very > really
  after: <be>
  before: good|nice|friendly|helpful|important|difficult|happy|hard|busy|expensive|cold|hot|useful|clean|bad|sad|easy|proud|excited|disappointed|professional
- pairs: huge > enormous, enormous > huge, massive > huge, hazardous > dangerous,
    compulsory = mandatory, wealthy > rich, well-known > famous, entire > whole, yearly > annual,
    delicious > tasty, terrible > dreadful, horrible > terrible, biggest > largest, movie > film, movies > films, photo > photograph, photos > photographs, photograph > photo,
    photographs > photos, physician > doctor, physicians > doctors, automobile > car,
    sofa = couch, bicycle > bike, bicycles > bikes, lorry > truck, lorries > trucks, airplane > plane,
    attorneys > lawyers, inhabitants > residents, fridge > refrigerator, beverages > drinks,
    kids > children, assistance > help, grandma > grandmother, grandpa > grandfather,
    mom > mother, mum > mother, dad > father, info > information, motorists > drivers,
    lawmakers > legislators, youngsters > young people, cops > police officers
  after: <determiner>|of|with|for|some|many|two
  not_before: (?-i:[A-Z])\w+|stars?|fans?|theat\w+|general|op\w*|finish|shoot|time|heart|stroke|and (?:dad|mom|mum|pop)
- pairs: purchased > bought, commenced > began, utilized > used, assisted > helped, stated > said,
    informed > told, remained > stayed, vanished > disappeared, occurred > happened
  after: <subject>
  before: <determiner>|that|me|us|him|them|<stop>
  not_before: (?<=stated) (?!that)|(?<=informed) (?!(?:me|us|him|them) that)|(?<=remained) \w+
