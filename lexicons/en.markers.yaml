# Words that tell English from the other languages in Latin script. docs/text.md says how they count.
script: latin
iso_639_3: eng

# Any one of these makes a clause English. A word that two languages list counts for both.
clause: [no, not, none, never, nor, neither, without, denies, denied, deny, denying, nil, cannot, negative, unlikely, likely, ruled,
  excluded, unremarkable, afebrile, asymptomatic, suspected, possibly, probably, suggestive, may, might, could, would, should, is, are,
  was, were, been, have, had, does, did, doesn, didn, isn, wasn, will, she, they, there, seen, noted, found, shows, showed, reports,
  reported, states, complains, presents, presented, feels, felt, if, but, however, because]

# These do too, but may be part of a term inside a sentence of another script.
sure: [the, of, and, with, to, for, from, at, by, this, that, these, which, who, when, after, before, his, her, their, my, you, we, it,
  any, all, some, other, about, also, since, than, then, very, today, yesterday, days, weeks, hours, years, old, left, right, upper,
  lower, mild, acute, chronic, history, fever, cough, chest, breath, headache, nausea, vomiting, swelling, bleeding, disease, pneumonia,
  evidence, signs, symptoms, findings, heart, lung, lungs, blood, skin, arm, leg, death, died, mother, father, cardiac, injury]

# These are also abbreviations, loans or parts of names elsewhere, and only add weight. So does a word that another
# language lists as sure, with or without accents: `objective` is no `objectivé`.
weak: [objective, mere, nauseas, dont, pour, aux, hay, dias,
  a, an, as, in, on, or, be, has, he, i, me, so, do, up, out, can, per, non, pain, patient, normal, absent, possible, probable]

# Letters and endings, which decide only under `auto` and if the words do not.
letters: wk
endings: [ing, ed, ly, ness, ous, ic, th, ght, gy, ty, ry, my, hy, ful, tion, sion, ia, ma, ea, ive, ck, ay, ow]
