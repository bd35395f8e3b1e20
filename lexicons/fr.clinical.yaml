# French words of records and reviews that rules test. None is a cue.

site:
  lemmas: [gauche, droite, droit, foie, rate, rein, poumon, cœur, coeur, cerveau, pancréas, vessie, thorax, abdomen,
    pelvis, bassin, rachis, tête, cou, épaule, coude, poignet, main, hanche, cuisse, cheville, pied, jambe, mollet,
    sein, selle, urine, effort, palpation, percussion, mobilisation, inspiration, membre]
  forms: [bras, dos, "genou{,x}", repos]

# A test with a negative result was still done.
examination:
  lemmas: [bilan, examen, recherche, test, dosage, sérologie, pcr, prélèvement, exploration, étude, analyse, enquête,
    anamnèse, interrogatoire, dépistage, résultat, frottis, biopsie, ponction, culture, scanner, angioscanner, tdm, irm,
    échographie, radiographie, radio, scintigraphie, fibroscopie, coloscopie, imagerie, doppler, ecg, eeg,
    immunohistochimie, immunomarquage, marquage, bandelette, marqueur]
  forms: ["coombs{, direct, indirect}", "examen direct", idr]
test: {include: [examination]}

# These sum up, and start no list: "sans particularité, toux sèche".
summary_noun: {lemmas: [particularité, antécédent, atcd, succès, effet, résultat, suite, amélioration, gravité]}

# In an item after a comma, these show a statement of its own and not one more thing denied.
description:
  lemmas: [normal, souple, stable, libre, conservé, persistant, présent, modéré, minime, léger, important, intense,
    discret, bon, satisfaisant, correct, propre, clair, sain, symétrique, isolé, connu, conscient, orienté, eupnéique,
    apyrétique, fébrile, tachycarde, diabétique, hypertendu, admis, hospitalisé, adressé, suivi, traité, opéré, âgé,
    victime, évoluer, augmenté, diminué, élevé, inchangé, amélioré, aggravé, perçu, positif, excellent, parfait, rapide,
    efficace, agréable, joli, conforme, facile, pratique, solide, toujours, encore, très, trop, bien, super, depuis,
    simple, bourré, plein, rempli, riche, enrichi, doté, truffé, porteur, couvert, top, nickel, impeccable, bruyant,
    cher, confortable, spacieux, calme, sympa, contrôlé, équilibré, envahi, infesté, chargé, criblé, saturé, résiduel,
    débutant, vif, petit, multiple, nombreux, volumineux, étagé, banal, dégénératif, déclive, physiologique, séquelle]
  forms: ["{bonne,légère,discrète,régulière,claire,saine,parfaite,correcte}{,s}", "régulier{,s}", admise,
    "en {amélioration,aggravation,régression,hausse,baisse,cours}", ok, ras, "+", "pleine{,s}", "diffus{,e,es}",
    quelques, "épars{,e,es}", "petite{,s}"]

# Around these, a 0 is a value and not a count.
scale:
  forms: [stade, grade, score, classe, type, niveau, oms, ps, ecog, rankin, nihss, acr, birads, jour, j, semaine,
    version, groupe, indice]
unit: {forms: [mg, g, ml, mm, cm, kg, h, euro, euros, degré, degrés, à]}

# When these are "possible", they can be done.
activity:
  lemmas: [marche, appui, alimentation, retour, sortie, reprise, mobilisation, flexion, extension, station, réglage,
    livraison, paiement, remboursement, échange]
  forms: [debout, domicile]
device:
  lemmas: [chargeur, câble, téléphone, smartphone, tablette, ordinateur, appareil, logiciel, appli, casque, coque,
    modèle, imprimante, console, adaptateur, cartouche]

# With "négatif" these describe the patient or the disease before them: "cancer HER2 négatif".
marker:
  forms: [her2, her, re, rp, bk, baar, ebv, hpv, vih, hiv, vhb, vhc, covid, alk, egfr, kras, braf, jak2, brca, p16, anca, acpa,
    b27, "cd{3,10,20,30,34}"]
analyte: {lemmas: [antigène, antigénémie, antigénurie, mutation, charge], forms: [anticorps, ac, ag, adn, arn, igg, igm]}

# After "sans", these complete a set phrase: "sans emploi et dépressif".
set_noun:
  forms: [emploi, profession, domicile, domicile fixe, abri, papiers, "enfant{,s}", fil, manches, rendez-vous, ordonnance,
    préparation, injection, gadolinium]

# A form's answer may repeat these from its label: "Tabac : non fumeur".
habit: {forms: ["allergie{,s}", allergique, tabac, tabagisme, tabagique, fumeur, fumeuse, alcool, consommation, "toxique{,s}"]}
# Denied in an answer, these deny its label: "Animaux : non admis".
allowed: {forms: ["{autorisé,accepté}{,e,s,es}", "{admis,permis}{,e,es}"]}
rank_noun: {forms: [type, stade, grade, classe]}

# Tests that are named by what they look for.
search: {lemmas: [sérologie, recherche, dépistage]}
# Denied, these deny the reading that follows them too: "sans image évocatrice de".
sign: {lemmas: [signe, argument, élément, image, anomalie, lésion, critère, stigmate, cellule, aspect, symptôme, caractère,
    particularité, manifestation, foyer]}
# The absence of one of these is itself a finding.
normal_feature:
  lemmas: [opacification, compressibilité, compressible, vidange, visualisation, perfusion, péristaltisme]
  forms: [flux, "[{rehaussement,vascularisation}] {de la,de l',du,des}"]
# These lead from a sign to its cause, with no doubt.
betraying: {forms: [traduisant, "témoignant {de,d'}", signant]}
# After a history and a comma, these start the reason for an examination.
request:
  lemmas: [bilan, suspicion, recherche, contrôle, exploration, tableau, récidive, douleur, fièvre, dyspnée, toux, céphalée, hématurie, altération]
  forms: [éliminer, exclure, rechercher, aeg]
# These compare a finding with how it was.
comparison:
  lemmas: [inchangé, stable, mesuré, superposable, identique, visible, visualisé]
  forms: [versus, vs, comparativement, comparaison, "mm contre", "cm contre", "déjà {présent,décrit,connu,noté}{,e,s,es}", mesurait, mesuraient]
