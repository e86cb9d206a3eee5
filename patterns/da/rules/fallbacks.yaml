# Statements that no template foresees: a topic near its value, in any order.
language: da
macros:
  # A word that could change what the clause says. Figures, names and the words below cannot.
  telling_word: >-
    (?!<plain_words>|<adverbs>|<roughly>|<I>|<my>)/(?<![\w.,-])(?:^\p{L}|(?-i:\p{Ll}))\p{L}*/
  speaker_or_nobody: <I>|<my>|herhjemme|hos os|^der
  balance: (?=<large_sum>/[\w.]*/)(?!/(?:19|20)\d\d/ $)<sum>
  by_allergy: >-
    (pga[.]|på grund af|grundet|det er [en]|jeg er <adv> <severity>) (allergi|allergiker|allergisk)
    (?=$|/[,.]/|jeg|over for (dem|det))
  your_replies: dine (svar|forklaringer|beskeder)|når du svarer

lexicons:
  plain_words: >
    har, er, står, ligger, udgør, lyder, sidder, råder, hænger, slæber, stående, liggende, klar, oppe, nede, rundt, der,
    det, den, en, et, i, på, til, hos, med, som, mig, os, herhjemme, kr, kroner, dkk, tusind, mio, millioner, procent

rules:
  - id: da.savings_loose
    kind: emergency_fund
    frame: [<savings>|<rainy_days>, <balance>]
    owner: none
    priority: 6
    sentence: &own {match: <speaker_or_nobody>, unless: '/\?/|han|hun|<close_kin>|<first_names>'}
    unless: (?!<savings>|uforudse*|udgifter|dårlige|tider|nødstilfælde|side)<telling_word>|<savings> til <digit>*
    examples:
      Der ligger 25.000 kr klar til uforudsete udgifter: {amount: 25000}
    counter_examples:
      Jeg har sat 5.000 kr på opsparingen: nothing

  - id: da.debt_loose
    kind: debt
    frame: [<owed>, <balance>]
    owner: none
    priority: 6
    optional: <lender>
    sentence: *own
    unless: (?!<owed>|tilbage|samlede|rodet|fået|ud)<telling_word>
    examples:
      Der står 13.400 kr i kreditkortgæld, som jeg slæber rundt på: {amount: 13400}
    counter_examples:
      Vi kan få et lån på 50.000 kr: nothing

  - id: da.income_loose
    kind: income
    frame: [i løn|udbetalt|efter skat|<my> <pay>, <balance>, "{period:periods}"]
    owner: none
    priority: 6
    sentence: *own
    unless: >-
      <gross>|(?!<pay>|udbetalt|efter skat|skat|om|hver|pr|måned*|året|ugen|får|tikker|ryger|går|kommer|lander|ind
      |konto*|sidste|første)<telling_word>
    examples:
      Der tikker 27.600 kr i løn ind hver måned: {amount: 27600, period: month}
    counter_examples:
      Jeg beder om 42.000 i løn om måneden: nothing

  - id: da.pension_loose
    kind: pension
    frame: [<pension>, <percent>]
    owner: none
    priority: 6
    optional: "{provider:pension_providers}"
    sentence: *own
    unless: >-
      (?!<pension>|<pay>|sætter|lægger|indbetaler|betaler|sparer|går|ryger|af|op|ind|side|hver|måned|gennem|via
      |ordning)<telling_word>|af <my> <pension>
    examples:
      Hele 21 procent sætter jeg af til pension: {percentage: 21}
    counter_examples:
      Min pension har givet 9 % i år: nothing

  - id: da.subscription_loose
    kind: subscription
    set: {is_subscription: true}
    frame: [<subscription_word><subscription>, "{merchant:services}"]
    priority: 6
    optional: "{frequency:frequencies}"
    sentence: *own
    unless: >-
      (?!<subscription>|<services>|<frequencies>|betaler|kører|løbende|for|måned*|år*|kvartal*|uge*)<telling_word>
    examples:
      TV 2 Play betaler jeg fast abonnement på hver måned: {merchant: TV 2 Play, frequency: month}
    counter_examples:
      Jeg kigger på et abonnement hos Zetland: nothing

  - id: da.employer_loose
    kind: employer
    frame: ["hos {company_name:workplace=<Name>}", "(mit|fast*) [<word>] (job|arbejde)|*vagter|ansat"]
    owner: none
    priority: 6
    sentence: *own
    unless: (?!job|arbejde|*vagter|ansat|faste|daglige|tager)<telling_word>
    examples:
      Jeg har nattevagter hos Securitas: {company_name: Securitas}
    counter_examples:
      Jeg har søgt fast arbejde hos Velux: nothing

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
    unless: >-
      /\?/|<not>|aldrig|<wh>|<languages> ... <languages>|<text_noun>|han|hun|til <word>|stadig|selvom
      |<languages> er (god*|fin*|dårlig*)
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
    unless: &no_wish /\?/|<not>|aldrig|var|blevet|tak for|<wh>|^dine <word> (er|har)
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
