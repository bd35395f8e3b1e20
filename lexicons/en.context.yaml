# The past, conditions and other people; the answers of forms and the headers of notes.

aftermath: {profiles: [default], forms: [s/p, status post, status-post]}
history:
  profiles: [default]
  include: [aftermath]
  forms:
    - "{,past ,prior ,previous ,remote ,personal }{,medical ,surgical }{history,hx} {of,includes,included}"
    - "{,past ,prior ,previous ,personal }{,medical ,surgical }{history,hx} {,is ,was }{significant,notable,remarkable,positive,pertinent} for"
    - medical history for
    - "{pmh,pmhx,psh,past medical history,past surgical history,past history}{, of, includes}"
    - "{pmh,pmhx,phx,psh,pshx,past history} {,is ,was }{significant,notable,remarkable,positive,pertinent} for"
    - "[{medical,surgical} {history,hx}] :"
    - "{medical,surgical} {history,hx} {consists,consisted} of"
    - "medical history and concurrent conditions {include,included}"
    - "{h/o,hx,background of}"
    - "{I,he,she,we,they,patient,pt,who,but} [used to]"
    - "[used to] {have,get,be,suffer,smoke,drink,take,use,abuse,chew,vape,work}"
    - "{once had,recovered from,survivor of,sequela of,sequelae of,residua of}"
    - hist of
    - "{pmhx,pmh,phx,pshx} {includes,including}"
    - "{antecedent,antecedents} of"
    - "outgrew"
    - "{grew,grown} out of"
    - "{history,hx} include"
    - "past drug {event,events,history} included"
    - "[medical history] , as {provided,reported} by the reporter, [included]"
    - "had {a,the} habit of"
    - a past of
    - "{I,he,she} [{beat,survived}]"
# Of the noun phrase after it.
earlier:
  profiles: [default]
  forms: [prior, previous, remote, old, healed, childhood, former, formerly,
    "[quit] {smoking,drinking,using,chewing,vaping,tobacco,alcohol,cigarettes}", "[ex]{,-, }{smoker,drinker}", past, erstwhile, bygone,
    pervious, prev, "[{gave,given} up] {smoking,drinking,alcohol,cigarettes}", "[reformed] {smoker,drinker,alcoholic}",
    "[one-time] {smoker,drinker}", "previously {healed,closed,placed,repaired,operated,injured,fractured,irradiated}"]
# After its noun: "smoking history".
record: {profiles: [default], kind: historical, forms: [history, survivor]}
past:
  profiles: [default]
  forms:
    - "{year,years,yr,yrs,months,decade,decades,long,long time} {ago,back,earlier,previously}"
    - "as {a child,a kid,a baby,an infant,a teenager,a teen,a toddler,an adolescent}"
    - "{in,during} {,his ,her ,my ,early }{childhood,infancy,adolescence,youth,teens,twenties,college,high school}"
    - "when {I,he,she} was {a child,a kid,young,younger,little,a teenager,pregnant,2,3,4,5,6,7,8,9}"
    - "when {I,he,she} was {1,2,3,4,5}{0,1,2,3,4,5,6,7,8,9}"
    - "in {,the }{,remote ,distant }past"
    - "last {year,winter,spring,summer,autumn,fall,time}"
    - back {then,in the day}
    - previously
    - "{once,twice,times} before"
    - "{ages,moons,mos,mths,summers,winters} ago"
    - "a while back"
    - "as a {youngster,newborn,neonate,young man,young woman,young adult,boy,girl,student}"
    - "{,while }in {his,her,my} {,early ,mid ,late }{teens,20s,30s,40s,twenties,thirties,forties,younger days,younger years}"
    - "{in,during} {grade,elementary,primary,middle} school"
    - "in years past"
    - perviously
    - "while growing up"
    - "[years prior] {for,with,and}"
    - at one time
    - "in the {,early ,late ,mid }{1950,1960,1970,1980,1990,2000}{s,'s}"
    - last yr
    - by history
    - "[growing up] {I,he,she}"
    - "{with,in,during} {my,her} {last,previous,earlier} pregnancy"
formerly: {profiles: [default], forms: [before]}
# These date their clause: "measles at age 6".
dating:
  profiles: [default]
  include: [year]
  forms: ["[at] {age,the age of}", "{tonsillectomy,appendectomy,appendicectomy,surgery,repair,fracture} [{age,aged}]"]
year: {profiles: [default], forms: ["{194,195,196,197,198,199,200,201,202,203}{0,1,2,3,4,5,6,7,8,9}"]}
month: {forms: [january, february, march, april, may, june, july, august, september, october, november, december, jan, feb, mar, apr,
  jun, jul, aug, sep, sept, oct, nov, dec]}
# Before "history of", these make it the story of the present illness: "a three-day history of cough".
duration:
  forms: ["{hour,hr,day,week,wk,month,mo,minute,night}{,s,'s,s'}", recent, short, brief, acute, "/{5,7,52}", "{1,2,3,4,5,6}/12",
    "since [{yesterday,monday,tuesday,wednesday,thursday,friday,saturday,sunday}]", "since this [morning]"]

conditional:
  profiles: [default]
  forms:
    - if
    - unless
    - "in {the event,event,case} {of,that}"
    - "[in the event] {you,he,she,they,there}"
    - in case
    - "[should] {you,he,she,they,there,it,the patient,symptoms,any}"
    - "[were] {you,he,she,they,the patient} to"
    - "[{when,whenever}] you {get,have,feel,notice,develop}"
    - "{as if,provided that,supposing,on condition that}"
    - "[{provided,providing}] {there,you,he,she}"
    - "incase"
    - "{on the off chance,in the unlikely event} {of,that}"
    - "at the first {sign,hint} of"
    - "lest"
# A risk or a purpose, of the phrase after it.
prospect:
  profiles: [default]
  forms:
    - "{return,call,come back,seek care,seek help,seek medical attention} {,immediately }[for]"
    - "{er,ed,emergency department,emergency room,clinic,doctor,office,pcp,911,return,call,immediately} [{for,with}] {any,worsening,new,increased}"
    - "{watch,watch out,monitor,monitored,monitoring,observe,look out,be alert,screen,screening,screened} {,closely ,carefully }for"
    - "precautions {given,reviewed,discussed} [including]"
    - "{call 911,call 999,call us,precautions,precautions given,precautions reviewed,precautions discussed} [for]"
    - "{tell,notify} {your,the} {doctor,nurse,provider} [{about,of}]"
    - "[report] {,to us ,to your doctor ,to the office ,promptly ,immediately }any"
    - "{to,should,please} {,promptly ,immediately }[report] {chest,new,signs,symptoms,fever,bleeding,pain,shortness}"
    - "{tell,notify,inform,alert} {us,me,the office} [{about,of}] any"
    - "{as needed,as required,when required,prn,p.r.n.} for"
    - "{discussed,explained} {,the }[{possible,potential} complications of]"
    - "[prn] {,mild ,moderate ,severe ,breakthrough }{pain,nausea,vomiting,n/v,fever,headache,anxiety,agitation,insomnia,sleep}"
    - "[prn] {wheeze,wheezing,sob,dyspnea,shortness,cough,constipation,diarrhea,itch,itching,spasm,spasms,chest,heartburn,seizure}"
    - "[for] {sbp,bp,map,hr,rr,hgb,hb,temp,glucose,sats} {<,>,less than,greater than,below,above,under,over}"
    - "{common,possible,potential} side effects {are,of this medicine are}"
    - "{side effects,complications} {,may ,can }include"
    - hold for
    - "{watch,check} {the,your} {wound,incision,site,area,skin} [for]"
    - "it is {normal,common} to {have,feel,get,notice,experience}"
    - "{vaccinated,vaccination,vaccine,immunized,immunised,immunization,protection,guard} against"
    - "{educated,education,instructed,advised,advice,informed,taught,counseled,counselled} {on,about,re,regarding} {,the }{signs,symptoms,warning signs}"
    - "{guidance,counseling,counselling} {,given ,provided }{about,on,regarding}"
    - "safety{ ,-}net{,ted,ting} {,advice ,advice given }{re,for,about,regarding}"
    - "{worsening,red flag} advice {re,for,about,regarding}"
    - "{risk,risks} {of,for}"
    - "{to prevent,to avoid,prevention of,prophylaxis for,prophylaxis against,protect against,protects against}"
    - "{may,can,might,could} {,also ,sometimes ,rarely }{cause,lead to,result in,progress to,be complicated by}"
    - "{can,could,will} {this,it,that} {cause,lead to,turn into}"
    - "{will,might,could} turn into"
    - "{warned,cautioned} {,me ,him ,her ,us ,them ,patient ,the patient }{about,of,on,re,regarding}"
    - "{counseled,counselled} {about,of,re}"
    - "you {may,might} {experience,notice,have,feel,develop}"
    - "{keep an eye out,be vigilant,remain vigilant,stay alert,be watchful,on the lookout} for"
    - "beware of"
    - "{worried,anxious,nervous,concerned} about {getting,developing,catching}"
    - "how {do I,can I,to} {avoid,prevent}"
    - "{precursor,prelude} {for,to,of}"
    - "{will,could,might} I {get,develop,catch}"
    - "{to ward off,to forestall,to avert,to preempt,to minimize,to minimise,to guard against,ppx for,ppx against,prophylactically for}"
    - "{danger,chance,chances} of {developing,getting}"
    - "{small,slight,increased,higher} chance of"
    - "{predisposed,predisposes,predisposing,vulnerable} to"
    - "in anticipation of"
    - "potential for"
    - "threat of"
    - "{at,upon} any sign of"
    - "{he,she,you,I,they,patient} [{could,might,may} {develop,get,become}]"
    - "can {I,he,she,you} {,still }{get,develop}"
    - "will {I,he,she} {have,get,develop}"
    - "{I'm,im,I am,am I} [going to] {have,get} {a,an,another}"
    - "{scared,terrified,afraid,frightened,fearful,petrified} of"
    - for fear of
    - "{monitored,monitor,observed} {daily,twice daily,regularly,overnight} for"
    - "{sn,safety net,safety netting,worsening advice,return advice,red flag advice} {given,provided} {re,for,about,regarding,-}"
    - "{does,do,can,could,will} {this,the,these} {drug,medicine,medication,pill,pills,tablets} cause"
    - "{does,do} {it,this,they} cause"
    - be prepared for
    - "{may,can,might} make you"
    - "{scared,afraid,worried,terrified} {,that }{I'll,ill,I will,it will,it'll}"
    - "{explained,warned,advised} {can,may} {get,have}"
    - "{sooner,earlier} [{with,for}] any"
    - "{taken,careful} not to {injure,damage,cause,disrupt,tear}"
    - "{bring,brings} {him,her,them} back for"
    - "{instructed,told,advised,asked} to call [with]"
    - "{reduce,decrease,lower,minimize} {the,his,her} [{chance,chances,likelihood,possibility} of]"
# After what it guards against.
precaution:
  profiles: [default]
  kind: hypothetical
  forms:
    - "{dvt,vte,thrombosis,thromboembolism,gi,ulcer,seizure,pcp,pjp,sbp,endocarditis,migraine,stroke,malaria,tetanus,hiv,gout,gvhd} [{prophylaxis,ppx,prevention}]"
    - "{fall,falls,seizure,aspiration,bleeding,suicide,delirium,stroke,fracture,cancer,infection,elopement} [{precautions,risk}]"
    - "{cancer,depression,diabetes,osteoporosis,sti,std,hiv,tb,aneurysm} [screening]"
    - "{flu,influenza,covid,covid-19,pneumonia,shingles,zoster,tetanus,hpv,measles,hepatitis b,hep b} [{vaccine,vaccination,shot,booster}]"
# What may go wrong, the words that make it a mere prospect, and those that lead to a list of it.
hazard: {profiles: [default], forms: [risk, risks, complications, side effects, side-effects, adverse effects, red flags, "red flag {sx,symptoms,signs}", s/e, warning signs,
  precautions, "[se] {discussed,explained,warned}", ses]}
foreseen: {forms: [possible, potential, common, rare, expected]}
told: {profiles: [default], forms: [discussed, explained, reviewed, counseled, counselled, warned, informed, advised, educated, understands, understood,
  "{was,were} [mentioned]", aware, explanation, "safety{ ,-}netted", "[told] {of,about}"]}
exemplifier: {forms: [including, include, includes, "{discussed,explained,advised} [{inc,incl}]", such as, "for {example,instance}",
  "but {,are }not {limited to,restricted to,confined to,exclusive of}", e.g., eg, consisting of, namely]}
# Advice to get help.
seeking:
  profiles: [default]
  forms: [seek, "[get] {help,medical,emergency,urgent}", go to, return to, present to, come to, come back to, call, contact, notify, page]
# A search that a result may follow.
testing: {forms: ["{tested,screened,checked,swabbed} for"]}
# What a symptom would call for.
alarming:
  profiles: [default]
  forms: ["{should,must,would,will} [{prompt,trigger,warrant,require}]", warrants, requires, necessitates,
    "{should,must} be [{reported,evaluated,assessed,investigated,checked}]", "to [{call,ring,contact,seek,attend}]",
    ", [{call,ring,seek}] {back,us,999,111,911,help}", "then [{999,111,911}]"]
urging: {forms: [advised, instructed, told, asked, encouraged, counseled, counselled, knows, agrees, understands, is, are, need, needs]}
help: {forms: [care, help, attention, advice, er, ed, a&e, emergency, hospital, doctor, physician, provider, md, surgeon, nurse, office,
  "911", "999"]}
# "Should fever develop, ...": a condition only where it starts its clause.
inverted_conditional: {profiles: [default], forms: [should]}
if_needed: {forms: ["[if] {needed,required,necessary}"]}
arising:
  lemmas: [increase, spread, continue, develop, persist, worsen, arise, return, appear]
  forms: [occur, recur, happen, start, become, emerge, ensue, reoccur, flare, progress]
# After a condition, these start what is to be done.
instruction:
  forms: [then, please, call, return, take, stop, give, go, seek, contact, come, use, apply, start, hold, notify, consider, repeat, check,
    administer, discontinue, see, tell, let, try, buy, avoid]
continuing: {forms: [ongoing, persistent, residual, continued, continuing, worsening, increasing, recent, sudden, complaint,
  complaints, "a {,chief }complaint"]}
consequent: {forms: [which]}
lasting: {forms: [for, since, x, over]}
suffering: {forms: [died, suffers, suffered, passed away]}
# With a date in months, these give the start of the present illness.
first_sign: {forms: [noticed, developed, experienced]}
onset: {forms: [began, begun, beginning, started, starting, onset, since, diagnosed, "[than] {it,I,he,she} {was,did}"]}

family_history:
  profiles: [default]
  forms:
    - "{family,fam,familial,maternal,paternal} {history,hx,h/o}{, of}"
    - "{family history,family hx,fam hx,fh,fhx} {,is ,was }{significant,notable,remarkable,positive,pertinent} for"
    - "{fh,fhx,fmhx,famhx,f/h,f/hx}{, of}"
# The writer's own, who may be spoken of in later sentences.
own_relative:
  profiles: [default]
  forms:
    - "{my,our} [{mother,father,mom,mum,dad,son,daughter,baby,newborn,infant,little girl,little boy,child,kid,toddler}]"
    - "{my,our} [{wife,husband,partner,boyfriend,girlfriend,fiance,fiancee}]"
    - "my [{mother,father,brother,sister}{ in ,-in-}law]"
    - "my [{brother,sister,aunt,uncle,cousin,niece,nephew,friend,roommate,grandmother,grandfather,grandma,grandpa,grandson,granddaughter}]"
relative:
  profiles: [default]
  include: [own_relative]
  forms:
    - "{,grand,step,great-grand}{mother,father,parent,son,daughter}{,s}"
    - "{maternal,paternal} {aunt,uncle,cousin,grandmother,grandfather,grandparent}{,s}"
    - "{older,younger,elder,twin,little,big,half} {brother,sister}{,s}"
    - "{brother,sister,sibling,aunt,uncle,cousin,niece,nephew,twin,friend,roommate,coworker,co-worker,colleague,classmate}{,s}"
    - "{first,second}{ ,-}degree relative{,s}"
    - "{someone,somebody,everyone,everybody,residents,a child,a person} {at,in} {,my ,our ,his ,her ,the }{work,home,house,school,class,gym,family}"
    - "[{someone,somebody,a person}] {with,who,infected,sick,I know}"
    - "another {patient,resident,child,student,person,employee}"
    - "{neighbor,neighbour,family member,household member}{,s}"
    - "sick contact{,s} with"
    - "[maternal] {gbs,fever,diabetes,hiv,hepatitis,hypertension,preeclampsia,chorioamnionitis,infection,drug,smoking,depression}"
    - "{other,several,many} {children,kids,residents,students}"
    - "{children,kids,people,others} at {daycare,school,work,nursery,home}"
    - "{mom,mum,dad,grandma,grandpa,wife,husband,spouse,partner,boyfriend,girlfriend,fiance,fiancee,hubby,donor}"
    - "{his,her,their} [{child,kid,baby}]"
    - "{his,her,my,their,our} [{children,kids,dog,cat}]"
    - "in {,the ,his ,her ,my ,our ,their }[family]"
    - "{nan,gf,bf,best mate,granny,nana,grandad,granddad,grampa,gramma,mommy,daddy,mama,auntie,aunty,stepmom,stepdad,stepbrother,stepsister}"
    - "{grandchild,grandchildren,grandkid,grandkids,stepchild,offspring,housemate,flatmate,workmate,bunkmate,teammate,schoolmate}"
    - "{mother,father,brother,sister,son,daughter}-in-law"
    - "{mgm,mgf,pgm,pgf,significant other}"
    - "{my,his,her} [{gran,boss,buddy,sis,bro,teenager,little one}]"
    - "{his,her} [toddler]"
    - "god{mother,father,son,daughter}"
    - "{his,her,my} [{folks,better half,other half}]"
    - relatives
    - "{a,any,no,one,another,his,her,my,close,blood,female,male} [relative] {with,who,has,had,is,was,died}"
    - "my [best friend]"
    - "{on both sides,on one side,on either side} of {the,my,his,her} [family]"
    - "{his,her,my} {two,three,four,2,3,4} [{children,kids}]"
    - "[kids] {have,had,are,also}"
    - "my [ex] {has,had,was,is}"
    - "{my,our} {,whole ,entire }[family] {has,have,had}"
    - "{guy,girl,woman,man,lady} at work"

idiom:
  profiles: [default]
  forms:
    - "{prior,previous} {to,study,studies,exam,examination,scan,film,films,imaging,ct,mri,radiograph,day,night,evening}"
    - "{year,years,yr,yrs,month,months,week,weeks,day,days}{ ,-}old"
    - "{hour,hours,day,days,week,weeks} [{prior,previously}]"
    - "[previously] {seen,noted,described,identified,demonstrated,visualized,healthy,well,reported}"
    - "{the,this,these,half,way,well} [past]"
    - "[past] {the,this,that,these,a,his,her,my,its,due,midnight}"
    - "[recovered from] the event{,s}"
    - "{seen,noted,present,described,to me,to us} [previously]"
    - "[previously] {counseled,counselled,discussed,mentioned,stated,advised,instructed}"
    - "{since,the} last year"
    - "{than,from,since} {,the }last time"
    - "since [childhood]"
    - "{social,clinical,natural,travel,interval,patient} history"
    - "{is,are,was,were,be,been,get,got,getting} used to"
    - "than {,it ,he ,she ,they }[previously]"
    - "{feel,feels,felt,feeling} as if"
    - "twin {pregnancy,gestation,delivery,a,b}"
    - "donor {site,sites,area,tissue,cornea,button,graft}"
    - "{pmh,pmhx,history,hx} of note"
    # Courtesies.
    - "{grateful,appreciate it,wonder,wondered} [if] you {could,would}"
    - "[if] you {have,have any} {questions,further questions}"
    - "[if] you {recall,remember}"
    - "{mother,father,mom,dad} of {one,two,three,four,five,2,3,4,5}"
    - "remote {control,controls,start,access,monitoring}"
    - even if
    - "{his,her,my,postoperative} [{side effects,complications} include]"
    - "{monitor,monitored,monitoring,observe} for {1,2,3,4,5,6,8,10,12,15,20,24,30,45,48,60,72,a few,an hour,one,two,three,four,several}"
    - "if {anyone,anybody,someone} {knows,can,could,has advice,has any advice,has experienced,else}"
    - "if {it,that,this} {helps,matters}"
    - let me know if you need
    # Leave, ability and advice that is asked for.
    - "{he,she,you,I,they,patient} [could get] {up,out}"
    - "{he,she,you,I,they,patient} [could get] {the,his,her,my,your} {first,second,2nd,next,vaccine,shot,dose}"
    - "{what,when,how,why,where} [should] {you,he,she,they}"
    - "on {call,hold} for"
    - "{from,for} last year"
    - "{for,from,since,over,during} past"

present_time:
  forms: [now, today, current, currently, presently, at present, "at this {time,point,stage}", these days, nowadays, this morning, tonight, this week, this admission,
    yesterday, last night, "{so,thus} far", to date,
    "{presents,presented,presenting,admitted,comes in,came in,coming in,here,referred,transferred,brought in,seen for}", p/w, new,
    new-onset, "{evaluated,being seen} for", lately]
patient: {forms: [herself, himself, myself, mine, patient, pt, personal, "{and,while,whereas,now} [{I,she,he}]", ", [I]",
  "{so,and,but} [{I,im,ive}]"]}
# After a joint, these turn from a relative to the patient.
arrival: {forms: [presents, presented, presenting, p/w, admitted, referred, transferred, "here {for,with}", "{comes,came} in"]}
complaining: {forms: ["{presents,presented,presenting} with", "{complains,complained,complaint,complaints} of"]}
attendant: {forms: [here, his, her, the, a, an, supportive, also present]}
informant:
  lemmas: [help, assist, visit, sign, update, verbalize, express, provide, administer, check, try, manage, refuse, prefer, insist, add,
    deny, think, feel, endorse, agree, want, decline, consent, bring, suspect, wonder, report, state, note, notice, say, describe, mention,
    call, observe, witness, confirm, suction, apply, request, ask, believe, recall, explain]
  forms: ["point{s,ed} out", commented, remarked, said, says, brought, found, finds, tell, tells, telling, told, thought, felt, heard, drove,
    saw, bought, gave, recommended,
    "{concerned,worried,present,at bedside,at the bedside}", accompanies, accompanied, give, gives, giving, "{took,takes} {him,her,me}",
    "understand{,s}", aware, advised, instructed, educated, counseled, counselled, reassured, informed, notified, came home, "[came in] {and,to}",
    "{cares,caring} for", relays, relayed, relates, indicates, claims, claimed, alleges, voices, voiced, phoned, telephoned, rang,
    emailed, messaged, discovered, spotted, realized, realised, corroborates, interprets, translates, translated,
    "dropped {him,her,me} off", bit, bites, scratched, suggested, urged, convinced]
carer: {forms: [caregiver, carer, caretaker, proxy, poa, power of attorney, next of kin, guardian, historian, a nurse, a doctor,
  interpreter]}
# Before a relative, these make their illness the point.
exposure: {forms: [exposed, exposure, contact, born]}
companion: {forms: [with, by, per, according to, to, from, told, called, like, unlike]}

no_answer:
  forms: ["no", none, never, denied, denies, negative, neg, absent, nil, zero, nope, "false", nah, nada]
no_letter: {profiles: [default], layout: answer, forms: [n]}
zero: {profiles: [default], forms: ["0"]}
yes_letter: {layout: answer, forms: [y]}
# On these, 0 is a value and not a count.
scale: {forms: [score, scale, grade, stage, class, ecog, nihss, rankin, mrs, rass, station, apgar, temp, temperature, balance, day, level]}
# With a word of denial, these still make only an answer: "none known".
answer_filler: {include: [habit], forms: [known, use, used, any, at all, at this time, at present, to date, palpable, by patient,
  per patient, today, allowed, permitted, accepted]}
# These say again what a field's label asks: "Smoking status: never smoker".
habit: {forms: [smoker, smoked, drinker, user, "{non,ex}[{smoker,drinker}]"]}
habit_name: {include: [habit], forms: ["smok{e,es,ing}", tobacco, "{cigarette,cigar}{,s}", "vap{ed,ing}", alcohol, etoh, drank, drinking]}
quitting: {profiles: [default], forms: [quit]}
relapse: {forms: [again, restarted, resumed, relapsed]}
past_answer: {profiles: [default], forms: [former, formerly, past, previous, prior, quit, "[ex]{,-, }{smoker,drinker}"]}
open_answer: {forms: [unknown, unclear, unsure, uncertain, maybe]}
nil_report: {forms: [unremarkable, "non{,-, }contributory", "not {contributory,significant,relevant,obtained}", nil of note, nothing of note,
  "{none,nil} {significant,relevant,known}", "reviewed and {negative,noncontributory,non-contributory}", unknown, n/a]}
choices: {profiles: [default], forms: ["(yes/no)", "(yes or no)", "(y/n)"]}
reply_label: {forms: ["{a,answer}:"]}
test: {include: [examination]}
negative_result: {forms: [negative, neg, "with {,a }negative result{,s}"]}
yes_answer:
  forms: ["yes", present, positive, pos, "true", yep, yeah, yup]

section:
  forms:
    - "history of {,the }{present,presenting} {illness,complaint}"
    - "{hpi,cc,ros,a/p,a&p,subjective,objective,vitals,vital signs,labs,imaging,results,data,studies,disposition,diet,activity}"
    - "{chief,presenting} {complaint,complaints}"
    - "{sh/fh,fh/sh,shx/fhx,fhx/shx}"
    - "{assessment,plan,assessment and plan,assessment & plan,assessment/plan,impression,findings,conclusion,conclusions,summary}"
    - "{technique,comparison,indication,indications,procedure,procedures,recommendation,recommendations,follow-up,follow up,followup}"
    - "{,current ,home ,discharge ,admission }{medication,medications,meds}"
    - "{allergies,review of systems,social history,social hx,clinical history,clinical information,interval history,problem list,history}"
    - "{,physical ,on ,clinical ,mental status ,neurological ,admission ,discharge }{exam,examination}"
    - "{pe,o/e,sh,shx,soc hx,social,habits,mse,vs,a,p,s,o,imp,dx,mdm,rx,tx,hopi,hpc,pc,dh,dhx,all,ekg,ecg,gen,general}"
    - "{review of symptoms,systems review,systemic enquiry,investigations,laboratory data,lab results,radiology,pathology,microbiology}"
    - "{medical decision making,course,progress,management,treatment,drug history,immunizations,problems,active problems,issues}"
    - "{current,presenting,active} {symptoms,problems,issues,illness}"
    - "{interval events,overnight events,events,today,on admission,on arrival,at presentation,discussion,opinion,comment,comments}"
    - "{,brief }{hospital,ed} course"
    - "{,admission ,admitting ,discharge ,final ,principal ,primary ,secondary }{diagnosis,diagnoses}"
    - "reason for {admission,visit,exam,examination,referral,consultation}"
    - "{discharge condition,condition at discharge,condition on discharge,discharge instructions,instructions,pros,cons}"
    - "{gross,microscopic,macroscopic} {description,examination,findings}"
    - "{specimen,specimens,addendum,interpretation,synopsis,intervention,interventions,evaluation,goals,nursing notes,narrative}"
    - "{operative,preoperative,postoperative,pre-op,post-op} {findings,diagnosis,course}"
    - "{consults,consultations,code status,pertinent results,key findings,diagnostics,verdict,bottom line}"
history_section:
  forms: ["{past,previous,prior} {,medical ,surgical ,psychiatric ,medical and surgical }{history,hx}", "{medical,surgical} {history,hx}",
    pmh, pmhx, mhx, psh, pshx, past illnesses, past health, birth/past medical history, "{past,previous,prior} {surgeries,operations}",
    "past {medical,surgical} {problems,conditions,illnesses}", "{childhood,previous,prior} illnesses",
    "{past,previous,prior} {hospitalizations,hospitalisations,admissions,procedures}", pmh/psh, pmsh, phx, past med hx, surg hx]
family_section:
  forms: ["family {,medical }{history,hx}", fh, fhx, fam hx, fmhx, famhx, fam history, family health history, family psychiatric history,
    family illnesses]
advice_section:
  forms: [return precautions, warning signs, "{possible,potential} side effects", "when to {call,return,seek help,seek care}",
    reasons to return, "{signs,symptoms} to watch for", "what to {watch,look out} for",
    "when to {get help,worry,call the doctor,call your doctor,seek medical care,seek medical attention}", reasons to call,
    "safety{ ,-}net{,ting}{, advice}",
    "{ed,er} precautions"]
male_relative: {forms: ["{,grand,step}{father,son,dad}", husband, brother, uncle, nephew, boyfriend, grandpa]}
female_relative: {forms: ["{,grand,step}{mother,daughter,mom}", mum, wife, sister, aunt, niece, girlfriend, grandma]}

# Beside the writer's relative, these make them the topic: a greeting, or the start of an age.
introducing:
  profiles: [default]
  include: [greeting]
  forms: [aged, "[is] {,1,2,3,4,5,6,7,8,9}{0,1,2,3,4,5,6,7,8,9}", ", [{,1,2,3,4,5,6,7,8,9}{0,1,2,3,4,5,6,7,8,9}] ,",
    "{,1,2,3,4,5,6,7,8,9}{0,1,2,3,4,5,6,7,8,9}{m,f,yo}",
    "[{my,our}] {,1}{0,1,2,3,4,5,6,7,8,9}"]
third_person: {forms: [he, she, his, her, him, hes, shes]}
age_word: {forms: ["{year,yr,month,week,day}{,s}", old, yo, "y/o"]}
greeting: {profiles: [default], forms: ["{hi,hello,hey}{, there, all, everyone}", dear, doctor, doc, sir, madam, "good {morning,afternoon,evening}",
  "I am {writing,asking} {about,for}", "this is {about,regarding,for}"]}
# After "I", these are about the one who is spoken of, as "I think" is.
worrying: {forms: [worried, concerned, afraid, scared, took, gave, read, know, do, should]}
listing: {forms: ["{unremarkable,significant,notable,remarkable,positive,negative} for"]}
