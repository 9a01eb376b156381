# A rule turns `word` into `to`. Its conditions are regular expressions that ignore case:
#   left, not_left          the words just before it; ^ is the start of the sentence
#   right, not_right        the words just after it
#   sentence, not_sentence  words anywhere else in the sentence
# $name stands for a class.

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
  word: '[\w$£€][\w''-]*'
  asking: >-
    ask\w*|know\w*|knew|wonder\w*|see|seen|check\w*|tell|told|sure|clear|unclear|unknown|decid\w+|
    determin\w+|doubt\w*|say|find out|matter|mind|care|test\w*|question\w*|confirm\w*|remember|
    verify|sorry|surprised

wh_word:
  - {word: why, to: when, left: ^, right: '(?:did|does|do|was|were|will) (?!not\b).*\?'}
  - word: when
    to: why
    left: ^
    right: '(?:$auxiliary|(?:was|were|are) .* (?:\w+ed|built|going))\b.*\?'
  - word: where
    to: why
    left: ^
    right: '(?:$auxiliary|ha[dsv]e?|(?:was|were|are) .* (?:\w+ed|laid))\b.*\?'
    not_sentence: put|place|keep|live|lie|lead|belong|from|to|located|situated|be|been
  - word: how
    to: why
    left: ^
    right: '(?:$auxiliary|had) .*\?'
    not_sentence: feel|look|sound|like|know|go|compare|work|you do|say|spell|come
  - word: who  # only before a verb whose subject may be a thing
    to: what
    left: ^
    right: '(?:broke|caused|damaged|hit|knocked|made|moved|opened|started|stopped|woke|won)\b.*\?'
  - word: why
    to: when
    left: 'explain\w*|knows?|knew|understand|asked|unclear|wonder\w*'
    right: $subject
  - {word: how, to: when, left: 'explain\w*|knows?|knew|learn\w*|asked|shows?|showed', right: to}

focus_particle:
  - word: only
    to: even
    right: $word
    not_left: $determiner|$negation|and|but|if|for|of|after|with|(?:\w+ )?$number
    not_right: >-
      (?:$word ){0,3}(?:$number|once|twice|half|few|little|single|small|handful|part|some)|an?|
      to|because|been|be|just|$adverb|now|last|this|$be|$auxiliary|ha[sdv]e?|that|way|\w+er
    not_sentence: >-
      $negation|^\s*(?:$preposition|when|if|once|then|later)|
      (?:do|does|did|will|can) (?:I|you|he|she|it|we|they)
  - word: even
    to: only
    right: $word
    not_left: $determiner|break|broke|get|got|and|or|but|perhaps|maybe|sometimes|possibly
    not_right: though|so|as|more|less|worse|\w+er|if|now|then|today|number\w*|out|after|before
    not_sentence: $negation|$polar|^\s*(?:$preposition|when|close|near|where|while)|, \s*$preposition
  - word: also
    to: only
    left: $word
    right: $word
    not_left: '(?:and|but|or|which|who)(?: $word){0,3}|there $word(?: $word)?|see|\w+ed'
    not_right: >-
      known|called|referred|$be|$auxiliary|ha[sdv]e?|$adverb|very|quite|possible|important|an?|
      one|some|many|several
    not_sentence: $negation|only|more|in addition|additionally|as well|besides|too|moreover

quantifier:
  - {word: at least, to: at most, right: $number, not_sentence: $negation}
  - word: more than
    to: less than
    right: $number
    not_left: '$negation|$number(?: \w+)?|times|much|far|or|an?'
    not_right: one
  - word: less than|fewer than
    to: more than
    right: $number
    not_left: $negation|or|an?
  - word: few
    to: many
    right: $word
    not_left: $determiner|very|last|past|next|first|every|relatively|too|precious|only|select
    not_sentence: $polar
  - word: many
    to: few
    right: (?:\w+ )?$plural|of
    not_left: $determiner|how|as|so|too|great|good|and|with|among|one of|^$preposition|, $preposition
    not_right: more|$period|others?|different|thousands|hundreds|millions|(?:\w+ )?(?:ways|cases)
    not_sentence: $negation|also|including|such as|some
  - word: most
    to: few
    right: $plural|staff
    not_left: $determiner|at|^$preposition|, $preposition|like|unlike|as with|than
    not_right: $period|cases
    not_sentence: $negation
  - word: most of
    to: none of
    right: $determiner|them|us
    not_left: $determiner|for|^$preposition|, $preposition|across|during
    not_sentence: $negation
  - word: some
    to: all
    right: $plural|of $determiner
    not_left: $be|only|and|$determiner|at least
    not_right: $period|of the (?:most|\w+est|\w+'s)
    not_sentence: $negation|others?|some|while
  - word: all
    to: 'no'
    left: ^|that|because
    right: (?:\w+ed )?$plural
    not_sentence: $negation|must|should|some|also|^\s*\w+ (?:have|need) to
  - word: all of the|all the
    to: none of the
    right: $plural
    not_left: at|after|of|above|in|and|almost|nearly|for|with|despite|^$preposition|, $preposition
    not_sentence: $negation|must|should|some|also
  - word: every
    to: 'no'
    left: ^
    right: $word
    not_right: $period|$weekday|$number|other|now|so|few
    not_sentence: $negation|must|should
  - word: both
    to: neither of the
    left: ^|that
    right: $plural
    not_sentence: $negation|and|must|should|also
  - word: both of
    to: neither of
    left: '^|,'
    right: $determiner
    not_sentence: $negation|must|should|also
  - word: 'no'
    to: some
    right: '(?:\w+ ){0,2}$plural'
    not_right: (?:more|less|longer|one|matter|fewer|doubt|other)|(?:\w+ )?(?:$preposition|$be|ha[sd]|$auxiliary|$determiner)
    not_sentence: $polar|nor|or|but

connective:
  - word: because of
    to: despite
    not_left: $be|$adverb|$negation|in part|or|all|perhaps|but
    not_right: which
  - word: because
    to: although
    right: $word
    not_left: $be|$adverb|$negation|in part|or|all|perhaps|but
    not_right: of
    not_sentence: reason|why|but|however|therefore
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
  - word: if
    to: unless
    right: $subject|$determiner|(?:\w+ )?$plural
    not_left: 'as|even|only|what|especially|particularly|and|or|$asking(?: $word){0,2}'
    not_right: >-
      so|only|necessary|possible|needed|\w+ed|you (?:will|like|want|wish)|
      (?:$word ){0,6}(?:$negation|$polar|had|were)
    not_sentence: then|would
  - word: so
    to: because
    left: ','
    right: $subject
    not_sentence: '(?:can|could|may|might|would|since|as)'
  - word: but
    to: because
    left: ','
    right: $subject
    not_sentence: not only|not just|also|still|however|nevertheless|although|though|while|instead|$negation
  - {word: however, to: therefore, left: ^, right: ','}
  - {word: therefore|consequently|as a result, to: nevertheless, left: ^, right: ','}

modal:
  - word: may|might
    to: must
    left: $word|,
    right: $word
    not_left: $determiner|$preposition|military|come what|who|as (?:$word ){1,3}
    not_right: $adverb|well|as|or|want|wish|need|have to|seem|sound|be (?:able|necessary|needed|required|said)
    not_sentence: $negation|$polar|have to|has to|should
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
    left: $word
    right: $word
    not_left: '$determiner|tin|trash|as (?:$word ){1,3}|how|(?:so|what|all)(?: $word){1,3}'
    not_right: $adverb|of|$subject|afford|be (?:seen|found|said|assumed|expected|considered)|see|say|expect
    not_sentence: $negation|$polar|only|before|have to|has to|should|need\w*
  - word: should
    to: cannot
    left: $word
    right: $word
    not_left: why|how|long|what|where|when
    not_right: $adverb|$subject|have|be (?:noted|able)|first
    not_sentence: $negation|some|until|unless|before
  - word: cannot
    to: must
    right: $word
    not_right: $adverb|help|but|afford|wait
    not_sentence: $polar|until|unless|without|nor

preposition:
  - word: without
    to: with
    right: $word
    not_left: or|and|do|does|did|go|goes|went|not
    not_right: \w+ing|$polar|even|doubt|a doubt|fail|question|delay|exception|further|much|success|(?:$word ){1,3}(?:\w+ing|or)
  - word: with
    to: without
    left: served|comes|patients
    right: $word
    not_right: whom|which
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
    not_left: $negation|ever|as|than|like|from|or|and|long|well|$be|$period|once|appear\w*|brought|st[oa]\w+
    not_right: >-
      long|yesterday|and|or|but|in|on|at|$be|(?:the|an?) (?:\w+ )?(?:court|judge|committee|law|jury)|
      (?:$word ){1,2}(?:could|can)|it is too|finally|eventually
    not_sentence: $polar
  - word: after
    to: before
    right: $word
    not_left: >-
      (?:look|nam|model|chas|seek|com|go|runn|inquir)(?:e|s|es|ed|led|ing)?|sought|r[au]ns?|went|came|
      or|and|only|one|$be|until|even|(?:second|third|largest)(?: $word){0,4}
    not_right: >-
      all|tomorrow|$period|another|a while|having|(?:$word ){0,2}(?:$period|a few|several)|
      (?:$word ){1,4}had
  - word: until
    to: after
    right: $word
    not_left: up|not|wait\w*|last\w*|off|postponed|delayed|extended|valid|continue\w*|$number
    not_right: now|then|recently|today|further|after|$preposition
    not_sentence: from|$negation
  - {word: within, to: after, right: $number $period, not_right: $number $period of}
  - word: during
    to: before
    right: $determiner|$year
    not_left: or|and|both
    not_right: (?:$word ){1,3}(?:$period|course|quarter|life|lifetime|history)
  - word: 'on'
    to: before
    right: $weekday
    not_left: early|late|earlier|later|than|as|and|again|back|\w+ing
    not_right: $weekday's
  - word: in
    to: before
    right: $year
    not_left: 'early|late|earlier|later|than|as|and|back|only|already|\w+ing|\d\S*|$number|first(?: \w+)?'
    not_right: $year (?:alone|and|to|or)
    not_sentence: since|until|from

article:
  - word: the
    to: a/an
    right: same|(?:larg|bigg|high|low|small|near|clos|old|young|long|great|lat|earli|strong|fast)est|worst
    not_left: all|at|just
  - {word: an, to: a, right: '(?-i:(?!eu|one|once)[aeio][a-z]+|hours?)'}
  - word: the
    to: a/an
    right: $plural(?:[.,;?!]|(?= (?:are|were|have|of|in|on|from|to|with|and)\b))
    not_left: all|both|half
