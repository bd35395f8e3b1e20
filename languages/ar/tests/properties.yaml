# What must hold for any finding. Model-labelled.
format: 1
mode: both
words:
  finding: [حمى, سعال, صداع, يرقان, وذمة, ورم, ألم في الصدر, التهاب رئوي, ضيق نفس, تعرق ليلي, نقص وزن]
  named: [الربو, السكري, الصرع, النقرس, التهاب الكبد, فقر الدم]
  denial: [لا يوجد, لايوجد, لا يعاني من, ليس لديه, ينفي وجود, لم يلاحظ, لا دليل على, بدون, مفيش, ما عنده, ماكو]
  contrast: [لكن لديه, ولكنه يشكو من, إلا أن هناك, بس عنده, ويعاني من]
  hedge: [قد يكون لديه, ربما يعاني من, يشتبه في, من المحتمل وجود, لا يمكن استبعاد, يصعب استبعاد]
  relative: [والده, أخوه, عمه, والد المريض]
tests:
  - template: "{denial} {finding}(negated)."
  - template: "{denial} {finding}(negated) أو {finding}(negated) أو {finding}(negated)."
  - template: "{denial} {finding}(negated)، {finding}(negated)، أو {finding}(negated)."
  - template: "{denial} {finding}(negated) ولا {finding}(negated)."
  - template: "{denial} {finding}(negated) {contrast} {finding}()."
  - template: "يشكو من {finding}(). {denial} {finding}(negated)."
  - template: "{hedge} {finding}(uncertain)."
  - template: "{named}(uncertain) غير مستبعد."
  - template: "{named}(negated) غير موجود."
  - template: "لا يزال يعاني من {finding}()."
  - template: "لم يتحسن {named}()."
  - template: "لم ينم بسبب {finding}()."
  - template: "{finding}(negated): لا\n{finding}(): نعم"
  - template: "{relative} يعاني من {named}(other_experiencer)."
  - template: "لديه سوابق {finding}(historical) ويشكو الآن من {finding}()."
  - template: "راجع الطبيب عند حدوث {finding}(hypothetical) أو {finding}(hypothetical)."
