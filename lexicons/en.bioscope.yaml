# The cues of BioScope's guidelines (Vincze et al. 2008): how scientists deny and hedge.

negator: {profiles: [bioscope], forms: [no longer, can not, could not]}
negative_preposition: {profiles: [bioscope], forms: [rather than, instead of, with the exception of]}
denial: {profiles: [bioscope], lemmas: [lack], forms: [absence]}
inability: {profiles: [bioscope], lemmas: [fail], forms: [unable, "[failure] {to,of}"]}
absence: {profiles: [bioscope], forms: [absent, "{is,are,was,were} [missing]"]}

modal: {profiles: [bioscope], forms: [could, would, should]}
hedge_adverb: {profiles: [bioscope], forms: [potentially, supposedly, putatively, hypothetically, plausibly]}
hedge_adjective: {profiles: [bioscope], forms: [possible, probable, putative, presumed, presumptive, plausible, conceivable, suggestive,
  "{the,an} [apparent] {lack,absence,loss}",
  "{a,as,two,several,for} [potential]", "[potential] {role,roles,mechanism,mechanisms,target,targets,site,sites,binding}"]}
raising_verb: {profiles: [bioscope], lemmas: [appear]}
hedge_verb:
  profiles: [bioscope]
  lemmas: [suggest, indicate that, imply, propose, hypothesize, hypothesise, speculate, postulate, believe, assume, suppose, presume, hope,
    conjecture, surmise, posit, theorize]
  forms:
    - "{think,thought,expect,whether or not}"
    - "{suggestion,suggestions,speculation}"
    - "{the,a,one,another} [{assumption,possibility}]"
    - "[hypothesis] {that,is that}"
    - "rais{e,es,ed,ing} the {,intriguing ,interesting }{possibility,question,hypothesis}"
    - "{cannot,can not,could not,do not,does not} {exclude,rule out}{, the possibility}"
    - "[{predicted,expected,estimated}] that"
    - "{is,are} [{expected,predicted}] to"
    - "{may,might} [indicate]"
    - "[{predict,predicts,notion,idea}] that"
    - "{determine,test,see,examine,investigate,ask,assess,evaluate,check,know,establish,verify,explore,prove}{,d,ed} [if]"
    - "{clear,known} [if]"
ignorance:
  profiles: [bioscope]
  forms:
    - "{unclear,uncertain,unknown,unproven}"
    - "{an,the} [open question]"
    - "not {known,clear,certain}"
    - "{cannot,can not,could not} be {excluded,ruled out}"
    - "remain{,s} to be {elucidated,determined,investigated,established,clarified,seen,confirmed,shown,proven}"
# After "could be", these report a result.
achieved: {profiles: [bioscope], forms: [detected, observed, demonstrated, shown, identified, found, seen, measured, isolated, obtained,
  reversed,
  blocked, inhibited, restored, induced, prevented]}
paired_opener: {profiles: [bioscope], forms: [either]}
idiom: {profiles: [bioscope], forms: ["not {only,just,merely,surprisingly}", "[no] doubt", "{null,alternative} hypothesis",
  "{as,all} [possible]", "[appear{,s,ed,ing}] {in,at,on,when,within,after,during,soon}",
  "[should] be noted", "previously [thought]",
  "{action,membrane,transmembrane,redox} potential"]}
