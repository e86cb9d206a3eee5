# What the user saves for or aims at.
language: da
macros:
  # What is put by each time is not the target.
  instalment: '[penge|<other_sum>] [op|sammen] <periods>'
  # What marks a task of the day, or a mere craving.
  short_term: >-
    i (dag|aften|morgen|nat|eftermiddag)|idag|^(det|den) <finite>|^weekend|mails|mailen|mailsene|opvasken|indbakken
    |fyraften|kop|lur|testene|buildet|(inden|før|til) (frokost|mødet|kl*|<weekdays>)
  # Things that take months or years, which tell "jeg vil gerne købe hus" from "jeg vil gerne se mit forbrug".
  ambition: >-
    (købe|eje|bygge|have [råd til]) ... (?!aarhus|århus|mobil)(*hus|*lejlighed|*bolig|*bil|*båd|*gård|*have|*grund
    |*hytte|villa|hest|klinik|*vogn|ejendom|landsted|autocamper|campingvogn|motorcykel|andel)|(være
    |blive) <adv> (gældfri
    |økonomisk uafhængig*|selvstændig|millionær|røgfri|færdiguddannet|bedre til|flydende|*lærer|læge|pilot
    |sygeplejerske)|spare (op <word>|... op|sammen|<digit>*|mere|... til)|(betale|afvikle|indfri|få betalt|komme (ud af
    |af med)|nedbringe|slippe af med|være fri for) ... (*gæld*|*lån*|kassekredit*|huset)|(gå|trække mig) [tidligt
    |tidligere] (på (pension|efterløn|deltid)|tilbage|ned i tid)|tabe (mig|<digit>*|<word> (kilo|kg))
    |komme i [bedre] form|(stoppe|holde op) med at (ryge|drikke)|(løbe|gennemføre|cykle) ... (*maraton|*marathon|ironman
    |triatlon|km)|starte ... (virksomhed|firma|for mig selv|egen|eget|op som)|åbne ... (café|butik|restaurant|klinik
    |egen|eget)|flytte (til (<Word>|<places>|udlandet|en (større|anden|mindre)|byen|provinsen)|på landet|ud|hjemmefra
    |sammen|i hus|tættere)|lære [at tale|mig] (<languages>|at (spille|kode|programmere|svømme|sejle))|rejse jorden rundt
    |tage (en uddannelse|kørekort|en master|en kandidat|orlov|et sabbatår|jagttegn)|skifte (job|karriere|branche|spor)
    |renovere|(opbygge|have) en [<word>] (buffer|nødopsparing|opsparing|formue)|begynde at investere|skrive en (bog
    |roman)|læse (til|videre)|sælge (huset|lejligheden)|giftes|(have|få) råd til|(få|have) (mit|vores) eget (hus|firma
    |sted|hjem)|(ud af|af med) [<my>] (*gæld*|*lån*)|have sparet <digit>*|på (jordomrejse|jorden rundt)
    |have (?=<digit>* ... (opsparing*|buffer*))
  wants: >-
    (vil|ville) <mid> [gerne] <adv> [gerne] [på sigt|en dag|snart]|kunne <mid> tænke (mig|os) <to>|(ønsker|håber [på]
    |satser på|prøver [på]|forsøger|regner med|arbejder [hen|frem] (på|mod|imod)|kæmper for|er <mid> [fast] (besluttet
    |opsat) på|har <mid> (besluttet|tænkt) [mig|os] [for]) <mid> [,] <to>
  # The sum that a goal needs.
  target: >-
    (mål[et] (er|/:/)|budget[tet] (er|ligger)|prisen er|mangler|skulle bruge|(?<=<word>)(?<!<finite>|<adverbs>)(?=ca
    |cirka|/\d+ ?k/ $)|/,/ gerne|(skal|ska) [<I>] (op på|bruge|nå|have sparet)|ramme|koste|koster|kræver|løber op i
    |regner med|til|på|/,/|spare|have|nå
    |sparet) <adv> <about> (?=<large_sum>/[\w.]*/)<sum> (?!om (måneden|ugen)|hver|pr|md*)
  large_sum: >-
    /(?:kr\.? ?)?(?:\d{1,3}[. ]\d{3}|(?!20[2-6]\d\b(?! ?kr))\d{4}|\d[\d,]* ?(?:k\b|mio|mill|tusind))|(?:\w+
    ){1,2}(?:mill|tusind)|\w+tusind/

types:
  aim:
    like: phrase
    trim_start: <to>
    reject: >-
      ^(<not>|det|den|dig|noget|ingenting)$|under <categories>|(klar|stående) til|^<not>|du|dig|(den|det) her|denne
      |dette|<short_term>|<work_things>
    max_words: 22
  ambition: {like: aim, require: "^[kunne|snart|gerne|endelig|få] (<ambition>)"}
  plan:
    like: aim
    require: >-
      <ambition>|næste år|om <word> år|inden (for|jeg|vi|/20\d\d/)|i /20\d\d/|til (foråret|sommer*|efteråret|vinter*)
      |på sigt
  purchase:
    like: aim
    until: >-
      <next_clause>|/,/|(til|på|ca|cirka|omkring) <about> <large_sum>|/\d+ ?k/ $|og (sparer|regner|håber|forventer
      |satser|lægger|sætter|mangler)|(der|som) koster|til sommer|herhjemme|(?<!<I>|der|som)[og] (skal|ska|mangler
      |det koster)
    reject: "^(<not>|pension (hos|gennem|i|ved|via))|^(det|den|noget|ingenting)$|du|dig|(den|det) her|denne|dette"

rules:
  - id: da.saving_for
    kind: goal
    scope: sentence
    match:
      - >-
        ((sparer|spare (?<=<I> spare|^spare)|(?<=^der) spares|(har <mid> (sat (mig|os) for|besluttet [(mig
        |os) for]) <to>|vil <mid> [gerne]|skal <mid> [til at]|er <mid> (ved|begyndt|i gang med|gået i gang med) <to>
        |prøver <mid> <to>) spare|((skal|vil) <mid> [gerne] <have>|mangler <mid> at få) sparet) <mid> [penge|<sum>
        |<instalment>
        |alt [,] [hvad] <I> kan [,]|flittigt|ihærdigt|målrettet|systematisk|langsomt|benhårdt|løbende|stille og roligt
        |hårdt] [op|sammen]|(samler|skraber|(prøver|forsøger) <mid> <to> (samle|skrabe)|(skal|ska) <mid> <have> skrabet)
        <mid> (penge [sammen]|[<sum>] sammen)|(går|ryger) <adv> (til|i|ind på) [<my>] opsparing[en]|(<my> opsparing
        |^opsparingen|^sparepengene) (går|skal [gå|bruges]|er øremærket|er tiltænkt)|putter <mid> penge i (en
        |et) <word> [<periods>]|((lægger|sætter) <mid>|er <mid> (begyndt|gået i gang med|ved) <to> lægge) ([penge|<sum>
        |<instalment>] (til side|af)|[penge|<other_sum>] (til side|af) <periods>)) (til|t|(?<=bruges)på)
        {description:purchase}
      - (opsparingsmål|sparemål)[et] (er|/:/) <adv> [<sum> til] {description:purchase}
      - >-
        (sparer <mid> [penge] [op|sammen]|lægger <mid> [penge] til side) [,] (så <I> [en dag] kan
        |for at [kunne]) (?=<ambition>|købe|rejse|komme (til|på)|tage (til|på)|holde|få){description:purchase}
      - >-
        ((går|sigter|stiler) <mid> (efter|mod)|<my> mål er) at <have> <sum> (klar|sparet op|stående) til
        {description:purchase}
    optional: [<target>, "<sum> skal <I> bruge"]
    gap: (<adverbs>|<openers>|der|hvor|og)+
    message: &priced
      optional: >-
        (målet er|(vi|jeg) (skal (bruge|op på)|(sigter|går) efter)|(det|den|de) (koster|kræver|kommer til at koste
        |løber op i|bliver)|budgettet er|prisen er) <adv> <about> (?=<large_sum>/[\w.]*/)<sum> (?=$|/[.,]/|i alt|til)
    unless: <percent> ... pension
    examples:
      Jeg sparer op til et sommerhus: {description: et sommerhus}
      Vi sparer op til en ny bil til 150.000 kr: {description: en ny bil, amount: 150000}
    counter_examples:
      Jeg sparer ikke op til noget særligt: negation
      Slog pladen igennem ville jeg spare op til et hus: hypothetical

  - id: da.goal
    kind: goal
    scope: sentence
    match:
      - >-
        (<my> [<word>] [<word>] (mål|goal|drøm|(?<=største|store|højeste)ønske|ambition|målsætning|nytårsforsæt)
        |<start>(long term goal|målet|drømmen|sparemål|mål (?=/:/))) [(for|i) <word> [<word>]|med [<my>] opsparing[en]
        |på sigt
        |på lang sigt|lige nu] ((er|hedder) <adv>|/:/) [,] (?=<to>|en|et|økonomisk*|tidlig*|gældfri*|egen|eget|fire
        |(?<=/:/)/\w+e/|<digit>* ... (i|på|til) <word>){description:aim}
      - (?<=<word>) er (<my> [<word>] (mål|drøm)|målet|drømmen) <adv> [,] (?=<to>){description:aim}
      - >-
        (drømmer <mid> om (?=[,] (<to>|en|et|egen|eget|<my> (egen|eget)|*hus|*bolig|*lejlighed|tidlig))|(går|stræber
        |sigter|stiler) <mid> (efter|mod) (?=at)|(arbejder|stræber|stiler) <mid> (hen|frem) (mod|imod) (?=økonomisk*
        |tidlig*|gældfri*)|har <mid> (sat næsen op efter|sat (mig|os) (for|i hovedet (?=at <ambition>))|(som
        |et) mål [om]|en (drøm|ambition|målsætning) om|sat (mig|os) (det|et|som) mål [om])) [,] {description:aim}
      - >-
        (?<=på [lang|længere] sigt|en dag|med tiden|inden for <word> år|om <word> år) vil <I> <adv> [gerne]
        {description:aim}
      - >-
        (planlægger <mid>|har <mid> (planer|en plan) om|(<my> plan|<start>planen) [på [lang|langt
        |længere] sigt] er) [,] <to> {description:plan}
      - (<wants>) {description:ambition}
      - træner <mid> [op] til {description:aim=[en|et|mit første|min første] (*maraton|*marathon|ironman|triatlon) /.*/}
    optional: <target>
    message: *priced
    examples:
      Mit mål er at løbe et maraton: {description: løbe et maraton}
      Jeg vil gerne købe et hus inden for tre år: {description: købe et hus inden for tre år}
    counter_examples:
      Jeg vil gerne se mine udgifter: nothing
      Jeg planlægger at handle i morgen: nothing
      Målet er at få funktionen til at returnere en liste: nothing

  - id: da.goal_named_first
    kind: goal
    scope: sentence
    owner: none
    match:
      - >-
        <start>({description:purchase=(en|et|ny|nyt) /[^,]{2,40}?/} er <adv> det|det er {description:purchase=(en
        |et) /[^,]{2,40}?/}) [,] <I> <adv> (sparer [op|sammen] til|drømmer om)
      - >-
        <start>{description:purchase=(en|et|eget|egen) /[^,]{2,40}?/} er <adv> <affirmed>(<my> [<word>] (mål|drøm)
        |drømmen|målet|det store mål for (mig|os)) $
      - >-
        <start>det [,] <I> (drømmer om|(sparer [op|sammen]|lægger (fra|til side)) til) [,] er <adv>
        {description:purchase}
      - <start>til {description:purchase=/[^,]{2,40}?/} sparer <I> <adv> <affirmed>[<sum>] (op|sammen)
    examples:
      En kajak er det, jeg sparer sammen til: {description: En kajak}
    counter_examples:
      En kajak er ikke det, jeg sparer op til: nothing

  - id: da.goal_answer
    kind: goal
    scope: message
    owner: none
    previous: >-
      (hvad sparer (du|i) [op] til|hvad drømmer (du|i) om|hvad vil (du|i) [gerne] (opnå|spare op til)|(dit|dine|jeres)
      [<word>] [<word>] (mål|*smål|sparemål|drøm)|har (du|i) [et|nogle] [<word>] (mål|*smål)|sparer (du|i) op til noget
      |noget [bestemt|særligt] [,] (du|i) sparer op til) <asked>
    match: >-
      <reply> [<sum>] [til] (?=at|en|et|egen|eget|ny|nyt|<ambition>|<word> $|(?!<small_words>|<finite>|<adverbs>
      |<wh>)<word> (til|i|på) <word>)(?!nej|ingen*|intet|ja|tak|<non_answers>
      $){description:purchase=/(?:[^.!?]|\.\d)+/}
    optional: [<target>, ^<sum> til, <sum> skal (der til|<I> bruge)]
    examples:
      En tur til Island: {previous: "Hvad sparer du op til?", description: En tur til Island}
    counter_examples:
      Det ved jeg ikke endnu: {previous: "Hvad sparer du op til?"}
