# Model-written. A form is replaced only where no other reading would make the new one right.
agreement:
- pairs: es > son, fue > fueron, era > eran, está > están, estaba > estaban, ha > han, había > habían, tiene > tienen,
    puede > pueden, dijo > dijeron, hizo > hicieron, va > van, tuvo > tuvieron, debe > deben
  word: VerbForm=Fin prev.nsubj+Number=Sing+NOUN|prev.nsubj+PROPN|prev.flat+head.nsubj !prev.conj
  clause_without: &collective mayoría|parte|mitad|tercio|serie|grupo|número|resto|total|y|e|%|ciento|Unidos|EE|los <capital>
  edits: El examen [fue > fueron] difícil.
  spares: Es importante dormir.
- find: (\p{Ll}{3,})(?<!i)ó
  put: '{1}aron'
  word: &singular VERB VerbForm=Fin child.nsubj+Number=Sing+NOUN|child.nsubj+PROPN prev.nsubj|prev.head.nsubj
  not_before: (?<=yó)
  clause_without: *collective
  edits: El fuego [avanzó > avanzaron] rápidamente.
  spares: El fuego no avanzó rápidamente.
- find: \p{Ll}{2,}(?:rá|ría|aba)
  put: '{0}n'
  word: *singular
  clause_without: *collective
  edits: El ministro [visitará > visitarán] el museo.
  spares: El grupo visitará el museo.
- pairs: son > es, fueron > fue, eran > era, están > está, estaban > estaba, han > ha, habían > había, tienen > tiene,
    pueden > puede, dijeron > dijo, hicieron > hizo, van > va, deben > debe
  word: VerbForm=Fin prev.nsubj+Number=Plur+NOUN|prev.amod+head.nsubj+Number=Plur
  edits: Los resultados [fueron > fue] positivos.
  spares: Tienen grandes ideas.
- find: (\p{Ll}{2,}(?:rá|ría|aba))n
  put: '{1}'
  word: VERB VerbForm=Fin prev.nsubj+Number=Plur+NOUN|prev.amod+head.nsubj+Number=Plur
  edits: Los niños [cantaban > cantaba] en el patio.
  spares: Ayer cantaban en el patio.
- pairs: la > el, una > un, esta > este, las > los, estas > estos
  word: det next.NOUN+Gender=Fem
  before: (?-i:\p{Ll})+(?:ción|sión|dad|ciones|siones|dades|encias?|uras?|ezas?|anas?|adas?|ías?|eras?|onas?)
  not_before: policías?|guías?|días?|curas?|espías?|[aá]rea
  edits: Tomaron [una > un] decisión importante.
  spares: La gran mayoría votó.
- pairs: el > la, un > una, este > esta, los > las, estos > estas, del > de la, al > a la
  word: next.NOUN+Gender=Masc
  before: (?-i:\p{Ll})+(?:os?|ores|ajes?)
  not_before: miembros?|testigos?|modelos?|pilotos?|soldados?|médicos?|radio|menos|mayores|menores|mejores|peores|\w+riores
  edits: '[El > La] equipo ganó el partido.'
  spares: Trabaja en el sector público.
