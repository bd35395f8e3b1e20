# One class for each thing that a rule can do. Add a phrase to the class that does what you need.

imported_negation_backward:
  kind: negation
  forms: [has flown]

imported_negation_forward:
  kind: negation
  forms: [zilch]

imported_negation_pseudo:
  kind: pseudo
  forms: [no biggie]

imported_negation_terminate:
  forms: [but, alas]

# The built-in rules end their scopes at these too.
terminator:
  include: [imported_negation_terminate]
