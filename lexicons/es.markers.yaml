# Words that tell Spanish from the other languages in Latin script. `en.markers.yaml` explains the lists.
script: latin
iso_639_3: spa

clause: [no, sin, niega, niegan, nunca, tampoco, ningún, ninguna, ninguno, nada, descarta, descartan, descartado, descartar, ausencia,
  negativo, negativa, negativos, negativas, afebril, asintomático, asintomática, sospecha, posible, quizás, puede, podría, fue, fueron,
  están, estaba, hay, había, tiene, tenía, tengo, presenta, presentaba, presentó, refiere, refería, acude, observa, observan, aprecia,
  aprecian, muestra, mostró, realiza, realizó, evidencia, pero, aunque, porque]

sure: [una, unos, unas, por, como, cuando, donde, desde, hasta, hacia, tras, durante, según, muy, también, esto, estos, estas,
  otro, otra, otros, ambos, años, días, meses, horas, semanas, paciente, varón, mujer, madre, padre, derecho, derecha, izquierdo,
  izquierda, dolor, fiebre, disnea, náuseas, vómitos, cefalea, neumonía, signos, síntomas, datos, antecedentes, alergias,
  enfermedad, tratamiento, exploración, alteraciones, hallazgos, lesiones, diagnóstico, estudio, ingreso, leve, agudo, aguda]

weak: [tres, presente, une, by, to,
  a, al, de, del, el, la, las, los, lo, le, les, en, un, y, e, o, ni, se, su, sus, me, mi, es, son, era, ha, han, he, que, si, ya,
  con, para, entre, sobre, más, este, esta, está, tos, nausea, normal, probable]

letters: áíóúñÁÍÓÚÑ¿¡
endings: [o, os, a, as, cion, ciones, sion, dad, mente, ente, ales, ares, aje]
