# One class for each thing that a rule can do. Add a phrase to the class that does what you need.

imported_historical_forward:
  kind: historical
  forms: [way back had]

imported_historical_forward_within_4:
  kind: historical
  forms: [erstwhile]

imported_historical_terminate:
  forms: [lately]

imported_negation_backward:
  kind: negation
  forms: [has flown]

imported_negation_forward:
  kind: negation
  forms: [zilch]
  patterns: ['\bshow(s|ed)\s+zero\b']

imported_negation_pseudo:
  kind: pseudo
  forms: [no biggie]

imported_negation_terminate:
  forms: [but, alas]

imported_speculation_backward:
  kind: speculation
  forms: [is iffy]

imported_speculation_forward:
  kind: speculation
  forms: [mebbe]

# The built-in rules end their scopes at these too.
terminator:
  include: [imported_negation_terminate]
