# Figures of speech, and words that mark a statement as ended, hedged, changed or corrected.
language: da
cues:
  - means: idiom
    reach: sentence
    match: på (én|en) gang|på samme tid|efterhånden ekspert
    kinds: [occupation]

  - means: idiom
    reach: clause
    match: >-
      nærmest|næsten|praktisk talt|føles|føler mig|mentalt|indeni|i hovedet (?<!ondt i hovedet)|i sjælen|af sind
      |så at sige
    kinds: [life_situation, location, age, occupation, employer]

  - means: idiom
    reach: clause
    match: >-
      (af|over) (at (se|læse|tænke|høre|kigge)|det her|den her|alle de|de her|grin|tanken|tal*|budget*|regneark*|skat)
    kinds: [symptom, condition]

  - means: idiom
    reach: clause
    match: >-
      (hund|feber) efter (?!<digit>*|<my>|vaccin*|operation*)|(kvalme|hovedpine|mavepine) over|på hjernen|i tankerne
    kinds: [pet, symptom, life_situation]

  # Going somewhere, not being filed there.
  - means: idiom
    reach: clause
    match: >-
      (skal|ska|skulle|bør|må|burde) <adv> [med|over|ind] (på|til (*læge|frisør|fest|fødselsdag|bryllup|træning|kontor
      |frokost|fitness|sport|massage|psykolog|reparation|vask|festival|undervisning|familie|behandling|optiker|revisor)
      |i (skole|børnehave|vuggestue|sfo|kirke|biograf|teater|institution|sommerhus))
    unless: på (kategori*|listen|konto*)
    kinds: [category_correction]

  - means: idiom
    reach: clause
    match: >-
      i (fryseren|ovnen|køleskabet|gryden)|i <my> (historie|roman|bog|spil)|på (besøg|menuen)|til vaskemaskinen|utæt
    kinds: [pet]

  - means: idiom
    reach: clause
    match: >-
      blind (på (?!det|højre|venstre|begge|et)|for)|(lidt|helt) (ocd|dement|autist*|bipolar)|angst (over|for)
      |(ocd|dement|ordblind|blind|døv) i dag
    kinds: [condition]

  # Scraps that read as well in English, with nothing to show that they are Danish.
  - means: chitchat
    reach: message
    match: >-
      ^((reserve|gage|buffer) [/[:=]/] /[\d.,]+k?/|min (boxer|collie|husky|beagle|terrier|setter|mis)
      |<word> /[:=]|=?->/ (/(?-i:it)/|have|bar|app|job|fly|bus|bro|vin|hardware|cloud|drift|lager|mode)) $
    kinds: [emergency_fund, income, pet, category_correction]

  # A programmer's buffer and debt.
  - means: idiom
    reach: sentence
    match: >-
      teknisk gæld|buffer* [er] [på] (128|256|512|1024|2048|4096|8192|16384|65536) (?!kr*)|socket*|bytes|array*
      |overflow|stdin|stdout
    kinds: [emergency_fund, debt]

  - means: chitchat
    reach: clause
    match: ^[det er] <adv> <non_answers> $
    except_kinds: [rule, reminder, note, forget, category_correction]

  - means: ended
    reach: clause
    match: <not> ... (længere|mere (?!end|<word>))
    except_kinds:
      - rule
      - reminder
      - note
      - dislikes
      - display_preference
      - language_preference
      - detail_preference
      - subscription
      - category_correction
      - forget

  - means: hedged
    reach: sentence
    match: >-
      måske|vist|vistnok|muligvis|tror [<I>]|mener <I>|<I> mener|så vidt jeg (ved|husker)|<not> [helt] sikker|gætter
      |formentlig|vel

  - means: changed
    reach: sentence
    match: >-
      nu|steget|faldet|lønforhøjelse|lønstigning|ny|nyt|nye|flyttet|skiftet|ændret|arvet|oppe på|nede på|fremover
      |opdater*

  - means: corrected
    reach: sentence
    match: faktisk|rettelse|jeg mente|undskyld|hov|ups|forkert|tastefejl|skrivefejl|rettere|^nej
