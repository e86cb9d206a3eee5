# Corrections whose merchant was named earlier, by the user or by the assistant.
language: da
rules:
  - id: da.category_of_it
    kind: category_correction
    scope: sentence
    ignore: [negation]
    priority: 13
    match:
      - <start><it> <is_really> <affirmed><right> [,] [og] <adv> <wrongly>
      - <start><it> <is_really> <not> <adv> [en|et] {wrong_category:category} <but_it_is> <right>
      - >-
        <start>(<it> (<belongs>)|(flyt|sæt|læg|kategoriser|ret|lav|skift|ændr|ryk|smid) <it> [lige|venligst] [om]
        <under>) <affirmed><right> (?=$|/,/|og|<not>|i stedet|fremover)
    previous: {optional: [<mentioned>, <filed>]}
    message: {optional: [<listed_merchant>, <filed>, <misfiled>]}
    optional: [<wrongly>, <subcategory>]
    examples:
      Nej, det er Hobby, ikke Shopping: {category: Hobby, wrong_category: Shopping}
      Den hører under gaver: {previous: "Købet hos Imerco ligger under Bolig.", merchant: Imerco, category: Gaver}
    counter_examples:
      Det er ikke sjovt, det er træls: nothing

  - id: da.category_after_complaint
    kind: category_correction
    scope: sentence
    priority: 13
    match:
      - <start><it> <is_really> (?!abonnement*)<affirmed><right> (?=$|/,/)
      - (rigtig*|korrekt*|rette) kategori (er|/:/) <right>
    message:
      match:
        - <filed>|forkert (kategori*|placeret)|(kategoriseret|ligger|står|placeret) forkert
        - fejl(kategori*|placeret)|^(ret|flyt) [lige] <merchants>|<not> rigtigt [,] at <Name> er <categories>
      optional: [<listed_merchant>, <filed>, <misfiled>]
    previous: {optional: <mentioned>}
    optional: <subcategory>
    examples:
      Hvorfor står Shell under Mad? Det er benzin: {merchant: Shell, category: Benzin, wrong_category: Mad}
    counter_examples:
      Hvad er det for en lugt? Det er benzin: nothing

  - id: da.category_answer
    kind: category_correction
    scope: message
    ignore: [negation]
    previous:
      match: >-
        (<filed>|kategori*|slags (udgift|køb)|hvor skal jeg (placere|lægge|sætte|bogføre)|høre* ... (under|til)|placeret
        |(ligge|stå|være) (under|som) <categories>)
      optional: [<mentioned>, <filed>]
    match: >-
      <reply> [(forkert|tæt på|næsten|ikke helt) [,] [men]] [det er|<it> (<belongs>)|(sæt|læg|flyt) <it>] <adv> [en|et]
      [<under>] (?!abonnement*)<affirmed><right> (<done>|<not>|i stedet)
    examples:
      Nej, transport: {previous: "Jeg har sat GoMore under Ferie. Passer det?", merchant: GoMore, category: Transport}
    counter_examples:
      Ja, det passer: {previous: "Jeg har sat GoMore under Ferie. Passer det?"}
