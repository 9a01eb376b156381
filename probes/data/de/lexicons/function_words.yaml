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
- pairs: während > vor, während > nach, bei > vor, bei > nach
  word: ADP mo
  before: (?:der|einer|seiner|ihrer) (?:\w+en )?<event>(?<!en)
  clause_without: vor|nach
- pairs: bei > vor, bei > nach
  word: ADP mo
  before: (?:einem|seinem|ihrem) (?:\w+en )?<event>
  clause_without: vor|nach|getötet|verletzt|starb\w*|stirbt|Leben
- pairs: für = gegen, dafür = dagegen
  word: head.lemma=stimmen|head.lemma=kämpfen|head.lemma=demonstrieren|head.lemma=aussprechen|
    head.lemma=votieren|head.lemma=Argument|head.lemma=Kampagne|head.lemma=Protest
  sentence_without: für|gegen|dafür|dagegen
- pairs: wegen > trotz, aufgrund > trotz, trotz > wegen, angesichts > trotz, dank > trotz, infolge > trotz
  word: ADP mo
  before: des|der|eines|einer|seine[rs]|ihre[rs]|diese[rs]
- pairs: innerhalb = außerhalb
  before: des|der
  not_before: \w+ (?:\w+ )?(?:nächsten|letzten|ersten|<number>|\w*(?:Zeit|Frist|Jahr|Woche|Monat|Stunde)\w*)
- pairs: in der Nähe > weit außerhalb
  before: (?:der|des) (?:Stadt|Hauptstadt|Dorfes|Ortes)
- pairs: laut > entgegen
  word: ADP
  before: dem|einem|einer
- pairs: nach Angaben > entgegen den Angaben
  before: der|des|von

connective:
- pairs: weil > obwohl, da > obwohl, obwohl > weil
  word: KOUS
  after: <start>|,
  sentence_without: deshalb|deswegen|daher|trotzdem|dennoch|doch|nur|aber|jedoch|liegt|Grund|warum
- pairs: nachdem > bevor
  word: KOUS
- pairs: deshalb > trotzdem, daher > trotzdem, deswegen > trotzdem, trotzdem > deshalb, dennoch > deshalb,
    anschließend > zuvor, danach > zuvor, zuvor > danach
  word: mo head.VERB|head.AUX
  not_after: kurz|\w*(?:Jahr|Tag|Woche|Monat|Stunde)\w*|als|wie|und|von
  sentence_without: weil|obwohl|frag\w+|such\w+|hatte\w*|bereits|zunächst|zuerst

modal:
- pairs: muss > darf, müssen > dürfen, musste > durfte, mussten > durften, will > muss, wollen > müssen,
    wollte > musste, wollten > mussten, möchte > muss, möchten > müssen, darf > muss, dürfen > müssen
  word: VMFIN child.oc+VerbForm=Inf
  sentence_without: sagen|zugeben|<unasserted>
- pairs: kann > muss, können > müssen
  word: VMFIN <stated> child.oc+VVINF
  sentence_without: sagen|sehen|vorstellen|glauben|verstehen|führen|hören|<unasserted>
- pairs: könnte > wird, könnten > werden
  word: VMFIN <stated> Person=3 child.oc+VerbForm=Inf
  sentence_without: möglicherweise|vielleicht|man|<unasserted>
- pairs: wird > könnte, werden > könnten
  word: VAFIN <stated> child.oc+VVINF !child.oc+VVPP
  sentence_without: wahrscheinlich|voraussichtlich|möglicherweise|vielleicht|erwartet|du|<unasserted>
- pairs: möglicherweise > definitiv, vielleicht > definitiv, wahrscheinlich > keinesfalls, vermutlich > definitiv
  word: mo head.VERB|head.AUX
  not_after: sehr|ist|es|wie|so|als
  not_before: ',|ein\w*'
  clause_without: k[öa]nn\w*|<polarity>|<number>

quantifier:
- pairs: mehr als = weniger als, mindestens = höchstens, fast > mehr als, bis zu > mehr als
  before: <number>
  not_before: <year>|\d+\.\s|<number> (?:Jahre|Monate|Wochen|Tage|Stunden) (?:hinweg|verteilt)
  not_after: etwas|weit|gut|knapp|deutlich
  clause_without: mehr als|weniger als
- pairs: über > weniger als
  word: head.CARD
  before: <number>
  not_before: <year>|\d+\.\s
  not_after: etwas|weit|gut|knapp|deutlich|<capital>
  clause_without: verfüg\w+|sprach\w*|spr[ie]ch\w+|bericht\w+|verteil\w+|erstreck\w+|hinweg
- pairs: viele > wenige, vielen > wenigen, zahlreiche > wenige, zahlreichen > wenigen
  word: PIAT|ADJA head.Number=Plur
  not_after: wie|so|zu|sehr|die|den|der|und|ziemlich
  not_before: Dank|weitere\w*|andere\w*
- pairs: einige > alle, alle > einige, mehrere > alle, allen > einigen
  word: nk next.NOUN+Number=Plur
  not_after: fast|wir|sie|uns|für|nahezu|vor|seit|nach|mit
  not_before: \w*(?:Jahr|Tag|Woche|Monat|Stunde|Minute|Sekunde|Meter|Mal|Hundert|Tausend|Million|Dutzend|Zeit|Beteiligt)\w*
  clause_without: gibt|gab|andere\w*
- pairs: die meisten > die wenigsten, oft > selten, häufig > selten, regelmäßig > selten
  not_after: wie|so|zu|allzu
- pairs: immer > selten, stets > selten
  word: head.VERB|head.AUX
  not_after: noch|wie|für|auch|schon|fast|wer|was|wo|wann
  not_before: noch|wieder|mehr|\w+er|dann|nur|schon

pronoun:
- pairs: er > sie
  word: sb
  sentence_without: sein\w*|er|ihn|ihm|sie|ihr\w*|Herr
  not_after: dass|ob|als|weil|da|wenn|nachdem|wie
- pairs: wir > sie
  word: sb
  sentence_without: wir|uns|unser\w*|sie|ich
- pairs: unser > ihr, mein > sein
  endings: -, e, em, en, er, es
  word: PPOSAT
  not_before: Meinung|Ansicht|Erachtens|Gott|Damen|Herren|Wissens|Bestes
  sentence_without: wir|ich
- pairs: sein > mein, ihr > unser
  endings: e, em, en, er
  word: PPOSAT head.nk
  not_before: Meinung|Ansicht|eigene\w*
