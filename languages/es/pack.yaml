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
terms:
  endings: [["", s], [l, les], [r, res], [n, nes], [d, des], [z, ces], [y, yes], [s, ses],
    # Gender, by the suffixes of adjectives: between other words in -o and -a it changes the meaning.
    [ico, ica, icos, icas], [oso, osa, osos, osas], [ivo, iva, ivos, ivas], [ado, ada, ados, adas], [ido, ida, idos, idas],
    [dor, dora, dores, doras], [ario, aria, arios, arias], [enso, ensa, ensos, ensas], [aco, aca, acos, acas], [neo, nea, neos, neas],
    [ento, enta, entos, entas]]
  words: [luz luces, voz voces, hez heces, obeso obesa obesos obesas, agudo aguda agudos agudas, enfermo enferma enfermos enfermas,
    sordo sorda sordos sordas, benigno benigna benignos benignas, maligno maligna malignos malignas, severo severa severos severas,
    izquierdo izquierda izquierdos izquierdas, derecho derecha derechos derechas,
    # Words that only look like forms of another.
    sida, herida heridas, caída caídas, comida comidas, bebida bebidas, pérdida pérdidas, medida medidas, salida salidas,
    mucosa mucosas, conjuntiva conjuntivas, ciática ciáticas, clínica clínicas, técnica técnicas, córnea córneas, cólico cólicos,
    médico médicos, oído oídos, grado grados, esposo esposos, cuñado cuñados, fosa fosas, pica, aumento aumentos, cuenta cuentas,
    antes, caries, celos]
  ended_before: [ex, antiguo, antigua, curado de, curada de, remisión de, resolución de]
  ended_after: [resuelto, resuelta, resueltos, resueltas, resolvió, curado, superado, erradicado, remitió, desapareció, en remisión,
    en remisión completa, en ~1 infancia, en ~1 niñez, de niño, de niña, gestacional, durante ~1 embarazo]
