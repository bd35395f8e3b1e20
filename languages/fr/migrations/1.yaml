# What became of the names that packs of format 1 could use. See "Format 1" in docs/rules.md.
rules: {not_subject: ~, no_search: ~, hedge_negated: ~, two_hedges: ~, companion_described: ~, leading_question: ~,
  exclusion_denied: not_excluded, to_exclude: yet_to_exclude, negation_undone: double_negation, finished: ~,
  lexicalised: ~, absence_as_noun: ~}
definitions:
  lone(ne): ne - before(@negator)
  footstep: 'anchor & "pas" & @step_modifier next'
  acronym: anchor & upper
  exclusion_negators: negator_before
  exclusion_links: grammar_words | denying_words
  cue_words: denying_words
  negated_verb_group: hull(ne_before | cue)
  later_ni: '(cue & "ni") (next [not separators and not @ne])+'
  noun_starts: first(noun_before) prev
  word_after: last(cue) next
  takes_complement: attributive
  verb_clause: clause_ahead
  being_there(words): existential(words)
  has_object(words): object_in(words)
  verb_before: verb_group
  word_negations: '@negative_particle | @negative_affix | @lexicalised_affix'
  postposed: '@absence | @exclusion'
  next_negations: negators & starts(list)
  first_noun(words): first(content(words))
  article_led(words): first(content(words)) prev & (@article | @definite)
  relative_words: '@relative_pronoun'
  relatives: '@relative_pronoun & starts(clause)'
  bare_patient: '@patient & starts(clause) | "patient{,e}" & starts(clause)'
  subject_pronouns: '@subject_pronoun'
  linking: '@accompaniment - starts(list)'
  list_colon: '@colon - starts(statement)'
  hard_stops: stops
  aside_end: last(asides & clause(cue))
  open_words: clause(cue) & after(cue)
  fresh_phrases(words): words & (@article | @definite) & starts(list)
  governors: leading_words
  first_des(words): 'words & "{des,du}" & starts(list)'
  main_verbs(words): words & finite
  in_relative_clause: first(cue) prev & @relative_pronoun
  own_verb: inside_cue & finite
  finite_among(words): words & finite
  next_verbs(words): words & @coordinator & finite prev
  second_verbs(words): words & @coordinator & starts(list)
  describing(words): words & joints & starts(list)
  inside_choice: '@list_closer prev'
  closed_list(words): words & hull(first(words) | words & closed_joints)
  hedging_verbs(words): words & @hedge_verb & finite
  sequels(words): words & @sequel
  past_set_phrase(words): words & after(words & @set_noun)
  own_words(words): words & list(first(words))
  list_commas(words): words & list_commas
  bracketed(words): words & asides
  bare_list(words): words if longer(words & joints, 1)
  long_item(words): words & (@comma & starts(list)) next
  verbal_items(words): words & @comma next & finite
  summed_up(words): first(words - @determiner) & @summary_noun
  own_list(words): words & list(first(words))
  without_last_joint(words): bare(words, nothing)
  phrase_starts: starts(phrase)
  verbs: finite
  inner_joints(words): words & joints - last(words) - asides
  last_phrase(words): listed(words)
  aside_start: first(asides & clause(cue))
  now_again: 'back_to_now | "depuis"'
  set_off(words): 'words if first(cue) prev [@comma]'
  described_companion: described
  links_to_confirming: '@determiner'
  confirmed_before: clause_behind & @confirming
  confirmed_after: ahead(separators) & @confirming
classes: {adverb: mid_adverb, finite: finite_verb, in_favour: hedge_link, negative_coordinator: list_closer,
  personal_subject: subject_pronoun, visit: arrival, with: accompaniment}
new_classes: [back_then, betraying, request, causing, comparison, leaflet_word, morbid, normal_feature, search, sign, visit_verb,
  accompaniment, aftermath, anaphor, announcer, any_case, arrival, attendant, bound_preposition, can,
  carer, cause, combining_form, complement_taker, complementizer, consequent, continuing, count, dating,
  definitive_test, dimension, duration, earlier, excluder, exclusion_aim, exemplifier, exposure, faculty, finite_verb,
  frequency_band, generic_patient, having, ignorance, imaging, inability, infinitive_link, lasting, likelihood,
  linking_verb, list_closer, mid_adverb, misspelt, must, obligation, preposition, prospect, reading, relativizer,
  source, spread, state, statement_opener, subject_pronoun, suffering, time_unit, title, trace]
