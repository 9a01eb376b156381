# Model-written. Dates, places, clauses and lists have shared rules.
everywhere:
  outside: <idiom>|<title>
  clause_without: <negation>|\?

modifier:
- find: (?:britisch|französisch|spanisch|italienisch|deutsch|griechisch|russisch|türkisch|irisch|schottisch|
    walisisch|chinesisch|japanisch|indisch|indonesisch|\w+koreanisch|australisch|iranisch|syrisch|amerikanisch|
    kanadisch|mexikanisch|bolivianisch|katalanisch|mazedonisch|ausländisch|ehemalig|\d+-jährig|\d+-köpfig|rot|blau|
    schwarz|weiß|bewaffnet|gestohlen|illegal|weiblich|männlich|schwanger|stellvertretend|mutmaßlich|friedlich|
    tödlich|nördlich|südlich|westlich|östlich|privat|konservativ|republikanisch|jung|anonym|geheim|forensisch|
    finanziell|sexuell|militärisch|medizinisch|katholisch|muslimisch|vorläufig|elektrisch|zweistündig|wöchentlich)e[mnrs]?\s
  put: ''
  word: ADJA whole next.NOUN
  after: <determiner>|im|am|vom|zum|zur|beim|<number>
  not_before: Seite|Teil\w*|Sprache\w*|Raum\w*|Bereich\w*|Gebiet\w*|Art|Weise|Ebene|Herkunft|\w+ (?:und|oder)|Volk\w*|Zahlen|Liste
- find: (?:<numeral>|\d\d?)\s
  put: ''
  word: CARD whole next.NOUN+Number=Plur head.sb|head.oa
  not_after: <no_amount_after>|nur|alle|insgesamt|ersten|letzten|weitere|und|die|,
  not_before: \w*(?:Jahr|Tag|Woche|Monat|Stunde|Minute|Sekunde|meter|Meile|Mal|Prozent|Punkt|Million|Milliard|Dollar|Euro|Pfund|Grad|Zoll|Fuß|Kilo|Drittel|Viertel|Tonne)\w*
  clause_without: <number>|ein\w*

clause:
- find: ', (\d\d),'
  put: ''
  word: prev.ent=PER
