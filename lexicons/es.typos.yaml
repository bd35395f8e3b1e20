# The Spanish cue words that are known through a typo, and the real words and names that are one edit away from them.
# After a change to `typos`, run tools/not_typos.py, as docs/contributing.md shows.

misspelt:
  typos: [ausencia, ausente, ausentes, negativo, negativa, negativos, negativas, ninguna, ningún, tampoco, descarta, descartar,
    descartado, descartada, posible, posibles, posiblemente, posibilidad, probable, probables, probablemente, sospecha, sospechoso,
    sospechosa, compatible, compatibles, sugestivo, sugestiva, sugerente, antecedente, antecedentes, previamente, familiar,
    familiares, hermano, hermana]
  not_typos: [absencia, absente, asente, aumente, aumentes, ausencias, ausenta, ausentas, ausenteis, ausenten, ausentese, ausento,
    combatible, compartible, compartibles, compasible, descanta, descantada, descantado, descantar, descara, descarada, descarado,
    descarar, descarga, descargada, descargado, descargar, descarna, descarnada, descarnado, descarnar, descartaba, descartad,
    descartadas, descartadla, descartadlo, descartados, descartala, descartalo, descartan, descartando, descartara, descartare,
    descartas, descarte, descarto, descasta, descastada, descastado, descastar, familia, familias, hermanad, hermanal, hermanan,
    hermanar, hermanas, hermanda, hermando, hermane, hermanea, hermaneo, hermania, hermanos, nengun, nenguna, ningunas, ningunea,
    ninguno, pasibilidad, pasible, pasibles, posibilitad, probadle, probadles, probale, probales, probarle, probarles, sospechad,
    sospechan, sospechar, sospechas, sospeche, sospecho, sospechosas, sospechosos, sugerentes, sugestivas, sugestivos, tampico,
    usencia]
