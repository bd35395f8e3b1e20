# One class for each thing that a rule can do. Add a phrase to the class that does what you need.

imported_conj_terminate:
  forms: [alas]

imported_definite_negated_existence_backward:
  kind: negation
  patterns: ['(has|have)\s+flown']

imported_definite_negated_existence_forward:
  kind: negation
  forms: [zilch]

imported_historical_forward:
  kind: historical
  # The built-in pack already has all of these.

imported_probable_existence_forward:
  kind: speculation
  forms: [mebbe]

imported_pseudoneg_pseudo:
  kind: pseudo
  forms: [no biggie]

# The built-in rules end their scopes at these too.
terminator:
  include: [imported_conj_terminate]
