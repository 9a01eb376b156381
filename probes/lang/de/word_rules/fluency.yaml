# Model-written. A form is replaced only where no other reading would make the new one right.
agreement:
- pairs: ist > sind, war > waren, hat > haben, wird > werden, kann > können, muss > müssen, soll > sollen,
    will > wollen, kam > kamen, ging > gingen, gab > gaben, wurde > wurden, würde > würden
  word: &singular VerbForm=Fin child.sb+NOUN+Number=Sing|child.sb+PROPN+Number=Sing|child.sb+lemma=er
    !child.sb+child.cd !child.sb+child.NUM !child.pd+NOUN
  clause_without: &collective Mehrheit|Reihe|Hälfte|Drittel|Viertel|Prozent|Menge|Anzahl|Vielzahl|Dutzend|Teil|Großteil|Paar|Gruppe|und|sowie|oder|sie
  edits: Der Fahrer [wurde > wurden] schwer verletzt.
  spares: Das hat eine lange Zeit gedauert.
- find: \p{Ll}{2,}te
  put: '{0}n'
  word: *singular
  clause_without: *collective
  edits: Das Mittel [verbesserte > verbesserten] den Schlaf.
  spares: Die Gruppe kaufte ein Buch.
- pairs: sind > ist, waren > war, haben > hat, werden > wird, können > kann, müssen > muss, sollen > soll,
    wollen > will, kamen > kam, gingen > ging, wurden > wurde, würden > würde
  word: &plural VerbForm=Fin child.sb+NOUN+Number=Plur|child.sb+lemma=wir !child.pd+NOUN !child.oa+Number=Sing
  clause_without: Prozent|Dollar|Euro|Pfund|es|das|Jahre|\w*meter
  edits: Die Preise [sind > ist] stark gestiegen.
  spares: Zehn Euro sind genug.
- find: (\p{Ll}{2,}te)n
  put: '{1}'
  word: *plural
  clause_without: Prozent|Dollar|Euro|Pfund|es|das|Jahre|\w*meter
  edits: Die Kinder [spielten > spielte] im Garten.
  spares: Zwei Jahre reichten aus.
- pairs: die > das, eine > ein, einer > einem, diese > dieses, seine > sein, zur > zum, der > dem
  word: DET|APPRART next.NOUN+Gender=Fem+Number=Sing
  before: \w+(?:ung|heit|keit|schaft|ion|tät|ei|ik|e|zeit|stadt|frau|zahl|wahl|welt)
  not_after: ',|, \w+'
  edits: Er hat [die > das] Datei absichtlich gelöscht.
  spares: Die Akten wurden öffentlich gemacht.
- pairs: ein > eine, einen > eine, einem > einer, diesem > dieser, seinem > seiner, im > in der, zum > zur, das > die
  word: ART|PDAT|PPOSAT|APPRART next.NOUN+Number=Sing !next.Gender=Fem
  before: <capital>(?<!e|en|er|el)
  not_before: <month>|Teil|Prozent|Paar
  not_after: ',|, \w+'
  edits: '[Das > Die] Ergebnis ist gut.'
  spares: Das hat eine lange Zeit gedauert.
