# Settings for `negspec train-parser --lang en`; docs/parser.md explains them.
words:
  enclitics: ["'s", "n't", "'m", "'ll", "'ve", "'re", "'d", "'"]
tag_features: [VerbForm, PronType=Rel, PronType=Int, Poss]
relations:
  nmod:desc: nmod
  nsubj:outer: nsubj
  csubj:outer: csubj
