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
terms:
  endings: [["", s], [al, ale, ales, aux], [ail, aux], [au, aux], [eu, eux], [ou, oux],
    # Gender.
    [eux, euse, euses], [eur, eurs, euse, euses], [teur, teurs, trice, trices], [if, ifs, ive, ives], [el, els, elle, elles],
    [ien, iens, ienne, iennes], [ier, iers, ière, ières], [é, és, ée, ées], [ant, ants, ante, antes], [ent, ents, ente, entes],
    [du, dus, due, dues], [ain, ains, aine, aines], [aire, aires]]
  words: [œil yeux, aigu aigus aiguë aiguës, léger légers légère légères, bénin bénins bénigne bénignes, malin malins maligne malignes,
    sec secs sèche sèches, gros grosse grosses, amaigri amaigris amaigrie amaigries, sourd sourds sourde sourdes,
    droit droits droite droites, vomir vomit vomi vomissait, tousser tousse toussé toussait, saigner saigne saigné saignait,
    # Words that only look like forms of another.
    gorge gorges, bouche bouches, cornée cornées, trachée trachées, durée durées, fumée fumées, poussée poussées, entrée entrées,
    muqueuse muqueuses, selle selles, règles, oreillons, vers, fils, fois, mois, cours, dent dents, plante plantes, parent parents, saignée saignées]
  ended_before: [ex, ancien, guéri de, guérie de, guérison de, rémission de, résolution de]
  ended_after: [résolu, résolue, résolutif, guéri, guérie, disparu, disparue, éradiqué, sevré, en rémission, en rémission complète,
    dans ~2 enfance, pendant ~2 enfance, gestationnel, pendant ~1 grossesse]
