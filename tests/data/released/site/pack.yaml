format: 1
extends: en
kinds: [allergy]
