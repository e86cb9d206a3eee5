# Where someone lives.
language: da
macros:
  place_start: <Word>|<places>|/\w+(?:by|rup|sted|lev|borg|købing|lund|havn|løse|bæk|sund|inge|rød|bjerg|ager)/

lexicons:
  dwellings: >
    villa, kollektiv, kollegie, kollegium, telt, andel, leje, lejer, ejer, lejlighed, hus, rækkehus, hjemme, alene,
    hemmeligt, fremleje, bofællesskab, kælder, stue, rod, kaos, flyttekasser, kasser, kuffert, frygt, udland, etage,
    centrum, midtby, fred, skur, bil, båd, autocamper, nr

types:
  place:
    like: label
    until: <name_end>|<digit>*|alene|tæt|nær|midt|langt
    trim_start: /\d{4}/
    has: places
    or_like: <capital>|/\w+(?:by|rup|sted|lev|borg|købing|lund|havn|løse|bæk|sund|inge|rød|bjerg|ager)/
    is_not:
      - tools
      - lenders
      - pension_providers
      - merchants
      - first_names
      - months
      - weekdays
      - categories
      - dwellings
      - hesitations
      - openers
    reject: >-
      ^(<small_words>|Google|Excel|Outlook|Hal|Lokale|Facebook|Instagram|Hotel|Scandic|landsby|provinsby|storby|forstad)
      |(lille|stor|mindre) (by|landsby|ø)
    max_words: 3
  unlisted_place:
    like: label
    max_words: 1
    is_not: [dwellings, tools]
    reject: '<small_words>|/\w*(?:en|et|ne|hus|lejlighed|bolig|vogn|tøj|v(?:æ|ae)relse|by|\d)/'

rules:
  - id: da.location
    kind: fact
    set: {predicate: location}
    match:
      - >-
        (bor <mid>|(bliver|blir) <mid> boende|(<is>|^) (bosat|bosiddende|fastboende|based)|har <mid> [<my>] (bopæl
        |adresse|postadresse|base)|holder <mid> til|har <mid> (boet (<ongoing>|(?=... nu))|(bosat|slået) (mig|os
        |sig) [ned])) (|{_home=/(?:(?!\b(?:arbejd|jeg|skal|studer|er|har|langt|camping|vandrer)\w*\b).){2,60}?/}) (i|på
        |ved|uden for|udenfor
        |nær|(nord|syd|øst|vest) for) [det (centrale|nordlige|sydlige|indre)|indre] (?=<place_start>
        |/\d{4}/){content:place}
      - ^(i|på) {content:place=<Name>} (bor <I>|har <I> boet <ongoing>)
      - bor <mid> i {content:unlisted_place}
      - >-
        (er <mid> (flyttet|rykket [teltpælene])|flyttede <mid>) [<aside>] [hjem|tilbage|sammen|ud|ind
        |over] [fra <word> [<Word>]] (til|i|på) {content:place}
      - >-
        (lever <mid>|er <mid> (baseret|based|bosat|hjemmehørende)|residerer <mid>|hører <mid> (hjemme|til)
        |har <mid> (hjemme|til huse|mit hjem|fast bopæl|folkeregisteradresse)) (i|på) (?=<places>/(?!-)/){content:place}
      - >-
        <my> [nuværende|nye] (bopæl|bopælskommune|adresse|hjem|bolig) (er|ligger) <adv> [i|på]
        (?=<places>){content:place}
      - ^[så] (adressen|bopælen) er <adv> [i|på] (?=<places>){content:place}
      - ^(lige|netop|nyligt) flyttet til {content:place}
    examples:
      Jeg bor i Aarhus: {kind: life_situation, location: Aarhus}
      Vi bor i et rækkehus i Ballerup: {location: Ballerup}
      Min moster er flyttet til Fyn: {subject: moster, content: Fyn}
      jeg bor i ribe find en café: {location: ribe}
      Jeg har boet i Ribe i ti år: {location: Ribe}
    counter_examples:
      Jeg bor i lejlighed: nothing
      Bor jeg i Vejle?: question
      Rygtet siger, at jeg bor i Vejle: quoted
      "Plan B: jeg bor i Vejle": hypothetical
      vis jeg flyttede til Nakskov: hypothetical

  - id: da.location_corrected
    kind: life_situation
    scope: sentence
    match: <I> bor <adv> (?<=<not>|længere) (i|på) <word> [<Word>] [længere|mere] [,] men [nu] (i|på) {location:place}
    ignore: [negation, ended]
    marks: [corrected]
    examples:
      Jeg bor ikke i Ribe, men i Varde: {location: Varde}
    counter_examples:
      Jeg bor ikke i Ribe, men i nærheden: nothing

  - id: da.location_answer
    kind: life_situation
    scope: message
    owner: none
    previous: >-
      (bor (du|i) [stadig] (i|på)|(hvor|hvilken (by|kommune|landsdel)) ... (bor (du|i)|(du|i) bor)
      |din (bopæl|by|boligsituation)) <asked>
    match:
      - >-
        <reply> [flyttet til|[en|et] (?!holder i|sidder|står|kører|venter)<word> [<word>] (?=i|på|ved|uden for)] [i|på
        |ved|uden for|nær] {location:place}
      - <reply> (<word> /,/ [bor] (i|på)|... (by|landsby|sted|ø) [,] (der|som) hedder) {location:place}
      - <reply> (i|på) {location:unlisted_place}
    examples:
      På Amager: {previous: "Hvor bor du?", location: Amager}
    counter_examples:
      Ribe: {previous: "Hvor skal turen gå hen?"}

  - id: da.location_referred_to
    kind: life_situation
    scope: sentence
    owner: none
    ignore: [question]
    match:
      - >-
        (i|på|til|er) {location:place=<Name>} [,] ([og] [det er] der (<I> bor|bor <I>)|hvor <I> <adv> bor) <adv>
        (?=$|/,/|og|med|sammen)(?<!<not>)
      - <I> ... (i|på|fra) {location:place=<Name>} og bor der (?!<not>)
      - >-
        (<start>det er|(?<=nu|nu af|fremover) er det) [i] {location:place=<Name>} [,] <I> (kalder (hjem|for mit hjem)
        |bor|har (hjemme|slået (mig|os) ned))
    unless: ^(<wh>|er|ved)
    examples:
      Vi fandt et hus i Sorø, hvor vi nu bor: {location: Sorø}
    counter_examples:
      Jeg arbejder i Sorø og bor der ikke: nothing

  - id: da.moved_away
    kind: fact
    set: {predicate: location}
    marks: [ended]
    match: er <mid> flyttet [væk] fra {content:place=<Name>} $
    unless: <not>|aldrig
    examples:
      Jeg er flyttet fra Ribe: {location: Ribe}
    counter_examples:
      Jeg er ikke flyttet fra Ribe: nothing
