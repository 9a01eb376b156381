# Model-written. A second negative word, or a subjunctive, would depend on the first.
everywhere:
  outside: <idiom>
  sentence_without: <negation>|<unasserted>|sino
  clause_without: <polarity>

removed_not:
- find: 'no '
  put: ''
  word: head.<finite>|head.child.<finite>|head.Mood=Cnd|head.child.Mood=Cnd !head.child.Mood=Sub !head.child.child.Mood=Sub
    next.VERB|next.AUX|next.PRON !next.Mood=Sub !next.Mood=Imp
  not_after: o|por qué|que sí
  not_before: (?:<clitic> )?(?:\w+ )?(?:que|por qué|cómo|qué|cuándo|dónde|quién|idea|dud\w+|tard\w+|dej\w+|par[aó]\w*|falta|remedio)
  sentence_without: pero|aunque|porque|ya que|pesar|o
  edits: '[No t > T]enemos tiempo.'
  spares: No creo que venga mañana.

negative_word:
- pairs: nunca > siempre, jamás > siempre, nadie > alguien
  word: next.VerbForm=Fin|next.PRON+next.VerbForm=Fin !head.Mood=Sub !head.child.child.Mood=Sub
  sentence_without: pero|antes|cre\w+|pod\w+|olvid\w+|vist[oa]|imagin\w+|pens\w+
  edits: '[Nunca > Siempre] llega tarde.'
  spares: Nunca olvidaré ese día.
- pairs: sin > con
  before: éxito|permiso|ayuda|apoyo|problemas|autorización|acuerdo|armas|experiencia|dificultad\w*|restricciones|acceso|electricidad|motivo|incidentes
  edits: Entró [sin > con] permiso.
  spares: Salió sin paraguas.
- pairs: siempre > nunca, aún > ya no, todavía > ya no, ya > aún no, alguien > nadie
  word: next.<finite>|next.PRON+next.<finite>
  not_after: casi|que|de|como|para|y
  not_before: que|sea|(?:<clitic> )?(?:es|era) hora
  clause_without: un[oa]?s?|<number>
  sentence_without: <dependent>
  edits: '[Ya > Aún no] empezó la reunión.'
  spares: Aunque llovía, todavía jugaban.
- pairs: con > sin
  before: (?:éxito|permiso|ayuda|apoyo|problemas|autorización|armas|experiencia|dificultad|dificultades|acceso|vida|violencia)(?!\ (?:a|de))
  not_after: cuenta\w*|contar\w*|contab\w+|acab\w+|relaci\w+
  edits: Terminó el curso [con > sin] éxito.
  spares: Cuenta con apoyo.

added_not:
- find: (?:<clitic> ){0,2}(\p{L}+)
  put: no {0}
  parts:
    1: <finite> VERB+<stated>|aux+head.<stated>|cop+head.<stated> !lemma=decir !lemma=afirmar !lemma=añadir !lemma=comentar
      !lemma=señalar !lemma=declarar !lemma=explicar !lemma=indicar !lemma=creer !lemma=pensar !lemma=parecer !lemma=informar
      !child.ccomp !child.csubj !child.parataxis !head.child.csubj+head.ADJ !child.obj+child.Definite=Ind !child.nsubj+child.Definite=Ind
      !child.obl+child.Definite=Ind
  not_before: claro
  not_after: <clitic>|que(?<=el que|la que)|["”»],|, según|según|como
  word: '!prev.AUX !prev.ADP !prev.DET'
  clause_without: y|e|<number>|un[oa]?s?
  sentence_without: <dependent>|según
  edits: Los resultados [fueron > no fueron] positivos.
  spares: Es importante dormir.

negative_prefix:
- pairs: imposible = posible, ilegal > legal, ilegales > legales, incapaz = capaz, incapaces = capaces, inaceptable = aceptable,
    injusto > justo, injusta > justa, innecesario = necesario, innecesaria = necesaria, improbable = probable,
    insuficiente > suficiente, insuficientes > suficientes, inadecuado > adecuado, inapropiado > apropiado, ilegalmente > legalmente,
    inestable = estable, irresponsable > responsable, inconstitucional > constitucional, poco probable > probable
  word: ADJ|ADV !amod|prev.NOUN
  not_after: lo|tiempo|antes|poco
  clause_without: algún\w*
  edits: El plan es [imposible > posible].
  spares: Ven lo antes posible.
