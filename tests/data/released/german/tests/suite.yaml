format: 1
words:
  finding: [Fieber, Husten, Übelkeit, starker Schwindel]
tests:
  - "Kein [Fieber](negated), aber [Husten]()."
  - "Verdacht auf [Pneumonie](uncertain), jedoch ohne [Erguss](negated)."
  - "Eine [Fraktur](uncertain) ist nicht auszuschließen."
  - {text: Die Patientin ist fieberfrei., cue: frei, scope: fieber}
  - {text: Ohne Zweifel eine Fraktur., findings: []}
  - template: "Kein Hinweis auf {finding}(negated), {finding}(negated) oder {finding}(negated), aber {finding}()."
  - text: "Weder [Fieber](negated) noch [Husten](negated)."
    known: weder and noch are not in the lexicon yet
