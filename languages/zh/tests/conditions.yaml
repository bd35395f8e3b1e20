# Model-labelled sentences on orders, warnings and outlooks, and on events that only look like them.
format: 1
mode: both
tests:
  # An order makes a condition.
  - "嘱患者[发热](hypothetical)、[腹痛](hypothetical)随诊。"
  - "体温超过38.5℃或[抽搐](hypothetical)需急诊就诊。"
  - "出现[胸闷](hypothetical)、[气短](hypothetical)，立即急诊就诊。"
  - "医生说[高烧](hypothetical)就吃退烧药"
  - "遇[过敏](hypothetical)即停用。"
  - "[胸痛](hypothetical)发作时舌下含服硝酸甘油。"
  - "再[发烧](hypothetical)的话怎么办"
  - "下次[发烧](hypothetical)还会[抽](uncertain? hypothetical)吗"
  # What happened, and what is there, make none.
  - "遇冷即[咳嗽]()。"
  - "因[腹痛]()加重立即来院。"
  - "出现[呕血]()后立即送医。"
  - "出现[寒战]()，立即停止输液。"
  - "有[贫血]()应及时纠正。"
  - "肝内有[囊肿]()请随诊。"
  - "[发烧]()超过三天了要去医院吗"
  - "吃了鸡蛋就会出现[皮疹]()。"
  - "预防性使用抗生素后仍[发热]()。"
  - "予预防[感染](hypothetical)治疗后[腹痛]()减轻。"
  # Warnings.
  - "告知家属术中可能发生[大出血](hypothetical)。"
  - "告知家属可能是[肿瘤](uncertain)。"
  - "告知手术风险，如[出血](hypothetical)、[感染](hypothetical)等。"
  - "术后可能出现的情况：1.[出血](hypothetical)；2.[切口感染](hypothetical)。"
  - "若不控制血糖，会出现[酮症](hypothetical)。"
  - "不治疗会得[肺炎](hypothetical)。"
  - "不会导致[肺炎](negated)。"
  - "该药可引起[干咳](hypothetical)。"
  - "防[跌倒](hypothetical)、防[压疮](hypothetical)。"
  - "可能引起[腹痛]()的[结石](negated)未见。"
  - "肿物可能引起了[梗阻](uncertain)。"
  - "会不会留下[后遗症](uncertain hypothetical)"
