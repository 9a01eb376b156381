# Model-written. "Kein" denies an indefinite noun phrase, and "nicht" all else.
everywhere:
  outside: <idiom>
  sentence_without: <negation>|<unasserted>|sondern
  clause_without: <polarity>

removed_not:
- find: \ nicht
  put: ''
  word: ng !next.ADJA
  not_before: zuletzt|selten|wenige\w*|anders|umhin|ausgeschlossen|daran|davon|viel|lange|der Fall|weit|, (?:w\w+|ob)
  clause_without: ertragen|erwarten|fassen|leisten|glauben|versteh\w+|wie|Ansicht
  sentence_without: &reasoned aber|doch|obwohl|oder|weil|da|denn|trotz\w*|warum
  edits: Der Minister hat den Bericht[ nicht > ] gelesen.
  spares: Er hat nicht nur gesungen, sondern auch getanzt.
- find: 'keine '
  put: ''
  word: next.NOUN+Number=Plur
  not_after: <start>
  sentence_without: *reasoned
  edits: Die Firma hat [keine  > ]Schulden.
  spares: Keine Gäste kamen.

negative_word:
- pairs: nie > oft, niemals > oft, niemand > jemand, niemanden > jemanden, niemandem > jemandem
  not_before: zuvor|vergessen|gedacht|außer
  sentence_without: werde\w*|wird|würde\w*|aber|oder|vergessen|glauben|zu|\w+zu\w+en
  edits: Sie war [nie > oft] krank.
  spares: Das hat es nie zuvor gegeben.
- pairs: nichts > etwas
  not_after: um|für|mit|zu
  not_before: als|anderes|außer|weniger|Geringeres|dagegen
  edits: Er hat [nichts > etwas] gekauft.
  spares: Das ist nichts anderes.
- pairs: kein > ein, keinen > einen, keine > eine
  word: PIAT head.Number=Sing
  before: (?:\w+ )?\w*(?:erklärung|entscheidung|plan|grund|fall|problem|chance|antwort|lösung|abkommen|fehler|hinweis|beweis|
    möglichkeit|angebot|weg|mann|frau|recht|gesetz|ziel|spiel|tor|mehrheit|gefahr|unterschied|zufall|vertrag|kommentar)
  sentence_without: *reasoned
  edits: Die Regierung hat [keinen > einen] Plan.
  spares: Er hat keine Ahnung.
- pairs: ein > kein, eine > keine, einen > keinen
  word: ART head.oa|head.pd head.head.<stated>|head.head.oc+head.<stated> !head.child.rc !head.child.cd !head.child.app !head.child.re
    !prev.ADP !prev.CCONJ !prev.PUNCT !prev.ADV
  not_after: <start>
  not_before: paar|wenig|bisschen|der|von|[„"\d]|(?:\w+ )?(?:Reihe|Menge|Vielzahl|Million|Art|Drittel|Viertel|Tag|Woche|Jahr|Monat|
    Stunde|Moment|Teil|Anteil|Durchschnitt)|[^,.]*(?:,\ (?:\w+ )?(?:der|die|das|dem|den)|:)
  clause_without: und|<number>|ein\w*
  sentence_without: <dependent>
  edits: Die Stadt hat [einen > keinen] neuen Plan.
  spares: Sie kauft ein Paar Schuhe.
- pairs: immer > nie, stets > nie, immer noch > nicht mehr, noch immer > nicht mehr, weiterhin > nicht mehr, bereits > noch nicht
  word: mo head.VERB|head.AUX
  not_after: <start>|noch|wie|für|auch|schon|fast|wer|was|wo|wann
  not_before: noch|wieder|mehr|\w+er|dann|ein\w*|<number>|<capital>|im|am|vor|seit|in
  clause_without: ein\w*|und
  sentence_without: <dependent>
  edits: Er zahlt [immer > nie] pünktlich.
  spares: Er kommt immer wieder.

added_not:
- find: \p{Ll}+(?:\ (?:werden|worden|sein))?
  put: nicht {0}
  word: VVPP|VVINF|VAINF|VAPP|ADJD+pd <stated>|head.<stated> !prev.prev.ADP prev.VerbForm=Fin|prev.sb+PRON|prev.PRF|prev.PPER|
    prev.sb+NOUN+child.Definite=Def|prev.oa+NOUN+child.Definite=Def|prev.oa+NOUN+child.Poss=Yes
  before: <stop>|, dass
  not_after: zu
  outside: un\w+
  clause_without: und|<number>|ein\w*
  sentence_without: <dependent>
  edits: Das Ergebnis ist [gut > nicht gut].
  spares: Das Ergebnis ist gut, aber teuer.
- find: \p{Ll}+(?:\ (?:werden|worden|sein))?
  put: nicht {0}
  word: VVPP <stated>|head.<stated>
  after: <time>
  before: <stop>
  clause_without: und|ein\w*|<numeral>|\d+ \p{L}+en
  sentence_without: <dependent>
  edits: Die Brücke wurde am Montag [gesperrt > nicht gesperrt].
  spares: Eine Brücke wurde am Montag gesperrt.
- find: (?:in|im|ins|an|am|auf|mit|für|von|vom|zu|zum|zur|nach|aus|bei) (?:<determiner> )?(?:\p{Ll}+en? )?<capital>(?:\ <capital>)?
  put: nicht {0}
  word: mo|op|sbp whole head.<stated> prev.VerbForm=Fin|prev.sb|prev.PRF|prev.oa+child.Definite=Def
  before: (?:(?-i:ge\p{Ll}+|\p{Ll}+iert|\p{Ll}+en|an|auf|ab|aus|teil|statt)(?:\ (?:werden|worden|sein))?)?<stop>
  clause_without: und|<number>|ein\w*|zum Beispiel|zum Glück|sagte|meldete|berichtete|erklärte|schrieb|teilte
  sentence_without: <dependent>
  edits: Sie wohnen [in einem großen Haus > nicht in einem großen Haus].
  spares: Am Anfang war es schwer.
- find: (?:der|die|das) (?:\p{Ll}+e )?<capital>
  put: nicht {0}
  word: pd head.<stated> prev.VerbForm=Fin
  clause_without: und
  sentence_without: <dependent>
  edits: Das ist [der Grund > nicht der Grund].
  spares: Das ist der Grund, aber niemand fragt.
- find: glaube|glauben|glaubt|denke|erwartet|erwarten|bedeutet|heißt
  put: '{0} nicht'
  word: VVFIN <stated> prev.sb
  before: ', dass'
  sentence_without: <dependent>
  edits: Ich [glaube > glaube nicht], dass er kommt.
  spares: Ich glaube an dich.
- find: an|ab|auf|aus|ein|zurück|vor|zu|mit|fest|statt|teil
  put: nicht {0}
  word: PTKVZ head.<stated> prev.oa+child.Definite=Def|prev.oa+child.Poss=Yes|prev.PRF|prev.oa+PROPN|prev.ag+head.oa
  before: <stop>
  clause_without: und|<number>|ein\w*
  sentence_without: <dependent>
  edits: Der Rat lehnte den Antrag [ab > nicht ab].
  spares: Der Rat lehnte einen Antrag ab.
- find: <capital>
  put: '{0} nicht'
  word: NOUN oa child.Definite=Def|child.Poss=Yes head.VVFIN+<stated> !head.child.svp !head.child.op !head.child.oc
  before: <stop>
  clause_without: und|<number>|ein\w*
  sentence_without: <dependent>
  edits: Die Mannschaft gewann das [Spiel > Spiel nicht].
  spares: Die Autorin gewann einen Preis.
- find: (?:in|im|an|am|auf|mit|für|von|vom|zu|zum|zur|aus|gegen|über) <determiner>?\ ?(?:\p{Ll}+en? )?<capital>
  put: nicht {0}
  word: op|sbp head.<stated> prev.VerbForm=Fin|prev.sb|prev.PRF|prev.oa+child.Definite=Def
  clause_without: und|<number>|ein\w*
  sentence_without: <dependent>
  edits: Das Hotel verfügt [über einen Garten > nicht über einen Garten].
  spares: Sie ist auf den Berg gestiegen.
- find: zu de[nmr]|Teil|Mitglied|in der Lage|bereit|der Meinung|der Ansicht|dabei|dafür|dagegen
  put: nicht {0}
  word: head.<stated> head.lemma=sein|head.lemma=gehören|head.lemma=zählen prev.VerbForm=Fin|prev.sb
  clause_without: und|<number>
  sentence_without: <dependent>
  edits: Das Land ist [Mitglied > nicht Mitglied] der Union.
  spares: Das Land ist Mitglied und Gründer der Union.

negative_prefix:
- pairs: unmöglich = möglich, unwahrscheinlich = wahrscheinlich, unklar > klar, unbekannt > bekannt, unfähig = fähig,
    unschuldig = schuldig, unzufrieden = zufrieden, unsicher > sicher, unnötig = nötig, inakzeptabel = akzeptabel,
    ungültig = gültig, wichtig > unwichtig, gefährlich = ungefährlich, glücklich = unglücklich, fair = unfair, legal = illegal
  word: pd
  not_after: wie
  sentence_without: weil|da|denn|also|, was
  edits: Der Plan ist [unmöglich > möglich].
  spares: Komm so früh wie möglich.
- pairs: illegal = legal, unfair = fair, ungerecht = gerecht, unangemessen = angemessen, unzureichend = ausreichend,
    unbewaffnet = bewaffnet, offiziell = inoffiziell, gefährlich > ungefährlich, nötig = unnötig, realistisch = unrealistisch,
    beliebt = unbeliebt, erfahren = unerfahren, gültig = ungültig, wichtig > unwichtig, attraktiv > unattraktiv
  endings: e, em, en, er, es
  word: ADJA next.NOUN
  not_before: Website|Webseite
  edits: Das war ein [illegaler > legaler] Handel.
  spares: Das steht auf der offiziellen Website.
