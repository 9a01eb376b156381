# Model-written. Nouns of a pair have the same gender, and verbs the same mood and complements.
numeral:
- pairs: dos = 2, tres = 3, cuatro = 4, cinco = 5, seis = 6, siete = 7, ocho = 8, nueve = 9, diez = 10, once = 11,
    doce = 12, trece = 13, catorce = 14, quince = 15, dieciséis = 16, diecisiete = 17, dieciocho = 18, veinte = 20,
    treinta = 30, cuarenta = 40, cincuenta = 50
  word: nummod next.NOUN+Number=Plur
  not_after: <start>|<number>(?:\ \w+)?|las|los
  not_before: tercios|cuartos|millones|dígitos
  outside: <long_numeral>
  edits: Llegó [dos > 2] días después.
  spares: Llegaron ciento cuatro personas a la isla.

notation:
- {find: '(?<=\d) ?%', put: ' por ciento', names: true,
  edits: 'Los precios subieron un 5[ % >  por ciento].', spares: El signo % falta.}
- {find: '(?<=\d) por ciento', put: ' %',
  edits: 'Los precios subieron un 5[ por ciento >  %].', spares: Es un tanto por ciento.}
- {pairs: 'kilómetros > km, centímetros > cm, kilos > kg, kilos > kilogramos, km > kilómetros, cm > centímetros', after: \d\d, not_before: por|cuadrados,
  edits: 'Caminó 20 [kilómetros > km].', spares: Iba a 90 kilómetros por hora.}
- {find: 'EE\. ?UU\.', put: Estados Unidos, before: '(?-i:\p{Ll})+|,', names: true,
  edits: 'Viajó a [EE. UU. > Estados Unidos] con su hija.', spares: Viajó a EE. UU.}
- {pairs: Estados Unidos > EE. UU., before: '(?-i:\p{Ll})+|,', not_before: de, names: true,
  edits: '[Estados Unidos > EE. UU.] firmó el acuerdo.', spares: Vive en Estados Unidos de América.}
- {pairs: 'UE = Unión Europea, ONU > Organización de las Naciones Unidas', after: la, not_before: '<capital>|\(', names: true,
  edits: 'La [UE > Unión Europea] aprobó la ley.', spares: Habló la UE (Unión Europea).}
- {pairs: 'señor > Sr., señora > Sra.', after: el|la|del|al, before: <capital>,
  edits: 'Llegó el [señor > Sr.] Torres.', spares: Es un señor amable.}

spelling:
- pairs: quizás = quizá, periodo = período, periodos = períodos, video = vídeo, videos = vídeos, suroeste = sudoeste,
    sureste = sudeste, noreste = nordeste, enseguida > en seguida
  edits: '[Quizás > Quizá] llueva mañana.'
  spares: Subió a la plataforma Video-Club.
- {find: '(\p{Ll}+(?:a|ie))ra(n?)', put: '{1}se{2}', word: Mood=Sub Tense=Imp, after: '(?:que|si)(?:\ \w+){0,4}', not_before: '(?<=quisiera|\bpara|quieran?|paran?|claran?|fieran?)',
  edits: 'Le pidió que [cantara > cantase].', spares: Se fue para siempre.}
- {find: '(\p{Ll}+(?:a|ie))se(n?)', put: '{1}ra{2}', word: Mood=Sub Tense=Imp, not_before: '(?<=pasen?|basen?|casen?)',
  edits: 'Le pidió que [cantase > cantara].', spares: Espero que pase.}
- {pairs: 'fuera = fuese, fueran = fuesen', word: Mood=Sub VerbForm=Fin, not_before: 'del?',
  edits: 'Quería que [fuera > fuese] verdad.', spares: Está fuera de casa.}

comma:
- {find: '(<time>),', put: '{1}', after: <start>, word: next.DET|next.PROPN, not_before: '(?:el|un) (?:día|<weekday>)',
  edits: '[El lunes, > El lunes] el ministro visitó una escuela.', spares: 'Llegó el lunes, el día de la boda.'}
- {find: '<time>', put: '{0},', after: <start>, word: obl whole next.DET+head.nsubj|next.PROPN+nsubj,
  edits: '[El lunes > El lunes,] el ministro visitó una escuela.', spares: El lunes llovió.}
- {find: '(además|actualmente|finalmente|posteriormente|ahora|hoy|después),', put: '{1}', after: <start>, word: next.DET|next.PROPN,
  edits: '[Además, > Además] el precio subió.', spares: 'Además, subió el precio.'}
- {find: '((?:en|durante|desde) (?:<determiner> )?\p{L}+),', put: '{1}', after: <start>, word: obl whole next.DET|next.PROPN, not_before: '(?<=(?:cambio|efecto|realidad|general|resumen|caso|fin|definitiva|concreto|principio|total|luego),)',
  edits: '[En Madrid, > En Madrid] el precio subió.', spares: 'En cambio, el precio subió.'}

optional_word:
- {find: '(en|desde|hasta|para) (<year>)', put: '{1} el año {2}', not_before: '(?-i:\p{Ll})+s|y|hasta|a',
  edits: 'Trabaja aquí [desde 2010 > desde el año 2010].', spares: Invirtió en 2000 acciones.}
- {find: 'el año (<year>)', put: '{1}', after: en|desde|hasta|para,
  edits: 'Abrió en [el año 1990 > 1990].', spares: El año 1990 fue seco.}
- {find: 'en (<month>)', put: 'en el mes de {1}', not_before: 'y|o|pasado',
  edits: 'Llegará [en marzo > en el mes de marzo].', spares: Llegó en mayo pasado.}
- {find: 'el mes de (<month>)', put: '{1}', after: en|desde|hasta,
  edits: 'Llegó en [el mes de mayo > mayo].', spares: El mes de mayo fue seco.}
- {find: 'el (\d\d? de <month>)', put: 'el día {1}', not_after: entre|y,
  edits: 'La tienda abrió [el 12 de mayo > el día 12 de mayo].', spares: Abre entre el 3 de mayo y junio.}
- {find: 'de \d\d? años', put: '{0} de edad', after: 'hombre|mujer|niñ[oa]|chic[oa]|joven|adolescente|<capital>,', not_before: 'de|y',
  edits: 'Un hombre [de 45 años > de 45 años de edad] resultó herido.', spares: Cumple una pena de 15 años.}
- {find: '(\d\d? años) de edad', put: '{1}',
  edits: 'Tiene [45 años de edad > 45 años].', spares: Tiene 45 años.}
- {pairs: 'los Estados Unidos > Estados Unidos, el Reino Unido > Reino Unido', after: en|con|para|por, names: true,
  edits: 'Vive en [los Estados Unidos > Estados Unidos].', spares: Los Estados Unidos firmaron.}
- {pairs: 'Estados Unidos > los Estados Unidos', after: en|con|para|por|de, not_before: <capital>, names: true,
  edits: 'Vive en [Estados Unidos > los Estados Unidos].', spares: Estados Unidos firmó.}
- {pairs: 'del Reino Unido = de Reino Unido, en Reino Unido > en el Reino Unido', names: true,
  edits: 'Vive [en Reino Unido > en el Reino Unido].', spares: Reino Unido firmó.}
- {pairs: donde > en donde, after: ',', word: '!next.ADP',
  edits: 'Fue a Lima, [donde > en donde] nació.', spares: Fue a la casa donde nació.}
- {pairs: 'en el que > en que, en la que > en que', after: 'momento|día|año|época|forma|manera|semana',
  edits: 'Recuerdo el día [en el que > en que] llegó.', spares: Es el hotel en el que duerme.}
- {pairs: 'en que > en el que', after: '(?:un|el) (?:momento|día|año)',
  edits: 'Recuerdo el día [en que > en el que] llegó.', spares: Insiste en que vengas.}
- {pairs: 'a través de > por medio de', before: '(?:un|una|su) (?:comunicado|portavoz|carta|mensaje|abogado)|,',
  edits: 'Lo anunció [a través de > por medio de] un comunicado.', spares: Miró a través de la ventana.}
- {find: 'los años (\d0)', put: 'la década de los {1}', after: en|de|desde, not_before: y,
  edits: 'Nació en [los años 80 > la década de los 80].', spares: Los años 80 fueron duros.}
- {find: '(de|con|en|para|por|contra) (<item>) y \1', put: '{1} {2} y', word: next.PROPN|next.NOUN, names: true, not_before: 'hecho|cambio|caso|parte',
  edits: 'Habló [con Ana y con > con Ana y] Pedro.', spares: Habló con Ana y con el médico.}
- {pairs: 'como > tales como', after: '\w+s,', word: prev.prev.NOUN|prev.prev.ADJ next.PROPN,
  edits: 'Visitó varios países, [como > tales como] Francia.', spares: Come como un niño.}
- {pairs: 'tal como > como, tal y como > como, tal como > tal y como', after: '<start>|,',
  edits: '[Tal como > Tal y como] dijo, llovió.', spares: Déjalo tal como está.}
- {pairs: 'como por ejemplo > como',
  edits: 'Hay frutas, [como por ejemplo > como] peras.', spares: 'Por ejemplo, como peras.'}
- {pairs: 'informó de que = informó que, informaron de que = informaron que, advirtió de que = advirtió que, ha informado de que = ha informado que', not_after: <clitic>,
  edits: 'La policía [informó que > informó de que] hubo un robo.', spares: Se informó que hubo un robo.}
- {pairs: 'ambos > los dos, ambas > las dos, los dos > ambos, las dos > ambas', word: next.NOUN, not_before: 'años|días|meses|semanas|horas|tercios|\w+ (?:que|más)', not_after: de|a,
  edits: '[Ambos > Los dos] equipos jugaron bien.', spares: Esperó los dos años.}
- {find: '<numeral>|\d\d+', put: 'un total de {0}', word: nummod whole head.obj prev.VERB, before: 'personas|hombres|mujeres|goles|puntos|votos|partidos', clause_without: 'total|<number>',
  edits: 'El equipo marcó [cuatro > un total de cuatro] goles.', spares: El equipo marcó cuatro goles en total.}
- {find: 'un total de (<number>)', put: '{1}', word: prev.VERB,
  edits: 'Marcó [un total de 20 > 20] goles.', spares: 'Con un total de 20 goles, ganó.'}
- {find: 'a las (\d\d?[:.]\d\d)', put: 'a las {1} horas', not_before: 'h|horas|de|[ap]\.|\(|<capital>',
  edits: 'El tren sale [a las 14:30 > a las 14:30 horas].', spares: El tren sale a las 8:30 de la mañana.}
- {pairs: 'al año > por año, al día > por día', after: 'dólares|euros|libras|USD',
  edits: 'Gana 900 euros [al día > por día].', spares: Está al día.}
- {pairs: 'dentro de > en el interior de, dentro del > en el interior del', before: '(?:la |su |una? )?(?:edificio|casa|coche|vehículo|iglesia|estadio|hotel|prisión|área)',
  edits: 'Esperó [dentro del > en el interior del] coche.', spares: Llegará dentro de una hora.}
- {pairs: 'cerca de > en las cercanías de, cerca del > en las cercanías del', before: '(?:la )?(?:ciudad|frontera|estación|aeropuerto|playa|costa|<capital>)', not_after: 'muy|más|tan',
  edits: 'Viven [cerca de > en las cercanías de] la playa.', spares: Vinieron cerca de cien personas.}
- {find: 'el (<weekday>)', put: 'el día {1}', not_before: 'pasado|siguiente|anterior|y|\d+', not_after: entre|y,
  edits: 'Llegará [el lunes > el día lunes].', spares: Llegó el martes pasado.}
- {find: 'en (20\d\d)', put: 'en el {1}', not_before: '(?-i:\p{Ll})+s|y',
  edits: 'Abrió [en 2015 > en el 2015].', spares: Invirtió en 2015 acciones.}
- {find: 'de (20\d\d)', put: 'del {1}', after: <month>,
  edits: 'Abrió en mayo [de 2015 > del 2015].', spares: Es un vino de 2015.}
- find: (?:no )?(?:(?:me|lo|la|le|les) )?(\p{Ll}+)
  put: yo {0}
  parts: {1: VERB|AUX Person=1 Number=Sing Mood=Ind Tense=Pres !child.nsubj !head.child.nsubj}
  after: <start>|pero
  before: (?<=creo|pienso|he|estoy|soy|tengo|quiero|sé|puedo|espero|voy|siento|entiendo|veo|necesito)
  sentence_without: yo|tú|nosotros
  edits: '[Tengo > Yo tengo] un perro.'
  spares: Yo tengo un perro.
- find: (?:no )?(?:(?:nos|lo|la|le|les) )?\p{Ll}+mos
  put: nosotros {0}
  word: Person=1+Mood=Ind|child.Person=1+Mood=Ind
  after: <start>|pero
  not_before: (?<=vamos|digamos|veamos)
  sentence_without: nosotr[oa]s
  edits: '[No tenemos > Nosotros no tenemos] tiempo.'
  spares: Vamos, es tarde.
- {find: '(yo|nosotros) ', put: '', after: <start>, word: nsubj next.VerbForm=Fin+Person=1, not_before: '\w+(?:ba|ía)|era',
  edits: '[Yo t > T]engo un gato.', spares: Yo tenía un gato.}
- {pairs: 'EE. UU. > los EE. UU.', after: de|en|con|por|para, names: true,
  edits: 'Vive en [EE. UU. > los EE. UU.] desde mayo.', spares: EE. UU. firmó el acuerdo.}
- {pairs: 'los EE. UU. > EE. UU.', after: de|en|con|por|para, names: true,
  edits: 'Vive en [los EE. UU. > EE. UU.] desde mayo.', spares: Los EE. UU. firmaron el acuerdo.}
- {find: 'es (el|la) (director|directora|presidente|presidenta|portavoz|líder|propietari[oa]|autora?)', put: 'es {2}', before: 'del?',
  edits: 'Ana [es la directora > es directora] del museo.', spares: Ana es la directora.}
- {find: 'la ciudad de (<capital>)', put: '{1}', after: en|a|desde|hacia, parts: {1: PROPN !next.PROPN}, not_before: 'de|del|<capital>|(?<=México|Guatemala|Panamá)', names: true,
  edits: 'Vive en [la ciudad de Lima > Lima].', spares: Vive en la ciudad de México.}
- {pairs: 'en estos momentos > ahora, en este momento > ahora', after: <start>, not_before: 'de|en|tan',
  edits: '[En este momento > Ahora], llueve.', spares: Piensa en este momento.}
- {pairs: 'con el que > con quien, con la que > con quien, al que > a quien', word: prev.ent=PER|prev.prev.ent=PER,
  edits: 'Habló con Pedro, [con el que > con quien] trabaja.', spares: Es el lápiz con el que escribe.}

function_word:
- pairs: sin embargo = no obstante, por lo tanto = por tanto, por lo tanto > por consiguiente, por eso = por ello
  before: ','
  edits: '[Por lo tanto > Por consiguiente], cerraron la tienda.'
  spares: Lo hizo por eso.
- {pairs: 'además = asimismo', after: <start>, before: ',',
  edits: '[Además > Asimismo], llovió.', spares: 'Además de pan, compró leche.'}
- {pairs: 'pero > sin embargo,', after: <start>, before: \w+, not_before: 'bueno|sí|claro|si|qué|cómo',
  edits: '[Pero > Sin embargo,] nadie vino.', spares: 'Pero bueno, da igual.'}
- {among: 'ya que, puesto que, dado que', after: '<start>|,',
  edits: 'Salió, [ya que > dado que] hacía sol.', spares: Le he dado que pensar.}
- {pairs: 'ya que > pues, porque > ya que', after: ',', sentence_without: 'sino|\?|no porque',
  edits: 'Se fue, [porque > ya que] llovía.', spares: 'Se fue, no porque lloviera, sino por sueño.'}
- {pairs: porque > ya que, word: head.<finite>, after: \w+, not_after: 'es|fue|era|solo|y|o|ser|sea', sentence_without: '<negation>|\?|es|razón|si',
  edits: 'Se quedó en casa [porque > ya que] llovía.', spares: Es porque llovía.}
- {pairs: 'aunque > a pesar de que, aunque > si bien', word: head.<finite>, after: <start>,
  edits: '[Aunque > Si bien] llovía, salió.', spares: Saldré aunque llueva.}
- {pairs: 'a pesar de = pese a, a pesar del = pese al, debido a > a causa de, debido al > a causa del', not_after: 'es|fue|era|ha|han',
  edits: 'Salió [a pesar de > pese a] la lluvia.', spares: El retraso fue debido a la lluvia.}
- {pairs: 'después de > tras, después del > tras el', after: '<start>|,|(?-i:\p{Ll})+(?:ó|ron|ado|ido)', not_before: que|todo|eso|esto,
  edits: 'Dimitió [después de > tras] la votación.', spares: 'Después de todo, ganó.'}
- {pairs: 'tras > después de, tras el > después del', before: '\w+[aei]r(?:se)?|(?:<determiner> )?<event>|<number> \w+s',
  edits: 'Dimitió [tras > después de] la votación.', spares: Se escondió tras la puerta.}
- {pairs: 'después de que > luego de que',
  edits: 'Llegó [después de que > luego de que] cenaran.', spares: Llegó después de cenar.}
- {pairs: 'solo > solamente, solamente > solo, únicamente > solo, sólo > solamente, solo > únicamente', word: ADV advmod, not_after: 'tan|un|él|yo|sí|est\w+|qued\w+', before: \w+,
  edits: 'Compró [solamente > solo] pan.', spares: Vive solo.}
- {pairs: 'aún = todavía, nunca > jamás, tal vez > quizás, quizás > tal vez, quizá > tal vez', not_before: 'así|más|mayor|menos|peor|mejor|cuando|jamás', not_after: 'más|que|casi|como|mejor|peor',
  edits: '[Nunca > Jamás] llega tarde.', spares: Es aún más caro.}
- {pairs: 'acerca de > sobre, acerca del > sobre el, respecto a > con respecto a, con respecto a > respecto a', not_after: 'se|con',
  edits: 'Escribió [acerca de > sobre] la guerra.', spares: Se acerca de noche.}
- {pairs: 'sobre > acerca de, sobre el > acerca del', after: 'información|preguntas?|hablar|habló|hablando|hablado|detalles|dudas|comentarios|debate|informe|opinión', not_before: todo,
  edits: 'Pidió información [sobre > acerca de] la ley.', spares: Lo dejó sobre la mesa.}
- {pairs: 'al menos = por lo menos',
  edits: '[Al menos > Por lo menos] llegó a tiempo.', spares: Lo dio al menor.}
- {pairs: 'al menos > como mínimo, alrededor de > aproximadamente, aproximadamente > alrededor de, unos > aproximadamente, unas > aproximadamente', before: <number>, not_after: 'de|los|las|en|a',
  edits: 'Vinieron [al menos > como mínimo] 40 personas.', spares: Compró unos zapatos.}
- {pairs: 'según > de acuerdo con', before: '(?:el|la|los|las|una?) (?:informe|policía|autoridades|estudio|datos|comunicado|encuesta|medios|fuentes|documentos|cifras)',
  edits: '[Según > De acuerdo con] el informe, llovió.', spares: Actúa según el caso.}
- {pairs: de acuerdo con > según, after: '<start>|,',
  edits: '[De acuerdo con > Según] el informe, llovió.', spares: Estoy de acuerdo con Ana.}
- {pairs: 'lo que > lo cual', after: ',', word: next.VERB+<finite>|next.Mood=Cnd, not_after: '(?:embargo|ahora|bien|realidad|hecho|además),', not_before: 'pasa|quiero|importa|\w+mos', sentence_without: 'es|fue|era',
  edits: 'Llovió mucho, [lo que > lo cual] causó daños.', spares: Haz lo que quieras.}
- pairs: el que > el cual, la que > la cual, los que > los cuales, las que > las cuales
  after: \w+,? (?:en|con|por|para|sobre|durante)
  word: prev.prev.NOUN|prev.prev.ADJ+amod
  edits: Es la casa en [la que > la cual] vive.
  spares: La que vive aquí es Ana.
- {pairs: 'para > a fin de, para > con el fin de', word: mark head.advcl+head.VERB next.VerbForm=Inf, before: 'evitar|garantizar|mejorar|proteger|ayudar|reducir|aumentar|impedir|promover|conseguir|obtener|asegurar|crear|permitir', sentence_without: 'suficiente\w*|demasiad\w+|necesari\w+|sirv\w+|serv\w+|necesit\w+|hac\w+|diseñad\w+|posible|utiliz\w+|us[aó]\w*',
  edits: 'Cerró la puerta [para > con el fin de] evitar el ruido.', spares: Es suficiente para evitar el ruido.}
- {pairs: 'mientras que > en tanto que', after: ',',
  edits: 'Ana canta, [mientras que > en tanto que] Pedro baila.', spares: 'Mientras que dure, sigue.'}
- {pairs: 'en los últimos = durante los últimos, en las últimas = durante las últimas', before: '(?:<number> )?(?:años|meses|días|semanas|décadas)', not_after: 'que|como',
  edits: 'Creció [en los últimos > durante los últimos] años.', spares: Se sentó en los últimos bancos.}
- {pairs: 'incluso > hasta', before: 'el|la|los|las', after: 'que|<start>', word: head.nsubj,
  edits: '[Incluso > Hasta] los expertos dudan.', spares: Vino incluso ayer.}
- {pairs: 'que > el cual', after: '(?:el|un) (?-i:\p{Ll}+o),', word: nsubj PRON next.<finite>|next.PRON+next.<finite> head.head.NOUN+Gender=Masc, not_after: '(?:de|en|con|por|a) (?:el|un) \w+,',
  edits: 'El edificio, [que > el cual] tiene diez plantas, ardió.', spares: 'La casa, que tiene dos plantas, ardió.'}
- {pairs: 'que > quien', after: '<capital>,', word: nsubj prev.prev.ent=PER head.Number=Sing head.acl, not_after: '(?:de|en|el|la|del|al) <capital>(?:\ <capital>)?,',
  edits: 'Pedro Torres, [que > quien] vive en Lima, ganó.', spares: 'Viven en Lima, que es grande.'}
- {pairs: 'quien > que', after: '<capital>,', word: nsubj,
  edits: 'Pedro Torres, [quien > que] vive en Lima, ganó.', spares: Quien vive aquí paga.}
- {pairs: 'por otra parte = por otro lado', after: <start>, before: ',',
  edits: '[Por otra parte > Por otro lado], llovió.', spares: Entró por otra parte.}
- {pairs: 'debido a que > ya que, a pesar de que > aunque, pese a que > aunque, si bien > aunque, con el fin de > para, a fin de > para, con el objetivo de > para', after: '<start>|,|(?-i:\p{Ll}+)', not_after: 'es|fue|era|cumpl\w+',
  edits: 'Salió [a pesar de que > aunque] llovía.', spares: Fue debido a que llovía.}
- {pairs: 'mientras > mientras que', after: ',', before: 'otr[oa]s?',
  edits: 'Unos cantan, [mientras > mientras que] otros bailan.', spares: Canta mientras cocina.}
- {pairs: 'ya que > debido a que', after: ',',
  edits: 'Salió, [ya que > debido a que] hacía sol.', spares: Le he dado que pensar.}
- {pairs: 'durante > a lo largo de', before: '(?:toda|todo|la|su|los últimos) (?:la |el |su )?(?:semana|día|noche|año|temporada|carrera|campaña|vida|años|meses)',
  edits: 'Llovió [durante > a lo largo de] toda la noche.', spares: Llovió durante dos horas.}
- {pairs: 'casi > cerca de', before: <number>, not_after: 'de|a|los|las|muy|en',
  edits: 'Vinieron [casi > cerca de] 40 personas.', spares: Casi se cae.}
- {pairs: 'contra > en contra de', after: 'votar|votó|votaron|protesta\w*|manifesta\w+',
  edits: 'Votaron [contra > en contra de] la ley.', spares: Chocó contra un muro.}
- {pairs: 'junto a > junto con', word: next.ent=PER,
  edits: 'Posó [junto a > junto con] Pedro Torres.', spares: Vive junto a la estación.}
- {pairs: 'en lugar de = en vez de, en lugar del = en vez del, con relación a = en relación con, en cuanto a > con respecto a',
  edits: 'Tomó té [en lugar de > en vez de] café.', spares: Vive en un lugar de montaña.}

reporting_verb:
- among: dijo, afirmó, declaró, señaló, comentó, indicó, manifestó
  after: '[”"»],'
  not_before: a|al
  edits: “Nos quedamos”, [dijo > comentó] Torres.
  spares: Lo dijo ayer.
- among: ['dijo, afirmó, declaró, señaló, comentó, indicó, manifestó', 'dijeron, afirmaron, declararon, señalaron, indicaron',
    'ha dicho, ha afirmado, ha declarado, ha señalado, ha comentado', 'afirma, asegura, sostiene']
  before: (?:<time> )?que|:|que
  not_after: <clitic>|no|nunca
  word: '!child.ccomp+Mood=Sub'
  edits: Torres [dijo > comentó] que vendría.
  spares: Lo dijo ayer.
- {pairs: 'añadió = agregó, añade = agrega, ha añadido = ha agregado', before: 'que|[:.]|<capital>', not_after: <clitic>,
  edits: 'El ministro [añadió > agregó] que llovió.', spares: El cocinero añadió sal.}
- {pairs: 'informó de que > comunicó que, informó que > comunicó que, creo que = pienso que, creemos que = pensamos que, cree que = piensa que', not_after: '<clitic>|no|nadie',
  edits: '[Creo que > Pienso que] llueve.', spares: No creo que llueva.}

phrase:
- pairs: la semana pasada = la pasada semana, el año pasado = el pasado año, el mes pasado = el pasado mes,
    el próximo año = el año que viene, el próximo año > el año próximo, la próxima semana = la semana que viene,
    el próximo mes = el mes que viene, todos los días > cada día, todos los años = cada año,
    actualmente = en la actualidad, a menudo = con frecuencia, a veces = en ocasiones, por completo > completamente,
    en este momento = en estos momentos, de inmediato = inmediatamente, en todo el mundo > en el mundo entero,
    mientras tanto > entretanto, por primera vez > por vez primera, una vez más > de nuevo, de nuevo > nuevamente
  not_before: de|del|después|antes|más|que|\w+[ai]d[oa]s?
  edits: '[En este momento > En estos momentos], llueve.'
  spares: Llegó la semana pasada de Lima.
- {find: 'el pasado (<weekday>)', put: 'el {1} pasado', not_before: '\d+|por',
  edits: 'Llegó [el pasado lunes > el lunes pasado].', spares: Llegó el pasado lunes 3 de mayo.}
- {find: 'el (<weekday>) pasado', put: 'el pasado {1}',
  edits: 'Llegó [el lunes pasado > el pasado lunes].', spares: Llegó el mes pasado.}
- {pairs: 'la mayoría de > la mayor parte de', before: 'l[oa]s',
  edits: '[La mayoría de > La mayor parte de] los vecinos votó.', spares: Alcanzó la mayoría de edad.}
- pairs: a principios de = a comienzos de, a finales de > a fines de, de forma = de manera, llevó a cabo > realizó, llevar a cabo > realizar, llevado a cabo > realizado, darse cuenta > percatarse, se dio cuenta > se percató,
    con el fin de = con el objetivo de
  not_after: <clitic>
  not_before: que|de|la (?:mesa|ciudad)
  edits: Llegó [a principios de > a comienzos de] mayo.
  spares: Se llevó a cabo un registro.
- pairs: rápidamente > con rapidez, fácilmente > con facilidad, claramente > con claridad, automáticamente = de forma automática,
    directamente > de forma directa, públicamente > en público, constantemente > de forma constante, repetidamente > repetidas veces,
    recientemente > hace poco, finalmente > al final, posteriormente > más tarde, anteriormente > con anterioridad
  word: head.VERB whole
  not_after: más|muy|tan|hasta
  edits: El fuego avanzó [rápidamente > con rapidez].
  spares: El fuego avanzó muy rápidamente.
- {pairs: 'tiene que > debe, tienen que > deben, tenemos que > debemos, tendrá que > deberá, tendrán que > deberán', before: '\w+[aei]r', not_before: ver|haber, clause_without: '<negation>|qué|lo que',
  edits: 'Ana [tiene que > debe] pagar.', spares: Eso tiene que ver con Ana.}
- {pairs: 'cuenta con > dispone de, cuentan con > disponen de', before: '<number>|más de', not_after: 'en|se',
  edits: 'El hotel [cuenta con > dispone de] 40 camas.', spares: Ana cuenta con su hermano.}
- {pairs: 'se produjo > tuvo lugar, se produjeron > tuvieron lugar, tuvo lugar > ocurrió', after: '(?:incidente|accidente|ataque|terremoto|suceso|explosión|colisión|tiroteo|hecho|disturbio|enfrentamiento)e?s?',
  edits: 'El accidente [se produjo > tuvo lugar] el lunes.', spares: El vino se produjo en Chile.}
- {pairs: 'se celebrará = tendrá lugar, se celebrarán = tendrán lugar', not_before: 'en (?:el|la) que',
  edits: 'La boda [se celebrará > tendrá lugar] en mayo.', spares: Se celebra cada año.}
- {pairs: 'se encuentra > está, se encuentran > están, se encontraba > estaba, se encontraban > estaban', before: 'en|cerca|ahora|situad\w+|bajo',
  edits: 'El museo [se encuentra > está] en Lima.', spares: Ana se encuentra con Pedro.}
- {pairs: 'está > se encuentra, están > se encuentran, estaba > se encontraba, estaban > se encontraban', before: 'en (?:el|la|un|una|<capital>)|cerca de|situad\w+', not_after: <clitic>, word: prev.nsubj|prev.PROPN,
  edits: 'El museo [está > se encuentra] en Lima.', spares: Ana está en contra.}
- {pairs: 'resultaron heridas > sufrieron heridas, resultaron heridos > sufrieron heridas, resultó herido > sufrió heridas, murieron > perdieron la vida, fallecieron > perdieron la vida', before: '[.,]|en|el|y|cuando|tras',
  edits: 'Dos personas [murieron > perdieron la vida] en el accidente.', spares: Las plantas murieron de sed.}
- {pairs: 'participar > tomar parte, participó > tomó parte, participaron > tomaron parte, participan > toman parte', before: en,
  edits: 'Ana [participó > tomó parte] en la carrera.', spares: Ana participó ayer.}
- {pairs: 'anunció > dio a conocer, reveló > dio a conocer, dio a conocer > reveló', before: que, not_after: <clitic>, word: child.nsubj+PROPN,
  edits: 'Google [anunció > dio a conocer] que cerrará.', spares: Se anunció que cerrará.}
- {pairs: 'contactar con > ponerse en contacto con, ponerse en contacto con > contactar con, se ponga en contacto con > contacte con',
  edits: 'Intentó [contactar con > ponerse en contacto con] Ana.', spares: Intentó contactar a Ana.}
- {pairs: 'tiene previsto > planea, tienen previsto > planean, planea > tiene previsto, planean > tienen previsto, pretende > tiene la intención de', before: '\w+[aei]r', not_after: <clitic>,
  edits: 'La empresa [planea > tiene previsto] abrir una tienda.', spares: El avión planea sobre el mar.}
- {pairs: 'por supuesto = desde luego, sin duda > indudablemente, al mismo tiempo > a la vez, a la vez > al mismo tiempo, hasta ahora = hasta el momento, a continuación > seguidamente', not_before: 'de|que|algun\w+',
  edits: '[Por supuesto > Desde luego], iremos.', spares: Habló al mismo tiempo que Ana.}
- find: (\p{Ll}+[aei]r)á(n?)
  put: va{2} a {1}
  word: VERB|AUX Tense=Fut <stated>|head.<stated>
  not_before: (?<=harán?|dirán?|deberán?|\birán?)
  sentence_without: van? a|si|¿
  edits: El ministro [visitará > va a visitar] el museo.
  spares: El gobierno publicará el informe si puede.
- {pairs: 'tendrá > va a tener, tendrán > van a tener, hará > va a hacer, harán > van a hacer, podrá > va a poder, podrán > van a poder, habrá > va a haber', not_before: '\w+[ai]do|hecho|visto', sentence_without: 'van? a|si|¿',
  edits: 'El museo [tendrá > va a tener] un café.', spares: Ya habrá llegado.}
- {find: 'va(n?) a (\p{Ll}+ar|ser)', put: '{2}á{1}', word: child.nsubj|head.child.nsubj|child.xcomp, not_before: '(?<=buscar|visitar|trabajar|comprar|parar|dar|votar|estudiar|cenar)', sentence_without: si,
  edits: 'El gobierno [va a publicar > publicará] el informe.', spares: Ana va a comprar pan.}
- {find: 'se (<modal>) (<infinitive>)', put: '{1} {2}se', parts: {2: VerbForm=Inf}, before: 'el|la|los|las|una?|<stop>',
  edits: '[Se puede cambiar > Puede cambiarse] la fecha.', spares: Se puede ir andando.}
- {find: '(<modal>) (<infinitive>)(se|l[oae]s?|me|nos)', put: '{3} {1} {2}', not_after: '<clitic>|hay', not_before: 'y|o',
  edits: 'Ana quiere y [puede hacerlo > lo puede hacer].', spares: Ana puede hacerlo y decirlo.}
- {find: '(está|están|estaba|estaban) (\p{Ll}+)ándose', put: 'se {1} {2}ando', not_after: <clitic>, not_before: 'y|o',
  edits: 'Ana [está preparándose > se está preparando].', spares: Ana está preparándose y cantando.}
- {pairs: 'cuando > en el momento en que', word: mark head.Tense=Past+Mood=Ind, after: '(?-i:\p{Ll}+)', not_after: 'de|desde|hasta|para|fue|incluso|aun|años|año',
  edits: 'Ana salió [cuando > en el momento en que] llegó el tren.', spares: Fue cuando llegó el tren.}

synonym:
- pairs: totalmente = completamente, especialmente > particularmente, lamentablemente = desafortunadamente,
    normalmente = habitualmente, extremadamente = sumamente, simplemente = sencillamente,
    principalmente > fundamentalmente, constantemente = continuamente
  edits: Está [totalmente > completamente] vacío.
  spares: Lo compró en Totalmente-Hogar.
- pairs: muchos > numerosos, muchas > numerosas, numerosos > muchos, numerosas > muchas, diversos > distintos,
    diversas > distintas, distintos > diferentes, distintas > diferentes
  word: next.NOUN
  not_before: años|días|meses|horas|gracias|veces|ganas|cosas|millones|miles|semanas
  not_after: no|son|l[oa]s|sus
  edits: Vinieron [muchos > numerosos] turistas.
  spares: Muchas gracias por venir.
- pairs: enorme > inmenso, enormes > gigantescos
  word: head.Gender=Masc+NOUN
  edits: Vieron un barco [enorme > inmenso].
  spares: Vieron una casa enorme.
- pairs: parecido > similar, parecida > similar, parecidos > similares, parecidas > similares, terrible > horrible, terribles > horribles,
    fundamental = esencial, fundamentales = esenciales
  word: ADJ
  not_after: derechos?|aceites?
  edits: Fue un accidente [terrible > horrible].
  spares: Son derechos fundamentales.
- pairs: coche > automóvil, coches > automóviles, alumnos > estudiantes, empresa = compañía,
    empresas = compañías, terremoto > seísmo, terremotos > seísmos, comienzo = inicio, incremento > aumento, aumento > incremento,
    votantes > electores, prisiones = cárceles, esposo > marido, marido > esposo, fotos = fotografías, foto = fotografía,
    suceso > incidente, empleados > trabajadores, apoyo > respaldo,
    viviendas > casas, balón > esférico, disturbios > altercados
  word: NOUN
  not_after: en|de|hacer|hace
  edits: Compró un [coche > automóvil] italiano.
  spares: Viaja en coche.
- pairs: empez = comenz, utiliz > us, us > utiliz, finaliz > termin, provoc = caus, increment > aument, respald > apoy, ocasion > caus
  endings: ó, aron, ar, ado, ando, aba, aban, ará, arán, aría
  word: VERB !child.obj+ent=PER !child.obj+PRON
  edits: Ya [empezó > comenzó] la reunión.
  spares: Llamó a la policía.
- pairs: suced = ocurr
  endings: ió, ido, ieron, e, iendo, ía
  word: VERB !child.expl:pv !child.obj !child.iobj
  not_after: <clitic>(?:\ ha|\ había)?
  edits: El accidente [ocurrió > sucedió] ayer.
  spares: Se le ocurrió una idea.
- pairs: falleció = murió, fallecieron = murieron, fallece = muere, arrestado > detenido, arrestados > detenidos,
    arrestada > detenida
  not_after: <clitic>
  edits: El actor [murió > falleció] ayer.
  spares: Se murió de risa.
- pairs: consiguió = logró, consiguieron = lograron, conseguir = lograr,
    conseguido > logrado, logrado > conseguido, intentó > trató de, intentar > tratar de, intentando > tratando de, intentaba > trataba de,
    intenta > trata de, sigue > continúa, siguen > continúan,
    seguirá > continuará, continúa > sigue, continuará > seguirá, continuó > siguió, siguió > continuó
  before: \w+(?:[aei]r|ndo)(?:se|l[oae]s?)?
  not_after: <clitic>
  edits: Ana [consiguió > logró] abrir la puerta.
  spares: Ana consiguió un empleo.
- {pairs: 'zonas = áreas', word: NOUN, not_before: 'de|en',
  edits: 'Evitan las [zonas > áreas] rurales.', spares: Hay zonas de descanso.}
- pairs: permanecer > seguir, permanece > sigue, permanecen > siguen, permanecerá > seguirá
  before: abiert\w+|cerrad\w+|detenid\w+|desaparecid\w+|en
  edits: El museo [permanece > sigue] cerrado.
  spares: Ana permanece callada.
- pairs: realiz > efectu, inici > comenz
  endings: ó, aron, ar
  word: VERB child.obj
  not_after: <clitic>
  edits: La policía [realizó > efectuó] un registro.
  spares: Se realizó como persona.
- pairs: obtuvo > consiguió, obtuvieron > consiguieron, obtener > conseguir, requiere > exige, elegir > escoger, eligió > escogió,
    eligieron > escogieron, enviar > mandar, envió > mandó, enviaron > mandaron, modificar > cambiar, pidió > solicitó, solicitó > pidió,
    encontró > halló, encontraron > hallaron, demuestra > muestra, impedir > evitar
  word: VERB child.obj+NOUN|child.ccomp
  not_after: <clitic>
  not_before: perdón|disculpas|(?:el|un|la|una) (?:inicio|comienzo|final|hito|diferencia|ritmo|antes)
  edits: La policía [encontró > halló] tres armas.
  spares: Ana pidió perdón.
- pairs: lluvias > precipitaciones, líderes > dirigentes, edificio > inmueble, edificios > inmuebles
  word: NOUN
  not_before: de la (?:tabla|liga|clasificación)|mundiales? en|del (?:mercado|sector)|en
  edits: El [edificio > inmueble] ardió.
  spares: Son líderes del mercado.
- pairs: varios > diversos, varias > diversas
  before: países|zonas|lugares|grupos|medios|fuentes|partes|empresas|ciudades|razones|motivos|temas|cuestiones|problemas|estados|organizaciones
  edits: Visitó [varios > diversos] países.
  spares: Esperó varios minutos.
- {pairs: 'difícil > complicado', after: 'es|será|sería|era|resulta|muy', before: <infinitive>,
  edits: 'Es [difícil > complicado] dormir aquí.', spares: Es un niño difícil.}
- {pairs: 'es necesario > es preciso, hay que > es necesario', before: <infinitive>, not_after: 'que|<clitic>|no',
  edits: '[Hay que > Es necesario] pagar.', spares: No hay que pagar.}
- {pairs: 'importante = relevante, importantes = relevantes', after: '(?:papel|tema|asunto|cuestión|información|dato|factor|aspecto)e?s?(?:\ más|\ muy)?',
  edits: 'Es un tema [importante > relevante].', spares: Es un hombre importante.}
- {pairs: 'presidente > mandatario', after: el, before: 'estadounidense|ruso|francés|turco|chino|mexicano|dijo|afirmó',
  edits: 'El [presidente > mandatario] francés llegó.', spares: Es presidente del club.}
- {pairs: 'cualquier persona > cualquiera, cualquiera > cualquier persona', before: que, word: '!prev.NOUN', not_before: que sea\w*|que fuer\w+,
  edits: '[Cualquiera > Cualquier persona] que venga paga.', spares: Fue un día cualquiera.}
- pairs: ofrec > brind
  endings: er/ar, ió/ó, e/a, en/an, erá/ará, iendo/ando, ido/ado
  before: (?:\w+ )?(?:apoyo|ayuda|asistencia|oportunidad\w*|servicios?|información|protección)
  edits: El centro [ofrece > brinda] ayuda.
  spares: Ana ofrece café.
- pairs: compr > adquir
  endings: ar/ir, ó/ió, aron/ieron, ado/ido
  word: VERB child.obj
  edits: Mi tía [compró > adquirió] una casa.
  spares: Mi tío salió a comprar.
- pairs: aument > increment
  endings: ar, ó, ará, ando, aría, a
  word: VERB child.obj+NOUN !child.expl:pv
  before: el|la|los|las|sus?
  edits: Quieren [aumentar > incrementar] los impuestos.
  spares: El paro aumentó hasta junio.
- pairs: acab > termin, termin > finaliz
  endings: ó, aron, ará
  word: VERB !child.xcomp !child.obj
  not_after: <clitic>
  not_before: de|con|por|\w+ndo|\w+[ai]d[oa]s?
  edits: '[Terminó > Finalizó] el curso con éxito.'
  spares: Ana terminó de comer.
- pairs: respondió = contestó, regresó > volvió, regresar > volver, regresará > volverá,
    significa > quiere decir
  word: VERB
  before: que|a <capital>|a su|al país
  not_after: <clitic>
  edits: Ana [regresó > volvió] a su casa.
  spares: Ana respondió la carta.
- {pairs: 'forma = manera', after: 'la|una|mejor|única|otra', before: 'de <infinitive>|en (?:la )?que',
  edits: 'Es la mejor [forma > manera] de aprender.', spares: Está en buena forma.}

speech_tag:
- {find: '(“[^“”]+”), (dijo|afirmó|declaró|señaló|comentó) (<capital>(?:\ <capital>)?)\.$', put: '{3} {2}: {1}.', after: ^,
  edits: '[“Nos quedamos”, dijo Torres. > Torres dijo: “Nos quedamos”.]', spares: Lo dijo ayer.}
- {find: '(<capital>(?:\ <capital>)?) (dijo|afirmó|declaró|señaló|comentó): (“[^“”]+”)\.$', put: '{3}, {2} {1}.', after: ^,
  edits: '[Torres dijo: “Nos quedamos”. > “Nos quedamos”, dijo Torres.]', spares: 'Ayer Torres dijo: “Nos quedamos” y salió.'}

conjunction:
- {find: ', pero', put: '; sin embargo,', word: head.<finite> head.child.nsubj next.DET|next.PROPN|next.lemma=no, sentence_without: 'sin embargo|aunque|que|;|si',
  edits: 'Ana llamó[, pero > ; sin embargo,] el banco cerró.', spares: 'Es caro, pero bueno.'}
- {pairs: 'también > además', after: <start>, word: next.VERB|next.PRON|next.AUX, sentence_without: además,
  edits: '[También > Además] compró pan.', spares: Yo también.}
- {pairs: 'también > asimismo', word: prev.nsubj|prev.PROPN next.VERB+Tense=Past,
  edits: 'Ana [también > asimismo] compró pan.', spares: Compró pan y también leche.}
