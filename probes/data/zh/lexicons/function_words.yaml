# Model-written. Chinese marks time and place after the noun, so those words count as prepositions.
everywhere:
  outside: <idiom>
  clause_without: <negation>|[？?]

preposition:
- pairs: 之前 = 之后, 以前 = 以后, 后 > 前, 前 > 后
  word: LC
  not_after: <number> ?(?:多)?(?:个)?(?:年|月|天|周|小时|分钟|星期)(?:多)?|不久|很久|此|这|门|面|眼|目|最|过|了.{0,12}|[楼车台庭]
  before: '[，,]'
  clause_without: <number>|经|.{16}
  sentence_without: 才|就|随即|立即
- {pairs: '期间 > 之前, 期间 > 之后', after: <event>, not_before: 的}
- {pairs: '以上 = 以下, 以内 > 以上', after: '<number> ?(?:[%％]|<measure>)?'}
- {pairs: '内 = 外', word: LC, after: 大楼|教堂|禁区|监狱|酒店|建筑|学校|医院|法庭|房间|球场|商店}
- {pairs: '根据 > 违背', before: '\p{Han}{0,6}(?:规定|协议|法律)[，,]', after: <clause_start>}

connective:
- pairs: 因为 > 尽管, 由于 > 尽管
  after: <clause_start>
  sentence_without: 所以|因此|而|才|导致|因为|由于|原因|但
- pairs: 因此 > 尽管如此, 所以 > 尽管如此
  after: <clause_start>
  sentence_without: 因为|由于|既然|但
- pairs: 但是 > 因此, 然而 > 因此, 但 > 因此, 不过 > 因此
  after: <clause_start>
  not_before: 条件|前提|到底|至少|相比|问题是|事实|实际
  sentence_without: 虽然|尽管|虽|却|仍|还是|即使|因此|也|并
- {pairs: '随后 > 此前, 此前 > 随后, 此后 > 此前', after: '<clause_start>|他|她', sentence_without: 曾|已|将|先}

modal:
- pairs: 必须 > 可以, 应该 > 可以, 应当 > 可以, 可以 > 必须, 想要 > 必须
  word: aux:modal|advmod|xcomp next.VERB|next.ADP
  not_before: 说|看|是|会|有|确定|肯定|预见|想象|理解|达|让|使
  not_after: 也|还|就|才|本|都
  sentence_without: <unasserted>
- {pairs: '可能 > 肯定, 或许 > 肯定, 也许 > 肯定', before: 会|是|已|将|要, not_after: '很|有|尽|极|太|都|更'}
- {pairs: '将 > 可能, 将会 > 可能会', word: AD|aux:modal, before: <foretold>, not_after: 可能|或|预计|即|必|还|也, clause_without: 可能|预计|预期}

quantifier:
- {pairs: '超过 > 不到, 至少 > 至多, 多达 > 不到, 将近 > 超过, 不到 > 超过', before: \d+, not_after: '已|已经|将|会|刚好|了', not_before: '[\d.,]+ ?万?多'}
- pairs: 所有 > 部分, 许多 > 少数, 很多 > 少数, 大多数 > 少数, 一些 > 所有, 部分 > 所有
  word: next.NOUN
  not_after: 有|了|的|绝|几乎|这|那|大|一
  sentence_without: 都|均|其他|局部|则|另
  not_before: 时间|时候|钱
- {pairs: '经常 > 很少, 通常 > 很少, 常常 > 很少, 一直 > 偶尔', word: AD next.VERB, not_before: 是|以来|到|保持|持续|处于, clause_without: 都|来}

pronoun:
- {pairs: '他 = 她', word: PN, sentence_without: 他|她|先生|女士|男|女}
- {pairs: '我们 > 他们, 他们 > 我们', word: PN, sentence_without: 我|他们}
- {pairs: '我 > 他', word: PN, sentence_without: 我|他}
