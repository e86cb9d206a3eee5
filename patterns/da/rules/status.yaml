# Marital status, and standing in work or study.
language: da
macros:
  # A sentence in which bare items, as in "34 år, single, to børn", describe someone.
  introduces: >-
    (<I>|han|hun) (er|hedder|bor)|^(er|hedder|bor)|om mig|mit navn er|^navnet er|^(civilstand|civilstatus)|^enlig (mor
    |far) til|^<statuses> (igen|her|og <statuses>)|^<diets> og allergisk|(^|/[,:]/) /\d\d/ (år|/,/)
    |^/\d\d/ og <statuses>|^<statuses> (på <word> (år|måned)|siden|gennem <word> år)|<my> <close_kin> [<Word>] er
    |^<statuses> (/,/|og) (<word> (barn|børn|år)|/\d\d/ $)|^<jobs> /,/ /\d\d/ (år|/,/)
  # Refuses the figurative uses: "gift med jobbet", "selvstændig nok".
  status_end: >-
    /(?!-\w)/(?<!enlig (?!$|mor|far|forsørger|med|uden|og|<adverbs>|på <digit>*))(?!med
    (mit|den (?![<word>] (mand|kvinde|pige|fyr|samme))|det|en (idé|ide|bestemt)|min <things>|arbejde*|jobbet|tanken
    |<tools>)|for (?!tiden|nylig|øjeblikket|<word> (år|måneder))
    |fra (virkeligheden|<my> (?!mand|kone|eks*|børns|<word> <close_kin>)<word>)|ad|i (min|mit)|om|tænkende|nok|anlagt
    |af (sind|natur))

lexicons:
  statuses:
    single: single, ugift, enlig, alenemor, alenefar, enlig (mor|far|forsørger), singlemor
    married: gift, nygift[e], lykkeligt gift, [et] ægtepar
    engaged: forlovet, forlovede, nyforlovet, nyforlovede
    partnered: samlevende, samboende, i et [fast] forhold, i [et] parforhold, kærester, papirløs[t]
    divorced: skilt, fraskilt, nyskilt, fraskilte
    widowed: enke, enkemand
    student: >
      studerende, (universitets|medicin|jura|lærer|sygeplejerske|sygepleje)studerende,
      (ingeniør|pædagog|fuldtids|kandidat|bachelor|datalogi|psykologi)studerende, gymnasieelev, under uddannelse, på su,
      stud.(med|jur|polit|merc|scient|mag|psych|polyt)[.], (første|andet|tredje|sidste)årsstuderende
    retired: >
      pensionist[er], (folke|førtids)pensionist[er], pensioneret, pensionerede,
      [gået] på (pension|efterløn|folkepension|førtidspension), efterlønner
    unemployed: >
      arbejdsløs, ledig, jobsøgende, arbejdssøgende, uden (job|arbejde), mellem to jobs, mellem jobs, på dagpenge,
      nyledig
    self_employed: selvstændig[e], selvstændig erhvervsdrivende, freelancer, freelance, soloselvstændig, min egen chef

rules:
  - id: da.status
    kind: life_situation
    match:
      - >-
        (<is>|er <mid> (sprunget ud|startet [op]|begyndt) som|er <mid> (gået|meldt)|har <mid> meldt mig) [en
        |/\d\d/ år og|[en] /\d\d-?/ årig|/\d\.?/ (års|semesters)|<jobs>|glad|fattig|nybagt|lykkeligt
        |nyslået] {status:statuses} <status_end>
      - >-
        (går|gik|(er|har) <mid> gået) <mid> {status:statuses=på (pension|efterløn|dagpenge)|ledig
        |arbejdsløs} (?<!går ... (pension|efterløn))
      - ^som {status:statuses} (?=[(til|med|på|i|uden) <word> [<word>]] <finite> jeg)
      - er <mid> /\d\d/ [år] [gammel] {status:statuses} <status_end>
      - ^[som] {status:statuses=enlig} (?=(mor|far) (til|<finite> jeg)|(?<=som enlig)(mor|far))
      - (lever|arbejder|står|kører (?=<mid> som)) <mid> [som] {status:statuses}
      - >-
        ^{status:statuses} (blev <I> <adv> <aside>|er <I> <adv>|har <I> <adv> været <ongoing>) (?<!<not>
        |<not> <word>)<fronted_end>
    unless: >-
      ledig (rundt|i morgen|på (?!<word> (måned|år|uge))|kl*|efter|mellem|hele|om|fra|i (dag|aften|weekenden|næste
      |eftermiddag)|<weekdays>)|gift ... i <word> år (før|indtil)
    examples:
      Jeg er gift: {status: married}
      I foråret blev jeg skilt: {status: divorced}
    counter_examples:
      Jeg er ledig på torsdag: nothing
      Min søster er single: third_party
      Ved du, hvor jeg bor, og om jeg er gift?: question
      "Jeg er gift. Det er borgeren i vores case": quoted

  - id: da.status_listed
    kind: life_situation
    match: ^<adv> {status:statuses} ($|(?=med|på|i|siden|uden|<word> $))<status_end>
    sentence: <introduces>
    examples:
      Jeg er 29 og single: {status: single}
    counter_examples:
      Forklar forskellen på gift og samlevende: nothing

  - id: da.engaged
    kind: life_situation
    scope: sentence
    owner: none
    set: {status: engaged}
    match: >-
      (friede|har <adv> friet) ... (jeg|hun|han) [har] (sagde|sagt|svarede) ja|<I> har <adv> <affirmed>forlovet (mig|os)
    unless: /(?:19|20)\d\d/|år siden|dengang|til (min|sin|ham)
    sentence: <I>
    examples:
      Jeppe friede i går, og jeg sagde ja: {status: engaged}
    counter_examples:
      Han friede i 1998, og jeg sagde ja: nothing

  - id: da.student
    kind: life_situation
    set: {status: student}
    match:
      - (er <mid> (ved|i gang med) <to> (uddanne mig|læse)|uddanner <mid> mig) til (?!eksamen|prøve*)<word>
      - studerer <mid> (?!menu*|kort*|tal*|det|den|dine|din|lige|regning*|kontoudtog*)
      - >-
        læser <mid> (til (?!eksamen|prøve*|børn*|min|mine|ungerne)<word>|[<word>] [<word>] på (uni*|<Word> (universitet
        |business school)|via|ucl|ucn|kea|ku|au|dtu|cbs|sdu|aau|ruc|itu|kandidaten|/\d\./ semester)|jura|medicin
        |datalogi|psykologi|statskundskab)
      - >-
        går <mid> (i|på) (*uddannelsen|seminariet|handelsskole[n]|teknisk skole|dtu|cbs|sdu|ruc|itu|gymnasiet|gym|hf|htx
        |hhx|stx|uni|universitetet|/[123]\.? ?g/)
      - (er <mid> i gang med|tager <mid>) (min|en) (bachelor|kandidat)[grad|uddannelse] (?=i|på|$)
    dropped_subject: false
    examples:
      Jeg læser til pædagog: {status: student}
    counter_examples:
      Jeg læser til eksamen: nothing

  - id: da.partnered
    kind: life_situation
    set: {status: partnered}
    match: >-
      (<I> <has>|<has>) (en|(?<=fået)) (kæreste|samlever|partner (?!i|til|på))|bor <mid> (?=... med [min] (kæreste[n]
      |samlever))|har <mid> et (fast|seriøst) (forhold|parforhold) (?!til)
    examples:
      Jeg har fået en kæreste: {status: partnered}
    counter_examples:
      Jeg har ikke en kæreste: negation

  - id: da.self_employed
    kind: life_situation
    set: {status: self_employed}
    match: >-
      (har|driver) <mid> [<my>] (egen|eget) [lille] (*virksomhed|*firma|*forretning|*klinik|*salon|*butik|*stue|*bureau
      |værksted|café|praksis)|(har|driver) <mid> (en|[min] egen) enkeltmands*
    examples:
      Jeg driver egen virksomhed: {status: self_employed}
    counter_examples:
      Min far har eget firma: third_party

  - id: da.status_answer
    kind: life_situation
    scope: message
    owner: none
    previous: >-
      (civilstand|civilstatus|beskæftigelse|(din|jeres) (situation|jobsituation)|er du [i] (<statuses>|arbejde|job
      |lønmodtager|ansat)|hvad laver du|hvor arbejder du) <asked>
    match: <reply> {status:statuses} <status_end>
    examples:
      Fraskilt: {previous: "Hvad er din civilstand?", status: divorced}
    counter_examples:
      Ikke gift: {previous: "Hvad er din civilstand?"}

  - id: da.status_confirmed
    kind: life_situation
    scope: message
    owner: none
    previous: er (du|i) {status:statuses} /\?\s*\Z/
    match: ^(ja|jep|jo|jeps|yes) (?!... <not>)
    examples:
      Ja: {previous: "Er du studerende?", status: student}
    counter_examples:
      Nej: {previous: "Er du studerende?"}

  - id: da.partnered_answer
    kind: life_situation
    set: {status: partnered}
    scope: message
    owner: none
    previous: (bor du (alene|sammen med)|hvem bor du [sammen] med) <asked>
    match: <reply> [sammen] med min (kæreste|samlever)
    examples:
      Nej, med min samlever: {previous: "Bor du alene?", status: partnered}
    counter_examples:
      Nej, med min søster: {previous: "Bor du alene?"}
