# The words by which rules find Spanish phrases and clauses without a parser. lexicons/ud.yaml explains the shared classes.

# Where a clause starts and ends.

adversative:
  forms:
    - "{pero,xo,pro,sino,aunque,aunq,aunke,sin embargo,no obstante,si bien,en cambio,mientras que,por el contrario,eso sí}"
    - ", [mas]"
    - "{salvo,excepto,exceptuando,aparte de,aparte del,al margen de,más allá de}"
    - "{a,con,con la} excepción {de,del}"
    - "{empero,aun así,ahora bien,con todo y eso,a diferencia de,sinembargo,sin enbargo,anque,pese a ello}"
    - "{con la salvedad de,a exclusión de}"
subordinator:
  forms:
    - "{porque,xq,pq,x eso,pues,puesto que,ya que,dado que,así que,así como,de modo que,de manera que,de forma que}"
    - "{por,con} {lo que,lo cual,lo tanto,tanto,ello,eso}"
    - "{motivo,razón} por {el,la,lo} {que,cual}"
    - "{debido,pese,gracias} {a,al}"
    - "a {pesar,causa,raíz} {de,del}"
    - "{dada,dadas,dados} {la,las,los,su,sus}"
    - "dado {el,su,lo}"
    - "{lo cual,cuyo,cuya,cuyos,cuyas,mientras}"
    - "en {paciente,un paciente,una paciente} {con,de,que}"
affirmer:
  forms:
    - "{acompañad}{o,a,os,as} {de,por}"
    - "positiv{o,a,os,as} para"
    - "[{remitid,derivad,traíd,trasladad}{o,a}] {por,a,al,desde,en}"
    - "{una pena,una lástima,menos mal}"
    - "c/"
    - "con {buen,buena,buenos,buenas,ayuda,posterior,persistencia,mejoría,excelente}"
    - "{se agrega,se asocia,además presenta,destacando}"
cause:
  forms: ["{porque,xq,pq,puesto que,ya que,dado que}", "{debido,gracias} {a,al}", "a {causa,raíz} {de,del}"]
coordinator:
  include: [list_closer, additive]
list_closer:
  forms: [o, u, ó, ni, y/o]
# Adds an item that "no" and "sin" do not reach.
additive:
  forms: ["y", e]
accompaniment:
  forms: [con, c/]
announcer:
  forms: ["siguiente{,s}", "{estos,estas} {síntomas,signos,molestias}", "[{estos,estas}] :"]
exemplifier:
  forms: ["tales como", "por ejemplo", "en {particular,especial,concreto}", incluyendo, ", [incluid{o,a,os,as}]",
    "{síntomas,signos,complicaciones,datos,efectos,problemas,alarma} [como]",
    "{del tipo de,nada parecido a,nada similar a}"]
clause_opener:
  include: [finite_verb, subject_pronoun]
  forms:
    - "{se,le,les,me,te,nos,que,lo,sí,si,cuando,donde}"
    - "{ahora,hoy,actualmente,posteriormente,luego,después,entonces}"
    - "{el,la} paciente"
    - "{consulta,muestra,toma,orina,queja,deriva,pauta,ingreso,inicio,cursa}"
statement_opener:
  include: [accompaniment]
  forms:
    - "{seguro,además,también,ya,aún,todavía,siempre,encima,así,tras,al,desde,durante,por,para,hasta,según,ante,junto,pendiente,resto,actual}"
    - "{buen,buena,buenos,buenas,bien,mal,mala,mejor,sólo,solamente,únicamente,algo,bastante,muy,mucho,mucha}"
    - "{leve,leves,importante,abundante,abundantes,persistencia,presencia,estable,estables,consciente,normal,normales}"
    - "{discret,liger,mínim,moderad,escas,marcad,intens,pequeñ,acompañad,orientad,conservad}{o,a,os,as}"
    - "diagnosticad{o,a}"
    - "{manejo,evaluación,evaluar,eventual}"
    - "asociad{o,a} a"
    - "ingresad{o,a}"
relativizer:
  forms: [que, quien, quienes, donde, "{el,la} cual", "{los,las} cuales"]
complementizer:
  forms:
    - "{creo,cree,creen,creemos,creía,parece,parecía,pienso,piensa,pensamos,considera,consideramos,recuerda,recuerdo} [{que,q}]"
    - "{refiere,dice,digo,decir,quiere,quiero,significa,implica,indica,sabía,sabe,consta,entiendo,esperaba,espero} [que]"
    - "{es,sea,posible,probable,improbable,cierto,verdad,claro,seguro,sin,de,descarta,descartar,descartarse,excluir,niega} [que]"
    - "{sospecha,sospecho,sospechamos,sugiere,sugieren,asegurar,afirmar,cuenta,comenta,explica,relata} [que]"
# Joins a clause to the word before it.
linker:
  forms: [que, qué, si, cuando, como, cómo, donde, dónde, quien, cuál, porqué, cuanto]
# The auxiliaries and the commonest verbs of notes. The tagger finds the rest.
finite_verb:
  forms:
    - "{es,son,soy,somos,era,eran,fue,fué,fueron,será,está,están,estoy,estaba,estaban,estuvo}"
    - "{ha,han,he,hemos,hay,había,habían,hubo,va,van,voy,iba,da,dan,dio,ve,ven,veo,vio}"
    - "{tiene,tienen,tengo,tenemos,tenía,tenían,tuvo,tuve,mantiene,mantuvo,viene,vienen,venía,trae,traía,lleva}"
    - "{puede,pueden,puedo,pudo,podía,debe,deben,deberá,quiere,quiero,hacen,hizo,dice,dicen,dijo,pone,puso,salió,llega,llegan}"
    - "{refiere,refieren,refería,refirió,requiere,sigue,siguen,vuelve,siente,duele,niega,relata,aqueja,solicito,solicita}"
    - "{presenta,ingresa,realiza,precisa,tolera,camina,deambula,evoluciona,inicia,observa,aprecia,destaca,comienza,queda}{,n}"
    - "{acude,persiste,existe,recibe,aparece,padece,parece,permanece,continúa,encuentra,fuma,usa,comenta,nota,consume,empeora}{,n}"
    - "{presentó,realizó,mostró,comenzó,acudió}"
    - "{admite,describe,confirma,reconoce,sufre}"
    - "[{muestra,muestran,evidencia,revela,informa,consulta}] {un,una,unos,unas,por}"
    - "{no,se} [objetiva]"
    - "{manifiesta,menciona,reporta,impresiona,amerita,agradezco,asiste,incluye,incluía,sufrió,figura,figuran,constaban}"
    - "{ref,refier,refire,refere}"
linking_verb:
  forms: ["{sigue,siguen,continúa,dio,da,dieron,salió,sale,salen,salieron,permanece,permanecen,parece,parecen,considera,consideró}"]
state:
  forms: ["{elevad,aumentad,disminuid,alterad,conservad,positiv}{o,a,os,as}", "normal{,es}", "presente{,s}", simétricos, palpables]
# Forms by which a relative clause stays inside a negation: "sin lesiones que sugieran malignidad".
subjunctive:
  forms:
    - "{sugier,pued,hag,teng,hay,se,permit,impid,requier,supong,interfier,produzc,parezc,correspond,contribuy,merezc,valg}{a,an}"
    - "{justifiqu,expliqu,indiqu,contraindiqu,orient,precis,condicion,necesit,afect,apoy,oblig,obligu,caus,funcion}{e,en}"
    - "{justific,explic,indic,contraindic,orient,precis,condicion}{ara,aran,ase,asen}"
    - "{sugir,pud,hic,tuv,hub,permit,impid,requir}{iera,ieran,iese,iesen}"
    - "{destacar,reseñar,resaltar,ver,decir,hacer,envidiar,objetar}"
    - "{recuerde,sepa,sepamos,conste}"
# After these "que" starts no relative clause: "tiene que", "más que", "lo que".
before_que:
  forms: ["{hay,tiene,tienes,tienen,tengo,tuvo,tuve,tenido,tener,habría,más,menos,mejor,peor,igual,lo,el,la,los,las,a,en,para,hasta}"]

# The verb group.

clitic:
  forms: [se, me, te, le, les, nos, os, lo]
mid_adverb:
  forms: ["{ya,aún,todavía,también,del todo,por completo,por ahora,de momento,con certeza,con seguridad}", "nunca [antes]", "*mente",
    "[{después,luego}] ."]
  remove: [solamente, únicamente, demente, mente]
obligation:
  forms: ["{debe,deben,deberá,debería,debemos,conviene,hay que,habría que,tiene que,tienen que}"]
# The forms of "haber".
perfect:
  forms: [he, has, ha, hemos, han, había, habían, habíamos, haya, hayan, hubiera, hubiese, haber, haberse, habiendo,
          habiéndose]
copula:
  forms:
    - "{es,son,era,eran,fue,fué,fueron,ser,sido,siendo,sea,sean,será,está,están,estaba,estaban,estar,estado,estando}"
    - "{quizá,quizás,vez,que} [esté{,n}]"
    - "result{a,an,ó,aron,ando}"
    - "{ha,han,había,habían} [{resultado,salido}]"
    - "qued{a,an,ó,aron,ando,ado}"
auxiliary:
  include: [copula, perfect]
  forms:
    - "{puede,pueden,puedo,podemos,pudo,pudieron,podía,pueda,puedan,podido,poder,poderse,pudiendo,pudiéndose}"
    - "{vuelto,vuelve,volvió,volver,volviendo,llega,llegó,llegado,llegar} a"
    - "{podamos,pudimos,podría,pudiera,podrá}"
# Says that something can be done.
potential:
  forms:
    - "{puede,pueden,puedo,podemos,pudo,pudimos,pudieron,podía,pueda,puedan,podido,poder,poderse,pudiendo,pudiéndose}"
    - "{permite,permiten,permitió,permitía,permitido,posible,cabe}"
    - "{podamos,podría,pudiera,podrá,permita,permitan}"
# Lets something be done: "no permite descartar", "no es posible excluir".
enabling:
  forms: [permite, permiten, permitió, permitía, posible, logra, consigue, debe, que, ni, para, nos, lo, la,
          completamente, totalmente, aún, todavía, "difícil [de]"]
presence:
  lemmas: [presentar, observar, apreciar, objetivar, evidenciar, identificar, visualizar, detectar, palpar, auscultar,
           hallar, constatar, registrar, documentar, notar, revelar, aislar, existir, aparecer, reaparecer, percibir]
  forms:
    - "{hay,hubo,habido,haya,ve,ven,veo,vemos,vio,vieron,visto,vista,ver,verse,oigo,oye,oyen,consta,constan}"
    - "{tiene,tienen,tenía,tenían,tuvo,tenido,tener,tengo,tenga}"
    - "{refiere,refieren,refería,refirió,referido,referir,refiriendo,aqueja,manifiesta,relata}"
    - "{muestra,muestran,mostró,mostraron,mostraba,mostraban,mostrado,mostrar,mostrando}"
    - "{demuestra,demuestran,demostró,demostrado,demostrar}"
    - "{encuentra,encuentran,encontró,encontraron,encontrado,encontramos,encontrar,encontrarse,encontrando,encontrándose}"
    - "{visible,palpable,apreciable,detectable,audible,identificable}{,s}"
    - "se confirm{a,an,ó,aron}"
    - "{ha,han} confirmado"
    - "{fue,fueron,sido} [confirmad{o,a,os,as}]"
    - "{incluid,comprobad}{o,a,os,as}"
    - "disponible{,s}"
    - "reactiv{o,a,os,as}"
    - "{visibilizan,advierte,advierten,distingue,distinguen,reconocen,vislumbra,vislumbran,exhibe,exhiben,reporta,reportan,reportó,reportado,documentan}"
    - "{perceptible,objetivable,demostrable,discernible,observable}{,s}"
    - "presente{,s}"
    - "no [está{,n}] {.,ahí,allí}"
    - "{demostrarse,persistir}"
    - "se {produjo,produjeron,ha producido,han producido}"
    - "{ocurrió,ocurrieron}"
    - "se {ha,han} {reproducido,localizado}"
    - "se {reproduce,reproducen,localiza,localizan,describe,describen}"
    - "{confirmarse,evidente,evidentes,patente,patentes}"
    - "{pone,ponen,puso,pusieron} de manifiesto"
    - "{aporta,aportan,aportó,aportaron,arroja,arrojó,arrojaron}"
    - "ref"
# Like a verb of being there, after a label: "Alergias: no conocidas".
known:
  forms: ["{conocid,referid}{o,a,os,as}", "{admitid,permitid,autorizad,aceptad}{o,a,os,as}"]
# What is absent when it is not known.
allergy:
  forms: ["{alergia,intolerancia,antecedente}{,s}", enfermedades, RAM, AMC]
# Verbs of having, whose subject is not what they deny.
having:
  forms: [hay, había, trae, traía, traen, incluye, incluía, lleva, llevaba, venía, viene, tiene, tienen, tenía,
          tenían, tuvo, tenido, tener, tengo, refiere, refieren, refería, presenta, presentan, presentó, presentaba,
          presentado, muestra, veo, ve]
# Verbs and nouns that only introduce the thing done, needed or had.
support:
  lemmas: [realizar, precisar, iniciar, utilizar, administrar, recibir, necesitar, considerar, producir]
  forms:
    - "{toma,tomado,tomar,tomando,tomará,lleva,requiere,requirió,requerido,permite,posible,indicado,indicada,consigue}"
    - "{quiere,dispone,disponemos,repetir,arrojado,acompañado,acompaña,acompañarse,continuar,usar,hacer,de,del}"
    - "{tratamiento,tto} con"
    - "{episodio,episodios,cuadro,administración,necesidad,posibilidad,realización,aparición} de"
    - "{signos,datos,hallazgos,imágenes,imagen,clínica} sugestiv{o,a,os,as} de"
    - "{en ningún momento,tampoco,que,ninguna,ningún}"
    - "{necesario,necesaria,necesarios,necesarias,hacerse,hizo,hecho,confirma,confirmó,confirmado,confirman}"

# The noun phrase.

article:
  forms: [el, la, los, las]
definite:
  include: [article]
  forms: [su, sus, mi, mis, este, estos, estas, ese, esa, esos, esas, dicho, dicha]
determiner:
  include: [definite]
  forms: ["{un,una,unos,unas,esta,nuestro,nuestra,ningún,ninguna,algún,alguna,cualquier}"]
subject_pronoun:
  accents: exact
  forms: [yo, tú, él, ella, ellos, ellas, nosotros, esto, eso, éste, ésta]
anaphor:
  accents: exact
  forms: [esto, éste, ésta, "{el,la,lo} cual"]
# May stand between a list and what is said of it.
totality:
  forms: [ambos, ambas, todos, todas]
preposition:
  forms: [a, al, ante, bajo, con, contra, de, del, desde, durante, en, entre, hacia, hasta, mediante, para, por,
          según, sobre, tras]
adjunct_marker:
  forms:
    - "[el] {lunes,martes,miércoles,jueves,viernes,sábado,domingo}"
    - "[{el,la}] {semana,mes,año} {pasado,pasada,siguiente}"
    - "{en,tras,durante,desde,por,para,con,ante,sobre,hasta,mediante,a,al,según,cuando,respecto,hacia,bajo,entre}"
    - "{después,antes} {de,del}"
    - "[{pos,post}] {ingesta,esfuerzo,ejercicio,cirugía,parto,cesárea,caída,trauma,traumatismo,punción,biopsia,tratamiento}"
    - "[{pos,post}] {quimioterapia,radioterapia,diálisis,transfusión,infusión,vacunación,extubación,procedimiento,micción}"
    - "{luego,a lo largo,a nivel,alrededor,cerca} {de,del}"
# Starts a phrase of time, cause or source.
circumstance:
  forms:
    - "{durante,tras,desde,por,para,hasta,según,mediante,actualmente,previamente,posteriormente}"
    - "en {la actualidad,el momento,este,esta,ningún}"
# A preposition that leads to what is itself denied: "no precisa tratamiento con insulina".
bound_preposition:
  forms:
    - "{tratamiento,tratamientos,tto,terapia,profilaxis,premedicación,tratable,compatible,compatibles} {con,mediante}"
    - "{tratad,relacionad,asociad,infectad}{o,a,os,as} {con,por}"
    - "{candidat,sometid,asociad,alérgic,expuest,dispuest}{o,a,os,as} {a,al}"
    - "{alergia,alergias,intolerancia,exposición,comprometan,comprometa,someterse,acceso} {a,al}"
    - "{apto,apta,aptos,elegible,elegibles,criterios,indicación,capacidad} para"
    - "{infección,infecciones,infiltración,afectación,invasión,colonización,compromiso} por"
    - "{cuenta,cuentan,contaba,viene,venía,cursa,cursó} con"
    - "{vuelto,vuelve,volvió,volver,volviendo,llega,llegó,llegado,llegar,va,van} a"
    - "en ningún {momento,caso}"
    - "{corresponder,corresponde,corresponden,deberse,debido,debida,secundario,secundaria,obedecer,atribuible,llevar} {a,al}"
    - "{en relación,relación,estar en relación} {,directa ,estrecha ,probable }{con,a,al}"
    - "{asociad,relacionad,vinculad}{o,a,os,as} {a,al,con}"
    - "{acompaña,acompañan,acompañarse,acompañado} de"
    - "{consistir,consistiría,radicar} en"
    - "{a favor,en favor} de"
    - "{pensar,pensando} en"
    - "{llegar,llega,llegó} al"
    - "{orienten,oriente,apunten,apunte} {a,hacia}"
    - "{en el momento actual,en la actualidad,en este momento,a día de hoy,por el momento,hasta el momento}"
    - "{asocia,asocian,asociaba,asoció} {a,con}"
    - "{da,dio,daba} la {impresión,sensación} de"
    - "{corresponderse,iniciarse,asociarse,relacionarse} {con,a}"
    - "{debió,debe,deba} {a,al}"
    - "{corresponder,corresponde,corresponden,correspondiendo} con"
    - "{hasta la fecha,hasta ahora,desde entonces}"
evidence:
  forms:
    - "{evidencia,evidencias,signo,signos,dato,datos,indicios,presencia,existencia,imagen,imágenes,hallazgos} de"
    - "{signos,datos,evidencia} {clínicos,clínica,radiológicos,radiológica,ecográficos,indirectos,directos} de"
    - "{argumentos,motivo,motivos,razón,razones,base,elementos} para"
list_filler:
  include: [having]
  forms: ["{siguiente,siguientes,síntomas,signos,hallazgos,de,lo,criterios,haber,paciente}"]
change:
  forms:
    - "{cambio,cambios,variación,variaciones,modificaciones,mejoría,mejora,empeoramiento} {significativo,significativos,significativa,clínica} [{de,del}]"
    - "{cambio,cambios,variación,variaciones,modificaciones,mejoría,mejora,empeoramiento} [{de,del}]"
    - "{aumento,disminución,crecimiento,progresión,resolución,remisión,control,alivio,reducción} [{del,de la,de su,de los,de las,de sus}]"
    - "{explica,explican,justifica,justifican,explique,expliquen,justifique,justifiquen,explicara,explicaran,justificara,justificaran} [{el,la,los,las,su,sus,ese,esa,este,esta,dicho,dicha}]"
    - "{alivi,calm,mejor,control,quit,cur}{a,an,ó,aron,aba,aban,ado,ar} [{el,la,los,las,su,sus}]"
    - "{tratar,tratarse,operar,operarse} [{el,la,los,las,su,sus}]"
    - "{agravamiento,exacerbación,incremento,descenso,deterioro,regresión,intensificación,atenuación,agudización,reagudización} [{del,de la,de su,de los,de las,de sus}]"
    - "no [{controla,trata}]"
    - "{remitir,ceder,desaparecer,mejorar,resolverse,disminuir} [{el,la,los,las,su,sus}]"
# What follows it is compared, and so is real.
difference:
  forms: [diferencia, diferencias, asociación, correlación, cambios, variaciones, efecto, efectos]
site:
  forms:
    - "{cabeza,cara,cuello,tórax,abdomen,pelvis,espalda,columna,piel,mucosas,hígado,bazo,páncreas,colon,recto,vejiga}"
    - "{cerebro,corazón,mediastino,próstata,útero,vesícula,orina,heces,sangre,esputo,reposo,eeii,eess,mmii,mmss}"
    - "{brazo,pierna,mano,pie,rodilla,tobillo,cadera,hombro,codo,muñeca,muslo,ojo,oído,mama,axila,ovario,hueso,ganglio}{,s}"
    - "{pulmón,pulmones,riñón,riñones,extremidades,miembros,derecho,derecha,izquierdo,izquierda,en,a,al,con}"

# Adjectives that govern "de". After others it goes on with the noun: "fractura no desplazada de cadera".
takes_de:
  forms:
    - "{acompañad,precedid,seguid,sugestiv,sospechos,indicativ,diagnóstic,diagnosticad,típic,específic,operad,vacunad}{o,a,os,as}"
    - "{sugerente,dependiente,susceptible,subsidiario,subsidiaria}{,s}"

# Describes the noun before it, though its ending does not show that.
attribute:
  forms:
    - "{derech,izquierd,sever,previ,alt,baj,sec,intern,extern,difus,malign,benign,complet,mixt,direct,nuev,intens,franc,mism,propi,dur,antigu,ciert,supuest,últim,primer,segund,tod,dich,inmediat,sol,tant,much,poc,bland,roj,llen}{o,a,os,as}"
    - "{leve,grave,simple,múltiple,fuerte,grande,breve,libre,doble}{,s}"
    - "{primer,ambos,ambas,siguiente,siguientes,vez,izqda,mayor,menor,mayores,menores,gran,der,dcho,dcha,izq,izdo,izda,izqdo,bilat,sup,inf,ant,post,abd,lat,ii,iii,iv,ev,igg,igm,elisa,mellitus,alguno,alguna}"
    - "{tipo,grado,estadio,etapa,cm,mm,od,oi,ao,más,menos,bien,mal,tan,muy}"
# Starts another item even with no comma before it.
item_opener: {forms: [sí, sólo, solamente, buen, buena, "diagnosticad{o,a}",
    "{antecedente,antecedentes,antec,ap,riesgo}",
    "ingresad{o,a}", "[a] descartar"]}
# Leads to a name with no preposition between: "sd túnel carpiano", "signos infección".
classifier:
  forms:
    - "{tipo,sd,sme,sdr,síndrome,enf,signo,signos,sg,síntomas,datos,episodio,episodios,cuadro,diagnóstico,dg,dx,virus,más}"
    - "{desarrollo,inicio,efecto,antecedente,etiología,origen,causa,carácter,aspecto,proceso,test,serología,serologías,alt,trast,trastorno,insuf}"
# After "no", these have no object, so a noun after one starts another statement.
intransitive:
  forms:
    - "{no,ni} [{sangra,duele,mejora,cede,fuma,bebe,camina,deambula,habla,duerme,responde,irradia,supura,pica,colabora,coopera,vomita,tose,lacta,succiona,deglute,ronca,come,defeca,evacua,cicatriza,crece,avanza}]"
    - "{fum,fur} no [recuerda]"
    - "no tolera [{vo,vía oral}]"
    - "no {puede,logra,consigue,podía,quiere} [{dormir,caminar,deambular,respirar,orinar,defecar,hablar,comer}]"
    - "no [reactiv{o,a,os,as}]"

# Degree.

# Words of degree, which review guidelines count as part of the cue before them.
degree:
  forms:
    - "{muy,mucho,demasiado,demasiada,demasiados,demasiadas,tan,tanto,tanta}"
    - "{del todo,especialmente,precisamente,excesivamente,totalmente,completamente,apenas,gran cosa}"
# Stands before a negator and modifies it: "aún no", "casi nada".
phase_adverb:
  forms: [aún, todavía, casi, prácticamente, absolutamente]
# Strengthens a negation anywhere in its clause.
emphatic:
  forms: [para nada, en absoluto]
rank_noun: {forms: [tipo, grado, estadio]}
