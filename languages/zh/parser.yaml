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
features: { segmenter: 262144, parser: 262144 }
restyle: { capitals: 0, lowercase: 0 }
fragments:
  count: 2000
  unspaced: true
  commas: 、
  conjunctions: 及|或|和
  stops: 。|；
  frames:
    - $clause
    - $clause ，/PUNCT/3/punct $clause/1/parataxis
    - $clause ，/PUNCT/3/punct $clause/1/parataxis ，/PUNCT/5/punct $clause/1/parataxis
  phrases:
    clause:
      - $lacks $nouns+/1/obj
      - $has $nouns+/1/obj
      - 患者|病人/NOUN/2/nsubj $lacks $nouns+/2/obj
      - $organ/2/nsubj $lacks $nouns+/2/obj
      - $not/2/advmod $seen $nouns+/2/obj
      - $organ/3/nsubj $not/3/advmod $seen $nouns+/3/obj
      - $test/2/nsubj 示|提示|显示|考虑/VERB $nouns/2/obj
      - $organ/2/nsubj $state
      - $organ/3/nsubj 不/ADV+Neg/3/advmod 大|高|清|佳/ADJ
      - 不/ADV+Neg/2/advmod 除外|排除|伴/VERB $nouns+/2/obj
      - 可能/AUX/2/aux $has $nouns/2/obj
      - 可能/AUX/2/aux 是|存在|导致|引起/VERB $nouns/2/obj
      - $lacks $noun+/4/nmod 等/NOUN/2/acl 病史|症状|不适|传染病/NOUN/1/obj
      - 无/VERB/4/advcl 明显/ADJ/3/amod 诱因/NOUN/1/obj 出现/VERB $nouns+/4/obj
      - 呼吸音|心音|神志|心律|边界|回声/NOUN/2/nsubj 清|粗|齐|弱|均匀|清楚/ADJ
    nouns:
      - $noun
      - $noun
      - $noun
      - 明显|异常|急性|慢性|严重|轻度|局部|病理性/ADJ/2/amod $noun
      - $organ/2/nmod $noun
      - $noun/2/nmod 病史|症状|表现|征象/NOUN
    noun:
      - 发热|咳嗽|咳痰|恶心|呕吐|腹泻|腹痛|头痛|头晕|乏力|胸闷|胸痛|心悸|气促|寒战|盗汗|咯血|便血|抽搐/NOUN
      - 水肿|压痛|反跳痛|杂音|啰音|包块|皮疹|黄染|出血|肿大|畸形|积液|结节|肿块|骨折|狭窄|扩张|钙化/NOUN
      - 肺炎|肝炎|结核|感染|肿瘤|转移|高血压|糖尿病|冠心病|哮喘|贫血|过敏|外伤|手术|异常|病变|不适/NOUN
    organ: [双肺|心脏|腹部|胸部|颈部|皮肤|肝脏|脾脏|双肾|胆囊|淋巴结|下肢|巩膜|胸腔|甲状腺/NOUN]
    test: [查体|超声|胸片|心电图|活检|检查|彩超/NOUN]
    state: [正常|阴性|阳性|柔软|清晰|光滑|稳定/ADJ]
    lacks: [无/VERB, 无/VERB, 没有/VERB+Neg, 否认/VERB]
    has: [有|伴|伴有|出现|存在|疑似|怀疑/VERB]
    not: [未/ADV+Neg]
    seen: [见|见|闻及|触及|发现|出现|诉|扪及/VERB]
