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
      nærmest|næsten|praktisk talt|bor (efterhånden|snart) (i|på) (?!<places>)|føles|føler mig|mentalt|indeni
      |i hovedet (?<!ondt i hovedet)|i sjælen|af sind|så at sige|år (igen|i kroppen|indvendig*)|er kravet
      |år på (billedet|fotoet)|af livet|føles det som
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
      |(ocd|dement|ordblind|blind|døv) i dag|stjernetegn*|blind (passager|makker)|i (familien|slægten)|/\w+-/(patient*
      |ramte|børn|elever)
    kinds: [condition]

  # Scraps that read as well in English, with nothing to show that they are Danish.
  - means: chitchat
    reach: message
    match: >-
      ^((reserve|gage|buffer) [/[:=]/] /[\d.,]+k?/|min (boxer|collie|husky|beagle|terrier|setter|mis)
      |<word> /[:=]|=?->/ (/(?-i:it)/|have|bar|app|job|fly|bus|bro|vin|hardware|cloud|drift|lager|mode)) $
    kinds: [emergency_fund, income, pet, category_correction]

  # An English sentence, in which only a name and "under" could be Danish.
  - means: chitchat
    reach: sentence
    match: >-
      ^(?!... (<finite>|<not>|og|til|som|det|jeg|tak|<refiling>(?<!put)|/\w*[æøå]\w*/))(is|are|was|were|why|what|how
      |does|did|do|should|not|if|my|i)
    kinds: [category_correction]

  # A difference, not the amount itself.
  - means: comparison
    reach: here
    match: >-
      (/\d[\d.,]*(?:k|-| ?%)?/|*tusind) [kr[.]|kroner|procent*] [i løn|udbetalt] [<periods>] (mere (?!eller|præcis*)
      |mindre|højere|lavere|større|ekstra (?!stående|(i|på) (buffer*|opsparing*))|oveni|oven i|bagud (?!hos|i|til|på)
      |for (lidt|meget|lav[t]|høj[t])
      |(over|under|fra) [<my>] (*snit[tet]|mål[et]|*grænsen|anbefal*|niveau*|normal*|mindsteløn*|overenskomst*|det
      |hvad|kolleg*|budget*)|på hver)|(steget|faldet|vokset|stiger|falder|skrumpet) [med] <about> <digit>*
    unless: er <digit>* ... for (lidt|meget) /\?/
    kinds: [income, emergency_fund, debt, pension]

  # The money of a club or a firm, and a name on an account.
  - means: third_party
    reach: clause
    match: i (*foreningen|firmaet|virksomheden|selskabet|klubben|klassekassen|tankerne) $
    kinds: [emergency_fund, debt]

  - means: idiom
    reach: clause
    match: i (systemet|spillet|databasen)|på (steam|twitch|github|<social_media>)
    kinds: [name]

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
    unless: (?<=<digit>* ...)<not> mere $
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
