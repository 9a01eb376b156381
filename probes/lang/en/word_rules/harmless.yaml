# Model-written, in the format of docs/adding_a_language.md. Only a synonym's `forms` and `lemmas`
# may need a parse.

contraction:
- pairs: don't > do not, doesn't > does not, didn't > did not, isn't > is not, aren't > are not,
    wasn't > was not, weren't > were not, hasn't > has not, haven't > have not, hadn't > had not,
    won't > will not, wouldn't > would not, couldn't > could not, shouldn't > should not,
    can't > cannot
  not_after: why|how|,
  not_before: <pronoun>|<question>
  edits: They [don't > do not] accept cash.
  spares: We're lost, aren't we?
- pairs: do not > don't, does not > doesn't, did not > didn't, is not > isn't, are not > aren't,
    was not > wasn't, were not > weren't, will not > won't, would not > wouldn't,
    could not > couldn't, should not > shouldn't, cannot > can't
  not_after: <possessive>|the|to
  not_before: only|just|merely|but|because|to|<question>
  edits: We [do not > don't] agree.
  spares: We do not only sing.
- pairs: has not > hasn't, have not > haven't, had not > hadn't
  before: been|yet|\w+ed|\w+en|made|had|said|done|found|come|heard
  not_before: <question>
  edits: The witness [has not > hasn't] altered her account.
  spares: According to the coach, the referee had not told the truth.
- pairs: I'm > I am, you're > you are, we're > we are, they're > they are, I'll > I will,
    you'll > you will, we'll > we will, they'll > they will, he'll > he will, she'll > she will
  edits: '[We''re > We are] late.'
  spares: We were late.
- pairs: I've > I have, we've > we have, you've > you have, they've > they have
  not_before: got
  edits: '[We''ve > We have] finished.'
  spares: We've got time.
- pairs: it's = it is, that's = that is, there's = there is, he's = he is, she's = she is
  after: <start>|but|and|because
  before: a|an|the|no|very|too
  edits: '[He''s > He is] a cellist, isn''t he?'
  spares: He's serious, right?
- pairs: I am > I'm, we are > we're, they are > they're, you are > you're
  after: <start>|but|because
  before: a|an|the|very|too|\w+ing
  edits: '[They are > They''re] expecting their second child.'
  spares: Fry the onions until they are soft.
- pairs: he has > he's, she has > she's, it has > it's, there has > there's
  after: <start>|but|and|because|said|says|that
  before: been|become|gone|come|never been|always been
  edits: '[He has > He''s] been a fan of Arsenal from the age of six.'
  spares: He has our complete trust.
- pairs: I would > I'd, we would > we'd, they would > they'd, he would > he'd, she would > she'd
  before: like|love|rather|be|have|<action>
  edits: '[I would > I''d] like tea.'
  spares: I would if I could.
- pairs: there is > there's, that is > that's, what is > what's
  after: <start>|but|and|because|said|says|think
  before: a|an|the|no|nothing|something|why|what|how
  edits: '[There is > There''s] no fee for online transfers.'
  spares: Above the piano there is a big mirror hanging.
- pairs: there's > there is, that's > that is, here's > here is
  before: a|an|the|no|not|nothing|something|why|what|how|where|because
  edits: '[There''s > There is] a lift, isn''t there?'
  spares: If you're hungry, there's some pasta in the fridge.

numeral:
- pairs: two = 2, three = 3, four = 4, five = 5, six = 6, seven = 7, eight = 8, nine = 9, ten = 10,
    eleven = 11, twelve = 12, fifteen = 15, twenty = 20, thirty = 30, forty = 40, fifty = 50
  not_after: <start>|the|<number>|\w+ty|and|or|to|<capital>|[$£€,:–]|(?:one|<number>) (?:in|out of)
  before: <counted_noun>
  edits: The flight was [two > 2] hours late.
  spares: The bakery opens at seven.

notation:
- pairs: percent = per cent, okay = OK, e-mail > email, e-mails > emails, TV > television
  not_after: <capital>
  not_before: <capital>
  edits: The rate fell to 5 [percent > per cent].
  spares: She joined Sky TV.
- pairs: U.S. > US, U.K. > UK, U.N. > UN, US > U.S., UK > U.K.
  after: the
  before: (?-i:[a-z]+)
  edits: She joined the [U.S. > US] army.
  spares: She joined U.S. Steel.
- pairs: U.S. > United States, US > United States, UK > United Kingdom, U.K. > United Kingdom,
    EU > European Union, UN > United Nations, U.N. > United Nations
  after: the
  before: (?-i:<finite>|<preposition>)
  edits: The [EU > European Union] has agreed.
  spares: The EU budget grew.
- pairs: US > United States, UK > United Kingdom, EU > European Union, United States > US,
    United Kingdom > UK, European Union > EU, United Nations > UN
  after: (?:<preposition>) the
  before: <stop>|(?-i:<finite>|in|on|to|for)
  edits: The pesticide has been outlawed by the [European Union > EU].
  spares: The European Union has banned the pesticide.
- pairs: Mr. = Mr, Mrs. = Mrs, Ms. = Ms, Dr. = Dr, Prof. > Professor, Sen. > Senator, Gov. > Governor
  not_after: (?<=\w )<capital>
  before: <name>
  edits: We met [Mr. > Mr] Hale.
  spares: We walked down Elm Dr. Hale lives there.
- find: '(\d[\d.]*) (?:percent|per cent)'
  put: '{1}%'
  edits: Sales rose [5 percent > 5%].
  spares: Sales rose a few percent.
- find: '(\d[\d.]*)%'
  put: '{1} percent'
  edits: Sales rose [5% > 5 percent].
  spares: Press the % key.
- find: '\$(\d[\d,.]*(?:\ [mb]illion)?)(?<=[\dn])(?<!\$1)'
  put: '{1} dollars'
  before: '[.,](?!\d)|in|for|to|on|from'
  edits: We paid [$45 > 45 dollars] for each ticket.
  spares: Our tickets cost $45 each.
- find: '(<month>) ([12]?\d|3[01])'
  put: '{2} {1}'
  after: on|by|until|since
  before: '\.(?!\d)|in|at|and|after'
  edits: The trial opens on [October 3 > 3 October].
  spares: October 3 is the opening day of the trial.
- find: '([12]?\d|3[01]) (<month>)'
  put: '{2} {1}'
  after: on|by|until|since
  not_before: \d+
  edits: Applications open on [12 March > March 12].
  spares: The canal opened on 17 November 1869.
- find: '(<name>|<year>),'
  put: '{1}'
  after: <start>(?:in|on)
  before: <subject>|the \w+ (?:<finite>|\w+ed)
  edits: In [1998, > 1998] the museum purchased the picture.
  spares: In Oslo, I met him.
- find: (<name>), (\d\d),
  put: '{1}, aged {2},'
  not_after: <month>|on
  not_before: \d+
  edits: '[Ann Hale, 43, > Ann Hale, aged 43,] won.'
  spares: On May, 12, 2019 it rained.
- find: (<name>|man|woman), aged (\d\d),
  put: '{1}, {2},'
  edits: '[Ann Hale, aged 43, > Ann Hale, 43,] won.'
  spares: The cheese, aged 12 months, won.
- find: ([$£€]\d[\d.]*)m
  put: '{1} million'
  edits: It cost [£5m > £5 million].
  spares: The pool is 5m long.
- find: ([$£€]\d[\d.]*)bn
  put: '{1} billion'
  edits: It cost [$2bn > $2 billion].
  spares: It serves 2bn people.
- find: (\d+) ?mph
  put: '{1} miles per hour'
  before: <stop>|<preposition>|and
  edits: He drove at [70 mph > 70 miles per hour].
  spares: It is a 70 mph zone.
- find: (\d+) miles (?:per|an) hour
  put: '{1} mph'
  edits: He drove at [70 miles per hour > 70 mph].
  spares: He drove 70 miles an evening.
- find: (\d{1,2}(?::\d\d)?) ([ap])\.m\.
  put: '{1}{2}m'
  before: (?-i:[a-z]+)|,
  edits: We left at [5 p.m. > 5pm] on Friday.
  spares: We left at 5 p.m.
- find: (\d{1,2}(?::\d\d)?) ?([ap])m
  put: '{1} {2}.m.'
  after: at|by|until|around|about|before|after|from
  before: (?-i:[a-z]+)|,
  edits: We left at [5pm > 5 p.m.] on Friday.
  spares: We left at 5pm.
- find: (\d),(\d00)
  put: '{1}{2}'
  before: <counted_noun>
  edits: Few trees can grow above [3,000 > 3000] metres.
  spares: The library lent 5,300 books in June.
- find: £([2-9]|\d[\d,.]*\d|\d[\d.]* [mb]illion)
  put: '{1} pounds'
  before: '[.,](?!\d)|in|for|to|on|from'
  edits: It cost [£40 > 40 pounds].
  spares: She got a £40 fine.
- find: (\d[\d,.]*\d) ?km
  put: '{1} kilometres'
  before: <stop>|<preposition>|away|north|south|east|west|long
  edits: We walked [12 km > 12 kilometres].
  spares: We took a 12 km walk.
- find: (\d+) kilomet(?:re|er)s
  put: '{1} km'
  edits: We walked [12 kilometres > 12 km].
  spares: We walked many kilometres.
- find: (<month>) ([4-9]|1\d|2[04-9]|30)
  put: '{1} {2}th'
  after: on|by|until|since|from
  edits: She left on [May 14 > May 14th].
  spares: She left on May 21.
- pairs: World War II = the Second World War, World War I = the First World War
  after: during|after|before|since|in|of
  before: <stop>|<preposition>
  edits: He died during [World War II > the Second World War].
  spares: He wrote a World War II novel.
- find: (\w+),(["”])
  put: '{1}{2},'
  before: (?:<subject>|<name>|the \w+) (?:said|says|added|told|wrote)|said|says
  edits: '"It is [late," > late",] he said.'
  spares: She wrote "late," then stopped.
- find: '(said|added|wrote|says):'
  put: '{1},'
  before: '["“]\w+'
  edits: 'He [said: > said,] "It is late."'
  spares: 'This is what he said: nothing.'
- find: (\w+) - (\w+)
  put: '{1} – {2}'
  not_after: \d|\ -\ .*
  not_before: (?<=\d)|.*\ -\ \w+
  edits: It was [late - too > late – too] late.
  spares: They won 3 - 1.
- find: ([a-z]+) ?(?:--|—) ?([a-z]+)
  put: '{1} – {2}'
  edits: It was [late -- too > late – too] late.
  spares: Use the flag -- 2 times.
- find: ([a-z]+) – ([a-z]+)
  put: '{1}—{2}'
  edits: It was [late – too > late—too] late.
  spares: They won 3 – 1.
- find: (<month>) ([4-9]|1\d|2[04-9]|30)
  put: 'the {2}th of {1}'
  after: on|by|until|since
  not_before: ',? \d+|and|to|or'
  edits: She left on [June 15 > the 15th of June].
  spares: She left on June 15, 2019.
- find: (<month>) ([12]?\d|3[01])
  put: '{2} {1}'
  after: on|by|until|since
  before: ', (?-i:[a-z]+)|the|that|when|with|for'
  edits: She left on [June 3 > 3 June], and he stayed.
  spares: She left on June 3, 2019.
- pairs: 2nd > second, 3rd > third, 4th > fourth, 5th > fifth, 6th > sixth, 10th > tenth,
    12th > twelfth, 15th = fifteenth, 16th = sixteenth, 17th = seventeenth, 18th = eighteenth,
    19th = nineteenth, 20th = twentieth, 21st > twenty-first, second > 2nd, third > 3rd, fourth > 4th,
    fifth > 5th, sixth > 6th, seventh > 7th, eighth > 8th, ninth > 9th, tenth > 10th
  after: the|<possessive>|in
  before: century|floor|anniversary|minute|birthday|round|edition|grade|season|(?<=d) place|(?<=h) place
  edits: Her office is on the [third > 3rd] floor.
  spares: We sat in the seventh row.
- pairs: U.S. > US, US > U.S., U.K. > UK, UK > U.K., U.N. > UN, UN > U.N.
  after: (?-i:[a-z]+)|<start>
  before: (?-i:[a-z]+|President|Senate|Congress|Supreme|Secretary|Department|Army|Navy)
  edits: She joined the [U.S. > US] army.
  spares: She joined U.S. Steel.
- pairs: a year ago > one year ago, a month ago > one month ago, a week ago > one week ago,
    a year later > one year later, a month later > one month later, a week later > one week later,
    a year earlier > one year earlier, a third of > one third of, a quarter of > one quarter of,
    a hundred > one hundred, a thousand > one thousand, a million > one million
  not_after: half|of|in|than|not|like|nearly|almost
  not_before: times|thanks
  edits: It closed [a year ago > one year ago].
  spares: It closed half a year ago.

optional_word:
- pairs: later > later on, earlier > earlier on
  after: <start>
  before: ',|<pronoun>'
  edits: '[Later > Later on], the rain stopped.'
  spares: See you later.
- pairs: so > and so
  after: \w,
  before: <subject>|it|there|the \w+ (?:<finite>)
  not_before: \w+ (?:can|could|would|might|may|won't|don't)
  edits: We chose plan B, [so > and so] we left.
  spares: Speak up, so we can hear.
- pairs: met > met with, meet > meet with
  after: <subject>|<name>|will|to
  before: (?-i:President|Prime|Chancellor)|officials|representatives|leaders|his counterpart
  edits: She [met > met with] officials in Rome.
  spares: She met the deadline.
- pairs: police > the police
  after: told|by|to|that|and|with|but|when|after
  before: <finite>|said|say|on|in|<stop>
  not_after: <possessive>|the|\w+s and
  edits: A tall man spotted close to the bank on Friday is being sought by [police > the police].
  spares: Police arrested the driver on Saturday.
- find: Police (said|say|are|have|were|believe|found|arrested|confirmed)
  put: 'The police {1}'
  after: <start>
  edits: '[Police said > The police said] the road was shut.'
  spares: Police cars blocked the road.
- pairs: authorities > the authorities
  after: ',|<start>|by|that|told'
  before: <finite>|said|say
  edits: The road is shut, [authorities > the authorities] said.
  spares: The port authorities said so.
- find: (<year>)
  put: 'the year {1}'
  after: in|by|until
  before: '[.,](?!\d)|<pronoun>|the|when|after|by|as|with|at|in|due|because'
  edits: The mine closed in [1985 > the year 1985].
  spares: The canal opened on 17 November 1869.
- find: (<month>)
  put: 'the month of {1}'
  after: in|during
  before: '[.](?!\d)|<pronoun>|the|after'
  edits: Exports fell by 4 percent in [June > the month of June].
  spares: The trial opens on October 3.
- find: (<month>) ((?:last|this|next) year)
  put: '{1} of {2}'
  after: in|since|until|by|from
  edits: It opened in [May last year > May of last year].
  spares: May last year was wet.
- find: (<month>) (<year>)
  put: '{1} of {2}'
  after: in|since|until|by|from
  edits: It opened in [May 2019 > May of 2019].
  spares: May 2019 was wet.
- find: (<month>) of ((?:last|this|next) year|<year>)
  put: '{1} {2}'
  after: in|since|until|by|from
  edits: It opened in [May of 2019 > May 2019].
  spares: May of 2019 was wet.
- pairs: except > except for
  after: ','
  before: the|other|a|<name>
  edits: All came, [except > except for] the mayor.
  spares: All came except when it rained.
- pairs: is still > still is, are still > still are
  after: <subject>|it|there
  before: an?|no|\w+ing
  edits: It [is still > still is] a problem.
  spares: The water is still.
- find: And (we|they|he|she|it|this|there|the)
  put: '{1}'
  after: <start>
  edits: '[And we > We] left.'
  spares: And so on.
- pairs: inside > inside of, outside > outside of
  after: \w+ed|\w+ing|is|are|from
  before: <determiner>
  not_before: \w+ \w+ of
  edits: A man was waiting [outside > outside of] the bakery before it opened.
  spares: Few plants grow inside the crater.
- pairs: reason > reason why
  after: the|one|main
  before: <subject>
  not_before: \w+ (?:gave|give|gives|had|have|offered|cited)
  edits: That is the [reason > reason why] we left.
  spares: That is the reason we gave.
- find: (said|says|told (?:me|us|reporters|police)|added|warned|confirmed|reported|believe|think|hope|sure|glad)
  put: '{1} that'
  not_after: that|as|the|a|this|of|by|no|,|["”]|(?:what|who|which|whom|how|where|when|why|that|as|than|like)(?:\ \S+){1,4}
  before: (?:(?:<determiner>)(?:\ [a-z]+){1,2}|this|<name>) (?:<finite>)
  not_before: <question>|\w+ (?:\w+ )?(?:that|who|which|\w+day)
  edits: Anna [said > said that] David had settled the bill.
  spares: He never said sorry, right?
- pairs: and then > then
  after: ','
  not_after: only(?:\ \S+){1,15}|just(?:\ \S+){1,15}|now
  before: (?<=then) \w+ed
  edits: She ate, [and then > then] walked home.
  spares: She ate, and then we left.
- pairs: then > and then
  after: ','
  not_after: (?:if|when|since|once|because|and|but)(?:\ \S+){1,20}
  before: \w+ed
  edits: She ate, [then > and then] walked home.
  spares: If she ate, then washed up, fine.
- pairs: as to whether > whether,
    both > both of, half > half of
  after: <start>|<preposition>|unclear
  before: (?:the|these|those|<possessive>) (?!time|size|price|way|battle)\w+s|(?<=whether) \w+
  not_before: '[^.]* and'
  edits: '[Both > Both of] the boys left.'
  spares: Both the boys and the girls left.
- pairs: whether > whether or not
  after: know|decide|decided|ask|asked|unclear|clear|see|sure|determine|on|about|wonder|say
  not_before: '[^.]*\bor'
  edits: The auditor asked [whether > whether or not] the desk by the window was hers.
  spares: We do not yet know whether or not the damaged bridge will reopen in May.
- pairs: again > once again
  not_after: once|and|yet|over|then|time|(?:if|to|will|would)(?:\ \S+){1,6}
  sentence_without: <negation>
  before: \w+ed|\.
  edits: Ticket prices have gone up [again > once again].
  spares: The negotiations will probably start again in May.
- find: (said|says|believes?|believed|knew|hoped?|claimed|insisted|admitted|reali[sz]ed|thinks?|suggested|means|announced|confirmed|warned|argued)
  put: '{1} that'
  not_after: that|as|the|a|this|of|by|no|,|(?:what|who|which|whom|how|where|when|why|that|as|than|like)(?:\ \S+){1,4}
  before: (?:<subject>)(?:'\w+)? \w+|(?:it|there|you) (?:<finite>)
  not_before: <question>
  edits: The man [said > said that] he had never been on a plane.
  spares: He never said sorry, right?
- find: (said|says?|believes?|believed|knew|knows?|hoped?|claimed|insisted|admitted|reali[sz]ed|thinks?|thought|suggested|means|sure) that
  put: '{1}'
  not_after: the|a|this|of|being|having
  before: <subject>|the|his|their|(?:it|there|you) (?:<finite>)
  not_before: '[^.]*(?:and|but|or) that'
  edits: The actor [said that > said] the rumour was false.
  spares: Anna said that David had paid the bill.
- pairs: all of > all, both of > both, half of > half
  not_after: the|a|first|second|one|at|in|and|\w+'s|<possessive>|other|last
  before: the|these|those|my|your|his|its|our|their
  edits: The factory employs [half of > half] the town.
  spares: The tenant paid off all of her debts and fines.
- pairs: all > all of
  after: <start>|<preposition>|and|that
  not_after: (?:at|after|in|above)|(?:they|we|you|them|us)
  before: (?:the|these|those|my|your|his|its|our|their) (?-i:[a-z]+ )?(?:<plural>|information|money|work)
  not_before: (?:\w+ ){1,2}(?:wants|needs|does|has|knows|says|means|takes|asks)
  edits: '[All > All of] the rooms above the restaurant have balconies.'
  spares: All unsaved changes will be lost.
- pairs: in order to > to, so as to > to
  not_after: <be>|not|put|things|\w+ly|means?|that
  edits: The boy climbed up the wooden ladder [in order to > to] reach the roof.
  spares: She got up early in order to catch the first train to Brighton.
- pairs: outside of > outside, inside of > inside, off of > off
  not_after: the|an|on
  before: <determiner>
  edits: She waited [outside of > outside] the shop.
  spares: She painted the outside of the shop.
- pairs: whether or not > whether
  after: know|decide|decided|ask|asked|unclear|see|sure|determine|on|about|wonder
  before: <pronoun>|the|to
  edits: I do not know [whether or not > whether] she left.
  spares: We go whether or not it rains.
- pairs: reason why > reason, reasons why > reasons, up until > until, continue on with > continue with,
    period of time > period, return back > return, end result > result, each and every > every,
    joined together > joined, mix together > mix, met up with > met, free of charge > free,
    a variety of different > a variety of, as of yet > as yet, over and over again > over and over,
    once again > again, may possibly > may, might possibly > might
  not_after: no|not
  not_before: to|\w+ing
  edits: The [end result > result] was good.
  spares: There is no reason why it fails.
- find: 'a total of (<number>)'
  put: '{1}'
  not_after: for|to|with|of
  before: '[a-z]+s|people'
  edits: The ranger set free [a total of five > five] owls and a hawk.
  spares: The storm caused damage to a total of twelve barns and a chapel.
- find: '(?:the month of) (<month>)'
  put: '{1}'
  after: in|during
  edits: It opened in [the month of May > May].
  spares: The month of May was wet.
- find: 'the year (<year>)'
  put: '{1}'
  after: in|by|since|until
  edits: It opened in [the year 1990 > 1990].
  spares: The year 1990 was wet.
- find: 'the (?:city|island) of (<name>)'
  put: '{1}'
  after: in|from|near|<start>
  not_before: ','
  edits: She lives in [the city of Lima > Lima].
  spares: She lives in the city of Lima, Peru.
- find: 'for a period of (<number>)'
  put: 'for {1}'
  edits: It shut [for a period of two > for two] years.
  spares: It shut for a period of mourning.
- find: '(red|blue|green|yellow|black|white|round|square|small|large) in (?:colou?r|shape|size)'
  put: '{1}'
  before: '<stop>|and'
  edits: The car is [red in colour > red].
  spares: The car is red in colour photos.
- find: 'on (<weekday>)'
  put: '{1}'
  after: said|announced|reported|arrived|died|confirmed|met
  edits: The jury met [on  > ]Tuesday morning.
  spares: No trains will run on Sunday.
- find: '(said|announced|reported|arrived|died|confirmed|arrested|released|told reporters) (<weekday>)'
  put: '{1} on {2}'
  before: 'that|<stop>|night|morning|afternoon|evening|<subject>|in|at|the'
  edits: She [arrived Monday > arrived on Monday].
  spares: She announced Monday as the date.
- find: '(helps?|helped|helping) to (<action>|reduce|prevent|improve|create)'
  put: '{1} {2}'
  after: 'to|<modal>|<pronoun>|has|have|which'
  edits: It will [help to reduce > help reduce] costs.
  spares: She gave help to make tea.
- find: '(helps?|helped|helping)((?:\ me| us| him| them| you)?) (<action>|reduce|prevent|improve|create)'
  put: '{1}{2} to {3}'
  after: '<modal>|<pronoun>|has|have|which'
  not_after: (?:can|could)
  edits: It will [help reduce > help to reduce] costs.
  spares: She can help make tea.
- find: '(?:who|which|that) (?:is|are|was|were) (located|based|situated|known as|made of|living|working|designed|owned)'
  put: '{1}'
  not_after: '<start>|of|and|but|said|that|those|<preposition>|know|ask'
  after: '\w+s|,'
  edits: They sold shops [that are  > ]located in Rome.
  spares: They sold those that are located in Rome.
- pairs: so that > so
  before: (?:<pronoun>) (?:can|could)
  edits: Speak up [so that > so] we can hear.
  spares: It was made so that nobody left.
- pairs: so > so that
  not_after: ',|<start>|and|[-–—;]|do|did'
  before: (?:<pronoun>) (?:can|could)
  edits: The supervisor redid the schedule [so > so that] she could avoid working on Sunday.
  spares: I stayed in, so I missed the lecture.
- pairs: until > up until
  before: now|recently|<year>
  not_after: up|<negation>|from(?:\ \S+){1,3}
  edits: It was shut [until > up until] recently.
  spares: Fry the onions until they are soft.
- pairs: try and > try to
  after: to|<modal>
  before: <action>
  edits: We will [try and > try to] find it.
  spares: They try and find it hard.
- find: '(<number>) years old'
  put: '{1} years of age'
  after: (?:<subject>|<name>|who) (?:<be>)
  not_after: it \w+
  edits: She is [40 years old > 40 years of age].
  spares: She left at 40 years old.
- find: '(<number>) years of age'
  put: '{1} years old'
  after: <be>
  edits: She is [40 years of age > 40 years old].
  spares: She left at 40 years of age.
- find: 'at the age of (<number>)'
  put: 'at age {1}'
  edits: She left [at the age of 40. > at age 40.]
  spares: She left at the age of consent.
- find: 'at age (<number>)'
  put: 'at the age of {1}'
  edits: She left [at age 40. > at the age of 40.]
  spares: She laughed at age limits.
- find: (<pronoun>|the)
  put: 'then {1}'
  after: '<start>if (?!not|so|only|anything)[^,]{8,80},'
  before: '(?:\w+ ){0,2}(?:<modal>|is|are)'
  sentence_without: then|<question>
  edits: If the rain stops, [we > then we] will play.
  spares: If anything, it is colder.
- find: then (<pronoun>|the)
  put: '{1}'
  after: '<start>if [^,]+,'
  edits: If the rain stops, [then we > we] will play.
  spares: We ate, then we left.
- find: In (1\d\d\d|200\d)
  put: 'Back in {1}'
  after: <start>
  before: ',|<subject>'
  sentence_with: was|were|had|[a-z]{3,}ed
  sentence_without: back|<year>|is|are
  edits: '[In 1985 > Back in 1985], the mine closed.'
  spares: In 1985, the mine closed, and in 1990 the mill did.
- find: in (1\d\d\d|200\d)
  put: 'back in {1}'
  after: founded|built|established|opened|published|formed|created|began|started|launched|invented|
    discovered|introduced|completed|signed|constructed|closed|happened|designed|recorded
  before: <phrase_end>
  sentence_without: back|<year>
  edits: The mill was built [in 1902 > back in 1902].
  spares: She came in 1902.
- pairs: back in > in
  after: <start>|founded|built|established|opened|published|created|began|started|launched|happened|,
  before: <year>|<month>
  edits: The mill was built [back in > in] 1902.
  spares: She came back in 1902.
- find: ((?:<number>)(?:%|\ percent|\ per cent))
  put: 'by {1}'
  after: rose|risen|fell|fallen|grew|grown|dropped|increased|decreased|declined|climbed|jumped|shrank
  before: <phrase_end>
  edits: Sales rose [5 percent > by 5 percent] in May.
  spares: They dropped 5 percent of the staff.
- find: by ((?:<number>)(?:%|\ percent|\ per cent))
  put: '{1}'
  after: (?<!(?:was|were|been|be|is|are) )(?:rose|risen|fell|fallen|grew|grown|dropped|increased|decreased|
    declined|climbed|jumped|shrank)
  before: <phrase_end>
  edits: Sales rose [by 5 percent > 5 percent] in May.
  spares: The fee was increased by 5 percent.
- find: (for|within) ((?:<number>) (?:days|weeks|months|years))
  put: '{1} a period of {2}'
  not_after: for|in|of|just|<be>|\w+ing|aged?|by|to|than|and|or
  before: '[.,](?!\d)|in|after|before|at'
  sentence_without: period
  edits: The mill was shut [for two years > for a period of two years].
  spares: It is a toy for three years and up.
- pairs: lasted > lasted for, lasts > lasts for, lasting > lasting for, waited > waited for
  before: (?:about |around |nearly |almost )?(?:<number>) <period>
  not_before: (?:\w+ ){2,3}(?:for|longer|more)
  edits: The siege [lasted > lasted for] three weeks.
  spares: We waited three weeks for a reply.
- pairs: lasted for > lasted, lasts for > lasts, lasting for > lasting, waited for > waited
  before: (?:about |around |nearly |almost )?(?:<number>) <period>
  edits: The siege [lasted for > lasted] three weeks.
  spares: We waited for three buses.
- pairs: appointed > appointed as, elected > elected as
  after: was|were|been|be
  before: president|chairman|director|mayor|governor|head|leader|captain|manager|professor|bishop|
    prime minister|minister|chief|secretary|ambassador|chancellor
  edits: She was [elected > elected as] mayor.
  spares: They met the elected mayor.
- pairs: appointed as > appointed, elected as > elected
  after: was|were|been|be
  before: president|chairman|director|mayor|governor|head|leader|captain|manager|professor|bishop|
    prime minister|minister|chief|secretary|ambassador|chancellor
  edits: She was [elected as > elected] mayor.
  spares: She was elected as a reformer.
- find: (is|are) (?:located|situated)
  put: '{1}'
  before: in|on|at|near|between|about|approximately|<number>|north|south|east|west
  edits: The mill [is located > is] near the river.
  spares: The wreck was located in May.
- find: (seems?|seemed|appears?|appeared|considered|deemed|proved) to be
  put: '{1}'
  before: (?:very |quite |too )?(?:<gradable>|safe|fine|good|true|clear|right|wrong|unlikely|normal|happy)<phrase_end>
  edits: The plan [seems to be > seems] safe.
  spares: The plan seems to be working.
- find: actually (\w+)
  put: '{1}'
  after: <be>|<subject>|you|it|can|will|would
  not_before: <question>
  sentence_without: <negation>|but|what|whether|if|than|when|how|who|think|thought|claim\w*
  edits: It is [actually quite > quite] cheap.
  spares: We asked what it actually costs.
- find: (?:Well|You know|I mean), (<pronoun>|the|this|that)
  put: '{1}'
  after: <start>
  edits: '[Well, we > We] left early.'
  spares: Well, well.
- find: ', (?:you know|I mean),'
  put: ','
  after: <start>(?:so|well|yeah|yes|okay|now)
  edits: So[, you know, > ,] we left.
  spares: If you ask, you know, he said.
- pairs: and also > and
  before: <determiner>|<preposition>|\w+ed
  sentence_without: <negation>|both|only
  edits: She sells maps [and also > and] the odd postcard.
  spares: She sells not only maps and also the odd postcard.
- pairs: first ever > first, first-ever > first, still remains > remains, still remain > remain,
    ever since > since, very first > first, exact same > same, exactly the same > the same
  not_after: <negation>|almost|nearly
  before: '[a-z]+|<year>'
  sentence_without: <negation>
  edits: It was her [first ever > first] medal.
  spares: It is not exactly the same thing.
- find: (<number>) (?:different|separate)
  put: '{1}'
  before: countries|languages|species|states|cities|occasions|locations|types|kinds|ways|categories
  edits: She has lived in [five different > five] countries.
  spares: They chose two different colours.
- find: (<number>) (countries|languages|species|occasions|locations|categories)
  put: '{1} different {2}'
  after: in|into|from|on|across|than|over
  not_before: of
  sentence_without: different
  edits: She has lived in [five countries > five different countries].
  spares: The two countries signed a treaty.
- pairs: north of > to the north of, south of > to the south of, east of > to the east of,
    west of > to the west of, northeast of > to the northeast of, northwest of > to the northwest of,
    southeast of > to the southeast of, southwest of > to the southwest of
  after: miles?|km|mi\)|km\)|kilomet(?:re|er)s?|lies|located|situated
  edits: The mill lies two miles [north of > to the north of] Leeds.
  spares: She lives in the north of Peru.
- find: to the ((?:north|south)?(?:east|west)|north|south) of
  put: '{1} of'
  after: miles?|km|kilomet(?:re|er)s?|lies|located|situated|is
  edits: The mill lies [to the north of > north of] Leeds.
  spares: She moved to the north of Peru.
- find: (north|south|east|west|northeast|northwest|southeast|southwest)ern part of
  put: '{1} of'
  after: in the
  before: the (?:<region>|state|island)|<name>
  edits: It lies in the [northern part of > north of] the county.
  spares: She sleeps in the northern part of the house.
- find: (north|south|east|west|northeast|northwest|southeast|southwest) of
  put: '{1}ern part of'
  after: in the
  before: the (?:<region>|state|island)|<name>
  edits: It lies in the [north of > northern part of] the county.
  spares: It lies north of the county.
- pairs: opened up > opened, opens up > opens, divided up > divided, filled up > filled, met up > met,
    started off > started, started out > started, finished up > finished, tested out > tested,
    helped out > helped, closed down > closed, slowed down > slowed, continued on > continued
  before: with|as|by|into|in \d+|an? (?:new|shop|store|business)|new|\.
  not_before: (?<=opened up)\.|(?<=opens up)\.|(?<=opened up) with|(?<=opens up) with
  edits: The land was [divided up > divided] into plots.
  spares: After a while he opened up.
- pairs: divided > divided up, filled > filled up, started > started out,
    slowed > slowed down, slowing > slowing down
  before: (?<=divided) into (?:<number>)|(?<=filled) with water|(?<=started) as|(?<=slow(?:ed|ing))\.
  edits: The land was [divided > divided up] into three plots.
  spares: The town is divided on the plan.
- find: ((?:<number>) (?:<counted_noun>)) in total
  put: '{1}'
  before: <stop>|were|have
  edits: They have [40 members in total > 40 members].
  spares: They spent two days in total darkness.
- pairs: across > all across, around > all around
  before: the (?:world|globe|country|nation)<phrase_end>
  not_after: all|right|half\w*|way|\w+ed|\w+ing|go|went|trip|journey|voyage|tour|from
  after: people|cities|countries|fans|schools|communities|millions
  edits: She has fans [around > all around] the world.
  spares: She sailed around the world.
- pairs: in the summer > in summer, in the winter > in winter, in summer > in the summer,
    in winter > in the winter
  not_after: late|early|earlier|later
  before: '[.,]'
  sentence_with: is|are|can|usually|often
  sentence_without: was|were|will|\w+ed|set|due
  edits: The lake is warm [in the summer > in summer].
  spares: She left in the summer.
- pairs: all over > across, all around > around, all across > across
  before: the (?:world|globe|country|nation)<phrase_end>
  after: people|cities|countries|fans|schools|communities|from
  edits: She has fans [all around > around] the world.
  spares: She sailed all around the world.

function_word:
- pairs: has no > does not have any, have no > do not have any
  after: (?<!(?:<modal>|to) )(?:<subject>|you|it|<name>)
  before: <plural><phrase_end>|plans to|money|evidence|experience|information
  not_after: (?:<auxiliary>|<negation>)(?:\ \w+)?|may
  edits: She [has no > does not have any] children.
  spares: She has no idea.
- pairs: does not have any > has no, do not have any > have no, did not have any > had no,
    doesn't have any > has no, don't have any > have no, didn't have any > had no
  before: <plural>|money|evidence|experience|information|idea
  edits: She [does not have any > has no] children.
  spares: She does not have any of them.
- pairs: may > might, might > may
  after: (?-i:[a-z]+)
  not_after: I|we|you|the|its|their|military|in|of|who
  before: have (?:been|\w+ed)|cause|lead to|result in|explain|seem|contribute|indicate|reflect
  sentence_without: if|had|would|said|thought|was|were|but|although
  edits: The frost [may > might] have damaged the vines.
  spares: The vines might have lived if it had rained.
- pairs: has lived > has been living, have lived > have been living, has worked > has been working,
    have worked > have been working, has been living > has lived, have been living > have lived,
    has been working > has worked, have been working > have worked
  before: (?:in|at|as|for|here|there)\b[^,.]*\bsince
  edits: She [has lived > has been living] in Lima since May.
  spares: She has lived in Lima.
- pairs: have to > must, has to > must
  after: <start>(?:<subject>|you)
  before: <action>|be \w+ed
  sentence_without: <negation>|<question>|every|always|when\w*
  edits: We [have to > must] leave by noon.
  spares: Do we have to leave?
- pairs: although > though, although > even though, even though > although
  not_after: even
  before: <pronoun>|<determiner>|<capital>
  edits: '[Although > Though] her hands shook, she gave a smile.'
  spares: Profits fell although sales increased.
- pairs: e.g. > for example, i.e. > that is
  after: '[,(]'
  before: ','
  edits: Bring fruit, [e.g. > for example], pears.
  spares: Bring fruit, e.g. pears.
- pairs: due to > because of, due to > owing to, due to > as a result of
  after: (?<!is )(?<!was )(?<!are )(?<!were )(?<!be )(?:<year>|<weekday>|\w+ed)
  before: (?:the|an?|its|his|their) \w+|(?!<action>)[a-z]+s\b
  edits: The road closed [due to > because of] the storm.
  spares: The train is due to arrive.
- pairs: in which > where
  after: video|letter|interview|situation|cases?|world|country|city|area|room|environment|place
  before: <pronoun>|the
  edits: It is a city [in which > where] we lived.
  spares: It is the way in which we live.
- pairs: conducted by > carried out by, carried out by > conducted by
  after: survey|study|poll|research|tests|investigation|analysis|experiments?
  edits: It was a study [conducted by > carried out by] nurses.
  spares: It was a choir conducted by Hale.
- pairs: though > although
  after: <start>|,
  before: <clause>
  edits: The instructor is demanding, [though > although] he always plays fair.
  spares: Though small, the room comes with a private balcony and a fireplace.
- pairs: till > until, whilst > while, amongst > among, amidst > amid, towards = toward,
    afterwards = afterward, underneath > beneath, anyways > anyway
  not_after: the|a|to|<possessive>
  edits: The package came two days [afterwards > afterward].
  spares: The woman at the till wanted a refund.
- pairs: until > till
  not_after: up|<start>
  edits: Fry the onions [until > till] they are soft.
  spares: Until April, the mountain pass will remain shut.
- pairs: among > amongst, amid > amidst
  edits: She sat [among > amongst] friends.
  spares: She played Among Us.
- pairs: someone = somebody, anyone = anybody, everyone = everybody, nobody > no one,
    no-one > nobody, someone's = somebody's, everyone's = everybody's
  not_after: a|special
  edits: '[Someone > Somebody] called.'
  spares: She met a special someone.
- pairs: no one > nobody
  before: <finite>|else|\w+ed|knows|knew|<stop>|wants|seems
  edits: '[No one > Nobody] knows.'
  spares: No one person can do it.
- pairs: upon > on
  after: based|depends?|depending|rely|relies|relied|called|agreed?|insisted
  edits: It is based [upon > on] facts.
  spares: Once upon a time it rained.
- pairs: on > upon
  after: depends?|depending|dependent|rely|relies|relied|based
  before: <determiner>
  edits: It depends [on > upon] the weather.
  spares: It lies on the table.
- pairs: if > whether
  after: (?:wonder|wondering|wondered|unclear|not sure|n't know|to see|determine)
  before: <clause>
  edits: I wonder [if > whether] she left.
  spares: We stay if she left.
- pairs: beside > next to, next to > beside
  before: (?:<determiner>) (?!point|last)\w+
  edits: They'll build a clinic [beside > next to] the school.
  spares: I sat next to Fatima at the wedding.
- pairs: near > close to
  after: \w+ed|is|are|house|town|village
  before: the|<capital>
  edits: They lived [near > close to] the sea.
  spares: The end is near.
- pairs: about > around, about > approximately, about > roughly, around > about, around > roughly,
    approximately > about, roughly > about, roughly > approximately
  after: <be>|of|for|by|to|at|with|in|<start>|costs?|takes?|took|,
  not_after: (?:story|book|film|it|this) (?:is|was)
  before: (?!<year>)(?:[$£€]?(?:<number>)|half|a dozen)
  edits: The paint should dry in [about > around] two hours.
  spares: The driver knew about the defect.
- pairs: more than > over
  not_after: no|not|much|far|or|any|little|slightly|\w+ times
  before: '[$£€]?\d[\d,.]*|(?:<number>) (?:<counted_noun>)|a (?:year|decade|century|month|million|dozen)|half'
  edits: The hall seats [more than > over] 400 people.
  spares: Gold weighs more than silver.
- pairs: over > more than
  after: <be>|of|for|by|to|with|<start>|has|have
  before: (?!<year>)[$£€]?\d[\d,.]*(?!\d)(?! (?:years|days|months|weeks|hours))
  edits: The hall has room for [over > more than] 400 people.
  spares: My aunt has a home over a bookstore.
- pairs: almost > nearly, nearly > almost
  not_after: <negation>|very|pretty
  before: '[$£€]?(?:<number>)|all|every\w*|half|an? (?:year|hour|decade|month|week|century|third)|always|impossible|twice'
  edits: Small farmers in Ghana grow [nearly > almost] all the cocoa used by us.
  spares: He painted the ceiling although he was almost blind.
- pairs: have to > need to, has to > needs to, need to > have to, needs to > has to
  after: <subject>|you
  not_after: (?:that|what|all|which|\w+s|\w+thing) \w+|<negation>
  before: <action>
  edits: The lease ends on 30 September, so we [have to > need to] find another office quickly.
  spares: We don't have to have tickets, do we?
- pairs: must > have to
  after: I|we|you|they
  before: <action>
  not_before: <question>
  edits: You [must > have to] keep the specimens at temperatures below 4 degrees.
  spares: Guests must return their keys.
- pairs: must > has to
  after: he|she
  before: <action>
  not_before: <question>
  edits: She [must > has to] leave.
  spares: She must be tired.
- pairs: should > ought to
  after: (?:<start>|but|and|think)\ ?(?:<pronoun>)
  before: <action>|be
  edits: We [should > ought to] leave, shouldn't we?
  spares: We shouldn't wait, should we?
- pairs: ought to > should
  edits: We [ought to > should] leave.
  spares: We ought not to leave.
- pairs: might > may, may > might
  after: it|this|that|which|there
  before: be|take|seem|cause|lead|help|mean
  edits: It [might > may] be possible to see the comet early in October.
  spares: The ladder may slip.
- pairs: is able to > can, are able to > can, am able to > can, is unable to > cannot,
    are unable to > cannot, was unable to > could not, were unable to > could not,
    was unable to > was not able to, were unable to > were not able to
  not_before: \w+ and
  edits: She [is able to > can] swim.
  spares: She is able to swim and does.
- pairs: could not > was unable to, couldn't > was unable to
  after: I|he|she
  before: find|reach|attend|finish|walk|sleep|move|open|pay|speak
  edits: She [couldn't > was unable to] sleep, could she?
  spares: The divers could not locate the wreck.
- pairs: is going to > will, are going to > will, am going to > will
  after: <subject>|you|it
  before: <action>|be
  not_before: work|<question>
  edits: She [is going to > will] leave.
  spares: She is going to work.
- pairs: will > is going to
  after: <start>(?:he|she)
  before: <action>|be (?!\w+ing)\w+
  edits: She [will > is going to] leave.
  spares: She will be leaving.
- pairs: will > are going to
  after: <start>(?:we|they)
  before: <action>|be (?!\w+ing)\w+
  edits: We [will > are going to] sell the piano at auction.
  spares: It won't take long, will it?
- pairs: because > since
  after: <start>|,
  before: (?:<pronoun>) (?:is|are|can|do|does)
  edits: '[Because > Since] there is ice on the roads, motorists should reduce their speed.'
  spares: The baby cried because the dog barked.
- pairs: because of > owing to, because of > due to, because of > on account of,
    due to > because of, due to > owing to, owing to > because of
  after: \w+ed|<start>|,
  not_before: <action>|be|you|me|him|her|them|us|it|arrive|appear|begin|expire|end|\w+ (?:the|a|in|on)
  edits: The match was cancelled [because of > owing to] the storm.
  spares: They called the game off owing to the storm.
- pairs: despite > in spite of, in spite of > despite
  not_before: \w+self
  edits: They played [despite > in spite of] the rain.
  spares: He smiled despite himself.
- pairs: such as > like
  after: \w+s
  not_before: to|it
  edits: She likes fruits [such as > like] pears.
  spares: The damage was such as to stop us.
- pairs: but > yet
  after: ','
  before: (?:<pronoun>) (?:still|never)
  edits: It rained, [but > yet] we still left.
  spares: Nobody but we still knew.
- pairs: every > each
  not_after: <possessive>|almost|nearly|and|<negation>|virtually
  before: day|year|week|month|morning|night|evening|summer|winter
  edits: The doctor advised him to walk [every > each] day.
  spares: Every window in the castle was dark.
- pairs: each > every
  before: day|year|week|month|morning|night|evening|summer|winter
  not_after: of|for|and
  edits: The dietitian suggests porridge, and he has it [each > every] morning.
  spares: Our tickets cost $45 each.
- pairs: nevertheless > even so, moreover = furthermore,
    in addition = additionally, therefore > consequently, as a result = consequently,
    in the meantime > meanwhile, also > in addition
  after: <start>
  before: ','
  edits: '[Therefore > Consequently], the shop closed.'
  spares: The shop therefore closed.
- pairs: per > a
  after: (?:<number>)(?:\ times|\ hours|\ days|\ dollars|\ miles)?
  before: day|week|month|year
  edits: She runs three times [per > a] week.
  spares: Pay per day.
- pairs: a > per
  after: \d(?:\ hours|\ days|\ dollars|\ million)|[$£€][\d,.]+
  before: day|week|month|year
  not_before: \w+ (?:ago|later|earlier|after|before)
  edits: It costs $40 [a > per] day.
  spares: That is a safe bet.
- find: But
  put: However,
  after: <start>
  before: <pronoun>|<determiner>|<name>
  not_before: <question>|[^.]*however
  edits: '[But > However,] we left.'
  spares: But why did we leave?
- find: However,
  put: But
  after: <start>
  before: <pronoun>|<determiner>|<name>
  edits: '[However, > But] the shop closed.'
  spares: However, when it rained, we left.
- pairs: but > yet
  after: \w,
  before: (?:<pronoun>|(?:<determiner>) \w+) (?:<finite>|did|do|does|\w+ed)
  not_after: (?:<negation>|sorry|yes|although|though|while|may|might)(?:\ \S+){1,20}
  not_before: <question>
  edits: We chose plan B, [but > yet] it was late.
  spares: It was not plan B, but it was late.
- pairs: while > whilst
  not_after: even|a|the|little|short|long|worth|<possessive>|good|quite
  before: \w+ing|<pronoun>|the
  edits: He hurt his left knee [while > whilst] training.
  spares: Laura cooked dinner while Thomas painted the fence.
- pairs: because > since, because > as
  after: \w\w,?
  not_after: <be>|\w+'s|just|only|\w+ly|partly|part|<negation>|(?:<negation>|has|have|had|\w+'ve)(?:\ \S+){1,12}|and|but|or|that|all
  before: (?:<pronoun>)(?:\ (?:is|are|can|do|does|have|has|\w+n't|want|need)|'(?:s|re|m))
  edits: We go [because > since] it is late.
  spares: We stay only because it is late.
- pairs: after > following, following > after
  after: \w+ed|<start>|,
  not_after: named|looked|called|sought|modell?ed|asked|chased|started|stopped|continued
  before: (?:an?|the|his|her|their|\w+'s) (?:\w+ )?(?:attack|incident|crash|accident|election|meeting|death|vote|earthquake|quake|war|trial|investigation|review|match|game|defeat|victory|collision|fire|arrest|decision)(?=[.,]| (?:in|on|at|of) )
  edits: '[After > Following] the meeting, I''ll give you a ring.'
  spares: I'll call you after the meeting.
- pairs: before > prior to
  not_after: just|right|long|shortly|days?|weeks?|hours?|months?|years?|minutes
  before: (?:the|his|her|their) (?:\w+ )?(?:attack|incident|crash|election|meeting|death|vote|war|trial|match|game|start|arrival)(?=[.,]| (?:in|on|at|of) )|joining|leaving|becoming|moving|making|starting|going
  edits: '[Before > Prior to] going into teaching, she had a job at Microsoft.'
  spares: We've only met once before.
- pairs: just > only, only > just
  after: <be>|of|for|at|with|in|after|to|<start>
  before: '[$£€]?(?:<number>)|a few'
  edits: '[Only > Just] three candidates attended the debate.'
  spares: Only locals know this path.
- pairs: more than > in excess of
  after: <be>|of|for|by|with|has|have
  before: '[$£€]\d+|\d[\d,]{2,}'
  edits: She has [more than > in excess of] 500 books.
  spares: It is more than a game.
- pairs: like > such as
  after: things|places|countries|cities|companies|issues|items|areas|animals|products|foods
  not_before: this|that|these|those|it|me|you|to|him|her|them|us
  edits: She visited cities [like > such as] Rome.
  spares: She visited cities like this.
- pairs: can > am able to
  after: (?<!\w)I
  before: <action>
  not_after: if I|hope I
  not_before: see|tell|say
  edits: I [can > am able to] help.
  spares: I can see that.
- pairs: if you have > should you have, if you need > should you need, should you have > if you have,
    let me know > tell me, feel free to > do not hesitate to, do not hesitate to > feel free to
  before: any\w*|(?<=know) (?:if|what|when|whether)|(?<=to) (?:call|contact|ask)
  edits: Call [if you have > should you have] any doubts.
  spares: Call if you have time.
- find: '&'
  put: and
  after: \w+
  before: (?-i:[a-z]+)
  not_after: <capital>
  edits: They sell fish [& > and] chips.
  spares: She works at Marks & Spencer.
- pairs: on > about
  after: information|details|advice|opinions?|thoughts|book|article
  before: how|what|this|whether|(?:the|your) (?!web|site|internet|page|table|back|shelf)\w+
  edits: She gave advice [on > about] how to apply.
  spares: She put the book on the table.

phrase:
- pairs: I think > I believe, I believe > I think, I guess > I suppose
  before: that|<clause>
  edits: '[I think > I believe] that it works.'
  spares: I think about it.
- pairs: Thanks > Thank you, Thank you > Thanks, thanks > thank you
  after: <start>
  before: '[.!,]|again|so much|very much'
  edits: '[Thanks > Thank you] again.'
  spares: Thanks to her, we won.
- pairs: highly recommend > strongly recommend, definitely recommend > certainly recommend,
    give me a call > call me, give us a call > call us, very much > a great deal
  not_after: thanks|thank you|not|so
  not_before: (?<=much) \w+|back
  clause_without: <negation>
  edits: Please [give me a call > call me].
  spares: Please give me a call back.
- pairs: a further > another, was taken to > was transported to,
    were taken to > were transported to
  before: (?:a |the )?hospital|(?<=further) (?:<number>)
  edits: She [was taken to > was transported to] hospital.
  spares: She was taken to task.
- pairs: known as > called, known as > referred to as
  after: also|is|are
  before: <name>|["“]
  edits: He is [known as > called] Ace.
  spares: He is known as a cheat.
- pairs: said > stated, says > states
  after: <subject>|<name>|spokes\w+|officials?|police|company|authorities|government|report|source
  before: that|(?:<pronoun>|(?:<determiner>) \w+) (?:<finite>|\w+ed)|in a
  sentence_without: state\w+
  edits: Anna [said > stated] that David had paid the bill.
  spares: He never said sorry, right?
- pairs: said > commented, said > stated
  after: ',["”] (?:he|she|<name>)'
  before: \.
  edits: '"We have sold the farm," she [said > commented].'
  spares: He never said sorry, right?
- pairs: want to > wish to, wanted to > wished to
  after: who|they|if you
  before: <action>
  edits: They [want to > wish to] leave.
  spares: We want to leave.
- pairs: people > individuals
  after: <number>|several|these|those
  before: who|were|have|are
  edits: At least 12 [people > individuals] were hurt.
  spares: It serves 2bn people.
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
  edits: They help [each other > one another].
  spares: They spoke at the time of the vote.
- pairs: prior to > before, subsequent to > after, in the event that > if, at the present time > currently,
    due to the fact that > because, despite the fact that > although, in spite of the fact that > although,
    on a daily basis > every day, on a regular basis > regularly, with regard to > regarding,
    with respect to > regarding, in regard to > regarding, in excess of > more than,
    for example = for instance, as soon as possible > as quickly as possible, ASAP > as soon as possible,
    in the near future > soon, at this point in time > at this point, in the vicinity of > near,
    a large number of > a great many, with the exception of > except for, in addition to > as well as,
    took part in > participated in,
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
  edits: The city [is home to > is the home of] 2.4 million people.
  spares: They have made the decision to sell their holiday cottage in the autumn.
- pairs: a lot of > lots of, lots of > a lot of
  not_after: quite|such|what|parking|and|the|whole|<negation>
  not_before: (?:\w+ ){0,3}(?:is|was)|and
  edits: She has [lots of > a lot of] friends.
  spares: She has quite a lot of friends.
- pairs: many > a lot of, many > numerous
  after: <start>|are|were|for|with|in|and|has|have
  before: (?!of|ways|years|thanks|is|was|has|as|cases|times)[a-z]+s|people
  edits: '[Many > A lot of] shops shut early.'
  spares: How many languages does the school offer?
- pairs: several > a number of, a number of > several, numerous > many
  not_after: a|the|<possessive>|these|those|past|last|next|first|quite|<be>|<degree>|\w+'s|for
  before: (?!hundreds|thousands|is|was|has|as)[a-z]+s|people|other
  edits: The upgrade might take [several > a number of] hours.
  spares: Several Buddhist families objected to the new timetable.
- pairs: the majority of > most of
  before: the|them|these|those|us
  edits: '[The majority of > Most of] the guests left.'
  spares: He got the majority of votes.
- pairs: most of > the majority of
  not_after: the|at|for
  before: (?:the|these|those|<possessive>) (?:\w+s|people)|them
  edits: '[Most of > The majority of] my friends work from home now.'
  spares: Most of our coffee comes from Colombia.
- pairs: immediately > right away, immediately > at once, soon > shortly
  not_after: <degree>|once|and|<negation>|yet|almost|then|over|effective|(?:<negation>)(?:\ \S+){1,5}
  before: \.
  edits: The match will resume [soon > shortly].
  spares: The apprentice soon surpassed the master.
- pairs: as well > too, too > as well
  after: (?:it|this|that|you|me|them|us|\w+s)
  before: \.
  edits: I like it [too > as well].
  spares: It is too late.
- pairs: in the past > in the last, over the past > over the last,
    over the last > over the past, for the past > for the last
  before: (?:<number>) (?:years|months|weeks|days|decades)|decade
  not_before: \w+ \w+ of|\w+ of
  edits: It grew [in the past > in the last] five years.
  spares: It happened in the past.
- pairs: make sure > ensure, makes sure > ensures, making sure > ensuring, ensure > make sure,
    ensures > makes sure, ensuring > making sure
  before: that|<clause>
  edits: '[Make sure > Ensure] that it is shut.'
  spares: Ask again to make sure.
- pairs: find out > learn, found out > learned
  before: that|more
  edits: We [found out > learned] that it was shut.
  spares: He was found out.
- pairs: was able to > managed to, were able to > managed to
  before: get|find|escape|reach|finish|save|fix|rescue|stop
  edits: The nurse [was able to > managed to] reach the doctor.
  spares: Few of the peasants were able to read or to write.
- pairs: plans to > is planning to, hopes to > is hoping to
  after: he|she|it
  edits: She [plans to > is planning to] leave.
  spares: She has plans to leave.
- pairs: would like to > want to, want to > would like to
  after: <start>(?:I|we)
  before: <action>|thank|know
  edits: I [would like to > want to] thank you.
  spares: They would like to leave.
- pairs: talk about > discuss, talked about > discussed, talking about > discussing, discuss > talk about,
    discussing > talking about, led to > resulted in, resulted in > led to, asked for > requested,
    looking for > searching for, searching for > looking for, carried out > conducted,
    looking into > investigating, consists of > is made up of, is made up of > consists of
  not_after: <start>|path|road|door|was|were|<be>(?= (?:led|asked|talked))|which|that
  before: (?:a|an|the) (?!door|room|top|house|ground|eyes|sun|camera|mirror)\w+
  edits: We [talked about > discussed] the plan.
  spares: The path led to a farm.
- pairs: called off > cancelled, turned down > rejected, rejected > turned down, put off > postponed
  before: (?:<determiner>) (?:\w+ )?(?:offer|proposal|request|match|meeting|trip|visit|application|bid|plan)
  edits: She [turned down > rejected] the offer.
  spares: She turned down the radio.
- pairs: came back > returned, went back > returned, come back > return, go back > return
  after: <subject>|will|to|would
  before: home|from|to (?:work|school|the \w+)|<stop>
  edits: She [came back > returned] home.
  spares: The pain came back slowly.
- pairs: returned > came back
  after: <subject>
  before: from
  edits: She [returned > came back] from Rome.
  spares: She returned the book.
- pairs: regarding > concerning, regarding > about, concerning > about, about > regarding
  after: questions?|information|concerns|details|comments?|complaints|decision
  before: <determiner>
  edits: She has questions [about > regarding] the plan.
  spares: She walked about the town.
- pairs: spoke to > spoke with, spoke with > spoke to, speak with > speak to, talk to > speak to,
    talking to > speaking to, compared to = compared with
  not_after: a|the|<be>(?= compared)
  before: him|her|me|them|you|us|someone|<capital>|\d+
  edits: She [spoke to > spoke with] him.
  spares: The film spoke to a generation.
- pairs: attempted to > tried to,
    tried to > attempted to, trying to > attempting to, attempting to > trying to,
    appears to > seems to, seems to > appears to, appeared to > seemed to, seemed to > appeared to,
    began to > started to, started to > began to
  before: <action>|be|have|comment|say
  edits: A police spokesman [tried to > attempted to] help.
  spares: She was tried to the limit.
- pairs: in an effort to = in an attempt to, in a bid to > in an attempt to, in connection with > in relation to,
    a great deal of > a lot of, kind of = sort of, kinds of = sorts of, types of > kinds of
  not_before: you|him|her|them
  edits: He ran [in an effort to > in an attempt to] catch it.
  spares: That was kind of you.
- pairs: coming days > next few days, coming weeks > next few weeks, coming months > next few months
  after: (?:in|over|during) the
  edits: It opens in the [coming weeks > next few weeks].
  spares: The coming weeks matter.
- pairs: ahead of > in advance of, ahead of > before
  not_after: days?|weeks?|months?|hours?|well|far|just|looking|<be>
  before: (?:[\w'’]+ ){0,3}(?:vote|election|elections|meeting|summit|anniversary|conference|visit|referendum)(?=[.,]|$| in| on)
  edits: They met [ahead of > in advance of] the election.
  spares: They are ahead of us.
- pairs: heavy rain > heavy rainfall, heavy rainfall > heavy rain, hunt for ways > look for ways,
    broad support > wide support
  not_after: <determiner>|some
  before: <stop>|<finite>|<preposition>|across
  edits: We expect [heavy rain > heavy rainfall].
  spares: The heavy rain stopped.
- pairs: opened > launched, launched > opened
  before: an? (?:\w+ )?(?:investigation|inquiry)
  edits: Police [opened > launched] an inquiry.
  spares: Police opened a door.
- pairs: urged > called on
  after: has|have|he|she|police
  before: (?:the )?\w+ to
  edits: She [urged > called on] voters to stay.
  spares: She urged caution.
- pairs: could cause > could lead to, will cause > will lead to, can cause > can lead to
  before: (?:\w+ ){0,2}(?:flooding|problems|damage|delays|landslides)(?![^.]* to )
  edits: The strike [could cause > could lead to] delays.
  spares: The rain could cause the river to rise.
- pairs: much of > a large part of, a large part of > much of, parts of > some parts of
  after: <start>|in|across|over|to|for
  before: the|<name>
  edits: '[Much of > A large part of] the town burned.'
  spares: It is not much of a town.
- pairs: at least > no fewer than, up to > as many as
  after: <start>|killed|killing|injured|injuring|that|said
  before: (?:\d[\d,]*|<number>) (?:people|children|men|women|students|workers)
  edits: '[At least > No fewer than] forty people complained.'
  spares: The fine can be up to 200 euros.
- pairs: died > passed away
  after: he|she|who|father|mother|wife|husband
  before: (?:in|on) (?:<year>|<month>|<weekday>)|last|peacefully|at the age
  edits: The queen reigned until she [died > passed away] in 1603.
  spares: Many soldiers died before they reached the coast.
- pairs: in front of > before
  after: appear|appeared|testify|testified
  edits: She appeared [in front of > before] a judge.
  spares: She parked in front of a shop.
- pairs: is set to > is due to, are set to > are due to, is scheduled to > is due to,
    is due to > is scheduled to, are due to > are scheduled to
  before: <action>|begin|appear|be \w+ed|be held
  edits: The trial [is set to > is due to] begin.
  spares: The oven is set to low.
- pairs: needs to > has to, need to > have to
  before: be \w+ed|be done
  not_after: <negation>|the|a|<possessive>|\w+t|may|might
  edits: The room [needs to > has to] be cleaned.
  spares: There is no need to be worried.
- pairs: is one of > is among, was one of > was among
  before: the (?:most|\w+est|few)
  edits: It [is one of > is among] the oldest towns.
  spares: It is one of ours.
- pairs: is part of > forms part of, are part of > form part of
  not_after: he|she|I|you|we|they|who|<capital>
  before: an?|the
  edits: The hall [is part of > forms part of] a school.
  spares: She is part of a team.
- pairs: in the middle of > in the midst of
  before: an? (?:\w+ )?(?:crisis|war|campaign|pandemic|recession)
  edits: They are [in the middle of > in the midst of] a war.
  spares: They are in the middle of a field.
- pairs: every year > each year, per year > a year, per day > a day, each year > annually
  after: \w+s|\d
  before: <stop>
  edits: It draws tourists [every year > each year].
  spares: Every year counts.
- pairs: at the same time > simultaneously
  after: \w+(?:ed|ing|s)
  before: \.
  edits: Both left and arrived [at the same time > simultaneously].
  spares: Both arrived at the same time as us.
- pairs: in the world > worldwide
  after: (?:\w+est|most \w+) \w+
  before: <stop>
  edits: It is the largest port [in the world > worldwide].
  spares: She has friends in the world of art.
- pairs: along with > together with, together with > along with, instead of > rather than
  after: ','
  before: <determiner>|<name>
  edits: She came, [along with > together with] her son.
  spares: She gets along with her son.
- pairs: in fact > as a matter of fact, of course > naturally, currently > at present,
    additionally > in addition, furthermore > in addition, thus > therefore,
    therefore > thus
  after: <start>
  before: ','
  edits: '[In fact > As a matter of fact], it rained.'
  spares: It has no basis in fact.
- pairs: decided to > made the decision to, plans to > has plans to
  after: <subject>|<name>|government|company|court
  before: <action>
  edits: She [decided to > made the decision to] leave.
  spares: It was decided to leave.
- pairs: the next day > the following day, the following day > the next day,
    the next morning > the following morning, the following year > the next year,
    the previous year > the year before, the previous day > the day before
  before: <stop>|<pronoun>|the
  edits: We left [the next day > the following day].
  spares: The next day shift starts at six.
- pairs: at the beginning of = at the start of, since the beginning of = since the start of,
    in the course of > during,
    a wide range of = a wide variety of, a variety of > a range of,
    all over > throughout, in spite of this > despite this,
    in this way > in this manner, in the same way > in the same manner, in many cases > in many instances,
    in some cases > in some instances, in most cases > in most instances, for this reason > because of this,
    for that reason > because of that
  not_after: <be>|\w+ing
  before: (?<=of) \w+|(?<=over) (?:the (?:country|city|world)|Europe)|,|<pronoun>
  edits: We left [at the start of > at the beginning of] May.
  spares: We are at the start of it.
- pairs: including > among them
  after: \w+s,
  before: <name>|<number>
  edits: She visited cities, [including > among them] Rome.
  spares: It costs ten euros including tax.
- pairs: returned to > went back to, return to > go back to
  after: <subject>|will|to
  before: work|school|(?:his|her|their) home
  edits: She [returned to > went back to] work.
  spares: She returned to the subject.
- pairs: caused > brought about, cause > bring about
  after: has|have|had|could|can|will|which|that
  before: (?:an? )?(?:\w+ )?(?:changes?|increase|decline|collapse|crisis|damage|problems)(?![^.]* to )
  edits: The storm has [caused > brought about] damage.
  spares: The storm has caused trees to fall.
- pairs: remains > continues to be, remain > continue to be
  after: <subject>|it|<name>
  before: an?|one|the|unclear|high|low|strong
  edits: It [remains > continues to be] a problem.
  spares: She remains at home.
- pairs: according to > as reported by
  before: (?-i:Reuters|CNN|the BBC|the Associated Press|AFP)|local media|(?:the )?newspaper
  sentence_without: report\w*
  edits: It rained, [according to > as reported by] Reuters.
  spares: It went according to plan.
- pairs: at least > no less than
  after: of|for|by|<be>
  before: \d+ ?(?:%|percent|per cent|metres|meters|years|hours)
  edits: It rose by [at least > no less than] 5 percent.
  spares: At least it is dry.
- find: (oil|gas|water|energy|food|coal|electricity|steel|fuel|alcohol|tobacco|meat|milk|grain|wheat|rice|
    timber|oxygen|methamphetamine|cocaine|opium|software|data|waste|land) (production|consumption|
    supply|extraction|storage|analysis|collection|disposal|use)
  put: 'the {2} of {1}'
  after: <start>|of|in|on|for|by|and|that|reduced?|increased?|improved?
  not_after: \w+ and
  before: '[.,]|<finite>'
  edits: They want to reduce [water consumption > the consumption of water].
  spares: The water supply was cut off.
- find: the (production|consumption|extraction|storage|analysis|collection|disposal) of (oil|gas|
    water|energy|food|coal|electricity|steel|fuel|alcohol|tobacco|meat|milk|grain|wheat|rice|timber|data|waste)
  put: '{2} {1}'
  before: '\.|<finite>|in|by'
  edits: They want to reduce [the consumption of water > water consumption].
  spares: They studied the production of oil paintings.
- find: (members|employees|leaders|officials|residents) of the (committee|party|company|council|board|
    government|union|team|city|crew|family|group|community|band)
  put: '{2} {1}'
  after: other|several|many|some|two|three|all
  before: '\.|<finite>|[a-z]+ed|said'
  edits: Several [members of the committee > committee members] resigned.
  spares: Several members of the committee on health resigned.
- pairs: took place > occurred
  after: (?:incident|attack|accident|crash|shooting|explosion|collision)s?(?:, which)?
  edits: The crash [took place > occurred] at noon.
  spares: The final took place at noon.
- find: (north|south|east|west)ern (<name>)
  put: 'the {1} of {2}'
  after: in|from
  before: '[.,]|on|in|after'
  outside: \w+ern (?:Ireland|Africa|America|Sudan|Australia|Asia|Europe|Hemisphere)
  edits: She lives in [northern Peru > the north of Peru].
  spares: She lives in southern Africa.

synonym:
- pairs: very > really
  after: <be>|was|and|a|feel|felt|looks?|seems?
  before: (?!much|few|little|first|last|same|own|best|least|well|many|next|top|end|so|far|likely)[a-z]+(?:ful|ive|ous|ble|ing|al|ed|nt|y)|good|nice|small|big|low|high|large|close|hard|strong|long|short|poor|simple
  edits: The man who runs the nursery is [very > really] patient.
  spares: The curry had little heat, but the chutney was very hot.
- pairs: great > excellent, great > terrific, excellent > superb, awesome > fantastic,
    amazing > fantastic, fantastic > wonderful, wonderful > fantastic, nice > pleasant
  before: (?:customer )?service|food|place|staff|job|experience|work|people|atmosphere|restaurant|hotel|location|selection
  edits: '[Great > Excellent] food.'
  spares: Great Britain voted.
- pairs: rude > impolite, expensive > costly, pricey > expensive,
    difficult > hard, happy > pleased, pleased > happy, glad > happy,
    sure > certain, sick > ill, simple > straightforward
  after: (?:<be>)(?:\ very| so| not| really)?
  not_after: sure to be
  before: (?<=happy) with|(?<=pleased) with|(?<=glad) (?:to|that)|(?<=sure) (?:that|if|whether)|(?<=difficult) to|(?<!happy)(?<!sure)(?<!simple)(?<!difficult)[.!]
  edits: The hygienist was [glad > happy] to find that his advice had been taken.
  spares: Parking by the harbour is simple.
- pairs: frequently > often, rapidly > quickly, swiftly > quickly, seldom > rarely, perhaps > maybe,
    maybe > perhaps, mainly > mostly, mostly > mainly, primarily > mainly, largely > mostly,
    luckily = fortunately, deliberately = intentionally, nevertheless = nonetheless,
    extremely > exceedingly, especially > particularly, particularly > especially,
    entirely > completely, totally > completely, completely > totally,
    usually > typically, typically > usually, usually > normally, eventually > ultimately,
    definitely > certainly, constantly > continually, initially > at first, obviously > clearly,
    relatively > comparatively, significantly > considerably, substantially > considerably,
    precisely > exactly, increasingly > more and more, subsequently > later, annually > every year,
    unfortunately > regrettably,
    incredibly > extraordinarily, barely > scarcely, simultaneously > at the same time
  not_after: <negation>|<degree>|statistically|(?:<determiner>)(?= (?:init|annu|occa|simu|subs|freq|curr|incr))|
    (?:<be>|has|have|had|<pronoun>)(?= (?:annu|occa|simu))
  not_before: (?-i:[A-Z])\w+|so|not
  edits: We [usually > typically] walk.
  spares: She does not usually walk.
- pairs: often > frequently, quickly > rapidly
  not_after: <degree>|every|<negation>
  before: \w+ed|used|grow\w*|spread\w*|become\w*|became
  edits: Spectators [quickly > rapidly] filed out of the stadium.
  spares: The tide came in quickly.
- pairs: often > frequently, quickly > swiftly
  not_after: <degree>|every|<negation>
  edits: The tide came in [quickly > swiftly].
  spares: In packed rooms, the virus is transmitted more quickly.
- pairs: really > very, very > really
  after: <be>
  before: good|nice|friendly|helpful|important|difficult|happy|hard|busy|expensive|cold|hot|useful|clean|bad|sad|easy|proud|excited|disappointed|professional
  edits: The curry had little heat, but the chutney was [very > really] hot.
  spares: He was really angry, wasn't he?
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
  edits: The [kids > children] ran up the steps.
  spares: The shop sells bicycles.
- pairs: purchased > bought, commenced > began, utilized > used, assisted > helped, stated > said,
    informed > told, remained > stayed, vanished > disappeared, occurred > happened
  after: <subject>
  before: <determiner>|that|me|us|him|them|<stop>
  not_before: (?<=stated) (?!that)|(?<=informed) (?!(?:me|us|him|them) that)|(?<=remained) \w+
  edits: She [purchased > bought] a farm.
  spares: She remained the leader.
- forms: huge = enormous, compulsory = mandatory, yearly = annual, wealthy > rich,
    costly > expensive, inexpensive > cheap, illegal > unlawful, unlawful > illegal,
    biggest > largest, bigger > larger, rapid > swift, hazardous > dangerous, frightened > scared,
    scared > frightened, courageous > brave, brave > courageous, complicated > complex,
    lengthy > long, delicious > tasty
  word: ADJ
  edits: Who signed off on this [costly > expensive] order?
  spares: Daniel is going to buy the car even though he considers it too costly.
- forms: big = large
  word: ADJ
  collocates: house city town room building dog garden box crowd company window table lake hall
    bag tree
  edits: They own a [big > large] house.
  spares: It is a big secret.
- forms: difficult > hard, hard > difficult
  word: ADJ
  collocates: question problem exam task decision job choice puzzle
  edits: The written exam was less [difficult > hard] than the interview.
  spares: No one may enter the site without a hard hat.
- forms: wrong > incorrect, incorrect > wrong
  word: ADJ
  collocates: answer address spelling password
  edits: She gave the [wrong > incorrect] address.
  spares: She married the wrong man.
- forms: terrible = awful, wonderful = marvelous, polite = courteous, astonishing = astounding,
    inevitable = unavoidable, thankful = grateful, entire > whole, principal > main,
    crucial > vital, vital > crucial, excellent > superb, fantastic > terrific, famous > renowned,
    renowned > famous, obvious > evident, furious > livid, gigantic > enormous, precise > exact,
    fatal > deadly, weird > strange, affluent > wealthy, fortunate > lucky, horrible > awful,
    feasible > practicable
  word: ADJ
  edits: The [famous > renowned] poet spoke.
  spares: She read The Famous Five.
- forms: main > principal
  word: ADJ
  collocates: problem issue reason cause concern goal aim source road entrance
  edits: Several [main > principal] roads in California are shut because of wildfires.
  spares: The main part went to the plus-size dancer.
- forms: significant > substantial, substantial > considerable, considerable > substantial
  word: ADJ
  collocates: increase rise drop decline fall amount number proportion impact damage loss
  edits: There was a [significant > substantial] increase.
  spares: She gave a significant look.
- forms: small = little
  word: ADJ
  collocates: house town village room boat garden dog box table bag shop island cottage
  edits: We carried the [small > little] table into the empty kitchen.
  spares: A small group waited at the gate.
- forms: old > elderly
  word: ADJ
  collocates: man woman lady couple gentleman
  edits: The [old > elderly] woman hid the letter inside a dictionary.
  spares: My uncle drives an old Peugeot.
- forms: serious = severe
  word: ADJ
  collocates: injury illness damage burn accident wound
  edits: The cyclist had [serious > severe] injuries.
  spares: He's serious, right?
- forms: ill > sick
  word: ADJ
  collocates: child man woman patient baby
  edits: We can't come because the baby is [ill > sick].
  spares: I fell ill on Saturday and saw the doctor on Wednesday.
- forms: final > last
  word: ADJ
  collocates: day week chapter stage round page episode scene
  edits: They reached the [final > last] stage.
  spares: The decision is final.
- forms: brief > short
  word: ADJ
  collocates: meal visit look glance chat break response reply
  edits: We had a [brief > short] chat.
  spares: He was brief.
- forms: vacant > empty
  word: ADJ
  collocates: house flat apartment room bottle seat building street
  edits: They bought a [vacant > empty] house.
  spares: He gave a vacant stare.
- forms: quick > fast
  word: ADJ
  collocates: car train bike
  edits: She has a [quick > fast] car.
  spares: She has a quick temper.
- forms: reasonable > fair
  word: ADJ
  collocates: price cost
  edits: They ask a [reasonable > fair] price.
  spares: He is a reasonable man.
- forms: great > excellent, excellent > outstanding
  word: ADJ
  collocates: service food job place experience staff work time
  edits: They have [great > excellent] food.
  spares: They covered a great distance.
- forms: big > major
  word: ADJ
  collocates: problem issue mistake difference change
  edits: It is a [big > major] problem.
  spares: He has a big heart.
- forms: largest > biggest
  word: ADJ
  collocates: city company firm bank market economy group
  edits: It is the [largest > biggest] city.
  spares: Take the largest share.
- forms: sufficient > adequate, dreadful > terrible, tiny > minuscule,
    massive > enormous, remarkable > extraordinary, controversial > contentious,
    upcoming > forthcoming, ongoing > continuing, nationwide > countrywide
  word: ADJ
  edits: A [tiny > minuscule] flat in central Madrid costs my brother 950 euros a month.
  spares: Tomorrow there will be rain nationwide.
- forms: initial > first
  word: ADJ
  collocates: stage phase reaction response report estimate step plan
  edits: Her [initial > first] reaction was calm.
  spares: The initial letter is red.
- forms: prior > previous
  word: ADJ
  collocates: year month week day season study report government attempt
  edits: It rained the [prior > previous] week.
  spares: The previous owner left.
- forms: key > crucial, important > significant, significant > important
  word: ADJ
  collocates: role factor issue point element part player component question
  edits: She played a [key > crucial] role.
  spares: The key ring broke.
- forms: tough > difficult, difficult > tough
  word: ADJ
  collocates: situation time period conditions decision challenge question task
  edits: It was a [tough > difficult] decision.
  spares: The meat is tough.
- forms: potential > possible, possible > potential
  word: ADJ
  collocates: risk threat danger consequence impact effect
  edits: They saw a [potential > possible] threat.
  spares: She studies potential energy.
- forms: various > different
  word: ADJ
  collocates: reason way type kind form country method source
  edits: They tried [various > different] methods.
  spares: She has various hobbies.
- forms: large > sizeable
  word: ADJ
  collocates: city part number amount area group crowd scale quantity
  edits: Japan buys [large > sizeable] amounts of coal and iron from Australia every year.
  spares: A large mirror hangs above the piano.
- forms: appropriate > suitable, suitable > appropriate
  word: ADJ
  collocates: time place way measure action response
  edits: They found a [suitable > appropriate] place.
  spares: She is a suitable candidate.
- forms: additional > further, further > additional
  word: ADJ
  collocates: information detail fund cost measure support time staff resource help
  edits: We need [additional > further] information.
  spares: There is an additional room.
- forms: many > numerous
  word: ADJ
  collocates: people country case area place way year time problem city company study species
  edits: She visited [many > numerous] countries.
  spares: She said many thanks.
- forms: main > chief, primary > main
  word: ADJ
  collocates: city attraction reason road cause goal source task problem character
  edits: The [main > chief] character dies.
  spares: We took the main course.
- forms: whole > entire
  word: ADJ
  collocates: year day month week world country city area population family life
  edits: Despite a [whole > entire] week of illness, the American swimmer beat the record.
  spares: For the whole of 2022, inflation remained above 5 percent.
- forms: common > frequent
  word: ADJ
  collocates: problem cause practice feature mistake complaint type form
  edits: It is a [common > frequent] mistake.
  spares: They share a common border.
- forms: current > present
  word: ADJ
  collocates: government president situation state level owner leader system
  edits: The [current > present] owner lives abroad.
  spares: The current month is May.
- forms: dead > deceased
  word: ADJ
  collocates: man woman child boy girl victim driver passenger worker soldier
  edits: They found a [dead > deceased] man.
  spares: They found a dead battery.
- forms: important > significant
  word: ADJ
  collocates: issue decision step event
  edits: It was an [important > significant] decision.
  spares: She is an important guest.
- forms: strong = powerful
  word: ADJ
  collocates: wind storm earthquake explosion
  edits: A [powerful > strong] storm hit the coast.
  spares: She gave a powerful speech.
- lemmas: hit > strike, strike > hit
  word: VERB
  valency: transitive
  collocates: area city region coast island country state town
  edits: A storm [hit > struck] the coast.
  spares: She hit the ball.
- lemmas: secure > win, earn > win
  word: VERB
  valency: transitive
  collocates: game match victory title medal prize award
  edits: She [earned > won] a medal.
  spares: She earned a salary.
- lemmas: produce > manufacture, manufacture > produce
  word: VERB
  valency: transitive
  collocates: product car goods device vehicle phone equipment
  edits: The firm [produces > manufactures] cars.
  spares: The hen produces eggs.
- lemmas: launch > initiate, initiate > start
  word: VERB
  valency: transitive
  collocates: campaign operation project initiative programme program investigation
  edits: They [launched > initiated] a campaign.
  spares: They launched a rocket.
- lemmas: keep > retain
  word: VERB
  valency: transitive
  collocates: post position title status record right control majority
  edits: The monks also [kept > retained] records of the harvests.
  spares: Many farmers keep goats here.
- lemmas: pass > adopt, adopt > pass
  word: VERB
  valency: transitive
  collocates: law legislation bill resolution
  edits: Parliament [passed > adopted] the bill without any amendments.
  spares: The road in the west passes the lake.
- lemmas: encounter > face, solve > resolve
  word: VERB
  valency: transitive
  collocates: problem difficulty challenge obstacle
  edits: She chose physics because she enjoyed [solving > resolving] difficult problems.
  spares: The girl solved the puzzle in five minutes.
- lemmas: give = provide
  word: VERB
  valency: transitive
  collocates: information detail explanation example evidence reason
  edits: The minister will [give > provide] an explanation of the delay and the cost.
  spares: Who gave you skating lessons?
- lemmas: rescue > save, injure > hurt
  word: VERB
  valency: transitive
  collocates: person people passenger victim child man woman resident
  edits: The crew [rescued > saved] 27 passengers in 40 minutes.
  spares: The crash injured nobody.
- lemmas: create > generate
  word: VERB
  valency: transitive
  collocates: job problem opportunity
  edits: The mine [created > generated] jobs.
  spares: She created a statue.
- lemmas: hold > conduct
  word: VERB
  valency: transitive
  collocates: meeting ceremony election
  edits: They [held > conducted] an election.
  spares: They held a rope.
- lemmas: provide > offer
  word: VERB
  valency: transitive
  collocates: help support service care assistance advice protection opportunity
  edits: They [provide > offer] support.
  spares: The law provides a remedy.
- lemmas: conduct > perform, perform > conduct
  word: VERB
  valency: transitive
  collocates: study survey test experiment investigation analysis operation inspection
  edits: They [conducted > performed] a survey.
  spares: She conducted the choir.
- lemmas: need = require
  word: VERB
  valency: transitive
  collocates: help money time support treatment attention permission approval effort surgery
  edits: The roof [needs > requires] attention.
  spares: She needs a coat.
- lemmas: use > employ
  word: VERB
  valency: transitive
  collocates: technology method technique tool tactic force system data resource
  edits: They [use > employ] a new method.
  spares: They use the stairs.
- lemmas: suffer = sustain
  word: VERB
  valency: transitive
  collocates: injury damage wound fracture burn loss
  edits: He [suffered > sustained] injuries.
  spares: He suffered a fool.
- lemmas: achieve > attain, reach > attain
  word: VERB
  valency: transitive
  collocates: goal objective target aim
  edits: She [achieved > attained] her goal.
  spares: She reached the door.
- lemmas: address = tackle
  word: VERB
  valency: transitive
  collocates: problem issue challenge
  edits: They [addressed > tackled] the problem.
  spares: She addressed the crowd.
- lemmas: improve = enhance
  word: VERB
  valency: transitive
  collocates: quality performance efficiency security safety ability
  edits: They [improved > enhanced] safety.
  spares: She improved her French.
- lemmas: express = voice
  word: VERB
  valency: transitive
  collocates: concern regret gratitude support hope opinion doubt
  edits: She [expressed > voiced] concern.
  spares: They expressed the parcel.
- lemmas: issue > release
  word: VERB
  valency: transitive
  collocates: statement report
  edits: The bank [issued > released] a statement.
  spares: The bank issued a card.
- lemmas: found > establish
  word: VERB
  valency: transitive
  collocates: company organization organisation party school university
  edits: She [founded > established] a school.
  spares: She founded her claim on luck.
- lemmas: reduce > decrease, decrease > reduce
  word: VERB
  valency: transitive
  collocates: number risk amount size
  edits: They [reduced > decreased] the risk.
  spares: They reduced the sauce.
- lemmas: demonstrate > show, stress > emphasize, emphasize > stress, emphasise > stress,
    discover > find, argue > contend
  word: VERB
  valency: clause
  edits: The lawyer [argues > contends] that the witness is lying and the documents are forged.
  spares: Stress causes insomnia.
- lemmas: inform > notify, notify > inform, permit > allow, retain > keep, halt > stop,
    depict > portray, soothe > calm, inspect > examine
  word: VERB
  valency: transitive
  edits: Six guards [halted > stopped] tourists by the gate.
  spares: The elevator halts if you push the button.
- lemmas: buy > purchase
  word: VERB
  valency: transitive
  collocates: house car ticket book land property equipment share home farm painting food
    product company phone ring
  edits: The museum [bought > purchased] the painting in 1998.
  spares: She bought an orange scarf.
- lemmas: receive > get
  word: VERB
  valency: transitive
  collocates: letter email message call reply answer response refund payment ticket medal prize
  edits: The winners will [receive > get] a medal.
  spares: The museum received no complaints.
- lemmas: provide = supply
  word: VERB
  valency: transitive
  collocates: food water information equipment power electricity timber fuel detail
  edits: A local firm will [supply > provide] the timber.
  spares: Norway supplies gas to Belgium.
- lemmas: finish = complete
  word: VERB
  valency: transitive
  collocates: work job project task course race building construction study report
  edits: A 72-year-old runner [finished > completed] the course in the rain.
  spares: He has our complete trust.
- lemmas: start > begin
  word: VERB
  valency: transitive
  collocates: work job project career campaign process journey investigation tour
  edits: She [started > began] a project.
  spares: She started the car.
- lemmas: reduce = lower, cut > reduce
  word: VERB
  valency: transitive
  collocates: cost price tax emission rate spending
  edits: I won't buy it unless they [lower > reduce] the price.
  spares: Loggers cut the wood illegally.
- lemmas: raise = increase
  word: VERB
  valency: transitive
  collocates: price tax rate fee fare wage salary
  edits: The bank has [raised > increased] its fees.
  spares: A retired nurse raised the alarm.
- lemmas: book = reserve
  word: VERB
  valency: transitive
  collocates: table room seat
  edits: We didn't [book > reserve] a table.
  spares: The library lent 5,300 books in June.
- lemmas: change > alter
  word: VERB
  valency: transitive
  collocates: plan design route schedule rule
  edits: Prices rose after the bank [changed > altered] its rules.
  spares: All unsaved changes will be lost.
- lemmas: collect = gather
  word: VERB
  valency: transitive
  collocates: data information evidence signature
  edits: The police [collected > gathered] evidence.
  spares: She collects stamps.
- lemmas: find = discover
  word: VERB
  valency: transitive
  collocates: body remain wreck
  edits: The divers were unable to [find > discover] the wreck.
  spares: We found the towels to be clean.
- lemmas: resolve > settle
  word: VERB
  valency: transitive
  collocates: issue dispute conflict
  edits: They [resolved > settled] the dispute.
  spares: She resolved the chord.
- lemmas: organise > arrange, organize > arrange
  word: VERB
  valency: transitive
  collocates: event meeting conference trip party
  edits: She [organised > arranged] a trip.
  spares: She organised her desk.
- lemmas: hire > recruit
  word: VERB
  valency: transitive
  collocates: worker staff employee engineer
  edits: The company will [hire > recruit] fifty engineers next year.
  spares: Where can I get a bike for hire?
- lemmas: arrest > apprehend
  word: VERB
  valency: transitive
  collocates: suspect man woman driver
  edits: Police [arrested > apprehended] the driver.
  spares: The drug arrested the decline.
- lemmas: obtain > get
  word: VERB
  valency: transitive
  collocates: permission approval permit licence license visa
  edits: She [obtained > got] a visa.
  spares: She obtained a result.
- lemmas: support = back
  word: VERB
  valency: transitive
  collocates: plan proposal idea bill candidate
  edits: The mayor [supports > backs] the plan.
  spares: The beam supports the roof.
- lemmas: reveal = disclose
  word: VERB
  valency: transitive
  collocates: detail name identity information
  edits: She [revealed > disclosed] the details.
  spares: The tide revealed a wreck.
- lemmas: sack > fire, fire > dismiss
  word: VERB
  valency: transitive
  collocates: manager coach employee worker
  edits: They [sacked > fired] the coach.
  spares: They sacked the city.
- lemmas: choose = select, pick > choose
  word: VERB
  valency: transitive
  collocates: candidate winner option colour color name date
  edits: She [picked > chose] a colour.
  spares: She picked a flower.
- lemmas: rise = increase, fall = drop, decline > fall
  word: VERB
  valency: intransitive
  collocates: price rate cost number sale temperature profit unemployment share
  edits: Unemployment [rose > increased] last year.
  spares: The tide rose fast.
- lemmas: happen > occur
  word: VERB
  valency: intransitive
  collocates: accident incident attack crash explosion collision shooting
  edits: The accident [happened > occurred] at noon.
  spares: A miracle happened.
- lemmas: start > begin
  word: VERB
  valency: intransitive
  collocates: meeting show match game season trial concert festival class course work war film
  edits: The season [starts > begins] in September and goes on until May.
  spares: The baby started crying.
- lemmas: end = finish
  word: VERB
  valency: intransitive
  collocates: meeting show match game concert class course film
  edits: When the film [ended > finished], Matthew was in tears.
  spares: Matthew cried at the end of the film.
- lemmas: leave = depart
  word: VERB
  valency: intransitive
  collocates: train bus flight ferry plane ship
  edits: The train from Vienna to Prague [leaves > departs] at 7:15.
  spares: They left early, didn't they?
- lemmas: start > begin
  word: VERB
  valency: infinitive gerund
  edits: The baby [started > began] crying.
  spares: “We start at dawn,” the guide told us.
- lemmas: intend > plan, vow = pledge, appear > seem, wish > want, decide > choose
  word: VERB
  valency: infinitive
  edits: I just [wished > wanted] to express my thanks.
  spares: The error appears in the fifth chapter.
- lemmas: think = believe, state > say, acknowledge > admit,
    concede > admit, claim > assert
  word: VERB
  valency: clause
  edits: The chemist [claims > asserts] that the original idea was his.
  spares: The insurer paid only a third of the claim.
- lemmas: begin > start, commence > begin
  word: VERB
  valency: transitive intransitive infinitive gerund
  edits: The meeting [began > started].
  spares: To begin with, it rained.
- lemmas: purchase > buy, construct > build, assist > help, select > choose, conceal > hide,
    prohibit > ban, reboot > restart, phone > call, telephone > phone, modify > alter,
    alter > modify, utilize > use, utilise > use
  word: VERB
  valency: transitive
  edits: The people next door [purchased > bought] a caravan.
  spares: The lamp also charges phones.
- lemmas: repair = fix
  word: VERB
  valency: transitive
  collocates: roof car bike bicycle engine pipe fence tap machine computer lock brake boiler
  edits: Emily [repaired > fixed] the engine in under an hour.
  spares: The roof and the chimney need repairs.
- lemmas: close = shut
  word: VERB
  valency: transitive
  collocates: door window gate lid eye
  edits: Who forgot to [shut > close] the barn door?
  spares: Many shops shut early.
- lemmas: build > construct
  word: VERB
  valency: transitive
  collocates: bridge house wall tower road dam stadium tunnel factory railway
  edits: '[Building > Constructing] the dam took 40 million dollars.'
  spares: The mill was built in the early 1900s.
- lemmas: try > attempt, attempt > try, seem > appear
  word: VERB
  valency: infinitive
  edits: She [tried > attempted] to leave.
  spares: She was tried to the limit.
- lemmas: occur > happen, vanish > disappear, disappear > vanish, tremble > shake
  word: VERB
  valency: intransitive
  edits: The ship [vanished > disappeared].
  spares: She vanished the coin.
- forms: often = frequently, rarely = seldom, quickly = rapidly, perhaps = maybe,
    deliberately = intentionally, mainly = chiefly, luckily = fortunately,
    nevertheless = nonetheless, approximately > roughly, swiftly > quickly, primarily > mainly,
    subsequently > later
  word: ADV
  edits: She [seldom > rarely] calls.
  spares: She calls every so often.
- lemmas: sofa = couch, photo = photograph, bicycle = bike, taxi = cab, physician > doctor,
    automobile > car, movie > film, mistake > error, lorry > truck, airplane > plane,
    aeroplane > plane, attorney > lawyer, inhabitant > resident, earthquake > quake,
    quake > earthquake, telephone > phone, fridge > refrigerator, lab > laboratory,
    beverage > drink, motorbike > motorcycle
  word: NOUN
  edits: The store sells [bikes > bicycles].
  spares: Where can I get a bike for hire?
- lemmas: cemetery = graveyard, lawmaker = legislator, explosion > blast, blaze > fire,
    illness > sickness, rubbish > garbage, garbage > trash, trash > garbage,
    motorist > driver, parcel > package, reporter > journalist, objective > goal, remark > comment,
    reply > response, shopkeeper > storekeeper, colleague > coworker, inmate > prisoner,
    tale > story, stairway > staircase, quarrel > argument, firm > company,
    instructor > teacher
  word: NOUN
  edits: The [explosion > blast] caused a fire.
  spares: For thirty minutes the men quarrelled over the bill.
- lemmas: kid > child, outcome > result, allegation > accusation, accusation > allegation,
    protester > demonstrator, demonstrator > protester, fatality > death, expert > specialist,
    assistance > help
  word: NOUN
  edits: The [kids > children] are in the hall, waiting.
  spares: The charity provided assistance to farmers and fishermen.
