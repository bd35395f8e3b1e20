# Model-labelled sentences with rarer cue words and typos, and near misses that stay affirmed.
format: 1
mode: both
tests:
  - "屋里没[空调](negated)有[风扇]()。"
  - "报告里没提到有[结节](negated)。"
  - "[头痛](hypothetical)时服用止痛片。"
  - "患者[胸痛]()时含服硝酸甘油可缓解。"
  - "遇[皮疹](hypothetical)应停药。"
  - "今天没那么[疼]()了。"
  - "没有这样的[症状](negated)。"
  - "[疼痛]()7分，[呕吐](negated)：无"
  - "[皮疹](negated)已消散。"
  - "[皮疹]()未完全消散。"
  - "该不会是[肺炎](uncertain)吧。"
  - "[结核](uncertain)尚待证实。"
  - "年少时患[哮喘](historical)。"
  - "继父患[肺结核](other_experiencer)。"
  - "患者生母患[乳腺癌](other_experiencer)。"
  - "未培养出[细菌](negated)。"
  - "未见[结节]()变大。"
  - "来大姨妈后[腹痛]()。"
  - "突发小便[失禁]()。"
  - "出现[皮疹]()并发小水疱，伴[瘙痒]()。"
