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
    - "[diagnosticad{o,a}] de"
    - "[{remitid,derivad,ingresad,traíd,trasladad}{o,a}] {por,a,al,desde}"
    - "{una pena,una lástima,menos mal}"
    - "con {buen,buena,buenos,buenas,ayuda,posterior,persistencia,mejoría,excelente}"
coordinator:
  forms: ["y", e, o, u, ó, ni, y/o]
clause_opener:
  include: [finite_verb, positive_word]
  forms:
    - "{se,le,les,me,te,nos,yo,él,ella,ellos,ellas,nosotros,esto,eso,que,lo,con,c/,sí,si,cuando,donde,como}"
    - "{ahora,hoy,actualmente,posteriormente,luego,después,además,también,ya,aún,todavía,siempre,encima,así,entonces}"
    - "{tras,al,desde,durante,por,para,hasta,según,ante,junto,pendiente,resto,actual}"
    - "{el,la} paciente"
    - "{consulta,muestra,toma,orina,queja,deriva,pauta,ingreso,inicio,cursa}"
# Said of a finding that is there, and so never an item of a denied list.
positive_word:
  forms:
    - "{buen,buena,buenos,buenas,bien,mal,mala,mejor,sólo,solamente,únicamente,algo,bastante,muy,mucho,mucha}"
    - "{leve,leves,importante,abundante,abundantes,persistencia,presencia,estable,estables,consciente,normal,normales}"
    - "{discret,liger,mínim,moderad,escas,marcad,intens,pequeñ,acompañad,orientad,conservad}{o,a,os,as}"
# Joins a clause to the word before it.
linker:
  forms: [que, qué, si, cuando, como, cómo, donde, dónde, quien, cuál, porqué, cuanto]
# Indicative forms that are not also nouns.
finite_verb:
  forms:
    - "{es,son,soy,somos,era,eran,fue,fué,fueron,será,está,están,estoy,estaba,estaban,estuvo}"
    - "{ha,han,he,hemos,hay,había,habían,hubo,va,van,voy,iba,da,dan,dio,ve,ven,veo,vio}"
    - "{tiene,tienen,tengo,tenemos,tenía,tenían,tuvo,tuve,mantiene,mantienen,mantuvo,mantenía,viene,vienen,venía}"
    - "{puede,pueden,puedo,pudo,podía,debe,deben,deberá,quiere,quiero,hacen,hizo,dice,dicen,dijo,pone,puso,trae,traía}"
    - "{refiere,refieren,refería,refirió,requiere,requirió,sigue,siguen,seguía,siguió,vuelve,volvió,siente,duele,duerme}"
    - "{present,ingres,realiz,precis,toler,camin,deambul,evolucion,inici,objetiv,observ,apreci,destac,llev}{an,aba,aban,aron,amos}"
    - "{presenta,ingresa,realiza,precisa,tolera,camina,deambula,evoluciona,inicia,observa,aprecia,destaca,lleva}"
    - "{presentó,realizó,toleró,evolucionó,observó,apreció,llevó,consultó,mostró,comenzó,empezó,quedó,llegó,resultó}"
    - "{confirma,afirma,asegura,declara,indica,cuenta,explica,informa,relata,manifiesta,señala,utiliza,usa,asocia,añade}"
    - "{empeora,mejoran,consume,bebe,nota,notó,describe,niega,trabaja,tarda,dura,gusta,molesta,supura,sangra,suena,incluye}"
    - "{comienza,empieza,queda,llega,resulta,continúa,comenta,aqueja,funciona,encuentra,necesita,acepta,fuma,solicita}{,n}"
    - "{acud,persist,exist,recib,decid,sufr,admit,describ,sub,viv,ocurr,permit}{e,en,ió,ieron,ía}"
    - "{permanec,transcurr,aparec,padec,reconoc,fallec,respond,proced,parec}{e,en,ió,ieron,ía}"
    - "{desarroll,experiment,notific,provoc,caus,registr,mejor,demostr}{aron,aba,aban}"
    - "{redujo,redujeron,produjo,produjeron,provocó,demostró,notificó,apareció,salió,murió,percibe,verbaliza}"
    - "{desarrollan,producen,provoca,provocan,causan,reduce,reducen,aumentan}"
    - "{tuvieron,tuvimos,mostraron,hicieron,dieron,estuvieron,requirieron,refirieron,obtuvieron,mantuvieron}"
# Forms by which a relative clause stays inside a negation: "sin lesiones que sugieran malignidad".
subjunctive:
  forms:
    - "{sugier,pued,hag,teng,hay,se,permit,impid,requier,supong,interfier,produzc,parezc,correspond,contribuy,merezc,valg}{a,an}"
    - "{justifiqu,expliqu,indiqu,contraindiqu,orient,precis,condicion,necesit,afect,apoy,oblig,obligu,caus,funcion}{e,en}"
    - "{justific,explic,indic,contraindic,orient,precis,condicion}{ara,aran,ase,asen}"
    - "{sugir,pud,hic,tuv,hub,permit,impid,requir}{iera,ieran,iese,iesen}"
    - "{destacar,reseñar,resaltar,ver,decir,hacer,envidiar,objetar}"
# Verbs and adjectives that take a clause with "que".
takes_clause:
  forms:
    - "{creo,cree,creen,creemos,creía,parece,parecía,pienso,piensa,pensamos,considera,consideramos,recuerda,recuerdo}"
    - "{refiere,dice,digo,decir,quiere,quiero,significa,implica,indica,sabía,sabe,consta,entiendo,esperaba,espero}"
    - "{es,sea,hay,tiene,tienes,tienen,tengo,tuvo,tuve,tenido,tener,habría,posible,probable,cierto,verdad}"
    - "{más,menos,mejor,peor,igual,lo,el,la,los,las,de,a,en,para,hasta,sin}"

# The verb group.

# Unstressed pronouns.
clitic:
  forms: [se, me, te, le, les, nos, os, lo, la, los, las]
# The forms of "haber".
perfect:
  forms: [he, has, ha, hemos, han, había, habían, habíamos, haya, hayan, hubiera, hubiese, haber, haberse, habiendo,
          habiéndose]
copula:
  forms:
    - "{es,son,era,eran,fue,fué,fueron,ser,sido,siendo,sea,sean,será,está,están,estaba,estaban,estar,estado}"
    - "result{a,an,ó,aron,ando}"
    - "{ha,han,había,habían} [{resultado,salido}]"
    - "qued{a,an,ó,aron,ando}"
auxiliary:
  include: [copula, perfect]
  forms:
    - "{se,le,les,me,nos}"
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
           hallar, constatar, registrar, documentar, notar, revelar, aislar, existir, aparecer, percibir]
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
    - "{incluid,comprobad}{o,a,os,as}"
    - "disponible{,s}"
    - "reactiv{o,a,os,as}"
    - "{visibilizan,advierte,advierten,distingue,distinguen,reconocen,vislumbra,vislumbran,exhibe,exhiben,reporta,reportan,reportó,reportado,documentan}"
    - "{perceptible,objetivable,demostrable,discernible,observable}{,s}"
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
determiner:
  include: [article]
  forms:
    - "{un,una,unos,unas,su,sus,mi,mis,este,esta,estos,estas,ese,esa,dicho,dicha,nuestro,nuestra}"
    - "{ningún,ninguna,algún,alguna,cualquier}"
# May be a whole subject.
subject_pronoun:
  forms: [yo, tú, él, ella, ellos, ellas, nosotros, esto, eso, éste, ésta, uno, todo]
# May stand between a list and what is said of it.
totality:
  forms: [ambos, ambas, todos, todas]
preposition:
  forms: [a, al, ante, bajo, con, contra, de, del, desde, durante, en, entre, hacia, hasta, mediante, para, por,
          según, sobre, tras]
adjunct_marker:
  forms:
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
transparent:
  forms:
    - "{tratamiento,tratamientos,tto,terapia,profilaxis,premedicación,tratable,compatible,compatibles} {con,mediante}"
    - "{tratad,relacionad,asociad,infectad}{o,a,os,as} {con,por}"
    - "{candidat,sometid,asociad,alérgic,expuest,dispuest}{o,a,os,as} {a,al}"
    - "{alergia,alergias,intolerancia,exposición,comprometan,comprometa,someterse,acceso} {a,al}"
    - "{apto,apta,aptos,elegible,elegibles,criterios,indicación,capacidad} para"
    - "{infección,infecciones} por"
    - "{cuenta,cuentan,contaba,viene,venía,cursa,cursó} con"
    - "{vuelto,vuelve,volvió,volver,volviendo,llega,llegó,llegado,llegar,va,van} a"
    - "en ningún {momento,caso}"
    - "{corresponder,corresponde,corresponden,deberse,debido,debida,secundario,secundaria,obedecer,atribuible,llevar} {a,al}"
    - "{en relación,relación,estar en relación} {con,a,al}"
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
    - "{explica,explican,justifica,justifican,explique,expliquen,justifique,justifiquen} [{el,la,los,las,su}]"
    - "{alivi,calm,mejor,control,quit,cur}{a,an,ó,aron,aba,aban,ado,ar} [{el,la,los,las,su,sus}]"
    - "{tratar,tratarse,operar,operarse} [{el,la,los,las,su,sus}]"
    - "{agravamiento,exacerbación,incremento,descenso,deterioro,regresión,intensificación,atenuación,agudización,reagudización} [{del,de la,de su,de los,de las,de sus}]"
# What follows it is compared, and so is real.
difference:
  forms: [diferencia, diferencias, asociación, correlación]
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
