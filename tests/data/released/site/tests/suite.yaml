format: 1
mode: both
words:
  finding: [fever, cough, chest pain]
tests:
  - "She disavows [fever](negated) or [cough](negated), alas a [rash]()."
  - "He gainsays [headache](negated)."
  - "Swab -ve for [influenza](negated)."
  - "Mebbe [pneumonia](uncertain)."
  - "No biggie, a [bruise]()."
  - name: a relative
    text: |
      Her granny has [diabetes](other_experiencer historical?).
      She denies [chest pain](negated label=SYMPTOM).
  - {text: Zilch fever., cue: Zilch, kind: negation, scope: fever}
  - text: Zilch fever; mebbe pneumonia.
    findings: [{cue: Zilch, scope: fever}, {cue: mebbe, kind: speculation}]
  - {text: No biggie., findings: []}
  - {text: We nixed sepsis., rule: words}
  - {text: Zilch fever., same_as: ZILCH  FEVER.}
  - {text: He did not come., profile: sem2012, mode: parsed, cue: not, scope: [He did, come]}
  - {text: "Nary a [sniffle](uncertain).", known: the ward's word for a doubt is not listed}
  - template: "Screened clear of {finding}(negated) or {finding}(negated), but {finding}()."
  - {template: "Disavows {finding1} or {finding2}.", cue: Disavows, scope: "{finding1} or {finding2}"}
