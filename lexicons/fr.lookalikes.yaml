# French words that often go with a status, but too loosely to be cues. They only raise a target's doubt.

like_negation:
  forms: [pas, sans, ni, non, jamais, "aucu*", "négati*", "absen*", "dispar*", "élimin*", "exclu*", "écart*", "résol*", "régress*", indemne, "infirm*"]
like_speculation:
  forms: ["possib*", "probab*", "suspe*", "suspici*", "évoq*", "évoc*", "sugg*", "compatib*", "orient*", "dout*", "sembl*", "hypoth*", "discut*", "pens*", "pourr*",
    "pouv*", "envisag*", "éventu*", faveur, "recherch*", "?", allure, "confirmer*", confirmer, "différenti*", "présum*"]
like_history:
  forms: [il y a, auparavant, "antécéd*", "antérieu*", "ancie*", enfance, "séquel*", "opéré{,e}", "à l'âge", plus tôt, déjà, "récidiv*", atcd, "avait {été,eu,présenté}"]
  patterns: ['\b(19|20)\d\d\b']
like_condition:
  forms: [si, "s'il", "risqu*", "évit*", "préven*", "prophyla*", en cas, "crai*", "surveill*", peut, peuvent, "indésirab*", "susceptib*", "éventu*", "dépist*", "redout*"]
like_other_person:
  forms: ["famil*", entourage, "contag*", "donneu*", "hérédit*", "maternel*", maternel, "paternel*", paternel]
