# Model-written. Nouns of a pair have the same gender, and verbs the same complements.
everywhere:
  outside: <idiom>
  clause_without: <negation>|\?|si
  not_after: tan|menos|lo|qué|cuán|poco|demasiado

adjective:
- pairs: positiv = negativ, alt = baj, larg = cort, buen = mal, rápid = lent, pacífic = violent, modern > anticuad, car = barat, izquierd = derech, masculin = femenin,
    públic = privad, llen = vací, correct > incorrect, maravillos > espantos,
    frí = cálid, máxim = mínim, complicad > sencill, content > descontent, satisfech > insatisfech
  endings: o, a, os, as
  word: ADJ !conj !child.conj !child.obl !child.nmod !child.csubj !next.ADP !prev.ADJ !next.ADJ !next.SCONJ
  not_after: (?:servicios?|sector|orden|salud|seguridad|opinión|funcionari\w+|hizo|hacer|hecho|imagen|figura)|<number>
  not_before: tiempo|años?|noche|día|rato
- pairs: mejor = peor, mejores = peores, fuerte = débil, fuertes = débiles, difícil = fácil, difíciles = fáciles,
    enorme > insignificante, grave > leve, graves > leves,
    optimista = pesimista, superior = inferior, superiores = inferiores, feliz > infeliz, terrible > excelente,
    excelente > terrible, popular > impopular, occidental = oriental, buen = mal
  word: ADJ !conj !child.conj !child.csubj !next.ADJ !next.next.ADJ
  not_after: educación|enseñanza|tribunal|voto|partido|cultura|es|será|sería
  not_before: que|amig\w+
- {pairs: gran > pequeño, after: un, word: next.NOUN}
- {pairs: 'gran > pequeña, pequeña > gran', after: una, word: next.NOUN}
- {pairs: 'pequeño > gran', after: un, word: next.NOUN}
- {pairs: 'mayor = menor, mayores = menores', word: next.NOUN, not_before: 'de|edad'}
- {pairs: 'importante > irrelevante, importantes > irrelevantes', word: prev.NOUN amod whole}
- {pairs: grandes > pequeñas, before: empresas|ciudades|cantidades|compañías|olas|zonas|diferencias|sumas}
- {pairs: grandes > pequeños, before: cambios|edificios|grupos|bancos|problemas|avances|partidos}
- pairs: nuev = antigu
  endings: o, a, os, as
  before: (?:nombre|norma|ley|estrategia|sistema|plan|contrato|acuerdo|coche|casa|edificio|modelo|versión|informe|libro|película|gobierno|
    entrenador|jefe|amig[oa]|trabajo|tecnología|método|estadio|socio|director|presidente|líder|equipo|regla|política)e?s?
  sentence_without: propuest\w+|lanz\w+|abrir|inaugur\w+|cre\w+

adverb:
- pairs: rápidamente = lentamente, lamentablemente > afortunadamente, afortunadamente > lamentablemente,
    desafortunadamente > afortunadamente, gravemente > levemente, fácilmente > difícilmente, públicamente > en privado, correctamente > incorrectamente
  word: head.VERB|head.VerbForm=Part|head.ROOT+NOUN
- {pairs: 'después = antes', after: 'años?|días?|semanas?|meses|horas?|minutos', not_before: 'del?|que'}

verb:
- pairs: ganó > perdió, ganaron > perdieron, ganado > perdido, gana > pierde, ganará > perderá
  word: VERB
  sentence_without: premio\w*|medalla\w*|victoria|oro|dólares|libras|euros|a|al
- pairs: aument > reduc
  endings: ar/ir, ado/ido, ará/irá, arán/irán, ando/iendo, aría/iría
  word: VERB child.obj
  clause_without: hasta|de \d+
- pairs: aumentó = disminuyó, aumentaron = disminuyeron, aumenta = disminuye
  word: VERB
  clause_without: hasta|de \d+|muert\w+|víctimas
- pairs: acept = rechaz, mejor = empeor, apoy > rechaz, critic = elogi, arrest > liber, confirm > neg, aprob > rechaz
  endings: ó, aron, ado, ada, ados, ar, aba, ará
  word: VERB|VerbForm=Part !child.expl:pv !child.ccomp !child.xcomp !child.lemma=él
  sentence_without: por|sospech\w+|duramente|acusad\w+
- pairs: compr > vend
  endings: ar/er, ó/ió, aron/ieron, ado/ido, an/en
  word: VERB
- pairs: permit = prohib
  endings: ir, ió, ieron, irá, iría
  word: VERB
- pairs: abrió = cerró, abrir = cerrar, abrirá = cerrará, abrieron = cerraron, subió = bajó, subir = bajar
  before: (?:la|las|el|los|sus?|una?) (?:puertas?|tiendas?|fronteras?|precios?|impuestos|escuelas?|ventanas?|oficinas?|aeropuerto)

noun:
- pairs: norte = sur, suroeste = noreste, noroeste = sureste, oeste > este, victoria = derrota, victorias = derrotas,
    éxito = fracaso, aumento = descenso, ventaja = desventaja, ventajas = desventajas, amigos > enemigos,
    partidarios > detractores, ganador = perdedor, verano = invierno, optimismo = pesimismo,
    importaciones = exportaciones, izquierda = derecha, ganancias = pérdidas, riqueza = pobreza, amor > odio
  word: NOUN !conj !child.conj !child.amod
  not_after: con|sin|tener|tuvo|tiene|tenido|de|en|<capital> del
  clause_without: <number>|logr\w+|consegu\w+|consig\w+|cuenta\w*|contar|dar|dio|celebr\w+
- {pairs: 'a principios de = a finales de, a principios del = a finales del, por la mañana = por la noche', clause_without: '\d+[:.]\d+'}
