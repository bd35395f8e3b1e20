# Time, conditions, other people, and the layout of Spanish notes and forms.

history:
  include: [aftermath]
  forms:
    - "{antecedente,antecedentes,antec,atcd,atcds,AP,historia,historial,hx} {de,del}"
    - "{antecedente,antecedentes,historia} {personal,personales,médicos,patológicos,quirúrgicos,previa,previo,previos,remota,conocida} de"
    - "{antecedente,antecedentes,atcd,atcds}"
    - "{anteced.,antec.} de"
    - "{superviviente,sobreviviente} de"
    - "{ant,ant.,ants,antc,antcs,antec.,antecs,antc.,atc,atte} {de,del}"
    - "{ant,antec,antecs,antec.} {mórbidos,médicos,personales,quirúrgicos,qx}{, de}"
    - "{antec,antecs,antec.}"
    - "[{am,aqx,aq,ant,ant.,amp,ants,iq,iqx,mórbidos,comorbilidades}] :"
    - "antecedentes mórbidos de"
    - "con [{ant,ant.}]"
    - "{ant,ants,ant.} {patológicos,patol,pat,morb,clínicos,médico,obstétricos}{, de}"
    - "{antecedene,antecente,antecentes,antecedes,antecendente,antecendentes,anteced,antecd,antcd,antcdt,antdte,antecedte} {de,del}"
    - "{anteced,antecd,antcd,antcdte,antecentes}"
    - "{antc.,a/p,antcs.} {de,del}"
    - "{antcs,antc,atcs}"
    - "[{historia,historial} {clínica,clínico,médica,médico,personal,previa,previo}] {figura,figuraba,figuraban,consta,constaba,constaban,incluía,incluye,destaca,destacaba,destacaban}"
    - "{había,haber} {padecido,sufrido}"
    - "había sido diagnosticad{o,a} de"
    - "diagnosticad{o,a} {previamente,anteriormente} de"
# Names one operation or event, and no list.
aftermath:
  forms:
    - "{intervenid,operad,reintervenid}{o,a} {,quirúrgicamente ,previamente ,en dos ocasiones }{de,del}"
    - "{post ,pos ,post,pos,post-}operad{o,a} {de,del}"
    - "{status,estado,estatus} post"
    - "secuelad{o,a} de"
# Stands for "antecedentes personales" where a rule says so.
history_initials: {forms: [ap, a.p., a.p, a/p, app, ant, ant.]}
past:
  forms:
    - "{en,durante} {la,su,mi} {infancia,niñez,juventud,adolescencia}"
    - "{de,cuando era} {niño,niña,joven}"
    - "[de {pequeño,pequeña}] {.,\\,,;}"
    - "{cuando era,siendo} {pequeño,pequeña,bebé,adolescente,lactante}"
    - "[{antes,anteriormente,previamente}] {tenía,tenían,sufría,padecía,fumaba,bebía,tomaba,era,tuvo,tuve,presentó,sufrió}"
    - "[antes] {había,daba,daban,hacía,hacían,presentaba,salía,salían,fallaba,me daba,me daban,le daba,le daban}"
    - "{solía,solían}"
    - "{presentó,sufrió,tuvo,padeció,presentado,sufrido,tenido} [{anteriormente,previamente}]"
    - "[previamente] {,se ,se le }{había,habían}"
    - "un año {antes,atrás}"
    - "[{anteriormente,previamente}] {tratad,diagnosticad,operad,intervenid,ingresad}{o,a}"
    - "{en su día,en su momento,en otra ocasión}"
    - "en {,un ,el ,su }{ingreso,embarazo,episodio,parto} {previo,anterior}"
    - "de {pequeño,pequeña} {tuvo,tuve,padeció,sufrió,tenía}"
    - "{en el pasado,antiguamente,años atrás,años antes,tiempo atrás,el año pasado,el pasado año}"
    - "{el invierno,el verano,el otoño} pasado"
    - "en {otras ocasiones,ocasiones anteriores,ocasiones previas}"
    - "{antaño,otrora,décadas atrás,en tiempos pasados,la primavera pasada,el año anterior}"
    - "en {la etapa,la edad,el periodo,el período,la época} {escolar,neonatal,infantil,pediátrica}"
    - "{cuando era,de} {chico,chica,chiquito,chiquita,crío,cría,chaval} {tuvo,tuve,tenía,padeció}"
    - "en {,una }{hospitalización,gestación,cirugía} {previa,anterior}"
    - "en la primera infancia"
    - "[de {chico,chica,crío,cría,chaval}] {.,;}"
    - "años {previamente,previos al}"
# Dates an event where a rule finds it used as a date or an age.
dating:
  forms: ["19{5,6,7,8,9}{0,1,2,3,4,5,6,7,8,9}", "20{0,1,2}{0,1,2,3,4,5,6,7,8,9}", "{a los,a la edad de}", hace, hacía]
month:
  forms: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre, verano,
          invierno, primavera, otoño]
# After "hace", these date an event.
years:
  forms: ["año{,s}", "década{,s}", "mucho [tiempo]", "[tiempo] {tuvo,tuve,sufrió,padeció}",
    "{1,2,3,4,5,6,7,8,9,10}{año,años}"]
# Shows that an event is over.
completed:
  forms: ["{sufrió,tuvo,tuve,padeció,pasó}", "{operad,intervenid,ingresad,hospitalizad}{o,a}",
    "{apendicectomizad,colecistectomizad,histerectomizad,sometid,reintervenid,fallecid}{o,a}"]
# What began then still goes on.
onset:
  forms: ["{desde,comenzó,comienza,empezó,empieza,inició,inicia,debutó,debuta,iniciado,iniciada,lleva,llevo}",
    "{comenzando,iniciando,apareció,aparece,nota,notó}"]
# Marks a condition that is over: "infarto antiguo". Before any word but a habit's, "ex" is short for "examen".
earlier:
  forms:
    - "{previ,antigu}{o,a,os,as}"
    - "{superad,curad}{o,a}"
    - "[ex]{, ,-}{fumador,bebedor,consumidor}{,a}"
    - "[ex]{, ,-}{adict,toxicóman,enólic,alcohólic,etílic,tabáquic,usuari,drogadict,obes,prematur}{o,a}"
    - "[ex]{, ,-}{tabaquismo,tabaquista,tbq,hábito,enolismo,etilismo,alcoholismo,consumo,adicción,advp,udvp,oh,pretérmino}"
conditional:
  forms:
    - si
    - "en {caso,el caso,el supuesto} {de,de que,que}"
    - "{por si,siempre que,siempre y cuando,a menos que,salvo que,a no ser que}"
    - "{vigilar,vigilando} {la aparición de,aparición de,cualquier}"
    - ante cualquier
    - vigilar signos de
    - "{al primer,al menor,a la primera,a la menor} {signo,síntoma,indicio,señal} de"
    - "{aunque,cuando} {tenga,tengas,note,notes,presente,aparezca,aparezcan,haya,sienta}"
    - "{PRN,SOS,a demanda para}"
    - "[como] {tenga,tengas,note,notes,aparezca,aparezcan,haya,sienta,sientas,siga,sigas,persista,persistan,empeore,reaparezca,vuelva a,vuelvas a,empiece a,empiece con,vomite}"
    - "[como] {le,te,me} {suba,duela,dé,salga,salgan,vuelva,entre}"
    - "{en cuanto,cada vez que,apenas} {tenga,tengas,note,notes,aparezca,aparezcan,sienta}"
    - "{suponiendo,a condición de,con tal de,en la eventualidad de,en el hipotético caso de} que"
    - "{en la eventualidad de,ante la eventualidad de,ante un eventual,ante una eventual,encaso de,en cso de}"
    - "ante {el menor,la menor,el primer} {signo,síntoma,indicio,señal} de"
    - "{por miedo a,no vaya a ser que,no sea que}"
    - "si acaso"
    - "{signos,síntomas,datos,señales} de alarma {como,tales como}"
    - "{se dan,se explican,se indican,doy,explico,se brindan,se enseñan,recomendaciones y,explican} [{signos,señales,datos,pautas} de alarma]"
# What is done so that a thing will not happen.
purpose:
  kind: hypothetical
  forms:
    - "{profilaxis,prevención,tratamiento preventivo,tratamiento profiláctico} {de,del,para,contra}"
    - "{para,a fin de,con el fin de,con objeto de,con el objetivo de} {evitar,prevenir}"
    - en previsión de
# Leads to what may yet appear, where a rule says so.
watch:
  forms: [ante, vigilar, vigile, "{atento,atenta,atentos} a",
          "de {presentar,aparecer,persistir,haber,tener,notar,producirse,existir,reaparecer,ocurrir,presentarse,surgir,sentir,observar,empeorar}"]
family_history:
  forms:
    - "{antecedente,antecedentes,historia,historial,carga} {familiar,familiares}{, de}"
    - "{AF,AHF} de"
    - "antecedentes {patológicos,médicos,psiquiátricos,oncológicos,oftalmológicos} familiares{, de}"
    - en {la,su,mi} familia
    - "{antecedente,antecedentes} {heredofamiliares,heredo-familiares,hereditarios,fam,fam.} de"
    - "{agregación,predisposición} familiar {de,a}"
    - "{hx,antec.,ant.} {familiar,familiares} de"
    - "{ant,antec,antecs,antc,ant.,antec.} {fam,familiar,familiares}{, de}"
    - "{algún miembro,otro miembro,otros miembros,ningún miembro,nadie} de {su,la,mi} familia"
    - "[{familiares,fam,af,ahf}] :"
relative:
  forms:
    - "{padre,madre,padres,progenitores,marido,esposo,esposa,cónyuge,pareja,novio,novia}"
    - "{herman,hij,abuel,tí,sobrin,niet,suegr,cuñad,amig,vecin,compañer}{o,a,os,as}"
    - "{su,un,una,mi,dos} {primo,prima,primos,primas}"
    - "{su,mi} [{mujer,papá}]"
    - "mi [mamá]"
    - "{un,varios,otros} {familiar,familiares}"
    - "{primo,prima} {hermano,hermana,carnal,materno,materna,paterno,paterna}"
    - "{bisabuel,hermanastr}{o,a,os,as}"
    - "{su,hermano,hermana} [{gemel,melliz}{o,a}]"
    - "{yerno,nuera,conviviente,convivientes,el donante,la donante,donante fallecido,otro paciente,otra paciente,caso índice}"
    - "{mi,nuestro,nuestra} {perro,perra,gato,gata,bebé,niño,niña,peque,jefe,jefa}"
    - "{contacto,convive,convivió,convivencia} con {,un,una} [{enfermo,enferma,paciente,persona,caso,pacientes,personas}]"
    - "{familiares,familiar} {de primer grado,directo,directos,cercano,cercanos}"
    - "{tatarabuel,hijastr,ahijad,abuelit,hermanit}{o,a}"
    - "{padrastro,madrastra,hno,hna,hnos,exmarido,exmujer,exesposo,exesposa,expareja}"
    - "{su,mi} [{prometido,prometida,padrino,madrina,pariente,colega,papi,mami}]"
    - "{un,una,varios} {pariente,parientes}"
    - "mi [{viejo,vieja,nene,nena}] {tiene,tuvo,padece,sufre,es,está,murió}"
    - "concuñad{o,a}"
    - "[papá] {con,fallecido,falleció,diabético,hipertenso,tiene,tuvo}"
    - "[mamá] {fallecida,falleció,diabética,hipertensa,tuvo}"
    - "[{primo,prima,primos,familiar,familiares}] {con,fallecido,fallecida}"
present_time:
  forms:
    - "{ahora,hoy,actualmente,en la actualidad,en el momento actual,actual,ayer,anoche,esta mañana,esta semana,esta vez,al ingreso}"
    - "{acude,acudió,ingresa,consulta por,consultó,es remitido,es remitida,es traído,es traída,es derivado}"
    - "que {presenta,presentó,refiere,comienza,consulta}"
    - "{hoy en día,hoy por hoy,en este momento,en estos momentos,ahorita,esta tarde,esta noche,estos días}"
    - "{al examen,a la exploración,evoluciona con,cuadro actual}"
    - "{quien,el cual,la cual} {presenta,presentó,refiere,comienza,consulta,inicia}"
    - "{derivad,remitid}{o,a} por"
    - "{consulta,acude,derivado,derivada} x"
    - "{derivad,remitid,referid,enviad,traíd}{o,a} {desde,a,para}"
    - "{hace poco,recientemente,últimamente}"
    - "{es,fue} {valorad,estudiad,atendid,evaluad,vist}{o,a}"
    - "{,se }{encuentra,encontraba,está,estaba} [en estudio] por"
    - ", [{ingresad,trasladad,estudiad,valorad,atendid,evaluad}{o,a}] {por,en}"
    - "y [cuadro] {de,clínico}"
    - "es ingresad{o,a}"
patient:
  forms:
    - "{el,la,del,al} paciente"
    - "{ella,yo}"
    - "él {presenta,tiene,refiere,padece,consulta,mismo,no}"
    - "{el niño,la niña,el enfermo,la enferma}"
    - "{acude,ingresa,consulta por}"
    - "a mí"
    - "{el,la} {lactante,bebé,neonato,recién nacido,recién nacida,menor,pte}"
    - "él {está,es,sufre}"
    - "{pcte,pacte,paciente}"
    - "{antecedente,antecedentes} {personal,personales}"
informant:
  forms:
    - "{refiere,cuenta,comenta,dice,relata,explica,informa,indica,afirma,nota,observa,niega,describe,señala,avisa,llama}{,n}"
    - "{refería,contaba,comentaba,decía,relataba,explicaba,notaba,negaba,describía,relaciona,relacionaba,consigue,recuerda}{,n}"
    - "{refirió,contó,comentó,dijo,notó,observó,avisó,llamó,encontró,trajo,regaló,recomendó,compró}"
    - "{lo,la,le} {nota,ve,encuentra,trae,observa,notó,vio,encontró,trajo}"
    - "{preocupado,preocupada,preocupados}"
    - "{trae,encuentra,acompaña,lleva a,solicita,cree,piensa,ve,aporta,confirma}{,n}"
    - "{menciona,manifiesta,reporta,consulta,acude,asiste,percibe,desconoce,insiste,pide,aduce,expresa,agrega}{,n}"
    - "{notar,observar,ver,notaron,observaron,refirieron,acuden}"
    - "{ha,han} {notado,observado,visto}"
    - "ref"
# Makes the illness of a companion matter.
exposure:
  forms: [contacto, contactos, convive, convivió, convivencia, expuesto, expuesta]
companion:
  forms: [con, por, según, junto a, para, "{informa,explica,comenta,avisa,llama} {a,al}",
          "{acompañado,acompañada,en compañía} de",
    "x",
    "c/",
    "{referid,observad,notad}{o,a,os,as} por"]

no_answer:
  forms: ["no", niega, "negad{o,a,os,as}", "negativ{o,a,os,as}", neg, "ningun{o,a}", nunca, cero, "ausente{,s}", nada]
open_answer: {forms: ["desconocid{o,a}", se desconoce, se ignora, "dudos{o,a}", "{indeterminad,inciert}{o,a}",
    "{no sabe,no recuerda,quizá,quizás,tal vez}"]}
nil_report: {forms: ["sin {interés,importancia,relevancia,particularidades}", "no {relevantes,contributorios,constan,refiere,significativos}",
  "nada {destacable,relevante}", "sin antecedentes de interés", desconocidos]}
choices: {profiles: [default], forms: ["(sí/no)", "(sí o no)", "(s/n)"]}
lineage: {forms: ["{matern,patern}{o,a,os,as}"]}
reply_label: {forms: ["{r,respuesta}:"]}
negative_result: {forms: ["negativ{o,a,os,as}", neg]}
yes_answer:
  forms: [sí, "positiv{o,a,os,as}", pos, "presente{,s}"]

abbreviation:
  forms:
    - "{ca,dr,dra,sr,sra,dña,pte,pac,tto,dx,aprox,vs,prob,antec,ej,p.ej,núm,art,pág,fig,comp,izq,izdo,izda,dcho,dcha,enf,sd,sdr,insuf,hosp}."
    - "[a.] {personales,familiares,quirúrgicos,médicos}"
    - "ant."
    - "[{e,c,h,s,p,k,m}.] {coli,difficile,pylori,aureus,pneumoniae,aeruginosa,influenzae,faecalis,albicans,tuberculosis,epidermidis}"
    - "obs."
    - "sosp."
    - "{pb,posib}."
    - "{ref,antc,ants,desc,pte,pcte,der,bilat,dg,diag,ex,sg,alt,sem,rx}."
open_word:
  include: [preposition, article, coordinator]
  forms: [un, una, unos, unas, su, sus, que, se, sin, pero, ha, han, es, son, muy, permite, puede, posible, probable,
          dr., dra., sr., sra., vs., prob.]
continuing_word:
  forms: [de, del, "y", e, o, u, ni, que]
section:
  forms:
    - "{enfermedad,historia,proceso,episodio,situación} actual"
    - "historia de la enfermedad{, actual}"
    - "motivo {de,del,de la} {consulta,ingreso,estudio,exploración}"
    - "{anamnesis,exploración,exploración física,examen físico,evolución,evolución y comentarios,comentarios,comentario}"
    - "{pruebas,exploraciones,exámenes,estudios} complementari{os,as}"
    - "{diagnóstico,diagnósticos,juicio clínico,juicio diagnóstico,JC,impresión,impresión diagnóstica,diagnóstico principal}"
    - "{diagnósticos secundarios,diagnóstico al alta,plan,tratamiento,tratamiento al alta,tratamiento habitual,medicación}"
    - "{medicación habitual,recomendaciones,recomendaciones al alta,seguimiento,alergias,hábitos tóxicos,situación basal}"
    - "{técnica,hallazgos,conclusión,conclusiones,indicación,informe,datos clínicos,información clínica,comparación}"
    - "{analítica,laboratorio,procedimientos,resultados,revisión por sistemas,historia clínica,historia social}"
    - "{EA,MC,EF,HEA,IDx,ID,Dx,Tto,padecimiento actual,cuadro actual,cuadro clínico,estado actual,resumen,subjetivo,objetivo}"
    - "{examen,exploración} {general,clínico,clínica,mental,neurológico,neurológica,oftalmológico,oftalmológica,ginecológico,ginecológica,psicopatológica}"
    - "{signos vitales,constantes,constantes vitales,curso clínico,epicrisis,valoración,análisis,conducta,indicaciones,hábitos}"
    - "{interrogatorio,anamnesis} por {aparatos,sistemas,aparatos y sistemas}"
    - "{diagnóstico,diagnósticos} de {ingreso,egreso,alta}"
    - "{pruebas,pruebas de imagen,estudios,paraclínicos,medicación actual,tratamiento actual,plan de manejo}"
    - "{motivo,discusión,evolución clínica,caso clínico,DG,HD,IMP,IDG,I.D.,diag,fundamento,fundamento clínico,fundamento clínico APS}"
    - "{motivo de derivación,motivo de referencia,motivo de envío,motivo de remisión,motivo de interconsulta,motivo consulta,resumen clínico}"
    - "{ex físico,ex. físico,al examen,al examen físico,exámenes,exámenes auxiliares,funciones vitales,tiempo de enfermedad,relato}"
history_section:
  forms:
    - "{antecedentes,historia médica,historia pasada,APP,atcd,atcds,cirugías previas,intervenciones previas}"
    - "antecedentes {personales,médicos,quirúrgicos,patológicos,mórbidos,médico-quirúrgicos,personales patológicos,de interés}"
    - "antecedentes {gineco-obstétricos,ginecoobstétricos,ginecológicos,obstétricos,psiquiátricos,oncológicos,cardiológicos,traumáticos}"
    - "{a.,ant.,antec.} {personales,quirúrgicos,médicos}"
    - "{historia quirúrgica,intervenciones quirúrgicas,enfermedades previas,ingresos previos,antecedentes médicos y quirúrgicos}"
    - "antecedentes {perinatales,neonatales,infecciosos,cardiovasculares,neurológicos,anestésicos,transfusionales,hospitalarios,relevantes,clínicos}"
    - "{historial médico,historia médica pasada,historia médica previa,hospitalizaciones previas,patologías previas}"
    - "antecedentes {personales y familiares,familiares y personales}"
    - "antecedentes {personales,médicos,patológicos} {de interés,relevantes,de importancia}"
family_section:
  forms: ["{antecedentes,historia} {familiar,familiares,heredofamiliares,heredo-familiares}", AHF, AF,
          "{a.,ant.,antec.} familiares", "antecedentes {patológicos,médicos,psiquiátricos,oncológicos} familiares",
    "{historial familiar,antecedentes hereditarios,antecedentes heredo familiares,anamnesis familiar}"]
advice_section:
  forms:
    - "{signos,síntomas,datos,pautas,criterios} de alarma"
    - "{motivos,criterios} de reconsulta"
    - "cuándo {consultar,acudir a urgencias}"
    - "{posibles complicaciones,complicaciones posibles,posibles efectos adversos,posibles efectos secundarios}"
    - "{signos,señales,síntomas} de alerta"
    - "cuándo {volver,reconsultar,llamar al médico}"
    - "señales de alarma"
duration: {forms: ["{hora,día,semana}{,s}", hrs, mes, meses]}
lasting: {forms: [desde, durante, de]}
count: {forms: [un, una, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, quince, veinte, varios, varias, unos, unas, muchos]}
continuing: {forms: ["actual{,es}", persistencia, cuadro, clínica]}
arrival: {forms: [acude, acudió, ingresa, ingresó, consulta, consultó]}
suffering: {forms: ["{padece,padecía,padeció,sufre,sufría,sufrió,murió,falleció}"]}
carer: {forms: ["{cuidador,cuidadora,intérprete,acompañante}"]}
# What makes the patient a parent: "madre de dos hijos".
offspring: {forms: ["{hij,niñ}{o,a,os,as}", familia]}
# Opens a statement in a note that has no stops.
new_topic:
  include: [examination]
  forms:
    - "{paciente,pcte,pte,pacte,pac,usuario,usuaria,rn,sosp,solicito,se solicita,se deriva,derivo,favor,ruego,plan,dg,obs,d/c}"
    - "{al examen,al ex,examen físico,ex físico,ex. físico,ef,a la exploración,exploración física,exámenes,laboratorio}"
    - "{otoscopia,rinoscopia,especuloscopia,fondo de ojo,tacto rectal,ecotomografía,scanner,audiometría,espirometría,hemograma}"
    - "{consulta por,acude,ingresa,evoluciona,cuadro de,cuadro clínico}"
    - "[actualmente] {con,presenta,refiere,en}"
    - "{dx,idx,hd,imp,diag,ddx,impresiona,sospecha,descartar,pb,pble,prob,se refiere,se remite,se envía,se indica,se sugiere,remito,agradezco,amerita}"
    - "{fundamento,motivo de consulta,mc,ea,ex fis,exfis,examen clínico,se realiza,se toma}"
    - "[{tr,tv,fo,oc,pap,eda,tto,ekg,rnm,ecotv,eco tv,usg}] {:,con,sin,muestra,informa,normal,negativo}"
    - "{paraclínicos,se considera,examen general,exploración}"
# A heading of the examination.
body_system:
  forms: [abdomen, abd, tórax, faringe, orofaringe, amígdalas, extremidades, corazón, pulmones, cuello, piel, mucosas, oídos, mp, mv, rha, rr2t,
    "{ext,eeii,mmii,snc,cardiopulmonar,genitales,tímpano,tímpanos,cornetes,útero,cérvix,ruidos cardiacos,rscs,rcr,pupilas,lúcido,lúcida,lote}"]
# What happens once, so that "hace dos años" dates it.
event_noun:
  forms:
    - "{infarto,iam,acv,ave,ictus,tia,tec,tep,tvp,fractura,fx,trauma,traumatismo,accidente,caída,golpe,esguince,luxación,quemadura}"
    - "{cirugía,operación,cesárea,parto,aborto,trasplante,episodio,ingreso,hospitalización,neumonía,cáncer,tuberculosis}"
    - "*{ectomía,plastia,tomía}"
    - "{evc,ecv,sca,scacest,scasest,tce,bypass,stent,rtu,legrado,amputación,resección,exéresis,extirpación,intervención,intento,ca}"
    - "{menarquia,menopausia}"
# What is felt for a time, so that "hace dos años" says for how long.
symptom:
  forms:
    - "{dolor,dolores,molestia,molestias,cuadro,síntomas,sintomatología,sensación,evolución,malestar,dificultad,limitación}"
    - "{fiebre,febrícula,alza térmica,escalofríos,astenia,decaimiento,fatiga,cansancio,debilidad,sudoración,diaforesis,inapetencia,hiporexia}"
    - "{vómito,vómitos,emesis,náusea,náuseas,diarrea,disfagia,odinofagia,pirosis,distensión,rectorragia,melena,melenas,ictericia}"
    - "{tos,disnea,ortopnea,expectoración,hemoptisis,disfonía,rinorrea,otorrea,epistaxis,palpitaciones,edema,edemas}"
    - "{disuria,polaquiuria,hematuria,nicturia,poliuria,polidipsia,tenesmo,sangrado,secreción,leucorrea}"
    - "{cefalea,mareo,mareos,parestesias,temblor,hipoacusia,tinnitus,acúfenos,visión borrosa,ojo rojo,lagrimeo,ardor,prurito,picor}"
    - "{aumento de volumen,aumento de vol,baja de peso,pérdida de peso,baja de visión,tumefacción,hinchazón}"
    - "disminución {de,de la} {agudeza,av,visión,audición,fuerza}"
    - "*algia{,s}"
  remove: [fibromialgia, polimialgia, neuralgia]
# What a history lists as lasting.
chronic:
  forms:
    - "{hta,has,dm,dm1,dm2,dmt2,dmii,dbt,dlp,dl,dlm,epoc,erc,irc,icc,fa,acfa,acxfa,hbp,hpb,erge,saos,sahs,vih,les,ar,dhc,tbc,tbq,namc,ram,frcv}"
    - "{hipertensión,diabetes,dislipemia,dislipidemia,hipercolesterolemia,hiperuricemia,hipotiroidismo,hipertiroidismo,obesidad,sobrepeso}"
    - "{asma,gota,artrosis,artritis,osteoporosis,epilepsia,depresión,migraña,glaucoma,cirrosis,parkinson,demencia,esquizofrenia,fibromialgia}"
    - "{cardiopatía,fibrilación,insuficiencia,hepatitis,gastritis,tabaquismo,alcoholismo,enolismo,alergia,alergias,marcapasos}"
    - "{hepato,arterio,nefro,neuro,retino,valvulo,bronco,miocardio}patía"
    - "{prostatismo,diverticulosis,psoriasis,hiperlipemia,hiperlipidemia,hipertrigliceridemia,síndrome depresivo,hernia de hiato}"
    - "{apendicectomizad,colecistectomizad,histerectomizad,amigdalectomizad}{o,a}"
    - "{hipertens,diabétic,asmátic,alérgic,obes,dislipémic}{o,a}"
    - "{,ex}fumador{,a}"
    - sin interés
# Names a finding, whatever its ending looks like.
finding_noun:
  include: [symptom, event_noun]
  forms:
    - "{sibilantes,roncantes,subcrepitantes,agitado,agitada,herida,heridas,ruidos,agregados,crepitantes,crépitos,soplo,soplos,angina,cólico,pérdida,recidiva,trauma,masa,masas,hemorroides,incidente,recaída}"
    - "*{smo,ción,sión,psia,miento,itis,osis,oma,patía,megalia,rragia,rrea,uria,emia,plasia}"
# What may come about. It is in doubt too, so it has a group of its own.
prospect:
  group: prospects
  profiles: [default]
  forms:
    - "riesgo{,s} {,alto ,elevado ,aumentado ,potencial ,moderado ,bajo }de"
    - "{puede,pueden,podría,podrían} {aparecer,producirse,presentarse,surgir,ocurrir}"
    - "[{posibles,potenciales}] {complicaciones,secuelas,efectos adversos,efectos secundarios}"
    - "evit{ar,e,ando}"
# What a history asks about with one word.
habit: {forms: [tabaco, tbq, alcohol, oh, drogas, alergias, ram, cirugías, fármacos, medicamentos,
    "{alérgicos,tóxicos,transfusiones,quirúrgicos,patológicos}"]}
# Starts the story of this illness.
presenting:
  forms: ["{presentaba,presenta,refería,refiere,sufre,inicia,debuta,debutó,comienza,comenzó,consulta,aqueja,aquejaba,nota,notó,desarrolla}",
    "{refiriendo,presentando,cursa,cursando,consultando}",
    "desarrolló"]
# Tells how an earlier one was dealt with.
treating:
  forms: ["{precisó,precisaba,precisa,requirió,requería,requiere,obligó,obligaba,cursó,controla,trata,trataba}", "{tratad,intervenid,operad,diagnosticad}{o,a}",
    "cursado",
    "{practicó,trató,realizó,intervino}"]
