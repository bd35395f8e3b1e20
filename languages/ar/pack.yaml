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
rules: [words.rules, clauses.rules, hedges.rules, negation.rules, context.rules, people.rules, targets.rules, roles.rules, review.rules, details.rules]
# Final ta marbuta and alef maqsura are often typed as ha and ya; the rest come from Persian keyboards.
fold: {ة: ه, ى: ي, ی: ي, ک: ك, ھ: ه}
squeeze: [ا, و, ي, ب, ت, ث, ج, ح, خ, د, ذ, ر, ز, س, ش, ص, ض, ط, ظ, ع, غ, ف, ق, ك, م, ن, ه]
proclitics: [و, ف, ب, ل, ك, ال, وال, فال, بال, كال, لل, وب, ول, وبال, ولل, عال]
terms:
  # Sound plurals, the dual, the accusative, and the feminine ending before a pronoun.
  endings: [["", ات], ["", ون, ين], ["", ا], [ة, ات, تان, تين, ته, تها], [ي, ية]]
  enclitics: [ه, ها, هم, هما, هن]
  articles: [ال]
  words: [ألم آلام, ورم أورام, مرض أمراض, عرض أعراض, كسر كسور, جرح جروح, حرق حروق, وجع أوجاع, قرحة قرحات قروح, عقدة عقد, غدة غدد,
    كتلة كتل, كيس أكياس, حصاة حصى حصوة حصوات, دواء أدوية, عظم عظام, مفصل مفاصل, ضلع أضلاع, شريان شرايين, وريد أوردة,
    عصب أعصاب, ندبة ندوب ندبات, بقعة بقع, بثرة بثور, دمل دمامل, رضة رضوض, كلية كلى كليتان كليتين, مريض مريضة مرضى,
    مدخن مدخنة مدخنون مدخنين مدخنات مدخنا, مصاب مصابة مصابون مصابين مصابات مصابا, متضخم متضخمة متضخما, مزمن مزمنة مزمنا, حاد حادة حادا,
    آفة آفات, رئة رئتان رئتين رئات, شفة شفتان شفتين شفاه,
    # An adjective is feminine after the plural of a thing: "ورم خبيث", "أورام خبيثة".
    خبيث خبيثة خبيثا, حميد حميدة حميدا, شديد شديدة شديدا, خفيف خفيفة خفيفا, منتشر منتشرة منتشرا, متكرر متكررة متكررا,
    مفتوح مفتوحة مفتوحا, مغلق مغلقة مغلقا, عميق عميقة عميقا, صغير صغيرة صغيرا, كبير كبيرة كبيرا, قديم قديمة قديما, مؤلم مؤلمة مؤلما,
    # Words that only look like forms of another.
    المهم, حملة حملات, شقيقة, بطين بطينان بطينين]
  ended_before: [شفي من, شفيت من, تعافى من, تعافت من, الشفاء من, التعافي من]
  ended_after: [شفي, شفيت, شفي منه, شفيت منه, زال, زالت, تعافى, تعافت, تم الشفاء, في الطفولة, في طفولته, في طفولتها, أثناء الحمل]
