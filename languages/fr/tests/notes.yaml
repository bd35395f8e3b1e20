# Two invented notes, model-labelled.
format: 1
mode: both
tests:
  - name: discharge summary
    text: |
      COMPTE RENDU D'HOSPITALISATION

      Motif d'hospitalisation : [dyspnée]() fébrile.

      Antécédents personnels :
      - [Infarctus du myocarde](historical) en 2011
      - [Cholécystectomie](historical)
      - [Ulcère gastrique](historical)

      Antécédents familiaux :
      - [Cancer du côlon](other_experiencer historical?) chez le père
      - Mère : [diabète de type 2](other_experiencer historical?)

      Allergies : pas d'[allergie médicamenteuse](negated) connue.
      [Tabac](negated) : non
      [Alcool]() : occasionnel

      Histoire de la maladie :
      Patient de 74 ans adressé par son médecin pour une [toux]() productive évoluant depuis cinq
      jours, avec [fièvre]() à 39 °C. Son épouse rapporte une [confusion]() nocturne. Il ne décrit ni
      [douleur thoracique](negated), ni [hémoptysie](negated). Il aurait fait une [chute](uncertain) la veille, sans [perte de connaissance](negated).
      L'amoxicilline n'a pas amélioré les [symptômes]().

      Examen clinique :
      Patient conscient, orienté. [Crépitants]() de la base droite, pas de [sibilants](negated). Bruits du cœur réguliers
      sans [souffle](negated). Pas d'[œdème des membres inférieurs](negated), mollets souples. Abdomen souple, in[dolore](negated), sans
      [hépatomégalie](negated) ni [splénomégalie](negated). Le reste de l'examen est sans particularité en dehors d'une [mycose]() buccale.

      Examens complémentaires :
      [Syndrome inflammatoire]() avec CRP à 182 mg/L. Antigénuries [légionelle](negated) et [pneumocoque](negated) négatives.
      La radiographie montre une [opacité]() du lobe inférieur droit évoquant une [pneumopathie d'inhalation](uncertain).
      L'angioscanner élimine une [embolie pulmonaire](negated) ; une [néoplasie](uncertain) sous-jacente ne peut être écartée.

      Évolution :
      L'évolution est favorable, sans [complication](negated). La [fièvre](negated) a disparu à J3. Persistance d'une [asthénie]().
      [Insuffisance rénale aiguë](), probablement [fonctionnelle](uncertain).

      Conduite à tenir :
      Scanner de contrôle dans six semaines. Reconsulter en cas de [fièvre](hypothetical), d'[essoufflement](hypothetical) ou de [crachats sanglants](hypothetical).
      Si une [diarrhée](hypothetical) survient, prévenir le médecin traitant.
  - name: radiology report
    text: |
      SCANNER THORACO-ABDOMINO-PELVIEN

      INDICATION : [Douleurs abdominales]() et [amaigrissement](). Antécédent de [cancer du sein](historical). Suspicion de [récidive](uncertain).

      TECHNIQUE : Acquisition hélicoïdale après injection. Pas de [réaction allergique](negated).

      RÉSULTATS :
      À l'étage thoracique :
      Absence d'[adénomégalie](negated) médiastinale, hilaire ou axillaire.
      Pas d'[épanchement pleural](negated) ou péricardique.
      [Micronodule]() de 4 mm du lobe moyen, non [calcifié](negated), inchangé.
      Pas de modification des [bronchectasies]() lingulaires.
      Il n'est pas mis en évidence de [défaut d'opacification](negated) des artères pulmonaires.
      [Condensation]() postéro-basale gauche pouvant correspondre à une [atélectasie](uncertain), une [surinfection](uncertain) ne
      pouvant être exclue.

      À l'étage abdomino-pelvien :
      Foie de taille normale, siège d'une [lésion hypodense]() du segment VI : [angiome](uncertain) ou [métastase](uncertain) ?
      Voies biliaires non [dilatées](negated). Vésicule sans [calcul](negated) visible.
      Le pancréas, la rate et les surrénales ne présentent pas d'[anomalie](negated).
      [Kyste]() cortical du rein gauche, sans [cloison](negated) ni [rehaussement](negated). Pas d'[hydronéphrose](negated).
      [Diverticulose]() sigmoïdienne sans signe de [diverticulite](negated).
      L'[appendice](negated) n'est pas visualisé.
      Aucun [épanchement intrapéritonéal](negated), aucun [pneumopéritoine](negated).
      [Épaississement]() de la paroi antrale, suspect de [gastrite](uncertain).

      En fenêtre osseuse : [tassement](historical?) de L1 d'allure ancienne. Pas de [lésion lytique](negated) suspecte, [arthrose]() lombaire étagée.

      CONCLUSION :
      1. [Lésion hépatique]() indéterminée, dont la nature [secondaire](uncertain) ne peut être éliminée.
      2. Pas d'argument pour une [carcinose péritonéale](negated).
      3. Probable [gastrite](uncertain) antrale.
      Une IRM est conseillée en cas de majoration des douleurs.
