# What became of the names that packs of format 1 could use. See "Format 1" in docs/rules.md.
new_everywhere: [allergen_marker, allergy_after, allergy_noun, allergy_to, allergy_word, closing_quote, drug_use,
  header_allergies, header_comparison, header_complaint, header_course, header_diagnoses, header_exam, header_findings,
  header_illness, header_immunizations, header_impression, header_indication, header_instructions, header_medications,
  header_plan, header_problems, header_procedures, header_social, header_studies, header_systems, header_technique,
  kin_again, kin_aunt, kin_brother, kin_child, kin_cousin, kin_daughter, kin_distant, kin_father, kin_grandchild, kin_grandfather,
  kin_grandmother, kin_grandparent, kin_half_sibling, kin_modifier, kin_mother, kin_named, kin_nephew, kin_niece,
  kin_parent, kin_partner, kin_sibling, kin_sister, kin_son, kin_uncle, kin_unrelated, leaning_against, leaning_for,
  like_condition, like_history, like_negation, like_other_person, like_speculation, observation, opening_quote,
  part_of_body, part_of_life, part_of_studies, speech_source, speech_verb, weakener]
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
