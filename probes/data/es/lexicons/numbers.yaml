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

magnitude:
- find: (\d{2,3}) millones
  put: '{1}0 millones'
  before: de (?:dólares|euros|libras)
  not_after: <no_amount_after>|\d

date:
- among: lunes, martes, miércoles, jueves, viernes, sábado, domingo
  after: el|del|pasado|próximo|este
  sentence_without: <weekday>|fin de semana
- among: ['enero, marzo, mayo, julio, agosto, octubre, diciembre', 'abril, junio, septiembre, noviembre']
  after: en|de|desde|pasado
  sentence_without: <month>

ordinal:
- among: ['segunda, tercera, cuarta, quinta, sexta', 'segundo, tercer, cuarto, quinto, sexto, octavo']
  word: ADJ amod next.NOUN
  not_before: mitad|parte|tiempo|trimestre|oportunidad|plano|referéndum|vuelta|persona|lugar|edad
  not_after: una?|cada
- find: (?<=minuto )(\d)\d
  put: ['{1}1', '{1}4', '{1}8']
