# How the benchmark reads labels and compares them with what was saved. See docs/benchmarking.md.
settings:
  benchmark:
    # Dropped from the start of a name or a text.
    determiners: [the, a, an, my, our, min, mit, mine, vores, en, et, 우리, 내, 제, 저희]
    # Regexes over lower-case text whose punctuation has become spaces. Two texts must agree in having one.
    negators:
      - '\b(no|not|never|without|dont|\w+n t)\b'
      - '\b(ikke|ik|aldrig|ingen|uden)\b'
      - '\b(안|말고)\b|지 ?[마말]|없'
    # Scripts that say in one character what others say in two.
    dense_script: '[가-힣]'
    # Slots that must be equal, though their type would allow a near match.
    exact: [category_correction.subcategory, debt.loan]
    # Slots that, like every number, may not be saved unless the label has them.
    never_invented: [debt.creditor, pension.provider]
    # A kind that will do for another, and how their slots correspond.
    counts_as:
      display_preference: {kind: rule, preference: rule}
    # Kinds that are scored only in messages that have a label of that kind.
    unlabelled: [workflow]

    # CSV: the names of columns, and how spreadsheets write booleans.
    columns:
      text: [text, message, tekst, besked, 텍스트, 메시지]
      previous: [previous, forrige, 이전]
      id: [id]
      language: [language, lang, sprog, 언어]
      tags: [tags, tag, 태그]
      expect: [expect, expected, forventet]
      allow: [allow, allowed, tilladt]
      kind: [kind]
    true_words: ["true", "yes", "1", sand, ja, 참, 예]
    false_words: ["false", "no", "0", falsk, nej, 거짓, 아니오]
