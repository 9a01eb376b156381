# Model-written. Each word is replaced by one that takes the same case and word order.
everywhere:
  outside: <idiom>
  clause_without: <negation>|\?

preposition:
- pairs: vor = nach
  word: ADP
  before: <determiner> (?:\w+en )?<event>
  not_after: Angst|Furcht|Schutz|Warnung|Frage|Suche|Forderung\w*|Ruf|Wunsch
  clause_without: warn\w+|gewarnt|schütz\w+|such\w+|frag\w+|gefragt|steh\w+|stand\w*|fl[ioü]\w+|vor|nach
  edits: '[Nach > Vor] dem Spiel sprach der Trainer.'
  spares: Die Kinder haben Angst vor dem Spiel.
- pairs: während > vor, während > nach, bei > vor, bei > nach
  word: ADP mo
  before: (?:der|einer|seiner|ihrer) (?:\w+en )?<event>(?<!en)
  clause_without: vor|nach
  edits: '[Während > Nach] der Sitzung fiel der Strom aus.'
  spares: Während er schlief, fiel der Strom aus.
- pairs: bei > vor, bei > nach
  word: ADP mo
  before: (?:einem|seinem|ihrem) (?:\w+en )?<event>
  clause_without: vor|nach|getötet|verletzt|starb\w*|stirbt|Leben
  edits: '[Bei > Nach] einem Treffen sprachen sie über Geld.'
  spares: Bei einem Unfall wurde er verletzt.
- pairs: für = gegen, dafür = dagegen
  word: head.lemma=stimmen|head.lemma=kämpfen|head.lemma=demonstrieren|head.lemma=aussprechen|
    head.lemma=votieren|head.lemma=Argument|head.lemma=Kampagne|head.lemma=Protest
  sentence_without: für|gegen|dafür|dagegen
  edits: Die Partei stimmte [für > gegen] das Gesetz.
  spares: Das Geschenk ist für dich.
- pairs: wegen > trotz, aufgrund > trotz, trotz > wegen, angesichts > trotz, dank > trotz, infolge > trotz
  word: ADP mo
  before: des|der|eines|einer|seine[rs]|ihre[rs]|diese[rs]
  edits: '[Wegen > Trotz] des Regens blieb sie zu Hause.'
  spares: Wegen ihm blieb sie zu Hause.
- pairs: innerhalb = außerhalb
  before: des|der
  not_before: \w+ (?:\w+ )?(?:nächsten|letzten|ersten|<number>|\w*(?:Zeit|Frist|Jahr|Woche|Monat|Stunde)\w*)
  edits: Sie wohnt [außerhalb > innerhalb] der Stadt.
  spares: Er zahlt innerhalb der nächsten Woche.
- pairs: in der Nähe > weit außerhalb
  before: (?:der|des) (?:Stadt|Hauptstadt|Dorfes|Ortes)
  edits: Das Werk liegt [in der Nähe > weit außerhalb] der Stadt.
  spares: Er blieb in der Nähe der Tür.
- pairs: laut > entgegen
  word: ADP
  before: dem|einem|einer
  edits: '[Laut > Entgegen] einem Bericht steigen die Mieten.'
  spares: Die Musik war sehr laut.
- pairs: nach Angaben > entgegen den Angaben
  before: der|des|von
  edits: '[Nach Angaben > Entgegen den Angaben] der Polizei brannte das Haus.'
  spares: Er fragte nach Angaben zur Person.

connective:
- pairs: weil > obwohl, da > obwohl, obwohl > weil
  word: KOUS
  after: <start>|,
  sentence_without: deshalb|deswegen|daher|trotzdem|dennoch|doch|nur|aber|jedoch|liegt|Grund|warum
  edits: Das Spiel fiel aus, [weil > obwohl] es stark regnete.
  spares: Er blieb nur deshalb, weil es regnete.
- pairs: nachdem > bevor
  word: KOUS
  edits: Er ging, [nachdem > bevor] sie anrief.
  spares: Je nachdem fahren wir.
- pairs: deshalb > trotzdem, daher > trotzdem, deswegen > trotzdem, trotzdem > deshalb, dennoch > deshalb,
    anschließend > zuvor, danach > zuvor, zuvor > danach
  word: mo head.VERB|head.AUX
  not_after: kurz|\w*(?:Jahr|Tag|Woche|Monat|Stunde)\w*|als|wie|und|von
  sentence_without: weil|obwohl|frag\w+|such\w+|hatte\w*|bereits|zunächst|zuerst
  edits: '[Deshalb > Trotzdem] blieb sie zu Hause.'
  spares: Kurz danach kam der Bus.

modal:
- pairs: muss > darf, müssen > dürfen, musste > durfte, mussten > durften, will > muss, wollen > müssen,
    wollte > musste, wollten > mussten, möchte > muss, möchten > müssen, darf > muss, dürfen > müssen
  word: VMFIN child.oc+VerbForm=Inf
  sentence_without: sagen|zugeben|<unasserted>
  edits: Sie [muss > darf] die Miete zahlen.
  spares: Ich muss sagen, das war gut.
- pairs: kann > muss, können > müssen
  word: VMFIN <stated> child.oc+VVINF
  sentence_without: sagen|sehen|vorstellen|glauben|verstehen|führen|hören|<unasserted>
  edits: Der Mieter [kann > muss] den Vertrag kündigen.
  spares: Man kann die Berge sehen.
- pairs: könnte > wird, könnten > werden
  word: VMFIN <stated> Person=3 child.oc+VerbForm=Inf
  sentence_without: möglicherweise|vielleicht|man|<unasserted>
  edits: Die Firma [könnte > wird] das Werk schließen.
  spares: Man könnte das Werk schließen.
- pairs: wird > könnte, werden > könnten
  word: VAFIN <stated> child.oc+VVINF !child.oc+VVPP
  sentence_without: wahrscheinlich|voraussichtlich|möglicherweise|vielleicht|erwartet|du|<unasserted>
  edits: Die Firma [wird > könnte] das Werk schließen.
  spares: Die Firma wird das Werk vielleicht schließen.
- pairs: möglicherweise > definitiv, vielleicht > definitiv, wahrscheinlich > keinesfalls, vermutlich > definitiv
  word: mo head.VERB|head.AUX
  not_after: sehr|ist|es|wie|so|als
  not_before: ',|ein\w*'
  clause_without: k[öa]nn\w*|<polarity>|<number>
  edits: Der Zug kommt [vermutlich > definitiv] später.
  spares: Das ist sehr wahrscheinlich.

quantifier:
- pairs: mehr als = weniger als, mindestens = höchstens, fast > mehr als, bis zu > mehr als
  before: <number>
  not_before: <year>|\d+\.\s|<number> (?:Jahre|Monate|Wochen|Tage|Stunden) (?:hinweg|verteilt)
  not_after: etwas|weit|gut|knapp|deutlich
  clause_without: mehr als|weniger als
  edits: Es kamen [mehr als > weniger als] 50 Gäste.
  spares: Es kamen etwas mehr als 50 Gäste.
- pairs: über > weniger als
  word: head.CARD
  before: <number>
  not_before: <year>|\d+\.\s
  not_after: etwas|weit|gut|knapp|deutlich|<capital>
  clause_without: verfüg\w+|sprach\w*|spr[ie]ch\w+|bericht\w+|verteil\w+|erstreck\w+|hinweg
  edits: Es kamen [über > weniger als] 50 Gäste.
  spares: Sie sprachen über 50 Gäste.
- pairs: viele > wenige, vielen > wenigen, zahlreiche > wenige, zahlreichen > wenigen
  word: PIAT|ADJA head.Number=Plur
  not_after: wie|so|zu|sehr|die|den|der|und|ziemlich
  not_before: Dank|weitere\w*|andere\w*
  edits: Dort leben [viele > wenige] Familien.
  spares: Wie viele Familien leben dort.
- pairs: einige > alle, alle > einige, mehrere > alle, allen > einigen
  word: nk next.NOUN+Number=Plur
  not_after: fast|wir|sie|uns|für|nahezu|vor|seit|nach|mit
  not_before: \w*(?:Jahr|Tag|Woche|Monat|Stunde|Minute|Sekunde|Meter|Mal|Hundert|Tausend|Million|Dutzend|Zeit|Beteiligt)\w*
  clause_without: gibt|gab|andere\w*
  edits: '[Einige > Alle] Schüler fehlten.'
  spares: Er blieb einige Tage.
- pairs: die meisten > die wenigsten, oft > selten, häufig > selten, regelmäßig > selten
  not_after: wie|so|zu|allzu
  edits: Sie kommt [oft > selten] zu Besuch.
  spares: Sie kommt so oft zu Besuch.
- pairs: immer > selten, stets > selten
  word: head.VERB|head.AUX
  not_after: noch|wie|für|auch|schon|fast|wer|was|wo|wann
  not_before: noch|wieder|mehr|\w+er|dann|nur|schon
  edits: Er zahlt [immer > selten] pünktlich.
  spares: Er kommt immer wieder.

pronoun:
- pairs: er > sie
  word: sb
  sentence_without: sein\w*|er|ihn|ihm|sie|ihr\w*|Herr
  not_after: dass|ob|als|weil|da|wenn|nachdem|wie
  edits: '[Er > Sie] hat die Datei absichtlich gelöscht.'
  spares: Gestern verkaufte er sein Auto.
- pairs: wir > sie
  word: sb
  sentence_without: wir|uns|unser\w*|sie|ich
  edits: '[Wir > Sie] hoffen, dass es regnet.'
  spares: Wir sehen uns später.
- pairs: unser > ihr, mein > sein
  endings: -, e, em, en, er, es
  word: PPOSAT
  not_before: Meinung|Ansicht|Erachtens|Gott|Damen|Herren|Wissens|Bestes
  sentence_without: wir|ich
  edits: Dort steht [unser > ihr] Haus.
  spares: Das ist meiner Meinung nach falsch.
- pairs: sein > mein, ihr > unser
  endings: e, em, en, er
  word: PPOSAT head.nk
  not_before: Meinung|Ansicht|eigene\w*
  edits: Dort spielen seine Kinder mit [seinem > meinem] Hund.
  spares: Das ist seiner Meinung nach falsch.
