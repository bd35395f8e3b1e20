# Model-labelled: common constructions in less common words.
format: 1
mode: both
tests:
  - "[Meningitis](negated) has since been excluded, and he went home with a [migraine]()."
  - "The lamp that I didn't even want has a [loose wire]()."
  - "Man who is not currently experiencing left sided [weakness](negated)."
  - "It could just be [reflux](uncertain), but her [asthma]() is real."
  - "We are leaning towards [pancreatitis](uncertain)."
  - "Possible causes of her [anemia]() include [bleeding](uncertain) and [hemolysis](uncertain)."
  - "Can't distinguish [tumor](uncertain) from [radiation necrosis](uncertain)."
  - "Possible [embolism](uncertain) if a clot is confirmed."
  - "Even without [sugar](negated) it tastes [sweet]()."
  - {text: "no [parking](negated) our [room]() smelled of smoke", mode: parsed}
  - "No evidence the [tumor](negated) has returned."
  - "fast shipping no [problems](negated) [great]() seller"
  - "They forgot to include the [charger](negated)."
  - "He forgot to mention his [diabetes]()."
  - "Like his father, he has [gout]()."
  - "[Smoker](negated)? N\n[Diabetes]()? Y"
