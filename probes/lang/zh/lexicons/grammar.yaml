# Simplified Chinese, as docs/adding_a_language.md describes. Model-written.
# The parser has the Chinese Treebank's tags and no UD features.
parser:
  name: zh_core_web_sm
  version: 3.8.0
  sha256: b099841a3f8c0e591ffff295c4aa30b243c3d7cc21446ff5ca2fac52792c34ea
libraries: [spacy, spacy-pkuseg]
orders: ['{phrase}，{subject}', '{subject}{phrase}']

roles:
  name: ent=PERSON|ent=ORG|ent=GPE|ent=FAC|ent=EVENT|ent=WORK_OF_ART|ent=LAW
  capitalised: '!PUNCT'
  subject: nsubj PRON|ent=PERSON|lemma=警方 next.VERB|next.ADV|next.ADP|next.NT
  main_adjunct: nmod:tmod head.ROOT
  time_adjunct: nmod:tmod|nmod:prep|dep|advmod next.VERB|next.ADP|next.ADV|next.PUNCT head.VERB
  place_adjunct: nmod:prep whole ent=GPE head.VERB next.VERB
  loose_clause: VERB
  list_member: conj
  first_conjunct: conj whole prev.ADP|prev.VERB|prev.PUNCT !prev.lemma=、
  last_conjunct: '!child.compound:nn !child.amod !child.nmod:assmod !compound:nn !next.NOUN !next.PROPN !next.lemma=、 !next.CCONJ'

classes:
  capital: (?!)
  start: (?:^|[。！？：:])[“"]?
  clause_start: (?:^|[。！？：:，,；;])[“”"]?
  stop: '[。！]|[，,][”"]'
  title: '[“"‘][^“”"，。！？]{1,9}[”"“’]|《[^》]*》'
  ill_formed: '[，,、][，,。、]|的的|不不|了了|将将|会会|在在'
  comma: '[，,]'
  list_comma: 、
  and: 和|与|以及|及|或
  item: \p{Han}{2,5}
  weekday: (?:周|星期)[一二三四五六日天]
  year: (?:1[5-9]|20)\d\d
  dated_year: (?<![\d–-])<year>(?= ?年(?!代|前))
  future: 将|计划|预计|到|至|之前|年前|展望
  numeral: '[两三四五六七八九十]'
  number: \d[\d.,]*|[一两二三四五六七八九十百千万]+|几|数
  amount: (?<![\da-zA-Z.,:：/–-])(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?![\d:：/–-]|[.,]\d)
  limited: '[%％]|岁|度|分钟|小时|个月'
  measure: 名|位|个|人|次|场|家|座|项|起|件|所|辆|架|艘|条|只|种|张|份|天|周|岁|年|英里|英尺|英寸|公里|米|磅|美元|英镑|欧元|分钟|小时|票|枚|部|支
  counted: (?:[%％]|[万亿]|<measure>)(?![\p{Han}]{0,3}(?:以上|以下|左右|多|余|上下|之间|以内)|\s?[至到-])
  bound: 超过|超过了|逾|约|约为|约有|近|至少|至少有|最多|多达|高达|不到|不足|大概|将近|低于|高于|少于|多于|上|达
  no_amount_after: <bound>|(?:<bound>)\p{Han}{1,3}|第|[至到或]|[($£€（]|每
  time: (?:[于在] ?)?(?:(?:上|本|下)?<weekday>(?:早晨|早上|上午|下午|晚上|晚间|晚)?|<year> ?年(?:\ ?\d\d? ?月(?:\ ?\d\d? ?日)?)?|
    \d\d? ?月 ?\d\d? ?日|(?:去年|今年|明年)(?:\ ?\d\d? ?月份?)?|昨天|昨日|上周|本周|下周|上个月|近年来|上个?赛季)
  place: 在\p{Han}{2,5}?(?=举行|举办|召开|发表|参加|会见|进行|遭|被|接受|表示|拍摄|出席|开设|推出)
  movable: <weekday>|去年|昨天|上周|今年|目前
  binds_next: 从|自|到|至|于|在|是|比|和|与|或|截至|直到|为|的|早|年|月|、|上|本|下|[（(]
  binds_previous: 的|以来|起|开始|之前|之后|前|后|至|到|和|与|才|就|[（(、]|\d+|一早|整|早|晚|初|底|末|同期|[上中下]午|凌晨|时|期间
  needs_adjunct: <negation>|发生|出生|生于|始于|定于|首次|第一|成立
  after_fronted: '[，,] ?'
  subordinator: 因为|原因是|以便|从而|导致|造成|其中|尽管|这使得|此前
  needs_clause: 之所以|不仅|不但|虽然|尽管|由于|因为|如果|当|随着|[后时前中]，$|[“"]
  counts_items: <number>|分别|之间|等|包括|例如|比如
  ordered: 分别|前者|后者|依次|先后|顺序
  negation: 不(?!过|仅|但|断|同|少|久|错|幸|管|论)|没|未(?!来)|无(?!论)|非(?!常|洲)|别(?<![特分个区告级类性识差]别)|否|勿
  scope: <negation>|只|也|都|才|就|还|[？?]
  stays_by_verb: 的|[，,（(]|早|晚|[上下]午|\d+
  unasserted: '[？?]|如果|假如|若|是否|无论|不管|除非|只要|一旦|即使|吗|呢|只有'
  polarity: 任何|什么|从来|根本|丝毫|再|都|才|只|仅|一些|有些|许多|很多|所有|每|几乎|甚至|多么|如此|那么|这么|一点|将近|至少|到处|或
  adverb: 还|也|就|很|非常|十分|太|更|最|绝|决|毫|一直|总是|仍|仍然|依然|已|已经|曾|又|确实|真|完全|一定|肯定|相当|而|却|正|本来
  dependent: 因为|由于|因此|所以|从而|以便|为了|而且|不仅|尽管|虽然|但|之所以|其中|随后|然后|随着|这样
  foretold: 在|于|继续|成为|举行|参加|进行|开始|提供|有|获得|推出|迎战|前往|使|导致|面临|出席|访问|发布|发表|宣布|接受|带来|出现|达到|持续|采取|包括|受到|被|与|对|向|为
  event: 比赛|选举|大选|会议|袭击|事故|公投|战争|演讲|投票|听证会|峰会|访问|地震|海啸|集会|活动|事件|训练|辩论|采访|调查|发生|结束|开始
  idiom: 不得不|不能不|不可能不|不可或缺|不可思议|不知道为什么|不是.{1,20}(?:而|就)是|第[一二]次世界大战|第三方|第三世界|
    最高法院|高级|大多数|大部分|大使|大学|大会|大选|大约|大概|小时|小组|新闻|老师|高中|长官|可能性|之所以|也就是说|是因为|
    [红黄]牌|前所未有|上半场|下半场|多少|一方面|有时|有些|有关|有点|所有|没有什么|没什么|没想到|会众|伦敦德里|下加州|百货商店|国务卿
