# NegEx's triggers, grouped by their part of speech so that the other presets can share them.

negative_determiner: {forms: ["no", neither, nor]}
negative_adverb:
  forms: [not, never, no longer, "can[not]", "{do,does,did,is,was,are,were,has,have,had,could,would,should,ca,wo}[n't]"]
negative_preposition: {forms: [without, w/o, rather than]}
negative_verb: {forms: ["den{y,ies,ied,ying}", "decline{d,s}", "lack{s,ed,ing}", "{fail,fails,failed} to {reveal,show,demonstrate}"]}
negative_head:
  forms: ["{absence,lack,resolution} of", "{free,clear} of", free from, "{negative,neg,-ve,unremarkable,ruled out} for", "rule{s,d} out"]
negative_predicate:
  forms:
    - "{is,are,was,were,been,be} {negative,absent,denied,ruled out}"
    - "{,is ,are ,was ,were ,has ,have ,had ,now }resolved"
    - "{not,no longer} {seen,present,identified,noted,visualized,appreciated,found,detected,demonstrated,evident,observed}"
    - unlikely
    - free
    - ": {none,negative,absent}"

pre_negation:
  kind: negation
  include: [negative_determiner, negative_adverb, negative_preposition, negative_verb, negative_head]
  forms:
    - "{no,without} {,any ,new ,other ,definite ,radiographic }{evidence,sign,signs,indication,suggestion,complaints,history} {of,for}"
    - no findings to {indicate,suggest}
    - "{is,are,was,were,been,be,:} {negative,ruled out} for"
    - "{is,are,was,were} free of"
post_negation: {kind: negation, include: [negative_predicate]}

pseudo_negation:
  kind: pseudo
  forms:
    - "{no,without} {,significant ,definite ,interval ,significant interval }{change,increase}"
    - "not {only,necessarily,certain if,certain whether,cause,drain,extend}"
    - "{not,not been,not be,cannot be,can't be} {ruled out,excluded}"
    - "{not,cannot,can't} {rule out,exclude}"
    - gram{ ,-}negative
    - without difficulty
    - free {air,fluid,gas,wall,text}

conjunction:
  forms:
    - "{but,however,nevertheless,yet,though,although,still,except,which,who}"
    - "{aside,apart} from"
    - other than
    - "{secondary,due} to"
    - "{cause,causes,source,sources,reason,reasons,etiology,origin} {of,for}"
    - positive for
    - ";"

abbreviation: {layout: abbreviation, forms: ["{dr,mr,mrs,ms,vs}.", e.g., i.e.]}
