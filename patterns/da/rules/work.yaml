# Employer and occupation.
language: da
macros:
  works: >-
    (arbejder|arbjeder|arbejde (?<=jeg arbejde)|arbjder|arbeider|abejder|arb[.]|arbejer|arbeder|arbejdr|jobber|knokler
    |underviser)
  earns_a_living: tjener <mid> (mine penge|til (dagen [og vejen]|føden|huslejen)|mit (brød|levebrød))
  hours: "[fuldtid|deltid|[på] (fuld tid|deltid|fuldtid)|/\\d+/ timer [om ugen]|remote|freelance]"
  as_job: "[som {_job=<word> [<word>] [<word>]}]"
  # Every way of working somewhere, up to the preposition.
  employed: >-
    (<works> <mid>|(<is>|^<adv>) [ny|fast] (*ansat|lønmodtager|*medarbejder|ungarbejder|beskæftiget|på lønningslisten
    |trainee|vikar|elev|lærling|i lære|i praktik|praktikant|studentermedhjælper)|(er <mid> (startet|begyndt)|(startede
    |begyndte) <mid> [<aside>] (?=hos <Word>|som|at arbejde|i nyt|på nyt)) [at arbejde|på (nyt job|arbejde)|i nyt job]
    |<earns_a_living>|er <mid> tiltrådt|slår <mid> mine folder|har <mid> (min|sin) daglige gang|er <mid> (i [fast]
    (arbejde|job)|[en] del af (teamet|holdet|staben))|har <mid> [fået|landet] [et|mit|min] [nyt|fast|daglige
    |faste] ([studie|deltids|fritids|fuldtids|bi]job|arbejde|[en] stilling)|har <mid> arbejdet <ongoing>
    |kører <mid> (bus|lastbil|taxa|truck|tog|varebil|bud)|gør <mid> rent|sidder <mid> [i en stilling|som <word>] (?=hos)
    |står <mid> (i (butik|kassen|baren)|(?=i <Name> til (daglig|hverdag)))|sidder <mid> i (kassen|kundeservice|supporten
    |receptionen|/[\w-]+afdelingen/)|møder <mid> (ind (?=hos <Word>)|på arbejde)|er <mid> en af (de ansatte
    |medarbejderne|<jobs>/e?ne/)|tager <mid> [<word>] vagter|slider <mid>) [<aside>] <hours> <as_job> [med
    {_field=<word>}|i {_field=/[\w-]+(?:afdelingen|afdeling|teamet)/|hr|it|salg|marketing|økonomi|regnskab|support
    |indkøb|logistik|kundeservice|kassen|produktionen|køkkenet}|(i|på) (en|et) {_field=<word>}|på {_field=lageret|kontor
    |lager|kontoret}] <adv> [ude|nede|inde|oppe|ovre]
  premises: /(?-i:[a-zæøå]*(?:lager|fabrik|kontor|afdeling|hjemmepleje))/
  job_prefix: >-
    [(en|uddannet|nyuddannet|selvstændig|freelance|uafhængig|senior|junior|ledende|fuldtids|kun|bare|praktiserende
    |erfaren|færdiguddannet|nyansat|udlært|nyudlært|autoriseret|statsautoriseret|deltids|travl|almindelig
    |privatpraktiserende)+]
  # Endings that make a compound a job title.
  job_ending: >-
    *(lærer|udvikler|ingeniør|konsulent|chef|leder|assistent|medarbejder|medhjælper|hjælper|rådgiver|tekniker|mekaniker
    |chauffør|designer|læge|plejerske|pædagog|terapeut|arkitekt|analytiker|koordinator|operatør|montør|sælger|direktør
    |sarbejder|earbejder|manager|specialist|forsker|sekretær|instruktør|betjent|smed|fotograf|journalist|elev|lærling
    |administrator|supporter|inspektør|psykolog|mester|fuldmægtig|revisor|maler|gartner|degn|fører|vagt|bud|mægler
    |jurist|økonom|biolog|tømrer|kok|officer|redaktør|planlægger|ansvarlig|programmør|elektriker|advokat|bogholder
    |vejleder|behandler|laborant|træner|producer|strateg|skribent|præst|nhandler|ghandler)

types:
  company:
    like: label
    until: <name_end>|fuldtid|deltid|weekender|(?<=/\w{1,20}(?:[aiouys]s|ens)/)<premises>
    reject: >-
      ^(<small_words>|<adverbs>|<finite>|<wh>)|*(afdelingen|rapporten|projektet|sagen|opgaven|filen|præsentationen
      |bordet|vinduet)$|(branch[en]|skyld)$|/\w+s/ <premises>
    is_not: [openers, hesitations, places, weekdays, relations, non_employers, months, first_names]
  named_company:
    like: company
    is_not: [openers, hesitations, places, tools, weekdays, relations, non_employers, months, first_names, imperatives]
    has: [employers, merchants, lenders, pension_providers]
    or_like: <capital>
  # A name where nothing else says that it is not one's bank or shop.
  workplace: {like: named_company, has_not: [lenders, pension_providers, merchants, first_names, jobs, social_media]}
  job_title:
    like: label
    trim_start: en|et|freelance|selvstændig
    is_not: non_employers
    reject: >-
      ^(<small_words>|<adverbs>|<finite>|regel|altid|gal|sindssyg|vanvittig|hest|bæst|maskine|sædvanlig*|planlagt|aftalt
      |forventet|besat)
    max_words: 4
  known_job:
    pattern: >-
      [key|it|software|frontend|backend|ux|data|grafisk|devops|full stack|personlig|social- og|teknisk|klinisk
      |pædagogisk] <word> [manager|engineer|scientist|owner|master|developer|designer]
    require: (<jobs>|<job_ending>)$
    is_not: non_employers
    reject: ^(<small_words>|<adverbs>|<my>)

lexicons:
  social_media: Facebook, Instagram, TikTok, Snapchat, Twitter, LinkedIn, Reddit, Discord, Aula
  non_employers: >
    bededag, store bededag, juleaften, nytårsaften, grundlovsdag, påsken, pinsen, julen, medarbejder, ansat,
    lønmodtager, hjemmefra, hjemme, remote, online, freelance, deltid, fuldtid, privat, ingen steder,
    forskellige steder, overalt, kontoret, kontor, lægen, tandlægen, frisøren, siden, chef, leder, mester, ansvarlig,
    uansvarlig, medansvarlig, forbud, tilbud, afbud, bud, hjælper, danser, fisker, skrivebordet, computeren, tiden,
    meget, hårdt, sagen, kunden, kunder, fulde gardiner, føden, penge, pengene, livet, tidligt, sent, længe,
    verdensmester, banken, kommune, hospital, sygehus, universitet

rules:
  - id: da.employer
    kind: fact
    set: {predicate: employer}
    match:
      - <employed> (hos|ved|ve|v[.]) {content:company}
      - <employed> (i|på|for|(?<=ansat)af) {content:named_company}
      # "Mærsks lager" is Mærsk; the s of Vestas and Siemens is their own.
      - <employed> (hos|i|på|for) {content:named_company=/\w+(?:\s\w+)?(?<![aiouys]|en)/}s <premises>
      - (arbejdsgiver|arbejdsplads)[en] (er|hedder|/:/) <adv> {content:named_company}
      - <is> <job_prefix> {_job:known_job} [ude|nede|inde|oppe] (hos|ved|i|på|for|at (?=<Word>)) {content:named_company}
      - (har|er) <mid> skiftet (job|arbejde|arbejdsplads) [fra <word>] til {content:named_company}
      - >-
        <my> [nye|daglige|nuværende|faste] (job|arbejde|stilling|studiejob|arbejdsplads) <as_job> [er|foregår
        |ligger] <adv> (hos|i) {content:named_company}
      - <my> (arbejdsgiver|arbejdsplads) [/[,(]/] {content:named_company=<Name>}
      - >-
        ^(hos|i|ved) {content:named_company=<Name>} (<works> <I>|er <I> ansat|har <I> (arbejdet|været [ansat])
        <ongoing>)
      - har <mid> været (hos|ved) {content:workplace=<Name>} (i <word> år|siden)
      - er <mid> tilknyttet {content:named_company=<Name>} (?=som)
      - >-
        (?<=firmaet|virksomheden|stedet) [,] [hvor] <I> (<works>|er ansat) [for|i|hos|på] [,] (hedder|er)
        {content:named_company}
      - er <mid> hos {content:named_company=<word> [<Word>]} <adv> (?=som (<jobs>|ansat))
      - ^som (ansat|medarbejder|<jobs>) (hos|i|på|ved) {content:named_company=<Name>} (?=<finite> jeg)
      - ^[<I>] kører <adv> for {content:big_employer}
      - <employed> (hos|i|for) (et|en) [<word>] <word> (der|som) hedder {content:named_company}
      - får <mid> [min] løn fra {content:named_company}
      - har <mid> {content:named_company=<Name>} som (arbejdsgiver|arbejdsplads)
    examples:
      Jeg arbejder på Novo Nordisks fabrik: {company_name: Novo Nordisk}
      Jeg arbejder hos Vestas: {kind: employer, company_name: Vestas}
      Min bror er smed på Danfoss: {subject: bror, content: Danfoss}
      Jeg arbejder ikke længere hos Vestas: {company_name: Vestas}
      Jeg startede i mandags hos Netcompany: {company_name: Netcompany}
    counter_examples:
      Jeg arbejder i Excel: nothing
      Arbejder jeg hos Lego?: question

  - id: da.employer_listed
    kind: fact
    set: {predicate: employer}
    match: ^<job_prefix> {_job:known_job} (hos|ved|i|på) {content:named_company}
    sentence: <introduces>
    examples:
      Jeg er 38, laborant hos Lundbeck: {company_name: Lundbeck}
    counter_examples:
      Skriv til Eva, laborant hos Lundbeck: nothing

  - id: da.employer_named_first
    kind: employer
    match:
      - >-
        <start>{company_name:named_company=<Name>} (er <adv> (min (arbejdsgiver|arbejdsplads)
        |(der|stedet|dem) [,] [hvor] jeg (arbejder|er ansat))|(betaler|udbetaler) min løn $|har <adv> ansat mig)
      - >-
        (i|hos|til|på|fra) {company_name:named_company=<Name>} [,] hvor jeg <adv> <affirmed>(arbejder|er ansat|er <jobs>
        |har (arbejdet|været ansat) <ongoing>)
      - >-
        (<start>det er|(?<=nu|daglig|hverdag|i dag) er det) <adv> [hos] {company_name:named_company=<Name>} [,] (jeg
        (arbejder|er ansat|(koder|kører|knokler) for)|(der|som) (er min arbejdsgiver|(betaler|udbetaler) min løn
        |har ansat mig))
      - har {company_name:named_company=<Name>} været min (arbejdsgiver|arbejdsplads) (?<=siden ...)
      - skiftet [fra <Name>] til {company_name:named_company=<Name>} [,] (så|og) det er der [,] jeg arbejder
      - >-
        (^|<I>) [er] (skiftede|skiftet) [over] til {company_name:workplace=<Name>} (?=... (løn|lønnen|chef|kolleg*
        |job*))
    scope: sentence
    owner: none
    ignore: [question]
    unless: ^(<wh>|er|ved|kan)
    examples:
      Rambøll er min arbejdsgiver: {company_name: Rambøll}
    counter_examples:
      Rambøll er ikke min arbejdsgiver: negation

  - id: da.employer_corrected
    kind: employer
    scope: sentence
    match: >-
      <I> (<works>|er) <adv> (?<=<not>|længere) [ansat] (hos|i|ved) <word> [<Word>] [længere|mere] [,] men [nu] hos
      {company_name:named_company}
    ignore: [negation, ended]
    marks: [corrected]
    examples:
      Jeg arbejder ikke hos Arla, men hos Velux: {company_name: Velux}
    counter_examples:
      Han arbejder ikke hos Arla, men hos Velux: nothing

  - id: da.employer_left
    kind: fact
    set: {predicate: employer}
    marks: [ended]
    match:
      - >-
        (har <mid> sagt [mit job] op|er <mid> (stoppet|holdt op|[blevet] (fyret|opsagt|afskediget))) (hos|i|på|fra|ved)
        {content:named_company}
      - har <mid> forladt {content:employers} $
    unless: <not>|aldrig
    examples:
      Jeg har sagt op hos Arla: {company_name: Arla}
    counter_examples:
      Jeg har ikke sagt op hos Arla: nothing

  - id: da.employer_answer
    kind: employer
    scope: message
    owner: none
    previous: >-
      (arbejder du [stadig] (hos|i|på|ved)|hvor (arbejder du|er du ansat|har du <word>job|du arbejder)|(hvem
      |hvilke* <word>) (arbejder du|er du ansat|kører du for)|(er|hedder) din (arbejdsgiver|arbejdsplads))(?<!hvad
      arbejder du på) <asked>
    match:
      - <reply> (hos|ved) {company_name:company}
      - <reply> [i|på|for] {company_name:named_company}
      - <reply> [hos|i] (et|en) ... (der|som) hedder {company_name:named_company}
      - <reply> (skiftet|startet) (til|hos) {company_name:named_company}
    examples:
      Hos Vestas: {previous: "Hvor arbejder du?", company_name: Vestas}
    counter_examples:
      Mest hjemmefra: {previous: "Hvor arbejder du?"}

  - id: da.occupation
    kind: fact
    set: {predicate: occupation}
    match:
      - >-
        (<works> <mid>|<is> ansat|har <mid> arbejdet <ongoing>|har <mid> [fået] [et|en] [nyt|ny|fast] ([studie|deltids
        |fritids]job|arbejde|stilling)|ernærer <mid> (mig|sig)|<earns_a_living>|<my> (job|arbejde)|er <mid> (startet
        |tilknyttet <Name>|beskæftiget)) <hours> [(hos|i|på|ved|inden for|indenfor|med) {_place=<word> [<word>]
        [<word>]}] som {content:job_title}
      - >-
        (er <mid> sprunget ud|(står|sidder|virker|fungerer|kører|slider|lever) <mid>|gør <mid> mig|<is> (færdig|uddannet
        |udlært)) som (?!en)<job_prefix> {content:known_job}
      - >-
        <is> <job_prefix> {content:known_job} (?!studerende|for (en dag|mine|min|alle|hele|dem|folk)|af (bilen|den)
        |af natur|på (at|det|siden|serveren|kontoen))
      - (stilling[sbetegnelse]|titel|jobtitel|erhverv|profession) er <adv> {content:job_title}
      - <my> (fag|levevej|beskæftigelse|metier|rolle) er <adv> {content:known_job}
      - <my> (job|arbejde) er [at være|som] {content:known_job}
      - er <mid> hos <word> [<Word>] <adv> som {content:known_job}
      - <is> forfremmet til {content:known_job}
      - ^{content:known_job} (er <I> <adv> (til daglig|$)(?<!<not>)|[er <I>] af (fag|profession|uddannelse))
    examples:
      Jeg er folkeskolelærer: {content: folkeskolelærer}
      Sofie arbejder hos Arla som indkøber: {subject: Sofie, content: indkøber}
    counter_examples:
      Jeg arbejder som en gal: nothing
      Jeg er ikke læge: negation

  - id: da.occupation_aside
    kind: fact
    set: {predicate: occupation}
    match:
      - ^<job_prefix> {content:known_job} ($|her|(?=(hos|i|på|med|fra) <word>))
      - ^som <job_prefix> {content:known_job} (?=[(hos|i|på|ved) <Name>] <finite> jeg)
    sentence: <introduces>|^som ... <finite> jeg|^<word> [<word>] (hos|i|på) <Word> [her] /,/
    examples:
      Jeg er 41 år og murer: {content: murer}
      Som sygeplejerske har jeg skiftende vagter: {content: sygeplejerske}
    counter_examples:
      Jeg skal bruge en maler og murer: nothing

  - id: da.occupation_answer
    kind: fact
    set: {predicate: occupation, subject: me}
    scope: message
    previous: >-
      (hvad (arbejder du (som|med)|laver du [til daglig|arbejdsmæssigt]|lever du af)|(dit|din) (job|erhverv|stilling
      |arbejde|beskæftigelse)) <asked>
    match: <reply> [som] <job_prefix> {content:known_job}
    examples:
      Pædagog: {previous: "Hvad laver du til daglig?", content: Pædagog}
    counter_examples:
      Ikke så meget: {previous: "Hvad laver du?"}

  - id: da.job_ended
    kind: fact
    set: {predicate: employer}
    marks: [ended]
    ignore: [negation]
    match:
      - (arbejder <mid>|er <mid> ansat) der <not> (længere|mere) $
      - (arbejder|er) <mid> (?<=<not> længere) (der (?<=arbejder ...)|ansat der) $
      - arbejder <mid> (?<=<not>) der (længere|mere) $
      - >-
        har <mid> (sagt [mit (job|arbejde)|min stilling|jobbet] op|(mistet|opsagt|kvittet) (mit (job|arbejde)
        |min stilling|jobbet)) <adv> $
      - (er <mid> [blevet]|blev <mid>) (fyret|afskediget) [i går] <adv> $
    unless: (<not>|aldrig) <adv> [blevet] (sagt|mistet|opsagt|kvittet|fyret|afskediget)|næsten|nærmest
    examples:
      Jeg har sagt op: {}
      Jeg arbejder der ikke længere: {}
    counter_examples:
      Jeg har ikke sagt op: nothing
      Jeg har sagt mit abonnement op: nothing
