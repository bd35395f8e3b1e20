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
  absent: [غير موجود, لم يشاهد, تم استبعاده, لم يعد موجودا, لم يتم العثور عليه, لا أثر له]
  doubted: [غير مستبعد, لا يمكن استبعاده, محتمل, وارد, قد يكون موجودا]
  unfelt: [لا يشكو من, لم يشك من, لن يعاني من, لا أشعر بأي, ما حسيت بأي, ليس لدي, لم يكن لديها, معنديش]
  showed: [أظهر, يظهر, كشف عن, أكد وجود, أشار إلى, أثبت]
  interruption: [" في الجهة اليمنى", " المذكور في الإحالة", " الذي كنا نخشاه", " الذي لم يذكره المريض", "، وهو سبب الدخول،", "، حسب التقرير،", " (سبب الإحالة)"]
  complaint: [وأعاني من, وعندي, أعاني من, بحس في]
  unrelated: [لا أعرف السبب, ما أقدر أنام, مش عارف أذاكر, لا أحب الخروج, لم أذهب للطبيب]
tests:
  # Another verb or tense.
  - template: "{unfelt} {finding}(negated historical?) أو {finding}(negated historical?)"
  - template: "التصوير بدون صبغة {showed} {finding}()."
  # A modifier, a relative clause or an aside.
  - template: "{named}(negated){interruption} {absent}."
  - template: "{named}(uncertain){interruption} {doubted}."
  - template: "{denial} أي شكل من أشكال {finding}(negated)."
  - template: "{denial} {finding}(negated) (ولو لمرة) أو {finding}(negated)."
  # A longer list.
  - template: "{denial} أي مما يلي: {finding}(negated)، {finding}(negated)، {finding}(negated) أو {finding}(negated)."
  # A cue in another clause, with no mark between them.
  - template: "{unfelt} {finding}(negated historical?) {complaint} {finding}()"
  - template: "{unrelated} {complaint} {finding}()"
  - template: "عندي {finding}() و{unrelated} و{finding}()"
  - template: "{unrelated} هل هذا {finding}(uncertain)"
  - template: "رغم أن {named}() لم يتحسن فإن {named}(negated) {absent}."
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
