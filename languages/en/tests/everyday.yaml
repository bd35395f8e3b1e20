# Model-labelled plain sentences of ward notes, letters and messages: warnings, other people, and lists with a turn in them.
format: 1
mode: both
tests:
  # Lists.
  - "Negative for reflux, GI [bleed](negated), and [hepatitis](negated)."
  - "Denies [smoking](negated), rare [alcohol use]()."
  - "Denies [tobacco](negated), social [alcohol use]()."
  - "Denies anxiety, social [withdrawal](negated)."
  - "Differential includes [lymphoma](uncertain) and, less likely, [infection](uncertain)."
  - "We need to r/o more sinister causes like [sepsis](uncertain) and [stroke](uncertain)."
  # What is denied.
  - "The outcome of [shingles]() was not reported."
  - "The duration of [fever]() is not documented."
  - "[Strep](negated) test result-Negative."
  - "He was screened for [hepatitis](negated) and was negative."
  - "Little evidence of [infection](negated)."
  - "The [itching](negated) finally stopped."
  - "Not a day without [headache]()."
  - "I've never had [headaches]() like these."
  # Doubt.
  - "The scan raised concern about [metastasis](uncertain)."
  - "Can't say for sure that it's [cancer](uncertain)."
  - "It is almost certainly a [lipoma](uncertain)."
  # Warnings.
  - "Side effects include [nausea](hypothetical) and [headache](hypothetical)."
  - "It is normal to have some [swelling](hypothetical) after the operation."
  - "There is a small chance of [infection](hypothetical)."
  - "Watch the wound for [redness](hypothetical)."
  - "Take one in the event you are [dizzy](hypothetical)."
  - "Metoprolol 25 mg, hold for [bradycardia](hypothetical)."
  - "He could get the [flu](hypothetical)."
  - "He could get the second [dose]() on Monday."
  - "What should she do about the [rash]()?"
  - "Warfarin is on hold for [surgery]()."
  # The past.
  - "I have been [wheezy](historical) with aspirin in past."
  - "A woman with a medical history for [asthma](historical)."
  - "PAST HEALTH: [Rheumatic fever](historical)."
  - "S/p [bypass](historical) then found to have [pneumonia]()."
  # Other people.
  - "Mom stated she had [fever]()."
  - "She was exposed to someone [infected](other_experiencer) with measles."
  - "Another resident has [scabies](other_experiencer)."
  - "Someone at my gym has [ringworm](other_experiencer)."
  - "Someone at work noticed her [limp]()."
  - "FH: Mum had [glaucoma](other_experiencer)\nMedication ? statin\nNo [allergies](negated)"
