# Words that cannot follow the word that they introduce. Particles ("put on shoes", "put shoes on")
# and "her" ("her smile", "saw her") are left out.
introducers: [the, a, an, my, your, his, its, our, their, every, of, at, from, with, for, into,
  during, than]
# These can stand on either side of one: "a half", "half a".
movable: [half, quite, rather, such, all, both, most, many, double, twice, only, just, even, about,
  around, nearly, almost, over, approximately, roughly, exactly, also, now, then, very, more]

# Singular nouns that take a plural verb in British English.
collectives: [team, side, club, squad, government, council, committee, board, cabinet, parliament,
  ministry, department, administration, opposition, party, union, company, firm, bank, management,
  family, couple, pair, crew, band, choir, orchestra, cast, jury, panel, court, army, navy,
  military, audience, crowd, public, population, community, class, school, university, group,
  generation, press, enemy, youth, agency, organization, organisation, commission, authority,
  supermarket, store, shop, restaurant, hotel, hospital, church, airline, charity, business, retailer]
# "If he were" and "I insist that he go" are subjunctives, not errors.
counterfactual: [if, wish, wishes, wished, though, unless, suppose, whether, lest]
mandative: [demand, insist, recommend, suggest, propose, request, require, ask, urge, order, advise,
  important, essential, necessary, vital, crucial]
# "The sheep are" and "he put" are correct as they stand.
unmarked_plurals: [sheep, fish, deer, salmon, trout, cod, moose, bison, aircraft, spacecraft,
  offspring, personnel, means, headquarters]
unmarked_pasts: [beat, bet, bid, broadcast, burst, cast, cost, cut, fit, forecast, hit, hurt, let,
  put, quit, read, rid, set, shed, shut, slit, split, spread, thrust, upset, wed, wet, lay]

# Exchanging two inner letters of one of these gives another of them.
one_typo_apart: [trial, trail, trials, trails, casual, causal, casually, causally, united, untied, unite,
  untie, dairy, diary, board, broad, tried, tired, tries, tires, field, filed, sacred, scared, complaint,
  compliant, marital, martial, lions, loins, forth, froth, crave, carve, craved, carved, salve, slave,
  blots, bolts, calms, clams, files, flies, fired, fried, fires, fries, gaols, goals, silver, sliver,
  corps, crops, warps, wraps, angels, angles, bugle, bulge, infarction, infraction, salts, slats, split,
  spilt]
