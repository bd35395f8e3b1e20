# What became of the names that packs of format 1 could use. See "Format 1" in docs/rules.md.
rules: {noun_list: ~}
definitions:
  bare_lack: nothing
  later(words): nothing
  denied_result: nothing
  sequels: nothing
  after_cause: nothing
  next_parts: nothing
  run_ons: nothing
  own_statements: nothing
  bare_items: nothing
  symptom_items: nothing
  closed_list: nothing
  symptom_list: nothing
  list_ahead: nothing
  one_symptom: nothing
  topic_starts: nothing
  before_bracket: nothing
  after_advice: nothing
paths:
  item: '[nothing]'
  member: '[nothing]'
new_classes: [accompaniment, aftermath, anaphor, announcer, antecedent, apposition, arrival, article, asked_remedy,
  asked_verb, attendant, bound_preposition, carer, clitic, closing_denial, complement_taker, complementizer,
  consequent, continuing, count, dating, definite, dimension, duration, earlier, excluder, exclusion_aim, exemplifier,
  exposure, faculty, finite_verb, general_noun, having, ignorance, inability, infinitive_link, instruction,
  interpretation, lasting, likelihood, linking_verb, list_closer, mid_adverb, obligation, occurrence, preposition,
  prospect, question_particle, relating, relativizer, remark_closer, remark_opener, showing, source, state,
  statement_opener, stretch, subject_pronoun, suffering, topic_marker, verdict_adverb]
