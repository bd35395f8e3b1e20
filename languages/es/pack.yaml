format: 2
language: es
extends: ../ud
lexicons: [../../lexicons/es.yaml, ../../lexicons/es.grammar.yaml, ../../lexicons/es.senses.yaml,
           ../../lexicons/es.notes.yaml, ../../lexicons/es.typos.yaml,
           ../../lexicons/es.details.yaml, ../../lexicons/es.lookalikes.yaml]
rules: [words.rules, clauses.rules, unpunctuated.rules, reach.rules, negation.rules, speculation.rules, history.rules, time.rules,
        conditions.rules, people.rules, nubes.rules, review.rules, scopes.rules, references.rules, targets.rules]
squeeze: [a, e, i, o, u]
common_words: [a, al, año, años, con, da, de, del, e, el, en, era, es, esa, ese, fue, ha, la, las, le, les, lo, los, mas, me, mi, mis,
  ni, no, o, para, por, se, si, sin, son, su, sus, te, un, una, unas, va, y, ya]
inflections:
  ar: [a, an, o, amos, ó, aron, aba, aban, ado, ada, ados, adas, ando, ándose, arse, e, en, ara, aran]
  er: [e, en, ió, ieron, ía, ían, ido, iendo]
  ir: [e, en, imos, ió, ieron, ía, ían, ido, iendo, irse, a, an]
