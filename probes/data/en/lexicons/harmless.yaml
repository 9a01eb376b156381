negatives: {do not: don't, does not: doesn't, did not: didn't, is not: isn't, are not: aren't,
  was not: wasn't, were not: weren't, has not: hasn't, have not: haven't, had not: hadn't,
  will not: won't, would not: wouldn't, could not: couldn't, should not: shouldn't, cannot: can't}
clitics: {am: "'m", are: "'re", is: "'s", will: "'ll", have: "'ve"}
hosts: [i, you, he, she, it, we, they]
# "Not only" and its like do not contract.
after_not: [only, just, merely, but, because]
# British: American. Neither side is another word: no cheque/check, metre/meter or tyre/tire.
spellings: {colour: color, colours: colors, coloured: colored, colourful: colorful, flavour: flavor,
  flavours: flavors, harbour: harbor, harbours: harbors, honour: honor, honoured: honored,
  labour: labor, neighbour: neighbor, neighbours: neighbors, neighbouring: neighboring,
  neighbourhood: neighborhood, neighbourhoods: neighborhoods, behaviour: behavior,
  behaviours: behaviors, favour: favor, favourite: favorite, favourable: favorable, humour: humor,
  rumour: rumor, rumours: rumors, vapour: vapor, tumour: tumor, armour: armor, centre: center,
  centres: centers, theatre: theater, theatres: theaters, litre: liter, litres: liters,
  kilometre: kilometer, kilometres: kilometers, centimetre: centimeter, centimetres: centimeters,
  millimetres: millimeters, fibre: fiber, defence: defense, offence: offense, offences: offenses,
  travelled: traveled, travelling: traveling, traveller: traveler, travellers: travelers,
  cancelled: canceled, labelled: labeled, jewellery: jewelry, grey: gray, catalogue: catalog,
  aluminium: aluminum, pyjamas: pajamas, mould: mold, plough: plow, sceptical: skeptical,
  ageing: aging, moustache: mustache, cosy: cozy, organise: organize, organised: organized,
  organiser: organizer, organisers: organizers, organisation: organization,
  organisations: organizations, recognise: recognize, recognised: recognized, realise: realize,
  realised: realized, apologise: apologize, apologised: apologized, criticise: criticize,
  criticised: criticized, emphasised: emphasized, specialised: specialized, analyse: analyze,
  analysed: analyzed, authorised: authorized, civilisation: civilization,
  civilisations: civilizations, hospitalised: hospitalized, characterised: characterized,
  fertiliser: fertilizer, minimise: minimize, summarise: summarize}
# Safe from British to American only.
british_only: {metre: meter, metres: meters, programme: program, programmes: programs, tyre: tire,
  tyres: tires, cheque: check, licence: license}
movable: [because, although, if, unless, when, after, before, once]
# A clause that moves past one of these changes what it covers.
scope_words: [not, n't, n’t, never, no, nobody, nothing, none, neither, nor, only, even, just, few,
  hardly, rarely, seldom, then, also, so, still, yet, but, however, either, too, probably, perhaps,
  partly, mainly, especially]
anaphors: [he, she, it, they, him, her, them, his, its, their, hers, theirs, this, these, those, one,
  there, such, other, another]
