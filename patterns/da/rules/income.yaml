# Pay, before and after tax.
language: da
macros:
  pay: >-
    [måneds|års|time|uge|netto|basis|fast|grund|start|brutto|bruttomåneds|bruttoårs|elev|lærlinge]løn[nen]|[måneds|års
    |netto|brutto|husstands]indkomst[en]|[måneds|års]indtægt[en]|gage[n]|hyre[n]|[base] salary|su|dagpenge
    |udbetaling (?=... måned*)|folkepension|førtidspension
  gross: før skat|brutto*|inden skat|before tax|gross|før skatten|inden skatten
  net: udbetalt|efter skat|netto*|i hånden
  pay_terms: >-
    [(før skat|efter skat|brutto|netto|udbetalt|om måneden|om året|hver måned|som <word>|(hos|i) <Word>|<aside>)+]
  gross_sum: >-
    <about> (?!(en|et) (?!halv*|kvart|mil*|mio)){gross_amount}/(?![.,]\d)/(?!/%/|<units>
    |/\D{0,25}?/(<net>))(?<!(udbetalt|efter skat|netto[løn]) /\D{0,25}[\d.,]{1,12}\D{0,8}/)[.]
  # Words before a sum that make it pay; `receiving` needs `as_pay` after the sum instead.
  earning: >-
    (tjener|tjner|tjenner|hæver (?=...i løn)) <mid> <pay_terms>|<pay> <pay_terms> <amounts_to> [udbetalt]|(får
    |har) <mid> (udbetalt|en [månedlig|årlig|fast|samlet] <pay> på) <adv>|(<pay>|jobbet|stillingen) giver [mig]
    |^udbetalt bliver det [til]|(?<=<my>) (job|stilling) giver|(lønseddel|lønsedlen) (siger|viser|lyder på
    |står der) <adv>|^det [,] <I> (får udbetalt|tjener) [,] <amounts_to>|<pay> (steg|faldt) <adv> til|(steget|gået op
    |gået ned|sat op|sat ned) i løn til|fået [en] (lønforhøjelse|lønstigning) [så jeg er oppe] (til|på (?<=oppe på))
    |(efter skat|før skat|netto|brutto|udbetalt) (har|får|ligger) <I> <adv> [på]
  receiving: >-
    (får|har|(?<=^jeg) for|(?<=^det) bliver til (?=... i løn)|tager (?=... i timen $)|hæver|trækker|ligger|går|kommer
    |lever|modtager|henter|hiver|scorer|tager (?=... hjem)|indkasserer|står til|er <mid> på (?=<about> /\d[\d.]{2}/*)
    |bliver <mid> (betalt|aflønnet|lønnet)) <mid> [på|af|for|der|med]
  as_pay: >-
    [<periods>] [ind|ud|hjem|til mig selv] (udbetalt|i <pay>|efter skat|før skat|inden skat|(?<=hjem|ud)<periods>
    |(?<=ud)til mig selv|(?<=ind)på (<my> konto [<periods>] i løn|[<my>] lønkonto*)|[,] (når|efter) skatten er (trukket
    |betalt)|brutto|netto|i timen|i (kontanthjælp|pension (?<=får ...))|ind på kontoen|(?<=/\d{4}|\.\d{3}|k/ [kr[.]
    |kroner] [<periods>])i hånden|til mig selv i løn)
  not_income: >-
    (mere|mindre|ekstra) (end|om|i)|(steget|faldet) med|(tjener|tjent) ... på (at|aktier|salget)|tilbage (i skat|til)
    |rådighed*|*automat*|feriepenge|bonus på|i (*opslaget|*annoncen|tilbuddet)

rules:
  - id: da.income
    kind: income
    match:
      - <earning> <sum>
      - <receiving> <sum> <as_pay>
      - >-
        (^<adv>|(?<=dvs.|altså|hvilket (giver|er|bliver)|svarende til|det (giver|bliver))) <sum>
        (?=... (udbetalt|i løn|efter skat)) <as_pay>
      - >-
        får <mid> <sum> <periods> (?=$|hos|som|gennem|via|(på|i|fra) [mit] (arbejde*|*job|jobbet)|for (mit|at arbejde)
        |plus|inkl*)
      - (?<=skatten er (trukket|betalt) [fra] [,]) (har|får|står|sidder|ender) <I> <adv> [tilbage] [med|på] <sum>
      - (?<=<my>) (pension|efterløn) <amounts_to> <sum> <periods> (?=$|efter skat|udbetalt)
      - (bliver <mid> (aflønnet|lønnet) [med]|(arbejdsgiver|chef|firmaet|arbejde|job) (betaler|giver) mig <adv>) <sum>
    optional: "{period:periods}"
    previous: &period_asked
      optional: "(tjener|<pay>|udbetalt) [du|i] [før skat|efter skat] {period:periods}|din {period:periods}"
    gap: &gap >-
      (<adverbs>|<openers>|er|har|en|der|samlede|samlet|nuværende|faste|fast|nye|husstandens|familiens|månedlige|årlige
      |udbetalte|fået|det|på|ifølge)+
    unless: <not_income>
    examples:
      Jeg tjener 30.000 kr om måneden: {amount: 30000, period: month}
      Til daglig får jeg 165 kr i timen: {amount: 165, period: hour}
    counter_examples:
      Tjener jeg 50.000, skal jeg vel betale topskat: question
      Min løn ligger 2.000 kr under snittet: comparison
      Min løn er steget 1.500 kr: comparison
      Min kunde er tømrer. Tjener 41.000 om måneden: third_party
      Min kone tjener 41.000 om måneden: third_party

  - id: da.income_referred_to
    kind: income
    owner: none
    match: ^((den|det) (lyder|ligger|er)|<I> (lander|ligger|ender)) <adv> på <sum> (?=<periods> [<net>] $)
    optional: "{period:periods}"
    sentence: &pay_named
      match: (<pay>|ny kontrakt|nyt job) ... (den|det|<I>) (lyder|ligger|er|lander|ender)
      unless: tilbud*|tilbyd*|*leje*|leasing*|udgift*|bruger|han|hun|<close_kin>|/\?/
    examples:
      Min indtægt svinger, men jeg lander på 310.000 om året: {amount: 310000, period: year}
    counter_examples:
      Maden er dyr, vi lander på 6.000 om måneden: nothing

  - id: da.gross_income_referred_to
    kind: income
    owner: none
    match: ^((den|det) (lyder|ligger|er)|<I> (lander|ligger|ender)) <adv> på <gross_sum> (?=[<periods>] <gross>)
    optional: "{period:periods}"
    sentence: *pay_named
    examples:
      Jeg fik ny kontrakt, og den lyder på 48.000 brutto: {gross_amount: 48000}
    counter_examples:
      Han fik ny kontrakt, og den lyder på 48.000 brutto: nothing

  - id: da.gross_income
    kind: income
    priority: 11
    match: [<earning> <gross_sum>, <receiving> <gross_sum> <as_pay>]
    optional: "{period:periods}"
    sentence: <gross>
    previous: *period_asked
    gap: *gap
    unless: <not_income>
    examples:
      Min bruttoløn er 48.000 kr: {gross_amount: 48000}
    counter_examples:
      Min bruttoløn er ikke 48.000 kr: negation

  - id: da.income_answer
    kind: income
    scope: message
    owner: none
    previous:
      match: &asked >-
        (tjener (du|i)|(du|i) tjener|(din|jeres) [<word>] <pay>|får (du|i) [<word>] (udbetalt|i løn|i timen
        |ind på kontoen)|(du|i) får udbetalt|ind på [din] lønkonto*|(har|får) (du|i) <adv> <about> ind) <asked>
      optional: "{period:periods}"
      unless: <gross> (?!eller)
    match: <reply> [jeg tjener] <sum>
    optional: "{period:periods}"
    unless: <gross> (?!... (<net>))
    examples:
      Cirka 27k: {previous: "Hvad tjener du om måneden?", amount: 27000, period: month}
    counter_examples:
      For lidt: {previous: "Hvad tjener du?"}

  - id: da.gross_income_answer
    kind: income
    scope: message
    owner: none
    previous: {match: *asked, optional: "{period:periods}"}
    match: <reply> <gross_sum> (?=... <gross>)
    optional: "{period:periods}"
    examples:
      46.000 før skat: {previous: "Hvad tjener du?", gross_amount: 46000}
    counter_examples:
      Er det før skat?: {previous: "Hvad tjener du?"}

  - id: da.gross_income_asked
    kind: income
    scope: message
    owner: none
    previous: {match: "(tjener (du|i)|får du|din|jeres) ... (<gross>) (?!eller) <asked>", optional: "{period:periods}"}
    match: <reply> [jeg tjener] <gross_sum>
    optional: "{period:periods}"
    examples:
      540.000: {previous: "Hvad er din årsløn før skat?", gross_amount: 540000, period: year}
    counter_examples:
      Det ved jeg ikke: {previous: "Hvad er din årsløn før skat?"}
