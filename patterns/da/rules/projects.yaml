# What someone is working on.
language: da
macros:
  undertaking: >-
    *app|*appen|*system|*systemet|*projekt|*projektet|speciale[t]|bachelor*|afhandling[en]|ph.d*|phd|*roman|krimi
    |novellesamling|*bog|*bogen|hjemmeside[n]|website|webshop[pen]|platform[en]|*spil|*bot|podcast|*værktøj|*bibliotek
    |api|dashboard|startup|portal|plugin|prototype|*album|*film|*samling|manuskript|pipeline|compiler|parser|*generator
    |*motor|*server|cli|saas|migrering*|migrere|integration|*model|renover*|restaurer*|ombyg*|tilbygning
    |*sætte ... i stand|carport|drivhus|terrasse|skur|shelter|udestue|anneks|slægts*|erindringer|eksamensopgave
    |hovedopgave|srp|*løsning|*service|*udvidelse|extension|*modul|framework|backend|frontend|sweater|trøje|*tæppe
    |patchwork|udstilling|forretningsplan|ep|tegneserie|*bane|(nyt|nye) (tag|køkken|badeværelse|gulv|vinduer)
    |hjemmebygge*|robot|rapport om|artikel om|dokumentar*|hønsehus|orangeri|køkkenhave|veteranbil

types:
  project:
    like: phrase
    require: <undertaking>|^(bygge|udvikle|anlægge|starte (egen|eget|en virksomhed))
    reject: >-
      ^([skrive] en (mail|besked|sms|anmeldelse)|sætte (?!... i stand)|læse|se|høre|spille|lytte|købe|finde|bestille
      |downloade|installere|opdatere|teste|miste|blive|det|den|din|dit|til|om|ikke)
    max_words: 14
  undertaking: {like: project, reject: "^(?!en|et|<my>|speciale|bachelor*|ph.d*)|^en (mail|besked|sms)|^et rollespil"}

rules:
  - id: da.project
    kind: fact
    set: {predicate: project}
    scope: sentence
    # Just as likely being read, watched or played.
    unless: (midt i|gang med|gang i|begyndt på) (en|et) [god|ny|spændende] (film|bog|spil|podcast|krimi|roman) $
    match:
      - (<works>|roder|bygger) <mid> (på|med (?=at|et projekt|<my>)|(?<=roder ...)med (?=en|et)) [at] {content:project}
      - >-
        (er <mid> [gået] (i gang|igang|i færd|i fuld (gang|sving)) med|har <mid> kastet (mig|os) (over|ud i)
        |^[lige nu] går (tiden|fritiden|weekenderne) med|er <mid> (ved (?=<to>)|begyndt på|midt i)|har <mid> gang i
        |bruger <mid> (aftenerne|weekenderne|fritiden|min fritid|tiden) på (?=at)) [<to>] {content:project}
      - >-
        (bygger|udvikler|skriver|renoverer|restaurerer|koder|laver (?=<mid> (en|et) [<word>] (podcast|*app|hjemmeside
        |webshop|*spil|dokumentar*))|designer|strikker|hækler|syr|sidder (?=<mid> med <my> (speciale|bachelor*|*opgave
        |*projekt))|pusler) <mid> [på|med] {content:undertaking}
      - >-
        (projekt|sideprojekt|hobbyprojekt)[et] [lige nu|for tiden] (er|går ud på|handler om) [at]
        {content:phrase=/(?:(?<=at )|en |et ).+/}
      - (laver|bygger|udvikler|skriver) <mid> {content:phrase=(en|et) /[^,]+/} , det er <my> [<word>] *projekt
    examples:
      Jeg arbejder på en app til madplaner: {content: en app til madplaner}
      Vi er ved at renovere køkkenet: {content: renovere køkkenet}
    counter_examples:
      Jeg er ved at lave kaffe: nothing

  - id: da.project_answer
    kind: fact
    set: {predicate: project, subject: me}
    scope: message
    previous: (hvad (arbejder du på|er du i gang med)|hvilke* projekt* (arbejder|er) du) <asked>
    match: <reply> (?=en|et|<my>)(?!en (masse|del|hel))(?!et par){content:phrase=/[^.!?]+/}
    examples:
      En artikel om bier: {previous: "Hvad arbejder du på?", content: En artikel om bier}
    counter_examples:
      En masse forskelligt: {previous: "Hvad arbejder du på?"}
