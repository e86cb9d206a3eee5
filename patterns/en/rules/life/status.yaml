# Marital and working status.
language: en
rules:
  - id: en.status
    kind: life_situation
    gap: (<be_gap>|got|have|'ve|went)+
    match:
      - >-
        [<a> [(?!<function_words>|good|bad|terrible|slow|quick|eternal)<word>+]|^<study_level>] {status:statuses}
        (?=<stop>|(?<=a (widow|widower|pensioner|retiree))<word>ing|with|w|for|at|in|from|of <count>|<places>|staying|
        based|trying|looking|living|last|this|studying|
        doing|on|<count> <time_unit>|/\d\d/)
      - >-
        [<a>] {status:statuses=(single|married|divorced|widowed|retired|unemployed|self[-] employed|freelance)}
        (?=<parent>|man|woman|guy|male|female|couple|[<word>] [<word>] <jobs>)
      - "{status:statuses=(married|engaged)} to (?=<relative>|<first_names>|<a> [<word>] (man|woman|guy|<jobs>))"
    unless: >-
      engaged (in|with|at|on) (?!<places>|<months>|<count> <child>)|divorced from (?!<my>|<first_names>|him|her)|
      married with (my|the)|retired (for the|from (<word>ing(?<!teaching|nursing|farming)|the (race|match|game)))|
      <statuses> or <word>|student of|(golf|football|gaming|work) widow*|single (for|in|on) (this|the)
    message: {unless: <lone_word>}
    examples:
      I'm 52, divorced and tired: {status: divorced}
      we got married last month: {status: married}
      I'm a second year law student: {status: student}
    counter_examples:
      I'm married to this idea: nothing
      My brother is single: third_party
      I'm not engaged: negation

  - id: en.status.unemployed
    kind: life_situation
    set: {status: unemployed}
    match: >-
      (lost my job|<have> no job <stop>|(got|was|been) (laid off|made redundant))
      (?!in /\d{4}/|<count> years|once|before)
    examples:
      I just got laid off: {status: unemployed}
    counter_examples:
      What if I lost my job: question

  - id: en.status.no_job
    kind: life_situation
    set: {status: unemployed}
    ignore: [negation]
    match: (don't|do not|haven't) [currently] (have|got) a job <stop>
    examples:
      I don't have a job right now: {status: unemployed}
    counter_examples:
      I don't have a job title: nothing

  - id: en.status.bereaved
    kind: life_situation
    set: {status: widowed}
    owner: none
    ignore: [past]
    match: >-
      (my (wife|husband) [<given_name>] (died|passed [away])|lost my (wife|husband)) (?=<stop>|in|last|this|to|from|
      <roughly> <count> <time_unit>)
    message: {unless: remarried|married again|(first|ex|new|second) (wife|husband)|in the (crowd|shop|store|game)}
    examples:
      My husband passed away last spring: {status: widowed}
    counter_examples:
      My wife died laughing: nothing

  - id: en.status.partner
    kind: life_situation
    match:
      - (<my>|^) (marital|relationship|employment) status (is|/:/) {status:statuses}
      - <my> {status:status_nouns} (was|is|got|has been|came) [<adverb>] (finali(s|z)ed|final|through|official)
    examples:
      My divorce came through last week: {status: divorced}
    counter_examples:
      My divorce lawyer is slow: nothing

  - id: en.status.became
    kind: life_situation
    ignore: [past]
    match: >-
      (i was|i've been|i got) [<adverb>] {status:statuses=widowed}|
      i {status:statuses=(freelance|retired)} (?=<stop>|full|part|in|as|for|last|from|early|at)|
      (took|taken) [early] {status:status_nouns=retirement} (?=<stop>|in|at|last|this|from)
    examples:
      I was widowed last winter: {status: widowed}
      I freelance as an editor: {status: self_employed}
    counter_examples:
      If I retired, what then: hypothetical

  - id: en.status.living_together
    kind: life_situation
    set: {status: partnered}
    priority: 9
    match: >-
      (live|living|moved in) [in <word> [<word>]] with (?=my <sweetheart>)|
      <have> <a> [long[-] term] (partner|girlfriend|boyfriend) <stop>
    examples:
      I live with my girlfriend: {status: partnered}
    counter_examples:
      My sister has a boyfriend: third_party

  - id: en.status.premise
    kind: life_situation
    match: >-
      (now that|since|because|ever since) (i'm|i am|we're|i've|i) [<adverb>]
      {status:statuses=(retired|divorced|widowed|unemployed|self[-] employed|married|single)} (?!to|from|in|with|/-/)
    examples:
      Now that I'm divorced money is tight: {status: divorced}
    counter_examples:
      Since I'm married to this design, keep it: nothing

  - id: en.status.couple
    kind: life_situation
    set: {status: partnered}
    owner: none
    match: >-
      <lead> (my <sweetheart> and i|me (and|n) my <sweetheart>)
      (live|are living|moved in|have been) together
    examples:
      Me and my boyfriend moved in together: {status: partnered}
    counter_examples:
      My boyfriend and I work together: nothing

  - id: en.status.student
    kind: life_situation
    set: {status: student}
    match:
      - doing (<a>|<my>) (phd|masters|master's|degree|mba|msc|bachelor's|a[-] levels) (?=at|in|<stop>)
      - (studying|majoring in) [<word>] <word> at [the] (uni|university|college|<proper>)
      - >-
        (in|starting) my (first|second|third|fourth|final|last|1st|2nd|3rd|4th) year (of|at)
        (uni|university|college|<word> school|my [<word>] (degree|phd|masters)|<places>)
    examples:
      I'm studying biology at university: {status: student}
    counter_examples:
      My son is studying law at university: third_party

  - id: en.status.self_employed
    kind: life_situation
    set: {status: self_employed}
    match: >-
      (work|working) (for myself|freelance|as a freelance*)|(run|own) my own [<word>] (business|company|firm|practice)
    examples:
      I work for myself: {status: self_employed}
    counter_examples:
      I don't work for myself: negation
