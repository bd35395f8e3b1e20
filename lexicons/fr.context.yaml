# French cues of the past, of conditions and of other people, and section headers.

history:
  profiles: [default]
  forms: ["{antécédent,antécédents,atcd,atcds,antcd,atc} {de,d',d,du}", "{antécédent,atcd}{,s}",
    "{séquelle,séquelles,historique} {de,d'}", "opéré{,e} {de,d',du,des}",
    "{a,ont,avait,ai,avais} [déjà] {eu,fait,présenté,subi,souffert}", "{status,statut,état} {post,après}",
    "{un,son,lourd} [passé {de,d'}]",
    "{épisode,épisodes,poussée,poussées,crise,crises} {antérieur,antérieure,précédent,précédente,passé,passée}{,s} {de,d'}",
    "{précédent,précédents} épisode{,s} {de,d'}", "{passif,long passé,passé ancien} {de,d'}",
    "dans {son,leur,mon} passé", "histoire ancienne {de,d'}",
    "{antédécent,atdc,actd} {de,d'}",
    "{rescapé,survivant}{,e} {d'un,d'une}",
    "{ai,a} [longtemps] {souffert,eu}"]
earlier:
  profiles: [default]
  forms: ["{ancien,ancienne,anciens,anciennes}",
    "[ex]{-, }{fumeur,fumeuse,tabagique,toxicomane,alcoolique,buveur,buveuse,éthylique,consommateur,consommatrice,obèse}"]
past:
  forms: ["il y a {quelques,plusieurs,des,de nombreuses,une dizaine d',une vingtaine d'} années",
    "il y a {longtemps,très longtemps}", "{dans,pendant,durant} {l',son ,mon }{enfance,adolescence}",
    "dans {sa,ma} jeunesse", "étant {enfant,jeune,petit,petite}", "{par,dans} le passé", autrefois, précédemment,
    "{opéré,traité,diagnostiqué,hospitalisé,suivi,eu,présenté,fait}{,e,s,es} [antérieurement]", "[antérieurement] {opéré,traité,diagnostiqué,suivi,atteint}{,e,s,es}",
    "[{avant,auparavant}] {,\\, }{j'avais,j'étais}", jadis, anciennement, "à l'époque",
    "l'{an dernier,année dernière,an passé,année passée}", "sevré{,e,s,es}", "guéri{,e,s,es}", "à l'âge de",
    "{ans,années} {auparavant,plus tôt}",
    "quand {j'étais,il était,elle était} {ado,adolescent,adolescente,jeune,enfant,petit,petite,bébé,étudiant,étudiante}",
    "à l'adolescence", "{dans,pendant} {la,sa} petite enfance", en bas âge,
    "dans les années {50,60,70,80,90,2000,2010}", naguère, "dans les années {1950,1960,1970,1980,1990}",
    "lors {de sa,d'une,de la} {précédente,première,dernière} grossesse", "lors d'une grossesse {précédente,antérieure}",
    en période néonatale, "{l'hiver,l'été,l'automne} dernier", en rémission,
    "il y a une {quinzaine,trentaine,quarantaine,douzaine} d'années",
    "[{enfant,petit,petite,jeune,ado,bébé,adolescent,adolescente}] {,\\, }{j'avais,j'étais,je faisais}",
    "[{enfant,petit,petite,jeune,bébé,adolescent,adolescente}] \\, {il,elle} {faisait,avait,était,souffrait}",
    "plus [jeune] {,\\, }{il,elle}", "{dans,pendant,durant} {sa,ma,la} {prime jeunesse,scolarité}",
    "{pendant,durant} {sa,ma} jeunesse", "{pendant,durant,dans} {ses,mes} {études,jeunes années}",
    "{il fut un temps,dans le jeune âge,dans son jeune âge}",
    "il y a {des lustres,belle lurette,bien longtemps,fort longtemps,des décennies,plusieurs décennies}",
    "{le printemps dernier,l'hiver passé,l'été passé}",
    "{lorsqu'il,lorsqu'elle,lorsque j'} {était,étais} {enfant,jeune,petit,petite,bébé}",
    "lors d'{une précédente hospitalisation,une hospitalisation antérieure,un précédent séjour}",
    "[{gamin,gamine,gosse,môme}] {,\\, }{j'avais,j'étais,je faisais}",
    "quand j'étais {gamin,gamine,gosse,au lycée,au collège}"]
year: {forms: ["{193,194,195,196,197,198,199,200,201,202}{0,1,2,3,4,5,6,7,8,9}"]}
month: {forms: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]}
# With a number and `years` after it, this dates its clause.
ago: {forms: [il y a, il ya, "il y'a", il y à, "il y' a", "mois {auparavant,plus tôt}"]}
years: {forms: [an, ans, années]}
duration: {forms: ["{heure,jour,semaine}{,s}", "{12,24,36,48,72}{h, h}"]}
time_unit: {include: [years, duration], forms: [mois]}
# With these, months ago is the past too.
past_event: {forms: ["{avait,avais} {eu,fait,présenté}", "{a,ai} {eu,fait,subi}", "opéré{,e}", "{avait,ayant} {subi,bénéficié}"]}
follow_up: {lemmas: [contrôle, survie, risque, suivi, recul, prévoir, revoir, taux, mortalité, récidive, résultat, rappel,
    estimé, évalué]}
at_age: {forms: ["[à] {2,3,4,5,6,7,8,9} ans", "[à] {1,2,3,4,5,6,7}{0,1,2,3,4,5,6,7,8,9} ans"]}
healed: {lemmas: [consolidé, cicatrisé, calcifié, constitué, traité, opéré, connu, déplacé, séquellaire, stable, droit, gauche]}
# What began in the past may still go on.
onset:
  lemmas: [débuter, commencer, évoluer, installé, apparu, découvert, diagnostiqué, acheté, commandé]
  forms: [depuis, début, "découverte{,s}", "remont{e,ent,ant,er,ait,erait,eraient}"]
continuing: {lemmas: [persistant, persistance, résiduel, récidive]}

# A finding that "impose l'arrêt" or "doit faire consulter" is only foreseen.
calling_for:
  forms: ["{impose,imposent,imposera,justifie,justifiera,nécessite,nécessitera} {l'arrêt,une consultation,un avis,d'arrêter,de consulter}",
    "{doit,doivent,devra} {,vous ,le ,la ,l'}{amener,conduire,inciter} à {consulter,reconsulter,arrêter,interrompre,prévenir}",
    "{doit,doivent,devra} faire {consulter,reconsulter,arrêter,interrompre,suspendre}", "{doit,doivent,devra} être signalé{,e,s,es}"]
conditional:
  profiles: [default]
  forms: [si, "[s']{il,ils}", si jamais, "en cas {de,d',d}", "{au,dans le,pour le} cas où", "en ca {de,d'}",
    "dans l'{éventualité,hypothèse} {de,d',où}", "dans l'éventualité {que,qu'}", advenant, "{dans le cas,au cas} d'apparition {de,d'}",
    "à {,la }condition {que,qu',de,d'}", "{à supposer,en supposant,en admettant,à moins,pour peu} {que,qu'}",
    "{supposons,imaginons,imaginez,admettons} {que,qu'}", "[{dès,sitôt} qu']il y a", "[sitôt qu']{un,une}",
    "dès {l'apparition,les premiers signes,le moindre,la moindre}", "dès que vous {avez,sentez,ressentez,constatez,remarquez,présentez}",
    "{au premier signe,aux premiers signes} {de,d'}", "devant {tout,toute}", "en présence {de,d'} tout{,e}",
    "{à l'apparition,lors de l'apparition} de tout{,e}",
    "{consulter,reconsulter,revenir,appeler,consultez} {,rapidement ,en urgence ,sans tarder ,immédiatement }[devant]",
    "{médecin,consulter,consultez,appeler,prévenir,revenir,arrêter,urgences} [en présence {de,d'}]",
    "[{surveiller,surveillez,surveillera,guetter,guettez}] {l'apparition,la survenue,tout,toute}",
    "{attentif,attentive,attentifs,vigilant,vigilante} {à,quant à} {l'apparition,la survenue,tout,toute}",
    "[{surveillance,surveiller,dépistage,guetter}] {des signes,les signes,de signes,d'éventuels,d'éventuelles,de l'apparition,de la survenue}",
    "[{pouvez,pourriez,pourrez}] {,aussi ,également ,parfois ,alors }{observer,ressentir,présenter,développer,constater,remarquer,avoir,éprouver,être,devenir,souffrir,vous sentir}",
    "on [peut] {,aussi ,également ,parfois }{observer,ressentir,présenter,développer,constater,remarquer,avoir,éprouver}",
    "il [{est possible,se peut,peut arriver} que] {vous,votre}",
    "effets {secondaires,indésirables} {possibles,fréquents,attendus,éventuels,les plus fréquents} {sont,incluent,comprennent}",
    "[tant que] vous", "il [peut] y avoir", "dans {les cas suivants,les situations suivantes}", "il arrive {,parfois ,souvent }{que,qu'}",
    "{complications,risques} {possibles,éventuels,éventuelles} {sont,incluent,comprennent}", "risques sont les suivants"]
# These make their subject the thing that may happen.
occurring:
  forms: [survenir, apparaître, réapparaître, arriver, "se [{produire,développer,manifester,déclarer}]", "s'[{installer,observer}]",
    "[être] {observé,constaté,noté,rapporté,ressenti,signalé,provoqué,déclenché}{,e,s,es}"]
# These make it their object.
causing:
  forms: [entraîner, provoquer, causer, induire, déclencher, augmenter, aggraver, majorer, favoriser, occasionner, engendrer, accroître,
    exposer, former, "[être] associé{,e,s,es} à", "se [traduire] par", "[{conduire,aboutir,mener}] à", "[évoluer] vers", compliquer, accompagner,
    "{peut,peuvent,aussi,également,parfois,\\,} [être] {responsable,responsables,à l'origine}", "[avoir] {un effet,des effets}",
    "susceptible{,s} {de,d'} [{présenter,développer,avoir,faire}]"]
can: {forms: [peut, peuvent, pouvant, "susceptible{,s} {de,d'}"]}
# The sentence is from a medicine's leaflet.
leaflet_word: {forms: ["{ce,ces} médicament{,s}", "[ce traitement] {peut,pourrait}", "votre {médecin,pharmacien,traitement}", "{si,lorsque} vous",
    "si l'un {de ces,des}", ": ·", "effet{,s} indésirable{,s}", "cette notice",
    "{consultez,contactez,prévenez,avertissez,informez}"]}
# A risk or a purpose that governs one list.
prospect:
  profiles: [default]
  forms: ["{vaccination,vaccin,vacciné,vaccinée,protège,protéger,prémunir,prémunit,immuniser} contre", "pour [dépister]",
    "risque{,s} {de,d',d}", "{risquent,risquait,risquant,risquez,risqueriez} {,davantage ,plus ,aussi }{de,d'}", "{attention,gare} {au,aux} risque{,s}",
    "risque{,s} {,plus ,très }{accru,élevé,majoré,augmenté,important,potentiel,faible,grand,éventuel,possible,majeur,théorique}{,s} {de,d'}",
    "{le,un,au,du,haut,à} [risque] {hémorragique,infectieux,thrombotique,thromboembolique,suicidaire,allergique,embolique}",
    "{pour,afin de,afin d',de,d',et,ou} [{prévenir,éviter}]", "{visant,vise,destiné,destinée,sert,aide,aident,contribue,contribuant} à [{prévenir,éviter}]",
    "[{prévient,préviennent}] {la,l',les} {formation,apparition,survenue,récidive,récidives,rechutes,crises}", "{pour,afin de} ne pas",
    "{prévention,prophylaxie} {de,d',du,des}", "{préventif,préventive,prophylactique} {de,d',du,des,contre}", "en prévision {de,d'}",
    "à la recherche {de,d',du,des}", "[{craignant,redoutant,appréhendant}] {les,le,la,l',un,une,des,son,sa,ses}", "{par crainte,de peur} {de,d',que,qu'}",
    "{prévenu,informé,averti}{,e,s,es} de {la possibilité,l'éventualité}", "{mis,mise,mettre} en garde contre",
    "{expose,exposent} {à,au,aux}", "sous peine {de,d'}", "{survenue,apparition} possible {de,d'}",
    "risque {que,qu'}", "{afin de,pour} [{détecter,déceler}] {un,une,des,toute,tout}", "afin de [dépister]"]
any_case:
  include: [generic_patient]
  forms: [lorsque, "lorsqu'", quand, "en présence {de,d'}", "devant {l'apparition,la survenue}", "{de,à,signalez,surveillez,lui,médecin,pharmacien,immédiatement} [tout{,e}]",
    à la moindre, au moindre, "dans {le,les} cas {de,d'}", "de [{la survenue,l'apparition}] {de,d'}"]
generic_patient:
  forms: ["{les,aux,des} {patients,patientes,personnes,sujets,enfants,femmes} [{présentant,souffrant,ayant,atteints,atteintes}]",
    "{les,aux,des} {patients,patientes,personnes,sujets,enfants,femmes} [{qui présentent,qui souffrent,qui ont,pouvant présenter}]"]
must: {forms: ["{doit,doivent,devra,devront}", "{déconseillé,contre-indiqué,recommandé}{,e,s,es}", prudence, précaution, attention,
    "ne pas {,l'}{utiliser,administrer,prendre,donner}"]}
frequency_band:
  forms: ["{,effets indésirables ,effets secondaires ,effets }{,très ,peu }{fréquent,rare}{,s}",
    "{,effets indésirables de }fréquence {indéterminée,inconnue}"]
# After these, `si` means "so".
degree_context: {include: [copula, negator], forms: [un, une, de, aussi]}

family_history:
  forms: ["{antécédent,antécédents,atcd,atcds} {familial,familiaux,fam}",
    "{histoire,notion,anamnèse,hérédité} familiale", "{contexte,terrain} familial {de,d'}", hérédité,
    "{antécédents,atcd} {héréditaires,hérédo-familiaux,parentaux}", "{passé,historique} familial", "{atcdf,atcd-f}"]
relative:
  forms: ["{mère,père,frère,sœur,soeur,oncle,tante,cousin,cousine,neveu,nièce,aïeul,aïeule}{,s}", maman, papa, parents,
    fratrie, "{grand,grands,arrière-grand,beau,belle,demi}{-, }{mère,père,parents,frère,sœur,soeur}",
    "{son,mon,leur,ses,mes,leurs,un de ses} [{fils,mari,époux,épouse,conjoint,compagnon,enfant,enfants,filles,petit-fils,jumeau,ami,amie,voisin,collègue,colocataire,partenaire}]",
    "[{fils,fille,mari,épouse,femme,conjoint}] {du patient,de la patiente}",
    "{sa,ma,leur} [{fille,femme,compagne,conjointe,jumelle,petite-fille,voisine,collègue,famille}]",
    "dans {la,l'} [{famille,entourage}]", "une [famille] {avec,où,ayant}", "son [entourage]", "chez le [{fils,mari,conjoint}]",
    "{sa,ma,notre} [{copine,petite amie,chienne,nounou,nourrice,bru,colocataire}]", "notre [{fils,fille,enfant}]",
    "{un,une,deux,trois,des,plusieurs,ses,mes} [{collègue,camarade,voisin,voisine,ami,amie,proche}{,s}] {a,ont,avait,avaient,est,sont,de}",
    "{son,mon,notre,leur} [{chien,chat,copain,petit ami,camarade,gendre,donneur}]", "{mon,notre} [bébé]",
    "{un,une,son,sa} [{sujet contact,cas index}]", "{ses,mes,leurs} {deux,trois,quatre,2,3,4} [{enfants,fils,filles}]",
    "{le,la,du} [{donneur,donneuse}]", "{le,la} [{conjoint,conjointe,mari,partenaire}] {a,est,présente,était,avait}",
    "l'[épouse] {a,est,présente,était,avait}",
    "{papy,papi,mamie,tonton,tatie,frangin,frangine,géniteur,génitrice,bisaïeul,bisaïeule}",
    "{gd,gde}{-, }{père,mère}", "{son,mon} [{fiancé,concubin,beau-fils,filleul,parrain,patron,pote,coloc,ex-mari}]",
    "{sa,ma} [{fiancée,concubine,belle-fille,filleule,marraine,patronne,coloc,ex-femme}]",
    "apparenté{,s} {au,du} premier degré", "{mon,notre,son} [fiston]", "{ma,notre,sa} [fillette]", "{votre,vos} [{famille,proches}]"]
familial: {forms: ["familial{,e,es}", familiaux]}
background: {forms: [terrain, contexte, "antécédent{,s}", atcd, notion]}
male_relative: {forms: [père, papa, frère, fils, mari, époux, conjoint, compagnon, oncle, cousin, neveu]}
female_relative: {forms: [mère, maman, sœur, soeur, fille, femme, épouse, compagne, tante, cousine, nièce]}
# After a relative and a comma, these go on about the relative.
sufferer: {lemmas: [décédé, suivi, traité, opéré], forms: [qui, "atteint{,e}", "mort{,e}", "{porteur,porteuse,souffrant}"]}
informant:
  lemmas: [rapporter, signaler, raconter, expliquer, constater, remarquer, noter, observer, retrouvé, trouver, amener,
    accompagner, appeler, alerter, préciser, confirmer, déclarer, demander, informé, affirmer, mentionner]
  forms: ["{dit,disent,décrit,décrivent,amène,amènent,appelle,prévenu,prévenue,prévenus,pense,pensent}",
    "{s'inquiète,s'inquiètent,inquiet,inquiète,inquiets}", "l'{a,ont,amène,amènent,accompagne}",
    "{nous,me,lui} {dit,signale,rapporte,a}", "{m',nous }{a,ont}", consultent, "{nie,nient,niait}"]
companion:
  forms: [par, avec, selon, "d'après",
    "{accompagné,accompagnée,présence,dires,demande,auprès,aide,décès,domicile} {de,d',des,du}",
    "{vit,habite,retour,vivant} chez", "{remis,confié,rendu}{,e} à"]
patient:
  forms: ["{le,la,ce,cette,notre} patient{,e}", "{lui,elle,moi}-même", "quant à {lui,elle,moi}", moi,
    "l'{accompagne,amène}", je, "j'", "l'enfant", le nourrisson,
    "{le,au,du} nouveau{-, }né",
    "{il,elle,lui} {consulte,est admis,est admise,est hospitalisé,est hospitalisée,se présente}",
    "{le mien,la mienne,les miens,le nôtre,la nôtre}"]
present_time:
  forms: ["aujourd'hui", actuellement, maintenant, désormais, à présent, "ce {jour,matin,soir}", cette nuit, cette fois, cette année,
    "actuel{,le,s,les}", de nos jours, en ce moment, "depuis {hier,ce matin,peu}", "pour {l'instant,le moment}",
    "{présentement,à l'heure actuelle,dorénavant,ces jours-ci,ces derniers jours,cette semaine}"]

section:
  forms: ["histoire de la maladie{, actuelle}", "histoire {actuelle,récente,clinique}", hdm, hdlm, anamnèse,
    "motif{, d'hospitalisation, de consultation, d'admission, d'entrée, de recours}",
    "examen{, clinique, physique, à l'entrée, d'entrée, clinique d'entrée, neurologique}",
    "examens {complémentaires,paracliniques}", biologie, imagerie, constantes, interrogatoire, "indication{,s}",
    "renseignements cliniques", clinique, contexte, description, interprétation, protocole, contexte clinique, "motif de l'examen",
    technique, "résultat{,s}", "conclusion{,s}", synthèse, au total,
    "évolution{, dans le service}", "[diagnostic{,s}] :", "diagnostic{,s} {principal,de sortie,retenu,associés}",
    "traitement{,s}{, habituel, habituels, de sortie, à l'entrée, en cours, actuel}", "mode de vie", habitus, allergies,
    "conduite à tenir", cat, suivi, prise en charge, plan, comparaison, "les {plus,moins}",
    "points {forts,faibles,positifs,négatifs}", avantages, inconvénients,
    "{discussion,recommandations,ordonnance de sortie,impression diagnostique,revue des systèmes,signes fonctionnels,signes vitaux,bilan biologique,suites opératoires,compte rendu opératoire,maladie actuelle,histoire sociale}"]
history_section:
  forms: ["{antécédents,antécédent,atcd,atcds}{, personnels, médicaux, chirurgicaux, médico-chirurgicaux, médicaux et chirurgicaux, gynéco-obstétricaux, obstétricaux, psychiatriques, notables, principaux}",
    "principaux antécédents",
    "{antécédents,atcd} {du patient,de la patiente,et comorbidités,et mode de vie,et terrain,et allergies,personnels médicaux,personnels chirurgicaux,cardiovasculaires,gynécologiques,pathologiques,médicaux notables,personnels et familiaux}",
    "passé médical",
    "{antécédents,atcd} {anesthésiques,traumatiques,néonataux,infectieux,neurologiques,oncologiques,urologiques,pertinents,significatifs,méd,chir}",
    "{historique médical,passé chirurgical,chirurgies antérieures,hospitalisations antérieures,maladies antérieures}"]
family_section:
  forms: ["{antécédents,antécédent,atcd,atcds} {familiaux,familial,fam}", familiaux, "{histoire,anamnèse} familiale",
    hérédité, "{antécédents,atcd} {héréditaires,hérédo-familiaux,médicaux familiaux}", historique familial]
advice_section:
  forms: ["signes {d'alerte,d'alarme,devant faire reconsulter,devant amener à consulter,à surveiller}",
    "consignes de {reconsultation,surveillance}", "effets {indésirables,secondaires} possibles",
    "quand {consulter,reconsulter}", "{motifs,critères} de reconsultation",
    "symptômes {d'alerte,d'alarme,à surveiller}", "complications {possibles,éventuelles}"]

idiom:
  forms: ["{décrit,décrite,décrits,décrites,cité,citée,vu,vue,visualisé,visualisée,noté,notée} [{précédemment,antérieurement}]",
    "[{précédemment,antérieurement}] {décrit,décrite,décrits,décrites,cité,citée,visualisé,visualisée,visible}",
    "{même,comme} {si,s'il,s'ils}", "si bien {que,qu'}", "s'il {vous,te} plaît", "si {besoin,nécessaire}",
    "{mère,père} {de famille,au foyer}",
    "{enfant,aîné,aînée,cadet,cadette,benjamin,benjamine,dernier,dernière} de la [fratrie]", une fratrie, "{dure,pie}{-, }mère", "{cellule,solution,maison,teinture,carte}{-, }mère",
    "{unique,aîné,aînée,cadet,cadette,benjamin,benjamine,dernier,dernière} de sa famille", "chez notre enfant",
    "[sevré{,e}] {de la ventilation,du respirateur,de l'oxygène,en oxygène,des drogues,des amines,des catécholamines}",
    "{cellules,cartes} mères", "à l'âge de la", "[{mère,père}] {de,d'} {un,une,deux,trois,quatre,cinq,1,2,3,4,5}",
    "[ancien{,ne}] de {deux,trois,quatre,cinq,six,huit,dix,quinze,quelques,plusieurs}",
    "{récent,récente,récents,récentes} {ou,ni} {ancien,ancienne,anciens,anciennes}"]

# After a history, these bring in the present illness.
arrival:
  lemmas: [hospitalisé, adressé, transféré, amené]
  forms: ["{admis,reçu,référé,évacué}{,e,es}", consulte, consultait, consultant, a consulté, "se présente", présentant, "se plaint", vient,
    victime, "ayant {présenté,consulté}", "{vu,vue,revu,revue,pris en charge,prise en charge} pour", accusant, souffrant]
# These start what is to be done if a condition is met.
instruction:
  forms: ["{consult,reconsult,appel,contact,arrêt,donn,administr,inject,début,réalis,augment,diminu,appliqu,utilis,demand,rinc,retourn,renvoy,avis}{er,ez}",
    "{prendre,prenez,revenir,revenez,faire,faites,prévenez,prévoir,suspendre,interrompre,veuillez}"]
# With a date, these tell of the visit that the note is about.
visit_verb:
  forms: ["{admis,réadmis,référé,évacué,adressé,transféré,amené}{,e}", "[reçu{,e}] {en,dans,aux,pour}", "vu{,e} en consultation", consulte, consultait, consultant, consulté,
    "{se,s'est} présent{e,é,ée,ait}", "[hospitalisé{,e}] {dans,en,au} {notre,le} {service,formation,unité}"]
