# Invented notes with model-labelled targets. They show behaviour, and give no accuracy figure.
format: 1
mode: both
tests:
  - name: discharge summary
    text: |
      出院记录
      主诉：反复[胸闷]()、[气促]()2年，加重伴[双下肢水肿]()1周。
      现病史：患者2年前开始于活动后出现[心悸]()，休息后可缓解，不伴[胸痛](negated)及[放射痛](negated)，未予重视。1周前受凉后[咳嗽]()，咳[白痰]()，夜间不能[平卧](negated)，无[发热](negated)、[寒战](negated)，无[咯血](negated)，无[黑朦](negated)，[晕厥](negated)等。自服利尿剂后[水肿]()未见明显消退。外院胸片提示[心影增大]()，考虑“[心力衰竭](uncertain)”，为进一步诊治收入我科。起病以来精神欠佳，[食欲不振]()，体重无明显[下降](negated)。
      既往史：[高血压](historical)15年。8年前因[胆囊结石](historical)行[胆囊切除术](historical)。否认[糖尿病](negated historical)、[脑卒中](negated historical)病史，否认[肝炎](negated historical)，[结核](negated historical)等传染病史。
      个人史：有[吸烟](historical)史30年，不[饮酒](negated)。
      家族史：父亲死于[心肌梗死](other_experiencer historical?)，一姐患[甲状腺癌](other_experiencer)。否认家族中有[猝死](negated other_experiencer historical?)者。
      体格检查：神志清，皮肤巩膜无[黄染](negated)，[颈静脉怒张]()。双肺底可闻及[湿啰音]()，未闻及[哮鸣音](negated)。[心律不齐]()，各瓣膜区未闻及病理性[杂音](negated)。腹软，[压痛](negated)（-），[肝颈静脉回流征]()（+），[移动性浊音](negated)阴性。[病理反射](negated)未引出。
      诊疗经过：入院后查[肌钙蛋白](negated)阴性，心电图示[心房颤动]()。肺动脉CTA已排除[肺栓塞](negated)。[肺部感染](uncertain)不能除外，予[头孢曲松]()治疗。住院期间未再发作[夜间阵发性呼吸困难](negated)，现[腹胀](negated)已消失，仍有轻度[乏力]()。
      出院诊断：
      1. [慢性心力衰竭]()急性加重
      2. [非瓣膜性房颤]()
      3. [缺血性心肌病](uncertain)？
      4. [甲状腺功能亢进](uncertain)待排
      出院医嘱：规律服用[利伐沙班]()，注意观察有无[牙龈出血](hypothetical)。如出现[黑便](hypothetical)、[头痛](hypothetical)或[肢体无力](hypothetical)，请立即到[急诊科]()就诊。
  - name: radiology report
    text: |
      检查项目：胸部及上腹部CT平扫+增强
      临床资料：[结肠癌](historical)术后3年，近1月[消瘦]()。其母有[肺癌](other_experiencer historical?)病史。
      影像所见：
      胸廓对称。右肺上叶见一不规则[结节]()，边缘可见[毛刺]()，内未见[钙化](negated)及[空洞](negated)，增强后呈不均匀[强化]()。左肺下叶[条索影]()较前无明显变化。余肺野未见[实变](negated)、[磨玻璃影](negated)或其他
      [异常密度影](negated)。气管及主支气管通畅，无[狭窄](negated)。纵隔内未见明显增大的[淋巴结](negated)。右侧少量[胸腔积液]()，左侧胸膜无[增厚](negated)、[粘连](negated)，[心包积液](negated)未见。
      肝右叶见类圆形[低密度灶]()，边界不清，无明显[强化](negated)。肝内外胆管未见[扩张](negated)。[胆囊](negated)缺如。胰周未见[渗出](negated)但[胰管增宽]()。左肾见无强化的[囊性灶]()。未见[腹水]()增多。所见骨质未见明确[破坏](negated)征象，左侧第5肋陈旧性[骨折](historical)。
      诊断意见：
      1、右肺上叶[占位]()，[转移瘤](uncertain)可能性大，[原发性肺癌](uncertain)不除外，建议[穿刺活检](hypothetical?)。
      2、肝右叶[病灶]()，性质待定，[囊肿](uncertain)？[血管瘤](uncertain)？建议MRI检查以排除[肝转移](uncertain)。
      3、左肾[病变]()，考虑为[单纯性囊肿](uncertain)。
      4、左肺下叶改变，符合[慢性炎症](uncertain)表现。
      5、吻合口区未见[肿瘤复发](negated)证据。若出现[腹痛](hypothetical)请及时复查。
  # Across a gap, 无 and 语 are no idiom.
  - "[啰音](negated)：无      语音传导正常"
  - "過去病史：[氣喘](historical)。\n現在病史：[咳嗽]()三天。"
  - "病史：患者[腹痛]()，伴[呕吐]()。"
  - "家族史：父母体健。\n神志清，[贫血貌]()。"
  - "患者3年前活动后[胸闷]()，未诊治。"
  - "2016年3月起[腰痛]()。"
  - "现遗留[偏瘫]()、[言语不能]()，留置胃管。"
  - "若病灶不吸收需行穿刺排除[肿瘤](uncertain hypothetical?)。"
  - "无[黑朦](negated)，[晕厥](negated)，急诊查心电图。"
  - "考虑[炎症](uncertain)治疗后[咳嗽]()好转。"
  - "末见[结石](negated)。"
  - "早期、不[吸烟](negated)、[腺癌]()的患者较多。"
  - "主任查房认为：患者[贫血]()，[溶血](uncertain)待排。"
  - "既往有[手术](historical)史，[肠粘连](uncertain)可能大。"
  - "[发热](hypothetical)或[抽搐](hypothetical)者速来院。"
  - "3年前感染[乙肝](historical)。"
