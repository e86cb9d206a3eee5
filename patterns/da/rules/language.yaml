# Which language to answer in.
language: da
macros:
  # What follows a language that is asked for, as against "dansk mad".
  language_end: >-
    $|/[.!?;]/|/,/ (?!at|<wh>|om)|og|tak|please|fremover|fra nu|from now|i stedet|istedet|til mig|med mig|sammen|igen
    |altid|herfra|når|for|så|selv*|også|i fremtiden|fremadrettet|resten|uanset|jeg|mit|det|er du|lige|denne|fra i dag
    |fra idag|mand|plz|pls|hele tiden|permanent|hver gang|som standard|konsekvent|frem for|fremfor|<not>|herefter|i alle
    |hvis|da|ok|okay

rules:
  - id: da.language
    kind: language_preference
    scope: sentence
    ignore: [question, negation]
    match:
      - >-
        <please> (tal|tale|taler|snak|snakke|snakker|skriv|skrive|skriver|svar|svare|svarer|kommuniker*|fortsæt*|brug
        |hold* (dig|os|det) [venligst|bare|gerne|altid] (til|på)|tag* (det|den)|køre|kør) [(<adverbs>|mig|du|altid
        |fremover|venligst|gerne|fra nu af|til mig|med mig|sammen|tilbage|videre|alt|det hele|samtalen
        |resten)+] <affirmed>[på|in] {language:languages} (?=<language_end>)
      - >-
        (<please>|<I> vil [gerne]) (skift|skifte|slå over) [venligst|lige|bare] [sprog|sproget|tilbage|over] (til|i|på)
        {language:languages} (?=<language_end>)
      - >-
        <i_want> <affirmed>[[dine|alle|mine] (svar|svarene)|det [hele]|alt|at (skrive|tale|snakke)] [på]
        {language:languages} (?=<language_end>)
      - (?<=(ikke mere|ikke|drop|nok) [på] <languages> [,]) (kun|bare|men) [på] {language:languages} (?=<language_end>)
      - (forstår|læser) <mid> (bedst|kun) {language:languages} (?=... (så brug|så skriv|så svar))
      - >-
        (^[<openers>+] [altid|kun|helst|gerne] [på]|(alle|dine) svar [skal være] på|mit foretrukne sprog er|sprog /:/)
        {language:languages} [,] (tak|please|fremover|fra nu af|herfra|(?<=(være på|svar på|sprog er|/:/) <word>))
      - >-
        (<I> vil|vil <I>) <adv> (gerne|helst|hellere) <affirmed>((kommunikere|chatte|fortsætte|betjenes|tiltales
        |have hjælp) [med dig] på|(skrive|tale|snakke) (med dig [på]|(?=<word> med dig))) {language:languages}
        (?=<language_end>|med dig)
      - >-
        <start>{language:languages} (er <adv> <affirmed>(mit foretrukne sprog|det sprog [,] <I>
        (helst|foretrækker|gerne vil)|(bedst|nemmest|lettest|bedre|nemmere) for mig|at foretrække)|foretrækkes
        |foretrækker jeg|passer mig bedst|fungerer bedst for mig)
      - >-
        (?<=<standing>|så|/,/) ((skriver|taler|snakker|kører|fortsætter|tager|holder) vi|foregår) [altid|bare|kun]
        [det|den] [på] {language:languages} (?=<language_end>)
      - <please> (sæt|sætte|ændr|ændre|indstil) (sproget|sprog|dit sprog|mit sprog) til {language:languages}
      - >-
        ((kan|må) <I> <adv> få (svar|svarene|dine svar)|<I> (ønsker|foretrækker|vil [gerne|helst]) [at]
        (blive (svaret|betjent|tiltalt)|svares|<have> svar)) på {language:languages} (?=<language_end>)
      - (?<=(hold det|svar|svare) <word> (og|/,/)) på {language:languages} (?=<standing>|$)
    unless: >-
      (<have>|foretrækker|lide) (italiensk|kinesisk|thai|japansk|græsk|vietnamesisk|tyrkisk|fransk)|(skal
      |må) [du] (<not>|aldrig) (?!... /,/ [men] (svar|skriv|tal))|lad være|stop med at <word> [på] <word> $|(hvordan
      |hvorfor|hvornår) ... (tal*|skriv*|svar*)|^(taler|snakker|skriver) du|^kan du ((tale|snakke) <word> /\?/|egentlig
      |overhovedet|også)
    examples:
      Tal dansk: {language: da}
      Kan du ikke svare på tysk fremover?: {language: de}
    counter_examples:
      Skriv ikke på engelsk: nothing
      Svar på engelsk lige denne gang: transient
      Skriv på engelsk, at jeg kommer for sent: nothing

  - id: da.language_answer
    kind: language_preference
    scope: message
    previous: >-
      ((which|what) language (do|would) you (prefer|like)|(reply*|answer*) in <languages>|hvilket sprog
      (foretrækker|vil|skal (jeg svare|vi))|(svare|svarer|fortsætte*|taler|svar|skrive*|skifte* til) [på] <languages>)
      <asked>
    match: <reply> [på] {language:languages} (<done>|er (fint|bedre|bedst))
    examples:
      Engelsk, tak: {previous: "Hvilket sprog vil du have svar på?", language: en}
    counter_examples:
      Engelsk: {previous: "Hvad skal brevet oversættes til?"}

  - id: da.language_picked
    kind: language_preference
    scope: message
    previous: (svare|svarer|fortsætte|taler|svar) [på] {language:languages} eller <asked>
    match: <reply> (det|den) første <done>
    examples:
      Det første, tak: {previous: "Vil du have svar på tysk eller dansk?", language: de}
    counter_examples:
      Det første: {previous: "Vil du have tabel eller graf?"}
