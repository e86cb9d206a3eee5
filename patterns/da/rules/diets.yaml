# What someone eats, or does without.
language: da
rules:
  - id: da.diet
    kind: fact
    set: {predicate: diet}
    match:
      - <is> [en|streng] {content:diets}
      - >-
        (spiser|lever|følger|kører|holder|holder <mid> (mig|sig|os) til|er|er <mid> (gået over til|begyndt
        |skiftet til) [at (spise|leve)]) <mid> [på|efter|som] [en|100 /%/|udelukkende|altid|strengt
        |rent] {content:diets}[/[- ]?/(kost|diæt|kur)]
      - ^som {content:diets} (?=<finite> jeg)
      - <my> (kost|diæt) er <adv> {content:diets}
    examples:
      Min kæreste er veganer: {subject: kæreste, content: veganer}
    counter_examples:
      Retten er vegansk: third_party

  - id: da.diet_listed
    kind: fact
    set: {predicate: diet}
    match: ^<adv> {content=vegetar|veganer|pescetar} $
    sentence: <introduces>
    examples:
      Jeg er 25 og vegetar: {content: vegetar}
    counter_examples:
      Lav to menuer, almindelig og vegetar: nothing

  - id: da.diet_without
    kind: fact
    set: {predicate: diet}
    match: >-
      (spiser|drikker) <mid> {content=(<not>|aldrig) (kød|svinekød|svin|gris|rødt kød|oksekød|fisk|gluten|sukker
      |mejeriprodukter|alkohol)}
    ignore: [negation, ended]
    examples:
      Jeg spiser ikke svinekød: {content: ikke svinekød}
    counter_examples:
      Jeg spiser ikke kød i aften: transient

  - id: da.diet_answer
    kind: fact
    set: {predicate: diet, subject: me}
    scope: message
    previous: (kost*|diæt*|spiser du|du ikke spiser|madpræferencer) <asked>
    match: <reply> {content:diets}
    examples:
      Ja, pescetar: {previous: "Følger du en særlig kost?", content: pescetar}
    counter_examples:
      Vegansk: {previous: "Hvilken slags restaurant skal jeg finde?"}

  - id: da.diet_ended
    kind: fact
    set: {predicate: diet}
    marks: [ended]
    match: er <mid> (holdt op|stoppet) med <to> (være|spise|leve) {content:diets}
    unless: <not>|aldrig
    examples:
      Jeg er holdt op med at være veganer: {content: veganer}
    counter_examples:
      Jeg er ikke holdt op med at være veganer: nothing
