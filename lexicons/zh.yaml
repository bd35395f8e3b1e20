# Chinese cues of negation and speculation, in simplified characters: the manifest folds traditional ones.
# An entry matches wherever its characters stand. The words that merely contain a cue are in zh.idioms.yaml, and
# a form such as "[不]过敏" wins a negator back from one of them (不过).

negator:
  forms:
    - "{不,没,没有,未,勿,毋,甭,木有,米有,冇,莫有,么有}"
    - "[唔]{系,会,好,使,知,想,得,见,痛}"
    - "{并,决,绝,毫,从}{不,未}"
    - "{并,从,决,绝}{没,没有}"
    - "{并,绝,决}非"
    - "丝毫[不]"
    - "[不]{可能,考虑,支持,符合,提示,怀疑,像是}"
    - "[不]{过敏,过关,过瘾,过分,过是因,过如此,过来,过去了,同意,同步,同房,管用,管事,断电,断线,断网,断货}"
    - "[不]{适合,适应,适用,适宜,适于,足以,全是,齐全,清楚,清晰,清洗,退款,退货,退换,退钱,消毒,消化,但是,仅限,时尚,时髦,利于,定期,定时,少于}"
    - "[不]{光滑,光整,光亮,单独,单纯,单调,只是因,久坐,久留,错过,错位,然后,论文,如意,愧疚}"
    - "{说,看,走,信,瞒,躲,逃,熬,放,比,打,转}[不]过"
    - "[未]{来得及,来院,来诊,来潮,来月经,来复诊,来复查,来我院}"
    - "[没]{准备,准时,收到,收过,收费,收钱,收货}"
    - "{请,切,千万,万,爱,望}[莫]"
    - "[莫]{过于,如,要,怪}"
    - "[没有]比较"
    - "[不]便{秘,血}"

# 无 takes a noun, so any verb after that noun starts another statement.
negative_determiner:
  forms: [无, "{毫,并,绝,从}无", "[无]{论文,故障,比较,数据,数字,数值,非凹陷,线头,线索,线条,线状,线样,线性,线形,意识,意义,意见,意外,名氏}",
    "[无]{端坐,语言,语音,语颤,语声,耻骨,解剖,限局,限制,疑似,氧饱和,机械}"]
negative_particle: {forms: [非]}

# The shared rules let this one head a list with no colon.
denial: {profiles: [default], forms: [否认]}

# Verbs and phrases that deny without a negator. *SEM 2012 counts none of them.
lexical_denial:
  kind: negation
  except: [sem2012]
  forms:
    - "{否认,否定了,缺少,缺乏,缺了,少了,漏发,少发,漏送,漏放,忘了放,忘记放,忘放,取消了,去掉了,省去了,砍掉了,免于,免除,拒绝,难以}"
    - "[阴性{症状,体征,发现}]{:,】}"
    - "[缺]{个,一,两,根,条,只,把,张,颗,盐,件,配件,零件,螺丝,说明书,页}"
    - "[零]{差评,故障,噪音,甲醛,色差,延迟,卡顿,失误,投诉,感染,死亡,并发症}"
    - "{去除了,移除了,删除了,删掉了,阉割了,省掉了,省略了,免去了,杜绝了,告别了,摆脱了,欠缺,忘了给,忘了送,忘记给,忘了发}"
    - "已[{戒,戒除,停用,停服}]"
    - "险些"
    - "[差{点,点儿,一点}]{就,摔,晕,被,跌,昏,死,吐,迟到}"
    - "{矢口否认,不复有,幸免于,撤销了,剔除了,摒弃了,漏装,忘了装,忘了带,忘带}"
exclusion: {except: [bioscope, sem2012], forms: [排除, 除外, 排外]}
absence:
  except: [sem2012]
  forms: [阴性, 不成立, 缺失, 转阴, 消失, 消退, 已退, 退了, 已止, 已停止, 止住了, 已纠正, 已解除, 不见踪影, 缺如, 阙如, 全无, 皆无, 已愈, 治愈, 痊愈, "{完全,已,已经,已基本}{吸收,缓解}", 为零,
    "[不{明显,显著}]{\\,,.,;,、}", 已消除, 已消散, 已清除, 已根除, 已根治, 已止住, 已退热, 已平息, 消失殆尽, 荡然无存,
    无影无踪, "{完全,全部}{消散,清除}", "已被{否定,推翻}", "诊断[被{否定,推翻}]", "{已经,已,全,完全,彻底}好了", 不复存在]

# A negator bound to its stem. The word often modifies a finding that is real: 不规则肿块, 无痛性血尿.
negative_affix:
  except: [sem2012]
  forms:
    - "[不]{规则,规律,规整,均匀,均质,对称,稳定,完全,完整,典型,自主,随意,可逆,可复,连续,明原因,明确,洁,锈钢,粘锅,透明,饱和}"
    - "[无]{痛,菌,脉,症状,功能,反应,黄疸,排卵,骨折脱位,先兆,肌病,张力}{性,型}"
    - "[零]{糖,蔗糖,乳糖,脂肪,添加,卡路里,酒精,香精,色素,防腐剂,硅油,咖啡因,胆固醇,反式脂肪,麸质}"
    - "[免]{押金,运费,手续费,洗,烫,安装,打孔,煮,冲洗,碘,胶,钉,漆,熨烫,驱动,息}"
    - "[无]{菌,线,效,回声,抽搐电}"
    - "[未]{分化,破裂,成熟,成年,足月,特指,控制,分型,定型}"
    - "[非]{小细胞,霍奇金,何杰金,甾体,典型,ST段抬高,酒精,结核,特异,胰岛素依赖,凹陷,哺乳期,瓣膜,萎缩}"
    - "[脱]{脂,咖啡因}"
    - "有[无]线"

# 别 is "don't" only where a verb could start.
prohibitive: {forms: [别]}
before_prohibitive: {forms: [请, 且, 时, 注意, 绝对, 记得, 小心, 一定, 你, 你们, 您, 咱, 咱们, 我, 我们, 他, 她, 大家, 可, 千万, 就, 也, 都, 还是, 最好, 尽量, 先, 再, 但, 但是, 所以, 以后, 建议]}

# Speculation.
modal:
  forms:
    - "{可能,有望,被认为}"
hedge_adverb: {forms: [也许, 或许, 兴许, 恐怕, 似乎, 好像, 好象, 貌似, 看似, 说不定, 搞不好, 没准, 未必, 不见得, 八成是, 多半是]}
hedge_adjective: {forms: [疑似, 存疑, "疑{为,是,有,因,与,患,由}"]}
hedge_verb:
  forms:
    - "{怀疑,推测,推断,猜测,猜想,认为,相信}"
    - "[考虑]{为,是,系}"
weasel: {forms: [据说, 据称, 据传, 听说, 传闻, 有人说, 据报道, 据文献报道, 一般来说, 一般而言, 网上说, "{别人,老人,朋友,邻居}说是"]}

# Hedges of notes and of speech, which corpora of scientific prose leave unmarked.
practical_hedge:
  kind: speculation
  except: [bioscope, sem2012]
  forms:
    - "{疑,可疑,疑诊,拟诊,考虑,倾向,倾向于,警惕,估计,预计,大概,大概率,不一定,是否,有无,有没有,有木有,能否,可否,是不是,会不会}"
    - "{应该,应,像,感觉,可}[是]{假,翻新,二手,山寨,盗版}"
    - "[应该]{是,有,为}"
    - "{看起来,看上去,看着,感觉,有点,有点儿,有些}像"
    - "{我猜,猜是}"
    - "{酷,极,颇}似"
    - '[拟]{",“,「,以"}'
    - "[{担心,害怕,就怕}]{自己,是,会,得,患,有}"
    - "似{有,见,可见,为,呈,可及,闻及}"
    - "{不,不太,不能,无法,难以,尚未,未能}{确定,肯定,确诊,断定}"
    - "[不{知,知道,清楚,晓得}]{是,有无,有没有,会不会}"
    - "[要么]是"
    - "[鉴别]诊断"
    - "[有无]线{索,样,状,性}"
    - "[可能性]{,不大,不高,不小,不能排除,不除外,不排除}"
    - "[可能]{不大,不能排除,不除外,不排除}"
    - "{排除,除外}不{了,掉}"
    - "不完全{排除,除外,排外}"
    - "{说不准,说不好,不好说,很难说,难说,拿不准,吃不准,多半,十有八九,大抵,想必,怕是,感觉是,保不齐,指不定,大约是,大约为,或为,或系}"
    - "{不敢,尚难,很难,还不能,不好}{确定,肯定,断定,判断,保证}"
    - "恐{为,有,系,是}"
    - "{看样子,看来是,看着是,听起来像,闻着像,摸着像}"
    - "{疑似为,疑诊为,拟诊为,初步判断,揣测,估摸,估摸着,约莫是,莫非是,难不成,该不会,会否,仿佛是,像极了,八九不离十,十之八九,不无可能,保不准,备不住,闹不好,说不清是,搞不清是}"
    - "{无法,难以,不能,尚不能}{判定,判断,鉴别}"
    - ",[{像,很像}]"
    - "[怕]{,他,她,孩子,宝宝}是"

# Hedges that close the phrase they are about: 肿瘤待排.
closing_hedge:
  kind: speculation
  except: [bioscope, sem2012]
  forms: ["待{排,排除,除外,排查,查,定,诊,鉴别,证实,确诊,确认,明确,删}", "有待{排除,证实,确认,明确}", 未明确, 不详, 证据不足, 依据不足, 与否, "与否{尚,仍,还,}不{明,明确,清楚,确定}", 之嫌, 的嫌疑, "嫌疑{大,较大,最大}", 尚不明确, "有待{商榷,考证,验证,鉴别,观察}", "(?)", 可疑阳性, "±", "(+/-)", "(+-)",
    "待{核实,核查,验证,商榷}", "{尚待,仍待,尚需,有待进一步,待进一步}{证实,确认,明确,排除}", 尚无定论, 未有定论,
    存在疑问]

# Words that hedge only in some places; the cue rules say where.
suggestion: {except: [bioscope], forms: [提示]}
mostly: {profiles: [default], forms: [多为, 多系, 多属]}
compatibility: {except: [bioscope], forms: [符合]}
differential: {except: [bioscope], forms: [鉴别, 相鉴别, 排查]}
disjunction: {except: [bioscope], forms: [或, 或者, 或是, 还是, 抑或]}

# Chinese hedge corpora also mark the verbs that report evidence, and conditions.
reporting_verb:
  kind: speculation
  profiles: [bioscope]
  forms: [表明, 提示, 说明, 暗示, 预示, 指出, 主张, 宣称, 声称, "{研究,实验,结果,已,已经}[证明]", "[证明],", "{文献,等}[报道],", "{研究,结果}[揭示]", "{\\],等,学者,有人}[提出]"]
discovery: {profiles: [bioscope], forms: [发现]}
# The subjects and adverbs after which 发现 reports evidence, and the words after which it is "discover".
finder: {profiles: [bioscope], forms: [研究, 实验, 试验, 我们, 结果, 也, 还]}
before_discovery: {profiles: [bioscope], forms: [首次, 可以, 能够, 有利于, 有助于]}
supposition: {kind: speculation, profiles: [bioscope], forms: [如果, 若, 一旦, 假如, 倘若, 只要]}
