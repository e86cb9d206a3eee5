# Reminders, and things to remember that no other rule fits.
language: da
macros:
  when: >-
    [(i (morgen|dag|aften|overmorgen|weekenden|næste uge|eftermiddag)|imorgen|tidlig|[på|næste] <weekdays>|(kl[.]
    |klokken) (/[\d.:]+/|[halv] <word>)|om <word> (minutter|time|timer|dage|uge|uger|måned|måneder)|(den
    |d.) /\d+\.?/ [<months>]|senere)+]

types:
  errand:
    like: phrase
    until: >-
      /[;!?]|\s[-–—]\s|\p{Extended_Pictographic}/|/,/ (jeg|det|den|ellers|tak|for|så|og|men|kan|hvad|<remark>)|fordi
      |ellers|jeg (glemmer|har|er) (?<!at jeg <word>|når jeg <word>)
    trim_start: jeg skal|vi skal
    reject: ^(det|den|dem|noget|<wh>|ikke|kunde[n|rne]|lejer*|medlemmerne|deltagerne)
  note:
    like: errand
    trim_start: lige
    require: <word> (<finite>|/\w+(?:er|es)/|kører|går|ser)
    reject: >-
      ^(du|<imperatives>|/\w+e/ (?<!mine|vores|alle|hele|denne|dette|sidste|næste|<Word>) (?!<finite>))|(den|det) her
      |denne gang|(på|for|af) dig $|^<abstractions>|^det <adv> (er|var) <adv> (en|et) <word> $

rules:
  - id: da.reminder
    kind: fact
    set: {predicate: reminder, subject: me}
    scope: sentence
    ignore: [negation, question, past]
    match:
      - >-
        (mind|minde|minder du|påmind|påminde|mindt|erindre|ping|pinge) [lige|venligst] mig [lige|venligst|også
        |gerne] <when> (om|på) [,] [<to>] {content:errand}
      - (husk|huske) [lige|også] mig [lige|også|venligst|gerne] <when> på [,] [<to>] {content:errand}
      - >-
        (sæt|sætte|læg|lægge|lav|lave|opret|oprette|tilføj|tilføje|giv mig|give mig|send mig|sende mig|jeg få
        |(jeg vil gerne|jeg skal) <have>|har brug for) [lige] [en] (påmindelse|påmidelse|reminder|huskeseddel
        |notifikation) [ind|op] <when> [til] <when> (om|til|på|for|/:/) [,] [<to>] {content:errand}
      - >-
        (^(påmindelse|reminder) [til] <when> /:/|remind me (to|at)|remind mig (om [at]|at)|jeg (skal
        |vil gerne) (mindes om|huskes på) [at]) {content:errand}
      - >-
        ((giv|give) mig [lige] (et (praj|prik|puf|vink)|besked)|(prik|prikke) [lige] til mig) <when> (om [,] <to>
        |[,] så jeg (får|husker at)) {content:errand}
      - (påmind|påminde) mig <when> (?=<imperatives>|at|/\w+e/)(?!lige|gerne|ikke|senere)[at] {content:errand}
      - >-
        <I> (skal [huske <to>]|må <not> glemme <to>) {content:errand=/[^,.]{5,80}/} /,/ [så] [(kan|vil) du] [lige]
        (mind|minde|husk|huske) mig [lige] (om|på) det
      - >-
        ((hjælp|hjælpe) mig [lige] [med] at huske [på] (?=<to>)|(sørg|sørge) [lige] for [,] at jeg (husker
        |<not> glemmer)|lad mig <not> glemme) [,] [<to>] {content:errand}
      - <start>sig [lige] til [mig] <when> [,] (at|når) (?=jeg skal){content:errand}
    unless: >-
      (skal|behøver|må) [du] <not> [at] minde|(lad være|stop) med|fremover|altid|hver gang|(?<!sørg|sørge)for at
      (minde|huske)|(står|stod) der $|^<wh>|(det|den|du|han|hun) (kan|kunne|vil|ville) minde
    examples:
      Mind mig om at ringe til banken på fredag: {content: ringe til banken på fredag, due: "2026-03-06"}
      Kan du huske mig på at vande tomaterne?: {content: vande tomaterne}
      Hjælp mig med at huske at købe gave: {content: købe gave}
    counter_examples:
      Det minder mig om en film: nothing

  - id: da.reminder_answer
    kind: fact
    set: {predicate: reminder, subject: me}
    scope: message
    previous: hvad (skal jeg|vil du) (minde dig|huske dig|mindes) (om|på) <asked>
    match: ^[om] [<to>] (?!nej|ingenting|intet|ikke|glem|lige meget|<wh>){content:errand=/[^!?]+/}
    examples:
      At aflevere bøgerne: {previous: "Hvad skal jeg minde dig om?", content: aflevere bøgerne}
    counter_examples:
      Ikke noget: {previous: "Hvad skal jeg minde dig om?"}

  - id: da.note
    kind: fact
    set: {predicate: note, subject: me}
    scope: sentence
    ignore: [negation]
    match:
      - >-
        (<start>(husk [på]|noter|notér|skriv [lige] ned|gem|hav i baghovedet|glem ikke|skriv [dig] [lige] bag øret
        |vær opmærksom på (?=[,] at (<I>|<my>))|hav [lige] in mente|remember|vigtigt at huske|bid mærke i
        |gem [lige] den oplysning|<I> vil [gerne] <have> [,] at du husker|det [her] skal du huske|bemærk (?=[,] at (<I>
        |<my>)))|du (skal|må gerne|må godt) [lige] (huske|notere|vide)|(kan|vil) du [lige] (notere|gemme|huske på)
        |vær sød <to> (huske|notere)|kan du [lige] skrive ned|vil du [lige] huske) [lige|også|venligst|dig|gerne
        |til senere|til en anden gang|til næste gang] [på] ([,] at|/:/|(?<=husk på)/,/ (?=<I>|<my>)) {content:note}
      - >-
        <start>(<keep_in_mind>|(gem|noter|notér) [lige] (det her|dette|følgende)|til senere|note til senere
        |til din (info|orientering)) /:/ {content:note}
      - ^{content:note=/.{8,200}?/} /[,–-]/ (husk [lige] det|det skal du huske) $
    examples:
      Husk at ekstranøglen ligger hos naboen: {content: ekstranøglen ligger hos naboen}
    counter_examples:
      Husk at tage et skærmbillede: nothing

  - id: da.shelf_note
    kind: fact
    set: {predicate: note, subject: me}
    scope: sentence
    # A label and a figure with no verb: "Notér: parkeringsplads 14".
    tokens:
      - - {LOWER: {IN: [notér, noter]}}
        - {ORTH: ":"}
        - {IS_ALPHA: true, OP: "{1,3}", slot: "content:phrase"}
        - {LIKE_NUM: true, slot: "content:phrase"}
    examples:
      "Notér: skostørrelse 41": {content: skostørrelse 41}
    counter_examples:
      Jeg har 3 noter: nothing
