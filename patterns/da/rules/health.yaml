# Allergies, chronic conditions and symptoms.
language: da
macros:
  severity: >-
    [(svær|svært|slem|slemt|mild|let|kraftig|kraftigt|stærkt|voldsom|voldsomt|alvorlig|alvorligt|høj|dundrende|frygtelig
    |grim|en|et|lidt|pisse|sindssygt|ekstremt|sådan|noget|en omgang|så|meget|sygt|vildt|mega|virkelig)+]
  allergic: >-
    ((<is>|^<adv>|(?<=og|/,/)) <severity> (allergisk|alergisk|allergiske|allergik|allergic|overfølsom|intolerant)
    |er <mid> testet allergisk|<has> [konstateret|udviklet|påvist] <severity> (allergi|intolerance) [, nemlig]|(lider
    |døjer) <mid> (af|med) <severity> allergi|reagerer <mid> (voldsomt|kraftigt)|bliver <mid> (syg|dårlig) (?=af (gluten
    |laktose|mælk*|nødder|skaldyr|æg))|reagerer <mid> <severity> allergisk|får <mid> [en] (allergisk* reaktion*|udslæt
    |anafylaktisk chok)) (over for|overfor|for|mod|imod|over|af|på|to)
  not_over: (?!var|... (væk|forsvundet|ovre|vokset fra|gået over))
  intolerant: (tåler <mid> (<not>|(?=hverken))|<can> <mid> (<not> <adv> tåle|hverken tåle))
  suffers: >-
    ([er noget [,]] (har <I>|<I> har) <adv> [haft|været|(døjet|levet|kæmpet|bøvlet) med|lidt af]|(lider|døjer|lever
    |kæmper) <I> <adv> (af|med)) <fronted_end>

lexicons:
  # The form that a food takes in a compound.
  food_stems: {nødder: nødde, jordnødder: jordnødde, hasselnødder: hasselnødde, æg: ægge, rejer: reje, mandler: mandel}

types:
  listed:
    until: <next_clause>|(kan|må|skal) <I>|og (<adverbs>|allergisk)|(for|på) <word> (dag|døgn|uge|år)
    split: /,|\//|og|eller|samt
    trim_start: både|også|især|alle|alt med|rå|de fleste|hverken|visse
    trim_end: <afterthoughts>|<adverbs>|mere
    max_words: 3
  food: {like: listed, pick: foods, max_words: 4, reject: ^<small_words>|<finite>}
  allergen: {like: food, pick: allergens}
  condition:
    like: listed
    pick: conditions
    reject: >-
      ^(<small_words>|<finite>|læst|hørt|skrevet|brug|set) (?<!en|et|for)|^<word> (<small_words>|<finite>) (?<!med) ...
      <conditions>|^angst for
  # An illness that no list holds: any short name after "diagnosen", or one with a medical ending.
  diagnosis: {like: label, max_words: 3, is_not: symptoms}
  medical_term: {like: diagnosis, require: '/\w{3,}(?:itis|ose|sygdom|syndrom|fobi|pati|algi|mi(?<=æmi))/$'}
  symptom:
    like: condition
    pick: symptoms
    reject: "^(<small_words>|<finite>|læst|hørt|haft|været) (?<!en|et)|børn|^<word> (om|mod|til|for|af|på)"

rules:
  - id: da.food_allergy
    kind: fact
    set: {predicate: food_allergy}
    scope: sentence
    match:
      - <allergic> {content:food}
      - <start>{content:food=<word> [og <word>]} giver mig (allergi|udslæt|en allergisk reaktion)
      - <start>{content:food=<word> [og <word>]} <allergic> (?=$|/,/|så|men)
    examples:
      Jeg er allergisk over for rejer, æg og sesam: {content: sesam}
    counter_examples:
      Jeg er allergisk over for regneark: nothing

  - id: da.food_intolerance
    kind: fact
    set: {predicate: food_allergy}
    scope: sentence
    match:
      - <intolerant> [at (spise|drikke)] {content:food}
      - <start>{content:food=<word> [og <word>]} <intolerant> (?=$|/,/|så|men)
      - >-
        ((må|kan) <mid> <not> (få|spise|drikke)|(skal|må) <mid> (undgå|holde (mig|sig) [langt] [væk] fra)
        |undgår <mid>) {content:food=<word> [og <word>]} (?=[,] [for|da|fordi] ((han|hun|jeg) er <adv> allergisk|(pga[.]
        |på grund af) allergi))
    ignore: [negation, ended]
    examples:
      Min datter kan ikke tåle laktose: {subject: datter, content: laktose}
    counter_examples:
      Jeg tåler ikke kritik: nothing

  - id: da.food_allergy_compound
    kind: fact
    set: {predicate: food_allergy}
    match:
      - >-
        (<has> [konstateret|udviklet]|<is>|^|lider <mid> af|<is> [hårdt] (ramt|plaget) af) <severity> {content:foods}[e
        |s]/[- ]?/(allergi|allergiker|intolerance|intolerant|intolerans)
      - (<has>|<is>|^|lider <mid> af) <severity> {content:food_stems}/[- ]?/(allergi|allergiker)
      - >-
        (<my>|^som) <severity> ({content:foods}[e|s]|{content:food_stems})/[- ]?/(allergi|intolerance
        |allergiker (?=<finite> jeg)) <not_over>
    examples:
      Jeg er laktoseintolerant: {content: laktose}
      Min nøddeallergi gør det svært: {content: nødder}
    counter_examples:
      Jeg har ikke nøddeallergi: negation

  - id: da.allergy
    kind: fact
    set: {predicate: allergy}
    scope: sentence
    match:
      - <allergic> {content:allergen}
      - <start>{content:allergen=<word>} giver mig (allergi|udslæt|en allergisk reaktion)
      - <start>{content:allergen=<word>} <allergic> (?=$|/,/|så|men)
      - <my> <severity> {content:allergens}[e]/[- ]?/allergi <not_over>
      - >-
        (<has> [konstateret|udviklet]|<is>|(lider|døjer) <mid> (af|med)|<is> [hårdt|slemt] (ramt
        |plaget) af) <severity> ({content:allergens}[e]/[- ]?/(allergi|allergiker)|{content=høfeber})
    examples:
      Jeg har pollenallergi: {content: pollen}
    counter_examples:
      Er jeg allergisk over for nikkel?: question

  - id: da.drug_intolerance
    kind: fact
    set: {predicate: allergy}
    match:
      - <intolerant> {content:allergen}
      - ^{content:allergen=<word>} <intolerant> $
    ignore: [negation, ended]
    examples:
      Jeg tåler ikke morfin: {content: morfin}
      Penicillin kan jeg ikke tåle: {content: Penicillin}
    counter_examples:
      Jeg tåler ikke larm: nothing

  - id: da.food_allergy_answer
    kind: fact
    set: {predicate: food_allergy, subject: me}
    scope: message
    previous: &allergies >-
      (har du ... *allergi*|er du allergisk|du [er] allergisk|du ikke (tåler|kan tåle)|nogen allergier) <asked>
    match: <reply> [over for|overfor] {content:food}
    examples:
      Kun hasselnødder: {previous: "Har du allergier?", content: hasselnødder}
    counter_examples:
      Nej: {previous: "Har du allergier?"}

  - id: da.allergy_answer
    kind: fact
    set: {predicate: allergy, subject: me}
    scope: message
    previous: *allergies
    match: <reply> [over for|overfor] {content:allergen}
    examples:
      Ja, latex: {previous: "Har du allergier?", content: latex}
    counter_examples:
      Ikke latex: {previous: "Har du allergier?"}

  - id: da.condition
    kind: fact
    set: {predicate: condition}
    scope: sentence
    match:
      - >-
        (har <mid> [fået <adv> [konstateret|diagnosticeret|diagnosen|stillet diagnosen]|(haft|lidt af|(døjet|levet
        |kæmpet) med) <ongoing>|altid haft|det med at få|tendens til]|(lider|døjer|lever|kæmper|slås|bøvler
        |går) <mid> (af|med)|(får|er <mid> på) <mid> medicin (mod|for)|<is> plaget af|plages <mid> af
        |(bliver <mid> behandlet|behandles <mid>|går <mid> til (kontrol|behandling)) for|<my> diagnose (er|hedder)
        |<is> (diagnosticeret med|ramt af|i behandling for|født med|[kronisk] syg (med|af))|fik <mid> (konstateret
        |diagnosen)|tager <mid> <word> (mod|for)) <severity> {content:condition}
      - <is> <severity> {content:conditions} (?!for|over)
      - (pga[.]|på grund af|med|for|mod|til|af|om|trods) <my> {content:conditions}
      - <start><my> {content:conditions} (?=<finite>|driller|gør|blusser)(?!var|havde|er (væk|ovre|forsvundet))
      - <start>{content:conditions} <suffers>
      - <start>som {content:conditions} (?=<finite> jeg)(?!ville|skulle|kunne)
      - (har <mid> fået [stillet] diagnosen|<is> diagnosticeret med|fik <mid> diagnosen) {content:diagnosis}
      - lider <mid> af {content:medical_term}
    examples:
      Jeg har astma og lavt stofskifte: {content: lavt stofskifte}
      Min søn er ordblind: {subject: søn, content: ordblind}
      Psoriasis har jeg døjet med i tyve år: {content: Psoriasis}
    counter_examples:
      Jeg har læst om diabetes: nothing
      Min kat har diabetes: third_party
      Astma har jeg ikke: negation

  - id: da.condition_found
    kind: fact
    set: {predicate: condition, subject: me}
    match: har <adv> (konstateret|fundet|påvist) <severity> {content:conditions} hos mig
    examples:
      Lægen har konstateret astma hos mig: {content: astma}
    counter_examples:
      Lægen har ikke fundet astma hos mig: negation

  - id: da.condition_answer
    kind: fact
    set: {predicate: condition, subject: me}
    scope: message
    previous: (har|lider|fejler) du ... (*sygdom*|diagnose*|helbred*|lidelse*|noget) <asked>
    match: <reply> <severity> {content:condition}
    examples:
      Ja, migræne: {previous: "Har du nogen diagnoser?", content: migræne}
    counter_examples:
      Ikke migræne: {previous: "Har du nogen diagnoser?"}

  - id: da.symptom_answer
    kind: fact
    set: {predicate: symptom, subject: me}
    scope: message
    previous: (hvad er der (galt|i vejen)|hvad fejler du|hvordan har du det|hvilke symptomer har du) <asked>
    match: <reply> <severity> {content:symptoms} (<done>|siden)
    examples:
      Tandpine, siden i går: {previous: "Hvad er der galt?", content: Tandpine}
    counter_examples:
      Ikke feber: {previous: "Hvad er der galt?"}

  - id: da.symptom
    kind: fact
    set: {predicate: symptom}
    scope: sentence
    match:
      - >-
        ((ligger|er|vågnede|vågnet|går rundt|render rundt|døjer|kæmper|bøvler|sidder) <mid> [syg|hjemme|nede|i sengen
        |vågnet|op|brak|underdrejet] [op] <with>|(<is>) [ramt af]|har <mid> [fået|haft <ongoing>]|føler <mid> (mig
        |sig)) <adv> <severity> [/\d\d(?:[,.]\d)?/ i] {content:symptom}
      - >-
        (har <mid> [fået|haft <ongoing>]|<is>|(ligger|vågnede|vågnet|døjer|går rundt) <mid> [op] <with>
        |(?<=(har|<with>) ... og)|^(?=... siden)) <severity> {content=(ondt|øm|smerter) i [<my>|den ene|det ene|en|hele]
        [højre|venstre] <body_parts>}
      - >-
        har <mid> {content=(forstuvet|brækket|forvredet|vredet om på|vrikket om på|forstrakt) [<my>|en|et]
        [højre|venstre] <body_parts>}
      - <has> {content=(udslæt|eksem|hævelse|sår|kløe) (på|i) [begge|hele] <body_parts>}
      - (?<=<my>|^) {content=<body_parts> (gør <adv> ondt|er <adv> (hævet|øm[t|me]|betændt|forstuvet)|værker|dunker)}
      - <start>{content:symptoms} <suffers>
      - >-
        <start>(den her|denne|min) <severity> {content:symptoms} (?=er <adv> (ved|slem|værre)|vil ikke|bliver|driver
        |holder)
      - (?<=<I>|han|hun|^|og) {content=hoster|kaster op|nyser} (?!af)
      - ^det gør <adv> {content=ondt i [<my>] [højre|venstre] <body_parts>} (?!at|når jeg (ser|hører|tænker))
    unless: hoster ... (op med|server*|selv|på|hos)|er ... (min|en) hovedpine
    examples:
      Jeg har feber og ondt i halsen: {content: ondt i halsen}
    counter_examples:
      Jeg har ondt i økonomien: nothing
