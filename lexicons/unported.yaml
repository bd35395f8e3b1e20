# The classes that the shared rules in languages/ud read. Here they hold only symbols: a language adds
# its words to a class of the same name, and may leave any of them empty.

# Negation, by the way that the cue reaches its scope.
negator: {kind: negation}               # of a clause, or of the phrase after it: not, never, pas
negative_determiner: {kind: negation}   # no, aucun, ningún
negative_preposition: {kind: negation}  # without, sans, sin
negative_pronoun: {kind: negation}      # nothing, nobody
negative_conjunction: {kind: negation}  # neither, nor, ni
negative_particle: {kind: negation}     # of the next word only: non
negative_affix: {kind: negation}        # [un]able, pain[less]
denial: {kind: negation}                # of what follows: denies, lacks, absence of, negative for
exclusion: {kind: negation}             # of its object or passive subject, and a hedge when negated: ruled out
absence: {kind: negation}               # of what precedes, unless it stands before a noun: absent, negative

# Speculation.
modal: {kind: speculation}              # may, might
hedge_adverb: {kind: speculation}       # perhaps, possibly
hedge_adjective: {kind: speculation}    # of the noun after it, or else of its subject: possible, suspected
hedge_link: {kind: speculation}         # from a finding to its reading: suspicious for, compatible with
hedge_verb: {kind: speculation}         # of its complement: think, suspect, whether
raising_verb: {kind: speculation}       # of its subject and complement: seems, appears
alternative: {kind: speculation}        # of both sides: versus
weasel: {kind: speculation}             # a claim with no source: some say
question_mark: {forms: ["?"]}
disjunction: {}                         # or: a hedge only where a rule says so

# Time, conditions and other people.
history: {kind: historical}             # of what follows: history of, status post
past: {kind: historical}                # of its whole clause: years ago, as a child
conditional: {kind: hypothetical}       # if, in case of
family_history: {kind: experiencer}     # of what follows: family history of
relative: {kind: experiencer}           # mother, brother

# Phrases that hide the cues inside them: no wonder, sin embargo.
idiom: {kind: pseudo}

# Where a scope ends.
terminator: {forms: [";", ":", ".", "!", "?", "|", "•"]}
adversative: {}                         # but, however, except
subordinator: {}                        # because, despite, due to, who
affirmer: {}                            # wherever it stands, it starts a positive statement: endorses, positive for
clause_opener: {}                       # after a comma or a coordinator, it starts a clause: she, there, has
coordinator: {}                         # and, or
comma: {forms: [",", "、"]}
colon: {forms: [":"]}
dash: {forms: ["-"]}
opening_bracket: {forms: ["(", '\[', "【"]}
closing_bracket: {forms: [")", '\]', "】"]}

# Words that a cue reaches through.
copula: {}                              # is, was, been
auxiliary: {}                           # the copulas too, and has, does, can: they carry no finding
determiner: {}                          # the, a, any
presence: {}                            # predicates of being there or being found: seen, present, identified
evidence: {}                            # evidence of, signs of
list_filler: {}                         # the following, any of these symptoms

# Words after which a target is presupposed, although it is in a negation's scope.
change: {}                              # change, improvement, increase
adjunct_marker: {}                      # in, after, during, for
site: {}                                # body parts and sides, which go on with a place: "in the liver or spleen"
test: {}                                # an examination, which was done although its result is negative: scan, biopsy
negative_result: {}                     # the words of `absence` that give such a result: negative

# What brings a statement back to the patient and the present.
present_time: {}                        # now, today, currently
patient: {}                             # the patient, she herself
lineage: {}                             # after a relative, the side of the family: materna
informant: {}                           # after a relative, makes them a mere source: reports, states, brought
companion: {}                           # before a relative, makes them a mere bystander: with, by, according to

# Forms.
rank_noun: {}                           # beside a number, makes it a name and no measure: type, stage
no_answer: {layout: answer}             # no, none, denied
yes_answer: {layout: answer}            # yes, present
open_answer: {layout: answer}           # unknown, possible
nil_report: {layout: answer}            # all that an empty section says: unremarkable, noncontributory
reply_label: {layout: answer}           # between a question and its answer, with the colon: A:
choices: {kind: pseudo}                 # the answers that a field offers: (yes/no)
leader: {profiles: [default], forms: ["..", "…", "__", "--"]}
emphasis_mark: {forms: ['\*', "_"]}
pointer: {forms: ["=", "|", "→", "←"]}   # between a label and its value, as a colon is
bare_result: {forms: ["-", "0"]}
minus_sign: {forms: ["(-)", '\[-\]', "(--)", ", [-]", ": [-]", "Ø", "∅"]}
plus_sign: {forms: ["(+)", '\[+\]', "(++)", "(+++)", "+"]}
empty_box: {forms: ['\[ \]', '\[_\]', "( )", "☐", "□", "◻"]}
ticked_box: {forms: ['\[x\]', "(x)", '\[✓\]', '\[✔\]', "☑", "☒", "■", "◼"]}

# Layout.
abbreviation: {layout: abbreviation}    # with its stop, which ends no sentence: dr., approx.
open_word: {layout: opens, forms: [",", "、", "("]}  # a line that ends with it goes on: of, the, and
# "?" is an open word in a language that sets no space before the mark: in "pain ? angina" it then asks about what follows.
continuing_word: {layout: continues}    # a line that starts with it goes on from the last: of, or
section: {layout: section}              # headers that set no status: history of present illness, plan
history_section: {layout: section}      # past medical history
family_section: {layout: section}       # family history
advice_section: {layout: section}       # return precautions
