# Words, by class. A class of the same name as one in the pack that this extends adds to it:
#
#   negator: {forms: [...]}                # denies a clause: not, never
#   negative_determiner: {forms: [...]}    # no
#   negative_preposition: {forms: [...]}   # without
#   hedge_adjective: {forms: [...]}        # possible
#   adversative: {forms: [...]}            # ends a scope: but
#   idiom: {forms: [...]}                  # hides the cue inside it: no wonder
#
# A class of your own needs a kind to be a cue. This one is a placeholder.
example_cue: {kind: negation, forms: [noway]}
