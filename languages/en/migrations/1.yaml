# What became of the names that packs of format 1 could use. See "Format 1" in docs/rules.md.
rules: {both_phrases: ~, same_subject: ~, announced_list: ~, linked_reading: ~, hedged_phrase: ~, hardly_excluded: ~,
  granted_before: ~, year_in_brackets: ~, past_list: ~, condition_and_list: ~, either_origin: ~,
  explained: ~, negative_including: ~, dated: ~, praise: ~}
definitions:
  past_relative: after(cue) - asides if cue & asides
  relative_start: first(verb_group | cue) prev & @relativizer
  unlinked: clause_ahead - leading_words next
  main_verb: finite - asides & after(cue)
  with_phrase: '@accompaniment & @definite prev'
  hindrance: negator_before
  particle: 'first(after(anchor) & clause(anchor) & "out")'
  rest: statement(cue) & after(cue)
  inside_list: hull(cue | closed_joints & after(cue)) - cue
  is_subject: all if not clause_behind & (finite | @preposition)
  found_verb: finding_verbs & clause(cue) & after(cue)
  ratings: 'number & "/" prev & after(cue)'
  postposed: item_ends & (@absence | @exclusion) & after(cue)
  own_predicates: (finite | @state & item_ends) & after(cue)
  stating: joints & starts(list) & after(cue)
  item_starts: open_joints next
  second_verbs: open_joints next & finite
  statement_starts: (joints & starts(list)) next
  new_statements: joints & starts(list) & after(cue)
  after_closed_list: first(open_joints & after(closed_joints))
  linked: leading_words next
  stray_subjects: '@subject_pronoun & starts(clause)'
  states_next: '@copula & @state prev'
  bare_subjects: finite prev - leading_words next
  own_auxiliaries: '@auxiliary & clause(cue)'
  stray_verbs: finite & starts(list)
  item_numbers: 'number & ")" prev - asides'
  reasons: '@cause & starts(clause)'
  afterthoughts: '@statement_opener & starts(list)'
  run_on: starts(list) & after(cue) - joints - punct
  hedged_cause: '@cause & clause_next'
  aside_ends: '@comma & asides & after(cue)'
  after_circumstance: '@coordinator & starts(list) & after(cue)'
  unable: anchor & @inability
  subject_region: clause_behind
  earlier_verb: last(finite & before(cue))
  last_clause: before_verb
  has_introduction: first(before_verb) prev & @comma
  is_predicate: all if not attributive
  object_next: attributive
  passive: 'first(anchor) (prev [@mid_adverb or @negator])* prev & @copula'
  onset: clause(cue) & @onset
  in_later_brackets: asides & after(cue)
  citations: '@opening_bracket & asides & @citation_mark prev'
  sentence_ends: '@terminator - inner_marks | own_brackets'
  introduction: '@comma & starts(clause) prev'
  earlier_words: clause_behind
  comments: '@comma & asides'
  boundaries(heads): starts(clause) & after(heads)
  past_verb: last(finite & clause_behind)
classes: {since_when: lasting, thing_verb: finite_verb}
new_classes: [accompaniment, afterthought, age_word, anaphor, announcer, appraisal, article, asking, bringing_on, certainty,
  clause_word, clitic, complaining, consequent, continuing, course_verb, disavowal, faculty, female_relative, finite_verb,
  first_sign, formerly, greeting, habit, habit_name, infinitive_link, introducing, lasting, linkage, listing, male_relative,
  medicine, misspelt, own_relative, particle, past_answer, possessive, pro_form, query_word, question_word, quitting, relapse,
  relating, relativizer, rough_count, shadow, showing, still_open, suffering, testing, third_person, trouble, worrying]
