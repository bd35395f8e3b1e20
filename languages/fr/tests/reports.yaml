# Model-labelled sentences of radiology reports.
format: 1
mode: both
tests:
  # A denied sign takes its reading with it.
  - "Pas d'argument IRM pour une [endométriose](negated) profonde."
  - "Absence d'image d'addition au niveau du polygone évocatrice d'[anévrisme](negated)."
  - "Aucune lésion qui puisse évoquer un [abcès](negated)."
  - "Pas d'anomalie de signal traduisant un [œdème](negated)."
  - "Pas de rehaussement méningé évocateur de [méningite](negated)."
  - "L'aspect n'évoque pas un [abcès](negated)."
  - "Aspect non évocateur d'une [sarcoïdose](negated)."
  # What is lacking is a ground for the reading.
  - "[Formation]() kystique sans [paroi](negated) ni [cloison](negated) évoquant un [lymphangiome](uncertain)."
  - "[Dilatation]() des cavités sans [obstacle](negated) visible pouvant correspondre à un [syndrome de jonction](uncertain)."
  - "Absence de rehaussement de la paroi évoquant une [ischémie](uncertain)."
  - "[Lésion]() ne prenant pas le contraste en faveur d'un [kyste](uncertain)."
  # A known lesion, and what it has not done.
  - "Pas de [transformation hémorragique](negated) de l'[infarctus]()."
  - "Pas de [déplacement secondaire](negated) de la [fracture]()."
  - "Pas de consolidation du foyer de [fracture]()."
  - "Pas d'effet de masse de la [collection]()."
  - "Quasi-disparition de l'[épanchement]()."
  - "Poursuivre jusqu'à la disparition des [crises]()."
  - "[Anévrisme]() exclu par l'endoprothèse, sans [endofuite](negated)."
  # Links to a reading.
  - "Image pouvant évoquer un [kyste](uncertain)."
  - "Aspect compatible en premier lieu avec une [colite](uncertain)."
  - "[Image]() évoquant avant tout un [kyste](uncertain)."
  - "[Image]() évoquant, dans le contexte, une [métastase](uncertain)."
  - "[Condensation]() en rapport avec une [atélectasie](uncertain) ou un [foyer](uncertain)."
  - "[Condensation]() sans qu'il soit possible d'exclure une [tumeur](uncertain)."
  - "[Lésion]() devant faire éliminer un [lymphome](uncertain)."
  - "[Hernie]() pouvant expliquer la [sciatique]()."
  - "[Atélectasie]() probablement passive au contact de l'[épanchement]()."
  - "Existe-t-il une [fracture](uncertain) ?"
  - "Un scanner pourrait être utile pour préciser la [fracture]()."
  # Comparisons.
  - "[Nodule]() mesuré à 12 mm contre 8 mm précédemment."
  - "[Adénopathie]() de 15 mm versus 22 mm."
  - "[Ostéophyte]() situé antérieurement."
  - "[Nodule]() absent sur le scanner précédent."
  # The request.
  - "ATCD de [sigmoïdite](historical), [douleur]() du flanc et [fièvre]()."
  - "Antécédent de [néphrectomie](historical), suspicion de [récidive](uncertain)."
  - "Patient avec antécédent d'[AVC](historical), [chute]() ce matin."
  - "Opérée pour [fibrome](historical) il y'a 4 ans."
  - "Patient vu en consultation en novembre 2012 pour une [masse]()."
  # Lists.
  - "Pas de récidive ni apparition de [toux](negated)."
  - "Pas d'adénomégalie, quelques [ganglions](), [arthrose]() étagée."
  - "Scanner sans injection [hémorragie]() méningée."
  - "Vomissements sans [arrêt des matières](negated)."
  - "Il tousse sans arrêt la [nuit]()."
  - "Vésicule a[lithiasique](negated)."
  - "Vit avec sa mère [diabétique](other_experiencer) et [tousse]()."
  - "La mère du patient signale une [toux]()."
