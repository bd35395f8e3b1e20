format: 2
lexicons: [../../lexicons/ud.yaml, ../../lexicons/ud.details.yaml]
rules: [words.rules, structure.rules, reach.rules, forms.rules, sections.rules, cues.rules, scopes.rules, context.rules, roles.rules,
  profiles.rules, targets.rules, details.rules]
