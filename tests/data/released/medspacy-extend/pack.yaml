# Imported from medspaCy.
format: 1
language: "en"
extends: en
kinds: [allergy]
