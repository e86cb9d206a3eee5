# Names, birthdays, relatives and pets.
language: en
macros:
  name_words: <word> [<proper>] [<proper>]
  pet_words: "[very] [<open_word>] [<open_word>] [<open_word>] <animals>"

rules:
  - id: en.name
    kind: fact
    set: {predicate: name}
    owner: speaker
    match:
      - >-
        (my [first|full|real|good] (name is|name's|name/:/|nam is|nmae is|name iz)|my name is actually|
        <lead> [the] name('s|/ is/)|my name /,/ which is|^name/:/|(i'm|i am) (called|named)) {content:any_name=<word>
        [<proper>+|(?!<function_words>|<aside>)<word> (?=$|/,/|and|i'm|i)]}(?![<proper>] (van|von|de|da|di|del|al|
        bin) [der|den|la] <proper>)
      - my [full] name is {content=<proper> [<proper>] (van|von|de|da|di|del|al|bin) [der|den|la] <proper>}
      - (i'm|i am|<lead> myself) {content:person_name=<first_names> [<proper>]} (?=<stop>|from|nice)
      - (i'm|i am|<lead> myself) {content:any_name=<proper> [<proper>]} (?=<stop>|from|nice)
      - >-
        (hi|hello|hey|hiya|morning|afternoon|evening) [there] [<pause>] (this is|it's)
        {content:any_name=<full_name>|<word> (?=i'm|here)} (?=<stop>|from)
      - <lead> [this is|it's] {content:person_name=<first_names> [<proper>]} (here|speaking|writing) (?=<stop>|from)
      - >-
        ((you're|you are) (speaking|talking|chatting) (with|to)|introduce myself <pause>) {content:any_name=<full_name>}
        <stop>
      - ^(it's|this is) {content:any_name=<full_name>} [/,/] (by the way|btw|again|(nice|pleased|good) to meet)
      - (hi|hello|hey|hiya|morning) [there] <pause> {content:any_name=<full_name>} here <stop>
      - <lead> {content:any_name=<full_name>} is my [first|full|real] name <stop>
    examples:
      My name is Ada King.: {content: Ada King}
      hey, i'm ravi: {content: ravi}
    counter_examples:
      I'm Canadian: nothing
      My name is spelled wrong on the form: nothing

  # By token shape: however many capitalised words follow a title.
  - id: en.name.after_title
    kind: fact
    set: {predicate: name}
    owner: speaker
    tokens:
      - - {LOWER: i}
        - {LOWER: {IN: [am, "'m"]}}
        - {LOWER: {IN: [mr, mrs, dr, prof, mr., mrs., ms., dr., prof.]}}
        - {IS_TITLE: true, OP: +, slot: "content:any_name"}
    unless: (mr|mrs|ms|miss|dr|prof|professor)[.] <word> [<proper>]/'s/
    examples:
      I am Dr. Ana Maria Ruiz Vega and I need a template: {content: Ana Maria Ruiz Vega}
    counter_examples:
      I am Dr. Okafor's patient: nothing

  - id: en.nickname
    kind: fact
    set: {predicate: nickname}
    owner: none
    priority: 12
    match:
      - >-
        (<request> [from now on [/,/]] [you can|u can|you may|feel free to] [just] (call|address|refer to) me [as]|(but|
        so|/,/) [please|just|you can] call me) {content:nickname=/["']?/<word> [<Word>]/["']?/} (?=<stop>|from now|
        instead|not|for short|going forward)
      - >-
        ((everyone|everybody|people|ppl|folks|friends|mates|lads|guys|girls|boys|team|crew|coworkers|most people|they|
        family|colleagues|kids|grandkids) [(at|in)
        [the|my] <word>|here|else] [just|all|usually] call[s] me|know[s] me as|i'm known as|i answer to|i [usually]
        go by|(prefer|like) (to be|being) called|my nickname (is|'s)|prefer to go by) {content:nickname=/["']?/<word>
        [<proper>]/["']?/} (?=<stop>|for short|not)
      - /,/ [or|but] [just] {content:nickname=<proper>} (for short|to [my] friends) <stop>
      - <lead> {content:nickname=<proper>} is (my nickname|what (everyone|everybody|people|my <word>) call[s] me)
    examples:
      Please call me Bex: {content: Bex}
      my friends call me Sully: {content: Sully}
    counter_examples:
      Call me tomorrow: nothing
      Call me crazy, but it works: nothing

  - id: en.nickname.other
    kind: fact
    set: {predicate: nickname}
    owner: person
    match:
      - >-
        (nickname is|goes by|(is|'s) (known as|nicknamed)|(likes|prefers) (to be|being) called)
        {content:nickname=<word>} <stop>
      - >-
        (we|i|everyone|everybody|friends) [all|just] call[s] ({subject=<first_names>}|<my> {subject=<relations>})
        {content:nickname=<proper>} (?=$|for short|at home)
    examples:
      Robert goes by Bobby: {subject: Robert, content: Bobby}
    counter_examples:
      Time goes by quickly: nothing

  - id: en.birthday
    kind: fact
    set: {predicate: birthday}
    match:
      - >-
        (birthday|bday|b-day|birthdate|birth date|date of birth|dob|birthday's|bday's) [for me] [is|falls|
        /:/] [<adverb>|coming up [/,/]|next (week|month) /,/] [on] [the] {content=<calendar_date>|christmas (day|eve)|
        new year's (day|eve)}
      - (birthday|bday) is in {content=<months>} <stop>
      - "[was] born [on] [the] {content=<calendar_date>|christmas (day|eve)|new year's (day|eve)}"
      - (it's|it is) my (birthday|bday) on [the] {content=<calendar_date>}
      - "{content=<calendar_date>} is (my|my {subject=<relations>}'s|{subject=<given_name>}'s) (birthday|bday)"
      - (turn|turns|turning) /\d\d?/ on [the] {content=<calendar_date>}
    examples:
      My birthday is on the 3rd of April: {content: 3rd of April}
      Lena was born on May 9, 1990: {subject: Lena, content: "May 9, 1990"}
    counter_examples:
      Is my birthday June 5?: question

  - id: en.relationship
    kind: fact
    set: {predicate: relationship}
    ignore: [question, negation, past]
    match:
      - <my> [<kin_adjective>+] {content=<relations>} [(mr|mrs|ms|dr)[.]] {subject:relatives_name=<full_name>}
      - <my> [<kin_adjective>+] {content=<relations>} {subject:unlisted_name=<open_word>} (?=<plain_predicate>)
      - <my> [<kin_adjective>+] {content=<relations>} /[,(]/ {subject:any_name=<full_name>} (?=/[,)]/|$)
      - >-
        <my> [<kin_adjective>+] {content=<relations>}['s] (name is|called|is called|is named|named)
        {subject:any_name=<word> [<proper>]}
      - (<have>|with) <a> [<kin_adjective>+] {content=<relations>} (called|named|/,/) {subject:any_name=<full_name>}
      - <a> [<kin_adjective>] {content=<relations>} of mine [/,/] {subject:any_name=<full_name>}
    examples:
      Could you write a card for my aunt Rosa?: {subject: Rosa, content: aunt}
      My husband's name is Piet: {subject: Piet, content: husband}
      my nephew tavish lives in perth: {subject: tavish, content: nephew}
    counter_examples:
      I told my boss Friday was fine: nothing

  - id: en.relationship.stated
    kind: fact
    set: {predicate: relationship}
    match:
      - >-
        {subject:any_name=<full_name>} [i (mentioned|keep mentioning|told you about)] (is|'s|=|/[,(]/) <my>
        [<kin_adjective>+] {content=<relations>}
        (?=<stop>|/\)/|at|from|of|on my|by marriage)
      - "{subject:any_name=<full_name>} (is|'s) <a> [<kin_adjective>] {content=<relations>} of (mine|ours)"
      - <my> [<kin_adjective>+] {content=<relations>} is {subject:person_name=<first_names> [<proper>]} <stop>
      - >-
        (mention|say|talk about|refer to) {subject:any_name=<full_name>} /,/ (that's|that is|i mean|he's|she's) <my>
        [<kin_adjective>+] {content=<relations>} <stop>
    examples:
      Hugo is my little brother: {subject: Hugo, content: brother}
    counter_examples:
      Coffee is my best friend: nothing

  - id: en.pet
    kind: fact
    set: {predicate: pet}
    match:
      - >-
        (<have>|own|owns|adopted|rescued|keep|keeps|live[s] with|household includes|share (<my>|the) <word> with|
        [the] [proud] (owner|mum|mom|dad|parent) (of|to)|brought home) {content:pet=<count> <pet_words> [(called|
        named) <word> [and <given_name>]|/,/ <proper> [/,/ <proper>] [and <proper>] $]} (?=<stop>|at home|that|with|
        last|yesterday|this|from|in <months>|<count> <time_unit>|<given_name>)
      - >-
        (<have>|own) (<count> <pet_words> [(called|named) <word>]|<count> <child>|<a> (wife|husband|mortgage)|
        <conditions>) (and|n|&|plus|/,/) {content:pet=<count> <pet_words> [(called|named) <word>]} <stop>
      - >-
        (keep|keeps|own|owns) {content:pet=chickens|hens|ducks|goats|horses|rabbits|bees|ferrets|cats|dogs|
        tropical fish} <stop>
    examples:
      I have a three-legged cat named Tripod: {content: three-legged cat named Tripod}
      Mia has two guinea pigs: {subject: Mia, content: two guinea pigs}
    counter_examples:
      I have a dog allergy: nothing
      I had a hot dog: nothing

  - id: en.pet.named
    kind: fact
    set: {predicate: pet}
    owner: none
    ignore: [question, negation]
    match:
      - >-
        <my> [new|old|little] {content=<animals> [/,/|is called|is named|'s name is|'s called] {_name:any_name=<proper>|
        <pet_names>|<word>(?<=(called|named) <word>)}}
      - (for|with|take|taking|walk|walking|feed|feeding) <my> {content:pet=[<open_word>] <animals>} <stop>
      - ^<my> {content:pet=(two|three|four|/\d/) <animals>}
      - <lead> {_name:any_name=<proper>} is <my> {content:pet=[<open_word>] <animals>} <stop>
    examples:
      My dog Biscuit hates the vet: {content: dog Biscuit}
    counter_examples:
      Your dog Biscuit is cute: nothing

types:
  nickname:
    has_not: [function_words, calendar_words]
    is_not: [not_names, ordinary_words, common_words]
    reject: /^\d/
  relatives_name:
    like: any_name
    reject: ^<third_person_verb>|^(googled|facetimed|whatsapped|venmoed|ubered)
    has_not: [not_names, companies, tools, calendar_words]
  pet:
    trim_start: <a>
    reject: "hot dog|stuffed|toy|plush|wireless|computer|bluetooth|gaming|usb|rubber|frozen|roast|whole|new mouse|fried"
