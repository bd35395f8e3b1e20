negator: { forms: [no, not, without] }
hedge: { kind: speculation, forms: [possible, may] }
terminator: { forms: [but] }
