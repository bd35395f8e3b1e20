# What a text says of a mention beside its status.
format: 1
tests:
  - "الشكوى الرئيسية: [سعال](section=chief_complaint)\nالسوابق المرضية: [ربو](historical section=past_medical_history)\nالتشخيص: [التهاب رئوي](section=diagnoses)"
  - "الفحص السريري:\nالبطن: [استسقاء](section=physical_exam)."
  - "الحساسية: [البنسلين](allergy section=allergies)\nالأدوية الحالية: [أسبرين](allergy=none section=medications)"
  - "لديه حساسية من [البنسلين](allergy) ويتناول [الأسبرين](allergy=none)"
  - "والده مصاب [بالسكري](other_experiencer relatives=father)"
  - "أمي وأختي عندهم [ربو](other_experiencer relatives=mother+sister)"
  - "ابن عمي عنده [صرع](other_experiencer relatives=cousin)"
  - "من المرجح وجود [التهاب رئوي](uncertain certainty=probable)"
  - "ربما [التهاب رئوي](uncertain certainty=possible)"
  - "[الجلطة](uncertain certainty=unlikely) غير محتملة"
  - "يشكو المريض من [غثيان](reported) وأظهر الفحص [يرقانا](reported=none)"
