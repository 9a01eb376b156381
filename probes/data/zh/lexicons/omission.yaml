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
- find: 英国|美国|法国|德国|中国|日本|俄罗斯|西班牙|意大利|苏格兰|印尼|土耳其|墨西哥|加拿大|澳大利亚|伊朗|朝鲜|韩国|印度|希腊
  put: ''
  before: 警方|官员|媒体|公司|游客|男子|女子|学生|选民|记者|军队|科学家|当局|企业|球员|歌手|演员|公民|议员|政府|民众|专家|研究人员|市场|品牌|科研人员
  after: <clause_start>|名|位|家|据
  clause_without: 和|与|、
- find: 私立|非法|武装|匿名|秘密|女性|男性|外国|临时|前任|红色|黑色|白色|蓝色|热带|军事|小型|大型|年轻|资深|地方|独立|高级|全国性
  put: ''
  word: amod|compound:nn whole next.NOUN
  before: 学校|移民|人员|官员|消息|会议|游客|学生|员工|汽车|风暴|行动|企业|公司|议员|记者|球员|组织|团体|调查|顾问|选民|飞机|基地|男子|女子
  clause_without: 和|与|、
- find: 女|男|前|副|新|老
  put: ''
  word: amod|JJ|compound:nn
  before: 议员|首相|总统|总理|部长|主席|总裁|市长|州长|学生|演员|歌手|记者|乘客|教练|队长|法官|官员|专辑|外交大臣|外交部长
  not_after: 此|之|以|目|日|年|月|的
- find: 北部|南部|东部|西部|中部|西南部|东北部|西北部|东南部
  put: ''
  word: prev.ent=GPE
  not_before: 和|与|及|、|时间|地区
- find: (?:\d+|[两三四五六七八九十]) ?(?:名|位)
  put: ''
  word: prev.VERB|prev.AS|prev.PUNCT
  before: \p{Han}{2}
  not_after: <no_amount_after>|有|、|共|这|的
  clause_without: <number>
- find: ' ?\d\d? ?岁的'
  put: ''
  word: next.PROPN|next.X|next.ent=PERSON
  after: <clause_start>
  sentence_without: 岁
- find: 严重|连夜|秘密|公开|非法|正式|紧急|首次|再次|暂时|多次|大幅|当场|意外|独自|提前|故意|反复|免费|自动
  put: ''
  word: AD advmod next.VV
  not_after: 很|最|更|十分|非常|较|将
- find: (?:[3-9]|[1-9]\d|[三四五六七八九十]) ?(名|人|家|次|天|座|辆|场|位|项|起|枚|所|个月|周|年)
  put: 多{1}
  not_after: <no_amount_after>|<number>|这|那|前|仅|仅有|仅仅|只|只有|周|星期|的|共|过去|未来|月
  not_before: 多|半|左右|以上|级|代|中|来|内
  clause_without: <number>|多|仅|只

adjunct:
- {find: 早晨|早上|早间|上午|下午|晚上|晚间|夜间|凌晨, put: '', after: <weekday>, not_before: '[及和或至到]|\d+|.{1,2}点'}
- {find: '\d\d? ?日', put: '', after: '\d ?月', not_before: '[至到]|星期|周|[（(]|[上下]午|晚'}
- {find: '<year> ?年 ?', put: '', before: '\d\d? ?月', not_after: '[至到]'}
