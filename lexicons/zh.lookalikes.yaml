# Chinese words that often go with a status, but too loosely to be cues. They only raise a target's doubt.

like_negation:
  forms: [无, 未, 没, 不, 否, 非, 阴性, 消失, 消退, 排除, 除外, 好了, 退了, 痊愈, 缓解]
like_speculation:
  forms: [可能, 疑, 考虑, 是否, 是不是, 会不会, 吗, 么, 像, 似, 待, 鉴别, 也许, 估计, 担心, 还是, 应该, "?", 倾向, 排除, 除外, 不详]
like_history:
  forms: [曾, 既往, 以前, 之前, 年前, 去年, 前年, 小时候, 得过, 有过, 患过, 做过, 史, 术后, 陈旧, 岁时, 出生时, 当时]
  patterns: ['(19|20)\d\d']
like_condition:
  forms: [如, 若, 一旦, 万一, 要是, 的话, 就, 会, 防, 避免, 以免, 风险, 危险, 警惕, 注意, 及时, 随诊, 就诊, 怕, 以后, 将来, 告知, 并发症, 监测, 观察]
like_other_person:
  forms: [家族, 家里, 家中, 家人, 遗传, 接触, 传染, 我自己, 班上, 别人, 大人, 孕期, 怀孕]
