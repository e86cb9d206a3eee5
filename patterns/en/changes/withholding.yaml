# The user does not want something kept: this message, or what was just confirmed.
language: en
macros:
  # How noteret's own confirmations of a save read.
  confirmation: noted/:/|updated/:/|noted. i'll use that|rule saved|will be categorised as|i'll get that right
  keep_it: >-
    (save|store|remember|record|log|keep|note|memori(s|z)e|write) [any of] (this|that|it|these details)
    [down|anywhere|(in|to) [your] memory]
  do_not_keep: >-
    (don't|dont|do not|never|no need to|(don't|do not) (need|have) to|(don't|do not) want you to|rather you didn't|
    shouldn't) <keep_it>

cues:
  - means: withheld
    reach: message
    except_kinds: [forget]
    match:
      - (?<!(i|we|they) [really|just])<do_not_keep> (?=$|/[,.:;!)–—-]/|but|please|though|ok)
      - off the record|not for (your|the) (memory|notes|record[s])

rules:
  - id: en.forget.latest
    kind: forget
    set: {latest: true}
    ignore: [question, negation]
    previous: <confirmation>
    match:
      - <request> <do_not_keep> [<please>]$
      - <request> (forget|delete|erase|remove|unsave) (that|this|it) [memory|rule|note|reminder] [again] [<please>]$
      - <request> forget (what|that) i [just] (said|told you) [that] [<please>]$
    examples:
      Please don't save that: {previous: "Noted: you work at Acme.", latest: true}
      no, forget that: {previous: "Updated: Leeds → York", latest: true}
    counter_examples:
      forget that: {previous: "Shall I draw a chart?"}
      Delete that file: {previous: "Noted: you work at Acme."}
