# One class for each thing that a rule can do. Add a phrase to the class that does what you need.

allergy_forward:
  kind: allergy
  forms: [reacts to]

historical_forward:
  kind: historical
  forms: [erstwhile]

negated_existence_backward:
  kind: negation
  forms: [has flown]

negated_existence_forward:
  kind: negation
  forms: [no]
  patterns: ['(?:\bshows\b|\bshowed\b)\s*(?:(?:\bjust\b)\s*)?(?:\b\w*(?:\bzero\b)\w*\b)\s*']

negated_existence_forward_within_3:
  kind: negation
  forms: [zilch]

negated_existence_pseudo:
  kind: pseudo
  forms: [no biggie]

negated_existence_terminate:
  kind: pseudo
  forms: [alas]

possible_existence_bidirectional:
  kind: speculation
  forms: [or else]

possible_existence_forward:
  kind: speculation
  forms: [mebbe]

abbreviation:
  layout: abbreviation
  forms: ["{dr,mr,mrs,ms,prof,vs,viz,q}.", "{e.g,i.e,a.m,p.m}.", "{m.d,d.o,ph.d,r.n}."]
