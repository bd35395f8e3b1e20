# English words for a mention's details. ud.details.yaml says what each class means.

header_complaint:
  forms: ["{chief,presenting,main} complaint{,s}", cc, pc, c/c, "reason for {admission,visit,referral,consultation,consult,attendance}"]
header_illness:
  forms:
    - "history of {,the }{present,presenting,current} {illness,complaint}"
    - "{hpi,hopi,hpc,subjective,s,interval history,interval events,overnight events,brief history,present illness}"
    - "{current,presenting,active} {symptoms,illness}"
header_social: {forms: ["{social,personal and social,psychosocial} {history,hx}", sh, shx, soc hx, social, habits, "substance {use,abuse} history"]}
header_allergies:
  forms:
    - "{,known ,drug ,medication ,food ,medical ,current }{allergies,allergy list}"
    - "{allergies,allergy} {and,/,&} {intolerances,sensitivities,reactions,adverse reactions,adrs}"
    - "{allergies to medications,allergic reactions,adverse drug reactions,intolerances,allergy history,allergy status,all}"
header_medications:
  forms:
    - "{,current ,home ,discharge ,admission ,outpatient ,inpatient ,regular ,active ,present }{medications,meds}"
    - "{medications,meds} {on,at,prior to} {admission,discharge,home,transfer}"
    - "{medication list,medication history,drug history,dh,dhx,rx,prescriptions}"
header_immunizations: {forms: [immunizations, immunisations, vaccinations, "{immunization,immunisation,vaccination} history"]}
header_systems: {forms: ["review of {systems,symptoms}", ros, systems review, systemic enquiry]}
header_exam:
  forms:
    - "{physical,on,clinical,mental status,neurological,neurologic,admission,discharge,admission physical,discharge physical} {exam,examination}"
    - "{exam,examination,pe,o/e,mse,objective,o,vitals,vital signs,vs,physical findings}"
header_studies:
  forms:
    - "{labs,imaging,results,data,studies,investigations,radiology,pathology,microbiology,diagnostics,ekg,ecg,pertinent results}"
    - "{laboratory,lab,diagnostic,imaging} {data,results,studies,tests,values}"
header_indication:
  forms: ["indication{,s}", "clinical {history,information,indication,details}", "reason for {exam,examination,study}",
    "indication{,s} for {,the }{procedure,surgery,operation,study}"]
header_technique: {forms: [technique]}
header_comparison: {forms: ["comparison{,s}"]}
header_findings: {forms: [findings, "{operative,intraoperative,key} findings", "{gross,microscopic,macroscopic} {description,examination,findings}"]}
header_impression: {forms: ["impression{,s}", imp, "conclusion{,s}", interpretation, opinion, "{clinical,final} impression"]}
header_diagnoses:
  forms:
    - "{,admission ,admitting ,discharge ,final ,principal ,primary ,secondary }{diagnosis,diagnoses}"
    - "{operative,preoperative,postoperative,pre-op,post-op} {diagnosis,diagnoses}"
    - dx
header_problems: {forms: [problem list, problems, issues, "{active,current,presenting} {problems,issues}"]}
header_plan:
  forms:
    - "{assessment,impression} {and,&,/} {plan,recommendations}"
    - "{assessment,plan,a/p,a&p,p,mdm,medical decision making,management,treatment,tx,treatment plan,recommendation,recommendations}"
header_procedures:
  forms: ["procedure{,s}", "{procedure,procedures,operation,operations} performed", "description of {,the }{procedure,operation}",
    "{procedure,operation} in detail", "details of {,the }{procedure,operation}", operative procedure]
header_course: {forms: ["{,brief }{hospital,ed} course", emergency department course, course, progress]}
header_instructions: {forms: ["{,discharge ,patient }instructions", follow-up, follow up, followup, patient education]}

part_of_body:
  forms:
    - "{general,gen,general appearance,appearance,constitutional,heent,head,eyes,ears,nose,mouth,throat,ent,oropharynx,neck,thyroid}"
    - "{chest,lungs,lung,pleura,pulm,pulmonary,resp,respiratory,heart,cardiac,cardiovascular,cv,cvs,cor,vascular,pulses,mediastinum}"
    - "{breast,breasts,abdomen,abd,abdominal,gi,gastrointestinal,liver,spleen,pancreas,gallbladder,bowel,kidneys,adrenals,renal}"
    - "{gu,genitourinary,genitalia,pelvis,pelvic,rectal,bladder,back,spine,extremities,ext,extremity,msk,musculoskeletal,bones,joints}"
    - "{soft tissues,skin,integumentary,lymph nodes,lymphatic,lymphatics,hematologic,heme,endocrine,allergic/immunologic,id,fen}"
    - "{neuro,neurologic,neurological,cranial nerves,motor,sensory,reflexes,gait,coordination,mental status,psych,psychiatric}"
    - "{lines and tubes,support devices,brain,temperature,temp,pulse,bp,blood pressure,hr,rr,weight,height}"
part_of_life:
  forms: [tobacco, tobacco use, smoking, smoking status, alcohol, alcohol use, etoh, drugs, drug use, illicit drugs, occupation, employment,
    marital status, living situation, exercise, caffeine, education, sexual history]
part_of_studies:
  forms: [cbc, bmp, cmp, chemistry, hematology, lfts, urinalysis, ua, cultures, cxr, chest x-ray, x-ray, ct, mri, ultrasound, echo, echocardiogram]

kin_mother: {forms: [mother, mothers, mom, mum, mommy, mummy, mama]}
kin_father: {forms: [father, fathers, dad, daddy, papa]}
kin_parent: {forms: [parent, parents, folks]}
kin_sister: {forms: [sister, sisters, sis]}
kin_brother: {forms: [brother, brothers, bro]}
kin_sibling: {forms: [sibling, siblings, twin, twins]}
kin_half_sibling: {forms: ["half{-, }{sister,brother,sibling}{,s}"]}
kin_daughter: {forms: [daughter, daughters]}
kin_son: {forms: [son, sons]}
kin_child: {forms: ["{his,her,my,their,our} [{child,children,kid,kids,baby,toddler,teenager}]", offspring]}
kin_grandmother: {forms: ["{,maternal ,paternal }{grandmother,grandmothers,grandma}", "grand{-, }mother", granny, gran, nan, nana, gramma, mgm, pgm]}
kin_grandfather: {forms: ["{,maternal ,paternal }{grandfather,grandfathers,grandpa}", "grand{-, }father", grandad, granddad, grampa, mgf, pgf]}
kin_grandparent: {forms: ["{,maternal ,paternal }grandparent{,s}"]}
kin_grandchild: {forms: ["grand{son,daughter,kid}{,s}", "grandchild{,ren}"]}
kin_aunt: {forms: ["{,maternal ,paternal }aunt{,s}", auntie, aunty, "{mother,father,mom,mum,dad}'s sister{,s}"]}
kin_uncle: {forms: ["{,maternal ,paternal }uncle{,s}", "{mother,father,mom,mum,dad}'s brother{,s}"]}
kin_niece: {forms: [niece, nieces, "{sister,brother}'s daughter{,s}"]}
kin_nephew: {forms: [nephew, nephews, "{sister,brother}'s son{,s}"]}
kin_cousin: {forms: ["{,maternal ,paternal }cousin{,s}"]}
kin_distant: {forms: ["great{-, }{grandmother,grandfather,grandparent,grandma,grandpa,aunt,uncle}{,s}"]}
kin_partner: {forms: [wife, husband, spouse, partner, boyfriend, girlfriend, fiance, fiancee, hubby, significant other, gf, bf]}
kin_unrelated:
  forms:
    - "{step,god}{,-, }{mother,father,parent,mom,dad,sister,brother,son,daughter}{,s}"
    - "{adoptive,adopted,foster} {mother,father,parent,sister,brother,son,daughter}{,s}"
    - "{mother,father,sister,brother,son,daughter}{,s}{-in-, in }law"
    - "{wife,husband,partner,friend}'s {mother,father,mom,mum,dad,sister,brother,parents}"
    - "{friend,roommate,housemate,flatmate,coworker,co-worker,colleague,classmate,teammate,neighbor,neighbour}{,s}"
kin_modifier: {forms: [maternal, paternal, older, younger, elder, twin, biological, both, little, big, first]}
kin_again: {forms: [he, she, had, has, died, deceased, passed away, diagnosed, also]}

leaning_for:
  forms:
    - "{likely,probable,probably,prob,prob.,probly,prolly,presumed,presumably,presumptive,presumptively,apparent,apparently}"
    - "{consistent,compatible,in keeping} with"
    - "{c/w,suggestive,suspicious,suspected,suspect,suspects,concerning,worrisome,worrying,c/f,in all likelihood,in all probability}"
    - "{favor,favors,favored,favoring,favour,favours,favoured,favouring,suggest,suggests,suggested,suggesting}"
    - "{appear,appears,appeared,seem,seems,seemed,think,thinks,thought,felt,believe,believes,believed,presume,assume,assumed}"
    - "{high,strong} {,clinical ,index of }{suspicion,probability,likelihood,concern}"
    - "{working,leading,provisional} {diagnosis,dx}"
    - "{lean,leans,leaning} {toward,towards}"
    - "{look,looks,looked,sound,sounds} like"
    - "{pretty,fairly,almost} {sure,certain}"
leaning_against:
  forms:
    - "{unlikely,improbable,implausible,doubtful,doubt,doubts,doubted}"
    - "{less,least} {likely,probable,probably,suggestive,favored,favoured,consistent,concerning,suspicious}"
    - "{low,little,lower,remote,minimal} {,clinical ,index of ,pretest }{suspicion,probability,likelihood,concern,possibility,chance}"
weakener: {forms: [may, might, could, can, possibly, perhaps, maybe, potentially, somewhat, whether, "if"]}

allergy_to:
  forms:
    - "{allergic,allergy,allergies,hypersensitive,hypersensitivity,anaphylactic,anaphylaxis,intolerance,intolerant,intolerances} to"
    - "{allergic,anaphylactic,adverse,hypersensitivity} reaction{,s} {to,with,from}"
    - "{intolerant,intolerance} of"
    - "{allergies,allergy} {include,includes,including,are,:}"
allergy_after: {forms: [allergy, allergies, allergic, intolerance, intolerant, hypersensitivity, anaphylaxis]}
drug_use:
  forms: [take, takes, taking, took, tolerate, tolerates, tolerated, tolerating, started, start, given, give, received, receives, receiving,
    prescribed, treated, switched, uses, using, continue, continues, "{is,was,currently,now,and} [on]", instead, medications, meds]

speech_verb:
  forms:
    - "{report,state,describe,mention,claim,endorse,admit,recall,relate,relay,complain,note,voice,allege,insist,explain,acknowledge}s"
    - "{reported,stated,described,mentioned,claimed,endorsed,recalled,complained,alleged,insisted,acknowledged,denied,denies,denying}"
    - "{says,said,saying,tells,telling,told,reporting,stating,complaining,endorsing,describing,c/o,co of,complaint of,complaints of}"
    - "{they,parents,family,both} [{report,state,say,describe,deny,note,mention}]"
    - "{does,did,do} not [{report,endorse,complain,describe,mention,recall}]"
    - "[admitted] that"
speech_source:
  forms:
    - "{according to,per,as per} {,the ,his ,her }{patient,pt,family,wife,husband,mother,mom,father,dad,parent,parents,daughter,son,caregiver,carer,staff}"
    - "{reportedly,allegedly,by report,per report,by history,by his account,by her account,self-reported}"
observation:
  forms: ["{on,upon} {,physical }{exam,examination,arrival,assessment,inspection}", o/e, showed, shows, revealed, reveals, demonstrated,
    demonstrates, "{was,is,were} {found,noted,diagnosed,given,started,treated,admitted}", we, objectively]
