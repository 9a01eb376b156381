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
  edits: Los resultados fueron [positivos > negativos].
  spares: Trabaja en el sector público.
- pairs: mejor = peor, mejores = peores, fuerte = débil, fuertes = débiles, difícil = fácil, difíciles = fáciles,
    enorme > insignificante, grave > leve, graves > leves,
    optimista = pesimista, superior = inferior, superiores = inferiores, feliz > infeliz, terrible > excelente,
    excelente > terrible, popular > impopular, occidental = oriental, buen = mal
  word: ADJ !conj !child.conj !child.csubj !next.ADJ !next.next.ADJ
  not_after: educación|enseñanza|tribunal|voto|partido|cultura|es|será|sería
  not_before: que|amig\w+
  edits: El examen fue [difícil > fácil].
  spares: Estudia en la educación superior.
- {pairs: gran > pequeño, after: un, word: next.NOUN,
  edits: 'Fue un [gran > pequeño] error.', spares: Gran parte del pueblo votó.}
- {pairs: 'gran > pequeña, pequeña > gran', after: una, word: next.NOUN,
  edits: 'Viven en una [gran > pequeña] ciudad.', spares: La gran mayoría votó.}
- {pairs: 'pequeño > gran', after: un, word: next.NOUN,
  edits: 'Viven en un [pequeño > gran] pueblo.', spares: El niño es pequeño.}
- {pairs: 'mayor = menor, mayores = menores', word: next.NOUN, not_before: 'de|edad',
  edits: 'Piden una [mayor > menor] inversión.', spares: Su hijo es mayor de edad.}
- {pairs: 'importante > irrelevante, importantes > irrelevantes', word: prev.NOUN amod whole,
  edits: 'Tomaron una decisión [importante > irrelevante].', spares: Es importante dormir.}
- {pairs: grandes > pequeñas, before: empresas|ciudades|cantidades|compañías|olas|zonas|diferencias|sumas,
  edits: 'Viven en [grandes > pequeñas] ciudades.', spares: Tienen grandes ideas.}
- {pairs: grandes > pequeños, before: cambios|edificios|grupos|bancos|problemas|avances|partidos,
  edits: 'Hubo [grandes > pequeños] cambios.', spares: Son grandes amigos.}
- pairs: nuev = antigu
  endings: o, a, os, as
  before: (?:nombre|norma|ley|estrategia|sistema|plan|contrato|acuerdo|coche|casa|edificio|modelo|versión|informe|libro|película|gobierno|
    entrenador|jefe|amig[oa]|trabajo|tecnología|método|estadio|socio|director|presidente|líder|equipo|regla|política)e?s?
  sentence_without: propuest\w+|lanz\w+|abrir|inaugur\w+|cre\w+
  edits: Firmaron el [nuevo > antiguo] contrato.
  spares: Van a inaugurar el nuevo estadio.

adverb:
- pairs: rápidamente = lentamente, lamentablemente > afortunadamente, afortunadamente > lamentablemente,
    desafortunadamente > afortunadamente, gravemente > levemente, fácilmente > difícilmente, públicamente > en privado, correctamente > incorrectamente
  word: head.VERB|head.VerbForm=Part|head.ROOT+NOUN
  edits: El fuego avanzó [rápidamente > lentamente].
  spares: El fuego no avanzó rápidamente.
- {pairs: 'después = antes', after: 'años?|días?|semanas?|meses|horas?|minutos', not_before: 'del?|que',
  edits: 'Llegó dos días [después > antes].', spares: Llegó dos días después de la boda.}

verb:
- pairs: ganó > perdió, ganaron > perdieron, ganado > perdido, gana > pierde, ganará > perderá
  word: VERB
  sentence_without: premio\w*|medalla\w*|victoria|oro|dólares|libras|euros|a|al
  edits: El equipo [ganó > perdió] el partido.
  spares: La autora ganó un premio.
- pairs: aument > reduc
  endings: ar/ir, ado/ido, ará/irá, arán/irán, ando/iendo, aría/iría
  word: VERB child.obj
  clause_without: hasta|de \d+
  edits: Quieren [aumentar > reducir] los impuestos.
  spares: Quieren aumentar los impuestos hasta mayo.
- pairs: aumentó = disminuyó, aumentaron = disminuyeron, aumenta = disminuye
  word: VERB
  clause_without: hasta|de \d+|muert\w+|víctimas
  edits: El paro [aumentó > disminuyó] este año.
  spares: El paro aumentó hasta junio.
- pairs: acept = rechaz, mejor = empeor, apoy > rechaz, critic = elogi, arrest > liber, confirm > neg, aprob > rechaz
  endings: ó, aron, ado, ada, ados, ar, aba, ará
  word: VERB|VerbForm=Part !child.expl:pv !child.ccomp !child.xcomp !child.lemma=él
  sentence_without: por|sospech\w+|duramente|acusad\w+
  edits: El juez [aceptó > rechazó] la oferta.
  spares: Lo arrestaron por robo.
- pairs: compr > vend
  endings: ar/er, ó/ió, aron/ieron, ado/ido, an/en
  word: VERB
  edits: Mi tía [compró > vendió] una casa.
  spares: Mi tía no compró una casa.
- pairs: permit = prohib
  endings: ir, ió, ieron, irá, iría
  word: VERB
  edits: La ley [permitió > prohibió] la caza.
  spares: La ley no permitió la caza.
- pairs: abrió = cerró, abrir = cerrar, abrirá = cerrará, abrieron = cerraron, subió = bajó, subir = bajar
  before: (?:la|las|el|los|sus?|una?) (?:puertas?|tiendas?|fronteras?|precios?|impuestos|escuelas?|ventanas?|oficinas?|aeropuerto)
  edits: El dueño [abrió > cerró] la tienda.
  spares: El juez abrió una investigación.

noun:
- pairs: norte = sur, suroeste = noreste, noroeste = sureste, oeste > este, victoria = derrota, victorias = derrotas,
    éxito = fracaso, aumento = descenso, ventaja = desventaja, ventajas = desventajas, amigos > enemigos,
    partidarios > detractores, ganador = perdedor, verano = invierno, optimismo = pesimismo,
    importaciones = exportaciones, izquierda = derecha, ganancias = pérdidas, riqueza = pobreza, amor > odio
  word: NOUN !conj !child.conj !child.amod
  not_after: con|sin|tener|tuvo|tiene|tenido|de|en|<capital> del
  clause_without: <number>|logr\w+|consegu\w+|consig\w+|cuenta\w*|contar|dar|dio|celebr\w+
  edits: El pueblo está al [norte > sur].
  spares: Terminó el curso con éxito.
- {pairs: 'a principios de = a finales de, a principios del = a finales del, por la mañana = por la noche', clause_without: '\d+[:.]\d+',
  edits: 'Llegó [a principios de > a finales de] mayo.', spares: Llegó a las 8:30 por la mañana.}
