# Corrections of a merchant's category.
language: da
macros:
  charge: (betaling|postering|transaktion|køb|træk|beløb|overførsel|udgift|regning|hævning|abonnement)[en|et|ket|er|erne|ene] (til|fra|hos|i|på)|posteringen|alt (fra|hos|i)
  it: det|den|de|dem|den der|det der|den her|det her
  under: "[(ind|over|hjemme|til) ](under|i|til|som|på) [kategorien|kategori]"
  belongs: >-
    (hører|høre) <adv> <under>|(skal|bør|burde|skulle|må) <adv> [altid|fremover|gerne|godt] [ligge|være|stå|høre|gå|kategoriseres|flyttes|placeres|tælle|tælles|regnes|bogføres|lægges|sættes|ryge|havne|komme|registreres|rettes|ændres] <adv> <under>
    |(skal|bør|burde) <adv> [altid] være|(tæller|går) <adv> (som|under)
  is_really: (er|var) <adv> [en|et]
  but_it_is: "[/[,;.–-]/] (men|[men] (det|den|de) (er|var|<belongs>)) <adv> [en|et]"
  right: "[/\"/] {category:category} [/\"/]"
  refiling: (flyt|flytte|ret|rette|sæt|sætte|læg|lægge|kategoriser|kategorisér|kategorisere|omkategoriser|placer|placér|placere|skift|ændr|ændre|bogfør|marker|markér|registrer|smid) <adv> [altid|fremover|venligst]
  wrongly: (ikke|ik|ikk|i stedet for|istedet for|fremfor|frem for|fra) [en|et] [<under>] {wrong_category:category}
  subcategory: (underkategori[en]|undergruppe[n]) [/:/] {subcategory:label}|<categories> /[>→]/ {subcategory:label}
  filed: (sat|lagt|kategoriseret|placeret|ligger|står|havnet|endt|registreret) ... <under> {wrong_category:category}
  listed_merchant: '{merchant=<merchants>[ /\d{1,4}(?![\d.,]* ?kr)/]}'
  # The merchant that an earlier message spoke of.
  mentioned: >-
    (hos|til|fra|er|lagt|sat|kategoriseret|placeret|markeret|posteringen|betalingen|skal|hører|om|med|at|for|kategori skal) [/"/]{merchant:named_merchant=<Name>}
    |(^|(?<=/[.!?:]/)) [/"/]{merchant:named_merchant=<Name>}[/"/] (?=ligner|er|ligger|står|ser|trækker|bliver|har|blev|på|/[(:,]/)

types:
  category: {pattern: <categories>}
  own_category: {like: label, is_not: categories}
  merchant:
    after: >-
      /[,;:!?(]\s|\s[-–]\s/|(<small_words>|<finite>|<openers>|<adverbs>|synes|husk|helt|forkert|købet|betalingen|posteringen) (?<!og|/\./ <word>)/(?=\s|$)/
    split: (?<!jem|bog|joe) og
    trim_start: og|/"/
    trim_end: /"|-(?:købet|betalingen|posteringen|abonnementet)/|købet|betalingen|posteringen
    has: merchants
    or_like: <capital>|/[\w*.&'+-]+(?:\s[\w*.&'+-]+)?(?<!en|et|ne)/
    is_not: [categories, small_words, adverbs, openers, relations]
    max_words: 5
  merchant_after: {like: merchant, after: ^<charge>, reject: "<small_words>(?<!og)|<finite>"}
  named_merchant:
    trim_start: er|købet|betalingen|posteringen|skal|hører
    is_not: [categories, small_words, adverbs, openers, finite, wh, months, weekdays]
    max_words: 5
  known_merchant: {like: merchant, or_like: <never>}

rules:
  - id: da.category
    kind: category_correction
    scope: sentence
    ignore: [negation]
    match:
      - "{merchant:merchant} <is_really> <affirmed><right> [,] [og] <adv> <wrongly>"
      - "{merchant:merchant} (<is_really> <not> <adv> [en|et]|(skal|hører) <adv> <not> [ligge|være|stå] <under>) {wrong_category:category} (<but_it_is>|[,] men <under>) <right>"
      - "{merchant:merchant} (<belongs>) <affirmed><right>"
      - "{merchant:known_merchant} <is_really> <affirmed>(?!abonnement*)<right> (?=$|/,/|og|for|fremover)"
      - "{merchant:merchant} (er|ligger|står) <adv> [havnet|endt|kategoriseret|sat|lagt] (forkert|<under> {wrong_category:category}) <but_it_is> <right>"
      - du har (sat|lagt|kategoriseret|placeret) {merchant:merchant_after} (forkert|<under> {wrong_category:category}) <but_it_is> <right>
    optional: [<wrongly>, <subcategory>]
    examples:
      Netflix er underholdning, ikke abonnement: {merchant: Netflix, category: Underholdning, wrong_category: abonnement}
      Bauhaus er ikke hobby, det er bolig: {merchant: Bauhaus, category: Bolig}
    counter_examples:
      Er Wolt takeaway, ikke transport?: nothing

  - id: da.category_order
    kind: category_correction
    scope: sentence
    ignore: [negation, question]
    match: (<start>|(kan|vil|ka) du <adv>|du (skal|må) <adv> [gerne]) <refiling> {merchant:merchant_after} [fra <word> [pleje]] <under> (?!abonnement)<right> (?=$|/[,>]/|og|med|<not>|i stedet|fremover|fra nu|tak|for|så|næste)
    optional: [<wrongly>, <subcategory>]
    unless: <digit> (kr|kroner)|(sæt|læg|flyt) (/[\d.]+/|penge*|resten)
    examples:
      Flyt Biltema til bil: {merchant: Biltema, category: Bil}
    counter_examples:
      Flyt 500 kr til opsparing: nothing

  - id: da.own_category
    kind: category_correction
    scope: sentence
    match:
      - "{merchant:merchant} (<belongs>) (?<=kategorien) {category:own_category}"
      - <start><refiling> {merchant:merchant_after} (under|i|til) kategorien {category:own_category}
      - <start>(kategoriser|kategorisér) {merchant:merchant_after} som {category:own_category}
      - "{merchant:known_merchant} (hører [til|hjemme] under|skal <adv> (ligge under|stå under|kategoriseres som)) {category:own_category}"
    optional: <wrongly>
    examples:
      Kategoriser Jagtstuen som friluftsliv: {merchant: Jagtstuen, category: Friluftsliv}
    counter_examples:
      Jagtstuen skal ikke i kategorien friluftsliv: negation

  - id: da.category_of_it
    kind: category_correction
    scope: sentence
    ignore: [negation]
    priority: 14
    match:
      - <start><it> <is_really> <affirmed><right> [,] [og] <adv> <wrongly>
      - <start><it> <is_really> <not> <adv> [en|et] {wrong_category:category} <but_it_is> <right>
      - <start>(<it> (<belongs>)|(flyt|sæt|læg|kategoriser|ret) <it> <under>) <affirmed><right> (?=$|/,/|og|<not>|i stedet|fremover)
    previous: {optional: [<mentioned>, <filed>]}
    message: {optional: <listed_merchant>}
    optional: [<wrongly>, <subcategory>]
    examples:
      Nej, det er Hobby, ikke Shopping: {category: Hobby, wrong_category: Shopping}
      Den hører under gaver: {previous: "Købet hos Imerco ligger under Bolig.", merchant: Imerco, category: Gaver}
    counter_examples:
      Det er ikke sjovt, det er træls: nothing

  - id: da.category_answer
    kind: category_correction
    scope: message
    ignore: [negation]
    previous:
      match: (<filed>|kategori*|høre* ... under)
      optional: [<mentioned>, <filed>]
    match: <reply> [forkert [,]] [det er] <adv> [<under>] <affirmed>(?!abonnement*)<right> <done>
    examples:
      Nej, transport: {previous: "Jeg har sat GoMore under Ferie. Passer det?", merchant: GoMore, category: Transport}
    counter_examples:
      Ja, det passer: {previous: "Jeg har sat GoMore under Ferie. Passer det?"}
