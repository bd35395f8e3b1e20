# Invented referrals and case histories, model-labelled: text with few stops, and the past.
format: 1
mode: both
tests:
  # Where a statement ends with no stop
  - {text: "SIN [DISNEA](negated)  [EDEMA]() DE TOBILLOS", waive: [case, spaces]}
  - {text: "TIA CON [LUPUS](other_experiencer)  REFIERE [AFTAS]()", waive: [case, spaces]}
  - "SIN [FIEBRE](negated) TORAX [CREPITOS]() BASALES"
  - "NO [VOMITOS](negated) SOLO [NAUSEAS]()"
  - "PADRE CON [GLAUCOMA](other_experiencer) PACIENTE CON [MIOPIA]()"
  - "SIN [DEFENSA](negated) [MCBURNEY]() (+) [ROVSING](negated) (-) RHA +"
  - "No ha tenido otro cuadro de [vértigo](negated)."

  # Abbreviations of doubt and of the past
  - "[DOLOR]() EN TALON OBS [FASCITIS](uncertain)"
  - "SOSP [CELIAQUIA](uncertain) POR [DIARREA]() Y [ANEMIA]()"
  - "Queda en observación por [mareo]()."
  - "PCTE CON ANT DE [GOTA](historical) [ASMA](historical) CONSULTA POR [TOS]()"
  - "AM: [EPOC](historical), [HTA](historical) SOLICITO EVALUACION POR [DISFONIA]()"
  - "AL EX: [HEPATOMEGALIA]()"

  # How long, and how long ago
  - "PACIENTE CON [COXALGIA]() HACE 4 AÑOS"
  - "Hace dos años presenta [temblor]()."
  - "PACIENTE CON [ACV](historical) HACE 4 AÑOS"
  - "Sufrió [esguince](historical) el 2016 quedando con [inestabilidad]()"
  - "Se realiza biopsia del [nódulo]() en mayo de 2011."
  - "[Placenta previa]() oclusiva."

  # Histories and differentials with a verb of their own
  - "Entre cuyos antecedentes figuran [psoriasis](historical) e [ictus](historical)."
  - "Hombre con historia de [gota](historical) y [asma](historical) fue traído por [síncope]()."
  - "Tiene [bocio](historical) como único antecedente."
  - "El diagnóstico diferencial incluye [lipoma](uncertain), [quiste](uncertain) y [hernia](uncertain)."
  - "[Fiebre]() de origen incierto."
  - "Se informa del riesgo de [sangrado](hypothetical uncertain)."
  - "Puede estar en relación directa con una [infección](uncertain)."
  - "Como antecedentes de importancia refiere [migraña](historical)."
  - "Con antecedente de [gota](historical) quien presenta [fiebre]()."
  - "Con antecedentes de [asma](historical), con [dolor]() de rodilla derecha de 3 meses de evolución."
  - "Niega antecedentes familiares de [ictus](negated other_experiencer historical?), antecedentes personales de [asma](historical)."
  - "Tumor negativo para [CD34](negated) compatible con [schwannoma](uncertain)."
  - "Mujer con antecedentes de [gota](historical), que sufre un [síncope]()."
  - "Con antecedentes de [ictus](historical) que presentaba [disfagia]() de un mes."
  - "En marzo de 2015 presentó [ictericia]()."
  - "Como antecedente, la paciente había tenido [hepatitis](historical)."
  - "Secuelas de antigua [fractura](historical) con [dolor]()."
  - {text: "SIN [EDEMA](negated) ORINA NORMAL OBS [GOTA](uncertain)", waive: [spaces]}
  - "[Neumonía](uncertain) en la base derecha vs [atelectasia](uncertain)."
  - "Mujer [asmática]() con antecedentes familiares de [gota](other_experiencer historical?)."
  - "Sin lesiones que justificaran el [dolor]()."
  - "Joven con [acné]() y con una hermana con [lupus](other_experiencer)."
