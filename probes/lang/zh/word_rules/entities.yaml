# Model-written. A name that is glossed in brackets stays, since the gloss would still be right.
everywhere:
  outside: <idiom>
  not_before: '[”"]? ?[（(]'

person:
- find: (\p{Han}{1,5}[·•])\p{Han}{2,4}
  put: ['{1}米勒', '{1}诺瓦克', '{1}费舍尔', '{1}卡特', '{1}莫雷诺', '{1}沙利文']
  word: PROPN ent=PERSON
  before: '[，,。、]|说|表示|称|的|在|于|和|与|是|先生|女士'
  not_before: (?<=[还也则曾又在将已说称])
  edits: 记者采访了[约翰·史密斯 > 约翰·卡特]。
  spares: 约翰·史密斯（John Smith）表示同意。
- find: 特朗普|奥巴马|普京|默克尔|马克龙|约翰逊|克林顿|科尔宾|布什
  put: [米勒, 贝克尔, 诺瓦克, 费舍尔, 卡特, 罗马诺, 哈珀, 莫雷诺, 沙利文, 韦伯, 安德森]
  not_before: '[·•]|大厦'
  edits: 记者采访了[奥巴马 > 哈珀]。
  spares: 他住在特朗普大厦。
- find: (?<=[A-Z][a-z]+ )[A-Z][a-z]{2,}
  put: [Miller, Becker, Novak, Fischer, Carter, Romano, Harper, Moreno, Sullivan]
  before: 说|表示|称|认为|补充|指出|告诉|写道|说道|先生|女士
  not_after: News|The|Daily|New|York|Sky|Fox
  edits: John [Smith > Harper] 表示同意。
  spares: Fox News 播出了节目。

place:
- among:
  - 德国, 法国, 西班牙, 意大利, 波兰, 希腊, 瑞典, 奥地利, 葡萄牙, 比利时, 丹麦, 挪威, 英国, 俄罗斯, 土耳其, 马其顿, 塞尔维亚
  - 中国, 日本, 印度, 印度尼西亚, 泰国, 越南, 巴基斯坦, 朝鲜, 韩国, 马来西亚, 澳大利亚, 伊朗, 叙利亚, 以色列
  - 美国, 加拿大, 墨西哥, 巴西, 阿根廷, 智利, 秘鲁, 玻利维亚, 哥伦比亚, 委内瑞拉
  - 尼日利亚, 肯尼亚, 加纳, 南非, 埃及, 乌干达
  - 苏格兰, 威尔士, 英格兰
  - 加利福尼亚州, 得克萨斯州, 佛罗里达州, 亚利桑那州, 俄亥俄州, 内华达州, 犹他州
  - 欧洲, 亚洲, 非洲, 南美洲
  - 伦敦, 曼彻斯特, 伯明翰, 格拉斯哥, 爱丁堡
  - 柏林, 巴黎, 马德里, 罗马, 维也纳, 布鲁塞尔, 巴塞罗那, 莫斯科, 雅典
  - 纽约, 芝加哥, 波士顿, 洛杉矶, 旧金山, 休斯顿, 西雅图, 华盛顿
  - 北京, 东京, 首尔, 雅加达, 曼谷, 上海
  word: '!prev.PROPN !next.PROPN !next.ent=GPE'
  not_after: 新|北|南|[（(]|首都
  not_before: 半岛|战争|湾|时报|邮报|特区|大学|共和国|联盟|议会|广播|城|州|洋|教
  edits: 总统昨天抵达[北京 > 曼谷]。
  spares: 他在读纽约时报。

organisation:
- among: ['谷歌, 脸书, 微软, 亚马逊, 三星', 'CNN, CBS, NBC, BBC', '路透社, 美联社, 法新社, 彭博社', '阿森纳, 切尔西, 曼联, 曼城',
    '欧盟, 北约, 联合国', '民主党, 共和党', '工党, 保守党', 'Google, Facebook, Microsoft, Twitter']
  not_after: '[（(]|自由|社会'
  sentence_without: 脱欧
  edits: 他在[微软 > 三星]工作。
  spares: 他加入了自由民主党。
