# Model-written. Dates, places, clauses and lists have shared rules.
everywhere:
  outside: <idiom>|<title>|<long_numeral>
  clause_without: <negation>|\?

modifier:
- find: \ (?:(?:británic|italian|grieg|rus|turc|chin|indi|indonesi|\w+corean|australian|siri|mexican|bolivian|macedoni|
    extranjer|roj|negr|blanc|armad|robad|femenin|masculin|embarazad|pacífic|privad|republican|anónim|secret|financier|
    médic|católic)[oa]s?|(?:franc|escoc|irland|gal|japon)(?:és|es[ae]s?)|alem[aá]n\w*|español\w*|
    catal[aá]n\w*|estadounidenses?|canadienses?|ilegal(?:es)?|mortal(?:es)?|sexual(?:es)?|militar(?:es)?|azul(?:es)?|
    conservador\w*|provisional(?:es)?|semanal(?:es)?|torrencial(?:es)?|nuclear(?:es)?)
  put: ''
  word: ADJ amod whole prev.NOUN !next.ADJ
  not_after: lado|parte|lengua|idioma|ámbito|zona|forma|manera|modo|origen|nacionalidad|pueblo|fuerzas|personas?|sector|asistencia|atención|países|color|raza|carácter|vida|relaciones|servicios?
  not_before: y|o|e|como|(?<=(?:ministr[oa]|presidente|isla|capital|canciller) \w+)(?:,|\ de)? <capital>
  edits: Compró un coche[ italiano > ].
  spares: Habla italiano.
- find: (?:<numeral>|\d\d?)\s
  put: ''
  word: nummod whole next.NOUN+Number=Plur head.obj prev.VERB
  not_before: años|días|semanas|meses|horas|minutos|segundos|\w*metros|millas|veces|puntos|millones|dólares|euros|libras|grados|pulgadas|pies|kilos|tercios
  clause_without: <number>|más
  edits: Tiene [tres  > ]hijos.
  spares: Tiene más de tres hijos.
- find: ',? de \d\d? años(?:\ de edad)?(?:,(?<=, de .{6,20})|(?<!, de .{6,20}))'
  put: ''
  after: hombre|mujer|niñ[oa]|chic[oa]|adolescente|<capital>
  not_before: y|de edad
  word: '!next.ADJ'
  edits: Un hombre[ de 45 años > ] resultó herido.
  spares: Cumple una pena de 15 años.
- find: <numeral>|\d\d?
  put: varios
  word: &counted nummod whole next.NOUN+Number=Plur
  before: hombres|agentes|policías|niños|hijos|jugadores|goles|partidos|países|días|meses|miembros|casos|estados|soldados|heridos|
    vehículos|edificios|centros|minutos|kilómetros|presos|internos|jóvenes|candidatos|equipos|premios|títulos|senadores
  not_after: &definite <no_amount_after>|solo|l[oa]s|sus|est[oa]s|es[oa]s|otr[oa]s|\w+[oa]s|de|a|y
  sentence_without: <number>|vari[oa]s
  edits: Llegó [dos > varios] días después.
  spares: Tiene más de tres hijos.
- find: <numeral>|\d\d?
  put: varias
  word: *counted
  before: personas|mujeres|semanas|horas|veces|décadas|tiendas|víctimas|ciudades|empresas|victorias|ocasiones|temporadas|casas|niñas|hijas
  not_after: *definite
  sentence_without: <number>|vari[oa]s
  edits: El fuego destruyó [cuatro > varias] casas.
  spares: El fuego destruyó ciento cuatro casas.

adjunct:
- {find: ' por la (?:mañana|tarde|noche)', put: '', after: 'el <weekday>', not_before: 'y|o|del?|a las',
  edits: 'Llegó el lunes[ por la tarde > ].', spares: Trabaja por la tarde.}
- {find: 'el \d\d? de (<month>)', put: 'en {1}', not_after: 'hasta|desde|para|entre|y|de', not_before: 'y|a las', word: obl,
  edits: 'La tienda abrió [el 12 de mayo > en mayo].', spares: Abre hasta el 12 de mayo.}
- {find: ' de <year>', put: '', after: '\d de <month>',
  edits: 'Nació el 3 de mayo[ de 1990 > ].', spares: Es un vino de 1990.}
