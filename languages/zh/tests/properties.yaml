# Model-labelled templates, which must hold for every filling.
format: 1
mode: both
words:
  finding: [发热, 咳嗽, 胸痛, 腹泻, 皮疹, 胸腔积液, 心律不齐, 意识障碍, 发作性头晕]
  disease: [高血压, 糖尿病, 肺结核, 冠心病, 非霍奇金淋巴瘤, 肾功能不全]
  denies: [无, 无明显, 否认, 没有, 未见, 未出现, 不伴, 未诉, 無, 沒有]
  hedges: [考虑, 疑似, 怀疑, 可能是, 不排除, 不除外, 不能完全排除, 难以排除]
  closes: [可能, 可能性大, 待排, 不除外, 不能排除]
  but: [但有, 但是出现了, 仍有, 伴有, 只有]
  kin: [父亲, 其母, 姐姐, 外祖父]
  gone: [已排除, 已被排除, 未发现, 并不存在, 已消失]
  described: [外院报告的, 家属担心的, 需要住院的, 上级医师提到的]
  aside: [（转诊的原因）, "，也就是转诊的原因，", ——转诊的原因——, "，据主管医师说，"]
  modifier: [新发的, 轻微或严重的, 需要处理的, 影响睡眠的, （明显）]
  qualified: [未增强的CT, 不含造影剂的扫描, 可能不够准确的检查, 无需空腹的化验]
  shows: [显示, 提示, 证实了, 查出]
  asks: [吗, 吗？, 引起的吗]
tests:
  - template: "{denies}{finding}(negated)。"
  - template: "{denies}{finding}(negated)、{finding}(negated)及{finding}(negated)。"
  - template: "{denies}{finding}(negated)，{but}{finding}()。"
  - template: "{finding}()3天，{denies}{finding}(negated)。"
  - template: "{denies}{finding}(negated)。{finding}()。"
  - template: "无明显诱因出现{finding}()。"
  - template: "{finding}()，{hedges}{disease}(uncertain)。"
  - template: "{finding}()，{disease}(uncertain){closes}。"
  - template: "{finding}(negated)：无\n{finding}()：有"
  - template: "{finding}(negated)（-），{finding}()（+）"
  - template: "{kin}患有{disease}(other_experiencer)，患者有{finding}()。"
  - template: "否认{disease}(negated historical)、{disease}(negated historical)病史。"
  - template: "既往有{disease}(historical)，此次因{finding}()入院。"
  - template: "若出现{finding}(hypothetical)或{finding}(hypothetical)，请及时就诊。"
  - { template: "无{finding1}及{finding2}。", cue: 无, scope: "{finding1}及{finding2}" }
  # A status survives another verb, a modifier, a relative clause, an aside, a longer list and a cue in another clause.
  - template: "{disease}(negated){gone}。"
  - template: "{described}{disease}(negated){gone}。"
  - template: "{described}{disease}(uncertain){closes}。"
  - template: "引起{finding}()的{disease}(negated){gone}。"
  - template: "{disease}(negated){aside}{gone}。"
  - template: "{disease}(uncertain){aside}{closes}。"
  - template: "至于{disease}(negated)，{gone}。"
  - template: "虽然有{finding}()，{disease}(negated){gone}。"
  - template: "{denies}{modifier}{finding}(negated)或{finding}(negated)。"
  - template: "{denies}与{disease}()有关的{finding}(negated)。"
  - template: "{denies}下列情况：{finding}(negated)、{finding}(negated)、{finding}(negated)或{finding}(negated)。"
  - template: "如果出现{modifier}{finding}(hypothetical)，请复诊。"
  - template: "{qualified}{shows}{disease}()。"
  - template: "{finding}()，这是{disease}(uncertain){asks}"
