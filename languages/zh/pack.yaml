format: 1
language: zh
extends: ../ud
lexicons: [../../lexicons/zh.yaml]
