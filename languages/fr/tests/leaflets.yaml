# Model-labelled sentences of medicine leaflets.
format: 1
mode: both
tests:
  # Conditions.
  - "Si vous présentez un [gonflement](hypothetical) du visage, des [difficultés à respirer](hypothetical), une [éruption](hypothetical) : arrêtez le traitement."
  - "En cas d'antécédents d'[ulcère](historical? hypothetical), d'[hémorragie](historical? hypothetical) digestive, une surveillance s'impose."
  - "Lorsque vous avez de la [fièvre](hypothetical), votre médecin adaptera la dose."
  - "Consultez si vous avez une [toux](hypothetical) qui ne passe pas, une [fièvre](hypothetical) ou un [essoufflement](hypothetical)."
  - "Prévenez votre médecin si : · vous avez un [diabète](hypothetical), · vous souffrez d'[asthme](hypothetical) ; · vous avez une [épilepsie](hypothetical)."
  - "Toute [fièvre](hypothetical) doit être signalée à votre médecin."
  - "Soyez attentif à l'apparition de [fièvre](hypothetical) ou de [frissons](hypothetical)."
  - "Ne pas utiliser chez les patients qui présentent un [glaucome](hypothetical)."
  - "Il est contre-indiqué dans les cas suivants : [asthme](hypothetical), [ulcère](hypothetical)."
  - "Signalez-lui toute [toux](hypothetical)."
  # What may happen.
  - "Il peut y avoir une [somnolence](hypothetical)."
  - "Il arrive parfois que des [crampes](hypothetical) apparaissent."
  - "Il peut provoquer une [hypoglycémie](hypothetical)."
  - "Il peut apparaître des [rougeurs](hypothetical)."
  - "Des [nausées](hypothetical) et une [diarrhée](hypothetical) peuvent parfois être observées."
  - "L'association pourrait majorer la [somnolence](hypothetical)."
  - "Une utilisation prolongée peut être à l'origine d'une [dépendance](hypothetical)."
  - "Vous pouvez être plus sensible aux [infections](hypothetical)."
  - "Risque accru de [thrombose](hypothetical) et d'[embolie](hypothetical)."
  - "Ce médicament aide à prévenir les [crises](hypothetical)."
  # An order denies nothing.
  - "N'utilisez pas ce gel lors d'une [infection](hypothetical?) ou d'une [fièvre](hypothetical?)."
  - "Pour ne pas aggraver une [infection](hypothetical?), lavez-vous les mains."
  # Not a leaflet's condition.
  - "Si vous voulez bien le revoir, il a une [toux]()."
  - "Ce traitement est arrêté pour éviter une [récidive](hypothetical) mais la [toux]() persiste."
  - "Des [ecchymoses]() au moindre choc, des épisodes de [gingivorragies]()."
  - "Après ce traitement apparaît une [rougeur]() de tout le corps avec un [prurit]()."
  # A negation inside an item stays there.
  - "Si vous ne pouvez plus avaler ou avez un [gonflement](hypothetical) de la gorge, consultez."
  - "Si vous avez une [fièvre](hypothetical) sans raison ou des [maux de gorge](hypothetical), consultez."
  - "Si vous remarquez des [effets indésirables](hypothetical) non mentionnés dans cette notice, signalez-les."
  - "Manque d'appétit, [nausées](), [fatigue]()."
  - "Ce médicament n'agit pas sur les [infections]() virales."
  - "Le risque de [chute](hypothetical) et de [confusion](hypothetical) est plus important."
