format: 1
language: es
extends: ../ud
lexicons: [../../lexicons/es.yaml]
