# Words that make a statement a question, a denial or a supposition.
language: da
macros:
  # What a question takes for granted still holds: "hvordan slipper jeg af med min gæld på …".
  presupposed: <my> [<word>] <word> (på|hos)|når|da|nu hvor|som (er|har|bor)|der (er|har|bor)|til <my>|<my> (hund|kat)

cues:
  - means: question
    reach: rest_of_clause
    match:
      - <wh>
      - >-
        (ved|vide|huske|husker|spurgte|spørger|spørge|tjek|tjekke|se|tvivl|sikker på|høre|gemt noget|fortalt) [du|dig
        |mig|ikke|lige|om] om|(spurgte|spørger|spurgt) [mig] [<word>] [<word>] [<word>] [,] om (?=<I>)
      - ^om (?=<I> <finite>)
      - (er du sikker på|tror du|mener du|passer det|er det rigtigt|husker du|kan du huske|vidste du|mon)
    unless: >-
      nu hvor|alt [,] hvad|hvor er det|(?<=<Word> /,/) hvor (<I>|han|hun)|hvor <I> sparer|hvor der (mangler|resterer
      |står|går|ryger|indbetales)
    until: <presupposed>
    except_kinds: [reminder]

  # A verb before its subject opens a question, or a condition with no "hvis".
  - means: question
    reach: rest_of_sentence
    match:
      - ^[(og|men|så|hej|okay|ok|nå) ,] [og|men] <finite> (<I>|man|han|hun)
      - >-
        ^(?!<small_words>|<adverbs>|<openers>|/\w*efter/|herunder|udover)/\w{2,}(?:er|ede|te)/ <I> ... /,/ [så]
        (<finite>|<wh>)
      - >-
        ^(skulle|var|havde|blev|fik|gik|tog|stod|lagde|satte|solgte|tjente|boede|flyttede|kunne|ville) (<I>|man|han|hun
        |<my>)
      - ^(er|bor|arbejder|tjener|hedder|elsker|hader|kan|skal|hører|betyder|står|ligger) (<my>|det|den)
      - ^har <my> <close_kin>
      - ^(viser|skulle) det [vise] sig
    until: /,/ (<I>|<my>|for|da)|men|fordi|<presupposed>|(?<!at|og|hvis|om)<I> <finite>
    except_kinds: [reminder]

  - means: question
    reach: rest_of_sentence
    until: /[,?]/
    match: ^(er|hører|skal|betyder|står (?!der ... /,/ [så] (er|betyder) det (?!.../\?/))|hedder|ligger|bør)
    kinds: [subscription, category_correction, merchant_alias]

  - means: question
    reach: rest_of_clause
    match: >-
      (?<=^)<finite> <I> ... /\?/|^er <about> <digit>* ... (nok|for (lidt|meget)|rimelig*|normal*|passende|ok|okay
      |fornuftigt)
    until: <presupposed>
    except_kinds: [reminder]

  - means: question
    reach: clause
    match: /\A(?!.{0,300}\b(?:jeg|mig|vi|min|mit|mine|vores|han|hun)\b|kan du (?:lige )?mark[eé]r)[^?]{0,300}\?/
    unless: ^(som|der) (er|har|bor|elsker|hader)
    except_kinds: [reminder]

  - means: question
    reach: sentence
    match:
      - /,/ (passer det|er det rigtigt) /\?/
      - ^[så] (<I>|<my>) /(?:(?!\b(?:hv|kan|skal|er det|har du|bør|vil|nog))[^,?–-]){0,50}\?/
      - /,/ (gør|er|har) (jeg|det|han|hun) ikke /\?/
      - /,/ (ikke|ikk|ik) [sandt|også] /\?/
    except_kinds: [reminder]

  # Asking what was said or stored states nothing, whatever follows the "at".
  - means: question
    reach: rest_of_sentence
    match:
      - ^[<openers>+] [,] (sagde|nævnte|skrev|fortalte|glemte|fik) (<I>|du) ... at
      - >-
        ^[<openers>+] [,] har (<I>|du) <adv> [nogensinde] (sagt|nævnt|skrevet|fortalt|gemt|noteret|registreret|forstået)
        ... at
      - (står der|hvem siger|hvorfor (tror|siger|skriver|mener) du|hvor (har|ved) du ... fra) ... at
    until: men|/[;:]|\s[-–]\s/
    except_kinds: [reminder, category_correction, subscription, merchant_alias]

  - means: denied
    reach: rest_of_sentence
    match: <not> (fordi|sådan at|sagt at|bedt om)
    until: men|/[;:]|\s[-–]\s/|/\w\s\w+,/
    kinds: [rule, language_preference, detail_preference]

  - means: negation
    reach: rest_of_clause
    match: <not>|aldrig|ingen|intet|hverken|næppe
    unless: <not> (kun|bare|mindst)|glem <not>|ingen af delene|hverken eller|^<not> [så|ret|særlig] meget $
    until: når|da|(?<!(<not>|aldrig) [<word>]|at|om|som|hvor)(<I> (<finite>|ved)|det er)

  - means: denied
    reach: rest_of_sentence
    match:
      - (<not>|aldrig) (sagt|skrevet|påstået|nævnt|rigtigt|sandt|sådan|fordi|sikker|sikkert|tro|antage|gå ud fra)
      - (tror|mener|sagde|siger|synes) [<I>] [da|altså] <not>|(passer|betyder) [det] [da|altså] <not> [,] at
      - >-
        du (tror|troede|påstår|antager|antog|sagde|skrev|gættede)|at (tro|påstå|antage) [,] at|(tror|troede|påstår
        |antager) du|(?!<I>|<adverbs>|<openers>)<word> (tror|troede|påstår|antager) <adv> [,] at <I>|(folk|alle|de|mange
        |nogle|han|hun) (tror|troede|påstår)|(?<!<I>)(regner med|går ud fra) [,] at (?=<I>)|(fejlagtigt
        |ved en fejl) [,] at|der står i (din|dine|dit) <word> [,] at|(på|i) <Word> (skriver|siger|påstår) <I>
      - (jeg troede|løj|lyver|løgn|forkert (?![,] at <Name> (står|ligger|er sat))) [om] [,] (at|jeg)
    until: men|/[;:]|\s[-–]\s/|/\w\s\w+,/ (<I>|<my>|det)
    except_kinds: [rule, reminder, language_preference, detail_preference, forget]

  - means: denied
    reach: start_of_sentence
    match: >-
      men det (er <adv> (forkert|løgn|en fejl)|(passer|stemmer) <adv> <not>|kan <adv> <not> passe|(er|gør
      |har) <I> <adv> <not>)|(?<=at <I> ...)/,/ [og] det (er <adv> (forkert|løgn)|passer <adv> <not>)
    except_kinds: [rule, reminder, category_correction, subscription, merchant_alias, forget]

  - means: denied
    reach: start_of_message
    match: >-
      (ej|nej|haha) [,] (det var|jeg laver) [bare] (løgn|gas|sjov|en joke)|bare (for sjov|gas)|just kidding
      |/ne+j|ej/ [,] det (gør|er|har) jeg <adv> (?<=<not>|<not> <word>) (haha|lol|hehe|men|$)

  - means: denied
    reach: message
    match: >-
      (gem|husk|noter|notér) (det|det her|dette) <not>|(skal|må|behøver) [du] <not> (gemme|huske|notere) [,]
      (det|dette|at)|(gem|noter|notér) <not> [,] at|lad være med at (gemme|huske)
    except_kinds: [forget]

  - means: hypothetical
    reach: rest_of_sentence
    match: hvis|vis (?=<I>|man)|såfremt|medmindre|i tilfælde af|forudsat|if
    unless: til hvis|hvis (du|det (hjælper|betyder|har|er relevant|gør|kan|ikke))
    until: men|/,/ (<I>|<my>)|/[;:]|\s[-–]\s/
    except_kinds: [rule, reminder, display_preference, language_preference, detail_preference, merchant_alias, note]

  - means: hypothetical
    reach: rest_of_sentence
    match:
      - >-
        gid|(?<=/,/|<word>) [så] ville <I> (?!<adv> gerne|høre|lige|spørge|bare|egentlig)|(ville|kunne) [<I>] ønske
        |bare jeg (var|havde)|tænk (at|hvis|om)|hvad nu|som om|drømte|det kan være|det kunne være|måske skulle
      - >-
        i (en|den) (ideel*|perfekt*) verden|i (mine drømme|teorien|et andet liv|spillet|sims)|i så fald|på papiret
        |ideelt set
    until: men

  # A fear, a hope or a suspicion is no diagnosis.
  - means: hypothetical
    reach: rest_of_sentence
    match: >-
      (bange|nervøs|bekymret) for [,] (at|om) (?=<I>|<my>|han|hun)|frygter|mistænker|mistanke om|håber <adv> [,] [at]
      (?=<I>|<my>)|måske|muligvis
    until: men|/[;:]|\s[-–]\s/|/\w\s\w+,/|fordi|for <I>|da|når|og|så
    kinds: [condition, allergy, food_allergy, symptom]

  # A part that is played, or a time that has not come.
  - means: hypothetical
    reach: rest_of_sentence
    match: >-
      (på (billedet|fotoet)|i (videoen|drømmen|stykket|filmen|historien|rollen|revyen|musicalen|legen|dnd|kampagnen
      |min (drøm|fantasi))
      |til (fastelavn|halloween|temafesten)|ifølge (dig|dine noter)|^snart|om <word> (år|måneder)|til den tid
      |^til (sommer|efteråret|foråret|vinter|jul)) (?=(er|bor|har|hedder|arbejder|tjener) <I>)
    until: men
    except_kinds: [reminder, birthday, goal]

  # What goes for people in general, or for those in a source.
  - means: third_party
    reach: rest_of_sentence
    match: >-
      ifølge (en|et|<Word> [<Word>]|statistik*|artiklen|undersøgelsen)|gennemsnitsdansker*|danskerne|(en|den) (typisk*
      |gennemsnitlig*|almindelig*) (familie|dansker|husstand|lønmodtager|person|<jobs>)(?<!er en <word> <word>)
    until: <I>|<my>
    kinds: [emergency_fund, debt, income, pension, life_situation]

  # A value that is wished for: "30.000 ville være dejligt".
  - means: hypothetical
    reach: start_of_clause
    match: >-
      (ville|kunne) [<I>] (være <adv> (dejlig*|rar*|fed*|skøn*|drømmen)|ønske)|på ønskelisten|<I> overvejer $
    until: <I>|<finite>|det|så
    kinds: [income, emergency_fund, pet, life_situation, subscription]

  # A case that goes on with no subject: "Min kunde er selvstændig. Tjener 60.000".
  - means: third_party
    reach: rest_of_message
    match: (<my>|en [ny]) (kunde|klient|borger|patient|elev|lejer|beboer) [,] [som|der] (er|har)|en ny på holdet
    until: <I>|<my>|mig|selv
    kinds: [emergency_fund, debt, income, pension, employer, life_situation, age, location, diet, condition]

  # An arithmetic problem.
  - means: hypothetical
    reach: message
    match: (dobbelt|<word> gange|halvt) så gammel|år (ældre|yngre) ... hvor gammel
    kinds: [age, life_situation, relationship]

  # A condition that follows straight on the statement.
  - means: hypothetical
    reach: start_of_sentence
    match: >-
      hvis (<I>|alt går|det (går|lykkes)) (?!<adv> (husker|tager fejl|regner|tæller|skal|må|runder|lægger|trækker
      |medregner))
    unless: til hvis
    until: <wh>|<finite>|og|men|så|/[?;:]|\s[-–]\s/
    kinds: [emergency_fund, debt, income, pension, employer, location, life_situation]

  - means: hypothetical
    reach: rest_of_message
    match:
      - >-
        (siger|antager) vi [,] at|(leger|lege) [lidt] med tanken|lad os [(nu|lige|bare|så|da|prøve at|for sjov
        |et øjeblik)+] (sige|antage|lege|forestille|lade som)|(?<=^|/[.!?:,]/|og|men|så|bare)(sæt|sig) [,] (nu|at)
        |grebet ud af luften|(tallene|beløbene) er <adv> (opfundet|tilfældige|eksempler|påhit)|^sæt <I>
        |<not> (fordi|at) det er (aktuelt|tilfældet|sådan for mig|min situation)|<not> <my> (rigtige|egne) tal
        |^sig <I> <finite>|antag|antaget|(forestil|forestille|forestiller) [<I>|man] (dig|jer|sig|os|mig)
      - >-
        ^hvad [nu] hvis [nu] <I> (var|blev|havde)|<I> drømte [i nat] /[.:]/|<I> spiller (en|et) <word> i (dnd|d&d
        |spillet)
        |(plan (b|c)|(mulighed|alternativ|option) <word>) /:/|(worst|best) case|drømmescenari*
        |^(året er|det er [år]) /(?:19\d\d|20[4-9]\d)[.,]/|hypotetisk*|tankeeksperiment*|tænkt (eksempel|situation
        |tilfælde)|regneeksempel*|regnestykke* ... /:/
        |matematikopgave*|^opgave <digit>*|fiktiv*|opdigte*|(lad|lade|leg) som om|vi (leger|antager)|leg at
      - >-
        scenari* [<word>] [,] (hvor|/:/)|for (eksemplets|argumentets|nemheds|regnestykkets|øvelsens) skyld
        |(rent|helt) teoretisk|et (tænkt|lille) eksempel|tag (fx|for eksempel)|simuler*|i (<my>|en|den her|denne)
        (case|opgave|eksamensopgave|roman|historie|novelle|øvelse)|(?<=^|/[.]/)eksempel /:/
        |(regn|gå|prøv at regne|prøv at gå|lad os regne|lad os gå) (med|ud fra) [,] at
    until: i virkeligheden|men (faktisk|reelt|lige nu)

  - means: hypothetical
    reach: rest_of_clause
    match: >-
      når|inden|indtil|før <I>|til <I>|den dag|så snart|om <word> (år|måneder)|[til] næste år|til den tid|en dag
      |efter planen
    unless: >-
      inden for (?!<word> (år|måneder))|når nu|nu når|når man [,] (som|ligesom) (jeg|mig)|når man ... (ligesom|som)
      (jeg|mig) $|når <I> (nu|kun|allerede|bor|har <word> børn)
    kinds: [life_situation, age, location, employer, emergency_fund, debt, occupation, pet, symptom]

  - means: hypothetical
    reach: clause
    match: om <word> (år|måneder) $
    kinds: [emergency_fund, debt, life_situation, age]

  - means: hypothetical
    reach: clause
    match: ^(en|et) [<word>] <word> (på ... (er|giver|koster|lyder|ville|bør|svarer|betyder|rækker)|er på)
    kinds: [emergency_fund, debt, income, pension]
