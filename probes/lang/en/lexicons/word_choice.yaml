# Model-written sets of related words. A substitute excludes the old word or is narrower than it,
# and is never its synonym, hypernym or opposite.
#
# The `words` of a set replace one another or, if it has `for`, those words only. They do so:
#   after    one of these words; NUMBER is any number, FEW one up to twenty, OWNER a possessive
#   beside   one of these: an adjective's noun, a verb's object (or any PERSON), a noun's verb
#   with     one of these words in the text, which shows the sense
#   without  any of these, which suit the old word only; DATE is a month or a year
#   frame    with a verb's `clause`, `infinitive` or `quotation`; by default, with an object
# A `mass` noun takes no "a", and a `measure` takes any modifier. A name in `lists` stands for its words.
lists:
  SPEECH: say tell add confirm warn believe claim explain suggest insist argue admit
  DECIDING: announce decide promise approve reject agree refuse propose deny want
  UNITS: second minute hour day week month year decade century annual daily weekly monthly annually quarter
  TIMES_OF_DAY: morning noon afternoon evening night early late am pm a.m. p.m. breakfast lunch dinner wake
  TREND: rise fall increase drop grow climb decline soar jump double
  AGES: old age aged older younger birthday anniversary born young thirties forties
  SPORT: goal match game score half ball kick penalty lead play net header substitute injury
  FAMILY: birth born pregnant marry married marriage baby ex divorce wedding affair widow parent father
    mother son daughter child couple sex wife husband dad mom mum
  HEALTH: patient hospital treat treatment medical surgery cancer disease drug diagnose ill sick health
    injury injure die death symptom prescribe infection
  LAW: court trial judge jury charge sentence guilty sue lawsuit legal case client defendant convict brief argue
  DEATH: die death dead toll murder body fatal funeral survive survivor injure injury wound hurt suicide
    kill life
  GOODS: car house home flat apartment bicycle bike laptop phone computer camera van boat truck tool
    equipment machine dress suit land farm building
  BUILDINGS: house bridge school hospital stadium museum hotel factory library tower station church
    castle building home plant
  PAPERS: report letter statement document paper article study book essay list
  PLANS: plan proposal bill law budget reform project measure change deal agreement rule policy ban

noun:
# Units
- {words: minute hour, after: FEW few several, measure: true, without: UNITS SPORT DATE walk cook boil bake
    final victory side}
- {words: hour day, after: FEW few several, measure: true, without: UNITS SPORT flight drive walk sleep night}
- {words: day week, after: FEW few several recent coming one per, measure: true, without: UNITS AGES DATE}
- {words: week month, after: FEW few several recent coming one a for, measure: true, without: UNITS AGES DATE pregnant}
- {words: month year, after: FEW few several recent coming one a for, measure: true, without: UNITS AGES DATE pregnant}
- {for: year, words: month, after: NUMBER, with: sentence jail prison contract term, measure: true,
   without: UNITS AGES DATE}
- {for: decade, words: year, after: NUMBER few several recent for, measure: true, without: UNITS AGES DATE}
- {words: week month, after: last next this every each per past, measure: true, without: UNITS DATE}
- {words: month year, after: last next this every each per past, measure: true, without: UNITS DATE}
- {for: season, words: month, after: last next this, measure: true, without: UNITS DATE}
- {for: morning evening, words: afternoon, after: this the yesterday tomorrow, without: TIMES_OF_DAY}
- {for: afternoon, words: evening, after: this the yesterday tomorrow, without: TIMES_OF_DAY}
- {words: spring autumn, after: last next this, measure: true, without: DATE summer winter}
- {for: summer winter, words: spring autumn, after: last next this, measure: true,
   without: DATE spring autumn summer winter hot cold heat snow}
- {for: kilometre kilometer, words: mile, after: NUMBER, measure: true, without: ( mph km}
- {for: mile, words: kilometer, after: NUMBER, measure: true, without: ( mph km kilometre}
- {for: metre meter, words: foot yard, after: NUMBER, measure: true, without: ( tall SPORT race medal ft}
- {for: foot yard, words: meter, after: NUMBER, measure: true, without: ( tall inch SPORT metre}
- {words: acre hectare, after: NUMBER, measure: true, without: (}
- {for: tonne ton, words: kilo, after: NUMBER, measure: true, without: ( kg}
- {for: dollar euro, words: dollar pound, after: NUMBER million billion thousand, measure: true,
   without: ( $ € £ dollar euro}
# People
- {for: people, words: worker resident, after: NUMBER several, without: AGES family population child}
- {for: player, words: coach referee, beside: SPEECH, with: SPORT}
- {for: fan supporter, words: player steward, with: stadium club match}
- {for: protester demonstrator, words: student worker}
- {for: passenger, words: tourist student, after: NUMBER several many}
- {for: child kid, words: teenager, after: NUMBER several many, without: AGES FAMILY adult}
- {for: official, words: analyst lawyer journalist, beside: SPEECH}
- {for: police, words: witness doctor, beside: say believe claim, without: arrest charge investigate investigation}
- {for: authority, words: resident journalist, beside: say believe claim, after: local}
- {for: researcher scientist, words: engineer student}
- {for: reporter journalist, words: colleague friend, beside: tell}
- {for: analyst economist, words: banker politician, beside: SPEECH expect predict}
- {for: prosecutor, words: witness journalist, beside: SPEECH allege}
- {for: spokesman spokeswoman spokesperson, words: lawyer consultant, beside: SPEECH}
- {for: minister mayor senator governor, words: mayor senator ambassador, beside: SPEECH DECIDING, after: the}
- {for: lawyer attorney, words: accountant doctor, beside: SPEECH, without: LAW}
- {words: doctor nurse, without: surgery operate prescribe dr dr. doctor nurse}
- {for: doctor, words: dentist pharmacist, without: HEALTH dr dr.}
- {for: teacher, words: librarian nurse, without: teach lesson class classroom}
- {for: student pupil, words: teacher parent, without: AGES teacher teach learn study graduate exam class
    parent course professor essay homework degree enrol enroll grade}
- {for: employee worker, words: volunteer contractor, without: pay wage salary union strike job employer right}
- {for: customer, words: employee supplier, without: buy shop purchase pay price service sell order}
- {for: resident, words: visitor farmer, without: live home house permanent}
- {for: tourist visitor, words: student pilgrim, without: attract museum site website SPORT}
- {for: soldier, words: firefighter civilian, without: army war battle fight military enemy deploy}
- {for: user, words: developer administrator, with: software app file system account device password}
- {words: singer dancer actor, without: sing song album music band film movie role play star dance voice}
- {words: plumber carpenter electrician}
- {words: cyclist pedestrian, without: bike bicycle ride walk race cycle}
- {for: brother father, words: uncle cousin, after: OWNER, without: FAMILY AGES}
- {for: sister mother, words: aunt cousin, after: OWNER, without: FAMILY AGES}
- {for: son, words: nephew grandson, after: OWNER, without: FAMILY}
- {for: daughter, words: niece granddaughter, after: OWNER, without: FAMILY}
- {for: husband uncle dad boyfriend, words: brother cousin, after: OWNER, without: FAMILY}
- {for: wife aunt mom mum girlfriend, words: sister cousin, after: OWNER, without: FAMILY}
- {for: friend neighbour neighbor colleague, words: cousin, after: OWNER a, without: old good close}
# Bodies and places
- {for: company firm, words: charity union, beside: SPEECH DECIDING, after: the,
   without: profit share sale customer product revenue sell}
- {for: government, words: opposition army, beside: SPEECH promise agree refuse propose deny want, after: the}
- {for: ministry, words: embassy army, beside: SPEECH DECIDING, after: the}
- {for: committee, words: council cabinet, beside: SPEECH DECIDING, after: the}
- {for: country, words: city province, with: across throughout around, after: the}
- {for: city, words: province county, after: the, without: mayor centre center street wall downtown capital town}
- {for: village, words: suburb}
- {for: school, words: hospital library, after: the a, without: student pupil teacher teach class child kid
    education learn attend grade girl boy teen bully go}
- {words: museum library, without: exhibit exhibition book collection display read borrow code software
    function file python}
- {for: restaurant, words: pub, without: dinner steak wine bar}
- {for: hotel, words: hostel, without: star luxury}
- {words: factory warehouse, without: produce production make manufacture}
- {words: church mosque, without: priest imam pope bishop catholic christian muslim god mass sunday christmas
    faith congregation religion state}
- {for: apartment flat, words: cottage villa, after: OWNER a an the, without: floor block building}
- {for: house, words: shop barn, after: OWNER a, without: live home bedroom family move white}
- {words: bridge tunnel, without: river over across under through mountain gap light}
- {words: river lake, without: dam flow bank bridge stream upstream downstream mouth}
- {for: forest, words: valley swamp, without: tree fire timber}
- {words: garden courtyard, without: grow plant vegetable}
- {for: shop store, words: cafe bank, beside: open close rob, without: sell buy}
- {words: north east, after: the, without: north south east west}
- {words: south west, after: the, without: north south east west}
# Events and amounts
- {for: election, words: referendum, after: the an, without: candidate opponent win lose seat party president}
- {for: protest demonstration rally, words: parade strike, after: a the, with: police crowd, without: speak tell}
- {for: crash accident collision, words: fire explosion, after: a an the, without: car driver drive road vehicle plane pilot
    aircraft collide}
- {for: earthquake quake, words: flood storm, after: a an the, without: magnitude tsunami aftershock epicentre}
- {for: match game, words: tournament, after: the, with: goal team player score, without: half minute}
- {for: investigation inquiry, words: trial, after: the, with: police, without: LAW}
- {for: price cost, words: tax wage, beside: TREND, without: $ £ € barrel share}
- {for: sale profit revenue, words: debt cost, beside: TREND}
# Things
- {for: car, words: van truck, without: race racing formula sport luxury}
- {for: truck lorry van, words: bus, without: load cargo deliver crate goods carry}
- {words: train bus, without: rail railway track derail road street speed platform thought}
- {for: plane, words: helicopter, with: crash fly pilot land, without: airline runway passenger airport}
- {for: phone, words: laptop tablet, after: OWNER, without: call ring number answer pocket text sim}
- {for: laptop computer, words: phone tablet, after: OWNER a}
- {for: letter, words: poem, after: a OWNER the, beside: write send receive}
- {for: email, words: letter, after: an OWNER the, without: address check account spam inbox attach}
- {for: statement, words: speech letter, after: a, with: SPEECH, without: issue release read}
- {for: interview, words: speech letter, after: an, with: SPEECH, without: with job}
- {for: report, words: letter speech, after: a, without: publish release file}
- {for: study, words: poll audit, beside: find show suggest reveal, without: cell mouse patient gene brain}
- {for: novel, words: play poem, after: OWNER a}
- {for: book, words: essay play, after: OWNER a, without: page chapter library buy shelf open}
- {for: film movie, words: play opera, without: cinema screen shoot camera hollywood oscar box tv thin layer}
- {for: song, words: poem, without: sing play album music band chart record hear listen}
- {for: photo photograph, words: video drawing, without: take camera pose shoot}
- {for: video, words: photo, beside: show post share release upload, without: hear say shout watch}
- {for: website, words: newsletter app, after: OWNER, without: visit www http}
- {for: meeting, words: dinner workshop hearing, after: a the, without: SPORT side team}
- {for: file, words: folder, with: copy delete rename move open}
- {for: password, words: username}
- {for: button, words: pedal lever, beside: press push release hold}
- {for: battery, words: fuse filter, beside: replace remove change insert check}
- {for: door, words: window gate, beside: lock unlock paint break shut slam}
- {words: jacket shirt sweater}
- {for: wallet, words: passport phone, beside: lose steal find forget drop}
- {words: piano guitar violin, beside: play learn teach}
- {words: knee ankle wrist shoulder, with: injury injure hurt pain surgery sprain, after: OWNER left right}
- {words: arm leg, with: injury injure hurt pain break wound, after: OWNER left right}
- {words: dog cat, without: bark walk leash collar puppy kitten meow litter purr breed hot train}
- {words: wolf fox}
- {for: pear peach plum, words: apple pear peach plum}
- {words: potato onion carrot tomato}
- {words: coffee tea, mass: true, without: bean leaf}
- {words: wine beer, mass: true, without: grape vineyard brew pint}
- {words: lunch dinner, mass: true, after: for get have had eat ate, without: noon evening night morning afternoon breakfast}
- {words: wheat cotton tobacco, mass: true, with: grow export farm harvest crop price}
- {words: steel timber copper, mass: true}
- {words: rain snow, mass: true, without: flood flooding summer tropical storm hurricane ski monsoon warm july}
- {words: chemistry biology geography, mass: true, with: study teach degree exam class}
- {words: tennis basketball rugby, mass: true, beside: play watch}
- {for: cancer, words: diabetes malaria, mass: true, without: tumour tumor chemotherapy cell}
- {words: fraud burglary arson, mass: true, with: charge convict accuse guilty arrest}
- {for: education, words: housing transport, mass: true, with: budget spend fund invest investment}

verb:
- {for: say, words: assume suspect, frame: clause, without: can must should would will ought ' ‘}
- {for: say, words: tweet, frame: quotation, without: twitter tweet statement interview speech conference tell}
- {for: find discover conclude, words: assume, frame: clause, with: that}
- {for: confirm reveal, words: hint, frame: clause}
- {for: plan intend, words: promise, frame: infinitive, without: i we}
- {for: try attempt, words: plan, frame: infinitive, without: fail when while but as}
- {for: promise pledge vow agree, words: hope, frame: infinitive}
- {for: buy purchase, words: rent borrow, beside: GOODS, without: sell seller price pay $ £ € order}
- {for: own, words: rent, beside: GOODS}
- {for: own, words: manage, beside: company business shop restaurant club hotel store}
- {for: steal, words: borrow damage, beside: GOODS painting ladder}
- {for: kill, words: injure, beside: PERSON, without: DEATH}
- {for: injure wound, words: trap, beside: people, without: DEATH shoot shot stab}
- {for: arrest detain, words: question, beside: PERSON, without: charge jail custody suspicion release bail}
- {for: meet visit, words: phone, beside: PERSON, without: at in first where}
- {for: call phone, words: visit, beside: doctor friend office lawyer mother father}
- {for: hire, words: interview train, beside: PERSON}
- {for: appoint, words: interview, beside: PERSON}
- {for: build, words: buy design renovate, beside: BUILDINGS, without: container brick stone wood material}
- {for: repair, words: paint inspect, beside: roof bridge fence gate door boat car house bicycle wall}
- {for: destroy damage, words: flood, beside: BUILDINGS village town, without: fire bomb earthquake quake attack war}
- {for: visit, words: photograph avoid, beside: BUILDINGS city town village island area}
- {for: sign, words: draft translate, beside: contract letter agreement treaty document lease statement deal}
- {for: write, words: edit translate, beside: PAPERS novel story script poem}
- {for: publish release issue, words: draft, beside: report letter statement document}
- {for: read, words: print translate, beside: PAPERS}
- {for: receive, words: request expect, beside: payment refund letter reply response copy help
    funding money information}
- {for: approve adopt pass, words: discuss propose, beside: PLANS}
- {for: announce introduce, words: discuss, beside: PLANS}
- {for: launch, words: plan fund, beside: campaign project programme program initiative service website}
- {for: develop create, words: test buy, beside: system technology software tool app device vaccine drug product}
- {for: use, words: test, beside: system software tool app device product, without: can}
- {for: install, words: test order, beside: software app camera sensor device system panel}
- {for: replace, words: clean check, beside: battery filter cable part tyre tire screen}
- {for: delete, words: copy rename, beside: file folder}
- {for: attend, words: organise film, beside: concert wedding festival conference lecture ceremony}
- {for: cancel, words: shorten move, beside: concert meeting festival conference tour trip visit event}
- {for: hold host, words: plan propose, beside: meeting conference election referendum rally ceremony talk event}
- {for: wear, words: buy carry, beside: jacket coat hat dress mask helmet shirt}
- {for: found establish, words: buy lead, beside: company firm business club}
- {for: join, words: visit sue, beside: company firm club}

adjective:
- {words: red blue green yellow, without: traffic,
   beside: car door dress shirt jacket coat scarf van box bag hat roof wall boat folder button paint
     cable wire suit uniform shoe truck arrow dot}
- {for: black white grey gray, words: red blue green, beside: car dress shirt jacket coat van bag hat suit
    shoe truck cable wire}
- {words: wooden plastic metal, beside: chair table box door gate fence spoon bench ladder crate toy frame}
- {words: round square oval, beside: table window mirror plate box hole}
- {words: economic political social, beside: crisis issue impact reform problem change pressure consequence
    reason factor situation instability stability system development effect challenge condition benefit}
- {for: military economic environmental cultural, words: military economic cultural,
   beside: cooperation tie relation adviser influence importance}
- {words: legal financial technical, beside: advice expert problem help assistance reason issue support
    difficulty detail, without: LAW engine plane software}
- {for: medical, words: legal financial, beside: advice expert help assistance reason issue support, without: HEALTH}
- {words: daily weekly monthly, without: UNITS, beside: meeting report fee payment visit inspection basis
    update flight limit average briefing}
- {for: annual, words: monthly, without: UNITS DATE general, beside: meeting report fee payment visit inspection
    budget conference event}
- {for: northern southern, words: eastern western, after: the in of, without: north south hemisphere light}
- {for: eastern western, words: northern southern, after: the in of, without: east west hemisphere world culture
    country value}
- {for: presidential, words: parliamentary, beside: election, without: president}
- {for: parliamentary general, words: presidential, beside: election, without: parliament president}
- {for: national federal, words: regional municipal, beside: government election authority law agency
    official budget level}
- {for: international global, words: regional, beside: conference market competition agreement
    organisation organization cooperation economy effort}
- {words: nuclear chemical, beside: weapon attack waste, without: uranium reactor missile gas}
- {words: commercial residential industrial, beside: area building property district zone development}
- {for: scientific, words: historical legal, beside: evidence research journal study, without: scientist}
- {for: physical, words: verbal, beside: abuse attack assault violence, without: injury}

# These suit any noun of a set.
neutral_adjectives: [new, old, other, same, first, second, last, local, many, several, few, own, recent,
  former, young, small, large, big, nearby, left, right]
fixed: [open the door, shut the door, next door, build bridge, burn bridge, under the bridge, under the bus,
  cup of tea, bread and butter, right as rain, on his knee, to its knee, on her knee, top dog, the church,
  big brother, hot potato, dark horse, the last week, the last month, the last year, the next week, the next month,
  the next year, hold talks, an arm, the house, the book, of this month, of last month, of next month,
  one day, a year old, the people, the man who, a new year, the game of,
  the cat is out, horse 's mouth, make a statement]
