# One class for each thing that a rule can do. Add a phrase to the class that does what you need.

historical_forward:
  kind: historical
  group: historical
  forms: [way back had]

historical_forward_within_4:
  kind: historical
  group: historical
  forms: [erstwhile]

historical_terminate:
  kind: pseudo
  group: historical
  forms: [lately]

negation_backward:
  kind: negation
  group: negation
  forms: [has flown]

negation_forward:
  kind: negation
  group: negation
  forms: [no, zilch]
  patterns: ['\bshow(s|ed)\s+zero\b']

negation_pseudo:
  kind: pseudo
  group: negation
  forms: [no biggie]

negation_terminate:
  kind: pseudo
  group: negation
  forms: [but, alas]

speculation_backward:
  kind: speculation
  group: negation
  forms: [is iffy]

speculation_forward:
  kind: speculation
  group: negation
  forms: [mebbe]

abbreviation:
  layout: abbreviation
  forms: ["{dr,mr,mrs,ms,prof,vs,viz,q}.", "{e.g,i.e,a.m,p.m}.", "{m.d,d.o,ph.d,r.n}."]
