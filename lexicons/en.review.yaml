# The cues of the SFU Review corpus's guidelines (Konstantinova et al. 2012), where every modal and condition is speculation.

modal:
  profiles: [review]
  forms: [can, could, would, should, must]
hedge_verb: {profiles: [review], forms: [if, think, believe, "suggest{,s,ed}", suppose, "[supposed] to",
  "{I,we} [thought]", "[thought] {that,I,it,they}"]}
raising_verb: {profiles: [review], forms: [appears, "[appear{,ed}] {to,that}"]}
disjunction: {profiles: [review], remove: [and/or]}
paired_opener: {profiles: [review], forms: [either]}
# Negated, these still say what might be, more than what is not.
remote_modal: {profiles: [review], forms: ["[{could,would,should}]{n't,nt}"]}
idiom: {profiles: [review], forms: ["to [{think,believe}]", "[{think,thought}] about", "[believe] {me,in,it}", "a [{can,must}]"]}
