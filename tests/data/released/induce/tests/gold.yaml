# These sentences are copied from the annotated texts. Share them only if those may be shared.
format: 1
profile: default
waive:
- all
tests:
- text: Mebbe cough anyhoo rash.
  findings:
  - kind: speculation
    cue:
    - Mebbe
    scope:
    - cough
- text: Zorp rash.
  findings:
  - kind: negation
    cue:
    - Zorp
    scope:
    - rash
