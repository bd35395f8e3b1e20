negator: {forms: [not, never, cannot, "{do,does,did,is,was,are,were,has,have,had,could,ca,wo}[n't]"]}
negative_determiner: {forms: [no]}
negative_preposition: {forms: [without, w/o]}
negative_conjunction: {forms: [neither, nor]}
negative_particle: {forms: [non]}
negative_affix: {forms: ["[a]febrile", "[un]able", "pain[less]"]}
denial: {forms: [denies, denied, lacks, absence of, negative for]}
exclusion: {forms: [excluded, exclude, ruled out, rule out]}
absence: {forms: [absent, negative]}
modal: {forms: [may, might]}
hedge_adjective: {forms: [possible, probable, suspected]}
hedge_link: {forms: [suspicious for, suggestive of]}
hedge_verb: {forms: [suspect, suggests]}
alternative: {forms: [vs, versus]}
history: {forms: [history of]}
past: {forms: [years ago]}
conditional: {forms: [if, in the event of]}
family_history: {forms: [family history of]}
relative: {forms: [mother, father, wife]}
idiom: {forms: [no wonder, without a doubt]}
adversative: {forms: [but, however]}
subordinator: {forms: [because, despite, who, which]}
affirmer: {forms: [endorses]}
clause_opener: {forms: [he, she, there, has]}
coordinator: {forms: [and, or]}
copula: {forms: [is, are, was, were, be, been]}
auxiliary: {forms: [is, are, was, were, be, been, has, have, had, does, did]}
determiner: {forms: [a, an, the, her, his, any]}
presence: {forms: [seen, present, identified, came back]}
evidence: {forms: [evidence of, "sign{,s} of"]}
list_filler: {forms: [following]}
change: {forms: [change]}
adjunct_marker: {forms: [in, for, by, on]}
present_time: {forms: [now, these days]}
patient: {forms: [herself, patient]}
informant: {forms: [reports]}
no_answer: {forms: [no, none, never, denied]}
yes_answer: {forms: [yes]}
open_word: {forms: [of, the, and, or]}
section: {forms: [history of present illness, plan]}
history_section: {forms: [past medical history, history]}
family_section: {forms: [family history]}
advice_section: {forms: [return precautions]}
