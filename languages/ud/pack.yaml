format: 1
lexicons: [../../lexicons/ud.yaml]
rules: [words.rules, structure.rules, reach.rules, layout.rules, cues.rules, scopes.rules, context.rules, roles.rules,
  profiles.rules, targets.rules]
