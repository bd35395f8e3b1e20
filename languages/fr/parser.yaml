# Settings for `negspec train-parser --lang fr`; docs/parser.md explains them.
words:
  contractions:
    auxquelles: à lesquelles
    auxquels: à lesquels
    desquelles: de lesquelles
    desquels: de lesquels
    duquel: de lequel
relations:
  dep:comp: dep
  nmod:appos: nmod
  nsubj:outer: nsubj
  obl:mod: obl
  parataxis:insert: parataxis
  parataxis:parenth: parataxis
# The treebanks disagree on "le docteur Martin". Rhapsodie is followed, so that `appos` is always an aside.
close_relations: { appos: nmod }
# Rhapsodie is speech, and would otherwise count as much as GSD.
words_per_pass: 25000
passes: 20
restyle: { unaccented: 0.06 }
fragments:
  count: 2200
  commas: ","
  conjunctions: ni|et|ou
  stops: .
  frames:
    - pas/ADV/2/advmod $any
    - pas/ADV/2/advmod $any ni|ou/CCONJ/4/cc $any/2/conj
    - pas/ADV/2/advmod $any ~,/PUNCT/4/punct $any/2/conj ni/CCONJ/6/cc $any/2/conj
    - pas/ADV/2/advmod $any ~,/PUNCT/5/punct pas/ADV/5/advmod $any/2/conj
    - pas/ADV/3/advmod de/DET/3/det $signs
    - aucun|aucune/DET/2/det $nouns+
    - sans/ADP/2/case $nouns+
    - $nouns+
    - $signs
    - absence/NOUN de/ADP/3/case $nouns/1/nmod et|ou|ni/CCONJ/6/cc de/ADP/6/case $nouns/3/conj
    - $nouns sans|sans|avec/ADP/3/case $nouns+/1/nmod
    - $nouns ~,/PUNCT/4/punct sans/ADP/4/case $signs/1/nmod
    - $nouns ~,/PUNCT/4/punct pas/ADV/4/advmod $any/1/conj
    - $nouns non/ADV/3/advmod $state/1/amod
    - $nouns $pointing/1/amod
    - $organ $state/1/amod ~,/PUNCT/4/punct $state/2/conj ~,/PUNCT/7/punct sans/ADP/7/case $nouns+/1/nmod
    - $organ :/PUNCT/4/punct pas/ADV/4/advmod $any/1/parataxis
    - $nouns/3/nsubj :/PUNCT/1/punct $state
    - possible|probable/ADJ/2/amod $nouns
    - la/DET/2/det $test/4/nsubj est|était/AUX+Fin/4/cop $pointing
    - la/DET/2/det $test/4/nsubj ne/ADV/4/advmod $shows pas/ADV/4/advmod $any/4/obj ni/CCONJ/8/cc $any/6/conj
    - la/DET/2/det $test/3/nsubj $shows un|une/DET/5/det $nouns/3/obj sans/ADP/7/case $nouns+/5/nmod
    - le/DET/2/det patient/NOUN/4/nsubj ne/ADV/4/advmod $shows aucun|aucune/DET/6/det $nouns+/4/obj
    - aucun|aucune/DET/2/det $nouns/5/nsubj:pass n'/ADV/5/advmod ~est|était/AUX+Fin/5/aux:pass $seen
    - la/DET/2/det $test/4/nsubj est|était/AUX+Fin/4/cop normale|basse|haute/ADJ à/ADP/6/case $dose/4/obl
    - $nouns sous|après|à/ADP/3/case $dose/1/nmod
    - la/DET/2/det $test/4/nsubj ne/ADV/4/advmod $shows ni/CCONJ/6/cc $nouns/4/obj ni/CCONJ/8/cc $nouns/6/conj
    - il|elle/PRON/3/nsubj n'/ADV/3/advmod ~a|avait/VERB+Fin pas|plus|jamais/ADV/3/advmod mal|peur|faim/NOUN/3/obj
    - patient|homme/NOUN ~,/PUNCT/4/punct sans/ADP/4/case $nouns/1/nmod ~,/PUNCT/6/punct $admitted/1/acl
  phrases:
    admitted: [admis|hospitalisé|adressé|suivi|traité|opéré/VERB+Part pour/ADP/3/case $nouns/1/obl]
    dose:
      - 5|20|0,5|100/NUM/2/nummod mg|g|ml|UI|mmol/NOUN ~//ADP/4/case ~kg|jour|dl|l|min|h/NOUN/2/nmod
    any:
      - de/DET/2/det $nouns
      - de/DET/2/det $nouns
      - d'/DET/2/det ~œdème|anomalie|adénopathie|épanchement|allergie|infection|ictère|antécédent|hémorragie/NOUN
    nouns:
      - $noun
      - $noun
      - $noun $adjective/1/amod
      - $noun $adjective/1/amod
      - $noun $adjective/1/amod $adjective/1/amod
    noun:
      - fièvre|toux|dyspnée|nausées|vomissements|diarrhée|douleur|céphalées|vertiges|fatigue|prurit|frissons/NOUN
      - souffle|râles|crépitants|masse|défense|saignement|déficit|trouble|troubles|syndrome|cyanose|malaise/NOUN
      - pneumothorax|nodule|lésion|lésions|fracture|sténose|thrombose|dilatation|foyer|kyste|tumeur|récidive/NOUN
      - pneumopathie|sepsis|métastase|diabète|complication|pathologie|particularité|tabagisme|traitement/NOUN
    adjective:
      - aigu|aiguë|chronique|sévère|focale|diffuse|bilatérale|notable|palpable|suspecte|décelable|particulier/ADJ
      - pleural|pulmonaire|abdominale|thoracique|cardiaque|rénale|hépatique|urinaire|osseuse|gauche|droite/ADJ
    organ:
      - thorax|poumon|abdomen|cou|peau|foie|rein|rate|vessie|vésicule|pancréas|auscultation/NOUN
    test:
      - radiographie|biopsie|sérologie|tomodensitométrie|palpation|biologie|fibroscopie|scintigraphie/NOUN
    signs:
      - signe|signes|notion|symptômes|suspicion|trace/NOUN de/ADP/3/case $nouns/1/nmod
    state:
      - normal|normale|absent|négatif|négative|stable|souple|indolore|douloureux|apyrétique|homogène|perméable/ADJ
    pointing:
      - évocateur|évocatrice|suspecte/ADJ de/ADP/3/case $nouns/1/obl:arg
      - compatible/ADJ avec/ADP/4/case un|une/DET/4/det $nouns/1/obl:arg
    shows: [montre|montrait|retrouve|retrouvait|révèle|révélait|objective|objectivait|présente|présentait/VERB+Fin]
    seen: [retrouvé|retrouvée|observé|notée|visualisée|décelée|signalé/VERB+Part]
