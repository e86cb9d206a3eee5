# Who a statement is about.
language: da
macros:
  # What is the speaker's own, though it is the subject of the clause.
  own_affairs: >-
    <savings>|<pay>|<owed>|<pension>|<favourite>|alder|navn|status|civilstand|job|arbejde|stilling*|*titel|erhverv|kost
    |arbejdsgiver|fag|profession|fødselsdag|mål|drøm|ryg|mave|hals|hoved|krop|diagnose
  of_a_person: >-
    bor|arbejder|tjener|elsker|hader|skylder|har|lider|er <adv> (/\d\d?/ år|<statuses>|<diets>|allergisk|ansat)
  # Relations that need no "min".
  kin_alone: >-
    mor|far|mormor|morfar|farmor|farfar|oldemor|oldefar|bedstemor|bedstefar|svigermor|svigerfar|lillebror|lillesøster
    |storebror|storesøster|konen|fruen|gemalen|kæresten|sønnen|datteren|knægten
  kin_adjective: >-
    gode|gamle|lille|store|ældste|yngste|mellemste|ældre|yngre|nye|kære|søde|ene|anden|nærmeste|tætte|voksne|dejlige
    |/\d{1,2}[- ]?/årige

types:
  relation_word: {pattern: "[bedste ]<word>", is: relations}
  thing: {pattern: <word>, is: [things, pets]}
  public_figure: {pattern: "<word> [<word>] [<word>]", pick: public_figures}
  known_person:
    like: person_name
    has_not: [tools, merchants, places, categories, foods]
    or_like: /(?-i:\p{Lu})\w*(?<!et|[^s]en|ne|ing)(?:\s.*)?/
    trim_start: <openers>|<imperatives>|<finite>|<small_words>
  capitalised_name: {is: wordlike_names, require: ^<capital>}
  unlisted_name:
    like: person_name
    has_not: [merchants, employers, places, pets, things, jobs]
    reject: /\w*(?:erne|ene|ere|er|[^s]en|et|ing|folk|alle|mange|nogle)/$

subjects:
  - is: speaker
    match:
      - <I>|<my>|^der (?=bor ... hjemme hos (os|mig))
      - >-
        man [,] (som|ligesom) (mig|jeg)|(?<=når) man (?=... (ligesom|som) (mig|jeg) $)|^navnet er <word>
        |jeg er <first_names> (?=på <digit>*)
      - (jeg|mig) og (min <word>|konen|manden|kæresten|fruen)
  - is: stranger
    match:
      - "{_figure:public_figure}"
      - (hans|hendes|deres|din|dit|sin|<my> <word>/(?<=s)/|<Word>/(?<=s)/) {_kin:relation_word}
      # People one knows go by their first name, or have an everyday surname.
      - >-
        ^<first_names> (?!<first_names>|<wordlike_names>|/\w+(?:sen|gaard)/)<Word>
        (?=er (<jobs>|gift|/\d\d/)|bor|har fødselsdag|tjener)
      - <I> (kender|mødte|læste om|hørte om|har (hørt|læst) om) (en|nogen|nogle|folk)
      - (?<!(<I> har|har <I>|^har) [også|kun|lige] [fået]|er|^)en {_kin:relation_word} $|kender en [<word>] $
      - >-
        (kunden|hovedpersonen|patienten|borgeren|brugeren|eleven|klienten|karakteren|manden|kvinden|(?<!jeg er|er jeg)en
        (mand|kvinde|fyr|kunde|person|borger|patient))
  - is: person
    match:
      - <my> [egen|<kin_adjective>] {relation=<relations>}[s]
      - <my> [egen|<kin_adjective>] {_kin:relation_word} [,|hedder|(der|som) hedder] {name:person_name=<Word>[ <Word>]}
      - <my> [<kin_adjective>] {_kin:relation_word} [hedder|(der|som) hedder] {name:first_name}
      - (?<=<I> har <adv>)(en|et) [<kin_adjective>] {relation:relation_word}
      - ^{relation=<kin_alone>}[s]
      - >-
        {name=<first_names>[ <Word>]}[ (fra|på) (arbejde|arbejdet|jobbet|kontoret|studiet|klubben|holdet
        |<my> <word>)][[']s]
      - "{name:known_person=<Word>} (,|er <adv>) <my> [<kin_adjective>] {_kin:relation_word}"
      - ^<kin_alone> {name:first_name}
      - "{name:capitalised_name=<Word>}"
      # A name that no list holds still shows by what is said of it.
      - >-
        ^[[husk] at] {name:unlisted_name=<Word>} (?=(spiser|lever) <diets>|lider af|har (<conditions>|*allergi)|elsker
        |hader|kan godt lide|bor (i|på) <places>|er <jobs> ($|hos|på|i)|er allergisk|har fødselsdag|er (vegetar|veganer)
        |(tåler|kan) ikke (tåle|lide|fordrage)|arbejder (som|hos))
  - is: pronoun
    match:
      - han|hun|hans|hendes
      - ^som (?=<adv> (er|har) (?!<I>))
      - (?<=(<my>|en) [<kin_adjective>] <close_kin> [<Word>])(som|der)
      - >-
        ^(som|der) (?=<adv> (er /\d\d?/ [år] $|bor|arbejder|elsker|hader|er allergisk|har fødselsdag|er vegetar
        |er veganer))
  - is: other
    match:
      - ^(som|der) (?=<adv> (tjener|får|har|skylder|indbetaler|betaler|sparer|lider|hedder))
      - ^(de|man|folk|ham|hende|en (af|fra))|^den (?=<finite> (?!<I>))|(?<!^(kan|må))man|deres
      - <my> [<kin_adjective>] {_thing:thing}
      # Someone or something of the speaker's that no list holds, known by what is said of it.
      - <my> [<kin_adjective>] (?!<own_affairs>|<relations>|<pets>)<word> (?=<of_a_person>)
      - ^[at] (den|det|de) /\w+e/ <word> (?=er|har|bor|arbejder|tjener|får|skylder)(?!<finite> <I>)
      - ^at (/\w{2,25}(?:en|et|ne)/|(en|et|mange|nogle|alle) <word> [<word>]) (?=er|har|bor|arbejder|tjener|får|skylder)
      # Marks the end of a clause whose subject is some noun, so that the next clause does not fall to the speaker.
      - >-
        /\Z/(?<=^((en|et|mange|nogle|alle) <word> [<word>]|(?!<own_affairs>)/\w{2,25}(?:en|et|ne)/
        [<Word>|(i|på|fra|af|til|hos) <word>]) (er|har|bor|lever|arbejder|tjener|elsker|hader|skylder|får) (?!<I>)...)
      - >-
        /\Z/(?<=^(?!<small_words>|<adverbs>|<openers>|<finite>|<own_affairs>)<word> [<word>] (?<!<I>|det|der) ((er|var
        |blev) [<adverbs>] (<statuses>|<diets>|<jobs>|født|/\d\d/)|(bor|boede|arbejder|tjener) (?!<I>))/.{0,70}?/)

subject_gap: >-
  (på /\d\d?/ [år]|<adverbs>|<openers>|er|har|kan|ka|en|et|fået|været|haft|blevet|lille|samlede|samlet|nuværende|faste
  |fast|egen|nye|ny|månedlige|årlige|fælles|store|største|eneste|private|ligger <with>|al|hele|krop|diagnose|<aside>)+
