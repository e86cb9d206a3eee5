# Statements that no template foresees: a topic near its value, in a sentence with nothing else going on.
language: da
macros:
  # Whatever could make the sentence something other than a plain statement about the speaker.
  not_plain: >-
    /\?/|<not>|aldrig|ingen|intet|uden|hvis|<wh>|skal|skulle|vil|ville|kunne|bør|burde|var|havde|blev|fik|engang|snart
    |overvejer|håber|ønsker|tænker|tror|siger|sagde|læst*|hørt*|anbefal*|mål*|fx|eksempel*|du|din|dit|han|hun|hans
    |hendes|man|folk|mange|deres|gennemsnit*|<relations>[s|en|ens]|<first_names>[s]|^[<openers>+] <imperatives>
  speaker_or_nobody: <I>|<my>|herhjemme|hos os|^der (står|ligger|er|tikker|ryger|går|kommer|lander)
  # The sum is something that moved, or one of several.
  not_a_balance: >-
    /\d{3}\D{3,}\d[\d.]{3}/|<periods>|fra|ind|ud|af|mere|mindre|ekstra|rente*|afkast*|gebyr*|koster|pris*|mangler
    |(taget|hævet|brugt|flyttet|overført|betalt|indsat|tabt|steget|faldet|søgt|tilbud*|godkendt|afvist|afdrag*|ydelse*)
    |(tager|hæver|bruger|flytter|overfører|betaler|sætter|lægger|sparer|søger|låne|spare|ser|kigger|brug for|råd)
  balance: (?=<large_sum>/[\w.]*/)<sum>
  by_allergy: >-
    (pga[.]|på grund af|grundet|det er [en]|jeg er <adv> <severity>) (allergi|allergiker|allergisk)
    (?=$|/[,.]/|jeg|over for (dem|det))
  your_replies: dine (svar|forklaringer|beskeder)|når du svarer

rules:
  - id: da.savings_loose
    kind: emergency_fund
    frame: [<savings>|<rainy_days>, <balance>]
    scope: sentence
    owner: none
    priority: 6
    sentence: <speaker_or_nobody>
    unless: [<not_plain>, <not_a_balance>, <savings> til, <owed>]
    examples:
      Der ligger 25.000 kr klar til uforudsete udgifter: {amount: 25000}
    counter_examples:
      Jeg har taget 5.000 kr fra opsparingen: nothing

  - id: da.debt_loose
    kind: debt
    frame: [<owed>, <balance>]
    scope: sentence
    owner: none
    priority: 6
    sentence: <speaker_or_nobody>
    optional: <lender>
    unless: [<not_plain>, <not_a_balance>, <savings>|værd|friværdi|loft|maks*|grænse*|eftergivet|indfriet|afviklet]
    examples:
      Der står 13.400 kr i kreditkortgæld, som jeg slæber rundt på: {amount: 13400}
    counter_examples:
      Jeg har søgt om et lån på 50.000 kr: nothing

  - id: da.income_loose
    kind: income
    frame: [i løn|udbetalt|efter skat|<my> <pay>, <balance>, "{period:periods}"]
    scope: sentence
    owner: none
    priority: 6
    sentence: <speaker_or_nobody>
    unless:
      - <not_plain>
      - <not_income>|<gross>|/\d{3}\D{3,}\d[\d.]{3}/|af|fra|betaler|giver|bruger|sparer|sætter|lægger|koster|husleje*
      - tilbud*|tilbyder|ansatte|medarbejder*|euro|dollar*|tilbage|til overs|steget|faldet|mere|mindre|ekstra
    examples:
      Der tikker 27.600 kr i løn ind hver måned: {amount: 27600, period: month}
    counter_examples:
      Jeg sparer 2.000 kr af min løn op hver måned: nothing

  - id: da.pension_loose
    kind: pension
    frame: [<pension>, <percent>]
    scope: sentence
    owner: none
    priority: 6
    sentence: <speaker_or_nobody>
    optional: "{provider:pension_providers}"
    unless:
      - <not_plain>
      - /(?:%|procent).*(?:%|procent)/|afkast*|steget|faldet|tabt|vokset|givet|giver|omkostning*|gebyr*|aktier|skat*
      - rente*|risiko*|sikker|obligation*|investeret|afgift*|på pension|mere|mindre
    examples:
      Hele 21 procent sætter jeg af til pension: {percentage: 21}
    counter_examples:
      Min pension har givet 9 % i år: nothing

  - id: da.employer_loose
    kind: employer
    frame: ["hos {company_name:workplace=<Name>}", "(mit|på|fast*) [<word>] (job|arbejde)|*vagter|min løn|ansat"]
    scope: sentence
    owner: none
    priority: 6
    within: 20
    sentence: jeg|mig|mit
    unless:
      - <not_plain>|søg*|ansøg*|*samtale*|tilbud*|kunde*|besøg*|møde*|drømme*
      - gamle|tidligere|forrige|op|haft|været|stopper|stoppet|fyret|mistet|sidste
    examples:
      Jeg har nattevagter hos Securitas: {company_name: Securitas}
    counter_examples:
      Jeg har søgt fast arbejde hos Velux: nothing

  - id: da.subscription_loose
    kind: subscription
    set: {is_subscription: true}
    frame: [<subscription_word><subscription>, "{merchant:services}"]
    scope: sentence
    owner: none
    priority: 6
    sentence: <speaker_or_nobody>|er [også] (et|en) [<word>] abonnement*
    optional: "{frequency:frequencies}"
    unless: [<not_plain>, opsig*|opsagt|op|afmeld*|stoppet|droppet|slut|udløb*|pause|gave*|prøve*|tilbud*|køb*|søger|af]
    examples:
      TV 2 Play betaler jeg fast abonnement på hver måned: {merchant: TV 2 Play, frequency: month}
    counter_examples:
      Jeg har afmeldt mit abonnement på Zetland: nothing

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

  - id: da.language_loose
    kind: language_preference
    scope: sentence
    frame:
      - "{language:languages} (?=<language_end>|er (mit|det))"
      - <your_replies>|vores (kommunikation|samtale*)|(svar|svare) [mig] [hellere|helst|gerne|bare] på det|du svarer
    sentence: helst|gerne|hellere|foretræk*|må|skal|<standing>|altid
    unless: /\?/|<not>|aldrig|<wh>|<languages> ... <languages>|<text_noun>|han|hun|til <word>|stadig|selvom
    examples:
      Tyrkisk er mit modersmål, så svar hellere på det: {language: tr}
    counter_examples:
      Du svarer altid på engelsk, selvom jeg beder dig lade være: nothing

  - id: da.less_detail_loose
    kind: detail_preference
    set: {level: less}
    scope: sentence
    frame:
      - <your_replies>
      - >-
        (?<!for [<word> og])(kortere|kortfattet|koncis*|kort og (godt|præcist))|ned til det|halvt så lange|færre ord
        |(linjer|sætninger) er <adv> (nok|rigeligt)|mindre (tekst|snak|fyld)|skær*|i korthed
    unless: &no_wish /\?/|<not>|aldrig|var|blevet|tak for|<wh>
    examples:
      Skær dine svar ned til det nødvendige: {level: less}
    counter_examples:
      Dine svar er blevet kortere på det seneste: nothing

  - id: da.more_detail_loose
    kind: detail_preference
    set: {level: more}
    scope: sentence
    frame:
      - <your_replies>
      - mere (kød|dybde|substans|baggrund|uddyb*|udførlig*|detalje*)|flere (detaljer|nuancer)|grundigere|fyldigere
    unless: *no_wish
    examples:
      Jeg savner mere kød på dine svar: {level: more}
    counter_examples:
      Jeg behøver ikke flere detaljer i dine svar: nothing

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
