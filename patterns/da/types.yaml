# Slot types that several rules share.
language: da
macros:
  capital: /(?-i:\p{Lu}).*/
  name_end: >-
    /[,;:!?()]|\s[-–—]\s|(?<!chr|brdr|kgs|skt|sdr|ndr|\bst|\bgl)\.\s|\.\.|\p{Extended_Pictographic}/|<small_words>
    |<adverbs>|<finite>|<errand_start>
  # A request that follows with no punctuation: "jeg bor i odense find en café".
  errand_start: (hjælp|giv|vis|fortæl|find|lav|skriv|foreslå|anbefal|forklar|beregn) (mig|en|et|lige|nogle|<my>)
  day_and_month: >-
    /\d{1,2}\.?\s?/[i ]<months>[ /\d{4}/]|/\d{1,2}[\/.]\d{1,2}(?:[\/.-]\d{2,4})?|\d{1,2}-\d{1,2}-\d{2,4}/
    |<ordinals> <months>|juleaften[sdag]|nytårsaften[sdag]

types:
  # A few words that name something, in any case.
  label: {until: <name_end>, max_words: 5, reject: ^(<small_words>|<adverbs>|<finite>|<wh>)}
  phrase:
    until: <next_clause>
    trim_end: <afterthoughts>
    shields: true
  person_name:
    pattern: <word> [<Word>+]
    until: <name_end>
    has: [first_names, wordlike_names]
    or_like: <capital>
    is_not: [small_words, adverbs, finite, relations, openers, wh, imperatives, hesitations, weekdays]
    max_words: 4
  first_name: {pattern: <word>, is: first_names}
