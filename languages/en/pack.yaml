format: 1
language: en
extends: ../ud
lexicons:
  - ../../lexicons/en.yaml
  - ../../lexicons/en.grammar.yaml
  - ../../lexicons/en.default.yaml
  - ../../lexicons/en.targets.yaml
  - ../../lexicons/en.context.yaml
  - ../../lexicons/en.prose.yaml
  - ../../lexicons/en.bioscope.yaml
  - ../../lexicons/en.review.yaml
  - ../../lexicons/en.sem2012.yaml
inflections:
  "": [s, ed, ing]
  e: [es, ed, ing]
  y: [ies, ied, ying]
  ay: [ays, ayed, aying]
  s: [ses, sed, sing]
  x: [xes, xed, xing]
  ch: [ches, ched, ching]
rules: [clauses.rules, cues.rules, scopes.rules, context.rules, targets.rules, prose.rules, bioscope.rules, review.rules, sem2012.rules,
  prose_scopes.rules]
