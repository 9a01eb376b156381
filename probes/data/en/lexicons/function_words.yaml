# A rule turns `word` into `to`. Its conditions are regular expressions that ignore case:
#   left, not_left          the words just before it; ^ is the start of the sentence
#   right, not_right        the words just after it
#   sentence, not_sentence  words anywhere else in the sentence
#   only_one                words of which the whole text may have only one
# $name stands for a class.

# New words that most sentences have anyway. They rule a swap out only before the same next word.
common: [to, from, by, for, in, 'on', this, up, out]

classes:
  number: >-
    [$£€]?\d[\d,.]*%?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|
    \w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-\w+)?
  year: (?:1[0-9]|20)\d\d
  weekday: (?:mon|tues|wednes|thurs|fri|satur|sun)day
  period: >-
    (?:second|minute|hour|day|night|morning|evening|week|weekend|month|year|decade|time|season|
    occasion|summer|winter|spring|autumn|generation)s?|century|centuries
  plural: >-
    (?-i:(?!(?:series|species|means|news|lens|headquarters|crossroads|barracks|works|chaos|cosmos|
    ethos|always|sometimes|perhaps|towards|afterwards|others|besides|says|does|goes|sorts|kinds|
    \w+ics)\b)[a-z]{2,}[b-hj-rtv-z]s|people|children|men|women)
  determiner: the|an?|my|your|his|her|its|our|their|this|that|these|those|\w+'s|\w+s'
  subject: I|you|he|she|it|we|they|there|the|his|her|their|our|my
  preposition: >-
    of|in|on|at|for|with|by|from|to|into|about|over|under|among|across|through|like|unlike|after|
    before|during|despite|than|as|within|between
  be: am|is|are|was|were|be|been|being|\w+'s|\w+'re
  auxiliary: do|does|did|will|would|can|could|should|must|may|might
  negation: not|no|never|nobody|nothing|none|neither|nor|cannot|without|hardly|\w+n't
  # Words that need a negation, a question or a condition over them.
  polar: any|anyone|anybody|anything|anywhere|anymore|ever|yet|either|at all
  adverb: also|always|still|only|even|just|now|then|already|often|sometimes|therefore|thus|[a-z]{3,}ly
  # So many people or things, and not an amount of time, money or distance.
  counted: >-
    (?:\d[\d,.]*|two|three|four|five|six|seven|eight|nine|ten|twenty)(?: [mb]illion)?
    (?!(?:\w+ )?(?:(?:second|minute|hour|day|week|month|year|decade|time|mile|\w*met(?:er|re)|yard|dollar|
    euro|pound|ton|tonne|degree|acre|point)s|feet|inches|per\w*|of|in|to|and)\b)(?:[a-z-]+ ){0,2}(?:[a-z]{2,}s|
    species|people|children|men|women)
  word: '(?:[a-z]\.){2,}|[\w$£€][\w''-]*'
  asking: >-
    ask\w*|know\w*|knew|wonder\w*|see|seen|check\w*|tell|told|sure|clear|unclear|unknown|decid\w+|
    determin\w+|doubt\w*|say|find out|matter|mind|care|test\w*|question\w*|confirm\w*|remember|
    verify|sorry|surprised|out|learn\w*|discover\w*|establish\w*|assess\w*|inquir\w+|enquir\w+|guess\w*|
    consider\w*|debat\w+|discuss\w*|investigat\w+|examin\w+|indicat\w+|specif\w+|reveal\w*|show\w*|hear|
    recall|forg[eo]t|curious|certain|uncertain|unsure|idea|advise|look\w*|explor\w+|evaluat\w+|
    appreciate\w*|grateful|nice|great|okay|ok|fine|apolog\w+|forgive|excuse|choose|judge|predict|depends?
  month: (?-i:January|February|March|April|May|June|July|August|September|October|November|December)
  clock: \d\d?(?:[.:]\d\d)? ?(?:[ap]\.?m|o'clock)|\d\d?:\d\d|noon|midnight|dawn|dusk
  name: '(?-i:[A-Z][a-zé]+(?: [A-Z][a-zé]+){0,2})'
  # Words with a capital that follow "in" and are no place.
  no_place: >-
    \w+(?:ish|ese|ic)|french|german|russian|italian|latin|greek|dutch|czech|welsh|hebrew|hindi|korean|god|
    christ|jesus|islam|excel|word|season|chapter|section|article|part|act|round|group|figure|table|world|
    the|(?:\w+ ){0,2}(?:league|cup|war|act|court|games|open|office|studies|science|magazine|times|news)
  # What may follow a whole phrase.
  end: >-
    (?=[.,;:!?"”)]|$$|\s(?:on|in|at|for|with|after|before|when|where|while|as|to|last|this|next|since|
    during|because|by|is|was|were|are|has|have|had|will|that|said|from|until)\b)
  building: >-
    house|building|hotel|hospital|school|church|mosque|stadium|station|airport|prison|jail|office|
    restaurant|shop|store|museum|library|factory|theatre|theater|hall|room|kitchen|courtroom|embassy|
    apartment|flat|park|garden|camp|cave|barn|garage|tent|cabin|castle|palace|bar|pub|cafe|mall|arena|
    supermarket|university|temple|warehouse|clinic|tunnel|car|vehicle|studio|gym|bedroom|classroom
  region: city|town|village|capital|country|region|area|district|province|county|neighbou?rhood
  furniture: table|desk|bed|chair|bench|sofa|couch|shelf|counter|bridge|mat|rug|seat
  moving: >-
    fl(?:y|ies|ew|own|ying|ights?)|travel\w*|dr(?:ive|ives|ove|iving)|sail\w*|mov(?:ed|ing|es?)|return\w*|
    fled|flee\w*|ship(?:ped|ments?)|export\w*|transferred|transported|(?:e|im)?migrat\w+|deported|
    trains?|ferry|bus|journey|relocat\w+|evacuated|walk(?:ed|ing)
  message: letters?|e-?mails?|messages?|gifts?|payments?|donations?|calls?|threats?|apology|loans?
  changing: >-
    r[io]sen?|rises|rising|f[ae]ll(?:en|s|ing)?|climb\w*|dropp?\w*|gr[eo]wn?|increas\w+|decreas\w+|
    jump\w*|declin\w+|reduced|cut|raised|lowered|soar\w*
  # Verbs that want a person for their subject.
  human_act: >-
    sa(?:y|id)|told|tell|ask(?:ed)?|want(?:ed)?|believed?|think|thought|kn[eo]w|f[ei]e?l[td]?|feel|found|
    saw|see|heard?|hoped?|decided?|agreed?|tr(?:y|ied)|plan(?:ned)?|expect(?:ed)?|bought|buy|pa(?:y|id)|
    sold|sell|met|meet|won|win|vot(?:e|ed)|learn(?:ed|t)?|lov(?:e|ed)|liked?|wr[io]te|call(?:ed)?|
    received?|visit(?:ed)?|arrived?|lived?|spen[dt]|refused?|offer(?:ed)?|discuss(?:ed)?|scored?|played
  bound: >-
    own|way|mind|best|life|lives|breath|feet|head|heads|eyes|hands?|arms?|heart|time|part|debut|temper|turn|
    opinion|view|god|goodness|dear|pleasure|apologies|self|shoulders|fingers|back|teeth|lips|honou?r|
    majesty|highness|holiness|(?:late |early |mid-)?\d\d'?s|thanks|bad|word|place|leave|career|first|toes
  gendered: >-
    mrs?|ms|miss|sir|lady|lord|\w*m[ae]n|boy|girl|\w*father|\w*mother|dad|mum|mom|son|daughter|brother|sister|
    husband|wife|king|queen|prince|princess|duke|duchess|actress|uncle|aunt|pope|guy|pregnant|birth
  adjective: >-
    likely|important|expensive|popular|difficult|dangerous|common|efficient|effective|powerful|serious|
    optimistic|comfortable|attractive|competitive|complex|complicated|reliable|successful|interesting|
    severe|frequent|frequently|often|active|aggressive|stable|secure|accurate|useful|famous|valuable|
    widespread|affordable|accessible|confident|vulnerable|diverse|experienced|intense|productive|flexible
  # Words that open a clause which is taken for granted.
  subordinator: >-
    who|whom|whose|which|what|where|when|while|if|whether|unless|until|after|before|since|once|as|because|
    although|though|how|why|than|now that|(?<!said )(?<!says )that|hope\w*|sure|promis\w+|wish\w*
  event: >-
    (?!need|want|seem|us|expect|suppos|bas|locat|call|nam|marr|ag|pleas|interest|attach)[a-z]{2,}ed|
    taken|given|won|lost|made|found|left|become|begun|gone|seen|sent|sold|bought|built|broken|fallen|risen|
    spent|paid|brought|held|hit|struck|shot|stolen|written|chosen|met|led|grown|caught|told

wh_word:
  # Only questions about one event: "how" and "why" both ask a rhetorical question about any other.
  - word: why
    to: when
    left: ^
    right: '(?:did|was|were|will) (?!not\b).*\?'
    not_sentence: $negation|so|even|ever|such|bother|care|yesterday|today|last|ago|when|$weekday
  - word: when
    to: why
    left: ^
    right: '(?:$auxiliary|(?:was|were|are) .* (?:\w+ed|built|going))\b.*\?'
    not_sentence: ever|last|first|learn
  - word: where
    to: when
    left: ^
    right: '(?:did|will|(?:was|were) .* (?:\w+ed|laid|born))\b.*\?'
    not_sentence: >-
      put|place|keep|live|lie|lead|belong|from|to|located|situated|be|been|idea|wrong|end|yesterday|last
  - word: how
    to: when
    left: ^
    right: 'did .*\?'
    not_sentence: feel|look|sound|like|know|go|compare|work|do|say|spell|come|ever|so|such|count|manage
  - word: who  # only before a verb whose subject may be a thing
    to: what
    left: ^
    right: '(?:broke|caused|damaged|hit|knocked|made|moved|opened|started|stopped|woke|won)\b.*\?'
  - word: why
    to: when
    left: 'explain\w*|knows?|knew|understand|asked|unclear|wonder\w*'
    right: $subject
  - {word: how, to: when, left: 'explain\w*|knows?|knew|learn\w*|asked|shows?|showed', right: to}

particle:
  - {word: 'on', to: 'off', left: '(?:switch|turn)(?:ed|ing|s|es)? (?:it|them)|switch(?:ed|ing|es)?'}
  - word: 'off'
    to: 'on'
    left: '(?:switch|turn)(?:ed|ing|s|es)?(?: it| them)?'
    sentence: lights?|lamp|engine|phone|power|tv|television|radio|computer|heating|oven|tap|alarm|camera
  - word: up
    to: down
    left: >-
      (?:prices?|rates?|costs?|sales|profits?|shares|rents?|wages|taxes|temperatures?|numbers?)
      (?:\w+ ){0,2}(?:go|goes|went|gone|going|are|were|is|was)
    not_right: to|for|against
  - word: up
    to: down
    left: ','
    right: 'from $number|$number ?(?:%|percent|per cent)'
  - word: down
    to: up
    left: ',|$be|went|gone'
    right: 'from $number|(?:by )?$number ?(?:%|percent|per cent)'
  - word: up
    to: down
    left: walk\w*|ran|run|running|climb\w*|went|came|drove|rode
    right: the (?:stairs|hill|mountain|ladder|steps|slope)
  - word: down
    to: up
    left: walk\w*|ran|run|running|climb\w*|went|came|drove|rode
    right: the (?:stairs|hill|mountain|ladder|steps|slope)
  - word: in
    to: out
    left: '(?:log|logg|mov|check|clock)(?:ed|ing)'
    right: '$end'
  - word: out
    to: in
    left: '(?:logg|mov|opt|clock)(?:ed|ing)'
    right: '$end'

focus_particle:
  - word: only
    to: even
    left: ^
    right: $name|$plural|the|I|he|she|we|they
    not_sentence: $negation|$number|few|way|thing|problem|time
  - word: even
    to: only
    left: ^
    right: $name|$plural|the|I|he|she|we|they
    not_sentence: $negation|$polar|\w+est
  - word: only
    to: at least
    right: $number \w+
    not_left: $determiner|$negation|if|and|but|with|after
    not_sentence: $negation|but
  - word: still
    to: no longer
    left: am|is|are|was|were|\w+'re|I'm
    right: (?!being)[a-z]+ing|open|alive|available|possible|valid|in|under|an?|being
    not_sentence: $negation|but|although|though|despite|while|even|however|yet|some|when
  - word: already
    to: not yet
    left: has|have|had
    right: (?:been )?$event
    not_sentence: $negation|$number|some|several|many|and|but
  - word: often|usually|frequently|always
    to: rarely
    right: '[a-z]+'
    not_left: $negation|as|so|how|more|most|less|too|very|quite|almost|and|but|will|should|must|\w+'ll|^|,
    not_right: $preposition|and|or|been|wanted|remember|times
    not_sentence: $negation|some|very|please

determiner:
  - word: last
    to: this
    right: (?:year|month|week|season|summer|winter)(?:'s)?
    not_left: $determiner|since|than|from|to|with|late|of|at
    not_sentence: this|next|ago|$month
  - word: next
    to: this
    right: (?:year|month|week|season|summer|winter)(?:'s)?
    not_left: $determiner|early|until|into|very
    not_sentence: this|$month
  - word: this
    to: last
    right: (?:year|month|week|season|summer|winter)
    sentence: was|were|did|said|began|won|took|made
    not_left: later|far
    not_sentence: last|will|would|has|have|is|are|\w+'(?:s|ve|re|ll)|expect\w*|plan\w*|could|may|due|to be
  - word: this
    to: next
    right: (?:year|month|week|season|summer|winter)
    sentence: will
    not_left: earlier|later|far|of
    not_sentence: next|was|were|has|have|had|\w+ed
  - word: another
    to: the same
    right: (?:$building|$region|man|woman|person|company|interview|incident|study|team|group)$end
    not_left: yet|one|$be|just
    not_sentence: one
  - word: the same
    to: another
    right: (?:$building|$region|man|woman|person|company|day|team|group)$end
    not_sentence: as|that|both|all|where

quantifier:
  - {word: at least, to: at most, right: $number, not_sentence: $negation}
  - word: more than
    to: fewer than
    right: $counted
    not_left: '$negation|$number(?: \w+)?|times|much|far|or|an?'
  - word: more than
    to: less than
    right: >-
      [$$£€]\d[\w,.]*|[\d.]+%|$number (?:[mb]illion )?(?:$period|percent|per cent|times|miles|feet|inches|
      (?:kilo)?met(?:er|re)s|yards|dollars|euros|pounds|tons|tonnes|degrees|acres)
    not_left: '$negation|$number(?: \w+)?|times|much|far|or|an?'
    not_right: one
  - word: less than|fewer than
    to: more than
    right: $number
    not_left: $negation|or|an?
  - word: over
    to: under
    left: $be|of|with|to|for|by|has|have|had|cost|costs|worth|^|,|[a-z]+ed
    right: (?:[$$£€]\d[\d,.]*\w*|\d[\d,.]*(?:%| percent| per cent| million| billion)|\d{2,3}(?:,\d{3})* $plural)
    not_left: (?:hand|turn|fight|argu|rul|presid|watch|roll|spread|tak)\w*|took
    not_right: $number $period
  - word: nearly|almost
    to: over
    right: $number
    not_left: $negation|an?|the|for|in
    not_right: one|100 ?(?:%|per)
  - word: up to
    to: at least
    left: of|for|by|with|faces?|costs?|takes?|pay|save|$be|^|,
    right: $number
    not_right: $year
    not_sentence: from|$negation
  - word: more
    to: less
    right: $adjective|money|time|energy|attention|space|information|power|water
    not_left: $negation|and|or|any|some|even|ever|the|for|one|once|little|all the|times|\w+ing
    not_sentence: more|\w+er and
  - word: less
    to: more
    right: $adjective|money|time|energy|attention|space|information|power|water
    not_left: $negation|and|or|any|the
  - {word: most, to: least, left: the|\w+'s, right: $adjective, not_sentence: $negation|most|and}
  - word: few
    to: many
    right: $word
    not_left: $determiner|very|last|past|next|first|every|relatively|so|too|precious|only|select
    not_sentence: $polar
  - word: many
    to: few
    right: (?:\w+ )?$plural|of
    not_left: $determiner|how|as|so|too|great|good|and|with|among|one of|^$preposition|, $preposition
    not_right: more|$period|thanks|others?|different|thousands|hundreds|millions|(?:\w+ )?(?:ways|cases)
    not_sentence: $negation|also|including|such as|some|often|too|even|and
    left: ^|that|said|but|$be|has|have|had
  - word: most
    to: few
    right: $plural|staff
    not_left: $determiner|at|^$preposition|, $preposition|like|unlike|as with|than
    not_right: $period|cases
    not_sentence: $negation
  - word: most of
    to: none of
    right: $determiner|them|us
    left: ^|that|said|but|because
    not_sentence: $negation|unlikely|doubt\w*|den(?:y|ie[ds])
  - word: some
    to: all
    right: $plural|of $determiner
    left: ^|that|said|but|because
    not_right: $period|of the (?:most|\w+est|\w+'s)
    not_sentence: $negation|others?|some|while|even|also|sometimes|say|said
  - word: all
    to: 'no'
    left: ^|that|because
    right: (?:\w+ed )?$plural
    not_sentence: $negation|must|should|some|also|^\s*\w+ (?:have|need) to
  - word: all of the|all the
    to: none of the
    right: $plural
    left: ^|that|said|because|[a-z]{3,}ed
    not_sentence: $negation|must|should|some|also
  - word: every
    to: 'no'
    left: ^
    right: $word
    not_right: $period|$weekday|$number|other|now|so|few|thing|body|single|little|bit
    not_sentence: $negation|must|should
  - word: both
    to: neither of the
    left: ^|that
    right: $plural
    not_sentence: $negation|and|must|should|also|are|were|have|their|each|respective
  - word: both of
    to: neither of
    left: '^|,'
    right: $determiner
    not_sentence: $negation|must|should|also
  - word: 'no'
    to: some
    right: '(?:\w+ ){0,2}$plural'
    not_right: (?:idea|clue|way|point|more|less|longer|one|matter|fewer|doubt|other|means|worries|thanks|immediate|further)|(?:\w+ )?(?:$preposition|$be|ha[sd]|$auxiliary|$determiner)
    not_sentence: $polar|nor|or|but

connective:
  - word: because of
    to: despite
    not_left: $be|$adverb|$negation|in part|or|all|perhaps|but
    not_right: which
  - word: because
    to: although
    right: $word
    not_left: $be|$adverb|$negation|in part|or|all|perhaps|but|^(?:\S+ )?(?:yeah|yes|well|and),?
    not_right: of
    not_sentence: reason|why|but|however|therefore|^\s[^,]*$$
  - word: although|even though
    to: because
    right: $word
    not_right: $negation|$adverb|\w+ed|\w+ing|$preposition|(?:\w+ )?\w+,
    not_sentence: still|nevertheless|nonetheless|yet|however|but
  - word: despite|in spite of
    to: because of
    right: $word
    not_right: the fact|\w+ing
    not_sentence: still|nevertheless|however
  - {word: unless, to: if, right: $word, not_right: otherwise}
  # "If" is sure to be a condition, and not "whether", only beside a main clause that is a prediction.
  - word: if
    to: unless
    left: ^
    right: '(?:$subject|$determiner)\b[^,]*, (?:$word ){1,4}(?:will|must|should|can)'
    not_right: >-
      you (?:will|like|want|wish|ask|think|look|need|have)|[^,]*\b(?:$negation|$polar|had|were)
    not_sentence: then|would
  - word: if
    to: unless
    left: '(?:will|must|should|can|\w+''ll)(?: $word){1,8}'
    right: $subject|$determiner|(?:\w+ )?$plural
    not_left: 'as|even|only|what|especially|particularly|and|or|but|that|$asking(?: $word){0,8}'
    not_right: >-
      so|only|necessary|possible|needed|\w+ed|\w+ (?:will|like|want|wish|can|need)|
      (?:$word ){0,6}(?:$negation|$polar|had|were)
    not_sentence: then|would|or not|only
  - word: so
    to: because
    left: ','
    right: $subject
    not_sentence: '(?:can|could|may|might|would|since|as|because|\?|think|guess|obviously|clearly|must|probably)'
  - word: according to
    to: contrary to
    left: ^|,
    right: (?:$word ){0,4}(?:reports?|statement|data|figures|estimates|forecasts?|study|survey|release|polls?)
  - word: instead of|rather than
    to: as well as
    right: '$determiner|$name'
    not_sentence: '$negation|would'
  - {word: however, to: therefore, left: ^, right: ','}
  - {word: therefore|consequently|as a result, to: nevertheless, left: ^, right: ','}

modal:
  - word: may
    to: must
    left: you|we
    right: $word
    not_right: $adverb|well|as|or|want|wish|need|have|be|find|know|think|recall|remember|notice|ask|see|feel|like|wonder|get
    not_sentence: $negation|$polar|have to|has to|should
  - word: may|might
    to: will
    left: $word|,
    right: $word
    not_left: $determiner|$preposition|you|we|I|military|come what|who|as (?:$word ){1,3}
    not_right: $adverb|well|as|or|want|wish|have|seem|sound|be|vary|include|say
    not_sentence: $negation|$polar|but|perhaps|maybe|possibly|although|though|while
  - word: could
    to: will
    left: $word
    right: mean|lead|cause|face|cost|result|affect|become|rise|fall|reach|bring|lose|end|trigger|spread
    not_left: '$subordinator(?: $word){0,4}|I|you|we'
    not_sentence: $negation|$polar|if|or|perhaps|maybe|possibly|up to|as much|would
  - word: will
    to: might
    left: $word|,
    right: '[a-z]+'
    not_left: '$determiner|$preposition|free|good|ill|political|$subordinator(?: $word){0,5}|you|and|or'
    not_right: $adverb|$subject|never|not|of|to|and|have to|do|soon|ever
    not_sentence: >-
      $negation|will|may|could|perhaps|maybe|possibly|probably|likely|definitely|certainly|think|
      expect\w*|hopefully|\w*\?
  - word: would
    to: might
    left: '(?:said|announced|confirmed|added)(?: $word){1,4}'
    right: '[a-z]+'
    not_right: $adverb|$subject|never|not|like|love|rather|prefer|have
    not_sentence: $negation|would|if|may|could|probably|likely
  - word: has|have
    to: may have
    left: $word|,
    right: (?:been )?$event
    not_left: >-
      $auxiliary|$adverb|to|not|I|we|you|and|or|$subordinator(?: $word){0,7}|\w+'[dl]+
    not_right: $word (?:that|to)|(?:been )?(?:said|told|added|confirmed)
    not_sentence: $negation|$polar|has|have|might|could|already|and (?:is|are|\w+s)|\w*\?
  - word: is|are
    to: may be
    left: $word
    right: (?:being )?$event|(?!going|being|\w*thing)[a-z]{3,}ing|an?|$adjective|responsible|able|available|under|part
    not_left: '$subordinator(?: $word){0,7}|and|or|$adverb|we|you|here|so|,(?: $word){0,1}'
    not_right: $word (?:that|to)|looking|hoping|saying|talking|indicating|suggesting|considering|thinking
    not_sentence: $negation|$polar|is|are|might|could|but|although|very|really|great|\w*[?!]
  - word: was|were
    to: may have been
    left: $word|,
    right: $event|(?!going|being|\w*thing)[a-z]{3,}ing
    not_left: '$subordinator(?: $word){0,7}|and|or|$adverb|I|we|you|so'
    not_right: $word (?:that|to)|told|said|asked|heard|seen|quoted
    not_sentence: $negation|$polar|was|were|might|could|but|although|and \w+ed|\w*[?!]
  - word: is|are
    to: should be
    left: $word
    right: investigating|working|helping|preparing|paying|using|building|taking|doing|searching|offering
    not_left: '$subordinator(?: $word){0,7}|and|or|$adverb'
    not_sentence: $negation|is|are|\w*\?
  - {word: must not, to: may, right: $word, not_sentence: $polar|until|unless}
  - word: must
    to: need not
    left: $word
    right: $word
    not_left: '$determiner|all(?: $word){1,3}|every(?: $word){1,3}|both(?: $word){1,3}'
    not_right: $adverb|$subject|first|have|admit|say
    not_sentence: $negation|some
  - word: can
    to: must
    left: you|we|they|I|he|she|people|(?:visitor|customer|user|student|guest|passenger|member|voter|patient|resident)s
    right: $word
    not_left: '$determiner|tin|trash|as (?:$word ){1,3}|how|(?:so|what|all)(?: $word){1,3}'
    not_right: >-
      $adverb|of|$subject|afford|be (?:seen|found|said|assumed|expected|considered)|see|say|expect|
      be|get|find|tell|hear|feel|imagine|understand|have|do
    not_sentence: $negation|$polar|hope|if|only|before|have to|has to|should|need\w*
  - word: should
    to: need not
    left: $word
    right: $word
    not_left: '$subordinator(?: $word){0,4}|long|it|they|this|that|there|(?:all|every\w*|both)(?: $word){0,3}'
    not_right: $adverb|$subject|have|be (?!\w+ed)\w+|be noted|first|know|work|help|see|get
    not_sentence: $negation|some|until|unless|before
  - word: cannot
    to: must
    left: you|we|they|I|he|she|people
    right: $word
    not_right: $adverb|help|but|afford|wait|be|believe|imagine|stand|see|find|say|tell|remember|understand|thank|recommend|stress
    not_sentence: $polar|until|unless|without|nor

pronoun:
  - word: he
    to: she
    only_one: he|him|his|himself
    not_left: or
    not_right: or|who
    not_sentence: $gendered|her
  - word: she
    to: he
    only_one: she|her|hers|herself
    not_left: or
    not_right: or|who
    not_sentence: $gendered|him|his
  - word: his
    to: her
    only_one: he|him|his|himself
    right: '[a-z]+'
    not_right: $bound|$preposition|or|and|$be
    not_sentence: $gendered|she
  - word: her
    to: his
    only_one: she|her|hers|herself
    left: $preposition|^|and|said|that
    right: (?:\w+ )?(?:$building|home|family|friends?|work|job|book|name|parents|children|team|colleagues|speech)
    not_right: $preposition|$determiner
    not_sentence: $gendered|he|him
  - word: him|me|us
    to: them
    only_one: he|him|his|himself|I|me|my|myself|we|us|our|ourselves
    left: '[a-z]+'
    not_left: let|excuse|trust|believe|dear|the|of|and|or|bless|beats|ask|tell|to
    not_sentence: they|their|$gendered
  - word: we
    to: they
    only_one: we|us|our|ours|ourselves|let['’]s
    right: '[a-z]+'
    not_left: shall|here|as|and
    not_right: $plural(?<!ss)|all|the|\w+ say
    not_sentence: them|their|I|\w*\?
  - word: our
    to: their
    only_one: we|us|our|ours|ourselves|let['’]s
    not_right: $bound|planet|world|universe|species|galaxy|solar
    not_sentence: they|them
  - word: I
    to: they
    only_one: I|me|my|mine|myself
    right: '[a-z]+'
    not_left: and|or|$name|am|was|war|^[^a-z]+
    not_right: (?:\w+ )?(?:am|was)|mean|guess|suppose|bet|swear|hope|look forward|wonder|thank|for one|apologi\w+
    not_sentence: them|their|we|our|am|was|(?:as|be|been|become|became|remain) an?|\w*\?
  - word: my
    to: their
    only_one: I|me|my|mine|myself
    not_left: oh
    not_right: $bound|wife|husband|name|question|point
    not_sentence: they|them
  - word: they
    to: we
    only_one: they|them|their|theirs|themselves
    right: (?:(?:$auxiliary|have|had|not) )*$human_act
    not_left: as
    not_sentence: us|our|\w*\?
  - word: their
    to: our
    only_one: they|them|their|theirs|themselves
    right: >-
      (?:\w+ )?(?:homes?|houses?|children|famil(?:y|ies)|money|cars?|plans?|jobs?|friends?|parents|country|
      president|leaders?|customers|business|work|rights|land|products|services?|efforts|support|team|food)
    not_right: own
    not_sentence: we|us

preposition:
  - word: in
    to: outside
    left: $word
    right: (?:$name|the (?-i:U\.?S\.?|UK|EU|United \w+)|the (?:$building|$region))$end
    not_left: >-
      (?:interest|believ|belief|invest|involv|result|particip|speciali|major|engag|confiden|trust|faith|stake|
      role|part|star|appear|publish|featur|succe|shar|chang|increas|rise|drop|ris|writ|wrot|includ|found|
      character|back|here|there|live on|else|any|every)\w*|and|or|than|as|just|only|both
    not_right: $month|$weekday|$no_place$end
    not_sentence: outside|elsewhere|abroad|world
  - word: at
    to: outside
    left: $word
    right: (?:the|an?|his|her|their) (?:\w+ )?$building$end
    not_left: (?:look|star|aim|point|glanc|fir|shot|shoot|work|stud|teach|taught|profess|lectur|research|direct|manag|official|staff|scientist)\w*
  - word: into
    to: out of
    left: walk\w*|ran|rush\w*|went|came|stepp\w+|moved|drove|climbed|jumped|got|taken|carried|brought|flew
    right: (?:the|an?|his|her|their) (?:\w+ )?(?:$building|$region|water|river|box)$end
  - word: out of
    to: into
    left: walk\w*|ran|rush\w*|went|came|stepp\w+|moved?|drove|climbed|jumped|get|got|taken|carried|brought
    right: (?:the|an?|his|her|their) (?:\w+ )?(?:$building|$region|water|river|box)$end
  - word: 'on'
    to: under
    left: 'sat|slept|lay|lying|put \w+(?: \w+)?|left \w+(?: \w+)?|is|was'
    right: 'the $furniture$end'
  - {word: under, to: 'on', right: the $furniture$end, not_left: from|water|paid|money}
  - word: behind
    to: in front of
    right: '(?:the|an?) (?:\w+ )?(?:$building|$furniture|door|wall)$end'
    not_left: 'from|left|leav\w+'
  - word: in front of
    to: behind
    right: '(?:the|an?) (?:\w+ )?(?:$building|door|wall|gate)$end'
  - word: ahead of
    to: after
    right: '(?:$word ){1,3}(?:elections?|vote|meeting|summit|match|game|final|visit|talks|referendum|hearing)'
  - {word: prior to, to: after, right: $determiner|\w+ing|$year}
  - word: to
    to: from
    left: $moving
    right: (?:$name|(?:the|an?) (?:\w+ )?(?:$building|$region))$end
    not_right: $month|$weekday
    not_sentence: from
  - word: from
    to: to
    left: $moving
    right: (?:$name|(?:the|an?) (?:\w+ )?(?:$building|$region))$end
    not_right: $month|$weekday
    not_sentence: to|into
  - word: to
    to: from
    left: '(?:an?|the|in) $message'
    right: '$name|the|his|her'
    not_sentence: 'from|sen[dt]\w*|wr[io]t\w+|ma[dk]\w+|g[ai]v\w+'
  - word: from
    to: to
    left: '(?:an?|the|in) $message'
    right: '$name|the|his|her'
    not_sentence: 'to|receiv\w+|g[eo]t\w*|had'
  - word: to
    to: by
    left: '$changing'
    right: '$number'
    not_right: '$year|$number-\w+'
    not_sentence: from|by
  - {word: by, to: to, left: $changing, right: $number, not_right: $year, not_sentence: from|to $number}
  - word: by
    to: for
    left: made|written|built|bought|designed|prepared|created|produced|organi[sz]ed|painted|cooked|conducted|developed
    right: $determiner|$name
    not_right: the (?:end|time)|$month|$weekday
    not_sentence: for
  - word: by
    to: after
    right: '(?:$year|$weekday|$month|the end of)'
    not_sentence: had|have|from
    sentence: 'will|must|should|to be|aim\w*'
  - word: 'for|in favou?r of'
    to: against
    left: 'vot(?:e|es|ed|ing)|campaign(?:ed|ing)|argu(?:ed|ing)'
    right: '$determiner|$name|independence'
  - {word: including, to: excluding, left: '$number(?: $word){1,3},', right: $word}
  - word: at
    to: before
    right: '$clock'
    not_left: '$determiner|and|or|look\w*'
    not_sentence: until|from|after
  - word: without
    to: with
    right: $word
    not_left: or|and|do|does|did|go|goes|went|not|$be
    not_sentence: without|$negation
    not_right: \w+ing|$polar|even|doubt|a doubt|fail|question|delay|exception|further|much|success|(?:an? )?(?:problem|issue|hitch|incident|trouble|warning|notice|prejudice|limit\w*|hesitation|regard|exaggeration)s?|(?:$word ){1,3}(?:\w+ing|or)
  - word: with
    to: without
    left: served|comes|patients
    right: $word
    not_right: whom|which|every\w*|all|no|some
  - word: above
    to: below
    right: $determiner|$number|zero|average|sea level|\w+ed
    not_left: $determiner|and|from|mentioned|described|listed
  - word: below
    to: above
    right: $determiner|$number|zero|average|sea level|\w+ed|food
    not_left: $determiner|and|from|described|listed
  - {word: inside, to: outside, right: $determiner, not_left: $determiner|from|and|deep}
  - {word: outside, to: inside, right: $determiner, not_left: $determiner|from|and|just}
  - word: against
    to: for
    left: 'vot(?:e|es|ed|ing)|fought|marched|campaigned|battled'
    right: $word
  - word: near
    to: far from
    right: 'the|(?-i:[A-Z])\w+'
    not_left: $determiner|or|very|nowhere|on|in
    not_right: the end
  - word: before
    to: after
    right: $word
    not_left: $negation|ever|as|than|like|from|or|and|long|well|$be|$period|once|appear\w*|brought|st[oa]\w+|testi\w+|hearing|speech|spoke|kn[ee]+l\w*
    not_right: >-
      long|then|now|yesterday|and|or|but|in|on|at|$be|(?:the|an?) (?:\w+ )?(?:court|judge|committee|law|jury|crowd|audience)|congress|parliament|
      (?:$word ){1,2}(?:could|can)|it is too|finally|eventually
    not_sentence: $polar
  - word: after
    to: before
    right: $word
    not_left: >-
      (?:look|nam|model|chas|seek|com|go|runn|inquir)(?:e|s|es|ed|led|ing)?|sought|r[au]ns?|went|came|
      or|and|only|one|$be|until|even|comes?|directly|immediately|$period|(?:second|third|largest)(?: $word){0,4}
    not_right: >-
      all|tomorrow|$period|another|a while|having|(?:$word ){0,2}(?:$period|a few|several)|
      (?:$word ){1,4}had|being|\w+ing
    # Nobody is arrested before the crime, or dies before the crash.
    not_sentence: >-
      afterwards?|die[ds]?|dead|death|kill\w+|injur\w+|arrest\w*|charged|jailed|hospital|rescued|found|suffer\w*|
      nam(?:e|ed)|recover\w*|sentenced|convicted|accident|disaster|crash\w*|attack\w*|\w*quake|outbreak|tsunami|fire|damage\w*
  - word: until
    to: after
    right: $word
    not_left: up|not|wait\w*|last\w*|off|postponed|delayed|extended|valid|continue\w*|$number|$period
    not_right: now|then|recently|today|further|after|$preposition
    not_sentence: from|$negation
  - word: for
    to: after
    left: '[a-z]+ed|shut'
    right: $number $period$end
    not_left: (?:last|jail|imprison|sentenc|wait|liv|stay|remain|continu|serv|work|ask|plann|schedul)ed
    not_sentence: has|have|had|\w+'ve|$negation
  - word: later
    to: earlier
    left: '(?:$number|an?|few|several) $period'
    not_sentence: died|dead|then|and|but
  - {word: within, to: after, right: $number $period, not_right: $number $period of}
  - word: during
    to: before
    right: $determiner|$year
    not_left: or|and|both
    not_right: (?:$word ){1,3}(?:$period|course|quarter|life|lifetime|history)
  - word: 'on'
    to: before
    right: $weekday
    not_left: '(?:act|rel[iy]|depend|focus|count|decid|agre|insist|base)\w*|overnight|early|late|earlier|later|than|as|and|again|back|\w+ing|said|says|told \w+|^$word(?: $word){0,3}(?<!ed)|^'
    not_right: >-
      $weekday(?:'s|\s(?-i:[A-Z])\w+|,? (?:\d|$month)\w*|\s\(\w+|
      \s(?!(?:morning|night|evening|afternoon|in|at|after|when|to|and|for|with|as)\b)\w+)
    not_sentence: $clock|$weekday.*$weekday|tomorrow|yesterday|today
  - word: in
    to: before
    right: '(?:$year|$month(?: $year)?)$end'
    not_left: '^|early|late|earlier|later|than|as|and|back|only|already|\w+ing|\d\S*|$number|first(?: \w+)?'
    not_right: $year (?:alone|and|to|or)
    not_sentence: since|until|from

article:
  - word: the
    to: a/an
    right: same|(?:larg|bigg|high|low|small|near|clos|old|young|long|great|lat|earli|strong|fast)est|worst
    not_left: all|at|just
  - {word: an, to: a, right: '(?-i:(?!eu|one|once)[aeio][a-z]+|hours?)$end'}
  - word: the
    to: a/an
    right: $plural[.;?!]
    not_left: all|both|half
