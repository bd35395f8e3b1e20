# One class for each thing that a rule can do. Add a phrase to the class that does what you need.

conj_terminate:
  kind: pseudo
  forms: [alas]

definite_negated_existence_backward:
  kind: negation
  patterns: ['(has|have)\s+flown']

definite_negated_existence_forward:
  kind: negation
  forms: [no, zilch]

historical_forward:
  kind: historical
  forms: [erstwhile]

probable_existence_forward:
  kind: speculation
  forms: [mebbe]

pseudoneg_pseudo:
  kind: pseudo
  forms: [no biggie]

abbreviation:
  layout: abbreviation
  forms: ["{dr,mr,mrs,ms,prof,vs,viz,q}.", "{e.g,i.e,a.m,p.m}.", "{m.d,d.o,ph.d,r.n}."]
