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
  edits: 会议结束[之后 > 之前]，他回到了办公室。
  spares: 三年之后，他回来了。
- {pairs: '期间 > 之前, 期间 > 之后', after: <event>, not_before: 的,
  edits: '比赛[期间 > 之后]，天下起了雨。', spares: 这是比赛期间的照片。}
- {pairs: '以上 = 以下, 以内 > 以上', after: '<number> ?(?:[%％]|<measure>)?',
  edits: '参加者都在 18 岁[以上 > 以下]。', spares: 以上是我的看法。}
- {pairs: '内 = 外', word: LC, after: 大楼|教堂|禁区|监狱|酒店|建筑|学校|医院|法庭|房间|球场|商店,
  edits: '他在医院[内 > 外]等候。', spares: 他在三天内完成了工作。}
- {pairs: '根据 > 违背', before: '\p{Han}{0,6}(?:规定|协议|法律)[，,]', after: <clause_start>,
  edits: '[根据 > 违背]规定，游客要买票。', spares: 他根据经验作了判断。}

connective:
- pairs: 因为 > 尽管, 由于 > 尽管
  after: <clause_start>
  sentence_without: 所以|因此|而|才|导致|因为|由于|原因|但
  edits: '[由于 > 尽管]下雨，比赛取消了。'
  spares: 因为下雨，所以比赛取消了。
- pairs: 因此 > 尽管如此, 所以 > 尽管如此
  after: <clause_start>
  sentence_without: 因为|由于|既然|但
  edits: 天下雨了，[因此 > 尽管如此]比赛取消了。
  spares: 由于下雨，因此比赛取消了。
- pairs: 但是 > 因此, 然而 > 因此, 但 > 因此, 不过 > 因此
  after: <clause_start>
  not_before: 条件|前提|到底|至少|相比|问题是|事实|实际
  sentence_without: 虽然|尽管|虽|却|仍|还是|即使|因此|也|并
  edits: 天下雨了，[但是 > 因此]比赛照常进行。
  spares: 虽然下雨了，但是比赛照常进行。
- {pairs: '随后 > 此前, 此前 > 随后, 此后 > 此前', after: '<clause_start>|他|她', sentence_without: 曾|已|将|先,
  edits: '[随后 > 此前]，他离开了公司。', spares: 随后，他将离开公司。}

modal:
- pairs: 必须 > 可以, 应该 > 可以, 应当 > 可以, 可以 > 必须, 想要 > 必须
  word: aux:modal|advmod|xcomp next.VERB|next.ADP
  not_before: 说|看|是|会|有|确定|肯定|预见|想象|理解|达|让|使
  not_after: 也|还|就|才|本|都
  sentence_without: <unasserted>
  edits: 学生[必须 > 可以]参加考试。
  spares: 可以说，他很努力。
- {pairs: '可能 > 肯定, 或许 > 肯定, 也许 > 肯定', before: 会|是|已|将|要, not_after: '很|有|尽|极|太|都|更',
  edits: '明天[可能 > 肯定]会下雨。', spares: 明天很可能会下雨。}
- {pairs: '将 > 可能, 将会 > 可能会', word: AD|aux:modal, before: <foretold>, not_after: 可能|或|预计|即|必|还|也, clause_without: 可能|预计|预期,
  edits: '总统[将 > 可能]访问法国。', spares: 他将书放在桌上。}

quantifier:
- {pairs: '超过 > 不到, 至少 > 至多, 多达 > 不到, 将近 > 超过, 不到 > 超过', before: \d+, not_after: '已|已经|将|会|刚好|了', not_before: '[\d.,]+ ?万?多',
  edits: '[超过 > 不到] 800 人参加了会议。', spares: 他的成绩超过了我。}
- pairs: 所有 > 部分, 许多 > 少数, 很多 > 少数, 大多数 > 少数, 一些 > 所有, 部分 > 所有
  word: next.NOUN
  not_after: 有|了|的|绝|几乎|这|那|大|一
  sentence_without: 都|均|其他|局部|则|另
  not_before: 时间|时候|钱
  edits: '[许多 > 少数]学生参加了比赛。'
  spares: 所有学生都参加了比赛。
- {pairs: '经常 > 很少, 通常 > 很少, 常常 > 很少, 一直 > 偶尔', word: AD next.VERB, not_before: 是|以来|到|保持|持续|处于, clause_without: 都|来,
  edits: '他[经常 > 很少]去图书馆。', spares: 他一直是老师。}

pronoun:
- {pairs: '他 = 她', word: PN, sentence_without: 他|她|先生|女士|男|女,
  edits: '幸运的是，[他 > 她]赶上了火车。', spares: 他说他买了一本书。}
- {pairs: '我们 > 他们, 他们 > 我们', word: PN, sentence_without: 我|他们,
  edits: '[我们 > 他们]支持这项计划。', spares: 我们认识他们。}
- {pairs: '我 > 他', word: PN, sentence_without: 我|他,
  edits: '[我 > 他]买了一本书。', spares: 我认识他。}
