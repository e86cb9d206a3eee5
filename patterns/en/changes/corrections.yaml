# A new value for what is known: put right straight after noteret's confirmation, or given as news.
language: en
macros:
  # What the assistant went on to say holds no figure, name or question that the correction could be about.
  nothing_else: >-
    /\.(?:(?!(?<=[a-z,] )(?-i:\p{Lu}\p{Ll})|tell me|let me know|\byour\b)[^\d?]){0,160}?/ [<any_help>] /\s*\Z/
  # "I meant" is no answer to a question, so it needs only that there be no other figure.
  no_other_sum: /\.(?:(?!how much)\D){0,400}\Z/
  surely_meant: ^[(<opener> [<pause>])+] (i meant [to (say|type|write)]|typo [<pause>])
  noted_sum: /[^\d.]{0,4}\d[\d,.]*(?<!\.)(?:\skr)?/
  i_meant: >-
    ^(/\*/|[(<opener> [<pause>])+] (no|nope|sorry|oops|whoops|wait|typo|correction|actually|my (bad|mistake)|i meant
    [to (say|type|write)]|i mean|make that|[that|it] should (be|have been)|not (<sum_ahead>|<Word>) [/,/] [but])+
    [<pause>] [it's|it is|i'm]|^(?=/.{1,30}?/ (/,/ not|not /[$£€]?\d+/|/\*/|sorry$)))
  instead: '[/[*,]/] [not (<sum_ahead>|/\d+/|<Word>+)] [sorry|actually|instead|i think]/(?!.*\?)/$'

lexicons:
  confirmed_predicates: {employer: you work at, location: you live in, name: your name is}
  birth_order: {1: "first, 1st", 2: "second, 2nd", 3: "third, 3rd", 4: "fourth, 4th", 5: "fifth, 5th"}

types:
  meant_name: {like: any_name, has_not: [function_words, calendar_words], reject: ^<opener>$|<evasion>}
  meant_sum: {parse: money, reject: '^(/(?:19|20)\d\d|\d/|<a>)$'}

cues:
  - means: hedged
    reach: sentence
    match: >-
      /,/ i (think|believe|guess)$|if i'm not mistaken|(pretty|fairly) sure|as far as i (know|remember|recall)|
      (could|might|may) be wrong|but [i'm] not [entirely|totally] (sure|certain)$|off the top of my head
  - means: changed
    reach: sentence
    match: sold|inheritance|windfall|pay cut|paid [off|down] (most|much|a lot|some) of|only ... left

rules:
  - id: en.meant.income
    kind: income
    marks: &corrected [corrected]
    owner: none
    scope: message
    ignore: &not_denials [negation, past]
    previous: ^noted/:/ income of {amount=<noted_sum>} [<period>] <nothing_else>
    match: ["<i_meant> <roughly> {amount:meant_sum} [{period:period}] <instead>", "<i_meant> {period:period} <instead>"]
    examples: {"sorry, I meant 4,400": {previous: "Noted: income of $4,000 a month.", amount: 4400}}
    counter_examples: {"no, 1,200": {previous: "Noted: income of $4,000. How much is your rent?"}}
  - id: en.meant.savings
    kind: emergency_fund
    marks: *corrected
    owner: none
    scope: message
    ignore: *not_denials
    previous: ^noted/:/ <noted_sum> in your emergency fund <nothing_else>
    match: &meant_sum <i_meant> <roughly> {amount:meant_sum} <instead>
    examples: {"no, 12k": {previous: "Noted: $10,000 in your emergency fund.", amount: 12000}}
    counter_examples: {12k: {previous: "Noted: $10,000 in your emergency fund."}}
  - id: en.meant.income_later
    kind: income
    marks: *corrected
    owner: none
    scope: message
    previous: ^noted/:/ income of <noted_sum> [<period>] <no_other_sum>
    match: &surely_meant_sum <surely_meant> <roughly> {amount:meant_sum} <instead>
    examples: {"I meant 4,400": {previous: "Noted: income of $4,000. Shall I make a budget?", amount: 4400}}
    counter_examples: {"no, 500": {previous: "Noted: income of $4,000. Do you pay rent?"}}
  - id: en.meant.savings_later
    kind: emergency_fund
    marks: *corrected
    owner: none
    scope: message
    previous: ^noted/:/ <noted_sum> in your emergency fund <no_other_sum>
    match: *surely_meant_sum
    examples: {I meant 12k: {previous: "Noted: $10,000 in your emergency fund. Shall I go on?", amount: 12000}}
    counter_examples: {I meant 12k: {previous: "Noted: $10,000 in your emergency fund. Your debt is $11,000."}}
  - id: en.meant.debt
    kind: debt
    marks: *corrected
    owner: none
    scope: message
    ignore: *not_denials
    previous: ^noted/:/ <noted_sum> (owed to {creditor=/[^.,]{1,60}/}|in debt [/\(/{loan:loans}/\)/]) <nothing_else>
    match: *meant_sum
    examples: {make that 450: {previous: "Noted: $400 owed to Chase.", amount: 450, creditor: Chase}}
    counter_examples: {make that 450: {previous: "Noted: $400 owed to Chase. Try paying $40 a month."}}
  - id: en.meant.age
    kind: life_situation
    marks: *corrected
    owner: none
    scope: message
    ignore: *not_denials
    previous: ^noted/:/ you are /\d+/ <nothing_else>
    match: <i_meant> {age:age_in_years} <instead>
    examples: {"oops, 35": {previous: "Noted: you are 34.", age: 35}}
    counter_examples: {"oops, 35": {previous: "Noted: you are married."}}
  - id: en.meant.children
    kind: life_situation
    marks: *corrected
    owner: none
    scope: message
    ignore: *not_denials
    previous: ^noted/:/ you have /\d+/ <child> <nothing_else>
    match: <i_meant> {children_count:years} [<child>] <instead>
    examples: {I meant three: {previous: "Noted: you have 2 children.", children_count: 3}}
    counter_examples: {I meant three: {previous: "Noted: you have 2 children. How many are at school?"}}
  - id: en.meant.name
    kind: fact
    marks: *corrected
    set: {subject: me}
    scope: message
    ignore: *not_denials
    previous: ^noted/:/ {predicate:confirmed_predicates} /[^.,]{1,60}/ <nothing_else>
    match:
      - <surely_meant> [in|at] {content:meant_name=<proper>+} <instead>
      - <i_meant> [in|at] {content:meant_name=<places>|<companies>} <instead>
    examples: {"sorry, I meant York": {previous: "Noted: you live in Leeds.", location: York}}
    counter_examples: {"sorry, I meant Rome": {previous: "Noted: you live in Leeds. It is sunny in Paris."}}

  - id: en.income.raised
    kind: income
    marks: [changed]
    scope: message
    match: >-
      <i_just> (got|had|received) a (raise|[pay] rise|pay (raise|cut)) (to|[/,/] [and|so] (now it's|it's now|i'm
      (up|down) to)) <sum> [{period:period}] <stop>
    examples: {"I got a raise, now it's $4,500": {amount: 4500}}
    counter_examples: {I got a raise of $400: nothing}
  - id: en.children.born
    kind: life_situation
    marks: [changed]
    owner: none
    scope: message
    match:
      - >-
        (<i_just>|<as_news> my (wife|partner) [just]) (had|welcomed|gave birth to) <my>
        {children_count:birth_order} (child|baby|kid) <by_now>
      - <as_news> <my> {children_count:birth_order} (child|baby|kid) was [just] born <by_now>
    sentence: {match: just|yesterday|today|last (night|week|month)|this (week|month|morning)|on <weekdays>}
    examples: {We just had our third child: {children_count: 3}}
    counter_examples: {We had our first child in 2010: nothing}
