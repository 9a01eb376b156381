# German, as docs/adding_a_language.md describes. Model-written. The parser has TIGER's labels.
parser:
  name: de_core_news_md
  version: 3.8.0
  sha256: b2209393ecb12445b5e3d4fb53f1ed5f46ba172a6eef97c1e323e39cc42370cd
libraries: [spacy]
orders: ['{phrase} {verb} {subject}', '{subject} {verb} {phrase}']

roles:
  name: ent=PER|ent=ORG|ent=LOC|ent=MISC+PROPN|ent=MISC+NOUN
  capitalised: NOUN|PROPN|X|NN|NE|FM|ent=PER
  subject: sb head.VerbForm=Fin !lemma=es !lemma=sie !lemma=man !PIS !Definite=Ind
  main_adjunct: mo whole head.ROOT|head.oc+head.ROOT+AUX
  time_adjunct: mo whole head.VERB|head.AUX
  place_adjunct: mo whole head.VERB child.ent=LOC
  loose_clause: whole mo VerbForm=Fin
  list_member: cj
  first_conjunct: prev.ADP+APPR|prev.VERB|prev.AUX|prev.SCONJ !cj !pnc !child.nk !child.ag !child.mnr !child.rc
  last_conjunct: cj whole !next.PROPN !next.NOUN !next.ADP !next.Case=Gen
  stated: ROOT|oc+head.ROOT|oc+head.oc+head.ROOT

classes:
  capital: (?-i:\p{Lu})[\w-]*
  start: (?:^|[.!?:]["“]?\s)[„"]?
  stop: '[.!]["“]?(?:$|\s)|["“], '
  title: '[„"»‚](?:[^\s„“"«]+\s){0,3}[^\s„“"«]*[^\s„“"«.!?][“"«‘]'
  ill_formed: '(\w+) \1|[ ,],|\s\s'
  comma: ',\ '
  list_comma: ',\ '
  and: '\ (?:und|oder)\ '
  item: \p{Lu}\p{L}+
  weekday: Montag|Dienstag|Mittwoch|Donnerstag|Freitag|Samstag|Sonntag
  month: Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember
  year: (?:1[5-9]|20)\d\d
  dated_year: (?<=\b(?:Jahre?|[Ss]eit|<month>) )<year>(?![\w/–-]|[.,]\d)
  future: wird|werden|soll\w*|will|wollen|bis|geplant\w*|nächste\w*|kommende\w*|Jahren
  numeral: zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|zwanzig|dreißig|vierzig|fünfzig
  number: \d[\d.,]*|<numeral>|hundert|tausend
  # These make one amount with the number before them.
  multiplier: Million(?:en)?|Milliarden?|Billion(?:en)?|Mio|Mrd|Mill|Tsd|Dutzend|Hundert|Tausend|Paar
  amount: (?<![\w.,:/–-])(?:\d{1,3}(?:[. ]\d{3})+|\d+)(?:,\d+)?(?![\d:/–]|[.,]\d)
  limited: '%|Prozent|Jahre\w*|-[jJ]ährige\w*|Grad|Minuten|Stunden'
  counted: '%|-[jJ]ährige\w*|(?!Uhr|Drittel|Viertel|Fünftel|<month>|\w+ (?:und|oder|bis) \d)(?-i:(?:\p{Ll}+en? )?\p{Lu})[\w-]+'
  bound: über|unter|als|bis|bis zu|mindestens|höchstens|etwa|rund|fast|knapp|ungefähr|circa|ca\.|
    zwischen|beinahe|nahezu|gut|maximal|geschätzte?n?|schätzungsweise|annähernd|an die
  no_amount_after: <bound>|<number>,|<number> \w+|<number> \w+ (?:und|oder|von)|<month>|Nr\.|Nummer|Artikel|Stärke|
    (?:<bound>) <number> \w+ \(|[($£€]
  time: am <weekday>(?:morgen|vormittag|mittag|nachmittag|abend)?|am \d\d?\. <month>(?:\ <year>)?|
    im <month>(?:\ <year>)?|im Jahre? <year>|gestern|(?:letzte|vergangene|nächste) Woche|
    (?:letztes|vergangenes|nächstes) Jahr|im (?:letzten|vergangenen|nächsten) (?:Jahr|Monat)|
    in der (?:letzten|vergangenen|nächsten) Woche|letzten Monat|Anfang (?:dieser Woche|des Jahres|dieses Jahres)|
    in den (?:letzten|vergangenen) (?:<number> )?(?:Jahren|Monaten|Wochen|Tagen)|um \d\d?(?:[:.]\d\d)? Uhr
  place: in \p{Lu}\p{Ll}+(?:\ \p{Lu}\p{Ll}+)?
  movable: <time>|außerdem|zudem|anschließend|deshalb|daher|derzeit|zurzeit|inzwischen|mittlerweile|
    leider|schließlich|zuvor|danach|allerdings|trotzdem|dennoch|unterdessen|nun|jetzt|heute
  binds_next: erst|schon|bereits|noch|nur|auch|spätestens|frühestens|und|oder|als|wie|bis|seit|ab|von|für|
    früh|spät|später|früher|sondern|etwa|sogar|selbst|allein|insbesondere|vor allem|kurz|gegen|\w+end|
    irgendwo|überall|hier|dort|mitten
  binds_previous: und|oder|bis|sowie|[(–-]|,? (?:dem|den|der|die|das|des|wo|als|einem|einer|\d+)(?<=, \w+|des)|
    , <capital>|früh|Morgen|Abend|Nacht|Nachmittag|Ortszeit|(?-i:[A-Z]{2,4})
  needs_adjunct: <negation>|statt\w*|beg[iao]nn\w*|ende\w+|geboren|leb\w+|wohn\w+|lieg\w+|lag|lagen|
    befind\w+|befand\w*|bleib\w+|blieb\w*|geblieben|ereigne\w+|gescha\w+|passier\w+|sein|ist|sind|war|waren|
    gewesen|verbr\w+|lande\w+|gelandet|ansässig|aufgewachsen|wuchs|erste\w*|zuletzt|erstmals|investier\w+|gegründet
  after_fronted: (?!)
  subordinator: (?:weil|da|nachdem|obwohl|bevor|während|wobei|sodass|indem)\s
  needs_clause: <negation>|deshalb|daher|deswegen|nur|erst|kurz|Grund|liegt|geschah|kam|kommt|erfolgte?|\w*(?:Tage|Stunden|Wochen|Monate|Jahre|Minuten)
  counts_items: <number>|beide\w*|zwischen|jeweils|bzw|beziehungsweise|wie|darunter|einschließlich|unter anderem
  ordered: bzw|beziehungsweise|jeweils|erstere\w*|letztere\w*|Reihenfolge|zuerst|dann
  negation: nicht|nichts|nie|niemals|niemand\w*|kein\w*|weder|kaum|ohne|nirgend\w+
  scope: <negation>|nur|auch|erst|schon|noch|sogar|bereits|jedoch|aber|alle|jede\w*|\?
  stays_by_verb: sich|es|ihn|ihm|ihr|ihnen|sie|uns|mich|mir|dich|dir|euch|von|des|der|selbst|und|zufolge|
    , (?:der|die|das|ein\w*|<capital>|\d+)|[(:]
  unasserted: \?|wenn|falls|ob|sofern|solange|bevor|bis|damit|egal|als ob|wäre\w*|hätte\w*
  polarity: je|jemals|überhaupt|gar|noch|mehr|schon|bereits|nur|sondern|einmal|auch|ebenfalls|sogar|immer|
    irgend\w+|brauch\w+|unbedingt|allzu|so|ganz|erst|fast|wieder|erneut|weiterhin|sehr|ziemlich|etwas|
    einige\w*|viele\w*|alle\w*|jede\w*|mehrere\w*|manche\w*|selbst|lediglich|wirklich|einfach|länger|genug|
    äußerst|völlig|besonders|recht|eher|leider|zumindest|mindestens|gerade|weiter\w*|oft|bisher|bislang|jedoch|aber|doch
  dependent: weil|da|nachdem|, als|wobei|indem|sodass|, um|obwohl|denn|deshalb|daher|, was|aber|doch|anschließend|dann|danach|[–;]
  country: Deutschland|Frankreich|Spanien|Italien|Polen|Griechenland|Schweden|Österreich|Irland|Großbritannien|Russland|
    Mazedonien|China|Japan|Indien|Indonesien|Nordkorea|Südkorea|Australien|Mexiko|Brasilien|Chile|Bolivien|Kanada|Syrien|
    Israel|Schottland|England|Nordirland|Kalifornien|Florida|Arizona|Europa|Asien|Afrika|Amerika|Katalonien|London
  determiner: d(?:er|ie|as|em|en|es)|(?:ein|sein|ihr|mein|unser|dies)(?:e[mnrs]?)?
  event: \w*(?:spiel|wahl|wahlen|treffen|angriff|unfall|referendum|krieg|rede|sitzung|abstimmung|anhörung|
    konferenz|gipfel|besuch|beben|tsunami|kundgebung|veranstaltung|pause|vorfall|prozess|training|saison|
    sieg|niederlage|tod|festnahme|ankunft|veröffentlichung|entscheidung|debatte|interview|parteitag|turnier|
    brexit|untersuchung|operation|hochzeit|reise|gespräch|demonstration|anschlag|explosion|katastrophe|ankündigung)
  participle: (?-i:(?=\p{Ll})(?:\w*ge\w{2,}(?:t|en)|\w+iert|(?:ver|be|er|ent|zer|über|unter)\w{2,}(?:t|en)))
  idiom: (?:Polizei|Grafschaft) von \w+ und \w+|nach wie vor|vor allem|vor kurzem|im Großen und Ganzen|mehr oder weniger|Art und Weise|Pfeil und Bogen|
    Damen und Herren|groß\w* (?:Wert|Teil|Ganze\w*|Britannien|Anzahl|Zahl|Rolle|Sorge\w*|Bedeutung|Interesse)|
    gut\w* (?:Morgen|Tag|Abend|Grund|Gründe\w*|Teil|Dinge\w*|Gewissen)|am besten|zum Besten|letzten Endes|
    in erster Linie|auf den ersten Blick|erste\w* Hilfe|\w+ Karten?|auf (?:keinen|jeden|alle) F\w+|
    ohne Weiteres|hohe\w* (?:See|Zeit|Maße?|Mitarbeiter|Beamte\w*|Alter)|kein\w* (?:Ahnung|Zweifel|Wunder|Rolle|Sinn|Geheimnis)|
    öffentlich\w* (?:Meinung|Dienst\w*|Hand|Sicherheit|Ordnung|Interesse)|aus zweiter Hand|dritte\w* Welt|
    (?:erste|zweite)\w* Weltkrieg\w*|lange\w* (?:Sicht|Weg)|kurze\w* Prozess|gro\w+ Wellen|neue\w* Jahr\w*|oberste\w* Gericht\w*
