format: 1
words:
  finding: [fever, cough, chest pain]
tests:
  # A target is marked with its status; empty parentheses mean that it is affirmed.
  - "[Rash](), noway [fever](negated)."
  # A template must hold for every filling of its slots.
  - template: "Noway {finding}(negated), {finding}()."
