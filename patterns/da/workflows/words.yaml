# Verbs and things of work, and the macros that the other files here share.
language: da
lexicons:
  # An order needs one of these and a task_object.
  task_verbs: >
    tilføj[e|er], arkiver[e|er], automatiser[e|er], [genop]byg[ge|ger], ændr[e|er], skift[e|er], ryd[de|der], klon[e
    |er],
    kompiler[e|er], forbind[e|er], kopier[e|er], opret[te|ter], slet[te|ter], deaktiver[e|er], aktiver[e|er],
    download[e|er], rediger[e|er], ret[te|ter], udfør[e|er], eksporter[e|er], importer[e|er], generer[e|er],
    integrer[e|er], indlæs[e|er], flet[te|ter], merge[r], migrer[e|er], flyt[te|ter], udgiv[e|er], push[e|er],
    genstart[e|er], genindlæs[e|er], fjern[e|er], omdøb[e|er], forny[e|r], erstat[te|ter], nulstil[le|ler],
    gendan[ne|ner], kør[e|er], sæt[te|ter], opsæt[te|ter], start[e|er], stop[pe|per], synkroniser[e|er], test[e|er],
    opdater[e|er], opgrader[e|er], upload[e|er], øg[e|er], sænk[e|er], hæv[e|er], følg[e|er], brug[e], commit[te|ter],
    slå, redigér, opdatér, aktivér, deaktivér, kopiér, eksportér, importér, migrér, opgradér
  # These need no object.
  task_technical_verbs: konfigurer[e|er], konfigurér, deploy[e|er], udrul[le|ler], [gen|af]installer[e|er], installér
  # These also open a step. Imperatives: task_tense gives the other forms.
  task_step_verbs: >
    godkend, vedhæft, beregn, ring, tjek, kontroller, kontrollér, vælg, klik, luk, saml, sammenlign, bekræft, konverter,
    tæl, indtast, hent, udfyld, filtrer, find, videresend, log, lav, marker, mål, åbn, bestil, pak, indsæt, betal,
    forbered, tryk, udskriv, print, læs, afstem, bogfør, refunder, registrer, gennemgå, gennemgår, gem, scan, send, del,
    underskriv, sorter, sortér, indsend, tag, træn, overfør, valider, verificer, vent, skriv, læg, skub, tøm, indberet,
    opsummer, sørg, aflever, aflæs, afmonter, afslut, afvis, analyser, anmeld, annuller, book, desinficer, efterse,
    fakturer, fordel, fotografer, fyld, giv, indhent, informer, inviter, juster, kalibrer, klargør, kontakt, lever, lås,
    løsn, monter, noter, placer, planlæg, prioriter, rengør, rens, reparer, reserver, returner, skyl, sluk, slib, smør,
    spænd, stram, steriliser, svar, tilslut, træk, tænd, udbetal, udlever, udsted, udtræk, undersøg, vej
  # Cooking, leisure and errands.
  task_private_verbs: >
    køb, spis, drik, sov, slap, besøg, leg, svøm, kog, bag, steg, pisk, hak, smelt, ælt, server, nyd, hyg
  task_private_things: >
    mor, far, mormor, farmor, børnene, ungerne, kæreste[n], ven[ner|nerne], hund[en], kat[ten], fitness, vasketøj[et],
    opvask[en], aftensmad, frokost, brunch, film, netflix, lur, strand[en], mel, sukker, hvidløg, løg[ene], æg[gene]
  # No step opens with one of these, so any other word before an object is taken for a verb.
  task_small_words: >
    en, et, den, det, de, og, eller, men, så, hvis, som, at, af, for, fra, i, på, til, med, uden, om, efter, før, over,
    under, ved, hos, mod, alle, hele, ikke, kun, bare, måske, også, når, da, mens, fordi, hvad, hvor, hvem, jeg, vi, du,
    man, han, hun, der, er, var, har, havde, kan, vil, skal, blev, gik, fik, tog, kom, gav, fandt, min, mit, mine, tak
  # What is asked for with a list of what it is to do or say.
  task_pieces: >
    funktion, metode, klasse, program, script, makro, komponent, algoritme, app, spil, historie, digt, stil, mail, brev,
    besked, svar, artikel, rapport om
  # Also as the last part of a compound, and with any ending.
  task_objects: >
    backup, bot, botten, branch, cache, certifikat, kommando, kommandolinje, config, konfiguration, container,
    dashboard, database, datasæt, mappe, firewall, gateway, integration, migrering, model, modellen, lønkørsel,
    pipeline, platform, plugin, produktion, proxy, registry, repo, repository, rapport, script, server, service,
    tjeneste, indstillinger, regneark, staging, workflow, arbejdsgang, team, sikkerhedskopi
  # Steps that are only loosely marked need one of these or a task_object.
  task_work_things: >
    ansøger, bilag, bog(føring|holderi), crm, csv, faktura, hjemmeside, indbakke, kontrakt, kunde, kvittering,
    lager, leverandør, levering, medarbejder, nyhedsbrev, onboarding[proces], ordre, palle, procedure, refusion,
    regnskab, ticket, timesed(del|ler), tjekliste, version[snummer]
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
  task_tense: /(?:[bdfgklmnprst]?e[rs]?)?/
  task_any_verb: (<task_verbs>|<task_technical_verbs>)[s]|<task_step_verbs><task_tense>
  task_definite: den|det|dem|en|et|alle|deres|/\w{2,30}(?:en|et|erne|ene)/
  task_likely_verb: (?!<task_small_words>)/\w{2,20}(?<!ede|te|en|et|ne)/ [<task_doer>] [<task_later>] <task_definite>
  task_later: først|så|derefter|dernæst|herefter|bagefter|til sidst|til slut|endelig
  task_period: dag|morgen|aften|uge|måned|kvartal|år|gang|(man|tirs|ons|tors|fre)dag
  task_procedure: "*(trin[ene]|proces[sen]|(procedure|fremgangsmåde|rutine|metode)[n])"
  task_doer: du|man|vi|jeg
  task_past: var|havde|gik|fik|tog|kom|blev|gav|fandt|skrev|lagde|/\w+(?:ede|[^t]te)/
  task_joint: /(?:^|(?<=[,;:.!\n]))/
  task_label: >-
    [og] (første|andet|tredje|fjerde|femte|sjette|næste|sidste) (trin|skridt) [er [at]]|trin (/\d\d?/|et|to|tre|fire|fem
    |seks)[/[.)]/]
  task_first:
    - <task_joint> [<task_opener>+] (først [og fremmest]|allerførst|(start|begynd) med at|til at (starte|begynde) med)
    - (?<=<task_ask> [lige]) først|først (?=<task_any_verb>)
    - <task_joint> (?=[<task_doer>] <task_any_verb> [<task_doer>] først)/\s?/
  task_then:
    - (<task_joint> [og]|og) (derefter|dernæst|herefter|bagefter|derpå|efter det|hvorefter)
    - <task_joint> [og] når det er (gjort|klaret|færdigt|på plads) [[/,/] så]
    - >-
      (<task_joint> [og]|og) så (?=<task_any_verb>|skal <task_doer>|/\w+r/ <task_doer>)
      |(derefter|dernæst) (?=<task_any_verb> (?!$))
    - (/[,;.]/ [og]|og) (?=<task_any_verb> [den|det|dem] (derefter|dernæst|herefter|bagefter|så))
    - /[,;.]/ [og] (?=(?!<task_small_words>)<word> [den|det|dem] (derefter|dernæst|herefter))
  task_last:
    - (<task_joint> [og]|og) [så] (til [aller]sidst|til slut|endelig|afslutningsvis|slut af med at)
    - (/[,;.]/ [og]|og) (?=<task_any_verb> til (sidst|slut))
  task_document: (workflow[-][dokument]|arbejdsgang|runbook|drejebog|procedurebeskrivelse)
  task_these: (det [her]|dette|den [her]|denne|disse|de her|følgende) [<task_procedure>|opgave]|<task_procedure>
  task_change: >-
    (ændr|skift|rediger|opdater|tilføj|fjern|aktiver|deaktiver|øg|sænk|hæv|erstat|konfigurer)[e|er]
    |(ret|sæt|slet)[te|ter]|slå|redigér|opdatér
