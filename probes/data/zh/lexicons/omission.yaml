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
  before: 警方|官员|媒体|公司|游客|男子|女子|学生|选民|记者|军队|科学家|当局|企业|球员|歌手|演员|公民|议员|外交部长|首相|总统|总理
  after: <clause_start>|名|位|家|据
  clause_without: 和|与|、
- find: 私立|非法|武装|匿名|秘密|女性|男性|外国|临时|前任|红色|黑色|白色|蓝色|热带|军事|小型|大型|年轻|资深|地方|独立|高级|全国性
  put: ''
  word: amod|compound:nn whole next.NOUN
  before: 学校|移民|人员|官员|消息|会议|游客|学生|员工|汽车|风暴|行动|企业|公司|议员|记者|球员|组织|团体|调查|顾问|选民|飞机|基地|男子|女子
  clause_without: 和|与|、
