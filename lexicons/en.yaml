# English cues. The classes without a comment are those of ud.yaml, which explains them.

# Negation.
negator:
  forms:
    - not
    - never
    - can[not]
    - "{do,does,did,is,was,are,were,has,have,had,could,would,should,must,need,might,dare,ought,ca,wo,sha,ai}[n't]"
    - "{do,does,did,is,was,are,were,has,have,had,could,would,should,must,ca,wo,ai}[nt]"
    - "{dos,dose,di}[{n't,nt}]"
    - no longer
    - by no means
negative_determiner: {forms: ["no"]}
negative_preposition: {forms: [without, w/o, w/out, sans]}
negative_pronoun: {forms: [none]}
negative_conjunction: {forms: [neither, nor]}

# Speculation.
modal: {forms: [may, might]}
hedge_adverb: {forms: [perhaps, maybe, possibly, probably, presumably, apparently, seemingly, conceivably]}
raising_verb: {lemmas: [seem, appear]}
hedge_verb: {lemmas: [suspect], forms: [whether]}
disjunction: {forms: [or, and/or]}

idiom:
  forms:
    - "{not,never} to mention"
    - whether or not
    - no matter
    - "{may,might} as well"
