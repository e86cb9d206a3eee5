# How long answers should be.
language: da
macros:
  # What follows a wish about answers in general, as against "flere detaljer om lånet".
  generally: >-
    (?!/,/ (<wh>|om|at)|og <word> <wh>|og (et|en))(?=$|/[,.!?;]/|og|tak|please|fremover|fra nu|altid|generelt|i (dine
    |alle [dine] svar|svarene|fremtiden)|med (<standing>|i dine)|fremadrettet|når|jeg|for (jeg|det)|så|næste gang
    |bro|makker|altså|synes jeg|fra dig|hver gang|bare|kun|uden|end|mere (svar|handling|kode|indhold)|frem for|herfra
    |som muligt|i spyttet|plz|pls
    |som standard|som udgangspunkt|i stedet|fra i dag|herefter|med (baggrund|eksempler)|til mig|med mig|ok|okay|hvis du
    |er du|fra nu af)
  replies: svar|svarene|forklaringer|forklaringerne|beskeder|svar fra dig
  brief: >-
    kort|korte|kortere|kortfattet|kortfattede|koncis[t|e]|præcist|præcise|kortfattet|knappe|ultrakort[e]|helt korte
    |mindre (detaljere*|udførlig*|ordrig*)
  thorough: >-
    [mere] (detaljeret|detaljerede|uddybende|udførlig[t|e]|grundig[t|e]|grundigere|dybdegående|fyldig[t|e]|fyldigere)
    |længere|lange

rules:
  - id: da.less_detail
    kind: detail_preference
    set: {level: less}
    scope: sentence
    ignore: [question, negation]
    match:
      - >-
        (<please> [giv* mig [gerne|altid]|skriv*|brug*|lav*|kom med]|<i_want>) <affirmed><adv> [nogle|det|de] [mere]
        (<brief> [og <word>] <replies>|(færre|mindre) (detalje*|tekst|ord|forklaring*|snak|udenomssnak|fyld)
        |less (detail*|verbose)) <generally>
      - >-
        <please> (svar|svare|svarer|skriv|skrive|forklar*|vær|være) [du] [mig] [altid|fremover|hellere] <adv>
        <affirmed>[noget (?=kortere|mere)] [mere] <brief> [og <word>] <generally>
      - >-
        <please> ((hold|holde|holder|(gør|gøre|lav|lave) (?!det (?!... <standing>))) [altid] (det|[dine] <replies>)
        <adv> [mere] <brief>|fat* dig [<adverbs>] (i korthed|kort*)|kom* [bare] [hurtigere] til sagen [noget|lidt]
        [hurtigere]|gå* <adv> (direkte|lige) til sagen) <generally>
      - >-
        (dine <replies>|svarene) (er|bliver) <adv> [alt] for (lange|detaljerede|omstændelige|udførlige|ordrige
        |langtrukne|snakkende|omfattende)|(dine <replies>|svarene|det (?=... <standing>)) (må|skal|kunne|måtte|bør
        |burde) <adv> [gerne] <affirmed>være <adv> [mere] <brief>
      - >-
        <start>(<brief>) [og <word>] [<replies>] (er|passer|fungerer) <adv> (bedst|bedre|nok|fint
        |mig bedst) (?=... (svar*|for mig))|<please> nøjes med (konklusionen|det vigtigste|hovedpunkterne|(tallene|facit
        |svaret) (?=<standing>))
      - >-
        du (skriver|snakker|forklarer|svarer|er) <adv> [/a+l+t/] for (meget|langt|detaljeret|ordrig|langtrukken
        |omstændelig) <generally>
      - >-
        <please> (skriv|skrive|forklar|forklare) <not> så (meget|langt|lange svar|detaljeret)|(behøver|gider|orker)
        [<I>] <not> [have] [at] [læse] (så mange|alle de|så lange|lange) (detaljer|<replies>)
        |^(bare|kun) (det vigtigste|konklusionen|svaret|hovedpunkterne) (<standing>|tak)|<start>(<not>|knap) så
        (lange <replies>|mange (detaljer|ord)|meget tekst)|behøver <not> [at] (forklare|skrive|uddybe|gå)
        ([<word>] så (meget|langt|grundigt|detaljeret)|(alt|alting) <generally>)
      - >-
        <please> (drop*|skær* ned på|skru* ned for|spring* over|spar mig for|undgå|ingen) [de|alle de|dine]
        (lange (<replies>|udredninger|tekster|indledninger|smører)|forklaringerne|detaljerne|detaljegraden|ordmængden
        |(?<=ned (på|for))(teksten|snakken|længden) (?=$|/,/|i dine)|udenomssnak*|romanerne)
        |^[alt] for (meget tekst|mange detaljer|lange svar)|^(kortere|kort og godt) [,] (tak|fremover)
      - >-
        <please> <affirmed>((skriv|skrive|snak|snakke|forklar|forklare) <adv> [noget] mindre|skær* [det] ind til benet
        |spar* [lidt] på (ordene|detaljerne)|kort* [dine] (svar|svarene) ned|forkort* (dine svar|svarene)|(giv|give) mig
        (bare|kun) (konklusionen|det vigtigste|det korte svar) (?=... <standing>)) <generally>
      - >-
        du (bruger|giver [mig]|skriver|kommer med) <adv> [/a+l+t/] for (mange (ord|detaljer|forklaringer)
        |lange <replies>|meget tekst) <generally>
      - ^[<openers>+] (<brief>) og (<brief>|godt|kontant|klart|enkelt|til sagen) [,] (<standing>|tak|please|altid)
      - >-
        (har <mid> <not> (brug for|tid til)|(behøver|gider|orker|magter) <mid> <not>|vil <mid> <not> <have>) [at læse]
        [alle] [de|dine|så] [mange] (lange (<replies>|tekster|udredninger)|(?<=mange|alle|de)detaljer|detaljerne
        |romaner (?=... svar*)) <generally>
      - >-
        (<i_want>|<please> giv* mig [altid]) <affirmed>(den korte (version|udgave)|det korte svar)
        ((?=<standing>|hver gang|altid)|(?<=altid ...))
      - <I> (vil [altid] helst <have>|foretrækker|kan bedst lide) det <adv> (<brief>) <generally>
      - >-
        <please> (hold*|begræns*) (dig|dine svar|svarene) <adv> [nede] (på|til) [højst|max|maks] (et par|få|nogle få
        |det (vigtigste|væsentlige|nødvendige)) [linjer|sætninger] [pr[.] svar] <generally>
      - du går <adv> [alt] for meget i (detaljer|dybden)|<please> gør* dig <adv> (kort|kortere)
      - jo kortere [svar] [,] (jo|desto) bedre|(lad være|stop) med at (skrive|svare) så (langt|meget) <generally>
    examples:
      Mindre detaljer: {level: less}
      Kan du ikke svare lidt kortere?: {level: less}
    counter_examples:
      Gør afsnittet kortere: nothing
      Forklar kort, hvad inflation er: nothing

  - id: da.more_detail
    kind: detail_preference
    set: {level: more}
    scope: sentence
    ignore: [question, negation]
    match:
      - >-
        (<please> [giv* mig [gerne|altid]|skriv*|brug*|kom med]|<i_want>) <affirmed><adv> [nogle|(?<=altid)de]
        ((<thorough>) [og <word>] <replies>|(flere|mere) (detalje*|forklaring*|dybde|uddybning)|more detail*)
        <generally>
      - >-
        <please> (svar|svare|svarer|skriv|skrive|forklar|forklare|forklarer|vær|være) [du] [mig] [altid|fremover
        |hellere] [tingene|ting] <adv> <affirmed>[noget] (<thorough>) (<generally>|(?<=generelt ...))
      - <please> <affirmed>(gå|går) [altid|gerne] <adv> [mere] i (dybden|detaljer*) <generally>
      - >-
        <please> <affirmed>uddyb* [altid|gerne] (dine svar|[tingene] [noget|lidt] mere
        (?=... (fremover|fra nu af|generelt)))
      - >-
        (dine <replies>|svarene) (er|bliver) <adv> [alt] for (korte|kortfattede|overfladiske|tynde|knappe|simple
        |sparsomme)|(dine <replies>|svarene|det (?=... <standing>)) (må|skal|kunne|måtte|bør|burde) <adv> [gerne]
        <affirmed>være <adv> (<thorough>)
      - >-
        (savner|mangler) <mid> [mere|flere] (uddybning|detaljer|dybde|forklaring*) i (dine svar|svarene)
        |<please> <affirmed>(skru* op for (detalje*)|tag* [gerne|altid] ([alle] detaljerne|flere detaljer) med
        (?=<generally>)|spar* <not> på (detaljerne|ordene))
      - du (er|svarer) <adv> [alt] for (kortfattet|kort|overfladisk)
      - >-
        <please> <affirmed>(forklar|forklare|skriv|skrive|uddyb|uddybe) [gerne|altid] [tingene|ting] [noget|lidt|meget]
        mere [i dybden] (?=... (<standing>|generelt|når du svarer|i dine svar))
      - du (må|kan) <adv> [gerne] <affirmed>(uddybe|forklare|skrive) [noget|lidt|meget] mere <generally>
      - >-
        (<please> giv* mig (altid|[hellere|gerne] (?=... (hver gang|<standing>)))|<I> vil altid [gerne] <have>) (hele
        forklaringen|alle detaljer[ne]|den (lange|fulde|grundige) (version|udgave|forklaring)) <generally>
      - >-
        <i_want> <affirmed>(det hele|alt|tingene|ting) (forklaret|uddybet|beskrevet) <adv> (<thorough>|i detaljer
        |i dybden) <generally>
      - >-
        <please> <affirmed>(gør|gøre|lav|lave|giv) (dine <replies>|svarene|dem) [noget] <adv> (<thorough>|mere dybde)
        ((?<!dem ...)<generally>|(?=<standing>))
      - <I> vil hellere <have> for (mange detaljer|meget (information|forklaring|tekst)) end for (få|lidt)
      - >-
        <please> <affirmed>(giv* den [gerne|bare] gas med (detaljerne|forklaringerne)|[gerne] skær* (det
        |tingene) [mere] ud i pap (?=<standing>))
    examples:
      Flere detaljer, tak: {level: more}
    counter_examples:
      Giv mig flere detaljer om lånet: nothing

  - id: da.less_detail_answer
    kind: detail_preference
    set: {level: less}
    scope: message
    previous: &length >-
      (<brief>) ... eller ... (<thorough>)|(<thorough>) ... eller ... (<brief>)|hvor (detaljere*|lange) ... svar*
      |hvor meget skal jeg (uddybe|forklare|gå i (detaljer|dybden))|(overblik|kort*) eller ... detalje*|længden (på
      |af) [mine] svar*
      |(mine svar|svarene|svarer jeg) for (lange|korte|langt|kort|detaljere*)|(kortere|længere|mere detaljerede) svar
    match: >-
      <reply> [de|den] [må (godt|gerne) være] <adv> (<brief>|[alt] for (lange|detaljerede)|lidt som muligt|mindst muligt
      |kort og godt) (<done>|svar|udgave|version|er fint|som muligt)
    examples:
      Korte, tak: {previous: "Vil du have korte eller lange svar?", level: less}
    counter_examples:
      Kort: {previous: "Betaler du med kort eller kontant?"}

  - id: da.more_detail_answer
    kind: detail_preference
    set: {level: more}
    scope: message
    previous: *length
    match: >-
      <reply> [de|den] [må (godt|gerne) være] <adv> ((?<!for)(<thorough>)|[alt] for korte|(?<=gerne)meget
      |for meget end for lidt|[alle|flere] detaljer[ne]) (<done>|svar|udgave|version)
    examples:
      Gerne lange: {previous: "Vil du have korte eller lange svar?", level: more}
    counter_examples:
      Lange: {previous: "Hvilke ærmer vil du have?"}
