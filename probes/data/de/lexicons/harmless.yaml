# Model-written. Nouns of a pair have the same gender, and verbs the same auxiliary and complements.
numeral:
- pairs: zwei = 2, drei = 3, vier = 4, fünf = 5, sechs = 6, sieben = 7, acht = 8, neun = 9, zehn = 10, elf = 11,
    zwölf = 12, fünfzehn = 15, zwanzig = 20, dreißig = 30, vierzig = 40, fünfzig = 50
  word: CARD next.NOUN+Number=Plur|next.lemma=Prozent
  not_after: <start>|<number>(?:\ \w+)?|<capital>
  not_before: Uhr

notation:
- {find: '(?<=\d) Prozent', put: ' %', not_before: '-'}
- {find: '(?<=\d) ?%', put: ' Prozent', not_before: '-|ig\w*', names: true}
- {pairs: 'Millionen > Mio., Milliarden > Mrd.', after: \d, before: <capital>}
- {pairs: 'Kilometer > km, Zentimeter > cm, Kilogramm > kg, Kilo > Kilogramm, Kilometern > km', after: \d, not_before: pro}
- {pairs: 'zum Beispiel > z. B., beispielsweise > z. B., unter anderem > u. a.', not_after: <start>, before: \w+}
- {pairs: USA > Vereinigten Staaten, after: die|den|der, not_before: <capital>, names: true}
- {pairs: Vereinigten Staaten > USA, after: die|den|der, not_before: von, names: true}
- {pairs: EU > Europäischen Union, after: '(?:in|mit|aus|von) der|zur', not_before: <capital>|und, names: true}
- {pairs: 'Europäischen Union > EU, Europäische Union > EU', after: die|der|zur, names: true}

spelling:
- pairs: gern = gerne, sodass = so dass, aufgrund = auf Grund, zugunsten = zu Gunsten, mithilfe = mit Hilfe,
    infrage = in Frage, zu Hause = zuhause, selbstständig > selbständig, Hunderte > hunderte, Tausende > tausende
  not_after: <start>
- pairs: potenziell = potentiell, sogenannt > so genannt, aufwendig = aufwändig
  endings: e, em, en, er, es
- pairs: Krieges = Kriegs, Vertrages = Vertrags, Berichtes = Berichts, Spieles = Spiels, Gebietes = Gebiets,
    Angriffes = Angriffs, Ortes = Orts, Planes = Plans, Gerichtes = Gerichts, Staates > Staats, Projektes = Projekts
  after: des|eines|dieses|\w+en

optional_word:
- {pairs: im Jahr > im Jahre, before: <year>}
- {find: 'im Jahre? (<year>)', put: '{1}', word: mo head.VERB|head.AUX, not_after: <number>, not_before: <number>|und|bis}
- {find: '(seit|ab) (<year>)', put: '{1} dem Jahr {2}'}
- {find: 'bis (<year>)', put: 'bis zum Jahr {1}', not_after: <year>}
- {find: '(?<=\b(?:im|seit|Ende|Anfang) <month> )<year>', put: 'des Jahres {0}'}
- find: <year>
  put: im Jahr {0}
  word: mo whole head.VERB|head.AUX prev.VerbForm=Fin|prev.PRON
  not_before: <capital>|und|bis
- pairs: letzte Woche = in der letzten Woche, vergangene Woche = in der vergangenen Woche,
    nächste Woche = in der nächsten Woche, diese Woche = in dieser Woche, letztes Jahr = im letzten Jahr,
    vergangenes Jahr = im vergangenen Jahr, nächstes Jahr = im nächsten Jahr, dieses Jahr = in diesem Jahr,
    letzten Monat = im letzten Monat, nächsten Monat = im nächsten Monat
  word: mo whole
  not_after: als|wie|für|bis|seit|auf|die|das|im|den
  not_before: de[rs]|seine[rs]|ihre[rs]|vor
- {find: '(1\d\d0er)[ -]Jahren', put: '{1}n', after: in den}
- {pairs: nach Angaben > nach den Angaben, before: der|des}
- {pairs: 'immer noch = noch immer, ein paar > einige', not_after: ein|nur|noch}
- {find: '(<number>) (Jahre|Monate|Wochen|Tage|Stunden|Minuten) lang', put: '{1} {2}', word: mo head.VERB|head.AUX}
- {pairs: 'darüber hinaus > außerdem, außerdem > darüber hinaus', after: <start>}
- {pairs: 'anschließend > im Anschluss, danach > im Anschluss daran, dann > daraufhin', after: <start>, before: \w+te, word: next.VVFIN}
- find: (sagte|erklärte) (er|sie|<capital>) gegenüber (CNN|CBS|NBC|ABC|Reuters|AFP|Fox News)
  put: '{1} {2} {3} gegenüber'
  before: '[.,:]'

function_word:
- pairs: der > welcher, die > welche, das > welches
  word: PRELS sb|oa head.rc !next.NOUN !next.ADJA
  after: <capital>,
  not_after: (?:Alles|Etwas|Nichts|Einzige|Beste|Erste),
- pairs: dem > welchem, der > welcher, denen > welchen, den > welchen, die > welche, das > welches
  word: PRELS prev.ADP !next.NOUN !next.ADJA
  after: <capital>, \w+
- pairs: obwohl = obgleich, bevor = ehe, falls > sofern
  word: KOUS
  not_after: kurz|lange|\w*(?:Tage?|Stunden?|Minuten|Wochen?|Jahre?|Monate?)
- {pairs: weil = da, word: KOUS, after: '<start>|,', sentence_without: '<negation>|deshalb|deswegen|daher|nur|liegt|Grund|ist|\?|da'}
- {pairs: 'jedoch = allerdings, aber > jedoch', word: ADV mo, not_after: '<start>|,|oder|[–;]', not_before: ','}
- {pairs: aber > doch, word: KON, after: '<start>|,', before: er|sie|es|wir|ich|der|die|das, sentence_without: zwar|doch}
- {among: 'deshalb, daher, deswegen', word: mo head.VERB|head.AUX, not_after: von, sentence_without: 'komm\w+|kam|rühr\w+|weil'}
- {pairs: 'außerdem = zudem, ebenfalls > auch, bereits > schon, stets > immer, niemals > nie, lediglich > nur', not_before: 'mehr|wieder|\w+er', not_after: noch}
- {pairs: schon > bereits, before: 'seit|vor|im|am|in|<number>|jetzt|früh|lange|mehrfach'}
- {pairs: nie > niemals, not_after: noch|fast|so gut wie|wie, not_before: zuvor|mehr|wieder|und}
- {pairs: nur > lediglich, before: '<number>|ein\w*|wenige\w*', not_after: nicht|wenn}
- {pairs: 'fast = beinahe, nahezu > fast', not_after: ein\w*}
- {among: 'etwa, rund, ungefähr, circa', before: <number>, not_after: in|wie|so, not_before: <year>}
- {pairs: mehr als > über, before: <number>, not_after: 'nicht|nie|noch|viel|über|kein\w*'}
- {pairs: über > mehr als, before: <number>, not_before: <year>|\d+\.\s, word: head.CARD, clause_without: 'verfüg\w+|hinweg|verteil\w+|erstreck\w+'}
- {pairs: mindestens > wenigstens, before: <number>}
- {pairs: 'wegen = aufgrund, trotz > ungeachtet', word: ADP, before: 'des|der|eines|einer|seine[rs]|ihre[rs]|diese[rs]', not_after: von}
- {pairs: 'bezüglich = hinsichtlich, angesichts > in Anbetracht', before: 'des|der|eines|einer|seine[rs]|ihre[rs]|diese[rs]'}
- {pairs: innerhalb von > binnen, before: '<number> (?:Tagen|Wochen|Monaten|Jahren|Stunden|Minuten)'}
- {pairs: pro > je, before: Jahr|Tag|Monat|Woche|Spiel|Person, after: <capital>}
- {pairs: 'alle > sämtliche, allen > sämtlichen', word: nk next.NOUN+Number=Plur, not_before: '\w*(?:Jahr|Tag|Woche|Monat|Stunde|Minute|Fälle|Mittel|Zeit|Beteiligt)\w*', not_after: wir|sie|uns|fast|nicht}
- {pairs: 'dies > das', word: PDS sb|oa, after: <start>, before: 'ist|war|wird|bedeutet|hat|würde|könnte'}

conjunction:
- pairs: und > sowie
  word: cd prev.NOUN head.NOUN child.cj+NOUN
  before: (?:(?:<determiner>) )?(?-i:(?:\p{Ll}+e[mnrs]? )?\p{Lu})\w+
  not_before: <number>
  outside: <idiom>|<title>
  sentence_without: zwischen|sowie|sowohl|beide\w*|<negation>|Unterschied\w*
- {pairs: sowie > und, word: KON, clause_without: und}

reporting_verb:
- pairs: sagte > erklärte, sagten > erklärten, sagte > meinte, sagt > erklärt, erklärte > sagte, sagte > äußerte
  word: VVFIN !child.svp !child.da !child.oa
  after: '[“"],'
- pairs: sagte > erklärte, sagten > erklärten, sagt > erklärt, erklärte > sagte
  word: VVFIN !child.svp !child.oa !child.da
  before: '(?:<time>)?(?:, (?:dass|er|sie|es|der|die|das|man)|:\s)|<capital>(?:\ <capital>)?[.,:]|er[.,:]|sie[.,:]'
  clause_without: <negation>
- {pairs: 'meldete = berichtete, meldeten = berichteten', word: VVFIN !child.svp !child.oa !child.PRF !child.op, clause_without: 'von|über|sich'}
- {find: 'fügte (er|sie|<capital>) hinzu', put: 'ergänzte {1}', after: '[“"],'}
- {find: fügte hinzu, put: ergänzte, before: '[,:]'}
- {find: '(teilte mit|gab an)', put: erklärte, before: '[,:]'}
- {pairs: 'glaube = denke, glauben = denken', word: VVFIN, after: ich|wir, before: ','}

phrase:
- {find: 'laut (dem|einem|einer) (Bericht|Studie|Umfrage|Erklärung|Mitteilung|Sprecher)', put: '{1} {2} zufolge', word: whole, not_before: 'de[rs]|von|,'}
- {pairs: nach Angaben > laut Angaben, before: der|des|von}
- pairs: zum Beispiel = beispielsweise, zum ersten Mal > erstmals, in der Zwischenzeit > unterdessen,
    insbesondere > vor allem, größtenteils > zum größten Teil, teilweise > zum Teil, im Moment > momentan,
    zu dieser Zeit > damals, in Zukunft > künftig, künftig > in Zukunft, jedes Jahr > jährlich, jeden Tag > täglich,
    kürzlich = vor Kurzem, erstmals > zum ersten Mal, nach wie vor > weiterhin, weiterhin > nach wie vor,
    weltweit > auf der ganzen Welt, auf der ganzen Welt > weltweit, normalerweise = üblicherweise
  word: mo whole
  not_after: für|als|wie|bis|seit
  not_before: ',|an'
- {pairs: 'in der Nähe des > nahe des, in der Nähe der > unweit der, eine Reihe von > eine Anzahl von', before: <capital>}
- {pairs: 'der Meinung = der Ansicht, der Auffassung > der Ansicht', before: ', dass', after: 'ist|sind|bin|war|waren|sei|seien'}
- {pairs: 'Meinung nach = Ansicht nach', after: 'meiner|seiner|ihrer|unserer'}
- {pairs: 'getötet wurden > ums Leben kamen, starben > kamen ums Leben', after: Menschen|Personen, before: '[.,]'}
- {pairs: 'zusammen mit = gemeinsam mit', word: '!svp', clause_without: 'arbeit\w+|häng\w+|leb\w+|stieß|traf'}

synonym:
- pairs: derzeit = zurzeit, momentan > derzeit, oft = häufig, völlig = vollkommen, sofort = umgehend,
    erneut > abermals, inzwischen = mittlerweile, möglicherweise = eventuell, vielleicht > möglicherweise,
    äußerst = überaus, zuvor = vorher, anschließend = danach, leider > bedauerlicherweise, rasch > schnell,
    offenbar = anscheinend, hauptsächlich = vorwiegend, zunehmend > immer mehr, jetzt > nun, ebenso > genauso,
    wahrscheinlich > vermutlich, letztlich = letztendlich, zumindest = wenigstens, ständig > andauernd
  word: mo head.VERB|head.AUX !child.mo
  not_after: sehr|wie|so|ab|bis|für|als|nie|Tag|Jahr|ist|es
  not_before: ',|\w+er|mal'
- pairs: ehemalig > früher, riesig = gewaltig, derzeitig > gegenwärtig, schrecklich = furchtbar, erheblich = beträchtlich, örtlich = lokal, weltweit = global, komplett > vollständig,
    künftig = zukünftig, notwendig = nötig, erforderlich > notwendig, unterschiedlich > verschieden, vorherig > vorig,
    großartig > hervorragend, wichtigst > bedeutendst, enorm > gewaltig, exakt > genau, rasch > schnell,
    anhaltend > andauernd, umfassend > umfangreich, bedeutend > wichtig, verbleibend > restlich
  endings: e, en
  word: ADJA next.NOUN !child.mo
  outside: <idiom>
- pairs: viele > zahlreiche, vielen > zahlreichen
  word: PIAT next.NOUN+Number=Plur
  not_after: wie|so|zu|sehr|nicht|ziemlich|für
  not_before: Dank|\w*(?:Jahr|Tag|Woche|Monat|Stunde|Million|Tausend|Ding|Leute)\w*
- pairs: letzt = vergangen, nächst = kommend
  endings: e, en, es, er
  before: (?:<number> )?(?:Woche|Wochen|Jahr|Jahre|Jahren|Jahres|Monat|Monate|Monaten|Monats|Saison|Wochenende|<weekday>)(?! (?:de[rs]|seine[rs]|ihre[rs]|vor))
  not_after: seine?\w*|ihre?\w*
- pairs: Leute > Menschen, Leuten > Menschen, Unternehmen > Firmen
  word: NOUN Number=Plur child.lemma=viel|child.CARD|child.ADJA+Number=Plur|lemma=Leute
  not_after: meine\w*|seine\w*|unsere\w*|ihre\w*
- {pairs: Menschen = Personen, after: <number>}
- pairs: Auto > Fahrzeug, Autos > Fahrzeuge, Krankenhäuser > Kliniken, Krankenhäusern > Kliniken,
    Überschwemmungen = Überflutungen, Ergebnis = Resultat, Ergebnisse = Resultate, Ergebnissen = Resultaten,
    Fachleute > Experten, Beginn > Anfang, Vorfall > Zwischenfall, Vorfalls > Zwischenfalls,
    Anstrengungen = Bemühungen, Konsequenzen > Folgen, Webseite > Website, Handy = Mobiltelefon, Handys = Mobiltelefone, Firmen > Unternehmen,
    Vereinbarung > Übereinkunft, Schwierigkeiten > Probleme, Erdbeben > Beben, Erdbebens > Bebens, Trainer > Coach, Verein > Klub, Fans > Anhänger
  word: NOUN
  not_after: zu|in
- pairs: erhalten > bekommen, erhielt > bekam, erhielten > bekamen, erhält > bekommt, bekam > erhielt, benötigen > brauchen,
    benötigt > braucht, benötigte > brauchte
  word: VVFIN child.oa !child.svp !child.PRF
  clause_without: aufrecht|Angst|Kind\w*|Baby|zu|Problem\w*
- pairs: geschehen = passiert, verwendet = benutzt, genutzt > verwendet, gebaut > errichtet, errichtet > gebaut,
    benötigt > gebraucht, angefangen > begonnen, gestorben > verstorben, veröffentlicht > publiziert,
    informiert > unterrichtet, verursacht > ausgelöst, reduziert = verringert, gestattet > erlaubt, untersagt > verboten,
    gekauft > erworben, attackiert > angegriffen, geschickt > gesandt, prognostiziert > vorhergesagt
  word: VVPP
  clause_without: Chance|Gelegenheit|Zeit|auf|sich|gut|schlecht|Grenze
- pairs: geschah = passierte, geschieht = passiert, befürchten > fürchten, verwenden = benutzen,
    verwendete = benutzte, reduzieren = verringern, starb > verstarb
  word: VVFIN|VVINF !child.svp !child.PRF !child.oa+ent=LOC

speech_tag:
- {find: '(„[^„“]+[^„“.!?])“, (sagte|erklärte) (er|sie|<capital>)\.$', put: '{3} {2}: {1}.“', after: ^}
- {find: '(er|sie|<capital>) (sagte|erklärte): („[^„“.!?]+)\.“$', put: '{3}“, {2} {1}.', after: ^}
