# Model-written. The names of a class take the same article and endings.
everywhere:
  outside: <idiom>
  not_before: \(|<capital> \(

person:
- find: \p{Lu}\p{Ll}{2,}
  put: &surnames [Miller, Becker, Novak, Fischer, Carter, Romano, Lindgren, Harper, Moreno, Sullivan, Weber, Bell]
  word: PROPN ent=PER prev.PROPN+ent=PER !next.PROPN
  not_before: <capital>
  not_after: (?:en|el|la|los|las|del|al|St\.|San|Santa) <capital>(?:\ <capital>)?|St\.|San|Santa
  edits: Ayer vino Ana [Torres > Lindgren].
  spares: Vive en San Marino.
- find: \p{Lu}\p{Ll}{2,}
  put: *surnames
  word: PROPN ent=PER nsubj whole head.lemma=decir|head.lemma=afirmar|head.lemma=comentar|head.lemma=señalar|
    head.lemma=declarar|head.lemma=añadir|head.lemma=explicar|head.lemma=escribir|head.lemma=creer
  edits: '[Torres > Lindgren] dijo que vendría.'
  spares: Vive en San Marino.

place:
- among:
  - Alemania, Francia, España, Italia, Polonia, Grecia, Suecia, Austria, Bélgica, Dinamarca, Noruega, Hungría,
    Irlanda, Gran Bretaña, Rusia, Serbia, Croacia, Macedonia, Bulgaria, Turquía
  - China, Indonesia, Tailandia, Corea del Norte, Corea del Sur, Malasia, Australia
  - Japón, Vietnam, Pakistán, Irán, Irak, Israel, Egipto, Afganistán
  - México, Brasil, Chile, Perú, Canadá, Ecuador
  - Argentina, Bolivia, Colombia, Venezuela, Cuba
  - Nigeria, Kenia, Ghana, Sudáfrica, Etiopía, Uganda, Siria, Libia
  - Escocia, Gales, Inglaterra
  - California, Texas, Florida, Arizona, Ohio, Nevada, Utah, Alaska, Colorado, Virginia
  - Europa, Asia, África, Sudamérica
  - Londres, Mánchester, Birmingham, Glasgow, Edimburgo, Bristol, Cardiff, Leeds
  - Berlín, París, Madrid, Roma, Viena, Bruselas, Barcelona, Múnich, Moscú, Atenas, Lisboa
  - Nueva York, Chicago, Boston, Los Ángeles, San Francisco, Houston, Seattle, Miami, Washington
  - Pekín, Tokio, Seúl, Singapur, Yakarta, Bangkok, Hong Kong
  word: '!prev.PROPN !next.PROPN !prev.DET'
  not_after: Nuev[oa]|del|al|(?:República|golfo|Ciudad|mar|canal|País|príncipe|princesa) de|<capital>,|\(
  not_before: <capital>|, <capital>|del <capital>
  edits: Viajó por [Francia > Gran Bretaña].
  spares: Navegó por el golfo de México.

nationality:
- among:
  - británic, italian, grieg, polac, suec, rus, turc, macedoni, norueg
  - chin, indi, indonesi, norcorean, surcorean, australian, siri
  - mexican, brasileñ, bolivian, chilen, argentin, colombian
  endings: o, a, os, as
  word: ADJ prev.NOUN|prev.ADJ
  edits: Compró un coche [italiano > macedonio].
  spares: Habla italiano.
- among: ['francés, alemán, español, irlandés, escocés, galés, catalán, japonés', 'francesa, alemana, española, irlandesa, escocesa, galesa, catalana, japonesa',
    'franceses, alemanes, españoles, irlandeses, escoceses, galeses, catalanes, japoneses', 'estadounidense, canadiense, iraní, israelí',
    'estadounidenses, canadienses, iraníes, israelíes']
  word: ADJ prev.NOUN|prev.ADJ
  edits: Compró un vino [francés > japonés].
  spares: Estudia francés.

organisation:
- among: ['Google, Facebook, Microsoft, Apple, Amazon, Samsung', 'CNN, CBS, NBC, BBC', 'Reuters, Bloomberg, Fox News',
    'Arsenal, Chelsea, Tottenham, Everton', 'Tesla, Toyota, Boeing, Siemens']
  word: ent=ORG !prev.PROPN !next.PROPN
  not_before: <capital>
  edits: Trabaja para [Google > Amazon].
  spares: Usa Google Maps.
- among: UE, OTAN, ONU, OSCE
  after: la
  not_before: <capital>
  sentence_without: brexit
  edits: El país entró en la [OTAN > ONU].
  spares: Tras el Brexit, la UE cambió.
