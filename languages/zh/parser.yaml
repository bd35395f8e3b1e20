# Settings for `negspec train-parser --lang zh`; docs/parser.md explains them.
# Traditional characters are folded as pack.yaml says.
tag_features: [Polarity=Neg, Case=Gen, Aspect, Voice]
relations:
  advmod:df: advmod
  case:loc: case
  compound:dir: compound:vv
  flat:name: flat
  flat:foreign: flat
  mark:adv: mark
  mark:prt: mark
  nsubj:outer: nsubj
  obj:periph: obj
thorough: true
passes: 24
features: { segmenter: 262144, network: 8000, parser: 65536 }
restyle: { capitals: 0, lowercase: 0, run_on: 0.18 }
# The phrases that are not defined here are words of training/zh.clinical.yaml.
fragments:
  count: 2700
  unspaced: true
  commas: 、
  conjunctions: 及|或|和|及|或|以及|或者|与
  stops: 。|。|。|；
  frames:
    - $clause
    - $sentence
    - $sentence
    - $clause ，/PUNCT/3/punct $clause/1/parataxis
    - $clause ，/PUNCT/3/punct $clause/1/parataxis ，/PUNCT/5/punct $clause/1/parataxis
  phrases:
    sentence:
      - $subject/2/nsubj $verdict
      - $subject/2/nsubj $verdict
      - $subject/2/nsubj $verdict ，/PUNCT/4/punct $clause/2/parataxis
      - $subject/4/nsubj ，/PUNCT/1/punct $aside/4/advcl $verdict
      - $subject/3/nsubj $aside/3/advcl $verdict
      - $subject/3/nsubj $aside/3/advcl $verdict
      - $subject/3/nsubj ，|：/PUNCT/1/punct $verdict
      - 关于|至于|对于/ADP/2/case $nouns/4/nsubj ，/PUNCT/2/punct $verdict
      - $reason/3/advcl $subject/3/nsubj $verdict
      - $reason/2/advcl $clause
      - $exam/2/nsubj $shows $objects/2/obj
      - $exam/3/nsubj $adverb/3/advmod $shows 了/AUX+Perf/3/aux $objects/3/obj
      - $exam/2/nsubj $shows ：/PUNCT/4/punct $clause/2/ccomp
      - $exam/3/nsubj $not/3/advmod $seen $objects/3/obj
      - $person/2/nsubj $lacks $objects/2/obj
      - $person/4/nsubj $when/4/obl $not/4/advmod $seen $objects/4/obj
      - $when/2/obl $lacks $objects/2/obj
      - $person/2/nsubj $has $nouns+/2/obj ，/PUNCT/6/punct 但|但是|不过/SCONJ/6/mark $lacks/2/parataxis $objects/6/obj
      - $condition/3/advcl 请|应|需|须|应该/AUX/3/aux $act
      - $condition/4/advcl 请|应|需|须/AUX/4/aux 立即|及时|尽快|随时/ADV/4/advmod $act
      - 建议|考虑|拟|予/VERB $treat/1/xcomp $test/2/obj 以/SCONJ/5/mark 排除|除外|明确|评估/VERB/2/xcomp $nouns/5/obj
      - $person/4/nsubj 因/ADP/3/case $nouns+/4/obl 入院|就诊|住院|来诊/VERB
      - 这|那/PRON/4/nsubj 会|可能/AUX/4/aux 是/AUX/4/cop $nouns 吗|吧/PART/4/discourse
      - $person/2/nsubj 是否|有无|有没有/VERB $nouns+/2/obj
    clause:
      - $lacks $nouns+/1/obj
      - $lacks $objects/1/obj
      - $has $nouns+/1/obj
      - $person/2/nsubj $lacks $nouns+/2/obj
      - $person/3/nsubj 曾|既往|一直|仍|偶/ADV/3/advmod $has $nouns+/3/obj
      - $site/2/nsubj $lacks $nouns+/2/obj
      - $not/2/advmod $seen $objects/2/obj
      - $site/3/nsubj $not/3/advmod $seen $nouns+/3/obj
      - $site/3/nsubj 可/AUX/3/aux 见|闻及|触及|扪及|探及/VERB $nouns+/3/obj
      - $site+/3/nsubj $not/3/advmod 触及|扪及|显示|闻及|引出/VERB
      - $test/2/nsubj $shows $nouns/2/obj
      - $site/2/nsubj $state
      - $measure/2/nsubj $state
      - $measure+/3/nsubj 均|尚|稍|略|较|基本/ADV/3/advmod $state
      - $site/2/nsubj $state ，/PUNCT/4/punct $state/2/parataxis
      - $measure/3/nsubj 不|欠/ADV+Neg/3/advmod 大|高|清|佳|齐|厚|均匀|规则|明显/ADJ
      - $nouns/2/nsubj $course
      - $nouns/3/nsubj $adverb/3/advmod $course
      - $nouns/2/nsubj $verdict
      - $nouns+ $duration/1/nmod
      - $nouns
      - 不/ADV+Neg/2/advmod 除外|排除|伴|考虑|支持/VERB $nouns+/2/obj
      - 不能|无法/AUX+Neg/2/aux 除外|排除/VERB $nouns+/2/obj
      - 可能/AUX/2/aux $has $nouns/2/obj
      - 可能/AUX/2/aux 是|存在|导致|引起/VERB $nouns/2/obj
      - 无/VERB/4/advcl 明显/ADJ/3/amod 诱因/NOUN/1/obj 出现/VERB $nouns+/4/obj
      - $treat $drug/1/obj
      - $not/2/advmod $treat $drug/2/obj
    # What is said of a finding that stands before it.
    verdict:
      - 已|已经|基本|均/ADV/2/advmod 排除|除外|消失|消退|缓解|吸收|证实|确诊/VERB
      - 已|已经|最终/ADV/3/advmod 被/AUX+Pass/3/aux:pass 排除|除外|证实|否定|发现/VERB
      - 未|从未/ADV+Neg/3/advmod 被/AUX+Pass/3/aux:pass 排除|证实|发现|检出/VERB
      - $not/2/advmod 发现|检出|出现|复发|显示|发生|见|查见|缓解|好转/VERB
      - 尚|并|仍|均/ADV/3/advmod 未/ADV+Neg/3/advmod 发现|检出|出现|排除|证实/VERB
      - $not/2/advmod 见|再|见/VERB 复发|显示|增大|出现|好转|显影/VERB/2/xcomp
      - 已|并|也|均/ADV/3/advmod 不/ADV+Neg/3/advmod 存在|考虑|成立|出现|支持/VERB
      - 不能|无法/AUX+Neg/2/aux 排除|除外|确定|证实/VERB
      - 尚|仍|暂|还/ADV/3/advmod 不能|无法/AUX+Neg/3/aux 排除|除外|确定/VERB
      - 可以|可|可能|应|需/AUX/2/aux 排除|除外|存在|考虑/VERB
      - 待排|待查|待定|待除外|存疑/VERB
      - 可能/NOUN/2/compound 性/PART/3/nsubj 大|小|高|低|较大|不大|很小/ADJ
      - 仍|仍然|依然|持续|确实/ADV/2/advmod 存在|出现|加重/VERB
      - 阴性|阳性|可疑|明确|明显/ADJ
      - $course
    subject:
      - $nouns
      - $nouns+
      - $relative/2/acl:relcl $noun
      - $relative/2/acl:relcl $nouns
      - $site/3/nmod 的/PART+Gen/1/case $nouns
      - $nouns $bracket/1/appos
    objects:
      - $nouns+
      - $nouns+
      - $relative/2/acl:relcl $noun+
      - 任何|其他|上述|类似/DET/2/det $nouns+
      - 任何|其他/DET/2/det 类型|程度|形式|部位|原因/NOUN/4/nmod 的/PART+Gen/2/case $noun+
      - $noun+/3/nmod 等/NOUN/1/acl 病史|症状|不适|表现|情况|疾病/NOUN
      - 如|像|诸如|例如/ADP/2/case $noun+/5/nmod 之类|这样/NOUN/2/acl 的/PART+Gen/2/case 症状|不适|表现|问题/NOUN
      - 下列|以下|如下/DET/2/det 症状|情况|表现|疾病/NOUN ：/PUNCT/4/punct $nouns+/2/appos
      - $nouns $bracket/1/appos 或|及|和/CCONJ/4/cc $nouns/1/conj
      - 一|两|数|多/NUM/3/nummod 个|处|枚|次/NOUN/1/clf $nouns
    relative:
      - $person/2/nsubj 提到|担心|怀疑|描述|报告|发现|诉说|记录/VERB 的/SCONJ/2/mark:rel
      - 此前|先前|曾|最初|当时|一直/ADV/2/advmod 怀疑|担心|发现|提示|考虑|诊断/VERB 的/SCONJ/2/mark:rel
      - $test/2/nsubj $shows 的/SCONJ/2/mark:rel
      - 引起|导致|造成|伴有|累及|解释/VERB $nouns/1/obj 的/SCONJ/1/mark:rel
      - 可能|能|可以|足以/AUX/2/aux 引起|导致|造成|解释|说明/VERB $nouns/2/obj 的/SCONJ/2/mark:rel
      - 需要|值得|无需/VERB 处理|治疗|住院|干预|注意|随访/VERB/1/xcomp 的/SCONJ/1/mark:rel
      - 与|和|跟/ADP/2/case $cause/3/obl 有关|相关|无关/VERB 的/SCONJ/3/mark:rel
      - $cause/2/nsubj 引起|所致|导致|诱发/VERB 的/SCONJ/2/mark:rel
      - 累及|侵犯|邻近/VERB $site/1/obj 的/SCONJ/1/mark:rel
      - $quality+ 的/SCONJ/1/mark:rel
    cause: [$drug, $noun, 运动|进食|体位|用药|治疗|劳累|受凉/NOUN]
    exam:
      - $test
      - $when/2/nmod $test
      - $done/2/acl:relcl $test
      - $done/2/acl:relcl $test
    done:
      - 未|没有|不/ADV+Neg/2/advmod 用|使用|注射|加|服用/VERB $drug/2/obj 的/SCONJ/2/mark:rel
      - 无需|不必|不用/VERB 麻醉|空腹|预约|住院|准备/VERB/1/xcomp 的/SCONJ/1/mark:rel
      - $person/3/nsubj 不|未/ADV+Neg/3/advmod 愿|想|打算|同意/VERB 做|接受|进行/VERB/3/xcomp 的/SCONJ/3/mark:rel
      - 为|因|为了/ADP/2/case 排除|怀疑|评估|担心/VERB/5/advcl $noun/2/obj 而|所/SCONJ/5/mark 做|行|进行|安排/VERB 的/SCONJ/5/mark:rel
      - $when/2/obl 做|复查|完成|进行/VERB 的/SCONJ/2/mark:rel
    aside:
      - 作/VERB 为/VERB/1/mark $role/1/obj ，/PUNCT/1/punct
      - 经|经过|通过/VERB $test/1/obj
      - 在/ADP/2/case $test 中|后|时/ADP/2/case
      - 虽|虽然/ADP/3/case 曾|曾经/ADV/3/advmod 怀疑|考虑|出现/VERB ，/PUNCT/3/punct
    role:
      - $cause/4/nmod 的/PART+Gen/1/case 常见|主要|罕见|严重/ADJ/4/amod 并发症|原因|表现|后果|风险/NOUN
      - $relative/2/acl:relcl 问题|原因|情况|诊断|疾病/NOUN
    bracket:
      - （/PUNCT/2/punct $role ）/PUNCT/2/punct
      - （/PUNCT/2/punct $nouns ）/PUNCT/2/punct
      - （/PUNCT/2/punct 包括|不论|无论/VERB $nouns/2/obj ）/PUNCT/2/punct
    reason:
      - 虽然|尽管|虽|由于|因为|因/ADP/2/case $has $nouns+/2/obj ，/PUNCT/2/punct
      - 虽然|尽管|由于|因/ADP/4/case $nouns/4/nsubj $not/4/advmod $course ，/PUNCT/4/punct
      - $treat $drug/1/obj 后|以后|之后/ADP/1/mark ，/PUNCT/1/punct
    condition:
      - 如|若|如果|一旦|假如/ADP/2/case $has $objects/2/obj
      - 如|若|如果|一旦/ADP/2/case $has $objects/2/obj ，/PUNCT/2/punct
      - 如|若|如果/ADP/3/case $nouns/3/nsubj $course ，/PUNCT/3/punct
    act: [就诊|就医|复诊|停药|随诊|返院/VERB, 告知|联系|通知|咨询/VERB 医生|医师|护士|医院/NOUN/1/obj]
    when:
      - 目前|近期|今日|昨日|术后|术前|术中|既往|平素|近来|上周|夜间/NOUN
      - 病程|住院|入院|治疗|随访|发病|起病/NOUN 中|期间|以来|后|时|前/ADP/1/case
    duration: [1|2|3|5|10|半|数|两/NUM/2/nummod 天|周|年|月|小时|日/NOUN]
    nouns:
      - $noun
      - $noun
      - $noun
      - $quality/2/amod $noun
      - $site/2/nmod $noun
      - $site/3/nmod $quality/3/amod $noun
      - $noun/2/nmod 病史|症状|表现|征象|史/NOUN
    site: [$organ, $organ, 左|右|双|左侧|右侧|双侧|全身|局部/NOUN/2/nmod $organ]
    person: [患者|病人/NOUN, $someone, 我|他|她/PRON]
    shows: [示|提示|显示|考虑|发现|证实|看到|查到|检出|报告|见/VERB]
    adverb: [明显|再次|逐渐|进一步|最终|突然|已|反复|意外/ADV]
    lacks: [无/VERB, 无/VERB, 没有/VERB+Neg, 否认/VERB]
    has: [有|有|伴|伴有|出现|存在|疑似|怀疑|发生|合并|患有/VERB]
    not: [未|未|未|没|从未/ADV+Neg]
    seen: [见|见|闻及|触及|发现|出现|诉|扪及|提示|发生|探及|见到/VERB]
    treat: [予|给予|使用|服用|口服|行|接受|停用|应用|加用/VERB]
