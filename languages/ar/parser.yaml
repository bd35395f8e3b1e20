# Settings for `negspec train-parser --lang ar`; docs/parser.md explains them.
spelling:
  # Tatweel, the short vowels, shadda, sukun and the dagger alef.
  ignore: "\u0640\u064B\u064C\u064D\u064E\u064F\u0650\u0651\u0652\u0670"
  # Alef is often typed without its hamza, and Persian keyboards have their own kaf and yeh.
  fold: "أا إا آا ٱا کك یي ،, ؛; ؟?"
words:
  proclitics: [و, ف, ب, ل, ك, س, و ب, و ل, و ك, و س, ف ب, ف ل, ف س]
  enclitics: [ه, ها, هم, هما, هن, ك, كم, نا, ي, ني]
tag_features: [Aspect, Definite=Def, Voice=Pass]
prefixing: true
passes: 24
features: { segmenter: 32768, tagger: 16384, network: 2000, parser: 65536, labeller: 4096 }
restyle: { capitals: 0, lowercase: 0, without_stop: 0.15 }
fragments:
  count: 390
  commas: ،
  conjunctions: أو
  stops: .
  frames:
    - لا/PART/2/advmod يوجد|توجد/VERB+Imp+Pass $nouns+/2/nsubj
    - لا/PART/2/advmod يوجد|توجد/VERB+Imp+Pass علامات|دليل|أدلة/NOUN/2/nsubj على/ADP/5/case $nouns+/3/nmod
    - لا/PART/2/advmod يعاني|يشكو|تعاني|تشكو/VERB+Imp $patient/2/nsubj من/ADP/5/case $nouns+/2/obl
    - يعاني|يشكو|تعاني/VERB+Imp $patient/1/nsubj من/ADP/4/case $nouns/1/obl دون|بدون|بلا/ADP/6/case $nouns+/1/obl
    - ينفي|تنفي|ينكر/VERB+Imp $patient/1/nsubj وجود/NOUN+Def/1/obj $nouns+/3/nmod
    - لم/PART/2/advmod يظهر|تظهر|يكشف|يبين/VERB+Imp $test/2/nsubj أي/DET/5/det $nouns+/2/obj
    - لا/PART/2/advmod $nouns و/CCONJ/5/cc ~لا/PART/5/advmod $nouns/2/conj
    - $nouns دون|بدون|مع/ADP/3/case $nouns+/1/nmod
    - عدم/NOUN+Def وجود/NOUN+Def/1/nmod $nouns+/2/nmod
    - قد/PART/2/compound:prt يسبب|يعني|يسبق/VERB+Imp $nouns/2/obj
    - لا|لم|لن/PART/2/advmod يعجب|يؤلم|يزعج|يقنع|تعجب|تهم/VERB+Imp ~ني|ه|نا/PRON/2/obj $test/2/nsubj
    - لا|لم|لن/PART/2/advmod أشعر|أنصح|أحس|أهتم|نشعر|ننصح/VERB+Imp ب/ADP/4/case ~$test/2/obl
    - لا|لم|لن/PART/2/advmod أجد|أعرف|أحب|أفهم|أستطع|أتوقع|نجد|نلاحظ/VERB+Imp $nouns/2/obj
  phrases:
    nouns: [$noun, $noun, $noun حاد|مزمن|شديد|خفيف|واضح|رئوي|كلوي/ADJ/1/amod, $noun في/ADP/3/case $organ/1/nmod]
    noun:
      - حمى|سعال|غثيان|قيء|إسهال|ألم|صداع|دوار|تعب|طفح|حكة|نزيف|تورم|وذمة|خفقان/NOUN
      - التهاب|كسر|ورم|كتلة|انصباب|عدوى|حساسية|تضخم|انسداد|جلطة|مضاعفات|أعراض/NOUN
    organ: [الصدر|البطن|الرئة|القلب|الكبد|الكلى|الرأس|الجلد/NOUN+Def]
    patient: [المريض|المريضة|الطفل/NOUN+Def]
    test: [الفحص|الأشعة|التحليل|التصوير|الخزعة/NOUN+Def]
