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
  # A modifier.
  - template: "{denial} {modifier} {finding}(negated)."
  # A relative clause.
  - template: "La {finding}(negated), {relative_clause}, a été éliminée."
  - template: "Une {disease}(uncertain), {relative_clause}, ne peut pas être éliminée."
  # An aside.
  - template: "Une {disease}(negated) {aside} a été éliminée."
  - template: "{denial} {finding}(negated) (au repos) ni de {finding}(negated)."
  # A longer list.
  - template: "{denial} {finding}(negated), de {finding}(negated), de {finding}(negated), de {finding}(negated), de {finding}(negated) ni de {finding}(negated)."
  # A cue in another clause.
  - template: "{other_clause}, et elle a une {finding}()."
  - template: "Elle a une {finding}(), mais {other_clause}."
