# Invented notes with no personal details, model-labelled.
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
  - name: surgical discharge summary
    text: |
      SERVICIO DE CIRUGÍA GENERAL. INFORME CLÍNICO DE ALTA

      Motivo de consulta: [dolor abdominal]().

      Antecedentes:
      NAMC. Ex[fumadora](historical negated?) desde 2015. Niega consumo de [alcohol](negated historical?) u otros [tóxicos](negated historical?).
      IQ: [apendicectomía](historical), [cesárea](historical). [TVP](historical) en MII tras el parto.
      AF: madre dx de [ca. de colon](other_experiencer historical?) a los 58 años; resto sin interés.

      Historia actual:
      Mujer de 67 años que consulta por [dolor en FII]() de 48 h, acompañado de [náuseas]() sin llegar al
      [vómito](negated). No se ha termometrado [fiebre](negated) en domicilio. No refiere cambios en su [estreñimiento]()
      habitual ni ha observado [sangre](negated), [moco](negated) o [pus](negated) en las heces. Interrogada por [disuria](negated), la niega. Su
      marido ha estado con [gastroenteritis](other_experiencer historical?) estos días. El [dolor]() no cede pese a [metamizol]().

      Exploración:
      TA 132/78, FC 96, Tª 37,9 ºC. BEG, [palidez]() cutánea, an[ictérica](negated).
      Abd: [distendido](), con [defensa]() en FII, no [masas](negated) ni [megalias](negated), Blumberg dudoso, [PPRB](negated) (-).
      Tacto rectal: ampolla libre de [heces](negated), dedil sin restos de [melena](negated).
      [Edemas](negated): no. [Soplos](negated): ausentes.

      Pruebas:
      Analítica: [leucocitosis]() con [neutrofilia](), sin [anemia](negated). Orina: [nitritos](negated) neg, [hematíes]() +.
      TC: [diverticulitis aguda]() de sigma con pequeña colección que podría corresponder a un [absceso](uncertain).

      Evolución y comentarios:
      Ante la ausencia de [peritonitis](negated) se opta por [tratamiento conservador](), no siendo necesario el [drenaje](negated).
      Al 4º día presenta [diarrea](), descartándose infección por [C. difficile](negated). Aparece un [exantema]() que
      Dermatología orienta como [toxicodermia](uncertain) vs [urticaria](uncertain). Al alta tolera la dieta y no ha vuelto a tener [fiebre](negated).

      Juicio clínico:
      - [Diverticulitis aguda]() Hinchey Ib.
      - [Lesión suprarrenal]() a filiar, a descartar [feocromocitoma](uncertain).

      Recomendaciones:
      - Paracetamol 1 g cada 8 h si [dolor](hypothetical).
      - Enoxaparina 40 mg como profilaxis de [tromboembolismo](hypothetical).
      - Deberá acudir a Urgencias ante la aparición de:
        - [fiebre](hypothetical) mayor de 38 ºC
        - [vómitos](hypothetical) persistentes
        - [rectorragia](hypothetical)
  - name: staging scan
    text: |
      TC DE CRÁNEO, TÓRAX Y ABDOMEN CON CIV

      Datos clínicos: Paciente con AP de [melanoma](historical) extirpado en 2018. [Cefalea]() y [pérdida de peso](). Descartar
      [metástasis](uncertain). Hermano con [poliquistosis renal](other_experiencer historical?).

      Técnica: adquisición helicoidal tras [contraste yodado](), sin [reacciones adversas](negated) inmediatas.

      Hallazgos:
      Cráneo: No se identifican [lesiones ocupantes de espacio](negated), [colecciones extraaxiales](negated) ni áreas de [realce patológico](negated).
      [Hipodensidades]() periventriculares, en probable relación con [leucopatía de pequeño vaso](uncertain). Línea media no [desplazada](negated).
      Senos paranasales libres, salvo [quiste de retención]() maxilar izquierdo.

      Tórax: [Nódulo]() de 6 mm en LSD, no presente en el estudio previo, sospechoso de [malignidad](uncertain). Sin cambios
      significativos en el [enfisema]() centrolobulillar. Resolución completa del [derrame pleural](negated historical?) izquierdo. No hay
      [adenopatías](negated) mediastínicas, hiliares ni axilares de tamaño significativo. Aunque el estudio no está dirigido, no se ven
      [defectos de repleción](negated) que sugieran [TEP](negated). [Ateromatosis]() coronaria.

      Abdomen: Hígado con [esteatosis]() difusa y dos [lesiones hipodensas]() milimétricas, demasiado pequeñas para caracterizar
      (¿[quistes](uncertain)?). Vesícula con [litiasis]() en su interior, sin [engrosamiento parietal](negated) ni otros datos de
      [colecistitis](negated). Vía biliar no [dilatada](negated). Bazo, páncreas y suprarrenales sin [alteraciones](negated). Riñón derecho
      con [ectasia]() piélica, sin identificarse [causa obstructiva](negated); el izquierdo muestra una [cicatriz]() cortical.
      [Divertículos]() en sigma no [complicados](negated). Ausencia de [líquido libre](negated) y de [neumoperitoneo](negated).

      Hueso: [Acuñamiento]() de L1 ya conocido, que no ha progresado. [Foco escleroso]() en ilíaco derecho; impresiona de
      [islote óseo](uncertain), si bien no es posible descartar [afectación secundaria](uncertain).

      Conclusión:
      1.- [Nódulo pulmonar]() de nueva aparición. La [etiología infecciosa](uncertain) parece poco probable.
      2.- Sin evidencia de [enfermedad intracraneal](negated).
      3.- [Colelitiasis]().
      Se recomienda control en 3 meses y, en caso de [crecimiento](hypothetical), PET-TC.
