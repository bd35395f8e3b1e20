# Words that decide how far a cue of the default profile reaches, and which targets it leaves standing.

presence:
  forms: [seen, present, identified, noted, detected, found, observed, appreciated, demonstrated, visualized, visualised, visible,
    evident, apparent, elicited, reported, shown, heard, felt, palpated, auscultated, documented, encountered, recorded, isolated,
    included, provided, supplied, available, given, administered, performed, done, obtained, needed, required, indicated, confirmed,
    "{occur,recur}{,s,red}", "develop{,s,ed}", "exist{,s,ed}", persist, "happen{,s,ed}", "an issue", "a problem", "a feature",
    "{be,been,is,was,are,were} [there]", "{come,comes,came} back", returned, mentioned, described, offered, prescribed, ordered,
    attempted, warranted, necessary, appreciable, identifiable, detectable, voiced, expressed, exhibited, displayed, recognized,
    recognised, witnessed, experienced, evidenced, imaged, discerned, discernible, discernable, perceived, perceptible, noticeable,
    demonstrable, depicted, spotted, sighted, discovered, uncovered, cultured, grown, elicitable, manifested,
    presnt, notd, "{not,n't} [there]"]
evidence:
  forms: ["{evidence,sign,signs,indication,indications,findings,features,symptoms} {of,for}", "e/o",
    "{typical,diagnostic,characteristic,indicative} {of,for}", "s/s of", "signs {or,and} symptoms of",
    "{stigmata,manifestations,hallmarks,proof} of", evid of]
list_filler: {forms: [following, symptoms, signs, these, any of, all of, below, of, having, experiencing, history of, include, includes]}

affirmer:
  lemmas: [endorse]
  forms: ["{positive,pos,+ve,significant,notable,remarkable} for", "{complains,complained} of", c/o, admits,
    "admitted {to having,with,for}", "{presents,presented,presenting} {with,to}", "does {have,report,endorse,admit,note,complain,show}",
    "did {have,report,show,develop}", "{continues,continued} to", "still {has,have,had,with}", "now with", "suffers from",
    complaining of, "{concedes,confesses}",
    "does {experience,describe,feel,get}", "did {experience,notice,note,endorse}"]

# After a comma or "and", these start a statement of their own, unless "or" goes on to close the list.
statement_opener:
  forms: [a, an, the, my, his, her, its, their, our, your, some, only, just, still, mild, mildly, moderate, moderately, minimal, minimally,
    slight, slightly, small, tiny, trace, occasional, rare, "[social] {alcohol,etoh,drinker,drinking,smoker}",
    intermittent, unable to, more, constant, bad, horrible, unbearable,
    persistent, ongoing, stable, unchanged, normal, good, great, regular,
    excellent, nice, perfect, amazing, awesome, fantastic, lovely, wonderful, superb, friendly, easy to, terrible, awful, always, overall,
    highly, "[clear] {to,lungs,speech,breath}", "[soft] {abdomen,and}", intact, positive, pos, "+", plenty, lots, very, with, w/, now,
    currently, known, likely, possible, possibly, probable, probably, taking, tolerating, continue, start, treat, treated, admitted,
    discharged, diagnosed, bibasilar, patchy, streaky, calcified, degenerative, trivial, scant, scattered, faint, few, residual, baseline, unremarkable, grossly, preserved, adequate,
    appropriate, alert, awake, stage, grade, nyha, merely, trachea, pupils, perrl, perrla, eomi, lungs, oropharynx, mucous membranes, mmm,
    tms, affect, insight, judgment, vitals, vital signs, reflexes, pulses, bowel sounds, breath sounds, heart sounds,
    cap refill, capillary refill, rrr, ctab, low-grade, serial, "{temp,tmax,bp,hr,rr,sats,spo2,wbc,ef} {here,of,was,is,now,today}"]

# Verbs by which a note reports, which often lack a subject and are then taken for nouns.
statement_verb:
  include: [course_verb]
  forms: ["{report,state,describe,show,reveal,demonstrate,complain,note,mention,feel,smoke,drink,take,use,live,eat,sleep,walk}s",
    "{remain,continue,develop,present,appear,tolerate,want,need}s", "{stat,describ,show,reveal,remain,complain,notic}ed", underwent,
    acknowledged, lost, gained, got, came, went, "[{comes,ships}] with", "{suspect,think,believe,say,recommend}s", said]
showing: {lemmas: [show, reveal, demonstrate, confirm, indicate]}
# Verbs that say how a finding or a thing goes on.
course_verb:
  forms: ["{persist,linger,worsen,improve,recur,hurt,work,look,sound,fit,last,drain,die}s", "{persist,linger,work,arriv,di}ed", broke]
degree: {forms: [very, too, so, way, really, pretty, overly, particularly, terribly, especially, a bit, much, all that]}
# What is said to be "not good" or "not severe" is there.
quality: {forms: [good, great, bad, best, worst, perfect, ideal, cheap, nice, terrible, fan of, severe, mild, constant, serious, dangerous,
  big, huge, fun]}
# After a modal, these put their subject in doubt: "infection may explain the fever".
explaining:
  forms: [explain, account for, contribute, contributing, causing, caused, underlie, "play{,ing} a {role,part}", responsible, to blame,
    "{a,the} {,best ,likeliest ,most likely }{cause,culprit,factor,reason,problem,explanation}",
    "be [{considered,superimposed}]", coexist,
    "{have,give} {this,a similar} appearance"]

# An item of a list that ends with one of these makes a statement of its own: "no fever, cough persists".
state:
  forms: ["persist{,s,ed,ing}", "continue{s,d}", "remain{s,ed}", present, positive, "+", "improv{ed,ing,es}", "worse{,ned,ning}", better,
    stable, unchanged, ongoing, normal, intact, clear, soft, supple, regular, controlled, good, fine, great, ok, okay, wnl,
    "again {seen,noted,demonstrated,identified,visualized,heard}", redemonstrated, "linger{s,ed,ing}", persistent, unabated, unresolved,
    unrelieved, unimproved, recurs, escalating, progressing, deteriorating, easing, subsiding, settling, waning, lessening, manageable,
    tolerable, bearable, satisfactory, excellent, reassuring, preserved, maintained, nml, the same, as before, in place]

# So does one in which these follow a noun: "no rash, abdomen tender".
posture:
  forms: [midline, moist, dry, warm, cool, cold, pink, pale, flat, poor, fair, firm, tender, tense, equal, symmetric, symmetrical, brisk,
    reactive, patent, audible, palpable, steady, unsteady, slow, weak, strong, low, high, up, down, small, large, mild, moderate, severe,
    adequate, appropriate, unremarkable, benign, clean, infusing, running, pending, healing, resolving, rising, falling, increasing,
    decreasing, socially, occasionally, daily, nightly, weekly, only, swollen, wide-based, antalgic, red, sore, tight, loose, heavy, loud,
    boggy, clammy, flushed, sluggish, hoarse, lax, taut, scanty, copious, profuse, thready, bounding, shallow, coarse, sticky, flimsy,
    noisy, wobbly, sturdy, erratic, labile]

change:
  forms:
    - "no {,significant ,interval }[change]"
    - "[{improvement,relief,change,benefit,response,difference}] {with,despite}"
    - "[{workup,work-up,evaluation,imaging,biopsy,management,follow-up,resection,drainage,recollection,memory}] of"
    - "[{change,changes,increase,decrease,improvement,reduction,progression,worsening,deterioration,difference}] {in,of,to}"
    - "[{resolution,relief,response,extension,spread,complication,complications,benefit}] {of,to,from}"
    - "[{cause,causes,source,etiology,aetiology,explanation,answer,answers,reason,trigger,treatment,therapy,medication,medications,cure}] {of,for}"
    - "[{outcome,duration,date,timing,severity,extent,details}] of"
    - "[{effect,impact}] on"
    - "to [{explain,account for}]"
    - regarding
    - "[{relationship,relation,association,link,connection,correlation,causality}] {between,of,to}"
    - "{causal,temporal} [{relationship,relation,association,link}]"
    - "[{contribution,role}] of"
    - "[{alteration,alterations,enlargement,regression,escalation,decline,rise,fluctuation,variation,diminution}] {in,of}"
    - "[{aggravation,alleviation,amelioration,palliation,radiation,shrinkage,expansion}] of"
    - "[{origin,culprit,precipitant,precipitants,triggers,sources,explanations,etiologies,aetiologies,reasons,remedy}] {of,for}"
    - "[growth] {in,of the,of this,of these,of his,of her,of known}"
    - "{get,gets,getting} [rid] of"
    - "[about] {the,my,this,these,his,her}"
# Verbs that act on something that is there.
effect:
  lemmas: [change, increase, decrease, improve, worsen, relieve, help, respond, affect, alter, reduce, ease, cure, fix, solve, explain,
    aggravate, exacerbate, alleviate, prevent, tolerate, treat, heal, remove, lessen, regret, mind, witness, precede, recover, realize,
    realise, handle]
  forms: ["{deal,cope,live} with", stand, bear, shake, tell, "[know] {I,he,she,that}", "control{,s,led}", "stop{,s,ped}", "soothe{,s,d}", "dull{s,ed}", "ameliorate{,s,d}", "mitigate{,s,d}", "diminish{,es,ed}",
    "curb{,s,ed}", "quell{,s,ed}", "suppress{,es,ed}", "intensif{y,ies,ied}", "shrink{,s}", quit, "touch{,es,ed}"]
adjunct_marker:
  forms: [in, "on", at, after, during, for, from, within, into, over, along, around, throughout, before, following, under, near, by, upon,
    across, through, behind, prior to, adjacent to, than, compared, using, outside, beyond, preceding, accompanying, surrounding, beneath,
    above, below, based on,
    "[with] {urination,defecation,exertion,exercise,activity,movement,walking,eating,meals,swallowing,breathing,inspiration,intercourse,palpation}"]
bound_preposition:
  forms: ["{greater,more,less,larger,smaller,higher} [than] {1,2,3,4,5,10,20,25,30,40,50,60,70,75,80,90,mild,minimal,trace}",
    "{need,role,criteria,requirement,necessity,candidate,eligible,desire,plan,plans} [for]", "suffer{,s,ed,ing} [from]",
    "result{,s,ed} [in]", "{accompanied,followed,complicated,preceded,involved,invaded} [by]", "{denies,denied,not,never,no,or} [using]",
    "{start,started,put,placed,commenced,continued,maintained,discharged,dependent} [on]",
    "{trouble,difficulty,difficulties,problem,problems,issues} [with]"]
site:
  forms: [left, right, bilateral, upper, lower, both, either, head, neck, chest, abdomen, pelvis, back, spine, face, scalp, skin, brain,
    heart, liver, spleen, pancreas, gallbladder, stomach, bladder, bowel, colon, uterus, mouth, throat, nose, groin, jaw, feet, mediastinum,
    "{lung,kidney,breast,arm,leg,hand,knee,hip,shoulder,elbow,wrist,ankle,finger,toe,eye,ear,thigh,joint,lobe,adrenal,bone}{,s}",
    foot, calf, calves, "extremit{y,ies}", "ovar{y,ies}", "axilla{,e}", stool, urine, sputum, rest, night, exertion]

# An examination that is negative was done, and found nothing.
examination:
  forms: ["exam{,s,ination}", "scan{,s}", ct, mri, "x-ray{,s}", "xray{,s}", cxr, "radiograph{,s}", ultrasound, imaging, ecg, ekg, echo,
    echocardiogram, angiogram, "work{up,-up}", review of systems, ros, systems, biopsy, colonoscopy, consultation,
    "result{,s}", "stud{y,ies}", history]

# Verbs of having, finding and taking: to deny them denies even a definite object.
having:
  lemmas: [receive, show, reveal, demonstrate, include, use, develop, experience, report, complete, start, need, require, contain,
    observe, detect, describe, exhibit]
  forms: [have, has, had, having, take, takes, took, taken, taking, get, gets, got, gotten, find, found, see, saw, seen, undergo, undergone,
    give, given, "{come,comes,came} with", carry, "{suffer,suffers,suffered,suffering} from", "notice{,d}"]

# A clause after one of these is its complement, with "that" or without.
complement_taker:
  lemmas: [think, believe, suspect, suggest, indicate, state, seem, appear, say, know, mean, feel, guess, suppose, like, doubt, notice,
    recall, remember, want]
  forms: [that, if, whether, what, why, how, where, sure, thought, said, told, felt, all, both,
    "no [{evidence,sign,signs,proof,indication,suggestion,guarantee,chance,way,reason}] {the,this,these,his,her,my,their,its}"]
# Before "excluded", these make it a task and no result.
obligation: {forms: [should, must, will, "need{,s,ed}", needing, "remain{,s}", pending, please]}
# Bare, these state the aim of a test.
exclusion_aim: {forms: [exclude, "{rule,ruling}{ ,-}out", r/o, r/out]}
# Unless one of these is their subject or their auxiliary.
excluder: {forms: [can, could, we, they, findings, results, which, that, was, were, been, thus, thereby]}
# Verbs that lead from a finding to its reading.
reading: {lemmas: [represent, reflect]}
# Labels after which "or" gives two readings.
diagnosis: {forms: [impression, assessment, diagnosis, dx, source, cause, etiology, aetiology]}
month_marker: {forms: [in, since, last, next, of, until, from, early, late, mid, during, "on", by, before, after, ms, miss, mrs, mr, dr]}
# After "may", these give leave.
permitted:
  forms: [resume, return, shower, bathe, drive, take, use, eat, drink, continue, remove, apply, repeat, go home, call, contact, walk,
    discharged, advance, substitute, restart, wet]
# A time or a count, which may follow a predicate: "negative twice".
afterword: {forms: [x, twice, overnight, here, there, too, so far, bilaterally, b/l, again, so]}
count: {forms: [many, several, few, about, over, around, one, two, three, four, five, six, seven, eight, nine, ten, twenty]}
# With "no", these are the subject of a finding and not the finding: "no patient had a relapse".
source: {include: [examination], forms: ["patient{,s}", "{test,sample,culture,specimen,subject,participant,case,unit}{,s}", one, member, relative]}
awaiting: {forms: [until, till, once, ensure, "to [{document,confirm,assess,verify}]", "to [{produce,achieve}]",
  "{evaluate,assess,check,wait,waiting,watch,monitor} [for]"]}
praising: {forms: [recommend, praise, thank, stress, say, emphasize, emphasise, rave]}
unmatched: {forms: [so, such, better, happier, easier, worse, more, "this {good,bad,well,happy,sick}",
  "{this,that} {kind,type,sort,level} of"]}
recurring: {forms: ["recur{s,red}", "return{s,ed}", "{came,comes,come} back", "reappear{s,ed}", relapsed]}
# What can change about a finding: "no change in the size or number of the nodules".
dimension: {forms: [size, appearance, number, extent, position, severity, frequency, character, intensity, configuration, shape]}
ability: {forms: [can, could, able, "[{ca,could}]{n't,nt}", "[can]not"]}
# After two causes: "viral or bacterial in origin".
origin: {forms: ["in {origin,etiology,aetiology,nature}"]}
# What is needed "for" a finding takes it for granted.
remedy: {lemmas: [need, require, benefit, consider], forms: [therapy, treatment, surgery, referral, should]}
# Of these, what follows "of" is denied too: "no recurrence of the rash".
occurrence: {forms: ["{recurrence,return,episode,episodes,history,hx,any,all,one,either,presence,diagnosis,use,visualization,trace,mention}",
  "{complaint,complaints,report,reports,doses,dose,resolution}"]}
# An item that starts with a trend and says since when is a statement: "no fever, reduced intake since Monday".
trend: {forms: [decreased, increased, reduced, elevated, raised, poor, worsening]}
# In the name of a diagnosis, "without" denies one thing: "asthma without exacerbation, gout".
coded: {forms: ["[without] {complication,complications,aura,exacerbation,behavioral,esophagitis,status,sciatica,myelopathy,angina}"]}
# With "negative", these make an attribute even without a hyphen: "guaiac negative stool".
assay: {forms: [guaiac, heme, hemoccult, hiv, covid, her2, er, pr, node, smear, troponin, ana, anca, brca, gbs]}
# These give a finding a place of its own: "heard at the left base".
locating: {forms: [left, right, both, base, bases, apex, rll, lll, rul, lul, rml, rlq, llq, ruq, luq, sacrum, coccyx]}
# Findings that are denied together, with the slash that joins them.
stock_pair:
  forms: ["{nausea,fever,fevers,numbness,redness,erythema,pain,swelling} [/] {vomiting,chills,rigors,tingling,swelling,edema,tenderness}",
    "{si,hi,wheeze,wheezes,rales,murmur,murmurs,guarding,rebound} [/] {hi,si,rales,rhonchi,crackles,rubs,gallops,rebound,guarding}"]
# The label of a field about a habit, and the verbs that answer it.
habit:
  forms: [alcohol, etoh, tobacco, smoking, cigarettes, nicotine, vaping, drugs, drug, illicit, recreational, substance, caffeine, use]
indulging: {forms: ["drink{,s}", drank, "smoke{,s,d}", "use{,s,d}", "vape{,s,d}", consume, partake]}
# After a finding, these bring one that is there: "no cough just a cold".
afterthought: {forms: [just, only, merely, some, making]}
# They stand for what was asked about: "denied them".
pro_form: {forms: [them, it, this, these, any, both]}
# What is said of an exclusion that has not been made.
still_open: {forms: [not possible, impossible, difficult, needed, required, recommended, advised]}
faculty: {lemmas: [eat, sleep, walk, cope, breathe, feed, move, taste, smell, respond],
  forms: [appetite, energy, "[use] of {my,his,her,left,right}", "feel{,ing} {well,good,right}", voice, sex drive, libido, motivation,
  strength]}
relating: {forms: ["{,un}related to", "caused by", "attributable to", "associated with",
  "a {,possible ,common ,known ,normal }side effect", a reaction to, "an adverse {reaction,effect}"]}
# These open a question about what the writer has.
asking:
  profiles: [default]
  forms: ["{is,was} {this,it}", "{am,could,might} I", "can I {,still ,also }have", "can {it,this,that} be", are these, "does {this,that} mean",
    "{is there ,}any {chance,possibility}", is there a chance, "what are the {chances,odds}", "could {they,the doctor} have missed",
    "would {this,it} be", "have I got", "{does,did} {he,she} have", "did I have", "does {it,this} look", "[is that] {a,an}",
    "are there {,any }chances", "does {this,that,it} indicate"]
# In such a question, these ask for a judgement and not for a reading.
appraisal: {forms: [safe, unsafe, common, usual, typical, "true", worth, necessary, possible, advisable, wise, alright, harmful, contagious,
  curable, meant, supposed, allowed, right, time, going, enough, at risk, too late]}
question_word: {forms: [what, why, how, when, who, anyone, anybody, any1]}
linkage: {forms: ["[{relationship,association,link,connection,causality,contribution,role}] {between,of,in}"]}
bringing_on: {forms: ["{gave,gives,giving,given,made,makes,making} {me,him,her}", "[{caused,causing}] {my,the,this,these,me,his,her}"]}
trouble: {lemmas: [problem, issue, trouble, concern, complaint, experience, symptom], forms: ["difficult{y,ies}", diagnosed]}

# Between a denial and a participle, these make that an attribute: "no definite visualized fracture".
certainty: {forms: [definite, definitive, obvious, acute, new, other, additional, gross, significant, evident]}
# The denials that a person makes.
disavowal: {forms: [deny, denies, denied, denying]}
rough_count: {forms: ["[or] {two,three,four,twice,so,more,less}", "{1,2,3,4,5} [or] {2,3,4,5,6}"]}
# What a shadow on a film may be: "or" between two of these is a hedge.
shadow: {forms: [atelectasis, scar, scarring, fibrosis, "infiltrate{,s}", pneumonia, consolidation, "effusion{,s}", thickening, airspace disease]}
# After a complaint, these name its remedy.
medicine: {forms: ["{medication,medicine,med,pill,tablet,reliever,killer}{,s}"]}
