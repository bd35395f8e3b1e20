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
passes: 16
features: { segmenter: 32768, tagger: 16384, parser: 131072, labeller: 8192 }
restyle: { capitals: 0, lowercase: 0, without_stop: 0.15 }
