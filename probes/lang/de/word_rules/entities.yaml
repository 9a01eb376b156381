# Model-written. The names of a class take the same article and endings.
everywhere:
  outside: <idiom>
  not_before: \(|<capital> \(

person:
- find: \p{Lu}\p{Ll}{2,}
  put: &surnames [Miller, Becker, Novak, Fischer, Carter, Romano, Lindgren, Harper, Moreno, Sullivan, Weber, Bell]
  word: PROPN ent=PER prev.PROPN+ent=PER !next.PROPN !Case=Gen !ag
  not_before: (?<=s)|<capital>
  not_after: (?:im|in|am|de[rsmn]|das|die|von|St\.|San|Santa) <capital>|St\.|San|Santa
  edits: Gestern kam Anna [Schneider > Lindgren] zu Besuch.
  spares: Sie wohnt in San Marino.
- find: \p{Lu}\p{Ll}{2,}
  put: *surnames
  word: PROPN ent=PER sb whole head.lemma=sagen|head.lemma=erklären|head.lemma=schreiben|head.lemma=fügen|
    head.lemma=betonen|head.lemma=glauben|head.lemma=erzählen|head.lemma=meinen|head.lemma=bezeichnen
  edits: Das sei falsch, sagte [Schneider > Lindgren].
  spares: Der Schneider näht ein Hemd.

place:
- among:
  - Deutschland, Frankreich, Spanien, Italien, Polen, Griechenland, Schweden, Österreich, Portugal, Belgien,
    Dänemark, Norwegen, Ungarn, Irland, Großbritannien, Russland, Serbien, Kroatien, Mazedonien, Bulgarien
  - China, Japan, Indien, Indonesien, Thailand, Vietnam, Pakistan, Nordkorea, Südkorea, Malaysia, Australien
  - Mexiko, Brasilien, Argentinien, Chile, Peru, Bolivien, Kolumbien, Venezuela, Kanada, Kuba
  - Syrien, Ägypten, Israel, Libyen, Jordanien, Afghanistan, Marokko
  - Nigeria, Kenia, Ghana, Südafrika, Äthiopien, Uganda
  - Schottland, Wales, England, Nordirland
  - Kalifornien, Texas, Florida, Arizona, Ohio, Nevada, Utah, Alaska, Colorado, Virginia, Michigan
  - Europa, Asien, Afrika, Südamerika
  - London, Manchester, Birmingham, Liverpool, Glasgow, Edinburgh, Bristol, Cardiff, Leeds
  - Berlin, Paris, Madrid, Rom, Wien, Brüssel, Barcelona, München, Hamburg, Moskau, Athen, Lissabon
  - New York, Chicago, Boston, Los Angeles, San Francisco, Houston, Seattle, Miami, Washington
  - Peking, Tokio, Seoul, Singapur, Jakarta, Bangkok, Hongkong, Shanghai
  word: '!prev.PROPN !next.PROPN !prev.DET !pnc'
  not_after: New|West|Republik|Provinz|Bundesstaat|Hauptstadt|<capital>,|\(
  not_before: <capital>|, <capital>|,? D\.
  edits: Sie reiste nach [Frankreich > Irland].
  spares: Er lebt in der Republik Irland.

nationality:
- among:
  - britisch, französisch, spanisch, italienisch, deutsch, griechisch, polnisch, schwedisch, russisch, türkisch,
    irisch, schottisch, walisisch, mazedonisch, katalanisch, niederländisch
  - chinesisch, japanisch, indisch, indonesisch, nordkoreanisch, südkoreanisch, australisch, iranisch, syrisch
  - amerikanisch, kanadisch, mexikanisch, brasilianisch, bolivianisch, chilenisch, argentinisch
  endings: e, em, en, er, es
  not_after: <start>(?<=[„"])
  edits: Sie liest eine [britische > katalanische] Zeitung.
  spares: Er spricht gern britisch.

organisation:
- among: ['Google, Facebook, Microsoft, Apple, Amazon, Samsung', 'CNN, CBS, NBC, Reuters, Bloomberg, Fox News',
    'Arsenal, Chelsea, Tottenham, Everton', 'Tesla, Toyota, Ford, Boeing, Siemens']
  word: ent=ORG !prev.PROPN !next.PROPN !prev.DET
  not_before: <capital>
  edits: Das sei falsch, sagte er gegenüber [Reuters > Bloomberg].
  spares: Sie nutzt Google Maps.
- among: EU, NATO, UNO, OSZE
  after: die|der|zur
  not_before: <capital>
  sentence_without: Brexit\w*
  edits: Das Land trat der [NATO > UNO] bei.
  spares: Nach dem Brexit verlor die EU ein Mitglied.
