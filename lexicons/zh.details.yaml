# Chinese words for a mention's details. ud.details.yaml says what each class means.

header_complaint: {forms: [主诉, 入院原因, 就诊原因]}
header_illness: {forms: [现病史, 现有症状, 目前症状, 主要症状, 病史摘要, 病情描述, 问题描述, 病例特点, 入院情况]}
header_social: {forms: [个人史, 婚育史, 婚姻史, 社会史]}
header_allergies: {forms: ["{,药物,食物,药物及食物,食物及药物,食物药物}过敏史", 过敏药物, 过敏原]}
header_medications: {forms: [出院带药, "{目前,当前}用药", 用药史, 用药情况]}
header_immunizations: {forms: [预防接种史, 疫苗接种史]}
header_systems: {forms: [系统回顾]}
header_exam:
  forms:
    - "{体格检查,查体,体检,生命体征,专科情况}"
    - "{专科,外科,内科,妇科,产科,神经系统,腹部,胸部,全身,一般,局部,门诊,入院,入科,出院,本科}{查体,体检,体格检查}"
    - "{专科,外科,妇科,产科,神经系统,一般}检查"
header_studies: {forms: [辅助检查, 实验室检查, 影像学检查, 化验检查]}
header_indication: {forms: [临床病史, 临床资料, 简要病史, 检查目的]}
header_technique: {forms: [检查方法, 检查技术]}
header_comparison: {forms: [对比检查]}
header_findings: {forms: ["{检查,影像,影像学,超声,镜下,大体,术中}{所见,表现,描述}"]}
header_impression: {forms: [检查结论, 诊断意见, 诊断结论, 超声提示, 印象, 结论, "{影像,影像学,超声}诊断"]}
header_diagnoses: {forms: ["{,入院,出院,初步,临床,术前,术后,病理,最后,修正,补充,主要,其他,目前}诊断"]}
header_problems: {forms: [问题列表]}
header_plan: {forms: [诊疗计划, 治疗计划, 治疗方案, 处理, 处置, 处理意见, 医嘱, 评估, 建议, 诊断依据, 诊断分析, 病情分析, 拟诊讨论]}
header_procedures: {forms: [手术记录, 手术经过, 手术名称]}
header_course: {forms: ["{诊疗,治疗,住院,诊治}经过", 病程记录, 查房记录]}
header_instructions: {forms: [出院医嘱, 出院指导, 注意事项, 随访]}

part_of_body:
  forms:
    - "{一般情况,皮肤,皮肤黏膜,淋巴结,头部,头颅,头颈部,颈部,胸部,肺,肺部,双肺,心,心脏,纵隔,腹部,肝,肝脏,胆囊,脾,脾脏,胰腺,肾脏,双肾,膀胱}"
    - "{脊柱,四肢,脊柱四肢,肛门,外生殖器,视诊,触诊,叩诊,听诊,体温,脉搏,呼吸,血压,T,P,R,BP}"
    - "{呼吸,循环,消化,泌尿,血液,内分泌,神经,运动}系统"
part_of_life: {forms: [吸烟, 吸烟史, 饮酒, 饮酒史, 职业]}
part_of_studies:
  forms: ["{血,尿,便,粪}常规", 生化, 血生化, 肝功能, 肾功能, 凝血功能, 心电图, 胸片, "{,头颅,胸部,腹部}{CT,MRI,B超,彩超,超声,X线}"]

kin_mother: {forms: [母亲, 妈妈, 母, 妈, 我娘, 俺娘]}
kin_father: {forms: [父亲, 爸爸, 父, 爸, 我爹, 俺爹]}
kin_parent: {forms: [父母, 父母亲, 双亲, 爸妈]}
kin_sister: {forms: [姐姐, 妹妹, 姐妹, 姐, 妹]}
kin_brother: {forms: [哥哥, 弟弟, 兄弟, 兄长, 兄, 弟, 哥]}
kin_sibling: {forms: [兄弟姐妹, 兄妹, 姐弟]}
kin_half_sibling: {forms: ["{同父异母,同母异父}{,的}{哥哥,弟弟,姐姐,妹妹,兄弟,姐妹}"]}
kin_daughter: {forms: [女儿, 长女, 次女, "其[女]"]}
kin_son: {forms: [儿子, 长子, 次子, "其[子]"]}
kin_child: {forms: [子女]}
kin_grandmother: {forms: [祖母, 外祖母, 奶奶, 外婆, 姥姥]}
kin_grandfather: {forms: [祖父, 外祖父, 爷爷, 外公, 姥爷]}
kin_grandparent: {forms: [祖父母, 外祖父母]}
kin_grandchild: {forms: [孙子, 孙女, 外孙, 外孙女]}
kin_aunt: {forms: [姑姑, 姑妈, 姑母, 姨妈, 姨母, "{小,大,二,三,四}姨"]}
kin_uncle: {forms: [叔叔, 叔父, 伯父, 伯伯, 大伯, 舅舅, 舅父, "{小,二,三,四}{叔,舅}"]}
kin_niece: {forms: [侄女, 外甥女]}
kin_nephew: {forms: [侄子, 外甥]}
kin_cousin: {forms: ["{表,堂}{哥,姐,弟,妹,兄,兄弟,姐妹}"]}
kin_distant: {forms: [曾祖父, 曾祖母, 太爷爷, 太奶奶, 堂叔, 表叔]}
kin_partner: {forms: [丈夫, 妻子, 配偶, 爱人, 老公, 老婆, 老伴, 伴侣, 男友, 女友, 男朋友, 女朋友, 未婚夫, 未婚妻, "{其,我,他,她}[{妻,夫}]"]}
# The spouse of an aunt or an uncle has a name of their own, and is no blood relative.
kin_unrelated:
  forms: ["{继,养,岳}{父,母}", 婆婆, 公公, 丈母娘, 老丈人, 嫂子, 姐夫, 妹夫, 弟媳, 儿媳, 女婿, 姑父, 姨父, 姨夫, 伯母, 婶婶, 舅妈, 朋友, 同事, 同学,
    邻居, 室友, 舍友, 工友, 闺蜜]
kin_modifier: {forms: [其, 一, 两, 个, 位, 胞]}
kin_again: {forms: [他, 她, 死于, 生前]}

leaning_for:
  forms: [考虑, 倾向, 倾向于, 很可能, 极可能, 很有可能, 极有可能, 最可能, "可能{,性}{大,较大,很大,最大}", 大概率, 多半, 八成, 十有八九, 疑似, 疑诊, 拟诊,
    高度怀疑, 高度可疑, 符合, 提示, 估计, 应该, 酷似, 嫌疑大]
leaning_against: {forms: ["可能性{不大,小,较小,很小,不高,低,较低}", 可能不大, "不{太,大}可能", 不太像, 不像, "{证据,依据}不足", 不见得]}
weakener: {forms: [也许, 或许, 是否, 不能]}

allergy_to: {forms: ["过敏{药物,原}{为,有,是,包括}", "过敏{,史,药物} :"]}
allergy_after: {forms: ["{,类,类药物,药物}{过敏,不耐受}", 皮试阳性]}
allergy_word: {forms: [过敏性]}
drug_use: {forms: [服用, 口服, 给予, 予以, 予, 使用, 改用, 可耐受]}
allergen_marker: {forms: [对]}

speech_verb: {forms: [诉, 自述, 自称, 代述, 否认, 自觉, 自感, "{患者,家属,家长,病人,本人,他,她,妈妈,母亲,父亲}[{称,说,述,表示,反映}]"]}
speech_source: {forms: ["据{患者,家属,家长,本人,其母,其父}", 据说, 据称]}
observation: {forms: [查体, 体检, 检查, 示, 显示, 提示, 诊断, 给予, 予以, 就诊, 入院]}
