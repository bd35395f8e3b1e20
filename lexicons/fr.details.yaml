# French words for a mention's details. ud.details.yaml says what each class means.

header_complaint: {forms: ["motif{, d'hospitalisation, de consultation, d'admission, d'entrée, de recours}", plainte principale]}
header_illness:
  forms: ["histoire de la maladie{, actuelle}", "histoire {actuelle,récente,clinique}", hdm, hdlm, anamnèse, interrogatoire, maladie actuelle]
header_social: {forms: [mode de vie, habitus, habitudes de vie, histoire sociale, contexte social]}
header_allergies: {forms: ["allergie{,s}", "allergies {connues,médicamenteuses,alimentaires,et intolérances}", intolérances]}
header_medications:
  forms: ["traitement{,s} {habituel,habituels,de sortie,à l'entrée,en cours,actuel,à domicile}", ordonnance de sortie, médicaments, médication]
header_immunizations: {forms: [vaccinations, vaccins, statut vaccinal]}
header_systems: {forms: [revue des systèmes, signes fonctionnels]}
header_exam:
  forms: ["examen{, clinique, physique, à l'entrée, d'entrée, clinique d'entrée, neurologique}", constantes, signes vitaux]
header_studies: {forms: ["examens {complémentaires,paracliniques}", biologie, bilan biologique, imagerie]}
header_indication: {forms: ["indication{,s}", renseignements cliniques, contexte clinique]}
header_technique: {forms: [technique]}
header_comparison: {forms: [comparaison]}
header_findings: {forms: ["résultat{,s}", constatations]}
header_impression: {forms: ["conclusion{,s}", synthèse, au total, impression diagnostique]}
header_diagnoses: {forms: ["[diagnostic{,s}] :", "diagnostic{,s} {principal,de sortie,retenu,associés}"]}
header_problems: {forms: [liste des problèmes, problèmes actifs]}
header_plan: {forms: [conduite à tenir, cat, prise en charge, plan, "traitement{,s}"]}
header_procedures: {forms: [compte rendu opératoire, actes réalisés]}
header_course: {forms: ["évolution{, dans le service}", suites opératoires]}
header_instructions: {forms: [recommandations, consignes de sortie, suivi]}

part_of_body:
  forms:
    - "{,sur le plan ,au plan ,examen }{général,cardiaque,cardiovasculaire,pulmonaire,respiratoire,abdominal,digestif,urinaire,rénal,cutané,locomoteur,ORL}"
    - "{,sur le plan ,au plan }{neurologique,infectieux,psychiatrique}"
    - "{état général,cardio,pneumo,neuro,tête,cou,thorax,poumons,plèvre,médiastin,cœur,coeur,abdomen,foie,rate,pancréas,reins,vessie,pelvis}"
    - "{membres,rachis,os,peau,TA,FC,pouls,poids,taille,température}"
    - "{,à l'}étage {cervical,thoracique,abdominal,abdomino-pelvien}"
part_of_life: {forms: [tabac, tabagisme, alcool, drogues, toxiques, profession, autonomie, situation familiale]}
part_of_studies: {forms: [NFS, hémogramme, ionogramme, ECBU, hémocultures, ECG, radiographie, radiographie thoracique, échographie, scanner, TDM, IRM]}

kin_mother: {forms: [mère, maman, génitrice]}
kin_father: {forms: [père, papa, géniteur]}
kin_parent: {forms: [parents]}
kin_sister: {forms: ["{sœur,soeur}{,s}", jumelle, frangine]}
kin_brother: {forms: ["frère{,s}", jumeau, frangin]}
kin_sibling: {forms: [fratrie, "frères et {sœurs,soeurs}"]}
kin_half_sibling: {forms: ["demi{-, }{frère,sœur,soeur}{,s}"]}
kin_daughter: {forms: ["{sa,ma,leur,notre,ses,mes,leurs} [{fille,filles,fillette}]", "[fille] {du patient,de la patiente}"]}
kin_son: {forms: [fils, fiston]}
kin_child: {forms: ["{son,mon,leur,notre,ses,mes,leurs} [{enfant,enfants,bébé}]"]}
kin_grandmother: {forms: ["{grand,gde}{-, }mère{,s}", mamie, aïeule]}
kin_grandfather: {forms: ["{grand,gd}{-, }père{,s}", papy, papi, aïeul]}
kin_grandparent: {forms: ["grand{,s}{-, }parents"]}
kin_grandchild: {forms: [petit-fils, petite-fille, petits-enfants]}
kin_aunt: {forms: ["tante{,s}", tatie, "{sœur,soeur} {du père,de la mère,de son père,de sa mère}"]}
kin_uncle: {forms: ["oncle{,s}", tonton, "frère {du père,de la mère,de son père,de sa mère}"]}
kin_niece: {forms: ["nièce{,s}"]}
kin_nephew: {forms: ["neveu{,x}"]}
kin_cousin: {forms: ["cousin{,e,s,es}"]}
kin_distant: {forms: ["arrière{-, }grand{-, }{mère,père,parents}", "bisaïeul{,e}", "grand{-, }{oncle,tante}"]}
kin_partner:
  forms: [mari, époux, épouse, "conjoint{,e}", compagnon, compagne, partenaire, "concubin{,e}", "fiancé{,e}", "{sa,ma} [femme]", petit ami, petite amie]
kin_unrelated:
  forms: ["{beau,belle,beaux}{-, }{mère,père,parents,frère,sœur,soeur,fils,fille}", gendre, bru, "{ami,voisin}{,e,s,es}", "{collègue,camarade,colocataire}{,s}",
    père adoptif, mère adoptive]
kin_modifier: {forms: ["{maternel,paternel}{,le,s,les}", "aîné{,e}", cadet, cadette, "germain{,e}"]}
kin_again: {forms: [elle, "[il] {a,avait,est,était,souffre,souffrait}", "décédé{,e}", "atteint{,e}"]}

leaning_for:
  forms:
    - "{probable,vraisemblable,compatible,évocateur,évocatrice,suggestif,suggestive}{,s}"
    - "{suspect,suspecté,présumé,privilégié}{,e,s,es}"
    - "{probablement,vraisemblablement,sans doute,sûrement,certainement,apparemment,a priori,prob.,suspicion,présomption,en faveur,d'allure}"
    - "{évoque,évoquent,évoquant,évoquait,évoquaient,évoquer,suspecter,suggère,suggèrent,suggérant,suggérait,oriente,orientant,orientait}"
    - "{semble,semblent,semblait,paraît,pense,pensons,crois,en première hypothèse,selon toute vraisemblance}"
leaning_against:
  forms: ["{peu,moins} {probable,vraisemblable,évocateur,évocatrice,suspect,suspecte}{,s}", "{peu,moins} en faveur", "improbable{,s}",
    "faible {suspicion,probabilité}", peu de chances, "{je,on,nous} [{doute,doutons}]"]
weakener: {forms: ["pourr{ait,aient}", peut, peuvent, pouvant, pouvait, peut-être, possiblement, éventuellement, si]}

allergy_to:
  forms:
    - "{allergie,allergies,allergique,allergiques,intolérance,intolérant,intolérante,hypersensibilité,anaphylaxie} {à,au,aux}"
    - "{allergie,allergies} {connue,connues,médicamenteuse,alimentaire,sévère,documentée} {à,au,aux}"
    - "{réaction,choc} {allergique,anaphylactique} {à,au,aux}"
    - "allergie{,s} :"
allergy_word: {forms: ["allergie{,s}", "allergique{,s}", intolérance]}
drug_use: {forms: [prend, prenait, tolère, toléré, reçoit, reçu, sous, "traité{,e}", traitement, prescrit, prescrite, introduction, relais]}

speech_verb:
  forms:
    - "{rapport,signal,déclar,racont,affirm,allègu,mentionn,relat,accus,avou,ni}{e,ent}"
    - "{rapport,signal,déclar,racont,affirm,allégu,mentionn,relat,accus,ni}{ait,aient}"
    - "{dit,disent,disait,décrit,décrivent,décrivait,prétend}"
    - "a [{signalé,déclaré,raconté,affirmé,nié,rapporté}]"
    - "{se,s'est} {plaint,plainte,plaignait,plaignent,plaignant}"
    - "{il,elle,patient,patiente} [{explique,précise,confie,reconnaît}]"
speech_source:
  forms: ["{selon,d'après} {le,la,les,sa,son,ses,l'} {patient,patiente,famille,entourage,mère,père,parents,épouse,femme,mari,fille,fils}",
    "{selon,d'après} {lui,elle}", "{aux,selon les,selon ses} dires"]
observation:
  forms: ["{à l',l'}examen", cliniquement, "{montre,montrait,révèle,révélait,objective,objectivait,retrouve,retrouvait}",
    "a {montré,révélé,objectivé,retrouvé}", "on {note,notait,constate,observe}"]
