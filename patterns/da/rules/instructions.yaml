# Standing instructions to the assistant.
language: da
macros:
  # What only the assistant hands out.
  advice: '*råd|*forslag|*anbefalinger|reklame*|emoji*|spoiler*|advarsler|undskyldninger'
  next_time: '{how_to_apply:free=næste gang (du|jeg|vi|der) /.{3,120}?/}'
  because: >-
    fordi|grunden er [,] [at]|begrundelsen er [at]|årsagen er [at]|det skyldes [at]|eftersom|(?<=/,/) (for|da)
    (?=jeg|vi|det|ellers|min|de|så|der|<word> <finite>)
  why_label: hvorfor|begrundelse|grund|årsag|why
  how_label: gælder [for]|anvendelse|hvordan|hvornår|sådan bruges den|how to apply
  # Words that make an instruction hold from now on.
  standing: >-
    fremover|frem over|fremadrettet|fra nu af|(?<!time|timer|minutter|dage|uge|uger|år|måneder)fra nu|fra (nu a|nuaf)
    |næstegang|fra [og med] (i dag|idag) [af|og frem[ad]]|fra og med nu|i fremtiden|for fremtiden|[til] næste gang
    |[til] en anden gang|herefter|from now on|going forward|next time|in the future|fra dags dato|herfra og frem
    |fra nu af og frem|i fremtidige (svar|samtaler)|i alle fremtidige <word>|som [fast] (regel|hovedregel
    |princip) (?=skal)|de næste gange|som [en] fast vane
  # A single errand, whose closing trigger belongs to an inner clause or to the thing asked for.
  one_errand: >-
    /[^,]*?/ (<wh> (?!du|<word> du)|om [,] at (?!du)|(at (<I>|han|hun|de)|(til|for) at (?!<word> mig))
    (?<!(sørg* for|højde for|regn* med|ud fra|husk*) [,] at [<word>]))
    |... ((/,/|så|som|der) (<I>|<my>|man)|/,/ (hvordan|hvad) (?!du)) /[^,]+?/ <standing>
    |(gem*|find*|lav|lave|vent*|book*|bestil*|lad os|tag*) ... (til næste gang|en anden gang)|hjælp* [mig] [med] at
    |(fortæl*|skriv*|beskriv*|forklar*) ... om ... i fremtiden|prøv* igen|nok
  # After a comma, a new statement with its own subject.
  remark: >-
    (han|hun|de|<my> <word>|(?!<small_words>|<adverbs>|<wh>|<imperatives>)<word>) (er|har|kan|bliver|giver|gør|siger
    |fylder|kræver|forvirrer|virker|/\w+r/ (mig|det|<not>))
  you_shall: >-
    (skal|ska|må|bedes|bør|kan|vil) du [(så|lige|altså|gerne|godt|venligst|bare|også|være sød <to>|huske <to>)+]
  shall_you: du (skal|ska|må|bedes|bør) [(så|lige|altså|gerne|godt|venligst|bare|også)+]
  # An order in the present tense: "fremover runder du op".
  you_do: >-
    (?!er|har|får|bliver|kommer|ser|hører|tror|synes|gider|bør|finder|vinder|taber|rammer|klarer|forstår|lærer)/\w+r/ du
  i_want_you: >-
    (vil <I>|<I> vil) [altså|gerne|helst|også] [gerne] (<have> [,] [at] du|bede dig [om] [at])|(ønsker|forventer
    |foretrækker|kræver|insisterer på) <mid> [,] at du|lov mig [,] at du|(det er|er det) <adv> vigtigt [for mig] [,] at
    du|(det ville|ville det) være <adv> (rart|dejligt|fedt|fint|godt) [,] hvis du|<I> beder dig [om] [at]|(ser <I>
    |<I> ser) (gerne|helst) [,] at du|(sætter <mid>|vil <mid> sætte) [stor] pris på [,] (at|hvis) du
    |gælder det [,] at du
  # Orders to store a rule.
  save_rule: >-
    (gem|tilføj|opret|lav|noter|notér|husk|tag|betragt|indfør|(her er|her kommer|det er) (?=en (fast
    |ny) regel)) [lige] [en|denne|den her|det her som|dette som|det som|som|følgende] [en] [ny|fast] (regel|feedback
    |instruks)|[en] [ny|fast|vigtig|generel|lille|hård|hard] (regel|rule|huskeregel|grundregel|husregel) [for fremtiden
    |til dig|fremover]|(stående|fast) (ordre|instruks)|feedback|gør sådan [her] (næste gang|fremover)
    |næste gang [så] gør [du] sådan [her]
  keep_in_mind: husk [lige] (det her|dette|følgende)|skriv dig [det her|det] bag øret|læg dig det på sinde

lexicons:
  # What the assistant makes, so that a demand on it is an instruction.
  deliverables: >
    svar, svarene, opskrift(er|erne|en), madplan(er|erne|en), indkøbsliste[r|n], budget(ter|tet), oversigt(er|erne|en),
    forslag[ene], udkast, mails, referater, rapporter, tekster, oversættelser, beregninger, eksempler, kilder, commits,
    commit-beskeder, commitbeskeder, tests, funktioner, kommentarer, variabelnavne, filnavne, branches, migrationer,
    pull requests, kode, scripts, påmindelser, opsummeringer, træningsprogrammer, posteringer, transaktioner

types:
  instruction:
    shields: true
    until: >-
      <because>|(<why_label>|<how_label>) /:/|/[;!?]|\.\.|\s[-–—]\s|\p{Extended_Pictographic}/|/,/ (jeg|vi|det|den|tak
      |ellers|men (nu|jeg|det)|og (jeg|det|kan du)|kan du|(?<!(alt|det) ,)hvad|<remark>)|(?<!når|hvis|at|før|inden|som
      |hvor|da
      |mens|til|om|<word> gang|hvad|det|ting|filer|<wh> <word>)jeg (gider|kan|er|har|bliver|vil|hader|når|orker|forstår
      |læser|glemmer|synes)|(?<=altid)det (er|nemmere|lettere)
    trim_start: så|lige|venligst
    trim_end: <afterthoughts>|<standing>|i dine svar
    reject: >-
      ^[<word>] [altid] (det|dem|den|aldrig|sådan [her]|det her|dette) [aldrig|som standard] $|^<word>$
      |/,/ (sagde|siger|skrev)|(siger|sagde) (chefen|han|hun|de|<my> <word>) $|(står|stod) der (på|i) (<my>|en
      |et) <word> $|^man
      |^<I> (synes|elsker|er glad)|^(skal|må) du med|^[aldrig|må du] (have (det sidste ord|en god|ret|tak)|blive (træt
      |sur|ked)|tro [,] at du)|er det (en|et) (god*|dårlig*) <word> $|^[aldrig|kan du]
      (måske|være (så|her|velkommen)|have været)|^giv aldrig op
  reason: {shields: true, until: "(<why_label>|<how_label>) /:/|/[.!?](?:\\s|$)|\\n/"}
  order:
    like: instruction
    trim_start: så|lige|venligst|bare|husk [lige] <to>|please
    require: >-
      ^(<imperatives>|ingen|aldrig|altid|kun|<not>|(holder|bruger|kører|skriver|laver|regner) vi|når du|hvis du|<you_do>
      |(skal|må) du|alle|alt) (?!jeg|vi|man|er|var)(?<!^(ingen|alle|alt) (?=ved|bliver|kan|har|vil|kommer|går|tror))
      (?<!^alle (?=<finite>))

rules:
  - id: da.rule
    kind: rule
    scope: sentence
    ignore: &own_words [negation, question]
    match:
      - (<standing>) (?!/,/ kan du (hjælpe|se))[,|/:/] [så] (<you_shall>|<shall_you>|<i_want_you>) {rule:instruction}
      - <start>(<standing>) [/[,:–-]/] {rule:order}
      - >-
        <start>{rule:instruction=(hver gang|hver eneste gang|altid når) (du|jeg|vi|der) /.{3,120}?/
        ((skal|må|bedes) (du|(den|det|de|der)(?<!gang <I> (?!beder|spørger|skriver|sender|nævner|siger|får|uploader)...)
        |<deliverables>)|vil jeg [gerne] (have|se|vide)|(/,/|så) <imperatives>
        (?!jeg|vi)) /.+/}
      - >-
        <start><next_time> [,] [så] ((skal|må|bedes) du [lige|gerne|så]|<i_want_you>|vil jeg [gerne] <have>)
        {rule:instruction}
      - <start><next_time> (/,/ [så]|så) (?=<imperatives> (?!jeg|vi)){rule:instruction}
      - >-
        (<shall_you>|(kan|vil) du [<not>] [godt|venligst]|<i_want_you>|<start>(husk|sørg)) (<standing>) (?![,] at
        <my>)[<to>|for at] {rule:instruction}
      - <I> (forventer|ønsker|vil [gerne]|foretrækker) (<standing>) [gerne] [<have>] [,] at du {rule:instruction}
      - <start>{rule:order=<word> [mig|dig|lige|venligst] (fremover|fremadrettet|fra nu af) /.+/}
      - <start>(?!<one_errand>){rule:order=/.{5,300}?/} [,] (<standing>) (?=$|/,/ (?!at)|tak|<because>|er du|please)
      - >-
        (<start><shall_you>|<start>(kan|vil) du [<not>] [godt|lige|venligst|være sød at]|<i_want_you>)
        (?!<one_errand>){rule:instruction=/.{5,300}?/} (<standing>) (?=$|/,/|tak|<because>)
      - >-
        (?<=<standing>) {rule:instruction=(skal|må) (?!du|jeg|vi|man|det|han|hun|de|min|alle <word> møde) <word>
        [<word>] [<word>] /\w+es/ /.+/}
      - >-
        (?<=<standing>) (må|skal) {rule:instruction=(ingen|intet|alle (?!kunder|ansatte|medarbejdere|elever|borgere
        |møde)|alt|der (ikke|altid|aldrig|være|stå)|hver|hvert) /.+/}
      - (<I>|^) vil [gerne|helst] (<have>|se) {rule:instruction=/.{5,200}?/} (<standing>) (?=$|/,/|tak|<because>)
      - >-
        <start>{rule:instruction=(<word> [<word>] skal fremover /\w+es/|(mine|alle) (?!børn|unger|forældre|kolleger
        |ansatte)/\w+(?:er|s)/ skal fremover) /.+/}
      - >-
        (?<=<standing>) vil jeg [gerne|helst] (<have>|(?=se|vide besked|advares|spørges|orienteres|informeres
        |blive (advaret|spurgt))) {rule:instruction}
      - >-
        <I> (vil|ønsker) {rule:instruction=<not> [<have>] [,] at du /.{5,200}?/} (<standing>|igen)
        (?=$|/,/|tak|<because>)
      - >-
        (?<=<standing>) [,] (?=<you_do>){rule:instruction}
      - >-
        (?<=<standing>) [så] (skal|må|bør|bedes|gælder det [,] at) {rule:instruction=[<my>|dine|nye|alle]
        (<deliverables>|(?!<small_words>|<adverbs>|<relations>|forældre|medarbejdere|elever|kunder
        |borgere)/(?-i:[a-zæøå]{4,}er)\b/|(?<=at alle) <word>) /.+/}
      - <start>{rule:instruction=(?!<standing>|<wh>|det|den|så)/[^,]{3,60}?/ (skal|må) du (<standing>) /.+/}
      - <start>{how_to_apply:free=når du (<standing>) /[^,]{3,80}?/} (/,/ [så]|så|[,] skal du) {rule:instruction}
      - <start><next_time> /,/ [så] (?=<you_do>){rule:instruction}
      - (?<=<standing>) (vil|ønsker) <I> {rule:instruction=<not> [<have>] [,] at du /.+/}
    optional: &reasons
      - <because> {why:reason}
    message: &labels
      optional:
        - >-
          (<why_label> /:/|(grunden|begrundelsen) er [,] [at]|det er fordi|årsagen er [at]|/[.,]/ (?=ellers <word> (jeg
          |vi|det|den|der))) {why:reason}
        - (<how_label> /:/|det gælder [for|kun]) {how_to_apply:reason}
    unless: &asking ^(<wh>|kommer du|husker du|kan du huske)|(vi ses|held) ... gang|/,/ vel /\?/
    examples:
      Fremover skal du droppe fagord, de forvirrer mig: {rule: droppe fagord}
      Fremover skal du spørge, før du sletter filer: {rule: "spørge, før du sletter filer"}
      Brug korte variabelnavne fra nu af, fordi skærmen er smal: {rule: Brug korte variabelnavne, why: skærmen er smal}
    counter_examples:
      Næste gang tager jeg toget: nothing
      Næste gang vinder du: nothing
      Gem adressen, jeg skal bruge den fremover: nothing
      Giv mig råd til at sove bedre fremover: nothing
      Alt bliver dyrere fremover: nothing
      Viceværten skriver, at fremover skal du selv bestille storskrald: quoted

  - id: da.rule_with_condition
    kind: rule
    scope: sentence
    priority: 9
    ignore: *own_words
    match:
      - >-
        <start>{rule:instruction=(når|hvis|før|inden|efter|ved|i|til|<you_do>|(skriver|spørger|beder|nævner
        |sender) jeg) /.{3,120}?/ ((skal|må) du|(/,/|så) <imperatives> [mig]) (altid|aldrig) /.*/}
      - >-
        <start>{rule:instruction=når (du (laver|skriver|foreslår|anbefaler|giver mig|regner|planlægger|booker|finder)
        (?!den|det|denne|dette|til|/\w+(?:en|et|ne)/)|jeg (skriver|siger|beder om|spørger (om|til))) /.{3,80}?/
        ((skal|må) du|mener jeg|(/,/|så) <imperatives> (?!jeg|vi)) /.+/}
    optional: *reasons
    message: *labels
    examples:
      Når du citerer, skal du altid oplyse siden: {rule: "Når du citerer, skal du altid oplyse siden"}
      Når jeg skriver status, skal du vise saldoen: {rule: "Når jeg skriver status, skal du vise saldoen"}
    counter_examples:
      Når det regner, tager jeg altid bussen: nothing

  - id: da.always_never
    kind: rule
    scope: sentence
    ignore: *own_words
    match:
      - >-
        (<shall_you>|(?<=<word>|/,/)(skal|må|bedes|bør) du|(kan|vil) du
        (<not>|(?=altid (skrive|bruge|nævne|angive|sætte|tilføje|starte|slutte|spørge|huske at)))|<i_want_you>
        |vær (sød|venlig) [at]|gider du [godt|ikke]) (altid|konsekvent) [gerne] [huske <to>|at] {rule:instruction}
      - >-
        (<shall_you> [for alt i verden|absolut|helst|simpelthen|virkelig]|(?<=<word>)(?<!^<word> [<word>])(skal|må) du
        |(?<=<openers>|<adverbs>)(skal|må) du|<i_want_you>) {rule:instruction=(aldrig|under ingen omstændigheder
        |<not> nogensinde|på intet tidspunkt) /.+/}
      - >-
        <start>((husk|sørg) altid [for|på] [,] <to>|husk [,] at du (altid skal|skal altid|fremover skal)|sørg for [,]
        (at du altid|altid at|at (?=<word> [<word>] (altid|aldrig)))) {rule:instruction}
      - <start>husk [,] at du {rule:instruction=aldrig (må|skal) /.+/}
      - <start>{rule:order=<word> [mig|dig|det|venligst|lige|dog|derfor|også|så|helst] (altid|aldrig) /.+/}
      - <start>(altid|aldrig) (?=<imperatives>){rule:instruction}(?<!^aldrig ...)
      - <start>{rule:order=aldrig [nogensinde] (<imperatives>|mere (?=... (<advice>|<deliverables>|<layout>))) /.+/}
      - >-
        <start>(?!hjælp /,/|... (hvorfor|hvordan)|(sæt|vælg|gør) <Name> som){rule:order=<imperatives> /.{3,100}?/
        (hver gang (du|jeg)|i alle dine svar|som standard) /.*/}
      - <start>du {rule:instruction=<word> aldrig /.{3,100}?/ (igen|mere)} $
      - >-
        <start>{rule:instruction=(stop med|hold op med|lad være med) <to> /.{2,80}?/ (hele tiden|hver gang|konstant
        |i dine svar) /.*/}
      - <start>jeg (vil|ønsker) {rule:instruction=aldrig [mere] (<have>|se|høre om) [<word>] <advice> /.*/}
      - >-
        ((gør|lad os gøre) (det|d) til|det skal være) [en] [fast] (vane|regel|praksis|rutine) [,] <to> [du]
        {rule:instruction}
      - <start>{rule:instruction=(nævn|foreslå|anbefal|spørg|omtal|kommenter) [mig] <not> /.{3,80}?/ (igen|mere)} $
      - >-
        <start>{rule:instruction=(?!<openers>|<adverbs>|<standing>|det|den|hvorfor)(?<!så)<word> [<word>] (skal|må) du
        (aldrig|under ingen omstændigheder) /.+/}
      - <start>{rule:instruction=[<my>|dine|alle|nye] <deliverables> (skal|må) (altid|aldrig|fremover) /.+/}
      - >-
        <shall_you> {rule:instruction=<not> (foreslå|nævne|anbefale|spørge|bruge|kalde|kommentere) /.{3,80}?/
        (igen|mere)} (?=$|/,/)
    optional: *reasons
    message: *labels
    unless: *asking
    examples:
      Nævn aldrig kryptovaluta: {rule: Nævn aldrig kryptovaluta}
      Du skal altid angive dine kilder: {rule: angive dine kilder}
      Opskrifter skal altid være til fire: {rule: Opskrifter skal altid være til fire}
    counter_examples:
      Du er altid så hurtig: nothing
      Forklar hvorfor den fryser hver gang jeg gemmer: nothing

  - id: da.rule_saved
    kind: rule
    scope: sentence
    ignore: [negation, question, hypothetical, transient]
    priority: 9
    match:
      - <start>(<save_rule>) (/[:–-]/|[om] [,] at [du skal|du]) {rule:instruction}
      - <start>(<keep_in_mind>) /[:,–-]/ ({rule:order}|<shall_you> {rule:instruction})
      - ^{rule:order=/.{5,300}?/} /[,–-]/ [og] (husk det|gem det som [en] regel|<save_rule>) $
    optional: *reasons
    message: *labels
    examples:
      "Tilføj en regel: ingen udråbstegn. Hvorfor: de larmer": {rule: ingen udråbstegn, why: de larmer}
    counter_examples:
      Hvad er en god regel?: nothing

  - id: da.rule_saved_afterwards
    kind: rule
    scope: message
    ignore: [negation]
    match: >-
      ^{rule:order=/[^.!?\n]{5,300}/}/[.!]/ (husk det [<standing>]|gem det [som [en] regel|til næste gang]|<save_rule>
      |det gælder (altid|<standing>)|gør det (altid|<standing>)) $
    examples:
      Skriv datoen øverst. Husk det fremover: {rule: Skriv datoen øverst}
    counter_examples:
      Det var pænt. Husk det: nothing

  - id: da.rule_answer
    kind: rule
    scope: message
    ignore: [negation, hypothetical]
    previous: (hvad skal reglen (være|lyde)|hvilken regel (vil du|skal jeg)) <asked>
    match: ^(at du {rule:instruction}|{rule:order})
    examples:
      At du spørger først: {previous: "Hvad skal reglen være?", rule: spørger først}
    counter_examples:
      Det ved jeg ikke: {previous: "Hvad skal reglen være?"}

  - id: da.rule_without_text
    kind: rule
    scope: message
    match: ^[<openers>+] (<save_rule>|<keep_in_mind>) [tak] $
    unless: /\?/|^(regel|feedback) $
    examples:
      Gem feedback: {}
    counter_examples:
      Tak for din feedback: nothing
