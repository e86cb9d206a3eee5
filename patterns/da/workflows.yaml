# Messages that describe or order a task, and the words that its score rests on. docs/workflows.md lists the signals.
language: da
lexicons:
  # An order needs one of these and a task_object.
  task_verbs: >
    tilføj[e|er], arkiver[e|er], automatiser[e|er], byg[ge|ger], ændr[e|er], skift[e|er], ryd[de|der], klon[e|er],
    kompiler[e|er], forbind[e|er], kopier[e|er], opret[te|ter], slet[te|ter], deaktiver[e|er], aktiver[e|er],
    download[e|er], rediger[e|er], ret[te|ter], udfør[e|er], eksporter[e|er], importer[e|er], generer[e|er],
    integrer[e|er], indlæs[e|er], flet[te|ter], merge[r], migrer[e|er], flyt[te|ter], udgiv[e|er], push[e|er],
    genstart[e|er], genindlæs[e|er], fjern[e|er], omdøb[e|er], forny[e|r], erstat[te|ter], nulstil[le|ler],
    gendan[ne|ner], kør[e|er], sæt[te|ter], opsæt[te|ter], start[e|er], stop[pe|per], synkroniser[e|er], test[e|er],
    opdater[e|er], opgrader[e|er], upload[e|er], øg[e|er], sænk[e|er], hæv[e|er], følg[e|er], brug[e], commit[te|ter],
    redigér, opdatér, aktivér, deaktivér, kopiér, eksportér, importér, migrér, opgradér
  # These need no object.
  task_technical_verbs: konfigurer[e|er], konfigurér, deploy[e|er], udrul[le|ler], [gen|af]installer[e|er], installér
  # These also open a step.
  task_step_verbs: >
    godkend[e|er], vedhæft[e|er], beregn[e|er], ring[e|er], tjek[ke|ker], kontroller[e|er], kontrollér, vælg[e|er],
    klik[ke|ker], luk[ke|ker], saml[e|er], sammenlign[e|er], bekræft[e|er], konverter[e|er], tæl[le|ler], indtast[e|er],
    hent[e|er], udfyld[e|er], filtrer[e|er], find[e|er], videresend[e|er], log[ge|ger], lav[e|er], marker[e|er],
    mål[e|er], åbn[e|er], bestil[le|ler], pak[ke|ker], indsæt[te|ter], betal[e|er], forbered[e|er], tryk[ke|ker],
    udskriv[e|er], print[e|er], læs[e|er], afstem[me|mer], bogfør[e|er], registrer[e|er], gennemgå[r], gem[me|mer],
    scan[ne|ner], send[e|er], del[e|er], underskriv[e|er], sorter[e|er], sortér, indsend[e|er], tag[e|er], træn[e|er],
    overfør[e|er], valider[e|er], verificer[e|er], vent[e|er], skriv[e|er], læg[ge|ger], skub[be|ber], tøm[me|mer],
    indberet[te|ter], opsummer[e|er], sørg[e|er]
  # Also as the last part of a compound, and with any ending.
  task_objects: >
    backup, bot, botten, branch, cache, certifikat, kommando, kommandolinje, config, konfiguration, container,
    dashboard, database, datasæt, mappe, firewall, gateway, integration, migrering, model, modellen, lønkørsel,
    pipeline, platform, plugin, produktion, proxy, registry, repo, repository, rapport, script, server, service,
    tjeneste, indstillinger, regneark, staging, workflow, arbejdsgang, team, sikkerhedskopi
  task_settings: >
    timeout[en], port[nummer|nummeret], logniveau[et], hukommelsesgrænse[n], miljøvariab(el|len|ler|lerne),
    firewallreg(el|len|ler), værtsnavn[et]
  task_nouns:
    konfiguration: konfigurer, konfigurér, konfigurere
    opsætning: opsæt, opsætte
    udrulning: udrul, udrulle, deploy, deploye
    installation: installer, installér, installere
    test: test, teste
  # Enough to tell that a message may have steps; the signals below find them.
  task_later_words: >
    så, derefter, dernæst, herefter, bagefter, derpå, efter det, hvorefter, til [aller]sidst, til slut, endelig,
    afslutningsvis, slut af

macros:
  task_opener: (hej|hey|ok|okay|nu|og|godt|fint|tak|i dag|igen)[/[,.!]/]
  task_ask: >-
    (kan|kunne|vil|gider) du [ikke]|lad os|hjælp mig med at|(jeg|vi|du) (skal|er nødt til at)|jeg vil [gerne]
    have dig til at
  task_polite: "[<task_opener>+] [<task_ask>] [lige|venligst|godt|bare]"
  task_ending: "[n|t|r|e|en|et|er|ne|rne|ene|erne|s]"
  task_object: >-
    *<task_objects><task_ending>|[konfigurations|log|tekst]fil[en|er|erne]|<task_settings>|<task_product>
    |<task_file_name>
  task_any_verb: <task_verbs>|<task_technical_verbs>|<task_step_verbs>
  task_procedure: "*(trin|trinene|proces|processen|procedure|proceduren|fremgangsmåde|fremgangsmåden|rutine|rutinen)"
  task_doer: du|man|vi|jeg
  task_joint: /(?:^|(?<=[,;:.!\n]))/
  task_label: >-
    [og] (første|andet|tredje|fjerde|femte|sjette|næste|sidste) (trin|skridt) [er [at]]|trin (/\d\d?/|et|to|tre|fire|fem
    |seks)[/[.)]/]
  task_first:
    - <task_joint> [<task_opener>+] (først [og fremmest]|allerførst|(start|begynd) med at|til at (starte|begynde) med)
    - (?<=<task_ask> [lige]) først|først (?=<task_any_verb>)
    - <task_joint> (?=[<task_doer>] <task_any_verb> først)/\s?/
  task_then:
    - (<task_joint> [og]|og) (derefter|dernæst|herefter|bagefter|derpå|efter det|hvorefter)
    - (<task_joint> [og]|og) så (?=<task_any_verb>|skal <task_doer>)|(derefter|dernæst) (?=<task_any_verb> (?!$))
    - (/[,;.]/ [og]|og) (?=<task_any_verb> (derefter|dernæst|herefter|bagefter|så))
  task_last:
    - (<task_joint> [og]|og) [så] (til [aller]sidst|til slut|endelig|afslutningsvis|slut af med at)
    - (/[,;.]/ [og]|og) (?=<task_any_verb> til (sidst|slut))
  task_document: (workflow[-][dokument]|arbejdsgang|runbook|drejebog)
  task_these: (det [her]|dette|den [her]|denne|disse|de her|følgende) [<task_procedure>|opgave]|<task_procedure>
  task_change: >-
    (ændr|skift|rediger|opdater|tilføj|fjern|aktiver|deaktiver|øg|sænk|hæv|erstat|konfigurer)[e|er]
    |(ret|sæt|slet)[te|ter]|redigér|opdatér

signals:
  task_order: &orders
    - ^[<task_bullet>] <task_polite> <task_verbs> (?!mig|os|<task_doer>|er|var|af)(?=<task_near> <task_object>)
    - ^[<task_bullet>] <task_polite> <task_technical_verbs> (?!<task_doer>|er|var|af|fejle*)(?=<word>)
    - ^<task_polite> (tag|tage|lav|lave) [en] (backup|sikkerhedskopi)
    - ^<task_polite> (sæt|sætte|skift|ændr|ændre) <task_identifier> (?=til|fra)
    - >-
      ^<task_polite> (husk|gem|noter|notér|opsummer|opsummér) (?=[disse|denne|vores|min] <task_procedure>)(?=<task_near>
      <task_object>)
  task_object: <task_object>
  task_request: &requests
    - >-
      [og] <task_polite> (gem|gemme|husk|huske|noter|notér|skriv|skrive|dokumenter|dokumentér|lav|lave) [lige]
      [<task_these>] [ned|om] (som|til) [en|et] [ny|nyt] <task_document>
    - >-
      [og] <task_polite> (opret|oprette|lav|lave|skriv|skrive|gem|gemme) [lige] (en|et|denne|dette) [ny|nyt]
      <task_document> (?=$|/[:.,!?\n]/|for|til|over|af|om|kaldet|med navnet|der hedder)(?!<task_near>
      <task_automation_tools>)
    - >-
      [og] <task_polite> (dokumenter|dokumentér|dokumentere) [lige]
      ([denne|disse|vores|følgende] (<task_procedure>|arbejdsgang[en])|(det her|dette) (?=$|/[:.,!?\n]/))
  task_purpose: ^[<task_opener>+] (for|til|over|om|sådan)
  task_name: >-
    (?<=<task_document>) (kaldet|med navnet|der hedder) {title:task_title=/[^:.,\n]{1,80}?/} (?=$|/[:.,\n]/|først)

  task_label: <task_label>
  task_first: <task_first>
  task_then:
    match: <task_then>
    unless: hvis /[^.!?\n]{1,100}?/ så
  task_last: <task_last>
  task_inverted: ^/\w+/ <task_doer>
  task_next: /[,;]/ [og] (?=<task_any_verb> (?!<task_doer>)<word>)
  task_and: (/[,;]/ [og]|og) (?=(<task_verbs>|<task_technical_verbs>|tjek|kontroller) <word>)
  task_action: >-
    ^[[og] (først|derefter|dernæst|herefter|bagefter|så|til sidst|til slut|endelig)] <task_polite>
    [skal <task_doer>|<task_doer>] <task_any_verb> (?!er|var|mig)(?=/\S+/)
  task_no_step: >-
    ^(hvad|hvorfor|hvordan|hvem|hvor|hvornår|hvilke*|er|var)|(var|havde|gik|fik|tog|kom|blev|/\w+ede/) (jeg|vi|han|hun)
  task_check: >-
    verificer*|bekræft*|sørg for|valider*|(tjek|tjekker|kontroller|kontrollerer|kontrollér|test|tester|se) [<task_doer>]
    [til sidst|så] [/,/] (at|om)|du bør se
  task_issue: >-
    ^(hvis|når) <task_near> (fejl*|går (galt|ned)|hænger|ikke|crash*)|^(pas på|vær (opmærksom|forsigtig)|advarsel)
    |(typisk|almindelig|kendt)[t|e] (fejl|problem*)|fejler (tit|ofte|nogle gange)
  task_courtesy:
    - ^<task_polite>
    - "[/,/] (tak|igen|for mig|og)+$"
    - (?<=^<task_any_verb>) (lige|venligst|først|derefter|dernæst|til sidst)
  task_padding:
    - >-
      ^(sådan [her] [(gør|laver) <task_doer>]|her er [<task_procedure> (til|for) [at]]|for at|til at|for|til|over|om|af
      |<task_doer>|først)
    - ^(husk|gem|opsummer|følg|gør) <task_these> [til|for] [at]
    - (sådan her|således|på (denne|følgende) måde|skal <task_doer>)$
    - (?<=^[først] <task_any_verb>) <task_doer>
    - (/[,;]/|fordi) /.*/
  task_filler: >-
    en|et|den|det|de|dem|denne|dette|disse|her|til|af|for|i|på|med|fra|om|og|eller|at|du|man|vi|jeg|min|mit|mine|vores
    |mig|er|skal|lige|venligst|igen|nu|ny|nye|nyt|så|først|derefter|dernæst|sidst|workflow[et]|arbejdsgang[en]
    |en gang til

  task_has_configuration_file: (konfigurations|config)[-]fil*|<task_path>/\./json
  task_has_command: kommando*
  task_has_restart: genstart*|gateway*
  task_has_platform: feishu|wechat|platform<task_ending>
  task_has_settings: "*konfiguration*|*indstilling<task_ending>|opsætning[en]"
  task_has_modify: ændr[e|er]|rediger[e|er]|redigér|ret[te|ter] (?=i|til)|modificer[e|er]
  task_has_add_or_delete: tilføj[e|er]|slet[te|ter] (?!ikke)
  task_has_team: "*team[et|s]|holdet|samarbejd*"
  task_has_several: flere|adskillige

  task_has_type_configuration: "*konfigur*|indstilling*|install*|deploy*|udrul*"
  task_has_type_files: opret[te|ter]|rediger[e|er]|redigér|slet[te|ter]|flyt[te|ter]
  task_has_type_commands: udfør[e|er]|kør[e|er]|kommando*|*script<task_ending>
  task_has_type_integration: feishu|wechat|api|*integration<task_ending>

  task_has_configuration_change:
    - (<task_change>) <task_near> (<task_config_file>|<task_settings>|(konfigurations|config)[-]fil*)
    - (i|åbn) <task_config_file> <task_near> (<task_change>)
    - (<task_change>) <task_identifier> (til|fra)
  task_has_record:
    match: husk[e]|noter[e]|notér|gem[me]|notat|skriv (det|dem) ned
    unless: husk at|gem[me] [den|det|dem] (som|i|på|under|fil*|resultat*|output*|ændring*|rapport*)|og gem$
  task_has_summarize:
    match: opsummer[e]|opsummér|sammenfat[te]|organiser[e]|organisér|sorter[e]|sortér
    unless: (sorter[e]|sortér|organiser[e]) <task_near> (efter|alfabetisk)
  task_has_process:
    match: proces[sen]|trinene|(disse|de her|følgende|alle) trin|fremgangsmåde[n]|metode[n]|procedure[n]
    unless: (stop|dræb|genstart|start) proces[sen]
  task_has_reuse:
    match: næste gang|i fremtiden|senere|gentag*|genbrug*|hver (uge|måned)|hvert kvartal
    unless: eller senere|(minutter|timer|dage) senere|senere i (dag|aften)
  task_has_collaboration: >-
    samarbejd*|(med|for|til) [hele|mit|vores] (*team[et]|holdet|kollegerne)|flere (agenter|teams|personer)|overdrag*
  task_has_risk: >-
    risikab*|(nemt|let) at (lave fejl|ødelægge)|går (tit|ofte|nemt|let) galt|kan ikke fortrydes|vær forsigtig|pas på
    |fejler (tit|ofte)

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
    ignore: [question, one_off, standing_instruction, daily_life]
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
      - <task_label> (?=<task_further> (trin|skridt|<task_later_words>))
      - <task_list_start>
    ignore: [question]
    examples:
      Først åbner du kassen, så tæller du pengene, og til sidst skriver du beløbet ned: {title: Åbner kassen}
      "Udgiv nyhedsbrevet:\n1. skriv udkastet\n2. tjek linkene\n3. send det": {title: Udgiv nyhedsbrevet}
      Hent først listen, ret derefter priserne, og send til sidst filen: {title: Hent listen}
    counter_examples:
      Først missede jeg bussen, derefter regnede det, og til sidst tabte jeg nøglerne: no_task
      Skal jeg først betale lånet, derefter lave en buffer og til sidst købe aktier?: query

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
