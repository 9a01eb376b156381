# Model-written. Amounts and years in digits have shared rules.
everywhere:
  outside: <idiom>
  clause_without: <negation>|si|\?

quantity:
- among: ['dos, tres, cuatro, cinco', 'seis, ocho, diez', 'siete, nueve, doce']
  word: NUM
  before: <counted>
  not_after: <no_amount_after>|los|est[oa]s|es[oa]s
  sentence_without: amb[oa]s|entre|:|un[oa] de
  edits: Llegó [dos > cuatro] días después.
  spares: Tiene más de tres hijos.

magnitude:
- find: (\d{2,3}) millones
  put: '{1}0 millones'
  before: de (?:dólares|euros|libras)
  not_after: <no_amount_after>|\d
  edits: Costó [40 millones > 400 millones] de euros.
  spares: Viven allí 40 millones de personas.

date:
- among: lunes, martes, miércoles, jueves, viernes, sábado, domingo
  after: el|del|pasado|próximo|este
  sentence_without: <weekday>|fin de semana
  edits: Llegará el [lunes > viernes].
  spares: Llegará el lunes o el martes.
- among: ['enero, marzo, mayo, julio, agosto, octubre, diciembre', 'abril, junio, septiembre, noviembre']
  after: en|de|desde|pasado
  sentence_without: <month>
  edits: Llegó a principios de [mayo > agosto].
  spares: Quieren aumentar los impuestos hasta mayo.

ordinal:
- among: ['segunda, tercera, cuarta, quinta, sexta', 'segundo, tercer, cuarto, quinto, sexto, octavo']
  word: ADJ amod next.NOUN
  not_before: mitad|parte|tiempo|trimestre|oportunidad|plano|referéndum|vuelta|persona|lugar|edad
  not_after: una?|cada
  edits: Vive en la [tercera > sexta] planta.
  spares: Marcó en la segunda mitad.
- find: (?<=minuto )(\d)\d
  put: ['{1}1', '{1}4', '{1}8']
  edits: Marcó en el minuto [75 > 74].
  spares: Vive en el número 75.
