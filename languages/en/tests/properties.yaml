# Properties that hold for every filling, with the parser and without. Model-labelled.
format: 1
mode: both
words:
  finding: [fever, cough, chest pain, night sweats, a murmur, shortness of breath, swelling, pleural effusion, loss of appetite]
  bare: [fever, cough, chest pain, night sweats, shortness of breath, swelling, pleural effusion, loss of appetite]
  denial: ["No", Denies, Negative for, Without, No evidence of, There is no, She does not have, He has never had, No signs of]
  turn: [", but", " but", ", although there is", "; there is", ". Reports", " and she has", " except for"]
  hedge: [Possible, Probable, Suspicious for, Likely, May represent, Cannot exclude, Concern for, Rule out, Could be]
  unexcluded: [cannot be excluded, is not ruled out, can't be entirely excluded, has not yet been ruled out, must be excluded]
  gone: [is absent, was ruled out, is not seen, has resolved, was not present]
  relative: [Her mother, His brother, My aunt, Their maternal grandfather]
  condition: [Return if you have, Call in case of, Watch for, Seek help should you develop]
  verb: [shows, showed, has shown, revealed, demonstrates, had demonstrated, confirmed, is showing]
  denying_verb: [does not show, did not reveal, has not demonstrated, showed no, failed to show, never showed]
  modifier: [new, significant, acute or chronic, left-sided, clinically relevant, (recent)]
  relative_clause: [which prompted the referral, which we had discussed at length, for which she was seen]
  aside: [(our first concern), "- our first concern -", ", however,", ", in my view,"]
  other_clause: [she does not smoke, the cause is not known, it may rain, we cannot admit her]
tests:
  - template: "{denial} {bare}(negated), {bare}(negated) or {bare}(negated)."
  - template: "{denial} {bare}(negated){turn} {finding}()."
  - template: "{hedge} {bare}(uncertain)."
  - template: "{bare}(uncertain) {unexcluded}."
  - template: "There is {finding}(), and {bare}(negated) {gone}."
  - template: "No change in the {bare}()."
  - template: "She cannot work because of {finding}()."
  - template: "{relative} had {finding}(other_experiencer)."
  - template: "History of {bare}(historical), now with {finding}()."
  - template: "{condition} {finding}(hypothetical) or {finding}(hypothetical)."
  - template: "{bare}(negated): no\n{bare}(): yes"
  - template: "Denies:\n- {bare}(negated)\n- {bare}(negated)\nReports:\n- {bare}()"
  # Another verb or tense.
  - template: "CT without contrast {verb} {finding}()."
  - template: "A scan for possible {bare}(uncertain) {verb} {finding}()."
  - template: "The examination {denying_verb} {bare}(negated)."
  # A modifier.
  - template: "{denial} {modifier} {bare}(negated)."
  - template: "{hedge} {modifier} {bare}(uncertain)."
  # A relative clause.
  - template: "{bare}(negated), {relative_clause}, {gone}."
  - template: "{bare}(uncertain), {relative_clause}, {unexcluded}."
  # An aside.
  - template: "{bare}(negated) {aside} {gone}."
  - template: "{denial} {bare}(negated) (at rest) or {bare}(negated)."
  - template: "{denial} {bare}(negated) or, more importantly, {bare}(negated)."
  - template: "{bare}(negated) was not detected this time."
  # A longer list.
  - template: "{denial} {bare}(negated), {bare}(negated), {bare}(negated), {bare}(negated), {bare}(negated), {bare}(negated) or {bare}(negated)."
  # A cue in another clause.
  - template: "{other_clause}, and she has {finding}()."
  - template: "She has {finding}(), although {other_clause}."
