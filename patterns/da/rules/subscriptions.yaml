# Whether a merchant is a subscription.
language: da
macros:
  # Said of rent and headaches too, so it needs a merchant that is known.
  recurring: tilbagevendende|en fast [<frequencies>] (betaling|udgift)
  listed: >-
    (stå|tælle|tælles|være|regnes|markeres|registreres|vises|noteres|føres|optræde|figurere|behandles|betragtes) [med]
  # The word for it, with its compounds and common misspellings.
  subscription: >-
    [måneds|års|kvartals|uge|streaming|mobil|telefon|avis|internet|fitness|tv-|musik|familie]/ab+on+[eo]?m[ae]n[tg]?/[er
    |et|stjeneste|saftale|sservice|sordning|sbetaling]|[måneds|års]abo|abb|abbo|subscription|medlemskab|fast (betaling
    |træk)|tilbagevendende (betaling|udgift|træk)|løbende (betaling|aftale)|abonnementsbaseret
  subscription_word: (?=...(abo*|abb*|*abonnement*|*sabo|løbende|subscription|medlemskab|fast|tilbagevendende))
  a_subscription: >-
    [et af (mine|vores)|et|en|mit|vores|noget] [helt] [eneste|fast|rigtigt|aktivt|betalt|løbende|almindeligt
    |<frequencies>] <subscription>
  subscribes: >-
    (abonnerer|abonere|abonnere|abonerer|subscriber) <mid> (på|til)|har <mid> [tegnet|fået|oprettet] [et]
    [løbende|fast|aktivt|digitalt|<frequencies>] <subscription_word><subscription> (på|hos|til|ved)|er <mid> [fast]
    abonnent (på|hos|af)|betaler <mid> [for] [et] [<frequencies>] <subscription_word><subscription> (på|hos|til)
  one_off: >-
    [et|en] (engangskøb|engangsbetaling|engangsbeløb|engangsudgift|engangsting|enkeltkøb|enkelt køb|enkeltstående
    (køb|betaling)|enkelt (billet|betaling|gang|tur|bestilling))
  not_subscription: >-
    (er|var) <adv> ((<not> <adv>|intet|ingen|på ingen måde|bestemt ikke) <a_subscription>|<affirmed><one_off>)

rules:
  - id: da.subscription
    kind: subscription
    set: {is_subscription: true}
    scope: sentence
    priority: 16
    match:
      - >-
        {merchant:merchant} (er|(kører|tæller|betales|(skal|bør|må) <adv> [gerne] <listed>) som|(skal|bør) <adv> være)
        <subscription_word><adv> <affirmed><a_subscription>
      - (?<=<I> [også|allerede|faktisk|jo]|^|og|/,/) <subscribes> {merchant:subscribed}
      - (?=<word> <I>)<subscribes> {merchant:subscribed}
      - >-
        (mit|vores) abonnement (på|hos|til) {merchant:subscribed=/.{2,40}?/} (?=bliver (?!opsagt)|koster|trækkes|fornyes
        |betales|løber|er (?!udløbet|slut|stoppet)|kører)
      - >-
        {merchant:proper_merchant} (abonnerer <I> på|(har|betaler) <I> [et] abonnement (på|hos|for|til)
        |(er|kører|har <I>) på abonnement|er noget [,] <I> abonnerer på)
      - <I> har [et] {merchant:merchants}/[- ]?/abonnement
      - >-
        <please> (marker|markér|markere|sæt|sætte|registrer|registrere|tilføj|tilføje|gem|noter|notere)
        {merchant:merchant_after} (som|til) [listen over|mine] <subscription_word><a_subscription>
      - >-
        ({merchant:known_merchant}|^{merchant:likely_merchant=<Name>} (?=<word> fast)) (betaler <I>|betales|er (?=fast)
        |trækkes|trækker|opkræver|bliver trukket|fornyes|kører) [(for|fast|automatisk|en gang|én gang|mig
        |os)+] [<other_sum>] <frequencies>
      - '{merchant:proper_merchant} er <adv> (en|et) [<word>] <word> [,] [som] <I> abonnerer på'
      - >-
        {merchant:merchant} (hører|skal) <adv> <affirmed>[med|til|stå|ligge] (til|blandt|på listen over) [mine] [faste]
        abonnementer[ne]
      - <I> holder {merchant:subscribed=<Name>} (i|som) abonnement
      - ^{merchant:proper_merchant=<Name>} (holder|får|har) <I> <adv> <affirmed>(i|som|på) abonnement
      - >-
        ^{merchant:known_merchant=<word> [<word>] [<word>]} [/[:=–-]/] <subscription_word><subscription> [,]
        (?=<frequencies> $)
      - >-
        ^{merchant:merchant=<word> [<word>] [<word>]} /=|=?->/ <subscription_word><a_subscription> (?=$|/,/
        |<frequencies>)
      - <start>{merchant:merchant=<word> [<word>]} betaler <I> <adv> <affirmed>(?<=fast) (for|til) (?=<frequencies>)
      - >-
        <my> {merchant:merchants}/[- ]?/abonnement (?=koster|fornyes|trækkes|kører|er <adv> <frequencies>
        |bliver (trukket|fornyet)|betales)
      - >-
        <I> betaler <adv> <affirmed>([<other_sum>] <frequencies> (for|til) {merchant:service}
        |(for|til) {merchant:service=<Name>} [<other_sum>] <frequencies>)
      - '{merchant:known_merchant} er <adv> <affirmed><recurring>'
      - >-
        {merchant:known_merchant} er <adv> <affirmed>(noget|en [<word>] (tjeneste|udgift)) [,] [som] <I> betaler [fast]
        [for|til] [fast] <frequencies>
      - >-
        {merchant:merchant} (må|kan|skal) du <adv> [gerne] <affirmed>(regne|tælle|markere|registrere|sætte|notere
        |betragte|føre) [med|op] som <subscription_word><a_subscription>
      - >-
        <I> har <adv> <affirmed>{merchant:services} [,] [og] (det|den|som|der|til) [koster] [mig
        |os] <other_sum> <frequencies>
      - <I> betaler fast (for|til) {merchant:merchants}
    optional: "{frequency:frequencies}"
    message:
      optional: >-
        ((det|den|de) (trækkes|trækker|bliver trukket|fornyes|betales|kører)|/[.]/ <I> betaler [for (det|den)]) <adv>
        [en gang] {frequency:frequencies}
    unless: opsagt|sagt op|opsige
    examples:
      Fitness World er et abonnement: {merchant: Fitness World, is_subscription: true}
      Jeg abonnerer på Weekendavisen og betaler hvert kvartal: {merchant: Weekendavisen, frequency: quarter}
      Podimo må du gerne regne som et abonnement: {merchant: Podimo}
    counter_examples:
      Er Tidal et abonnement?: nothing

  - id: da.not_subscription
    kind: subscription
    set: {is_subscription: false}
    scope: sentence
    ignore: [negation]
    priority: 14
    match:
      - >-
        {merchant:merchant} (?=(er|var) ...(abo*|abb*|*abonnement*|engangs*|enkelt*|fast|tilbagevendende|subscription
        |medlemskab))<not_subscription>
      - >-
        {merchant:merchant} (skal|ska|bør|burde|må) <adv> (?<=<not>|<not> <word>) <listed> (|som|på listen over|under)
        <subscription_word><a_subscription>
      - >-
        <please> (fjern|fjerne|slet|slette|tag|tage|pil|stryg) {merchant:merchant_after} (fra|som|af|ud af)
        [listen over|mine] abonnement*
      - <I> (har <not> [et|noget] abonnement (på|hos)|abonnerer <not> på) {merchant:subscribed}
      - "{merchant:proper_merchant} (har <I> (kun|bare) (købt|betalt) [til|hos] (én|en) gang|abonnerer <I> <not> på)"
      - >-
        (?<=er et abonnement (/,/|[,] men)) ({merchant:proper_merchant=<Name>} er [det]|det er
        {merchant:proper_merchant=<Name>}) <adv> (?<=<not>) $
      - '{merchant:merchant} er <adv> <not> noget [,] <I> (abonnerer på|betaler fast (for|til)|har abonnement (på|hos))'
      - '{merchant:merchant} skal <adv> <affirmed>(fjernes|slettes|ud|væk) (fra|af|som) [listen over|mine] abonnement*'
      - >-
        <start>(sæt|marker|markér|ret|registrer) {merchant:merchant_after} (til|som) <not> [at være] [et]
        [/-/]abonnement
      - >-
        (<start>(tæl|regn|marker|markér) <not>|(stop|hold op|lad være) med at (tælle|regne|markere|vise|kalde))
        {merchant:merchant_after} [med] (som|for) [et] abonnement
      - <I> (har <adv> (intet|ingen) abonnement (på|hos|til)|er <adv> <not> abonnent (på|hos)) {merchant:subscribed}
    examples:
      Bilka er ikke et abonnement: {merchant: Bilka, is_subscription: false}
      Power var et engangskøb: {merchant: Power, is_subscription: false}
    counter_examples:
      Hvis Bilka ikke er et abonnement, hvad så?: nothing

  - id: da.subscription_disputed
    kind: subscription
    set: {is_subscription: false}
    scope: message
    ignore: [negation, question, denied]
    match: >-
      (sat|markeret|registreret|noteret|står|tæller|vises|er) {merchant:proper_merchant=<Name>} [markeret|sat|noteret]
      (som|blandt|under) [et|mine] abonnement*/[.,?!]/ [men] det (er <adv> (forkert|en fejl)|passer <adv> <not>
      |er (det|den) <adv> <not>) (?=$|/[.,!]/)
    examples:
      Du har sat Silvan som abonnement. Det er forkert: {merchant: Silvan, is_subscription: false}
    counter_examples:
      Du har sat Tidal som abonnement. Det er rigtigt: nothing

  - id: da.subscription_it
    kind: subscription
    set: {is_subscription: true}
    scope: sentence
    priority: 13
    match: <start><it> er <subscription_word><adv> <a_subscription>
    optional: "{frequency:frequencies}"
    previous: &named {optional: <mentioned>}
    sentence: &topic
      optional: ^[men|og] {merchant:likely_merchant=<Name>} (?=er <my> <word> /,/|<word> <I> /,/|trækker)
    message: &earlier {optional: <listed_merchant>}
    examples:
      Det er et årsabonnement: {previous: "Jeg fandt en betaling til Canva.", merchant: Canva, frequency: year}
    counter_examples:
      Hvis det er et abonnement, så sig det op: nothing

  - id: da.not_subscription_it
    kind: subscription
    set: {is_subscription: false}
    scope: sentence
    ignore: [negation]
    priority: 13
    match: <start><it> (?=(er|var) ...(abo*|abb*|engangs*|enkelt*))<not_subscription>
    previous: *named
    sentence: *topic
    message: *earlier
    examples:
      Det er ikke et abonnement: {is_subscription: false}
    counter_examples:
      Er det ikke et abonnement?: nothing

  - id: da.subscription_answer
    kind: subscription
    set: {is_subscription: true}
    scope: message
    priority: 12
    previous: &asked
      match: >-
        ((er|ligner|ud til at være|som|ser|fandt|fundet) ... (abonnement|fast betaling|tilbagevendende
        |betaler for (løbende|fast))|abonnerer|(blandt|under|på listen over) abonnementer*) ... /\?/
      optional: [<mentioned>]
      unless: opsige|sige ... op|vil du (se|have en)
    match: >-
      ^[haha|øh|åh] [,] (ja|jep|jada|jeps|jo[w]|yes|korrekt|præcis|det er det (?!<not>)|det stemmer
      |det passer (?!<not>))(?!... <not>)
    optional: "{frequency:frequencies}"
    examples:
      Ja, hver måned: {previous: "Er Tidal et abonnement?", merchant: Tidal, frequency: month}
    counter_examples:
      Ja: {previous: "Vil du se dine abonnementer?"}

  - id: da.not_subscription_answer
    kind: subscription
    set: {is_subscription: false}
    scope: message
    priority: 12
    ignore: [negation]
    previous: *asked
    match: >-
      ^[haha|øh|hm|hmm|ej|åh] [,] (nej|næ|næh|nope|niks|nix|det er det ikke|overhovedet ikke|slet ikke|det var <adv>
      <one_off>)(?!tak (?![,] (det|den) (er|var)))
    examples:
      Nej da: {previous: "Er Silvan et abonnement?", merchant: Silvan}
    counter_examples:
      Måske: {previous: "Er Silvan et abonnement?"}

  - id: da.subscription_frequency_answer
    kind: subscription
    set: {is_subscription: true}
    scope: message
    previous: >-
      hvor (ofte|tit) (betaler du [for|til] [dit abonnement (hos|på|til)]|bliver|trækkes|fornyes)
      {merchant:named_merchant=<Name>} <asked>
    match: <reply> [den trækkes|jeg betaler] [en gang] {frequency:frequencies}
    examples:
      En gang om året: {previous: "Hvor ofte betaler du for Adobe?", merchant: Adobe, frequency: year}
    counter_examples:
      Hver uge: {previous: "Hvor ofte træner du?"}

types:
  service: {like: label, is: services}
  subscribed:
    until: (?!og <merchants>)<name_end>
    split: (?<!jem|bog|joe) og
    trim_start: både
    reject: ^(<small_words>|<adverbs>|<finite>|<wh>)
    is_not: [categories, work_things]
    max_words: 4
