format: 1
words:
  finding: [HIV, HCV, HBsAg]
tests:
  # These hold in any language, since the shared rules read signs and boxes. Add sentences of your own.
  # A target is marked with its status; empty parentheses mean that it is affirmed.
  - "[HIV](negated) (-), [HCV]() (+)"
  # A template must hold for every filling of its slots.
  - template: "☐ {finding}(negated) ☒ {finding}()"
