# Words that end a scope in running prose, for the profiles that follow a corpus's guidelines.

nonfinite: {profiles: [corpus], forms: [be, been, being, have, having, do]}
exception: {profiles: [corpus], forms: [except, apart from, aside from, other than, besides, save for, with the exception of]}
clause_link: {profiles: [corpus], forms: [that, whether, if, how, why, what, which]}
clause_word: {profiles: [corpus], forms: [that, whether, if, how, why, where]}
connective:
  profiles: [corpus]
  forms: [because, "[since] {the,a,an,it,they,we,this,these,many,most,no}", "[as] {this,it,they,we,there,these,shown,evidenced}",
    ", [{since,while,whilst,so,thus,therefore,hence,for,then}]", "[so] {I,he,she,we,you,they,it,there}"]
# These open a clause that may come before the main one.
fronting: {profiles: [corpus], forms: [if, although, though, while, because, since, when, whereas, unless, once, until, to, despite, given]}
# After a comma, these start a comment on the whole statement.
comment:
  profiles: [corpus]
  forms: [suggesting, indicating, implying, implicating, demonstrating, showing, confirming, supporting, consistent with, as, unlike,
    rather,
    "which {suggests,indicates,implies}", thereby, only]
reporting_verb: {profiles: [corpus], lemmas: [provide, demonstrate, support, reveal, show, identify, raise, highlight, point]}
# Participles that name a state, so that their subject is not that of a passive.
stative: {profiles: [corpus], forms: [involved, related, restricted, limited, linked, needed, located, based]}
citation_mark:
  profiles: [corpus]
  forms: [et al., fig, figs, figure, figures, table, tables, data not shown, see, additional file, abstract truncated]
long_dash: {profiles: [corpus], patterns: ["—|--"]}
quote: {profiles: [sem2012], forms: ['"']}
