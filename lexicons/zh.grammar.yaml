# The Chinese function words that rules read. A single character matches inside other words too:
# `compound` lists those, and rules subtract it.

compound:
  forms:
    - "{原,诱,病,基,死,起,成,咖啡,卡}因"
    - "因{子,素}"
    - "{一,细,精,别,雅,大,极}致"
    - "致{密,敏,病菌,命}"
    - "{所,含,带,具,拥,现,原,固,特,罕,稀}有{的,人}"
    - "有{效,机,创,限,序,形,氧,害,毒,力,关}"
    - "{目的,的确,的士,打的,真的很}"
    - "{饱,中,温,柔,缓,总,暖,亲,调}和"
    - "{触,闻,扪,累,涉,波,未,不,可,普,顾,探,侵}及"
    - "{及时,及格,参与,给与,与否,了解,排除,为了,等级,等待,等密度,等回声,等信号,中等,相等,意见}"
    - "{成就,就诊,就医,就业,就读,首都,成都,都市,却步,冷却,还原,归还,被动,被子,被膜,植被,棉被}"
    - "{我,你,他,她,们,说,讲,师,人}的话"
    - "{说,看,决定,理解,说明,证明,表示}不{了,上,出,清,过,好,到,懂,起,下,来,见}"
    - "地{方,点,球,区,图,址,铁,道,位,震,上,下,面,板}"
    - "{当,土,各,本,外,场,基,目的,天,内,此,产}地"
    - "除[了]"
    - "{而言,公里,反应,适应,效应,应激,感应,规则,原则,便秘}"
    - "{小,及,按,定,同,暂,有,准,随,平,临,超,延,实}时"
    - "时{间,尚,候,长,差}"
    - "{术,最,售,前,预,落,产,餐,饭,午,膜}后"
    - "后{悔,遗,壁,果,续,期,盖,面,背,置}"
    - "{问题,小说,说明书,说法,说话,说服,来说,听说过,传说,学说}"
    - "{机,社,体,学,开,聚,一,协,理,误}会"
    - "会{阴,诊,厌,员,议,计}"
    - "太{阳,平,田}"
    - "{嗜,爱,偏}好"
    - "{许,认}可"
    - "肉眼可见"
    - "{什,怎,这,那,多,要,干}{么,嘛}"
    - "等{大,圆}"
    - "在随后"

# The pattern holds emoji and the numbers of items within a line, which stand for a stop.
terminator: {forms: ["｡", "~", "〜", "…", "——"], patterns: ['[①-⑳🌀-🫿]|\p{Zs}[1-9]、']}
opening_bracket: {forms: ["〔", "「", "『"]}
closing_bracket: {forms: ["〕", "」", "』"]}
quote: {forms: ['"', "“", "”", "「", "」", "『", "』"]}

# The enumeration comma joins the items of a list; only the full comma ends a clause.
comma: {remove: ["、"]}
coordinator: {forms: ["、", "/", 和, 及, 以及, 与, 或, 或者, 或是, 连同]}
list_end: {forms: [等, 史, 或, 这些, 之类, 什么的, 啥的]}

adversative: {forms: [但, 但是, 可是, 不过, 然而, 而是, 只是, 反而, 反倒, 只不过, 唯独, 惟, 只可惜, 无奈的是, 与此相反,
    相反地, 话虽如此]}
subordinator: {forms: [所以, 因此, 因而, 于是, 从而, 以致, 以至于, 虽然, 尽管, 否则]}
affirmer:
  forms:
    - "{仍,只,仅,另,尚,偶,时,稍,略}{有,见,可见}"
    - "、[{有,伴,伴有,可见,见,可闻及,可触及,可及,诉,出现,存在}]"
    - "、[解]"

# These start another statement, unless they follow the negator at once: 未服药致血压升高, but 不会导致出血.
sequel: {forms: [容易, "[除]了", 还, 致, 导致, 引起, 引发, 造成, 诱发, 而, 却, 因, 因为, 由于, 遂, 故而, 随后, 然后, 继而, 结果却, 居然, 竟然, 就, 便出现, 即出现, 后出现, 时出现, 下出现, 后发生, 又出现, 突发, 突然, 入院, 就诊, 依然, 依旧, 仍然, 照样, 摔成, 变成, 搞得, 弄得, 害得, 使得, 可予, 只好, 只能, 只得, 仍, 啊, 哦, 呢, 呀, 啦, 哈哈, 故予]}
# After 无 and its noun, any of these does too.
verb_mark: {forms: [容易, 比较, 用起来, 有, 出现, 发生, 可见, 了, 很, 挺, 非常, 是, 含有, 添加, 里面, 给予, 予以, 感到, 自觉, 开始, 的情况下, 情况下, 前提下, 诱因下, 状态下, 太, 有点, 特别, 真的]}
# What leads from 无证据 to the thing denied.
evidence_verb: {forms: ["{证据,依据,迹象,征象}{表明,提示,显示,支持,证明,证实}{,有,存在,是,为}"]}

# Words that open a clause and lie outside its proposition.
connective:
  forms:
    - "{但,但是,可是,不过,然而,而,而且,而是,并且,况且,何况,只是,另外,此外,还有,然后,于是,所以,因此,因而,从而,那么就,尤其是,特别是,否则,不然,总之,反正,反而}"
    - "{因为,由于,虽然,虽说,尽管,即使,即便,就算,哪怕,如果,要是,假如,假使,倘若,若,万一,只要,既然,无论,不管,除非,之所以,以致,以致于,以至于,比如,比如说,例如,不但,不仅,同时,或者}"
    - ",[{可,结果,那么}]{我,他,她,你,这,那}"
    - ",[{甚至,就是,是因为,并,且,故,则}]"

# Verbs whose complement is a clause of its own.
matrix_verb:
  forms:
    - "{觉得,认为,以为,感觉,感到,发现,发觉,知道,听说,据说,希望,担心,相信,承认,意识到,意识到了,注意到,想到,记得,明白,表示,表明,说明,证明,显示,导致,建议,估计,怀疑,猜,看来,理解,显得,显出,提醒,询问,反问,害怕,打算,惦记着,看到,看见,使得}"
    - "{我,他,她,们,请,想}[问]"
    - "{我,他,她,们,师,生,人,友,妈,爸,都,也,就,还,常,地,才}[说]"
    - "我[想]{我,他,她,你,这,那}"
    - "{告诉,告诉过,提醒,问}{我,他,她,你}{,们}"
    - "{原因,问题,理由,缺点,解释,意思,结果,遗憾的,可惜的,重要的,幸运的,奇怪的,不可思议的,有趣的,意外的,指的}{是,就是}"
    - "{是为了,会让,决定,注意,小心,推荐,声称,讨论,犹豫着}"
    - "[使]{我,他,她,你}"
    - "{不,没,没有,未}[{代表,意味着,提到}]"

pronoun: {forms: ["{我,你,他,她,它,咱}{,们}", 您, 大家]}
time_word:
  forms:
    - "{现在,今天,明天,昨天,今年,去年,明年,最近,以前,以后,之前,之后,一年,个月,星期,学期,周末,昨晚,今晚,年代,有时,上午,下午,小时候,将来,未来,过去,那天,那时,每天,夏天,冬天,这几天,这几年,当时,平时,目前,后来,有时候,有的时候,这次,晚上,早上,从小,至今,本来,好久,很久,很长时间}"
# A phrase that ends with one of these sets the scene for the clause after its comma.
frame_end: {forms: [呢, 时代, 期间, 为止, 的事, 相比, 时, 来说, 而言, 以后, 之后, 后, 以前, 之前, 以外, 之外, 外, 以来, 中, 情况下, 方面, 上看]}
frame_start: {forms: [在, 对于, 关于, 至于, 除了, 从, 自从, 按照, 作为, 相比, 比起]}
mood_particle: {forms: [吧, 吗, 呢, 啊, 呀, 哦, 啦, 嘛, 哈, 哟, 喔]}
if_clause_end: {forms: [的话]}
# Adverbs before a negator that it does not reach.
outscoping: {forms: [极, 如此, 多么, 当然, 实际上, 根本, 似乎, 丝毫, 倒, 颇, 总是, 可, "{你,这,他}[该]", 请, 要, 可惜, 幸亏]}
# Adverbs and modals, which do not make a subject.
preverbal: {forms: [也, 都, 就, 还, 又, 却, 还是, 才, 再, 根本, 几乎, 一直, 从来, 完全, 真的, 实在, 很, 更, 已经, 一般, 一点, 一点儿, 绝对, 仍然, 有点, 有点儿, 可能, 应该]}
whether: {forms: [是否, 有无, 有没有, 是不是, 会不会, 能否]}
interrogative: {forms: [吗, 呢, 什么, 怎么, 怎样, 为何, 如何, 哪, 谁, 多少, 多久, 难道, 请问]}
# With 也 or 都 before the negator, these say "not even one": 一点也不, 谁也没.
minimiser: {forms: ["一{点,个,句,次,丝,分,样,件,天}", 谁, 什么, 丝毫]}

# 的 makes an attribute of the clause before it.
linker: {forms: [的]}
# Modifiers that stay inside a denied noun phrase: 没有[刺鼻的]味道.
plain_modifier:
  forms: ["{典型,严重,特殊,异常,可疑,新发,新,大,肿大,增大,持续,剧烈,刺鼻,难闻,多余,奇怪,想象中,传说中,所谓,所说}[的]"]
classifier: {forms: ["{这,那,一,两,几,每,某,该,此}{个,名,位,款,种,件,台,家,本,块,条,只,部,瓶,张,套,间,双,例,些,类,片,支,杯,段,座}"]}
# Verbs and prepositions whose object follows at once, so that a negator there opens an attribute.
takes_object: {forms: [见, 呈, 口服, 服用, 使用, 选用, 选择, 采用, 改用, 饮用, 购买, 买了, 用了, 喝了, 换了, 选了, 换成, 喝, 给予, 予以, 予, 行, 对于, 针对,
  "{可,触,扪,探}及{,一}", 见一]}
# Nouns that a clause before 的 nearly always describes.
clause_noun:
  forms: ["的{患者,病人,患儿,人,人群,朋友,孩子,儿童,老人,用户,顾客,买家,男子,女子,男性,女性,妇女,孕妇,青年,时候,情况,前提,原因,地方,话,日子,样子,状态}", "史[的]"]
person: {forms: [患者, 病人, 患儿, 人群, 受试者, 孕妇]}
predicate_mark: {forms: [有, 发出, 散发, 引起, 导致, 比较, 太, 非常, 含有, 添加, 加了, 有了, 得了, 患有, 居然, 竟然, 被, 就, 也, 都, 却, 还, 是, 很, 出现, 发生, 容易, 可以, 会, 已经, 应, 需要]}

copula: {forms: [是, 呈, 为]}
auxiliary: {forms: ["{无,没,没办,没有办}[法]", 是, 能, 能够, 会, 曾, 再, 再次, 过, 了, 被, 予, 可, 可以, 已, 已经, 均, 都, 也, 亦, 尚, 暂, 倒是, 基本, 完全, 仍, 呈, 还, "[{需,需要,须,有待,需进一步}]{排除,除外}"]}
determiner: {forms: [任何, 什么, 啥, 一点, 一点儿, 一丝, 明显, 明确, 确切, 显著, 其他, 其它, 别的, 丝毫, 半点, 一例, 一人, "{无,没,没有,一个}[人]{有,出现,发生}"]}
presence:
  forms:
    - "{有,见,见到,发现,出现,发生,存在,伴,伴有,伴随,合并,诉,诉及,述,显示,示,提示,引出,检出,查见,查到,查出,找到,看到,看见,观察到,检测到,感到,感觉到,感觉,觉得,闻到,遇到,收到,患有}"
    - "{触,闻,扪,探}及"
    - "未[{及,闻,送,发作,复发}]"
    - "再[{发,发作}]"
    - "{包含,包括,含有,提供,附带}"
    - "发票没[开]"
    - "没[{送,给,带,配}]"
    - "没有[{送,给,配}]"
    - "{查,尝,闻,看,听,摸,找,测,感觉,察觉,检测,检查}不[{出,出来,到,见,着}]"
    - "[{查,尝,闻,看,听,摸,找,测,察觉,检测,检查}]不{出,到,见,着}"
    - "{没,未,没有}[出]{过,什么,任何}"
    - "{遇见,碰到,碰见,听到,听见,摸到,测到,测出,测及,记录到,捕捉到,监测到,找见,探查到,探到,触到,扪到,显影,产生}"
    - "不[{给,含,带,送,配}]"
    - "{叩出,叩及,窥及,窥见,听及,查及,验出,形成}"
    - "{窥到,察见,探见,扫及,扫查到,观测到,发觉有,检测出,化验出,培养出,分离出,呈现,表现出}"
    - "{,得到,获得,获}证实"
    - "未[发]{\\,,.}"
    - "{查出来,提及,注意到,留意到,察觉,察觉到,发觉}"
    - "{未,没,没有}[{提到,报告,报道,主诉,描述,记录,经历,反映}]"
evidence: {forms: [证据, 依据, 迹象, 征象]}
list_filler: {forms: ["的{配件,东西,物品,功能,症状,项目}", "{以下,下列,如下,下述}{,任何,任一}{,症状,情况,疾病,病史,表现,不适,问题,体征,征象,成分,物质,内容,功能,服务,药物,食物,各项,之一}{,时}", "的{诊断,疾病,病因,内容,服务,费用}", "鉴别[诊断]"]}

# What precedes one of these is real: 未见积液增多.
change: {forms: [增多, 增大, 缩小, "[相关]{治疗,检查,药物}", 减少, 加重, 加剧, 减轻, 缓解, 好转, 改善, 恶化, 进展, 变化, 吸收,
    变大, 变小, 变多, 消减, 转好]}
# Before a disappearance, these say that some is left or that it comes back: 水肿较前消退, 胸闷休息后消失.
partly: {forms: [较前, 有所, 部分, 大部, 稍, 略, 稍有, 略有, 逐渐, 渐, 开始, 正在, 较前明显, 间断, 一度, 暂时, 可, 可自行, 可以, 才, 才能, 快, 就, 能, 会,
  "{休息,平卧,分钟,卧位,按压,排便,进食}{后,时}{,可,即,即可,自行}"]}
# So do these after it.
not_quite: {forms: [不, 欠, 缓, 较, 前, 之前, 以前, 一点, 点, 一些, 些, 很多, 好多, 不少, 大半, 又, 再, 吗, 没, "{几天,两天,几个小时}又"]}
# So is what follows one of these: 未能控制感染.
handling: {forms: ["人[管]", "{洗,去,擦,除,弄}不[掉]", 控制, 缓解, 改善, 减轻, 加重, 治疗, 诊治, 处理, 重视, 在意, 注意, 监测, 解决, 修复, 修好, 消除, 去除, 治好, 止住, 影响, 耐受, 忍受, 解释, 纠正, 阻止, "{受,忍,治,止,改,停,消,退,甩,戒,降,压}不[{了,住,好,掉}]", 医治, 根治, 治愈, 理会, 介意, 在乎, 计较, 嫌弃, 留意, 告诉, 告知, 提醒, 说明, 交代, 清楚, 了解, 理解, 接受, 同意, 建议, 推荐, 适合, 适用, 负责, 赔偿, "[记得]{什么,何,具体,是}", "[知道]{自己,什么,何,怎}", 复查, 复诊, 随访, 随诊, 谈及, 提起, 谈论, 讨论, 面对, 因为, 由于, "{未,不,没,没有}[因]",
    "{咳,吐,排,擤}不[出]"]}
# What stands between one of the first and one of the second is real too: 未对结节进行活检.
object_marker: {forms: [对, 针对, 就, 把, 将]}
acting_on: {include: [handling], forms: [进行, 做, 作出, 行, 予以, 给予, 采取, 用药, 服药, 就医, 就诊, 当回事, 当一回事, 放在心上]}

# The negator of 排除 stands up to a few of these away: 尚不能完全排除.
before_exclusion: {forms: [能, 能够, 可, 可以, 法, 完全, 彻底, 绝对, 轻易, 被, 予, 予以, 敢, 好, 易, 足以, 得到, 有效, 明确]}
difficulty: {forms: ["[难]{以,于,}{,完全}{排除,除外}"]}
# With one of these before it, 排除 is still to be done.
intention: {forms: [需, 须, 应, 要, 待, 建议, 请, 拟, 为了, 注意, 进一步, 必要时, 完善, "[{以,为}]{排除,除外,便}"]}
completion: {forms: [得以, 已, 已经, 可, 可以, 基本, 了, 后]}
numeral: {forms: [一, 二, 两, 三, 四, 五, 六, 七, 八, 九, 十, 半, 几, 数, 多年]}
approximator: {forms: [大概, 大约, 估计, 预计, "±", "{不,没,未}{到,过,满,出}"]}
# What only grades a hedge that closes its phrase: 囊肿可能性[较大].
degree: {forms: [性, 为, 大, 小, 高, 低, 较, 更, 最, 很, 极, 比较, 不, 待排, 排除, 除外]}
# A hedge ends where advice starts, even without a comma.
advice_start: {forms: [建议, 请结合, 给予, 予以, 收入, 收住, 入院, 转入, 遂, 已确诊, 确诊为, 治疗后]}
time_phrase_end: {forms: [后, 期间, 中, 时, 嘱, 患者, 但]}
# After a comma, these leave a reported finding and start the writer's own remark.
inference: {forms: [因此, 所以, 由此, 可见, 推测, 本研究, 这与, 这为, 这对, 这一结果, 但是, 也有, 进一步, 包括]}
# What may stand before the negator inside an attribute, and the words whose object such an attribute opens.
attribute_filler: {forms: [十分, 比较, 较, 更, 有些, 很, 最, 极, 颇, 太, 这么, 那么, 如此, 非常, 有点, 还, 尚, 从来, 永远, 任何, 很多, 许多, 某种, 这番, 他那, 那些, 一些, 自己]}
governor: {forms: [将, 去, 趁, 的, 和, 为, 在, 个, 些, 有, 了, 着, 给, 把, 让, 对于, 关于, 来自]}
# In 看不懂 the negator stands between a verb and its result.
result: {forms: [到, 了, 出, 上, 起, 懂, 清, 见, 住, 着, 下, 来, 开, 动, 完, 惯, 掉, 过, 得, 透, 饱]}
# Conjunctions that may follow the subject: 我虽然不信.
inner_connective: {forms: [虽然, 虽说, 不但, 不仅, 由于, 因为, 如果, 因此, 即使]}
adverbial_mark: {forms: [地]}
# These close a clause of time: 未服药[时]血压升高.
time_mark: {forms: [时, 后, 之前, 期间, 的情况下]}
# These open the clause that depends on a condition.
then: {forms: [则, 就, 那么, 应, 可以, "[可]{出院,用,行,考虑,继续,自行}", 治疗后, 处理后]}
fallible_verb: {forms: [看, 听, 说, 睡, 吃, 喝, 走, 站, 坐, 抬, 举, 睁, 找, 买, 用, 打, 开, 关, 装, 连, 充, 洗, 记, 想, 做, 拿, 穿, 咳, 咽, 排, 受, 摸, 查, 收, 得, 弄]}
coverb: {forms: [在, 向, 往, 从, 跟, 和, 与, 对, 给, 把, 随, 按]}
manner: {forms: [按时, 规律, 定期, 及时, 正规, 系统, 认真, 仔细, 单独, 经常, 每天, 故意, 亲自, 立即, 马上, 主动, 自行, 严格]}
degree_adverb: {forms: [太, 很, 十分, 特别, 非常, 那么, 怎么, 够]}
caused: {forms: ["{引起,导致,造成,诱发,引发}[的]", "所[致]"]}
intensifier: {forms: [很, 非常, 挺, 超级, 真的, 感觉, 特别好]}
ability: {forms: [能, 法, 易, 敢, 愿, 欲, 思]}
# Between two negators these make "every": 没有一天不疼.
any_one: {forms: ["{无,没,没有}[{一,哪,哪一}{,天,日,次,个,处,晚,样,件}]{不,没}"]}
locative: {forms: [里, 内, 上, 中, 下, 面, 处, 说, 会, 没]}
own_predicate: {forms: [很, 挺, 非常, 超级, 特别, 也不错, 不错, 还行, 还可以, 给力, 一流, 逐渐, 越来越, 日益, 反复, 持续]}
# 没见过这么差的服务 says that it is the worst.
superlative: {forms: ["过[{这么,如此,那么,比}]", "从{,来}{没,未}{,有}[{这么,如此,那么}]"]}
# After a denied verb, these start what happened all the same: 未戴护目镜[被]铁屑击伤.
second_verb: {forms: [伴, 发现, 查出, 确诊, 继续, 遭, 被, "[患]{上,了,有}", 则, "[{需,应,须}]{行,予,要,及时,立即,进一步}"]}
# After what was not found, these go on to something else: 未见出血[考虑]梗死.
moving_on: {forms: [且, 同时, 考虑, 建议, 予]}
item_number: {forms: ["{,(}{1,2,3,4,5,6,7,8,9})"]}
untrue: {forms: ["[是]{不可能,假,骗人,不现实}的"]}
rank_noun: {forms: [型]}

announcer: {forms: [这些, 这几, "{任何,任意}一", 任一, 以下, 下列, 如下, 下述]}
# These set off a topic: 至于血栓, 就血栓而言.
topic_marker: {forms: [有关, 说起, 至于, 关于, 对于, 说到, 提到, 谈到, 针对, 而言, 来说, 方面, 的话, 的问题, 呢]}
# What may stand between a topic and the verdict on it.
verdict_adverb: {forms: [目前, 现已, 现在, 本次, 此次, 这次, 最终, 最后, 暂时, 仍然, 依然, 始终, 一直, 至今, 同样, 已被, 则,
    结果, 现, 一定, 终于, 总算, 彻底, 值得, 业已, 得以, 已然, 早已, 均已, 需, 需要, 应, 很, 极, 首先, 高度, 并, 确实, 大致, 几乎, 属]}
# A remark between commas opens or closes with one of these.
remark_opener: {forms: [就, 虽, 依, 一类, 说实话, 好在, 幸好, 所幸, 结合, 综合, 参考, 对照, 鉴于, 比如, 例如, 虽然, 即, 亦即, 也就是, 就是, 作为, 据, 根据, 依据, 按, 按照, 正如, 如前, 如上, 无论, 不论, 不管, 哪怕, 即使, 尤其, 特别是, 包括, 经, 经过, 这是, 这一, 这个, 这种, 一种, 一个, 虽说, 尽管, 至少, 也是,
    从, 在, 与, 如果, 若, 这, 其, 我们, 医生, 幸运, 遗憾, 可惜, 奇怪, 老实, 坦白, 总的, 总之, 事实上, 实际上, 当然, 顺便, 换句话]}
remark_closer: {forms: [来看, 看来, 而言, 来说, 所述, 所说, 所示, 之一, "的{原因,问题,并发症,诊断,理由,情况,疾病}", "{的,种,类,个}病", 看, 的, 的是, 说, 讲]}
# These open the words that say where or when a verdict is given.
setting_opener: {forms: [在, 于, 经, 从, 本次, 这次, 此次, 今天, 今日, 复查, 最新, 最近, 术中, 这些, 上述, 以上]}
apposition: {forms: [作为, 身为, 这一, 这个, 这种]}
# Verbs by which an examination gives its finding.
showing: {forms: [显示, 示, 提示, 证实, 证明, 确认, 确诊, 发现, 表明, 揭示, 查到, 查出, 查见, 检出, 看到, 见到, 可见, 找到, 探及, 检测到, 观察到, 报告, 诊断出, 呈现, 检查出, 拍到, 测出,
    培养出, 分离出, 诊断为, 指向, 查明, 支持, 暴露, 指出, 照出, 看出, 找出, 验出, 记录到, 捕捉到]}
# Denials that close their clause, so that a space after one is a pause.
closing_denial: {forms: ["未{及,引出,触及,扪及}"]}
# After 的, these only name the evidence of what stands before it, or its degree of doubt.
general_noun: {include: [evidence, test_noun], forms: [表现, 症状, 体征, 改变, 可能, 诊断, 病史, 情况, 现象, 问题, 结果, 检查, 检测, 嫌疑, 风险, 感觉, 发生, 存在, 影像, 特征, 样子, 指征, 几率, 概率, 话, 时候, 筛查, 化验]}
# The two ends of an attribute that ties a finding to something else: 与化疗有关的, 由外伤引起的.
relating: {forms: [与, 和, 跟, 同, 因, 由, 其, 继发于, 伴随, 治疗, 针对, 不同于, 类似]}
# Particles that make a question, and the verbs after which it is about a finding.
question_particle: {profiles: [default], forms: [吗, 么, 嘛, 吧]}
asked_verb: {forms: [是, 算, 属于, 像, 得了, 患了, 患有, 得, 有, 说明, 代表, 意味着, 会, 引起, 导致, 造成, 变成, 发展成, 转成, 烧成, 留下, 诊断为, 确诊]}
# The 是 or 有 of these is no verb.
bound_copula: {forms: ["{就,但,可,总,老,只,于,要,还,或,倒,真}是", "有{点,些}"]}
# In a question about one of these, it is the remedy or the outlook that is asked for.
asked_remedy: {forms: [什么, 啥, 办法, 方法, 吃药, 用药, 的药, 效药, 影响, 必要, 需要, 可以, "[能]{吃,喝,用,打,洗,治,好,自,做,去,擦,涂}", 要紧, 严重, 正常, 治, 好, 有效, 有用, 有事, "[{传染,遗传}]{吗,么,给}", 自愈, 危害, 危险, 应该]}
exemplifier: {forms: [包括, 例如, 比如, 诸如, 譬如, 尤其是, 特别是, 如]}
# A word for any finding at all, of which examples may follow.
cover_word: {forms: [不适, 不舒服, 毛病, 症状, 异常, 疾病, 表现, 并发症, 反应, 体征, 病变, 病史, 问题, 情况]}
# After a topic, these start a phrase that is no part of it: 气胸[在]复查的胸片上未见.
after_topic: {include: [apposition], forms: [在, 于, 经, 从, 据, 根据, 通过, 到, 按, 被, 已, 对, 就]}
causing: {forms: [引起, 导致, 造成, 诱发, 引发, 解释]}
# Words that join two statements, and never stand in a modifier.
loose_link: {forms: [就是, 还, 却, 而, 了, 也, 遂, 故, 竟然, 居然]}
