# What goes into each part of a document, and what is trimmed from it.
language: da
signals:
  task_purpose: ^[<task_opener>+] (for|til|over|om|sådan|hvordan|når|hver gang)
  task_topic: ^(for|til|over|om|hvordan)
  task_name: >-
    (?<=<task_document>) (kaldet|med navnet|der hedder) {title:task_title=/[^:.,\n]{1,80}?/} (?=$|/[:.,\n]/|først)
  task_check: >-
    verificer*|bekræft*|sørg for|valider*|(tjek[ke|ker]|kontroller[e|er]|kontrollér|test[e|er]|se) [<task_doer>]
    [til sidst|så] [/,/] (at|om)|du bør se
  task_issue: >-
    ^(hvis|når) <task_near> (fejl*|går (galt|ned)|hænger|ikke|crash*)|^(pas på|vær (opmærksom|forsigtig)|advarsel)
    |(typisk|almindelig|kendt)[t|e] (fejl|problem*)|fejler (tit|ofte|nogle gange)
  task_fallback: ^hvis (?!du (kan|vil|gider|har)|muligt)
  task_courtesy:
    - ^<task_polite>
    - "[/,/] (tak|igen|for mig|og|skal <task_doer>)+$"
    - /,/ (vi|jeg) skal (gøre|bruge) (det|den) [samme] [igen] (senere|næste (gang|<task_period>))$
    - (?<=^(?!og)/\w{2,20}/ [den|det|dem]) (lige|venligst|først|derefter|dernæst|herefter|til sidst)
    - (?<=^<task_any_verb> [den|det|dem]) så
    - ^[og] [<task_later>] skal <task_doer>
  task_padding:
    - >-
      ^(sådan [her] gør <task_doer>|hjælp mig med [at]|her er [<task_procedure> (til|for) [at]]|for at|til at
      |for|til|over|om|af|<task_doer>|først|sådan)
    - ^(husk|gem|noter|notér|opsummer|følg|gør) [vores|min] <task_these> [til|for] [at]
    - ^(hver|hvert) <task_period> [skal <task_doer>]$
    - (i [denne] rækkefølge|trin for trin|sådan her|således|på (denne|følgende) måde|skal <task_doer>)$
    - (?<=^[først|sådan] <task_any_verb>) <task_doer>
    - (/[,;]/|fordi) /.*/
  task_phrase: til|for|af|i|på|med|fra|om|og|så|som
  task_filler: >-
    en|et|den|det|de|dem|denne|dette|disse|her|til|af|for|i|på|med|fra|om|og|eller|at|du|man|vi|jeg|min|mit|mine|vores
    |mig|er|skal|lige|venligst|igen|nu|ny|nye|nyt|så|først|derefter|dernæst|sidst|workflow[et]|arbejdsgang[en]
    |en gang til|sådan|når|hvordan
