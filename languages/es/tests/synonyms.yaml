# Model-labelled sentences with rarer cue words and typos, and near misses that stay affirmed.
format: 1
mode: both
tests:
  - "Como tenga [fiebre](hypothetical), acuda."
  - "Como le suba la [fiebre](hypothetical), llame."
  - "Como tenía [fiebre](), acudió."
  - "Sin [dolor](negated) pos [ingesta]()."
  - "Sin [náuseas](negated) luego de la [quimioterapia]()."
  - "Sin [fiebre](negated) ni [hemorragia post parto](negated)."
  - "[Dolor]() 7/10, [vómitos](negated): no"
  - "[Mascotas](negated): no admitidas"
  - "Sería más bien un [reflujo](uncertain)."
  - "Quizá solo un [catarro](uncertain)."
  - "Talvez sea una [otitis](uncertain)."
  - "Auscencia de [soplos](negated)."
  - "Antesedentes de [asma](historical)."
  - "Su padrastro tiene [tuberculosis](other_experiencer)."
  - "Sin agravamiento de la [disnea]()."
  - "No se advierten [adenopatías](negated)."
  - "Me inclino por una [gastritis](uncertain)."
  - "En cuanto note [sangrado](hypothetical), consulte."
  - "En cuanto a la [tos](), persiste."
  - "Afecto congruente con [ánimo depresivo]()."
