# One class for each thing that a rule can do. Add a phrase to the class that does what you need.

negation_backward:
  kind: negation
  forms: [has flown]

negation_forward:
  kind: negation
  forms: [no, zilch]

negation_pseudo:
  kind: pseudo
  forms: [no biggie]

negation_terminate:
  forms: [but, alas]

abbreviation:
  layout: abbreviation
  forms: ["{dr,mr,mrs,ms,prof,vs,viz,q}.", "{e.g,i.e,a.m,p.m}.", "{m.d,d.o,ph.d,r.n}."]
