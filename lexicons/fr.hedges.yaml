# French speculation. lexicons/ud.yaml explains the shared classes.

modal:
  forms: ["pourr{ait,aient}", "{aurait,auraient} pu", "[{devrait,devraient}] {correspondre,être lié,être dû}",
    "il se {peut,pourrait}",
    "[{peut,peuvent,pouvait,pouvant}] {,aussi ,également ,bien }{correspondre,s'agir,traduire,témoigner,refléter,représenter,expliquer,s'expliquer,cacher,masquer,révéler,signer,relever,s'intégrer,entrer dans,rentrer dans,faire partie,venir,provenir,résulter}",
    "[{peut,peuvent,pouvant}] être {dû,due,dus,dues,lié,liée,liés,liées,secondaire,secondaires,en rapport,en lien,en faveur,le signe,les signes,des signes,le témoin,un,une,d'origine}",
    "[{doit,devait}] {s'agir,y avoir,être un,être une,venir de,venir du}",
    "[{doit,doivent,devait}] être {du,de la,dû,due,lié,liée}",
    "[{peut,peuvent}] être présent{,e,s,es}",
    "[{peut,peuvent,pouvant}] {cadrer,s'inscrire,simuler,indiquer,signifier,annoncer,dissimuler,orienter}",
    "[pouvant] {constituer,rendre compte,passer pour,être responsable,être responsables,être à l'origine}"]
# Possibility in general: a hedge in the corpora, and hypothetical in a record (see `conditional`).
possibility:
  kind: speculation
  profiles: [bioscope, review, nubes]
  forms: ["[{peut,peuvent,pouvant}] {entraîner,provoquer,causer,induire,survenir,apparaître,se produire,favoriser,jouer,contribuer,augmenter,diminuer}"]
# The SFU Review guidelines count every condition and every modal verb.
broad_hedge:
  kind: speculation
  profiles: [review]
  forms: [si, "[s']{il,ils}", peut, peuvent, "devr{ais,ait,iez,aient}", "{espère,espérons}"]
# The conditional mood reports what is not vouched for: "il aurait chuté".
conditional_mood:
  kind: speculation
  forms: ["{aur,ser,fer,ir}{ait,aient}", "*erait", "*eraient", "*irait", "*iraient", "*viendrait", "*viendraient",
    "*tiendrait", "{prendr,dépendr,répondr,souffrir,perdr,boir,mettr}{ait,aient}"]
# Imperfects that end like a conditional, and conditionals of politeness.
false_conditional:
  kind: pseudo
  forms: ["{t,att,ret,ét,dés,resp,transp,asp,insp,exp,soup,adm,dél,déch,écla,chav,v}{irait,iraient}",
    "{aim,souhait,préfér,désir,appréci,mérit,conseill,recommand,nécessit}{erait,eraient}", "conviendrait",
    "{op,esp,préf,dig,g,tol,consid,accél,av,rév,récup,diff,lib,alt,adh,gén,exag,ins}{érait,éraient}",
    "permettr{ait,aient}",
    "{serait,seraient,pourrait être,pourraient être} {utile,souhaitable,nécessaire,préférable,indiqué,indiquée,réalisé,réalisée,proposé,proposée}{,s}",
    "pourr{ait,aient} {compléter,bénéficier,préciser,aider,permettre}"]

hedge_adverb:
  forms: [peut-être, peut etre que, "{c'est,s'agit,a,est} [peut être]", "à {mon,notre} avis",
    "[peut être] {aussi,bien,même}", probablement, possiblement, vraisemblablement, apparemment, éventuellement,
    potentiellement, hypothétiquement, supposément, prétendument, soi-disant, a priori, sans doute, sûrement,
    semble-t-il, paraît-il, selon toute vraisemblance, ptet, ptêtre, à première vue, certainement, p-e, p.-ê., ptetre,
    probablt, "selon {moi,toute probabilité}", "à ce qu'il paraît",
    "il y a {des,de fortes,de grandes,de bonnes,peu de} chances {que,qu'}", "fort à parier {que,qu'}",
    "{aparemment,apparament,apparamment,peut-etr,peutêtre}",
    "{présumément,plausiblement,censément}", "{selon,de} toute apparence",
    "{sauf erreur,si ça se trouve,jusqu'à preuve du contraire}", "à mon {sens,humble avis}", en première hypothèse,
    "\\, [en premier lieu] {un,une}"]
hedge_adjective:
  lemmas: [possible, probable, vraisemblable, éventuel, potentiel, plausible, hypothétique, improbable, équivoque,
    putatif, envisageable]
  forms: ["peu {probable,vraisemblable}{,s}", "douteu{x,se,ses}", "incertain{,e,s,es}",
    "à {confirmer,discuter,évoquer,suspecter,craindre,rechercher}", "non certain{,e}", "prob.",
    "[{envisagé,envisagée,discuté,discutée}] {devant,en premier}", "{non,pas} impossible", "n'est pas impossible",
    "{doit,doivent,devra,devront,devrait} être {recherché,évoqué,suspecté,envisagé,discuté,confirmé}{,e,s,es}",
    "à {envisager,privilégier,considérer,infirmer,authentifier}", "en {cours,attente} de confirmation",
    "{est,sont,reste,semble,hypothèse,piste,origine} [privilégié{,e,s,es}]", "non {,encore }{confirmé,prouvé}{,e,s,es}",
    "à {étayer,prouver}", "{présomptif,présomptive,conjectural}",
    "non {vérifié,avéré}{,e} à ce jour", "à {corroborer,objectiver}", "{sujet,sujette} à caution",
    sous réserve de confirmation, "ne {peut,peuvent} {,pas }être affirmé{,e,s,es}",
    "{peut,peuvent,pourrait,pourraient} {,aussi ,également }être {évoqué,suspecté,envisagé,discuté}{,e,s,es}",
    "{est,reste} {une,un} {,autre }[{alternative diagnostique,diagnostic possible,diagnostic probable,possibilité}]"]
hedge_link:
  forms: ["{suspicion,suspicions,suspiçion,susp,susp.,soupçon,présomption,hypothèse,possibilité,éventualité,probabilité,menace,crainte,impression} {de,d',d,du}",
    suspicion, susp, suspi, "suspect{,e,s,es} {de,d'}", "{évocateur,évocatrice,suggestif,suggestive}{,s} {de,d',du}",
    "[{rappelle,rappelait,rappelant}] {celui,celle} {de,d',du}", "compatible{,s} avec", "doute{,s} {sur,quant à,concernant,entre}", "{,plutôt ,davantage }en faveur {de,d',du,des}",
    "{aspect,image,signe,signes} [douteu{x,se} {de,d'}]",
    "{soupçons,présomptions} {de,d'}",
    "{incertitude,incertitudes} {sur,quant à}",
    "pouvant faire {penser,songer} à",
    "{aspect,tableau,image,clinique} [{cohérent,cohérente,concordant,concordante} avec]",
    "{compatible,compatibles} {en premier,en premier lieu,avant tout,surtout,également,aussi,plutôt,notamment} avec",
    "compatible{,s} {,\\, }dans {le,ce} contexte{,\\,} avec", "en faveur {en premier,en premier lieu,avant tout,plutôt} {de,d'}",
    "{évocateur,évocatrice}{,s} {,\\, }{en premier,en premier lieu,avant tout,dans le contexte,dans ce contexte}{,\\,} {de,d'}",
    "{suspect,suspecte,suspects,suspectes,douteux,douteuse,douteuses} pour",
    "{peut,peuvent,pouvant,pourrait,pourraient} être {compatible avec,compatibles avec,en faveur de,en faveur d',évocateur de,évocateur d'}",
    "{peut,peuvent,pouvant,pourrait,pourraient} {s'intégrer,s'inscrire,entrer,rentrer} dans le cadre {de,d',du}",
    "hypothèses {d'un,d'une}", "mais [plutôt {d'un,d'une}]", "[en accord avec] {un,une}",
    "{difficile,impossible}{,s} à {différencier,distinguer} {de,d'}"]
# "D'allure virale" doubts one word.
looks_like: {kind: speculation, forms: ["d'allure"]}
hedge_verb:
  lemmas: [suspecter, soupçonner, supposer, présumer, évoquer, suggérer]
  forms: ["{fait,font,faisait,faisaient,faisant,faire,ferait,feraient} {évoquer,suspecter,craindre,discuter,redouter,soupçonner}",
    "{fait,font,faisait,faisaient,faisant} {penser,songer} {à,au,aux}",
    "{laisse,laissent,laissant} {penser,supposer,présager,craindre,suspecter}",
    "[{pense,penses,pensons,pensent,pensait,pensais,pensé}] {que,qu',avoir,être}",
    "[{pense,pensons,pensent,pensait,pensé,penser} à] {un,une}",
    "[{crois,croit,croyons,croient,croyais,croyait}] {que,qu',avoir}",
    "[{crains,craint,craignons,craignent,redoute}] {que,qu',un,une}", "{je,on,nous} [{doute,doutons}]",
    "[{imagine,estime,estimons}] {que,qu'}", "on [{dirait,aurait dit}]", "l'impression {que,qu',de,d'}",
    "{se demande,me demande,demandons,savoir,sais pas,sait pas,ignore,ignorons,vérifier,déterminer} [{si,s'}]",
    "{ressemble,ressemblent,ressemblant,ressemblait} {à un,à une,à du,à de la,à des}",
    "{hésite,hésitons,hésitation} entre", "{oriente,orientent,orientant,orientait,orientaient,orienté} vers",
    "{penche,penchons,pencherais,penchait} pour", "[{parie,parierais,jurerais,dirais,présume}] {que,qu',pour}",
    "à [croire] {que,qu'}",
    "{dire,sais,savent,savons pas,savais pas,demandé,demandait,demandais,demander,voir,préciser} [{si,s'}]",
    "{est,sont,été,était,étaient,fut,donc} [{envisagé,discuté}{,e,s,es}]",
    "[{envisage,envisagé,envisageons,discute,discuter}] {un,une,le diagnostic,l'hypothèse}",
    "{diagnostic,hypothèse,origine,étiologie} [{envisagé,envisagée,discuté,discutée}]",
    "{crois,pense,pensons,semble,semblerait,dirais,dirait} bien {que,qu'}",
    "il se {peut,pourrait} {bien,très bien} {que,qu'}",
    "[{crois,croit,pense,pensons,crains}] {plutôt,vraiment,fort,donc,aussi,même,quand même} {que,qu'}",
    "{hésitant,hésitait,hésitent,hésité} entre", "s'{agit,agirait}-il", serait-ce, "[est-ce] {un,une,du,de la,dû,lié}",
    ne serait-ce pas, "[n'est-ce pas] {un,une,du,de la,plutôt}", "ne s'{agit,agirait}-il pas",
    "{ressemble,ressemblent,ressemblait} {fort,bien,plutôt,beaucoup,fortement,davantage,plus} {à un,à une,à du,à de la,à des}",
    "{fait,font,faisait,faisant} {fortement,plutôt,d'abord,surtout,aussi,également} {évoquer,suspecter,craindre,discuter,penser à}",
    "{ai,a,avons} {,bien ,très }[peur] {que,qu'}",
    "{ne peut,ne pouvons,ne peux,impossible de,difficile de} {se,nous,me} prononcer {sur,quant à}",
    "{orientons,orienter,orientée,orientés} vers",
    "{oriente,orientent,orientons,orientant,orientait} {plutôt,davantage,fortement,aussi,également,soit,surtout,d'abord,en premier,en premier lieu} vers",
    "{jsais,chais,sai,sé} {pas,pa} [{si,s'}]", "{ai,a,avons} {,bien ,très }[peur] {d'avoir,de faire,d'être}",
    "{crains,craint,redoute} {d'avoir,de faire,d'être}",
    "{se pose,pose,posant,poser,soulève,soulevant} la question {de,d',du}", "la question {d'un,d'une}",
    "{retient,retenons,garde,gardons} {l'hypothèse,la possibilité} {de,d'}",
    "{mime,mimant,simulant,rappelant,rappelle} {un,une}", "{pense,pensent,pensons} {plutôt,surtout,d'abord} à",
    "{s'interroge,s'interroger,interrogeons,m'interroge,interrogation,questionnement} {sur,quant à}",
    "{laisse,laissent,laissant} {entrevoir,envisager,soupçonner,croire,évoquer}",
    "\\, je [{pense,crois,suppose,présume}]", "{plaide,plaident,plaidant,plaidait} {,plutôt }pour",
    "{impossible,difficile} de {trancher,choisir,distinguer,différencier} entre",
    "{privilégie,privilégions} {une,un,l'hypothèse,la piste}", "{tend,tendent} à {montrer,prouver,indiquer}",
    "{subodore,subodorons,pressens,suppute} {un,une,que,qu'}", "{s'apparente,s'apparentent,s'apparentant} à {un,une}",
    "{pointe,pointent} vers {un,une}", "{ai,a} dans l'idée {que,qu'}", "m'est avis {que,qu'}",
    "{fait,font} {pencher pour,pencher vers}", "{milite,militent} pour {un,une}", "{s'achemine,nous acheminons} vers",
    "{porte,portent,portait} à {croire,penser} {à,que,qu'}",
    "{peut,peuvent,pouvant,pourrait,pourraient} {,faire }{évoquer,suggérer,suspecter,discuter,craindre}",
    "{fait,font,faisant} douter", "{existe,existait}-t-il", "y a-t-il", "{pour,afin de} ne pas {méconnaître,passer à côté de,passer à côté d'}",
    "{évoquera,évoquerons,discutera,suspectera}", "{fait,font,faire,faisant} rechercher", "{pose,posent,posant} le problème {d'un,d'une}"]
raising_verb:
  forms: ["{semble,semblent,semblait,semblaient,semblant,semblerait,sembleraient,semblé}",
    "{paraît,paraissent,paraissait,paraissant,paraîtrait}", "{a,ont,avait} [l'air]",
    "{serait,seraient,est,sont} [censé{,e,s,es}]", "{a,ont,avait} {tout,bien,plutôt} [l'air]"]
# Heads a list of candidates.
differential:
  kind: speculation
  forms: ["[hypothèse{,s}] :", "[hypothèse{,s}] {est,sont,principale,principales}", "diagnostic{,s} différentiel{,s}",
    ddx, "[hypothèse{,s} {diagnostique,diagnostiques,de travail}]", "[diagnostic{,s} {évoqué,suspecté,envisagé,possible,probable}{,s}]",
    "[diagnostics] {ont été,sont,étaient} [{évoqués,envisagés,discutés}]",
    "[{diagnostic,hypothèse,cause,étiologie,explication} {le,la} plus {probable,vraisemblable,plausible}] {est,était,reste,semble,serait,:}",
    "[{dd,dg diff,diag diff}] :",
    "[{étiologie,cause,origine}{,s} {possible,probable,évoqué,évoquée,envisagée,suspectée}{,s}] :",
    "[{étiologies,causes,origines} {possibles,probables,évoquées,envisagées,suspectées}] {de,d',du,des}",
    "[{on,nous} {discute,discutons,évoque,évoquons}] :", "[{piste,pistes,possibilités,éventualités}] :"]
alternative: {forms: [vs, vs., versus]}
disjunction: {forms: [ou, ou bien, soit]}
# Before "X ou Y", these make the two a choice of readings.
identifying:
  forms: ["{s'agit,s'agissait,s'agir} {de,d',soit}", "{correspond,correspondant,correspondent} {à,soit}",
    "{est,sont,était} [soit]", "d'origine", de nature, "en {rapport,lien} avec"]
# After "X ou Y", these leave the choice open.
undecided:
  forms: ["à {préciser,déterminer,trancher}", "{je ne sais,on ne sait,je sais} pas", "{tranchera,trancheront}",
    "à {départager,différencier,explorer,voir}", "{difficile,impossible} {à dire,de dire,de savoir,de trancher}",
    "{allez,va} savoir", mystère]
weasel:
  except: [default]
  forms: ["{certains,d'aucuns,beaucoup} {disent,pensent,affirment,prétendent,estiment,considèrent}",
    "on {dit,raconte,prétend} {que,qu'}", "selon {certains,la rumeur,certaines sources}",
    "il est {généralement,souvent,communément} {admis,dit,considéré}"]
# After a hedge, these make its subject the thing in doubt: "une colite pourrait expliquer la diarrhée".
accounting: {lemmas: [expliquer, responsable, associé, surajouté], forms: ["à l'origine", en cause, "s'y associer", rendre compte]}
confirming: {lemmas: [confirmer]}
# Verbs whose negation passes to the clause after them.
belief:
  forms: ["{pense,pensons,pensent,pensait,crois,croit,croyons,semble,trouve,dit,dire,signifie,montre,indique,impression,preuve,prouve,signe,apparaît,paraît}"]
# A negation before one of these leaves a doubt.
certainty:
  forms: ["{sûr,certain}{,e,s,es}", "{affirmer,confirmer,conclure,trancher,préciser}", forcément, nécessairement,
    obligatoirement, se prononcer, "{statuer,établir avec certitude}"]

idiom:
  forms: ["{dès que,si,autant que,que,le plus tôt,le plus vite,au plus vite,le plus,le moins,le mieux,mesure du,rendu,rend} possible",
    "potentiel{,s} {évoqué,évoqués,d'action,évolutif}", "{le,son,un,fort,haut,faible,du,leur,à} potentiel", "{consiste,consisté,consistait,visant,vise} à rechercher",
    "{a,ont,avait} l'air {ambiant,libre}", "à l'air {ambiant,libre}", "bon {me,lui,vous} semble", "faire semblant",
    "fait semblant", "un soupçon {de,d'}", "{donne,offre,offrant,avec,a} la possibilité {de,d'}", "nous admettons {que,qu'}"]
# These end a denial, but lead a hedge to its reading: "ce serait plutôt un reflux".
narrowing: {forms: [plutôt, juste, seulement, simplement, uniquement]}
definitive_test:
  lemmas: [biopsie, histologie, cytologie, anapath, anatomopathologie, immunohistochimie, myélogramme, ponction, culture, bilan, dosage,
    biologie, sérologie, prélèvement, frottis, histologique, cytologique, anatomopathologique, histopathologique, immunohistochimique,
    pathologique, microscopique, bactériologique, biologique, résultat,
    extemporané, cytoponction, microbiopsie, lame, anatomo, immunomarquage, mitose, anticorps,
    hémogramme, ionogramme, hypophysiogramme, spermogramme, électrophorèse, caryotype, pcr]
imaging:
  lemmas: [scanner, angioscanner, tdm, irm, tomodensitométrie, échographie, radiographie, imagerie, scintigraphie, doppler, radiologique,
    échographique, scanographique, image]
