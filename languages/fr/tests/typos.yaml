# Model-labelled sentences with a typo in the cue, and names and real words that are one edit away from a cue.
format: 1
mode: both
tests:
  - "Abscence de [fièvre](negated)."
  - "Aucnue [douleur](negated)."
  - "Antécédnets de [goutte](historical)."
  - "Probalbe [pneumopathie](uncertain)."
  - "Une faille dans le suivi du [diabète]()."
  - "Un [cancer]() évoluant depuis un mois."
