# What a text says of a mention beside its status.
format: 1
tests:
  - "MOTIVO DE CONSULTA: [tos](section=chief_complaint)\nANTECEDENTES PERSONALES: [asma](historical section=past_medical_history)\nPLAN: [amoxicilina](section=assessment_and_plan)"
  - "EXPLORACIÓN FÍSICA:\nAbdomen: [ascitis](section=physical_exam)."
  - "ALERGIAS: [penicilina](allergy section=allergies), [metamizol](allergy).\nTRATAMIENTO HABITUAL: [enalapril](allergy=none section=medications)."
  - "Alérgica a la [penicilina](allergy) y al [látex](allergy)."
  - "Es alérgico a [sulfamidas](allergy) y toma [omeprazol](allergy=none)."
  - "Su padre tiene [gota](other_experiencer relatives=father) y su hermana tiene [lupus](other_experiencer relatives=sister)."
  - "Antecedentes familiares: madre y tía con [cáncer de mama](other_experiencer historical? relatives=mother+aunt)."
  - "Antecedentes familiares de [diabetes](other_experiencer historical? relatives=grandmother) en su abuela materna."
  - "Su suegra tiene [tuberculosis](other_experiencer relatives=unrelated)."
  - "Antecedentes familiares: padre fallecido a los 60 años. Tuvo [gota](other_experiencer historical? relatives=father)."
  - "Imagen compatible con [neumonía](uncertain certainty=probable)."
  - "Posible [neumonía](uncertain certainty=possible)."
  - "El [infarto](uncertain certainty=unlikely) es poco probable."
  - "No se puede descartar [neumonía](uncertain certainty=possible)."
  - "Refiere [náuseas](reported) y niega [fiebre](negated reported). A la exploración, [ictericia](reported=none)."
  - "Según su esposa, tiene [apneas](reported)."
