negative_particle: {profiles: [default], forms: [non]}
negative_affix: {profiles: [default], forms: ["[a]{febrile,symptomatic,traumatic}", "[an]icteric", "[un]able", "{pain,odor,odour}[less]", "[non]{tender,distended,smoker,productive,focal}"]}
denial:
  profiles: [default]
  lemmas: [lack, fail to]
  forms: [deny, denies, denied, denying, absence of, lack of, "{negative,neg,-ve} for", free of, free from, resolution of, at no point, at no time]
exclusion: {profiles: [default], lemmas: [exclude, rule out]}
absence: {profiles: [default], forms: [absent, negative, neg, resolved]}
hedge_adjective: {profiles: [default], forms: [possible, probable, suspected, presumed, questionable, likely, unlikely, equivocal]}
hedge_link: {profiles: [default], forms: ["{suspicious,concerning,worrisome,concern,suspicion} for", "{suggestive,suspicion,possibility} of", r/o]}
hedge_verb: {profiles: [default], lemmas: [suggest]}
alternative: {profiles: [default], forms: [vs, vs., versus]}
history: {forms: ["{history,hx} of", h/o, s/p, status post]}
past: {forms: ["{years,months} ago", as a child, in the past]}
conditional: {forms: [if, in the event of, in case of]}
family_history: {forms: ["family {history,hx}{, of}"]}
relative: {forms: [mother, father, wife, husband, brother, sister, son, daughter, aunt, uncle, grandmother, grandfather]}
idiom: {profiles: [default], forms: [no wonder, no doubt, "without {,a }doubt", "not {only,just}", gram negative, gram-negative]}
affirmer: {forms: [endorses, positive for, complains of, c/o, presents with, admits to]}
presence: {forms: [seen, present, identified, noted, detected, found, observed, appreciated, demonstrated, visualized, evident, came back]}
evidence: {forms: ["{evidence,sign,signs} of", evidence for]}
list_filler: {forms: [following]}
change: {forms: ["change{,s}", improvement, increase, decrease]}
adjunct_marker: {forms: [in, for, by, "on", at, after, during]}
present_time: {forms: [now, these days, today, currently]}
patient: {forms: [herself, himself, patient]}
informant: {forms: [reports, states, says, notes, reported, brought]}
companion: {forms: [with, by, per, according to]}
no_answer: {forms: ["no", none, never, denied, denies, negative, absent, nil]}
yes_answer: {forms: ["yes", present, positive]}
section: {forms: [history of present illness, hpi, plan, assessment, assessment and plan, impression, findings, medications]}
history_section: {forms: [past medical history, pmh]}
family_section: {forms: [family history]}
advice_section: {forms: [return precautions]}
