# The cues of BioScope's guidelines (Vincze et al. 2008): how scientists deny and hedge.

negator: {profiles: [bioscope], forms: [no longer, can not, could not]}
negative_preposition: {profiles: [bioscope], forms: [rather than, instead of, with the exception of]}
denial: {profiles: [bioscope], lemmas: [lack], forms: [absence]}
inability: {profiles: [bioscope], lemmas: [fail], forms: [unable, "[failure] {to,of}"]}
absence: {profiles: [bioscope], forms: [absent, "{is,are,was,were} [missing]"]}

modal: {profiles: [bioscope], forms: [could, would, should]}
hedge_adverb: {profiles: [bioscope], forms: [potentially, supposedly, putatively, hypothetically, plausibly, arguably, tentatively]}
hedge_adjective: {profiles: [bioscope], forms: [possible, probable, putative, presumed, presumptive, plausible, conceivable, suggestive,
  speculative, questionable, doubtful, tentative, "{the,an,this} [apparent] {lack,absence,loss,discrepancy,paradox,inability}",
  "{a,as,two,several,for} [potential]", "[potential] {role,roles,mechanism,mechanisms,target,targets,site,sites,binding}"]}
raising_verb: {profiles: [bioscope], lemmas: [appear]}
hedge_verb:
  profiles: [bioscope]
  lemmas: [suggest, indicate that, imply, propose, hypothesize, hypothesise, speculate, postulate, believe, assume, suppose, presume, hope,
    conjecture, surmise, posit, theorize]
  forms:
    - "{is,are,been,was,were} [estimated] {to,recently}"
    - "[estimated] to be"
    - "[possibility] {that,is,exists}"
    - "[{assumption,assumptions}] {that,is}"
    - "we [{predict,estimate}]"
    - "rais{e,es,ed,ing} {a,an,the} {,interesting ,important ,intriguing }{question,questions,issue}"
    - "[{indicate,indicates,indicating}] {a role,an important,the presence,the existence,the involvement}"
    - "{think,thought,expect,whether or not}"
    - "{suggestion,suggestions,speculation}"
    - "{the,a,one,another} [{assumption,possibility}]"
    - "[hypothesis] {that,is that}"
    - "rais{e,es,ed,ing} the {,intriguing ,interesting }{possibility,question,hypothesis}"
    - "{cannot,can not,could not,do not,does not} {exclude,rule out}{, the possibility}"
    - "[{predicted,expected,estimated}] that"
    - "{is,are} [{expected,predicted}] to"
    - "{results,data,findings,analyses,studies} [indicate] {a,an}"
    - "[{favor,favors,favoring}]"
    - "we [{feel,consider,infer}] that"
    - "[{predict,predicts,notion,idea,proposal,prediction}] that"
    - "{determine,test,see,examine,investigate,ask,assess,evaluate,check,know,establish,verify,explore,prove}{,d,ed} [if]"
    - "{clear,known,unknown,unclear} [if]"
ignorance:
  profiles: [bioscope]
  forms:
    - "{unclear,uncertain,unknown,unproven}"
    - "{an,the} [open question]"
    - "not {,entirely }{known,clear,certain,evident}"
    - "not {fully,well,completely} understood"
    - "no {proof,guarantee}"
    - "[no evidence] that"
    - "{cannot,can not,could not} be {excluded,ruled out}"
    - "remain{,s} to be {elucidated,determined,investigated,established,clarified,seen,confirmed,shown,proven}"
# After "could be", these report a result.
achieved: {profiles: [bioscope], forms: [detected, observed, demonstrated, shown, identified, found, seen, measured, isolated, obtained,
  reversed, blocked, inhibited, restored, induced, prevented, activated, generated, mimicked, visualized, determined, rescued, improved,
  abolished, overcome, abrogated, suppressed, distinguished, stimulated, enhanced, recovered, achieved, confirmed, replaced,
  competed, reproduced, purified, assigned, mapped]}
paired_opener: {profiles: [bioscope], forms: [either]}
idiom:
  profiles: [bioscope]
  forms:
    - "not {only,just,merely,surprisingly,unlike}"
    - if not
    - "presence {or,and} absence"
    - "absence {or,and} presence"
    # These limit a claim, and deny none.
    - "not {strictly,necessarily,always}"
    - "{not,been} possible"
    - "the [proposed]"
    - "[no] doubt"
    - "{null,alternative} hypothesis"
    - "{as,all,every} [possible]"
    - "[should] be noted"
    - previously [thought]
    - "{action,membrane,transmembrane,redox} potential"
