# Spanish words that tell the senses of a cue apart, and that show what a negation refers to.

# Senses of cues.

# Is "negativo" in the sense of bad.
valued:
  forms:
    - "{aspecto,punto,efecto,impacto,comentario,factor,lado,pronóstico,actitud,experiencia,crítica,parte,síntoma,pensamiento}{,s}"
# Makes a noun a whole class, from which an exception can be taken.
whole_class:
  forms: [cualquier, cualquiera, "{antecedente,antecedentes,historia} de", "otr{o,a,os,as}", "previ{o,a,os,as}"]
# Says that nothing is wrong.
normality:
  forms: [normal, normales, normalidad, anodino, anodina, anodinos, anodinas, bien, correcto, correcta, perfecto,
          sano, sana]
# Names an examination, which is what "sin hallazgos" or "no muestra" is said of.
examination:
  forms:
    - "{TAC,TC,RM,RMN,Rx,ECG,EKG,EEG,EMG,eco,ecografía,ecocardiograma,ecocardio,radiografía,resonancia,holter,doppler}"
    - "{gastroscopia,colonoscopia,endoscopia,cistoscopia,analítica,angioTAC,gammagrafía,mamografía,electrocardiograma}"
# Names what is done for a patient, which is what "sin mejoría" is said of.
procedure:
  forms: [tratamiento, tto, tratado, tratada, colocación, intervención, procedimiento, postoperatorio, cirugía]
# How a treatment turns out.
outcome:
  forms: [mejoría, éxito, alivio, complicaciones, incidencias, respuesta, resultado, mejorar, problemas]
# Names a test, as opposed to what it looks for.
test:
  forms:
    - "{cultivo,hemocultivo,urocultivo,urinocultivo,coprocultivo,serología,prueba,estudio,biopsia,citología,frotis,exudado}{,s}"
    - "{baciloscopia,resultado,analítica,radiografía,ecografía,endoscopia,gammagrafía,muestra,cribado,tinción,determinación}{,s}"
    - "{test,tests,PCR,RT-PCR,TAC,TC,RM,RMN,PET,análisis,examen,punción,sedimento,tira,ergometría,anticuerpos}"
# Makes a resolution partial, or still to come.
unfinished:
  forms: [casi, parcial, parcialmente, apenas, incompleta, lenta, progresiva, hasta, para, vías, pendiente, esperar,
          espera, comprobar, confirmar, valorar, cuando, si, va, van, está, tasa, tiempo]
# A suspicion that has proved right is no longer one.
confirmation:
  kind: pseudo
  profiles: [default]
  forms:
    - "confirm{a,an,ó,aron,ado,ada,ando,ándose} {,la ,las ,nuestra }sospecha{,s}{, clínica, diagnóstica, inicial, iniciales}{, de, del}"
    - "{lleva,llevó,llevaron,ayuda,ayudó,ayudaron,contribuyó,viene,vino} a confirmar"
# Makes advice of a conditional: "sería conveniente".
advisable:
  forms: [conveniente, recomendable, aconsejable, necesario, necesaria, deseable, preferible, interesante, indicado,
          indicada, bueno, mejor]
# Shows that a sentence compares treatments or groups.
comparison:
  forms:
    - "{régimen,pauta,método,técnica,terapia,anestesia}"
    - "{ensayo,comparar,comparando,comparación,comparativo,compara,comparó,eficacia,efectividad,aleatorizado}"
    - "{randomizado,placebo,grupo,grupos,título,objetivo,pacientes,tasa,efecto del,efectos del,efecto de la,uso de}"
    - "estudio {comparativo,prospectivo,clínico,fase,de fase,piloto,multicéntrico}"
    - "en {el tratamiento,la prevención,la estadificación,el manejo}"
    - "{evaluar,comparado,comparada,superioridad,inferioridad}"
# What a thing may be "compatible con" without any doubt.
equipment:
  forms:
    - "{android,ios,iphone,ipad,windows,mac,linux,bluetooth,wifi,usb,hdmi,alexa,pc,inducción,lavavajillas,microondas}"
    - "{móvil,móviles,ordenador,ordenadores,dispositivo,dispositivos,tarjeta,tarjetas,modelo,modelos,formato,formatos}"
    - "{vida,lactancia,donante}"
# Leads from a finding to what it is.
reading:
  forms: ["{es,son,era,sea,ser,será}", "{trata,tratarse} de", "{corresponde,corresponder} a"]
# Names a finding or a header that a diagnosis follows.
to_be_read:
  forms: [masa, lesión, nódulo, imagen, opacidad, tumoración, diagnóstico, juicio, impresión, sospecha, JC, ID, dx]
# Makes a full question of what stands between question marks.
interrogative:
  forms: [qué, cómo, cuál, cuándo, dónde, quién, cuánto, cuánta, verdad, "no"]
# What a doctor or a manual tells someone to do.
instruction:
  forms:
    - "{acudir,acuda,acudirá,consultar,consulte,consultará,volver,vuelva,regresar,regrese,llamar,llame,avisar,avise}"
    - "{tomar,tome,tomará,suspender,suspenda,administrar,iniciar,repetir,solicitar,contactar,contacte,debe,deberá}"
    - "{reconsultar,reconsulte,vaya,busque,interrumpa,interrumpir,extraer}"

# References.

# Leads to the name of something new.
verb_before_object:
  forms:
    - "{realiz,solicit,practic,efectu,objetiv,inici,coloc,tom,administr,indic,retir,complet}{a,an,ó,aron,ado,amos}"
    - "{acompañado,acompañada,forma} [de]"
    - "{realizada,realizar,finalizar,repetido,seguido,tratándose de,trata de}"
    - "{ingres}{a,ó,ado,ada} [por]"
    - "{acude,acudió,consulta,consultó,remitido,remitida,derivado,derivada,avisan,urgencias} [por]"
    - "{comienza,comenzó,empieza} [con]"
    - "{siendo,consistente en,diagnóstico de}"
# Says how its subject is.
state_verb:
  forms:
    - "{está,están,estaba,es,son,fue,encuentra,encontraba,mantiene,mantuvo,permanece,permaneció,sigue,continúa,queda}"
    - "{evoluciona,evolucionó,evolucionado,transcurre,transcurrió,cursa,cursó,mantenido,permanecido,estado,camina,deambula,ha,han}"
# Heads the phrase that a string of descriptions is about.
complaint:
  forms: [dolor, cuadro, episodio, episodios, sensación, molestia, molestias, mareo, cefalea, disnea, tos, lesión,
          herida, tratamiento, abdomen, nódulo, masa, fractura, tumoración, síncope, crisis, deposiciones, clínica]
# What a patient does or undergoes "sin dolor" or "sin éxito".
activity:
  forms: [camina, caminando, deambula, deambulando, sube, capaz, tratado, tratada]
# Is said only of a person.
personal_state:
  forms: ["[a]febril", "[a]sintomátic{o,a}", "[des]orientad{o,a}", "[in]consciente"]
# Says how a thing is, and names none.
condition_word:
  forms:
    - "{estable,estables,estabilidad,consciente,favorable,satisfactoria,colaborador,colaboradora,buen,buena}"
    - "{conservad,compensad,normotens,eupneic,orientad,perfundid,tranquil,ingresad}{o,a}"
    - "{realizad,practicad,descrit,reseñad,indicad,objetivad}{o,a,os,as}"
# Who and where, and the course of things: the frame of a finding.
setting:
  forms: [familia, servicio, hospital, domicilio, MAP, médico, estancia, ingreso, alta, motivo, mejoría, situación,
          resultados, parte, punto, vista, atención, orientación, acuerdo, principio, EF, caso]
# Says when, and names no finding.
time_noun:
  forms: [momento, momentos, entonces, ya, tiempo, víspera, minutos, día, días, semana, semanas, mes, meses,
          año, años, noche, mañana, tarde, hora, horas, todo, planta,
          urgencias, ayer, nuevo, últimos, últimas]
# Stands before a noun, or before its article, without being part of what the noun names.
loose_modifier:
  forms: ["otr{o,a,os,as}", "nuev{o,a}", "vari{os,as}", también, además, desde, hace]
denial: {profiles: [default], forms: ["se [desestim{a,an,ó,aron}]"]}
# Without its accent it is a noun, and mostly an earlier stay.
present_time: {accents: exact, forms: [ingresó]}
# After "puede ser", these guess at a cause. Other participles say what may be done.
causal_participle:
  forms: ["{caus,provoc,origin,ocasion,explic,desencaden,motiv,asoci,relacion}ad{o,a,os,as}", "{deb,produc,induc,confund,atribu}id{o,a,os,as}"]
# What an adjective of doubt is said of, while the finding itself is sure: "fiebre de origen incierto".
facet:
  forms: [origen, etiología, causa, significado, comportamiento, naturaleza, pronóstico, localización, cronología, evolución]
# What an examination is done with or without.
technique:
  forms: [contraste, gadolinio, preparación, sedación, anestesia, ayuno, carga, cte]
# Acts on something that is there.
affecting:
  lemmas: [afectar, alterar, empeorar, agravar, aliviar, dificultar, explicar, justificar, bloquear, enmascarar, limitar]
  forms: ["{afectar,alterar,explicar,justificar,limitar}{ía,ían}", interferir, interferiría, influir, comprometer]
