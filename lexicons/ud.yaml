negator: { kind: negation }
terminator: { forms: [";"] }
