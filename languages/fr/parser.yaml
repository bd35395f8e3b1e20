# Settings for `negspec train-parser --lang fr`; docs/parser.md explains them.
words:
  contractions:
    auxquelles: à lesquelles
    auxquels: à lesquels
    desquelles: de lesquelles
    desquels: de lesquels
    duquel: de lequel
relations:
  dep:comp: dep
  nmod:appos: appos
  nsubj:outer: nsubj
  obl:mod: obl
  parataxis:insert: parataxis
  parataxis:parenth: parataxis
restyle: { unaccented: 0.06 }
