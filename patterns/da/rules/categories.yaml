# Corrections of a merchant's category.
language: da
macros:
  charge: >-
    (betaling|postering|transaktion|køb|træk|beløb|overførsel|udgift|regning|hævning|abonnement)[en|et|ket|er|erne|ene]
    (til|fra|hos|i|på)|posteringen|alt (fra|hos|i)
  it: det|den|de|dem|den der|det der|den her|det her
  under: "[(ind|over|hjemme|til) ](under|i|til|som|på) [kategorien|kategori]"
  # Verbs that put a merchant in a category, up to the category itself.
  belongs: >-
    (hører|høre|henhører|falder|sorterer) <adv> <under>|tilhører [kategorien]|(må|kan|skal) du <adv> [gerne] (rykke
    |flytte|sætte|lægge|rette|smide|kategorisere|placere|regne|tælle|bogføre|putte|ændre|registrere) <under>|(skal|ska
    |sku|bør|burde|skulle|må) <adv> [altid|fremover|gerne|godt] [have været|have ligget|have stået|ligge|være|stå|høre
    |gå|kategoriseres|flyttes|placeres|tælle|tælles|regnes|bogføres|konteres|posteres|tagges|mærkes|markeres
    |klassificeres|rykkes|lægges|sættes|ryge|havne|komme|registreres|rettes|ændres|føres|vises|optræde|figurere|sorteres
    |grupperes|betragtes|behandles|lande|smides|puttes|omkategoriseres|med] <adv> <under>|passer <adv> (bedre
    |bedst) <under>|(regner|tæller|betragter|bogfører|kategoriserer) <I> <adv> (som|under|for)|(skal|ska|sku|skulle|bør
    |burde) <adv> [altid] (være|hedde (?=<categories>))|(tæller|går|ryger) <adv> [ind] (som|under)|bedes (henført
    |placeret|flyttet|lagt|sat|kategoriseret|rettet|ændret|bogført) <under>|vil <I> <adv> [gerne|helst
    |hellere] <have> [flyttet|lagt|sat|placeret|stående|kategoriseret] <under>|bliver (regnet|kategoriseret|lagt|sat
    |flyttet) <under> (?<=vil ... at ...)
  is_really: (er|var) <adv> [for (mig|os)|hos (mig|os)] [altid] [en|et]
  but_it_is: >-
    [/[,;.–-]/] (men|[men|og] (det|den|de) (er|var|<belongs>)|men (er|<belongs>)|derimod|snarere|nærmere) <adv> [en|et]
  right: "[/\"/] {category:category}/(?!-\\w)/ [/\"/]"
  # Orders to move a merchant.
  refiling: >-
    (ryk|rykke|tag|flyt|flytte|ret|rette|sæt|sætte|læg|lægge|kategoriser|kategorisér|kategorisere|omkategoriser|placer
    |placér|placere|skift|ændr|ændre|bogfør|marker|markér|registrer|smid|smide|put|putte|tæl|tælle|regn|regne|skifte
    |bogføre|markere|omkategorisere|konter|kontér|kontere|klassificer|klassificér|klassificere|registrere|registrér
    |omplacer|behandl|betragt|før|føre|postér|poster|grupper) <adv> [altid|fremover|venligst] [kategori[en] (på|for)]
  wrongly: >-
    (ikke|ik|ikk|not|i stedet for|istedet for|fremfor|frem for|fra) [en|et] [<under>] {wrong_category:category}
    |(?<=<categories> [,] [og])<not> [<under>] {wrong_category:own_category=<word>}
  subcategory: >-
    (underkategori[en]|undergruppe[n]|nærmere bestemt|mere præcist) [/:/] {subcategory:label}
    |<categories> /[>→]/ {subcategory:label}
  # The complaint that names the category as it stands now.
  filed: >-
    ((sat|lagt|fået|anbragt|smidt|puttet|markeret|kategoriseret|placeret|ligger|står|havnet|havne|havner|ender|ryger
    |røget|landet|lander|vises|optræder|figurerer|bogført|talt med|endt|registreret|sætter|lægger
    |kategoriserer) /[^.!?]{0,50}?/ <under>|(kalde|kalder|kaldt) (/[^.!?]{2,40}?/ for|det|den)|(skal|hører|bør) (<Name>
    |<not>) [ligge|stå|være|tælle|til|hjemme] <under>|er i kategori[en]|er [altså|jo|da] <not>|^<Name> (?=som
    |under)<under>|(gættede|gætter|tror) /[^.!?]{2,40}?/ er) {wrong_category:category}
  nothing_to_do_with: har (intet|<not> noget) med {wrong_category:category} at gøre
  misfiled: >-
    (sat|lagt|fået|anbragt|smidt|puttet|kategoriseret|placeret|er|står|ligger) {merchant:named_merchant=<Name>}
    (?=<under>)|{merchant:named_merchant=<Name>} (?=ligger|står|havner|ender|bliver ved|(skal|hører|bør) <not>
    |er (i kategori*|[altså|jo|da] <not>|forkert|havnet|sat|lagt|kategoriseret))
  shop_noun: >-
    /.*(?:huset|gården|hallen|kroen|baren|biksen|butikken|shoppen|centret|centeret|klubben|bageriet|hjørnet)/
    |/.*(?:stuen|salonen|værkstedet|grillen|kiosken|caf[eé]en|apoteket|pizzeriaet|bageren|frisøren|tandlægen)/
    |/.*(?:kantinen|slagteren|handleren|klinikken|skolen|foreningen|hytten|kælderen|tanken|manden|[^s]sen)/
  listed_merchant: '{merchant=<merchants>[ /\d{1,4}(?![\d.,]* ?kr)/]}'
  # The merchant that an earlier message spoke of.
  mentioned: >-
    (hos|til|fra|er|var|lagt|sat|kategoriseret|placeret|markeret|registrere|placere|markere|sætte|lægge|kategorisere
    |tilføje|flytte|smidt|betalt|posteringen|betalingen|skal|hører|om|med|at|for|kategori skal|abonnerer du på)
    [/"/]{merchant:named_merchant=<Name>}|(^|(?<=/[.!?:]/)) [/"/]{merchant:named_merchant=<Name>}[/"/]
    (?=ligner|er|ligger|står|ser|trækker|bliver|har|blev|på|/[(:,]/)

types:
  category: {pattern: <categories>}
  own_category:
    like: label
    is_not: [categories, merchants]
    max_words: 3
    reject: "^(<small_words>|<adverbs>|<finite>|engangs*|enkelt*|forkert|rigtig*|fin[t]|dyr[t|e]|billig*|/\\d+/)"
  proper_merchant: {like: merchant, or_like: <capital>}
  # With a category that no list holds, a definite noun is just a thing: "billedet skal stå under overskriften".
  likely_merchant: {like: merchant, or_like: '(?=<Word>)/.*(?<!en|et|ne)/|<shop_noun>'}
  known_merchant:
    longest: 60
    after: >-
      /[,;:!?(]\s|\s\(|\s[-–]\s/|(?!/(?-i:OK|Super) (?-i:\p{Lu})/*)(<small_words>|<finite>|<openers>|<adverbs>|synes
      |husk|forkert|galt|fejl|igen|(?<!-)(regning*|køb[et]|betaling*|postering*)) (?<!og|/\./
      <word>)/(?=\s|$)/(?!/(?-i:[A-Z])-/*)
    split: (?<!jem|bog|joe) og|/ \+ /
    trim_start: og|/"/
    trim_end: /"|-(?:k(?:ø|oe)b\w*|betaling\w*|postering\w*|abonnementet)/|købet|betalingen|posteringen
    has: merchants
    is_not:
      [categories, small_words, adverbs, openers, relations, passing_things, abstractions, pastimes, foods, first_names,
       work_things]
    max_words: 5
  merchant:
    like: known_merchant
    or_like: >-
      <capital>|<shop_noun>|/[\w*.&'+-]+(?:\s[\w*.&'+-]+)?(?<!en|et|ne)/
  merchant_after: {like: merchant, after: "^(<charge>|lige|også|bare)", reject: "<small_words>(?<!og)|<finite>"}
  named_merchant:
    trim_start: er|købet|betalingen|posteringen|skal|hører
    is_not: [categories, small_words, adverbs, openers, finite, wh, months, weekdays]
    max_words: 5

lexicons:
  # Subjects of sayings, which their capital would make a shop.
  abstractions: >
    kærlighed[en], lykke[n], venskab[et], ægteskab[et], tillid, respekt, tid[en], penge, frihed, søvn, livet, verden,
    danmark, naturen, viden, erfaring, held

rules:
  - id: da.category
    kind: category_correction
    scope: sentence
    ignore: [negation]
    match:
      - "{merchant:merchant} <is_really> <affirmed><right> [,] [og] <adv> <wrongly>"
      - >-
        {merchant:merchant} (<is_really> <not> <adv> [en|et]|(skal|hører|bør|burde|skulle) <adv> <not>
        [ligge|være|stå|kategoriseres|tælle|regnes] [<under>]) {wrong_category:category} (<but_it_is>|[,] men <under>)
        <right>
      - "{merchant:merchant} (<belongs>) <affirmed><right>"
      - >-
        {merchant:known_merchant} <is_really> (?!abonnement*)<affirmed><right> (?=$|/,/|og|for|fremover|hos mig|i mit
        |<not>)
      - >-
        {merchant:proper_merchant} er (jo|altså|faktisk|da|egentlig|nu) (?!abonnement*)<right> (?=$|/,/|og|for|fremover
        |hos mig|i mit)
      - "{merchant:proper_merchant} er <adv> <right> [,] [og] <not> {wrong_category:own_category}"
      - <charge> {merchant:proper_merchant=<Name>} er <adv> (?!abonnement*)<affirmed><right> (?=$|/,/|og)
      - "^{merchant:proper_merchant=<Name>} /=|=?-?>|→/ (?!abonnement*)<affirmed><right> (?=$|/,/|<not>)"
      - "{merchant:merchants} /=|->|→|:/ <right> (?=$|/,/|<not>)"
      - >-
        {merchant:merchant} (skal|bør) <adv> [flyttes|rykkes|ændres|rettes|væk|ud] (fra|af) {wrong_category:category}
        [og] <under> <right>
      - <start>giv {merchant:merchant_after} kategorien <right>
      - <start><right> er <adv> <affirmed>den (rigtige|korrekte|rette) kategori (for|til) {merchant:merchant_after}
      - >-
        {merchant:merchant} har (intet|<not> noget) (med {wrong_category:category} at gøre|at gøre <under>
        {wrong_category:category}) <but_it_is> <right>
      - (?<=<word>) er {merchant:proper_merchant=<Name>} <adv> <affirmed><right> [,] [og] (?=<not>)<wrongly>
      - >-
        kategori[en] (for|på|til) {merchant:merchant_after} (er forkert <but_it_is>|skal [være|ændres til|rettes til]
        |bør være|er) <right>
      - >-
        (vil <I> [gerne]|<I> vil [gerne]) <have> [flyttet] {merchant:merchant_after} [flyttet|lagt|sat|kategoriseret
        |placeret|bogført|rykket|stående|talt [med]|regnet] <under> <right> (<done>|i stedet|<not>|fremover)
      - >-
        {merchant:merchant} (er|ligger|står) <adv> [havnet|endt|kategoriseret|sat|lagt]
        (forkert|<under> {wrong_category:category}) <but_it_is> <right>
      - >-
        (du har|har du) (sat|lagt|kategoriseret|placeret|smidt|puttet) {merchant:merchant_after}
        (forkert|<under> {wrong_category:category}) <but_it_is> <right>
      - >-
        ^(?!<refiling>){merchant:known_merchant=<word> [<word>] [<word>]} under <right> (?=$|/,/|tak|please|<not>
        |i stedet|fremover)
      - >-
        {merchant:proper_merchant=<Name>} /[:=,–-]/ kategori [/:/] <right>
    optional: [<wrongly>, <subcategory>]
    message:
      optional: [<filed>, "/[.!]/ (ikke|ik) {wrong_category:category} <done>", <nothing_to_do_with>]
    previous: {optional: <filed>}
    examples:
      Netflix er underholdning, ikke abonnement:
        {merchant: Netflix, category: Underholdning, wrong_category: abonnement}
      Bauhaus er ikke hobby, det er bolig: {merchant: Bauhaus, category: Bolig}
    counter_examples:
      Er Wolt takeaway, ikke transport?: nothing
      Bilen skal på værksted: idiom
      is lidl under transport: chitchat

  - id: da.category_then_contrast
    kind: category_correction
    scope: message
    ignore: [negation]
    match: >-
      <start>{merchant:likely_merchant=<Name>} er <adv> <affirmed><right> /[.!]/ ((ikke|ik) {wrong_category:category}
      <done>|(det|den) <nothing_to_do_with>)
    examples:
      DLG er foder. Det har intet med mad at gøre: {merchant: DLG, category: Foder, wrong_category: mad}
    counter_examples:
      DLG er ikke foder. Ikke mad heller: nothing

  - id: da.category_order
    kind: category_correction
    scope: sentence
    ignore: [negation, question]
    match: >-
      (<start>|(kan|vil|ka|gider|kunne) du <adv> [være sød <to>|venligst]|du (skal|må|kan|bør|bedes) <adv> [gerne]
      |vær (sød|venlig) <to>|husk <to>) <refiling> {merchant:merchant_after} [fra <word> [pleje]] <under>
      (?!abonnement)<right> (?=$|/[,>-]/|kategorien|og|med|<not>|i stedet|fremover|fra nu|tak|for|så|næste)
    optional: [<wrongly>, <subcategory>]
    unless: <digit> (kr|kroner)|(sæt|læg|flyt) (/[\d.]+/|penge*|resten)
    examples:
      Flyt Biltema til bil: {merchant: Biltema, category: Bil}
    counter_examples:
      Flyt 500 kr til opsparing: nothing

  - id: da.category_inverted
    kind: category_correction
    scope: sentence
    ignore: [negation]
    match:
      - >-
        (?<=<word>) (skal|bør|hører|tæller|går) {merchant:likely_merchant=<Name>} <adv> [altid]
        ([ligge|være|stå|kategoriseres|tælle|regnes|bogføres|til|hjemme] <adv> <under>|være) <affirmed><right>
      - ^<under> <right> (skal|hører) {merchant:proper_merchant=<Name>} (?!<not>)
      - >-
        når <I> (handler|køber [<word>]|betaler|tanker) (i|hos|på|til) {merchant:proper_merchant=<Name>} [,] [så] er det
        <adv> [altid] <affirmed><right>
    optional: <wrongly>
    examples:
      Fra nu af skal Shell stå under benzin: {merchant: Shell, category: Benzin}
      Når jeg handler i Normal, er det husholdning: {merchant: Normal, category: Husholdning}
    counter_examples:
      Skal Shell stå under benzin?: nothing

  - id: da.own_category
    kind: category_correction
    scope: sentence
    priority: 14
    ignore: [negation]
    match:
      - "{merchant:merchant} (<belongs>) <affirmed>(?<=kategorien) {category:own_category}"
      - <start><refiling> {merchant:merchant_after} (under|i|til) kategorien {category:own_category}
      - <start>(kategoriser|kategorisér) {merchant:merchant_after} som {category:own_category}
      - >-
        {merchant:likely_merchant} (hører <adv> [til|hjemme|ind] under|(skal|bør|burde) <adv>
        ((ligge|stå|gå|flyttes|ind|over|placeres|bogføres) under|(kategoriseres|regnes|bogføres|konteres|tælle|tælles
        |stå) som)) <affirmed>{category:own_category}
      - >-
        {merchant:proper_merchant} er <adv> <affirmed>{category:own_category=<word> [<word>]} [,] [og]
        (?=<not>)<wrongly>
      - >-
        <start>(flyt|ryk|sæt|læg|placer|placér|bogfør) {merchant:merchants} [over|ind] under
        {category:own_category=<word>} (?=$|/,/|i stedet|fremover|tak)
      - <start><refiling> {merchant:merchant_after} fra {wrong_category:category} til {category:own_category}
    optional: <wrongly>
    examples:
      Kategoriser Jagtstuen som friluftsliv: {merchant: Jagtstuen, category: Friluftsliv}
    counter_examples:
      Jagtstuen skal ikke i kategorien friluftsliv: nothing
      Billedet skal stå under overskriften: nothing
