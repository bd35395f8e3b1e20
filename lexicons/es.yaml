negator: {forms: []}
