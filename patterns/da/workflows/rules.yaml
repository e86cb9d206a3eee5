# Messages that describe or order a task, and the guards that refuse them.
language: da
signals:
  task_order: &orders
    - ^[<task_bullet>] <task_polite> <task_verbs> (?!mig|os|<task_doer>|er|var|af)(?=<task_near> <task_object>)
    - ^[<task_bullet>] <task_polite> <task_technical_verbs> (?!<task_doer>|er|var|af|fejle*)(?=<word>)
    - ^<task_polite> (tag|tage|lav|lave) [en] (backup|sikkerhedskopi)
    - ^<task_polite> (sæt|sætte|skift|ændr|ændre) <task_identifier> (?=til|fra)
  # A wish to keep a procedure. To summarize one is a query, unless it is the user's own.
  task_intent: &intents
    - ^<task_polite> (husk|gem|noter|notér) (?=[disse|denne|vores|min] <task_procedure> (/:/|til|for|vi|jeg))
    - >-
      ^<task_polite> (opsummer|opsummér)
      (?=(vores|min) <task_procedure>|<task_procedure> (vi|jeg|for at|(for|i) (vores|min)))
  task_heading: &headings
    - ^<task_polite> (gør[e]|udfør[e]|følg[e]) (følgende|det her|dette|disse|de her) [trin] [i rækkefølge] (?=/[:\n]/)
    - ^[<task_opener>+] her er trinene (til|for) /[^:.\n]{1,80}/
  task_request: &requests
    - >-
      [og] <task_polite> (gem|gemme|husk|huske|noter|notér|skriv|skrive|dokumenter|dokumentér|lav|lave) [lige]
      [<task_these>] [ned|om] (som|til) [en|et] [ny|nyt] <task_document>
    - >-
      [og] (<task_polite> (opret|oprette|lav|lave|skriv|skrive|gem|gemme) [lige]|jeg vil gerne have|har brug for)
      (en|et|denne|dette) [ny|nyt] <task_document>
      (?=$|/[:.,!?\n]/|for|til|over|af|om|kaldet|med navnet|der hedder)(?!<task_near> <task_automation_tools>)
    - >-
      [og] <task_polite> (dokumenter|dokumentér|dokumentere) [lige]
      ([denne|den her|disse|de her|vores|følgende] (<task_procedure>|arbejdsgang[en])|(det her|dette) (?=$|/[:.,!?\n]/)
      |[/,/] (?=hvordan (vi|jeg|man)))

cues:
  - means: one_off
    reach: message
    kinds: [workflow]
    match: >-
      engangs*|(kun|bare) (denne|den her|den) [ene] gang|kun (én|en) gang|(kun|bare) for (i dag|nu|at (se|prøve))
      |eksperimenterer bare|aldrig (gøre|bruge) det igen
    unless: ikke [kun|bare] en engangs*|engangskode*
  - means: standing_instruction
    reach: message
    kinds: [workflow]
    match: fremover|fra nu af|^[<task_opener>+] (næste gang|i fremtiden|<word> altid)
    unless: (gentage[s]|bruge[s] [det|den] igen) fremover
  - means: daily_life
    reach: message
    kinds: [workflow]
    match: >-
      står <task_doer> op|vågner|morgenmad|i bad|i seng|børster tænder|huskeliste[n]|indkøbsliste[n]|to[-] do
      |fabriksindstilling*
  - means: query
    reach: rest_of_sentence
    kinds: [workflow]
    match: >-
      ^[<task_opener>+] (hvad|hvorfor|hvordan|hvem|hvor|hvornår|hvilke*|er|(skal|bør|kan|må) (jeg|vi|man)|forklar
      |fortæl)

rules:
  - id: da.workflow.request
    kind: workflow
    scope: message
    match: *requests
    ignore: [question, quoted, one_off, standing_instruction, daily_life]
    priority: 2
    examples:
      "Gem det her som en arbejdsgang: hent ordrerne, send dem til bogholderiet": {title: Hent ordrerne}
      Kan du lave et workflow for månedsafslutning?: {title: Månedsafslutning}
    counter_examples:
      Hvordan kan jeg lave et workflow for min butik?: query
      Det er en tung arbejdsgang: nothing

  - id: da.workflow.steps
    kind: workflow
    scope: message
    match:
      - (først|allerførst|(start|begynd) med at) (?=<task_further> <task_later_words>)
      - (derefter|dernæst|herefter|bagefter|til sidst|til slut) (?=<task_further> <task_later_words>)
      - så (?=<task_further> (derefter|til sidst|til slut))
      - /[,.]/ (?=<task_near> (derefter|dernæst|herefter|til sidst|og så <word> (du|man)|når det er))
      - (*(proces[sen]|(procedure|fremgangsmåde|tjekliste)[n])|trinene|sådan) (?=<task_near>/:/<task_near>/[,;]/)
      - (hver|hvert) <task_period> (?=<task_near>/,/<task_near> og)
      - <task_label> (?=<task_further> (trin|skridt|<task_later_words>))
      - <task_list_start>
      - <task_bullet_list>|<task_chain>
    ignore: [question]
    examples:
      Først åbner du kassen, så tæller du pengene, og til sidst skriver du beløbet ned: {title: Åbner kassen}
      "Udgiv nyhedsbrevet:\n1. skriv udkastet\n2. tjek linkene\n3. send det": {title: Udgiv nyhedsbrevet}
      Hent først listen, ret derefter priserne, og send til sidst filen: {title: Hent listen}
    counter_examples:
      Først missede jeg bussen, derefter regnede det, og til sidst tabte jeg nøglerne: no_task
      Skal jeg først betale lånet, derefter lave en buffer og til sidst oprette en pension?: query

  - id: da.workflow.heading
    kind: workflow
    scope: message
    match: *headings
    ignore: [question, quoted]
    examples:
      "Gør følgende:\n1. hent listen\n2. ret priserne\n3. send filen": {title: Hent listen}
    counter_examples:
      "Gør det her: mere formelt og kortere": no_task

  - id: da.workflow.order
    kind: workflow
    scope: sentence
    match: *orders
    ignore: [question]
    examples:
      Kan du genstarte mailserveren?: {title: Genstarte mailserveren}
      Sæt timeout til 30 i app.yaml: {title: Sæt timeout til 30 i app.yaml}
    counter_examples:
      Tilføj mælk til indkøbslisten: nothing
      Slet de gamle filer, kun denne ene gang: one_off

  - id: da.workflow.intent
    kind: workflow
    scope: sentence
    match: *intents
    ignore: [question]
    examples:
      Noter trinene til bestilling af toner: {title: Bestilling af toner}
    counter_examples:
      Opsummer processen bag osmose: nothing
