# Status, children, home and age.
language: en
macros:
  child: kid[s]|child|children|childern|kiddo[s]|little ones|son[s]|daughter[s]|boy[s]|girl[s]|teenager[s]|teens|toddler[s]
  parent: mum|mom|mother|dad|father|parent|mama|mam|mummy|mommy|daddy
  study_level: grad|graduate|phd|masters|college|uni|university|law|med|medical|nursing|mature|international|full[-] time
  # "Pilot, 45, dies in crash".
  headline: ^<word> [<word>] /, \d\d,/ (was|is|has|dies|died|says|wins|faces|admits|arrested|jailed|killed|found|reveals)
  years_old: "[-] ((years|year|yrs|yr|y) [-] (old|of age|young)|yo|y\\/o|y.o)"
  age_end: (?=<stop>|from|with|living|working|after all|years <stop>|yrs <stop>|this (year|month|week)|last (week|month)|yesterday|single|married|male|female|in <months>|on <weekdays>)(?!/[.,:]\s?\d+/|or|too|and a half (hours|weeks|months))

lexicons:
  age_and_sex: (1|2|3|4|5|6|7|8)(0|1|2|3|4|5|6|7|8|9)(f|m|/f|/m| f| m| male| female)
  status_nouns: {divorced: divorce, retired: retirement, engaged: engagement}
  statuses:
    single: single
    married: tied the knot, hitched, married, maried, newlywed[s]
    engaged: engaged
    partnered: partnered, in a [long-term |long term |committed |serious ]relationship, cohabiting, in a civil partnership
    divorced: divorced, divorcee
    widowed: widowed, widow, widower
    student: student, undergrad[uate], postgrad, (at|in) (uni|university|college|grad school|med school|law school), freshman, sophomore
    retired: retired, in retirement, retiree, pensioner
    unemployed: unemployed, jobless, out of work, between jobs, out of a job
    self_employed: self-employed, self employed, selfemployed, freelance, freelancer, freelancing, sole trader, my own boss, independent contractor

rules:
  - id: en.status
    kind: life_situation
    gap: (<be_gap>|got|have|'ve|went)+
    match:
      - "[<a> [(?!<function_words>|good|bad|terrible|slow|quick|eternal)<word>+]|^<study_level>] {status:statuses} (?=<stop>|with|w|for|at|in|from|of <count>|living|last|this|studying|doing|on|<count> <time_unit>|/\\d\\d/)"
      - "[<a>] {status:statuses=(single|married|divorced|widowed|retired|unemployed|self[-] employed|freelance)} (?=<parent>|man|woman|guy|male|female|couple|[<word>] [<word>] <jobs>)"
      - "{status:statuses=(married|engaged)} to (?=<relative>|<first_names>|<a> [<word>] (man|woman|guy|<jobs>))"
    unless: engaged (in|with|at|on) (?!<places>|<months>|<count> <child>)|divorced from (?!<my>|<first_names>|him|her)|married with (my|the)|retired (for the|from (<word>ing(?<!teaching|nursing|farming)|the (race|match|game)))|student of|(golf|football|gaming|work) widow*|single (for|in|on) (this|the)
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
    match: (lost my job|<have> no job <stop>|(got|was|been) (laid off|made redundant)) (?!in /\d{4}/|<count> years|once|before)
    examples:
      I just got laid off: {status: unemployed}
    counter_examples:
      What if I lost my job: question

  - id: en.status.partner
    kind: life_situation
    match:
      - <my> (marital|relationship|employment) status (is|/:/) {status:statuses}
      - <my> {status:status_nouns} (was|is|got|has been|came) [<adverb>] (finali(s|z)ed|final|through|official)
    examples:
      My divorce came through last week: {status: divorced}
    counter_examples:
      My divorce lawyer is slow: nothing

  - id: en.status.became
    kind: life_situation
    ignore: [past]
    match: (i was|i've been|i got) [<adverb>] {status:statuses=widowed}|i {status:statuses=(freelance|retired)} (?=<stop>|full|part|in|as|for|last|from|early|at)|(took|taken) [early] {status:status_nouns=retirement} (?=<stop>|in|at|last|this|from)
    examples:
      I was widowed last winter: {status: widowed}
      I freelance as an editor: {status: self_employed}
    counter_examples:
      If I retired, what then: hypothetical

  - id: en.status.living_together
    kind: life_situation
    set: {status: partnered}
    priority: 9
    match: (live|living|moved in) [in <word> [<word>]] with (?=my (partner|girlfriend|boyfriend|gf|bf))|<have> <a> [long[-] term] (partner|girlfriend|boyfriend) <stop>
    examples:
      I live with my girlfriend: {status: partnered}
    counter_examples:
      My sister has a boyfriend: third_party

  - id: en.status.premise
    kind: life_situation
    match: (now that|since|because|ever since) (i'm|i am|we're|i've|i) [<adverb>] {status:statuses=(retired|divorced|widowed|unemployed|self[-] employed|married|single)} (?!to|from|in|with|/-/)
    examples:
      Now that I'm divorced money is tight: {status: divorced}
    counter_examples:
      Since I'm married to this design, keep it: nothing

  - id: en.status.couple
    kind: life_situation
    set: {status: partnered}
    owner: none
    match: <lead> (my (partner|girlfriend|boyfriend) and i|me and my (partner|girlfriend|boyfriend)) (live|are living|moved in|have been) together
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
      - (in|starting) my (first|second|third|fourth|final|last|1st|2nd|3rd|4th) year (of|at) (uni|university|college|<word> school|my degree)
    examples:
      I'm studying biology at university: {status: student}
    counter_examples:
      My son is studying law at university: third_party

  - id: en.status.self_employed
    kind: life_situation
    set: {status: self_employed}
    match: (work|working) (for myself|freelance|as a freelance*)|(run|own) my own [<word>] (business|company|firm|practice)
    examples:
      I work for myself: {status: self_employed}
    counter_examples:
      I don't work for myself: negation

  - id: en.children
    kind: life_situation
    gap: (<be_gap>|<have>|do)+
    match:
      - (<have>|raising|<a> (family|couple) with|<statuses> (with|w)|/\d\d/ [/,/] with) [just|only] {children_count} [young|little|small|grown|grown[-] up|adult|teenage|beautiful|lovely|school[-] age[d]] <child> (?!<child>|/'/|coming|over|in (my|the) class|and (<a>|<count>) <child>|party|process*|element*|node*|component*|seat*|ticket*|called|named)
      - "[<a>] [single|proud|working|busy|married|stay[-] at[-] home|divorced|widowed] <parent> (of|to|with) {children_count:years} (?=<stop>|<child>|under|aged|on|young|little|in|from|with|living)"
      - (^|/,/|and) {children_count:years} (kids|children|kid|child) <stop>
      - (<my>|for my|with my) {children_count:years} (kids|children) (?!'s)
    unless: <have> <a> (son|daughter|boy|girl)
    examples:
      we have three young kids: {children_count: 3}
      I'm a mother of two: {children_count: 2}
    counter_examples:
      My sister has 3 kids: third_party
      I have 28 kids in my class: nothing

  - id: en.children.counted
    kind: life_situation
    set: {children_count: 2}
    match: (<have>|[<a>] <parent> (of|to)) (twins|twin (boys|girls)|(a|one) (son|boy) and (a|one) (daughter|girl)|(a|one) (daughter|girl) and (a|one) (son|boy)) <stop>
    examples:
      We have a son and a daughter: {children_count: 2}
    counter_examples:
      My aunt has twins: third_party

  - id: en.children.none
    kind: life_situation
    set: {children_count: 0}
    ignore: [negation]
    match: (<have> no|(don't|do not|haven't) (have|got) [any]|(^|/,/|with|and) no) (kids|children) <stop>|(child[-] free|childless) <stop>
    message: {unless: <lone_word>}
    examples:
      we don't have kids: {children_count: 0}
    counter_examples:
      They have no children: third_party

  - id: en.location
    kind: fact
    set: {predicate: location}
    match:
      - (live|lives|living|liv|livin|lve|leive|reside|resides|residing|based|located|settled) [alone|here|out|up|down|over|abroad|together|on my own|with <my> <word> [and <word> [<word>]]] (in|out of|near|close to|[just] (outside [of]|(north|south|east|west) of)) {content:place}
      - (moved|relocated|emigrated) [back|here|over|up|down|house|out] [from <word> [<word>]] (to|2) {content:named_place}
      - (live|lives|living) (on|at) {content:known_place}
      - (live|living) in <a> [<word>] [<word>] <word> (in|near|outside [of]) {content:named_place}
      - (from|originally from) <word> [<word>] [originally] but [now] (live|living|based) in {content:place}
      - (bought|rent|renting|own) (<a>|<my>) [<word>] [<word>] (house|flat|apartment|place|home|condo|room|studio|cottage|bungalow) in {content:named_place}
      - call {content:known_place=<word> [<word>]} home
      - (<a> resident|residents) of {content:named_place}
      - (stay|stays) in {content:known_place}
      - ('ve|have|has|ive) [<adverb>] lived in {content:place=<word> [<word>] [<word>]} (for (<roughly> <count> (years|yrs|months|decades)|years|ages|most)|since|all my life|my (whole|entire) life)
      - staying in {content:known_place=<word> [<word>]} (these days|now|with my)
      - (?<=(age|old|<statuses>) and) staying (in|at) {content:named_place}
      - <my> (home|house|flat|apartment|home town|city|location) (is|'s) ([in] {content:known_place}|in {content:named_place})
      - "[<a>] {content:known_place=<word> [<word>]} [-] (based|resident) <stop>"
      - /,/ {content:named_place=<proper> [<proper>]} [-] based <stop>
    examples:
      I live in Porto with my partner: {location: Porto}
      Nadia moved to New Zealand last year: {subject: Nadia, content: New Zealand}
    counter_examples:
      I live in constant dread: nothing
      We moved to Postgres: nothing
      I used to live in Hull: past

  - id: en.location.home
    kind: life_situation
    owner: none
    match:
      - <lead> home [for (me|us)] [these days|now] (is|'s) [now] [in] {location:named_place}
      - <lead> {location:named_place=<word> [<word>]} is (home|where (i|we) live) <stop>
      - <lead> (location|city)/:/ {location:named_place}
      - (in|from) {location:known_place=<word> [<word>]} /,/ where (i|we) live
      - (i'm|we're|i am) [up|down|over|out] in {location:known_place=<word> [<word>]} [/,/] (been here|btw|by the way|these days|if that (helps|matters))
      - (where|here) (i|we) live [/,/] in {location:named_place}
    examples:
      Home is Tromsø these days: {location: Tromsø}
    counter_examples:
      Home is where the heart is: nothing

  - id: en.age.fronted
    kind: life_situation
    owner: none
    scope: sentence
    match: <lead> (at|being|aged) {age:age_in_years=/[1-9]\d/} [<years_old>] [/,/] (?=i'm|i am|i have|i feel|i don't|i still|i've|am i|is it|should i|can i)
    ignore: [question]
    examples:
      At 58, I'm starting over: {age: 58}
    counter_examples:
      At 19, I was broke: nothing

  # A list of what the user is: "Retired teacher, 69, living in Ludlow".
  - id: en.age.listed
    kind: life_situation
    owner: none
    scope: sentence
    match: <lead> [<word>] (<statuses>|<jobs>|<parent> of <word>) [<word>] [here] /,/ {age:age_in_years=/[1-8]\d/} (?=/,(?!\d)/|$|<years_old>|and)
    unless: <lead> (<determiner>|his|her|their)|<headline>
    examples:
      Widowed farmer, 71, no debts: {age: 71}
    counter_examples:
      The driver, 54, was unhurt: nothing

  - id: en.age.before_relative
    kind: fact
    set: {predicate: age}
    ignore: [question]
    match: (<my>|(i|we) <have> <a>|(i've|we've) [got] <a>) {content:age_in_years} <years_old> ({subject=<relations>} (?!<proper>)|<relations> {subject=<full_name>})
    examples:
      Gift ideas for my 9-year-old niece?: {subject: niece, content: 9}
    counter_examples:
      My 9-year-old laptop died: nothing

  - id: en.age
    kind: fact
    set: {predicate: age}
    match:
      - (<be>|turned|turnd|turnt|hit (?=/[2-9]0/ (last|this))|aged|<my> age is|age[/:/]) [<adverb>] {content:age_in_years} (<years_old>|<age_end>)
      - (<a>|^|/,/|and) {content:age_in_years} <years_old> (?!<animals>|son|daughter|kid|child|car|house|laptop|boy|girl|with <a> fever)
      - (^|i'm|i am|/[,(]/) (?=<age_and_sex>){content:age_in_years=/[1-8]\d/}(f|m|/ ?\/ ?[fm]|\s(?:fe)?male/) (?=<stop>|/\)/|from|in|living|<statuses>|based|with|no|[<word>] <jobs>)
      - (i'm|i am|name is|name's|<statuses>|male|female) [<given_name>] /,/ {content:age_in_years=/[1-9]\d/} <age_end>
      - (at [the] age [of]|at my age [of|/,/]|celebrated my|had my) {content:age_in_years=/[1-9]\d/}(?=/th|st|nd|rd/ birthday|[/,/] (i'm|i am|am i|is it|should i))
      - i have {content:age_in_years} years (?=$|/,/|and|old)
      - <relative> [<given_name>] /[,(]/ {content:age_in_years} (?=/[,)]/|$)
      - ^{content:age_in_years=/[1-9]\d/} [/,/|and] (?=<statuses>|male|female|living|live|from)
    gap: <be_gap>|<have> [<adverb>]
    unless: <have> <a> (?!<relations> who)|<my> (?!age|name|<kin_adjective>|<relations>) <word> is
    message: {unless: <lone_word>}
    examples:
      I'm thirty-two: {age: 32}
      My nephew Theo just turned 6: {subject: Theo, content: 6}
      31M, renting: {age: 31}
    counter_examples:
      I'm 20 minutes away: nothing
      My laptop is 6 years old: nothing

types:
  age_in_years:
    parse: number
    require: "*<digit>*|<tens>|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|*teen"
    reject: ^/\d{3,}/$|/[.,]\d+/
