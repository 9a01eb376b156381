# Model-written. 不 denies a state or an intention, and 没有 or 未 an event, which then loses its 了.
everywhere:
  outside: <idiom>
  sentence_without: <negation>|<unasserted>|而是
  clause_without: <polarity>

removed_not:
- pairs: 不会 > 会, 不能 > 能, 不是 > 是, 不应 > 应, 不应该 > 应该, 不想 > 想, 不愿 > 愿意, 不愿意 > 愿意, 不需要 > 需要, 不喜欢 > 喜欢,
    不支持 > 支持, 不同意 > 同意, 不相信 > 相信, 不认为 > 认为, 不希望 > 希望, 不可能 > 可能, 并不是 > 是, 并非 > 是, 不允许 > 允许,
    不包括 > 包括, 不符合 > 符合, 不存在 > 存在, 不了解 > 了解, 不满意 > 满意, 不接受 > 接受, 不属于 > 属于, 并不会 > 会, 不可以 > 可以
  not_after: 并
  sentence_without: 但|因为|由于|尽管|虽然|只|除了

negative_word:
- {pairs: '无法 > 能够, 未能 > 得以, 无需 > 需要, 从未 > 曾经, 从不 > 经常, 不再 > 仍然', not_after: 并, sentence_without: 但|因为|由于|尽管|虽然, not_before: 想象|相信|忍受}
- {pairs: '尚未 > 已经, 并未 > 已经, 并没有 > 已经, 没有 > 已经, 未 > 已', word: next.VV !VE, not_after: 并|尚, sentence_without: 但|因为|由于|尽管|虽然|过, clause_without: 的}
- {pairs: '没有 > 有, 并没有 > 有', word: VE next.NOUN, not_after: 并, sentence_without: 但|因为|由于|尽管|虽然|比}

added_not:
- pairs: 是 > 不是, 这是 > 这不是
  word: VC|lemma=这是
  not_after: 的|于|但|可|而|或|像|原因|问题|目的|别|其|之一|会|将|能|该|要|[，,]|^
  before: &last '[^，,。；：:]{2,30}<stop>'
  not_before: '[^，,。]*(?:之一|<number>)(?<!一)|[：:“"]|在'
  sentence_without: <dependent>
- pairs: 会 > 不会, 将会 > 不会, 能够 > 不能, 能 > 不能, 可以 > 不能, 应该 > 不应该, 应 > 不应, 愿意 > 不愿意, 将 > 不会
  word: aux:modal|AD next.VERB|next.ADP head.VERB !head.acl
  not_after: 可能|将|即|必|或|希望|以|预计|预期
  before: *last
  not_before: 说|看到|看出
  clause_without: <number>|的.{0,4}<stop>
  sentence_without: <dependent>
- pairs: 已 > 尚未, 已经 > 尚未
  word: AD next.VV|next.ADP|next.SB
  before: *last
  not_before: 有|是|经
  clause_without: 了|<number>|过
  sentence_without: <dependent>
- find: (\p{Han}{2})了
  put: 没有{1}
  parts: {1: VV ROOT|ccomp prev.nsubj}
  before: *last
  clause_without: <number>|了|已|被
  sentence_without: <dependent>
- find: 支持|希望|喜欢|相信|同意|需要|打算|属于|了解|符合|愿意|赞成|允许|知道|意味着
  put: 不{0}
  word: VV ROOT|ccomp prev.nsubj
  not_before: 了|[，,]|能
  sentence_without: <dependent>
