# What a text says of a mention beside its status.
format: 1
tests:
  - "主诉：[咳嗽](section=chief_complaint)三天。\n既往史：[哮喘](historical section=past_medical_history)。\n初步诊断：[肺炎](section=diagnoses)。"
  - "体格检查：\n腹部：[压痛](section=physical_exam)明显。"
  - "过敏史：[青霉素](allergy historical? section=allergies)。\n出院带药：[阿司匹林](allergy=none section=medications)。"
  - "患者[青霉素](allergy)过敏，给予[阿奇霉素](allergy=none)。"
  - "对[磺胺](allergy)类药物过敏。"
  - "父亲患[高血压](other_experiencer historical? relatives=father)，姐姐患[糖尿病](other_experiencer historical? relatives=sister)。"
  - "其外祖母患[青光眼](other_experiencer historical? relatives=grandmother)。"
  - "母亲和妹妹有[哮喘](other_experiencer historical? relatives=mother+sister)。"
  - "岳母患[肺结核](other_experiencer historical? relatives=unrelated)。"
  - "家族史：父亲已故。生前患[高血压](other_experiencer historical? relatives=father)。"
  - "考虑[肺炎](uncertain certainty=probable)。"
  - "[肺炎](uncertain certainty=probable)可能性大。"
  - "[肺炎](uncertain certainty=possible)可能。"
  - "[肺栓塞](uncertain certainty=unlikely)可能性不大。"
  - "不除外[肺炎](uncertain certainty=possible)。"
  - "患者诉[恶心](reported)，查体见[黄疸](reported=none)。"
