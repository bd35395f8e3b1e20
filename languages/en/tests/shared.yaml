# The shared rules of languages/ud, each with a near miss after it. Model-labelled.
format: 1
mode: both
tests:
  # Cues.
  - {text: "A tear is not excluded.", cue: not excluded, kind: speculation, scope: A tear, rule: not_excluded}
  - "A [tear](negated) is excluded, not a [sprain](negated)."
  - {text: "It is not without risk.", findings: []}
  - "He was not ill, and without [pain](negated)."
  - {text: "?fracture", cue: "?", scope: fracture, rule: query}
  - {text: "Is there a fracture?", findings: []}
  - "His aunt says he has [fits]()."
  - "His aunt has [fits](other_experiencer)."

  # Scopes.
  - {text: "Gout vs arthritis.", cue: vs, scope: [Gout, arthritis], rule: both_sides}
  - "[Swelling](), [gout](uncertain) vs [arthritis](uncertain)."
  - {text: "She did not fall when she ran.", profile: nubes, mode: parsed, cue: not, scope: fall, rule: clause}
  - {text: "She had no fall.", profile: nubes, cue: "no", scope: fall, rule: phrase}
  - {text: "Nothing hurts.", cue: Nothing, scope: hurts, rule: clause}
  - {text: "Non-tender liver.", cue: Non, scope: tender, rule: next_word}
  - "[Gout](other_experiencer) (father), [obesity]()."
  - "[Gout]() (father had [tophi](other_experiencer))."
  - {text: "A concussion years ago.", cue: years ago, scope: A concussion, rule: dated_clause}
  - "He has [tinnitus](); a [concussion](historical) years ago."
  - {text: "History of polio.", cue: History of, scope: polio, rule: history}
  - "History of [polio](historical) but now has [cramps]()."
  - {text: "Call if it bleeds.", cue: if, scope: it bleeds, rule: condition}
  - "Call if it [bleeds](hypothetical); it [itches]()."

  # Targets.
  - "She is [afebrile]()."
  - "She is a[febrile](negated)."
  - "[Headache with no aura]()."
  - "Headache with [no aura](negated)."
  - {text: "The [man who]() did not come was ill.", profile: sem2012, mode: parsed}
  - {text: "The man [who](negated) did not come was ill.", profile: sem2012, mode: parsed}
  - "Possible [pneumonia](uncertain) without [effusion](negated)."
  - "Probably no [effusion](uncertain)."
  - "No [blood](negated) in the [stool]() or [urine]()."
  - "No [blood](negated) in the stool or [weight loss](negated)."
  - "No evidence of [spread](negated) to suggest [relapse](negated)."
  - "No [sign of relapse](negated)."

  # Forms, boxes and signs.
  - "[Cough](negated): no"
  - "[Cough](): no [sputum](negated)"
  - "[Cough](negated)     no\n[Fever]()     yes"
  - "[Smoker](): [ ] no [x] yes"
  - "[Smoker](negated): [x] no [ ] yes"
  - "[Rash](negated) [ ]\n[Itch]() [x]"
  - "[Rebound](negated) (-)"
  - "[Rebound]() (+)"
  - "(-) [rebound](negated)"
  - "- [rebound]()"

  # Lists and sections.
  - "Denies:\n- [cough](negated)\n- [rash](negated)"
  - "Denies cough as follows from the chart, but has:\n- [rash]()"
  - "Denies:\n- [cough](negated)\n- positive for [rash]()"
  - "Past medical history:\n[Angina](historical)\nNow has [claudication]()"
  - "History of present illness:\n[Angina]()"
  - "Family history:\n[Angina](other_experiencer)\nThe patient has [gout]()"
  - "Warning signs:\n[Confusion](hypothetical)"
  - "Plan:\n[Physiotherapy]()"
