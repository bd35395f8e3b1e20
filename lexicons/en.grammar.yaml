# English function words: where clauses start and end, and what a cue reaches through.

adversative:
  forms: [but, however, although, though, even though, tho, altho, whereas, nevertheless, nonetheless, except, apart from,
    aside from, other than, besides, save for, with the exception of, "[yet] {he,she,it,they,I,we,there,still}", ", [yet]",
    "and [yet]", ", [instead]", "and [instead]"]
subordinator:
  include: [cause, relative_pronoun]
  forms: [since, while, whilst, unless, until, till, whereupon, where, therefore, thus, hence, so that, ", [so]", when, whenever, despite,
    in spite of, regardless of, irrespective of, "[{so,as}] {I,he,she,we,you,they,it,there}", "[so] {the,my,was,will}", given, even after,
    even with, "[{after,before}] {I,he,she,we,you,they,it}", ", [then]", "and [then]", "[then] {found,noted,developed,became}",
    "[for] the {,reported ,adverse }event{,s}"]
attribution: {forms: [due to, d/t, r/t, secondary to, 2/2]}
cause:
  include: [attribution]
  forms: [because, because of, bc, b/c, cuz, owing to, as a result of, on account of,
    in the setting of, in the context of, in view of, in light of]
relative_pronoun: {forms: [who, whom, whose, which]}
relativizer: {include: [relative_pronoun], forms: [that, where]}
complementizer: {forms: [that, whether]}
anaphor: {forms: [this, these, it, both]}
accompaniment: {forms: [with, w/]}
announcer: {forms: [the following, as follows, "{any,all,one,some,none} of these", "these {signs,symptoms}", the signs below, the symptoms below]}
infinitive_link: {forms: [to, able to, possible to, "{difficult,hard,impossible} to", being]}
particle: {forms: [up, out]}
coordinator: {forms: [and, or, nor, and/or, "&", as well as]}

# A list that ends with one of these is denied as a whole.
list_closer: {forms: [or, nor]}

subject_pronoun: {forms: [I, he, she, we, they, you, it, there, im, ive, hes, shes, theres, theyre,
  "[{its,thats}] {just,not,been,a,an,only,more,really,so,like,still,getting,probably}"]}
clause_opener:
  include: [subject_pronoun]
  forms: [has, have, had, is, was, are, were, does, did, will, would, can, could, should, patient, pt, the patient,
    "[that] {it,he,she,I,there,they}"]
copula:
  forms: [am, is, are, was, were, be, been, being, "[{is,was,are,were}]{n't,nt}", "{it,he,she,that,there}['s]",
    "{we,you,they}['re]", "I['m]"]
modal_auxiliary:
  forms: [can, could, will, would, shall, should, must, may, might, "[can]not", "[{could,would,should,must,ca,wo,sha}]{n't,nt}",
    "{I,he,she,it,we,you,they,there}[{'ll,'d}]"]
auxiliary:
  include: [copula, modal_auxiliary]
  forms: [has, have, had, having, do, does, did, "[{do,does,did,has,have,had}]{n't,nt}", "{I,we,you,they}['ve]"]

finite_verb:
  include: [modal_auxiliary, statement_verb]
  forms: [am, is, are, was, were, has, have, had, does, did, "[{is,was,are,were,do,does,did,has,have,had}]{n't,nt}",
    "{it,he,she,that,there}['s]", "{we,you,they}['re]", "I['m]", "{I,we,you,they}['ve]"]

# Copulas in all but name: "remains unclear", "came back negative".
linking_verb:
  lemmas: [seem, appear, remain, stay, prove, test, look, return, result]
  forms: ["{come,comes,came} back", "{turn,turns,turned} out", "become{,s}", became]

definite: {forms: [the, this, these, those, my, your, his, her, its, our, their]}
possessive: {forms: [my, your, his, her, our, their]}
article: {forms: [a, an, the, my, your, his, its, our, their]}
determiner: {include: [definite], forms: [a, an, any, some]}
preposition:
  forms: [of, in, "on", at, to, for, from, by, with, within, into, onto, upon, over, under, through, throughout, between, among,
    across, along, around, about, against, after, before, during, via, as, than, like, per, near, toward, towards, behind]

# Adverbs that come between a verb and its auxiliary, and change nothing in what is denied or doubted.
mid_adverb:
  forms: [also, still, yet, ever, even, all, both, again, now, already, always, often, usually, really, quite, very, most, more, less,
    highly, strongly, completely, entirely, fully, totally, definitely, definitively, confidently, reliably, safely, clearly, certainly,
    absolutely, conclusively, formally, effectively, essentially, largely, currently, presently, initially, subsequently, previously,
    later, finally, well, therefore, thus, further, clinically, radiographically, notably, otherwise, persistently, repeatedly,
    "at any {time,point,stage}"]

# Abbreviations that never end a sentence.
title: {forms: ["{dr,drs,mr,mrs,prof,st,mt,lt,gov,sen,rev,capt,col,sgt,vs,fig,figs,cf,viz}.", e.g., i.e.]}
open_word:
  include: [title]
  forms: [of, the, a, an, and, or, nor, with, without, for, in, "on", at, to, from, by, as, than, that, any, is, are, was, were,
    be, been, has, have, had, not, cannot, may, might, could, should, would, will, his, her, their, my, but, if, because, neither,
    either, versus, possible, probable, represent, including, since, "?"]
continuing_word: {forms: [of, or, and, nor, than, be, been]}
abbreviation:
  include: [title]
  forms: ["{poss,prob,susp,ft,approx,ref,refs,resp,incl,esp,sp,spp,vol,dept,inc,ltd,corp,etc}.",
    "[no.] {1,2,3,4,5,6,7,8,9,10}", "[{jan,feb,aug,sept,oct,nov,dec}.] {1,2,3,4,5,6,7,8,9,10}", et al., y.o., i.v., p.o.,
    "[{e,s,c,h,m,k,p,b}.] {coli,aureus,diff,difficile,pylori,pneumoniae,aeruginosa,tuberculosis,albicans,cerevisiae,elegans}",
    "[{neg,pos,p.r.n}.] for", "[{hx,h/o,abd,ant,post,bilat,sig}.] {of,pain,tenderness}"]
rank_noun: {forms: [type, stage, grade, class]}
