# How figures and answers are shown.
language: da
macros:
  # Things that can only be ways of laying out an answer.
  layout: >-
    ører|øre|fed skrift|ren tekst|tabeller|tabelform|grafer|*diagrammer|punktform|punktopstilling*|punktlister|bullet*
    |lister|decimaler|emoji*|smiley*|stikord|brødtekst|markdown|overskrifter
  date_format: (dd|mm|åååå|yyyy)/[-.\/][dmåy]{2,4}[-.\/][dmåy]{2,4}/
  in_unit: i [hele|dansk|danske] (<display_word>|dollar*|tusinder|ord|meter|formatet)
  figures: beløb|datoer|tal|priser|svar|temperaturer|klokkeslæt|afstande|mål|procenter
  # One of these must be in a wish for it to be about display.
  display_word: >-
    temperatur*|afstand*|tabel*|*graf|grafer|*diagram*|punkt*|bullet*|liste*|*liste|*format*|decimal*|øre|ører|ørerne
    |kroner|euro|dkk|procent*|*tal|tallene|beløb*|dato*|emoji*|smiley*|markdown|tekst|overskrift*|total*|valuta*
    |kolonne*|farve*|fed|kursiv|kodeblok*|kodeeksempl*|eksempler|metrisk*|celsius|kilometer|gram|24-timers|klokkeslæt
    |ugenumre|sorteret|oversigt*|opsummering*|konklusion*|afsnit|trin*|*separator*|csv|json|øverst|nederst|per (uge
    |måned)|pr. (uge|måned)|ugevis|månedsvis|kategori*|visning*|søjle*|stikord|prosa|brødtekst|mørkt tema|lyst tema
    |forbrug*|udgifter*|kr|tusinde*|moms|enheder|layout|nummerer*|kode|*tegn|kilder|saldo*|postering*|transaktion*|miles
    |komma|punktum|tidspunkt*|cifre|parentes*|illustration*|figurer|tidslinje*|skema*|resumé|mellemregning*|udregning*
    |rækkefølge|alfabetisk|kronologisk|afrund*|forkortelse*|fagord|fagudtryk|ikoner|ugedag*|månedsnavn*|svar|svarene
    |tone|sprog

types:
  display:
    like: instruction
    trim_start: som|at (få|se)|mig
    require: <display_word>
    reject: >-
      ^(den|det|denne|dette|nummer|<not> (?![at] (vise|bruge|se|<have>))|at du)|(den|det) (her|første|anden|sidste)
      |denne|dette|fra før|^(tabellen|grafen|listen|diagrammet) $
  shown: {like: instruction, trim_start: mig}

rules:
  - id: da.display
    kind: display_preference
    scope: sentence
    ignore: [question]
    match:
      - >-
        (<start>vis [mig] <adv> altid/(?!-)/|always show|du (må|skal) [gerne] altid vise|(kan
        |vil) du [<not>] altid vise) {preference:shown}
      - <start>vis {preference:display} som standard
      - >-
        <I> (vil [gerne|helst] <have>|ønsker) {preference:display=(beløb|datoer|tal|priser|klokkeslæt|alle <word>
        |mine <word>|svar|svarene|beløbene) (vist|skrevet|angivet|sorteret|afrundet|rundet) /.+/}
      - <I> (foretrækker|kan bedst lide|ser helst) [,] at du {preference:shown}
      - (bedst|nemmest|lettest|rart|dejligt|hjælper) ... hvis du altid (bruger|viser|skriver) {preference:display}
      - >-
        <start>{preference:display=(alle <word>|[mine|negative] (<figures>|beløbene|datoerne|priserne|oversigter
        |tabeller|grafer|lister)) (skal|må gerne|bør) [helst|gerne] (vises|skrives|angives|stå|sorteres|rundes|afrundes
        |være (sorteret|afrundet|rundet|med|uden|i)) /.+/}
      - >-
        <I> (vil [gerne|helst] <have>|ønsker) {preference:display=(alle <figures>|datoer|beløb|temperaturer|klokkeslæt
        |afstande|priser) (<in_unit>|med|uden|som) /.*/}
      - >-
        <start>{preference:display=(drop|undgå|ingen|brug [ikke]|(lad være med|stop med|hold op med|undlad) at bruge)
        /.{3,60}?/} (i dine svar|når du (svarer|skriver))
      - >-
        <start>{preference:display=(drop|undgå|undlad|ingen|ikke flere|brug ikke|lad være med at bruge
        |stop med at bruge) [de|alle de] (emoji*|smiley*|markdown)}
      - >-
        <please> brug[e] ({preference=/[^\s,]{1,30}(?:\s[^\s,]{1,30})?/} format
        |{preference=[<word>] /[^\s,]{1,30}/format[et]}) [tak] $
      - <start>brug {preference:display=/[^\s,]{1,30}[- ]?/format[et] (til|i|for|når) /.+/}
      - >-
        (?<=<I> [<adverbs>]|^|<adverbs>|som standard|på (mobilen|telefonen)) ((foretrækker|foretrakker|fortrækker) <mid>
        [altid]|vil <mid> [altid] (helst|hellere) [altid] (<have>|se)|vil <mid> (altid [gerne]|gerne altid
        |(?<=generelt|normalt) gerne) (<have>|se)|kan <mid> bedst lide) [det] {preference:display}
      - >-
        (?<=som standard|som udgangspunkt|generelt) (vil jeg [gerne|helst] (<have>|se)|skal du (vise|bruge))
        {preference:shown}
      - >-
        <I> vil [gerne|helst] (<have>|se) {preference:display=/.{3,80}?/} (som standard|hver gang
        |i alle (svar|oversigter))
      - >-
        <start>{preference:display=<word> [<word>] [<word>]} (er <adv> (bedst|at foretrække|nemmest for mig)
        |foretrækker jeg|foretrækkes|vil jeg helst <have>|fungerer bedst for mig) (?=$|/,/|når|til|for)
      - >-
        <start>{preference:display=<word> [<word>] [<word>] (vil jeg [altid] (helst|gerne|altid) [altid] (<have>|se)
        |må [du] [gerne] altid) /.+/}
      - >-
        <start>{preference:display=(vis|skriv|angiv|rund|afrund|sorter|sortér|brug) (beløb*|datoer*|tal|tallene|priser*
        |klokkeslæt*|tider*|alle beløb|negative tal|procenter*|temperaturer*|mål)
        (?!(i|som) (en|et) (tabel|graf|liste|*diagram)|i rækkefølge|(?<=tallene) efter|til (?!nærmeste|hele
        |<word> decimal*))(i|med|uden|som|op|ned|af|til|efter) /.+/}
      - >-
        <start>{preference:display=<word> [<word>] [<word>] (skal|må) [helst|gerne] (altid|aldrig|som (standard
        |udgangspunkt)|helst|generelt|fremover) (vises|stå|skrives|angives|være|sorteres|rundes|afrundes|komme|have|med
        |markeres|formateres|grupperes) /.+/}
      - <I> (ser|får|læser|modtager) <adv> helst {preference:display}
      - >-
        <I> ((læser|forstår|overskuer) bedst|kan bedst (overskue|læse|forstå)|har (nemmest|lettest) ved at
        (læse|overskue|forstå)|er (mest|mere) til|har det bedst med|sætter pris på)
        {preference:display=(?=[<word>] (<layout>|afsnit))/[^,]+/}
      - <start>(vis|brug) [mig] som (standard|udgangspunkt) {preference:shown}
      - ^[<openers>+] altid (?=[i|med|uden|som] [<digit>|to|hele] (<display_word>)){preference:display=/[^?]{5,80}/} $
      - >-
        <start>{preference:display=(brug|skriv|vis|angiv) /.{3,60}?/} [,] når du (viser|skriver|angiver|svarer|nævner
        |laver|regner|præsenterer)
      - <my> foretrukne (*format|visning|layout|opstilling|enhed|valuta) er {preference:phrase}
      - >-
        <start>brug {preference:display=(24-timers|12-timers|metriske|metrisk|danske|europæiske) (ur|tid|enheder|mål
        |system|datoer|*format*|tal) /.*/}
      - >-
        ^[<openers>+] [helst|gerne] {preference:display=(<layout> (frem for|fremfor|i stedet for)
        |<figures> (?=<in_unit>|uden|med)) /[^,]{2,40}/} , (tak|please|generelt|altid)
      - <start>brug {preference:display=(komma|punktum) som (*separator|*tegn|decimal*)}
      - >-
        <I> (læser|forstår|overskuer) <adv> bedst (<figures>|tallene|ting|tingene) [,] (når|hvis) (de|det)
        (står|er|vises|kommer) {preference:display}
      - <i_want> {preference:display=[dine] (svar|svarene|tekst) (uden|med|i|som) [<word>] <layout> /.*/}
      - >-
        <start>{preference:display=[<word>] (<figures>|kode|oversigter) (ønsker <I> (vist|skrevet|angivet)
        |må du [gerne] (altid|konsekvent) (vise|skrive|angive)) /.+/}
      - ^i prefer {preference:display}
      - >-
        <start>{preference:display=(<figures>|beløbene|tallene) (må|skal|kan) du [gerne|godt] (vise|skrive|angive|runde
        |afrunde) (?=som|i|med|uden|op|ned|af|til)(?!i en|som en)/.+/}
      - <I> {preference:display=(bryder mig <not> om|kan <not> (lide|fordrage)|hader) <layout>} (i dine svar|i svarene)
      - >-
        <start>(vis|brug|skriv|giv) [mig] (helst|generelt|hellere) {preference:display=(?=... (<layout>|frem for
        |fremfor))/.+/}
      - ^[<openers>+] {preference:display=(ingen|uden|ikke flere) <layout>} [,] (tak|please) $
      - >-
        <start>{preference:display=[negative|store|alle] (<figures>|beløbene|tallene) (vil|ønsker) <I> <adv> [altid
        |gerne|helst] (<have>|se|vist|skrevet|angivet) (?=... (altid|fast|hver gang)|(?<=altid ...))/.+/}
      - <start>vis [mig] (fast (?=<my>|alle)|konsekvent|generelt|hver gang) {preference:shown}
      - >-
        <start>{preference:display=(brug|drop|undgå|vis) [<word>] (<layout>|ørerne|decimalerne) /[^,]{0,40}?/} [,]
        [altså] (altid|hver gang)
      - <I> (forstår|læser|overskuer) <word> bedst (som|i|med) {preference:display=<layout>}
      - ^{preference:display=(<figures>|<deliverables>|tid*) altid (i|med|uden|som) /[^,.]+/}
      - <start>du behøver {preference:display=<not> [at] (vise|bruge) <layout> /.*/}
      - <I> (foretrækker|vil [helst] <have>) {preference=<date_format>}
      - <i_want> [,] at {preference:display=[alle] (<figures>|beløbene|tallene) (altid|aldrig|vises|skrives) /.+/}
    unless: <standing>|^(<wh>|har|ved)|foretrækker <not>|<not> <word> at
    examples:
      Vis altid beløb uden decimaler: {preference: beløb uden decimaler}
      Jeg foretrækker søjlediagrammer: {preference: søjlediagrammer}
      Brug ISO format: {preference: ISO}
      Ingen decimaler, tak: {preference: Ingen decimaler}
    counter_examples:
      Jeg foretrækker fredag: nothing

  - id: da.display_answer
    kind: display_preference
    scope: message
    previous: >-
      (hvordan (vil du [helst]|foretrækker du) ... (vist|se|præsenteret|stillet op)|foretrækker du ...
      (tabel*|graf*|punkt*)|hvilket *format (foretrækker|vil) du|hvordan skal jeg (vise|skrive|angive|præsentere)
      (beløb*|tal*|datoer*|priser*|dine <word>)|skal jeg (vise|skrive) (<figures>) ... eller|skal (beløb*|tal*|datoer*)
      (vises|skrives|stå)) <asked>
    match:
      - <reply> {preference:display}
      - <reply> {preference=<date_format>}
    examples:
      Helst i tabeller: {previous: "Hvordan vil du have tallene vist?", preference: i tabeller}
    counter_examples:
      Det er lige meget: {previous: "Hvordan vil du have tallene vist?"}
