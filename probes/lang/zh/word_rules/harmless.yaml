# Model-written. Many words have a short form and a long one.
everywhere:
  outside: <idiom>

numeral:
- find: 两(名|位|次|场|家|座|项|起|辆|天|周|个月|小时)
  put: 2{1}
  not_after: <number>|这|那
  not_before: 数
  edits: 他有[两辆 > 2辆]车。
  spares: 这两辆车是新的。
- pairs: 三 > 3, 四 > 4, 五 > 5, 六 > 6, 七 > 7, 八 > 8, 九 > 9, 十 > 10
  before: 名|位|次|场|家|座|项|起|辆|天|个月|小时|个
  not_after: <number>|这|那|周|星期|第
  edits: 他有[三 > 3]辆车。
  spares: 需要三人或以上。

notation:
- {pairs: '周 = 星期', endings: '一, 二, 三, 四, 五, 六, 日', not_after: <number>|本|每,
  edits: '他[周一 > 星期一]去上海。', spares: 他每周一去上海。}
- {pairs: '印尼 = 印度尼西亚, 加州 = 加利福尼亚州, 欧盟 > 欧洲联盟', names: true, not_before: 大学|理工|委员会,
  edits: '他去了[印尼 > 印度尼西亚]。', spares: 他在加州大学读书。}
- {pairs: '公投 = 全民公投, 公里 > 千米', not_after: 全民|平方|独立, word: NOUN|M,
  edits: '他跑了 5 [公里 > 千米]。', spares: 面积是 5 平方公里。}
- {find: '(\d ?月 ?\d\d? ?)日', put: '{1}号',
  edits: '会议在 [5 月 3 日 > 5 月 3 号]举行。', spares: 会议持续了 3 日。}
- {pairs: '人工智能 = AI', names: true, sentence_without: '人工智能|AI', not_before: '[（(]|委员会|中心|特别|安全',
  edits: '他研究[人工智能 > AI]。', spares: 他研究人工智能（AI）。}
- {pairs: '首席执行官 > CEO, 联邦调查局 > FBI, 英国广播公司 > BBC, 美国有线电视新闻网 > CNN', names: true, sentence_without: '[（(]',
  edits: '[首席执行官 > CEO]辞职了。', spares: 首席执行官（CEO）辞职了。}
- {find: '(\d+) ?月份', put: '{1}月',
  edits: '他 [5 月份 > 5月]回国。', spares: 他 5 月回国。}
- {find: '([一二三四五六七八九十]{1,2}月)份', put: '{1}',
  edits: '他[五月份 > 五月]回国。', spares: 他五月回国。}

comma:
- {find: '(但是|然而|因此|不过|所以|此外|同时|目前|随后|而且|现在|如今)[，,]', put: '{1}', after: <clause_start>, before: \w+,
  edits: '[随后， > 随后]他离开了公司。', spares: 他说到目前，情况很好。}
- {find: '但是|然而|因此|不过|此外|随后', put: '{0}，', after: <start>, before: \w+, word: next.PRON|next.PROPN|next.NOUN|next.DET,
  edits: '[因此 > 因此，]他离开了公司。', spares: 他因此离开了公司。}
- {find: '(表示|认为|指出)[，,]', put: '{1}', before: '他|她|其|该|这|自己|我们', word: prev.PRON|prev.PROPN|prev.NOUN,
  edits: '史密斯[表示， > 表示]他很满意。', spares: 对此表示，感谢。}
- {find: '表示|认为|指出', put: '{0}，', before: '他|她|该|这|我们|他们', word: VV prev.nsubj next.nsubj,
  edits: '专家[认为 > 认为，]他会获胜。', spares: 专家认为天气会好转。}

optional_word:
- {pairs: 但是 = 但, after: <clause_start>, not_before: '[，,]|是|愿',
  edits: '天下雨了，[但是 > 但]比赛照常进行。', spares: 但是，他没有来。}
- {pairs: 并且 > 并, after: '[，,]', word: next.VV,
  edits: '他打开门，[并且 > 并]开了灯。', spares: 他很高，并且他很瘦。}
- {pairs: '并 > 并且', after: '[，,]', word: next.VV|next.ADP, not_before: <negation>,
  edits: '他打开门，[并 > 并且]关上了窗户。', spares: 他来了，并没有说话。}
- {pairs: '已经 = 已, 曾经 = 曾, 仍然 = 仍', word: AD, before: '\w+', not_before: 的|经|然|旧, not_after: 早|业|不|未|而,
  edits: '他现在[已 > 已经]退休。', spares: 现在是三点。}
- {pairs: '正在 > 正', word: next.VV, before: '\p{Han}{2}',
  edits: '他们[正在 > 正]讨论计划。', spares: 他正在家里。}
- {pairs: '将 > 将会', word: AD, before: <foretold>, not_after: 会|即|必,
  edits: '总统[将 > 将会]访问法国。', spares: 他将书放在桌上。}
- {pairs: '将会 > 将', before: \w+, not_before: 很|不|更|非常,
  edits: '总统[将会 > 将]访问法国。', spares: 情况将会很好。}
- {pairs: '可以 > 可, 能够 > 能, 应该 > 应, 应当 > 应', word: aux:modal next.VV, not_after: 不, not_before: 说|是|会|有|看|做|去,
  edits: '游客[可以 > 可]参观博物馆。', spares: 这可以说是奇迹。}
- {pairs: '可 > 可以, 能 > 能够, 应 > 应该, 应 > 应当', word: aux:modal next.VV|next.ADP, not_after: 不|未|没|只|才,
  edits: '游客[应 > 应当]遵守规定。', spares: 游客不应吸烟。}
- {pairs: '可能 > 有可能', word: aux:modal|AD, before: 会, not_after: 有|不|尽|太,
  edits: '明天[可能 > 有可能]会下雨。', spares: 价格不可能会上涨。}
- {pairs: '可能会 > 可能', word: next.VV, not_after: 不, not_before: 有|是,
  edits: '价格[可能会 > 可能]上涨。', spares: 价格不可能会上涨。}
- {pairs: '后 > 之后, 前 > 之前, 之后 > 后, 之前 > 前', word: LC, before: '[，,]', not_after: '此|这|那|在|不久|过|赛|战|目|[，,。]|^',
  edits: '会议结束[之后 > 后]，他回到了办公室。', spares: 公司在 2010 年之前成立。}
- {pairs: '时 > 的时候, 的时候 > 时', word: LC|lemma=时候, before: '[，,]', not_after: '\d|[这那有此小当同]|[一二三四五六七八九十]',
  edits: '他吃饭[的时候 > 时]，电话响了。', spares: 那时，他还小。}
- {pairs: '大约 = 约', before: '\d+', not_after: 大|合,
  edits: '[约 > 大约] 50 人参加了会议。', spares: 他约朋友吃饭。}
- {pairs: '是否 > 是不是', before: \w+, word: AD next.VV,
  edits: '人们看完这部电影，[是否 > 是不是]感觉很累呢？', spares: 是否，还不清楚。}
- {pairs: '如果 > 假如, 因 > 因为', after: '<clause_start>', word: CS|P, not_before: 此|为|而,
  edits: '[如果 > 假如]下雨，比赛就取消。', spares: 因此他走了。}
- {pairs: '或 = 或者', word: CC, not_before: 以上|以下|更,
  edits: '你可以喝茶[或者 > 或]咖啡。', spares: 需要三人或以上。}
- {pairs: '没有 > 没', word: AD next.VV,
  edits: '但是，他[没有 > 没]来。', spares: 他没有理由，因此。}
- {pairs: '说道 > 说, 说 > 说道', before: '[：:。]', word: VV prev.PRON|prev.PROPN, not_after: '对.{1,8}|跟.{1,8}|来|据|听',
  edits: '他[说 > 说道]：“我同意。”', spares: 他对我说：“我同意。”}
- {pairs: '据 = 根据', word: P, after: <clause_start>, before: '[^，,。]{2,14}(?:数据|统计|报告|调查)[，,]',
  edits: '[根据 > 据]最新调查，房价上涨了。', spares: 他根据经验作了判断。}
- {pairs: '自 > 自从', word: P, before: '[^，,。]{2,14}以来', not_after: 来,
  edits: '[自 > 自从]去年以来，房价上涨了。', spares: 他来自北京。}
- {pairs: '其中 > 这其中', after: '[，,]', before: 包括,
  edits: '他买了很多书，[其中 > 这其中]包括词典。', spares: 其中一本是词典。}
- {find: '[于在] ?(<weekday>|去年|今年|明年|上周|本周|下周)', put: '{1}', word: prev.nsubj|prev.PRON next.VV|next.P|next.AD, not_before: '的|[以之]?[前后]',
  edits: '他[于去年 > 去年]退休。', spares: 这是在去年的会议上。}
- {find: '<weekday>|去年|上周|本周', put: '于{0}', word: prev.nsubj next.VV, not_after: '[于在是的上本下]', not_before: '是|有|要|会',
  edits: '他[去年 > 于去年]去了法国。', spares: 这是在去年的会议上。}
- {find: '(我们|他们|她们)的', put: '{1}', before: '国家|公司|学校|团队|球队|政府|社区|家庭',
  edits: '[我们的 > 我们]公司很大。', spares: 这是我们的。}
- {find: '(美国|英国|中国|法国|德国|日本|苏格兰|墨西哥|印尼|朝鲜|欧洲|俄罗斯)的', put: '{1}', before: '政府|经济|公司|企业|学校|私立|研究人员|官员|媒体|选民|人民|首都|法律|历史|文化|领导人|军队|民众|市场|大学', names: true,
  edits: '[美国的 > 美国]经济增长了。', spares: 美国的天气很好。}
- {find: '美国|英国|中国|法国|德国|日本|苏格兰|墨西哥|印尼|朝鲜|欧洲|俄罗斯', put: '{0}的', before: '经济|企业|学校|研究人员|媒体|选民|首都|法律|历史|民众|大学生|部分地区|大部分地区', clause_without: 的, names: true,
  edits: '[英国 > 英国的]经济增长了。', spares: 英国首相辞职了。}
- {find: '(许多|很多|大量|众多|大多数|所有|更多|其他|不同|重要|严重|巨大|类似|主要|最新)的', put: '{1}', word: next.NOUN, before: '\p{Han}{2}', not_after: '很|非常|十分|更为|最为|较为|更加|更|较|最|是|与.{1,8}|和.{1,8}|极其|如此|至关',
  edits: '政府提供了[大量的 > 大量]资金。', spares: 这是非常重要的原因。}
- {find: '大量|所有|更多|巨大', put: '{0}的', word: next.NOUN, before: '\p{Han}{2}', clause_without: 的, not_before: 权|者,
  edits: '他们需要[更多 > 更多的]时间。', spares: 所有学生都参加了比赛。}
- {find: '(?:进行|予以)(调查|讨论|投票|审查|谈判|治疗|改革|评估|分析|研究|谴责|回应|处理)', put: '{1}', before: <stop>, after: '将|会|正在|要|能|继续',
  edits: '警方将[进行调查 > 调查]。', spares: 警方对此进行调查。}
- {pairs: '与此同时 = 同时, 除此之外 > 此外, 此外 > 除此之外, 到目前为止 > 迄今, 也就是说 > 换言之, 在此之前 = 此前, 在此之后 > 此后', after: <start>, before: '[，,]',
  edits: '[与此同时 > 同时]，价格上涨了。', spares: 他们同时到达。}
- {pairs: '由于 > 因, 因为 > 因', word: P prev.nsubj, before: '[^，,。]{2,12}而',
  edits: '比赛[因为 > 因]下雨而取消。', spares: 他走了，因为他很累。}
- {pairs: '为了 > 为', after: <clause_start>, word: next.VV,
  edits: '[为了 > 为]保护环境，他骑车上班。', spares: 他这样做是为了孩子。}
- {pairs: '对于 > 对', word: P, before: '[^，,。]{1,14}(?:来说|而言)',
  edits: '[对于 > 对]学生来说，这很难。', spares: 对于这个问题，他没有回答。}
- {pairs: '对 > 对于', word: P, before: '[^，,。]{1,14}(?:来说|而言)', not_before: 于,
  edits: '[对 > 对于]学生来说，这很难。', spares: 他对学生很好。}
- {pairs: '之中 > 中, 当中 > 中, 之内 > 内', word: LC prev.NOUN|prev.M,
  edits: '学生[之中 > 中]，他最高。', spares: 他站在当中。}
- {find: '是一(?:个|名|位)', put: 是, before: '\p{Han}{2,6}<stop>', not_after: 这|那|只,
  edits: '他[是一名 > 是]医生。', spares: 他是一名 45 岁的医生。}
- {pairs: '在一份声明中 > 在声明中, 在声明中 > 在一份声明中, 接受采访时 > 受访时',
  edits: '他[在一份声明中 > 在声明中]表示感谢。', spares: 他发表了一份声明。}
- {find: '这(?:一|个)(地区|国家|问题|决定|计划|事件|项目|组织|机构|提议|政策|举措|消息)', put: '该{1}', sentence_without: 我,
  edits: '[这个问题 > 该问题]很复杂。', spares: 我觉得这个问题很难。}
- {pairs: '现在 > 现', word: NT next.AD, before: 已|正,
  edits: '他[现在 > 现]已退休。', spares: 现在是三点。}
- {pairs: '之间的 > 间的, 之间 > 间', word: LC, after: '两国|各国|国家|双方|两人',
  edits: '两国[之间的 > 间的]贸易增长了。', spares: 我们之间的事结束了。}
- {pairs: '同时也 > 同时, 而且还 > 而且, 但是却 > 但是, 仍然还 > 仍然', after: <clause_start>, not_before: '是|有|没|不',
  edits: '他喜欢唱歌，[同时也 > 同时]喜欢跳舞。', spares: 他是老师，同时也是作家。}
- {pairs: '他们的 > 其, 他的 > 其, 她的 > 其', word: prev.P|prev.VV next.NOUN, before: '\p{Han}{2}', sentence_without: '其|我|你|[？?]',
  edits: '警方搜查了他的住所，并对[他的 > 其]行为展开调查。', spares: 我喜欢他的作品。}
- {pairs: '一直以来 > 一直, 一直都 > 一直, 全部都 > 全都', word: next.VERB|next.ADP|next.ADV, not_after: 绝,
  edits: '他[一直都 > 一直]住在北京。', spares: 这条路一直都。}
- {pairs: '有 > 共有', word: VE, after: '[，,]', before: '\d+ ?(?:名|人|位|家)(?!以上|左右)',
  edits: '昨天，[有 > 共有] 20 人受伤。', spares: 他有 20 本书。}
- {pairs: '被 > 遭', word: SB, before: '逮捕|拘留|起诉|杀害|解雇|拒绝|指控|袭击|摧毁',
  edits: '嫌疑人[被 > 遭]逮捕了。', spares: 他被老师表扬了。}
- {pairs: '受到了 > 受到, 遭到了 > 遭到', before: '[^，,。]{2,12}(?:<stop>|[，,])',
  edits: '他[受到了 > 受到]批评。', spares: 他受到了。}

function_word:
- {pairs: '和 = 与, 以及 > 和, 及 > 和, 及 > 以及', word: CC, clause_without: 和|与|及, not_after: '[，,]', not_before: 其,
  edits: '他买了苹果[和 > 与]香蕉。', spares: 他和我都喜欢茶与咖啡。}
- {pairs: '与 > 同, 与 > 跟', word: P, before: '[^，,。]{1,10}(?:合作|会面|交谈|达成|进行|一起|见面|相比)', not_before: 此|其,
  edits: '公司将[与 > 跟]政府进行合作。', spares: 他和我都喜欢茶与咖啡。}
- {pairs: '因此 = 所以, 然而 = 不过, 但是 > 不过, 但是 > 可是, 但 > 可是, 此外 = 另外, 而且 > 并且, 尽管 = 虽然, 由于 > 因为, 无论 = 不管, 即使 = 即便', after: <clause_start>, not_before: '如此|如何|一|是|愿|而', sentence_without: 之所以,
  edits: '[由于 > 因为]下雨，比赛取消了。', spares: 他因此离开了公司。}
- {pairs: '因为 > 由于', after: <start>,
  edits: '[因为 > 由于]下雨，我们留在家里。', spares: 这是因为下雨。}
- {pairs: '于 > 在', word: P prev.NOUN|prev.PROPN|prev.AD|prev.PRON, before: '\d+|<weekday>|今年|去年|上周|本周', clause_without: 在,
  edits: '公司[于 > 在] 2010 年成立。', spares: 他生于北京。}
- {pairs: '在 > 于', word: P prev.NOUN|prev.PROPN|prev.AD, before: '(?:<year> ?年|<weekday>)(?!的|[以之]?[前后])', clause_without: 于|的,
  edits: '公司[在 > 于] 2010 年成立。', spares: 公司在 2010 年之前成立。}
- {pairs: '此次 = 这次, 本次 > 这次, 为何 = 为什么, 如何 > 怎样, 仍然 = 依然, 一直 > 始终, 例如 = 比如, 或许 = 也许, 至少 > 起码', not_after: 无论|不管, not_before: 到|以来|在,
  edits: '[这次 > 此次]会议很成功。', spares: 无论如何他都会来。}
- {pairs: '非常 = 十分, 极其 = 极为, 更加 = 更为', word: AD next.VA, not_before: 好|多|大|高|快|棒|少|小,
  edits: '这件事[非常 > 十分]重要。', spares: 他的成绩非常好。}
- {pairs: '位 > 名', word: M, after: '[一两三四五六七八九十\d]', not_after: '第.{1,2}', before: '\p{Han}{2}',
  edits: '三[位 > 名]专家参加了会议。', spares: 他排在第三位。}
- {pairs: '超过 > 逾', before: '\d+', after: '有|<clause_start>', not_after: 没有,
  edits: '[超过 > 逾] 800 人参加了会议。', spares: 他的成绩超过了我。}
- {pairs: '仅 > 只, 只 > 仅', word: AD, before: '有 ?\d+|剩|需', not_after: 不|仅,
  edits: '他[只 > 仅]需等待。', spares: 他只去过五次北京。}
- {pairs: '未 > 没有, 尚未 > 还没有, 并未 > 并没有', word: next.VV, not_before: '能|经|来|予|获|曾|\w[，,。]', not_after: 从|尚|并,
  edits: '警方[尚未 > 还没有]公布结果。', spares: 他从未去过北京。}
- {pairs: '无法 > 没法, 即将 > 就要', word: next.VV, clause_without: 的,
  edits: '他[无法 > 没法]参加会议。', spares: 这是无法解决的问题。}
- {pairs: '向 > 对', word: P, before: '[^，,。]{1,10}(?:表示|说)',
  edits: '他[向 > 对]记者表示感谢。', spares: 他向北走。}
- {pairs: '该 > 这个, 该 > 这一', word: DT, before: 地区|国家|组织|计划|项目|问题|品牌|机构|团体|决定|提议|政策,
  edits: '[该 > 这一]地区经常下雨。', spares: 你该走了。}

reporting_verb:
- {pairs: '表示 > 称, 表示 > 说, 称 > 表示, 指出 > 表示', word: VV prev.nsubj|prev.AD, before: '[，,：:]', not_after: 据|报道|声明|这|数据|报告|消息|新闻|名|文章,
  edits: '他[表示 > 说]，他会参加。', spares: 约翰·史密斯（John Smith）表示同意。}
- {pairs: '说 > 表示', word: VV prev.PRON|prev.PROPN, before: '[，,：:。]', not_after: '对.{1,12}|跟.{1,8}|来|据|听|我|你|和.{1,8}',
  edits: '他[说 > 表示]：“我同意。”', spares: 他对我说：“我同意。”}
- {pairs: '补充说 = 补充道, 补充称 > 补充说',
  edits: '他[补充说 > 补充道]，计划会继续。', spares: 他补充了水分。}
- {pairs: '认为 = 觉得', after: 我|我们|我不|他|她,
  edits: '我[认为 > 觉得]他会来。', spares: 专家普遍认为如此。}

synonym:
- pairs: 目前 = 当前, 如今 > 现在, 立即 = 立刻, 再次 = 再度, 经常 = 常常, 迅速 > 快速, 突然 > 忽然, 似乎 > 好像,
    确实 = 的确, 依旧 > 仍旧, 随后 > 之后, 首次 > 第一次, 尤其是 = 特别是, 实际上 = 事实上, 日益 > 日渐, 逐渐 > 渐渐
  word: AD|NT
  not_after: 到|截至|至
  not_before: 为止|的
  edits: '[随后 > 之后]，他离开了公司。'
  spares: 到目前为止一切顺利。
- pairs: 导致 = 造成, 获得 > 得到, 遭到 > 遭受, 更改 = 变更, 抵达 > 到达, 到达 > 抵达, 担心 > 担忧, 提升 > 提高, 期望 > 希望, 具备 > 具有, 表明 > 显示, 坍塌 = 倒塌, 丧生 > 遇难, 去世 = 逝世, 逮捕 > 拘捕, 收看 > 观看, 预计 = 预期,
    缺乏 > 缺少, 出售 > 售卖, 赞成 > 赞同, 击败 > 打败, 寻找 > 找寻, 修建 > 建造, 引发 = 引起
  word: VV
  edits: 总统昨天[抵达 > 到达]北京。
  spares: 这是他的期望。
- pairs: 许多 = 很多, 众多 > 许多, 早晨 = 早上, 晚间 > 晚上, 昨日 = 昨天, 今日 > 今天, 上个月 = 上月, 男童 > 男孩, 女童 > 女孩,
    方法 > 办法, 观点 > 看法, 状况 > 情况, 现今 > 如今, 近年来 = 近几年, 照片 > 相片, 雇员 > 员工, 商店 > 店铺, 房屋 > 房子, 一系列 > 一连串, 全世界 > 全球, 数十 > 几十, 数百 > 几百, 数千 > 几千
  not_after: 了|得|如此|这么|那么|人数|数量
  edits: '[许多 > 很多]学生参加了比赛。'
  spares: 他买了很多。
