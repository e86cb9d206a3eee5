# Savings, as an amount or as months of expenses.
language: da
macros:
  savings: >-
    (nød/[- ]?/|kontant)(opsparing|opsparring)[en]|opsparing[en|skonto|skontoen]|opspring|opsparring[en]|buffer[en|konto
    |kontoen|opsparing]|nødbuffer[en]|nødfond[en]|emergency fund|savings|sparepenge[ne]|reserve[n]|økonomisk* (buffer
    |polstring|sikkerhedsnet)|nødkonto[en]|opsparingskontoen|højrentekonto[en]|nødpenge[ne]|sikkerhedsnet[tet]|polstring
    |krisekasse[n]|uforudset-konto[en]|nødreserve[n]|(sikkerheds|rådigheds|kontant|krise|likviditets|penge|trygheds
    |reserve)/[- ]?/(buffer[en]|opsparing[en]|fond[en]|reserve[n])|sparekonto[en]|opsparingskonti|nødkasse[n]
    |rainy day fund|frie midler|cash buffer|stødpude[n]|sparegris[en]
  # Purposes that make any money an emergency fund.
  rainy_days: >-
    (til|til rådighed for) (dårlige tider|uforudsete <word>|nødstilfælde|det uforudsete|en regnvejrsdag|uforudset
    |hårde tider|svære tider|krisetider|nødsituationer|en nødsituation|en sikkerheds skyld|hvis (noget|der|uheldet
    |det går|jeg mister|bilen))|at stå imod med|(?<=kr|kroner|/\d{3}|k/)i reserve
  # Words that join a topic to its figure: "ligger nu på", "er steget til".
  amounts_to: >-
    [(<adverbs>|<I>|er|har|ligger|lyder|står|udgør|hedder|består af|indeholder|rummer|viser|tæller|beløber sig
    |løber op i|sneget sig|rundet|kører|sidder|blevet|hævet|sat|der|på|oppe|nede|kommet|landet|nået|vokset|steget|faldet
    |skrumpet|svundet|runder|nærmer sig|<aside>|op|ned|til|fra /[\d.,]+k?/ [kr[.]] til|/[:=]/)+]
  months_of: <about> ({months_coverage} (måned|måneds|måneder|måneders|månedsløn*|månedsudgifter|mdr[.]|mdrs))

rules:
  - id: da.savings
    kind: emergency_fund
    match:
      - <savings> [(hos|i) <word> [bank]] <amounts_to> <sum>
      - >-
        (har|står|ligger|er|<holds>) <mid> [der <adv>] [stående|liggende] <sum> [stående|liggende|sat til side|tilbage
        |gemt|parkeret|placeret|sparet op] [på en konto] (i|på|som|til) [<my>|en] [ren|samlet|separat|særskilt
        |almindelig|fælles|lille] (<savings>|banken|bogen)
      - >-
        ^[status er|situationen er] <adv> <sum> [står der|har <I>] <adv> [stående|liggende|står|ligger] (i|på|som)
        [<my>] <savings>
      - har <mid> [fået] (sparet|opsparet|skrabet|spart) [op] <adv> <sum> (op|sammen|$|<rainy_days>|i alt|indtil)
      - har <mid> [fået] (lagt|sat|gemt|puttet) <sum> (til side|væk|<rainy_days>)
      - >-
        har <mid> [en (?=<digit>*)] <sum> (sparet op|opsparet|på kistebunden|i baghånden|(lagt|sat) til side|til side
        |stående $|[stående|liggende|gemt] [(på|i) (en konto|kontoen|banken|en <word> konto)] <rainy_days>)
      - (<rainy_days>|(på|i) [<my>] <savings>) (har <I>|står der|ligger der|er der) <adv> [gemt|lagt|sat|sparet] <sum>
    gap: >-
      (<adverbs>|<openers>|<holds>|<aside>|saldoen|beløbet|på|status|situationen|det|er|har|der|holder|samlet|skrabet
      |oprettet|solid|beskeden|ok|god|kontant|økonomiske|likvide|en|et|fået|opbygget|bygget|lavet|sparet|lille|pæn|fin
      |god|samlede|samlet|nuværende|fælles|egen|frie|private|lille)+
    unless: >-
      (om|hver|pr[.]) (måned*|md*|uge*)|månedlig*|(skal|bør|burde|skulle) [op|være|ligge]|mål|målet
      |(steget|faldet|vokset) med|renten|(op|side) til (?!dårlige|uforud*|nød*|det ufor*|en regn*|hårde|svære|krise*
      |en nød*|hvis)<word>
    examples:
      Jeg har 20.000 kr i opsparing: {amount: 20000, currency: DKK}
      Bufferen ligger nu på cirka 42k: {amount: 42000}
      Lige nu står der 18.500 på min opsparingskonto: {amount: 18500}
      Min opsparing er faldet fra 50.000 til 30.000: {amount: 30000}
      Opsparingen er efter ferien skrumpet til 12.000 kr: {amount: 12000}
    counter_examples:
      Hvis jeg har 90.000 kr i opsparing, er det så nok?: hypothetical
      Min brors opsparing er på 12.000 kr: third_party

  - id: da.savings_then_sum
    kind: emergency_fund
    scope: message
    match: >-
      <I> har <adv> <affirmed>[fået|oprettet] (en|et) [<word>] <savings> [(hos|i) <Name>] /[,.:–-]?/ [og] ((den|som
      |der) <amounts_to>|hvor der <adv> (står|er|ligger) <adv>) <sum> (?!om|hver|pr)
    ignore: [question]
    unless: /\?/ ... <savings>|har <I>
    examples:
      Jeg har en buffer. Den er på 50.000 kr.: {amount: 50000}
    counter_examples:
      Jeg har en buffer. Den skal op på 50.000 kr.: nothing

  - id: da.savings_months
    kind: emergency_fund
    match:
      - >-
        <savings> [,] [(<adverbs>|der|som|kan|dække|dækker|rækker|række|svarer|svarende|holder|er|nok|til|på|i|at|klare
        |mig|os|leve|for|holde|kørende|oven vande|forsørge|udgifter[ne]|<my>|faste|ville|kunne)+] <months_of>
      - >-
        har <mid> [sparet] [op] [nok|udgifter|løn|penge|runway|dækning|luft] [til] <months_of> [<word>] [udgifter]
        [stående|liggende] ((i|som|på) [<my>] <savings>|(?<=stående|liggende)(på|i|$)|<rainy_days>|sparet op|opsparet
        |[lagt|sat] til side|i banken|(?<=løn|udgifter)på (kontoen|bogen))
      - >-
        har <mid> (sparet [nok] op|penge [nok] [på kontoen|i banken|stående]|nok [stående|på kontoen|i banken]
        (?=... (uden|udgifter))) til [at klare (mig|os) i] <months_of>
      - kan <mid> (klare (mig|os)|leve) [i] <months_of> (uden (løn|indkomst|indtægt)|(på|af|for) [<my>] <savings>)
      - >-
        kan <mid> (klare (mig|os)|leve|overleve) ((på|af|for) [<my>] <savings>|uden (løn|indkomst|indtægt|job)) i
        <months_of>
    scope: sentence
    examples:
      Jeg har 5 måneder i opsparing: {months_coverage: 5}
      Min nødopsparing dækker cirka fire måneder: {months_coverage: 4}
    counter_examples:
      Bør man have en buffer på 3 måneder?: third_party

  - id: da.savings_half_year
    kind: emergency_fund
    match: >-
      <savings> (nok|[der] (dækker|rækker|holder|kan (holde|dække|række))|til|på|svarer) ... et halvt år[s]
      |kan <mid> (leve|klare (mig|os)) [i] et halvt år (af|på|for) [<my>] <savings>|har <mid> et halvt års <word>
      (i <savings>|sparet op|stående)
    set: {months_coverage: 6}
    examples:
      Vores buffer rækker til et halvt år: {months_coverage: 6}
    counter_examples:
      Hans buffer rækker til et halvt år: third_party

  - id: da.savings_half_year_answer
    kind: emergency_fund
    scope: message
    owner: none
    previous: (<savings>|klare (dig|jer)) <asked>
    match: <reply> [til] <about> et halvt år[s]
    set: {months_coverage: 6}
    examples:
      Omkring et halvt år: {previous: "Hvor længe rækker din buffer?", months_coverage: 6}
    counter_examples:
      Et halvt år: {previous: "Hvor længe varer kurset?"}

  - id: da.savings_none
    kind: emergency_fund
    match:
      - >-
        (har|ejer) <mid> (ingen|nul|<not> (nogen|noget|en)|<not> en (krone|øre|klink) (i|på)|intet (i|på)
        |<not> noget (i|på)) <savings> (?!til|hos|i|på)
      - >-
        har <mid> (intet|ingenting|ingen penge|<not> [noget|nogen penge|en krone|en øre]) sparet [noget] op (?!til)
        |har <mid> <not> <savings> $|^<adv> (ingen|nul) <savings> [her] <adv> $|^[nogen|en] <savings> har <I> <adv>
        (ingen|<not>|intet)
      - <savings> er <adv> (tom|væk|brugt op|[i|på|lig|lig med] nul|ikke-eksisterende)
    set: {amount: 0}
    ignore: [negation, ended]
    examples:
      Vi har slet ingen opsparing: {amount: 0}
    counter_examples:
      Min søn har ingen opsparing: third_party

  - id: da.savings_answer
    kind: emergency_fund
    scope: message
    owner: none
    previous: &asked >-
      hvor (længe|lang tid) (kan|ville) (du|i) [kunne] klare (dig|jer) uden (løn|indkomst|indtægt) <asked>
      |(har (du|i)|(du|i) har|din|jeres) ... (<savings>|sparet op|til side|stående|på kistebunden|i baghånden
      |<rainy_days>) <asked>
    match: >-
      <reply> [[en] [lille|beskeden|pæn] [<savings>|én|en] på] [nok] [til|for] (<months_of>|(?!(/[1-9]\d?(?![.,]\d| \d)/
      |to|tre|fire|fem|seks) (?!tusind*|k|mio|mil*))<sum> (<done>|stående|på|i))
    unless: om måneden|hver måned
    examples:
      Jo, omkring 15.000: {previous: "Har du en buffer?", amount: 15000}
    counter_examples:
      Det siger jeg ikke: {previous: "Har du en buffer?"}

  - id: da.savings_months_answer
    kind: emergency_fund
    scope: message
    owner: none
    priority: 12
    previous: hvor mange måneder* ... (<savings>|klare (dig|jer)|sparet op) <asked>
    match: <reply> <about> {months_coverage} [måneder*|mdr] <done>
    examples:
      Nok fem: {previous: "Hvor mange måneder rækker din opsparing?", months_coverage: 5}
    counter_examples:
      "5": {previous: "Hvor mange måneder skal grafen vise?"}

  - id: da.savings_answer_none
    kind: emergency_fund
    scope: message
    owner: none
    previous: *asked
    match: <none_at_all>
    set: {amount: 0}
    ignore: [negation, ended]
    examples:
      Nej, desværre: {previous: "Har du en nødopsparing?", amount: 0}
    counter_examples:
      Nej tak: {previous: "Skal jeg forklare, hvad en nødopsparing er?"}
