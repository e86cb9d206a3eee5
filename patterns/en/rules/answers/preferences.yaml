# Short answers about how to reply.
language: en
rules:
  - id: en.answer.language
    kind: language_preference
    match: <answer> [in] {language:languages} (?=<stop>|is|would|works)
    previous: (which|what) language ... (me|i|we|prefer|like|suits|works|best|easiest|want|<answers>)|<languages> or <languages> ... (<answers>|chat*)|preferred language|language preference|(prefer|rather) ... <languages> or <languages>|(prefer|like|want|should i|shall i) ... <speak> in <languages>
    examples:
      French is best: {previous: "Which language should I use?", language: fr}
    counter_examples:
      French: {previous: "What cuisine do you fancy?"}

  - id: en.answer.detail
    kind: detail_preference
    match: <answer> [keep (it|them)|the|go|make (it|them)] [way|much|a lot|<adverb>] {level:detail_levels}
    previous: how (much detail|detailed)|(<brief>|<thorough>|more detail|less detail|full) ... or ... (<brief>|<thorough>|detail|less|more|full|summar*)|(amount|level) of detail|keep explaining|(too|this) much detail|<answers> ... (long|short|length|detail*) <asked>|how long ... <answers>
    examples:
      brief is good: {previous: "Do you prefer brief or detailed answers?", level: less}
    counter_examples:
      either: {previous: "Do you prefer brief or detailed answers?"}

  - id: en.answer.display
    kind: display_preference
    scope: sentence
    match: <answer> [as|in] {preference:layout}
    previous:
      - (how|(what|which) [<word>] format) (would|do|should) (you|i) ... (displayed|shown|formatted|presented|show|display|format|prefer|use) <asked>
      - (preference|prefer) ... (lay out|layout|format*|present*|display*) <asked>
      - (?=... (default|general|generally|usually|prefer|future|from now|going forward))... <layout_words> or [<a>] <layout_words> <asked>
    examples:
      in a table: {previous: "How do you want totals shown?", preference: a table}
    counter_examples:
      up to you: {previous: "How do you want totals shown?"}

  - id: en.answer.rule
    kind: rule
    scope: sentence
    ignore: [negation]
    match: <lead> {rule:order}
    optional: <because> {why:labelled}
    previous: (what|which) (rule|feedback) ... (save|add|remember)|do differently|(keep|bear) in mind|(should|shall) i remember|(any|standing) (rules|instructions)|(like|want) me to remember
    examples:
      Ask before renaming things: {previous: "What should I do differently?", rule: Ask before renaming things}
    counter_examples:
      nothing really: {previous: "What should I do differently?"}
