# What no template foresees about a merchant: a topic near its value, among words that cannot change the sense.
language: da
macros:
  subscription_talk: >-
    <subscription>|abonnement*|<frequencies>|betaler|betales|betaling*|trækket|trækkes|trækker|fornyes|kører|løbende|for
    |fra|måned*|år[et]|kvartal*|uge[n]|bundet|tegnet|får (?=<I>)|du (?=mangler)|(?<=du) mangler|listen|blandt|hører
    |skal (?=<adv> (stå|tælle*|med|regnes))|stå|tælle[s]|regnes|automatisk|noget|nogen|tale om|om|købet|udgift*|aktivt
    |almindelig*
  filing_verb: >-
    kategori*|omkategori*|regne[s|r]|tælle[s|r]|placer*|bogfør*|konter*|registrer*|klassificer*|ser|betragte[r|s]
    |flytte[s|t]|ændre[s|t]|rette[s|t]|høre[r]
  naming: >-
    navn[et]|hedde[r]|kald*|vis[t|e|es]|forstå[s]|læs[e|es]|tolk*|betyder|gemmer|bag|optræder|figurerer|samme|altså
    |dækker|skriv*|forkortelse[n]|omdøb*|dvs|er fra|stammer|kommer fra|står (som|for)|lig
  title_case: /(?-i:\p{Lu}\p{Ll})[\w'&-]*+/
  capitals: /(?-i:[A-ZÆØÅ\d][A-ZÆØÅ\d._\/&-]*)/
  bank_line: /(?<![\w*.\/-])(?=(?-i:[A-ZÆØÅ]{2}))/<capitals>(/ ?\* ?| /<capitals>)+

types:
  shop: {like: named_merchant, has_not: [first_names, wordlike_names, places]}

rules:
  - id: da.subscription_loose
    kind: subscription
    set: {is_subscription: true}
    frame: ["<subscription_word>(<subscription>|abonnementerne)", "{merchant:merchants}"]
    priority: 6
    optional: "{frequency:frequencies}"
    sentence:
      match: <I>|<my>|du mangler|(?<!der) er|løber|kører
      unless: /\?/|han|hun|<close_kin>|<first_names>|^(?!<I>)<Name> har (?!<I>)
    unless: >-
      (?!<subscription_talk>|<merchants>)<telling_word>|<not>|aldrig
    examples:
      TV 2 Play betaler jeg fast abonnement på hver måned: {merchant: TV 2 Play, frequency: month}
    counter_examples:
      Jeg kigger på et abonnement hos Zetland: nothing

  - id: da.not_subscription_loose
    kind: subscription
    set: {is_subscription: false}
    scope: sentence
    priority: 15
    ignore: [negation]
    match:
      - (?<=er <word> [<word>] /,/) [og] <not> [et|noget] abonnement (?=$|/,/)
      - <start>[et|noget] abonnement er (det|den) <adv> (?<=<not>) (?=$|/,/)
    message: <listed_merchant>
    examples:
      Jeg køber tit kaffe i 7-Eleven. Et abonnement er det dog ikke: {merchant: 7-Eleven}
    counter_examples:
      Et abonnement er det dog ikke: nothing

  - id: da.no_subscription_loose
    kind: subscription
    set: {is_subscription: false}
    scope: sentence
    priority: 6
    ignore: [negation]
    frame:
      - >-
        (<not>|intet|aldrig) [(tale om|haft|tælles|med|til|mine|blandt|et|noget|som|<adverbs>)+] abonnement*
        |abonnement (?=er <Name> <adv> $)(?=... <not>)|engangs(køb|betaling|udgift|foreteelse|fornøjelse|ting)
      - "{merchant:merchants}"
    unless: >-
      (?!<subscription_talk>|<merchants>|engangs*|enkelt*|bestilling*|køb|indkøb|intet|haft|var|skal|men
      |handler)<telling_word>|/\?/|<not> [et|en] engangs*|<not> (kun|bare)|længere|<first_names>
      |^(?!<I>)<Name> har (?!<I>)
    examples:
      Der er ikke tale om et abonnement hos Wolt: {merchant: Wolt}
    counter_examples:
      Jeg har ikke råd til et abonnement hos SATS: nothing

  - id: da.category_loose
    kind: category_correction
    scope: sentence
    priority: 6
    ignore: [negation, question]
    within: 80
    frame:
      - >-
        (?<!<not>|stedet for|frem for|fremfor|end)((under|kategorien|(over|ind) i)|(?<=<filing_verb> ...)(som|for|til)
        |(rigtige|rette|korrekte) [kategori] er) <right> (?=$|/,/|og|<not>|i stedet|frem for|fremfor|fremover|fra nu|tak
        |hjemme)
      - "(?<!(skal|skulle) (i|til|på))({merchant:merchants}|(?<=<word>){merchant:shop=<Name>})"
    sentence: >-
      skal|bør|burde|hører|retteligt|foretrække*|hellere|gerne|^kan <Name> <not>|<I> (ser|regner|tæller)|rigtige
      |korrekte|fremover|venligst
    optional: <wrongly>
    unless: >-
      <wh>|^(skal|bør|hører|er)|(?<!^kan /[^,.?!]{1,40}/)<not> (?![<under>] <categories>)|aldrig|om <Name>|eller|se|vis|vide
      |brugt|bruge|tilføj*|<digit>* kr|abonnement* $|(ligger|står|lagt|sat|havnet) ... under <categories> /,/|hvis
    examples:
      Kan Bauhaus ikke komme over under bolig?: {merchant: Bauhaus, category: Bolig}
    counter_examples:
      Jeg vil gerne se Netto under dagligvarer: nothing

  - id: da.alias_loose
    kind: merchant_alias
    scope: sentence
    priority: 6
    frame:
      - "(?=<bank_line>)<line_ahead>{raw:descriptor=<bank_line>}"
      - >-
        {name:proper_trade_name=(?<=<word> [,])<title_case> [<title_case>]|<merchants>(?<=/(?-i:\p{Ll})/)}
    sentence: <naming>
    unless: >-
      (?!<naming>|<merchants>|skal|bør|burde|må|vil|kan|du|gerne|have|for|fra|og|stedet|at|brug[er]|bank*|netbank*
      |konto*|måde|postering*|træk*|betaling*|linje*|oversigt*|fremover|rigtige|butik*|firma*|forretning*|når|hver
      |gang)<telling_word>|<not>|/\?/|^(iso|rfc)|/(?<= )(?-i:Hos)\b/
    examples:
      Skriv Føtex i stedet for FTX 0412: {raw: FTX 0412, name: Føtex}
    counter_examples:
      Vis FTX 0412 og Føtex for sidste måned: nothing
