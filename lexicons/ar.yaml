negator: { forms: [] }
