# The event, focus and reference of a negation, model-labelled.
format: 1
mode: both
tests:
  - { text: "لا يوجد انصباب جنبي.", event: انصباب, focus: انصباب جنبي }
  - { text: "لا يعاني من ضيق النفس.", event: ضيق, focus: ضيق النفس }
  - { text: "الألم لا ينتشر إلى الظهر.", event: ينتشر, focus: إلى الظهر, reference: الألم }
  - { text: "المريض لا يأكل جيدا.", event: يأكل, focus: جيدا, reference: المريض }
  - { text: "لا ينام في الليل.", event: ينام, focus: في الليل }
  - { text: "لم يتناول الدواء.", event: يتناول, focus: الدواء }
  - { text: "لم يتناول الدواء بانتظام.", event: يتناول, focus: بانتظام }
  - { text: "الغرفة ليست نظيفة جدا.", event: نظيفة, focus: جدا, reference: الغرفة }
  - { text: "الأكل مش حلو أوي.", event: حلو, focus: أوي, reference: الأكل }
  - { text: "السعر مو رخيص.", event: رخيص, focus: رخيص, reference: السعر }
  - { text: "البطن لين، غير مؤلم.", event: مؤلم, focus: مؤلم, reference: البطن }
  - { text: "لديه سعال غير منتج.", event: منتج, focus: منتج, reference: سعال }
  - { text: "سماعة لاسلكية.", event: سلكية, focus: سلكية, reference: سماعة }
  - { text: "الوذمة غير موجودة.", event: الوذمة, focus: الوذمة }
  - { text: "الكبد متجانس، دون آفات بؤرية.", event: آفات, focus: آفات بؤرية, reference: الكبد }
  - { text: "ينفي التدخين.", event: التدخين, focus: التدخين }
  - { text: "الشاحن ما يشتغل في السيارة.", event: يشتغل, focus: في السيارة, reference: الشاحن }
  - { text: "مفيش ضمان.", event: ضمان, focus: ضمان }
  - { text: "الحمى لم تستجب للمضادات.", event: تستجب, focus: للمضادات, reference: الحمى }
  - { text: "العصير خال من السكر.", event: السكر, focus: السكر, reference: العصير }
