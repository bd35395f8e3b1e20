format: 1
language: fr
extends: ../ud
lexicons: [../../lexicons/fr.yaml]
