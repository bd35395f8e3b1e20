format: 1
language: es
extends: ../ud
lexicons: [../../lexicons/es.yaml, ../../lexicons/es.grammar.yaml, ../../lexicons/es.senses.yaml,
           ../../lexicons/es.notes.yaml]
rules: [clauses.rules, negation.rules, speculation.rules, context.rules, nubes.rules, review.rules, scopes.rules,
        references.rules, targets.rules]
squeeze: [a, e, i, o, u]
inflections:
  ar: [a, an, o, amos, ó, aron, aba, aban, ado, ada, ados, adas, ando, ándose, arse, e, en, ara, aran]
  er: [e, en, ió, ieron, ía, ían, ido, iendo]
  ir: [e, en, imos, ió, ieron, ía, ían, ido, iendo, irse, a, an]
