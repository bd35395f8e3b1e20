# The words that the patterns test for. A cue is matched by its forms, before any tagger runs.

measure_noun:
  forms: ["{area,amount,combination}{,s}"]
neg:
  forms: [no, not, never, "can[not]", "{do,does,did,is,was,are,were,has,have,had,could,would,should,ca,wo}[n't]"]
dismiss_2:
  forms: [dismiss, dismissed, dismisses, dismissing]
mimic_3:
  forms: [mimic, mimiced, mimicing, mimics]

# The words at which a pattern starts.
negation_start:
  include: [neg, "dismiss_2"]

# The words at which a pattern starts.
speculation_start:
  include: ["mimic_3"]
