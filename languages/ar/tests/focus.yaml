# The event, focus and reference of a negation, model-labelled.
format: 1
mode: both
tests:
  - { text: "لا يوجد انصباب جنبي.", cue: لا, event: انصباب, focus: انصباب جنبي }
  - { text: "لا يعاني من ضيق النفس.", cue: لا, event: ضيق, focus: ضيق النفس }
  - { text: "الألم لا ينتشر إلى الظهر.", cue: لا, event: ينتشر, focus: إلى الظهر, reference: الألم }
  - { text: "المريض لا يأكل جيدا.", cue: لا, event: يأكل, focus: جيدا, reference: المريض }
  - { text: "لا ينام في الليل.", cue: لا, event: ينام, focus: في الليل }
  - { text: "لم يتناول الدواء.", cue: لم, event: يتناول, focus: الدواء }
  - { text: "لم يتناول الدواء بانتظام.", cue: لم, event: يتناول, focus: بانتظام }
  - { text: "الغرفة ليست نظيفة جدا.", cue: ليست, event: نظيفة, focus: جدا, reference: الغرفة }
  - { text: "الأكل مش حلو أوي.", cue: مش, event: حلو, focus: أوي, reference: الأكل }
  - { text: "السعر مو رخيص.", cue: مو, event: رخيص, focus: رخيص, reference: السعر }
  - { text: "البطن لين، غير مؤلم.", cue: غير, event: مؤلم, focus: مؤلم, reference: البطن }
  - { text: "لديه سعال غير منتج.", cue: غير, event: منتج, focus: منتج, reference: سعال }
  - { text: "سماعة لاسلكية.", cue: لا, event: سلكية, focus: سلكية, reference: سماعة }
  - { text: "الوذمة غير موجودة.", cue: غير, event: الوذمة, focus: الوذمة }
  - { text: "الكبد متجانس، دون آفات بؤرية.", cue: دون, event: آفات, focus: آفات بؤرية, reference: الكبد }
  - { text: "ينفي التدخين.", cue: ينفي, event: التدخين, focus: التدخين }
  - { text: "الشاحن ما يشتغل في السيارة.", cue: ما, event: يشتغل, focus: في السيارة, reference: الشاحن }
  - { text: "مفيش ضمان.", cue: مفيش, event: ضمان, focus: ضمان }
  - { text: "الحمى لم تستجب للمضادات.", cue: لم, event: تستجب, focus: للمضادات, reference: الحمى }
  - { text: "العصير خال من السكر.", cue: خال, event: السكر, focus: السكر, reference: العصير }
