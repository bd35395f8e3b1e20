# The cues of the default profile: how clinicians and customers say that something is absent or in doubt.

negator:
  profiles: [default]
  forms: [no longer, by no means, in no way, "at no {point,time,stage}", on no occasion, under no circumstances,
    not once, never once, nowhere, "{noway,in no case,in no instance}", nvr, nevr, "{don,doesn,didn,haven,hasn,isn,wasn} [t]",
    "{do,does,did} [nt]", dnt, "{have,has} [yet to]"]
negative_determiner:
  profiles: [default]
  forms: ["[no] {evidence,sign,signs,indication} {of,for}", nil, nary a,
    "[0] {issues,problems,complaints,falls,episodes,seizures,events}", "{hardly,barely,scarcely} any", "not a {single,trace of,hint of}",
    zero, not a bit of]
negative_preposition:
  profiles: [default]
  forms: [wo, w.o, with out, instead of, rather than, whitout,
    in lieu of, in place of, unaccompanied by]
negative_pronoun: {profiles: [default], forms: [nothing, nobody, no one, no-one]}
negative_particle: {profiles: [default], forms: [non]}
negative_affix:
  profiles: [default]
  forms:
    - "[a]{febrile,pyrexial,symptomatic,traumatic,cyanotic,vascular,reflexic,phebrile,septic}"
    - "[an]{icteric,echoic}"
    - "[non]*"
    - "[un]{employed,perfumed,flavored,flavoured,salted,coated,lined,harmed,hurt,provoked,witnessed,aided,assisted,readable,drinkable}"
    - "[un]{professional,acceptable,suitable,wearable,tidy,hygienic,interesting,convincing,healthy,steady,aware,cooperative}"
    - "[im]{practical,polite,precise,perfect,mobile,palpable}"
    - "[in]{edible,audible,visible,attentive,consistent,coherent,efficient,secure,flexible}"
    - "[un]{able,remarkable,complicated,labored,laboured,responsive,conscious,stable,controlled,treated,changed,affected,injured}"
    - "[un]{impaired,obstructed,ruptured,displaced,infected,inflamed,vaccinated,damaged,broken,scratched,scented,sweetened,opened}"
    - "[un]{happy,comfortable,reliable,usable,helpful,friendly,clean,pleasant,safe,satisfied,impressed,available,successful}"
    - "[in]{effective,active,adequate,sufficient,complete,accurate,convenient,expensive,operable,tolerant,compatible}"
    - "[dis]{satisfied,honest}"
    - "{pain,odor,odour,scent,symptom,pulse,blood,smoke,taste,flavor,flavour,cord,wire,seam,noise,sound,flaw,spot,use,harm}[less]"
    - "{worth,effort,stain,streak,fault,scar,sugar,hair,color,colour}[less]"
    - "[un]{enlarged,dilated,enhanced,involved,perforated,distended,distressed,blemished,dented,stained,cracked,medicated,sedated}"
    - "[a]pyretic"
    - "{ache,itch,sting,grease,lump,fume,leak,drip,rust}[less]"
  remove: [nonetheless, nonsense, nonsensical, nonagenarian, nonchalant, nonchalantly, nondescript, nonstop, nonunion, nonsteroidal,
    nonsteroidals, nonrebreather, nonalcoholic, nonhodgkin, nonstress, nonprofit, nonfiction, nonplussed, nonce]
# After its stem, with a hyphen or without: "pain-free".
privative:
  kind: negation
  profiles: [default]
  forms:
    - "-[free]"
    - "{pain,symptom,seizure,disease,cancer,tumor,tumour,fever,infection,drug,alcohol,smoke,headache,recurrence,angina} [free]"
    - "{gluten,sugar,fat,dairy,nut,caffeine,fragrance,scent,oil,latex,bpa,paraben,sulfate,cruelty,lead,chemical} [free]"
    - "{hassle,trouble,problem,bug,ad,error,lag,noise,odor,odour,scratch,streak,wrinkle,rust,stress,tangle,glare} [free]"
    - "{relapse,metastasis,migraine,nausea,rash,cough,wheeze,itch,stone,ulcer,virus,tobacco,opioid,steroid,complication} [free]"
free: {profiles: [default], forms: [free]}
denial:
  profiles: [default]
  lemmas: [lack]
  forms: [deny, denies, denied, denying, denial of, pertinent negatives, denys, denis any, "disclaim{s,ed}",
    "disavow{s,ed}", "{he,she,patient,pt} [refute{s,d}]", "{lacking,bereft} {in,of}",
    "[unaware of] any", "abstain{,s,ed,ing} from", "{abstinent,abstinence} from",
    "{is,was,are,were,'s} [far from] {clean,good,great,ideal,perfect,quiet,normal}", "{they,seller,he,she} [left out] {the,a,my}",
    "{absence,lack,resolution,clearing,disappearance,cessation,elimination} of", "{negative,neg,neg.,-ve} {for,to}",
    "{free,clear,devoid,void} of", free from, "{unremarkable,unrevealing} for", ruled out for, "{uninvolved,unaffected} by",
    "{argue,argues,arguing,speaks,goes,evidence} against", "{inconsistent,incompatible} with", "{insufficient,little} evidence {of,for}",
    "{hold,holding,held} off on",
    "{,weaned ,now }[off] {pressors,vasopressors,oxygen,o2,antibiotics,sedation,steroids,insulin,anticoagulation}", "refuse{,s,d}",
    refusing, "{he,she,they,patient,pt,family,but,and} {,has ,had }[decline{s,d}]", "{got,gotten} rid of",
    "[spares] {the,his,her,both,palms,soles}", sparing of, "[sparing] the", "{denise any,denie}", abcense of, "{abolition,abatement} of",
    "{is,was,were,been,now} [cured of]", "{refrain,refrains,refrained,refraining} from",
    "{militates,mitigates,weighs,speak,argued} against", "{nonreactive,non-reactive,unsupportive} for", "[{escaped,avoided}] any",
    "[negative] {study,exam,examination,scan,test,screen,workup} [for]", "{findings,results,this} [refute{,s,d}]",
    "{fall,falls,fell} short of {,the }criteria for", "[minus] the", "{not,no,never} c/o", "[{took,takes,taken} away] my",
    "[got over] {the,my}", "negative{,\\,} including", uncomplicated by, "[{eliminated,cured}] my"]
inability: {profiles: [default], lemmas: [fail to], forms: ["{unable,inability,refusal} to",
  "[{forgot,forgotten,neglected,omitted} to] {include,send,pack,ship,provide,enclose,deliver}",
  "[failure to] {show,demonstrate,reveal,detect}"]}
exclusion:
  profiles: [default]
  forms: [exclude, excludes, excluded, "rul{e,es,ed,ing}{ ,-}out", "r/o", "r/o'd", "r/out", "since been {excluded,ruled out}", disproved,
    disproven, "{was,were,been,is} [{refuted}]", ruledout, role out]
# The verb of "ruled appendicitis out".
ruling: {profiles: [default], forms: [rule, rules, ruled, cross, crosses, crossed]}
query_word: {profiles: [default], forms: [question]}
absence:
  profiles: [default]
  forms: [absent, negative, neg, -ve, resolved, subsided, disappeared, ceased, missing, undetectable, undetected, nonexistent,
    non-existent, "{is,are,was,were,now,completely,all} [gone]", "{went,gone,goes} away", cleared up, "{has,have,had} [cleared]",
    "since {resolved,subsided,disappeared,cleared}", "[cleared] {after,with,within,completely}", abated,
    "{has,have,had} {,now ,since ,completely }[{stopped,settled}]", "non{,-, }reactive", 0/10, vanished, dissipated, remitted,
    "{was,were,been,successfully} [eradicated]", abolished, inapparent, indiscernible, imperceptible, "{is,are,was,were} [lacking]",
    "{was,were,been,is,now} [cured]", "{wore,worn} off", died away, faded away,
    dissapeared,
    "with {,a }negative result{,s}", "{loss,output} was [{nil,none,zero}]", a thing of the past, cleared right up, "let up {entirely,completely}",
    "{eliminated,dismissed,discarded} as a {possibility,diagnosis,cause}",
    "{pain,bleeding,cough,vomiting,diarrhea,diarrhoea,itching,seizures,headaches,spotting,shaking} {,finally ,then }[stopped]",
    "{has,have,had} {completely,totally,now,all} [{cleared,gone}]", "{has,have} [gone] {.,but,and,now}",
    "{faded,gone down} completely", completely faded, "fever [broke]", "{is,are} {finally,totally,basically} [gone]"]

# "Could" is a hedge only before these, and an ability otherwise.
modal:
  profiles: [default]
  forms:
    - "[could] {,also ,well ,still ,potentially ,alternatively }{be,represent,reflect,indicate,suggest,relate,explain,mean,signify}"
    - "[could] {just,simply,very well,easily,equally,even,all,instead,actually,conceivably,in fact,of course} {be,represent,reflect,explain}"
    - "[could] {,also ,well ,easily ,just ,very well }have {been,a,an,had,caused}"
    - "[could] {turn out,prove} to be"
    - "[{would,could}] {,also }fit with"
    - "{it,this,that} [must] {be,have been} {a,an}"
    - "[could] {this,it} be"
    - "[{could,would}] {,also }{have,give} {this,a similar} appearance"
    - "[could] {the,my,his,her,these}"
    - "{told,said,says,told me} {,that }it [can] be"
    - "[could] {it,this,that} have been"
hedge_adverb:
  profiles: [default]
  forms: [potentially, questionably, plausibly, supposedly, allegedly, prob, poss, prob., poss.,
    probly, prolly, prbly, mabye, perchance, purportedly, ostensibly, presumptively, putatively, tentatively, provisionally,
    equivocally, almost certainly, "in all {likelihood,probability}"]
likelihood:
  profiles: [default]
  forms: ["{most,more,less} likely", improbable, implausible,
    "{felt,thought,considered,deemed,judged} {,to be }{less likely,unlikely,improbable}"]
raising_verb:
  profiles: [default]
  forms: ["[appear{,s,ed}] {to,that,as if}", "{appear,look,smell,sound}{,s,ed} as though"]
hedge_adjective:
  profiles: [default]
  forms: [possible, probable, suspected, presumed, presumptive, questionable, equivocal, doubtful, potential, putative, suspect,
    unconfirmed, susp, susp., "[apparent] {overdose,seizure,suicide,syncope,assault,fall}",
    "{is,remains} [the {leading,working,presumed} diagnosis]", "([?])",
    "{is,are,was,were,remains,be} [{a,another} {,less likely ,remote }{possibility,consideration,concern}]",
    "{is,are,remains,was} [{uncertain,in doubt,in question}]", "not impossible", "{test,swab,pcr,serology} [pending]",
    "being [{worked up,investigated}]", "[unknown] {loc,loss of consciousness,head strike}",
    "{is,are,was,were,be,being} [{considered,entertained,favored,favoured,questioned,queried}]",
    "{is,are,remains,also,high} [{in,on} the differential]", "not yet {,been }{confirmed,proven,established}",
    "{is,are,but} [not {confirmed,proven}]", "{has,have} [not been {confirmed,proven}]",
    "{isn't,aren't,hasn't been,haven't been} {confirmed,proven}", "{yet,remains,still} to be {confirmed,proven}", unproven,
    "{awaits,awaiting} confirmation", probabl, alleged, purported,
    unverified, unsubstantiated, conceivable, plausible, debatable,
    "{is,are,was,were} [{postulated,hypothesized,hypothesised,surmised,contemplated,feared}]", "under {consideration,investigation}",
    "{cannot,can't,can not} be {,entirely ,completely }{discounted,dismissed}",
    "{is,remains} [a {distinct,real,strong,serious} {possibility,consideration}]", "{remains,still} [on the table]", as a possibility]
# Heads a list of candidates.
differential:
  profiles: [default]
  forms:
    - "{differential,differentials,ddx,differential diagnosis,differential diagnoses,differential considerations}{, include, includes, included, of}"
    - "{possible,potential,likely} {causes,etiologies,aetiologies,explanations,diagnoses}"
    - "{d/d,diff dx,diff diagnosis}"
    - "[dd] :"
    - "{etiologies,aetiologies} include"
hedge_link:
  profiles: [default]
  include: [differential]
  forms:
    - "{suspicious,concerning,concerned,worrisome,worrying,concern,concerns,suspicion,suggestive,equivocal,indeterminate,questionable} for"
    - "{raise,raises,raised,raising,is,some} [concern {about,regarding}]"
    - "{suggestive,suspicious,suspicion,possibility,question,suggestion,likelihood,probability,suspected} of"
    - "{consistent,compatible,in keeping} with"
    - "c/{w,f}"
    - "in {favor,favour} of"
    - "{concern,concerned,worried,suspicion,possibility,chance} that"
    - "{initial,presumptive,provisional,tentative,working,suspected,probable,possible,preliminary} {diagnosis,dx}{, of}"
    - "{lean,leans,leaning,leaned} {toward,towards}"
    - "{reminiscent of,toss-up between,toss up between,torn between}"
    - "{considerations,possibilities} include"
    - "{correlate,correlate clinically,correlation} for"
    - "{evaluate,eval,assess,evaluation,work-up,workup,worked up,investigate,look,looking,check,checking} for"
    - "{empiric,empirical} {treatment,therapy,coverage,antibiotics} [for]"
    - "{being,getting} tested for"
    - "{also,I,we} [considered]"
    - "{look,looks,looked,looking,sound,sounds,sounded} like"
    - "{favor,favors,favour,favours,favoring,favouring}"
    - query
    - "point{,s,ed,ing} {toward,towards}"
    - "{suspicion,concern} {is,was,remains} {,high ,low ,raised }for"
    - "[{worried,concerned} about] {a,an,cancer,infection,having}"
    - "{can,may} {,also }be seen {with,in}"
    - "{awaiting,pending} [confirmation of]"
    - "{biopsy,test,testing,scan,ct,mri} [to confirm]"
    - "{susp,suspect} for"
    - compatable with
    - "{consistent,compatible} w/"
    - evocative of
    - "[s/o] {acute,chronic,early}"
    - "{hints,hinting} at"
    - "{query,querying,queried} for"
    - "{raises,raising,raised} {,the }{specter,spectre} of"
    - "{worry,worries,fear} that"
    - "{smacks,redolent} of"
    - "jury is {,still }out on"
    - "best {regarded,interpreted} as"
    - "{cannot,can't,can not} {discount,dismiss}"
    - "{is,was,remains,be} {a,another} [{possibility,concern} {of,for,that}]"
    - "{has,have,having} {,the ,an }[appearance of]"
    - "{get,got,be,being,getting} [checked for]"
    - google says
    - "{testing,checking} {me,him,her} for"
    - what feels like
    - "{consistent with,compatible with,suggestive of,suggestive}{,\\,} {but,though} not {definitive,diagnostic} {of,for}"
    - "{concern,concerns} of having"
    - webmd says
    - "{symptoms,signs,findings,everything} [point{,s} to]"
    - "{said,says,told} [chances of]"
hedge_verb:
  profiles: [default]
  lemmas: [suggest, believe, guess, suppose, presume, assume, speculate, hypothesize, hypothesise, postulate, wonder if, wonder whether,
    wonder about]
  forms: [think, thinks, thought, consider, considering, doubt, doubts, "[{felt,favored,favoured,considered}] to", "[felt] that",
    "reckon{,s,ed}", "{I,we} [{fear,bet,imagine}] {that,it,he,she,this,they,the,there}",
    "{have,has,had,got} a [{feeling,hunch}] {that,it,he,she,this,the}", "{chances,odds} are", "surmise{,s,d}", "conjecture{s,d}",
    "theorize{,s,d}", belive, "my {guess,hunch,bet} is", a sneaking suspicion, "{pretty,fairly,almost} {sure,certain}",
    "{wouldn't,wouldnt,would not} be surprised if",
    "[{scared,afraid,terrified,paranoid,worried,worrying}] {,that }{I have,I've got,it's,its,it is,this is}", do I have,
    "[make sure] {,that }{it's not,its not,it is not,I don't have,he does not have,she does not have}",
    "[{hope,hoping,pray,praying,hopefully}] {it's,its,it is,this is,it isn't,I don't have}",
    "{I'm,im,I am} [convinced] {,that }{I have,I've got,it's,its,it is}", "not convinced {,that }{it isn't,it's not,it is not}",
    "[make sure] {,that }{he,she,I} {did not,didn't} have", "[make sure] {,that }{it,this} {isn't,isnt,wasn't,was not}",
    "[tell me] {it's not,its not,it isn't,this isn't,this is not}", "{am,was,keep,m} [{thinking,doubting}]", "{I,we} [figured]"]
ignorance:
  profiles: [default]
  forms:
    - "{not,n't} {,entirely ,quite ,really ,yet ,too ,100% }{sure,certain,clear,known} {if,whether,that}"
    - "{isn't,wasn't,aren't,weren't,isnt,wasnt} {,entirely ,quite ,really }{sure,certain,clear} {if,whether}"
    - "not {,entirely ,quite ,really ,too }sure"
    - "{unsure,uncertain,unclear,unknown} {if,whether}"
    - "{do not,don't,dont,does not,doesn't,doesnt,did not,didn't} know {if,whether}"
    - "{cannot,can't,cant,can not,could not,couldn't,hard to,difficult to,unable to} {tell,say,determine,confirm,recall,remember} {if,whether}"
    - "{cannot,can't,could not,couldn't,unable to,without being able to} {confirm,verify}"
    - "{cannot,could not,unable to,without being able to} {reach,make,establish} {a,the} {,firm ,precise ,definite ,definitive }diagnosis"
    - "{cannot,can't,can not} {be,say for,tell for,know for} {sure,certain}"
    - "{cannot,can't,cant,could not,couldn't,hard to,difficult to,unable to,impossible to} {distinguish,differentiate}"
    - "no idea {if,whether}"
    - "may or may not"
    - "{with or without,+/-,±}"
    - "{undetermined,indeterminate,debatable,questionable,doubtful,unsure as to,unclear as to,uncertain as to} {if,whether}"
    - "{idk,dunno,no clue,who knows,hard to know,difficult to know,no way to know,no way of knowing} {if,whether}"
    - "remains to be seen {if,whether}"
    - "{cannot,can't,could not,unable to} {ascertain,establish} {if,whether}"
    - "{asked,asking,asks,queried,inquired,inquiring,enquired} {,him ,her ,me ,patient ,the patient }[if]"
    - "to {know,see,determine,check,find out,assess} [if]"
    - "{knew,unknown to him,unknown to her} [if]"
    - "{dont,don't} no if"
    - "not {reported,stated,specified,documented,mentioned} {if,whether}"
    - "[not convinced] {that,he,she}"
exclusion_noun: {profiles: [default], forms: ["[exclusion] of"]}
alternative: {profiles: [default], forms: [vs, vs., versus, v/s, "{favored,favoured} over"]}
weasel:
  profiles: [default]
  forms:
    - "{some,many,most} {,people ,users ,reviewers ,experts ,critics ,researchers }{say,claim,argue,believe,think}"
    - "{people,experts,critics} {say,claim,argue}"
    - "it {is,has been} {,often ,widely }{said,claimed,argued,rumored,rumoured}"
    - "{rumor,rumour} has it"

# In a review without stops, praise after a complaint word starts anew: "no issues great seller".
affirmer:
  profiles: [default]
  forms:
    - "{issues,problems,complaints,regrets,leaks,damage,hassle,fuss} [{great,excellent,good,perfect,amazing,awesome,nice,fast,highly,very}]"

idiom:
  profiles: [default]
  forms:
    # Emphasis and praise.
    - "{no,little} {wonder,doubt}"
    - "{had,have,has} [no {idea,clue,choice}]"
    - "no {less,matter,question that,denying,fewer than,more than,later than,sooner,brainer,joke,kidding}"
    - no-brainer
    - "{no idea,no clue,not sure,don't know,dont know,do not know,don't understand,dont understand} {what,why,how,where,when}"
    - "{out of,from,middle of} nowhere"
    - "{no,not a} {surprise,secret,coincidence,accident,stranger}"
    - "{no one,nobody} can {deny,beat,argue}"
    - "{can't,cant,cannot,couldn't,couldnt} {live,do,imagine life} without"
    - "{can't,cant,cannot,couldn't,couldnt} {stop,fault,complain about,resist}"
    - "{can't,cant,cannot,couldn't,couldnt} take {the,this} {pain,itching,side effects,nausea}"
    - "not a {day,night,week} {,goes by ,went by }without"
    - "{why,how,what,when,nor,neither} [do I have]"
    - do I have to
    - "{all my,all his,all her,all their,all your,the,its} might"
    - "{without,beyond} {,a ,any ,a shadow of a }{doubt,question}"
    - "without {fail,exception}"
    - "{not,isn't,wasn't,doesn't,don't,didn't} {only,just,merely}"
    - "not {to mention,least,until,surprisingly,unlike,otherwise specified,elsewhere classified,to say}"
    - "{nothing,none} {but,other than,short of,less than}"
    - "{second to,bar} none"
    - "{whether,believe it,like it} [or not]"
    - "{why,if} not"
    - "not {limited,restricted,confined} to"
    - not exclusive of
    - "{has,have,had} stopped {taking,smoking,drinking,using,eating,working,the,his,her,all}"
    - "{can't,cant,cannot,can not,couldn't,couldnt,could not} {wait,beat,believe,stress,help but,get over,get enough,go wrong,argue with,ask for}"
    - "{can't,cant,cannot,couldn't,couldnt,could not} {be,have been} {happier,better,easier,more}"
    - "{may,might} {as well,be worth}"
    - "{if,when,where,whenever,wherever,best,made,make,makes} [possible]"
    - "{soon,much,many,early,quickly,fast,far,long,little,often,close,closely,best,low,high,short,small,still,comfortable} as [possible]"
    - "{active,safely,gently,carefully,slowly,clean,dry,normal,simple,late,few,brief,independent} as [possible]"
    - "{action,evoked,membrane,malignant,full,great} potential"
    - "{think,thought,thinks} {of,about}"
    - "{thought} {process,processes,content,disorder}"
    - "{I would,we would,I'd,highly} [suggest]"
    - "{I,we,you,please,pls,plz,kindly} [suggest]"
    - "{ct,mri,followup,follow-up,correlation,comparison,evaluation,imaging,ultrasound} is [suggested]"
    - "{consistent,compatible} with {,the ,his ,her }known"
    - "{I,we,he,she,doctor,physician,friend} [suggest{s,ed}]"
    # Names that hold a cue word.
    - "{gram,coagulase,coag,triple,false,rh,culture,sero}{ ,-}{negative,neg}"
    - "negative {pressure,predictive,feedback,review,reviews,comments,experience,effect,effects,impact,thoughts,symptoms,inotrope,balance}"
    - "negative {feeling,emotion,attitude,outlook,opinion,view,reaction,consequence,outcome,association,belief,affect,fluid balance}{,s}"
    - "if {,it is ,this is }[negative]"
    - "non{ ,-}{hodgkin,hodgkins,small cell,small-cell,st,stemi,steroidal,alcoholic,insulin,union,rebreather}"
    - "graft{ ,-}{versus,vs}{ ,-}{host,tumor,leukemia}"
    - "{day,week,grade,stage,level,score,time,ground,station,of,to,at,from,below,above,near,about,the,a} zero"
    - "zero{ ,-}{to,out of,degree,degrees,days,hours,minutes,weeks,percent}"
    - "do not {resuscitate,intubate}"
    - "{not,don't,dont} hesitate"
    - "{do not,don't,dont,never} forget"
    - "nil {by mouth,per os}"
    - "{with,w} differential"
    - "differential {count,cell,pressure,expression}"
    - "{hands,toll,duty}-free"
    # What has only partly gone is still there.
    - "{partial,incomplete,near,near complete,near-complete,slow,gradual,some} {resolution,clearing}{, of}"
    - "{partially,partly,nearly,almost,mostly,largely,incompletely,almost completely,nearly completely} {resolved,subsided,disappeared,gone}"
    - "resolved {significantly,partially,partly,somewhat,slightly,incompletely,considerably}"
    - "lack of {energy,sleep,appetite,motivation,interest,concentration,coordination}"
    - "{potassium,steroid,nerve,muscle,organ,opioid}{ ,-}sparing"
    - "{partially,partly,nearly,almost,mostly,largely} {vanished,dissipated,remitted,eradicated,cured,abated,worn off}"
    - "{partial,incomplete} abatement{, of}"
    - "{no,not,not any,not much} {better,worse}"
    - "{do,does,did,done,doing} nothing"
    - "lack of {efficacy,effect,drug effect}"
    # Surprise.
    - "never {thought,knew,imagined,realized,realised,expected,guessed,dreamed}"
    - "{no one,nobody} {,ever ,had }{warned,told,warns,tells,mentioned}"
    - "relapsed and remitted"
    - "{think,thought} {it's,its,it is,it was} {weird,odd,strange,funny,important,worth}"
    - "maybe {1,2,3,4,5,6,10,one,two,three,four,five,once,twice}"
    - "{wonder,wondering} if {anyone,anybody,someone,you}"
    - "{haven't,havent,have not,hasn't,has not} had a {day,night,moment} without"
    - not fun

subordinator: {profiles: [default], forms: [in order to, so as to, why]}
adversative:
  profiles: [default]
  forms: [albeit, notwithstanding, excepting, barring, other then, that said,
    having said that, on the other hand, "[{in,by} contrast],", conversely, even so, alas, ", [rather] {a,an}",
    "[{save,bar}] {a,an} {mild,slight,small,little}", ", [{save,bar}] {a,an}",
    "{complaints,symptoms,problems,findings} [{excluding,save,bar}]"]
