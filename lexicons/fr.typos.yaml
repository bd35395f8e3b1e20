# The French cue words that are known through a typo, and the real words and names that are one edit away from them.
# After a change to `typos`, run tools/not_typos.py, as docs/contributing.md shows.

misspelt:
  typos: [absence, absent, absente, absents, absentes, aucune, jamais, négatif, négative, négatifs, négatives, disparition, indemne,
    possible, possiblement, probable, probablement, suspicion, suspecté, suspectée, évoquant, évocateur, évocatrice, compatible,
    hypothèse, éventuel, éventuelle, vraisemblable, vraisemblablement, antécédent, antécédents, auparavant, famille, familial,
    familiale, familiaux]
  not_typos: [absences, absenta, absentas, absentee, absentees, absenter, absentez, abusent, antecedente, antecedentes, assent,
    aucun, aucunes, aucuns, basent, compatibles, disparation, disparitions, eventuelles, eventuels, evocateurs, evocatrices,
    evoluant, evoquait, evoquat, evoquent, faille, familiales, familles, hypotheses, indemnes, indene, jambais, jasais, negativee,
    negativees, passible, possibles, probables, suspect, suspecta, suspectees, suspecter, suspectes, suspectez, suspects, suspente,
    suspicions, vraisemblables]
