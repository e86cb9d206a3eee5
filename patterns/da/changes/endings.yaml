# What has stopped being true. The mark `ended` overrules the guards for negation and the past, so each template is
# closed at both ends: it opens a sentence, <i_have> lets no "ikke" or "næsten" in, and <by_now> no "i 2012".
language: da
macros:
  at_last: "[(lige|netop|endelig|nu|allerede|desværre|heldigvis|faktisk|helt|også|omsider|officielt|altså|jo)+]"
  news_opener: "[(?!da)((<openers>|(gode|dårlige|triste) nyheder|god nyhed|juhu) [/[,:.!]/])+]"
  as_news: (^|/(?<=[.!]\s|\n)/)<news_opener>
  # Only at the start of the message can a subject that is left out be no one else.
  i_have: (<as_news> (<I> [har|er]|(nu|så|endelig|desværre|i går) (har|er) <I>)|^(har|er)(?!<I>)) <at_last>
  told: (?=$|/[,;!.\n]/|og (?!da)|så|fordi)
  by_now: "[(i (går|dag|nat|morges|<weekdays>s)|[i] sidste (uge|måned)|for nylig|nu|helt|for altid|desværre)+] <told>"
  any_more: (længere|mere)
  gave_up: (stoppet|holdt op) med [<to>]|(opgivet|droppet|skrottet) [<to>]
  turned_out: (det (viser|viste) sig|det har vist sig|(testen|prøven|prøverne|priktesten) (viser|viste)) [,] at
  split_up: (slået|slog) op|gået fra hinanden

lexicons:
  status_endings:
    partnered: slået op, slog op, gået fra hinanden
    engaged: aflyst brylluppet, hævet forlovelsen
    student: (færdig med|droppet ud af) (studiet|mit studie|min uddannelse), [blevet ]færdiguddannet, dimitteret
    unemployed: fået [et ][nyt ](job|arbejde)
  # Eating meat again ends both diets; each takes one of the words, so that they are no rivals.
  meat_free: {veganer: "spise, spiser", vegetar: kød}

cues:
  - means: ended
    reach: here
    kinds: [food_allergy, allergy, condition, diet]
    match:
      - <as_news> <turned_out> jeg [slet|alligevel] <not> (er|har) (allergisk|<word> [alligevel] <told>)
      - <as_news> jeg (er|har) (alligevel <not>|<not> alligevel|(?<=er)faktisk <not>) (allergisk|<word> <told>)
      - <as_news> jeg (er|har) <not> (allergisk (over for|overfor) <word>|*allergi|<conditions>) alligevel <told>
  # A wish is no ending, and nor is a milder allergy.
  - means: unsettled
    reach: sentence
    kinds: [food_allergy, allergy, condition]
    match:
      - (håber|forhåbentlig[t]) ... <not> [længere] [er|har] (allergisk|*allergi|<conditions>)
      - >-
        <not> [længere] (så|særlig|ret|meget|helt så) allergisk|<not> allergisk ... (kun|bare|men) ...
        (intoleran*|overfølsom)

rules:
  - id: da.ended_employer
    kind: employer
    marks: &ended [ended]
    owner: none
    scope: message
    previous: &not_of_another
      unless: ((din|dit|dine) <relations>|han|hun|ham|hende|(?<=<word>)<first_names>)<edge>/[^.!?]{0,80}\?/
    message: &unless_undone
      unless:
        - (men|og|nu) ... (igen|tilbage)(?<!rask igen|kød igen)|trækker stadig|for sjov|gas|joke
        - år siden|engang|dengang|da <I> var|som (barn|lille)|drømte|mareridt|historie|spil|spillet
        - ^(skriv|forestil)
    match:
      - <i_have> ([blevet|blev] (fyret|afskediget|opsagt)(?<!har [<word>] (opsagt|fyret|afskediget))|sagde op) <by_now>
      - <as_news> de har fyret mig <by_now>
      - >-
        (<i_have> (stoppet|stoppede) hos|<i_have> forladt|<as_news> <I> havde sidste dag hos)
        {company_name:company=<Word>+} <by_now>
      - >-
        <as_news> jeg (har aldrig arbejdet|arbejder faktisk <not>|er <not> (?=... <any_more>)) hos
        {company_name:company=<Word>+} [<any_more>] <told>
    examples: {Jeg blev fyret i sidste uge: {}, Jeg er stoppet hos Vestas: {company_name: Vestas}}
    counter_examples: {Jeg blev fyret i 2012: nothing, Jeg har fyret: nothing}
  - id: da.ended_location
    kind: life_situation
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    match: <as_news> jeg (har aldrig boet|bor faktisk <not>) (i|på) {location:place=<Word>+} <told>
    examples: {Jeg bor faktisk ikke i Ribe: {location: Ribe}}
    counter_examples: {Jeg bor faktisk ikke i Ribe om sommeren: nothing}
  - id: da.ended_status
    kind: life_situation
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    match:
      - <i_have> {status:status_endings} [med min kæreste] (?<!jeg har <at_last> slået op)(?!i dag) <by_now>
      - <as_news> min kæreste [og jeg] (har|er) <at_last> {status:status_endings=<split_up>} [med mig] <by_now>
    examples: {Vi har slået op: {status: partnered}, Jeg har fået job!: {status: unemployed}}
    counter_examples: {Jeg har slået op i ordbogen: nothing}
  - id: da.ended_relationship
    kind: fact
    set: {predicate: relationship}
    marks: *ended
    scope: message
    message: *unless_undone
    match:
      - <as_news> min {subject=kæreste} (?=og jeg [har|er] <at_last> (<split_up>) <by_now>)
      - <i_have> (?=(slået|slog) op med min {subject=kæreste} <by_now>)
      - >-
        <as_news> {subject=<first_names>} er <not> (længere min {content=<relations>}|min {content=<relations>}
        <any_more>) <told>
    examples: {Min kæreste og jeg har slået op: {subject: kæreste}}
    counter_examples: {Min kæreste og Mads har slået op: nothing}
  - id: da.ended_debt
    kind: debt
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 12
    match:
      - <i_have> (betalt|betalte) [hele] [<my>] <owed> (hos|til|i) {creditor=<Word>+} (ud|af|tilbage|færdig[t]) <by_now>
      - <i_have> (betalt (?=... ud <told>)|betalt sidste afdrag til) {creditor=<lenders>} [ud] <by_now>
      - ^<news_opener> [<my>] <owed> (hos|til|i) {creditor=<Word>+} er <at_last> (betalt ud|indfriet|afviklet) <by_now>
    examples: {Jeg har betalt lånet hos Nordea ud: {creditor: Nordea}}
    counter_examples: {Jeg har næsten betalt lånet ud: nothing}
  - id: da.ended_savings
    kind: emergency_fund
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 3
    match:
      - <i_have> (brugt hele|tømt|opbrugt) <my> <savings> <by_now>
      - <as_news> <my> <savings> er <at_last> (væk|tømt|brugt op) <by_now>
    examples: {Jeg har tømt min opsparing: {}}
    counter_examples: {Jeg har næsten tømt min opsparing: nothing}
  - id: da.ended_pension
    kind: pension
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 3
    match: <i_have> (<gave_up>) (indbetale|betale [ind]|spare op) til [<my>] <pension> <by_now>
    examples: {Jeg er stoppet med at indbetale til pension: {}}
    counter_examples: {Jeg er ikke stoppet med at indbetale til pension: nothing}
  - id: da.ended_subscription
    kind: subscription
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 16
    match:
      - >-
        <i_have> (opsagt|opsagde|afmeldt|afmeldte|droppet|sagt (?=... op)) [<my>] [abonnement (på|hos|til)]
        {merchant=<merchants>|<services>|<Word>(?<!abonnement)}[/[- ]/abonnement[et]] [op] <by_now>
      - >-
        <as_news> <I> betaler <not> (?=... <any_more>) [længere] for {merchant=<merchants>|<services>} [<any_more>]
        <told>
    examples: {Jeg har sagt Spotify op: {merchant: Spotify}}
    counter_examples: {Min søster har opsagt Spotify: nothing}
  - id: da.ended_goal
    kind: goal
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 12
    match:
      - <i_have> (<gave_up>) spare op til {description:purchase} <by_now>
      - >-
        <as_news> <I> sparer <not> [længere op til|op til (?=... <any_more> <told>)] (?<=til) {description:purchase}
        [<any_more>] <told>
      - <i_have> købt [en|et] {description=bil|hus|lejlighed|sommerhus|båd|rækkehus}[en|et] <by_now>
    examples: {Jeg sparer ikke op til en bil længere: {description: en bil}}
    counter_examples: {Jeg har købt en bil til min søn: nothing}
  - id: da.ended_diet
    kind: fact
    set: {predicate: diet}
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 12
    match:
      - <i_have> (<gave_up>) [være] {content:diets} <by_now>
      - <i_have> [begyndt <to>] {content:meat_free=spise[r]} kød (igen|nu) <by_now>
      - <i_have> [begyndt <to>] spise[r] {content:meat_free=kød} (igen|nu) <by_now>
    examples: {Jeg har droppet keto: {content: keto}, Jeg spiser kød igen: {content: vegetar}}
    counter_examples: {Min kone spiser kød igen: nothing}
  - id: da.ended_pet
    kind: fact
    set: {predicate: pet}
    marks: *ended
    owner: none
    scope: message
    message: *unless_undone
    priority: 12
    match:
      - <as_news> <my> {content:pets} [<Word>] [er|blev] <at_last> [blevet] (død|døde|aflivet|gået bort) <by_now>
      - <i_have> (fået aflivet|måtte aflive|mistet) [<my>] {content:pets}[en] <by_now>
    examples: {Min hund er død: {content: hund}}
    counter_examples: {Naboens hund er død: nothing, "Da min hund døde, var jeg 12": nothing}
  - id: da.ended_symptom
    kind: fact
    set: {predicate: symptom}
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 12
    match:
      - >-
        (<as_news> (min|mit)|^<news_opener>) {content=<symptoms>}[n|en] er <at_last> (væk|gået
        (over|væk)|forsvundet|ovre) <by_now>
      - <as_news> jeg er <at_last> (blevet rask [igen]|rask (igen|nu)) <by_now>
    examples: {Min hovedpine er væk: {content: hovedpine}}
    counter_examples: {Min hovedpine er næsten væk: nothing}
  - id: da.ended_allergy
    kind: fact
    set: {predicate: food_allergy}
    marks: *ended
    owner: none
    scope: message
    message: *unless_undone
    priority: 12
    match: <i_have> vokset fra min ({content:food_stems}|{content:foods}[e])allergi <by_now>
    examples: {Jeg er vokset fra min nøddeallergi: {content: nødder}}
    counter_examples: {Jeg er ikke vokset fra min nøddeallergi: nothing}
  # With no allergen named, only the assistant's last message can say which is meant.
  - id: da.ended_that_allergy
    kind: fact
    set: {predicate: food_allergy}
    marks: *ended
    owner: none
    scope: message
    previous:
      match: >-
        (du er allergisk over for|du kan ikke tåle) {content:foods}(?=/[.?!]/)|din
        ({content:food_stems}|{content:foods}[e])allergi
      unless: /(?:allergi|tåle)\w*/ ... /(?:allergi|tåle)\w*/
    match: ^<news_opener> (<turned_out> jeg <not> er allergisk [alligevel]|jeg er <not> allergisk alligevel) $
    examples: {Jeg er ikke allergisk alligevel: {previous: Husk din nøddeallergi., content: nødder}}
    counter_examples: {Jeg er ikke allergisk alligevel: {previous: Husk din pollenallergi.}}
  - id: da.ended_occupation
    kind: fact
    set: {predicate: occupation}
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 12
    match: <i_have> (stoppet som|(<gave_up>) (være|arbejde som)) {content=<jobs>} <by_now>
    examples: {Jeg er stoppet som lærer: {content: lærer}}
    counter_examples: {Jeg er ikke stoppet som lærer: nothing}
  - id: da.ended_project
    kind: fact
    set: {predicate: project}
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 12
    match:
      - <i_have> ([blevet] færdig med|droppet|skrottet|opgivet) {content:project=<my> <word>} <by_now>
      - <as_news> {content:project=<my> <word>} er <at_last> færdig[t] <by_now>
      - <as_news> <I> arbejder <not> (længere på|på (?=... <any_more> <told>)) {content:project} [<any_more>] <told>
    examples: {Jeg er færdig med mit speciale: {content: mit speciale}}
    counter_examples: {Jeg er næsten færdig med mit speciale: nothing}
  - id: da.ended_dislike
    kind: fact
    set: {predicate: dislikes}
    marks: *ended
    match: jeg hader <not> (længere {content:foods}|{content:foods} <any_more>) $
    examples: {Jeg hader ikke fisk længere: {content: fisk}}
    counter_examples: {Jeg hader ikke fisk: nothing}
