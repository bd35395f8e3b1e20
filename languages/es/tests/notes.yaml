# Two invented notes with no personal details, model-labelled.
format: 1
mode: both
tests:
  - name: discharge summary
    text: |
      INFORME DE ALTA

      MOTIVO DE INGRESO: [Disnea]() y [fiebre]().

      ANTECEDENTES PERSONALES:
      - Sin [alergias medicamentosas](negated historical?) conocidas.
      - [Hipertensión arterial](historical). No [diabetes](negated historical?) ni [dislipemia](negated historical?).
      - [Colecistectomía](historical) en 2009.
      - [Ictus lacunar](historical) hace seis años, sin [secuelas](negated historical?).

      ANTECEDENTES FAMILIARES:
      Padre fallecido por [cáncer de pulmón](other_experiencer historical?). Una hermana con [asma](other_experiencer historical?).

      ENFERMEDAD ACTUAL:
      Varón de 74 años que acude por [tos]() con [expectoración]() verdosa de cuatro días de evolución, que no
      mejora con [amoxicilina](). Niega [dolor torácico](negated), [hemoptisis](negated), [ortopnea](negated) o
      [edemas](negated). Su mujer, que tuvo la [gripe](other_experiencer historical?) la semana pasada, lo nota más [somnoliento]().
      No [náuseas](negated) ni [vómitos](negated), aunque sí [hiporexia]().

      EXPLORACIÓN FÍSICA:
      Consciente, [taquipneico](), sin [cianosis](negated). AC: rítmico, no se auscultan [soplos](negated). AP: [crepitantes]() en
      base derecha, sin [sibilancias](negated). Abdomen blando, no [doloroso](negated), [Murphy](negated) negativo. EEII: [varices](),
      no signos de [TVP](negated).

      PRUEBAS COMPLEMENTARIAS:
      Rx de tórax: [condensación]() en LID con dudoso [derrame](uncertain) asociado. Antígeno de [neumococo]() positivo y
      de [legionela](negated) negativo. El angio-TC descarta [embolia pulmonar](negated) y muestra un [nódulo]() de 7 mm,
      probablemente un [granuloma](uncertain), sin que pueda excluirse una [neoplasia](uncertain).

      EVOLUCIÓN:
      Tras iniciar [ceftriaxona]() queda a[febril](negated) y no vuelve a precisar [oxígeno](negated). El tercer día presentó un episodio de
      [fibrilación auricular]() que no se acompañó de [hipotensión](negated) y que atribuimos a la [infección](). No ha habido
      otras [complicaciones](negated). Persiste [anemia]() leve, de posible origen [inflamatorio](uncertain).

      DIAGNÓSTICOS:
      1. [Neumonía neumocócica]() sin [insuficiencia respiratoria](negated).
      2. Sospecha de [EPOC](uncertain).
      3. [Nódulo pulmonar]() en estudio.

      RECOMENDACIONES:
      No tomar [antiinflamatorios](negated). Si reaparece la [fiebre](hypothetical) o nota [palpitaciones](hypothetical), acudirá a Urgencias.
      En caso de [diarrea](hypothetical), consulte con su médico, que controlará la [anemia]().
  - name: radiology report
    text: |
      TC DE ABDOMEN Y PELVIS CON CONTRASTE

      INFORMACIÓN CLÍNICA: Mujer de 61 años con antecedente de [cáncer de mama](historical), que consulta por [dolor]() en fosa
      ilíaca izquierda. Madre con [cáncer de colon](other_experiencer). Descartar [diverticulitis](uncertain).

      HALLAZGOS:
      Bases pulmonares: pequeñas [atelectasias]() laminares. No hay [derrame pleural](negated) ni [pericárdico](negated).
      Hígado de tamaño normal, con [esteatosis]() difusa y una [lesión hipodensa]() de 9 mm en el segmento VI, demasiado
      pequeña para caracterizarla, que podría ser un [quiste](uncertain) o un [hemangioma](uncertain). No se identifican otras
      [lesiones focales](negated). Vesícula con [litiasis](), sin [engrosamiento mural](negated) ni otros signos de [colecistitis](negated).
      Vía biliar no [dilatada](negated). Páncreas, bazo y suprarrenales sin [alteraciones](negated).
      Sin cambios en el [angiomiolipoma]() renal derecho respecto al estudio previo. No se observa
      [hidronefrosis](negated), si bien existe una [litiasis calicial]() no [obstructiva](negated).
      Múltiples [divertículos]() en sigma, con [engrosamiento]() de la pared y [trabeculación]() de la grasa, en relación con
      [diverticulitis aguda](). Ausencia de [neumoperitoneo](negated), [colecciones](negated) o [fístulas](negated). Mínima cantidad de
      [líquido libre](). No es posible descartar una [neoplasia](uncertain) subyacente.
      [Adenopatías]() locorregionales de aspecto [reactivo](uncertain?). No se aprecian [adenopatías retroperitoneales](negated).
      [Imagen quística]() anexial derecha: [quiste simple](uncertain) vs [cistoadenoma](uncertain).
      [Fractura](historical) antigua de L1. [Foco escleroso]() en el ilíaco, sugestivo de [islote óseo](uncertain), siendo menos probable
      una [metástasis](uncertain). La [hernia umbilical]() no contiene [asas](negated).

      CONCLUSIÓN:
      1. [Diverticulitis]() de sigma no [complicada](negated).
      2. Sin evidencia de [enfermedad metastásica](negated).
      3. Se recomienda [colonoscopia](hypothetical?). Si aparece [fiebre](hypothetical) o empeora, repetir el estudio para descartar
      [absceso](uncertain hypothetical?).
