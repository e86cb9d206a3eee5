# How answers should read: language, length and display.
language: da
macros:
  please: >-
    (<start>|(?<=<standing>)|vær (sød|venlig) <to>|<start>(prøv|forsøg|husk) [lige|altid] <to>|(kan|ka|vil|gider|kunne|må|skal|bedes) du <adv> [være (sød|venlig) <to>|venligst|godt|gerne|please]|du (må|skal|kan|bør|bedes) <adv> [gerne]|(kan|ka|can|skal|lad) (vi|we|os) <adv>|at (du|vi))
    [(<adverbs>|altid|fremover|venligst|gerne|fra nu af|<standing>)+]
  i_want: >-
    ((?<=<I> <adv>|^|/[,.]/|og|men)|(?=<word> <I>))
    (vil <mid> [altid|fremover] (gerne|helst|hellere) [altid] <adv> (<have>|se|få)|vil <mid> [altid] <have>|(foretrækker|foretrakker|fortrækker|foretræker|ønsker) <mid> [altid] [at (få|se|have)]
    |kan <mid> (bedst|godt) lide [at (få|se|have)]|sætter <mid> [stor] pris på|er <mid> (glad for|til)|har <mid> (brug for|det bedst med)|trives <mid> [bedst] med|elsker|vil <mid> altid (gerne <have>|[gerne] se))
  language_end: $|/[,.!?;]/|og|tak|please|fremover|fra nu|from now|i stedet|istedet|til mig|med mig|sammen|igen|altid|herfra|når|for|så|selv*|også|i fremtiden|fremadrettet|resten|uanset|jeg|mit|det|er du|lige|denne|fra i dag|fra idag|mand|plz|pls|hele tiden|hver gang|som standard|konsekvent|frem for|fremfor|<not>|herefter|i alle|hvis|da|ok|okay
  # What follows a wish about answers in general, as against "flere detaljer om lånet".
  generally: (?=$|/[,.!?;]/|og|tak|please|fremover|fra nu|altid|generelt|i (dine|svarene|fremtiden)|fremadrettet|når|jeg|for (jeg|det)|så|næste gang|fra dig|hver gang|bare|kun|uden|end|frem for|herfra|som muligt|plz|pls|som standard|som udgangspunkt|i stedet|fra i dag|herefter|til mig|med mig|ok|okay|hvis du|er du|fra nu af)
  replies: svar|svarene|forklaringer|forklaringerne|beskeder|svar fra dig
  brief: kort|korte|kortere|kortfattet|kortfattede|koncis[t|e]|præcist|præcise|kortfattet|knappe|ultrakort[e]|helt korte|mindre (detaljere*|udførlig*|ordrig*)
  thorough: "[mere] (detaljeret|detaljerede|uddybende|udførlig[t|e]|grundig[t|e]|grundigere|dybdegående|fyldig[t|e]|fyldigere)|længere|lange"
  # Things that can only be ways of laying out an answer.
  layout: tabel*|grafer|*diagrammer|punktform|punktopstilling*|punktlister|bullet*|lister|decimaler|emoji*|smiley*|stikord|brødtekst|markdown|overskrifter
  figures: beløb|datoer|tal|priser|svar|temperaturer|klokkeslæt|afstande|mål|procenter
  display_word: >-
    temperatur*|afstand*|tabel*|*graf|grafer|*diagram*|punkt*|bullet*|liste*|*liste|*format*|decimal*|øre|ører|kroner|euro|dkk|procent*|*tal|tallene|beløb*|dato*|emoji*|smiley*|markdown|tekst|overskrift*|total*|valuta*
    |kolonne*|farve*|fed|kursiv|kodeblok*|kodeeksempl*|eksempler|metrisk*|celsius|kilometer|gram|24-timers|klokkeslæt|ugenumre|sorteret|oversigt*|opsummering*|konklusion*|afsnit|trin*|*separator*|csv|json|øverst|nederst|per (uge|måned)|pr. (uge|måned)|ugevis|månedsvis|kategori*|visning*|søjle*|stikord|prosa|brødtekst|mørkt tema|lyst tema|forbrug*|udgifter*|kr|tusinde*|moms|enheder|layout|nummerer*|kode|*tegn|kilder|saldo*|postering*|transaktion*|miles|komma|punktum|tidspunkt*|cifre|parentes*|illustration*|figurer|tidslinje*|skema*|resumé|mellemregning*|udregning*|rækkefølge|alfabetisk|kronologisk|afrund*|forkortelse*|fagord|fagudtryk|ikoner|svar|svarene|tone|sprog

types:
  display:
    like: instruction
    trim_start: som|at (få|se)|mig
    require: <display_word>
    reject: ^(den|det|denne|dette|nummer|<not>|at du)|(den|det) (her|første|anden|sidste)
  shown: {like: instruction, trim_start: mig}

rules:
  - id: da.language
    kind: language_preference
    scope: sentence
    ignore: [question, negation]
    match:
      - >-
        <please> (tal|tale|taler|snak|snakke|snakker|skriv|skrive|skriver|svar|svare|svarer|kommuniker*|fortsæt*|brug|hold* (dig|os|det) (til|på)|tag* (det|den)|køre)
        [(<adverbs>|mig|du|altid|fremover|venligst|gerne|fra nu af|til mig|med mig|sammen|tilbage|alt|det hele)+] <affirmed>[på|in] {language:languages} (?=<language_end>)
      - <please> (skift|skifte|slå over) [sprog|sproget|tilbage|over] (til|i|på) {language:languages} (?=<language_end>)
      - <i_want> <affirmed>[[dine|alle|mine] (svar|svarene)|det [hele]|alt|at (skrive|tale|snakke)] [på] {language:languages} (?=<language_end>)
      - (?<=(ikke mere|ikke|drop|nok) [på] <languages> [,]) (kun|bare|men) [på] {language:languages} (?=<language_end>)
      - (<I> vil|vil <I>) <adv> (gerne|helst) (kommunikere|chatte|fortsætte) på {language:languages} (?=<language_end>)
      - (forstår|læser) <mid> (bedst|kun) {language:languages} (?=... (så brug|så skriv|så svar))
      - (^[<openers>+] [altid|kun|helst|gerne] [på]|(alle|dine) svar [skal være] på|mit foretrukne sprog er|sprog /:/) {language:languages} [,] (tak|please|fremover|fra nu af|herfra|(?<=(være på|svar på|sprog er|/:/) <word>))
      - (<I> vil|vil <I>) <adv> (gerne|helst|hellere) <affirmed>((kommunikere|chatte|fortsætte|betjenes|tiltales|have hjælp) [med dig] på|(skrive|tale|snakke) (med dig [på]|(?=<word> med dig))) {language:languages} (?=<language_end>|med dig)
      - <start>{language:languages} (er <adv> <affirmed>(mit foretrukne sprog|(bedst|nemmest|lettest|bedre|nemmere) for mig|at foretrække)|foretrækkes|foretrækker jeg|passer mig bedst|fungerer bedst for mig)
      - (?<=<standing>|så|/,/) ((skriver|taler|snakker|kører|fortsætter|tager|holder) vi|foregår) [altid|bare|kun] [det|den] [på] {language:languages} (?=<language_end>)
      - (svar|svarene|al kommunikation|samtalen|vores samtaler) (skal|må) <adv> [altid|gerne|helst|fremover] <affirmed>(være|komme|skrives|gives|foregå) på {language:languages}
      - <please> (sæt|sætte|ændr|ændre|indstil) (sproget|sprog|dit sprog|mit sprog) til {language:languages}
      - (bedst|nemmest|rart|dejligt|fint|glad) [for mig] [,] hvis (du|vi) <adv> [altid] <affirmed>(svarer|skriver|taler|snakker) [på] {language:languages} (?=<language_end>)
      - <please> (besvar* [<my>|alle] <word>|giv* mig [altid] [dine] (svar|svarene)) [altid] <affirmed>på {language:languages} (?=<language_end>)
    unless: (skal|må) [du] (<not>|aldrig)|lad være|stop med at <word> [på] <word> $|(hvordan|hvorfor|hvornår) ... (tal*|skriv*|svar*)|^(taler|snakker|skriver) du|^kan du ((tale|snakke) <word> /\?/|egentlig|overhovedet|også)
    examples:
      Tal dansk: {language: da}
      Kan du ikke svare på tysk fremover?: {language: de}
    counter_examples:
      Skriv ikke på engelsk: nothing
      Svar på engelsk lige denne gang: transient

  - id: da.language_answer
    kind: language_preference
    scope: message
    previous: ((which|what) language (do|would) you (prefer|like)|(reply*|answer*) in <languages>|hvilket sprog (foretrækker|vil|skal (jeg svare|vi))|(svare|svarer|fortsætte*|taler|svar|skrive*|skifte* til) [på] <languages>) <asked>
    match: <reply> [på] {language:languages} (<done>|er (fint|bedre|bedst))
    examples:
      Engelsk, tak: {previous: "Hvilket sprog vil du have svar på?", language: en}
    counter_examples:
      Engelsk: {previous: "Hvad skal brevet oversættes til?"}

  - id: da.language_picked
    kind: language_preference
    scope: message
    previous: (svare|svarer|fortsætte|taler|svar) [på] {language:languages} eller <asked>
    match: <reply> (det|den) første <done>
    examples:
      Det første, tak: {previous: "Vil du have svar på tysk eller dansk?", language: de}
    counter_examples:
      Det første: {previous: "Vil du have tabel eller graf?"}

  - id: da.less_detail
    kind: detail_preference
    set: {level: less}
    scope: sentence
    ignore: [question, negation]
    match:
      - (<please> [giv* mig [gerne|altid]|skriv*|brug*|lav*|kom med]|<i_want>) <affirmed><adv> [nogle|det|de] [mere] (<brief> [og <word>] <replies>|(færre|mindre) (detalje*|tekst|ord|forklaring*|snak|udenomssnak|fyld)|less detail*) <generally>
      - <please> (svar|svare|svarer|skriv|skrive|forklar*|vær|være) [du] [mig] [altid|fremover] <adv> <affirmed>[noget (?=kortere|mere)] [mere] <brief> [og <word>] <generally>
      - <please> ((hold|holde|holder|gør|gøre) [altid] (det|[dine] <replies>) <adv> [mere] <brief>|fat* dig [<adverbs>] (i korthed|kort*)|kom* [bare] [hurtigere] til sagen [noget|lidt] [hurtigere]|gå* <adv> (direkte|lige) til sagen) <generally>
      - (dine <replies>|svarene) (er|bliver) <adv> [alt] for (lange|detaljerede|omstændelige|udførlige)|(dine <replies>|svarene) (må|skal) <adv> [gerne] være <adv> [mere] <brief>
      - <start>(<brief>) [og <word>] [<replies>] (er|passer|fungerer) <adv> (bedst|bedre|nok|fint|mig bedst) (?=... (svar*|for mig))|<please> nøjes med (konklusionen|det vigtigste|hovedpunkterne)
      - du (skriver|snakker|forklarer|svarer|er) <adv> [/a+l+t/] for (meget|langt|detaljeret|ordrig|langtrukken|omstændelig) <generally>
      - <please> (skriv|skrive|forklar|forklare) <not> så (meget|langt|lange svar|detaljeret)|(behøver|gider|orker) [<I>] <not> [have] [at] [læse] (så mange|alle de|så lange|lange) (detaljer|<replies>)|^(bare|kun) (det vigtigste|konklusionen|svaret|hovedpunkterne) (<standing>|tak)|^<not> så (lange <replies>|mange detaljer|meget tekst)|behøver <not> [at] (forklare|skrive|uddybe|gå) [<word>] så (meget|langt|grundigt|detaljeret)
      - <please> (drop*|skær* ned på|skru* ned for|spring* over|spar mig for|undgå|ingen) [de|alle de|dine] (lange (<replies>|udredninger|tekster|indledninger|smører)|forklaringerne|detaljerne|detaljegraden|ordmængden|udenomssnak*|romanerne)|^[alt] for (meget tekst|mange detaljer|lange svar)|^(kortere|kort og godt) [,] (tak|fremover)
      - <please> <affirmed>((skriv|skrive|snak|snakke|forklar|forklare) <adv> [noget] mindre|skær* [det] ind til benet|spar* [lidt] på (ordene|detaljerne)|kort* [dine] (svar|svarene) ned|forkort* (dine svar|svarene)|(giv|give) mig (bare|kun) (konklusionen|det vigtigste|det korte svar) (?=... <standing>)) <generally>
      - du (bruger|giver [mig]|skriver|kommer med) <adv> [/a+l+t/] for (mange (ord|detaljer|forklaringer)|lange <replies>|meget tekst) <generally>
      - ^[<openers>+] (<brief>) og (<brief>|godt|kontant|klart|enkelt|til sagen) [,] (<standing>|tak|please|altid)
      - (har <mid> <not> (brug for|tid til)|(behøver|gider|orker|magter) <mid> <not>|vil <mid> <not> <have>) [at læse] [alle] [de|dine|så] [mange] (lange (<replies>|tekster|udredninger)|(?<=mange|alle|de)detaljer|detaljerne|romaner (?=... svar*)) <generally>
      - jo kortere [svar] [,] (jo|desto|des) bedre|(bedst|rart|dejligt|glad) [for mig] [,] hvis du (svarer|skriver) <adv> (<brief>) <generally>
      - <I> (foretrækker|vil [gerne|helst] <have>) [,] at du (fatter dig i korthed|holder det kort)
    examples:
      Mindre detaljer: {level: less}
      Kan du ikke svare lidt kortere?: {level: less}
    counter_examples:
      Gør afsnittet kortere: nothing

  - id: da.more_detail
    kind: detail_preference
    set: {level: more}
    scope: sentence
    ignore: [question, negation]
    match:
      - (<please> [giv* mig [gerne|altid]|skriv*|brug*|kom med]|<i_want>) <affirmed><adv> [nogle] ((<thorough>) [og <word>] <replies>|(flere|mere) (detalje*|forklaring*|dybde|uddybning)|more detail*) <generally>
      - <please> (svar|svare|svarer|skriv|skrive|forklar|forklare|forklarer|vær|være) [du] [mig] [altid|fremover] [tingene|ting] <adv> <affirmed>[noget] (<thorough>) <generally>
      - <please> <affirmed>(gå|går) [altid|gerne] <adv> [mere] i (dybden|detaljer*) <generally>
      - <please> <affirmed>uddyb* [altid|gerne] (dine svar|[tingene] [noget|lidt] mere (?=... (fremover|fra nu af|generelt)))
      - (dine <replies>|svarene) (er|bliver) <adv> [alt] for (korte|kortfattede|overfladiske)|(dine <replies>|svarene) (må|skal) <adv> [gerne] <affirmed>være <adv> (<thorough>)
      - (savner|mangler) <mid> [mere|flere] (uddybning|detaljer|dybde|forklaring*) i (dine svar|svarene)|<please> <affirmed>(skru* op for (detalje*)|tag* [alle] detaljerne med|spar* <not> på (detaljerne|ordene))
      - du (er|svarer) <adv> [alt] for (kortfattet|kort|overfladisk)
      - <please> <affirmed>(forklar|forklare|skriv|skrive|uddyb|uddybe) [gerne|altid] [tingene|ting] [noget|lidt|meget] mere [i dybden] (?=... (<standing>|generelt|når du svarer|i dine svar))
      - du (må|kan) <adv> [gerne] <affirmed>(uddybe|forklare|skrive) [noget|lidt|meget] mere <generally>
      - jo (flere detaljer|mere detaljeret|grundigere) [,] (jo|desto|des) bedre
      - du (giver [mig]|kommer med|skriver) <adv> [alt] for (få detaljer|korte svar|lidt) <generally>
      - (<please> giv* mig altid|<I> vil altid [gerne] <have>) (hele forklaringen|alle detaljer[ne]|den (lange|fulde|grundige) (version|forklaring)) <generally>
      - <i_want> <affirmed>(det hele|alt|tingene|ting) (forklaret|uddybet|beskrevet) <adv> (<thorough>|i detaljer|i dybden) <generally>
    examples:
      Flere detaljer, tak: {level: more}
    counter_examples:
      Giv mig flere detaljer om lånet: nothing

  - id: da.less_detail_answer
    kind: detail_preference
    set: {level: less}
    scope: message
    previous: &length (<brief>) ... eller ... (<thorough>)|(<thorough>) ... eller ... (<brief>)|hvor (detaljere*|lange) ... svar*|hvor meget skal jeg (uddybe|forklare)|(overblik|kort*) eller ... detalje*|længden (på|af) [mine] svar*|(mine svar|svarene|svarer jeg) for (lange|korte|langt|kort|detaljere*)|(kortere|længere|mere detaljerede) svar
    match: <reply> [de] [må (godt|gerne) være] <adv> (<brief>|lidt som muligt|mindst muligt|kort og godt) (<done>|svar|er fint|som muligt)
    examples:
      Korte, tak: {previous: "Vil du have korte eller lange svar?", level: less}
    counter_examples:
      Kort: {previous: "Betaler du med kort eller kontant?"}

  - id: da.more_detail_answer
    kind: detail_preference
    set: {level: more}
    scope: message
    previous: *length
    match: <reply> [de] [må (godt|gerne) være] <adv> (<thorough>|[alle|flere] detaljer[ne]) (<done>|svar)
    examples:
      Gerne lange: {previous: "Vil du have korte eller lange svar?", level: more}
    counter_examples:
      Lange: {previous: "Hvilke ærmer vil du have?"}

  - id: da.display
    kind: display_preference
    scope: sentence
    ignore: [question]
    match:
      - (<start>vis [mig] altid|always show|du (må|skal) [gerne] altid vise|(kan|vil) du [<not>] altid vise) {preference:shown}
      - <start>vis {preference:display} som standard
      - <I> (vil [gerne|helst] <have>|ønsker) {preference:display=(beløb|datoer|tal|priser|klokkeslæt|alle <word>|mine <word>|svar|svarene|beløbene) (vist|skrevet|angivet|sorteret|afrundet|rundet) /.+/}
      - <I> (foretrækker|kan bedst lide) [,] at du {preference:shown}
      - (bedst|nemmest|lettest|rart|dejligt|hjælper) ... hvis du altid (bruger|viser|skriver) {preference:display}
      - <start>{preference:display=(alle <word>|datoer|beløb|tal|priser|klokkeslæt) skal (vises|skrives|angives|stå) /.+/}
      - <I> (kan [rigtig] godt lide|elsker|er glad for) {preference:display=(tabeller|grafer|diagrammer|punktform|punktopstilling*)} (?=$|/,/)
      - <I> (vil [gerne|helst] <have>|ønsker) {preference:display=(alle <figures>|datoer|beløb|temperaturer|klokkeslæt|afstande|priser) (i|med|uden|som) /.+/}
      - <start>helst {preference:display=(ingen|uden) /.+/}
      - <start>{preference:display=(drop|undgå|ingen|brug [ikke]|(lad være med|stop med|hold op med|undlad) at bruge) /.{3,60}?/} (i dine svar|når du (svarer|skriver))
      - <start>{preference:display=(drop|undgå|ingen|ikke flere|brug ikke|lad være med at bruge|stop med at bruge) [de|alle de] (emoji*|smiley*|markdown)}
      - <please> brug[e] ({preference=/[^\s,]{1,30}(?:\s[^\s,]{1,30})?/} format|{preference=[<word>] /[^\s,]{1,30}/format[et]}) [tak] $
      - <start>brug {preference:display=/[^\s,]{1,30}[- ]?/format[et] (til|i|for|når) /.+/}
      - (?<=<I> [<adverbs>]|^|<adverbs>|som standard) ((foretrækker|foretrakker|fortrækker) <mid> [altid]|vil <mid> [altid] (helst|hellere) [altid] (<have>|se)|vil <mid> (altid [gerne]|gerne altid|(?<=generelt|normalt) gerne) (<have>|se)|kan <mid> bedst lide) [det] {preference:display}
      - (?<=som standard|som udgangspunkt|generelt) (vil jeg [gerne|helst] (<have>|se)|skal du (vise|bruge)) {preference:shown}
      - <I> vil [gerne|helst] (<have>|se) {preference:display=/.{3,80}?/} (som standard|hver gang|i alle (svar|oversigter))
      - <start>{preference:display=<word> [<word>] [<word>]} (er <adv> (bedst|at foretrække|nemmest for mig)|foretrækker jeg|foretrækkes|vil jeg helst <have>|fungerer bedst for mig) (?=$|/,/|når|til|for)
      - <start>{preference:display=<word> [<word>] [<word>] (vil jeg [altid] (helst|gerne|altid) [altid] (<have>|se)|må [du] [gerne] altid) /.+/}
      - <start>{preference:display=(vis|skriv|angiv|rund|afrund|sorter|sortér|brug) (beløb*|datoer*|tal|tallene|priser*|klokkeslæt*|tider*|alle beløb|negative tal|procenter*|temperaturer*|mål) (?!(i|som) (en|et) (tabel|graf|liste|*diagram))(i|med|uden|som|op|ned|af|til|efter) /.+/}
      - <start>{preference:display=<word> [<word>] [<word>] (skal|må) [helst|gerne] (altid|aldrig|som standard|helst|generelt) (vises|stå|skrives|angives|være|sorteres|rundes|afrundes|komme|have|med|markeres|formateres|grupperes) /.+/}
      - <I> (ser|får|læser|modtager) <adv> helst {preference:display}
      - <I> ((læser|forstår|overskuer) bedst|kan bedst (overskue|læse|forstå)|har (nemmest|lettest) ved at (læse|overskue|forstå)|er (mest|mere) til|har det bedst med|sætter pris på) {preference:display=(?=[<word>] <layout>)/[^,]+/}
      - <start>(vis|brug) [mig] som (standard|udgangspunkt) {preference:shown}
      - ^[<openers>+] altid (?=[i|med|uden|som] [<digit>|to|hele] (<display_word>)){preference:display=/[^?]{5,80}/} $
      - <start>{preference:display=(brug|skriv|vis|angiv) /.{3,60}?/} [,] når du (viser|skriver|angiver|svarer|nævner|laver|regner|præsenterer)
      - <start>{preference:display=når du (viser|skriver|angiver|svarer|nævner|laver|præsenterer) /.{0,60}?/ (/,/|så) [så] (<imperatives>|skal|vil jeg) /.+/}
      - <my> foretrukne (*format|visning|layout|opstilling|enhed|valuta) er {preference:shown=/.+/}
      - <start>{preference:display=(?=<layout>)<word>} (er <adv> (nemmere|lettere|bedre|mere overskuelig*|nemmest|lettest) [at (læse|overskue)] for mig|passer mig bedst|hjælper mig mest)
      - <I> vil (helst|gerne) {preference:display=(undgå|være fri for|slippe for|ikke (<have>|se)) <layout> /.*/}
      - <start>brug {preference:display=(24-timers|12-timers|metriske|metrisk|danske|europæiske) (ur|tid|enheder|mål|system|datoer|*format*|tal) /.*/}
      - <start>det er <adv> (nemmest|lettest|bedst|mest overskueligt) for mig med {preference:display=<layout> /.*/}
    unless: <standing>|^(<wh>|har|ved)|foretrækker <not>|<not> <word> at
    examples:
      Vis altid beløb uden decimaler: {preference: beløb uden decimaler}
      Jeg foretrækker søjlediagrammer: {preference: søjlediagrammer}
      Brug ISO format: {preference: ISO}
    counter_examples:
      Jeg foretrækker fredag: nothing

  - id: da.display_answer
    kind: display_preference
    scope: message
    previous: (hvordan (vil du [helst]|foretrækker du) ... (vist|se|præsenteret|stillet op)|foretrækker du ... (tabel*|graf*|punkt*)|hvilket *format (foretrækker|vil) du|hvordan skal jeg (vise|skrive|angive|præsentere) (beløb*|tal*|datoer*|priser*)|skal (beløb*|tal*|datoer*) (vises|skrives|stå)) <asked>
    match:
      - <reply> {preference:display}
      - <reply> {preference=/[dmåy]{2,4}[-.\/][dmåy]{2,4}[-.\/][dmåy]{2,4}/}
    examples:
      Helst i tabeller: {previous: "Hvordan vil du have tallene vist?", preference: i tabeller}
    counter_examples:
      Det er lige meget: {previous: "Hvordan vil du have tallene vist?"}
