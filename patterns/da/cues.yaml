# Words that refuse a statement, or mark it as ended, hedged, changed or corrected.
language: da
macros:
  text_noun: >-
    [e-]mail[en|s]|besked[en]|sms[en|'en]|brev[et]|tekst[en]|sætning*|afsnit[tet]|opslag[et]|annonce[n]|artikel|artiklen|citat[et]
    |overskrift[en]|replik*|dialog[en]|opgave*|case[n]|eksempel*|udkast[et]|anmeldelse[n]|kommentar[en]|ansøgning[en]|profiltekst*
    |novelle[n]|digt[et]|historie[n]|sang*|tale[n]|manus*|referat[et]|transskription*|uddrag[et]|linje[n]|stil[en]|persona*|testdata|prompt*|henvendelse*|indlæg*|skabelon*
    |rim|rap|haiku|limerick|vers[et]|slogan*|vittighed*|gåde[n]|quiz*|diktat[en]|tweet*|bio|cv[et]|interview*|chatlog*|klage[n]|invitation[en]|frase[n]|udsagn[et]|påstand[en]
  addressee: igen|du|der|dig|ven|assistent*|hjælper|chat*|claude|robot*|bot*|ai|computer|maskine|rådgiver|økonomi*|budget*|hr*|noteret|digitale
  # What a question takes for granted still holds: "hvordan slipper jeg af med min gæld på …".
  presupposed: <my> [<word>] <word> (på|hos)|når|da|nu hvor|som (er|har|bor)|der (er|har|bor)|til <my>|<my> (hund|kat)

cues:
  - means: question
    reach: rest_of_clause
    match:
      - <wh>
      - (ved|vide|huske|husker|spurgte|spørger|spørge|tjek|tjekke|se|tvivl|sikker på|høre|gemt noget|fortalt) [du|dig|mig|ikke|lige|om] om
      - (er du sikker på|tror du|mener du|passer det|er det rigtigt|husker du|kan du huske|vidste du|mon)
    unless: nu hvor|hvor er det|(?<=<Word> /,/) hvor <I>|hvor der (mangler|resterer|står)
    until: <presupposed>
    except_kinds: [reminder]
  # A verb before its subject opens a question, or a condition with no "hvis".
  - means: question
    reach: rest_of_sentence
    match:
      - ^[(og|men|så|hej|okay|ok|nå) ,] [og|men] <finite> (<I>|man|han|hun)
      - ^(?!<small_words>|<adverbs>|<openers>|/\w*efter/|herunder|udover)/\w{2,}er/ <I> ... /,/ [så] <finite>
      - ^(skulle|var|havde|blev|fik|tjente|boede|kunne|ville) (<I>|man|han|hun|<my>)
      - ^(er|bor|arbejder|tjener|hedder|elsker|hader|kan|skal|hører|betyder|står|ligger) (<my>|det|den)
      - ^har <my> <close_kin>
    until: /,/ (<I>|<my>|for|da)|men|fordi|<presupposed>|(?<!at|og|hvis|om)<I> <finite>
    except_kinds: [reminder]
  - means: question
    reach: rest_of_sentence
    until: /[,?]/
    match: ^(er|hører|skal|betyder|står|hedder|ligger|bør)
    kinds: [subscription, category_correction, merchant_alias]
  - means: question
    reach: rest_of_clause
    match: (?<=^)<finite> <I> ... /\?/
    until: <presupposed>
    except_kinds: [reminder]
  - means: question
    reach: clause
    match: /\A(?!.{0,300}\b(?:jeg|vi|min|mit|mine|vores|han|hun)\b)[^?]{0,300}\?/
    except_kinds: [reminder]
  - means: question
    reach: sentence
    match:
      - ^[så] (<I>|<my>) /(?:(?!\b(?:hv|kan|skal|er det|har du|bør|vil|nog))[^,?–-]){0,50}\?/
      - /,/ (gør|er|har) (jeg|det|han|hun) ikke /\?/
      - /,/ (ikke|ikk|ik) [sandt|også] /\?/
    except_kinds: [reminder]

  # Asking what was said or stored states nothing, whatever follows the "at".
  - means: question
    reach: rest_of_sentence
    match:
      - ^[<openers>+] [,] (sagde|nævnte|skrev|fortalte|glemte|fik) (<I>|du) ... at
      - ^[<openers>+] [,] har (<I>|du) <adv> [nogensinde] (sagt|nævnt|skrevet|fortalt|gemt|noteret|registreret|forstået) ... at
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
    unless: <not> (kun|bare|mindst)|glem <not>|^<not> (så|ret|særlig) meget $
    until: når|da
  - means: denied
    reach: rest_of_sentence
    match:
      - (<not>|aldrig) (sagt|skrevet|påstået|nævnt|rigtigt|sandt|sådan|fordi|sikker|sikkert|tro|antage|gå ud fra)
      - (tror|mener|sagde|siger|synes) [<I>] [da|altså] <not>|(passer|betyder) [det] [da|altså] <not> [,] at
      - du (tror|troede|påstår|antager|antog|sagde|skrev|gættede)|(tror|troede|påstår|antager) du|(?!<I>|<adverbs>|<openers>)<word> (tror|troede|påstår|antager) <adv> [,] at <I>|(folk|alle|de|mange|nogle|han|hun) (tror|troede|påstår)|fejlagtigt|ved en fejl|(på|i) <Word> (skriver|siger|påstår) <I>
      - (jeg troede|løj|lyver|løgn|forkert (?![,] at <Name> (står|ligger|er sat))) [om] [,] (at|jeg)
    until: men|/[;:]|\s[-–]\s/|/\w\s\w+,/ (<I>|<my>|det)
    except_kinds: [rule, reminder, language_preference, detail_preference, forget]
  - means: denied
    reach: start_of_sentence
    match: men det (er <adv> (forkert|løgn|en fejl)|(passer|stemmer) <adv> <not>|(er|gør|har) <I> <adv> <not>)
    except_kinds: [rule, reminder, category_correction, subscription, merchant_alias, forget]
  - means: denied
    reach: start_of_message
    match: (ej|nej|haha) [,] (det var|jeg laver) [bare] (løgn|gas|sjov|en joke)|bare (for sjov|gas)|just kidding
  - means: denied
    reach: message
    match: (gem|husk|noter|notér) (det|det her|dette) <not>|(skal|må|behøver) [du] <not> (gemme|huske|notere) [,] (det|dette|at)|(gem|noter|notér) <not> [,] at|lad være med at (gemme|huske)
    except_kinds: [forget]

  - means: hypothetical
    reach: rest_of_sentence
    match: hvis|såfremt|medmindre|i tilfælde af|forudsat|if
    unless: til hvis|hvis (du|det (hjælper|betyder|har|er relevant|gør|kan|ikke))
    until: men|/,/ (<I>|<my>)|/[;:]|\s[-–]\s/
    except_kinds: [rule, reminder, display_preference, language_preference, detail_preference, merchant_alias, note]
  - means: hypothetical
    reach: rest_of_sentence
    match:
      - gid|(?<=/,/) [så] ville <I> (?!gerne|høre|lige|spørge)|(ville|kunne) [<I>] ønske|bare jeg (var|havde)|tænk (at|hvis|om)|hvad nu|som om|drømte|det kan være|det kunne være|måske skulle
      - i (en|den) (ideel*|perfekt*) verden|i (mine drømme|teorien|et andet liv|spillet|sims)|i så fald|på papiret|ideelt set
    until: men
  # A condition that follows straight on the statement.
  - means: hypothetical
    reach: start_of_sentence
    match: hvis (<I>|alt går|det (går|lykkes)) (?!<adv> (husker|tager fejl|regner|tæller|skal|må|runder|lægger|trækker|medregner))
    unless: til hvis
    until: <wh>|<finite>|og|men|så|/[?;:]|\s[-–]\s/
    kinds: [emergency_fund, debt, income, pension, employer, location, life_situation]
  - means: hypothetical
    reach: rest_of_message
    match:
      - siger vi [,] at|(leger|lege) [lidt] med tanken|lad os [nu|lige|bare|så|prøve at] (sige|antage|lege|forestille|lade som)|(sæt|sig) (nu|at)|^sæt <I>|^sig <I> <finite>|antag|antaget|forestil (dig|jer)
      - hypotetisk*|tankeeksperiment*|tænkt (eksempel|situation|tilfælde)|regneeksempel*|fiktiv*|opdigte*|(lad|lade|leg) som om|vi (leger|antager)|leg at
      - scenari* [<word>] (hvor|/:/)|for (eksemplets|argumentets|nemheds|regnestykkets|øvelsens) skyld|(rent|helt) teoretisk|et (tænkt|lille) eksempel|tag (fx|for eksempel)|simuler*|i (<my>|en|den her|denne) (case|opgave|eksamensopgave|roman|historie|novelle|øvelse)|(?<=^|/[.]/)eksempel /:/|(regn|gå) (med|ud fra) [,] at
    until: i virkeligheden|men (faktisk|reelt|lige nu)
  - means: hypothetical
    reach: rest_of_clause
    match: når|inden|indtil|før <I>|til <I>|den dag|så snart|om <word> (år|måneder)|[til] næste år|til den tid|en dag|efter planen
    unless: inden for (?!<word> (år|måneder))|når nu|nu når|når man [,] som jeg|når <I> (nu|kun|allerede|bor|har <word> børn)
    kinds: [life_situation, age, location, employer, emergency_fund, debt, occupation, pet, symptom]
  - means: hypothetical
    reach: clause
    match: om <word> (år|måneder) $
    kinds: [emergency_fund, debt, life_situation, age]
  - means: hypothetical
    reach: clause
    match: ^(en|et) [<word>] <word> på ... (er|giver|koster|lyder|ville|bør|svarer|betyder|rækker)
    kinds: [emergency_fund, debt, income, pension]

  - means: past
    reach: rest_of_clause
    match: engang|dengang|tidligere|førhen|før i tiden|i gamle dage|plejede|som (barn|ung|lille)|<my> (gamle|forrige|tidligere) (job|arbejde)|havde|var|indbetalte|betalte|tjente|skyldte|sparede|boede|arbejdede|lå|stod|under (studiet|mit studie|corona)
    until: nu|<I> (er|har|bor)
    except_kinds: [rule, reminder, note, category_correction, subscription, merchant_alias, forget, detail_preference, language_preference, display_preference]
  # A verb in the past also governs the items that follow it with no verb of their own.
  - means: past
    reach: rest_of_sentence
    match: <I> (havde|var|boede|tjente|skyldte|arbejdede)|(havde|var|boede|tjente) <I>
    until: nu|men|i dag|siden|<I>|<my>|han|hun|<finite>|/[,;:–]|\s-/
    kinds: [emergency_fund, debt, income, pension, life_situation, age, occupation, pet, diet]
  # A finished stretch of time.
  - means: past
    reach: clause
    match: <I> gik ... i [et halvt|<word>] (år|måneder)|fra /(?:19|20)\d\d/ til /(?:19|20)\d\d/
    kinds: [life_situation, employer, occupation, location]
  - means: past
    reach: clause
    match: (?<!siden|fra) da <I> var|(?<!siden)som (barn|ung|lille|teenager)|for <word> år siden (?=men)
    kinds: [condition, symptom, occupation, employer, location, likes, diet, pet]
  - means: past
    reach: start_of_sentence
    match: men [<I>] (fortrød|droppede|stoppede|opgav|flyttede (igen|videre|tilbage)|det (holdt ikke|er (slut|længe siden|ovre)|droppede|gik over))
  - means: past
    reach: sentence
    match: død|døde|aflivet|afdøde|gået bort|hed|mistede|mistet|begravet|savner
    kinds: [pet]

  - means: quoted
    reach: rest_of_message
    match:
      - oversæt|oversætte|oversættelse*|korrektur*|omskriv|omformuler*|omformulér|stavefejl|grammatik*|ret (komma*|stav*|fejlene)|sæt komma*|translate
      - hvordan (siger|skriver|staver|udtaler) (man|jeg)|hvad (betyder|hedder) (?=<I>)|rollespil*|du (spiller|er nu)|spil rollen|videresendt|(fwd|fw|vs|sv|emne|/(?<!\w )/fra|afsender) /:/
      - <text_noun> /[^.!?:\n]{0,70}[:]/
      - (denne|dette|disse|den her|det her|de her|de|følgende|nedenstående) <text_noun> /[^.!?:\n]{0,50}[.?!]?\n/
      - (skrev|skriver|skrevet|sagde|siger|svarede|spørger|lyder|står|stod|sendte|sendt|postede|synger|følgende|opsummer*|resumé|forkort|renskriv) /[^.!?:\n]{0,45}:(?![\d()])/
      - (ret|tjek|gør|forbedr|lyder|er) (den her|det her|denne|dette) /[^.!?:\n]{0,45}[:]/
      - ((på|til) <languages>|(i|til) (datid|nutid|flertal|passiv|førnutid|spørgsmål|tredje person)|bøj*|analyser*|udfyld*) /:/|/(?m:^)#+ ?/(todo|fixme|note)
      - (fået|har|læser|løser) en [<word>] case|(bogen|filmen|sangen|titlen|podcasten|serien|digtet|artiklen|showet) (hedder|er) (?=<I>|<my>)
      - (starter|begynder|slutter) med (ordene|sætningen)|i stil med|sætningen|i jeg-form
      - (^|/\n/)(hej|kære) (?!<addressee>)<Word> [<Word>] [,] /(?<=\n)/
      - /(?m:^)(?-i:[A-ZÆØÅ]{3,12}):/ (?=<I>)(?<!ps /:/|obs /:/|info /:/|fyi /:/)|replikker*|(godkende|besvare|svare på) (en|denne|den her) (anmeldelse|mail|besked|henvendelse)|hej (smukke|skat|søde)
      - /(?m:^)(?:\[[\d.:\/ ,-]{4,22}\] ?|[\d.:\/ ,]{4,22}- ?)[\p{L} ]{2,30}:/|(^|/\n/)<first_names>/:/
      - (svare|svar|besvar*|reagere) [på] (den her|det her|denne|dette|følgende) /[^.!?:\n]{0,30}[.?!:]?\n/|/\S\n+/ (hej|kære|goddag) /[^\n]{0,25}\n/
      - er (det her|dette|den her|denne|følgende) (korrekt|rigtigt) [dansk|skrevet|formuleret] /\?/
      - synsvinkel|i rollen som|(stilen|novellen|digtet|monologen|dagbogen|profilteksten|datingprofilen) (skal|starter|begynder)|(her er|se) (mit|min|et|en|hans|hendes) [<word>] <text_noun>
      - (fandt|læste|så|stod|skrev|skriver|skrevet|postede) [<word>] [<word>] (på|i) (reddit|facebook|linkedin|instagram|twitter|et forum|en gruppe|avisen|aula|tinder|trustpilot) /[^.!?\n]{0,30}[.:\n]/ (?=<I>|<my>|hej)
      - (^|/[.:!\n]/) kære (?!<addressee>)<word>|velkommen til|til rette vedkommende|/[.:]\s/ hej [med dig] [,|!] <I> (hedder|er)
      - (skriv|lav|digt|skrive|lave|skriver på) [mig] (en|et) [<word>] (monolog|novelle|eventyr|sketch|scene|replik|dagbog*|børnebog|reklame*|falsk <word>|karakter*)
      - (noget med|noget a la|noget i retning af|sådan her|f.eks.|fx|for eksempel|eksempelvis|citat|ordret|diktat|indtal*|således) /:/ (?=<I>|<my>)
      - (kære|hej) (alle|allesammen|forældre|beboere|kunde|kolleg*|medlem*|naboer|medarbejdere)|(sælges|søges|udlejes|bortgives|opgave <word>) /:/
      - (case[n]|opgaven|historien|romanen|bogen|novellen|filmen|serien|teksten|eksemplet) (handler om|lyder|siger)|hovedperson*|(min|en) (karakter|romanfigur|persona)|nutids-r|stavet|staves|ordstilling*
      - (den|det) her (kom|stod|lå|fik jeg|har jeg fået|fandt jeg)|(fik|fået|fandt|modtog|modtaget|læste) [lige] (den her|det her|denne|dette|følgende)|(kopieret|sakset|indsat) fra
    unless: (om mig|min situation|kontekst|baggrund|til info|regel|fremover|fra nu af|næste gang|husk) /[^.!?:\n]{0,25}:/|du (skrev|skriver|sagde|spørger)|når (der står|du <word>)
    until: /[\w.!?]["”«](?:[\s.,]|$)/
    except_kinds: [forget]
  # What is asked afterwards can show that the text before it was pasted.
  - means: quoted
    reach: start_of_message
    match:
      - (oversæt|oversætte|korrekturlæs*|omskriv*|renskriv*) (det|den|dette|ovenstående|teksten)|ovenstående|(det|den|sætningen) (grammatisk|korrekt dansk|rigtigt (dansk|skrevet|stavet))|lyder (det|den) (naturligt|for)
      - (mvh|vh|kh|hilsen|hilsner|hilsener) <Word> [<Word>] /[^\n]{0,30}\n\n/ <word>
      - (fandt|læste|fik|kopieret|sakset|modtog) (det|den) [her] (på|fra|i) (reddit|facebook|linkedin|nettet|et forum|en gruppe|aula|mail*|sms)|/\n[↑^]/
      - /\n/ (skriv|lav|formuler|foreslå|kan du (skrive|lave|formulere)) [et] [<word>] svar|er det en god (start|indledning|åbning|begyndelse|replik|slutning)
      - (sådan|det) (skrev|skriver|sagde|lyder|lød|starter|begynder) (han|hun|<my> <word>|<text_noun>|<Word>) (?=$|/[.,]/|til|i)|citat slut
      - /\n\n[^\n]{0,80}?/ ((den|det|denne|dette) [her] <text_noun>|mailen|beskeden|brevet|teksten|opslaget|annoncen|novellen|digtet|artiklen|citatet|uddraget|sms'en|afsender*|fortæller*|skribent*|forfatteren|opsummer*|resumé|forkort*|korrektur*)
      - det [her] (er|var) (starten|begyndelsen|slutningen|et uddrag|et citat|en replik|første <word>) (på|af|fra|i)|hvem er (fortælleren|afsenderen)|(skrev|skriver) (en|et) <word> (til mig|på|i)
      - /\n/ hvad (svarer jeg|skal jeg svare|mener (han|hun|de))|er (det|sådan en <word>|den <word>|beskeden|mailen) (svindel|spam|fup|phishing|ægte|scam)|(det|dette) (er|var) (kundens|hans|hendes|<word> <word>s) ord|(skrev|skriver) (han|hun) $
    except_kinds: [forget, language_preference]
  - means: quoted
    reach: rest_of_sentence
    match:
      - (skriv|lav|digt|find på) [mig] (en|et) [<word>] (digt|historie|novelle|sang|vittighed|joke|rap|monolog|dialog|fortælling)
      - (han|hun|de|<Word>) (skrev|sagde|skriver|siger|svarede) [bare|lige|altid] (?=<I> <finite>|fremover)
      - der (står|stod) [at] (?=<I>)|(hedder|staver|siger|skriver) (det|man) (?=<I>)|(komma|fejl) i (?=<I>)

  - means: quoted
    reach: sentence
    match: ((står|stod) der|siger man|(skrev|skriver|synger|sagde) (han|hun|de|<Word>|<my> <word>)) $

  - means: transient
    reach: sentence
    match:
      - (denne|den her|den) [ene] gang|for en gangs skyld|i (denne|den her) omgang|lige (her|nu)|for nu|kun (nu|her)|bare (nu|her)|i dag|idag|undtagelsesvis
      - (til|i|for|på|om|af|med) [lige] (den her|det her|denne|dette) (?!chat|samtale)|(lige|kun|bare) (den her|det her|denne|dette)
    unless: fra [og med] (i dag|idag)
    kinds: [display_preference, language_preference, detail_preference]
  - means: transient
    reach: sentence
    match: (kun|bare) [lige] (denne|den her) [ene] gang|for en gangs skyld
    kinds: [rule]
  - means: transient
    reach: clause
    match: >-
      i (dag|aften|morgen|nat|weekenden|eftermiddag|ferien|denne uge|den her uge)|idag|imorgen|iaften|denne uge|i næste uge|på <weekdays>
      |(efter|til|inden) (frokost|aftensmad|mødet)|senere|om lidt|(inden|før) (kl*|klokken)
    unless: ^i dag (arbejder|bor|er)
    kinds: [goal, location, employer, likes, dislikes, diet, occupation, project]
  - means: transient
    reach: clause
    match: hotel*|på ferie|midlertidigt|airbnb|indtil på|et par dage|hjemmefra
    kinds: [location]
  - means: transient
    reach: sentence
    match: (når|mens) <I> <adv> (er på (ferie|besøg|kursus)|rejser|besøger)
    kinds: [location]
  - means: transient
    reach: clause
    match: i (aften|weekenden|eftermiddag)|(denne|den her) (uge|weekend)|(?<!^|år|fra|af|med)i dag $
    unless: (blev|blevet|gik|gået|fyldte|fyldt) ... i (dag|weekenden)|/\d/ [år] i dag
    kinds: [life_situation]
  - means: transient
    reach: clause
    match: test[en|ene]|mail[en]|fil[en]|koden|scriptet|funktionen|buildet|fejlen|afsnit[tet]|billet*|kop|lur
    kinds: [goal]
  - means: idiom
    reach: sentence
    match: på (én|en) gang|på samme tid|efterhånden ekspert
    kinds: [occupation]
  - means: idiom
    reach: clause
    match: nærmest|næsten|praktisk talt|føles|føler mig|mentalt|indeni|i hovedet (?<!ondt i hovedet)|i sjælen|af sind|så at sige
    kinds: [life_situation, location, age, occupation, employer]
  - means: idiom
    reach: clause
    match: (af|over) (at (se|læse|tænke|høre|kigge)|det her|den her|alle de|de her|grin|tanken|tal*|budget*|regneark*|skat)
    kinds: [symptom, condition]

  - means: chitchat
    reach: clause
    match: ^[det er] <adv> <non_answers> $
    except_kinds: [rule, reminder, note, forget, category_correction]

  - means: ended
    reach: clause
    match: <not> ... (længere|mere (?!end|<word>))
    except_kinds: [rule, reminder, note, dislikes, display_preference, language_preference, detail_preference, subscription, category_correction, forget]
  - means: hedged
    reach: sentence
    match: måske|vist|vistnok|muligvis|tror [<I>]|mener <I>|<I> mener|så vidt jeg (ved|husker)|<not> [helt] sikker|gætter|formentlig|vel
  - means: changed
    reach: sentence
    match: nu|steget|faldet|lønforhøjelse|lønstigning|ny|nyt|nye|flyttet|skiftet|ændret|arvet|oppe på|nede på|fremover|opdater*
  - means: corrected
    reach: sentence
    match: faktisk|rettelse|jeg mente|undskyld|hov|ups|forkert|tastefejl|skrivefejl|rettere|^nej
