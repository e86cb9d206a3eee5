# How old someone is.
language: da
macros:
  age_words: >-
    fem|seks|syv|otte|ni|ti|elleve|tolv|tretten|fjorten|femten|seksten|sytten|atten|nitten|*tyve|*tredive|*fyrre
    |*halvtreds|*tres|*fjerds|*firs|*halvfems
  years_old: >-
    (år [gammel|gl]|års|år's|somre|vintre) (?!studerende|elev|lærling|om|siden|ældre|yngre|inde|bagud|for|forsinket
    |henne|fra|væk|erfaring|i (branchen|firmaet|træk))

types:
  years: {parse: number, reject: '^(en|et|/\d{3,}|.*[.,]\d+/)$'}

rules:
  - id: da.age
    kind: fact
    set: {predicate: age}
    match:
      - (er|blev) <mid> [blevet|en] {content:years} <years_old>
      - >-
        ((?<=jeg|han|hun|<close_kin>|^[hej|hey]|<Word>|^der|^som|når man) (er <adv> [blevet]|blev <adv>)
        |(?<=så|nu|forresten|øvrigt) er jeg <adv>) (?=<digit>*|<age_words>){content:years} [nu|btw|forresten|her|i går
        |igår|i dag|idag|i sidste uge|(ligesom|som) (jeg|mig)] ($|(?=<statuses>))
      - >-
        (er <mid> fyldt|fyldte <mid>|(har <mid> (rundet|passeret)|rundede <mid>) (de|(?=/\d\d/ (år
        |<aside>)))) {content:years} (?!/%/|procent|liter|op|kr*|på (?!<weekdays>))
      - er <mid> [en] {content:years=/\d\d?/}/[- ]?/årig
      - >-
        er <mid> en [<word>] (mand|kvinde|fyr|pige|dreng|dame|herre|mor|far|<statuses>|<jobs>) på {content:years}
        (år|$|(?=med|fra|der|som|uden))
      - >-
        (?<=<my> [<kin_adjective>] <close_kin> [<Word>]|har en (søn|datter)|<first_names>) på {content:years}
        (år|$|(?=<finite>))
      - med mine {content:years} år (?=<finite>|på bagen)
      - (alder|^alderen) (er|/:/) <adv> {content:years} (år|$)
      - ^som {content:years=/\d\d/}/[- ]?/årig (?=(er|har|tænker|føler|bor|synes|vil|overvejer|kan) jeg)
      - har <mid> {content:years} år (på bagen|bag mig $)
      - ^{content:years} [år [gammel]] er jeg <adv> $
    unless: vi er|er vi
    examples:
      Jeg er 34 år: {kind: life_situation, age: 34}
      Min søn er lige fyldt fem: {subject: søn, content: 5}
    counter_examples:
      Jeg er 20 minutter forsinket: nothing
      Min bil er 12 år gammel: third_party
      I reklamen siger han jeg er 45: quoted
      "Jeg er 21 år og fri. Det er omkvædet": quoted
      Grundtvig var gift tre gange og blev 88 år: third_party

  - id: da.age_listed
    kind: fact
    set: {predicate: age}
    match: >-
      ^[(mand|kvinde) [på]] {content:years=/\d\d/} (år [gammel]|/[- ]?/årig <word>|(?<=(mand|kvinde) [på] /\d\d/)) $
    sentence: >-
      <I> hedder|jeg er <statuses>|mit navn|navnet er|om mig|^(mand|kvinde)|<statuses> /,/ /\d\d/ år
      |^/\d\d/ ... (<statuses>|bor|børn|arbejder|fra <Word>)|^/\d\d/ år gammel $|^<statuses> /,/
    examples:
      58 år, gift, bor i Ribe: {age: 58}
    counter_examples:
      Løbetid, 30 år: nothing

  - id: da.age_after_status
    kind: life_situation
    scope: sentence
    match:
      - (jeg (er <statuses>|hedder <word>)|^(mand|kvinde|<statuses>|<jobs>)) (og|/,/) {age:years=/\d\d/} (?=$|og|/,/)
      - ^{age:years=/\d\d/} (og|/,/) (?=<statuses>)
    examples:
      Jeg er ugift og 47: {age: 47}
    counter_examples:
      Han er ugift og 47: nothing

  - id: da.age_answer
    kind: life_situation
    scope: message
    owner: none
    previous: (hvor gammel (er du|du er)|din alder) <asked>
    match:
      - <reply> [[lige] (fyldt|blevet)] {age:years} (år|<done>|snart|om lidt|fylder|bliver)
      - (?<=/,/ (så|altså)) {age:years} [nu] $
    examples:
      Lige fyldt 44: {previous: "Hvor gammel er du?", age: 44}
    counter_examples:
      "12": {previous: "Hvor gammel er bilen?"}
