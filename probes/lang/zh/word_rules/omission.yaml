# Model-written. Dates, places, clauses and lists have shared rules.
everywhere:
  outside: <idiom>|<title>
  clause_without: <negation>|[？?]

modifier:
- find: ' ?\d\d? ?岁的?'
  put: ''
  after: 名|位|个
  before: 男\w|女\w|少年|少女|儿童|学生|老人|青年
  sentence_without: 岁
  edits: 一名[ 45 岁的 > ]男子受伤了。
  spares: 他今年 45 岁。
- find: 私立|非法|武装|匿名|秘密|女性|男性|外国|临时|前任|红色|黑色|白色|蓝色|热带|军事|小型|大型|年轻|资深|地方|独立|高级|全国性
  put: ''
  word: amod|compound:nn whole next.NOUN
  before: 学校|移民|人员|官员|消息|会议|游客|学生|员工|汽车|风暴|行动|企业|公司|议员|记者|球员|组织|团体|调查|顾问|选民|飞机|基地|男子|女子
  clause_without: 和|与|、
  edits: 他在[私立 > ]学校读书。
  spares: 这件事是秘密。
- find: 女|男|前|副|新|老
  put: ''
  word: amod|JJ|compound:nn
  before: 议员|首相|总统|总理|部长|主席|总裁|市长|州长|学生|演员|歌手|记者|乘客|教练|队长|法官|官员|专辑|外交大臣|外交部长
  not_after: 此|之|以|目|日|年|月|的
  edits: '[前 > ]总统发表了演讲。'
  spares: 这两辆车是新的。
- find: 北部|南部|东部|西部|中部|西南部|东北部|西北部|东南部
  put: ''
  word: prev.ent=GPE
  not_before: 和|与|及|、|时间|地区
  edits: 地震发生在日本[北部 > ]。
  spares: 北部地区很冷。
- find: (?:\d+|[两三四五六七八九十]) ?(?:名|位)
  put: ''
  word: prev.VERB|prev.AS|prev.PUNCT
  before: \p{Han}{2}
  not_after: <no_amount_after>|有|、|共|这|的
  clause_without: <number>
  edits: 警方逮捕了[三名 > ]男子。
  spares: 警方逮捕了至少三名男子。
- find: ' ?\d\d? ?岁的'
  put: ''
  word: next.PROPN|next.X|next.ent=PERSON
  after: <clause_start>
  sentence_without: 岁
  edits: '[22 岁的 > ]约翰逊获得了冠军。'
  spares: 他是一名 45 岁的医生。
- find: 严重|连夜|秘密|公开|非法|正式|紧急|首次|再次|暂时|多次|大幅|当场|意外|独自|提前|故意|反复|免费|自动
  put: ''
  word: AD advmod next.VV
  not_after: 很|最|更|十分|非常|较|将
  edits: 价格[大幅 > ]上涨。
  spares: 这件事是秘密。
- find: (?:[3-9]|[1-9]\d|[三四五六七八九十]) ?(名|人|家|次|天|座|辆|场|位|项|起|枚|所|个月|周|年)
  put: 多{1}
  not_after: <no_amount_after>|<number>|这|那|前|仅|仅有|仅仅|只|只有|周|星期|的|共|过去|未来|月
  not_before: 多|半|左右|以上|级|代|中|来|内
  clause_without: <number>|多|仅|只
  edits: 他有[三辆 > 多辆]车。
  spares: 他在三天内完成了工作。

adjunct:
- {find: 早晨|早上|早间|上午|下午|晚上|晚间|夜间|凌晨, put: '', after: <weekday>, not_before: '[及和或至到]|\d+|.{1,2}点',
  edits: '周六[上午 > ]，总统会见了记者。', spares: 周六上午九点，会议开始。}
- {find: '\d\d? ?日', put: '', after: '\d ?月', not_before: '[至到]|星期|周|[（(]|[上下]午|晚',
  edits: '会议在 5 月 [3 日 > ]举行。', spares: 会议持续了 3 日。}
- {find: '<year> ?年 ?', put: '', before: '\d\d? ?月', not_after: '[至到]',
  edits: '会议在 [2018 年  > ]5 月举行。', spares: 会议在 2018 年举行。}
