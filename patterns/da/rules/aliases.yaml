# What a line on a bank statement really is.
language: da
macros:
  # Links that are strong enough for any name; those of `stands_for` need a known one.
  same_as: >-
    er <adv> (det (samme|sammen|sammme|same) [sted|firma] som|den samme [butik] som|samme (butik|firma|sted) som
    |lig med)|hedder (egentlig|egenlig|faktisk|rigtigt|i virkeligheden|bare)|er [bare|blot] (et andet navn
    |en forkortelse|en anden (skrivemåde|betegnelse|stavemåde)) for|er i virkeligheden|er <adv> (identisk med|kort for
    |forkortet for|(forkortelsen|bankens navn|firmanavnet|selskabsnavnet|et alias) (for|bag|på))
  stands_for: >-
    betyder|svarer til|(henviser|refererer) til|aka|alias|(kalder|kender) <I> [som|bare]|(må|kan|skal) du <adv> [gerne]
    <adv> (kalde|vise som|omdøbe til)|står for|dækker over|er [<adverbs>+]|<arrow>|skal (hedde
    |(vises|stå|læses|tolkes|forstås) som|omdøbes til)
  # Source code has these signs too, so the name after them must be a shop's or look Danish.
  arrow: >-
    /=|->|→/ (?=<merchants>|/[\p{L} ]{0,30}?(?:[æøåé]|\p{L}{3}(?:en|et)\b|bager|kaffe|pizz|parkering).*/)
  # Tells the prefilter what a statement line is likely to hold.
  line_ahead: (?=...(<digit>*|<terminals>|<processors>|aps|dk|kbh|mobilepay|www|com|bs))
  identifier: ^(?!<terminals>/_/|<processors>/_/)/_?[a-z\d]+(?:_[a-z\d]+)+|[a-z]\d\d?/$
  statement_line: /\w*(?:(?-i:[A-ZÆØÅ]{2,}[\w.\/-]*[ *_.\/|]+[A-ZÆØÅ\d*]|[A-ZÆØÅ]{2,}\d)|\w ?\*\w)\w*/

types:
  raw:
    longest: 70
    after: /[,;:!?]\s|\s\(|(?<=(?-i:[a-zæøå]))\s[-–]\s(?=(?-i:[A-Z]{2}))/|(men|at|og) /(?=\s)/
    trim_end: /(?<=\w)["”«]/|(på|i) [<my>] (konto*|netbank*|udtog*|udskrift*|listen|banken|oversigten)
    trim_start: >-
      /["“»]/|nej|ja|altså|forresten|btw|hej|posteringen|linjen|teksten|(det|den) (kryptiske|mystiske|mærkelige
      |underlige|der)|betalingen [til]|navnet|husk [at]|(det|den|dem) [,] der (hedder|står som)|[der] hedder
    reject: >-
      /(?-i:jeg|vi|du|det|den|der|er|har|at|hvis|når|som|min|mit|han|hun|ikke)/|^(det|den|jeg|han|hun|min|mit|hvad|er)
      |<identifier>|^<abbreviations> /\w{1,3}/$
    is_not: [first_names, places, abbreviations]
    max_words: 6
  descriptor: {like: raw, require: <statement_line>}
  lowercase_line: {like: raw, require: '<word> /\w*\d\w*/|/\w+ ?\*\w+/'}
  coded_line: {like: raw, require: '/\p{L}{2,} ?\*\p{L}\w+|\p{L}{2,}\*\p{L}{2}/|<word> (aps|a\/s|i\/s|ivs)'}
  starred_line: {like: raw, require: '(<processors>|^/(?-i:[A-Z]{3,6})/) /\* ?\w+/'}
  shouted: {like: raw, require: '/\w*(?:(?-i:[A-ZÆØÅ]{3}|[A-Z]{2} [A-Z]{2})|\d|\*)\w*/'}
  trade_name:
    until: >-
      /[,;!?(]|\s[-–]\s|\.\s/|og (det|den|jeg|skal)|så|men|hvor|som|altså|bare|(?!<Word>)(på|i)|der|fremover|tak|nede
      |oppe|ude|inde|henne|ovre|under et|fra nu|i stedet|plz
    trim_start: <my> [lokale]|bare|jo
    reject: ^(?!/(?-i:De[nt] \p{Lu})/*)(<small_words>|<adverbs>)|(?!<Word>)<finite>
    is_not: [imperatives, places, first_names]
    max_words: 5
  proper_trade_name: {like: trade_name, has: merchants, or_like: <capital>}
  # Where neither name looks like a statement line; a single unknown word may be a drug or a country.
  shop_name: {like: trade_name, has: merchants, or_like: '<Word> <word> ...|/\p{L}{4,}(?:en|et)/'}
  known_trade_name: {like: trade_name, is: merchants}

rules:
  - id: da.alias
    kind: merchant_alias
    scope: sentence
    unless: /\w=\w/|^(http|fejl*|error|iso|rfc|select|insert|update|delete|git|chmod|const|let|var|export|assert)
    match:
      - "{raw:shouted} (<same_as>) {name:trade_name}"
      - "{raw:raw} (<same_as>|står for|dækker over) {name:known_trade_name}"
      - "{raw:raw} hedder (egentlig|egenlig|i virkeligheden) {name:shop_name}"
      - "(?!/(?-i:[A-Z]{2})/ er){raw:raw=<Name>} er det samme som {name:shop_name}"
      - "{raw:shouted} (<stands_for>) {name:known_trade_name}"
      - >-
        {raw:descriptor} (står for|dækker over|betyder|svarer til|(henviser|refererer) til|(kalder|kender) <I>
        [som|bare]|(må|kan|skal) du <adv> [gerne] <adv> (kalde|vise som|omdøbe til)|<arrow>|er
        (bare|blot|faktisk|egentlig|altså|jo|såmænd|åbenbart|simpelthen|nemlig)|(viste|viser) sig at være
        |er <adv> navnet på|skal <adv> (hedde|(vises|stå|læses|tolkes) som)) {name:proper_trade_name}
      - >-
        ((når|hvis|hver gang) (der står|du ser|(banken|den) skriver)|^ser du|^står der|^kommer der [en <word> fra])
        {raw:raw} [,] [på kontoen|på kontoudtoget] [,] [så] (er det|betyder det|menes der|mener (de|den)
        |er der tale om) <adv> {name:trade_name}
      - >-
        (hedder|står som|vises som) {raw:shouted} (på|i) (kontoudtog*|kontoen|netbank*|banken) [,] men
        (kald den|kald det|det er|hedder) <adv> {name:trade_name}
      - >-
        {raw:shouted} og {name:proper_trade_name=/.{2,40}?/} er <adv> (det samme|den samme|(én|en|ét|et) og samme $|[(én
        |en|ét|et) og] samme (butik|sted|firma|forretning|kæde|virksomhed))
      - >-
        {name:known_trade_name=<Name>} (står som|hedder|vises som|optræder som|dukker op som|kommer ind som)
        {raw:shouted=/.{2,40}?/} (på|i) [<my>] (kontoudtog*|konto*|netbank*|banken|udtog*)
      - med {raw:shouted} menes [der] {name:trade_name}
      - bag [navnet|posteringen] {raw:shouted} gemmer [der] sig {name:trade_name}
      - >-
        (posteringen|linjen|det [,] der (hedder|står som)|(dem|den) [,] der hedder) {raw:raw=/.{2,40}?/} [,] [det] (er
        |betyder|dækker over|(kommer|stammer|er) fra) <adv> {name:proper_trade_name}
      - >-
        <line_ahead>{raw:descriptor} er <adv> (<my>|en|et) [lokale] <word> [,] [(den|det|de|han|hun|der|som) hedder]
        {name:proper_trade_name=<Name>}
      - "{raw:coded_line} (er (bare|faktisk|altså|egentlig)|betyder|står for|dækker over|<arrow>) {name:trade_name}"
      - <start>(slå|flet|læg) {raw:descriptor} sammen med {name:proper_trade_name}
      - "{raw:lowercase_line} [,] ([det] er <adv>|betyder|<arrow>) {name:known_trade_name}"
      - >-
        <start>(omdøb|vis|kald|omdøbe|ret|erstat|udskift|læs) [bare|altid] {raw:descriptor} (til|som|for|med
        |under navnet) {name:trade_name}
      - '{raw:starred_line} er <adv> (?=<Word>){name:proper_trade_name}'
    examples:
      NETTO FO er det samme som Netto: {raw: NETTO FO, name: Netto}
      PAYPAL *ACME|EU er det samme som Acme: {raw: PAYPAL *ACME|EU, name: Acme}
    counter_examples:
      Held er det samme som dygtighed: nothing
      MAX_SIZE = Infinity: nothing
      Myanmar er det samme som Burma: nothing

  - id: da.alias_by_shape
    kind: merchant_alias
    scope: sentence
    # A card terminal's name, then capitalised words and figures, then the shop: "Zettle KB 22 er Kaffebaren".
    tokens:
      - - {lexicon: terminals, slot: "raw:raw"}
        - {TEXT: {REGEX: "^[^a-zæøå]"}, OP: +, slot: "raw:raw"}
        - {LOWER: {IN: [er, "="]}}
        - {IS_TITLE: true, OP: +, slot: "name:trade_name"}
    examples:
      SumUp Kaffe Bar er Kaffebaren: {raw: SumUp Kaffe Bar, name: Kaffebaren}
    counter_examples:
      SumUp er smart: nothing

  - id: da.alias_plain
    kind: merchant_alias
    scope: sentence
    match: >-
      <line_ahead>{raw:descriptor=/(?<!\S)(?-i:[A-ZÆØÅ\d_.-]+
      ?\*[^a-zæøå]{1,40}?|[A-ZÆØÅ]{2}[^a-zæøå]{0,30}(?:\d|APS
      |ApS)[^a-zæøå]{0,20}?)/} (er|<arrow>) (?=<Word>){name:proper_trade_name}
    unless: ^(iso|rfc|http|gpt|ds|en|vm|em|ol)|/\w=\w/
    examples:
      På kontoen ser du, BGR 4410 er Bagerhjørnet: {raw: BGR 4410, name: Bagerhjørnet}
    counter_examples:
      ISO 8601 er Standarden: nothing

  - id: da.alias_answer
    kind: merchant_alias
    scope: message
    previous:
      match: >-
        (hvad (er|dækker|står|betyder|gemmer|skal jeg kalde)|hvilket navn|hvem (er|står bag|gemmer)|kender ikke
        |hvilken (butik|forretning)|genkende*|(ved du|fortælle mig|sige [mig]) [,] hvad|kender du) ... /\?/
      optional: >-
        {raw:shouted=/(?<![^\s"“»])(?-i:[A-ZÆØÅ]{2}[A-ZÆØÅ\d*_.\/&-]*(?:\s[A-ZÆØÅ\d*][A-ZÆØÅ\d*_.\/&-]*(?!\w)){0,5})/}
    match: <reply> [kald den|vis|(det|den) hedder|<my> <word> [,] (?=<Word>)] <adv> {name:proper_trade_name}
    examples:
      Det er Kaffebaren: {previous: "Hvad dækker KB 22 APS over?", raw: KB 22 APS, name: Kaffebaren}
    counter_examples:
      Aner det ikke: {previous: "Hvad dækker KB 22 APS over?"}

  - id: da.alias_request
    kind: merchant_alias
    scope: sentence
    ignore: [question, negation]
    match: (kan|vil|gider) du <adv> (vise|omdøbe|kalde|rette) {raw:descriptor} (til|som|for) {name:proper_trade_name}
    examples:
      Kan du omdøbe BGR 4410 til Bagerhjørnet?: {raw: BGR 4410, name: Bagerhjørnet}
    counter_examples:
      Kan du vise ISO 8601 som tabel?: nothing

lexicons:
  # Shouted like a statement line, but no shop.
  abbreviations: >
    dkk, eur, usd, gbp, sek, nok, pdf, csv, html, css, sql, json, xml, api, url, http, cpu, ram, gpu, usb, co2, eu, fn,
    nato, bnp, åop, su, atp, cpr, cvr, moms, etf, ask, kpi, roi, gdpr, ai, it, hr, pc, tv, sms, bmi, adhd, dna, asap,
    faq, vpn, ci, pr, mvp, aws, gcp, tcp, ip, dns, ssd, hdmi, ssh, ssl, tls, jwt, npm, bmw, vw, gpt, llm, utf, pal, led
  processors: mp, sq, sp, iz, pp, crv, nets, pay, vipps, sumup, zettle, paypal, google, mob, klarna, stripe
  terminals: zettle, izettle, sumup, nets, paypal, dankort-nota, dk-nota, vipps, nayax, flatpay
