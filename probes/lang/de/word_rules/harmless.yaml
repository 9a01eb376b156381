# Model-written. Nouns of a pair have the same gender, and verbs the same auxiliary and complements.
numeral:
- pairs: zwei = 2, drei = 3, vier = 4, fünf = 5, sechs = 6, sieben = 7, acht = 8, neun = 9, zehn = 10, elf = 11,
    zwölf = 12, fünfzehn = 15, zwanzig = 20, dreißig = 30, vierzig = 40, fünfzig = 50
  word: CARD next.NOUN+Number=Plur|next.lemma=Prozent
  not_after: <start>|<number>(?:\ \w+)?|<capital>
  not_before: Uhr|Drittel|Viertel|<multiplier>
  edits: Es kamen mehr als [50 > fünfzig] Gäste.
  spares: Die Firma zahlte 3 Mrd. Euro.

notation:
- {find: '(?<=\d) Prozent', put: ' %', not_before: '-',
  edits: 'Der Umsatz stieg um 5[ Prozent >  %].', spares: Die Partei scheiterte an der 5 Prozent-Hürde.}
- {find: '(?<=\d) ?%', put: ' Prozent', not_before: '-|ig\w*', names: true,
  edits: 'Der Umsatz stieg um 5[ % >  Prozent].', spares: Das ist eine 5%ige Lösung.}
- {pairs: 'Millionen > Mio., Milliarden > Mrd.', after: \d, before: <capital>,
  edits: 'Der Bau kostet 4 [Millionen > Mio.] Euro.', spares: Es kamen Millionen.}
- {pairs: 'Kilometer > km, Zentimeter > cm, Kilogramm > kg, Kilo > Kilogramm, Kilometern > km', after: \d, not_before: pro,
  edits: 'Der Weg ist 8 [Kilometer > km] lang.', spares: Er fuhr 8 Kilometer pro Stunde.}
- {pairs: 'zum Beispiel > z. B., beispielsweise > z. B., unter anderem > u. a.', not_after: <start>, before: \w+,
  edits: 'Sie mag Obst, [zum Beispiel > z. B.] Äpfel.', spares: Zum Beispiel mag sie Äpfel.}
- {pairs: USA > Vereinigten Staaten, after: die|den|der, not_before: <capital>, names: true,
  edits: 'Sie reist in die [USA > Vereinigten Staaten].', spares: Er liest USA Today.}
- {pairs: Vereinigten Staaten > USA, after: die|den|der, not_before: von, names: true,
  edits: 'Sie lebt in den [Vereinigten Staaten > USA].', spares: Sie lebt in den Vereinigten Staaten von Amerika.}
- {pairs: EU > Europäischen Union, after: '(?:in|mit|aus|von) der|zur', not_before: <capital>|und, names: true,
  edits: 'Er lebt in der [EU > Europäischen Union].', spares: Die EU wächst.}
- {pairs: 'Europäischen Union > EU, Europäische Union > EU', after: die|der|zur, names: true,
  edits: 'Die [Europäische Union > EU] wächst.', spares: Das Wort Europäische Union fehlt.}

spelling:
- pairs: gern = gerne, sodass = so dass, aufgrund = auf Grund, zugunsten = zu Gunsten, mithilfe = mit Hilfe,
    infrage = in Frage, zu Hause = zuhause, selbstständig > selbständig, Hunderte > hunderte, Tausende > tausende
  not_after: <start>
  edits: Wegen des Regens blieb sie [zu Hause > zuhause].
  spares: Gern liest sie.
- pairs: potenziell = potentiell, sogenannt > so genannt, aufwendig = aufwändig
  endings: e, em, en, er, es
  edits: Das sind [potenzielle > potentielle] Kunden.
  spares: Das ist potenziell gefährlich.
- pairs: Krieges = Kriegs, Vertrages = Vertrags, Berichtes = Berichts, Spieles = Spiels, Gebietes = Gebiets,
    Angriffes = Angriffs, Ortes = Orts, Planes = Plans, Gerichtes = Gerichts, Staates > Staats, Projektes = Projekts
  after: des|eines|dieses|\w+en
  edits: Während des [Spiels > Spieles] regnete es.
  spares: Das ist das Ende des Krieges.

optional_word:
- {pairs: im Jahr > im Jahre, before: <year>,
  edits: 'Sie kam [im Jahr > im Jahre] 2010.', spares: Sie kommt einmal im Jahr.}
- {find: 'im Jahre? (<year>)', put: '{1}', word: mo head.VERB|head.AUX, not_after: <number>, not_before: <number>|und|bis,
  edits: 'Die Firma wurde [im Jahr 1990 > 1990] gegründet.', spares: Sie lebte im Jahr 1990 und 1991 dort.}
- {find: '(seit|ab) (<year>)', put: '{1} dem Jahr {2}',
  edits: 'Sie wohnt [seit 2010 > seit dem Jahr 2010] hier.', spares: Sie wohnt seit Mai hier.}
- {find: 'bis (<year>)', put: 'bis zum Jahr {1}', not_after: <year>,
  edits: '[Bis 2030 > Bis zum Jahr 2030] soll die Brücke stehen.', spares: Er war von 2010 bis 2014 im Amt.}
- {find: '(?<=\b(?:im|seit|Ende|Anfang) <month> )<year>', put: 'des Jahres {0}',
  edits: 'Im Mai [2010 > des Jahres 2010] zog sie um.', spares: Am 3. Mai 2010 zog sie um.}
- find: <year>
  put: im Jahr {0}
  word: mo whole head.VERB|head.AUX prev.VerbForm=Fin|prev.PRON
  not_before: <capital>|und|bis
  edits: Die Firma wurde [1990 > im Jahr 1990] gegründet.
  spares: Es kamen 2000 Gäste.
- pairs: letzte Woche = in der letzten Woche, vergangene Woche = in der vergangenen Woche,
    nächste Woche = in der nächsten Woche, diese Woche = in dieser Woche, letztes Jahr = im letzten Jahr,
    vergangenes Jahr = im vergangenen Jahr, nächstes Jahr = im nächsten Jahr, dieses Jahr = in diesem Jahr,
    letzten Monat = im letzten Monat, nächsten Monat = im nächsten Monat
  word: mo whole
  not_after: als|wie|für|bis|seit|auf|die|das|im|den
  not_before: de[rs]|seine[rs]|ihre[rs]|vor
  edits: Sie kam [letzte Woche > in der letzten Woche].
  spares: Das war seine letzte Woche.
- {find: '(1\d\d0er)[ -]Jahren', put: '{1}n', after: in den,
  edits: 'Das Haus entstand in den [1960er Jahren > 1960ern].', spares: Das Haus stammt aus den 1960er Jahren.}
- {pairs: nach Angaben > nach den Angaben, before: der|des,
  edits: '[Nach Angaben > Nach den Angaben] der Polizei brannte das Haus.', spares: Er fragte nach Angaben zur Person.}
- {pairs: 'immer noch = noch immer, ein paar > einige', not_after: ein|nur|noch,
  edits: 'Sie schläft [immer noch > noch immer].', spares: Er hat nur ein paar Freunde.}
- {find: '(<number>) (Jahre|Monate|Wochen|Tage|Stunden|Minuten) lang', put: '{1} {2}', word: mo head.VERB|head.AUX,
  edits: 'Sie wartete [drei Stunden lang > drei Stunden].', spares: Der Film ist sehr lang.}
- {pairs: 'darüber hinaus > außerdem, außerdem > darüber hinaus', after: <start>,
  edits: '[Außerdem > Darüber hinaus] fehlt das Geld.', spares: Das geht darüber hinaus.}
- {pairs: 'anschließend > im Anschluss, danach > im Anschluss daran, dann > daraufhin', after: <start>, before: \w+te, word: next.VVFIN,
  edits: '[Danach > Im Anschluss daran] spielte die Band.', spares: Sie fragte danach.}
- find: (sagte|erklärte) (er|sie|<capital>) gegenüber (CNN|CBS|NBC|ABC|Reuters|AFP|Fox News)
  put: '{1} {2} {3} gegenüber'
  before: '[.,:]'
  edits: Das sei falsch, [sagte er gegenüber Reuters > sagte er Reuters gegenüber].
  spares: Das sagte er gegenüber Reuters nicht.
- {find: 'am (<weekday>(?:morgen|nachmittag|abend))', put: '{1}', word: mo whole, not_after: 'früh|spät|und|oder',
  edits: 'Er kam [am Montagabend > Montagabend] an.', spares: Er kam spät am Montagabend.}
- {find: '(\d\d?)[:.]00 Uhr', put: '{1} Uhr',
  edits: 'Der Zug fährt um [14:00 Uhr > 14 Uhr].', spares: Der Zug fährt um 14:30 Uhr.}
- {pairs: 'beide > die beiden, die beiden > beide', word: next.NOUN !prev.PRON, not_before: 'Seiten|Richtungen|\w+ (?:<capital>|de[rs])', not_after: 'für|auf|in|zwischen',
  edits: '[Beide > Die beiden] Männer schwiegen.', spares: Beide Seiten schwiegen.}
- {find: '(mit|von|für|aus|gegen|in) (<item>) und (<item>)', put: '{1} {2} und {1} {3}', parts: {2: PROPN, 3: PROPN cj whole !next.PROPN !next.NOUN}, names: true, clause_without: 'zwischen|gemeinsam\w*|Sohn|Tochter|Fusion|Hochzeit', not_after: 'Staat|Polizei',
  edits: 'Er sprach [mit Anna und Peter > mit Anna und mit Peter].', spares: Sie ist die Tochter von Anna und Peter.}
- {find: '(mit|von|für|aus|gegen|in) (<item>) und \1', put: '{1} {2} und', word: next.PROPN, names: true,
  edits: 'Er sprach [mit Anna und mit > mit Anna und] Peter.', spares: Er sprach mit Anna und mit dem Arzt.}
- {find: '<numeral>|\d\d+', put: 'insgesamt {0}', word: CARD whole head.sb prev.VerbForm=Fin, before: 'Menschen|Personen|Männer|Frauen|Kinder|Beamte|Mitarbeiter', clause_without: 'insgesamt|<number>',
  edits: 'Dabei wurden [zwölf > insgesamt zwölf] Menschen verletzt.', spares: Dabei wurden insgesamt zwölf Menschen verletzt.}
- {find: '(wenn [^,]+,) (\p{Ll}+)', put: '{1} dann {2}', after: <start>, parts: {2: VerbForm=Fin ROOT}, not_before: '[^,.]*dann',
  edits: '[Wenn es regnet, bleiben > Wenn es regnet, dann bleiben] wir hier.', spares: 'Wenn es regnet, dann bleiben wir hier.'}
- {pairs: 'sowie > wie auch', word: KON,
  edits: 'Es gibt Tee [sowie > wie auch] Kaffee.', spares: Sie schreibt das Wort „sowie“.}
- {pairs: 'wie beispielsweise > wie, wie zum Beispiel > wie, wie etwa > wie', before: <capital>,
  edits: 'Er mag Städte [wie etwa > wie] Rom.', spares: 'Er fragte, wie etwa so etwas geht.'}
- {pairs: 'US-Dollar > Dollar, britischen Pfund > Pfund, britische Pfund > Pfund', after: '<number>|Millionen|Milliarden', names: true,
  edits: 'Das kostet 50 [US-Dollar > Dollar].', spares: Der US-Dollar fiel.}
- {find: '(\d\d?)-jährige', put: '{1} Jahre alte', before: Mann|Junge|Frau|Sohn|Tochter|Mädchen|Mutter|Vater,
  edits: 'Der [45-jährige > 45 Jahre alte] Mann floh.', spares: Der 45-jährige Streit endete.}
- {find: '(\d\d?)-jährige([nrm])', put: '{1} Jahre alte{2}', before: 'Mann|Junge\w*|Frau|Sohn|Tochter|Mädchen|Mutter|Vater|\w+er',
  edits: 'Er half einem [80-jährigen > 80 Jahre alten] Mann.', spares: Nach 30-jährigem Streit kam Frieden.}
- {find: 'insgesamt (<number>)', put: '{1}', word: prev.VerbForm=Fin|prev.ADP, before: <capital>,
  edits: 'Es kamen [insgesamt 40 > 40] Gäste.', spares: Es lief insgesamt gut.}
- {find: 'in der Stadt (<capital>)', put: 'in {1}', parts: {1: PROPN ent=LOC !next.PROPN}, not_before: '[,(]', sentence_without: 'Stadt|Provinz', names: true,
  edits: 'Sie wohnt [in der Stadt Bremen > in Bremen].', spares: 'Er lebt in der Stadt Bremen, einer Stadt am Fluss.'}
- {find: 'im Alter von (\d\d?) Jahren', put: 'mit {1} Jahren', word: mo head.VERB,
  edits: 'Er starb [im Alter von 80 Jahren > mit 80 Jahren].', spares: Kinder im Alter von 8 Jahren zahlen nichts.}
- {pairs: 'die meisten der > die meisten', word: next.NOUN, not_before: '\w+,',
  edits: '[Die meisten der > Die meisten] Gäste gingen.', spares: 'Die meisten der anderen, sagte er, gingen.'}

function_word:
- pairs: der > welcher, die > welche, das > welches
  word: PRELS sb|oa head.rc !next.NOUN !next.ADJA
  after: <capital>,
  not_after: (?:Alles|Etwas|Nichts|Einzige|Beste|Erste),
  edits: Das ist der Mann, [der > welcher] hier wohnt.
  spares: Das ist das Beste, das ich kenne.
- pairs: dem > welchem, der > welcher, denen > welchen, den > welchen, die > welche, das > welches
  word: PRELS prev.ADP !next.NOUN !next.ADJA
  after: <capital>, \w+
  edits: Das ist das Haus, in [dem > welchem] sie wohnt.
  spares: Sie wohnt in dem Haus.
- pairs: obwohl = obgleich, bevor = ehe, falls > sofern
  word: KOUS
  not_after: kurz|lange|\w*(?:Tage?|Stunden?|Minuten|Wochen?|Jahre?|Monate?)
  edits: Er rief an, [bevor > ehe] sie ging.
  spares: Er rief an, kurz bevor sie ging.
- {pairs: weil = da, word: KOUS, after: '<start>|,', sentence_without: '<negation>|deshalb|deswegen|daher|nur|liegt|Grund|ist|\?|da',
  edits: 'Das Spiel fiel aus, [weil > da] es stark regnete.', spares: 'Er blieb nur deshalb, weil es regnete.'}
- {pairs: 'jedoch = allerdings, aber > jedoch', word: ADV mo, not_after: '<start>|,|oder|[–;]', not_before: ',',
  edits: 'Der Plan scheiterte [jedoch > allerdings].', spares: Jedoch scheiterte der Plan.}
- {pairs: aber > doch, word: KON, after: '<start>|,', before: er|sie|es|wir|ich|der|die|das, sentence_without: zwar|doch,
  edits: 'Es regnete, [aber > doch] sie ging.', spares: 'Es regnete zwar, aber sie ging.'}
- {among: 'deshalb, daher, deswegen', word: mo head.VERB|head.AUX, not_after: von, sentence_without: 'komm\w+|kam|rühr\w+|weil',
  edits: '[Deshalb > Deswegen] blieb sie zu Hause.', spares: 'Er blieb nur deshalb, weil es regnete.'}
- {pairs: 'außerdem = zudem, ebenfalls > auch, bereits > schon, stets > immer, niemals > nie, lediglich > nur', not_before: 'mehr|wieder|\w+er', not_after: noch,
  edits: 'Die Firma hat [bereits > schon] gezahlt.', spares: Er kommt stets wieder.}
- {pairs: schon > bereits, before: 'seit|vor|im|am|in|<number>|jetzt|früh|lange|mehrfach',
  edits: 'Sie wohnt [schon > bereits] lange hier.', spares: Das wird schon gehen.}
- {pairs: nie > niemals, not_after: noch|fast|so gut wie|wie, not_before: zuvor|mehr|wieder|und,
  edits: 'Sie war [nie > niemals] krank.', spares: Das hat es nie zuvor gegeben.}
- {pairs: nur > lediglich, before: '<number>|ein\w*|wenige\w*', not_after: nicht|wenn,
  edits: 'Es kamen [nur > lediglich] drei Gäste.', spares: Es kamen nicht nur drei Gäste.}
- {pairs: 'fast = beinahe, nahezu > fast', not_after: ein\w*,
  edits: 'Das Glas ist [fast > beinahe] leer.', spares: Das ist ein fast neues Auto.}
- {among: 'etwa, rund, ungefähr, circa', before: <number>, not_after: in|wie|so, not_before: <year>,
  edits: 'Es kamen [etwa > ungefähr] 40 Gäste.', spares: Das Haus entstand etwa 1900.}
- {pairs: mehr als > über, before: <number>, not_after: 'nicht|nie|noch|viel|über|kein\w*',
  edits: 'Sie besitzt [mehr als > über] 40 Bücher.', spares: Sie besitzt nicht mehr als 40 Bücher.}
- {pairs: über > mehr als, before: <number>, not_before: <year>|\d+\.\s, word: head.CARD, not_after: <capital>, clause_without: 'verfüg\w+|hinweg|verteil\w+|erstreck\w+',
  edits: 'Es kamen [über > mehr als] 50 Gäste.', spares: Sie sprachen über 50 Gäste.}
- {pairs: 'wegen = aufgrund, trotz > ungeachtet', word: ADP, before: 'des|der|eines|einer|seine[rs]|ihre[rs]|diese[rs]', not_after: von,
  edits: 'Das Spiel fiel [wegen > aufgrund] des Regens aus.', spares: Das Spiel fiel wegen Regen aus.}
- {pairs: 'bezüglich = hinsichtlich, angesichts > in Anbetracht', before: 'des|der|eines|einer|seine[rs]|ihre[rs]|diese[rs]',
  edits: '[Angesichts > In Anbetracht] der Lage blieb er.', spares: Er fragte bezüglich Urlaub.}
- {pairs: innerhalb von > binnen, before: '<number> (?:Tagen|Wochen|Monaten|Jahren|Stunden|Minuten)',
  edits: 'Er zahlt [innerhalb von > binnen] drei Tagen.', spares: Er reist innerhalb von Europa.}
- {pairs: pro > je, before: Jahr|Tag|Monat|Woche|Spiel|Person, after: <capital>,
  edits: 'Das kostet zehn Euro [pro > je] Person.', spares: Er ist pro Europa.}
- {pairs: 'alle > sämtliche, allen > sämtlichen', word: nk next.NOUN+Number=Plur, not_before: '\w*(?:Jahr|Tag|Woche|Monat|Stunde|Minute|Fälle|Mittel|Zeit|Beteiligt)\w*', not_after: wir|sie|uns|fast|nicht,
  edits: 'Sie kennt [alle > sämtliche] Schüler.', spares: Der Bus fährt alle Tage.}
- {pairs: 'dies > das', word: PDS sb|oa, after: <start>, before: 'ist|war|wird|bedeutet|hat|würde|könnte',
  edits: '[Dies > Das] ist ein Fehler.', spares: Sie weiß dies.}
- {pairs: 'obwohl > auch wenn', word: KOUS, sentence_without: 'wäre\w*|hätte\w*|würde\w*',
  edits: 'Sie ging, [obwohl > auch wenn] es regnete.', spares: 'Sie ging, obwohl sie gern geblieben wäre.'}
- {pairs: 'auch wenn > obwohl', after: '<start>|,', sentence_without: 'wäre\w*|hätte\w*|würde\w*|sollte\w*|wird|werden',
  edits: 'Sie ging, [auch wenn > obwohl] es regnete.', spares: 'Sie würde gehen, auch wenn es regnete.'}
- {pairs: einschließlich > inklusive, word: ADP,
  edits: 'Das kostet zehn Euro [einschließlich > inklusive] Versand.', spares: Er bleibt bis Montag einschließlich.}
- {pairs: einige > ein paar, before: Tage|Wochen|Monate|Stunden|Minuten|Jahre,
  edits: 'Sie blieb [einige > ein paar] Wochen.', spares: Sie hat einige Erfahrung.}
- {pairs: 'während > im Verlauf, während > im Laufe', word: ADP, before: '(?:des|der) <event>e?s?',
  edits: '[Während > Im Laufe] der Sitzung fiel der Strom aus.', spares: 'Während er schlief, fiel der Strom aus.'}
- {pairs: 'deshalb > aus diesem Grund, daher > aus diesem Grund, außerdem > des Weiteren, trotzdem = dennoch', after: <start>, word: next.VerbForm=Fin,
  edits: '[Deshalb > Aus diesem Grund] ging sie früh.', spares: Der Fehler kommt daher.}
- {pairs: 'auch > ebenfalls', word: mo head.VERB prev.VerbForm=Fin|prev.sb, before: 'am|im|in|an|bei|mit', clause_without: 'nur|sondern|wenn|sowohl|<negation>',
  edits: 'Sie half [auch > ebenfalls] in Schulen.', spares: Sie spielt auch in Berlin nicht.}
- {pairs: 'darunter > unter anderem', after: ',', before: 'die|der|das|<capital>|<number>',
  edits: 'Es kamen Gäste, [darunter > unter anderem] der Bürgermeister.', spares: Sie leidet darunter.}
- {pairs: 'sehr > äußerst', before: 'wichtig\w*|schwierig\w*|erfolgreich\w*|gefährlich\w*|zufrieden|selten|beliebt\w*', not_after: nicht|so|zu,
  edits: 'Das ist [sehr > äußerst] wichtig.', spares: Das ist nicht sehr wichtig.}

conjunction:
- pairs: und > sowie
  word: cd prev.NOUN head.NOUN child.cj+NOUN
  before: (?:(?:<determiner>) )?(?-i:(?:\p{Ll}+e[mnrs]? )?\p{Lu})\w+
  not_before: <number>
  outside: <idiom>|<title>
  sentence_without: zwischen|sowie|sowohl|beide\w*|<negation>|Unterschied\w*
  edits: Die Stadt rechnet mit Geld [und > sowie] Hilfe.
  spares: Er zahlt für Kriegs- und Sturmschäden.
- {pairs: sowie > und, word: KON, clause_without: und,
  edits: 'Es gibt Tee [sowie > und] Kaffee.', spares: Sie kauft Brot und Butter sowie Käse.}

reporting_verb:
- pairs: sagte > erklärte, sagten > erklärten, sagte > meinte, sagt > erklärt, erklärte > sagte, sagte > äußerte
  word: VVFIN !child.svp !child.da !child.oa
  after: '[“"],'
  edits: „Wir bleiben hier“, [sagte > meinte] er.
  spares: Er sagte das Treffen ab.
- pairs: sagte > erklärte, sagten > erklärten, sagt > erklärt, erklärte > sagte
  word: VVFIN !child.svp !child.oa !child.da
  before: '(?:<time>)?(?:, (?:dass|er|sie|es|der|die|das|man)|:\s)|<capital>(?:\ <capital>)?[.,:]|er[.,:]|sie[.,:]'
  clause_without: <negation>
  edits: Das sei falsch, [sagte > erklärte] Schneider.
  spares: Das sagte er gegenüber Reuters nicht.
- {pairs: 'meldete = berichtete, meldeten = berichteten', word: VVFIN !child.svp !child.oa !child.PRF !child.op, clause_without: 'von|über|sich',
  edits: 'Die Zeitung [berichtete > meldete], dass er bleibt.', spares: Er meldete sich krank.}
- {find: 'fügte (er|sie|<capital>) hinzu', put: 'ergänzte {1}', after: '[“"],',
  edits: '„Wir bleiben hier“, [fügte sie hinzu > ergänzte sie].', spares: 'Dann fügte sie hinzu, dass es regnet.'}
- {find: fügte hinzu, put: ergänzte, before: '[,:]',
  edits: 'Sie [fügte hinzu > ergänzte], dass es regnet.', spares: Sie fügte hinzu und rührte um.}
- {find: '(teilte mit|gab an)', put: erklärte, before: '[,:]',
  edits: 'Die Polizei [teilte mit > erklärte], dass es brennt.', spares: Er teilte mit seiner Schwester.}
- {pairs: 'glaube = denke, glauben = denken', word: VVFIN, after: ich|wir, before: ',',
  edits: 'Ich [glaube > denke], dass er kommt.', spares: Ich glaube an dich.}

phrase:
- {find: 'laut (dem|einem|einer) (Bericht|Studie|Umfrage|Erklärung|Mitteilung|Sprecher)', put: '{1} {2} zufolge', word: whole, not_before: 'de[rs]|von|,',
  edits: '[Laut einem Bericht > Einem Bericht zufolge] steigen die Mieten.', spares: Laut einer Studie der Stadt steigen die Mieten.}
- {pairs: nach Angaben > laut Angaben, before: der|des|von,
  edits: '[Nach Angaben > Laut Angaben] der Polizei brannte das Haus.', spares: Er fragte nach Angaben zur Person.}
- pairs: zum Beispiel = beispielsweise, zum ersten Mal > erstmals, in der Zwischenzeit > unterdessen,
    insbesondere > vor allem, größtenteils > zum größten Teil, teilweise > zum Teil, im Moment > momentan,
    zu dieser Zeit > damals, in Zukunft > künftig, künftig > in Zukunft, jedes Jahr > jährlich, jeden Tag > täglich,
    kürzlich = vor Kurzem, erstmals > zum ersten Mal, nach wie vor > weiterhin, weiterhin > nach wie vor,
    weltweit > auf der ganzen Welt, auf der ganzen Welt > weltweit, normalerweise = üblicherweise
  word: mo whole
  not_after: für|als|wie|bis|seit
  not_before: ',|an|\w+ste[mnrs]?|einzig\w+|führend\w*'
  edits: Sie mag Obst, [zum Beispiel > beispielsweise] Äpfel.
  spares: Das gilt als zum Beispiel untauglich.
- {pairs: 'in der Nähe des > nahe des, in der Nähe der > unweit der', before: <capital>,
  edits: 'Das Werk liegt [in der Nähe der > unweit der] Stadt.', spares: Sie wohnt in der Nähe der alten Brücke.}
- {pairs: 'der Meinung = der Ansicht, der Auffassung > der Ansicht', before: ', dass', after: 'ist|sind|bin|war|waren|sei|seien',
  edits: 'Wir sind [der Meinung > der Ansicht], dass es reicht.', spares: Er folgt der Meinung des Arztes.}
- {pairs: 'Meinung nach = Ansicht nach', after: 'meiner|seiner|ihrer|unserer',
  edits: 'Das ist meiner [Meinung nach > Ansicht nach] richtig.', spares: Er änderte die Meinung nach dem Essen.}
- {pairs: 'getötet wurden > ums Leben kamen, starben > kamen ums Leben', after: Menschen|Personen, before: '[.,]',
  edits: 'Es ist bekannt, dass drei Menschen [getötet wurden > ums Leben kamen].', spares: Die Bäume starben.}
- {pairs: 'zusammen mit = gemeinsam mit', word: '!svp', clause_without: 'arbeit\w+|häng\w+|leb\w+|stieß|traf',
  edits: 'Sie kam [zusammen mit > gemeinsam mit] ihrem Bruder.', spares: Sie arbeitet zusammen mit ihrem Bruder.}
- pairs: inzwischen > in der Zwischenzeit, derzeit > im Moment, zurzeit > im Moment, anschließend > im Anschluss, oft > oftmals,
    häufig > oftmals, erneut > ein weiteres Mal, landesweit > im ganzen Land, im ganzen Land > landesweit, jährlich > jedes Jahr, täglich > jeden Tag, vor allem > insbesondere,
    hauptsächlich > vor allem, bisher = bislang, bis jetzt > bislang, gleichzeitig > zur gleichen Zeit,
    in der Regel > normalerweise, normalerweise > in der Regel
  word: mo whole head.VERB|head.AUX
  not_after: für|als|wie|bis|seit|\d+|Dollar|Euro|Pfund
  not_before: ',|an|einmal'
  edits: Sie kommt [oft > oftmals] zu Besuch.
  spares: Sie kommt so oft zu Besuch.
- {pairs: 'im Vergleich zu > verglichen mit, in Bezug auf > im Hinblick auf, im Hinblick auf > mit Blick auf, im Gegensatz zu > im Unterschied zu', not_before: 'de[rs] \w+s',
  edits: '[Im Vergleich zu > Verglichen mit] Rom ist Bonn klein.', spares: Im Vergleich zu der Preis fehlt etwas.}
- {pairs: 'in der Nähe von > unweit von, im Wert von > mit einem Wert von, mit dem Namen > namens, namens > mit dem Namen', before: '<capital>|<number>',
  edits: 'Sie kaufte Schmuck [im Wert von > mit einem Wert von] 500 Euro.', spares: Er sprach namens der Stadt.}
- pairs: wurde > ist, wurden > sind
  word: ROOT child.oc+VVPP !child.cd !child.oc+child.cd Mood=Ind
  before: '[^,.:;„“"()–]*?<participle>(?=[.]$|[.] <capital>|, )'
  append: ' worden'
  clause_without: und|oder|sowie|wurden?
  sentence_without: als|nachdem|während|bevor
  edits: Der Fahrer [wurde > ist] schwer verletzt[ >  worden].
  spares: Das Haus wurde verkauft und abgerissen.
- pairs: wurde > worden ist, wurden > worden sind
  word: rc prev.VVPP
  before: '[.,]'
  sentence_without: war|waren|hatte\w*|und
  edits: Das ist das Haus, das verkauft [wurde > worden ist].
  spares: Das war das Haus, das verkauft wurde.
- {pairs: 'worden ist > wurde, worden sind > wurden', word: prev.VVPP, before: '[.,]', clause_without: und,
  edits: 'Er weiß, dass das Haus verkauft [worden ist > wurde].', spares: 'Er weiß, dass es gebaut und verkauft worden ist.'}
- {pairs: sagte > hat, after: '[“"],', before: '(?:er|sie|<capital>(?:\ <capital>)?)(?=\.$)', append: ' gesagt',
  edits: '„Wir bleiben hier“, [sagte > hat] er[ >  gesagt].', spares: Er sagte das Treffen ab.}
- {pairs: 'sagte > hat gesagt, erklärte > hat erklärt', word: ROOT prev.sb, before: ', dass|:', sentence_without: und,
  edits: 'Der Minister [sagte > hat gesagt], dass er bleibt.', spares: Sie sagte ihm die Wahrheit.}
- {pairs: 'es wird erwartet > man erwartet, es ist wahrscheinlich > wahrscheinlich ist', after: <start>, before: ', dass',
  edits: '[Es wird erwartet > Man erwartet], dass die Preise steigen.', spares: Es wird erwartet und gefeiert.}

synonym:
- pairs: derzeit = zurzeit, momentan > derzeit, oft = häufig, völlig = vollkommen, sofort = umgehend,
    erneut > abermals, inzwischen = mittlerweile, möglicherweise = eventuell, vielleicht > möglicherweise,
    äußerst = überaus, zuvor = vorher, leider > bedauerlicherweise, rasch > schnell,
    offenbar = anscheinend, hauptsächlich = vorwiegend, jetzt > nun, ebenso > genauso,
    wahrscheinlich > vermutlich, letztlich = letztendlich, zumindest = wenigstens
  word: mo head.VERB|head.AUX !child.mo
  not_after: sehr|wie|so|ab|bis|für|als|nie|Tag|Jahr|ist|es
  not_before: ',|\w+er|mal'
  edits: Sie antwortete [sofort > umgehend].
  spares: Das gilt ab sofort.
- pairs: ehemalig > früher, riesig = gewaltig, derzeitig > gegenwärtig, schrecklich = furchtbar, erheblich = beträchtlich, örtlich = lokal, weltweit = global, komplett > vollständig,
    künftig = zukünftig, notwendig = nötig, erforderlich > notwendig, unterschiedlich > verschieden, vorherig > vorig,
    großartig > hervorragend, wichtigst > bedeutendst, enorm > gewaltig, exakt > genau, rasch > schnell,
    anhaltend > andauernd, bedeutend > wichtig, verbleibend > restlich
  endings: e, en
  word: ADJA next.NOUN !child.mo
  outside: <idiom>
  edits: Das war ein schrecklicher Tag mit [schrecklichen > furchtbaren] Folgen.
  spares: Das war schrecklich.
- pairs: viele > zahlreiche, vielen > zahlreichen
  word: PIAT next.NOUN+Number=Plur
  not_after: wie|so|zu|sehr|nicht|ziemlich|für|genügend|\w+lich|wieviel
  not_before: Dank|\w*(?:Jahr|Tag|Woche|Monat|Stunde|Million|Tausend|Ding|Leute)\w*
  edits: Dort leben [viele > zahlreiche] Familien.
  spares: Wie viele Familien leben dort.
- pairs: letzt = vergangen, nächst = kommend
  endings: e, en, es, er
  before: (?:<number> )?(?:Woche|Wochen|Jahr|Jahre|Jahren|Jahres|Monat|Monate|Monaten|Monats|Saison|Wochenende|<weekday>)(?! (?:de[rs]|seine[rs]|ihre[rs]|vor))
  not_after: seine?\w*|ihre?\w*
  edits: Sie war [letzte > vergangene] Woche krank.
  spares: Das war die letzte Woche der Ferien.
- pairs: Leute > Menschen, Leuten > Menschen, Unternehmen > Firmen
  word: NOUN Number=Plur child.lemma=viel|child.CARD|child.ADJA+Number=Plur|lemma=Leute
  not_after: meine\w*|seine\w*|unsere\w*|ihre\w*
  edits: Dort warten viele [Leute > Menschen].
  spares: Meine Leute warten.
- {pairs: Menschen = Personen, after: <number>,
  edits: 'Es kamen 40 [Menschen > Personen].', spares: Wir sind alle Menschen.}
- pairs: Auto > Fahrzeug, Krankenhäuser > Kliniken, Krankenhäusern > Kliniken,
    Überschwemmungen = Überflutungen, Ergebnis = Resultat, Ergebnisse = Resultate, Ergebnissen = Resultaten,
    Fachleute > Experten, Beginn > Anfang, Vorfall > Zwischenfall, Vorfalls > Zwischenfalls,
    Anstrengungen = Bemühungen, Konsequenzen > Folgen, Webseite > Website, Handy = Mobiltelefon, Handys = Mobiltelefone, Firmen > Unternehmen,
    Vereinbarung > Übereinkunft, Schwierigkeiten > Probleme, Erdbeben > Beben, Erdbebens > Bebens, Verein > Klub, Fans > Anhänger
  word: NOUN
  not_after: zu|in
  edits: Das [Ergebnis > Resultat] ist gut.
  spares: Zu Beginn war es ruhig.
- pairs: erhalten > bekommen, erhielt > bekam, erhielten > bekamen, erhält > bekommt, bekam > erhielt, benötigen > brauchen,
    benötigt > braucht, benötigte > brauchte
  word: VVFIN child.oa !child.svp !child.PRF
  clause_without: aufrecht|Angst|Kind\w*|Baby|zu|Problem\w*
  edits: Sie [erhielt > bekam] einen Brief.
  spares: Sie bekam ein Kind.
- pairs: verwendet = benutzt, genutzt > verwendet, gebaut > errichtet, errichtet > gebaut,
    benötigt > gebraucht, angefangen > begonnen, gestorben > verstorben, veröffentlicht > publiziert,
    verursacht > ausgelöst, reduziert = verringert, gestattet > erlaubt, untersagt > verboten,
    gekauft > erworben, attackiert > angegriffen, prognostiziert > vorhergesagt
  word: VVPP
  clause_without: Chance|Gelegenheit|Zeit|auf|sich|gut|schlecht|Grenze
  edits: Er hat nichts [gekauft > erworben].
  spares: Er hat die Chance genutzt.
- pairs: geschah = passierte, geschieht > passiert, befürchten > fürchten, verwenden = benutzen,
    verwendete = benutzte, reduzieren = verringern, starb > verstarb
  word: VVFIN|VVINF !child.svp !child.PRF !child.oa+ent=LOC
  edits: Der Unfall [geschah > passierte] am Montag.
  spares: Wir fürchten uns.
- {pairs: 'geschehen = passiert', word: VVPP head.lemma=sein,
  edits: 'Was ist dort [geschehen > passiert]?', spares: Er hat die Grenze passiert.}
- {pairs: 'anschließend = danach', after: <start>, word: next.VerbForm=Fin,
  edits: '[Danach > Anschließend] spielte die Band.', spares: Sie fragte danach.}
- {pairs: 'gesamt > ganz', endings: 'e, en', after: 'd(?:er|ie|as|em|en|es)|im|\w*(?:sein|ihr|unser)e?\w?', word: next.NOUN+Number=Sing,
  edits: 'Das [gesamte > ganze] Dorf feierte.', spares: Die gesamten Kosten steigen.}
- {pairs: 'weiter > zusätzlich', endings: 'e, en', before: 'Kosten|Mittel|Informationen|Maßnahmen|Mitarbeiter|Stellen|Unterstützung', not_after: die|der|den,
  edits: 'Sie braucht [weitere > zusätzliche] Informationen.', spares: Die weiteren Kosten zahlt er.}
- pairs: Umfrage > Befragung, Premierminister > Premier, Regenfälle > Niederschläge, Forscher > Wissenschaftler, Forschern > Wissenschaftlern,
    Fotos > Fotografien, Gefängnissen > Haftanstalten, Fernsehsender > TV-Sender
  word: NOUN
  edits: Die [Forscher > Wissenschaftler] fanden Spuren.
  spares: Er liest die Forscher-Zeitschrift.
- {pairs: 'stark = heftig', endings: 'e, en, er, em, es', before: 'Regen\w*|Niederschl\w+|Erdbeben\w*|Wind\w*|Sturm\w*|Kritik|Schmerz\w*|Widerstand\w*',
  edits: 'Es gab [starken > heftigen] Regen.', spares: Sie ist eine starke Frau.}
- {pairs: 'aktuell > derzeitig, derzeitig > aktuell, früher > ehemalig', endings: 'e, en, er', before: 'Regierung|Präsident\w*|Lage|Situation|\w*[mM]inister\w*|Führung|Chef\w*|Vorsitzende\w*|Mitarbeiter\w*|Stand',
  edits: 'Die [aktuelle > derzeitige] Lage ist ernst.', spares: Er liest die aktuelle Ausgabe.}
- {pairs: 'verschieden > unterschiedlich', endings: 'e, en, er', word: ADJA, before: 'Arten|Gründe\w*|Bereiche\w*|Meinungen|Länder\w*|Sprachen|Gruppen|Weisen?|Orte\w*',
  edits: 'Sie spricht [verschiedene > unterschiedliche] Sprachen.', spares: Die Brüder sind verschieden.}
- pairs: Ermittlungen > Untersuchungen, Einwohner > Bewohner, Einwohnern > Bewohnern
  word: NOUN
  not_after: <number>|Millionen
  edits: Die [Ermittlungen > Untersuchungen] dauern an.
  spares: Die Stadt hat 5000 Einwohner.
- pairs: begann > startete, beginnt > startet
  after: \w*(?:saison|kampagne|projekt|programm|turnier)
  edits: Die Saison [beginnt > startet] im Mai.
  spares: Der Satz beginnt mit einem Verb.
- pairs: gestiegen > angestiegen, gesunken > zurückgegangen
  word: VVPP
  after: auf \S+(?:\ \w+)?|um \S+(?:\ \w+)?|deutlich|stark|leicht
  edits: Die Preise sind stark [gestiegen > angestiegen].
  spares: Er ist aufs Dach gestiegen.
- pairs: festgenommen > in Gewahrsam genommen
  word: VVPP
  edits: Der Mann wurde [festgenommen > in Gewahrsam genommen].
  spares: Der Festgenommene schwieg.
- pairs: befindet sich > liegt, befinden sich > liegen
  before: <number> Kilometer|(?:nörd|süd|west|öst)lich
  edits: Das Dorf [befindet sich > liegt] nördlich von Bonn.
  spares: Er befindet sich in Gefahr.
- pairs: ereignete sich > geschah, ereigneten sich > geschahen, verfügt über > hat, verfügen über > haben
  word: prev.sb
  not_before: (?:\w+ )?(?:die|das|den)
  edits: Das Hotel [verfügt über > hat] einen Garten.
  spares: Er verfügt über das Geld.
- pairs: zeigt > belegt, zeigen > belegen, bedeutet > heißt, heißt > bedeutet
  word: VVFIN prev.sb
  after: das|dies|Zahlen|Daten|Studie|Studien
  before: ', dass'
  edits: Die Studie [zeigt > belegt], dass Schlaf hilft.
  spares: Die Uhr zeigt Mitternacht.

speech_tag:
- {find: '(„[^„“]+[^„“.!?])“, (sagte|erklärte) (er|sie|<capital>)\.$', put: '{3} {2}: {1}.“', after: ^,
  edits: '[„Wir bleiben hier“, sagte er. > Er sagte: „Wir bleiben hier.“]', spares: Er sagte das Treffen ab.}
- {find: '(er|sie|<capital>) (sagte|erklärte): („[^„“.!?]+)\.“$', put: '{3}“, {2} {1}.', after: ^,
  edits: '[Er sagte: „Wir bleiben hier.“ > „Wir bleiben hier“, sagte er.]', spares: 'Er sagte: „Wir bleiben hier. Es regnet.“'}

contraction:
- pairs: in dem > im, von dem > vom, bei dem > beim, zu dem > zum, in das > ins, an dem > am
  word: next.NOUN|next.ADJA+next.NOUN
  not_after: ','
  not_before: (?:\w+ )?(?:Moment|Zeitpunkt|Tag|Jahr|Abend|Fall|Maße?|Schluss|Sinne?|Glauben)
  sentence_without: ', (?:\w+ )?(?:der|die|das|dem|den|dessen|wo|dass)'
  edits: Sie wohnt [in dem > im] Haus am See.
  spares: In dem Moment kam der Bus.
- pairs: im > in dem, vom > von dem, beim > bei dem, ins > in das, zum > zu dem
  before: \w*(?:gebäude|gebiet|bericht|interview|referendum|abkommen|dokument|schreiben|brief|video|artikel|unternehmen|
    hotel|stadion|treffen|vorfall|angriff|unfall|gipfel|vertrag|prozess|projekt|programm|album|film|dorf|fahrzeug|ausschuss)
  edits: Sie wartet [im > in dem] Hotel.
  spares: Sie schwimmt im Meer.

genitive:
- {find: '(<country>)s', put: 'von {1}', word: ag prev.NOUN !next.NOUN !next.ADJA, not_before: und|oder, names: true,
  edits: 'Er besuchte die Hauptstadt [Spaniens > von Spanien].', spares: Spaniens Hauptstadt ist groß.}
- {find: 'von (<country>)', put: '{1}s', after: 'Norden|Süden|Osten|Westen|\w+osten|\w+westen|Teilen?|\w*küste|Hauptstadt|Bevölkerung|Regierung|Präsident', not_before: 'und|oder|nach|bis|<capital>', names: true,
  edits: 'Sie wohnt im Norden [von Spanien > Spaniens].', spares: Sie träumt von Spanien.}
- find: (\p{Lu}\p{Ll}+[^\Wsxz])s ((?=\p{Lu})\p{L}*(?i:ung|heit|keit|schaft|tion|rede|aussage|partei|familie|frau|mutter|politik|kampagne|wahl))
  put: die {2} von {1}
  word: whole sb|oa child.ag+PROPN !prev.ADP !prev.NOUN !prev.PROPN !prev.DET
  not_before: de[rs]|von|und
  edits: '[Trumps Rede > Die Rede von Trump] dauerte lange.'
  spares: Merkels Partei gewann die Wahl.
- find: (\p{Lu}\p{Ll}+[^\Wsxz])s ((?=\p{Lu})\p{L}*(?i:ung|heit|keit|schaft|tion|rede|aussage|partei|familie|frau|mutter|politik|kampagne|wahl))
  put: der {2} von {1}
  word: whole child.ag+PROPN
  after: mit|nach|bei|von|aus|zu|seit|laut
  not_before: de[rs]|von|und
  edits: Nach [Trumps Rede > der Rede von Trump] gingen alle.
  spares: Merkels Partei gewann die Wahl.
