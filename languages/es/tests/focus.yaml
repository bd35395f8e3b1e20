# The part that a negation bears on most directly. Invented sentences, model-labelled.
format: 1
tests:
  - { text: "No come mucho.", cue: "No", event: come, focus: mucho }
  - { text: "No duerme bien.", cue: "No", event: duerme, focus: bien }
  - { text: "El dolor no se irradia al brazo.", cue: "no", event: irradia, focus: al brazo, reference: dolor }
  - { text: "No tose por las noches.", cue: "No", event: tose, focus: por las noches }
  - { text: "El pedido no llegó a tiempo.", cue: "no", event: llegó, focus: a tiempo, reference: pedido,
      known: "\"llegar a\" is read as an auxiliary before a noun too" }
  - { text: "No tolera los sólidos.", cue: "No", event: tolera, focus: los sólidos }
  - { text: "No compré el cargador.", cue: "No", event: compré, focus: el cargador }
  - { text: "La herida no cicatriza correctamente.", cue: "no", event: cicatriza, focus: correctamente, reference: herida }
  - { text: "No responde a la llamada.", cue: "No", event: responde, focus: a la llamada }
  - { text: "No vive en Madrid.", cue: "No", event: vive, focus: en Madrid }
  - { text: "La cama no es muy cómoda.", cue: "no", event: cómoda, focus: muy, reference: cama }
  - { text: "La pantalla no es demasiado grande.", cue: "no", event: grande, focus: demasiado, reference: pantalla }
  - { text: "La lesión no es maligna.", cue: "no", event: maligna, focus: maligna, reference: lesión }
  - { text: "No fuma.", cue: "No", event: fuma, focus: fuma }
  - { text: "No quiere operarse.", cue: "No", event: quiere, focus: operarse }
  - { text: "No hay derrame pleural.", cue: "No", event: derrame, focus: derrame pleural }
  - { text: "Sin fiebre.", cue: Sin, event: fiebre, focus: fiebre }
  - { text: "Niega dolor abdominal.", cue: Niega, event: dolor, focus: dolor abdominal }
  - { text: "El paciente está afebril.", cue: a, event: febril, focus: febril, reference: paciente }
  - { text: "El nódulo no se palpa.", cue: "no", event: nódulo, focus: nódulo }
