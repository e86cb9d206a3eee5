# Short answers about how to reply.
language: en
rules:
  - id: en.answer.language
    kind: language_preference
    match: <answer> [in] {language:languages} (?=<stop>|is|would|works|will do|suits|only)
    previous:
      match: >-
        (which|what) language ... (me|i|we|prefer|like|suits|works|best|easiest|want|<answers>)|
        <languages> or <languages> ... (<answers>|chat*)|preferred language|language preference|(another|
        a different) language|is <languages> (ok|okay|fine|alright)|(prefer|rather) ... <languages> or <languages>|
        (prefer|like|want|should i|shall i) ... <speak> in <languages>
      unless: <asked_of_one_thing> <asked>|to (learn|study|practi(s|c)e)|should the <word> be
    examples:
      French is best: {previous: "Which language should I use?", language: fr}
    counter_examples:
      French: {previous: "What cuisine do you fancy?"}

  - id: en.answer.detail
    kind: detail_preference
    match: <answer> [keep (it|them)|the|go|make (it|them)] [way|much|a lot|<adverb>] {level:detail_levels}
    previous:
      match: >-
        how (much detail|detailed)|(<brief>|<thorough>|more detail|less detail|full) ... or ... (<brief>|<thorough>|
        detail|less|more|full|summar*)|(quick|short|brief) <answers> or|(amount|level) of detail|more or less detail|
        less or more detail|keep explaining|(too|this) much detail|<answers> ... (long|short|length|detail*) <asked>|how
        long ... <answers>
      unless: <asked_of_one_thing> <asked>
    examples:
      brief is good: {previous: "Do you prefer brief or detailed answers?", level: less}
    counter_examples:
      either: {previous: "Do you prefer brief or detailed answers?"}

  - id: en.answer.display
    kind: display_preference
    scope: sentence
    match: <answer> [as|in] {preference:layout}
    previous:
      unless: <asked_of_one_thing> <asked>
      match:
        - >-
          (how|(what|which) [<word>] format) (would|do|should) (you|i) ... (present|displayed|shown|formatted|presented|
          laid out|lay out|organi(s|z)ed|sorted|show|display|format|prefer|use) <asked>
        - (do|would) you (want|like|prefer) <quantities> (with|in|as|rounded) ... or
        - (preference|prefer) ... (lay out|layout|format*|present*|display*) <asked>
        - >-
          (?=... (default|general|generally|usually|prefer|future|from now|going forward))... <layout_words> or [<a>]
          <layout_words> <asked>
    examples:
      in a table: {previous: "How do you want totals shown?", preference: a table}
    counter_examples:
      up to you: {previous: "How do you want totals shown?"}

  - id: en.answer.rule
    kind: rule
    scope: sentence
    ignore: [negation]
    match: <lead> {rule:order}
    unless: <lead> (don't worry|keep (going|it up|doing)|all (good|fine)|no (changes|need|thanks|notes))
    optional: <because> {why:labelled}
    previous: >-
      (what|which) (rule|feedback) ... (save|add|remember)|do (differently|better)|(change|do) <standing>|(keep|
      bear) [anything] in mind|(should|shall) i remember|(any|standing) (rules|instructions)|(like|want) me to remember
    examples:
      Ask before renaming things: {previous: "What should I do differently?", rule: Ask before renaming things}
    counter_examples:
      nothing really: {previous: "What should I do differently?"}

  # A yes to the assistant's own offer.
  - id: en.answer.language.yes
    kind: language_preference
    scope: message
    match: <confirmed>
    previous: >-
      <offer> (?=... (<lasting>|to you|with you|switch))[<always>] (<speak>|switch to|stick to|use) [to you|with you]
      [in] {language:languages} [<standing>|instead] /\?/
    examples:
      Yes please: {previous: "Shall I reply in Dutch from now on?", language: nl}
    counter_examples:
      "yes": {previous: "Should I write the letter in Dutch?"}

  - id: en.answer.detail.yes
    kind: detail_preference
    scope: message
    match: <confirmed>
    previous:
      - <offer> (keep|make) (my|the|future) <answers> [more] {level:detail_levels} [<standing>] /\?/
      - (would|do) you (like|prefer|want) [more] {level:detail_levels} <answers> [<standing>|in general] /\?/
      - >-
        <offer> (go|be|give|add|go into) {level:detail_levels} [detail|detailed] [in my <answers>]
        (<standing>|in general|by default) /\?/
    examples:
      sure: {previous: "Would you prefer shorter answers?", level: less}
    counter_examples:
      no thanks: {previous: "Would you prefer shorter answers?"}

  - id: en.answer.detail.too_long
    kind: detail_preference
    set: {level: less}
    scope: message
    match: <confirmed>
    previous: (are|were) my <answers> too (long|wordy|detailed) /\?/
    examples:
      Honestly yes: {previous: "Are my replies too long?", level: less}
    counter_examples:
      "no": {previous: "Are my replies too long?"}

  - id: en.answer.display.yes
    kind: display_preference
    scope: message
    match: <confirmed>
    previous: <offer> <always> (show|display|use) {preference:layout=/[^?]{3,80}/} /\?/
    examples:
      "yes": {previous: "Should I always show totals in bold?", preference: totals in bold}
    counter_examples:
      "ok": {previous: "Should I show the totals?"}
