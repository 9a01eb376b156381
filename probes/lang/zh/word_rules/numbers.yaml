# Model-written. Amounts and years in digits have shared rules.
everywhere:
  outside: <idiom>
  clause_without: <negation>|如果|[？?]

quantity:
- find: 两(名|位|次|场|家|座|项|起|辆|天|周|年|个月|小时)
  put: ['三{1}', '四{1}', '五{1}']
  not_after: &loose <no_amount_after>|<number>|这|那|前|头
  not_before: &open 多|半|左右|以上|级
  sentence_without: &enumerated 分别|双方|之间|[：:、]|和|与
  edits: 他有[两辆 > 四辆]车。
  spares: 这两辆车是新的。
- find: '[三四五](名|位|个|次|场|家|座|项|起|辆|天|周|年|个月|小时)'
  put: ['两{1}', '七{1}', '八{1}']
  not_after: <no_amount_after>|<number>|这|那|周|星期
  not_before: *open
  sentence_without: *enumerated
  edits: 他有[三辆 > 七辆]车。
  spares: 警方逮捕了至少三名男子。
- find: '[六七八九十](名|位|个|次|场|家|座|项|起|辆|天|周|年|个月|小时)'
  put: ['三{1}', '四{1}']
  not_after: <no_amount_after>|<number>|这|那|周|星期
  not_before: *open
  sentence_without: *enumerated
  edits: 他有[八名 > 四名]助手。
  spares: 他有十名以上助手。

magnitude:
- {pairs: 亿 > 万, after: \d, before: 美元|英镑|欧元, not_after: '(?:<bound>) ?[\d.]+',
  edits: '项目耗资 3 [亿 > 万]美元。', spares: 项目耗资超过 3 亿美元。}

date:
- among: ['周一, 周二, 周三, 周四, 周五, 周六, 周日', '星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 星期日']
  not_after: <number>
  sentence_without: <weekday>|周末
  edits: 他[周一 > 周五]去上海。
  spares: 会议在周三或周四举行。
- {find: '(?:[13578]|1[02])( ?月份?)', put: ['3{1}', '7{1}', '10{1}'], not_after: '[至到-]', sentence_without: '\d ?月',
  edits: '会议在 [5 月 > 7 月] 3 日举行。', spares: 会议在 5 月至 7 月举行。}
- {find: '(?:[2469]|11)( ?月份?)', put: ['5{1}', '8{1}', '12{1}'], not_after: '[至到-]', sentence_without: '\d ?月',
  edits: '会议在 [6 月 > 8 月]举行。', spares: 会议在 6 月至 9 月举行。}
- {among: '一月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月', endings: '-, 份', not_after: <number>, sentence_without: 月,
  edits: '他[五月份 > 九月份]回国。', spares: 会议在三月或四月举行。}

ordinal:
- among: 第二, 第三, 第四, 第五, 第六, 第八
  before: 名|位|场|张|届|轮|部|座|家|大|高|个|次
  not_before: 次公投
  sentence_without: 第
  edits: 这是他的[第三 > 第六]部电影。
  spares: 第三，我们需要时间。
