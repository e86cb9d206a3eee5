# Status, children, age and home.
language: da
macros:
  one_child: en (søn|dreng|datter|pige)
  # A sentence in which bare items, as in "34 år, single, to børn", describe someone.
  introduces: (<I>|han|hun) (er|hedder|bor)|^(er|hedder|bor)|om mig|mit navn er|(^|/[,:]/) /\d\d/ (år|/,/)|<my> <close_kin> [<Word>] er|^<statuses> (/,/|og) (<word> (barn|børn|år)|/\d\d/ $)|^<jobs> /,/ /\d\d/ (år|/,/)
  kids: "[små|store|voksne|dejlige|skønne|hjemmeboende|mindre|fælles] (børn|barn|unger|drenge|piger|sønner|døtre|teenagere|teenagebørn|småbørn|kids|skolebørn)"
  age_words: fem|seks|syv|otte|ni|ti|elleve|tolv|tretten|fjorten|femten|seksten|sytten|atten|nitten|*tyve|*tredive|*fyrre|*halvtreds|*tres|*fjerds|*firs|*halvfems
  years_old: (år [gammel|gl]|års|år's|somre|vintre) (?!om|siden|ældre|yngre|inde|bagud|for|forsinket|henne|fra|væk|erfaring|i (branchen|firmaet|træk))
  status_end: /(?!-\w)/(?<!enlig (?!$|mor|far|forsørger|med|uden|og|<adverbs>|på <digit>*))(?!med (mit|den (?![<word>] (mand|kvinde|pige|fyr|samme))|det|en (idé|ide|bestemt)|min <things>|arbejde*|jobbet|tanken)|for (?!tiden|nylig|øjeblikket|<word> (år|måneder))|fra (virkeligheden|<my> (?!mand|kone|eks*|børns|<word> <close_kin>)<word>)|ad|i (min|mit)|om|tænkende|nok|anlagt|af sind)
  place_start: <Word>|<places>|/\w+(?:by|rup|sted|lev|borg|købing|lund|havn|løse|bæk|sund|inge|rød|bjerg|ager)/

lexicons:
  dwellings: villa, kollektiv, kollegie, kollegium, telt, andel, leje, lejer, ejer, lejlighed, hus, rækkehus, hjemme, alene, hemmeligt, fremleje, bofællesskab, kælder, stue, rod, kaos, flyttekasser, kasser, kuffert, frygt, udland, etage, centrum, midtby, fred, skur, bil, båd, autocamper, nr
  statuses:
    single: single, ugift, enlig, alenemor, alenefar, enlig (mor|far|forsørger), singlemor
    married: gift, nygift[e], lykkeligt gift
    engaged: forlovet, forlovede, nyforlovet
    partnered: samlevende, samboende, i et [fast] forhold, i [et] parforhold, kærester, papirløs[t]
    divorced: skilt, fraskilt, nyskilt
    widowed: enke, enkemand
    student: studerende, (universitets|medicin|jura|lærer|sygeplejerske|sygepleje|ingeniør|pædagog|fuldtids|kandidat|bachelor|datalogi|psykologi)studerende, gymnasieelev, under uddannelse, på su
    retired: pensionist[er], (folke|førtids)pensionist[er], pensioneret, pensionerede, [gået] på (pension|efterløn|folkepension|førtidspension), efterlønner
    unemployed: arbejdsløs, ledig, jobsøgende, arbejdssøgende, uden (job|arbejde), mellem to jobs, mellem jobs, på dagpenge
    self_employed: selvstændig[e], selvstændig erhvervsdrivende, freelancer, freelance, soloselvstændig, min egen chef

types:
  place:
    like: label
    until: <name_end>|<digit>*|alene
    trim_start: /\d{4}/
    has: places
    or_like: <capital>|/\w+(?:by|rup|sted|lev|borg|købing|lund|havn|løse|bæk|sund|inge|rød|bjerg|ager)/
    is_not: [tools, merchants, first_names, months, weekdays, categories, dwellings, hesitations, openers]
    reject: ^(<small_words>|Google|Facebook|Instagram|Hotel|Scandic|landsby|provinsby|storby|forstad)
    max_words: 3
  unlisted_place: {like: label, max_words: 1, is_not: dwellings, reject: '<small_words>|/\w*(?:en|et|ne|hus|lejlighed|bolig|vogn|v(?:æ|ae)relse|by|\d)/'}
  years: {parse: number, reject: '^(en|et|/\d{3,}|.*[.,]\d+/)$'}

rules:
  - id: da.status
    kind: life_situation
    match:
      - (<is>|er <mid> (sprunget ud|startet [op]|begyndt) som) [en|/\d\d/ år og|/\d\d-?/ årig] {status:statuses} <status_end>
      - (går|gik) <mid> {status:statuses=på (pension|efterløn|dagpenge)|ledig} (?<!går ... (pension|efterløn))
      - ^som {status:statuses} (?=[(til|med|på|i|uden) <word> [<word>]] <finite> jeg)
      - er <mid> /\d\d/ [år] [gammel] {status:statuses} <status_end>
      - ^som {status:statuses=enlig} (?=mor|far)
      - (lever|arbejder|står) <mid> [som] {status:statuses}
    unless: ledig (i morgen|på|kl*|efter|mellem|hele|om|fra|i (dag|aften|weekenden|næste|eftermiddag)|<weekdays>)|gift ... i <word> år (før|indtil)
    examples:
      Jeg er gift: {status: married}
      I foråret blev jeg skilt: {status: divorced}
    counter_examples:
      Jeg er ledig på torsdag: nothing
      Min søster er single: third_party

  - id: da.status_listed
    kind: life_situation
    match: ^<adv> {status:statuses} ($|(?=med|på|i|siden|uden|<word> $))<status_end>
    sentence: <introduces>
    examples:
      Jeg er 29 og single: {status: single}
    counter_examples:
      Forklar forskellen på gift og samlevende: nothing

  - id: da.student
    kind: life_situation
    set: {status: student}
    match:
      - (er <mid> (ved|i gang med) <to> (uddanne mig|læse)|uddanner <mid> mig) til (?!eksamen|prøve*)<word>
      - studerer <mid> (?!menu*|kort*|tal*|det|den|dine|din|lige|regning*|kontoudtog*)
      - læser <mid> (til (?!eksamen|prøve*|børn*|min|mine|ungerne)<word>|[<word>] på (uni*|ku|au|dtu|cbs|sdu|aau|ruc|itu|kandidaten|/\d\./ semester)|jura|medicin|datalogi|psykologi|statskundskab)
      - går <mid> (i|på) (*uddannelsen|*akademi|*akademiet|seminariet|handelsskole[n]|teknisk skole|dtu|cbs|sdu|ruc|itu|gymnasiet|gym|hf|htx|hhx|stx|uni|universitetet|/[123]\.? ?g/)
      - (er <mid> i gang med|tager <mid>) (min|en) (bachelor|kandidat)[grad|uddannelse] (?=i|på|$)
      - er <mid> indskrevet på
    dropped_subject: false
    examples:
      Jeg læser til pædagog: {status: student}
    counter_examples:
      Jeg læser til eksamen: nothing

  - id: da.partnered
    kind: life_situation
    set: {status: partnered}
    match: (<I> <has>|<has>) en (kæreste|samlever|partner (?!i|til|på))|bor <mid> (?=... med [min] (kæreste[n]|samlever))|har <mid> et (fast|seriøst) (forhold|parforhold) (?!til)
    examples:
      Jeg har fået en kæreste: {status: partnered}
    counter_examples:
      Jeg har ikke en kæreste: negation

  - id: da.self_employed
    kind: life_situation
    set: {status: self_employed}
    match: (har|driver) <mid> [<my>] (egen|eget) [lille] (*virksomhed|*firma|*forretning|*klinik|*salon|*butik|værksted|café|praksis)|(har|driver) <mid> (en|[min] egen) enkeltmands*
    examples:
      Jeg driver egen virksomhed: {status: self_employed}
    counter_examples:
      Min far har eget firma: third_party

  - id: da.status_answer
    ignore: [fragment]
    kind: life_situation
    scope: message
    owner: none
    previous: (civilstand|civilstatus|beskæftigelse|(din|jeres) (situation|jobsituation)|er du [i] (<statuses>|arbejde|job|lønmodtager|ansat)|hvad laver du|hvor arbejder du) <asked>
    match: <reply> {status:statuses} <status_end>
    examples:
      Fraskilt: {previous: "Hvad er din civilstand?", status: divorced}
    counter_examples:
      Ikke gift: {previous: "Hvad er din civilstand?"}

  - id: da.status_confirmed
    ignore: [fragment]
    kind: life_situation
    scope: message
    owner: none
    previous: er (du|i) {status:statuses} /\?\s*\Z/
    match: ^(ja|jep|jo|jeps|yes) (?!... <not>)
    examples:
      Ja: {previous: "Er du studerende?", status: student}
    counter_examples:
      Nej: {previous: "Er du studerende?"}

  - id: da.children
    kind: life_situation
    match:
      - (<I> <has>|<has>) {children_count} <kids> (?!i (klassen|min klasse|gruppen|pleje)|på (besøg|stuen|holdet)|med (til|i|på)|til (fødselsdag|spisning)|der skal passes)
      - (<is>|^[som]|(?<=/,/)) [alene|enlig|stolt|fraskilt] (mor|far|forældre|alenemor|alenefar|alene|enlig forsørger) (til|med) [<my>] {children_count} (<kids>|<done>|på|<finite>)
      - (<is> {_status:statuses}|bor <mid> ...|er <mid> (en familie|to voksne|et par)) med [<my>] {children_count} <kids>
      - (<I> <has>|<has>) {children_count=en|et|én} [lille|voksen] (søn|datter|baby) (?!... og (en|et|to|tre) [lille] (søn*|datter|døtre))
    scope: sentence
    unless: (drenge|sønner|piger|døtre) og <word> (pige*|datter|døtre|dreng*|søn*)|og en (søn|datter)
    examples:
      Vi har tre børn: {children_count: 3}
      Jeg er alene med to børn: {children_count: 2}
    counter_examples:
      Min bror har tre børn: third_party

  - id: da.children_listed
    kind: life_situation
    match: ^[vores|med] {children_count} (børn|barn) ($|(?=på <digit>))
    sentence: <introduces>|<I> har|gift|skilt|single
    examples:
      45 år, gift, tre børn: {children_count: 3}
    counter_examples:
      Find billetter til to voksne og to børn: nothing

  - id: da.son_and_daughter
    kind: life_situation
    scope: sentence
    set: {children_count: 2}
    match: (<I> <has>|<has>) (<one_child> [på <word> [år]] og <one_child>|tvillinger $)|<is> (mor|far|forældre) til (tvillinger|<one_child> og <one_child>) $
    examples:
      Vi har en dreng og en pige: {children_count: 2}
    counter_examples:
      Hun har en søn og en datter: third_party

  - id: da.no_children
    kind: life_situation
    set: {children_count: 0}
    match: (har <mid>|^) (ingen|<not> [nogen]) børn <adv> [endnu|her|herhjemme] ($|eller)|^børn har <I> <adv> (ingen|<not>)|<is> (barnløs|barnløse|barnfri)|er <mid> {_status:statuses} uden børn
    ignore: [negation]
    examples:
      Vi har ikke børn: {children_count: 0}
    counter_examples:
      Min moster har ingen børn: third_party

  - id: da.children_answer
    ignore: [fragment]
    kind: life_situation
    scope: message
    owner: none
    previous: &children (hvor mange børn har (du|i)|har (du|i) [nogen] børn) <asked>
    match: <reply> [<word> [<word>] [,] (så|altså)] {children_count} (<kids>|enkelt|stk|styk*|på|dreng $|pige $|søn $|datter $|<done>)
    examples:
      Ja, to: {previous: "Har du børn?", children_count: 2}
    counter_examples:
      "4": {previous: "Hvor mange børn kommer til festen?"}

  - id: da.children_answer_none
    kind: life_situation
    scope: message
    owner: none
    previous: *children
    match: <none_at_all>
    set: {children_count: 0}
    ignore: [negation, fragment]
    examples:
      Nej: {previous: "Har I børn?", children_count: 0}
    counter_examples:
      Nej tak: {previous: "Vil du se aktiviteter for børn?"}

  - id: da.age
    kind: fact
    set: {predicate: age}
    match:
      - (er|blev) <mid> [blevet|en] {content:years} <years_old>
      - ((?<=jeg|han|hun|<close_kin>|^|<Word>) (er <adv> [blevet]|blev <adv>)|(?<=så|nu|forresten|øvrigt) er jeg <adv>) (?=<digit>*|<age_words>){content:years} [nu|btw|forresten|her|i går|i dag|i sidste uge] ($|(?=<statuses>))
      - (er <mid> fyldt|fyldte <mid>|har <mid> rundet de) {content:years} (?!/%/|procent|liter|op)
      - er <mid> [en] {content:years=/\d\d?/}/[- ]?/årig
      - er <mid> en [<word>] (mand|kvinde|fyr|pige|dreng|dame|herre|mor|far|<statuses>) på {content:years} (år|$)
      - (?<=<my> [<kin_adjective>] <close_kin> [<Word>]|har en (søn|datter)) på {content:years} (år|$|(?=<finite>))
      - med mine {content:years} år (?=<finite>|på bagen)
      - alder er {content:years}
      - ^som {content:years=/\d\d/}/[- ]?/årig (?=(er|har|tænker|føler|bor|synes) jeg)
    unless: vi er|er vi
    examples:
      Jeg er 34 år: {kind: life_situation, age: 34}
      Min søn er lige fyldt fem: {subject: søn, content: 5}
    counter_examples:
      Jeg er 20 minutter forsinket: nothing
      Min bil er 12 år gammel: third_party

  - id: da.age_listed
    kind: fact
    set: {predicate: age}
    match: ^[(mand|kvinde) [på]] {content:years=/\d\d/} (år [gammel]|/[- ]?/årig <word>|(?<=(mand|kvinde) [på] /\d\d/)) $
    sentence: <I> hedder|jeg er <statuses>|mit navn|om mig|^(mand|kvinde)|^/\d\d/ ... (<statuses>|bor|børn|arbejder|fra <Word>)|^/\d\d/ år gammel $
    examples:
      58 år, gift, bor i Ribe: {age: 58}
    counter_examples:
      Løbetid, 30 år: nothing

  - id: da.age_after_status
    kind: life_situation
    scope: sentence
    match: (jeg (er <statuses>|hedder <word>)|^(mand|kvinde|<statuses>|<jobs>)) (og|/,/) {age:years=/\d\d/} (?=$|og|/,/)
    examples:
      Jeg er ugift og 47: {age: 47}
    counter_examples:
      Han er ugift og 47: nothing

  - id: da.age_answer
    ignore: [fragment]
    kind: life_situation
    scope: message
    owner: none
    previous: (hvor gammel (er du|du er)|din alder) <asked>
    match:
      - <reply> [[lige] (fyldt|blevet)] {age:years} (år|<done>)
      - (?<=/,/ (så|altså)) {age:years} [nu] $
    examples:
      Lige fyldt 44: {previous: "Hvor gammel er du?", age: 44}
    counter_examples:
      "12": {previous: "Hvor gammel er bilen?"}

  - id: da.location
    kind: fact
    set: {predicate: location}
    match:
      - >-
        (bor <mid>|(<is>|^) (bosat|bosiddende)|har <mid> (bopæl|adresse|base)|holder <mid> til|har <mid> (boet (?=...(siden|hele (mit liv|livet)|de sidste|nu))|(bosat|slået) (mig|os|sig) [ned]))
        (|{_home=/(?:(?!\b(?:arbejd|jeg|skal|studer|er|har)\w*\b).){2,60}?/}) (i|på|ved|uden for|udenfor|nær) [det (centrale|nordlige|sydlige|indre)|indre] (?=<place_start>|/\d{4}/){content:place}
      - ^(i|på) {content:place=<Name>} (bor <I>|har <I> boet <ongoing>)
      - bor <mid> i {content:unlisted_place}
      - (er <mid> flyttet|flyttede <mid>) [hjem|tilbage|sammen|ud|ind|over] [fra <word> [<Word>]] (til|i|på) {content:place}
      - (lever <mid>|er <mid> (baseret|bosat|hjemmehørende)|residerer <mid>|har <mid> (hjemme|til huse|mit hjem|fast bopæl|folkeregisteradresse)) (i|på) (?=<places>/(?!-)/){content:place}
      - (?<=<my> [nuværende|nye]) (bopæl|bopælskommune|adresse|hjem|bolig) (er|ligger) <adv> [i|på] (?=<places>){content:place}
      - ^(lige|netop|nyligt) flyttet til {content:place}
    examples:
      Jeg bor i Aarhus: {kind: life_situation, location: Aarhus}
      Vi bor i et rækkehus i Ballerup: {location: Ballerup}
      Min moster er flyttet til Fyn: {subject: moster, content: Fyn}
    counter_examples:
      Jeg bor i lejlighed: nothing
      Bor jeg i Vejle?: question

  - id: da.location_corrected
    kind: life_situation
    scope: sentence
    match: <I> bor <adv> (?<=<not>|længere) (i|på) <word> [<Word>] [længere|mere] [,] men [nu] (i|på) {location:place}
    ignore: [negation, ended]
    marks: [corrected]
    examples:
      Jeg bor ikke i Ribe, men i Varde: {location: Varde}
    counter_examples:
      Jeg bor ikke i Ribe, men i nærheden: nothing

  - id: da.location_answer
    ignore: [fragment]
    kind: life_situation
    scope: message
    owner: none
    previous: (bor (du|i) [stadig] (i|på)|(hvor|hvilken (by|kommune|landsdel)) ... (bor (du|i)|(du|i) bor)|din (bopæl|by|boligsituation)) <asked>
    match:
      - <reply> [flyttet til|[en|et] <word> [<word>] (?=i|på|ved|uden for)] [i|på|ved|uden for|nær] {location:place}
      - <reply> <word> /,/ [bor] (i|på) {location:place}
      - <reply> (i|på) {location:unlisted_place}
    examples:
      På Amager: {previous: "Hvor bor du?", location: Amager}
    counter_examples:
      Ribe: {previous: "Hvor skal turen gå hen?"}

  - id: da.location_referred_to
    kind: life_situation
    scope: sentence
    owner: none
    ignore: [question]
    match:
      - (i|på|til|er) {location:place=<Name>} [,] ([og] [det er] der (<I> bor|bor <I>)|hvor <I> <adv> bor) <adv> (?=$|/,/|og|med|sammen)(?<!<not>)
      - <I> ... (i|på|fra) {location:place=<Name>} og bor der (?!<not>)
      - <start>{location:place=<Name>} er <adv> (der [,] [hvor] <I> bor|<my> (bopæl|hjem) $)
      - byen [,] [hvor] <I> bor [i] [,] (hedder|er) {location:place}
    unless: ^(<wh>|er|ved)
    examples:
      Vi fandt et hus i Sorø, hvor vi nu bor: {location: Sorø}
    counter_examples:
      Jeg arbejder i Sorø og bor der ikke: nothing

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

  - id: da.son_and_daughter_answer
    kind: life_situation
    scope: message
    owner: none
    priority: 12
    set: {children_count: 2}
    previous: *children
    match: <reply> (<one_child> [på <word> [år]] og <one_child> (?!og|/,/ en)|tvillinger $|en af hver)
    examples:
      Ja, en af hver: {previous: "Har du børn?", children_count: 2}
    counter_examples:
      En af hver: {previous: "Hvilke kager vil du have?"}

  - id: da.moved_away
    kind: fact
    set: {predicate: location}
    marks: [ended]
    match: er <mid> flyttet [væk] fra {content:place=<Name>} $
    unless: <not>|aldrig
    examples:
      Jeg er flyttet fra Ribe: {location: Ribe}
    counter_examples:
      Jeg er ikke flyttet fra Ribe: nothing
