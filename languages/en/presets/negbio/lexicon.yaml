# NegBio's words of uncertainty, by the subgraph that they stand in.

uncertain_modifier: {kind: speculation, forms: ["possibl{e,y}", "probabl{e,y}", presumably, questionable, suspected, likely]}
uncertain_head:
  kind: speculation
  forms: ["suspect{,s}", "suggest{,s,ing,ive,ion}", "suspici{on,ous}", "concern{,ing}", "favor{,s}", question, consider, worrisome]
modal: {kind: speculation, forms: [may, might, could]}
exclusion: {forms: ["exclude{,d}", "rule{,d} out"]}

# "Cannot be excluded" is a pattern here, and so no pseudo-trigger.
pseudo_negation:
  remove: ["{not,not been,not be,cannot be,can't be} {ruled out,excluded}", "{not,cannot,can't} {rule out,exclude}"]
