# The cues of the *SEM 2012 guidelines (Morante et al. 2011), which count every negative affix.

negator: {profiles: [sem2012], forms: [by no means, on the contrary, nowhere]}
negative_pronoun: {profiles: [sem2012], forms: [nothing, nobody]}
inability: {profiles: [sem2012], forms: ["[{fail,fails,failed,neglected,refused}] to"]}
negative_affix:
  profiles: [sem2012]
  forms:
    - "[un]*"
    - "*[less]{,ly,ness}"
    - "[in]{ability,accessible,accurate,action,active,adequate,admissible,advertently,animate,appropriate,articulate,attentive,audible}"
    - "[in]{calculable,capable,cautious,cautiously,coherent,comparable,compatible,competent,complete,comprehensible,conceivable}"
    - "[in]{conclusive,congruous,considerable,considerate,consistent,conspicuous,convenient,convenience,correct,credible,credibly}"
    - "[in]{credulous,credulously,credulity,curable,decent,decision,definable,definite,definitely,describable,describably,direct,directly}"
    - "[in]{discreet,discretion,dispensable,distinct,effective,effectual,efficient,elegant,exact,excusable,exhaustible,expensive}"
    - "[in]{experienced,explicable,expressible,fallible,finite,flexible,formal,frequent,frequently,glorious,gratitude,hospitable,human}"
    - "[in]{justice,numerable,offensive,opportune,sane,sanity,scrutable,secure,sensible,sensibility,sensibly,separable,significant}"
    - "[in]{sincere,soluble,sufferable,sufficient,supportable,tangible,terminable,tolerable,variable,visible,voluntary,voluntarily}"
    - "[im]{material,mature,measurable,mobile,moderate,modest,moral,mortal,movable,mutable,palpable,partial,passable,patience,patient}"
    - "[im]{patiently,penetrable,perceptible,perfect,perfectly,personal,polite,possible,possibility,practicable,probable,proper,prudent,pure}"
    - "[ir]{rational,regular,regularly,regularity,relevant,reparable,reproachable,resistible,resolute,responsible,retrievably,reverent,revocable}"
    - "[il]{legal,legible,legitimate,literate,logical}"
    - "[dis]{agreeable,approbation,approval,approve,belief,comfort,connected,contented,courteous,favour,favor,honest,honour,honor}"
    - "[dis]{honourable,like,liked,loyal,obey,order,pleased,pleasure,regard,reputable,respect,satisfied,similar,tasteful,trust}"
  # Words that only look as if they had a negative affix, and the verbs in which un- reverses an action.
  remove:
    - "{until,unless,unto,uncle,uncles,unanimous,unanimously,undulating,undulation,undulations,undoubtedly,unquestionably,uncouth}"
    - "uni{on,ons,t,ts,te,ted,ty,que,son,verse,versal,versally,versity,versities,form,forms,formed,formly}"
    - "under{,neath,stand,stands,standing,stood,take,takes,taken,taking,took,go,goes,gone,went,ground,growth,line,lined,lying,tone,mine,rate}"
    - "un{do,did,done,doing,tie,tied,ravel,ravelled,wrap,wrapped}"
    - "un{lock,fold,cover,pack,roll,load,button,fasten,dress,veil,hook,earth,bolt,screw}{,s,ed,ing}"
    - "{nevertheless,nonetheless,doubtless,regardless,bless,ruthless,reckless,recklessly,listless,listlessly,countless}"
idiom: {profiles: [sem2012], forms: [none the less]}
sentence_adverb: {profiles: [sem2012], forms: [certainly, surely, probably, perhaps, therefore, however, indeed, evidently]}
unreal: {profiles: [sem2012], forms: [will, would, shall, should, must, may, might, "[{would,should,must,wo,sha}]n't"]}
