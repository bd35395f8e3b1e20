# The classes that give a mention its details. A language adds its words to a class of the same name.

# Headers, by the category of their section. Those of history, family and advice also set a status.
history_section: {section: past_medical_history}
family_section: {section: family_history}
advice_section: {section: precautions}
header_complaint: {section: chief_complaint}
header_illness: {section: history_of_present_illness}
header_social: {section: social_history}
header_allergies: {section: allergies, one_paragraph: true}
header_medications: {section: medications}
header_immunizations: {section: immunizations, one_paragraph: true}
header_systems: {section: review_of_systems}
header_exam: {section: physical_exam}              # vital signs too
header_studies: {section: labs_and_studies}
header_indication: {section: indication}           # of a study or an operation
header_technique: {section: technique}
header_comparison: {section: comparison, one_paragraph: true}
header_findings: {section: findings}
header_impression: {section: impression}
header_diagnoses: {section: diagnoses}
header_problems: {section: problem_list}
header_plan: {section: assessment_and_plan}
header_procedures: {section: procedures}
header_course: {section: hospital_course}
header_instructions: {section: patient_instructions}
section:
  include: [header_complaint, header_illness, header_social, header_allergies, header_medications, header_immunizations,
    header_systems, header_exam, header_studies, header_indication, header_technique, header_comparison, header_findings,
    header_impression, header_diagnoses, header_problems, header_plan, header_procedures, header_course, header_instructions]

# Labels that head a part of a section, and so do not end it.
part_of_body: {within: [physical_exam, review_of_systems, findings, assessment_and_plan, hospital_course]}  # lungs, general
part_of_life: {within: [social_history]}           # tobacco, occupation
part_of_studies: {within: [labs_and_studies]}      # CBC, chest X-ray

# Who a relative is. Of two entries that overlap, the longer counts.
kin_mother: {relative: mother}
kin_father: {relative: father}
kin_parent: {relative: parent}
kin_sister: {relative: sister}
kin_brother: {relative: brother}
kin_sibling: {relative: sibling}
kin_half_sibling: {relative: half_sibling}
kin_daughter: {relative: daughter}
kin_son: {relative: son}
kin_child: {relative: child}
kin_grandmother: {relative: grandmother}
kin_grandfather: {relative: grandfather}
kin_grandparent: {relative: grandparent}
kin_grandchild: {relative: grandchild}
kin_aunt: {relative: aunt}
kin_uncle: {relative: uncle}
kin_niece: {relative: niece}
kin_nephew: {relative: nephew}
kin_cousin: {relative: cousin}
kin_distant: {relative: distant_relative}          # great-grandmother, great-uncle
kin_partner: {relative: partner}                   # wife, boyfriend
kin_unrelated: {relative: unrelated}               # stepmother, brother-in-law, friend
kin_named:
  within: [family_history]
  include: [kin_mother, kin_father, kin_parent, kin_sister, kin_brother, kin_sibling, kin_half_sibling, kin_daughter, kin_son,
    kin_child, kin_grandmother, kin_grandfather, kin_grandparent, kin_grandchild, kin_aunt, kin_uncle, kin_niece, kin_nephew,
    kin_cousin, kin_distant, kin_partner, kin_unrelated]
kin_modifier: {}                                   # maternal, elder
kin_again: {}                                      # starts a sentence about the relative last named: she, died

# The grade of a doubt. All other hedges say "possible".
leaning_for: {}                                    # likely, consistent with
leaning_against: {}                                # unlikely, low suspicion
weakener: {}                                       # before a word that leans for, it leaves a mere possibility: may, could

# Allergies.
allergy_to: {}                                     # before the allergen: allergic to
allergy_after: {}                                  # after it: penicillin [allergy]
allergy_word: {include: [allergy_to, allergy_after]}
drug_use: {}                                       # turns from allergens to what is taken: takes, tolerates, started on

# Reported speech.
speech_verb: {}                                    # reports, complains of, denies
speech_source: {}                                  # according to the patient, per her son
observation: {}                                    # turns to what the writer found: on examination, showed
opening_quote: {forms: ['"', «, 「, 『]}
closing_quote: {forms: ['"', », 」, 』]}

# Words that look like cues, and are none. Rules never see them: they only raise a target's doubt.
like_negation: {resembles: negation}
like_speculation: {resembles: speculation}
like_history: {resembles: historical}
like_condition: {resembles: hypothetical}
like_other_person: {resembles: experiencer, include: [kin_named]}
