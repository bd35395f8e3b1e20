# English cues that every profile has. ud.yaml explains the classes that have no comment here.

negator:
  forms:
    - not
    - never
    - can[not]
    - "{do,does,did,is,was,are,were,has,have,had,could,would,should,must,need,might,dare,ought,ca,wo,sha,ai}[{n't,n`t,n;t}]"
    - "{do,does,did,is,was,are,were,has,have,had,could,would,should,must,ca,wo,ai}[nt]"
    - "{dos,dose,di,hav}[{n't,nt}]"
negative_determiner: {forms: ["no"]}
negative_preposition: {forms: [without, w/o, w/out, sans]}
negative_pronoun: {forms: [none]}
negative_conjunction: {forms: [neither, nor]}

modal: {forms: [may, might]}
hedge_adverb: {forms: [perhaps, maybe, possibly, probably, presumably, apparently, seemingly, conceivably]}
raising_verb: {lemmas: [seem]}
hedge_verb: {lemmas: [suspect], forms: [whether]}
disjunction: {forms: [or, and/or]}

likelihood: {forms: [likely, unlikely]}

# "Either": a hedge together with its "or".
paired_opener: {}
