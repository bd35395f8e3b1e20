# What became of the names that packs of format 1 could use. See "Format 1" in docs/rules.md.
rules: {window: clause}
definitions:
  restarts: joints & starts(clause)
  next_labels: spaced & starts(statement)
  new_clauses: starts(clause) & after(cue)
  own_clause: 'cue <_*'
  onward: clause_ahead
  in_aside: cue & asides
  cut_at_new_clause(words): until(words, joints & starts(clause))
  subject_of(verb): (tree(verb subject) & before(cue)) else phrase_behind
paths:
  periphery: '>{advcl, parataxis, discourse, vocative, dislocated, list}'
new_classes: [ability, accompaniment, aftermath, anaphor, announcer, arrival, article, attendant, bound_preposition,
  carer, cause, clitic, complement_taker, complementizer, consequent, continuing, count, dating, definite,
  differential, dimension, duration, earlier, excluder, exclusion_aim, exemplifier, exposure, faculty, finite_verb,
  having, ignorance, inability, infinitive_link, instruction, lasting, likelihood, linking_verb, list_closer,
  mid_adverb, obligation, onset, preposition, prospect, reading, relativizer, source, state, statement_opener,
  subject_pronoun, suffering]
