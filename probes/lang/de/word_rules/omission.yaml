# Model-written. Dates, places, clauses and lists have shared rules.
everywhere:
  outside: <idiom>|<title>
  clause_without: <negation>|\?

modifier:
- find: (?:britisch|französisch|spanisch|italienisch|deutsch|griechisch|russisch|türkisch|irisch|schottisch|
    walisisch|chinesisch|japanisch|indisch|indonesisch|\w+koreanisch|australisch|iranisch|syrisch|amerikanisch|
    kanadisch|mexikanisch|bolivianisch|katalanisch|mazedonisch|ausländisch|ehemalig|\d+-jährig|\d+-köpfig|rot|blau|
    schwarz|weiß|bewaffnet|gestohlen|illegal|weiblich|männlich|schwanger|stellvertretend|mutmaßlich|friedlich|
    tödlich|nördlich|südlich|westlich|östlich|privat|konservativ|republikanisch|jung|anonym|geheim|
    sexuell|militärisch|medizinisch|katholisch|muslimisch|vorläufig|elektrisch|zweistündig|wöchentlich)e[mnrs]?\s
  put: ''
  word: ADJA whole next.NOUN
  after: <determiner>|im|am|vom|zum|zur|beim|<number>
  not_before: \w*(?:insel|minister\w*|präsident\w*|kanzler\w*|hauptstadt|stadt|provinz) <capital>|Seite|Teil\w*|Sprache\w*|Raum\w*|Bereich\w*|Gebiet\w*|Art|Weise|Ebene|Herkunft|\w+ (?:und|oder)|Volk\w*|Zahlen|Liste
  edits: Sie liest eine [britische  > ]Zeitung.
  spares: Er stand auf der deutschen Seite.
- find: (?:<numeral>|\d\d?)\s
  put: ''
  word: CARD whole next.NOUN+Number=Plur head.sb|head.oa
  not_after: <no_amount_after>|nur|alle|insgesamt|ersten|letzten|weitere|und|die|,
  not_before: <multiplier>|\w*(?:Jahr|Tag|Woche|Monat|Stunde|Minute|Sekunde|meter|Meile|Mal|Prozent|Punkt|Dollar|Euro|Pfund|Grad|Zoll|Fuß|Kilo|Drittel|Viertel|Tonne)\w*
  clause_without: <number>|ein\w*
  edits: Sie hat [drei  > ]Kinder.
  spares: Die Firma zahlte 3 Mrd. Euro.
- find: (<weekday>)(?:morgen|vormittag|nachmittag|abend)
  put: '{1}'
  after: am
  not_before: und|oder|um|gegen
  edits: Er kam am [Montagabend > Montag] an.
  spares: Der Montagabend war ruhig.
- find: (?:US|EU|UN|NATO|Labour|Tory|BBC|CNN|FBI)-(Regierung|Behörden?|Beamten?|Abgeordneten?|Bürger\w*|Truppen|Soldaten|Militär|
    Medien|Unternehmen|Politiker\w*|Sprecher\w*|Vertreter\w*|Diplomat\w*|Gericht\w*|Sanktionen|Markt\w*|Wirtschaft|Mitglied\w*|\w+ministerium)
  put: '{1}'
  after: <determiner>
  names: true
  edits: Er kritisierte die [US-Regierung > Regierung].
  spares: US-Soldaten kamen.
- pairs: Außenminister > Minister, Innenminister > Minister, Finanzminister > Minister, Verteidigungsminister > Minister,
    Gesundheitsminister > Minister, Außenministerin > Ministerin, Innenministerin > Ministerin, Außenministerium > Ministerium,
    Verteidigungsministerium > Ministerium, Justizministerium > Ministerium, Justizausschuss > Ausschuss, Taxifahrer > Fahrer,
    Busfahrer > Fahrer, Polizeibeamte > Beamte, Polizeibeamten > Beamten, Polizeisprecher > Sprecher, Grundschule > Schule,
    Privatschulen > Schulen, Kinderkrankenhaus > Krankenhaus, Stichwunden > Wunden, Schusswunde > Wunde, Schusswunden > Wunden,
    Kopfverletzungen > Verletzungen, Autounfall > Unfall, Verkehrsunfall > Unfall, Parlamentswahlen > Wahlen,
    Präsidentschaftswahlen > Wahlen, Zwischenwahlen > Wahlen, Handelsabkommen > Abkommen, Atomwaffen > Waffen,
    Militärflugzeuge > Flugzeuge, Frachtflugzeuge > Flugzeuge, Technologieunternehmen > Unternehmen
  word: NOUN
  not_before: <capital>
  edits: Der [Taxifahrer > Fahrer] wartete.
  spares: Dort sprach Außenminister Weber.
- find: <numeral>|\d\d?
  put: mehrere
  word: CARD whole next.NOUN+Number=Plur head.sb|head.oa|head.mo
  not_after: <no_amount_after>|nur|alle|insgesamt|\w+en(?<!wurden|werden|haben|hatten|waren)|weitere|und|die|seine|ihre|diese|,
  not_before: Prozent|Drittel|Viertel|Uhr|Grad|Dollar|Euro|Pfund|Jahre|<multiplier>|Punkte
  sentence_without: <number>|mehrere\w*
  edits: Die Polizei fand [drei > mehrere] Waffen.
  spares: Die Bank erhöhte die Gebühren auf zehn Euro.

clause:
- find: ', (\d\d),'
  put: ''
  word: prev.ent=PER
  edits: Der Zeuge Peter Schneider[, 45, > ] schwieg.
  spares: Die Zahlen 12, 45, 60 fehlen.

adjunct:
- {find: 'am \d\d?\. (<month>)', put: 'im {1}', not_after: ',|und', not_before: und|bis|um,
  edits: 'Das Fest beginnt [am 12. Mai > im Mai].', spares: Das Fest beginnt am 12. Mai um acht.}
