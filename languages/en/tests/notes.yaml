# Two invented notes, model-labelled.
format: 1
mode: both
tests:
  - name: discharge summary
    text: |
      DISCHARGE SUMMARY

      CHIEF COMPLAINT: [Shortness of breath]().

      HISTORY OF PRESENT ILLNESS: This is a 68-year-old man with a history of [COPD](historical) and
      [atrial fibrillation](historical), s/p [ablation](historical) in 2016, who presented with a four-day history of
      [productive cough]() and [fever](). He denied [chest pain](negated), [hemoptysis](negated), [orthopnea](negated) or
      [leg swelling](negated). His wife reports that he has been more [confused]() at night. His grandson had
      [influenza](other_experiencer) last week. The [dyspnea]() did not improve with his [inhalers]().

      PAST MEDICAL HISTORY:
      1. [Hypertension](historical)
      2. [Peptic ulcer](historical)
      3. No [diabetes](negated historical)

      FAMILY HISTORY: Father died of [lung cancer](other_experiencer). No [tuberculosis](negated other_experiencer).

      SOCIAL HISTORY: Former [smoker](historical). [Alcohol](negated): none. Lives with his daughter and uses a [cane]().

      PHYSICAL EXAM:
      General: Tired, in no [acute distress](negated), a[febrile](negated) after paracetamol.
      Lungs: [Crackles]() at the right base, no [wheezes](negated).
      Heart: Irregular, without [murmurs](negated) or [rubs](negated).
      Abdomen: Soft, non-[tender](negated), [bowel sounds]() present.

      HOSPITAL COURSE: Chest film showed a right lower lobe [opacity]() concerning for [pneumonia](uncertain). An
      underlying [mass](uncertain) could not be excluded. [Pulmonary embolism](negated) was ruled out by CT. Blood cultures
      showed no [growth](negated) and a swab was negative for [COVID-19](negated). His [kidney injury]() was felt to be due
      to [dehydration](uncertain) vs [contrast nephropathy](uncertain). [Anticoagulation]() was held because of [epistaxis](), which
      did not recur. The [delirium](negated) had resolved by day 3, but the [cough]() has not.

      DISCHARGE INSTRUCTIONS: Finish the [antibiotics](). You may take [guaifenesin]() at night. Return to the emergency
      department if you develop [high fever](hypothetical), [bloody sputum](hypothetical) or [fainting](hypothetical). Should
      [diarrhea](hypothetical) occur, call the clinic.
  - name: radiology report
    text: |
      EXAM: CT abdomen and pelvis with contrast

      CLINICAL HISTORY: Right flank [pain]() and [hematuria](). Hx of [colon cancer](historical). Evaluate for [stone](uncertain).

      COMPARISON: CT of 12 May.

      FINDINGS:
      Lower chest: Mild basal [atelectasis](). No [pleural effusion](negated) or [consolidation](negated).
      Liver: No change in the 8 mm [hypodensity]() in segment 4, likely a [cyst](uncertain). No new [lesion](negated) is seen.
      Gallbladder: Status post [cholecystectomy](historical). There is no intrahepatic or extrahepatic
      [biliary dilatation](negated).
      Pancreas: Unremarkable, without [ductal dilatation](negated), [calcification](negated), or [mass](negated).
      Kidneys: A 5 mm [calculus]() in the distal right ureter causes moderate [hydronephrosis](). Perinephric [stranding]() may
      reflect [forniceal rupture](uncertain), although [pyelonephritis](uncertain) cannot be ruled out. No [stones](negated) in the left [kidney]().
      Bowel: Prior [hemicolectomy](historical). [Diverticulosis]() without evidence of [diverticulitis](negated). Neither
      [obstruction](negated) nor [free air](negated) is identified. [Pneumatosis](negated) is absent.
      Nodes: No [lymphadenopathy](negated), small [hiatal hernia]() noted.
      Bones: Old healed [rib fractures](historical). The sclerotic [focus]() in the ilium is either a [bone island](uncertain) or a
      [metastasis](uncertain). [Ascites](negated): none.

      IMPRESSION:
      1. Obstructing right ureteral [stone]().
      2. No findings to suggest [recurrence](negated).
      3. Indeterminate adrenal [nodule](), possibly an [adenoma](uncertain). If there is [weight loss](hypothetical), MRI is advised.
      4. [Appendicitis](uncertain) is considered unlikely.
