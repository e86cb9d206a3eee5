# The user does not want something kept: this message, what was just confirmed, or a whole topic.
language: en
macros:
  # How noteret's own confirmations of a save read.
  confirmation: noted/:/|updated/:/|noted. i'll use that|rule saved|will be categorised as|i'll get that right
  any_help: (how (else can|can) i help|what (else can|can) i (do for|help) you|[is there] anything else) /[\w ]{0,30}\?/
  # The assistant said nothing else that "that" could be.
  that_was_all: /(?:(?![.!?]\s)[^\n]){0,200}/ [/\./ i'll remember that] [/\.?/ <any_help>]$
  keep_it: >-
    (save|store|remember|record|log|keep [a record of]|note|memori(s|z)e|write) [any of]
    (this|that|it|these details|the following|what i'm about to say) [down|anywhere|(in|to) [your] memory]
  do_not_keep: >-
    (don't|do not|never|no need to|(don't|do not) (need|have) to|(don't|didn't|do not) want you to|rather you didn't|
    shouldn't) <keep_it>|(keep|leave|take) (this|that|it) out of [your] memory

lexicons:
  my_memories: {health: my medical, finance: my financial}

cues:
  - means: withheld
    reach: message
    except_kinds: [forget]
    match:
      - (?<!(i|we|they) [really|just])<do_not_keep> (?=$|/[,.:;!)–—-]/|but|please|though|ok|(?<=(save|store) that) i)
      - off the record|not for (your|the) (memory|notes|record[s])|keep (this|it) between us
      - (don't|do not) (save|store)/:/|^without (saving|storing) (it|this)|don't want (this|that|it) (saved|stored)

rules:
  - id: en.forget.latest
    kind: forget
    set: {latest: true}
    scope: message
    ignore: [question, negation, past]
    previous: {match: <confirmation>, unless: &about_a_text save|draft|letter|email|cv|resume|document|spreadsheet|file}
    match:
      - ^<request> [i] <do_not_keep> [<courtesy>+]$
      - ^<request> (forget|delete|erase|remove) (that|this|it) (memory|from [your] memory) [<courtesy>+]$
      - ^<request> forget (what|that) i [just] (said|told you) [that] [<courtesy>+]$
    examples:
      Please don't save that: {previous: "Noted: you work at Acme. Shall I draw a chart?", latest: true}
    counter_examples:
      don't save it: {previous: "Noted: you work at Acme. Shall I save the draft?"}
      Don't save this, but I owe Tom $50: {previous: "Noted: you work at Acme."}

  # "Forget it" also means "never mind", and "delete that" is said of whatever else the assistant wrote.
  - id: en.forget.that
    kind: forget
    set: {latest: true}
    scope: message
    ignore: [question, negation]
    previous: <confirmation> <that_was_all>
    match: >-
      ^<request> (forget|delete|erase|remove|unsave) (that|this|it) [rule|note|reminder] [again] [<courtesy>+]$
    examples:
      no, forget that: {previous: "Updated: Leeds → York", latest: true}
    counter_examples:
      forget it: {previous: "Noted: you work at Acme. Shall I draw a chart?"}
      Delete that file: {previous: "Noted: you work at Acme."}

  - id: en.forget.disowned
    kind: forget
    set: {latest: true}
    scope: message
    ignore: [negation, denied, hypothetical, past]
    previous: ^noted/:/ <that_was_all>
    match: >-
      ^<request> (undo [that|it]|scratch that|that's (wrong|not (right|true))|i never said that|[i was] (just|only)
      (kidding|joking)) [<courtesy>+]$
    examples: {"no, that's wrong": {previous: "Noted: you work at Acme.", latest: true}}
    counter_examples: {that's wrong: {previous: "Noted: you work at Acme. It makes anvils."}}

  - id: en.forget.data
    kind: forget
    scope: sentence
    ignore: [question]
    previous: {unless: *about_a_text}
    message: {unless: write|draft|email|letter|if|when}
    match:
      - ^<forget_or_delete> [all [of]] {target:my_memories} (data|info[rmation]|details|records) <from_memory>
      - ^<forget_or_delete> [all] (?=my (reminders|allergies)){target:my_memories} <from_memory>
    examples: {Delete my health data: {target: health}}
    counter_examples:
      Delete my health data from the spreadsheet: nothing
      I asked them, please delete my health data: nothing

  - id: en.forget.lifted
    kind: forget
    ignore: [question, negation]
    priority: 39
    match:
      - >-
        <request> (drop|scrap|cancel|lift) (the|my) {words:forgotten=<few_words>} {target:memory_nouns=rule}
        <from_memory>
      - ^(the|my) {words:forgotten=<few_words>} {target:memory_nouns=rule} no longer applies
      - <request> (drop|scrap|lift) (the|my) {target:memory_nouns=rule} about {words:forgotten}
    examples: {Scrap the crypto rule: {target: rule, words: crypto}}
    counter_examples: {They should scrap the offside rule: nothing}
