# What is owed, and to whom.
language: da
macros:
  owes: skylder|sklyder|skyler|skyller (?=<digit>*)|skylde (?<=jeg skylde)|skydler|hæfter for
  debt: >-
    [rest|bank|studie|su/[- ]?/|kreditkort|forbrugs|bolig|realkredit|skatte|bil|spille|moms|privat|kviklåns]gæld[en]
    |[student] debt|student loan
  loan_kind: >-
    (bil|bolig|forbrugs|realkredit|studie|su/[- ]?/|bank|kvik|andels|andelsbolig|hus|privat|sms-|familie|kreditforenings
    |prioritets|båd|mc-)lån[et]|kassekredit[ten]|(studie|su/[- ]?/|kreditkort|skatte)gæld[en]|overtræk[ket]
  # Anything that is owed, with the kind of loan if it is named.
  owed: ({loan=<loan_kind>}|<debt>|lån[et]|restance[n]|restskat[ten]|afbetaling[en])
  lender: (hos|til|i|ved|fra) {creditor:creditor}

types:
  creditor:
    until: <name_end>|<digit>*|ud|tilbage|færdig*
    trim_start: <my>
    has: [lenders, relations, first_names, merchants]
    or_like: <capital>
    reject: ^(<small_words>|<adverbs>)|lån$|gæld$
    is_not: [openers, hesitations]
    max_words: 4

rules:
  - id: da.debt
    kind: debt
    match:
      - (<owes> <mid>|(står|kommer) <mid> til at skylde <adv>) <sum>
      - skylder [<I>] <adv> (?!<roughly>){_whom=[<my>] {creditor:creditor=/\p{L}+(?:\s[\p{L}&]+){0,2}?/}} <adv> <sum>
      - >-
        <owed> [(på|i|til) [<my>] (<loan_kind>|kreditkort[et]|sommerhuset|huset|bilen|lejligheden|lån[et])]
        [(hos|til|i|ved|fra) {_lender=[<my>] <word> [<word>] [<word>]}] <amounts_to> [for|i minus|trukket med|der står
        |tilbage] <sum>
      - (har|<holds>|^) <mid> [for] <sum> [tilbage [at betale]] (i|på) [<my>] <owed>
      - mangler <mid> [at betale] <sum> [af] på [<my>] (<owed>|bilen|huset)
      - mangler <mid> at (betale|afdrage) <sum> (?=til|hos|tilbage)
      - har <mid> <sum> (på|i minus på) <my> (kreditkort|mastercard)
      - (?<=der) (er|står|mangler|resterer) <adv> <sum> [tilbage] (på|af) [<my>] <owed>
      - ^(til|hos|på) {creditor:creditor=[<my>] <word> [<Word>]} skylder <mid> <sum>
      - ^{creditor:creditor=<Name>} (har <sum> til gode hos (mig|os)|skylder <I> <adv> <sum>)
      - har <mid> lånt <sum> (?=af|i|hos)
      - (?<=^(huset|lejligheden|boligen)) er belånt (med|for) <sum>
      - >-
        (er|står) <mid> (<sum> (i minus|bagud|i restance)|(i minus|bagud|i restance) med <sum>) (?=(hos|i|til) <lenders>
        |på [<my>] (kassekredit*|kreditkort*))
      - >-
        <owed> [(hos|i) <Name>] [,] (hvor der <adv> (mangler|resterer|står)|(som|der) er <adv> [nede] på
        |har en restgæld på) <adv> <sum>
    optional: [<lender>, "af {creditor:creditor}", "{loan=<loan_kind>}"]
    sentence:
      optional:
        - /,/ (det er|det hele|det ligger|alt sammen) <adv> <lender>
        - (<my> {creditor:relation_word}|{creditor:first_name}) (?=... (ham|hende|dem) skylder <I>)
    message: {optional: "/[.]/ (det er|det hele er|det ligger) <adv> (hos|til|i) {creditor:lenders}"}
    gap: >-
      (<adverbs>|<openers>|<holds>|står|i|på|rundt|med|huset|lejligheden|boligen|der|har|en|et|to|tre|fire|flere|nogle
      |noget
      |stor|gammel|dyrt|resterende|totale|eneste|fælles|samlet|samlede|lille|stort|gammelt|nuværende|taget|optaget|fået
      |betaler af på|afdrager på|saldoen|resten af|ham|hende|dem|<aside>|optog|tog (?=<I>|et))+
    unless: <sum> (om|hver|pr[.]) (måned*|md*)|renten|ydelsen|afdraget|(faldet|steget) med
    examples:
      Jeg skylder 80.000 kr til Nordea: {amount: 80000, creditor: Nordea}
      Mit SU-lån er nede på 61.000: {amount: 61000, loan: SU-lån}
      Vi har et boliglån i Sydbank på 400k: {amount: 400000, creditor: Sydbank}
      Jeg er 40.000 kr bagud hos SKAT: {amount: 40000, creditor: SKAT}
      Min svoger lagde ud, og ham skylder jeg 35.000 kr: {amount: 35000, creditor: svoger}
    counter_examples:
      Jeg skylder dig en tjeneste: nothing
      Min nabo skylder 9.000 kr til Nordea: third_party

  - id: da.debt_listed
    kind: debt
    owner: none
    match: ^(<sum> til {creditor:creditor}|{creditor:creditor=<lenders>} <sum> $)
    sentence:
      - (<I> skylder|skylder <I>) <adv> (?<!<not>)<other_sum> til <word> [<word>] (og|/,/) <digit>*
      - (<I> skylder <adv> (?<!<not>)<lenders> <other_sum>|<other_sum> af mig) (og|/,/) <lenders>
    unless: <periods>
    examples:
      Jeg skylder 20.000 til Lunar og 15.000 til min bror: {amount: 15000, creditor: bror}
    counter_examples:
      Jeg gav 200 til Lunar og 500 til min bror: nothing

  - id: da.debt_lent
    kind: debt
    owner: none
    match:
      - ^{creditor:creditor=[<my>] <word> [<Word>]} har <adv> lånt (mig|os) <sum>
      - ^{creditor:lenders} (skal <adv> <have>|mangler <adv> at få) <sum> (af|fra) (mig|os) <adv> [endnu] $
    examples:
      Mine forældre har lånt mig 50.000 kr: {amount: 50000, creditor: forældre}
    counter_examples:
      Nordea skal have 2.000 kr af mig hver måned: nothing

  - id: da.debt_creditor
    kind: debt
    match:
      - >-
        ((<I> har|har) <mid> [taget|optaget] [en|et|noget] [(?!betalt|indfriet|afviklet|søgt|afslået|opsagt
        |overvejet)<word>]|(afdrager|betaler af) på [en|et|<my>]) <owed> <lender>
      - (<I> skylder|skylder) <mid> [penge|en del|en masse|noget] til {creditor:creditor}
      - (er|står) <mid> i gæld (til|hos) {creditor:creditor}
      - <my> <owed> (er|ligger) <adv> (hos|i) {creditor:creditor}
      - (<I> skylder|skylder) <mid> {creditor:creditor=[<my>] <word> [<word>]} penge
    sentence:
      optional: /,/ [der (mangler|resterer)|det er|i alt] <adv> <about> <balance> [tilbage|endnu|i alt] $
    unless: gæld til ... for (at|hjælpen|alt)|dyb gæld|evig gæld
    examples:
      Jeg har gæld til Ikano Bank: {creditor: Ikano Bank}
      Jeg har et lån i Sydbank, der mangler 60.000 kr: {creditor: Sydbank, amount: 60000}
    counter_examples:
      Jeg har ikke gæld i Sydbank: negation

  - id: da.debt_none
    kind: debt
    match:
      - (har <mid>|^<adv>) (ingen|nul|<not> (nogen|noget)) [form for] (gæld|lån) (?!til|hos|i (?!dag|øjeblikket)|på)
      - har <mid> <not> gæld <adv> $|^(gæld|lån) har <I> <adv> (ingen|<not>)
      - >-
        skylder <mid> (<not> (noget|nogen noget|en [rød] (krone|øre)|[nogen] penge)|ingenting|intet) [væk
        |til nogen] <adv> $
      - har <mid> betalt (al|hele) [<my>] gæld[en] (af|ud|tilbage|$)
      - har <mid> hverken (lån|gæld|<loan_kind>) eller [anden|andre] (lån|gæld)
      - >-
        er <mid> (?<!<not>|aldrig|<not> <word>) [kommet|blevet] <adv> (ude af|ud af|af med|fri for|fri af) [al] [<my>]
        gæld[en] $
      - (?<=<my>) gæld er <adv> (?<!<not>|<not> <word>) (betalt [ud|af]|væk|indfriet|afviklet) <adv> $
      - (er|lever) <mid> (?<!<not>)(uden|fri for) (gæld|lån) $
    set: {amount: 0}
    ignore: [negation, ended]
    examples:
      Vi har heldigvis ingen gæld: {amount: 0}
    counter_examples:
      Jeg har ingen gæld til Nordea: nothing

  - id: da.debt_free
    kind: debt
    match: (<is>|^<adv>) (gældfri|gældsfri|gældfrie|gæld fri)
    set: {amount: 0}
    sentence: <I>|^er|/\d/ år
    examples:
      Nu er jeg endelig gældfri: {amount: 0}
    counter_examples:
      Når jeg er gældfri, holder vi fest: hypothetical

  - id: da.debt_paid
    kind: debt
    match:
      - har <mid> [fået] (betalt|indfriet) [<my>] {loan=<loan_kind>} (ud|af $|færdig*|tilbage|$)
      - >-
        har <mid> [fået] (betalt|indfriet) [<my>] <owed> (hos|til|i) {creditor:creditor=<word> [<Word>]}
        (ud|af $|færdig*|tilbage)
      - skylder <mid> (?<=ikke|længere) (noget|penge) til {creditor:creditor} (længere|mere)
      - skylder <mid> (?<=længere) (noget|penge) til {creditor:creditor}
      - >-
        har <mid> (?<!<not>|aldrig|<not> <word>) [fået] (betalt|indfriet|afviklet) [hele] [<my>] <owed> (hos|til|i)
        {creditor:creditor=<word> [<Word>]} $
      - skylder <mid> (?<=<not>) {creditor:creditor=[<my>] <word> [<Word>]} (noget|penge) (længere|mere)
    marks: [ended]
    ignore: [negation]
    unless: (<not>|aldrig) <adv> [fået] (betalt|indfriet)
    examples:
      Jeg har betalt mit billån ud: {loan: billån}
      Jeg har betalt lånet hos Nordea ud: {creditor: Nordea}
    counter_examples:
      Har jeg betalt mit billån ud?: question

  - id: da.debt_answer
    kind: debt
    scope: message
    owner: none
    previous:
      match: >-
        ((har (du|i)|din|dit|jeres|tilbage på|mangler (du|i)) ... (<debt>|lån[et]|<loan_kind>)|skylder (du|i)
        |(du|i) skylder|(hvor (stor|stort)|hvad) er (gælden|restgælden|(?<=stort er)lånet)) <asked>
      optional: (<owed> (hos|til|i)|skylder (du|i) [hos|til|i]) {creditor:creditor=<Name>}
      unless: rente*|ydelse*|afdrag*|om måneden|løbetid*
    match:
      - <reply> [hos|til|i] {creditor:creditor=<word> [<Word>]} [,] <sum>
      - <reply> [[et|en|<my>] <owed> [(hos|i) <word> [<Word>]] [på|,]] <sum> (<done>|til|hos|i|på|tilbage)
    optional: [<lender>, "{loan=<loan_kind>}"]
    unless: om måneden|hver måned
    examples:
      Ja, 30.000 til Lunar: {previous: "Har du gæld?", amount: 30000, creditor: Lunar}
    counter_examples:
      Hvorfor det?: {previous: "Har du gæld?"}

  - id: da.debt_creditor_answer
    kind: debt
    scope: message
    owner: none
    previous: (hvem skylder (du|i)|(hvor|hvem|hvilken bank) har (du|i) [<word>] (<debt>|lån[et]|<loan_kind>)) <asked>
    match: <reply> [hos|til|i] {creditor:creditor}
    examples:
      Hos Spar Nord: {previous: "Hvor har du dit billån?", creditor: Spar Nord}
    counter_examples:
      Det husker jeg ikke: {previous: "Hvor har du dit billån?"}

  - id: da.debt_free_answer
    kind: debt
    scope: message
    owner: none
    previous: er (du|i) [helt] gældfri* <asked>
    match: ^(ja|jep|jo|jeps) (?!... (<not>|næsten|undtagen|bortset|men))
    set: {amount: 0}
    examples:
      Ja, helt: {previous: "Er du gældfri?", amount: 0}
    counter_examples:
      Ja, næsten: {previous: "Er du gældfri?"}

  - id: da.debt_answer_none
    kind: debt
    scope: message
    owner: none
    previous:
      match: (har (du|i) [nogen|noget] [form for] (gæld|lån)|skylder (du|i)|hvor meget gæld) <asked>
      unless: (?<!eller)(anden|mere) gæld|(gæld|lån|penge|noget) (til|hos|i) <Word>
    match: <none_at_all>
    set: {amount: 0}
    ignore: [negation, ended]
    examples:
      Nej heldigvis: {previous: "Har du nogen gæld?", amount: 0}
    counter_examples:
      Nej: {previous: "Har du gæld til Nordea?"}
