# ConText's triggers beyond negation, and the words that end their scopes.

history:
  kind: historical
  forms: ["{,past ,past medical ,past surgical ,prior ,previous }history", hx, h/o, pmh, status post, s/p, previous, prior, remote]
condition:
  kind: hypothetical
  forms: [if, "return {for,if,with}", "{call,come back,watch,monitor} for", "should {he,she,they,you,there,the patient}", as needed, prn, in case of]
relative:
  kind: experiencer
  forms: [family history, fh, "{mother,father,mom,dad,sister,brother,aunt,uncle,grandmother,grandfather,son,daughter,cousin}{,s}"]

pseudo_context:
  kind: pseudo
  forms:
    - "history {of present illness,of the present illness,and physical,and examination,taking}"
    - "{social,poor,clinical} history"
    - "{day,days,week,weeks,hour,hours} history"
    - prior to
    - if negative

presentation:
  forms: ["present{s,ed,ing}", "complain{s,ed,ing}", "{comes,came} in", was found, noted to have, reports, states, now, today, currently, admitted]
patient: {forms: [patient, "patient's", he, she, his, her]}
reason: {forms: [because, since]}
