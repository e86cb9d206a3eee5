# Requests to forget. They delete, so each names plainly what is to go.
language: da
macros:
  forget: >-
    (<start>(glem|slet|fjern)|(kan|vil) du [<not>] [lige|godt|venligst] (glemme|slette)|du (må|skal) [gerne|godt]
    (glemme|slette)) [lige|venligst|bare|også|nu]
  # "Slet" is also said of files and lines, so it needs words that point to memory.
  unlearn: >-
    (<start>glem|(kan|vil) du [<not>] [lige|godt|venligst] glemme|du (må|skal) [gerne|godt] glemme) [lige|venligst|bare
    |også|nu]
  what_you_know: >-
    (alt|det|alt det) [,] [hvad] (du (ved|husker|har gemt)|jeg har (fortalt|sagt) [dig|til dig])
    |hvad (du ved|jeg har fortalt [dig])|[alle] oplysninger[ne]
  wish_end: "[igen] [,] [tak] (?=$|/,/|og)"

lexicons:
  forgettable:
    employer: hvor jeg arbejder, min arbejdsgiver, min arbejdsplads, arbejdsgiver
    income: hvad jeg tjener, hvor meget jeg tjener, min løn, min indkomst, min indtægt
    debt: min gæld, mine lån, hvad jeg skylder
    emergency_fund: min opsparing, min nødopsparing, min buffer
    pension: min pension
    goal: mit mål, mine mål, mit sparemål, hvad jeg sparer op til
    location: hvor jeg bor, min adresse, min bopæl
    age: min alder, hvor gammel jeg er
    status: min civilstand, mit ægteskab
    subscription: mine abonnementer
    children_count: hvor mange børn jeg har, mine børn, vores børn
    name: mit navn, hvad jeg hedder
    nickname: mit kælenavn, mit kaldenavn
    birthday: min fødselsdag
    occupation: mit job, mit erhverv, hvad jeg arbejder som
    food_allergy: min fødevareallergi, mine fødevareallergier
    allergy: min allergi, mine allergier, hvad jeg er allergisk over for
    diet: min kost, min diæt
    pet: mine kæledyr, mit kæledyr
    health: mit helbred, mine helbredsoplysninger, mine sygdomme
    finance: min økonomi, mine penge, vores økonomi, mine økonomiske oplysninger
    reminder: mine påmindelser, alle påmindelser, alle mine påmindelser
    rule: mine regler, alle regler, alle mine regler
    language_preference: mit sprogvalg
  forgettable_of_others:
    birthday: fødselsdag
    age: alder
    location: "adresse, bopæl, bor"
    employer: "arbejdsgiver, arbejdsplads, arbejder"
    occupation: job

rules:
  - id: da.forget_topic
    kind: forget
    scope: sentence
    ignore: &asked_for [question, negation]
    match:
      - <unlearn> [(alt|det) (om|med)] [,] {target:forgettable} <wish_end>
      - <forget> (<what_you_know>) om {target:forgettable} <wish_end>
      - <forget> {target:forgettable} fra (din hukommelse|hukommelsen)
      - >-
        <unlearn> [,] (hvor [min] {subject:forgotten_person}|[min] {subject:forgotten_person=<word>}[']s)
        {target:forgettable_of_others} <wish_end>
    examples:
      Glem hvor jeg arbejder: {target: employer}
      Glem Idas fødselsdag: {target: birthday, subject: Ida}
    counter_examples:
      Glem ikke min fødselsdag: nothing

  - id: da.forget_words
    kind: forget
    scope: sentence
    ignore: *asked_for
    priority: 39
    match:
      - (<unlearn> alt|<forget> (<what_you_know>)) om (?!<forgettable> <wish_end>)[<my>] {words:forgotten_words}
      - >-
        <unlearn> (?!<forgettable>)<my> (?!(sidste|forrige|seneste|første|tidligere) <word>|spørgsmål|besked|kommentar
        |fejl|bemærkning|data|oplysninger){words:forgotten_words=<word>} $
      - <unlearn> {words:merchants} $
    examples:
      Glem alt om Freja: {words: Freja}
    counter_examples:
      Glem alt om det: nothing

  - id: da.forget_rule
    kind: forget
    set: {target: rule}
    scope: sentence
    ignore: *asked_for
    match:
      - <forget> (reglen|min regel) (om|med) [at] {words:forgotten_words}
      - <unlearn> {words:forgotten_words=/\w+?/}[-]reglen
    examples:
      Glem reglen om emojis: {target: rule, words: emojis}
    counter_examples:
      Jeg glemmer altid reglen om komma: nothing

  - id: da.forget_reminder
    kind: forget
    set: {target: reminder}
    scope: sentence
    ignore: *asked_for
    match: <forget> (påmindelsen|min påmindelse) om [at] {words:forgotten_words}
    examples:
      Slet påmindelsen om tandlægen: {target: reminder, words: tandlægen}
    counter_examples:
      Slet linjen om tandlægen: nothing

  - id: da.forget_everything
    kind: forget
    set: {everything: true}
    scope: sentence
    ignore: *asked_for
    priority: 41
    match:
      - <unlearn> alt [om mig] [,] [tak] $
      - >-
        <forget> (alt om mig|(<what_you_know>) om mig|alt [,] [hvad] du (ved|husker|har gemt)
        |[alle] mine (data|oplysninger|persondata|personoplysninger|personlige (data|oplysninger))|alt [,] [hvad]
        jeg har fortalt [dig]|[hele] din hukommelse) [,] [tak] $
    examples:
      Glem alt, hvad du ved om mig: {everything: true}
    counter_examples:
      Glem det: nothing

  - id: da.forget_statement
    kind: forget
    scope: sentence
    ignore: *asked_for
    match: (<unlearn> [alt om]|<forget> (<what_you_know>) om) [,] at {statement:forgotten_statement}
    examples:
      Glem at jeg arbejder hos Vestas: {statement: jeg arbejder hos Vestas}
      Glem, at Ida elsker te: {statement: Ida elsker te}
    counter_examples:
      Glem at jeg spurgte: nothing
      Glem ikke at jeg er vegetar: nothing

  - id: da.forget_debt
    kind: forget
    set: {target: debt}
    scope: sentence
    ignore: *asked_for
    priority: 41
    match: <unlearn> [alt om] (<my> (gæld|lån)|gælden|lånet) (til|hos|i) {words:creditor}
    examples:
      Glem min gæld til Mads: {target: debt, words: Mads}
    counter_examples:
      Glem ikke min gæld til Mads: nothing

types:
  forgotten_person: {pattern: <word>, is: [first_names, wordlike_names, relations], or_like: <capital>}
  forgotten_words:
    like: phrase
    until: /,/|<next_clause>
    reject: ^(det|den|dem|mig|at|hvad|dette|denne|<not>)
    max_words: 6
  forgotten_statement:
    shields: true
    until: /[;!?]|\s[-–—]\s/|/,/ (det|den|for|men|tak|<I>)
    trim_end: <afterthoughts>
    require: <word> (<finite>|abonnerer|dyrker)
    reject: ^(du|<I> [nogensinde|lige|overhovedet] (sagde|spurgte|skrev|nævnte|har (sagt|spurgt|skrevet|nævnt)))
