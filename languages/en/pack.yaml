format: 1
language: en
extends: ../ud
lexicons: [../../lexicons/en.yaml, ../../lexicons/en.grammar.yaml, ../../lexicons/en.clinical.yaml]
inflections: {"": [s, ed, ing], e: [es, ed, ing], y: [ies, ied, ying], ay: [ays, ayed, aying], s: [ses, sed, sing], sh: [shes, shed, shing], ch: [ches, ched, ching]}
