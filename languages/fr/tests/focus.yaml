# Model-labelled events, foci and out-of-scope references. There is no public gold for focus.
format: 1
tests:
  - { text: "Pas de fièvre.", cue: "Pas", event: "fièvre", focus: "fièvre" }
  - { text: "Il ne mange pas beaucoup.", cue: ["ne", "pas"], event: "mange", focus: "beaucoup" }
  - { text: "La douleur n'irradie pas dans le bras.", cue: ["n'", "pas"], event: "irradie", focus: "dans le bras", reference: "douleur" }
  - { text: "Elle ne tousse pas la nuit.", cue: ["ne", "pas"], event: "tousse", focus: "la nuit" }
  - { text: "Il ne prend pas d'aspirine.", cue: ["ne", "pas"], event: "aspirine", focus: "aspirine" }
  - { text: "Abdomen souple, non douloureux.", cue: "non", event: "douloureux", focus: "douloureux", reference: "Abdomen souple" }
  - { text: "Toux non productive.", cue: "non", event: "productive", focus: "productive", reference: "Toux" }
  - { text: "Patient apyrétique.", cue: "a", event: "pyrétique", focus: "pyrétique", reference: "Patient" }
  - { text: "L'écran n'est pas très lumineux.", cue: ["n'", "pas"], event: "lumineux", focus: "très", reference: "écran" }
  - { text: "Le moteur ne démarre pas facilement.", cue: ["ne", "pas"], event: "démarre", focus: "facilement", reference: "moteur" }
  - { text: "Aucune adénopathie.", cue: "Aucune", event: "adénopathie", focus: "adénopathie" }
  - { text: "Foie homogène, sans nodule.", cue: "sans", event: "nodule", focus: "nodule" }
  - { text: "La plaie ne saigne plus.", cue: ["ne", "plus"], event: "saigne", focus: "saigne", reference: "plaie" }
  - { text: "Il ne dort pas bien.", cue: ["ne", "pas"], event: "dort", focus: "bien" }
  - { text: "Je n'ai pas reçu de facture.", cue: ["n'", "pas"], event: "facture", focus: "facture" }
  - { text: "Absence de souffle cardiaque.", cue: "Absence de", event: "souffle", focus: "souffle cardiaque" }
  - { text: "La fièvre ne cède pas sous paracétamol.", cue: ["ne", "pas"], event: "cède", focus: "sous paracétamol", reference: "fièvre" }
  - { text: "Elle n'a pas vomi ce matin.", cue: ["n'", "pas"], event: "vomi", focus: "ce matin" }
  - { text: "Le scanner ne montre pas de fracture.", cue: ["ne", "pas"], event: "fracture", focus: "fracture", reference: "scanner" }
  - { text: "Il ne boit jamais d'alcool.", cue: ["ne", "jamais"], event: "boit", focus: "alcool" }
  - { text: "La vésicule n'est pas visualisée.", cue: ["n'", "pas"], event: "vésicule", focus: "vésicule" }
