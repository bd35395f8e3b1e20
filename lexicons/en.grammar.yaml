# English function words: where clauses start and end, and what a cue reaches through.

adversative:
  forms: [but, however, although, though, tho, altho, whereas, nevertheless, nonetheless, except, apart from, aside from,
    other than, besides, otherwise, instead, "[yet] {he,she,it,they,I,we,the,there,still}", ", [yet]", "{and,or} [yet]"]
subordinator:
  forms: [because, bc, b/c, cuz, despite, in spite of, due to, d/t, owing to, secondary to, 2/2, since, while, whilst,
    unless, until, till, who, whom, whose, which, whereupon, therefore, thus, hence, so that, ", [so]",
    "[so] {I,he,she,we,you,they,it,the,there}", "[as] {I,he,she,we,you,they,it,there}", when, whenever, given that]
clause_opener:
  forms: [I, he, she, we, they, you, it, there, has, have, had, is, was, are, were, does, did, will, would, can, could, should]
coordinator: {forms: [and, or, nor, and/or, "&", as well as]}
copula:
  forms: [am, is, are, was, were, be, been, being, "[{is,was,are,were}]{n't,nt}", "{it,he,she,that,there}['s]", "{we,you,they}['re]",
    "I['m]"]
auxiliary:
  include: [copula]
  forms: [has, have, had, having, do, does, did, can, could, will, would, shall, should, must, may, might, "[can]not",
    "[{do,does,did,has,have,had,could,would,should,must,ca,wo}]{n't,nt}", "{I,we,you,they}['ve]",
    "{I,he,she,it,we,you,they}[{'ll,'d}]"]
determiner: {forms: [a, an, the, any, some, this, these, those, my, your, his, her, its, our, their]}

open_word:
  forms: [of, the, a, an, and, or, nor, with, without, for, in, on, at, to, from, by, as, than, that, any, is, are, was, were,
    be, been, has, have, had, not, cannot, may, might, could, should, would, will, his, her, their, my, but, if, because]
continuing_word: {forms: [of, or, and, nor, than, be, been]}
abbreviation:
  forms: ["{dr,mr,mrs,ms,prof,st,vs,approx,fig,figs,ref,refs,cf,resp,viz,incl,esp,sp,spp}.", e.g., i.e., et al., a.m., p.m., p.o.,
    b.i.d., t.i.d., q.i.d., q.d., p.r.n., i.v., i.m., y.o.]
