# What no template foresees about the assistant's answers: a topic near a wish, in any order.
language: da
macros:
  your_replies: dine (svar|forklaringer|beskeder)|svarene|når du svarer
  liking: >-
    foretrækker|foretrukne|helst|hellere|bedst|nemmest|lettest|mest (tryg|til|overskuelig*)|min (stil|favorit
    |præference)|elsker|kan <adv> lide|som (udgangspunkt|standard)
  # Words of wishing, which add nothing to what is wished for.
  wishing: >-
    <liking>|<standing>|vil|ville|gerne|<have>|få|får|se|ser|ønsker|bede[r]|dig|du|dine|at|om|for|skal|må|kan|gider|være
    |lide|synes|fungerer|passer|klart|tryg|tingene|ting|al|alle|af|fra|hvis du|brug[e|er]|udgangspunkt|standard|stil
    |favorit|svar|svarene|svare[r]|skriv[e|er]|giv|præference|elsker|når du|sød|venlig

rules:
  - id: da.language_wish
    kind: language_preference
    scope: sentence
    priority: 11
    frame:
      - "{language:languages}"
      - >-
        svar*|sproget|kommunik*|(vores|vore) samtale*|skift*|gælder|brug det|(du|dig|helst) ... (skrive|skriver|tale
        |snakke)
    sentence: <liking>|<standing>|vil|ønsker|skal|gider|^skift|beder
    unless: >-
      (?!<wishing>|<languages>|sproget|sprog|kommunik*|skift*|gælder|tale|snakke|holde|foregå*|samtale*
      |vore)<telling_word>
      |<not>|aldrig|<languages> ... <languages>|/\?/|^du svarer|at <I>|<I> (skal|vil [gerne]) (svare|skrive)
      |<Word> (?<!^<word>|<languages>)
    examples:
      Jeg ønsker al kommunikation på dansk: {language: da}
    counter_examples:
      Jeg skal svare kunden på tysk: nothing

  - id: da.display_wish
    kind: display_preference
    scope: sentence
    priority: 11
    frame:
      - >-
        {preference=[(<figures>|tallene|tingene|alt|udgifter) [vist|stillet op]] [(i|som|med|uden) [en]] <layout> [(frem
        for|fremfor|i stedet for|end) <word>]}
      - <liking>
    sentence: <I>|mig|min
    unless: >-
      (?!<wishing>|<layout>|<figures>|tallene|udgifter|vist|viser|stillet|op|uden|læse*|overskue*|(?<=for|end)<word> $
      |frem|fremfor|stedet|end)<telling_word>|<not>|aldrig|/\?/|bedst til|øre*|(den|det) her
    examples:
      For mig fungerer tabeller bedst: {preference: tabeller}
    counter_examples:
      Jeg er bedst til grafer: nothing

  - id: da.language_loose
    kind: language_preference
    scope: sentence
    frame:
      - "{language:languages} (?=<language_end>|er (mit|det))"
      - <your_replies>|vores (kommunikation|samtale*)|(svar|svare) [mig] [hellere|helst|gerne|bare] på det|du svarer
    sentence: helst|gerne|hellere|foretræk*|må|skal|<standing>|altid
    unless: >-
      /\?/|<not>|aldrig|<wh>|<languages> ... <languages>|<text_noun>|han|hun|til <word>|stadig|selvom
      |<languages> er (god*|fin*|dårlig*)
    examples:
      Tyrkisk er mit modersmål, så svar hellere på det: {language: tr}
    counter_examples:
      Du svarer altid på engelsk, selvom jeg beder dig lade være: nothing

  - id: da.less_detail_loose
    kind: detail_preference
    set: {level: less}
    scope: sentence
    frame:
      - <your_replies>
      - >-
        (?<!for [<word> og])(kortere|kortfattet|koncis*|kort og (godt|præcist))|ned til det|halvt så lange|færre ord
        |(linjer|sætninger) er <adv> (nok|rigeligt)|mindre (tekst|snak|fyld)|skær*|i korthed|fylde mindre|kog* ... ned
        |korte ... ned|mindre (lange|omfattende)|strammere|stram*|til benet|(højst|max|maks) <word> (linjer|sætninger)
    unless: &no_wish /\?/|<not>|aldrig|var|blevet|tak for|<wh>|^dine <word> (er|har)
    examples:
      Skær dine svar ned til det nødvendige: {level: less}
    counter_examples:
      Dine svar er blevet kortere på det seneste: nothing

  - id: da.more_detail_loose
    kind: detail_preference
    set: {level: more}
    scope: sentence
    frame:
      - <your_replies>
      - >-
        mere (kød|dybde|substans|baggrund|uddyb*|udførlig*|detalje*)|flere (detaljer|nuancer)|grundigere|fyldigere
        |fylde mere|fold* ... ud|mere (forklaring|kontekst|grundig*|nuancere*)|i dybden
    unless: *no_wish
    examples:
      Jeg savner mere kød på dine svar: {level: more}
    counter_examples:
      Jeg behøver ikke flere detaljer i dine svar: nothing
