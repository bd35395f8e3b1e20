# Model-labelled sentences with a typo in the cue, and names and real words that are one edit away from a cue.
format: 1
mode: both
tests:
  - "Ausecnia de [fiebre](negated)."
  - "Antecedntes de [gota](historical)."
  - "Sosepcha de [neumonía](uncertain)."
  - "Su hermnao tiene [asma](other_experiencer)."
  - "Descarga [purulenta]() por la herida."
