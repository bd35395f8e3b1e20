# One class for each thing that a rule can do. Add a phrase to the class that does what you need.

imported_allergy_forward:
  kind: allergy
  forms: [reacts to]

imported_historical_forward:
  kind: historical
  forms: [erstwhile]

imported_negated_existence_backward:
  kind: negation
  forms: [has flown]

imported_negated_existence_forward:
  kind: negation
  patterns: ['(?:\bshows\b|\bshowed\b)\s*(?:(?:\bjust\b)\s*)?(?:\b\w*(?:\bzero\b)\w*\b)\s*']

imported_negated_existence_forward_within_3:
  kind: negation
  forms: [zilch]

imported_negated_existence_pseudo:
  kind: pseudo
  forms: [no biggie]

imported_negated_existence_terminate:
  forms: [alas]

imported_possible_existence_bidirectional:
  kind: speculation
  forms: [or else]

imported_possible_existence_forward:
  kind: speculation
  forms: [mebbe]

# The built-in rules end their scopes at these too.
terminator:
  include: [imported_negated_existence_terminate]
