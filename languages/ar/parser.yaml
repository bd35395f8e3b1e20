# Settings for `negspec train-parser --lang ar`; docs/parser.md explains them.
spelling:
  # Tatweel, the short vowels, shadda, sukun and the dagger alef. A madda or hamza that is typed apart joins its letter.
  ignore: "\u0640\u064B\u064C\u064D\u064E\u064F\u0650\u0651\u0652\u0653\u0654\u0655\u0670"
  # Alef is often typed without its hamza, and Persian keyboards have their own kaf and yeh.
  fold: "أا إا آا ٱا کك یي ،, ؛; ؟?"
words:
  proclitics: [و, ف, ب, ل, ك, س, و ب, و ل, و ك, و س, ف ب, ف ل, ف س]
  enclitics: [ه, ها, هم, هما, هن, ك, كم, نا, ي, ني]
tag_features: [Aspect, Definite=Def, Voice=Pass]
prefixing: true
thorough: true
stems:
  nouns: { prefixes: [ال, ل], suffixes: [ات, ون, ين, ان, ة, ه, ت, ا] }
  verbs: { prefixes: [ي, ت, ن, ا], suffixes: [وا, ون, نا, ين, ان, ت, ي, ى, ا] }
  pattern: اويتمنسءئؤى
passes: 24
features: { segmenter: 32768, tagger: 16384, network: 2500, parser: 65536, labeller: 4096 }
restyle: { capitals: 0, lowercase: 0, unaccented: 0.15, undotted: ةه, without_stop: 0.1, run_on: 0.7 }
# The phrases that are not defined here are words of training/ar.clinical.yaml.
fragments:
  count: 1000
  commas: ،
  conjunctions: أو
  stops: .
  frames:
    - $clause
    - $sentence
    - $sentence
    - $complaint
    - $complaint $next/1/conj
    - $clause $next/1/conj
    - $complaint $complaint/1/parataxis
  phrases:
    next:
      - و/CCONJ/2/cc ~$complaint
      - و/CCONJ/2/cc ~$clause
      - ،/PUNCT/3/punct و/CCONJ/3/cc ~$clause
      - لكن|بس|ثم/CCONJ/2/cc $complaint
    clause:
      - لا/PART/2/advmod يوجد|توجد/VERB+Imp+Pass $objects/2/nsubj
      - لا/PART/2/advmod يوجد|توجد/VERB+Imp+Pass علامات|دليل|أدلة/NOUN/2/nsubj على/ADP/5/case $nouns+/3/nmod
      - لا|لم/PART/2/advmod $suffers $patient/2/nsubj من/ADP/5/case $objects/2/obl
      - $suffers $patient/1/nsubj من/ADP/4/case $nouns/1/obl دون|بدون|بلا/ADP/6/case $nouns+/1/obl
      - $patient/2/nsubj $suffers من/ADP/4/case $objects/2/obl
      - $denies $patient/1/nsubj وجود|حدوث/NOUN+Def/1/obj $objects/3/nmod
      - لم/PART/2/advmod يظهر|تظهر|يكشف|يبين/VERB+Imp $test/2/nsubj $objects/2/obj
      - لم/PART/2/advmod يحدث|تحدث|تظهر|يظهر/VERB+Imp $objects/2/nsubj
      - لا/PART/2/advmod $nouns و/CCONJ/5/cc ~لا/PART/5/advmod $nouns/2/conj
      - $nouns دون|بدون|مع/ADP/3/case $nouns+/1/nmod
      - عدم/NOUN+Def وجود/NOUN+Def/1/nmod $nouns+/2/nmod
      - قد/PART/2/compound:prt يسبب|يعني|يسبق/VERB+Imp $nouns/2/obj
      - $organ/2/nsubj $state
      - $organ/3/nsubj غير/PART/3/advmod $state
      - $the_nouns/2/nsubj $verdict
      - تم/VERB+Perf استبعاد|نفي|تأكيد|تشخيص|علاج/NOUN+Def/1/nsubj $the_nouns/2/nmod
      - لا/PART/2/advmod يمكن/VERB+Imp استبعاد|نفي|تأكيد/NOUN+Def/2/nsubj $the_nouns/3/nmod
      - استبعد|لوحظ|شوهد|اكتشف/VERB+Perf+Pass $the_nouns/1/nsubj:pass
      - ليس/PART/2/advmod لدي/ADP ~ه|ها/PRON/2/obj $objects/2/nsubj
    sentence:
      - $subject/2/nsubj $verdict
      - $subject/2/nsubj $verdict
      - $subject/2/nsubj $verdict
      - $subject/2/nsubj $verdict $next/2/conj
      - رغم|مع|بعد/ADP/2/case $the_nouns/6/obl ف/PART/6/compound:prt ~إن/PART/6/compound:prt $subject/6/nsubj $verdict
      - أما/PART/4/compound:prt $the_nouns/4/nsubj ف/PART/4/compound:prt ~$verdict
      - لأن|بما/ADP/3/mark $the_nouns/3/nsubj $changes/5/advcl ~،/PUNCT/3/punct $clause
      - $exam/2/nsubj $shows وجود/NOUN+Def/2/obj $nouns+/3/nmod
      - $exam/2/nsubj $shows $nouns+/2/obj
      - $shows $exam/1/nsubj وجود/NOUN+Def/1/obj $nouns+/3/nmod
      - $exam/2/nsubj أشار|أدى|خلص/VERB+Perf إلى/ADP/4/case وجود|تشخيص|اكتشاف/NOUN+Def/2/obl $nouns/4/nmod
      - راجع|استشر|أخبر|راجعي/VERB+Imp الطبيب|الطوارئ|المستشفى/NOUN+Def/1/obj إذا|إن|لو/ADP/4/mark ظهر|حدث|ظهرت|استمر/VERB+Perf/1/advcl $objects/4/nsubj
    # Patients write in the first person, often in a dialect.
    complaint:
      - أعاني|أشكو|اشتكي|بعاني/VERB+Imp من/ADP/3/case $complaints/1/obl
      - أنا/PRON/2/nsubj أعاني|أشكو|أخاف/VERB+Imp من/ADP/4/case $complaints/2/obl $since/2/obl
      - $not/2/advmod أعاني|أشكو|أخاف/VERB+Imp من/ADP/4/case $complaints/2/obl
      - أشعر|أحس|بحس/VERB+Imp ب/ADP/3/case ~$complaints/1/obl
      - $not/2/advmod أشعر|أحس|أهتم/VERB+Imp ب/ADP/4/case ~$the_nouns/2/obl
      - عند|لد|مع/ADP ~ي/PRON/1/obj $complaints/1/nsubj
      - عند|لد/ADP ~ي/PRON/1/obj $complaints/1/nsubj $since/1/obl
      - ما|ليس|مش/PART/2/advmod عند|لد/ADP ~ي/PRON/2/obj $complaints/2/nsubj
      - $not/2/advmod أستطيع|أقدر|أريد|أحب/VERB+Imp $doing/2/obj
      - $not/2/advmod أستطيع|أقدر|أعرف/VERB+Imp $i_do/2/xcomp
      - $not/2/advmod أستطيع|أريد/VERB+Imp أن/SCONJ/4/mark $i_do/2/ccomp
      - $not/2/advmod $i_do
      - $not/2/advmod $i_do جيدا|أبدا|كثيرا|إطلاقا|نهائيا/ADV/2/advmod
      - $i_do كثيرا|دائما|أحيانا|قليلا|كثير/ADV/1/advmod
      - $not/2/advmod أجد|أعرف|أحب|أفهم|آخذ|أتناول|أتوقع/VERB+Imp $nouns/2/obj
      - $not/2/advmod يعجب|يؤلم|يزعج|يفيد|تعجب|يناسب/VERB+Imp ~ني|ه|نا/PRON/2/obj $the_drug/2/nsubj
      - يأتي|تأتي|يجي|تجي|ينتاب|تنتاب|يصيب/VERB+Imp ~ني/PRON/1/obj $complaints/1/nsubj
      - أخذت|تناولت|استخدمت|تركت|جربت|أوقفت/VERB+Perf $the_drug/1/obj $since/1/obl
      - ذهبت|رحت|رجعت/VERB+Perf إلى/ADP/3/case الطبيب|الدكتور|المستشفى|طبيب/NOUN+Def/1/obl
      - $kin/3/nsubj ~ي/PRON/1/nmod $suffers من/ADP/5/case $complaints/3/obl
      - أنا/PRON/2/nsubj مصاب|مصابة|مريض|مريضة/ADJ ب/ADP/4/case ~$the_nouns/2/obl
      - رأس|قلب|ظهر|بطن|صدر|جسم/NOUN+Def/3/nsubj ~ي/PRON/1/nmod يؤلم|يوجع|يتعب/VERB+Imp ~ني/PRON/3/obj
      - $the_nouns/2/nsubj $changes
      - هل/PART/3/compound:prt هذا|هذه|هو/PRON/3/nsubj $nouns
      - هل/PART/2/compound:prt يوجد/VERB+Imp+Pass علاج|دواء|حل/NOUN/2/nsubj
      - ما|وش|ايش|ماهو/PRON الحل|العلاج|السبب|التشخيص/NOUN+Def/1/nsubj
      - أريد|أحتاج|أبغى|أرجو/VERB+Imp علاج|دواء|حل/NOUN+Def/1/obj $the_nouns/2/nmod
    complaints:
      - $nouns
      - $nouns
      - $nouns و/CCONJ/3/cc ~$nouns/1/conj
      - $nouns و/CCONJ/3/cc ~$nouns/1/conj و/CCONJ/5/cc ~$nouns/1/conj
      - $the_nouns و/CCONJ/3/cc ~$the_nouns/1/conj
      - $nouns و/CCONJ/3/cc ~عدم|قلة|صعوبة|كثرة|فقدان/NOUN+Def/1/conj $doing/3/nmod
    since: [منذ|من|قبل/ADP/2/case سنة|شهر|أسبوع|سنتين|شهرين|يومين|فترة|سنوات/NOUN]
    not: [لا|لا|لا|ما|لم|مش/PART]
    # What is said of a finding that stands before it.
    verdict:
      - تم/VERB+Perf استبعاد|نفي|تأكيد|علاج|استئصال/NOUN+Def/1/nsubj ~ه|ها/PRON/2/nmod
      - لم/PART/2/advmod يتم/VERB+Imp استبعاد|تأكيد|إثبات|رصد/NOUN+Def/2/nsubj ~ه|ها/PRON/3/nmod
      - لا/PART/2/advmod يمكن/VERB+Imp استبعاد|نفي|تأكيد/NOUN+Def/2/nsubj ~ه|ها/PRON/3/nmod
      - لم|لا/PART/2/advmod يظهر|تظهر|يتكرر|يثبت|يلاحظ|يشاهد/VERB+Imp في/ADP/4/case $test/2/obl
      - لم/PART/2/advmod يعد|تعد/VERB+Imp $present/2/xcomp
      - ما/PART/2/advmod زال|زالت/VERB+Perf $present/2/xcomp
      - لا/PART/2/advmod يزال|تزال/VERB+Imp $present/2/xcomp
      - قد|ربما/PART/3/compound:prt يكون|تكون/AUX+Imp/3/cop $present
      - ليس|ليست/AUX+Perf/2/cop $present
      - غير/PART/2/advmod $likely
      - $likely
      - استبعد|استبعدت|عولج|استؤصل/VERB+Perf+Pass
      - $changes
    changes:
      - اختفى|زال|تحسن|ازداد|استمر|اختفت|عاد|تفاقم|زاد/VERB+Perf
      - لم|لا/PART/2/advmod يتحسن|يختف|يتوقف|يتغير|تتحسن|يزول/VERB+Imp
      - يزداد|يتحسن|يستمر|يزيد|تزداد/VERB+Imp مع|عند|بعد/ADP/3/case $doing/1/obl
    present: [موجودا|موجودة|ظاهرا|قائما|واضحا|محتملا|مستمرا|مرئيا/ADJ]
    likely: [محتمل|مستبعد|موجود|وارد|مؤكد|مرجح|ظاهر|محتملة|مستبعدة|موجودة/ADJ]
    subject:
      - $the_nouns
      - $the_nouns $relative/1/acl:relcl
      - $the_nouns $set_off/1/acl:relcl
      - $the_nouns $aside/1/parataxis
      - $the_noun في|عند|حول/ADP/3/case موضع|منطقة|مكان|أسفل|جانب/NOUN+Def/1/nmod $place/3/nmod
      - $the_noun الموصوف|المذكور|المشاهد|المسجل|الملاحظ/ADJ+Def/1/amod في/ADP/4/case $test/2/obl
    place: [$organ, الجرح|العملية|الجراحة|الحقن/NOUN+Def السابقة|الأولى|الأخيرة|القديم/ADJ+Def/1/amod]
    set_off: [~،/PUNCT/2/punct $relative ~،/PUNCT/2/punct]
    relative:
      - الذي|التي/PRON/2/nsubj سبب|أخر|استدعى|رافق|سبق/VERB+Perf $the_nouns/2/obj
      - الذي|التي/PRON/3/nsubj كان|كانت/AUX+Perf/3/cop سبب|مصدر|دافع/NOUN+Def الزيارة|القلق|الدخول|الشكوى|الإحالة/NOUN+Def/3/nmod
      - الذي|التي/PRON/3/nsubj كان|كانت/AUX+Perf/3/aux يفسر|يسبب|يرافق|تسبب/VERB+Imp $the_nouns/3/obj
      - الذي|التي/PRON/2/obj ذكر|وصف|توقع|لاحظ|طلب/VERB+Perf ~ه|ها/PRON/2/obj $patient/2/nsubj
      - الذي|التي/PRON/2/nsubj ظهر|بدأ|ظهرت|حدث/VERB+Perf $since/2/obl
      - الذي|التي/PRON/4/nsubj لم/PART/4/advmod يكن|تكن/AUX+Imp/4/cop متوقعا|ضروريا|مؤلما|مقررا|كاملا/ADJ
      - الذي|التي/PRON/3/obl لم/PART/3/advmod يوافق|يعترض|يحصل/VERB+Imp علي/ADP/5/case ~ه|ها/PRON/3/obl
    aside:
      - ~،/PUNCT/2/punct $remark ~،/PUNCT/2/punct
      - (/PUNCT/2/punct ~$remark ~)/PUNCT/2/punct
    remark:
      - و/CCONJ/3/cc ~هو|هي/PRON/3/nsubj أحد|سبب|أبرز|أكثر/NOUN+Def الأسباب|المضاعفات|الاحتمالات|المخاطر/NOUN+Def/3/nmod
      - و/CCONJ/4/cc ~هو|هي/PRON/4/nsubj من/ADP/4/case آثار|أعراض|مخاطر|نتائج/NOUN+Def هذا/PRON/6/det $the_drug/4/nmod
      - و/CCONJ/3/cc ~هو|هي/PRON/3/nsubj شائع|نادر|متوقع|شائعة/ADJ بعد|عند|مع/ADP/5/case $the_nouns/3/obl
    exam:
      - $test
      - $test دون|بدون|بلا|مع/ADP/3/case تخدير|حقن|تباين|صيام|صبغة/NOUN/1/nmod
      - $test $relative/1/acl:relcl
      - $test $set_off/1/acl:relcl
    objects:
      - $nouns+
      - $complaints
      - أي/DET/2/det $nouns+
      - أي/DET/2/det علامات|نوبات|نوع|شكل/NOUN من/ADP/4/case $nouns+/2/nmod
      - أعراض|مشاكل|مضاعفات|أمراض/NOUN مثل/ADP/3/case $nouns+/1/nmod
      - الأعراض|العلامات|الحالات/NOUN+Def التالية|الآتية/ADJ+Def/1/amod ~:/PUNCT/4/punct $nouns+/1/appos
    nouns: [$noun, $noun, $noun $quality/1/amod, $noun في/ADP/3/case $organ/1/nmod, $part_of $organ/1/nmod]
    the_nouns: [$the_noun, $the_noun, $the_noun $the_quality/1/amod, $part_of $organ/1/nmod]
    part_of: [التهاب|ألم|آلام|سرطان|تضخم|انسداد|ضعف|تورم|قصور|تليف/NOUN+Def]
    patient: [المريض|المريضة|الطفل|الطبيب|الأم|المصاب/NOUN+Def]
    suffers: [يعاني|يشكو|تعاني|تشكو|يعان|يشتكي/VERB+Imp]
    denies: [ينفي|تنفي|ينكر|تنكر|يذكر/VERB+Imp, نفى|نفت|أنكر|ذكر/VERB+Perf]
    shows: [أظهر|أظهرت|كشف|أكد|أثبت|بين|رصد|أوضح/VERB+Perf, يظهر|يكشف|يؤكد|يبين|تظهر/VERB+Imp]
