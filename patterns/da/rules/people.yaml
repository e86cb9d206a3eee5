# Names, birthdays and relations.
language: da
types:
  own_name:
    like: person_name
    pattern: <word> [(?!<errand_start>)<word>] [<Word>+]
    or_like: <capital>|<word>
    reject: ^(<small_words>|<adverbs>|<finite>|<wh>)
  nickname:
    like: label
    trim_start: for
    max_words: 2
    is_not: [insults, jobs, relations]
    reject: ^(<small_words>|<adverbs>|op|ind|ud|tilbage|ned|formelt|uformelt)
  relationship: {pattern: "[bedste] <word>", is: relations}
  relative_name:
    like: person_name
    is_not:
      - small_words
      - adverbs
      - finite
      - relations
      - openers
      - wh
      - places
      - merchants
      - employers
      - lenders
      - weekdays
      - conditions
      - tools

lexicons:
  insults: >
    gammeldags, naiv, dum, skør, doven, nærig, paranoid, kræsen, tosset, idiot, pedantisk, sær, konservativ, nørd,
    optimist, pessimist, fedtet, kedelig, skeptisk, gammel, langsom, stædig, mærkelig, underlig, gal, barnlig,
    sentimental, romantisk, kynisk, forsigtig, nysgerrig, perfektionist, kontrolfreak, amatør, nybegynder, boomer, snob,
    kylling, tøsedreng, bangebuks, uvidende, forvirret, heldig, egoist, egoistisk, overfølsom, hysterisk, sur, snerpet,
    umoderne, sparsommelig, blåøjet, kritisk

rules:
  - id: da.name
    kind: fact
    set: {predicate: name}
    owner: speaker
    match:
      - (?<!for|hos|i|på|til|med|ved)(hedder|heder) <mid> {content:own_name}
      - ((lyder|bærer) <mid> navnet|er <mid> døbt (?=<first_names>)) {content:own_name}
      - mit [fulde|rigtige] (navn|fornavn) er <adv> {content:own_name}
      - (?<=^[hej|hejsa|hey|goddag]) jeg er {content:first_name} ($|(?=på /\d/))
    unless: vi hedder
    examples:
      Jeg hedder Karen Holm: {content: Karen Holm}
    counter_examples:
      Hvad hedder jeg?: nothing
      Firmaet hedder Holm: third_party

  - id: da.name_first
    kind: fact
    set: {predicate: name, subject: me}
    match:
      - ^{content:person_name} er (navnet $|mit navn)
      - ^du (taler|skriver|snakker) med {content:person_name} $
      - ^navnet er {content:person_name} $
      - ^[hej|hejsa] [det er] {content:first_name} her [igen] $
    examples:
      Holger er navnet: {content: Holger}
    counter_examples:
      Det er mit navn: nothing

  - id: da.name_answer
    kind: fact
    set: {predicate: name, subject: me}
    scope: message
    previous: (hvad hedder du|dit (navn|fornavn)|hvem taler jeg med) <asked>
    match: <reply> {content:person_name} <done>
    examples:
      Det er Rikke: {previous: "Hvad er dit navn?", content: Rikke}
    counter_examples:
      Det siger jeg ikke: {previous: "Hvad er dit navn?"}

  - id: da.nickname
    kind: fact
    set: {predicate: nickname, subject: me}
    ignore: [question]
    match:
      - >-
        (^[<openers>+] [fremover]|du (må|kan|skal) <adv> [gerne] <adv>|(kan|vil|må|skal) du <adv> [gerne]) (kald|kalde)
        <adv> mig <adv> {content:nickname}
      - >-
        (alle|folk|de fleste|de|venner|vennerne|familien|kollegerne|kolleger) [(på|i|fra) <word>|her|herhjemme]
        (kalder mig|kender mig (som|under navnet)) <adv> {content:nickname}
      - >-
        <start>(sig bare|bare sig|du kan [bare] sige) {content:nickname=<Word>} til mig|<I> lystrer navnet
        {content:nickname}
      - <start>(tiltal|omtal) mig [gerne|bare|venligst] (som|med) {content:nickname}
      - mit (kælenavn|kaldenavn|øgenavn) er {content:nickname}
      - <I> (vil [gerne|helst]|foretrækker at) (kaldes|tiltales [som]|blive (kaldt|tiltalt [som])) {content:nickname}
    examples:
      Kald mig bare Sus: {content: Sus}
    counter_examples:
      Kald mig gammeldags: nothing

  - id: da.nickname_answer
    kind: fact
    set: {predicate: nickname, subject: me}
    scope: message
    previous: (hvad (skal|må|kan) jeg kalde dig|vil du [gerne|helst] (kaldes|tiltales)) <asked>
    match: <reply> [sig [bare]] {content:person_name} (<done>|er fint)
    examples:
      Bare Kalle: {previous: "Hvad skal jeg kalde dig?", content: Kalle}
    counter_examples:
      Det er lige meget: {previous: "Hvad skal jeg kalde dig?"}

  - id: da.known_as
    kind: fact
    set: {predicate: nickname}
    match: >-
      (bliver <mid> [altid] kaldt|kaldes <mid>|går <mid> under (navnet|kælenavnet|øgenavnet)|kælenavn er) [for]
      {content:nickname=<Word> [<Word>]}
    examples:
      Kristoffer kaldes Kris: {subject: Kristoffer, content: Kris}
    counter_examples:
      Metoden kaldes Scrum: third_party

  - id: da.birthday
    kind: fact
    set: {predicate: birthday}
    match:
      - >-
        (har <mid> [rund] (fødselsdag|fødseldag|fødselsdage|fødsesdag)|(fødselsdag|^fødselsdagen|fødselsdato) (er|falder
        |ligger)|fylder <mid> (år|<word> [år])|fejrer <mid> [<my>|sin] fødselsdag hvert år|kom <mid> til verden
        |er <mid> født|(?<=jeg|han|hun|<close_kin> [<Word>]|^<first_names>) blev født) <adv> [på] [den
        |d[.]] {content=<day_and_month>}
      - "[hvert år] [den|d.] {content=<day_and_month>} ((har|fejrer) <mid> [min] fødselsdag|er [det] min fødselsdag)"
      - ^født [den|d[.]] {content=<day_and_month>} $
      - (?<=det er) min fødselsdag [den|d.] {content=<day_and_month>}
    examples:
      Jeg har fødselsdag den 3. juni: {content: 3. juni}
      Emils fødselsdag er 12/8: {subject: Emil, content: 12/8}
    counter_examples:
      Holger Rune har fødselsdag den 29. april: third_party

  - id: da.birthday_answer
    kind: fact
    set: {predicate: birthday, subject: me}
    scope: message
    previous: (hvornår (har du fødselsdag|er du født)|din (fødselsdag|fødselsdato)) <asked>
    match: <reply> [den|d[.]] {content=<day_and_month>}
    examples:
      d. 8. maj: {previous: "Hvornår har du fødselsdag?", content: 8. maj}
    counter_examples:
      8. maj: {previous: "Hvornår er mødet?"}

  - id: da.relationship
    kind: fact
    set: {predicate: relationship}
    scope: sentence
    match:
      - <my> [egen|<kin_adjective>] {content:relationship} [,] {subject:relative_name=<Word> [<Word>]}
      - <my> [<kin_adjective>] {content:relationship} {subject:first_name}
      - >-
        (<my>|<I> har (en|et)) [<kin_adjective>] {content:relationship} [på <word> [år]] [[,] (der|som|hun|han)] (hedder
        |ved navn|har fået navnet|lyder navnet) <adv> {subject:own_name=<word> [<Word>]}
      - >-
        {subject:known_person=<word> [<Word>]} (er <adv>|/[,(]/|[,] der er|er /[0-9]{1,2}/ [år] og) <my>
        [<kin_adjective>] {content:relationship} (?!<Word>)
      - <my> {content=<close_kin>}s navn er {subject:own_name=<word> [<Word>]}
      - <I> har (en|et) [<kin_adjective>] {content:relationship} [,] {subject:first_name}
      - <my> {content:relationship} {subject:capitalised_name=<Word>}
      - <start>{content=<kin_alone>} {subject:first_name}
    unless: (giv|give|gav|sende|sender|købe|lære|vise|fortælle) <my> <word> <Word> $
    examples:
      Min søster hedder Freja: {subject: Freja, content: søster}
      Jens er min nabo: {subject: Jens, content: nabo}
      min kollega mads er syg: {subject: mads, content: kollega}
    counter_examples:
      Jens er ikke min nabo: negation

  - id: da.relationship_then_name
    kind: fact
    set: {predicate: relationship}
    scope: message
    match: >-
      ((<I>|^) har <adv> <affirmed>[fået] [en] [ny]|<my>) {content:relationship} /[.!,]+/ [og] (han
      |hun) hedder {subject:own_name=<word> [<Word>]}
    examples:
      Jeg har fået en ny chef. Hun hedder Lone: {subject: Lone, content: chef}
    counter_examples:
      Han har fået en ny chef. Hun hedder Lone: nothing

  - id: da.spouse
    kind: fact
    set: {predicate: relationship, content: ægtefælle}
    match: (?<=jeg er gift med) {subject:first_name}
    examples:
      Jeg er gift med Lone: {subject: Lone}
    counter_examples:
      Jeg er gift med mit job: nothing

  - id: da.relationship_answer
    kind: fact
    set: {predicate: relationship}
    scope: message
    previous: hvem er {subject:person_name} <asked>
    match: <reply> [(han|hun) er] <my> [<kin_adjective>] {content:relationship}
    examples:
      Min fætter: {previous: "Hvem er Ole?", subject: Ole, content: fætter}
    counter_examples:
      Aner det ikke: {previous: "Hvem er Ole?"}

  - id: da.relative_name_answer
    kind: fact
    set: {predicate: relationship}
    scope: message
    previous: hvad hedder (din|dit|jeres) {content:relationship} <asked>
    match: <reply> [(han|hun) hedder] {subject:person_name} <done>
    examples:
      Hun hedder Gitte: {previous: "Hvad hedder din kone?", subject: Gitte, content: kone}
    counter_examples:
      Det er lige meget: {previous: "Hvad hedder din kone?"}
