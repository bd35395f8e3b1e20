format: 2
lexicons: [../../lexicons/ud.yaml, ../../lexicons/ud.details.yaml]
rules: [words.rules, structure.rules, reach.rules, forms.rules, sections.rules, cues.rules, scopes.rules, context.rules, roles.rules,
  profiles.rules, targets.rules, details.rules]
terms:
  classes:
    stop: [adversative, subordinator, affirmer]
    joint: [comma, coordinator]
    verb: [finite_verb, auxiliary, linking_verb]
    predicate: [state]
    negator: [negator]
    filler: [determiner, mid_adverb, clitic, present_time, subject_pronoun, anaphor]
    preposition: [preposition, adjunct_marker]
    accompaniment: [accompaniment]
    relativizer: [relativizer]
    affix: [negative_affix, negative_particle]
