format: 2
language: fr
extends: ../ud
lexicons:
  - ../../lexicons/fr.yaml
  - ../../lexicons/fr.affixes.yaml
  - ../../lexicons/fr.hedges.yaml
  - ../../lexicons/fr.context.yaml
  - ../../lexicons/fr.grammar.yaml
  - ../../lexicons/fr.clinical.yaml
  - ../../lexicons/fr.typos.yaml
  - ../../lexicons/fr.details.yaml
  - ../../lexicons/fr.lookalikes.yaml
rules: [clauses.rules, negators.rules, hedges.rules, scopes.rules, context.rules, roles.rules, profiles.rules, targets.rules]
common_words: [a, à, ai, an, ans, au, aux, ça, car, cas, ce, ces, côté, côtés, de, des, dès, du, dû, en, es, est, et, eu, il, la, le, les,
  ma, me, mes, ne, ni, on, or, ou, où, par, pas, peu, sa, se, ses, si, son, sur, ta, te, un, va, vu]
# An entry with an accent finds the text without it too, so `é` and `és` also give the present tense.
inflections:
  er: [é, ée, és, ées, ent, ons, ez, ait, aient, ant]
  é: [ée, és, ées]
  if: [ifs, ive, ives]
  al: [ale, ales, aux]
  el: [els, elle, elles]
  i: [ie, is, ies]
  u: [ue, us, ues]
  ct: [cte, cts, ctes]
  ain: [aine, ains, aines]
  eux: [euse, euses]
  nt: [nte, nts, ntes]
  "": [s]
