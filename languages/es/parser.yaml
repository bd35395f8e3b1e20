# Settings for `negspec train-parser --lang es`; docs/parser.md explains them.
words:
  enclitics: [me, te, se, nos, os, lo, la, le, los, las, les,
              se lo, se la, se le, se los, se las, se les, se me, se te, se nos,
              me lo, me la, me los, me las, te lo, te la, te los, te las,
              nos lo, nos la, nos los, nos las]
  unaccent_hosts: true
relations:
  compound:prt: expl:pv
  expl:impers: expl:pass
  discourse:filler: discourse
  flat:name: flat
  nsubj:outer: nsubj
  obl:tmod: obl
restyle: { unaccented: 0.08 }
