format: 1
language: ar
extends: ../ud
lexicons: [../../lexicons/ar.yaml]
