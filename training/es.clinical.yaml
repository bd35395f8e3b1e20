# Clinical Spanish for `negspec train-parser --words`. Model-labelled.
- forms: "*/NOUN/noun"
  words: >
    anestesia lumbalgia traumatismo parestesias hipoestesia paresia ataxia disartria afasia disfagia odinofagia disfonía ortopnea taquipnea taquicardia
    bradicardia arritmia palpitaciones cianosis palidez hemoptisis expectoración rinorrea otalgia epistaxis hematemesis melenas rectorragia estreñimiento
    pirosis anorexia polaquiuria nicturia oliguria incontinencia metrorragia amenorrea mialgias artralgias eritema exantema petequias equimosis vértigo
    acúfenos diplopía fotofobia convulsiones temblor insomnio ansiedad roncus estertores tiraje apnea apendicitis colecistitis pancreatitis bronquitis
    faringitis otitis gastritis artritis celulitis hernia atelectasia cardiomegalia hepatomegalia esplenomegalia necrosis fibrosis caries obesidad
- forms: "*/NOUN/organ"
  words: faringe laringe amígdalas oídos pulmones corazón mama útero próstata colon estómago columna rodilla cadera hombro tobillo tiroides
# Case reports say what "we" found.
- forms: "*amos/VERB+Fin/we *a/VERB+Fin *ó/VERB+Fin *aba/VERB+Fin"
  words: observ apreci hall detect identific objetiv descart constat realiz solicit palp auscult visualiz confirm
- forms: "*/VERB+Fin/we"
  words: vimos vemos encontramos tuvimos tenemos hicimos obtuvimos advertimos percibimos
