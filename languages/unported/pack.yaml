# The shared rules as they were before the structure stage, for the languages that have not moved to it.
format: 1
lexicons: [../../lexicons/unported.yaml]
rules: [clauses.rules, layout.rules, cues.rules, scopes.rules, context.rules, roles.rules, profiles.rules, targets.rules]
