# Model-labelled events, focuses and out-of-scope references.
format: 1
tests:
  - {text: "The pain does not radiate to the arm.", cue: "not", event: radiate, focus: to the arm, reference: pain}
  - {text: "She did not eat much.", cue: "not", event: eat, focus: much}
  - {text: "He does not sleep well.", cue: "not", event: sleep, focus: well}
  - {text: "The wound did not heal completely.", cue: "not", event: heal, focus: completely, reference: wound}
  - {text: "The battery does not charge quickly.", cue: "not", event: charge, focus: quickly, reference: battery}
  - {text: "She does not cough at night.", cue: "not", event: cough, focus: at night}
  - {text: "He did not take the tablets.", cue: "not", event: take, focus: the tablets}
  - {text: "The baby does not have a rash.", cue: "not", event: rash, focus: rash, reference: baby}
  - {text: "The screen is not very bright.", cue: "not", event: bright, focus: very, reference: screen}
  - {text: "The room was not clean.", cue: "not", event: clean, focus: clean, reference: room}
  - {text: "The lump is not painful.", cue: "not", event: painful, focus: painful, reference: lump}
  - {text: "No fever.", cue: "No", event: fever, focus: fever}
  - {text: "There is no pleural effusion.", cue: "no", event: effusion, focus: pleural effusion}
  - {text: "No evidence of pneumonia.", cue: "No", event: pneumonia, focus: pneumonia}
  - {text: "A fracture is not seen.", cue: "not", event: fracture, focus: fracture}
  - {text: "She denies chest pain.", cue: "denies", event: pain, focus: chest pain}
  - {text: "Abdomen soft, not tender.", cue: "not", event: tender, focus: tender, reference: Abdomen}
  - {text: "Lungs: no wheezes.", cue: "no", event: wheezes, focus: wheezes, reference: Lungs}
  - {text: "A nodule without calcification.", cue: "without", event: calcification, focus: calcification, reference: nodule}
  - {text: "The child is afebrile.", cue: "a", event: febrile, focus: febrile, reference: child}
  - {text: "We never stayed in the annex.", cue: "never", event: stayed, focus: in the annex}
  - {text: "Fever: no", cue: "no", event: Fever, focus: Fever}
