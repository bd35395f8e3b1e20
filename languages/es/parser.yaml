# Settings for `negspec train-parser --lang es`; docs/parser.md explains them.
words:
  enclitics: [me, te, se, nos, os, lo, la, le, los, las, les,
              se lo, se la, se le, se los, se las, se les, se me, se te, se nos,
              me lo, me la, me los, me las, te lo, te la, te los, te las,
              nos lo, nos la, nos los, nos las]
  unaccent_hosts: true
relations:
  compound:prt: expl:pv
  expl:impers: expl:pass
  discourse:filler: discourse
  flat:name: flat
  nsubj:outer: nsubj
  obl:tmod: obl
thorough: true
stems:
  nouns: { suffixes: [es, os, as, s, o, a, e] }
  verbs:
    suffixes: [ieron, iendo, aron, aban, ando, ados, adas, idos, idas, amos, emos, aba, ado, ada, ido, ida, ían, ará,
               ía, ió, ar, er, ir, an, en, ó, a, e]
words_per_pass: 60000
passes: 20
features: { parser: 65536 }
restyle: { unaccented: 0.08, run_on: 0.25 }
# The phrases also draw on the words of training/es.clinical.yaml.
fragments:
  count: 3000
  commas: ","
  conjunctions: ni|ni|y|o
  stops: .
  frames:
    - no/ADV/2/advmod $nouns+
    - no/ADV/2/advmod $signs
    - no/ADV/2/advmod $nouns ~,/PUNCT/5/punct no/ADV/5/advmod $nouns/2/conj
    - sin/ADP/2/case $nouns+
    - sin/ADP/2/case $signs
    - $nouns+
    - $signs
    - $nouns sin|sin|con/ADP/3/case $nouns+/1/nmod
    - $nouns ~,/PUNCT/4/punct sin/ADP/4/case $signs/1/nmod
    - $nouns ~,/PUNCT/4/punct no/ADV/4/advmod $nouns+/1/conj
    - $nouns no/ADV/3/advmod $state/1/amod
    - $nouns $pointing/1/amod
    - $organ $state/1/amod ~,/PUNCT/4/punct $state/2/conj ~,/PUNCT/7/punct sin/ADP/7/case $nouns+/1/nmod
    - $organ ~:/PUNCT/4/punct no/ADV/4/advmod $nouns+/1/parataxis
    - $nouns/3/nsubj ~:/PUNCT/1/punct $state
    - $test negativo|negativa|positivo|positiva/ADJ/1/amod para/ADP/4/case $nouns+/2/obl
    - $test/3/nsubj fue|es|era/AUX+Fin/3/cop $pointing
    - posible|probable|dudosa|dudoso/ADJ/2/amod $nouns
    - no/ADV/3/advmod se/PRON/3/expl:pv $seen $nouns+/3/nsubj
    - no/ADV/3/advmod se/PRON/3/expl:pv $seen $signs/3/nsubj
    - se/PRON/2/expl:pv $seen $nouns/2/nsubj sin/ADP/5/case $nouns+/3/nmod
    - no/ADV/4/advmod se/PRON/4/expl:pv puede/AUX+Fin/4/aux descartar|excluir/VERB+Inf $nouns+/4/obj
    - $reports $nouns+/1/obj
    - no/ADV/2/advmod $reports $nouns+/2/obj
    - el|la/DET/2/det paciente/NOUN/4/nsubj no/ADV/4/advmod $reports $nouns+/4/obj
    - $reports $nouns/1/obj pero|y/CCONJ/5/cc no/ADV/5/advmod $reports/1/conj $nouns+/5/obj
    - la/DET/2/det $test/4/nsubj no/ADV/4/advmod mostró|muestra|reveló|evidenció/VERB+Fin $signs/4/obj
    - $nouns con|tras|de/ADP/3/case $dose/1/nmod
    - $order ya|ahora|mañana|luego/ADV/1/advmod
    - $order
    - se/PRON/2/expl:pv realizó|solicitó/VERB+Fin $test/2/nsubj ~,/PUNCT/5/punct $finding/2/advcl $nouns+/5/nsubj
    - no/ADV/2/advmod $we $nouns+/2/obj
    - no/ADV/2/advmod $we $noun/2/obj alguna|alguno/DET/3/det
    - $entry
    - $entry $entry/1/parataxis
    - $entry $entry/1/parataxis $entry/1/parataxis
    - $entry ~,/PUNCT/3/punct $entry/1/parataxis
    - $subject/2/nsubj $verdict
    - $subject/2/nsubj $verdict
    - $test/4/nsubj sin|con/ADP/3/case contraste|preparación|sedación/NOUN/1/nmod $shows $nouns+/4/obj
  phrases:
    # Referrals set these side by side with no mark between.
    entry:
      - sin|sin|con/ADP/2/case $nouns
      - sin/ADP/2/case $nouns ni/CCONJ/4/cc $nouns/2/conj
      - no/ADV/2/advmod $nouns
      - $organ $state/1/amod
      - $organ sin|con/ADP/3/case $nouns/1/nmod
      - paciente/NOUN con|sin/ADP/3/case $nouns/1/nmod
      - $reports $nouns/1/obj
      - no/ADV/2/advmod $reports $nouns/2/obj
      - se/PRON/2/expl:pv solicita|deriva|indica|sugiere/VERB+Fin evaluación|control|tratamiento|manejo/NOUN/2/nsubj
      - $nouns/2/nsubj persiste|empeora|mejora|continúa|aumenta|cede/VERB+Fin
    subject:
      - el|la/DET/2/det $nouns
      - el|la/DET/2/det $nouns ~,/PUNCT/5/punct que/PRON+Rel/5/nsubj motivó|causó|precedió/VERB+Fin/2/acl:relcl $nouns/5/obj ~,/PUNCT/5/punct
    verdict:
      - fue|ha|había/AUX+Fin/2/aux descartado|descartada|excluida|desaparecido|confirmado/VERB+Part
      - no/ADV/3/advmod se/PRON/3/expl:pv $seen
      - es|parece|era/AUX+Fin/2/cop probable|improbable|posible|dudosa/ADJ
    shows: [mostró|muestra|reveló|evidenció|demostró|objetivó|confirma/VERB+Fin]
    order:
      - dá|dí|tóma|tráe|explíca|cuénta|envía|déja|quíta|pása/VERB+Fin ~me|te|se|nos/PRON/1/obl:arg ~lo|la|los/PRON/1/obj
    finding: [observándo|evidenciándo|apreciándo|descartándo|objetivándo/VERB+Ger ~se/PRON/1/expl:pv]
    dose:
      - 5|20|0,5|100/NUM/2/nummod mg|g|ml|UI|mmol/NOUN ~//ADP/4/case ~kg|día|dl|l|min|h/NOUN/2/nmod
    nouns:
      - $noun
      - $noun
      - $noun $adjective/1/amod
      - $noun $adjective/1/amod
      - $noun $adjective/1/amod $adjective/1/amod
      - $noun de|en/ADP/3/case $organ/1/nmod
    noun:
      - fiebre|tos|disnea|náuseas|vómitos|diarrea|dolor|cefalea|mareo|astenia|prurito|disuria|hematuria|síncope/NOUN
      - edema|edemas|soplos|ruidos|crepitantes|sibilancias|masas|megalias|adenopatías|ictericia|sangrado|déficit/NOUN
      - derrame|neumotórax|infiltrado|nódulo|lesión|lesiones|fractura|hemorragia|estenosis|trombosis|dilatación/NOUN
      - neumonía|sepsis|absceso|infección|isquemia|metástasis|neoplasia|ascitis|litiasis|quiste|úlcera|recidiva/NOUN
      - diabetes|hipertensión|asma|anemia|alergias|alteraciones|complicaciones|hallazgos|patología|hábitos/NOUN
    adjective:
      - agudo|aguda|crónica|leve|grave|focal|focales|difusa|bilateral|significativas|patológicos|palpables|libre/ADJ
      - pleural|pulmonar|abdominal|torácico|cardíaca|renal|hepática|urinaria|óseas|izquierdo|derecha|tóxicos/ADJ
    organ:
      - tórax|pulmón|abdomen|cuello|piel|hígado|riñón|bazo|vejiga|vesícula|páncreas|extremidades/NOUN
    test:
      - exploración|ecografía|radiografía|biopsia|analítica|serología|tomografía|resonancia|endoscopia/NOUN
    signs:
      - evidencia|signos|datos|antecedentes|síntomas|sospecha|ausencia|imágenes/NOUN de/ADP/3/case $nouns+/1/nmod
    state:
      - normal|ausente|negativo|negativa|estable|blando|depresible|doloroso|afebril|homogéneo|permeable|dilatada/ADJ
    pointing:
      - sugestivo|sugestiva|sugerente|sospechosa/ADJ de/ADP/3/case $nouns+/1/obl
      - compatible|compatibles/ADJ con/ADP/3/case $nouns+/1/obl
    seen:
      - observa|observan|aprecia|aprecian|evidencia|evidencian|palpan|visualiza|identifican|detectó|descarta/VERB+Fin
    reports: [niega|refiere|presenta|presentaba|presentó|refería|tiene|muestra|precisa/VERB+Fin]
