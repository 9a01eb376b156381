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

negative_word:
- pairs: nunca > siempre, jamás > siempre, nadie > alguien
  word: next.VERB|next.AUX|next.PRON !head.Mood=Sub !head.child.child.Mood=Sub
  sentence_without: pero|antes|olvid\w+|vist[oa]|imagin\w+|pens\w+
- pairs: sin > con
  before: éxito|permiso|ayuda|apoyo|problemas|autorización|acuerdo|armas|experiencia|dificultad\w*|restricciones|acceso|electricidad|motivo|incidentes

added_not:
- find: (?:<clitic> ){0,2}(\p{L}+)
  put: no {0}
  parts:
    1: <finite> VERB+<stated>|aux+head.<stated>|cop+head.<stated> !lemma=decir !lemma=afirmar !lemma=añadir !lemma=comentar
      !lemma=señalar !lemma=declarar !lemma=explicar !lemma=indicar !lemma=creer !lemma=pensar !lemma=parecer !lemma=informar
      !child.ccomp !child.csubj !child.parataxis !head.child.csubj+head.ADJ !child.obj+child.Definite=Ind !child.nsubj+child.Definite=Ind
      !child.obl+child.Definite=Ind
  not_after: <clitic>|["”»],|, según|según|como
  word: '!prev.AUX !prev.ADP !prev.DET'
  sentence_without: <dependent>|<number>|según|\w+ que(?<!(?:dijo|afirmó|señaló|declaró|comentó|añadió|indicó|explicó) que)

negative_prefix:
- pairs: imposible > posible, ilegal > legal, ilegales > legales, incapaz > capaz, incapaces > capaces, inaceptable > aceptable,
    injusto > justo, injusta > justa, innecesario > necesario, innecesaria > necesaria, inusual > usual, improbable > probable,
    insuficiente > suficiente, insuficientes > suficientes, inadecuado > adecuado, inapropiado > apropiado, ilegalmente > legalmente,
    inestable > estable, irresponsable > responsable, inconstitucional > constitucional, desconocido > conocido, poco probable > probable
