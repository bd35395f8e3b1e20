# Spanish cues of negation and speculation. lexicons/ud.yaml explains the classes that have no comment here.
# An entry with an accent also finds text without it.

# Negation.
negator:
  forms: ["no", "[nose] {palpa,palpan,observa,observan,evidencia,evidencian,aprecia,aprecian,ausculta,auscultan}"]
  include: [negative_adverb]
# Negates before the verb, and after it only agrees with another negation.
negative_adverb:
  forms:
    - tampoco
    - tampco
    - tmp
    - tpc
    - nunca
    - jamás
    - "[en mi vida] {he,había}"
    - "{en,bajo} ningún {momento,caso,concepto}"
    - "de {ningún modo,ninguna manera,ninguna forma}"
negative_determiner:
  except: [nubes]
  forms:
    - ningún
    - "ningun{a,o,as,os}"
    - "nig{ún,una,uno}"
    - "[cero] {problemas,quejas,ruido,fallos,defectos,molestias,dolor,vibraciones,olor,humedad,averías,incidencias,síntomas,azúcar,grasa}"
    - "ni rastro {de,del}"
    - "[cero] {fiebre,tos,náuseas,vómitos,sangrado,mareos,efectos secundarios,complicaciones,picor}"
negative_pronoun:
  except: [nubes]
  forms: [nada, nadie, nada de nada, para nada, en absoluto]
negative_conjunction:
  forms: [ni, "ni {siquiera,si quiera,tan siquiera}"]
negative_preposition:
  forms: [sin, s/, sn]
denial:
  except: [review]
  include: [privation, exceptive]
  forms:
    - "{niega,niegan,niego,negó,negaron,negaba,negaban,negando}"
    - "{ausencia,falta} {de,del}"
    - "{ausencia,falta} {completa,total,absoluta} {de,del}"
    - "negatividad {de,del,para,con,a}"
    - "{nieg,nega,niga,neiga}"
privation:
  profiles: [default, bioscope, sem2012]
  forms:
    - "care{ce,cen,cía,cían,ció,cer,ciendo,zco,cemos} {de,del}"
    - "{carente,carentes,libre,libres,inexistencia} {de,del}"
    - "{exent,desprovist}{o,a,os,as} {de,del}"
    - "{falto,faltos} de"
    - "{negativo,negativa,negativos,negativas,neg} para"
    - "{naive,naïve} {a,al}"
    - "evit{ar,a,an,ó,aron,ando,ado,e}"
    - "{denegación,revocación} {de,del}"
    - "{ha,han,había} negado"
    - "{le,les} {falta,faltan,faltaba,faltaban}"
    - "[falta] {el,la,un,una}"
    - "{faltan,faltaba,faltaban,faltó,faltaron,desmiente,desmintió,prescinde de,prescinden de}"
    - "{dejó,dejaron,ha dejado,han dejado} de"
    - "{echo,eché,echa,echan} {de menos,en falta}"
    - "en {lugar,vez} {de,del}"
    - "{síntomas,signos,hallazgos} [{ausentes,negativos,negados}] :"
    - "{desmienten,desmiento}"
    - "{indemne,indemnes} de"
    - "{fue,fueron,es,son,resultó,resultaron} [negativ{o,a,os,as} de]"
# What someone cannot or will not do.
inability:
  except: [review]
  forms:
    - "{incapaz,incapaces,incapacidad,imposibilidad} {de,para}"
    - "{imposible,imposibles} de"
    - "impid{e,en,a,an,ió,ieron,iendo}"
    - "impedía{,n}"
    - "imposibilit{a,an,e,en,aba,aban,ó}"
    - "{se niega,se niegan,se negó,se negaron,se ha negado} a"
    - "{la,su,por} [negativa a]"
    - "negativa {del,de la} paciente a"
    - "{rechaza,rechazan,rechazaron,rehúsa,rehusó}"
# Takes one kind of thing out of an affirmed whole: "cualquier tumor excepto melanoma".
exceptive:
  profiles: [default]
  forms:
    - "{excepto,salvo,exceptuando}"
    - "{a,con,con la} excepción {de,del}"
    - "{distinto,distinta,distintos,distintas,diferente,diferentes} {de,del,a,al}"
exclusion:
  except: [review]
  forms:
    - "descart{a,an,o,ó,amos,aron,aba,aban,ado,ada,ados,adas,ando,ándose,ar,arse,arlo,arla,able,ables,ará,aría}"
    - "exclu{ye,yen,yó,yeron,imos,ido,ida,ir,irse,yendo}"
    - "{desechad,desestimad,refutad}{o,a} {el diagnóstico,la hipótesis,la sospecha} de"
    - "{desecha,desestima,desechó,desestimó} {el diagnóstico,la hipótesis,la sospecha} de"
absence:
  except: [review]
  include: [missing]
  forms: ["negativ{o,a,os,as}", neg, "nul{o,a}", "abolid{o,a,os,as}", "inexistente{,s}"]
missing:
  profiles: [default, bioscope, sem2012]
  forms: ["ausente{,s}", "indetectable{,s}", "brill{a,an,ó,aba,aban} por su ausencia", "nul{os,as}",
          "negad{o,a,os,as}", "{interrogad,preguntad}{o,a,os,as} y negad{o,a,os,as}",
    "{negativizado,negativizada,negativizados}", "{indosificable,inencontrable}",
    "{vdrl,rpr,vih} [nr]"]

negative_affix:
  include: [clinical_privative, privative]
# The prefixed words that state a clinical finding by denying another.
clinical_privative:
  forms:
    - "[a]febril{,es}"
    - "[a]sintomátic{o,a,os,as}"
    - "[des]orientad{o,a,os,as}"
    - "[des]orientación"
    - "[in]específic{o,a,os,as}"
    - "[in]{consciente,coherente,operable,coercible}{,s}"
    - "[im]posible"
privative:
  except: [nubes]
  remove:
    - "in{flam,yect,fl,tercambi,sert,tegr,stal,clin,dispens,hal,terpret,tub}{able,ables}"
    - "{irritable,increíble,imprescindible,imprimible,implantable,imputable,inducible,ingerible,inteligible}{,s}"
  forms:
    - "[a]{pirétic,típic,séptic,cianótic,tóxic,sistólic,simétric,traumátic}{o,a,os,as}"
    - "[a]{normal,normales,vascular,vasculares}"
    - "[ar]rítmic{o,a,os,as}"
    - "[an]{ictéric,ecoic}{o,a,os,as}"
    - "[in]{dolor,color,cómod,complet,correct,adecuad,segur,activ,necesari,just,exact,apropiad,satisfactori,efectiv}{o,a,os,as}"
    - "[in]{estable,suficiente,visible,tolerante,tolerable,soportable,curable,continente,competente,eficiente}{,s}"
    - "[in]{aceptable,accesible,audible,apreciable,comprensible,compatible,servible,frecuente,apetente,flexible}{,s}"
    - "[in]{útil,útiles,eficaz,eficaces,feliz,felices,móvil,fértil,usual,capaz}"
    - "[im]{productiv,precis,perfect,previst,puntual}{o,a,os,as}"
    - "[im]{palpable,perceptible,paciente}{,s}"
    - "[ir]{regular,regulares,real,resecable,resecables,reversible,reductible,relevante,responsable,reparable}"
    - "[i]{legal,legales,legible,legibles,lógico,lógica}"
    - "[des]{hidratad,nutrid,content,ordenad,controlad,compensad,conectad}{o,a,os,as}"
    - "[in]{satisfech,oportun,cult,discret,madur,expert,fecund,fructuos,ofensiv,ocu,human,equívoc,definid,determinad}{o,a,os,as}"
    - "[in]{consistente,conveniente,congruente,decente,constante,diferenciado,diferenciada,operante,operativo,operativa}{,s}"
    - "[im]{práctic,propi,pur,preparad}{o,a,os,as}"
    - "[im]{personal,prudente,potente,popular,parcial}"
    - "[ir]r*{able,ables,ible,ibles}"
    - "[ir]{respetuoso,respetuosa,racional}"
    - "[des]{cuidad,organizad,asead,atent,honest,afortunad,ajustad,equilibrad,proporcionad,actualizad,protegid,motivad}{o,a,os,as}"
    - "[des]{cortés,igual,leal,obediente,conforme,cafeinado,natado}"
    - "{[ar],[a]}reactiv{o,a,os,as}"
    - "[in]{odoro,odora,sípido,sípida}"
    - "[{in,im}]*{able,ables,ible,ibles}"
    - "[des]{agradable,favorable,aconsejable}{,s}"

# The state after a finding has gone away. The simple past ("cedió") is left out: it narrates a finding that was there.
resolution:
  profiles: [default]
  forms:
    - "{ha,han,había,habían,habiendo} [{desaparecido,cedido,remitido,cesado}]"
    - "se [{resolvió,resolvieron}]"
    - "desapareci{ó,eron}"
    - "{resuelt,erradicad}{o,a,os,as}"
    - "{desaparición,resolución} {completa,total} {de,del}"
    - "{completa,total} [{desaparición,resolución} {de,del}]"
    - "se {me,le} {ha,han} {quitado,ido,pasado}"
    - "se {ha,han} [{esfumado,disipado,reabsorbido,negativizado}]"
    - "{yugulad,solventad}{o,a}"
# Stopping a treatment, and the end of a symptom. Both presuppose that it was there.
cessation:
  kind: negation
  profiles: [nubes]
  forms:
    - "retir{a,an,o,ó,amos,aron,ar,arle,ado,ada,ados,adas,ando,ándose}"
    - "suspend{e,en,o,ió,emos,ieron,er,erá,ido,ida,idos,idas,iendo,iéndose,iera}"
    - "desestim{a,an,ó,amos,aron,ar,ado,ada,ando,ándose}"
    - "ced{e,en,ió,ieron,ido,iendo,ía,ían}"
    - "desaparec{e,en,ió,ieron,ido,iendo}"
    - "{[suspensión] de,[suspensión] del,desaparición,supresión,abstención}"
    - "{anula,anuló,suprime,suprimió,suprimir}"

idiom:
  include: [emphasis, scalar]
  forms:
    - sin embargo
    - "no obstante"
    - "no {en vano,por nada}"
    - "sin {ir más lejos,perjuicio de,ton ni son}"
    - "si bien"
    - "{a,de} no ser {que,por,porque}"
    - "{linfoma,linfomas} no {hodgkin,hodgkiniano}"
    - "{gram,gram-,coagulasa,coagulasa-,triple,Rh,balance,balances,presión,predictivo,onda T,ondas T,T} negativ{o,a,os,as}"
    - "{antes,más} que {nada,nadie,nunca}"
    - "{mejor,peor} que {nada,nadie,nunca}"
    - "nada {más y nada menos,más ni nada menos,menos que}"
    - ni más ni menos
    - "{antes de nada,a más no poder,quieras que no,no sin antes,no sé cuántas,no sé cuántos,ni pintado}"
    - "no hay más que {ver,leer,mirar,escuchar}"
    - "{sin pena ni gloria,nunca mejor dicho}"
    - ni que decir tiene
    - "{hace,hacen,hacía,hará,haría,hizo,haga,hacer} falta{, el, la, un, una}"
    - "{a,por} falta de confirmación"
    - "lo {antes,más pronto,mejor,máximo,menos} posible"
    - "{en,en la medida de,dentro de} lo posible"
    - "{a ser,hace,hacen,hizo,hacer} posible"
    - "{líquido,aire,gas,borde,margen,fragmento,T4,T3,PSA,fracción,colgajo} libre {de,del}"
    - "{potencial,potenciales} {evocado,evocados,de acción,motor,motores,sensitivo,sensitivos}"
    - por si acaso
    - "{importante,mejor,peor,bueno,malo,claro} para mí que {es,son,era,está,están,tiene,tienen,ha,han}"
    - "{a mi,a su,en mi} parecer"
    - "{sano y,a} salvo"
    - "aparentemente san{o,a,os,as}"
    - "s/{n,p}"
    - "(pb)"
    - "célula{,s} madre"
    - "vesícula{,s} hija{,s}"
    - "{se,gineco,gine} obs"
    - "si {se compara,lo comparamos,cabe}"
    - "pareja {estable,sexual,única}"
    - "factor{,es} de riesgo {de,del}"
    - "historia {de la,del} paciente"
    - "posibilidad de {seguimiento,cirugía,operación,intervención,tratamiento,evaluación,traslado}"
    - "{solución,tintura} madre"
    - "una vez superad{o,a}"
    - "{estructuras,vísceras,zonas,áreas,piezas,órganos,tejidos,dientes,ganglios} vecin{os,as}"
    - "en el caso de {un,una} {paciente,varón,mujer,hombre,niño,niña}"
    - "{placenta,vasa} previa"
    - "{este,estos,dicho,dichos,ese} {antecedente,antecedentes}"
    - "{intervenid,operad,reintervenid}{o,a} {,quirúrgicamente }de {urgencia,urgencias,emergencia,forma,manera,nuevo}"
    - "salvo que {presentaba,presenta,tenía,había,existía,era,es,refería,refiere,estaba}"
    - "{cara,pared,región,zona,segmento,cámara,polo,borde,tercio,cajón,cruzado,fontanela,tibial,parte} ant{,.}{, de, del}"
    - "antecedentes {,personales ,patológicos ,mórbidos }{desconocidos,negados,negativos,ninguno,sin importancia,sin particularidades}"
    - "como {puede,pueden} ser"
    - "{horas,días,semanas} previ{os,as}"
    - "{semana,semanas,día,días,horas} antes {tuvo,tuve,presentó,sufrió,tenía,había,presentaba}"
# A negator that stresses a statement.
emphasis:
  profiles: [default, bioscope, sem2012, nubes]
  forms:
    - "sin {duda,dudas,ninguna duda,duda alguna,lugar a duda,lugar a dudas,dudarlo,la menor duda}"
    - "no {sólo,solamente,únicamente}"
    - "no {cabe,hay,tengo,queda} {duda,dudas,ninguna duda,la menor duda}{, de}"
    - "no hay nada {como,mejor que}"
    - "no {es de extrañar,me extraña,es raro,es extraño,es infrecuente,sorprende que,hay quien}"
    - "no {,se ,le ,me }{es,son,era,hace,hizo,tiene,hay} {más que,sino}"
# The negator is part of a name, or of a phrase that means "keeps on" or "only".
scalar:
  profiles: [default]
  forms:
    - "no {deja,dejan,dejaba,dejó,para,paran,paraba,paró,paro,cesa,ha dejado,ha parado} de"
    - "sin {parar,cesar}"
    - "no {puedo,puede,podemos,puedes} {dejar,parar} de"
    - "no {me canso,se cansa,nos cansamos} de"
    - "no {tardó,tardaron,tarda,tardan} en"
    - "no {dude,dudes,duden,dudar,dudéis} en"
    - "no {esteroideo,esteroideos,microcítico,insulinodependiente}"
    - "no {puedo,podemos,se puede,voy a} negar"
    - "no {hay,pasa un} {día,noche,semana} {que no,en que no,sin,sin que}"
    - "no {consigue,consigo,logra,logro,quiere,ha podido,ha conseguido,ha logrado} dejar de"
    - "no {esperaba,esperábamos,sabía,sabíamos,imaginaba} que"
    - "no {,me ,nos }{esperaba,esperábamos,imaginaba,imaginábamos} {tanto,tanta,tantos,tantas,semejante,tal}"
    - "no {veas,veáis,sabes,sabéis,te imaginas,os imagináis} {qué,cómo,cuánto,cuánta,cuántos,cuántas}"
    - "no {ve,veo,oye,oigo,escucha,escucho} bien"
    - "falta de {aire,aliento}"
    - "no {se olvide,olvide,olvides,te olvides,olvidar}"
    - "sin {contar,mencionar,olvidar}"
    - "no {puede,puedo,podía} con"
    - "no {especificad,clasificad,cuantificad,termometrad,filiad}{o,a,os,as}"
    - "sin {otra especificación,especificar}"
    - "no insulino{ ,-,}{dependiente,requirente,requiriente}"
    - "{dm,dm2,dm 2,dm ii,tipo 2,tipo ii} no ir"
    - "con {o,y,u,/,y/o} sin"
    - "sin {o,y} con"
    - "con/sin"
    - "nada más {abrir,abrirlo,llegar,comer,levantarse,despertar,nacer,empezar,salir,entrar,tomar}"
    - "{masa,lesión,nódulo,imagen,opacidad,tumoración,adenopatía,ganglio,zona,área}{,s} sospechos{o,a,os,as}"
    - "lesiones sospechosas"
    - "de {características,aspecto} sospechos{o,as}"

# Speculation.
modal:
  forms: ["podría{,n,mos}", "pudier{a,an}", "pudiese{,n}", puede que, puede ser que]
# Says what someone is able to do, unless a rule finds it before a verb that nobody does at will.
ability:
  forms: ["pued{e,en,a,an}", pudo, pudiendo, "podía{,n}", "{ha,han} podido", "deb{e,en,ió} de"]
involuntary:
  forms:
    - "{ser,estar,haber,existir,tratarse,deberse,corresponder,corresponderse,representar,traducir,indicar,sugerir,reflejar}"
    - "{provocar,causar,producir,ocasionar,suponer,afectar,interferir,comprometer,alterar,confundir,contribuir,influir}"
    - "{justificar,explicar,guardar,obedecer,aparecer,ocurrir,resultar,aumentar,reducir,disminuir,empeorar,dificultar}"
    - "{relacionarse,asociarse,beneficiarse,poner,impedir,limitar,constituir,conllevar,implicar,tener,presentar,fallar}"
    - "{padecer,sufrir,inducir,interaccionar,mejorar,desarrollar,esconder,ocultar,enmascarar,simular,originar,generar,derivar,evolucionar,romperse}"
    - "contener"
    - "{quedarse,desencadenar,agravar}"
# The conditional mood, which reports a guess.
conditional_mood:
  forms:
    - "{justificar,explicar,apoyar,orientar,indicar,sugerir,corresponder,tratar,encajar,favorecer,obedecer}{ía,ían}"
    - "{consistir,ser,estar,supondr,tendr,interferir,limitar,reducir,aumentar,permitir,impedir,constituir}{ía,ían}"
hedge_adverb:
  forms:
    - "{probable,posible,aparente,presumible,dudosa,presunta,supuesta,previsible,segura,potencial}mente"
    - "capaz que"
    - "[igual] {es,son,tiene,ha sido}"
    - "{quizá,quizás,tal vez,a lo mejor,acaso,al parecer,por lo visto}"
    - "{aparentemnte,talvez,talves,tal ves,kizás,quisás,alomejor,a la mejor}"
    - "{hipotética,verosímil,plausible,presuntiva}mente"
    - "{según parece,por lo que parece,en apariencia,con toda probabilidad,hasta que se demuestre lo contrario}"
    - "[{chance,de pronto}] {sea,sean,tenga}"
    - "[{pb,prob,pble,prob.}] {por,x,secundario,secundaria,sec,2º}"
hedge_adjective:
  include: [wider_hedge_adjective]
  forms:
    - "{probable,posible,improbable,aparente,presumible,plausible}{,s}"
    - "{dudos,inciert,presunt,presuntiv,hipotétic}{o,a,os,as}"
    - "{prob,prob.}"
wider_hedge_adjective:
  except: [nubes]
  forms:
    - "{sospechad,sospechos}{o,a,os,as}"
    - "{supuesta,supuestos,supuestas,potencial,potenciales,eventual,cuestionable}"
    - "{a,por,sin,pendiente de} {confirmar,descartar}"
    - "{a,pendiente de,aún por,todavía por} excluir"
    - "{una,otra} posibilidad"
    - "como {primera,segunda} {posibilidad,opción diagnóstica}"
    - "{en duda,en entredicho,a valorar}"
    - "{pb,pb.,pble,posib.}"
    - "{la causa,el diagnóstico,la opción,la hipótesis,la explicación} más {probable,plausible}"
    - "{putativo,putativa}"
    - "no confirmad{o,a} aún"
    - "o [{de sospecha,en sospecha}]"
    - "la primera {posibilidad,opción,sospecha}{, diagnóstica}"
    - "un [supuesto]"
    - "{a d/c,en obs,proble,pbb,probl,prb,pbl}"
    - "([obs])"
hedge_link:
  include: [wider_hedge_link]
  forms:
    - "compatible{,s} con"
    - "{sugestiv,sospechos,indicativ,orientativ}{o,a,os,as} {de,del}"
    - "sugerente{,s} {de,del}"
    - "{sospecha,sospechas,sosp,sosp.} {de,del}"
    - "[sospecha] {clínica,inicial,alta,diagnóstica,radiológica,ecográfica} {de,del}"
    - "impresion{a,an,ando,aba,aban,ó} {de,como}"
    - "orient{a,an,ó,aron,aba,ándose,ado,ada} {como,hacia}"
    - "interpret{a,an,ó,ado,ada,amos} como"
    - "{indicio,indicios,presunción,alta probabilidad} de"
    - "{hace,hacen,hizo,hicieron,hacía,hacían,haciendo,hacer,hagan,haga} {pensar en,pensar que,sospechar}"
    - "duda{,s} {de,sobre,entre}"
# Risks and candidates, which only the default counts as hedges.
wider_hedge_link:
  profiles: [default]
  forms:
    - "{posibilidad,probabilidad} de"
    - "riesgo{,s} de"
    - "riesgo {alto,elevado,grave,aumentado,potencial,significativo,moderado,bajo,mayor,inaceptable,importante,inminente} de"
    - "[riesgo para] {sufrir,desarrollar,padecer,presentar}"
    - "susceptible{,s} de"
    - "diagnóstico diferencial {con,de,entre}"
    - "{diagnóstico diferencial,dx diferencial,diagnóstico presuntivo,diagnóstico de presunción}"
    - "{d/c,orientación diagnóstica de,orientación diagnóstica hacia}"
    - "{orient,apunt}{a,an,aba,aban,ó} a"
    - "{tiene,tienen,tenía,tiene toda la} pinta de"
    - "{con,tiene,tienen} {aspecto,apariencia} de"
    - "que [{recuerda,recuerdan} a]"
    - "{me huele a,se baraja,se barajan,se barajó,dudo entre,dudamos entre,presumo que}"
    - "{piensa,pensó,pensamos,pensando} en"
    - "todo {indica,apunta a} que"
    - "{diagnósticos,causas} {posibles,probables} {son,incluyen,se incluyen,están,figuran}"
    - "{que,debe,obliga a,cabe,cabría} [pensar en]"
    - "plante{a,an,ó,ar} {el diagnóstico,la duda,la sospecha} {de,entre}"
    - "{DD,DDx} {con,entre}"
    - "{DDx,diagnósticos diferenciales}"
    - "{r/o,obs.,obs de}"
    - "que [{semeja,semejan,asemeja,evoca,evocan}]"
    - "evocador{,a,es,as} de"
    - "sugerente{,s}"
    - "sospecha {diagnóstica,clínica}"
    - "se {ha postulado,postula,ha especulado con,especula con}"
    - "{imagen,cuadro,clínica,hallazgo,hallazgos,patrón} [{concordante,congruente,consistente}{,s} con]"
    - "{simula,simulan,simulando,remeda,remedando} {un,una}"
    - "{me inclino,nos inclinamos} {por,hacia}"
    - "{hace,hacen} {temer,suponer,presumir}"
    - "{pinta a,suena a,tiene trazas de,tiene visos de}"
    - "incertidumbre sobre"
    - "{hace,parece} indicar {un,una,que}"
    - "{obs,observ,observación de,observación,obs. de,dudosa imagen de}"
    - "compatible{,s}"
    - "{concordante,concordantes} con"
    - "{nos planteamos,se plantea el diagnóstico de,hipótesis diagnóstica de}"
    - "{sosp,sospecha} dg de"
    - "{sosp,sosp.}"
    - "indicios {actuales,clínicos,claros,radiológicos} de"
    - "[sospecha] {,diagnóstica ,clínica ,inicial ,diagnóstica inicial }{fue,es,era} de"
    - "{orient,interpret}{a,an,ó,aron,amos} {el cuadro,la clínica,el caso,la lesión} como"
    - "{presunción,orientación,hipótesis,impresión} diagnóstica de"
    - "{presunción,hipótesis} diagnóstica {fue,es,era}"
    - "con la orientación de"
    - "{diagnóstico,diagnósticos} {probable,probables,posible,posibles} {fue,fueron,es,son} de"
    - "{dg,dx,diag} {presuntivo,probable,de sospecha}"
    - "{para,a,en,pendiente} descarte de"
    - "descarte de"
    - "{en estudio por,estudio de} {probable,posible}"
    - "{otras posibilidades,otra posibilidad}{,\\,} como"
    - "{sopecha,sospeha,sospcha,sosp x,susp} de"
    - "{comp,compat,compatible} c/"
    - "{sugest,sug,sugte} de"
    - "{desc,desc.,descart}"
    - "dc"
    - "diagnóstico {inicial,clínico} de {presunción,sospecha}"
    - "con la impresión {clínica,diagnóstica} de"
    - "{pensó,pensamos} {inicialmente,primero} en"
    - "{barajaron,barajó} {la posibilidad,las posibilidades} de"
    - "{plantea,planteaba,planteó} dudas con"
    - "orient{a,an,aba,aban,ó} al diagnóstico de"
    - "{en busca,en búsqueda,para búsqueda,para despistaje,para cribado,para tamizaje} de"
hedge_verb:
  include: [belief]
  forms:
    - "sugi{ere,eren,rió,rieron,riendo,era,eran}"
    - "suger{ía,ían,ir,ido}"
    - "sospech{a,an,o,ó,amos,aba,ar,ando,ándose,e}"
    - "impresion{a,an,ando}"
    - creemos
    - "desconoc{e,en,emos,ía}"
belief:
  except: [nubes]
  forms:
    - "{cree,creen,creo,pensamos} {que,q,ke}"
    - "[pareció] {tener,ser,haber,presentar,existir}"
    - "{supongo,suponemos,imagino,intuyo,diría,juraría,creería,apostaría,apostaría a,apuesto a,me late,se me hace,me da a mí,me temo,pienso,piensa,pensó,pensaba} que"
    - "{da,dio,daba,tengo,tuve,tiene} la {impresión,sensación} de"
    - "{dudo,dudamos} {que,de que}"
    - "{para mí,me da} [que] {es,son,era,está,están,tiene,tienen,ha,han}"
    - "{descartar,aclarar,duda,dudas,duda de} [si]"
    - "{miedo,temor} {de,a} que"
    - "a ver si {va a ser,es,será}"
    - "{sospechaba,presiento,conjeturo,estimamos,deduzco,me figuro,me imagino,me huelo,me late a,temo,tememos} que"
    - "{determinar,evaluar,comprobar,valorar,saber,conocer,averiguar,investigar,confirmar,establecer,analizar,ver} [si] {hay,había,existe,existen,existía,tiene,tenía,presenta,presentaba,se trata,se trataba}"
    - "{impresionó,impresionaba}"
    - "{sospecharon,sospechaban}"
# Not knowing, which only the default reads as one hedge.
ignorance:
  profiles: [default]
  forms:
    - "no {sé,sabe,saben,sabemos,se sabe,está claro,queda claro,recuerda,consta,sabría decir,sabe precisar,precisa} si"
    - "no {estoy,está,estamos} segur{o,a,os} {de,de que,de si,si}"
    - "{no se puede,no puedo,no podemos,no permite,no es posible,sin poder} {asegurar,confirmar,afirmar,precisar,determinar}"
    - "{ignora,ignoro,ignoramos,se ignora,falta saber,está por ver} si"
    - "no {está,queda,es} {claro,seguro} que"
    - "no {concluyente,concluyentes} {para,de}"
    - "{ni,no} {se confirma,confirma,se confirmó,confirmó} ni {se descarta,descarta,se descartó,descartó}"
    - "no {pudiendo,se puede,se pudo,permite,es posible} {diferenciar,diferenciarse,distinguir,discernir} {si,entre}"
# As an order, it puts a diagnosis forward: "considerar sarcoidosis".
proposal:
  profiles: [default]
  forms: [considerar, "pensar en", en principio, considerarse]
raising_verb:
  forms: ["parec{e,en,ía,ían,iera}", "aparenta{,n}"]
alternative:
  forms: [vs, vs., v/s, versus]
disjunction:
  forms: [o, u, ó, frente a]
weasel:
  except: [nubes]
  forms:
    - "{algunos,muchos,hay quien,hay quienes} {dice,dicen,afirman,opinan,creen,sostienen,aseguran} que"
    - "se {dice,rumorea,comenta,supone,ha dicho} que"
    - "según {dicen,algunos,algunas fuentes,los rumores}"
# Plans and impressions, which NUBes counts as uncertain.
deliberation:
  kind: speculation
  profiles: [nubes]
  forms:
    - "{valorar,orientación,interpretamos,primera posibilidad,por determinar}"
    - "ante{, la} [posibilidad de]"
    - "[posibilidad de] que"
    - "se {orienta,orientó,interpreta,interpretó} {hacia,como,de}"
    - "se {plantea,plantean,planteó,plantearon,orienta,orientó,interpreta,interpretó}"
    - "{orienta,orientan,orientaron,cree,creen,no sabe,no saben,no sabemos,desconocido,desconocida}"
    - "sugestiv{o,a,os,as}"
# Makes a denial less than certain: "sin clara fluctuación", "sin causa aparente".
clarity:
  forms: ["clar{o,a,os,as}", claramente, "{aparente,evidente}{,s}"]
# Strengthens or weakens the hedge after it.
hedge_degree:
  forms: [muy, poco, menos, altamente, alta]
differential:
  forms: ["{diagnóstico diferencial,diagnósticos diferenciales,dx diferencial,DDx}"]
