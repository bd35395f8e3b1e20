# What became of the names that packs of format 1 could use. See "Format 1" in docs/rules.md.
rules: {noun_list: ~, hedged_clause: hedged_phrase, spread: ~, less_than: ~, threshold_passed: ~, dose_when: ~,
  stop_on_meeting: ~, warned_of: ~, recent_onset: ~}
definitions:
  bare_lack: 'starts(list) & free("有") & after(cue)'
  later(words): ungoverned(words) & after(cue)
  denied_result: phrase_behind
  sequels: starts(list) & free(@sequel)
  after_cause: starts(list) & @antecedent next
  next_parts: 'starts(list) & "、" & @body_part prev'
  run_ons: starts(list) & @fresh_start
  own_statements: starts(list) - starts(clause)
  bare_items: until(ahead(stops - pauses), pauses - bare_joints)
  symptom_items: until(ahead(stops - pauses), pauses - symptom_joints)
  closed_list: clause_ahead
  symptom_list: clause_ahead
  list_ahead: clause(opening) & after(cue)
  one_symptom: 'last(clause_ahead) next & ("、" | "伴")'
  item_ends: 'starts(list) & ("、" | "伴") & after(first_weighty)'
  topic_starts: starts(list) & after(cue)
  before_bracket: labelled_topic
  after_advice: before(last(@advice)) if @advice
  clause_ends: (separators | @comma) - inner_marks
  own_clause_lead: from_comma
  attribute_by_words(words): attribute_close(words)
  attribute_of_subject(words): attribute_by_tree(words)
  now_marks: '@present_time | @ongoing | @visit'
  introducing_verbs: free(@matrix_verb)
  opening_quote: from_comma & @quote
  subjectless: all if not own_lead - @preverbal - @time_word - punct
  clause_starts: first(last_clause)
  bracketed_words: asides - brackets
paths:
  negated_attribute: '<{mark, case} [cue or has >{advmod, aux} [cue]] <acl'
  item: '(next [not joints and not punct])+'
  member: '(next [not joints and not punct])+'
classes: {cause: antecedent, onset: occurrence, reading: interpretation, amenity: product, consent: watching,
  consequence: sequel, explanation: relating, foreseen: prospect, on_meeting: condition_mark, short_unit: ongoing,
  so_much: that_much, stop_order: directive}
new_classes: [accompaniment, after_topic, aftermath, age_unit, ailing, anaphor, announcer, antecedent, apposition,
  arrival, article, asked_remedy, asked_verb, attendant, bound_copula, bound_preposition, bygone, carer, causing,
  clitic, closing_denial, complement_taker, complementizer, consequent, continuing, count, cover_word, dating,
  definite, dimension, duration, earlier, excluder, exclusion_aim, exemplifier, exposure, faculty, finite_verb,
  first_noticed, general_noun, having, ignorance, inability, infinitive_link, instruction, interpretation, lasting,
  likelihood, linking_verb, list_closer, loose_link, mid_adverb, obligation, occurrence, own_child, preposition,
  prospect, question_particle, recurrence, relating, relativizer, remark_closer, remark_opener, restart, showing,
  source, state, statement_opener, subject_pronoun, suffering, topic_marker, verdict_adverb, watching,
  after_removal, ailment, approximator, child, condition_mark, diagnosed, household, not_quite, oneself, outlook,
  past_record, speech, to_come, whole_lack, writer,
  setting_opener]
