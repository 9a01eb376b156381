# Model-written. Nouns of a pair have the same gender, and verbs the same mood and complements.
numeral:
- pairs: dos = 2, tres = 3, cuatro = 4, cinco = 5, seis = 6, siete = 7, ocho = 8, nueve = 9, diez = 10, once = 11,
    doce = 12, trece = 13, catorce = 14, quince = 15, dieciséis = 16, diecisiete = 17, dieciocho = 18, veinte = 20,
    treinta = 30, cuarenta = 40, cincuenta = 50
  word: nummod next.NOUN+Number=Plur
  not_after: <start>|<number>(?:\ \w+)?|las|los
  not_before: tercios|cuartos|millones|dígitos

notation:
- {find: '(?<=\d) ?%', put: ' por ciento', names: true}
- {find: '(?<=\d) por ciento', put: ' %'}
- {pairs: 'kilómetros > km, centímetros > cm, kilos > kg, kilos > kilogramos, km > kilómetros, cm > centímetros', after: \d\d, not_before: por|cuadrados}
- {find: 'EE\. ?UU\.', put: Estados Unidos, before: '(?-i:\p{Ll})+|,', names: true}
- {pairs: Estados Unidos > EE. UU., before: '(?-i:\p{Ll})+|,', not_before: de, names: true}
- {pairs: 'UE = Unión Europea, ONU > Organización de las Naciones Unidas', after: la, not_before: '<capital>|\(', names: true}
- {pairs: 'señor > Sr., señora > Sra.', after: el|la|del|al, before: <capital>}

spelling:
- pairs: quizás = quizá, periodo = período, periodos = períodos, video = vídeo, videos = vídeos, suroeste = sudoeste,
    sureste = sudeste, noreste = nordeste, enseguida > en seguida
- {find: '(\p{Ll}+(?:a|ie))ra(n?)', put: '{1}se{2}', word: Mood=Sub Tense=Imp, after: '(?:que|si)(?:\ \w+){0,4}', not_before: '(?<=quisiera|\bpara|quieran?|paran?|claran?|fieran?)'}
- {find: '(\p{Ll}+(?:a|ie))se(n?)', put: '{1}ra{2}', word: Mood=Sub Tense=Imp, not_before: '(?<=pasen?|basen?|casen?)'}
- {pairs: 'fuera = fuese, fueran = fuesen', word: Mood=Sub VerbForm=Fin, not_before: 'del?'}

comma:
- {find: '(<time>),', put: '{1}', after: <start>, word: next.DET|next.PROPN, not_before: '(?:el|un) (?:día|<weekday>)'}
- {find: '<time>', put: '{0},', after: <start>, word: obl whole next.DET+head.nsubj|next.PROPN+nsubj}
- {find: '(además|actualmente|finalmente|posteriormente|ahora|hoy|después),', put: '{1}', after: <start>, word: next.DET|next.PROPN}
- {find: '((?:en|durante|desde) (?:<determiner> )?\p{L}+),', put: '{1}', after: <start>, word: obl whole next.DET|next.PROPN, not_before: '(?<=(?:cambio|efecto|realidad|general|resumen|caso|fin|definitiva|concreto|principio|total|luego),)'}

optional_word:
- {find: '(en|desde|hasta|para) (<year>)', put: '{1} el año {2}', not_before: '(?-i:\p{Ll})+s|y|hasta|a'}
- {find: 'el año (<year>)', put: '{1}', after: en|desde|hasta|para}
- {find: 'en (<month>)', put: 'en el mes de {1}', not_before: 'y|o|pasado'}
- {find: 'el mes de (<month>)', put: '{1}', after: en|desde|hasta}
- {find: 'el (\d\d? de <month>)', put: 'el día {1}', not_after: entre|y}
- {find: 'de \d\d? años', put: '{0} de edad', after: 'hombre|mujer|niñ[oa]|chic[oa]|joven|adolescente|<capital>,', not_before: 'de|y'}
- {find: '(\d\d? años) de edad', put: '{1}'}
- {pairs: 'los Estados Unidos > Estados Unidos, el Reino Unido > Reino Unido', after: en|con|para|por, names: true}
- {pairs: 'Estados Unidos > los Estados Unidos', after: en|con|para|por|de, not_before: <capital>, names: true}
- {pairs: 'del Reino Unido = de Reino Unido, en Reino Unido > en el Reino Unido', names: true}
- {pairs: donde > en donde, after: ',', word: '!next.ADP'}
- {pairs: 'en el que > en que, en la que > en que', after: 'momento|día|año|época|forma|manera|semana'}
- {pairs: 'en que > en el que', after: '(?:un|el) (?:momento|día|año)'}
- {pairs: 'a través de > por medio de', before: '(?:un|una|su) (?:comunicado|portavoz|carta|mensaje|abogado)|,'}
- {find: 'los años (\d0)', put: 'la década de los {1}', after: en|de|desde, not_before: y}
- {find: '(de|con|en|para|por|contra) (<item>) y (<item>)', put: '{1} {2} y {1} {3}', parts: {2: PROPN|NOUN, 3: PROPN|NOUN conj whole !next.PROPN !next.NOUN !next.ADJ !next.ADP}, names: true, clause_without: 'entre|hij[oa]s?|boda|fusión|mezcla|conjunt\w+', outside: <idiom>, not_after: <capital>}
- {find: '(de|con|en|para|por|contra) (<item>) y \1', put: '{1} {2} y', word: next.PROPN|next.NOUN, names: true, not_before: 'hecho|cambio|caso|parte'}
- {pairs: 'como > tales como', after: '\w+s,', word: prev.prev.NOUN|prev.prev.ADJ next.PROPN}
- {pairs: 'tal como > como, tal y como > como, tal como > tal y como', after: '<start>|,'}
- {pairs: 'como por ejemplo > como'}
- {pairs: 'informó de que = informó que, informaron de que = informaron que, advirtió de que = advirtió que, ha informado de que = ha informado que', not_after: <clitic>}
- {pairs: 'ambos > los dos, ambas > las dos, los dos > ambos, las dos > ambas', word: next.NOUN, not_before: 'años|días|meses|semanas|horas|tercios|\w+ (?:que|más)', not_after: de|a}
- {find: '<numeral>|\d\d+', put: 'un total de {0}', word: nummod whole head.obj prev.VERB, before: 'personas|hombres|mujeres|goles|puntos|votos|partidos', clause_without: 'total|<number>'}
- {find: 'un total de (<number>)', put: '{1}', word: prev.VERB}
- {find: 'a las (\d\d?[:.]\d\d)', put: 'a las {1} horas', not_before: 'h|horas|de|[ap]\.|\(|<capital>'}
- {pairs: 'al año > por año, al día > por día', after: 'dólares|euros|libras|USD'}
- {pairs: 'dentro de > en el interior de, dentro del > en el interior del', before: '(?:la |su |una? )?(?:edificio|casa|coche|vehículo|iglesia|estadio|hotel|prisión|área)'}
- {pairs: 'cerca de > en las cercanías de, cerca del > en las cercanías del', before: '(?:la )?(?:ciudad|frontera|estación|aeropuerto|playa|costa|<capital>)', not_after: 'muy|más|tan'}
- {find: 'el (<weekday>)', put: 'el día {1}', not_before: 'pasado|siguiente|anterior|y|\d+', not_after: entre|y}
- {find: 'en (20\d\d)', put: 'en el {1}', not_before: '(?-i:\p{Ll})+s|y'}
- {find: 'de (20\d\d)', put: 'del {1}', after: <month>}
- find: (?:no )?(?:(?:me|lo|la|le|les) )?(\p{Ll}+)
  put: yo {0}
  parts: {1: VERB|AUX Person=1 Number=Sing Mood=Ind Tense=Pres !child.nsubj !head.child.nsubj}
  after: <start>|pero
  before: (?<=creo|pienso|he|estoy|soy|tengo|quiero|sé|puedo|espero|voy|siento|entiendo|veo|necesito)
  sentence_without: yo|tú|nosotros
- find: (?:no )?(?:(?:nos|lo|la|le|les) )?\p{Ll}+mos
  put: nosotros {0}
  word: Person=1+Mood=Ind|child.Person=1+Mood=Ind
  after: <start>|pero
  not_before: (?<=vamos|digamos|veamos)
  sentence_without: nosotr[oa]s
- {find: '(yo|nosotros) ', put: '', after: <start>, word: nsubj next.VerbForm=Fin+Person=1, not_before: '\w+(?:ba|ía)|era'}
- {pairs: 'EE. UU. > los EE. UU.', after: de|en|con|por|para, names: true}
- {pairs: 'los EE. UU. > EE. UU.', after: de|en|con|por|para, names: true}
- {find: 'es (el|la) (director|directora|presidente|presidenta|portavoz|líder|propietari[oa]|autora?)', put: 'es {2}', before: 'del?'}
- {find: 'la ciudad de (<capital>)', put: '{1}', after: en|a|desde|hacia, parts: {1: PROPN !next.PROPN}, not_before: 'de|del|<capital>|(?<=México|Guatemala|Panamá)', names: true}
- {pairs: 'en estos momentos > ahora, en este momento > ahora', after: <start>, not_before: 'de|en|tan'}
- {pairs: 'con el que > con quien, con la que > con quien, al que > a quien', word: prev.ent=PER|prev.prev.ent=PER}

function_word:
- pairs: sin embargo = no obstante, por lo tanto = por tanto, por lo tanto > por consiguiente, por eso = por ello
  before: ','
- {pairs: 'además = asimismo', after: <start>, before: ','}
- {pairs: 'pero > sin embargo,', after: <start>, before: \w+, not_before: 'bueno|sí|claro|si|qué|cómo'}
- {among: 'ya que, puesto que, dado que', after: '<start>|,'}
- {pairs: 'ya que > pues, porque > ya que', after: ',', sentence_without: 'sino|\?|no porque'}
- {pairs: porque > ya que, word: head.<finite>, after: \w+, not_after: 'es|fue|era|solo|y|o|ser|sea', sentence_without: '<negation>|\?|es|razón|si'}
- {pairs: 'aunque > a pesar de que, aunque > si bien', word: head.<finite>, after: <start>}
- {pairs: 'a pesar de = pese a, a pesar del = pese al, debido a > a causa de, debido al > a causa del', not_after: 'es|fue|era|ha|han'}
- {pairs: 'después de > tras, después del > tras el', after: '<start>|,|(?-i:\p{Ll})+(?:ó|ron|ado|ido)', not_before: que|todo|eso|esto}
- {pairs: 'tras > después de, tras el > después del', before: '\w+[aei]r(?:se)?|(?:<determiner> )?<event>|<number> \w+s'}
- {pairs: 'después de que > luego de que'}
- {pairs: 'solo > solamente, solamente > solo, únicamente > solo, sólo > solamente, solo > únicamente', word: ADV advmod, not_after: 'tan|un|él|yo|sí|est\w+|qued\w+', before: \w+}
- {pairs: 'aún = todavía, nunca > jamás, tal vez > quizás, quizás > tal vez, quizá > tal vez', not_before: 'así|más|mayor|menos|peor|mejor|cuando|jamás', not_after: 'más|que|casi|como|mejor|peor'}
- {pairs: 'acerca de > sobre, acerca del > sobre el, respecto a > con respecto a, con respecto a > respecto a', not_after: 'se|con'}
- {pairs: 'sobre > acerca de, sobre el > acerca del', after: 'información|preguntas?|hablar|habló|hablando|hablado|detalles|dudas|comentarios|debate|informe|opinión', not_before: todo}
- {pairs: 'al menos = por lo menos'}
- {pairs: 'al menos > como mínimo, alrededor de > aproximadamente, aproximadamente > alrededor de, unos > aproximadamente, unas > aproximadamente', before: <number>, not_after: 'de|los|las|en|a'}
- {pairs: 'según > de acuerdo con', before: '(?:el|la|los|las|una?) (?:informe|policía|autoridades|estudio|datos|comunicado|encuesta|medios|fuentes|documentos|cifras)'}
- {pairs: de acuerdo con > según, after: '<start>|,'}
- {pairs: 'lo que > lo cual', after: ',', word: next.VERB+<finite>|next.Mood=Cnd, not_after: '(?:embargo|ahora|bien|realidad|hecho|además),', not_before: 'pasa|quiero|importa|\w+mos', sentence_without: 'es|fue|era'}
- pairs: el que > el cual, la que > la cual, los que > los cuales, las que > las cuales
  after: \w+,? (?:en|con|por|para|sobre|durante)
  word: prev.prev.NOUN|prev.prev.ADJ+amod
- {pairs: 'para > a fin de, para > con el fin de', word: mark head.advcl+head.VERB next.VerbForm=Inf, before: 'evitar|garantizar|mejorar|proteger|ayudar|reducir|aumentar|impedir|promover|conseguir|obtener|asegurar|crear|permitir', sentence_without: 'suficiente\w*|demasiad\w+|necesari\w+|sirv\w+|serv\w+|necesit\w+|hac\w+|diseñad\w+|posible|utiliz\w+|us[aó]\w*'}
- {pairs: 'mientras que > en tanto que', after: ','}
- {pairs: 'en los últimos = durante los últimos, en las últimas = durante las últimas', before: '(?:<number> )?(?:años|meses|días|semanas|décadas)', not_after: 'que|como'}
- {pairs: 'incluso > hasta', before: 'el|la|los|las', after: 'que|<start>', word: head.nsubj}
- {pairs: 'que > el cual', after: '(?:el|un) (?-i:\p{Ll}+o),', word: nsubj PRON next.<finite>|next.PRON+next.<finite> head.head.NOUN+Gender=Masc, not_after: '(?:de|en|con|por|a) (?:el|un) \w+,'}
- {pairs: 'que > quien', after: '<capital>,', word: nsubj prev.prev.ent=PER head.Number=Sing head.acl, not_after: '(?:de|en|el|la|del|al) <capital>(?:\ <capital>)?,'}
- {pairs: 'quien > que', after: '<capital>,', word: nsubj}
- {pairs: 'por otra parte = por otro lado', after: <start>, before: ','}
- {pairs: 'debido a que > ya que, a pesar de que > aunque, pese a que > aunque, si bien > aunque, con el fin de > para, a fin de > para, con el objetivo de > para', after: '<start>|,|(?-i:\p{Ll}+)', not_after: 'es|fue|era|cumpl\w+'}
- {pairs: 'mientras > mientras que', after: ',', before: 'otr[oa]s?'}
- {pairs: 'ya que > debido a que', after: ','}
- {pairs: 'durante > a lo largo de', before: '(?:toda|todo|la|su|los últimos) (?:la |el |su )?(?:semana|día|noche|año|temporada|carrera|campaña|vida|años|meses)'}
- {pairs: 'casi > cerca de', before: <number>, not_after: 'de|a|los|las|muy|en'}
- {pairs: 'contra > en contra de', after: 'votar|votó|votaron|protesta\w*|manifesta\w+'}
- {pairs: 'junto a > junto con', word: next.ent=PER}
- {pairs: 'en lugar de = en vez de, en lugar del = en vez del, con relación a = en relación con, en cuanto a > con respecto a'}

reporting_verb:
- among: dijo, afirmó, declaró, señaló, comentó, indicó, manifestó
  after: '[”"»],'
  not_before: a|al
- among: ['dijo, afirmó, declaró, señaló, comentó, indicó, manifestó', 'dijeron, afirmaron, declararon, señalaron, indicaron',
    'ha dicho, ha afirmado, ha declarado, ha señalado, ha comentado', 'afirma, asegura, sostiene']
  before: (?:<time> )?que|:|que
  not_after: <clitic>|no|nunca
  word: '!child.ccomp+Mood=Sub'
- {pairs: 'añadió = agregó, añade = agrega, ha añadido = ha agregado', before: 'que|[:.]|<capital>', not_after: <clitic>}
- {pairs: 'informó de que > comunicó que, informó que > comunicó que, creo que = pienso que, creemos que = pensamos que, cree que = piensa que', not_after: '<clitic>|no|nadie'}

phrase:
- pairs: la semana pasada = la pasada semana, el año pasado = el pasado año, el mes pasado = el pasado mes,
    el próximo año = el año que viene, el próximo año > el año próximo, la próxima semana = la semana que viene,
    el próximo mes = el mes que viene, todos los días > cada día, todos los años = cada año,
    actualmente = en la actualidad, a menudo = con frecuencia, a veces = en ocasiones, por completo > completamente,
    en este momento = en estos momentos, de inmediato = inmediatamente, en todo el mundo > en el mundo entero,
    mientras tanto > entretanto, por primera vez > por vez primera, una vez más > de nuevo, de nuevo > nuevamente
  not_before: de|del|después|antes|más|que|\w+[ai]d[oa]s?
- {find: 'el pasado (<weekday>)', put: 'el {1} pasado', not_before: '\d+|por'}
- {find: 'el (<weekday>) pasado', put: 'el pasado {1}'}
- {pairs: 'la mayoría de > la mayor parte de', before: 'l[oa]s'}
- pairs: a principios de = a comienzos de, a finales de > a fines de, de forma = de manera, llevó a cabo > realizó, llevar a cabo > realizar, llevado a cabo > realizado, darse cuenta > percatarse, se dio cuenta > se percató,
    con el fin de = con el objetivo de
  not_after: <clitic>
  not_before: que|de|la (?:mesa|ciudad)
- pairs: rápidamente > con rapidez, fácilmente > con facilidad, claramente > con claridad, automáticamente = de forma automática,
    directamente > de forma directa, públicamente > en público, constantemente > de forma constante, repetidamente > repetidas veces,
    recientemente > hace poco, finalmente > al final, posteriormente > más tarde, anteriormente > con anterioridad
  word: head.VERB whole
  not_after: más|muy|tan|hasta
- {pairs: 'tiene que > debe, tienen que > deben, tenemos que > debemos, tendrá que > deberá, tendrán que > deberán', before: '\w+[aei]r', not_before: ver|haber, clause_without: '<negation>|qué|lo que'}
- {pairs: 'cuenta con > dispone de, cuentan con > disponen de', before: '<number>|más de', not_after: 'en|se'}
- {pairs: 'se produjo > tuvo lugar, se produjeron > tuvieron lugar, tuvo lugar > ocurrió', after: '(?:incidente|accidente|ataque|terremoto|suceso|explosión|colisión|tiroteo|hecho|disturbio|enfrentamiento)e?s?'}
- {pairs: 'se celebrará = tendrá lugar, se celebrarán = tendrán lugar', not_before: 'en (?:el|la) que'}
- {pairs: 'se encuentra > está, se encuentran > están, se encontraba > estaba, se encontraban > estaban', before: 'en|cerca|ahora|situad\w+|bajo'}
- {pairs: 'está > se encuentra, están > se encuentran, estaba > se encontraba, estaban > se encontraban', before: 'en (?:el|la|un|una|<capital>)|cerca de|situad\w+', not_after: <clitic>, word: prev.nsubj|prev.PROPN}
- {pairs: 'resultaron heridas > sufrieron heridas, resultaron heridos > sufrieron heridas, resultó herido > sufrió heridas, murieron > perdieron la vida, fallecieron > perdieron la vida', before: '[.,]|en|el|y|cuando|tras'}
- {pairs: 'participar > tomar parte, participó > tomó parte, participaron > tomaron parte, participan > toman parte', before: en}
- {pairs: 'anunció > dio a conocer, reveló > dio a conocer, dio a conocer > reveló', before: que, not_after: <clitic>, word: child.nsubj+PROPN}
- {pairs: 'contactar con > ponerse en contacto con, ponerse en contacto con > contactar con, se ponga en contacto con > contacte con'}
- {pairs: 'tiene previsto > planea, tienen previsto > planean, planea > tiene previsto, planean > tienen previsto, pretende > tiene la intención de', before: '\w+[aei]r', not_after: <clitic>}
- {pairs: 'por supuesto = desde luego, sin duda > indudablemente, al mismo tiempo > a la vez, a la vez > al mismo tiempo, hasta ahora = hasta el momento, a continuación > seguidamente', not_before: 'de|que|algun\w+'}
- find: (\p{Ll}+[aei]r)á(n?)
  put: va{2} a {1}
  word: VERB|AUX Tense=Fut <stated>|head.<stated>
  not_before: (?<=harán?|dirán?|deberán?|\birán?)
  sentence_without: van? a|si|¿
- {pairs: 'tendrá > va a tener, tendrán > van a tener, hará > va a hacer, harán > van a hacer, podrá > va a poder, podrán > van a poder, habrá > va a haber', not_before: '\w+[ai]do|hecho|visto', sentence_without: 'van? a|si|¿'}
- {find: 'va(n?) a (\p{Ll}+ar|ser)', put: '{2}á{1}', word: child.nsubj|head.child.nsubj|child.xcomp, not_before: '(?<=buscar|visitar|trabajar|comprar|parar|dar|votar|estudiar|cenar)', sentence_without: si}
- {find: 'se (<modal>) (<infinitive>)', put: '{1} {2}se', parts: {2: VerbForm=Inf}, before: 'el|la|los|las|una?|<stop>'}
- {find: '(<modal>) (<infinitive>)(se|l[oae]s?|me|nos)', put: '{3} {1} {2}', not_after: '<clitic>|hay', not_before: 'y|o'}
- {find: '(está|están|estaba|estaban) (\p{Ll}+)ándose', put: 'se {1} {2}ando', not_after: <clitic>, not_before: 'y|o'}
- {pairs: 'cuando > en el momento en que', word: mark head.Tense=Past+Mood=Ind, after: '(?-i:\p{Ll}+)', not_after: 'de|desde|hasta|para|fue|incluso|aun|años|año'}

synonym:
- pairs: totalmente = completamente, especialmente > particularmente, lamentablemente = desafortunadamente,
    normalmente = habitualmente, extremadamente = sumamente, simplemente = sencillamente,
    principalmente > fundamentalmente, constantemente = continuamente
- pairs: muchos > numerosos, muchas > numerosas, numerosos > muchos, numerosas > muchas, diversos > distintos,
    diversas > distintas, distintos > diferentes, distintas > diferentes
  word: next.NOUN
  not_before: años|días|meses|horas|gracias|veces|ganas|cosas|millones|miles|semanas
  not_after: no|son|l[oa]s|sus
- pairs: enorme > inmenso, enormes > gigantescos
  word: head.Gender=Masc+NOUN
- pairs: parecido > similar, parecida > similar, parecidos > similares, parecidas > similares, terrible > horrible, terribles > horribles,
    fundamental = esencial, fundamentales = esenciales
  word: ADJ
  not_after: derechos?|aceites?
- pairs: coche > automóvil, coches > automóviles, alumnos > estudiantes, empresa = compañía,
    empresas = compañías, terremoto > seísmo, terremotos > seísmos, comienzo = inicio, incremento > aumento, aumento > incremento,
    votantes > electores, prisiones = cárceles, esposo > marido, marido > esposo, fotos = fotografías, foto = fotografía,
    suceso > incidente, empleados > trabajadores, apoyo > respaldo,
    viviendas > casas, balón > esférico, disturbios > altercados
  word: NOUN
  not_after: en|de|hacer|hace
- pairs: empez = comenz, utiliz > us, us > utiliz, finaliz > termin, provoc = caus, increment > aument, respald > apoy, ocasion > caus
  endings: ó, aron, ar, ado, ando, aba, aban, ará, arán, aría
  word: VERB !child.obj+ent=PER !child.obj+PRON
- pairs: suced = ocurr
  endings: ió, ido, ieron, e, iendo, ía
  word: VERB !child.expl:pv !child.obj !child.iobj
  not_after: <clitic>(?:\ ha|\ había)?
- pairs: falleció = murió, fallecieron = murieron, fallece = muere, arrestado > detenido, arrestados > detenidos,
    arrestada > detenida
  not_after: <clitic>
- pairs: consiguió = logró, consiguieron = lograron, conseguir = lograr,
    conseguido > logrado, logrado > conseguido, intentó > trató de, intentar > tratar de, intentando > tratando de, intentaba > trataba de,
    intenta > trata de, sigue > continúa, siguen > continúan,
    seguirá > continuará, continúa > sigue, continuará > seguirá, continuó > siguió, siguió > continuó
  before: \w+(?:[aei]r|ndo)(?:se|l[oae]s?)?
  not_after: <clitic>
- {pairs: 'zonas = áreas', word: NOUN, not_before: 'de|en'}
- pairs: permanecer > seguir, permanece > sigue, permanecen > siguen, permanecerá > seguirá
  before: abiert\w+|cerrad\w+|detenid\w+|desaparecid\w+|en
- pairs: realiz > efectu, inici > comenz
  endings: ó, aron, ar
  word: VERB child.obj
  not_after: <clitic>
- pairs: obtuvo > consiguió, obtuvieron > consiguieron, obtener > conseguir, requiere > exige, elegir > escoger, eligió > escogió,
    eligieron > escogieron, enviar > mandar, envió > mandó, enviaron > mandaron, modificar > cambiar, pidió > solicitó, solicitó > pidió,
    encontró > halló, encontraron > hallaron, demuestra > muestra, impedir > evitar
  word: VERB child.obj+NOUN|child.ccomp
  not_after: <clitic>
  not_before: perdón|disculpas|(?:el|un|la|una) (?:inicio|comienzo|final|hito|diferencia|ritmo|antes)
- pairs: lluvias > precipitaciones, líderes > dirigentes, edificio > inmueble, edificios > inmuebles
  word: NOUN
  not_before: de la (?:tabla|liga|clasificación)|mundiales? en|del (?:mercado|sector)|en
- pairs: varios > diversos, varias > diversas
  before: países|zonas|lugares|grupos|medios|fuentes|partes|empresas|ciudades|razones|motivos|temas|cuestiones|problemas|estados|organizaciones
- {pairs: 'difícil > complicado', after: 'es|será|sería|era|resulta|muy', before: <infinitive>}
- {pairs: 'es necesario > es preciso, hay que > es necesario', before: <infinitive>, not_after: 'que|<clitic>|no'}
- {pairs: 'importante = relevante, importantes = relevantes', after: '(?:papel|tema|asunto|cuestión|información|dato|factor|aspecto)e?s?(?:\ más|\ muy)?'}
- {pairs: 'presidente > mandatario', after: el, before: 'estadounidense|ruso|francés|turco|chino|mexicano|dijo|afirmó'}
- {pairs: 'cualquier persona > cualquiera, cualquiera > cualquier persona', before: que, word: '!prev.NOUN', not_before: que sea\w*|que fuer\w+}
- {pairs: 'la gente > las personas', word: obl|nmod whole, not_before: que}
- pairs: ofrec > brind
  endings: er/ar, ió/ó, e/a, en/an, erá/ará, iendo/ando, ido/ado
  before: (?:\w+ )?(?:apoyo|ayuda|asistencia|oportunidad\w*|servicios?|información|protección)
- pairs: compr > adquir
  endings: ar/ir, ó/ió, aron/ieron, ado/ido
  word: VERB child.obj
- pairs: aument > increment
  endings: ar, ó, ará, ando, aría, a
  word: VERB child.obj+NOUN !child.expl:pv
  before: el|la|los|las|sus?
- pairs: acab > termin, termin > finaliz
  endings: ó, aron, ará
  word: VERB !child.xcomp !child.obj
  not_after: <clitic>
  not_before: de|con|por|\w+ndo|\w+[ai]d[oa]s?
- pairs: respondió = contestó, regresó > volvió, regresar > volver, regresará > volverá,
    significa > quiere decir
  word: VERB
  before: que|a <capital>|a su|al país
  not_after: <clitic>
- {pairs: 'forma = manera', after: 'la|una|mejor|única|otra', before: 'de <infinitive>|en (?:la )?que'}

speech_tag:
- {find: '(“[^“”]+”), (dijo|afirmó|declaró|señaló|comentó) (<capital>(?:\ <capital>)?)\.$', put: '{3} {2}: {1}.', after: ^}
- {find: '(<capital>(?:\ <capital>)?) (dijo|afirmó|declaró|señaló|comentó): (“[^“”]+”)\.$', put: '{3}, {2} {1}.', after: ^}

conjunction:
- {find: ', pero', put: '; sin embargo,', word: head.<finite> head.child.nsubj next.DET|next.PROPN|next.lemma=no, sentence_without: 'sin embargo|aunque|que|;|si'}
- {pairs: 'también > además', after: <start>, word: next.VERB|next.PRON|next.AUX, sentence_without: además}
- {pairs: 'también > asimismo', word: prev.nsubj|prev.PROPN next.VERB+Tense=Past}
