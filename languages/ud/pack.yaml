format: 1
lexicons: [../../lexicons/ud.yaml]
rules: [clauses.rules, layout.rules, cues.rules, scopes.rules, context.rules, roles.rules, profiles.rules, targets.rules]
