# Imported from medspaCy.
format: 1
language: "en"
sentences: stops
overlap: longest
kinds: [allergy]
