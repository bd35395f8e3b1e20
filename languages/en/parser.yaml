# Settings for `negspec train-parser --lang en`; docs/parser.md explains them.
words:
  enclitics: ["'s", "n't", "'m", "'ll", "'ve", "'re", "'d", "'"]
tag_features: [VerbForm, PronType=Rel, PronType=Int, Poss]
passes: 20
features: { network: 8000, parser: 262144, labeller: 16384 }
relations:
  nmod:desc: nmod
  nsubj:outer: nsubj
  csubj:outer: csubj
fragments:
  count: 5000
  commas: ","
  conjunctions: or|or|and|nor
  stops: .
  frames:
    - no/DET/2/det $nouns+
    - no/DET/2/det $nouns+
    - no/DET/2/det $signs
    - no/DET/2/det $nouns+ $place/2/nmod
    - no/DET/2/det $nouns ~,/PUNCT/5/punct no/DET/5/det $nouns/2/conj
    - no/DET/2/det $nouns ~,/PUNCT/5/punct no/DET/5/det $nouns/2/conj ~,/PUNCT/8/punct no/DET/8/det $nouns/2/conj
    - no/DET/2/det $nouns+ ~,/PUNCT/5/punct but/CCONJ/5/cc $nouns/2/conj
    - no/DET/2/det $nouns+/3/nsubj:pass $seen
    - no/DET/2/det $nouns+/4/nsubj:pass is|are|was|were/AUX+Fin/4/aux:pass $seen
    - no/DET/2/det $signs/4/nsubj:pass is|was/AUX+Fin/4/aux:pass $seen
    - no/DET/2/det $nouns+ to/PART/4/mark suggest|indicate|explain/VERB+Inf/2/acl $nouns+/4/obj
    - there/PRON/2/expl is|are|was|were/VERB+Fin no/DET/4/det $nouns+/2/nsubj
    - there/PRON/2/expl is|was/VERB+Fin no/DET/4/det $signs/2/nsubj
    - $nouns+
    - $nouns $place/1/nmod
    - $nouns with|without|without/ADP/3/case $nouns+/1/nmod
    - $nouns with/ADP/4/case no/DET/4/det $nouns+/1/nmod
    - $nouns ~,/PUNCT/4/punct no/DET/4/det $nouns+/1/conj
    - $nouns without/ADP/3/case $signs/1/nmod
    - $nouns ~,/PUNCT/4/punct likely|possibly|probably|presumably/ADV/4/advmod $nouns/1/appos
    - $nouns ~,/PUNCT/3/punct $pointing/1/amod
    - $nouns versus|vs/CCONJ/3/cc $nouns/1/conj
    - $nouns+/2/nsubj $state
    - $nouns/3/nsubj ~:/PUNCT/1/punct $state
    - $nouns+/3/nsubj is|are|was|were/AUX+Fin/3/cop $state
    - $nouns/3/nsubj is|are|was|were/AUX+Fin/3/cop $pointing
    - $nouns/2/nsubj:pass $seen
    - $nouns/3/nsubj:pass not/PART/3/advmod $seen
    - $nouns+/4/nsubj:pass is|are|was|were/AUX+Fin/4/aux:pass not/PART/4/advmod $seen
    - $nouns+/3/nsubj:pass is|was|were/AUX+Fin/3/aux:pass $excluded
    - $nouns+/5/nsubj:pass can/AUX+Fin/5/aux ~not/PART/5/advmod be/AUX+Inf/5/aux:pass $excluded
    - can/AUX+Fin/3/aux ~not/PART/3/advmod $exclude $nouns+/3/obj
    - $exclude $nouns+/1/obj
    - $nouns/3/nsubj may|could|might/AUX+Fin/3/aux represent|reflect|indicate/VERB+Inf $nouns+/3/obj
    - $pointing
    - $signs
    - $reports $nouns+/1/obj
    - $patient/2/nsubj $reports $nouns+/2/obj
    - $patient/2/nsubj $reports any|no/DET/4/det $nouns+/2/obj
    - $reports $nouns+/1/obj but/CCONJ/4/cc $reports/1/conj $nouns+/4/obj
    - $test/2/nsubj $shows no/DET/4/det $nouns+/2/obj
    - $test/2/nsubj $shows $nouns/2/obj without/ADP/5/case $nouns+/3/nmod
    - $test/2/nsubj negative|positive/ADJ for/ADP/4/case $nouns+/2/obl
    - $test/3/nsubj is|was/AUX+Fin/3/cop negative|positive/ADJ for/ADP/5/case $nouns+/3/obl
    - $organ ~:/PUNCT/4/punct no/DET/4/det $nouns+/1/parataxis
    - $organ/3/nsubj ~:/PUNCT/1/punct $state ~,/PUNCT/5/punct $state/3/conj ~,/PUNCT/8/punct no/DET/8/det $nouns+/3/conj
    - $organ/3/nsubj is|are/AUX+Fin/3/cop $state without/ADP/5/case $nouns+/3/obl
    - $nouns w/o|w/|s/p/ADP/3/case $nouns+/1/nmod
    - no/DET/2/det h/o|hx/NOUN $nouns+/2/nmod
    - pt|patient/NOUN/2/nsubj c/o/VERB+Fin $nouns+/2/obj
    - r/o/VERB+Inf $nouns+/1/obj
    - $patient/2/nsubj $reports $nouns/2/obj on|after/ADP/5/case $dose/2/obl
    - $bullet/2/discourse $nouns+
    - $bullet/3/discourse no/DET/3/det $nouns+
    - -|*|•/PUNCT/3/punct no/DET/3/det $nouns+
  phrases:
    bullet: [1.|2.|3.|4.|5.|10./NUM]
    dose:
      - 5|20|0.5|100/NUM/2/nummod mg|g|ml|units|mmol/NOUN ~//SYM/4/case ~kg|day|dl|l|min/NOUN/2/nmod
    nouns:
      - $noun
      - $noun
      - $noun
      - $adjective/2/amod $noun
      - $adjective/2/amod $noun
      - $adjective/3/amod $adjective/3/amod $noun
      - $organ/2/compound $noun
      - $adjective/3/amod $organ/3/compound $noun
      - shortness|loss|lack|range/NOUN of/ADP/3/case breath|consciousness|appetite|motion/NOUN/1/nmod
    noun:
      - fever|chills|cough|nausea|vomiting|diarrhea|constipation|pain|headache|dizziness|fatigue|rash|itching/NOUN
      - dyspnea|orthopnea|palpitations|syncope|dysuria|hematuria|melena|hemoptysis|dysphagia|sweats|cramps/NOUN
      - edema|swelling|bleeding|bruising|wheezing|tingling|numbness|weakness|tenderness|guarding|rebound|clubbing/NOUN
      - organomegaly|hepatomegaly|cardiomegaly|splenomegaly|paresthesias|myalgias|n/v|SOB|JVD|DVT|bacteremia/NOUN
      - murmurs|rubs|gallops|rales|rhonchi|wheezes|crackles|bruits|cyanosis|jaundice|erythema|distress|deficits/NOUN
      - effusion|pneumothorax|consolidation|infiltrate|opacity|atelectasis|nodule|mass|masses|lesion|lesions/NOUN
      - fracture|dislocation|hemorrhage|infarct|stenosis|thrombus|embolism|obstruction|dilatation|thickening/NOUN
      - pneumonia|sepsis|abscess|infection|ischemia|malignancy|metastases|carcinoma|lymphadenopathy|ascites/NOUN
      - diabetes|hypertension|asthma|anemia|seizures|stroke|allergies|complaints|complications|trauma|discharge/NOUN
      - abnormality|abnormalities|changes|disease|failure|injury|ulcer|hernia|cyst|fluid|regurgitation|smoking/NOUN
    adjective:
      - acute|chronic|mild|moderate|severe|focal|diffuse|bilateral|recurrent|significant|new|recent|obvious/ADJ
      - pleural|pulmonary|abdominal|cardiac|renal|hepatic|intracranial|pericardial|urinary|peripheral|osseous/ADJ
      - left|right|lower|upper|possible|probable|questionable|definite|palpable|suspicious|metastatic|residual/ADJ
    organ:
      - chest|lung|lungs|heart|abdomen|neck|skin|liver|kidney|bowel|back|joint|muscle|extremities|spleen|bladder/NOUN
    place:
      - in|of|within|at/ADP/3/case the/DET/3/det $organ
      - on|by/ADP/2/case $test
    test:
      - exam|examination|ultrasound|radiograph|biopsy|CT|MRI|ECG|imaging|urinalysis|culture|workup|endoscopy/NOUN
    signs:
      - evidence|signs|sign|history|symptoms|episodes|suspicion|absence/NOUN of/ADP/3/case $nouns+/1/nmod
      - $adjective/2/amod evidence|history|concern/NOUN of|of|for/ADP/4/case $nouns+/2/nmod
    state:
      - absent|present|negative|positive|normal|unremarkable|unlikely|likely|possible|stable|unchanged|intact/ADJ
      - soft|supple|clear|regular|nontender|nondistended|afebrile|asymptomatic|patent|warm|dry|alert/ADJ
    pointing:
      - suggestive|free|indicative/ADJ of/ADP/3/case $nouns+/1/obl
      - suspicious|negative|positive|worrisome|concerning/ADJ for/ADP/3/case $nouns+/1/obl
      - consistent|compatible/ADJ with/ADP/3/case $nouns+/1/obl
    seen:
      - seen|noted|identified|detected|appreciated|visualized|observed|found|reported|suspected|demonstrated/VERB+Part
    excluded: [excluded/VERB+Part, ruled/VERB+Part out/ADP/1/compound:prt]
    exclude: [exclude/VERB+Inf, rule/VERB+Inf out/ADP/1/compound:prt]
    reports: [denies|denies|denied|reports|reported|endorses|has|had|developed|notes/VERB+Fin]
    shows: [shows|showed|reveals|revealed|demonstrates|demonstrated|suggests/VERB+Fin]
    patient: [patient|pt|mother/NOUN, he|she/PRON, the/DET/2/det patient/NOUN]
