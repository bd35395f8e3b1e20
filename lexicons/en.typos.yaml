# The English cue words that are known through a typo, and the real words and names that are one edit away from them.
# After a change to `typos`, run tools/not_typos.py, as docs/contributing.md shows.

misspelt:
  typos: [without, denies, denied, denying, negative, absent, absence, resolved, disappeared, excluded, exclude, unremarkable,
    neither, possible, possibly, probable, probably, likely, unlikely, suspected, suspect, suspicious, suspicion, suggestive,
    suggests, suggesting, questionable, possibility, presumed, concerning, worrisome, consistent, compatible, differential, perhaps,
    unclear, uncertain, whether, history, previous, previously, childhood, family, mother, father, brother, daughter, husband,
    grandmother, grandfather, maternal, paternal, positive, evidence, identified, visualized, appreciated, complains, however,
    although, except, believe, believes, believed]
  not_typos: [abience, abient, absences, absents, appreciate, appreciates, assent, beleve, believer, believers, belive, boother,
    bother, brither, brothe, brothel, brothers, brothier, childhoods, compactible, comparible, compatable, compatibles, compatibly,
    competible, complain, complaint, complaints, complins, comptible, concerting, daughters, defied, defies, defying, delies,
    demies, denaying, denes, denie, denier, deniers, denimed, denims, denis, denise, denned, denning, dented, dentes, denting,
    dexies, differentia, differentiae, differentials, disappearer, draughter, either, encluded, evidenced, evidences, excepts,
    excerpt, excludee, excluder, excludes, facily, farther, fasher, fathers, fatter, feather, foamily, fother, fumily, grandfathers,
    grandmothers, hether, histor, husbands, identifier, identifies, lively, lukely, material, mather, mether, mither, moither,
    mosher, moter, mothed, mothers, mothery, mothier, motier, motser, mouther, naither, negatived, negativer, negatives, neigher,
    nether, nither, nuclear, other, passibility, passible, passibly, paterna, pervious, perviously, positiver, positives, possibile,
    possibler, possibles, precious, preciously, prehaps, premious, prepious, prepiously, presume, presumer, presumes, probabl,
    probables, probeable, provable, provably, questionably, resoled, resolve, resolvend, resolver, resolves, resumed, revolved,
    rother, suggest, suggesta, suspecter, suspects, suspicions, suspirious, unclead, unclean, uncurtain, unlively, unremarkably,
    visualised, visualize, visualizer, visualizes, wether, whetter, whither, whuther, withouts]
