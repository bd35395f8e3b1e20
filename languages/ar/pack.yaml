format: 2
language: ar
extends: ../ud
lexicons:
  - ../../lexicons/ar.yaml
  - ../../lexicons/ar.hedges.yaml
  - ../../lexicons/ar.context.yaml
  - ../../lexicons/ar.grammar.yaml
  - ../../lexicons/ar.verbs.yaml
  - ../../lexicons/ar.details.yaml
  - ../../lexicons/ar.lookalikes.yaml
rules: [words.rules, clauses.rules, hedges.rules, negation.rules, context.rules, targets.rules, roles.rules, review.rules, details.rules]
# Final ta marbuta and alef maqsura are often typed as ha and ya; the rest come from Persian keyboards.
fold: {ة: ه, ى: ي, ی: ي, ک: ك, ھ: ه}
squeeze: [ا, و, ي, ب, ت, ث, ج, ح, خ, د, ذ, ر, ز, س, ش, ص, ض, ط, ظ, ع, غ, ف, ق, ك, م, ن, ه]
proclitics: [و, ف, ب, ل, ك, ال, وال, فال, بال, كال, لل, وب, ول, وبال, ولل, عال]
