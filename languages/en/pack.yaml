format: 2
language: en
extends: ../ud
lexicons:
  - ../../lexicons/en.yaml
  - ../../lexicons/en.grammar.yaml
  - ../../lexicons/en.default.yaml
  - ../../lexicons/en.targets.yaml
  - ../../lexicons/en.context.yaml
  - ../../lexicons/en.typos.yaml
  - ../../lexicons/en.prose.yaml
  - ../../lexicons/en.bioscope.yaml
  - ../../lexicons/en.review.yaml
  - ../../lexicons/en.sem2012.yaml
  - ../../lexicons/en.details.yaml
  - ../../lexicons/en.lookalikes.yaml
common_words: [a, add, age, aid, aids, all, am, an, and, are, art, as, at, be, bed, but, by, can, cap, care, did, do,
  fast, fit, for, gas, go, had, has, he, her, him, his, hit, if, in, is, it, lad, led, low, map, may, me, men, my, no, nor,
  not, of, on, or, pad, per, pet, sad, sat, see, she, so, ten, the, tips, to, top, up, us, was, we, who]
inflections:
  "": [s, ed, ing]
  e: [es, ed, ing]
  y: [ies, ied, ying]
  ay: [ays, ayed, aying]
  s: [ses, sed, sing]
  x: [xes, xed, xing]
  ch: [ches, ched, ching]
rules: [clauses.rules, cues.rules, scopes.rules, context.rules, people.rules, targets.rules, prose.rules, bioscope.rules, review.rules,
  sem2012.rules, prose_scopes.rules]
