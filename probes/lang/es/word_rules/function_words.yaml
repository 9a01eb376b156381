# Model-written. Each word is replaced by one that takes the same mood and complement.
everywhere:
  outside: <idiom>
  clause_without: <negation>|\?

preposition:
- pairs: antes de = después de, antes del = después del
  not_before: que|haber\w*|tiempo|nada|<number>|un[oa]s|vari[oa]s|much[oa]s|años|meses|décadas|semanas|días|horas|casi|más|un (?:año|mes|día)|una (?:semana|hora)|de
  not_after: año|día|una?o?|vez
  sentence_without: antes|después
  edits: Salieron del estadio [después del > antes del] partido.
  spares: Llegó antes de tiempo.
- pairs: durante > después de, durante > antes de
  before: (?:la|una?|su|las) <event>
  edits: Habló [durante > antes de] la reunión.
  spares: Durmió durante la noche.
- {pairs: 'durante el > después del, durante el > antes del', before: <event>,
  edits: 'Llovió [durante el > antes del] partido.', spares: Llovió durante el verano.}
- pairs: a favor de = en contra de, a favor del = en contra del, debido a > a pesar de, debido al > a pesar del,
    gracias a > a pesar de, gracias al > a pesar del, a pesar de > debido a, a pesar del > debido al, pese a > debido a,
    por encima de = por debajo de, por encima del = por debajo del, delante de = detrás de, delante del = detrás del
  not_after: es|fue|era|las|dar|dio|muchas|y|o
  not_before: todo|ello|\w+r|que
  sentence_without: favor|contra
  edits: Votaron [a favor de > en contra de] la ley.
  spares: Salió a pesar de todo.
- pairs: dentro de = fuera de, dentro del = fuera del, cerca de > lejos de, cerca del > lejos del
  before: (?:la |su |una? )?(?:ciudad|país|casa|edificio|área|zona|estadio|iglesia|hotel|escuela|colegio|prisión|centro|costa|playa|frontera|lugar|parlamento|campo|UE|<capital>)
  edits: Viven [cerca de > lejos de] la playa.
  spares: Vinieron cerca de cien personas.
- {pairs: 'desde > hasta', before: <year>, sentence_without: 'hasta|a|ha|han|llev\w+',
  edits: 'Trabaja aquí [desde > hasta] 2010.', spares: Trabajó desde 2010 hasta 2015.}
- {pairs: 'tras > antes de, tras el > antes del', before: '(?!haber)\w+[aei]r(?:se)?|(?:<determiner> )?<event>',
  edits: 'Dimitió [tras > antes de] la votación.', spares: Se escondió tras la puerta.}

connective:
- pairs: porque > aunque, ya que > aunque, puesto que > aunque, dado que > aunque
  word: head.<finite>|head.child.<finite>
  not_after: es|fue|era|solo|sino|y|o|ha|han
  sentence_without: pero|aunque|razón|\?
  edits: Se quedó en casa [porque > aunque] llovía.
  spares: Es porque llovía.
- pairs: aunque > dado que
  after: <start>|,
  word: head.<finite>|head.child.cop+<finite>|head.child.aux+<finite>
  sentence_without: pero|embargo|todavía|aún|sí
  edits: Salió a correr, [aunque > dado que] llovía.
  spares: Aunque llovía, todavía jugaban.
- pairs: por lo tanto > sin embargo, por tanto > sin embargo, por eso > aun así, posteriormente > anteriormente
  after: <start>|[,;]|y
  edits: '[Por lo tanto > Sin embargo], cerraron la tienda.'
  spares: Lo hizo por eso.

modal:
- pairs: debe > puede, deben > pueden, debemos > podemos, debería > podría, deberían > podrían, podría > va a,
    podrían > van a, tiene que > puede, tienen que > pueden, tenemos que > podemos, tuvo que > quiso, tuvieron que > quisieron,
    quiere > debe, quieren > deben, queremos > debemos, quería > debía, puede > debe, pueden > deben, podemos > debemos
  before: \w+[aei]r(?:se|l[oae]s?)?
  not_before: ser|haber|decir|ver|estar|tener|observar|llegar|causar|provocar|resultar|parecer|suponer|imaginar|pasar|producir\w*
  sentence_without: <unasserted>
  edits: '[Quieren > Deben] aumentar los impuestos.'
  spares: Quieren aumentar los impuestos hasta mayo.
- pairs: posiblemente > sin duda, probablemente > difícilmente, supuestamente > indudablemente
  word: head.<finite>
  edits: '[Probablemente > Difícilmente] llegará mañana.'
  spares: Probablemente.

quantifier:
- pairs: más de = menos de, más del = menos del, al menos > como máximo, casi > más de
  before: <number>|un millón|la mitad|una (?:década|hora|semana)
  not_after: poco|algo|vez|mucho|los|las|sus
  clause_without: más de|menos de
  edits: Asistieron [más de > menos de] 800 personas.
  spares: Asistieron poco más de 800 personas.
- pairs: muchos > pocos, muchas > pocas, numerosos > pocos, numerosas > pocas, mucha > poca, mucho > poco
  word: det|amod next.NOUN
  not_after: l[oa]s|sus|hace|por|como|y
  not_before: gracias|más|menos
  edits: Vinieron [muchos > pocos] turistas.
  spares: Muchas gracias por venir.
- pairs: todos los > algunos, todas las > algunas, algunos > todos los, algunas > todas las
  word: next.NOUN+nsubj
  after: <start>|que|pero|,
  not_after: casi|de|hace|durante|por
  not_before: días|años|meses|semanas|horas|minutos|veces|tiempos|demás|partes|ocasiones|casos|medios
  clause_without: hay|había|otr[oa]s
  edits: '[Todos los > Algunos] alumnos aprobaron.'
  spares: Corre todos los días.
- pairs: siempre > rara vez, a menudo > rara vez, con frecuencia > rara vez, normalmente > rara vez
  word: head.VERB
  not_after: para|de|como|casi|por|desde|muy
  not_before: que|y cuando|,
  edits: '[Siempre > Rara vez] llega tarde.'
  spares: Se fue para siempre.
- {pairs: la mayoría de > una minoría de, before: 'l[oa]s',
  edits: '[La mayoría de > Una minoría de] los vecinos votó.', spares: Alcanzó la mayoría de edad.}

pronoun:
- pairs: mi > su, mis > sus, nuestro > su, nuestra > su, nuestros > sus, nuestras > sus
  word: det next.NOUN
  not_before: opinión|juicio|parecer|caso|parte|vida
  edits: '[Mi > Su] tía compró una casa.'
  spares: Mi tía no compró una casa.
- pairs: su > mi, sus > mis
  word: det next.NOUN head.obl|head.nmod|head.nsubj
  not_before: vez|parte|opinión|juicio|caso|totalidad|mayoría|lugar|momento|día|conjunto|alrededor|paso|propi\w+|muerte|favor|contra|fin
  before: (?:espos[oa]|madre|padre|hij[oa]|herman[oa]|familia|amig[oa]|casa|equipo|país|partido|abogad[oa]|colega|compañer[oa]|empresa|trabajo|coche|oficina|plan|libro|marido|mujer|alumno|cliente|nombre|discurso|decisión|campaña|gobierno)(?:e?s)?
  edits: '[Su > Mi] madre vive en Lima.'
  spares: Por su parte, calló.
- pairs: él = ella
  word: PRON
  not_before: mism[oa]
  sentence_without: \w+[ai]d[oa]|él|ella
  edits: El regalo es para [ella > él].
  spares: Lo hizo ella misma.
