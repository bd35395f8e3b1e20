negator: &negator
  kind: negation
  forms: ["no", "ca[n't]", "[a]febrile", "*[less]", "[un]*able", 没有, لم]
  proclitics: [و]
denial: {kind: negation, lemmas: [deny, fail to], enclitics: [lo]}
hedge: {kind: speculation, forms: ["m{ay,ight}"], except: [wide]}
past: {kind: historical, forms: [history], layout: section}
idiom: {kind: pseudo, forms: [no doubt, 'a\*b']}
verb: {forms: [ruled]}
stop: {forms: [but, e.g.], layout: abbreviation}
mixed: {include: [stop, verb], remove: [ruled], profiles: [default]}
