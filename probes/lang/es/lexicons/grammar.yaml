# Spanish, as docs/adding_a_language.md describes. Model-written.
parser:
  name: es_core_news_md
  version: 3.8.0
  sha256: 79b8cadfdae5ace729bf1fd1220de7ca834bd4a7a905e0520491e51443cbee55
libraries: [spacy]
orders: ['{phrase}, {subject} {verb}', '{subject} {verb} {phrase}']

roles:
  name: ent=PER+PROPN|ent=ORG+PROPN|ent=LOC+PROPN|ent=MISC+PROPN
  capitalised: PROPN|X|ent=PER+NOUN
  subject: nsubj head.VerbForm=Fin
  main_adjunct: obl|advmod whole head.ROOT+VERB
  time_adjunct: obl|advmod whole head.VERB
  place_adjunct: obl whole head.VERB ent=LOC
  loose_clause: whole advcl
  list_member: conj
  first_conjunct: prev.ADP|prev.VERB|prev.SCONJ !conj !flat !child.det !child.amod !child.nmod !child.acl
  last_conjunct: conj whole !next.PROPN !next.NOUN !next.ADP !next.ADJ !next.PRON
  stated: ROOT|ccomp+head.ROOT
  finite: VerbForm=Fin Mood=Ind

classes:
  capital: (?-i:\p{Lu})[\w-]*
  start: (?:^|[.!?:]["”»]?\s)[“"«]?
  stop: '["”»]?[.!](?:$|\s)|["”»], '
  title: '[“"«‘](?:[^\s“”"»]+\s){0,3}[^\s“”"»]*[^\s“”"».!?][”"»’]'
  ill_formed: (\w+) \1|[ ,],|\s\s|(?-i:(?:de|a) el)|y h?[ií](?!e)\w*|e (?!h?[ií])\w+|o h?o\w*|u (?!h?o)\w+
  comma: ',\ '
  list_comma: ',\ '
  and: '\ [yo]\ '
  item: \p{L}{3,}
  weekday: lunes|martes|miércoles|jueves|viernes|sábado|domingo
  month: enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre
  year: (?:1[5-9]|20)\d\d
  dated_year: (?<=\b(?:[Ee]n|año|[Dd]esde|<month> de) )<year>(?![\w/–-]|[.,]\d|\ (?:personas|millones|libras|euros|dólares))
  future: \w+rán?|hasta|para|previst\w+|próxim\w+|años|van? a
  numeral: dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|quince|veinte|treinta|cuarenta|cincuenta
  number: \d[\d.,]*|<numeral>|cien|mil
  # One amount in several words: "ciento cuatro", "sesenta y tres", "dos docenas".
  long_numeral: (?:(?<!por )\w*cient[oa]s?|quinient[oa]s|mil|millón|millones|\w+nta y) <numeral>|
    (?:<numeral>|\d+) (?:mil|docenas|decenas|pares|centenares|millares)
  amount: (?<![\w.,:/–-])(?:\d{1,3}(?:[. ]\d{3})+|\d+)(?:,\d+)?(?![\d:/–]|[.,]\d|\ \d)
  limited: '%|por ciento|años|grados|minutos|horas'
  counted: '%|por ciento|(?!tercios|cuartos|dígitos|los|las|tras|más|menos|es|mientras|después|antes|nos|les|\w+ (?:y|o|a) \d)(?-i:\p{Ll}+s)'
  bound: (?:más|menos|cerca|alrededor|encima|debajo) del?|(?:hasta|casi|aproximadamente|menos|entre|mínimo|máximo)(?:\ el|\ un|\ de)?|
    un[oa]s|torno al?|(?:superior|inferior)\w* al?|super\w+(?:\ l[oa]s|\ el)?
  no_amount_after: <bound>|<number> (?:y|o|a|al|de)|<number> (?:%|\w+) (?:y|o|a)(?:\ el)?|<month>(?:\ de)?|las?|número|artículo|[($£€]
  time: el (?:pasado |próximo )?<weekday>(?:\ pasado|\ por la (?:mañana|tarde|noche))?|el \d\d? de <month>(?:\ de <year>)?|
    en <month>(?:\ de <year>)?|en <year>|ayer|la semana pasada|el (?:año|mes) pasado|la próxima semana|
    el próximo (?:año|mes)|el año que viene|esta semana|este (?:año|mes)|a principios de (?:esta semana|este año|este mes)|
    en los últimos (?:<number> )?(?:años|meses|días)|a las \d\d?[:.]\d\d
  place: en \p{Lu}\p{Ll}+(?:\ \p{Lu}\p{Ll}+)?
  movable: <time>
  binds_next: solo|ya|también|y|o|ni|que|como|hasta|desde|para|de|entre|sino|incluso|tarde|temprano|antes|después|
    especialmente|sobre todo|aquí|allí|durante|por|en|todo|\w+[ai]d[oa]s?(?<!\b(?:ha|han|había|habían|fue|fueron) \w+)
  binds_previous: y|o|e|ni|hasta|del?|[(–-]|, (?:donde|cuando|que|el|la|una?|día|en|<capital>|\d+)(?<!^.{0,40})|\d+|por la|a las|siguiente|anterior|pasado|mismo
  needs_adjunct: <negation>|lugar|celebr\w+|comenz\w+|comien\w+|empe\w+|empie\w+|termin\w+|naci\w+|viv\w+|resid\w+|est[áa]\w*|
    enc[ou]e?ntr\w+|ocurr\w+|suced\w+|produj\w+|qued\w+|permanec\w+|es|fue|era|será|pas[óa]\w*|entr\w+|situ\w+|primer\w*|
    inv[ie]+rt\w+|conv[ie]+rt\w+|centr\w+|aterriz\w+|instal\w+|cre[ce]\w+|conf[ií]\w+|fund\w+
  after_fronted: ',\ '
  subordinator: (?:porque|ya que|puesto que|aunque|después de|mientras|a pesar de|tras|lo que|debido a)\s
  needs_clause: <negation>|solo|razón|motivo
  counts_items: <number>|amb[oa]s|entre|respectivamente|como|inclu\w+
  ordered: respectivamente|primero|últim[oa]|orden|luego
  negation: no|ni|nunca|jamás|nada|nadie|ning[uú]n\w*|tampoco|sin(?! embargo)|apenas
  scope: <negation>|solo|también|incluso|ya|aún|todos|cada|\?
  stays_by_verb: (?!que|a <capital>|una?|en)\w+|[,.:]
  unasserted: '[¿?]|si|ojalá|a menos que|siempre que|como si|hasta que|hasta'
  polarity: ya|aún|todavía|siquiera|absoluto|más|solo|sólo|solamente|sino|también|incluso|siempre|algún|algun\w+|algo|alguien|
    tan|tanto|tant[oa]s?|muy|bastante|casi|much[oa]s?|tod[oa]s?|cada|vari[oa]s|demasiad\w+|\w+mente|cualquier\w*|menos|poc[oa]s?|
    sigu\w+|segu\w+|acab\w+|nuevo|embargo|obstante|pero|además|asimismo
  dependent: porque|ya que|puesto que|después|antes|tras|cuando|para \w+r|aunque|mientras|pues|posteriormente|asimismo|por lo|lo que|donde|al \w+r|\w+ndo|
    pero|así|[ye] (?:<clitic> )?\w+(?:ó|ron|rá|ba|ía)|;
  clitic: me|te|se|nos|les?|l[oa]s?
  determiner: el|la|los|las|una?|sus?|est[ea]|es[ea]
  event: partido|elecciones|reunión|ataque|accidente|referéndum|guerra|discurso|sesión|votación|audiencia|vista|
    conferencia|cumbre|visita|terremoto|mitin|acto|evento|descanso|incidente|juicio|entrenamiento|temporada|
    debate|entrevista|congreso|torneo|investigación|operación|boda|viaje|manifestación|campaña|comparecencia|rueda|ceremonia
  infinitive: (?-i:\p{Ll})*[aei]r
  modal: pueden?|podrían?|podrán?|deben?|deberían?|van? a|tienen? que|suelen?
  idiom: sin embargo|sin duda|no obstante|más o menos|a lo largo|(?:largo|corto) plazo|(?:mejor|peor) de los casos|máxima categoría|(?:gran|buena|mayor) (?:parte|medida|cantidad|número)|
    buen[oa]s (?:días|tardes|noches)|a lo mejor|en primer lugar|primer[oa]? ministr[oa]s?|primeros auxilios|tarjeta \w+|
    de nuevo|alt[oa]s? (?:cargos?|el fuego|mar|funcionarios?|mandos?)|lo más alto|después de todo|al fin y al cabo|
    (?:segunda|primera) guerra|tercer mundo|segunda mano|opinión pública|puede que|puede ser|sobre todo|de todos modos|
    de todas (?:formas|maneras)|todo el mundo|por lo menos|cada vez más|una vez más|más (?:bien|allá|tarde)|mejor dicho|
    no (?:es|era|fue) de extrañar|no (?:cabe|hay) duda|no importa|no (?:puedo|puede|pudo) (?:evitar|creer|esperar)|
    bajas presiones|arma blanca|azul marino|cabeza (?:bien )?alta|segundo (?:palo|poste)|queda\w* por|llev\w+ a cabo|hombres y mujeres|arcos y flechas|señoras y señores|idas y venidas|gran mayoría
