# Pets.
language: da
macros:
  animals: >-
    ({content=(to|tre|fire|fem|seks|/\d+/) <pets>}|[en|et|to|tre|fire|/\d+/] [<pet_adjective>+] ({content=<pets> [hvalp
    |killing] [,] ((der|som) hedder|ved navn) <word>}|{content:pets}))
  # What follows an animal that is borrowed, pictured, eaten or a figure of speech.
  not_kept: >-
    bag|i (sækken|maven|halsen|pleje|pasning|kikkerten|minecraft|sims|spillet)|begravet|at|til (middag|aftensmad|frokost
    |låns|pasning)|på (besøg|prøve|vej|ønske*|billede*|<my> (?!gård|grund))|med $|... <not> er (vores|min) $
  pet_adjective: >-
    lille|små|stor|store|gammel|gamle|ung|ny|nye|sort|sorte|hvid|hvide|brun|rød|sød|søde|dejlig|/\d+/ (år|måneder|uger)
    |/\d+-?/årig[e]

rules:
  - id: da.pet
    kind: fact
    set: {predicate: pet}
    match:
      - >-
        (har <mid> [fået|købt|adopteret|anskaffet [os|mig]|udvidet familien med]|(ejer|adopterede) <mid>|er <mid> [den
        |de] [lykkelige|glade|stolte|glad|stolt|heldige] (ejer|ejere) af|deler <mid> <word> med|bor <mid> [sammen
        |alene] med|holder <mid>|^(herhjemme|hos os) (bor|er) der <adv>|er <mid> (hundemor|kattemor|hundefar|mor
        |far) til|^(familien|husstanden) (tæller|omfatter) <adv>) <animals> (?!<not_kept>)
      - er <mid> [glad|stolt|nybagt] {content=hund|kat|hest|kanin}/t?e?ejer/
    examples:
      Vi har en gammel schæfer: {content: schæfer}
      Jeg er hundeejer: {content: hund}
      Jeg har en kat, der hedder Sofus: {content: "kat, der hedder Sofus"}
    counter_examples:
      Vi har ikke hund: negation
      Vi har en kat i pleje: nothing

  - id: da.pet_listed
    kind: fact
    set: {predicate: pet}
    match: ^(?=en|et|to|tre|fire|<digit>)<animals> ($|(?=der|som|på|ved navn))
    sentence: <I> (har|bor)|^har
    examples:
      Jeg har en datter og to marsvin: {content: to marsvin}
    counter_examples:
      Tegn et hus og en hest: nothing

  - id: da.my_pet
    kind: fact
    set: {predicate: pet, subject: me}
    match: <my> [<pet_adjective>+] ({content=<pets> (hedder <word>|<Word>)}|{content:pets})
    ignore: [question]
    unless: <my> <word> (var|havde|døde|hed)|kæphest|høje hest
    examples:
      Min hund Balder er bange for torden: {content: hund Balder}
    counter_examples:
      Min kat døde i fjor: nothing

  - id: da.pet_answer
    kind: fact
    set: {predicate: pet, subject: me}
    scope: message
    previous: har (du|i) ... (kæledyr|dyr|husdyr) <asked>
    match: (<reply>|(?<=<pets> (og|/,/))) <animals>
    examples:
      Ja, en kanin: {previous: "Har I kæledyr?", content: kanin}
    counter_examples:
      Nej: {previous: "Har I kæledyr?"}
