# The cues of the SFU Review corpus's guidelines (Konstantinova et al. 2012), where every modal and condition is speculation.

modal:
  profiles: [review]
  forms: [can, could, would, should, must, "{could,would,should}{n't,nt}"]
hedge_verb: {profiles: [review], forms: [if, think, "{I,we} {,do ,really ,honestly }[believe]", "suggest{,s,ed}", suppose, "[supposed] to",
  "{I,we} [{thought,hope}]"]}
raising_verb: {profiles: [review], forms: [appears, "[appear{,ed}] {to,that}"]}
paired_opener: {profiles: [review], forms: [either]}
idiom: {profiles: [review], forms: ["to [think]", "[think] {about,of}", "a [{can,must}]"]}
