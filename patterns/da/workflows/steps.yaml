# Where steps begin, and whether a list of them is a task. docs/workflows.md lists the signals.
language: da
signals:
  task_object: <task_object>
  task_procedure: >-
    <task_procedure>|*tjekliste[n]|arbejdsgang[en]|workflow[et]|*vejledning|instruks|sådan (?!er|var|har)|rækkefølge
  task_lead: ^for at /[^,.:\n]{3,60}?,?\s/(?=(skal|<task_any_verb>) <task_doer>)
  task_work: <task_object>|*<task_work_things><task_ending>|admin*|salgs*
  task_label: <task_label>
  task_first: <task_first>
  task_then:
    match: <task_then>
    unless: hvis /[^.!?\n]{1,100}?/ så
  task_last: <task_last>
  task_inverted: ^(/\w+/ <task_doer>|/\w+es/ (de|den|det))(?!først)
  task_next: >-
    /[,;]/ [og] (?=<task_any_verb> <word>|<task_likely_verb>|/\w+/ (to|tre|fire|/\d+/) gange)(?!<word> <task_doer>)
  task_and:
    - (/[,;]/ [og]|og) (?=(<task_verbs>|<task_technical_verbs>|tjek|kontroller) <word>)
    - og (?=<task_any_verb> <task_definite>)
  task_routine: (hver|hvert) <task_period> [skal <task_doer>] (?=<task_any_verb>)
  task_action: >-
    ^[[og] <task_later>] <task_polite> [skal <task_doer>|<task_doer>] <task_any_verb> (?!er|var|mig)(?=/\S+/)
  task_likely_action: ^[[og] <task_later>] <task_polite> [skal <task_doer>|vi|du|man] <task_likely_verb>
  task_no_step:
    - ^(hvad|hvorfor|hvordan|hvem|hvor|hvornår|hvilke*|er|var)
    - ^[[og] <task_later>] (<word> (han|hun)|han|hun|<task_past> (jeg|vi)|(jeg|vi) <task_past>)
    # What is asked of the assistant in any chat.
    - ^<task_polite> ((giv|vis) mig|fortæl|forklar|beskriv|definer|omskriv|gør (den|det) /\w+ere/)
  task_private: ^[[og] <task_later>] <task_polite> [<task_doer>] <task_private_verbs><task_tense>|<task_private_things>
  task_other_list:
    - hvilke*|hvad er (bedst|smartest)|muligheder|alternativer|ranger|fordele|ideer|idéer|tips|gode råd|mine mål
    - "*forsætter|ønskeliste|dagsorden|ansvarsområder|lektier"
    - (plan[en|er]|ting|opgaver) [for|til] (i dag|i morgen|weekenden)
    - (forklar|beskriv) [denne] <task_procedure>
    - oversæt*|korrektur|omskriv|*opskrift*|sangtekst|har [allerede] prøvet
    - (skriv[e]|lav[e]|opret[te]|kod[e]|implementer[e]|brug for) (en|et) [<word>[-]] *<task_pieces>
