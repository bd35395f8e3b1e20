# Invented sentences from notes, papers and reviews, model-labelled: the status of entities by construction.
format: 1
mode: both
tests:
  # Findings that have gone
  - "La [cefalea](negated historical?) ha desaparecido por completo."
  - "[Neumonía](negated) resuelta."
  - "Refiere [epistaxis](), que ha cedido."
  - "No ha desaparecido el [edema]()."

  # What a verb group or an adjective denies
  - "No se consigue controlar el [dolor]() con [morfina]()."
  - "No hay datos a favor de [isquemia](negated)."
  - "No hay argumentos para pensar en [meningitis](negated)."
  - {text: "Ningún paciente del grupo tratado desarrolló [neutropenia](negated).", mode: parsed}
  - "No pudo hacerse la [resonancia](negated) por [claustrofobia]()."
  - "[Fiebre](negated) no ha tenido en ningún momento."
  - "Tras el cambio de sonda no ha vuelto a tener [hematuria](negated)."
  - "Con la [heparina]() no llegó a presentar [sangrado](negated)."
  - "El [síncope]() no se acompañó de [relajación de esfínteres](negated) ni de [mordedura lingual](negated)."
  - "[Dolor]() no acompañado de [sudoración](negated)."
  - "Se detecta [fibrilación auricular]() no conocida."
  # In capitals the first word is a header.
  - {text: "[Alergias medicamentosas](negated) no conocidas.", waive: [case]}
  - "[Fractura]() no desplazada de [escafoides]()."
  - "El [desayuno](negated) no está incluido."
  - "No se asocia a [vómitos](negated)."
  - "No existen datos ecográficos en el momento actual de [colecistitis](negated)."
  - {text: "Los ratones carentes de [leptina](negated) desarrollan [obesidad]().", mode: parsed}

  # Lists and brackets
  - "Abdomen sin [dolor](negated) a la palpación, [peristalsis]() presente, [hernia umbilical]() reductible."
  - "Sin [edemas](negated), [pulsos pedios]() palpables, [úlcera]() en talón."
  - "Serologías ([VIH](negated), [lúes](negated)) negativas."
  - "sin [fiebre](negated) ni [tos](negated) solo [mocos]()"
  - "Se excluyeron [hipotiroidismo](negated), [anemia](negated) y [diabetes](negated)."
  - "[Fiebre]() sin [foco](negated), [urocultivo](negated?) negativo, [leucocitosis]()."
  - "Niega [dolor](negated), así como [disnea](negated)."
  - "Sin síntomas urinarios ([disuria](negated), [urgencia](negated))."
  - "No tiene [dolor](negated) (toma [ibuprofeno]())."
  - "Destaca la ausencia de [fiebre](negated) y la presencia de [artritis]()."
  - "Síntomas ausentes: [fiebre](negated), [tos](negated). Síntomas presentes: [cefalea]()."

  # Negators that deny nothing
  - "No puedo negar que tiene [ruido]()."
  - "No hay día que no tenga [dolor]()."
  - "No consigue dejar de [fumar]()."
  - "No esperaba que tuviera [jacuzzi]()."
  - "Sin contar el [retraso](), todo bien."
  - "No se olvide de tomar la [insulina]()."
  - "Cama nº 3 con [fiebre]()."

  # Hedges
  - "El [TEP](uncertain negated?) es muy improbable."
  - "La [endocarditis](uncertain) sigue siendo una posibilidad."
  - "La sospecha de [neoplasia](negated uncertain?) no se confirmó."
  - "No se puede asegurar que no haya [fractura](uncertain)."
  - "No podemos confirmar la [trombosis](uncertain negated?)."
  - "Se desconoce si tiene [alergias](uncertain)."
  - "[Nódulo]() indeterminado, [adenoma](uncertain) como primera posibilidad."
  - "Sin que podamos descartar de forma definitiva [isquemia](uncertain)."
  - "Dx: [lumbago](uncertain) v/s [cólico renal](uncertain)."
  - "Obs.: [tos]() nocturna."
  - "Obs. [apendicitis](uncertain)."
  - "No está claro que tenga [demencia](uncertain)."
  - "Ni se confirma ni se descarta la [recidiva](uncertain)."
  - "Sospecha diagnóstica: [gripe](uncertain)."
  - "La [infección](uncertain) es la causa más probable."

  # Other people
  - "No hay casos de [cáncer](negated other_experiencer historical?) en la familia."
  - "Contacto con compañero de trabajo con [COVID](other_experiencer)."
  - "Convive con un enfermo de [tuberculosis](other_experiencer)."
  - "RN de madre con [diabetes gestacional](other_experiencer), presenta [hipoglucemia]()."
  - "Lo compré para mi hijo, que tiene [asma](other_experiencer)."
  - "El padre [fuma](other_experiencer) en casa y el lactante tiene [sibilancias]()."
  - "Está triste desde la muerte de su hijo por [leucemia](other_experiencer historical?)."
  - "Niega antecedentes familiares de [muerte súbita](negated other_experiencer historical?), refiere [síncope]()."
  - "Su madre, [diabética](other_experiencer), la acompaña por [dolor abdominal]()."
  - "Acude acompañada de su hijo por [desorientación]()."

  # The past, conditions and sections
  - "[Colecistectomía](historical) (2011)."
  - "Antes tenía [acné](historical), ahora tengo [manchas]()."
  - "Sufrió un [infarto](historical) hace seis meses."
  - "[Fractura](historical) antigua de clavícula y [luxación]() aguda."
  - "Para evitar el [estreñimiento](hypothetical negated?), beba agua."
  - "De haber [fiebre](hypothetical), extraer hemocultivos."
  - "Acuda si presenta: [fiebre](hypothetical), [sangrado](hypothetical), [dolor](hypothetical)."
  - "Ondansetrón PRN [náuseas](hypothetical)."
  - "Antecedentes familiares: sin interés.\nAntecedentes personales: [gota](historical).\nEA: [artritis]() de rodilla."
  - "ANTECEDENTES FAMILIARES\n[Diabetes](other_experiencer historical?)\n[Glaucoma](other_experiencer historical?)\nEXAMEN OFTALMOLÓGICO\n[Catarata]() en OD"
  - "A. Personales: [asma](historical). A. Familiares: [melanoma](other_experiencer historical?).\nMC: [prurito]()."
  - "[Serología]() de [sífilis](negated) negativa."
  - "La [troponina](negated) ha salido negativa."
  - "[VHB](negated) neg [VHC]() pos [VIH](negated) neg"
  - "Una [fractura oculta](uncertain) es difícil de descartar."
  - "Ningún analgésico le calma el [dolor]()."
  - "Se niega a tratarse la [diabetes]()."
  - "No esperaba tanto [ruido]()."
  - "Después de presentar [fiebre]() acudió."
  - "Volver de presentarse [vómitos](hypothetical)."
  - "Antes había [goteras](historical)."
