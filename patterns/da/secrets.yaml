# Secrets that are named. Those that show by their form alone are in shared/secrets.yaml.
language: da
macros:
  password: >-
    *adgangskode*|*kodeord*|*password*|*pinkode*|pin[-kode|-koden|nen]|passphrase|*adgangssætning*|*kodesætning*|pass
    |kodeordet|adgangsord*|løsenord*|pw|pwd|løsen|*api-nøgle*|api nøgle*|apinøgle*|api key|api-key|*token|tokenet|secret
    |(licens|adgangs|krypterings|ssh-)nøgle[n]|hemmelig* nøgle|private nøgle|(master|hoved|admin|system|nøgle|låse|cykel
    |garage|skærm|alarm|dør|port|sikkerheds|netbank|netbanks|wifi|wi-fi|engangs|mitid|nemid|login|puk|kort|telefon
    |pengeskabs|nøgleboks|gendannelses|backup)/[- ]?/kode[n|r|rne]
  id_number: >-
    cpr[-nummer|-nummeret|-nr|nummer|nr| nummer| nr]|personnummer[et]|(kort|konto|pas|kørekort|registrerings|dankort
    |kreditkort)/[- ]?/(nummer|nummeret|nr)|reg[.] [nr]|cvv|cvc|kontrolcifre[ne]|cifre bagpå|iban|bruger-id
  secret_owner: "[(til|på|for|hos|i) <word> [<word>] [<word>]]"
  secret_link: (er|lyder|hedder|er ændret til|er skiftet til|/[:=]/) [nu|stadig|altså|bare|jo|forresten] [/:/]
  odd_word: /(?=[^\s\d]{0,40}\d|\S{1,40}[!#$%&*_@]\w)\S{3,200}(?:\s\d{2,6}(?!\w)){0,5}/

types:
  secret_value: {is_not: [small_words, adverbs, finite, password_remarks]}

lexicons:
  password_remarks: >
    udløbet, forkert, glemt, væk, svag[t], stærk[t], gammel[t], blevet, ugyldig[t], hemmelig[t], lang[t], kort,
    sikker[t], vigtig[t], nødvendig[t], påkrævet, tom[t], gemt, ændret, skiftet, lækket, spærret, sat, rigtig[t],
    korrekt, låst, nulstillet, god[t], hashet

secrets:
  - match:
      - <password> <secret_owner> <secret_link> {secret:secret_value=/\S{1,200}(?:\s\d{1,6}(?!\w)){0,5}/}
      - <password> <secret_owner> [,] {secret=<odd_word>}
      - <id_number>[.] <secret_owner> [<secret_link>] {secret=/[a-z]{0,12}\d[\d .-]{0,28}\d/}
      - (kode|koden|nøglen|kombinationen|login|loginet) <secret_owner> [<secret_link>] {secret=<odd_word>}
      - (<my> kode <secret_owner>|koden til <word> [<word>]) <secret_link> {secret:secret_value=/\S{1,200}/}$
      - >-
        {secret=/(?<!\S)\S{3,60}/} (er|som) (<my> [nye] (<password>|<id_number>|kode)|koden til|adgangskoden|kodeordet
        |pinkoden|passwordet)
      - '*(secret|key|token|passw|pwd)* /[=:]/ {secret=<odd_word>}'
      - >-
        (login|loginet|brugernavn|logge ind med|log ind med) [er|/:/] /\S{2,60}/ (\/|og|med|/,/) [kode|koden]
        {secret=<odd_word>}
      - (bruger|brug) {secret=<odd_word>} som (<password>|kode)
      - >-
        (seed phrase|seed-phrase|recovery phrase|gendannelsesfrase*|gendannelsesord*|sikkerhedssvar*) <secret_owner>
        <secret_link> {secret=/[^.\n]{1,300}/}
      - >-
        (logger|logge|log|logget) [<I>|mig|altid|bare|du|fremover] [altid] (ind|på) <secret_owner> (med|som)
        [koden|kode|<word> (og|\/)] {secret=<odd_word>}
      - (*lås[en]|alarm[en]|pengeskab[et]|nøgleboks[en]) <secret_link> {secret=/\d{3,8}(?!\w| kr|[.,]\d)/}
      - (låser|låse|lås|åbner|åbnes|låses) [<word>] [<word>] [op] med [koden] {secret=<odd_word>}
      - >-
        (*adgangssætning*|*kodesætning*|passphrase|*adgangsfrase*|sikkerhedsord*|(hemmelige|hemmeligt)
        (ord|svar|sætning)) <secret_owner> <secret_link> {secret=/[^.\n]{1,300}/}
      - svaret på <my> (sikkerhedsspørgsmål*|hemmelige spørgsmål) <secret_link> {secret=/[^.\n]{1,300}/}
  - previous: (din|dit|dine|oplys|indtast|skriv|hvad er) [<word>] (<password>|<id_number>|kode|koden) <asked>
    match: [<odd_word>, '^[(det|den) er] {secret:secret_value=/\S{4,200}/}$']
