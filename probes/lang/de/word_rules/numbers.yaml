# Model-written. Amounts and years in digits have shared rules.
everywhere:
  outside: <idiom>
  clause_without: <negation>|wenn|falls|\?

quantity:
- among: ['zwei, drei, vier, fünf', 'sechs, acht, zehn', 'sieben, neun, zwölf']
  word: CARD
  before: <counted>
  not_after: <no_amount_after>|die|der|den|alle|diese\w*
  sentence_without: beide\w*|zwischen|:|eine[rs]? (?:der|von)
  edits: '[Zwei > Vier] Tage später kam der Brief.'
  spares: Sie hat mehr als drei Kinder.

magnitude:
- pairs: Millionen = Milliarden
  after: <number>
  before: (?:US-)?Dollar|Euro|Pfund|[$£€]
  not_after: (?:<bound>) <number>
  edits: Der Bau kostet 4 [Millionen > Milliarden] Euro.
  spares: Dort leben 4 Millionen Menschen.

date:
- among: Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag
  endings: -, morgen, vormittag, nachmittag, abend, nacht
  after: am|letzten|vergangenen|nächsten|kommenden|seit|vom|diesen
  sentence_without: <weekday>|Wochenende
  edits: Die Brücke wurde am [Montag > Freitag] gesperrt.
  spares: Sie kommt am Montag oder am Dienstag.
- among: ['Januar, März, Mai, Juli, August, Oktober, Dezember', 'April, Juni, September, November']
  after: im|\d\.|Anfang|Ende|Mitte|seit
  sentence_without: <month>
  edits: Die Schule öffnet Anfang [Mai > August].
  spares: Sie kommt im März oder im April.

ordinal:
- among: zweit, dritt, viert, fünft, sechst, siebt
  endings: e, em, en, er, es
  word: ADJA next.NOUN
  not_before: Hälfte|Halbzeit|\w*hälfte|Quartal|Mal|Chance|Reihe|Lesung|Referendum\w*|Seite|Partei\w*|Person
  not_after: ein\w*|jede\w*
  edits: Sie wohnt im [dritten > sechsten] Stock.
  spares: Das Tor fiel in der zweiten Halbzeit.
- find: (\d)\d\.
  put: ['{1}1.', '{1}4.', '{1}8.']
  before: Minute|Geburtstag|Platz|Stock|Etage
  edits: Das Tor fiel in der [75. > 74.] Minute.
  spares: Sie kommt am 25. Mai.
