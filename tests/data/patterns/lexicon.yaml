negator: {kind: negation, forms: [not, "[n't]", "{do,does,did}[n't]"]}
exclusion: {kind: negation, forms: [excluded, ruled out]}
auxiliary: {forms: [be, can, has been, was]}
comma: {forms: [","]}
