# Model-written. Many words have a short form and a long one.
everywhere:
  outside: <idiom>

numeral:
- find: 两(名|位|次|场|家|座|项|起|辆|天|周|个月|小时)
  put: 2{1}
  not_after: <number>|这|那
  not_before: 数
- pairs: 三 > 3, 四 > 4, 五 > 5, 六 > 6, 七 > 7, 八 > 8, 九 > 9, 十 > 10
  before: 名|位|次|场|家|座|项|起|辆|天|个月|小时|个
  not_after: <number>|这|那|周|星期|第

notation:
- {pairs: '周 = 星期', endings: '一, 二, 三, 四, 五, 六, 日', not_after: <number>|本|每}
- {pairs: '印尼 = 印度尼西亚, 加州 = 加利福尼亚州, 欧盟 > 欧洲联盟', names: true, not_before: 大学|理工|委员会}
- {pairs: '公投 = 全民公投, 公里 > 千米', not_after: 全民|平方|独立, word: NOUN|M}
- {find: '(\d ?月 ?\d\d? ?)日', put: '{1}号'}
- {pairs: '人工智能 = AI', names: true, sentence_without: '人工智能|AI', not_before: '[（(]|委员会|中心|特别|安全'}
- {pairs: '首席执行官 > CEO, 联邦调查局 > FBI, 英国广播公司 > BBC, 美国有线电视新闻网 > CNN', names: true, sentence_without: '[（(]'}
- {find: '(\d+) ?月份', put: '{1}月'}
- {find: '([一二三四五六七八九十]{1,2}月)份', put: '{1}'}

comma:
- {find: '(但是|然而|因此|不过|所以|此外|同时|目前|随后|而且|现在|如今)[，,]', put: '{1}', after: <clause_start>, before: \w+}
- {find: '但是|然而|因此|不过|此外|随后', put: '{0}，', after: <start>, before: \w+, word: next.PRON|next.PROPN|next.NOUN|next.DET}
- {find: '(表示|认为|指出)[，,]', put: '{1}', before: '他|她|其|该|这|自己|我们', word: prev.PRON|prev.PROPN|prev.NOUN}
- {find: '表示|认为|指出', put: '{0}，', before: '他|她|该|这|我们|他们', word: VV prev.nsubj next.nsubj}

optional_word:
- {pairs: 但是 = 但, after: <clause_start>, not_before: '[，,]|是|愿'}
- {pairs: 并且 > 并, after: '[，,]', word: next.VV}
- {pairs: '并 > 并且', after: '[，,]', word: next.VV|next.ADP, not_before: <negation>}
- {pairs: '已经 = 已, 曾经 = 曾, 仍然 = 仍', word: AD, before: '\w+', not_before: 的|经|然|旧, not_after: 早|业|不|未|而}
- {pairs: '正在 > 正', word: next.VV, before: '\p{Han}{2}'}
- {pairs: '将 > 将会', word: AD, before: <foretold>, not_after: 会|即|必}
- {pairs: '将会 > 将', before: \w+, not_before: 很|不|更|非常}
- {pairs: '可以 > 可, 能够 > 能, 应该 > 应, 应当 > 应', word: aux:modal next.VV, not_after: 不, not_before: 说|是|会|有|看|做|去}
- {pairs: '可 > 可以, 能 > 能够, 应 > 应该, 应 > 应当', word: aux:modal next.VV|next.ADP, not_after: 不|未|没|只|才}
- {pairs: '可能 > 有可能', word: aux:modal|AD, before: 会, not_after: 有|不|尽|太}
- {pairs: '可能会 > 可能', word: next.VV, not_after: 不, not_before: 有|是}
- {pairs: '后 > 之后, 前 > 之前, 之后 > 后, 之前 > 前', word: LC, before: '[，,]', not_after: '此|这|那|在|不久|过|赛|战|目|[，,。]|^'}
- {pairs: '时 > 的时候, 的时候 > 时', word: LC|lemma=时候, before: '[，,]', not_after: '\d|[这那有此小当同]|[一二三四五六七八九十]'}
- {pairs: '大约 = 约', before: '\d+', not_after: 大|合}
- {pairs: '是否 > 是不是', before: \w+, word: AD next.VV}
- {pairs: '如果 > 假如, 因 > 因为', after: '<clause_start>', word: CS|P, not_before: 此|为|而}
- {pairs: '或 = 或者', word: CC, not_before: 以上|以下|更}
- {pairs: '没有 > 没', word: AD next.VV}
- {pairs: '说道 > 说, 说 > 说道', before: '[：:。]', word: VV prev.PRON|prev.PROPN, not_after: '对.{1,8}|跟.{1,8}|来|据|听'}
- {pairs: '据 = 根据', word: P, after: <clause_start>, before: '[^，,。]{2,14}(?:数据|统计|报告|调查)[，,]'}
- {pairs: '自 > 自从', word: P, before: '[^，,。]{2,14}以来', not_after: 来}
- {pairs: '其中 > 这其中', after: '[，,]', before: 包括}
- {find: '[于在] ?(<weekday>|去年|今年|明年|上周|本周|下周)', put: '{1}', word: prev.nsubj|prev.PRON next.VV|next.P|next.AD, not_before: '的|[以之]?[前后]'}
- {find: '<weekday>|去年|上周|本周', put: '于{0}', word: prev.nsubj next.VV, not_after: '[于在是的上本下]', not_before: '是|有|要|会'}
- {find: '(我们|他们|她们)的', put: '{1}', before: '国家|公司|学校|团队|球队|政府|社区|家庭'}
- {find: '(美国|英国|中国|法国|德国|日本|苏格兰|墨西哥|印尼|朝鲜|欧洲|俄罗斯)的', put: '{1}', before: '政府|经济|公司|企业|学校|私立|研究人员|官员|媒体|选民|人民|首都|法律|历史|文化|领导人|军队|民众|市场|大学', names: true}
- {find: '美国|英国|中国|法国|德国|日本|苏格兰|墨西哥|印尼|朝鲜|欧洲|俄罗斯', put: '{0}的', before: '经济|企业|学校|研究人员|媒体|选民|首都|法律|历史|民众|大学生|部分地区|大部分地区', clause_without: 的, names: true}
- {find: '(许多|很多|大量|众多|大多数|所有|更多|其他|不同|重要|严重|巨大|类似|主要|最新)的', put: '{1}', word: next.NOUN, before: '\p{Han}{2}', not_after: '很|非常|十分|更为|最为|较为|更加|更|较|最|是|与.{1,8}|和.{1,8}|极其|如此|至关'}
- {find: '大量|所有|更多|巨大', put: '{0}的', word: next.NOUN, before: '\p{Han}{2}', clause_without: 的, not_before: 权|者}
- {find: '(?:进行|予以)(调查|讨论|投票|审查|谈判|治疗|改革|评估|分析|研究|谴责|回应|处理)', put: '{1}', before: <stop>, after: '将|会|正在|要|能|继续'}
- {pairs: '与此同时 = 同时, 除此之外 > 此外, 此外 > 除此之外, 到目前为止 > 迄今, 也就是说 > 换言之, 在此之前 = 此前, 在此之后 > 此后', after: <start>, before: '[，,]'}
- {pairs: '由于 > 因, 因为 > 因', word: P prev.nsubj, before: '[^，,。]{2,12}而'}
- {pairs: '为了 > 为', after: <clause_start>, word: next.VV}
- {pairs: '对于 > 对', word: P, before: '[^，,。]{1,14}(?:来说|而言)'}
- {pairs: '对 > 对于', word: P, before: '[^，,。]{1,14}(?:来说|而言)', not_before: 于}
- {pairs: '之中 > 中, 当中 > 中, 之内 > 内', word: LC prev.NOUN|prev.M}
- {find: '是一(?:个|名|位)', put: 是, before: '\p{Han}{2,6}<stop>', not_after: 这|那|只}
- {pairs: '在一份声明中 > 在声明中, 在声明中 > 在一份声明中, 接受采访时 > 受访时'}
- {find: '这(?:一|个)(地区|国家|问题|决定|计划|事件|项目|组织|机构|提议|政策|举措|消息)', put: '该{1}', sentence_without: 我}
- {pairs: '现在 > 现', word: NT next.AD, before: 已|正}
- {pairs: '之间的 > 间的, 之间 > 间', word: LC, after: '两国|各国|国家|双方|两人'}
- {pairs: '同时也 > 同时, 而且还 > 而且, 但是却 > 但是, 仍然还 > 仍然', after: <clause_start>, not_before: '是|有|没|不'}
- {pairs: '他们的 > 其, 他的 > 其, 她的 > 其', word: prev.P|prev.VV next.NOUN, before: '\p{Han}{2}', sentence_without: '其|我|你|[？?]'}
- {pairs: '一直以来 > 一直, 一直都 > 一直, 全部都 > 全都', word: next.VERB|next.ADP|next.ADV, not_after: 绝}
- {pairs: '有 > 共有', word: VE, after: '[，,]', before: '\d+ ?(?:名|人|位|家)(?!以上|左右)'}
- {pairs: '被 > 遭', word: SB, before: '逮捕|拘留|起诉|杀害|解雇|拒绝|指控|袭击|摧毁'}
- {pairs: '受到了 > 受到, 遭到了 > 遭到', before: '[^，,。]{2,12}(?:<stop>|[，,])'}

function_word:
- {pairs: '和 = 与, 以及 > 和, 及 > 和, 及 > 以及', word: CC, clause_without: 和|与|及, not_after: '[，,]', not_before: 其}
- {pairs: '与 > 同, 与 > 跟', word: P, before: '[^，,。]{1,10}(?:合作|会面|交谈|达成|进行|一起|见面|相比)', not_before: 此|其}
- {pairs: '因此 = 所以, 然而 = 不过, 但是 > 不过, 但是 > 可是, 但 > 可是, 此外 = 另外, 而且 > 并且, 尽管 = 虽然, 由于 > 因为, 无论 = 不管, 即使 = 即便', after: <clause_start>, not_before: '如此|如何|一|是|愿|而', sentence_without: 之所以}
- {pairs: '因为 > 由于', after: <start>}
- {pairs: '于 > 在', word: P prev.NOUN|prev.PROPN|prev.AD|prev.PRON, before: '\d+|<weekday>|今年|去年|上周|本周', clause_without: 在}
- {pairs: '在 > 于', word: P prev.NOUN|prev.PROPN|prev.AD, before: '(?:<year> ?年|<weekday>)(?!的|[以之]?[前后])', clause_without: 于|的}
- {pairs: '此次 = 这次, 本次 > 这次, 为何 = 为什么, 如何 > 怎样, 仍然 = 依然, 一直 > 始终, 例如 = 比如, 或许 = 也许, 至少 > 起码', not_after: 无论|不管, not_before: 到|以来|在}
- {pairs: '非常 = 十分, 极其 = 极为, 更加 = 更为', word: AD next.VA, not_before: 好|多|大|高|快|棒|少|小}
- {pairs: '位 > 名', word: M, after: '[一两三四五六七八九十\d]', not_after: '第.{1,2}', before: '\p{Han}{2}'}
- {pairs: '超过 > 逾', before: '\d+', after: '有|<clause_start>', not_after: 没有}
- {pairs: '仅 > 只, 只 > 仅', word: AD, before: '有 ?\d+|剩|需', not_after: 不|仅}
- {pairs: '未 > 没有, 尚未 > 还没有, 并未 > 并没有', word: next.VV, not_before: '能|经|来|予|获|曾|\w[，,。]', not_after: 从|尚|并}
- {pairs: '无法 > 没法, 即将 > 就要', word: next.VV, clause_without: 的}
- {pairs: '向 > 对', word: P, before: '[^，,。]{1,10}(?:表示|说)'}
- {pairs: '该 > 这个, 该 > 这一', word: DT, before: 地区|国家|组织|计划|项目|问题|品牌|机构|团体|决定|提议|政策}

reporting_verb:
- {pairs: '表示 > 称, 表示 > 说, 称 > 表示, 指出 > 表示', word: VV prev.nsubj|prev.AD, before: '[，,：:]', not_after: 据|报道|声明|这|数据|报告|消息|新闻|名|文章}
- {pairs: '说 > 表示', word: VV prev.PRON|prev.PROPN, before: '[，,：:。]', not_after: '对.{1,12}|跟.{1,8}|来|据|听|我|你|和.{1,8}'}
- {pairs: '补充说 = 补充道, 补充称 > 补充说'}
- {pairs: '认为 = 觉得', after: 我|我们|我不|他|她}

synonym:
- pairs: 目前 = 当前, 如今 > 现在, 立即 = 立刻, 再次 = 再度, 经常 = 常常, 迅速 > 快速, 突然 > 忽然, 似乎 > 好像,
    确实 = 的确, 依旧 > 仍旧, 随后 > 之后, 首次 > 第一次, 尤其是 = 特别是, 实际上 = 事实上, 日益 > 日渐, 逐渐 > 渐渐
  word: AD|NT
  not_after: 到|截至|至
  not_before: 为止|的
- pairs: 导致 = 造成, 获得 > 得到, 遭到 > 遭受, 更改 = 变更, 抵达 > 到达, 到达 > 抵达, 担心 > 担忧, 提升 > 提高, 期望 > 希望, 具备 > 具有, 表明 > 显示, 坍塌 = 倒塌, 丧生 > 遇难, 去世 = 逝世, 逮捕 > 拘捕, 收看 > 观看, 预计 = 预期,
    缺乏 > 缺少, 出售 > 售卖, 赞成 > 赞同, 击败 > 打败, 寻找 > 找寻, 修建 > 建造, 引发 = 引起
  word: VV
- pairs: 许多 = 很多, 众多 > 许多, 早晨 = 早上, 晚间 > 晚上, 昨日 = 昨天, 今日 > 今天, 上个月 = 上月, 男童 > 男孩, 女童 > 女孩,
    方法 > 办法, 观点 > 看法, 状况 > 情况, 现今 > 如今, 近年来 = 近几年, 照片 > 相片, 雇员 > 员工, 商店 > 店铺, 房屋 > 房子, 一系列 > 一连串, 全世界 > 全球, 数十 > 几十, 数百 > 几百, 数千 > 几千
  not_after: 了|得|如此|这么|那么|人数|数量
