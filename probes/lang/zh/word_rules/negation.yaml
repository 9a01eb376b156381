# Model-written. 不 denies a state or an intention, and 没有 or 未 an event, which then loses its 了.
everywhere:
  outside: <idiom>
  not_after: <adverb>
  sentence_without: <negation>|<unasserted>|而是
  clause_without: <polarity>

removed_not:
- pairs: 不会 > 会, 不能 > 能, 不是 > 是, 不应 > 应, 不应该 > 应该, 不想 > 想, 不愿 > 愿意, 不愿意 > 愿意, 不需要 > 需要, 不喜欢 > 喜欢,
    不支持 > 支持, 不同意 > 同意, 不相信 > 相信, 不认为 > 认为, 不希望 > 希望, 不可能 > 可能, 并不是 > 是, 并非 > 是, 不允许 > 允许,
    不包括 > 包括, 不符合 > 符合, 不存在 > 存在, 不了解 > 了解, 不满意 > 满意, 不接受 > 接受, 不属于 > 属于, 并不会 > 会, 不可以 > 可以
  word: prev.nsubj|prev.PRON|prev.PROPN
  not_before: 的
  sentence_without: &reasoned 但|因为|由于|尽管|虽然|只|除了|而且|担心
  edits: 他[不喜欢 > 喜欢]咖啡。
  spares: 他不喜欢任何咖啡。

negative_word:
- pairs: 无法 > 能够, 未能 > 得以, 无需 > 需要, 从未 > 曾经, 不再 > 仍然
  not_after: 并
  not_before: 想象|相信|忍受|理解
  sentence_without: *reasoned
  edits: 他[无法 > 能够]参加会议。
  spares: 我无法想象。
- pairs: 尚未 > 已经, 并未 > 已经, 并没有 > 已经, 没有 > 已经, 未 > 已
  word: next.VV !VE
  not_after: 并|尚
  clause_without: 的|过
  sentence_without: *reasoned
  edits: 他[没有 > 已经]参加会议。
  spares: 他没有钱。
- {pairs: '没有 > 有, 并没有 > 有', word: VE next.NOUN, not_after: 并, not_before: 人, sentence_without: *reasoned,
  edits: '这里[没有 > 有]医院。', spares: 这里没有人。}
- pairs: 仍然 > 不再, 仍 > 不再, 依然 > 不再, 曾 > 从未, 曾经 > 从未, 已 > 尚未, 已经 > 尚未, 正在 > 并未
  word: AD prev.nsubj next.VERB|next.ADP|next.SB !head.acl
  before: &last '[^，,。；：:]{2,40}(?:<stop>|$)'
  not_before: 有|在|经|是(?<!(?:仍|仍然|依然)是)
  clause_without: 了|<number>|着
  sentence_without: <dependent>
  edits: 他们[正在 > 并未]讨论计划。
  spares: 他正在家里。
- find: (?:很|非常|十分)(\p{Han}{2})
  put: 并不{1}
  parts: {1: VA}
  word: prev.nsubj
  before: <stop>
  sentence_without: <dependent>
  edits: 这个问题[很复杂 > 并不复杂]。
  spares: 明天很可能会下雨。

added_not:
- pairs: 是 > 不是, 这是 > 这不是
  word: VC+prev.nsubj|lemma=这是
  not_after: 的|原因|问题|目的|之一|[，,]
  before: *last
  not_before: '[^，,。]*(?:\d|两|很|非常|十分)|[：:“"]|在'
  sentence_without: <dependent>
  edits: '[这是 > 这不是]一个大型项目。'
  spares: 他一直是老师。
- pairs: 会 > 不会, 将会 > 不会, 能够 > 不能, 能 > 不能, 可以 > 不能, 应该 > 不应该, 应 > 不应, 愿意 > 不愿意, 可能 > 不可能
  word: aux:modal|AD prev.nsubj next.VERB|next.ADP head.VERB !head.acl
  before: *last
  not_before: 说|看到|看出|会
  clause_without: &wished <number>|希望|要求|呼吁|以便|确保
  sentence_without: <dependent>
  edits: 他表示，他[会 > 不会]参加。
  spares: 可以说，他很努力。
- pairs: 将 > 不会
  word: AD prev.nsubj|prev.NT !head.acl
  not_before: 对于
  before: <foretold>[^，,。；：:]{2,40}(?:<stop>|$)
  clause_without: 希望|要求|呼吁|预计|预期
  sentence_without: <dependent>
  edits: 总统[将 > 不会]访问法国。
  spares: 他将书放在桌上。
- find: (\p{Han}{2})了
  put: 没有{1}
  parts: {1: VV ROOT|ccomp prev.nsubj}
  before: *last
  not_before: (?<=予以了|进行了|透露了)
  clause_without: <number>|了|已|被
  sentence_without: <dependent>
  edits: 幸运的是，他[赶上了 > 没有赶上]火车。
  spares: 三年之后，他回来了。
- find: 支持|希望|喜欢|相信|同意|需要|打算|属于|了解|符合|愿意|赞成|允许|知道|意味着|认为|想|担心|具有|计划
  put: 不{0}
  word: VV ROOT|ccomp prev.nsubj
  before: '[^，,。；：:]{2,40}(?:<stop>|$)'
  not_before: 了|能|“|.{0,2}的
  sentence_without: <dependent>
  edits: 我们[支持 > 不支持]这项计划。
  spares: 他完全同意。
