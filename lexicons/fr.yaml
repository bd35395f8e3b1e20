# French negation. lexicons/ud.yaml explains the shared classes.

# `ne` negates nothing alone: a rule joins it to the word that completes it.
ne: {forms: [ne, "n'", "[n] {a,ai,as,avait,avaient,ont,est,était,étaient,y,en,existe}"]}
negator:
  forms: [pas, jamais, jms, pasde, "pas à {sa,ma,notre} connaissance", guère, nullement, aucunement, non pas,
    en aucun cas, "en aucune {façon,manière}", "d'aucune {façon,manière}", à aucun moment, nulle part,
    "[{pa,po,ps,pô}] {de,d,du,eu,vu,reçu,bon,bien,un,une,trop,mal,encore,très,assez,cher,fiable,solide,terrible,top}",
    "{c,cé,c'est,cest,est,marche,fonctionne,ai,jai,ya,suis} [{pa,pô}]", jamé, en rien]
# These negate only with `ne`, or in a few telegraphic phrases.
weak_negator: {forms: [plus, point, personne, nul, nulle]}
negative_determiner:
  forms: ["aucun{,e,s,es}", "[nul{,le}] {trace,signe,besoin,part ailleurs}", "{acun,aucn,aucu}",
    "[nul{,le}] {fièvre,douleur,lésion,anomalie,notion,preuve,symptôme}"]
negative_preposition:
  forms: [sans, "sans {aucun,aucune}",
    "[ss] {fièvre,douleur,dlr,signe,signes,anomalie,particularité,atcd,complication,gravité}", sns,
    "[ss] {vomissement,vomissements,nausées,toux,dyspnée,déficit,souffle,défense,pc,lésion,notion,autre,aucun,aucune,problème,pb,souci}",
    "[sans] arrêt {de,d',du,des,cardiaque,respiratoire,cardio}"]
negative_pronoun: {forms: [rien]}
negative_conjunction: {forms: [ni, non plus, encore moins]}
negative_particle: {forms: [non]}
negative_affix: {profiles: [sem2012], include: [lexicalised_affix]}
zero: {forms: ["0", zéro, "0/10"]}

denial:
  forms: ["absence {de,d',d,du,des}", "absence {totale,complète} {de,d'}", "[absence]", "abs {de,d'}",
    "{nie,nient,niait,niant,nier}", "{a,avait,ont} [nié]", "{dépourvu,dénué,exempt,démuni}{,e,s,es} {de,d',du}",
    "{indemne,vierge,libre}{,s} de tout{,e}", "indemne{,s} {de,d'}", "{à défaut,faute} {de,d'}", "à court {de,d'}",
    "privé{,e,s,es} {de,d'}", "{il,y} [{manque,manquait}]", "[{manque,manquent,manquait}] {de,d'}",
    "abscense {de,d',d,du,des}", "{dément,démentait,conteste,réfute,dénie} {tout,toute,avoir}",
    "{dément,démentait} {la,le,les,l'}", "{débarrassé,délivré,libéré}{,e,s,es} {de,d',du,des}",
    "il {lui,me,nous,leur,en} [{manque,manquait}]", "{manque,défaut,inexistence} {total,totale,cruel} {de,d'}",
    "inexistence {de,d',du}", "[{adieu,exit,bye bye}] {les,la,le,l'}", "loin d'être", tout sauf,
    "après [{élimination,exclusion}] {de,d',du,des}", "[non {inclus,fourni,fournis,compris,retrouvés}] :",
    "[{manque,manquent}] :", "{plaide,plaident,plaidait,plaidaient,va,vont} contre", "{va,vont,allait} à l'encontre {de,d',du}",
    "il {lui,me,nous,leur,en} [{manque,manquait} juste]", "il [manque juste]",
    "[{manque,manquent,manquait,manquaient}] {cruellement,vraiment,totalement,un peu,clairement,sérieusement,singulièrement,franchement} {de,d'}",
    "{en dehors,à l'exclusion} de tout{,e}", "{affranchi,dispensé,délesté}{,e,s,es} {de,d'}",
    "{signes,éléments,symptômes,examens,tests,sérologies} [négati{fs,ves}] :",
    "non{ ,-}{visualisation,visibilité,opacification,perception,détection,apparition,survenue} {de,d',du,des}",
    "{sain,saine,net,nette}{,s} de tout{,e}",
    "{aire,ganglionnaire,est,reste,\\,,et} [libre {de,d'}]",
    "{vierge,vierges,blanchi,blanchie} {de,d'}", "{arguments,éléments} contre", "{parle,parlent} contre",
    "{s'abstient,s'abstiennent,s'abstenir,abstinent,abstinente} de tout{,e}",
    "[{échoue,échouent,échoué} à] {montrer,retrouver,objectiver,identifier,détecter,mettre en évidence}",
    "{oublié,omis} {de,d'} {mettre,fournir,joindre,inclure,livrer,envoyer}",
    "{dénie,déniait} {la,le,les,l',des}", "{dénégation,déni,négation} de tout{,e}",
    "[absence] {à ce jour,actuelle,actuellement,formelle,apparente,persistante,également,par ailleurs,clinique,radiologique} {de,d'}",
    "[{diagnostic,hypothèse}{,s} {écarté,éliminé,exclu,infirmé,non retenu}{,e,s,es}] :", "abs. {de,d'}",
    "{dénient,démentent,réfutent} {tout,toute}", "{réfute,réfutait} {la,le,les,l'}", "pas l'ombre {de,d'}",
    "{nulle,zéro} notion {de,d'}",
    "non {évocateur,évocatrice,suggestif,suggestive,suspect,suspecte}{,s} {de,d'}", "non en faveur {de,d',du}",
    "non {compliqué,accompagné}{,e,s,es} {de,d'}", "non associé{,e,s,es} à",
    "non compatible{,s} avec", "libres {de,d'}", "[absences {de,d'}] {lésion,signe,anomalie,adénopathie}{,s}"]
# What has gone is absent, as with "a disparu".
resolution:
  kind: negation
  profiles: [default]
  forms: ["{disparition,résolution,guérison,amendement,tarissement} {,complète ,totale ,rapide ,spontanée }{de,d',du,des}",
    "{régression,résorption} {complète,totale} {de,d',du,des}",
    "[{arrêt,cessation,sédation} {du,des,de la,de l'}] {saignement,saignements,vomissements,diarrhée,diarrhées,crises,convulsions,contractions,hémorragie,écoulement,douleur,douleurs}",
    "{levée,correction} {complète,totale} {de,d',du,des}"]
# These say "no more" when they open a phrase: "fini les pellicules".
over: {kind: negation, except: [sem2012], forms: ["[{fini,terminé}{,e,s,es}] {les,la,le,l'}"]}
# They imply that something does not happen. Only corpora of negation mark them: in a record, what is refused or avoided is not thereby absent.
implied_denial:
  kind: negation
  profiles: [sem2012]
  lemmas: [refuser, rejeter, empêcher, échouer, échec]
  forms: [refus, "exclurai{t,ent}", refusèrent, rejet, "{rejette,rejettent}", "{pour,à} [prévenir]", "{doit,doivent,devons,devez,devrait,devraient,faut} [éviter]",
    "{afin,permet,but} de [prévenir]", sauf, excepté, hormis, "à l'exception {de,d',du,des}",
    "{refusa,rejeta,empêcha,échoua}", "{refuse,rejette,empêche}{ra,ront}",
    "interdi{t,sait,sant,re} {de,d'}"]
negative_for:
  kind: negation
  except: [sem2012]
  # "À" also gives the time or the method of a test, so it counts only before a germ.
  forms: ["négati{f,fs,ve,ves} pour", "{négativité,négativation} {de,du,des,d',pour}",
    "[négati{f,fs,ve,ves} {au,aux}] {virus,VIH,HIV,VHB,VHC,HPV,HTLV,CMV,covid,coronavirus,SARS,SRAS}"]
refusal:
  kind: negation
  except: [bioscope, review, sem2012]
  lemmas: [refuser]
  forms: ["refus {de,d',du,des}", "[{décline,décliné,déclinent}] {la,le,les,l',tout,toute}"]
exclusion:
  include: [dismissal]
  lemmas: [éliminer, écarter, infirmer, récuser, exclu, réfuter, innocenter]
  forms: ["éliminable{,s}", exclure, exclut, excluent, excluait, excluant, excluons,
    "recherché{,e,s,es} {et,puis} {écarté,éliminé,exclu}{,e,s,es}"]
# These exclude a diagnosis only where one is spoken of.
dismissal: {forms: ["{abandonné,rejeté,invalidé,levé}{,e,s,es}"]}
supposition: {lemmas: [hypothèse, diagnostic, piste, suspicion, recherche, dépistage]}
# These deny only what was searched for.
fruitless: {forms: ["n'{a,ont} rien {donné,montré,révélé}", "{vaine,vaines}"]}
absence:
  include: [fruitless]
  lemmas: [absent, négatif, manquant, inexistant, indétectable, indécelable, introuvable, négativé, aboli, indosable,
    tari]
  forms: [nég, disparu, "résolu{,e,s,es}", "{fait,font,faisait} défaut", "{manquait,manquaient}",
    "{brille,brillent} par {son,leur} absence", "{a,ont,avait} [cessé]",
    "{a,ont,avait,avaient} {,vite ,rapidement ,enfin ,complètement ,totalement }[cédé] {sous,après,avec,spontanément,en,depuis,au bout}",
    "{a,ont,avait,avaient} {complètement,totalement,entièrement} [{régressé,cédé}]",
    "[régressé] {complètement,totalement,entièrement}",
    "{s'est,se sont,s'était} {,complètement ,totalement ,rapidement ,spontanément }[{amendé,dissipé,résorbé,envolé}{,e,s,es}]",
    "{protéinurie,glycosurie,cétonurie,alcoolémie,parasitémie} {,est ,était }[nulle]", "disparu{e,s,es}",
    aux abonnés absents, ": [nié{,e,s,es}]",
    "{a,ont,avait,avaient} {totalement ,complètement ,rapidement ,enfin ,spontanément }[{cessé}]", "{a,ont} [rétrocédé] {sous,après,spontanément,en}",
    "{fièvre,douleur,douleurs,crise,crises,toux,vomissements,céphalées,spasmes} {a,ont} [cédé]",
    "{fièvre,température} {est,était} [{tombée,retombée}]",
    "{douleur,douleurs,mal,toux,fièvre,nausées,crise,vertiges,démangeaisons,boutons,symptômes,rougeur,gêne} {est,sont} [{passé,parti}{,e,s,es}]",
    "{saignement,saignements,vomissements,diarrhée,diarrhées,crises,convulsions,contractions,hémorragie,écoulement,douleur,douleurs,toux,fuite} {s'est,se sont} [{arrêté,stoppé,interrompu}{,e,s,es}]",
    "{a,ont,avait,avaient} [{fait,laissé} place]", "{neg.,négat.}", "éradiqué{,e,s,es}", "{est,sont,été} [jugulé{,e,s,es}]",
    "{s'est,se sont} [{volatilisé,évaporé}{,e,s,es}]", "{s'est,se sont} [estompé{,e,s,es}] {complètement,totalement}",
    "{s'est,se sont} {complètement,totalement} [estompé{,e,s,es}]"]

# Negations that are set to work on an exclusion: "sans pouvoir éliminer", "difficile d'exclure".
obstacle: {lemmas: [difficile, impossible, impossibilité], forms: [difficilement, insuffisant pour]}
# What may stand between a negation and the exclusion that it bears on.
ability:
  forms: [peut, peuvent, pouvait, pouvaient, pouvant, pouvoir, pouvons, peux, puis, pu, puisse, puissent, pourra,
    pourrait, pourraient, saurait, sauraient,
    "{permet,permettent,permettait,permettaient,permettant,permettre,permis,permette}", "{suffit,suffisent,suffisant}",
    possible, doit, doivent, faut, "{semble,semblent,paraît}",
    "{pour autant,pour l'instant,à ce stade,à ce jour,de façon formelle,avec certitude}", saurais, saurions,
    "{de façon,de manière} {certaine,formelle,définitive}", "d'emblée", à coup sûr, "à {lui,elle} seul{,e}"]
# Verbs that `ne` negates alone in careful writing.
lone_ne_verb:
  forms: [peut, peux, peuvent, pouvons, pouvez, pouvais, pouvait, pouvaient, pouvant, pourra, pourrait, pourraient,
    pourront, puisse, puissent, pu, put, puis, saurait, sauraient, saurais, sait, sais, savait, ose, osait, osa,
    voulant, pouvions, pourrons, pourrions, saurions, savaient]
# Before an exclusion, these make it a task that is still open.
purpose:
  forms: [à, pour, "afin {de,d'}", "{but,visée,nécessité,nécessaire,convient,important,indispensable,urgent} {de,d'}",
    faut, faudra, faudrait, "{doit,doivent,devra,devront,devrait} être", doit, devra, "en vue {de,d'}", "avant {de,d'}",
    "merci {de,d'}",
    "{convient,important,nécessaire,indispensable} {d'abord,donc,aussi,surtout,également,avant tout} {de,d'}",
    "{doit,doivent,devant,devra,devrait} faire"]
# Negated, these say that something happened all the same.
counterfactual: {lemmas: [empêcher], forms: [empêcher, "{cru,imaginé,pensé} {avoir,être}"]}
# With "jamais", these make the present case the extreme one: "jamais eu une telle douleur".
unequalled: {forms: [autant, "pareil{,le,s,les}", "{un,une,de} [tel{,le,s,les}]", "{d',un,une} [aussi]", "{un,une,de} [si]"]}
# Before these, `pas` is a footstep.
step_modifier:
  forms: [un, le, les, des, du, au, aux, ses, mes, ces, son, mon, leurs, chaque, quelques, premier, premiers, petit,
    petits, grand, grands, faux]
# After "plus de", these show a quantity or a comparison.
quantity:
  forms: [un, une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, douze, quinze, vingt, trente, quarante,
    cinquante, cent, mille, la moitié, "{détails,précisions,informations,renseignements,infos}"]
intensifier: {forms: [du tout, vraiment, absolument, strictement, désormais, actuellement, quasiment, presque]}

idiom:
  forms: ["non {seulement,uniquement}", "n'importe", "n'empêche",
    "{sans aucun,aucun,nul,sans nul,pas de,sans le moindre} doute{, sur, quant à}",
    "sans {cesse,conteste,tarder,délai,attendre,compter,oublier,parler de,hésiter,hésitation,faute,quoi,précédent,relâche,surprise}",
    pas à pas, "pas mal {de,d'}", à deux pas, pas-de-calais, "à pas {lents,comptés,feutrés}", de ce pas,
    "{à tout,plus que} jamais", non-lieu, "rien {que,qu'}", "{de,pour un,en un} rien", ni plus ni moins, pourquoi pas,
    qui plus est, non des moindres, "n'en {reste,demeure} pas moins", on ne peut plus, "pas moins {de,d'}",
    "gram{ ,-}négatif{,s}",
    "{rhésus,rh,st,triple,faux,faussement,coagulase,prédictive,ondes t,onde t,pression,bilan hydrique,avis,impact,effet,point,points} négati{f,fs,ve,ves}",
    "{symptômes,symptomatologie,idées,pensées,effets,commentaires} négati{f,fs,ve,ves}",
    "{épilepsie,épilepsie-,crise d',crises d',type,épisode d',épisodes d'} absence{,s}",
    "élimin{é,ée,és,ées} {par voie,par excrétion,par le rein,par les reins,dans les urines,dans les selles,sous forme}",
    "{jambes,doigts,bras,cuisses,dents,yeux,orteils} écarté{s,es}", "écarté{,e,s,es} {en dehors,en dedans,en avant,en arrière,vers}", syndrome des jambes sans repos, haute résolution,
    "absence{,s} {épileptique,épileptiques,typiques,atypiques}",
    "{presque,quasi,quasiment,pratiquement,partiellement,en partie,en grande partie,presque complètement,presque totalement,presque entièrement} {disparu,résolu,régressé}{,e,s,es}",
    "{jusqu'à,attente de,quasi,quasi-,non,non-,voie de,retard de,vérifier,contrôler,pour,avant,attendre,attendant,viser,espérer,en vue de} {,la ,l',une }{disparition,résolution,guérison,amendement,tarissement} {,complète ,totale }{de,d',du,des}",
    "jusqu'à {,l'}arrêt {du,des,de la,de l'}", sans arrêt, libres de type, "{densité,densité spontanée,densités} négative{,s}",
    "exclu{,e,s,es} par {l',une ,un ,le ,les ,des }{endoprothèse,stent,coils,clip,embolisation}",
    "{bonne,basse,excellente,faible,meilleure,mauvaise} résolution", sans plus attendre,
    "[si] ce n'est {un,une,le,la,les,l',de,d',du,des,que,qu',quelques}", "sans parler {d',du,des}",
    "[n'est-ce pas] {?,.,\\,}", "ne serait-ce {que,qu'}",
    "{a,ai,as,ont,avons,avez,avait,avais,avoir,pas,déjà,presque,bientôt,enfin} [{fini,terminé}] {les,la,le,l'}"]
# Negations in form that deny no finding. *SEM 2012 goes by the form.
rhetorical:
  kind: pseudo
  except: [sem2012]
  forms: ["ou {non,pas}", "pas {seulement,uniquement,surprenant,rare,la première,le premier}", "{pas,rien d'} étonnant",
    "n'en {peut,peux,pouvait} plus", "ne {doute,doutons} pas", "n'{hésitez,hésite,hésitera,oubliez,oublie} pas",
    "ne pas {hésiter,oublier}", "non négligeable{,s}", "n'{arrête,arrêtent,arrêtait} pas {de,d'}",
    "n'a pas {arrêté,cessé} {de,d'}", "ne {manque,manquent,manquait,manquaient} pas", "ne {compte,comptons} plus",
    "pas meilleur{,e}", "rien de {tel,mieux}", "n'en {finit,finissent,finissait} {pas,plus} {de,d'}",
    "avec {ou,et} sans", "sans {et,puis,ou} avec",
    "sans {raison,cause apparente,cause évidente,cause connue}", "absence {de,des} {règles,menstruations,goût}",
    "manque {d'appétit,d'énergie,de coordination,de souffle,d'air,de concentration,de force,d'intérêt,de sommeil,d'équilibre,d'attention}"]
