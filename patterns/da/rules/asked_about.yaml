# Short answers to a question about someone else.
language: da
macros:
  asked_about: (din|jeres) {subject:relation_word}|{subject:known_person=<Word>}

rules:
  - id: da.birthday_of_answer
    kind: fact
    set: {predicate: birthday}
    scope: message
    previous: hvornår har <asked_about> fødselsdag <asked>
    match: <reply> [(han|hun) (er (fra|født)|har fødselsdag|fylder [år])] [den|d[.]] {content=<day_and_month>}
    examples:
      8. maj: {previous: "Hvornår har din mor fødselsdag?", subject: mor}
    counter_examples:
      Til maj: {previous: "Hvornår har din mor fødselsdag?"}

  - id: da.location_of_answer
    kind: fact
    set: {predicate: location}
    scope: message
    previous: hvor bor <asked_about> [henne] <asked>
    match: <reply> [(han|hun|de) bor] [i|på|ved] {content:place}
    examples:
      I Bergen: {previous: "Hvor bor din bror?", subject: bror, content: Bergen}
    counter_examples:
      Langt væk: {previous: "Hvor bor din bror?"}

  - id: da.age_of_answer
    kind: fact
    set: {predicate: age}
    scope: message
    previous: hvor gammel er <asked_about> <asked>
    match: <reply> [(han|hun) er] [[lige] (fyldt|blevet)] {content:years} (år|<done>)
    examples:
      Hun er 9: {previous: "Hvor gammel er din datter?", subject: datter, content: 9}
    counter_examples:
      "9": {previous: "Hvor gammel er din cykel?"}

  - id: da.employer_of_answer
    kind: fact
    set: {predicate: employer}
    scope: message
    previous: hvor arbejder <asked_about> [henne] <asked>
    match: <reply> [(han|hun) (arbejder|er)] [hos|i|på|ved] {content:named_company}
    examples:
      Hos Velux: {previous: "Hvor arbejder din mand?", subject: mand, content: Velux}
    counter_examples:
      Hjemmefra: {previous: "Hvor arbejder din mand?"}

  - id: da.occupation_of_answer
    kind: fact
    set: {predicate: occupation}
    scope: message
    previous: hvad (laver|arbejder) <asked_about> <asked>
    match: <reply> [(han|hun) (er|arbejder som)] {content:known_job}
    examples:
      Hun er optiker: {previous: "Hvad laver Marianne?", subject: Marianne, content: optiker}
    counter_examples:
      Hun sover: {previous: "Hvad laver Marianne?"}

  - id: da.food_allergy_of_answer
    kind: fact
    set: {predicate: food_allergy}
    scope: message
    previous: (hvad er <asked_about> allergisk|(har|er) <asked_about> [nogen] allergi*) <asked>
    match: <reply> [over for|overfor] {content:food}
    examples:
      Ja, sesam: {previous: "Har din søn allergier?", subject: søn, content: sesam}
    counter_examples:
      Nej: {previous: "Har din søn allergier?"}
