# Likes and dislikes.
language: da
macros:
  like: lide|li[']|lie
  favourite: >-
    (yndlings|favorit)*[ <word>]|livret|hobby|hobbyer|passion|interesse|interesser|fritidsinteresse[r]|(?<=store
    |største) (fornøjelse|lidenskab|last)

lexicons:
  teams: >
    AGF, FCK, Brøndby, AaB, OB, FC (København|Midtjylland|Nordsjælland), FCM, Liverpool, Arsenal, Chelsea, Tottenham,
    Manchester (United|City), Barcelona, Real Madrid, Bayern
  # What people praise or curse in the conversation itself.
  passing_things: >
    ide[en|er], idé[en|er], forslag[et|ene], svar[et|ene], løsning[en], plan[en], version[en], udgave[n], tone[n],
    formulering[en], tanke[n], layout[et], overskrift[en], udkast[et], tilgang[en], måde[n], hjælp[en], mandag[e],
    livet, alt, alting, nummer, mulighed, resultat[et], forklaring[en], eksempel, eksemplet, fejl, bug[s], job,
    hinanden

types:
  taste:
    until: >-
      <next_clause>|så (ingen|intet|drop|skip)|når|hvis|mere end|frem for|fremfor|over alt|af hele|rigtig meget|så meget
      |højt|i min fritid|og (drikker|går|løber|ser|hører|prøver|leder)
    split: /,/|(?<!ud|ude|sidde|ligge|salt|rock|stå)og
    trim_start: både|også|især|bare|virkelig|alt med|alt der har med
    trim_end: <afterthoughts>|meget|længere|mere
    reject: >-
      ^[at] (?!en|et|at)(<small_words>|<not>|<wh>|<finite>|sådan|begge|spørge|sige det|indrømme|forstyrre|være|kunne
      |skulle|blive|have)|^at $|^at (en|et|<Word>)|^(en|et) (af|som)|^(not|flere|mere)
      |^/\w{3,}(?:[^e]en|[^e]et|erne|ene)/ (på|i|af) /\w+(?:en|et|ne)/$|^<word> (der|man)|<finite>|du|dig|din|dit|dine
      |<I>|det her|den her|^(?!<pastimes>|<foods>|<Word>)/\w{3,}(?:[^e]en|[^e]et|erne|ene)/$|^/\d/
    is_not: [adverbs, openers, relations, first_names, wordlike_names]
    has_not: [passing_things, work_things]
    max_words: 7
  team: {is: teams}
  pastime: {like: taste, has: pastimes}
  preferred: {like: taste, has: [foods, pastimes]}

rules:
  - id: da.likes
    kind: fact
    set: {predicate: likes}
    scope: sentence
    match:
      - >-
        ((elsker|ellsker|elskr) <mid>|^[noget af] det bedste [,] jeg ved [,] er|<is> [totally] obsessed med|(kan
        |ka) <mid> [bedst] <like>|<is> (vild|vilde|tosset|pjattet|skør) med|(?<=år og) <adv> (vild med|(opslugt|besat
        |fan) af)|synes <mid> (?<=godt) om|har <mid> kastet (min|sin) kærlighed på|holder <mid> af (?!sted)
        |går <mid> op i|interesserer <mid> (mig|sig|os) <adv> for|<is> [stor|kæmpe|en stor] fan af|brænder <mid> for
        |har <mid> (altid (elsket|været (glad for|vild med)|holdt af)|en svaghed for|en passion for)|nyder <mid> (?=at
        |lange|en god|et godt)|er <mid> (bidt|besat|opslugt|optaget (?=af <pastimes>)|fascineret|grebet
        |[stor] tilhænger) af|(er|^) <mid> hooked på|samler <mid> på (?!mod|kvittering*|bilag|point)|nørder <mid>
        |går <mid> amok over|har <mid> (dilla|et blødt punkt) (med|for)|slapper <mid> [bedst] af med|har <mid> (stor
        |en stor) (interesse|kærlighed) (for|til)) {content:taste}
      - >-
        <is> (glad for|interesseret i) (?!(?<=interesseret i) at|at (høre|vide|se|få|have|købe|kunne)|en|et
        |/\w+(?:en|et|ne)/){content:taste}
      - (?<=<my> [store|største|absolutte]|/\w{1,25}s/) <favourite> er <adv> {content:taste}
      - <is> [stor|kæmpe] {content:taste=<word>}-fan
      - >-
        (?<=<I>|^) {content:taste=(løber|cykler|strikker|hækler|fisker|maler|svømmer|rider|klatrer|gamer|bager|vandrer
        |sejler|danser|syr|fotograferer)} <adv> i [min] fritid[en]
      - er min [store] hobby at {content:taste}
      - <start>{content:taste=<word> [<word>] [<word>]} er <adv> <my> [store|største|absolutte] <favourite>
      - (spiller|dyrker|går) <mid> [til] {content:pastime=<word>} (?<!husk [,] at ...)
      - (?<=^i [min] fritid[en]) <word> <I> <adv> {content:taste}
      - (?<=<Word>|<close_kin>|han|hun)(?<!<I>|<adverbs>) foretrækker {content:taste}
      - >-
        <start>{content:taste=<word> [<word>]} (elsker <I> <adv>|kan <I> <adv> godt <like>|er <I> <adv> (vild med
        |glad for|fan af)|holder <I> <adv> af|går <I> <adv> op i) (?=$|/,/|men)
      - >-
        <start>{content:taste=<word> [<word>]} er <adv> ([noget af] det bedste [,] jeg ved|lige (mig|min ting
        |noget for mig)|min [store] (kærlighed|glæde|svaghed))
      - >-
        (bruger <mid> [al|det meste af] (min fritid|fritiden|weekenderne)|^([al] min fritid|fritiden) går) (på
        |med) {content:taste}
      - >-
        synes <mid> (?<!<not>) [,] [at] {content:preferred=<word> [<word>]} (er|smager) <adv> (?<!<not>)(fantastisk*
        |skøn*|dejlig*|vidunderlig*|lækker*|lækre|fed[t|e]|det bedste)
      - (læser|ser|hører|spiser|drikker) <mid> (?<!<not>)gerne {content:preferred}
      - holder <mid> med {content:team=<Name>}
      - sætter <mid> [stor] pris på {content:preferred}
      - bruger <mid> [meget|en del|al min] tid på (?=at){content:pastime}
      - <is> (ivrig|passioneret|inkarneret|entusiastisk) {content:taste=<word>}
    examples:
      Jeg elsker sushi og jazz: {content: jazz}
      Min yndlingsfilm er Matador: {content: Matador}
      Min morfar samler på frimærker: {subject: morfar, content: frimærker}
    counter_examples:
      Jeg kan godt lide dit forslag: nothing
      Jeg elsker ikke sushi: negation

  - id: da.likes_most
    kind: fact
    set: {predicate: likes}
    scope: sentence
    ignore: [negation]
    match:
      - >-
        (?<=(<not> noget|intet) [,]) <I> (holder mere af|elsker (mere|højere)|hellere vil) end {content:taste}
        |kan <mid> <not> (få nok af|leve uden) {content:preferred}
      - ^(intet|ingenting) slår [en|et] [god|godt|moden|kold] {content:taste}
    examples:
      Jeg kan ikke få nok af lakrids: {content: lakrids}
    counter_examples:
      Jeg kan ikke leve uden dig: nothing

  - id: da.prefers
    kind: fact
    set: {predicate: likes}
    match: foretrækker <mid> {content:preferred}
    examples:
      Jeg foretrækker kaffe frem for te: {content: kaffe}
    counter_examples:
      Jeg foretrækker den anden: nothing

  - id: da.dislikes
    kind: fact
    set: {predicate: dislikes}
    scope: sentence
    ignore: [negation]
    match:
      - >-
        ((hader|afskyr) <mid> (?<!<not>)|(kan|ka) <mid> <not> <adv> [så godt|særlig godt] (<like>|fordrage|udstå|snuppe
        |klare (?=<foods>))|bryder <mid> (mig|sig|os) <adv> <not> <adv> om|har <mid> (?<!<not>)[en] (aversion
        |modvilje) (mod|imod)|har <mid> aldrig været (til|vild med|fan af|glad for) (?=<foods>|<pastimes>)
        |væmmes <mid> (?<!<not>)ved|har <mid> (?<!<not>)det svært med (?=<foods>)|har <mid> aldrig (kunnet (lide|udstå
        |fordrage)|brudt (mig|sig) om)|er <mid> <not> [så|særlig|den store|nogen] (vild med|fan af|meget for|(glad
        |begejstret) for (?=<foods>|<pastimes>|at)|til (?=<foods>))) {content:taste}
      - >-
        <start>{content:taste=<word> [<word>]} (hader <I> <adv>|kan <I> <adv> <not> (<like>|fordrage|udstå|holde ud
        |<have>|snuppe)|bryder <I> (mig|os) <adv> <not> om|er <adv> [noget af] det værste [,] jeg (ved|kender)) (?=$|/,/
        |men)
      - >-
        synes <mid> (?<!<not>) [,] [at] {content:preferred=<word>} (er|smager) <adv> (ulækker*|klam*|forfærdelig*
        |rædselsfuld*|modbydelig*|afskyelig*)
      - >-
        <start>{content:preferred=<word> [<word>]} (er <adv> <not> [lige] (mig|min kop te|noget for mig|min ting)
        |siger mig <adv> (<not> noget|intet|ingenting))
    examples:
      Jeg kan ikke lide oliven: {content: oliven}
      Koriander er ikke lige mig: {content: Koriander}
    counter_examples:
      Jeg hader ikke fisk: nothing

  - id: da.dislikes_answer
    kind: fact
    set: {predicate: dislikes, subject: me}
    scope: message
    previous: du ikke (kan lide|bryder dig om) <asked>
    match: <reply> (?!nej|ikke|næ){content:taste=/[^.!?]+/}
    examples:
      Ja, svampe: {previous: "Er der noget, du ikke kan lide?", content: svampe}
    counter_examples:
      Nej: {previous: "Er der noget, du ikke kan lide?"}

  - id: da.likes_answer
    kind: fact
    set: {predicate: likes, subject: me}
    scope: message
    previous: >-
      ((din|dit|dine) <favourite>|hvad ... i (din fritid|fritiden)|hvad interesserer du dig for
      |hvad kan du [godt|bedst] lide at (lave|spise)|har du ... (hobby*|*interesser)) <asked>
    match: <reply> [(spiller|jeg spiller)] {content:taste=/[^.!?]+/}
    examples:
      Klart lasagne: {previous: "Hvad er din livret?", content: lasagne}
    counter_examples:
      Det ved jeg ikke: {previous: "Hvad er din livret?"}
