# Spanish words that often go with a status, but too loosely to be cues. They only raise a target's doubt.

like_negation:
  forms: ["no", sin, ni, nunca, nada, "ning*", "negativ*", "nieg*", "neg{ó,aba}", "ausen*", "desapar*", "descart*", "resol*", "resuelt*", "remi{sión,tió}", "libre*", libre,
    "ced{e,ió}", "exclu*", tampoco]
like_speculation:
  forms: ["posib*", "probab*", "sospech*", "sugi*", "suger*", "sugest*", "compatib*", "impresion*", "orient*", "podí*", "podrí*", "pudier*", puede, pueden,
    "parec*", "supuest*", "presun*", "dud*", "pens*", "plante*", "diferencial*", diferencial, "descartar*", descartar, "confirmar*", confirmar, "correspond*", "pendient*",
    "?", "¿", obs, vs, versus, "{a,en} estudio", aparente, "hipót*"]
like_history:
  forms: [antes, hace, hacía, atrás, "previ*", "anterior*", "antecedent*", "histori*", "antig*", "habí*", haber, "infanc*", "pasad*", ex, "{operad,intervenid}{o,a}",
    "secuel*", "a los", "recidiv*", ap, ant]
  patterns: ['\b(19|20)\d\d\b']
like_condition:
  forms: [si, "riesg*", "evit*", "preven*", "profil{axis,áctico,áctica}", en caso, ante, "vigil*", "alarm*", "advi*", "eventual*", eventual, "temor*", temor, miedo, "futur*",
    "acud{a,ir}", "consult{e,ar}", sos, "pesquis*", cribado]
like_other_person:
  forms: ["famili*", "parient*", "contact*", "convivi*", "donant*", "heredit*", "matern*", "patern*"]
