# English words that often go with a status, but too loosely to be cues. They only raise a target's doubt.

like_negation:
  forms: [no, not, never, none, nor, nil, neither, "n't", without, "negativ*", neg, "absen*", "resol*", "disappear*", gone, "deni*", deny, free,
    "exclud*", ruled, cleared, stopped, quit, lack, "lack*", hardly, barely, "subsid*"]
like_speculation:
  forms: ["possib*", "probab*", "likel*", unlikely, "suspect*", suspect, "suspici*", "sugges*", "questio*", may, might, could, maybe, "presum*",
    "conside*", "concer*", "worr*", "wonde*", think, thinks, thought, "believ*", "seem*", seem, "appea*", "consisten*", "compatib*", versus, vs,
    whether, unclear, "uncertai*", unsure, "doub*", "differentia*", "?", "ask*", rule, "evaluate for", "represen*", "favo*", pending, "definitiv*"]
like_history:
  forms: [ago, "previou*", prior, "histor*", hx, past, "forme*", earlier, old, remote, childhood, once, used to, back in, "last {year,summer,winter}",
    had had, had been, "{as a,when I was,when he was,when she was}", "at {,the }age", s/p, status post, "recurr*", again]
  patterns: ['\b(19|20)\d\d\b']
like_condition:
  forms: ["if", unless, should, would, will, can, "ris{k,ks}", "preven*", "prophyla*", "avoi*", "warn*", watch, "monito*", "complicatio*",
    "side effect{,s}", "precautio*", in case, prn, as needed, "advis*", "instruct*", "counse*", "explain*", afraid, "fea{r,rs,red}", scared, future, "screen*",
    "possibilit*", consent, "becom*", "develop", "expect*"]
like_other_person:
  forms: ["famil*", "relativ*", residents, people, others, everyone, someone, contact, contacts, "exposur*", exposed, baby, kids, children, "donor*", "hereditar*",
    another, "coworker{,s}", "colleague{,s}", "witness*", cases, facility, outbreak, household, patients, staff]
