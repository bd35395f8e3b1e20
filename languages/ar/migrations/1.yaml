# What became of the names that packs of format 1 could use. See "Format 1" in docs/rules.md.
rules: {subject_of_copula: ~, not_yet_excluded: not_excluded, one_word: next_word, said_of_earlier: said_of_subject,
  onset_only: still_going, age: ~, full_date: ~, dated: dated_clause, history_list: history, brought_child: bystander,
  in_the_family: in_relative, not_subject: other_object, family_first: ~, readings: both_sides,
  bracketed_year: ~, concessive: ~, whole_verb: ~, not_gone: ~, wished: ~, hedged_wish: ~, alternatives: ~, hedged_clause: hedged_finding}
definitions:
  prepositions: '@preposition'
  verbs: finite
  ands: joints - @disjunction
  anyone: '@anyone'
  open_ands: open_joints & after(cue)
  verbal_starts: joints & starts(clause) - subjects
  nominal_starts: subjects & joints & after(cue)
  subject_ends: starts(clause) & before(cue)
  definite_starts: open_joints & starts(list) & after(cue) & known_nouns prev
  past_object: after(clause_ahead)
  verbs_owner: owners & after(cue)
  run_ons: (starts(clause) - joints - separators - @adversative - @subordinator) & after(cue)
  dialect_starts: starts(clause) - joints - punct
  only_this: '@only & starts(list) & after(cue)'
  bare_item_end: first(joints & starts(list) & after(cue))
  lone_comma: '@comma & starts(list)'
  lack_end: (joints - @disjunction) if anchor & @lack
  bare_end(words): bare(words, nothing)
  exceptive_ghayr: exceptions & after(cue)
  own_subject(words): listed(words)
  clause_marks: '@statement | @predicate | @detail | finite'
  unexcluded: negator_before
  complement: word_after & (@complementizer | @evidence | @copula)
  denies_existence(words): theme_of(words, all)
  late_object: clause_ahead
  year_number: '[/(19|20)\d\d|(١٩|٢٠)[٠-٩]{2}/]'
  clause_around: clause(cue) - cue
  not_knowing: '@not_knowing'
paths:
  more_words: '(next [not punct])*'
classes: {inability: hardship}
new_classes: [accompaniment, aftermath, ailing, anaphor, announcer, anyone, arrival, article, asked_for, asking, at_age,
  attendant, attitude, avail, befalling, being_in, bound_preposition, carer, catenative, cause, causing, clause_start, clitic,
  complement_taker, consequent, continuing, count, dating, differential, dimension, duration, earlier, endearment, excluder,
  exclusion_aim, exemplifier, exposure, faculty, fearing, finite_verb, fresh_start, hardship, having, how_common, ignorance,
  infinitive_link, introduced, lack, lasting, leading_to, likelihood, likeness, linking_verb, list_closer, located, mid_adverb,
  myself, not_knowing, noun_too, of_him, operation, outlook, own_verb, preposition, pretext, prospect, question, reading,
  recovered, relating, remedy, second_person, seeming_relative, showing, side_effect, some_of, source, state, statement_opener,
  subject_pronoun, suffered, suffering, supposing, symptom_verb, taking, third_person, this_drug, to_come, topic_marker,
  until_now, wished]
