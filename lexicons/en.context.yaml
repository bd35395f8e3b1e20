# The past, conditions and other people; the answers of forms and the headers of notes.

aftermath: {profiles: [default], forms: [s/p, status post, status-post]}
history:
  profiles: [default]
  include: [aftermath]
  forms:
    - "{,past ,prior ,previous ,remote ,personal }{,medical ,surgical }{history,hx} {of,significant for,notable for,includes,is significant for}"
    - "{pmh,pmhx,psh,past medical history,past surgical history,past history}{, of, significant for, includes, is notable for}"
    - "{h/o,hx,background of}"
    - "{used to,once had,recovered from,survivor of,sequela of,sequelae of,residua of}"
# Of the noun phrase after it.
earlier:
  profiles: [default]
  kind: historical
  forms: [prior, previous, remote, old, healed, childhood, former, formerly, quit, "[ex]{-, }{smoker,drinker}",
    past]
# After its noun: "smoking history".
record: {profiles: [default], kind: historical, forms: [history]}
past:
  profiles: [default]
  forms:
    - "{year,years,yr,yrs,months,decade,decades,long,long time} {ago,back,earlier,previously}"
    - "as {a child,a kid,a baby,an infant,a teenager,a teen,a toddler,an adolescent}"
    - "{in,during} {,his ,her ,my ,early }{childhood,infancy,adolescence,youth,teens,twenties,college,high school}"
    - "when {I,he,she} was {a child,a kid,young,younger,little,a teenager,pregnant}"
    - in the {,remote ,distant }past
    - "last {year,winter,spring,summer,autumn,fall,time}"
    - back {then,in the day}
    - previously
# With a year after it, this dates its clause: "appendectomy in 1998".
dating: {profiles: [default], forms: ["[in] {19,20}{0,1,2,3,4,5,6,7,8,9}{0,1,2,3,4,5,6,7,8,9}"]}
# Before "history of", these make it the story of the present illness: "a three-day history of cough".
duration:
  forms: ["{hour,hr,day,week,wk,month,mo,minute,night}{,s,'s,s'}", recent, short, brief, acute]

conditional:
  profiles: [default]
  forms:
    - if
    - unless
    - "in {the event,case} {of,that}"
    - in case
    - "[should] {you,he,she,they,there,it,the patient,symptoms,any}"
    - "{whenever,as if,provided that}"
# A risk or a purpose, of the phrase after it.
prospect:
  profiles: [default]
  kind: hypothetical
  forms:
    - "{return,call,come back,seek care,seek help,seek medical attention} {,immediately }[for]"
    - "{er,ed,emergency department,emergency room,clinic,doctor,office,pcp,911,return,call} [{for,with}] {any,worsening,new,increased}"
    - "{watch,watch out,monitor,monitored,monitoring,observe,look out,be alert,screen,screening,screened} {,closely ,carefully }for"
    - "{call 911,call 999,call us,precautions,precautions given,precautions reviewed,precautions discussed} [for]"
    - "{tell,notify} {your,the} {doctor,nurse,provider} [{about,of}]"
    - "[report] any {new,signs,unusual}"
    - "{as needed,prn} for"
    - "{risk,risks} {of,for,include,includes,including}"
    - "{to prevent,to avoid,prevention of,prophylaxis for,prophylaxis against,protect against,protects against}"
    - "{may,can,might,could} cause"
    - "{warned,counseled,counselled,cautioned} {about,of,on,regarding}"
    - "you {may,might} {experience,notice,have,feel,develop}"
# "Should fever develop, ...": a condition only where it starts its clause.
inverted_conditional: {profiles: [default], forms: [should]}
arising: {lemmas: [develop, persist, worsen, arise, return, appear], forms: [occur, recur, happen, start, become]}
# After a condition, these start what is to be done.
instruction:
  forms: [please, call, return, take, stop, give, go, seek, contact, come, use, apply, start, hold, notify, consider, repeat, check,
    administer,
    discontinue, see, tell, let, try, buy, avoid]
onset: {forms: [began, begun, beginning, started, starting, onset, since]}

family_history:
  profiles: [default]
  forms:
    - "{family,fam,familial,maternal,paternal} {history,hx,h/o}{, of, significant for, is significant for, positive for, is positive for}"
    - "{fh,fhx}{, of}"
relative:
  profiles: [default]
  forms:
    - "{,grand,step,great-grand}{mother,father,parent,son,daughter}{,s}"
    - "{maternal,paternal} {aunt,uncle,cousin,grandmother,grandfather,grandparent}{,s}"
    - "{older,younger,elder,twin,little,big,half} {brother,sister}{,s}"
    - "{brother,sister,sibling,aunt,uncle,cousin,niece,nephew,relative,twin,friend,roommate,coworker,co-worker,colleague,classmate}{,s}"
    - "{neighbor,neighbour,family member,household member}{,s}"
    - "sick contact{,s} with"
    - "{mom,mum,dad,grandma,grandpa,wife,husband,spouse,partner,boyfriend,girlfriend,fiance,fiancee,hubby,donor}"
    - "{his,her,my,their,our} [{child,children,kid,kids,baby,dog,cat}]"
    - "{in the,in his,in her,in my} [family]"

idiom:
  profiles: [default]
  forms:
    - "{prior,previous} {to,study,studies,exam,examination,scan,film,films,imaging,ct,mri,radiograph,day,night,evening}"
    - "{year,years,yr,yrs,month,months,week,weeks,day,days}{ ,-}old"
    - "{hour,hours,day,days,week,weeks} [{prior,previously}]"
    - "[previously] {seen,noted,described,identified,demonstrated,visualized,healthy,well,reported}"
    - "{in,for,over,during} the past {few,several,couple,two,three,four,five,six,ten,day,week,month,year,24,48,2,3,4,5,6,10}"
    - "{the,this,these,half,way,well} [past]"
    - "[past] {the,a,his,her,my,its,due,midnight}"
    - "{since,the} last year"
    - "since [childhood]"
    - "{social,clinical,natural,travel,interval,patient} history"
    - "{is,are,was,were,be,been,get,got,getting} used to"
    - "than {,it ,he ,she ,they }[previously]"
    - "relative {to,risk}"
    - "{mother,father,mom,dad} of {one,two,three,four,five,2,3,4,5}"
    - "remote {control,controls,start,access,monitoring}"

present_time:
  forms: [now, today, current, currently, presently, at present, these days, nowadays, this morning, tonight, this week, this admission,
    yesterday,
    last night, "{presents,presented,presenting,admitted,comes in,came in,coming in,here,referred,transferred,brought in,seen for}", p/w,
    new, new-onset]
patient: {forms: [herself, himself, myself, mine, patient, pt, "{and,while,whereas} [{I,she,he}]", ", [I]"]}
informant:
  lemmas: [report, state, note, notice, say, describe, mention, call, observe, witness, confirm, request, ask, believe, recall, explain]
  forms: [said, says, brought, brings, found, finds, tells, told, thinks, thought, feels, denies, denied, drove, saw, bought, gave,
    recommended,
    "{concerned,worried,present,at bedside,at the bedside}", accompanies, accompanied, helps, assists, "{cares,caring} for"]
companion: {forms: [with, by, per, according to, to, from, told, called]}

no_answer: {forms: ["no", none, never, denied, denies, negative, neg, absent, nil, nope, "false"]}
no_letter: {profiles: [default], forms: [n]}
# With a word of denial, these still make only an answer: "none known".
answer_filler: {forms: [known, use, used, any, at all, at this time, at present, to date, smoker, user]}
yes_answer: {forms: ["yes", present, positive, pos, "true"]}

section:
  forms:
    - "history of {,the }{present,presenting} {illness,complaint}"
    - "{hpi,cc,ros,a/p,a&p,subjective,objective,vitals,vital signs,labs,imaging,results,data,studies,disposition,diet,activity}"
    - "{chief,presenting} {complaint,complaints}"
    - "{assessment,plan,assessment and plan,assessment & plan,assessment/plan,impression,findings,conclusion,conclusions,summary}"
    - "{technique,comparison,indication,indications,procedure,procedures,recommendation,recommendations,follow-up,follow up,followup}"
    - "{,current ,home ,discharge ,admission }{medications,meds}"
    - "{allergies,review of systems,social history,social hx,clinical history,clinical information,interval history,problem list,history}"
    - "{,physical }{exam,examination}"
    - "{,brief }{hospital,ed} course"
    - "{,admission ,admitting ,discharge ,final ,principal ,primary ,secondary }{diagnosis,diagnoses}"
    - "reason for {admission,visit,exam,examination,referral,consultation}"
    - "{discharge condition,condition at discharge,condition on discharge,discharge instructions,instructions,pros,cons}"
history_section:
  forms: ["{past,previous,prior} {,medical ,surgical ,psychiatric ,medical and surgical }{history,hx}", "{medical,surgical} {history,hx}",
    pmh, pmhx, psh, pshx, past illnesses, "{past,previous,prior} {surgeries,operations}"]
family_section: {forms: ["family {,medical }{history,hx}", fh, fhx, fam hx]}
advice_section: {forms: [return precautions, warning signs, "{possible,potential} side effects",
  "when to {call,return,seek help,seek care}", reasons to return]}
