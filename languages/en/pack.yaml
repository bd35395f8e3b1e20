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
terms:
  endings: [["", s], [y, ies], [ss, sses], [as, ases], [x, xes], [z, zes], [ch, ches], [sh, shes], [o, oes], [man, men],
    # Latin and Greek plurals.
    [sis, ses], [itis, itides], [us, uses, i], [um, ums, a], [a, as, ae], [ma, mas, mata], [ex, exes, ices], [ix, ixes, ices],
    [ax, axes, aces], [nx, nxes, nges], [men, mens, mina]]
  words: [foot feet, tooth teeth, child children, man men, calf calves, half halves, louse lice, lens lenses, iris irises irides,
    testis testes, pelvis pelves, naris nares, axis axes, apex apexes apices,
    ovum ova, viscus viscera, corpus corpora, femur femurs femora,
    ganglion ganglia, criterion criteria, phenomenon phenomena, calyx calyces, epididymis epididymides, comedo comedones,
    # Words that only look like forms of another.
    aids, shingles, hives, piles, glasses, vitals, blues, bends, runs, crabs, sores, graves, downs, mets, tums, news, means, remains,
    caries, mass masses, loss losses, less, pass, discuss, base bases, basis, ammonia, magnesia, media, stamina,
    # A verb's forms count only where they name the same finding: "discharged" is no discharge, nor "burning" a burn.
    ache aches ached aching, aspirate aspirates aspirated aspirating, belch belches belched belching, bleed bleeds bled bleeding,
    blister blisters blistered blistering, bloat bloats bloated bloating, bruise bruises bruised bruising,
    choke chokes choked choking, clot clots clotted, collapse collapses collapsed collapsing,
    convulse convulses convulsed convulsing, cough coughs coughed coughing, cramp cramps cramped cramping,
    drink drinks drank drinking, drool drools drooled drooling, faint faints fainted fainting, fall falls fell fallen,
    fatigue fatigued, fracture fractures fractured, gag gags gagged gagging, grunt grunts grunted grunting,
    haemorrhage haemorrhages haemorrhaged haemorrhaging, hallucinate hallucinates hallucinated hallucinating,
    hemorrhage hemorrhages hemorrhaged hemorrhaging, hiccup hiccups hiccuped hiccuping hiccupping, hurt hurts hurting,
    infarct infarcts infarcted, injury injuries injured, itch itches itched itching, leak leaks leaked leaking,
    limp limps limped limping, ooze oozes oozed oozing, overdose overdoses overdosed, prolapse prolapses prolapsed,
    relapse relapses relapsed, retch retches retched retching, rupture ruptures ruptured, scar scars scarred scarring,
    shiver shivers shivered shivering, smoke smokes smoked smoking, sneeze sneezes sneezed sneezing, snore snores snored snoring,
    sprain sprains sprained, stutter stutters stuttered stuttering, sweat sweats sweated sweating,
    swell swells swelled swelling swellings swollen, throb throbs throbbed throbbing, tingle tingles tingled tingling,
    tremble trembles trembled trembling, twitch twitches twitched twitching, vape vapes vaped vaping,
    vomit vomits vomited vomiting, wheeze wheezes wheezed wheezing]
  ended_before: [former, formerly, ex, resolved, cured, cured of, recovered from, outgrown, outgrew, grew out of, grown out of, used to have,
    used to be, childhood, gestational, transient, remission of, remission from, resolution of, reversal of, quit, stopped]
  ended_after: [resolved, resolved spontaneously, resolved ~3 ago, cured, reversed, eradicated, cleared, ended, remitted, gone, went away,
    in ~2 remission, into ~1 remission, outgrown, outgrew, outgrew it, grew out of, inactive, no longer, quit, quit ~3 ago, stopped,
    as a child, in childhood, during childhood, in pregnancy, during ~2 pregnancy]
  classes: {affix: [privative, free]}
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
