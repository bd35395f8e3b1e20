# Model-labelled: common constructions in less common words.
format: 1
mode: both
tests:
  - "Sans [fièvre](negated), suspicion de [phlébite](uncertain)."
  - "L'[abcès]() suspecté a été confirmé au bloc."
  - "La [phlébite](uncertain) suspectée sera confirmée par l'échographie."
  - "Impossible de trancher entre [tumeur](uncertain) et [radionécrose](uncertain)."
  - "On a eu la meilleure [vue]() possible."
  - "Toute [dyspnée](hypothetical) doit amener à consulter en urgence."
  - "Ils ont oublié de mettre le [chargeur](negated)."
  - "c pa [etanche](negated) dommage"
  - "[Toux]() ? O\n[Fièvre](negated) ? N"
  - "Pas de [déficit](negated), possible [AIT](uncertain)."
