format: 1
lexicons: [../../lexicons/ud.yaml]
