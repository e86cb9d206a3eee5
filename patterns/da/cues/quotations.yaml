# Signs that the words are pasted, quoted or made up.
language: da
macros:
  text_noun: >-
    [e-]mail[en|s]|besked[en]|sms[en|'en]|brev[et]|tekst[en]|sætning*|afsnit[tet]|opslag[et]|annonce[n]|artikel|artiklen
    |citat[et]|overskrift[en]|replik*|dialog[en]|opgave*|case[n]|eksempel*|udkast[et]|anmeldelse[n]|kommentar[en]
    |ansøgning[en]|profiltekst*|novelle[n]|digt[et]|historie[n]|sang*|tale[n]|manus*|referat[et]|transskription*
    |uddrag[et]|linje[n]|stil[en]|persona*|testdata|prompt*|henvendelse*|indlæg*|skabelon*|rim|rap|haiku|limerick
    |vers[et]|slogan*|vittighed*|gåde[n]|quiz*|diktat[en]|reklame[n]|plakat[en]|skiltet|stykket|eventyr[et]|monolog[en]
    |brevkasse*|tweet*|bio|cv[et]|interview*|chatlog*|klage[n]|invitation[en]|frase[n]|testbesked*|formulering[en]|meme
    |affirmation*|mantra*|motto*|ordsprog*|besvarelse[n]|dagbog[en]|voicemail*|telefonsvarer*|gruppechat*|demo
    |udsagn[et]|påstand[en]
  addressee: >-
    igen|du|der|dig|ven|assistent*|hjælper|chat*|claude|robot*|bot*|ai|computer|maskine|rådgiver|økonomi*|budget*|hr*
    |noteret|digitale
  # Those whose word on the user counts, the user included.
  authority: >-
    <I>|*læge*|*lønsed*|*bank*|skat*|*appen|test*|*prøve*|*rådgiver*|psyk*|kontrakt*|*opgørelse*|*info|hospital*|fys*
    |diætist*|*oversigt*|konto*|revisor*|scanning*|<lenders>|<pension_providers>

cues:
  # What others say of the user, or tell the user to do.
  - means: quoted
    reach: rest_of_sentence
    match: >-
      (?<!<authority> [<word>] [<word>] [<word>]|^|du)(siger|sagde|fortæller|svarede|skriver|(plejer|ved med) at sige
      |meldt ud|en myte) [alle|folk|hele tiden|altid|tit] [,] [at] (?=<I> <finite>|<standing> (skal|må))
    until: men|/[;–]|\s-\s/|/,/ (og|så|for)

  - means: quoted
    reach: rest_of_message
    match:
      - >-
        oversæt|oversætte|oversættelse*|korrektur*|omskriv|omformuler*|omformulér|stavefejl|grammatik*
        |ret (komma*|stav*|fejlene)|sæt komma*|translate
      - >-
        hvordan (siger|skriver|staver|udtaler) (man|jeg)|hvad (betyder|hedder) (?=<I>)|rollespil*|du (spiller|er nu)
        |spil rollen|videresendt|(fwd|fw|vs|sv|emne|/(?<!\w )/fra|afsender) /:/
      - <text_noun> /(?:[^.!?:\n]|(?<=\d|nr)\.){0,70}[:]/
      - (denne|dette|disse|den her|det her|de her|de|følgende|nedenstående) <text_noun> /[^.!?:\n]{0,50}[.?!]?\n/
      - (^<word> (denne|dette|følgende)|forbedre|her er en) <text_noun> /[^.!?:\n]{0,20}[.?]/ (?=<I>|<my>)
      - >-
        /(?m:^)/(fra (<social_media>|nettet|et forum)|input|bruger|kunde|mor|far|anonym|spørger|(informant|respondent
        |deltager|patient|klient|borger|elev|vidne|taler|speaker) [<word>]) /:/
      - >-
        (skrev|skriver|skrevet|sagde|siger|svarede|spørger|lyder|står|stod|sendte|sendt|postede|synger|følgende
        |spurgte|råbte|opsummer*|resumé|forkort|renskriv) /[^.!?:\n]{0,45}:(?![\d()])/
      - >-
        ((ret|tjek|gør|forbedr|lyder|er|sæt|lav|skriv|læs|vurder|stram|pift) (den her|det her|denne|dette)
        |gør (det|den) (mere|mindre|/\w+ere/)) /[^.!?:\n]{0,55}[:]/|(/\w+(?:en|et)s/ (ord|svar)|(?<!<I>)(fortæller
        |oplyser|udtaler)|råd (var|er|lød)|(sandt|sand) eller falsk|en løgn|gæt hvem ...) /:/|(ordene|bogstaverne
        |stavelserne|*leddet) i (?=<I>)
      - >-
        ((på|til) <languages>|(i|til) (datid|nutid|flertal|passiv|førnutid|spørgsmål|tredje person)|bøj*|analyser*
        |udfyld*|efter mig|videre på <word>) /:(?![()])/|/(?m:^)#+ ?/(todo|fixme|note|(?=/(?-i:jeg)/))
      - >-
        (fået|har|læser|løser) en [<word>] case|(bogen|filmen|sangen|titlen|podcasten|serien|digtet|artiklen|showet)
        (hedder|er) (?=<I>|<my>)
      - (starter|begynder|slutter) med (ordene|sætningen)|i stil med|sætningen|i jeg-form
      - (^|/\n/)(hej|kære) (?!<addressee>)<Word> [<Word>] [,] /(?<=\n)/
      - >-
        /(?m:^)(?-i:[A-ZÆØÅ]{3,12}):/ (?=<I>)(?<!ps /:/|obs /:/|info /:/|fyi /:/)|replikker*|(godkende|besvare|svare på)
        (en|denne|den her) (anmeldelse|mail|besked|henvendelse)|hej (smukke|skat|søde)
      - /(?m:^)(?:\[[\d.:\/ ,-]{4,22}\] ?|[\d.:\/ ,]{4,22}- ?)[\p{L} ]{2,30}:/|(^|/\n/)<first_names>/:/
      - >-
        (svare|svar|besvar*|reagere) [på] (den her|det her|denne|dette|følgende) /[^.!?:\n]{0,30}[.?!:]?\n/
        |/\S\n+/ (hej|kære|goddag) /[^\n]{0,25}\n/
      - er (det her|dette|den her|denne|følgende) (korrekt|rigtigt) [dansk|skrevet|formuleret] /\?/
      - >-
        synsvinkel|i rollen som|(stilen|novellen|digtet|monologen|dagbogen|profilteksten|datingprofilen)
        (skal|starter|begynder)|(her er|se) (mit|min|et|en|hans|hendes) [<word>] <text_noun>
      - >-
        (fandt|læste|så|stod|skrev|skriver|skrevet|postede) [<word>] [<word>] (på|i) (reddit|facebook|linkedin|instagram
        |twitter|et forum|en gruppe|avisen|aula|tinder|trustpilot) /[^.!?\n]{0,30}[.:\n]/ (?=<I>|<my>|hej)
      - >-
        (^|/[.:!\n]/) kære (?!<addressee>)<word>|velkommen til|til rette vedkommende|/[.:]\s/ hej [med dig] [,|!] <I>
        (hedder|er)
      - >-
        (skriv|lav|digt|skrive|lave|skriver på) [mig] (en|et) [<word>] (monolog|novelle|eventyr|sketch|scene|replik
        |dagbog*|børnebog|reklame*|falsk <word>|karakter*)
      - >-
        (noget med|noget a la|noget i retning af|sådan her|f.eks.|fx|for eksempel|eksempelvis|citat|ordret|diktat
        |indtal*|således) /:/ (?=<I>|<my>)
      - >-
        (her er|her kommer|se [lige]) (hvad|det) [,] (<my> <word>|han|hun|<Word>) (sendte|skrev|skriver|har (sendt
        |skrevet))|(sendte|sendt|skrev|skrevet) [til] [mig] (det her|den her|dette|følgende)|^pov|undertegnede (erkender
        |erklærer|bekræfter)|test(bruger|person|kunde)*|/(?m:^)\w+(?:[,;]\w+)+\n\d+[,;]/|^fra (en
        |et) <text_noun> /[^.!?\n]{0,40}[.\n]/
      - >-
        (kære|hej) (alle|allesammen|forældre|beboere|kunde|kolleg*|medlem*|naboer|medarbejdere)
        |(sælges|søges|udlejes|bortgives|opgave <word>) /:/
      - >-
        (case[n]|opgaven|historien|romanen|bogen|novellen|filmen|serien|teksten|eksemplet) (handler om|lyder|siger)
        |hovedperson*|(?<=(skriver|arbejder) [på] (en|et) (roman|novelle|krimi|manuskript|børnebog)/\./) <first_names>
        er|(min|en) (karakter|romanfigur|persona)|nutids-r|stavet|staves|ordstilling*
      - >-
        (den|det) her (kom|stod|lå|fik jeg|har jeg fået|fandt jeg)|(fik|fået|fandt|modtog|modtaget|læste) [lige]
        (den her|det her|denne|dette|følgende)|(kopieret|sakset|indsat) fra
    unless: >-
      (om mig|min situation|kontekst|baggrund|til info|regel|fremover|fra nu af|næste gang|husk) /[^.!?:\n]{0,25}:/
      |følgende til grund|du (skrev|skriver|sagde|spørger)|når (der står|du <word>)
    until: /[\w.!?]["”«](?:[\s.,]|$)/
    except_kinds: [forget]

  # What is asked afterwards can show that the text before it was pasted.
  - means: quoted
    reach: start_of_message
    match:
      - >-
        (oversæt|oversætte|korrekturlæs*|omskriv*|renskriv*) (det|den|dette|ovenstående|teksten)|ovenstående
        |(det|den|sætningen) (grammatisk|korrekt dansk|rigtigt (dansk|skrevet|stavet))|lyder (det|den) (naturligt|for)
      - >-
        (siger (jeg|man)|sige|hedder) det på <languages>|fejl i (den|denne) sætning|/[.,]/ (det|sådan) (stod|står)
        [der] i (en|et|<text_noun>) (?!mit|min)|det (er|var) [bare|kun] et eksempel|[ej] , jeg joker|det er ikke mig [,]
        (det er|der)
      - (mvh|vh|kh|hilsen|hilsner|hilsener) <Word> [<Word>] /[^\n]{0,30}\n\n/ <word>
      - >-
        (fandt|læste|fik|kopieret|sakset|modtog) (det|den) [her] (på|fra|i) (reddit|facebook|linkedin|nettet|et forum
        |en gruppe|aula|mail*|sms)|/\n[↑^]/|/[.!?]/ (mvh|vh|kh|knus|hilsen) <Word> [<Word>] /[.]/ (?!ps|p.s|tak
        |på forhånd)<word> <word>|(den|det) kom [lige] (i|på) (*chatten|*gruppen|aula|sms|mail|messenger)
      - >-
        /\n/ (skriv|lav|formuler|foreslå|kan du (skrive|lave|formulere)) [et] [<word>] svar|er det en god
        (start|indledning|åbning|begyndelse|replik|slutning)
      - >-
        (sådan|det) (skrev|skriver|sagde|lyder|lød|starter|begynder) (han|hun|<my> <word>|<text_noun>|<Word>)
        (?=$|/[.,]/|til|i)|citat slut
        |sådan (en|et) <text_noun> (har|fik|får|modtog) <I>
      - >-
        /\n\n[^\n]{0,80}?/ ((den|det|denne|dette) [her] <text_noun>|mailen|beskeden|brevet|teksten|opslaget|annoncen
        |novellen|digtet|artiklen|citatet|uddraget|sms'en|afsender*|fortæller*|skribent*|forfatteren|opsummer*|resumé
        |forkort*|korrektur*)
      - >-
        det [her] (er|var) (starten|begyndelsen|slutningen|et uddrag|et citat|en replik|første <word>) (på|af|fra|i)
        |hvem er (fortælleren|afsenderen)|(skrev|skriver) (en|et) <word> (til mig|på|i)
      - >-
        (?<=^(hej|hejsa|kære|goddag) /[^\n]{0,240}/) hvad (skal jeg svare|svarer jeg) (ham|hende|dem|på det|til det|$)
        |sådan (starter|begynder|lyder|lød|slutter|står der i|indled*|præsentere*|beskr*|formulere*) (/\w+(?:en|et)/|han
        |hun|<my> <text_noun>)|rime[r] på|til at rime|skal stå (på|i) (en|et) <word>|(mangler|laver|skriver) eleven
        |det (skriver|skrev|siger) <word> om sig selv|transskriptionen|(til|af|på|i|fra|om) (den|det) (opslag
        |henvendelse|annonce|citat|anmeldelse|indlæg|profiltekst|udtalelse|replik|uddrag) (?![,] [som] (<I>|du))
        |/[.!]/ det [her] (er|var|stammer) (fra (en|et|<my>) [<word>] (<text_noun>|bog|roman|film|*case)|(borgeren
        |personen|patienten|klienten|kunden|figuren|karakteren) (i|fra))|det [her] (er|var) (omkvædet|[første
        |andet] vers[et]|sangteksten|teksten|replikken|indledningen|eksemplet|skabelonen)
      - >-
        /\n/ hvad (svarer jeg|skal jeg svare|mener (han|hun|de))|er (det|sådan en <word>|den <word>|beskeden|mailen)
        (svindel|spam|fup|phishing|ægte|scam)|(det|dette) (er|var) (kundens|hans|hendes|<word> <word>s) ord
        |(skrev|skriver) (han|hun) $
    except_kinds: [forget, language_preference]

  - means: quoted
    reach: rest_of_sentence
    match:
      - >-
        (skriv|lav|digt|find på) [mig] (en|et) [<word>] (digt|historie|novelle|sang|vittighed|joke|rap|monolog|dialog
        |fortælling)
      - (han|hun|de|<Word>)(?<!lægen) (skrev|sagde|skriver|siger|svarede) [bare|lige|altid] (?=<I> <finite>|fremover)
      - >-
        ((siger|sagde|skriver|skrev) (han|hun|de)|(?<!<I> ...)og (sagde|råbte)|(?<!<I>)(synger|råber) (han|hun|de|<Word>
        |(?!/,/))
        |(sang|sangen|omkvædet|reklamen|citatet) [,] (der|som) (går|lyder|starter)) [noget (med|om|i retning af)] [,]
        [at] (?=<I> <finite>)|(siger|sagde) [altid] [,] (?=du (skal|må) (altid|aldrig))(?<!<I> <word> [altid] [,])
      - >-
        (^(google|søg efter|søg på|afspil)|linjen|replikken|ordene|udtrykket|rim* på|teksten|lyder|hvad mener ... med
        |i sin <text_noun> [,]|som et eksempel [,]|(bruger|kunde)[n|en] (skriver|siger)) (?=<I>|<my>)
        |(matche[r]|(input|ting|sætninger|fraser) som|(der|som) (starter|begynder|slutter) med|sig efter mig
        |feltet hedder|testbesked|(?<!<authority> <word>|<authority>)(står|stod) der) (?=<I> <finite>)
        |(bilder|bildte|bilde) <word> [<word>] ind [,] at|(overvejer at|kan jeg|skal jeg) (sige|påstå) [,] at
        |der (står|stod) [at] (?=<I>)|(hedder|staver|siger|skriver) (det|man) (?=<I>)|(komma|fejl) i (?=<I>)

  - means: quoted
    reach: sentence
    match: >-
      ((?<=(<I>|<my>|<finite>|<imperatives>) ...)(?<!de|pengene|bare|og)(står|stod) der|siger man|(skrev|skriver|synger
      |sagde) (han|hun|de|<Word>|<my> <word>)) $|/,/ (siger|skriver) (kunden|brugeren)
      |/,/ (står|stod) der (i|på) (<text_noun>|manualen|pakken)|/,/ som man siger
      |^<I> (bor|er) [i] <word> på <languages> $
