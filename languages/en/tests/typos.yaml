# Model-labelled sentences with a typo in the cue, and names and real words that are one edit away from a cue.
format: 1
mode: both
tests:
  - "Withuot [fever](negated)."
  - "She deneis [chest pain](negated)."
  - "Swab negatve for [influenza](negated)."
  - "Abscence of [edema](negated)."
  - "Possilbe [pneumonia](uncertain)."
  - "Hitsory of [gout](historical)."
  - "Her mothre has [asthma](other_experiencer)."
  - "No fever, postive for [cough]()."
  - "A [fracture](negated) is not identifed."
  - "No fever howver a [cough]()."
  - "Denise has a [cough]()."
  - "Her denims caused a [rash]()."
  - "It is provably [gout]()."
  - "The workup encluded [lupus]() tests."
