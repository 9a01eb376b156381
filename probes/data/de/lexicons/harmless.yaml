# Model-written. Nouns of a pair have the same gender, and verbs the same auxiliary and complements.
numeral:
- pairs: zwei = 2, drei = 3, vier = 4, fünf = 5, sechs = 6, sieben = 7, acht = 8, neun = 9, zehn = 10, elf = 11,
    zwölf = 12, fünfzehn = 15, zwanzig = 20, dreißig = 30, vierzig = 40, fünfzig = 50
  word: CARD next.NOUN+Number=Plur|next.lemma=Prozent
  not_after: <start>|<number>(?:\ \w+)?|<capital>
  not_before: Uhr|Drittel|Viertel|Millionen|Milliarden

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
- {find: 'am (<weekday>(?:morgen|nachmittag|abend))', put: '{1}', word: mo whole, not_after: 'früh|spät|und|oder'}
- {find: '(\d\d?)[:.]00 Uhr', put: '{1} Uhr'}
- {pairs: 'beide > die beiden, die beiden > beide', word: next.NOUN !prev.PRON, not_before: 'Seiten|Richtungen|\w+ (?:<capital>|de[rs])', not_after: 'für|auf|in|zwischen'}
- {find: '(mit|von|für|aus|gegen|in) (<item>) und (<item>)', put: '{1} {2} und {1} {3}', parts: {2: PROPN, 3: PROPN cj whole !next.PROPN !next.NOUN}, names: true, clause_without: 'zwischen|gemeinsam\w*|Sohn|Tochter|Fusion|Hochzeit', not_after: 'Staat|Polizei'}
- {find: '(mit|von|für|aus|gegen|in) (<item>) und \1', put: '{1} {2} und', word: next.PROPN, names: true}
- {find: '<numeral>|\d\d+', put: 'insgesamt {0}', word: CARD whole head.sb prev.VerbForm=Fin, before: 'Menschen|Personen|Männer|Frauen|Kinder|Beamte|Mitarbeiter', clause_without: 'insgesamt|<number>'}
- {find: '(wenn [^,]+,) (\p{Ll}+)', put: '{1} dann {2}', after: <start>, parts: {2: VerbForm=Fin ROOT}, not_before: '[^,.]*dann'}
- {pairs: 'sowie > wie auch', word: KON}
- {pairs: 'wie beispielsweise > wie, wie zum Beispiel > wie, wie etwa > wie', before: <capital>}
- {pairs: 'US-Dollar > Dollar, britischen Pfund > Pfund, britische Pfund > Pfund', after: '<number>|Millionen|Milliarden', names: true}
- {find: '(\d\d?)-jährige', put: '{1} Jahre alte', before: Mann|Junge|Frau|Sohn|Tochter|Mädchen|Mutter|Vater}
- {find: '(\d\d?)-jährige([nrm])', put: '{1} Jahre alte{2}', before: 'Mann|Junge\w*|Frau|Sohn|Tochter|Mädchen|Mutter|Vater|\w+er'}
- {find: 'insgesamt (<number>)', put: '{1}', word: prev.VerbForm=Fin|prev.ADP, before: <capital>}
- {find: 'in der Stadt (<capital>)', put: 'in {1}', parts: {1: PROPN ent=LOC !next.PROPN}, not_before: '[,(]', sentence_without: 'Stadt|Provinz', names: true}
- {find: 'im Alter von (\d\d?) Jahren', put: 'mit {1} Jahren', word: mo head.VERB}
- {pairs: 'die meisten der > die meisten', word: next.NOUN, not_before: '\w+,'}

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
- {pairs: über > mehr als, before: <number>, not_before: <year>|\d+\.\s, word: head.CARD, not_after: <capital>, clause_without: 'verfüg\w+|hinweg|verteil\w+|erstreck\w+'}
- {pairs: 'wegen = aufgrund, trotz > ungeachtet', word: ADP, before: 'des|der|eines|einer|seine[rs]|ihre[rs]|diese[rs]', not_after: von}
- {pairs: 'bezüglich = hinsichtlich, angesichts > in Anbetracht', before: 'des|der|eines|einer|seine[rs]|ihre[rs]|diese[rs]'}
- {pairs: innerhalb von > binnen, before: '<number> (?:Tagen|Wochen|Monaten|Jahren|Stunden|Minuten)'}
- {pairs: pro > je, before: Jahr|Tag|Monat|Woche|Spiel|Person, after: <capital>}
- {pairs: 'alle > sämtliche, allen > sämtlichen', word: nk next.NOUN+Number=Plur, not_before: '\w*(?:Jahr|Tag|Woche|Monat|Stunde|Minute|Fälle|Mittel|Zeit|Beteiligt)\w*', not_after: wir|sie|uns|fast|nicht}
- {pairs: 'dies > das', word: PDS sb|oa, after: <start>, before: 'ist|war|wird|bedeutet|hat|würde|könnte'}
- {pairs: 'obwohl > auch wenn', word: KOUS, sentence_without: 'wäre\w*|hätte\w*|würde\w*'}
- {pairs: 'auch wenn > obwohl', after: '<start>|,', sentence_without: 'wäre\w*|hätte\w*|würde\w*|sollte\w*|wird|werden'}
- {pairs: einschließlich > inklusive, word: ADP}
- {pairs: einige > ein paar, before: Tage|Wochen|Monate|Stunden|Minuten|Jahre}
- {pairs: 'während > im Verlauf, während > im Laufe', word: ADP, before: '(?:des|der) <event>e?s?'}
- {pairs: 'deshalb > aus diesem Grund, daher > aus diesem Grund, außerdem > des Weiteren, trotzdem = dennoch', after: <start>, word: next.VerbForm=Fin}
- {pairs: 'auch > ebenfalls', word: mo head.VERB prev.VerbForm=Fin|prev.sb, before: 'am|im|in|an|bei|mit', clause_without: 'nur|sondern|wenn|sowohl|<negation>'}
- {pairs: 'darunter > unter anderem', after: ',', before: 'die|der|das|<capital>|<number>'}
- {pairs: 'sehr > äußerst', before: 'wichtig\w*|schwierig\w*|erfolgreich\w*|gefährlich\w*|zufrieden|selten|beliebt\w*', not_after: nicht|so|zu}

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
  not_before: ',|an|\w+ste[mnrs]?|einzig\w+|führend\w*'
- {pairs: 'in der Nähe des > nahe des, in der Nähe der > unweit der', before: <capital>}
- {pairs: 'der Meinung = der Ansicht, der Auffassung > der Ansicht', before: ', dass', after: 'ist|sind|bin|war|waren|sei|seien'}
- {pairs: 'Meinung nach = Ansicht nach', after: 'meiner|seiner|ihrer|unserer'}
- {pairs: 'getötet wurden > ums Leben kamen, starben > kamen ums Leben', after: Menschen|Personen, before: '[.,]'}
- {pairs: 'zusammen mit = gemeinsam mit', word: '!svp', clause_without: 'arbeit\w+|häng\w+|leb\w+|stieß|traf'}
- pairs: inzwischen > in der Zwischenzeit, derzeit > im Moment, zurzeit > im Moment, anschließend > im Anschluss, oft > oftmals,
    häufig > oftmals, erneut > ein weiteres Mal, landesweit > im ganzen Land, im ganzen Land > landesweit, jährlich > jedes Jahr, täglich > jeden Tag, vor allem > insbesondere,
    hauptsächlich > vor allem, bisher = bislang, bis jetzt > bislang, gleichzeitig > zur gleichen Zeit,
    in der Regel > normalerweise, normalerweise > in der Regel
  word: mo whole head.VERB|head.AUX
  not_after: für|als|wie|bis|seit|\d+|Dollar|Euro|Pfund
  not_before: ',|an|einmal'
- {pairs: 'im Vergleich zu > verglichen mit, in Bezug auf > im Hinblick auf, im Hinblick auf > mit Blick auf, im Gegensatz zu > im Unterschied zu', not_before: 'de[rs] \w+s'}
- {pairs: 'in der Nähe von > unweit von, im Wert von > mit einem Wert von, mit dem Namen > namens, namens > mit dem Namen', before: '<capital>|<number>'}
- pairs: wurde > ist, wurden > sind
  word: ROOT child.oc+VVPP !child.cd !child.oc+child.cd Mood=Ind
  before: '[^,.:;„“"()–]*?<participle>(?=[.]$|[.] <capital>|, )'
  append: ' worden'
  clause_without: und|oder|sowie|wurden?
  sentence_without: als|nachdem|während|bevor
- pairs: wurde > worden ist, wurden > worden sind
  word: rc prev.VVPP
  before: '[.,]'
  sentence_without: war|waren|hatte\w*|und
- {pairs: 'worden ist > wurde, worden sind > wurden', word: prev.VVPP, before: '[.,]', clause_without: und}
- {pairs: sagte > hat, after: '[“"],', before: '(?:er|sie|<capital>(?:\ <capital>)?)(?=\.$)', append: ' gesagt'}
- {pairs: 'sagte > hat gesagt, erklärte > hat erklärt', word: ROOT prev.sb, before: ', dass|:', sentence_without: und}
- {pairs: 'es wird erwartet > man erwartet, es ist wahrscheinlich > wahrscheinlich ist', after: <start>, before: ', dass'}

synonym:
- pairs: derzeit = zurzeit, momentan > derzeit, oft = häufig, völlig = vollkommen, sofort = umgehend,
    erneut > abermals, inzwischen = mittlerweile, möglicherweise = eventuell, vielleicht > möglicherweise,
    äußerst = überaus, zuvor = vorher, leider > bedauerlicherweise, rasch > schnell,
    offenbar = anscheinend, hauptsächlich = vorwiegend, jetzt > nun, ebenso > genauso,
    wahrscheinlich > vermutlich, letztlich = letztendlich, zumindest = wenigstens
  word: mo head.VERB|head.AUX !child.mo
  not_after: sehr|wie|so|ab|bis|für|als|nie|Tag|Jahr|ist|es
  not_before: ',|\w+er|mal'
- pairs: ehemalig > früher, riesig = gewaltig, derzeitig > gegenwärtig, schrecklich = furchtbar, erheblich = beträchtlich, örtlich = lokal, weltweit = global, komplett > vollständig,
    künftig = zukünftig, notwendig = nötig, erforderlich > notwendig, unterschiedlich > verschieden, vorherig > vorig,
    großartig > hervorragend, wichtigst > bedeutendst, enorm > gewaltig, exakt > genau, rasch > schnell,
    anhaltend > andauernd, bedeutend > wichtig, verbleibend > restlich
  endings: e, en
  word: ADJA next.NOUN !child.mo
  outside: <idiom>
- pairs: viele > zahlreiche, vielen > zahlreichen
  word: PIAT next.NOUN+Number=Plur
  not_after: wie|so|zu|sehr|nicht|ziemlich|für|genügend|\w+lich|wieviel
  not_before: Dank|\w*(?:Jahr|Tag|Woche|Monat|Stunde|Million|Tausend|Ding|Leute)\w*
- pairs: letzt = vergangen, nächst = kommend
  endings: e, en, es, er
  before: (?:<number> )?(?:Woche|Wochen|Jahr|Jahre|Jahren|Jahres|Monat|Monate|Monaten|Monats|Saison|Wochenende|<weekday>)(?! (?:de[rs]|seine[rs]|ihre[rs]|vor))
  not_after: seine?\w*|ihre?\w*
- pairs: Leute > Menschen, Leuten > Menschen, Unternehmen > Firmen
  word: NOUN Number=Plur child.lemma=viel|child.CARD|child.ADJA+Number=Plur|lemma=Leute
  not_after: meine\w*|seine\w*|unsere\w*|ihre\w*
- {pairs: Menschen = Personen, after: <number>}
- pairs: Auto > Fahrzeug, Krankenhäuser > Kliniken, Krankenhäusern > Kliniken,
    Überschwemmungen = Überflutungen, Ergebnis = Resultat, Ergebnisse = Resultate, Ergebnissen = Resultaten,
    Fachleute > Experten, Beginn > Anfang, Vorfall > Zwischenfall, Vorfalls > Zwischenfalls,
    Anstrengungen = Bemühungen, Konsequenzen > Folgen, Webseite > Website, Handy = Mobiltelefon, Handys = Mobiltelefone, Firmen > Unternehmen,
    Vereinbarung > Übereinkunft, Schwierigkeiten > Probleme, Erdbeben > Beben, Erdbebens > Bebens, Verein > Klub, Fans > Anhänger
  word: NOUN
  not_after: zu|in
- pairs: erhalten > bekommen, erhielt > bekam, erhielten > bekamen, erhält > bekommt, bekam > erhielt, benötigen > brauchen,
    benötigt > braucht, benötigte > brauchte
  word: VVFIN child.oa !child.svp !child.PRF
  clause_without: aufrecht|Angst|Kind\w*|Baby|zu|Problem\w*
- pairs: verwendet = benutzt, genutzt > verwendet, gebaut > errichtet, errichtet > gebaut,
    benötigt > gebraucht, angefangen > begonnen, gestorben > verstorben, veröffentlicht > publiziert,
    verursacht > ausgelöst, reduziert = verringert, gestattet > erlaubt, untersagt > verboten,
    gekauft > erworben, attackiert > angegriffen, prognostiziert > vorhergesagt
  word: VVPP
  clause_without: Chance|Gelegenheit|Zeit|auf|sich|gut|schlecht|Grenze
- pairs: geschah = passierte, geschieht > passiert, befürchten > fürchten, verwenden = benutzen,
    verwendete = benutzte, reduzieren = verringern, starb > verstarb
  word: VVFIN|VVINF !child.svp !child.PRF !child.oa+ent=LOC
- {pairs: 'geschehen = passiert', word: VVPP head.lemma=sein}
- {pairs: 'anschließend = danach', after: <start>, word: next.VerbForm=Fin}
- {pairs: 'gesamt > ganz', endings: 'e, en', after: 'd(?:er|ie|as|em|en|es)|im|\w*(?:sein|ihr|unser)e?\w?', word: next.NOUN+Number=Sing}
- {pairs: 'weiter > zusätzlich', endings: 'e, en', before: 'Kosten|Mittel|Informationen|Maßnahmen|Mitarbeiter|Stellen|Unterstützung', not_after: die|der|den}
- pairs: Umfrage > Befragung, Premierminister > Premier, Regenfälle > Niederschläge, Forscher > Wissenschaftler, Forschern > Wissenschaftlern,
    Fotos > Fotografien, Gefängnissen > Haftanstalten, Fernsehsender > TV-Sender
  word: NOUN
- {pairs: 'stark = heftig', endings: 'e, en, er, em, es', before: 'Regen\w*|Niederschl\w+|Erdbeben\w*|Wind\w*|Sturm\w*|Kritik|Schmerz\w*|Widerstand\w*'}
- {pairs: 'aktuell > derzeitig, derzeitig > aktuell, früher > ehemalig', endings: 'e, en, er', before: 'Regierung|Präsident\w*|Lage|Situation|\w*[mM]inister\w*|Führung|Chef\w*|Vorsitzende\w*|Mitarbeiter\w*|Stand'}
- {pairs: 'verschieden > unterschiedlich', endings: 'e, en, er', word: ADJA, before: 'Arten|Gründe\w*|Bereiche\w*|Meinungen|Länder\w*|Sprachen|Gruppen|Weisen?|Orte\w*'}
- pairs: Ermittlungen > Untersuchungen, Einwohner > Bewohner, Einwohnern > Bewohnern
  word: NOUN
  not_after: <number>|Millionen
- pairs: begann > startete, beginnt > startet
  after: \w*(?:saison|kampagne|projekt|programm|turnier)
- pairs: gestiegen > angestiegen, gesunken > zurückgegangen
  word: VVPP
  after: auf \S+(?:\ \w+)?|um \S+(?:\ \w+)?|deutlich|stark|leicht
- pairs: festgenommen > in Gewahrsam genommen
  word: VVPP
- pairs: befindet sich > liegt, befinden sich > liegen
  before: <number> Kilometer|(?:nörd|süd|west|öst)lich
- pairs: ereignete sich > geschah, ereigneten sich > geschahen, verfügt über > hat, verfügen über > haben
  word: prev.sb
  not_before: (?:\w+ )?(?:die|das|den)
- pairs: zeigt > belegt, zeigen > belegen, bedeutet > heißt, heißt > bedeutet
  word: VVFIN prev.sb
  after: das|dies|Zahlen|Daten|Studie|Studien
  before: ', dass'

speech_tag:
- {find: '(„[^„“]+[^„“.!?])“, (sagte|erklärte) (er|sie|<capital>)\.$', put: '{3} {2}: {1}.“', after: ^}
- {find: '(er|sie|<capital>) (sagte|erklärte): („[^„“.!?]+)\.“$', put: '{3}“, {2} {1}.', after: ^}

contraction:
- pairs: in dem > im, von dem > vom, bei dem > beim, zu dem > zum, in das > ins, an dem > am
  word: next.NOUN|next.ADJA+next.NOUN
  not_after: ','
  not_before: (?:\w+ )?(?:Moment|Zeitpunkt|Tag|Jahr|Abend|Fall|Maße?|Schluss|Sinne?|Glauben)
  sentence_without: ', (?:\w+ )?(?:der|die|das|dem|den|dessen|wo|dass)'
- pairs: im > in dem, vom > von dem, beim > bei dem, ins > in das, zum > zu dem
  before: \w*(?:gebäude|gebiet|bericht|interview|referendum|abkommen|dokument|schreiben|brief|video|artikel|unternehmen|
    hotel|stadion|treffen|vorfall|angriff|unfall|gipfel|vertrag|prozess|projekt|programm|album|film|dorf|fahrzeug|ausschuss)

genitive:
- {find: '(<country>)s', put: 'von {1}', word: ag prev.NOUN !next.NOUN !next.ADJA, not_before: und|oder, names: true}
- {find: 'von (<country>)', put: '{1}s', after: 'Norden|Süden|Osten|Westen|\w+osten|\w+westen|Teilen?|\w*küste|Hauptstadt|Bevölkerung|Regierung|Präsident', not_before: 'und|oder|nach|bis|<capital>', names: true}
- find: (\p{Lu}\p{Ll}+[^\Wsxz])s ((?=\p{Lu})\p{L}*(?i:ung|heit|keit|schaft|tion|rede|aussage|partei|familie|frau|mutter|politik|kampagne|wahl))
  put: die {2} von {1}
  word: whole sb|oa child.ag+PROPN !prev.ADP !prev.NOUN !prev.PROPN !prev.DET
  not_before: de[rs]|von|und
- find: (\p{Lu}\p{Ll}+[^\Wsxz])s ((?=\p{Lu})\p{L}*(?i:ung|heit|keit|schaft|tion|rede|aussage|partei|familie|frau|mutter|politik|kampagne|wahl))
  put: der {2} von {1}
  word: whole child.ag+PROPN
  after: mit|nach|bei|von|aus|zu|seit|laut
  not_before: de[rs]|von|und
