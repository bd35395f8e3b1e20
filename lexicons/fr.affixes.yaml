# French negative prefixes. A form with `*` is a guess, which the pseudo-cues at the end correct.

negative_affix:
  lemmas: ["[a]pyrétique", "[a]pyrexie", "[a]fébrile", "[a]symptomatique", "[an]ictérique", "[a]typique", "[a]traumatique",
    "[a]spécifique", "[a]lithiasique", "[a]vasculaire", "[a]réactif", "[a]normal", "[a]symétrique", "[in]dolore", "[in]odore",
    "[in]colore", "[in]changé", "[in]connu", "[in]complet", "[in]efficace", "[in]utile", "[in]actif", "[in]adapté",
    "[in]approprié", "[in]correct", "[in]exact", "[in]expliqué", "[in]habituel", "[in]satisfait", "[in]satisfaisant",
    "[in]suffisant", "[in]conscient", "[in]cohérent", "[in]compétent", "[in]contrôlé", "[in]attendu", "[in]achevé",
    "[in]occupé", "[in]utilisé", "[in]apte", "[in]juste", "[in]justifié", "[in]égal", "[in]offensif", "[in]opérant",
    "[in]homogène", "[in]constant", "[in]fidèle", "[in]salubre", "[im]précis", "[im]parfait", "[im]poli", "[im]prévu",
    "[im]prudent", "[im]patient", "[im]puissant", "[im]mobile", "[im]mature", "[im]pair", "[im]payé", "[il]légal",
    "[il]légitime", "[il]licite", "[il]limité", "[il]logique", "[ir]réel", "[ir]réaliste", "[ir]rationnel",
    "[dés]agréable", "[dé]favorable", "[dé]plaisant", "[mal]honnête", "[mé]content"]
  forms: ["[in]*able", "[in]*ables", "[in]*ible", "[in]*ibles", "[im]p*able", "[im]p*ables", "[im]p*ible",
    "[im]p*ibles", "[im]m*able", "[im]m*ables", "[im]b*able", "[im]b*ables", "[ir]r*able", "[ir]r*ables", "[ir]r*ible",
    "[ir]r*ibles", "[il]lisible{,s}", "[in]stable{,s}", "[in]soluble{,s}", "[ir]réguli{er,ers,ère,ères}",
    "[in]complète{,s}", "[in]fructueu{x,se,ses}", "[in]satisfaite{,s}", "[im]{précise,parfaite}{,s}"]

# Words whose prefix can still be seen, although they name something that is there: an "insuffisance" is no absence.
lexicalised_affix:
  profiles: [sem2012]
  lemmas: ["[in]suffisance", "[in]capacité", "[in]égalité", "[in]certitude", "[in]compétence", "[in]compatibilité",
    "[in]dépendant", "[in]dépendance", "[in]justice", "[in]efficacité", "[in]stabilité", "[in]sécurité",
    "[in]tolérance", "[in]tolérant", "[in]confort", "[in]action", "[in]activité", "[in]existence", "[in]utilité",
    "[in]éligibilité", "[in]satisfaction", "[in]compréhension", "[in]cohérence", "[in]conscience", "[in]expérience",
    "[in]digne", "[in]certain", "[in]décent", "[in]décis", "[in]différent", "[in]différence", "[in]discipline",
    "[in]discret", "[in]disponibilité", "[in]exactitude", "[in]exploité", "[in]exploré", "[in]espéré", "[in]fondé",
    "[in]fini", "[in]attention", "[in]aperçu", "[in]animé", "[in]altéré", "[in]habité", "[in]hospitalier",
    "[in]conditionnel", "[in]constitutionnel", "[in]conséquent", "[in]soumis", "[in]soumission", "[in]subordination",
    "[in]sensé", "[in]fertilité", "[in]validité", "[in]visibilité", "[in]fidélité", "[in]aptitude", "[in]adéquation",
    "[im]propre", "[im]productif", "[im]personnel", "[im]mérité", "[im]mortel", "[im]précision", "[im]perfection",
    "[ir]résolu", "[dés]approbation", "[dés]obéir", "[dés]intéressé", "[dés]organisé", "[dés]honneur", "[dés]espéré",
    "[in]direct", "[in]signifiant", "[in]volontaire", "[in]humain", "[in]défini", "[in]déterminé", "[in]adéquat",
    "[in]opportun", "[in]valide", "[in]formel", "[in]cessant", "[in]contesté", "[in]interrompu", "[in]désirable",
    "[im]possibilité", "[im]puissance", "[im]punité", "[im]puni", "[im]moral", "[im]partial", "[im]populaire",
    "[im]pur", "[im]pureté", "[im]prudence", "[im]patience", "[il]légalité", "[ir]régularité", "[ir]responsabilité",
    "[dés]accord", "[dés]ordre", "[dés]ordonné", "[dés]obéissance", "[dés]approuver", "[dés]avantage", "[dés]équilibre",
    "[dés]espoir", "[dés]intérêt", "[dé]coloré", "[dé]loyal", "[dé]raisonnable", "[dis]proportionné", "[a]normalité",
    "[a]politique", "[mé]connu", "[mé]contentement", "[mal]adroit", "[mal]sain", "[in]abouti", "[in]accoutumé",
    "[in]achèvement", "[in]adaptation", "[in]affecté", "[in]amical", "[in]apaisé", "[in]appliqué", "[in]apprécié",
    "[in]articulé", "[in]assouvi", "[in]attentif", "[in]authentique", "[in]avoué", "[in]civil", "[in]civilité",
    "[in]clément", "[in]commode", "[in]conduite", "[in]congruité", "[in]consistant", "[in]consistance", "[in]consolé",
    "[in]constance", "[in]continence", "[in]correction", "[in]crédule", "[in]crédulité", "[in]culte", "[in]défendu",
    "[in]délicat", "[in]délicatesse", "[in]différencié", "[in]discipliné", "[in]discrétion", "[in]distinct",
    "[in]docile", "[in]décence", "[in]décision", "[in]détermination", "[in]efficience", "[in]élégant", "[in]employé",
    "[in]entamé", "[in]équité", "[in]esthétique", "[in]expérimenté", "[in]expressif", "[in]fécond", "[in]fertile",
    "[in]fortune", "[in]fréquent", "[in]gratitude", "[in]habile", "[in]harmonieux", "[in]hospitalité", "[in]humanité",
    "[in]intelligent", "[in]intentionnel", "[in]intéressant", "[in]intérêt", "[in]observation", "[in]observance",
    "[in]occupation", "[in]opportunité", "[in]organisé", "[in]organique", "[in]salubrité", "[in]sincère",
    "[in]signifiance", "[in]sonore", "[in]souciant", "[in]soupçonné", "[in]tempérance", "[in]temporel",
    "[in]utilisation", "[in]vaincu", "[in]variant", "[in]vertébré", "[in]violé", "[in]vraisemblance", "[in]exécution",
    "[in]application", "[in]actuel", "[im]maturité", "[im]matériel", "[im]mobilité", "[im]mobilisme", "[im]modéré",
    "[im]moralité", "[im]mortalité", "[im]partialité", "[im]pertinent", "[im]politesse", "[im]popularité",
    "[im]préparation", "[im]prévoyance", "[im]probité", "[im]propriété", "[im]pudique", "[im]pudeur", "[im]piété",
    "[il]légitimité", "[il]lettré", "[il]lettrisme", "[ir]réalisme", "[ir]réfléchi", "[ir]rationalité", "[ir]respect",
    "[ir]respectueux", "[ir]religieux", "[ir]réalité", "[dés]agrément", "[dés]affection", "[dés]amour",
    "[dés]avantageux", "[dés]aveu", "[dés]avouer", "[dés]enchanté", "[dés]enchantement", "[dés]engagement",
    "[dés]équilibré", "[dés]honorer", "[dés]illusion", "[dés]inhibé", "[dés]intéressement", "[dés]obéissant",
    "[dés]obligeant", "[dés]union", "[dés]uni", "[dés]accordé", "[dés]armé", "[dé]faveur", "[dé]loyauté", "[dé]plaisir",
    "[dé]raison", "[dé]mesuré", "[dé]conseiller", "[dis]proportion", "[dis]semblable", "[dis]continu",
    "[dis]continuité", "[dis]crédit", "[mé]connaissance", "[més]entente", "[a]moral", "[a]social", "[a]symétrie",
    "[mal]habile", "[mal]honnêteté", "[mal]chance", "[mal]propre", "[mal]heureux"]
  forms: ["[in]succès", "[in]{dû,suffisam,directe,utile,juste,évitable,volontaire,correcte,défini,dépendam}ment",
    "[il]légalement", "[ir]régulièrement", "[a]normalement", "[in]*abilité{,s}", "[in]*ibilité{,s}", "[in]*ablement",
    "[in]*iblement", "[im]p*abilité", "[im]p*ibilité", "[ir]r*abilité", "[ir]r*ibilité", "[ir]r*ablement",
    "[ir]r*iblement", "[in]{égale,exacte,complète,habituelle,consciem,différem,efficace,fini,formelle}ment",
    "[im]{parfaite,prudem,puné,propre}ment", "[in]{adéquate,décise,soumise,discrète,opportune,due}{,s}"]

# The same endings without a negative prefix.
false_affix:
  kind: pseudo
  lemmas: [injectable, inflammable, inhalable, inclinable, installable, inscriptible, intelligible, interchangeable,
    interprétable, indexable, inductible, insérable, intégrable, influençable, incriminable, individualisable,
    inoculable, intubable, inversible, invocable, informatisable, incorporable, inhibable, imputable, imprimable,
    implantable, importable, imposable, impeccable, impressionnable, immergeable, immersible, irritable, irrigable,
    incroyable, indispensable, incontournable, inflammabilité, intelligibilité, interchangeabilité, interopérabilité,
    interopérable, imputabilité, irritabilité, incroyablement, impeccablement, intelligiblement]
unwanted_effect: {kind: pseudo, except: [sem2012], forms: ["indésirable{,s}"]}
