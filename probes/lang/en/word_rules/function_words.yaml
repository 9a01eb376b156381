# Model-written, in the format of docs/adding_a_language.md. No rule here may need a parse.

wh_word:
# Only questions about one event: "how" and "why" both ask a rhetorical question about any other.
- pairs: why > when
  after: <start>
  before: (?:did|was|were|will) (?!not\b).*\?
  sentence_without: <negation>|so|even|ever|such|bother|care|yesterday|today|last|ago|when|
    <weekday>
  edits: '[Why > When] did the power fail?'
  spares: Why do cats purr?
- pairs: when > why
  after: <start>
  before: (?:<auxiliary>|(?:was|were|are) .* (?:\w+ed|built|going))\b.*\?
  sentence_without: ever|last|first|learn
  edits: '[When > Why] does the chemist''s shut?'
  spares: The metal expands when it is heated.
- pairs: where > when
  after: <start>
  before: (?:did|will|(?:was|were) .* (?:\w+ed|laid|born))\b.*\?
  sentence_without: put|place|keep|live|lie|lead|belong|from|to|located|situated|be|been|idea|
    wrong|end|yesterday|last
  edits: '[Where > When] did they bury the treasure?'
  spares: Where can I rent a bicycle?
- pairs: how > when
  after: <start>
  before: did .*\?
  sentence_without: feel|look|sound|like|know|go|compare|work|do|say|spell|come|ever|so|such|
    count|manage
  edits: '[How > When] did the burglar open the safe?'
  spares: How long should the dough rest?
# Only before a verb whose subject may be a thing.
- pairs: who > what
  after: <start>
  before: (?:broke|caused|damaged|hit|knocked|made|moved|opened|started|stopped|woke|won)\b.*\?
  edits: '[Who > What] broke the blue vase?'
  spares: Who taught you to skate?
- pairs: why > when
  after: explain\w*|knows?|knew|understand|asked|unclear|wonder\w*
  before: <subject_start>
  edits: Nobody knows [why > when] the bees left.
  spares: Why do cats purr?
- pairs: how > when
  after: explain\w*|knows?|knew|asked
  not_after: only \w+
  before: to
  not_before: to (?:walk|read|write|swim|speak|talk|drive|be|handle|deal)
  edits: She knows [how > when] to stop.
  spares: She asked how much it cost.

particle:
- pairs: on > off
  after: (?:switch|turn)(?:ed|ing|s|es)? (?:it|them)|switch(?:ed|ing|es)?
  edits: She switched [on > off] the heat ahead of breakfast.
  spares: We're on time, right?
- pairs: off > on
  after: '(?:switch|turn)(?:ed|ing|s|es)?(?: it|them)?'
  sentence_with: lights?|lamp|engine|phone|power|tv|television|radio|computer|heating|oven|tap|
    alarm|camera
  edits: At six the guard turned [off > on] the alarm.
  spares: No one knows why the bees flew off.
- pairs: up > down
  after: (?:prices?|rates?|costs?|sales|profits?|shares|rents?|wages|taxes|temperatures?|
    numbers?) (?:\w+ ){0,2}(?:go|goes|went|gone|going|are|were|is|was)
  not_before: to|for|against
  sentence_without: from
  edits: Rents went [up > down] in the spring.
  spares: The kids ran up the steps.
- pairs: up > down
  after: ',|<be_or_clitic>'
  before: (?:by )?<amount> ?(?:%|percent|per cent)
  sentence_without: from
  edits: Sales were 40 million, [up > down] 3 percent.
  spares: Sales were 40 million, up from 30 million.
- pairs: down > up
  after: ',|<be_or_clitic>|went|gone'
  before: (?:by )?<amount> ?(?:%|percent|per cent)
  sentence_without: from
  edits: In June exports were [down > up] 4 percent.
  spares: In 1985, the pit shut down.
- pairs: up > down
  after: walk\w*|ran|run|running|climb\w*|went|came|drove|rode
  before: the (?:stairs|hill|mountain|ladder|steps|slope)
  edits: The kids ran [up > down] the steps.
  spares: Rents went up in the spring.
- pairs: down > up
  after: walk\w*|ran|run|running|climb\w*|went|came|drove|rode
  before: the (?:stairs|hill|mountain|ladder|steps|slope)
  edits: After lunch we went [down > up] the slope.
  spares: In 1985, the pit shut down.
- pairs: in > out
  after: (?:log|logg|mov|check|clock)(?:ed|ing)
  before: <phrase_end>
  edits: On Saturday the new lodgers moved [in > out].
  spares: In Oslo, I met him.
- pairs: out > in
  after: (?:logg|mov|opt|clock)(?:ed|ing)
  before: <phrase_end>
  edits: She logged [out > in] at noon.
  spares: Why did the lights go out?

focus_particle:
- pairs: only > even
  after: <start>
  before: <name>|<plural>|the|I|he|she|we|they
  sentence_without: <negation>|<amount>|few|way|thing|problem|time
  edits: '[Only > Even] locals know this path.'
  spares: We've only met once before.
- pairs: even > only
  after: <start>
  before: <name>|<plural>|the|I|he|she|we|they
  not_before: \w+s to
  sentence_without: <negation>|<polarity_item>|\w+est
  edits: '[Even > Only] the teacher laughed.'
  spares: He hasn't even got a TV.
- pairs: only > at least
  not_after: <determiner_or_owner>|<negation>|if|and|but|with|after
  before: <amount> \w+
  sentence_without: <negation>|but
  edits: The flat has [only > at least] one window.
  spares: Only locals know this path.
- pairs: still > no longer
  after: am|is|are|was|were|\w+'re|I'm
  before: (?!being)[a-z]+ing|open|alive|available|possible|valid|in|under|an?|being
  sentence_without: <negation>|but|although|though|despite|while|even|however|yet|some|when
  edits: The shop is [still > no longer] open.
  spares: The shop is still open, but empty.
- pairs: already > not yet
  after: has|have|had
  before: (?:been )?<event_participle>
  sentence_without: <negation>|<amount>|some|several|many|and|but|now
  edits: The train has [already > not yet] left.
  spares: The train has already left and gone north.
- pairs: often > rarely, usually > rarely, frequently > rarely, always > rarely
  not_after: <negation>|as|so|how|more|most|less|too|very|quite|almost|and|but|will|should|must|
    \w+'ll|<start>|,|like|as \w+
  before: '[a-z]+'
  not_before: <preposition>|and|or|been|wanted|remember|times|used to|\w+ly|\w+ing
  sentence_without: <negation>|some|very|please
  edits: We [usually > rarely] walk.
  spares: Usually the shop is shut.

determiner:
- pairs: last > this
  not_after: <determiner_or_owner>|since|than|from|to|with|late|of|at
  before: (?:year|month|week|season|summer|winter)(?:'s)?
  sentence_without: this|next|ago|<month>
  edits: Unemployment rose [last > this] year.
  spares: Sow the beans after the last frost.
- pairs: next > this
  not_after: <determiner_or_owner>|early|until|into|very
  before: (?:year|month|week|season|summer|winter)(?:'s)?
  sentence_without: this|<month>
  edits: '[Next > This] year the firm will take on fifty engineers.'
  spares: I sat next to Fatima at the wedding.
- pairs: this > last
  not_after: later|far
  before: (?:year|month|week|season|summer|winter)
  sentence_with: was|were|did|said|began|won|took|made
  sentence_without: last|will|would|has|have|is|are|\w+'(?:s|ve|re|ll)|expect\w*|plan\w*|could|
    may|due|to be
  edits: March was wetter than February [this > last] year.
  spares: Only locals know this path.
- pairs: this > next
  not_after: earlier|later|far|of
  before: (?:year|month|week|season|summer|winter)
  sentence_with: will
  sentence_without: next|was|were|has|have|had|\w+ed
  edits: The shop will open [this > next] year.
  spares: The shop will open later this year.
- pairs: another > the same
  not_after: yet|one|<be_or_clitic>|just
  before: (?:<building>|<region>|man|woman|person|company|interview|incident|study|team|
    group)<phrase_end>
  sentence_without: one
  edits: They moved to [another > the same] town.
  spares: They moved to yet another town.
- pairs: the same > another
  before: (?:<building>|<region>|man|woman|person|company|day|team|group)<phrase_end>
  not_after: <clock>|<capital>|\d+
  sentence_without: as|that|both|all|where
  edits: Sarah passed her old bike on to a student living in [the same > another] building.
  spares: We chose the same pudding.

quantifier:
- pairs: at least > at most
  before: <amount>
  sentence_without: <negation>
  edits: '[At least > At most] 12 people were hurt.'
  spares: At least it is dry.
- pairs: more than > fewer than
  not_after: '<negation>|<amount>(?: \w+)?|times|much|far|or|an?'
  before: <count_of_things>
  edits: The hall seats [more than > fewer than] 400 people.
  spares: Gold weighs more than silver.
- pairs: more than > less than
  not_after: '<negation>|<amount>(?: \w+)?|times|much|far|or|an?'
  before: '[$£€]\d[\w,.]*|[\d.]+%|<amount> (?:[mb]illion )?(?:<period>|percent|per cent|times|
    miles|feet|inches|(?:kilo)?met(?:er|re)s|yards|dollars|euros|pounds|tons|tonnes|degrees|acres)'
  not_before: one
  edits: The repairs took [more than > less than] three weeks.
  spares: Gold weighs more than silver.
- pairs: less than > more than, fewer than > more than
  not_after: <negation>|or|an?
  before: <amount>
  edits: '[Fewer than > More than] 30 pupils sat the exam.'
  spares: My parents make less than my sister.
- pairs: over > under
  after: <be_or_clitic>|of|with|to|for|by|has|have|had|cost|costs|worth|<start>|,|[a-z]+ed
  not_after: (?:hand|turn|fight|argu|rul|presid|watch|roll|spread|tak)\w*|took
  before: (?:[$£€]\d[\d,.]*\w*|\d[\d,.]*(?:%|percent|per cent|million|billion)|
    \d{2,3}(?:,\d{3})* <plural>)
  not_before: <amount> <period>
  edits: The hall has room for [over > under] 400 people.
  spares: My aunt has a home over a bookstore.
- pairs: nearly > over, almost > over
  not_after: <negation>|an?|the|for|in
  before: <amount>
  not_before: one|100 ?(?:%|per)
  edits: It took firefighters [nearly > over] six hours to get the fire under control.
  spares: He painted the ceiling although he was almost blind.
- pairs: up to > at least
  after: of|for|by|with|faces?|costs?|takes?|pay|save|<be_or_clitic>|<start>|,
  before: <amount>
  not_before: <year>
  sentence_without: from|<negation>
  edits: The fine can be [up to > at least] 200 euros.
  spares: You can borrow up to eight books at a time.
- pairs: more > less
  not_after: <negation>|and|or|any|some|even|ever|the|for|one|once|little|all the|times|\w+ing
  before: <gradable>|money|time|energy|attention|space|information|power|water
  sentence_without: more|\w+er and
  edits: The second method is [more > less] efficient.
  spares: Gold weighs more than silver.
- pairs: less > more
  not_after: <negation>|and|or|any|the
  before: <gradable>|money|time|energy|attention|space|information|power|water
  edits: Barley needs [less > more] water than rice.
  spares: My parents make less than my sister.
- pairs: most > least
  after: the|\w+'s
  before: <gradable>
  sentence_without: <negation>|most|and
  edits: Chess is the [most > least] popular club at the school.
  spares: Most voters distrust the polls.
- pairs: few > many
  not_after: <determiner_or_owner>|very|last|past|next|first|every|relatively|so|too|precious|
    only|select
  before: <word>
  sentence_without: <polarity_item>
  edits: '[Few > Many] peasants could read or write.'
  spares: A few people stood waiting at the gate.
- pairs: many > few
  after: <start>|that|said|but|<be_or_clitic>|has|have|had
  not_after: <determiner_or_owner>|how|as|so|too|great|good|and|with|among|one of|
    <start><preposition>|, <preposition>
  before: (?:\w+ )?<plural>|of
  not_before: more|<period>|thanks|others?|different|thousands|hundreds|millions|
    (?:\w+ )?(?:ways|cases)
  sentence_without: <negation>|also|including|such as|some|often|too|even|and
  edits: '[Many > Few] shops shut early.'
  spares: How many languages does the school offer?
- pairs: most > few
  not_after: <determiner_or_owner>|at|<start><preposition>|, <preposition>|like|unlike|as with|
    than
  before: <plural>|staff
  not_before: <period>|cases
  sentence_without: <negation>
  edits: '[Most > Few] voters distrust the polls.'
  spares: Most of my friends work from home now.
- pairs: most of > none of
  after: <start>|that|said|but|because
  before: <determiner_or_owner>|them|us
  sentence_without: <negation>|unlikely|doubt\w*|den(?:y|ie[ds])
  edits: '[Most of > None of] my friends work from home now.'
  spares: Two Danish cyclists led the race for most of the day.
- pairs: some > all
  after: <start>|that|said|but|because
  before: <plural>|of <determiner_or_owner>
  not_before: <period>|of the (?:most|\w+est|\w+'s)
  sentence_without: <negation>|others?|some|while|even|also|sometimes|say|said|includ\w+
  edits: '[Some > All] mushrooms are poisonous.'
  spares: Some users cannot open attachments.
- pairs: all > no
  after: <start>|that|because
  before: (?:\w+ed )?<plural>
  not_before: \w+ (?:have|need) to
  sentence_without: <negation>|must|should|some|also
  edits: '[All > No] unsaved changes will be lost.'
  spares: Investors may lose all of their money.
- pairs: all of the > none of the, all the > none of the
  after: <start>|that|said|because|[a-z]{3,}ed
  before: <plural>
  sentence_without: <negation>|must|should|some|also|certainly|stops
  edits: The vet examined [all the > none of the] calves on Monday.
  spares: The nurse washed out all of the bottles and jars.
- pairs: every > no
  after: <start>
  before: <word>
  not_before: <period>|<weekday>|<amount>|other|now|so|few|thing|body|single|little|bit
  sentence_without: <negation>|must|should
  edits: '[Every > No] window in the castle was dark.'
  spares: You should keep a copy of every receipt.
- pairs: both > neither of the
  after: <start>|that
  before: <plural>
  sentence_without: <negation>|and|must|should|also|are|were|have|their|each|respective
  edits: '[Both > Neither of the] bedrooms face the garden.'
  spares: Both of my parents grew up in Nairobi.
- pairs: both of > neither of
  after: <start>|,
  before: <determiner_or_owner>
  sentence_without: <negation>|must|should|also
  edits: '[Both of > Neither of] my parents grew up in Nairobi.'
  spares: The mechanic took out both of the broken parts by hand.
- pairs: no > some
  before: (?:\w+ ){0,2}<plural>
  not_before: (?:idea|clue|way|point|more|less|longer|one|matter|fewer|doubt|other|means|
    worries|thanks|immediate|further)|(?:\w+ )?(?:<preposition>|<be_or_clitic>|ha[sd]|<auxiliary>|
    <determiner_or_owner>)
  sentence_without: <polarity_item>|nor|or|but
  edits: The museum received [no > some] complaints.
  spares: No trains will run on Sunday.

connective:
- pairs: because of > despite
  not_after: <be_or_clitic>|<adverb>|<negation>|in part|or|all|perhaps|but
  not_before: which
  edits: The match stopped [because of > despite] the rain.
  spares: It is because of the rain.
- pairs: because > although
  not_after: <be_or_clitic>|<adverb>|<negation>|in part|or|all|perhaps|but|
    <start>(?:\S+ )?(?:yeah|yes|well|and),?
  before: <word>
  not_before: of|(?<=<start>because)(?:[^,]*$|\ <preposition>)|maybe|perhaps
  sentence_without: reason|why|but|however|therefore
  edits: The baby cried [because > although] the dog barked.
  spares: The match was cancelled because of the storm.
- pairs: although > because, even though > because
  before: <word>
  not_before: <negation>|<adverb>|\w+ed|\w+ing|<preposition>|(?:\w+ )?\w+,
  sentence_without: still|nevertheless|nonetheless|yet|however|but
  edits: Profits fell [although > because] sales increased.
  spares: The lawyer won the appeal, although nobody had expected her to.
- pairs: despite > because of, in spite of > because of
  before: <word>
  not_before: the fact|\w+ing
  sentence_without: still|nevertheless|however
  edits: They played [despite > because of] the rain.
  spares: They played despite feeling ill.
- pairs: unless > if
  before: <word>
  not_before: otherwise
  edits: We will go [unless > if] it rains.
  spares: Stay here unless otherwise told.
# "If" is sure to be a condition, and not "whether", only beside a main clause that is a prediction.
- pairs: if > unless
  after: <start>
  before: (?:<subject_start>|<determiner_or_owner>)\b[^,]*, (?:<word> ){1,4}(?:will|must|should|
    can)
  not_before: you (?:will|like|want|wish|ask|think|look|need|have)|[^,]*\b(?:<negation>|
    <polarity_item>|had|were)
  sentence_without: then|would
  edits: '[If > Unless] it stops raining, the match will get going again.'
  spares: The match will resume if the rain stops.
- pairs: if > unless
  after: '(?:will|must|should|can|\w+''ll)(?: <word>){1,8}'
  not_after: 'as|even|only|what|especially|particularly|and|or|but|that|
    <takes_whether>(?: <word>){0,8}'
  before: <subject_start>|<determiner_or_owner>|(?:\w+ )?<plural>
  not_before: so|only|necessary|possible|needed|\w+ed|\w+ (?:will|like|want|wish|can|need)|
    (?:<word> ){0,6}(?:<negation>|<polarity_item>|had|were)
  sentence_without: then|would|or not|only
  edits: The match will resume [if > unless] the rain stops.
  spares: If you press this button, the lift stops.
- pairs: so > because
  after: ','
  not_after: (?:yes|yeah|yep|no|okay|ok|right|well|mhm|sure),
  before: <subject_start>
  sentence_without: (?:can|could|may|might|would|since|as|because|\?|think|guess|obviously|
    clearly|must|probably)
  edits: I stayed in, [so > because] I missed the lecture.
  spares: Leo asked, "Why is everyone so quiet?"
- pairs: according to > contrary to
  after: <start>|,
  before: (?:<word> ){0,4}(?:reports?|statement|data|figures|estimates|forecasts?|study|survey|
    release|polls?)
  edits: '[According to > Contrary to] the survey, cycling has gone up.'
  spares: According to the mechanic, the brakes were safe.
- pairs: instead of > as well as, rather than > as well as
  before: <determiner_or_owner>|<name>
  sentence_without: <negation>|would
  edits: She invited Tom [instead of > as well as] Anna.
  spares: She walked instead of driving.
- pairs: however > therefore
  after: <start>
  before: ','
  edits: '[However > Therefore], the shop closed.'
  spares: Come however you like.
- pairs: therefore > nevertheless, consequently > nevertheless, as a result > nevertheless
  after: <start>
  before: ','
  edits: '[Therefore > Nevertheless], the shop closed.'
  spares: The shop therefore closed.

modal:
- pairs: may > must
  after: you|we
  before: <word>
  not_before: <adverb>|well|as|or|want|wish|need|have|be|find|know|think|recall|remember|notice|
    ask|see|feel|like|wonder|get
  sentence_without: <negation>|<polarity_item>|have to|has to|should
  edits: You [may > must] enter the hall.
  spares: You may want a coat.
- pairs: may > will, might > will
  after: <word>|,
  not_after: <determiner_or_owner>|<preposition>|you|we|I|military|come what|who|
    as (?:<word> ){1,3}
  before: <word>
  not_before: <adverb>|well|as|or|want|wish|have|seem|sound|be|vary|include|say
  sentence_without: <negation>|<polarity_item>|but|perhaps|maybe|possibly|although|though|while
  edits: The ladder [may > will] slip.
  spares: The temple may be older than the palace.
- pairs: could > will
  after: <word>
  not_after: '<subordinator>(?: <word>){0,4}|I|you|we'
  before: mean|lead|cause|face|cost|result|affect|become|rise|fall|reach|bring|lose|end|trigger|
    spread
  sentence_without: <negation>|<polarity_item>|if|or|perhaps|maybe|possibly|up to|as much|would
  edits: The strike [could > will] cause delays.
  spares: We could cause delays.
- pairs: will > might
  after: <word>|,
  not_after: '<determiner_or_owner>|<preposition>|free|good|ill|political|
    <subordinator>(?: <word>){0,5}|you|and|or'
  before: '[a-z]+'
  not_before: <adverb>|<subject_start>|never|not|of|to|and|have to|do|soon|ever
  sentence_without: <negation>|will|may|could|perhaps|maybe|possibly|probably|likely|definitely|
    certainly|think|expect\w*|hopefully|\w*\?
  edits: The piano [will > might] go to auction.
  spares: It won't take long, will it?
- pairs: would > might
  after: '(?:said|announced|confirmed|added)(?: <word>){1,4}'
  before: '[a-z]+'
  not_before: <adverb>|<subject_start>|never|not|like|love|rather|prefer|have
  sentence_without: <negation>|would|if|may|could|probably|likely
  edits: A spokesman said that the factory [would > might] reopen on 12 March.
  spares: They wouldn't lie, would they?
- pairs: has > may have, have > may have
  after: <word>|,
  not_after: '<auxiliary>|<adverb>|to|not|I|we|you|and|or|<subordinator>(?: <word>){0,7}|
    \w+''[dl]+'
  before: (?:been )?<event_participle>
  not_before: <word> (?:that|to)|(?:been )?(?:said|told|added|confirmed)
  sentence_without: <negation>|<polarity_item>|has|have|might|could|already|and (?:is|are|\w+s)|
    \w*\?
  edits: The bank [has > may have] raised its fees.
  spares: He has our complete trust.
- pairs: is > may be, are > may be
  after: <word>
  not_after: '<subordinator>(?: <word>){0,7}|and|or|<adverb>|we|you|here|so|,(?: <word>){0,1}'
  before: (?:being )?<event_participle>|(?!going|being|\w*thing)[a-z]{3,}ing|an?|<gradable>|
    responsible|able|available|under|part
  not_before: <word> (?:that|to)|looking|hoping|saying|talking|indicating|suggesting|
    considering|thinking
  sentence_without: <negation>|<polarity_item>|is|are|might|could|but|although|very|really|
    great|\w*[?!]
  edits: The instructions [are > may be] useful.
  spares: He is older than her.
- pairs: was > may have been, were > may have been
  after: <word>|,
  not_after: '<subordinator>(?: <word>){0,7}|and|or|<adverb>|I|we|you|so'
  before: <event_participle>|(?!going|being|\w*thing)[a-z]{3,}ing
  not_before: <word> (?:that|to)|told|said|asked|heard|seen|quoted
  sentence_without: <negation>|<polarity_item>|was|were|might|could|but|although|and \w+ed|
    \w*[?!]
  edits: The lecture [was > may have been] boring.
  spares: The soup was cold.
- pairs: is > should be, are > should be
  after: <word>
  not_after: '<subordinator>(?: <word>){0,7}|and|or|<adverb>'
  before: investigating|working|helping|preparing|paying|using|building|taking|doing|searching|
    offering
  sentence_without: <negation>|is|are|\w*\?
  edits: The children [are > should be] building a snowman in the garden.
  spares: He is older than her.
- pairs: must not > may
  before: <word>
  sentence_without: <polarity_item>|until|unless
  edits: You [must not > may] bring dogs onto the beach.
  spares: Before surgery, patients must not have any food.
- pairs: must > need not
  after: <word>
  not_after: '<determiner_or_owner>|all(?: <word>){1,3}|every(?: <word>){1,3}|
    both(?: <word>){1,3}'
  before: <word>
  not_before: <adverb>|<subject_start>|first|have|admit|say
  sentence_without: <negation>|some
  edits: Guests [must > need not] return their keys.
  spares: You must not bring dogs onto the beach.
- pairs: can > must
  after: you|we|they|I|he|she|people|(?:visitor|customer|user|student|guest|passenger|member|
    voter|patient|resident)s
  not_after: '<determiner_or_owner>|tin|trash|as (?:<word> ){1,3}|how|(?:so|what|
    all)(?: <word>){1,3}'
  before: <word>
  not_before: <adverb>|of|<subject_start>|afford|be (?:seen|found|said|assumed|expected|
    considered)|see|say|expect|be|get|find|tell|hear|feel|imagine|understand|have|do
  sentence_without: <negation>|<polarity_item>|hope|if|only|before|have to|has to|should|need\w*
  edits: You [can > must] use honey or maple syrup.
  spares: He can't drive, can he?
- pairs: should > need not
  after: <word>
  not_after: '<subordinator>(?: <word>){0,4}|long|it|they|this|that|there|(?:all|every\w*|
    both)(?: <word>){0,3}'
  before: <word>
  not_before: <adverb>|<subject_start>|have|be (?!\w+ed)\w+|be noted|first|know|work|help|see|
    get
  sentence_without: <negation>|some|until|unless|before
  edits: Guests [should > need not] bring a towel.
  spares: We shouldn't wait, should we?
- pairs: cannot > must
  after: you|we|they|I|he|she|people
  before: <word>
  not_before: <adverb>|help|but|afford|wait|be|believe|imagine|stand|see|find|say|tell|remember|
    understand|thank|recommend|stress
  sentence_without: <polarity_item>|until|unless|without|nor
  edits: I [cannot > must] make out your writing.
  spares: Some users cannot open attachments.

pronoun:
- pairs: he > she
  not_after: or
  not_before: or|who
  sentence_without: <gendered>|her
  sole_mention: he|him|his|himself
  edits: '[He > She] rarely eats meat.'
  spares: He is older than her.
- pairs: she > he
  not_after: or
  not_before: or|who
  sentence_without: <gendered>|him|his
  sole_mention: she|her|hers|herself
  edits: At midday [she > he] logged out.
  spares: She is younger than him.
- pairs: his > her
  before: '[a-z]+'
  not_before: <inalienable>|<preposition>|or|and|<be_or_clitic>
  sentence_without: <gendered>|she
  sole_mention: he|him|his|himself
  edits: My neighbour has sold [his > her] old car.
  spares: He apologised for his behaviour.
- pairs: her > his
  after: <preposition>|<start>|and|said|that
  before: (?:\w+ )?(?:<building>|home|family|friends?|work|job|book|name|parents|children|team|
    colleagues|speech)
  not_before: <preposition>|<determiner_or_owner>
  sentence_without: <gendered>|he|him
  sole_mention: she|her|hers|herself
  edits: '[Her > His] office is on the third floor.'
  spares: He is older than her.
- pairs: him > them, me > them, us > them
  after: '[a-z]+'
  not_after: let|excuse|trust|believe|dear|the|of|and|or|bless|beats|ask|tell|to
  sentence_without: they|their|<gendered>
  sole_mention: he|him|his|himself|I|me|my|myself|we|us|our|ourselves
  edits: Peter lent [us > them] a tent.
  spares: In Oslo, I met him.
- pairs: we > they
  not_after: shall|here|as|and
  before: '[a-z]+'
  not_before: <plural>(?<!ss)|all|the|\w+ say
  sentence_without: them|their|I|\w*\?
  sole_mention: we|us|our|ours|ourselves|let's
  edits: '[We > They] didn''t book a table.'
  spares: We're lost, aren't we?
- pairs: our > their
  not_before: <inalienable>|planet|world|universe|species|galaxy|solar
  sentence_without: they|them
  sole_mention: we|us|our|ours|ourselves|let's
  edits: He has [our > their] complete trust.
  spares: We've lost our way, right?
- pairs: I > they
  not_after: and|or|<name>|am|was|war|<start>[^a-z"“‘'( ][^a-z]*
  before: '[a-z]+'
  not_before: (?:\w+ )?(?:am|was|wasn't|ain't)|mean|guess|suppose|bet|swear|hope|look forward|wonder|thank|
    for one|apologi\w+
  sentence_without: them|their|we|our|am|was|(?:as|be|been|become|became|remain) an?|\w*\?
  sole_mention: I|me|my|mine|myself
  edits: In Oslo, [I > they] met him.
  spares: I didn't wake you, did I?
- pairs: my > their
  not_after: oh
  not_before: <inalienable>|wife|husband|name|question|point|(?:friends?|love|man) ?[,.!]
  sentence_without: they|them
  sole_mention: I|me|my|mine|myself
  edits: '[My > Their] aunt lives above a bookshop.'
  spares: I left my umbrella on the bus.
- pairs: they > we
  not_after: as
  before: (?:(?:<auxiliary>|have|had|not) )*<human_act>
  sentence_without: us|our|\w*\?
  sole_mention: they|them|their|theirs|themselves
  edits: '[They > We] called the game off owing to the storm.'
  spares: They do not take cash.
- pairs: their > our
  before: (?:\w+ )?(?:homes?|houses?|children|famil(?:y|ies)|money|cars?|plans?|jobs?|friends?|
    parents|country|president|leaders?|customers|business|work|rights|land|products|services?|
    efforts|support|team|food)
  not_before: own
  sentence_without: we|us
  sole_mention: they|them|their|theirs|themselves
  edits: I will give the cats [their > our] food.
  spares: Guests must return their keys.

preposition:
- pairs: in > outside
  after: <word>
  not_after: (?:interest|believ|belief|invest|involv|result|particip|speciali|major|engag|
    confiden|trust|faith|stake|role|part|star|appear|publish|featur|succe|shar|chang|increas|rise|
    drop|ris|writ|wrot|includ|found|character|back|here|there|live on|else|any|every)\w*|and|or|
    than|as|just|only|both
  before: (?:<name>|the (?-i:U\.?S\.?|UK|EU|United \w+)|the (?:<building>|<region>))<phrase_end>
  not_before: <month>|<weekday>|<no_place><phrase_end>
  sentence_without: outside|elsewhere|abroad|world
  edits: You grew up [in > outside] Lagos, didn't you?
  spares: In Oslo, I met him.
- pairs: at > outside
  after: <word>
  not_after: (?:look|star|aim|point|glanc|fir|shot|shoot|work|stud|teach|taught|profess|lectur|
    research|direct|manag|official|staff|scientist)\w*
  before: (?:the|an?|his|her|their) (?:\w+ )?<building><phrase_end>
  edits: My sister has a job [at > outside] a Valencia hospital.
  spares: She logged out at noon.
- pairs: into > out of
  after: walk\w*|ran|rush\w*|went|came|stepp\w+|moved|drove|climbed|jumped|got|taken|carried|
    brought|flew
  before: (?:the|an?|his|her|their) (?:\w+ )?(?:<building>|<region>|water|river|box)<phrase_end>
  edits: She walked [into > out of] the room.
  spares: She ran into trouble.
- pairs: out of > into
  after: walk\w*|ran|rush\w*|went|came|stepp\w+|moved?|drove|climbed|jumped|get|got|taken|
    carried|brought
  before: (?:the|an?|his|her|their) (?:\w+ )?(?:<building>|<region>|water|river|box)<phrase_end>
  edits: When the firefighter came [out of > into] the building, the crowd cheered him.
  spares: The lift has been out of order for a week.
- pairs: on > under
  after: 'sat|slept|lay|lying|put \w+(?: \w+)?|left \w+(?: \w+)?|is|was'
  before: the <furniture><phrase_end>
  edits: The cat slept [on > under] the bed.
  spares: It depends on the table.
- pairs: under > on
  not_after: from|water|paid|money
  before: the <furniture><phrase_end>
  edits: The cleaner found a wallet [under > on] the bed, and he handed it in at once.
  spares: The exam was taken by under 30 pupils.
- pairs: behind > in front of
  not_after: from|left|leav\w+
  before: (?:the|an?) (?:\w+ )?(?:<building>|<furniture>|door|wall)<phrase_end>
  edits: Who owns the land [behind > in front of] the church?
  spares: A wealthy tenant fell behind with the rent.
- pairs: in front of > behind
  before: (?:the|an?) (?:\w+ )?(?:<building>|door|wall|gate)<phrase_end>
  edits: He parked [in front of > behind] the house.
  spares: He spoke in front of the class.
- pairs: ahead of > after
  before: (?:<word> ){1,3}(?:elections?|vote|meeting|summit|match|game|final|visit|talks|
    referendum|hearing)
  edits: They met [ahead of > after] the election.
  spares: They are ahead of us.
- pairs: prior to > after
  before: <determiner_or_owner>|\w+ing|<year>
  edits: She left [prior to > after] the vote.
  spares: The prior to whom he wrote died.
- pairs: to > from
  after: <motion_verb>
  before: (?:<name>|(?:the|an?) (?:\w+ )?(?:<building>|<region>))<phrase_end>
  not_before: <month>|<weekday>
  sentence_without: from
  edits: The neighbours might move [to > from] Canada next spring.
  spares: The infant began to cry.
- pairs: from > to
  after: <motion_verb>
  before: (?:<name>|(?:the|an?) (?:\w+ )?(?:<building>|<region>))<phrase_end>
  not_before: <month>|<weekday>
  sentence_without: to|into
  edits: They flew [from > to] Paris.
  spares: They flew from Paris to Rome.
- pairs: to > from
  after: (?:an?|the|in) <message>
  before: <name>|the|his|her
  sentence_without: from|sen[dt]\w*|wr[io]t\w+|ma[dk]\w+|g[ai]v\w+
  edits: It was in a letter [to > from] Anna.
  spares: She wrote a letter to Anna.
- pairs: from > to
  after: (?:an?|the|in) <message>
  before: <name>|the|his|her
  sentence_without: to|into|receiv\w+|g[eo]t\w*|had
  edits: It was in a letter [from > to] Anna.
  spares: She translated the letters from Polish into English.
- pairs: to > by
  after: <change_verb>
  before: <amount>
  not_before: <year>|<amount>-\w+
  sentence_without: from|by
  edits: The rate fell [to > by] 5 percent.
  spares: The rate fell from 6 to 5 percent.
- pairs: by > to
  after: <change_verb>
  before: <amount>
  not_before: <year>
  sentence_without: from|to <amount>
  edits: Exports fell [by > to] 4 percent in June.
  spares: Parking by the harbour is simple.
- pairs: by > for
  after: made|written|built|bought|designed|prepared|created|produced|organi[sz]ed|painted|
    cooked|conducted|developed
  before: <determiner_or_owner>|<name>
  not_before: the (?:end|time)|<month>|<weekday>
  sentence_without: for
  edits: The portrait was painted [by > for] Clara Benedetti.
  spares: Parking by the harbour is simple.
- pairs: by > after
  before: (?:<year>|<weekday>|<month>|the end of)
  sentence_with: will|must|should|to be|aim\w*
  sentence_without: had|have|from
  edits: You must apply [by > after] January, and interviewing starts in June.
  spares: Parking by the harbour is simple.
- pairs: for > against, in favor of > against, in favour of > against
  after: vot(?:e|es|ed|ing)|campaign(?:ed|ing)|argu(?:ed|ing)
  before: <determiner_or_owner>|<name>|independence
  edits: They voted [for > against] the plan.
  spares: They waited for the bus.
- pairs: including > excluding
  after: '<amount>(?: <word>){1,3},'
  before: <word>
  edits: Five people, [including > excluding] two children, were hurt.
  spares: The price is ten euros including tax.
- pairs: at > before
  not_after: <determiner_or_owner>|and|or|look\w*
  before: <clock>
  sentence_without: until|from|after
  edits: The train arrived [at > before] noon.
  spares: At midday she logged out.
- pairs: without > with
  not_after: or|and|do|does|did|go|goes|went|not|<be_or_clitic>
  before: <word>
  not_before: \w+ing|<polarity_item>|even|doubt|a doubt|fail|question|delay|exception|further|
    much|success|(?:an? )?(?:problem|issue|hitch|incident|trouble|warning|notice|prejudice|limit\w*|
    hesitation|regard|exaggeration)s?|(?:<word> ){1,3}(?:\w+ing|or)
  sentence_without: without|<negation>
  edits: She can walk [without > with] crutches now.
  spares: He locks the shed without fail.
- pairs: with > without
  after: served|comes|patients
  before: <word>
  not_before: whom|which|every\w*|all|no|some
  edits: Their cold soup comes [with > without] warm bread.
  spares: I agree with the referee.
- pairs: above > below
  not_after: <determiner_or_owner>|and|from|mentioned|described|listed|high|\w*ft|feet|met(?:re|er)s
  before: <determiner_or_owner>|<amount>|zero|average|sea level|\w+ed
  edits: A large mirror hangs [above > below] the piano.
  spares: Even with a clear sky above, a lightning strike can happen.
- pairs: below > above
  not_after: <determiner_or_owner>|and|from|described|listed
  before: <determiner_or_owner>|<amount>|zero|average|sea level|\w+ed|food
  edits: It fell [below > above] zero.
  spares: See the list below.
- pairs: inside > outside
  not_after: <determiner_or_owner>|from|and|deep
  before: <determiner_or_owner>
  edits: Few plants grow [inside > outside] the crater.
  spares: Stay inside until the thunder stops.
- pairs: outside > inside
  not_after: <determiner_or_owner>|from|and|just
  before: <determiner_or_owner>
  edits: Don't leave your luggage [outside > inside] the room.
  spares: We ate outside although the evening was cool.
- pairs: against > for
  after: vot(?:e|es|ed|ing)|fought|marched|campaigned|battled
  before: <word>
  edits: Most residents voted [against > for] the new parking fees.
  spares: Most staff are against the merger.
- pairs: near > far from
  not_after: <determiner_or_owner>|or|very|nowhere|on|in
  before: the|(?-i:[A-Z])\w+
  not_before: the end
  edits: The path is narrow [near > far from] the summit.
  spares: Some drivers ignore the speed limit even near schools.
- pairs: before > after
  not_after: <negation>|ever|as|than|like|from|or|and|long|well|<be_or_clitic>|<period>|once|
    appear\w*|brought|st[oa]\w+|testi\w+|hearing|speech|spoke|kn[ee]+l\w*
  before: <word>
  not_before: long|then|now|yesterday|and|or|but|in|on|at|<be_or_clitic>|(?:the|
    an?) (?:\w+ )?(?:court|judge|committee|law|jury|crowd|audience)|congress|parliament|
    (?:<word> ){1,2}(?:could|can)|it is too|finally|eventually
  sentence_without: <polarity_item>|anticipat\w+|predict\w*|prevent\w*|crash\w*|died
  edits: The fog should clear [before > after] noon.
  spares: We've only met once before.
# Nobody is arrested before the crime, or dies before the crash.
- pairs: after > before
  not_after: '(?:look|nam|model|chas|seek|com|go|runn|inquir)(?:e|s|es|ed|led|ing)?|sought|
    tak\w+|took|r[au]ns?|went|came|or|and|only|one|<be_or_clitic>|until|even|comes?|directly|immediately|
    <period>|(?:second|third|largest)(?: <word>){0,4}'
  before: <word>
  not_before: all|tomorrow|<period>|another|a while|having|(?:<word> ){0,2}(?:<period>|a few|
    several)|(?:<word> ){1,4}had|being|\w+ing
  sentence_without: afterwards?|die[ds]?|dead|death|kill\w+|injur\w+|arrest\w*|charged|jailed|
    hospital|rescu\w+|found|suffer\w*|nam(?:e|ed)|recover\w*|sentenced|convicted|accident|disaster|
    crash\w*|attack\w*|\w*quake|outbreak|tsunami|fire|damage\w*
  edits: I'll call you [after > before] the meeting.
  spares: Four dogs ran after foxes over the field.
- pairs: until > after
  not_after: up|not|wait\w*|last\w*|off|postponed|delayed|extended|valid|continue\w*|<amount>|
    <period>
  before: <word>
  not_before: now|then|recently|today|further|after|<preposition>
  sentence_without: from|<negation>
  edits: Fry the onions [until > after] they are soft.
  spares: Latecomers cannot enter until the interval.
- pairs: for > after
  after: '[a-z]+ed|shut'
  not_after: (?:last|jail|imprison|sentenc|wait|liv|stay|remain|continu|serv|work|ask|plann|
    schedul)ed
  before: <amount> <period><phrase_end>
  sentence_without: has|have|had|\w+'ve|<negation>
  edits: A dangerous landslide means the road will stay shut [for > after] three weeks.
  spares: We paid $45 for each ticket.
- pairs: later > earlier
  after: (?:<amount>|an?|few|several) <period>
  sentence_without: died|dead|then|and|but
  edits: The parcel arrived two days [later > earlier].
  spares: Both newspapers later apologised for the mistake.
- pairs: within > after
  before: <amount> <period>
  not_before: <amount> <period> of
  edits: Most children recover [within > after] ten days.
  spares: The student emailed the librarian, and he replied within the hour.
- pairs: during > before
  not_after: or|and|both
  before: <determiner_or_owner>|<year>
  not_before: (?:<word> ){1,3}(?:<period>|course|quarter|life|lifetime|history)
  edits: '[During > Before] the festival, Emily met James.'
  spares: The library stays open until nine during term.
- pairs: on > before
  not_after: '(?:act|rel[iy]|depend|focus|count|decid|agre|insist|base)\w*|overnight|early|late|
    earlier|later|than|as|and|again|back|\w+ing|said|says|told \w+|<weekday>.*|
    <start><word>(?: <word>){0,3}(?<!ed)|<start>'
  before: <weekday>
  not_before: <weekday>.*<weekday>|<weekday>(?:'s|\s(?-i:[A-Z])\w+|,? (?:\d|<month>)\w*|\s\(\w+|\s(?!(?:morning|
    night|evening|afternoon|in|at|after|when|to|and|for|with|as)\b)\w+)
  sentence_without: <clock>|tomorrow|yesterday|today
  edits: The experiment failed [on > before] Monday.
  spares: We're on time, right?
- pairs: in > before
  not_after: '<start>|early|late|earlier|later|than|as|and|back|only|already|\w+ing|\d\S*|
    <amount>|first(?: \w+)?'
  before: '(?:<year>|<month>(?: <year>)?)<phrase_end>'
  not_before: <year> (?:alone|and|to|or)
  sentence_without: since|until|from
  edits: The mine closed [in > before] 1985.
  spares: In Oslo, I met him.

article:
- pairs: the > a/an
  not_after: all|at|just
  not_before: \w+-\w+
  before: same|(?:larg|bigg|high|low|small|near|clos|old|young|long|great|lat|earli|strong|
    fast)est|worst
  edits: We chose [the > a] same pudding.
  spares: The soup was cold.
- pairs: an > a
  before: (?-i:(?!eu|one|once)[aeio][a-z]+|hours?)<phrase_end>
  edits: It took [an > a] hour to get home.
  spares: She bought an orange scarf.
- pairs: the > a/an
  not_after: all|both|half
  before: <plural>[.;?!]
  edits: I'll feed [the > a] cats.
  spares: The soup was cold.
