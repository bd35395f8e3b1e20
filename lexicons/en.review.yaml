# The cues of the SFU Review corpus's guidelines (Konstantinova et al. 2012), where every modal and condition is speculation.

modal:
  profiles: [review]
  forms: [can, could, would, should, must]
hedge_verb: {profiles: [review], forms: [if, think, believe, "suggest{,s,ed}", suppose, "[supposed] to",
  "{I,we} [thought]", "[thought] {that,I,it,they}"]}
raising_verb: {profiles: [review], forms: [appears, "[appear{,ed}] {to,that}"]}
paired_opener: {profiles: [review], forms: [either]}
# Negated, these still say what might be, more than what is not.
remote_modal: {profiles: [review], forms: ["[{could,would,should}]n't"]}
# After "couldn't", these report what happened.
irresistible: {profiles: [review], forms: [wait, stop, help, resist, bear, put]}
idiom:
  profiles: [review]
  forms:
    - "to [{think,believe}]"
    - "{,I ,we }thought {about,of}"
    - "[believe] {me,in,it}"
    - "a [{can,must}]"
    - "{make,makes,made} {me,you,us} think"
    - think twice
    - "{more or less,give or take}"
    # The corpus's annotators leave these spellings unmarked.
    - and/or
    - "{do,does,did,is,was,are,were,has,have,had,could,would,should,ca,wo,ai}nt"
    - "ain't"
