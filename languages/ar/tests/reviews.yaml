# Wishes, which the review profile counts as speculation.
format: 1
profile: review
tests:
  - {text: "ياريت لو يتغير.", findings: []}
  - {text: "ربما لو غيروا اللون.", cue: "ربما لو"}
