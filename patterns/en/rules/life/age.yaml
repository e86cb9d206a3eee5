# How old someone is.
language: en
rules:
  - id: en.age.fronted
    kind: life_situation
    owner: none
    scope: sentence
    match: >-
      <lead> (at|being|aged) {age:age_in_years=/[1-9]\d/} [<years_old>] [/,/] (?=(?<=being /\d\d/) (with|and)|i'm|i am|
      i have|i feel|i don't|i still|i've|am i|is it|should i|can i)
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
    match: >-
      <lead> [<word>] (<statuses>|<jobs>|<parent> of <word>) [<word>] [here] /,/ {age:age_in_years=/[1-8]\d/}
      (?=/,(?!\d)/|$|<years_old>|and)
    unless: <lead> (<determiner>|his|her|their)|<headline>
    examples:
      Widowed farmer, 71, no debts: {age: 71}
    counter_examples:
      The driver, 54, was unhurt: nothing

  - id: en.age.before_relative
    kind: fact
    set: {predicate: age}
    ignore: [question]
    match: >-
      (<my>|(i|we) <have> <a>|(i've|we've) [got] <a>) {content:age_in_years} <years_old>
      ({subject=<relations>} (?!<proper>)|<relations> {subject=<full_name>})
    examples:
      Gift ideas for my 9-year-old niece?: {subject: niece, content: 9}
    counter_examples:
      My 9-year-old laptop died: nothing

  - id: en.age
    kind: fact
    set: {predicate: age}
    match:
      - >-
        (<be>|turned|turnd|turnt|(hit|reached|turned) the big|makes me|
        hit (?=/[2-9]0/ (last|this))|aged|<my> age is|age[/:/]) [<adverb>] {content:age_in_years} (<years_old>|
        <age_end>)
      - >-
        (<a>|^|/,/|and) {content:age_in_years} <years_old> (?!<animals>|son|daughter|kid|child|car|house|laptop|boy|
        girl|with <a> fever)
      - >-
        (^|i'm|i am|/[,(]/) (?=<age_and_sex>){content:age_in_years=/[1-8]\d/}(f|m|/ ?\/ ?[fm]|\s(?:fe)?male|\s[fm]/)
        (?=<stop>|/\)/|from|in|living|<statuses>|based|with|no|[<word>] <jobs>)
      - (i'm|i am|name is|name's|<statuses>|male|female) [<given_name>] /,/ {content:age_in_years=/[1-9]\d/} <age_end>
      - >-
        (at [the] age [of]|at my age [of|/,/]) {content:age_in_years=/[1-9]\d/} (?=[/,/] (i'm|i am|am i|is it|should i))
      - >-
        (just (celebrated|had)|celebrated (?=... (yesterday|(last|this) (week|weekend|month)))) my
        {content:age_in_years=/[1-9]\d/}/(?:th|st|nd|rd)/ (?=birthday|$)
      - i have {content:age_in_years} years (?=$|/,/|and|old)
      - <relative> [<given_name>] /[,(]/ {content:age_in_years} (?=/[,)]/|$)
      - >-
        ^{content:age_in_years=/[1-9]\d/} [/,/|and|n] (?=[<adverb>] (<statuses>|male|female|living|live|from|renting|
        (?<=/,/)[<word>] <jobs> (/,/|$)))
    gap: <be_gap>|<have> [<adverb>]
    unless: >-
      (?<!we)(are|r) /\d\d?/ (and|&) /\d\d?/|
      /\d\d/ (and /\d/|/,/ (kilos|kg|lbs|pounds|cm|percent))|(we're|we are|there are) (?!both)/\d\d?/ (?!and /\d\d/)|
      <have> <a> (?!<relations> who)|<my> (?!age|name|<kin_adjective>|<relations>) <word> is
    message: {unless: <lone_word>}
    examples:
      I'm thirty-two: {age: 32}
      My nephew Theo just turned 6: {subject: Theo, content: 6}
      31M, renting: {age: 31}
    counter_examples:
      I'm 20 minutes away: nothing
      My laptop is 6 years old: nothing
