# Statements that no template foresees: a topic near its value, in any order.
language: da
macros:
  # A word that could change what the clause says. Figures, names and the words below cannot.
  telling_word: >-
    (?!<plain_words>|<adverbs>|<roughly>|<openers>|<I>|<my>)(?<!efter|trods|siden|ifølge|takket
    være)/(?<![\w.,-])(?:^\p{L}(?!(?-i:\p{Lu}))|(?-i:\p{Ll}))\p{L}*/
  speaker_or_nobody: >-
    <I>|<my>|mig|os|herhjemme|^der|af lønnen|^[<word>]
    /\w*(?:opsparing|buffer|løn|gæld|pension)n?en|\w*lånet|dagpengene|\w*ordningen/
  balance: (?=<large_sum>/[\w.]*/)(?!/(?:19|20)\d\d/ $)<sum>
  by_allergy: >-
    (pga[.]|på grund af|grundet|det er [en]|jeg er <adv> <severity>) (allergi|allergiker|allergisk)
    (?=$|/[,.]/|jeg|over for (dem|det))

types:
  big_employer: {like: company, has: employers}

lexicons:
  plain_words: >
    har, er, står, ligger, udgør, lyder, sidder, råder, hænger, slæber, stående, liggende, klar, oppe, nede, rundt, der,
    det, den, en, et, i, på, til, hos, med, som, mig, os, herhjemme, kr, kroner, dkk, tusind, mio, millioner, procent,
    de, hvad, ved, egen, eget, egne, samlede, samlet, nuværende, fælles, ny, nye, nyt, fast, faste, lille, små, stor,
    store, pæn, pæne, fin, fine, god, gode, solid, beskeden, beskedne, gammel, gamle, sidste, seneste, tiden,
    øjeblikket, dag, øvrigt, alt, sammen, regnet, snit, gennemsnit, daglig, daglige, hverdag, altid, trygt, sikkert,
    hedder, siger, viser, tæller, rummer, består, beløber, sig, løber, passeret, rundet, nået, ramt, landet, endt,
    kommet, blevet, fået, saldo, saldoen, beløbet, status, tallet, stadigvæk, endnu, tilbage, gennem, via, ét, sted,
    efter, trods, siden, forvejen

rules:
  - id: da.savings_loose
    kind: emergency_fund
    frame: [<savings>|<rainy_days>|opsparede (midler|penge), <balance>]
    owner: none
    priority: 6
    sentence: &own
      match: <speaker_or_nobody>
      unless: >-
        /\?/|han|hun|<close_kin>|<first_names>|<not> <adv> $|^<adv> (en|et) (?!... <I>)|siger de|til mig $|^de <finite>
    unless: >-
      (?!<savings>|uforudse*|udgifter|dårlige|tider|nødstilfælde|side|holder|gemt|væk|polstret|bygget|opbygget|op
      |kan trække|trække på|frie|opsparede|midler|kontant*|rådighed|for|hændelser|konto[en]|banken|penge[ne]
      |af (?=<digit>*))<telling_word>|<savings> til <digit>*|(kommet|fået|landet) <sum>
    examples:
      Der ligger 25.000 kr klar til uforudsete udgifter: {amount: 25000}
    counter_examples:
      Jeg har sat 5.000 kr på opsparingen: nothing

  - id: da.debt_loose
    kind: debt
    frame: ["<owed>|udestående (?=hos|til)|(?<=<my>) (mastercard|kreditkort) (?<=(hænger|skylder) ...)", <balance>]
    owner: none
    priority: 6
    optional: <lender>
    sentence: *own
    unless: >-
      (?!<owed>|rodet|ud|udestående|bragt|ned (på|til)|mangler|resterer|resterende|rest[en]|skylder|skyldig*|optog
      |optaget|taget|stiftet|oparbejdet|bærer|trækkes med|af (?=[<my>] <owed>)|dyrt|kreditkort|mastercard
      |for (?=<digit>*)|nakken|halsen)<telling_word>
    examples:
      Der står 13.400 kr i kreditkortgæld, som jeg slæber rundt på: {amount: 13400}
    counter_examples:
      Vi kan få et lån på 50.000 kr: nothing

  - id: da.income_loose
    kind: income
    frame:
      - >-
        i løn|udbetalt|efter skat|<my> [<word>] <pay>|^lønnen|lønmæssigt|lønkonto*|indbringer|tjener|*dagpenge[ne]
        |til mig selv
      - <balance>
      - "{period:periods}"
    owner: none
    priority: 6
    sentence: *own
    unless: >-
      <gross>|tilbage|<I> giver|giver <I>|(?!<pay>|udbetalt|efter skat|skat|om|hver|pr|måned*|året|ugen|får|tikker|ryger
      |går|kommer|lander|ind|konto*|lønkonto*|første|lønmæssigt|*dagpenge[ne]|giver|trækker|ud|indbringer|tjener|*job
      |arbejde|stilling|forhandlet|op til|at gøre godt|gøre godt|fra|pr|per|time[n]|uge|år|årlig*|cirka)<telling_word>
    examples:
      Der tikker 27.600 kr i løn ind hver måned: {amount: 27600, period: month}
    counter_examples:
      Jeg beder om 42.000 i løn om måneden: nothing

  - id: da.pension_loose
    kind: pension
    frame: [<pension>|<pension_providers>, <percent>]
    owner: none
    priority: 6
    optional: "{provider:pension_providers}"
    sentence: *own
    unless: >-
      (?!<pension>|<pay>|sætter|lægger|indbetaler|betaler|sparer|går|ryger|af|op|ind|side|hver|måned|*ordning[en]
      |bidrag[et|er]|arbejdsgiver[en]|firmaet|oveni|oven|trækkes|trukket|indbetales|indbetalt|overføres|afsætter|bliver
      |får|skruet|sat|<age_words>|kører|putter|smider|sender|indbetaling[en]|fra|om|måneden|pct)<telling_word>
      |af <my> <pension>|(nordea|topdanmark|nordnet) (?<!<pension> ...)(?!... <pension>)
    examples:
      Hele 21 procent sætter jeg af til pension: {percentage: 21}
    counter_examples:
      Min pension har givet 9 % i år: nothing

  - id: da.pension_provider_loose
    kind: pension
    scope: sentence
    frame: [<pension>, "{provider:pension_providers}"]
    owner: none
    priority: 5
    sentence: *own
    unless: >-
      (?!<pension>|<pension_providers>|står for|for (?=<my>)|valgt|placeret|klarer|anbragt|kører|bruger|passer|styrer
      |sparer|op|indbetaler|betaler|går|ind|ordning|arbejdet|jobbet|kunde|flyttet|over)<telling_word>|<not>|aldrig
      |<digit>*
    examples:
      Hos PFA har jeg min arbejdsmarkedspension: {provider: PFA}
    counter_examples:
      Jeg overvejer PFA til min pension: nothing

  - id: da.employer_loose
    kind: employer
    frame:
      - >-
        (mit|fast*|fik|fået|har) [<word>] (*job|arbejde)|*vagt[er]|ansat|ansættelse|stilling|<my> (løn|lønseddel
        |arbejdsplads)|til (daglig|hverdag)|på arbejde|chef for|står i butik
      - hos {company_name:workplace=<Name>}|(hos|i|på|ved|fra|er) {company_name:big_employer=<Name>}
    owner: none
    priority: 6
    sentence: *own
    unless: >-
      (?!*job|arbejde|arbejdsplads|*vagt[er]|ansat|ansættelse|stilling|tager|fik|bestrider|løn|lønseddel|kommer fra|fra
      |finder du|du mig|chef|for|*afdeling[en]|butik|år|måned|uge|<ordinals>|to|tre|fire|fem|seks|syv|otte|ni|ti|fuldtid
      |deltid|<jobs>|<job_ending>)<telling_word>|^der|<not>|aldrig|<my> løn (står|ligger|er)
    examples:
      Jeg har nattevagter hos Securitas: {company_name: Securitas}
    counter_examples:
      Jeg har søgt fast arbejde hos Velux: nothing

  - id: da.food_allergy_loose
    kind: fact
    set: {predicate: food_allergy, subject: me}
    scope: sentence
    ignore: [negation]
    sentence: &own_allergy
      match: jeg|mig
      unless: /\?/|<not> <adv> allergi*|ingen|var|hvis|tror|han|hun|<relations>|<first_names>
    match: ^{content:foods} (?=... <by_allergy>)
    examples:
      Selleri er no-go for mig pga. allergi: {content: Selleri}
    counter_examples:
      Selleri spiser jeg gerne, jeg er ikke allergiker: nothing

  - id: da.food_allergy_referred_to
    kind: fact
    set: {predicate: food_allergy, subject: me}
    scope: message
    ignore: [negation]
    match: >-
      {content:foods} (?!... <foods>)(?=/[^?]{0,60}?/ (jeg er|er jeg) <adv> <affirmed><severity> allergisk (over for
      |overfor) (dem|det|den) <done>)
    unless: hvis|<foods> ... <foods>
    examples:
      Muslinger undgår jeg. Jeg er allergisk over for dem: {content: Muslinger}
    counter_examples:
      Muslinger undgår jeg. Han er allergisk over for dem: nothing

  - id: da.allergy_loose
    kind: fact
    set: {predicate: allergy, subject: me}
    scope: sentence
    ignore: [negation]
    sentence: *own_allergy
    match: ^{content:allergens} (?=... <by_allergy>)
    examples:
      Nikkel slår jeg ud af, jeg er allergiker: {content: Nikkel}
    counter_examples:
      Nikkel slår han ud af, han er allergiker: nothing
