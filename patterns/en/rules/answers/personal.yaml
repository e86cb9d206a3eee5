# Short answers about the user and their people.
language: en
rules:
  - id: en.answer.children
    kind: life_situation
    owner: none
    scope: message
    match: <answer> [the] {children_count:years} (?=<stop>|<child>|of them)(?!<child> and <count>)
    previous: <asks_children>
    examples:
      yes, two: {previous: "Do you have kids?", children_count: 2}
    counter_examples:
      one day maybe: {previous: "Do you have kids?"}

  - id: en.answer.children.pair
    kind: life_situation
    set: {children_count: 2}
    owner: none
    scope: message
    priority: 17
    match: <answer> <two_children> <stop>(?!and)
    previous: <asks_children>
    examples:
      Twin boys: {previous: "Any dependants?", children_count: 2}
    counter_examples:
      Twins run in the family: {previous: "Do you have kids?"}

  - id: en.answer.children.none
    kind: life_situation
    set: {children_count: 0}
    owner: none
    scope: message
    ignore: [negation, ended]
    match: <none>
    previous: <asks_children>
    examples:
      None: {previous: "How many children do you have?", children_count: 0}
    counter_examples:
      None: {previous: "How many cars do you have?"}

  - id: en.answer.status
    kind: life_situation
    owner: none
    match: <answer> [<adverb>] [<a>] {status:statuses} (?=<stop>|with|for)
    previous: >-
      (marital|relationship|employment|work) (status|situation)|are you [currently] (<statuses>|employed|working)|
      what do you do|where do you work
    examples:
      Widowed: {previous: "What is your marital status?", status: widowed}
    counter_examples:
      Single: {previous: "Single or return ticket?"}

  - id: en.answer.status.yes
    kind: life_situation
    owner: none
    scope: message
    match: <confirmed>
    previous: are you [currently] [<a>] {status:statuses} /\?/
    examples:
      Yes I am: {previous: "Are you married?", status: married}
    counter_examples:
      "No": {previous: "Are you married?"}

  - id: en.answer.age
    kind: fact
    set: {predicate: age}
    owner: none
    scope: message
    match: <answer_figure> [he|she] [just] [turned|gone] {content:age_in_years} (<years_old>|<age_end>)
    previous:
      - (how old (are you|you are)|your age (?!range for)|what age are you) <asked>
      - how old is (your {subject=<relations>}|{subject=<full_name>}) <asked>
    examples:
      forty one: {previous: "How old are you?", age: 41}
      she's 8: {previous: "How old is your niece?", subject: niece, content: 8}
    counter_examples:
      "12": {previous: "How old is your car?"}

  - id: en.answer.employer
    kind: fact
    set: {predicate: employer}
    owner: none
    scope: message
    match: >-
      <answer> [at|for|with] [[<a>] [<word>] [<word>] <word> (called|named)|<a> <word> (one|firm|company|startup) /,/]
      {content:answered_company}
    previous:
      - >-
        ((where|who) do you [currently] work (?!best|out)|your [current] employer|where('s|/ is/) (work|your job)|
        where are you (employed|working)|who (employs you|pays your (salary|wages))|(which|what) (company|organi(s|
        z)ation|firm) (do you work|are you (with|at))|your workplace) <asked>
      - where does (your {subject=<relations>}|{subject=<full_name>}) work <asked>
    examples:
      For Arup: {previous: "Who do you work for?", company_name: Arup}
    counter_examples:
      from home: {previous: "Where do you work?"}

  - id: en.answer.location
    kind: fact
    set: {predicate: location}
    owner: none
    scope: message
    match: <answer> [up|down|over|out] [in|near|[just] outside [of]|based in] {content:place}
    previous:
      - >-
        (where (do you [currently] live|are you (based|located|living))|where's home|
        where is home|your (location|city|town)|whereabouts (are|do) you|
        (which|what) (city|town|country|area|state|part of <word> [<word>]) (do you (live|call home)|are you (?=/[?,]/|
        in|from|based|living|located|near|currently|closest))) <asked>
      - (where does|does) (your {subject=<relations>}|{subject=<full_name>}) [still] live <asked>
    examples:
      Just outside Galway: {previous: "Where do you live?", location: Galway}
    counter_examples:
      why do you ask: {previous: "Where do you live?"}

  - id: en.answer.occupation
    kind: fact
    set: {predicate: occupation}
    owner: none
    scope: message
    match: <answer> [<a>] {content:job=<job_words> <jobs>} <job_end>
    previous:
      - >-
        what do you do (for (work|a (living|job|crust)|money|income)|/\?/)|your [current] (job|occupation|profession|
        role)|line of work|your (work|job) situation
      - what does (your {subject=<relations>}|{subject=<full_name>}) do
    examples:
      dental hygienist: {previous: "What do you do for a living?", content: dental hygienist}
    counter_examples:
      this and that: {previous: "What do you do for a living?"}

  - id: en.answer.name
    kind: fact
    set: {predicate: name}
    owner: none
    scope: message
    match: <answer> [this is] [(mr|mrs|ms|miss|dr)[.]] {content:any_name=<name_words>} <stop>
    previous: (your [first|full] name|what name should i use|who am i (speaking|talking|chatting)) <asked>
    examples:
      Ingrid Moe: {previous: "What's your name?", content: Ingrid Moe}
    counter_examples:
      Guess: {previous: "What's your name?"}

  - id: en.answer.relatives_name
    kind: fact
    set: {predicate: relationship}
    scope: message
    match: <answer> [(his|her) name is] {subject:any_name=<name_words>} <stop>
    previous: your {content=<relations>}['s] (name|called) <asked>
    examples:
      Oona: {previous: "What's your niece's name?", subject: Oona, content: niece}
    counter_examples:
      Why: {previous: "What's your niece's name?"}

  - id: en.answer.relationship
    kind: fact
    set: {predicate: relationship}
    scope: message
    match: <answer> <my> [<kin_adjective>] {content=<relations>} <stop>
    previous: (who is|who's|how do you know) {subject:any_name=<full_name>} [to you] /\?/
    examples:
      He's my cousin: {previous: "Who is Otto?", subject: Otto, content: cousin}
    counter_examples:
      no idea: {previous: "Who is Otto?"}

  - id: en.answer.project
    kind: fact
    set: {predicate: project}
    owner: none
    match: <answer> {content:project}
    previous: (are you [currently] (working on|building)|your [current] project) <asked>
    examples:
      A chess engine: {previous: "What are you working on?", content: A chess engine}
    counter_examples:
      Nothing much: {previous: "What are you working on?"}

  - id: en.answer.dislikes
    kind: fact
    set: {predicate: dislikes}
    owner: none
    match: <answer> (?<!no) {content:listed_taste}
    previous: you (dislike|hate|don't like|can't stand|not like) <asked>
    examples:
      Beetroot: {previous: "Anything you can't stand?", content: Beetroot}
    counter_examples:
      Not really: {previous: "Anything you can't stand?"}

  - id: en.answer.reminder
    kind: fact
    set: {predicate: reminder}
    match: <answer> [to|about] {content:errand}
    unless: <lead> (<refusal>|nothing|<asking>|forget it|i)
    previous: what (?=... (remind you|be reminded|the reminder)) <asked>
    examples:
      to feed the fish: {previous: "What should I remind you about?", content: feed the fish}
    counter_examples:
      never mind: {previous: "What should I remind you about?"}

  - id: en.answer.nickname
    kind: fact
    set: {predicate: nickname}
    owner: none
    scope: message
    match: <answer> {content:nickname=<name_words>} (?=<stop>|is fine|is good|works|will do)
    previous: ((?<!when (should|can|shall) i)(call|address) you|nickname|you go by) <asked>
    examples:
      Mo works: {previous: "What should I call you?", content: Mo}
    counter_examples:
      whatever: {previous: "What should I call you?"}

  - id: en.answer.birthday
    kind: fact
    set: {predicate: birthday}
    owner: none
    scope: message
    match: <answer> [on] [the] {content=<calendar_date>|christmas (day|eve)|new year's (day|eve)}
    previous:
      - (your (birthday|date of birth)|when were you born) <asked>
      - (your {subject=<relations>}|{subject=<given_name>})'s birthday <asked>
    examples:
      the 2nd of May: {previous: "When's your birthday?", content: 2nd of May}
    counter_examples:
      the 2nd of May: {previous: "When is the meeting?"}

  - id: en.answer.pet
    kind: fact
    set: {predicate: pet}
    owner: none
    match: (<answer>|and) {content:pet=[<count>] <pet_words> [(called|named) <word>]} <stop>
    sentence: {unless: until|passed away|died|used to}
    previous: (any|have|of) (pet[s]|animals|furry friends) <asked>
    examples:
      yep, two ferrets: {previous: "Do you have pets?", content: two ferrets}
    counter_examples:
      I'd love a dog: {previous: "Do you have pets?"}

  - id: en.answer.likes
    kind: fact
    set: {predicate: likes}
    owner: none
    scope: sentence
    match: <answer> {content:taste}
    previous: >-
      (your (<favourite> (?!so far)|hobbies)|any hobbies|for fun|(free|spare) time|do you (like|enjoy) (doing|to do)|
      (kind|sort|type) of <word> do you (like|enjoy)) <asked>
    examples:
      Birdwatching, mainly: {previous: "What do you do for fun?", content: Birdwatching}
    counter_examples:
      not much: {previous: "What do you do for fun?"}
