# Languages with no pack that share many words with a built-in one: Portuguese, Galician, Catalan, Italian, Romanian,
# Dutch and German. Words are compared without their accents.

# Their words that no built-in language has. Two of them are reason to ask the trigram model.
theirs: [não, com, uma, um, em, ao, aos, foi, sem, nem, na, nas, pelo, pela, seu, sua, muito, também, tem, dor, doente, febre, tosse,
  apresenta, apresentava, nega, unha, amb, els, dels, però, sense, això, che, di, della, dello, delle, degli, nel, nella, alla,
  gli, senza, sono, stato, paziente, febbre, anni, cu, fără, pentru, din, nu, geen, niet, het, een, van, zijn, und, der, nicht, kein,
  keine, mit, ist, eine, wurde]

# Their words that are also sure markers of a built-in language, and so do not show that a text is in it.
shared: [no, nunca, nada, descarta, descartado, descartar, ausencia, negativo, negativa, negativos, negativas, afebril, porque, observa,
  realiza, evidencia, presenta, pero, una, por, como, desde, durante, años, días, meses, horas, semanas, paciente, madre, padre, dolor,
  náuseas, vómitos, signos, síntomas, antecedentes, alergias, diagnóstico, leve, agudo, aguda, mais, qui, pas, signes, is, was, had, of, we]
