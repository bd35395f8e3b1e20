# Negfinder's terminators: the function words that cannot stand inside a list of concepts.
terminator:
  include: [conjunction]
  forms:
    - "{in,on,at,to,from,by,with,after,before,during,since,until,despite,because,while,when,if,that,as}"
    - "{I,he,she,it,we,you,they,there}"

# These reach one concept, and all other negators a list.
single_negator: {include: [negative_adverb], forms: [unlikely, free]}
