# Model-written words that mean the same, in the format that probes/substitution.py describes.
adjective:
- both_ways: {huge: enormous, compulsory: mandatory, yearly: annual}
  one_way: {wealthy: rich, costly: expensive, cheap: inexpensive, inexpensive: cheap,
    illegal: unlawful, unlawful: illegal, biggest: largest, bigger: larger, rapid: swift,
    unusual: uncommon, hazardous: dangerous, additional: extra,
    frightened: scared, scared: frightened, courageous: brave, brave: courageous,
    complicated: complex, reliable: dependable, lengthy: long, tiny: minuscule, delicious: tasty}
- with: house city town room building dog garden box crowd company window table lake hall bag tree
  both_ways: {big: large}
- with: question problem exam task decision job choice puzzle
  one_way: {difficult: hard, hard: difficult}
- with: answer address spelling password
  one_way: {wrong: incorrect, incorrect: wrong}
verb:
- frames: transitive intransitive infinitive gerund
  one_way: {begin: start, commence: begin}
- frames: transitive
  one_way: {purchase: buy, buy: purchase, construct: build, mend: repair, assist: help,
    select: choose, choose: select, conceal: hide, prohibit: ban, reboot: restart, phone: call,
    telephone: phone, obtain: acquire, modify: alter, alter: modify, utilize: use, utilise: use}
- frames: transitive
  with: roof car bike bicycle engine pipe fence tap machine computer lock brake boiler
  both_ways: {repair: fix}
- frames: transitive
  with: door window gate lid eye
  both_ways: {close: shut}
- frames: transitive
  with: bridge house wall tower road dam stadium tunnel factory railway
  one_way: {build: construct}
- frames: infinitive
  one_way: {try: attempt, attempt: try, seem: appear}
- frames: intransitive
  one_way: {occur: happen, vanish: disappear, disappear: vanish, tremble: shake}
adverb:
- both_ways: {often: frequently, rarely: seldom, quickly: rapidly, perhaps: maybe,
    deliberately: intentionally, mainly: chiefly, luckily: fortunately, usually: normally,
    completely: entirely, nevertheless: nonetheless}
  one_way: {approximately: roughly, swiftly: quickly, totally: completely, primarily: mainly,
    subsequently: later}
noun:
- both_ways: {sofa: couch, photo: photograph, bicycle: bike, taxi: cab}
  one_way: {physician: doctor, automobile: car, movie: film, mistake: error, kid: child,
    lorry: truck, airplane: plane, aeroplane: plane, attorney: lawyer, inhabitant: resident,
    earthquake: quake, quake: earthquake, telephone: phone, fridge: refrigerator, lab: laboratory,
    beverage: drink, motorbike: motorcycle}
fixed: [by mistake, make no mistake, buy time, more often than not, every so often, as often,
  attorney general, district attorney, power of attorney, mountain bike, dirt bike, to begin with,
  act normally, behave normally, work normally, function normally,
  operate normally, breathe normally, normally distribute, not entirely, not completely,
  not totally, huge fan, annual ring, additional time]
