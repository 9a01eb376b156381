# Model-written. Nouns of a pair have the same gender, and verbs the same auxiliary and complements.
everywhere:
  outside: <idiom>
  clause_without: <negation>|\?|ob|egal
  not_after: <number> \w+|wie|so|weniger|zu|genauso|ebenso

adjective:
- pairs: groß = klein, stark = schwach, jung > alt, gut > schlecht, positiv = negativ,
    nördlich = südlich, westlich = östlich, link = recht, ober = unter, hoh = niedrig,
    höher = niedriger, höchst = niedrigst, größt = kleinst, größer = kleiner, best > schlechtest, besser = schlechter,
    erfolgreich > erfolglos, ausländisch > inländisch, friedlich = gewaltsam, reich = arm,
    modern > veraltet, ehemalig > künftig, riesig > winzig, früh = spät, lang = kurz,
    heftig > leicht, schwierig > einfach, großartig > furchtbar, schrecklich > wunderbar, schnell = langsam,
    steigend = sinkend, wachsend > sinkend, warm = kalt, teur > billig, billig > teur, männlich = weiblich, optimistisch = pessimistisch, ältest > jüngst, stärkst > schwächst,
    schön > hässlich, traurig > fröhlich, erheblich > geringfügig, häufig = selten
  endings: e, em, en, er, es
  word: ADJA next.NOUN !prev.ADJ !prev.CCONJ !child.mo !prev.NUM
  not_before: Zeit|Jahre\w*|Weise|Art|Menge\w*|Maß\w*|Mehrheit|Freund\w*|Chance\w*|Erfolg\w*|Wille\w*|Priorität|Ehre|Freude
  edits: Sie wohnen in einem [großen > kleinen] Haus.
  spares: Das hat eine lange Zeit gedauert.
- pairs: schwer > leicht
  endings: -, e, en, er
  before: verletzt\w*|beschädigt\w*|Verletzung\w*|Schäden|Erdbeben\w*
  edits: Der Fahrer wurde [schwer > leicht] verletzt.
  spares: Die Arbeit fiel ihm schwer.
- pairs: gut > schlecht, schwierig > einfach, richtig = falsch,
    optimistisch = pessimistisch, erfolgreich > erfolglos,
    hoch = niedrig, höher = niedriger, größer = kleiner, besser = schlechter, stark = schwach, teuer = billig,
    großartig > furchtbar
  word: pd head.lemma=sein !child.cd !prev.NOUN+nk
  sentence_without: aber|und|weil|da|denn|zu|<number>
  edits: Das Ergebnis ist [gut > schlecht].
  spares: Das Ergebnis ist gut, aber teuer.
- pairs: neu = alt
  endings: e, em, en, er, es
  before: \w*(?:name|regel|regelung|gesetz|strategie|system|plan|vertr[aä]g|auto|haus|gebäude|wohnung|modell|version|bericht|album|buch|
    film|regierung|trainer|chef|freund|job|technologie|methode|daten|zahlen|stadion|abkommen|richtlinie|foto|video)(?:e|en|er|n|s|es)?
  not_after: Jahre|<number>
  sentence_without: vorgeschlagen\w*|\w*öffn\w+|vorstell\w+|Vorstellung|Veröffentlichung
  edits: Die Stadt hat einen [neuen > alten] Plan.
  spares: Die Stadt eröffnete ein neues Stadion.

adverb:
- pairs: nördlich = südlich, westlich = östlich, nordwestlich = südöstlich, südwestlich = nordöstlich
  before: von|der|des
  edits: Das Dorf liegt [nördlich > südlich] von Bremen.
  spares: Wir fuhren weiter nördlich.
- pairs: links = rechts
  after: nach|von
  edits: Der Wagen bog nach [links > rechts] ab.
  spares: Das lässt er links liegen.
- pairs: später = früher
  after: \w*(?:Jahre?|Tage?|Wochen?|Monate?|Stunden?|Minuten)
  edits: Ein Jahr [später > früher] zog sie um.
  spares: Wir sehen uns später.
- pairs: schnell > langsam, rasch > langsam, erfolgreich > erfolglos, leider > glücklicherweise,
    glücklicherweise > leider, öffentlich > heimlich, absichtlich = versehentlich, freiwillig > unfreiwillig
  word: mo head.VERB|head.AUX
  not_before: und|genug|zugänglich|gemacht|machen|bekannt
  edits: Er hat die Datei [absichtlich > versehentlich] gelöscht.
  spares: Die Akten wurden öffentlich gemacht.

verb:
- pairs: gewann > verlor, gewannen > verloren, gewonnen > verloren, gewinnen > verlieren, gewinnt > verliert
  word: VERB
  sentence_without: Preis\w*|\w*medaille\w*|an|für|um|Sieg\w*|Gold|Award\w*|Eindruck|zu
  edits: Die Mannschaft [gewann > verlor] das Spiel.
  spares: Die Autorin gewann einen Preis.
- pairs: gestiegen = gesunken, stieg = sank, stiegen = sanken, steigt = sinkt, steigen = sinken
  word: VERB !child.svp
  after: (?:Zahl|\w*preis\w*|Kosten|\w*quote|\w*rate|Anteil|Temperatur\w*|Umsatz|Prozent)[^.,]*
  clause_without: mehr als|über|von|Tote\w*|\w*opfer\w*
  edits: Die Preise sind stark [gestiegen > gesunken].
  spares: Sie ist auf den Berg gestiegen.
- pairs: verbesser = verschlechter
  endings: n, t, te, ten
  word: VERB
  edits: Das Mittel [verbesserte > verschlechterte] den Schlaf.
  spares: Das Mittel verbesserte den Schlaf nicht.
- pairs: erhöh > verringer, stärk = schwäch, verdoppel > halbier, lieb = hass, kritisier = lob
  endings: t, te, ten
  word: VERB !child.svp
  clause_without: Versuch|von|auf|als|scharf|heftig|dafür
  edits: Die Bank [erhöhte > verringerte] die Gebühren.
  spares: Die Bank erhöhte die Gebühren auf zehn Euro.
- pairs: festgenommen > freigelassen, verhaftet > freigelassen, akzeptiert > abgelehnt, abgelehnt > akzeptiert,
    erlaubt = verboten, genehmigt > abgelehnt, eröffnet > geschlossen, gekauft > verkauft, unterstützt > bekämpft,
    bestätigt > dementiert
  word: VVPP
  sentence_without: wegen|Verdacht\w*|zu|Feuer|Verfahren|Ermittlung\w*|Möglichkeit\w*
  edits: Der Antrag wurde [abgelehnt > akzeptiert].
  spares: Er wurde wegen Betrugs verhaftet.
- pairs: bestätigte > bestritt, bestätigten > bestritten, bestritt > bestätigte, hoffe > befürchte,
    hoffen > befürchten, hofft > befürchtet, befürchten > hoffen, befürchtet > hofft, glaube > bezweifle,
    glaubt > bezweifelt, glauben > bezweifeln, denke > bezweifle
  word: VVFIN
  before: ', dass'
  edits: Wir [hoffen > befürchten], dass es regnet.
  spares: Wir hoffen auf Regen.

noun:
- pairs: Norden = Süden, Westen = Osten, Südwesten = Nordosten, Nordwesten = Südosten, Anstieg = Rückgang,
    Vorteil = Nachteil, Vorteile = Nachteile, Befürworter = Gegner, Befürwortern = Gegnern, Zustimmung > Ablehnung,
    Erfolg > Misserfolg, Import = Export, Importe = Exporte, Zunahme = Abnahme, Gewinne = Verluste,
    Verbesserung = Verschlechterung, Freunde > Feinde, Freunden > Feinden, Sieger > Verlierer, Gewinner = Verlierer,
    Zukunft > Vergangenheit, Sommer = Winter, Optimismus = Pessimismus, Mehrheit = Minderheit
  word: NOUN !child.ADJA !child.cd !cj
  not_after: in|mit|ohne|viel|Nahen|in der
  clause_without: hat|haben|wird|werden|<number>|für
  edits: Der [Norden > Süden] bleibt trocken.
  spares: Sie bestand die Prüfung mit Erfolg.
- pairs: Anfang = Ende
  before: <month>|<year>|(?:dieser|der|letzter|nächster) Woche|(?:des|dieses|letzten|nächsten) (?:Jahres|Monats)
  not_after: zum|am|zu|das|den|dem|gegen
  edits: Die Schule öffnet [Anfang > Ende] Mai.
  spares: Am Anfang war es schwer.
