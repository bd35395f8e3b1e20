# Words that tell French from the other languages in Latin script. `en.markers.yaml` explains the lists.
script: latin
iso_639_3: fra

clause: [pas, sans, aucun, aucune, jamais, rien, nie, apyrétique, asymptomatique, négatif, négatifs, éliminer, éliminé, évoquant,
  peut, pourrait, semble, était, étaient, été, sont, avait, avaient, ont, suis, elle, nous, présentait, présenté, montre, montrait,
  montré, retrouve, retrouvé, retrouvait, révélé, objectivé, rapporte, signale, mais, cependant, parce]

sure: [notre, votre, vous, ils, cet, tout, tous, donc, comme, quelques, plusieurs,
  une, aux, avec, dans, pour, chez, depuis, après, avant, lors, sous, qui, dont, cette, ces, leur, très, aussi, ainsi, puis, jours,
  mois, heures, semaines, patiente, homme, femme, enfant, mère, père, droit, droite, gauche, douleur, douleurs, fièvre, toux, dyspnée,
  nausées, vomissements, céphalées, pneumonie, signe, signes, symptômes, maladie, traitement, bilan, anomalie, anomalies, épanchement,
  clinique, thoracique, aigu, aiguë, particularité]

weak: [évidence, négative, présents, suggestive, afébrile, but, levé, présenta, observa,
  a, à, au, de, des, du, d, l, n, j, s, qu, le, la, les, un, en, et, ou, ni, ne, non, se, sa, son, ses, ce, il, je, on, y, est, que,
  si, par, sur, entre, plus, ans, absence, présente, patient, antécédents, examen, normal, possible, probable]

letters: àâçèêëîïôùûœÀÇÈÊŒ
endings: [ons, ez, ique, iques, aire, aires, eux, euse, euses, eur, eurs, ee, ees, ait, aient, aux, elle, elles, ie, ite, tion, sion, ive, if, ale]
