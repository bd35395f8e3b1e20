# Additions to built-in classes.
denial: {forms: [disavows, "-ve for"], lemmas: [gainsay]}
negative_determiner: {forms: [zilch]}
hedge_adverb: {forms: [mebbe]}
idiom: {forms: [no biggie]}
adversative: {forms: [alas]}
relative: {forms: [granny]}
abbreviation: {forms: [obs.]}

# The site's own.
all_clear: {kind: negation, forms: [screened clear of]}
reaction: {kind: allergy, forms: [reacts to]}
struck_off: {forms: [struck off]}
gone: {kind: negation, forms: [has cleared off]}
nixed: {kind: negation, forms: [nixed]}
boundary: {forms: [full stop]}
list: {forms: [waiting list]}
words: {forms: [in so many words]}
