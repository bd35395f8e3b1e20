# French function words, and the words that show where a clause or a list ends.

adversative:
  forms: [mais, cependant, toutefois, néanmoins, pourtant, en revanche, par contre, "{alors,tandis} {que,qu'}", sauf,
    hormis, excepté, à part, mis à part, sinon, "en dehors {de,d',du,des}", "à l'exception {de,d',du,des}",
    "[si ce n'est] {un,une,le,la,les,l',des,que,qu',quelques}", au contraire, juste,
    "[{seulement,uniquement,simplement,plutôt}] {un,une,des,quelques,du,de la}",
    "seul{,e,s,es} {un,une,le,la,les,l',persiste}", par ctre, "[{au profit,à la place}] {de,d',du}",
    "[si ce n'est] {de,d',du}", dommage, "quoi qu'il en soit", en tout cas, "à l'inverse", a contrario, en contrepartie,
    "{nonobstant,n'empêche que,cela dit,ceci dit,cela étant,malgré tout}",
    "{exception faite,abstraction faite} {de,d',du,des}", "{cependent,néamoins,néanmois,parcontre,hormi}", "[{ou,et}] si {vous,votre}"]
subordinator:
  forms: [car, "parce {que,qu'}", "{puisque,puisqu',lorsque,lorsqu',quoique,quoiqu'}", quand,
    "{bien,pour,afin,depuis,avant,après,pendant,dès,vu,étant donné,de sorte,si bien,tant} {que,qu'}", "même {si,s'}",
    malgré, "{en dépit,à cause,en raison,du fait,compte tenu,au vu,au décours} {de,d',du,des}",
    "{grâce,suite} {à,au,aux}", "[{vu,vue}] {le,la,les,l',son,sa,ses}",
    étant donné, donc, "d'où", "ce {qui,que,qu'}", dont,
    "{lequel,laquelle,lesquels,lesquelles}", puis, chez, "c'est pourquoi", du coup]
affirmer:
  forms: ["{admis,admise,hospitalisé,hospitalisée,adressé,adressée,consulte,consultant,vient,revient,se présente,transféré,transférée,amené,amenée} {,ce jour ,aux urgences ,en urgence }pour",
    "positi{f,fs,ve,ves} pour", "{reconnaît,avoue,admet}", "{confesse,concède}"]
relative_pronoun:
  forms: [qui, que, "qu'", ke]
subject_pronoun:
  forms: [il, ils, elle, elles, je, "j'", "on", tu, "c'", ça, cela, ya, "[c] {pa,pas,trop,juste,du}", jai, cest,
    "[g] {pa,pas,eu}"]
article: {forms: [le, la, les, "l'", un, une]}
possessive: {forms: [son, sa, ses, mon, ma, mes, leur, leurs, notre, nos, votre, vos]}
# They present what follows as known to exist.
definite:
  include: [possessive]
  forms: [le, la, les, "l'", ce, cet, cette, ces]
of: {forms: [de, "d'", d, du, des]}
determiner:
  include: [article, definite, of]
  forms: [tout, toute, tous, toutes, "autre{,s}", moindre, quelconque, quelques]
clitic: {forms: [y, en, se, "s'", me, "m'", te, "t'", lui, nous, vous]}
clause_opener:
  include: [subject_pronoun]
  forms: [nous, vous, lui, moi, est, sont, était, étaient, ont, avait, avaient, "[a] {été,eu,présenté}",
    "{présente,présentait,présentant,persiste,reste,existe,rapporte,signale,décrit,se plaint,souffre}",
    "{présence,une présence,la présence,persistance,apparition,majoration,découverte} {de,d',du,des}", à noter, "{patient,patiente}",
    "{reprise,amélioration,régression,normalisation,stabilité,aggravation,conservation,respect} {de,d',du,des}",
    avez, êtes, souffrez, présentez]
coordinator: {forms: [et, ou, ni, et/ou, "ainsi {que,qu'}", voire]}
# These close a list that one negation covers.
list_closer: {forms: [ou, ni, et/ou, voire]}
copula:
  forms: [est, sont, était, étaient, été, être, étant, suis, sommes, êtes, fut, sera, seront, serait, seraient, soit,
    soient, "{reste,restent,restait,restaient,demeure,demeurent}", "{revenu,avéré,révélé,jugé}{,e,s,es}",
    "{revient,reviennent,revenant}", "{s'avère,s'avèrent,se révèle,se révèlent,s'est,se sont}"]
auxiliary:
  include: [copula, clitic]
  # Alone, "AIT" is a diagnosis.
  forms: [a, ai, as, ont, avons, avez, avait, avais, avaient, ayant, avoir, eu, aurait, auraient, pu, peut,
    "{il,elle,on,y,en,qui,n',l',m'} [ait]", "[ait] {été,eu,pu,un,une,des,fait,présenté}",
    peuvent]
# Verbs that show a clause to have reached its predicate.
finite_verb:
  forms: [est, sont, était, étaient, ont, avait, avaient,
    "{il,elle,on,qui,y,n',l',en} [a]", "[a] {été,eu,un,une,des,pu,présenté,consulté,fait,développé,bénéficié,montré,révélé}",
    "[{présente,montre,révèle}] {un,une,des}", se plaint, "[persistance] {de,d',du,des}",
    "{tousse,vomit,saigne,crache,boite,dort,mange,boit,fume,respire,garde,continue,fonctionne,chauffe,grince,fuit,tient}",
    "{rapporte,signale,souffre,restent,demeure,demeurent}", "[décrit] {un,une,des,le,la,les,l',pas,aucun,aucune}", "{peut,peuvent,doit,doivent}"]
mid_adverb:
  forms: ["{le,la,les} plus", désormais, ainsi, très, trop, assez, bien, fort, plus, encore, toujours, déjà, aussi, également, donc, tous,
    toutes, "{a,ont} [depuis]", du tout, même, non plus, a priori, tout à fait, cependant, toutefois, pourtant,
    "{formelle,totale,complète,définitive,entière,raisonnable,franche,claire,nette,forte,haute,finale,rapide,actuelle,initiale,stricte,réelle,clinique,radiologique,biologique,secondaire,spontané,vrai,absolu,quasi,véritable}ment",
    heureusement, malheureusement, hélas, surtout, cruellement, pratiquement, presque, plutôt,
    parfois, rarement, souvent, exceptionnellement, occasionnellement, alors,
    avant tout, en premier lieu, en priorité, en première intention]
presence:
  lemmas: [retrouver, trouver, montrer, objectiver, révéler, noter, observer, constater, visualiser, identifier,
    détecter, déceler, démontrer, individualiser, palper, présenter, exister, signaler, rapporter, mentionner, isoler,
    confirmer, diagnostiquer, réaliser, effectuer, pratiquer, administrer, comporter, posséder, disposer, développer,
    déclarer, documenter, remarquer, visible, palpable, décelable, détectable, identifiable, individualisable,
    perceptible, audible, disponible, présent, vu, perçu, reçu, connu, retenu, survenu, apparu, réapparu, entendu,
    fourni, ressenti, établi, nécessaire, indiqué, intégrer, proposer, équipé, doté, muni, consommer, exprimer, réuni,
    rempli, relever, repérer, verbaliser, recenser, authentifier, avéré, prouvé, notable, évident]
  forms: ["{mis,mise,mises,met,mettent,mettait,mettaient,mettant,mettre} en évidence",
    "{décrit,prescrit,fait,inclus,pris,entrepris,requis}{,e,s,es}",
    "{voit,voir,vois,perçoit,retient,retenir,ressent,contient,prend,prends,reçoit,souffre,plaint,apparaît,survient,revient}", "s'[agit]",
    "{à signaler,à noter,à déplorer}", "pas [{récidivé,livré,livrée,livrés,livrées}]", de retour, au rendez-vous, "{pas,plus} [là] .",
    "{compris,comprise,comprises}",
    "{comprend,comprennent,inclut,incluent,offre,offrent,fournit,fournissent,contiennent}",
    "{était,est,étaient,sont} pas [dans {la boîte,le colis,le carton,l'emballage,le paquet}]",
    "{reproduit,renouvelé,répété}{,e,s,es}", "{éprouvé,allégué,manifesté,discerné,aperçu}{,e,s,es}",
    "{éprouve,allègue,discerne,aperçoit,discernable,objectivable,repérable,observable}"]
# Not to mention one's own illness leaves it real.
telling: {lemmas: [signaler, mentionner, déclarer, remarquer, révéler]}
evidence:
  forms: ["{signe,signes,stigmate,stigmates,trace,traces,notion,image,images,aspect,preuve,preuves,critère,critères,symptôme,symptômes,épisode,épisodes,présence,apparition,survenue,diagnostic,tableau} {de,d',du}",
    "{argument,arguments,élément,éléments} {pour,contre}", "{argument,arguments,élément,éléments}",
    "en faveur {de,d',du}", "{à type,à titre} {de,d'}", "{traitement,traité,traitée} par",
    "{allergie,allergies,allergique,intolérance,recours} {à,au,aux}",
    "{clinique,cliniques,radiologique,scanographique,échographique,biologique,formel,objectif,évident} [pour]",
    "{pas,jamais} [associé{,e,s,es} {à,au,aux}]", "{conclu,conclut,conclure} à",
    "[{suivi,suivie,connu,connue} pour] {un,une,des}", "{atteint,porteur,victime} {de,d',du}", "porteuse {de,d',du}",
    "pas [atteinte {de,d',du}]",
    "{correspond,correspondent,correspondait,ressemble,ressemblent,ressemblait,conclut,aboutit} pas [à]",
    "{abouti,donné lieu} à", "{évolué,évolution} vers", "{évolue,évoluait} pas [vers]"]
list_filler:
  forms: ["suivant{,e,s,es}", "{signes,symptômes,éléments}", ci-dessous, notamment, en particulier,
    "tel{,le,s,les} {que,qu'}"]
change:
  lemmas: [modification, changement, amélioration, aggravation, évolution, évolutivité, progression, majoration,
    augmentation, diminution, régression, réduction, variation, soulagement, croissance, explication, cause, étiologie,
    réponse, efficacité, disparition, différence, impact, influence, bénéfice, baisse, hausse, dégradation,
    accentuation]
  forms: ["[{extension,contrôle,effet,traitement,complication,complications,retentissement}] {du,des,de la,de l',pour}",
    "autre{,s} [localisation{,s}]",
    "{recrudescence,exacerbation,atténuation,intensification,détérioration,stabilisation,décroissance,apaisement,accroissement,fluctuation} {du,des,de la,de l'}"]
adjunct_marker:
  forms: [dans, ds, sur, sous, après, avant, pendant, durant, depuis, pour, pr, par, à, au, aux, vers, contre, devant,
    avec, concernant, "{lors,au cours,au niveau,en regard,autour,près} {de,d',du,des}", "en {rapport,lien} avec",
    "{en amont,en aval,à distance,au contact,au sein,à proximité,à côté,en dessous,au-dessus,au-dessous,le long,à propos,au sujet,vis-à-vis} {de,d',du,des}",
    "[post] {ingestion,effort,chute,chirurgie,ponction,biopsie,chimiothérapie,radiothérapie,dialyse,transfusion,injection}",
    "{au décours,à l'issue,au moment,à l'occasion} {de,d',du,des}"]
accompaniment: {forms: [avec, "associé{,e,s,es} {à,au,aux}"]}
# After "X sans Y", these go back to X and bring in something that is there.
sequel:
  forms: ["{compliqué,accompagné,suivi,précédé,entouré}{,e,s,es} {de,d',du,par}", "responsable{,s} {de,d',du}",
    "à l'origine {de,d',du}", "{révélateur,révélatrice} {de,d',du}", "{se compliquant,s'accompagnant} {de,d'}",
    "siège {de,d'}", "évoluant {dans,depuis}", "dans un {contexte,tableau}", mesurant, "[ainsi {que,qu'}] {un,une,des}"]
# What a known lesion may do or undergo.
spread: {lemmas: [extension, dissémination, propagation, rupture, complication, envahissement, rehaussement, surinfection,
  fissuration, rémission,
    transformation, déplacement, consolidation, reperméabilisation, recanalisation, malignité, dégénérescence,
    cancérisation, torsion, étranglement, incarcération, migration, fistulisation, abcédation, excavation, nécrose, saignement,
    vascularisation, lavage, contraste, hypermétabolisme, enclavement, décompensation, chirurgie, exérèse, résection, ablation,
    biopsie, ponction, drainage, caractérisation, caractère, gravité, activité, agressivité],
  forms: ["effet de [masse]"]}
# These stand for a whole adjective before "ou" and "et": "intra ou extrahépatique".
combining_form: {forms: [intra, extra, supra, infra, endo, exo, péri, para, rétro, hypo, hyper, uni, pré, post, macro, micro]}
other: {forms: ["autre{,s}"]}

colon: {forms: [→, ⇒]}
no_answer:
  forms: [non, "aucun{,e}", néant, jamais, rien, nég, "négati{f,fs,ve,ves}", "absent{,e,s,es}", absence, ras,
    "pas connu{,e,s,es}", pas du tout, "pas à {sa,ma,notre} connaissance"]
open_answer: {forms: ["inconnu{,e}", "incertain{,e}", "douteu{x,se}", possible, probable, nsp,
    "{indéterminé,suspecté}{,e}", "{équivoque,peut-être}"]}
nil_report: {forms: ["sans {particularité,particularités,intérêt}", rien à signaler, "non {contributifs,significatifs,renseignés}", inconnus]}
choices: {profiles: [default], forms: ["(oui/non)", "(oui ou non)", "(o/n)"]}
lineage: {forms: ["{maternel,paternel}{,le,s,les}"]}
reply_label: {forms: ["{r,réponse}:"]}
negative_result: {forms: ["négati{f,fs,ve,ves}", "négativé{,e,s,es}", nég, ras]}
no_letter: {profiles: [default], layout: answer, forms: ["n"]}
yes_letter: {layout: answer, forms: [o]}
yes_answer: {forms: [oui, "présent{,e,s,es}", "positi{f,fs,ve,ves}"]}

abbreviation:
  forms: [m., mme., mlle., dr., pr., cf., env., ex., p. ex., vs., susp., prob., sd., dg., tt., ttt., cp., av., chir.,
    méd., fig., réf., tél., c.-à-d.]
open_word:
  include: [of, ne]
  forms: [le, la, les, "l'", un, une, et, ou, ni, sans, avec, pour, par, dans, sur, en, à, au, aux, que, "qu'", qui,
    pas, son, sa, ses, est, sont, été, être, peut, peuvent, ont]
continuing_word: {forms: [de, "d'", du, ou, ni, et, que, "qu'"]}

# Predicates of being there that need no copula.
intransitive:
  forms: ["{existe,existent,existait,exister,apparaît,survient,revient,récidivé}",
    "{retrouvé,visualisé,vu,perçu,fourni,inclus,livré,reçu,réalisé,fait,identifié,objectivé}{,e,s,es}",
    "{visible,palpable,décelable,identifiable}{,s}", "dans {la boîte,le colis,le carton,l'emballage,le paquet}",
    "{réuni,rempli,repéré,relevé}{,e,s,es}", "{reproduit,renouvelé,répété,réapparu}{,e,s,es}"]
time_phrase:
  forms: ["ce {jour,matin,soir,midi}", cette nuit, "{la veille,le lendemain,le matin,le soir,la nuit}", hier,
    "aujourd'hui", "{lun,mar,mercre,jeu,vendre,same}di", dimanche, "{le jour,la semaine,le mois,l'année} {suivant,suivante,d'après}"]
setting:
  forms: [après, depuis, sous, sur, devant, pendant, "{dans un,dans le,en} {contexte,cadre}",
    "{lors,au cours} {de,d',du}",
    "{au contact,en regard,au sein,en amont,en aval} {de,d',du,des}", "responsable{,s} {du,des,de la,de l'}", "dès {son,sa,le,la,l'}",
    "{expliquer,expliquant} {le,la,les,l'}", "{compte,origine} {du,des,de la,de l'}"]
# A finding that is absent only then is there at other times.
occasion:
  forms: ["{la nuit,le jour,le matin,le soir,la journée}", "au {repos,réveil}", en permanence, tout le temps,
    tous les jours, "pas [toujours]", constamment]
# So is one that was only absent before.
back_then:
  forms: [initialement, antérieurement, précédemment, auparavant, "sur {le,la,les,l'} {précédent,précédente,précédents,antériorité,comparatif}",
    "sur {le,la,les,l'} {examen,scanner,irm,tdm,cliché,clichés,radiographie,radiographies,bilan,étude} {précédent,précédente,antérieur,antérieure,initial,initiale}{,s}"]

relativizer: {forms: [qui, que, "qu'", dont, où, "{lequel,laquelle,lesquels,lesquelles,auquel,auxquels,auxquelles,duquel}"],
  accents: exact}
complementizer: {forms: [que, "qu'"]}
complement_taker: {include: [belief]}
anaphor: {forms: [celui-ci, celle-ci, ceci, cela, ce dernier, cette dernière, "ce{,tte} {diagnostic,hypothèse}"]}
announcer: {forms: ["suivant{,e,s,es}", "ci-{dessous,après}", "parmi {ceux,celles}-ci", comme suit, "{ces,tels} {signes,symptômes}"]}
exemplifier: {forms: ["tel{,le,s,les} {que,qu'}", notamment, en particulier, par exemple, "à type {de,d'}", à savoir, y compris,
    "{signes,symptômes,problèmes,troubles,complications,effets}{,\\,} [comme]"]}
obligation: {forms: [doit, doivent, devait, devra, devront, devrait, devraient]}
preposition: {include: [of, adjunct_marker], forms: [en, chez, parmi, selon, entre]}
bound_preposition:
  forms: ["[parmi] {les,ces}", "{et,ou} [{au,aux}] {virus,VIH,HIV,VHB,VHC,HPV,HTLV,CMV,covid,coronavirus,SARS,SRAS}"]
cause: {forms: [car, "parce {que,qu'}", "{à cause,en raison,du fait} {de,d',du,des}", "suite {à,au,aux}",
    étant donné, "{compte tenu,au vu} {de,d',du,des}"]}
having: {lemmas: [présenter, développer], forms: [a, ont, avait, avaient, eu]}
title: {forms: [madame, monsieur, mme, mr, m., mlle, docteur, dr, pr]}
# Nouns of being there, which hand an adjective's doubt on to what follows "de".
trace: {lemmas: [présence, existence, trace, survenue, apparition, notion]}
faculty: {forms: [marcher, dormir, manger, respirer, parler, uriner, avaler, appétit]}
