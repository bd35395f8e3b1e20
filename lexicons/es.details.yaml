# Spanish words for a mention's details. ud.details.yaml says what each class means.

header_complaint: {forms: ["motivo {de,del,de la} {consulta,ingreso,derivación,interconsulta,atención}", MC]}
header_illness:
  forms: ["{enfermedad,historia,proceso,episodio,situación,padecimiento,cuadro,estado} actual", "historia de la enfermedad{, actual}", anamnesis,
    EA, HEA, cuadro clínico, subjetivo]
header_social: {forms: [historia social, hábitos, hábitos tóxicos, situación basal, situación social, antecedentes sociales]}
header_allergies:
  forms: ["alergias{, conocidas, medicamentosas, a medicamentos, alimentarias, e intolerancias}", intolerancias, "reacciones adversas{, a medicamentos, medicamentosas}"]
header_medications:
  forms: ["medicación{, habitual, actual, al alta, crónica, domiciliaria}", "tratamiento {habitual,actual,al alta,crónico,domiciliario}", medicamentos, fármacos]
header_immunizations: {forms: [vacunas, vacunación, inmunizaciones]}
header_systems: {forms: ["{revisión,interrogatorio,anamnesis} por {aparatos,sistemas,aparatos y sistemas}"]}
header_exam:
  forms:
    - "{exploración,exploración física,examen físico,EF,objetivo,signos vitales,constantes,constantes vitales}"
    - "{examen,exploración} {general,clínico,clínica,mental,neurológico,neurológica,oftalmológico,oftalmológica,ginecológico,ginecológica,psicopatológica}"
header_studies:
  forms: ["{pruebas,exploraciones,exámenes,estudios} complementari{os,as}", analítica, laboratorio, resultados, pruebas, pruebas de imagen, estudios, paraclínicos]
header_indication: {forms: [indicación, datos clínicos, información clínica, "motivo {de,del,de la} {estudio,exploración}"]}
header_technique: {forms: [técnica]}
header_comparison: {forms: [comparación]}
header_findings: {forms: [hallazgos, informe, "descripción {macroscópica,microscópica}"]}
header_impression: {forms: [impresión, impresión diagnóstica, conclusión, conclusiones, IDx, ID]}
header_diagnoses:
  forms: ["diagnóstico{,s}", "diagnóstico {principal,al alta}", diagnósticos secundarios, "diagnóstico{,s} de {ingreso,egreso,alta}",
    "juicio {clínico,diagnóstico}", JC, Dx]
header_problems: {forms: [lista de problemas, problemas activos]}
header_plan: {forms: [plan, "plan {de manejo,terapéutico}", tratamiento, Tto, conducta, valoración, análisis]}
header_procedures: {forms: ["procedimiento{,s}", procedimientos realizados]}
header_course: {forms: [evolución, evolución y comentarios, curso clínico, epicrisis]}
header_instructions: {forms: ["recomendaciones{, al alta}", indicaciones, indicaciones al alta, seguimiento]}

part_of_body:
  forms:
    - "{general,estado general,cabeza,cabeza y cuello,cuello,ojos,oídos,ORL,orofaringe,tórax,pulmón,pulmones,respiratorio,mediastino,mamas}"
    - "{AC,AP,ACP,auscultación,auscultación cardíaca,auscultación pulmonar,corazón,cardiovascular,abdomen,abd,digestivo,hígado,bazo,páncreas}"
    - "{riñones,vejiga,genitales,genitourinario,extremidades,EEII,MMII,MMSS,locomotor,columna,piel,neurológico,neuro,TA,FC,FR,peso,talla}"
part_of_life: {forms: [tabaco, tabaquismo, alcohol, drogas, ocupación, profesión, estado civil]}
part_of_studies:
  forms: [hemograma, bioquímica, coagulación, gasometría, orina, serología, cultivos, ECG, radiografía, "{radiografía,Rx} de tórax", ecografía, TAC, TC, RM]

kin_mother: {forms: [madre, mamá, mami, "mi [vieja]"]}
kin_father: {forms: [padre, papá, papi, "mi [viejo]"]}
kin_parent: {forms: [padres, progenitores]}
kin_sister: {forms: ["{hermana,hermanita,gemela,melliza}{,s}", hna]}
kin_brother: {forms: [hermano, hermanito, gemelo, mellizo, hno]}
# The masculine plural is of either sex.
kin_sibling: {forms: [hermanos, hnos, gemelos, mellizos]}
kin_half_sibling: {forms: ["{medio hermano,media hermana}", "herman{o,a} {de padre,de madre}"]}
kin_daughter: {forms: [hija, hijas, "{mi,nuestra} [{niña,nena}]"]}
kin_son: {forms: [hijo, "{mi,nuestro} [{niño,nene}]"]}
kin_child: {forms: [hijos, "{mi,nuestro} [{bebé,peque}]"]}
kin_grandmother: {forms: [abuela, abuelas, abuelita]}
kin_grandfather: {forms: [abuelo, abuelito]}
kin_grandparent: {forms: [abuelos]}
kin_grandchild: {forms: ["niet{o,a,os,as}"]}
kin_aunt: {forms: [tía, tías, "hermana {del padre,de la madre,de su padre,de su madre}"]}
kin_uncle: {forms: [tío, tíos, "hermano {del padre,de la madre,de su padre,de su madre}"]}
kin_niece: {forms: [sobrina, sobrinas]}
kin_nephew: {forms: [sobrino, sobrinos]}
kin_cousin: {forms: ["prim{o,a,os,as}", primo hermano, prima hermana, primos hermanos]}
kin_distant: {forms: ["{bisabuel,tatarabuel}{o,a,os,as}", tío abuelo, tía abuela]}
kin_partner: {forms: [marido, esposo, esposa, cónyuge, pareja, novio, novia, "{su,mi} [{mujer,prometido,prometida}]"]}
kin_unrelated:
  forms: ["{suegr,cuñad,amig,vecin,compañer,hermanastr,hijastr,ahijad}{o,a,os,as}", yerno, nuera, padrastro, madrastra, padrino, madrina,
    padre adoptivo, madre adoptiva]
kin_modifier: {forms: ["{matern,patern}{o,a,os,as}", mayor, menor, ambos, ambas]}
kin_again: {forms: [ella, falleció, murió, "fallecid{o,a}", tuvo, tenía, tiene, padeció, padecía, padece, "diagnosticad{o,a}"]}

leaning_for:
  forms:
    - "{probable,presumible,compatible,sugerente,aparente}{,s}"
    - "{sugestiv,sospechos,indicativ,orientativ,presunt,presuntiv}{o,a,os,as}"
    - "{probable,presumible,segura,aparente,presunta}mente"
    - "{prob,prob.,sospecha,sosp,sosp.,presunción,alta probabilidad,con toda probabilidad,al parecer,parece,parecen,parecía}"
    - "{sugiere,sugieren,sugirió,sugería,sugerían,sugiriendo,impresiona,impresionan,impresionaba,orienta,orientan,orientó,orientaba}"
    - "{sospechó,sospechamos,sospechaba,sospechando,sospechándose,creo,creemos}"
leaning_against:
  forms: ["{improbable,poco probable,menos probable}{,s}", "poco {sugestivo,sugestiva,sugerente,compatible}", "{baja,escasa,poca} {sospecha,probabilidad}", dudo, dudamos]
weakener: {forms: ["podría{,n}", "pudiera{,n}", puede, pueden, quizá, quizás, tal vez, posiblemente, si]}

allergy_to:
  forms:
    - "{alergia,alergias,intolerancia,intolerante,hipersensibilidad,anafilaxia} {a,al}"
    - "alérgic{o,a,os,as} {a,al}"
    - "{alergia,alergias} {conocida,conocidas,medicamentosa,medicamentosas,alimentaria,alimentarias} {a,al}"
    - "reacción {alérgica,anafiláctica,adversa} {a,al,con,por}"
    - "{alergia,alergias,RAM} :"
allergy_word: {forms: [alergia, alergias, "alérgic{o,a,os,as}", intolerancia]}
drug_use:
  forms: [toma, tomaba, tomando, tolera, toleró, recibe, recibió, usa, inicia, inició, administra, administró, pauta, pautó, tratamiento, tratado, tratada]

speech_verb:
  forms:
    - "{refier,dic}{e,en}"
    - "{cuent,coment,relat,manifiest,explic,afirm,asegur,mencion,nieg,aquej,report}{a,an}"
    - "{refirió,refería,refiriendo,dijo,decía,contó,comentó,relató,relataba,manifestó,afirmó,aseguró,negó,negaba,aquejaba,aquejando}"
    - "se {queja,quejaba,quejó}"
    - "{paciente,ella,él} [{describe,describía,reconoce,admite,informa}]"
speech_source:
  forms: ["según {el,la,los,su,sus} {paciente,familia,familiares,madre,padre,padres,esposa,esposo,mujer,marido,hija,hijo,cuidadora,cuidador}",
    "según {refiere,refieren,cuenta,dice,relata}"]
observation:
  forms: ["{a,en} la exploración", "{al,en el} examen", "{muestra,mostró,mostraba,revela,reveló,evidenció}",
    "se {observa,observó,aprecia,apreció,objetiva,objetivó,evidencia,palpa,constata,realiza,realizó,solicita,inicia,diagnostica}"]
