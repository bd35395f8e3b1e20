format: 1
language: en
extends: ../ud
lexicons: [../../lexicons/en.yaml]
