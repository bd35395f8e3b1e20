# What must hold whatever the finding is. Invented sentences, model-labelled.
format: 1
mode: both
words:
  finding: [fiebre, tos seca, dolor torácico, náuseas, pérdida de peso, ingurgitación yugular, sangrado, TVP, crepitantes]
  denial: ["No presenta", "No refiere", Niega, Sin, "No hay", "No se observa", Sin signos de, Ausencia de, Nunca ha tenido, Tampoco tiene]
  hedge: [Posible, Sospecha de, Podría ser, Compatible con, Parece, Se sospecha, Quizá tenga, Sugestivo de, Impresiona de]
  block: ["No se descarta", "No se puede descartar", "No es posible excluir", Sin poder descartar, "No permite descartar"]
  contrast: [pero sí, aunque tiene, si bien refiere, pero con, sin embargo presenta]
  cause: [a pesar de, debido a, pese a, a causa de, porque tiene]
  relative: [Su madre, El padre, Una hermana, Su abuelo]
  condition: [Si aparece, En caso de, Si presentara, Ante la aparición de]
  showed: [muestra, mostró, evidenció, revelaba, ha mostrado, objetiva, permitió ver]
  modifier: [nuevos episodios de, otro cuadro de, claros signos de, ningún tipo de]
  thing: [absceso, quiste renal, neumotórax]
  between: ["", " del lado derecho", " que nos preocupaba", " por el que consultó", ", que explicaría la clínica,", ", hallazgo frecuente,", " (motivo del ingreso)"]
  gone: [no se aprecia, fue descartado, ha desaparecido, ya no es visible]
  doubted: [es probable, no puede excluirse, sigue siendo posible]
  elsewhere: ["Aunque no fuma,", "No tose, pero", "No acudió antes; hoy"]
  standing: [destacan, "destacaban:", figuran, refiere]
  qualified: [leve, un nuevo episodio de, algún tipo de]
  found: [presenta, presentó, ha presentado, se aprecia, se apreciaba, refería]
  remark: ["", ", por ahora,", ", según la familia,", " (en casa)"]
  described: ["", " mayor", ", que vive lejos,", " (70 años)"]
  suffered: [tiene, tuvo, padecía, ha sufrido]
  about: ["", " bilateral", " que precisó ingreso", " (ya tratado)"]
  came: [acude, acudió, ingresa, consultó]
tests:
  - template: "{denial} {finding}(negated)."
  - template: "{denial} {finding}(negated), {finding}(negated) ni {finding}(negated)."
  - template: "{denial} {finding}(negated), {contrast} {finding}()."
  - template: "{denial} {finding}(negated). Presenta {finding}()."
  - template: "Presenta {finding}() sin {finding}(negated)."
  - template: "No acudió al médico {cause} {finding}()."
  - template: "Sin embargo, presenta {finding}()."
  - template: "{hedge} {finding}(uncertain)."
  - template: "{hedge} {finding}(uncertain), sin {finding}(negated)."
  - template: "{block} {finding}(uncertain) ni {finding}(uncertain)."
  - template: "{finding}(negated): no\n{finding}(): sí"
  - template: "{relative} tiene {finding}(other_experiencer)."
  - template: "{relative} cuenta que tiene {finding}()."
  - template: "Antecedentes de {finding}(historical), acude por {finding}()."
  - template: "{condition} {finding}(hypothetical) o {finding}(hypothetical), acuda a urgencias."
  - { template: "No hay {finding1} ni {finding2}.", profile: nubes, cue: "No", scope: "hay {finding1} ni {finding2}" }
  - { template: "El niño no tiene {finding1}.", profile: review, cue: "no", scope: [El niño, "tiene {finding1}"] }
  - { template: "El niño no tiene {finding1}.", profile: sem2012, cue: "no", scope: [El niño, "tiene {finding1}"] }
  - { template: "El niño no tiene {finding1}.", profile: bioscope, cue: "no", scope: "tiene {finding1}" }
  # A status survives another verb or tense, a modifier, a relative clause, an aside, a longer list and a cue in another clause.
  - template: "La placa sin contraste {showed} {finding}()."
  - template: "{denial} {modifier} {finding}(negated)."
  - template: "El {thing}(negated){between} {gone}."
  - template: "El {thing}(uncertain){between} {doubted}."
  - template: "El {thing}(){between} persiste."
  - template: "{denial} {finding}(negated), {finding}(negated), {finding}(negated), {finding}(negated) ni {finding}(negated)."
  - template: "{elsewhere} presenta {finding}()."
  - template: "{elsewhere} el {thing}(negated) {gone}."
  - template: "Entre sus antecedentes {standing} {finding}(historical) y {finding}(historical)."
  - template: "{hedge} {qualified} {finding}(uncertain)."
  - template: "{hedge} {thing}(uncertain), {thing}(uncertain) o {thing}(uncertain)."
  - template: "No {found}{remark} {finding}(negated) ni {finding}(negated)."
  - template: "No tiene episodios bruscos e intensos de {finding}(negated)."
  - template: "{relative}{described} {suffered} {finding}(other_experiencer historical?)."
  - template: "{condition} {qualified} {finding}(hypothetical), {finding}(hypothetical) o {finding}(hypothetical), acuda a urgencias."
  - template: "Con antecedentes de {thing}(historical){about} y de {thing}(historical), {came} por {finding}()."
  - template: "{elsewhere} tiene antecedentes de {thing}(historical)."
