# What became of the names that packs of format 1 could use. See "Format 1" in docs/rules.md.
rules: {that_clause: ~, two_readings: both_sides, denied_hedge: ~, dated_event: dated_clause,
  recent_history: present_illness, bygone_noun: earlier_one, not_long_ago: ~, years_ago: dated,
  as_soon_as: ~, only: ~, with_or_without: ~, parent_in_passing: ~, antecedent: ~, correcting_no: ~, filler: ~, action: ~,
  answered_label: ~, former: ~}
definitions:
  predicate: first(finite & clause(cue))
  accompaniments: 'additions & "{con,por}"'
  lost_stops: additions & capital
  binders: '@list_closer'
  ands: '@additive'
  infinitives(words): words & infinitives
  gerunds(words): words & gerunds
  subjects: open_subjects & @determiner
  fresh_denials: starts(list) & negators
  run_in_labels: 'starts(clause) & capital & @colon prev{1,3}'
  aside_start: first(asides & after(cue))
  aside_end: last(asides & after(cue))
  aside: asides
  by_marks: ahead(stops)
  asserted_relatives: starts(list) & @relativizer
  first_item: until(clause_ahead, @linker | joints)
  unlinked_verbs: starts(list) & finite
  object_words: clause_ahead
  unlinked_subjects: starts(clause) & @article
  free_gerunds: starts(list) & gerunds
  by_verbs: list(opening) & after(cue)
  listing_cue: cue & (@negative_determiner | @negative_preposition | @denial)
  listed_items: clause_ahead & joints next
  hedged_list: clause_ahead if is(speculation)
  open_list: all if takes_list(list(opening) & after(cue))
  unclosed: clause_ahead & after(clause_ahead & @list_closer)
  list_ends: list_ends(list(opening) & after(cue))
  without_loose_end(words): words & hull(first(words) | (words - joints - @preposition))
  linking: linking_words
  behind_ends: phrase_openers
  stretch_behind: since(before(linking_words), phrase_openers)
  last_statement: clause_behind
  closes_list: '@list_closer & before(cue)'
  bracketed_list: asides & before(cue)
  verbal_no: anchor & @negator & (finite | verb_words) prev
  definite: '@definite'
  circumstances: settings
  blocked_modal: '@modal & @negator next'
  blocker_before: negator_before
  after_instruction: cue & after(@instruction)
  years_ahead: 'first(@years & after(cue)) if anchor & "hace"'
  list_before(thing): nothing
  host_of(thing): nothing
  after_verb: verb_followers
paths:
  adjectival: '[adjectival]'
classes: {bygone: earlier, contact: exposure, date: dating, identifies: reading, positive_word: statement_opener,
  prospect: wider_hedge_link, result: state, state: condition_word, takes_clause: before_que,
  transparent: bound_preposition}
new_classes: [accompaniment, additive, affecting, aftermath, anaphor, announcer, arrival, attendant, before_que,
  body_system, bound_preposition, carer, causal_participle, cause, complement_taker, complementizer, condition_word,
  consequent, continuing, count, dating, definite, differential, dimension, duration, earlier, event_noun, excluder,
  exclusion_aim, exemplifier, exposure, facet, faculty, habit, infinitive_link, lasting, likelihood, linking_verb,
  list_closer, mid_adverb, misspelt, new_topic, obligation, offspring, presenting, reading, relativizer, source,
  statement_opener, suffering, symptom, technique, treating, wider_hedge_link,
  attribute, chronic, classifier, finding_noun, history_initials, intransitive, item_opener, purpose]
