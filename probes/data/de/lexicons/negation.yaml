# Model-written. "Kein" denies an indefinite noun phrase, and "nicht" all else.
everywhere:
  outside: <idiom>
  sentence_without: <negation>|<unasserted>|sondern
  clause_without: <polarity>

removed_not:
- find: \ nicht
  put: ''
  word: ng
  not_before: zuletzt|selten|wenige\w*|anders|umhin|ausgeschlossen|daran|davon|viel|lange|der Fall|weit
  sentence_without: aber|doch|jedoch|obwohl|oder|weil|da|denn|trotz\w*|warum|wie|was|wer|wo|ertragen|erwarten|fassen|leisten
- find: 'keine '
  put: ''
  word: next.NOUN+Number=Plur
  not_after: <start>
  sentence_without: aber|doch|jedoch|obwohl|oder|weil|da|denn

negative_word:
- pairs: nie > oft, niemals > oft, niemand > jemand, niemanden > jemanden, niemandem > jemandem
  not_before: zuvor|vergessen|gedacht|außer
  sentence_without: werde\w*|wird|würde\w*|aber|oder|vergessen
- pairs: nichts > etwas
  not_before: als|anderes|außer|weniger|Geringeres|dagegen
- pairs: kein > ein, keinen > einen, keine > eine
  word: PIAT head.Number=Sing
  before: (?:\w+ )?\w*(?:ung|plan|grund|fall|problem|chance|antwort|lösung|abkommen|fehler|hinweis|beweis|möglichkeit|
    angebot|weg|mann|frau|recht|gesetz|ziel|spiel|tor|mehrheit|gefahr|unterschied|zufall|vertrag|kommentar)
  sentence_without: aber|doch|jedoch|oder|weil|da|denn

added_not:
- pairs: ein > kein, eine > keine, einen > keinen
  word: ART head.oa|head.pd head.head.<stated> prev.VerbForm=Fin|prev.sb
  not_before: paar|wenig|bisschen|Reihe|Menge|Vielzahl|Million|Art|Drittel|Viertel|Tag|Woche|Jahr|Monat|Stunde|Moment|der|von|
    \w+ (?:der|von)|[„"\d]
  sentence_without: <dependent>|<number>|ein\w*
- find: \p{Ll}+(?:\ (?:werden|worden|sein))?
  put: nicht {0}
  word: VVPP|VVINF|VAINF|VAPP|ADJD+pd <stated>|head.<stated> prev.VerbForm=Fin|prev.sb+PRON|prev.PRF|prev.PPER|
    prev.sb+NOUN+child.Definite=Def|prev.oa+NOUN+child.Definite=Def|prev.oa+NOUN+child.Poss=Yes
  before: <stop>|, dass
  not_after: zu
  sentence_without: <dependent>|<number>|ein\w*
- find: (?:in|im|ins|an|am|auf|mit|für|von|vom|zu|zum|zur|nach|aus|bei) (?:<determiner> )?(?:\p{Ll}+en? )?<capital>
  put: nicht {0}
  word: mo|op|sbp whole head.<stated> prev.VerbForm=Fin|prev.sb+PRON|prev.PRF
  before: (?:(?-i:\p{Ll}+) ){0,2}(?-i:\p{Ll}+)?<stop>
  not_before: \w+ zu
  sentence_without: <dependent>|<number>|ein\w*|zum Beispiel|zum Glück
- find: (?:der|die|das) (?:\p{Ll}+e )?<capital>
  put: nicht {0}
  word: pd head.<stated> prev.VerbForm=Fin
  sentence_without: und|weil|da|denn

negative_prefix:
- pairs: unmöglich > möglich, unwahrscheinlich > wahrscheinlich, unklar > klar, unbekannt > bekannt,
    unfähig > fähig, unschuldig > schuldig, unzufrieden > zufrieden, unsicher > sicher, unnötig > nötig,
    inakzeptabel > akzeptabel, unverletzt > verletzt, ungültig > gültig
  word: pd
- pairs: illegal > legal, unfair > fair, ungerecht > gerecht, unerwartet > erwartet, unangemessen > angemessen,
    ungewöhnlich > gewöhnlich, unzureichend > ausreichend, unbewaffnet > bewaffnet
  endings: e, em, en, er, es
