# Model-labelled templates, which must hold for every filling, with the parser and without.
format: 1
mode: both
words:
  finding: [fièvre, toux, dyspnée, douleur thoracique, céphalée, diarrhée, perte de poids, fracture]
  disease: [pneumopathie, phlébite, embolie pulmonaire, tuberculose, sigmoïdite]
  denial: [Pas de, Absence de, Il n'y a pas de, On ne retrouve pas de, Elle n'a jamais eu de, Aucun signe de, Il ne présente plus de]
  hedge: [Suspicion de, Probable, Aspect évoquant une, On ne peut exclure une, Il pourrait s'agir d'une, Doute sur une]
  contrast: [mais, en revanche, par contre, cependant]
  relative: [Sa mère, Son père, Son frère, Sa tante]
  verb: [montre, a montré, montrait, objective, a mis en évidence, retrouve, avait révélé]
  denying_verb: [ne montre pas de, n'a pas révélé de, ne retrouvait aucune, n'avait jamais objectivé de]
  modifier: [nouvelle, réelle, véritable, (nouvelle)]
  relative_clause: [qui avait motivé la consultation, dont nous avions parlé, pour laquelle elle est venue]
  aside: [(notre première crainte), "- notre première crainte -", ", en revanche,", ", selon le radiologue,"]
  hedging_verb: [évoque, a évoqué, évoquait, fait suspecter, avait fait suspecter, suggérait, orientait vers]
  supposed: [est suspectée, a été évoquée, était probable, avait été suspectée, ne pouvait être exclue]
  has: [a, avait, a eu, présentait, a présenté, a développé]
  causes: [peut provoquer, peut entraîner, pourrait causer, risque de déclencher]
  adjective: [sévère, droite, du côté gauche, à répétition]
  other_clause: [elle ne fume pas, la cause n'est pas connue, il pourrait pleuvoir, nous ne pouvons pas la garder]
tests:
  - template: "{denial} {finding}(negated)."
  - template: "{denial} {finding}(negated), de {finding}(negated) ni de {finding}(negated)."
  - template: "{denial} {finding}(negated), {finding}(negated), {finding}(negated) ou {finding}(negated)."
  - template: "{denial} {finding}(negated), {contrast} une {finding}()."
  - template: "{denial} {finding}(negated), elle a une {finding}()."
  - template: "{denial} {finding}(negated). On note une {finding}()."
  - template: "Une {finding}() sans {finding}(negated) ni {finding}(negated)."
  - template: "Il ne présente qu'une {finding}()."
  - template: "Il ne sort plus à cause de sa {finding}()."
  - template: "{hedge} {disease}(uncertain)."
  - template: "{hedge} {disease}(uncertain), sans {finding}(negated)."
  - template: "Une {disease}(uncertain) ne peut pas être éliminée."
  - template: "Une {disease}(negated) a été éliminée."
  - template: "{relative} a une {disease}(other_experiencer)."
  - template: "{relative} signale une {finding}()."
  - template: "Antécédent de {disease}(historical), admise pour une {finding}()."
  - template: "Reconsulter en cas de {finding}(hypothetical) ou de {finding}(hypothetical)."
  # Another verb or tense.
  - template: "Le scanner sans injection {verb} une {disease}()."
  - template: "Le scanner {denying_verb} {disease}(negated)."
  - template: "Le scanner {hedging_verb} une {disease}(uncertain)."
  - template: "Une {disease}(uncertain) {supposed} devant la {finding}()."
  - template: "{relative} {has} une {disease}(other_experiencer historical?)."
  - template: "Ce médicament {causes} une {finding}(hypothetical)."
  # A modifier.
  - template: "Une {disease}(uncertain) {adjective} {supposed}."
  - template: "Antécédent de {disease}(historical) {adjective}, admise pour une {finding}()."
  - template: "Reconsulter en cas de {modifier} {finding}(hypothetical)."
  - template: "{denial} {modifier} {finding}(negated)."
  # A relative clause.
  - template: "La {finding}(negated), {relative_clause}, a été éliminée."
  - template: "Une {disease}(uncertain), {relative_clause}, ne peut pas être éliminée."
  - template: "{relative}, {relative_clause}, {has} une {disease}(other_experiencer historical?)."
  - template: "Une {finding}(hypothetical), {relative_clause}, peut survenir."
  # An aside.
  - template: "Une {disease}(uncertain) {aside} {supposed}."
  - template: "Antécédents de {disease}(historical) (à droite) et de {disease}(historical)."
  - template: "{relative} {aside} {has} une {disease}(other_experiencer historical?)."
  - template: "Une {disease}(negated) {aside} a été éliminée."
  - template: "{denial} {finding}(negated) (au repos) ni de {finding}(negated)."
  # A longer list.
  - template: "{denial} {finding}(negated), de {finding}(negated), de {finding}(negated), de {finding}(negated), de {finding}(negated) ni de {finding}(negated)."
  - template: "Le scanner {hedging_verb} une {disease}(uncertain), une {disease}(uncertain), une {disease}(uncertain) ou une {disease}(uncertain)."
  - template: "Antécédents de {disease}(historical), de {disease}(historical), de {disease}(historical) et de {disease}(historical)."
  - template: "Reconsulter en cas de {finding}(hypothetical), de {finding}(hypothetical), de {finding}(hypothetical) ou de {finding}(hypothetical)."
  - template: "Pas de {finding}(negated) imposant une hospitalisation, de {finding}(negated) ou de {finding}(negated)."
  - template: "Une {disease}(uncertain) reste une possibilité."
  # A cue in another clause.
  - template: "{other_clause}, et une {disease}(uncertain) {supposed}."
  - template: "{other_clause}, mais elle a un antécédent de {disease}(historical)."
  - template: "{other_clause}, et {relative} {has} une {disease}(other_experiencer historical?)."
  - template: "{other_clause}, et elle a une {finding}()."
  - template: "Elle a une {finding}(), mais {other_clause}."
