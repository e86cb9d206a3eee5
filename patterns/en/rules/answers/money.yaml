# Short answers about money and goals.
language: en
rules:
  - id: en.answer.income
    kind: income
    owner: none
    match:
      - <answer_figure> <sum> <answer_end>(?!/,/ (call it|say|or rather|well) <roughly> <sum_ahead>)
      - /,/ (call it|say|or rather) <sum> <answer_end>
    optional: &period "{period:period}"
    unless: <gross>
    previous:
      match: <asks_income> <asked>
      optional: *period
      unless: "<gross>(?!or)|(partner|wife|husband)'s|of your"
    examples:
      about 3,100: {previous: "How much do you earn a month?", amount: 3100, period: month}
    counter_examples:
      about 3,100: {previous: "How much is your rent?"}

  - id: en.answer.income.gross
    kind: income
    owner: none
    match: <answer_figure> <gross_sum> <answer_end>
    optional: *period
    unless: <net>
    previous:
      match: "(?=... <gross>)<asks_income> <asked>"
      optional: *period
      unless: "(partner|wife|husband)'s|of your"
    examples:
      61k: {previous: "What is your gross salary?", gross_amount: 61000}
    counter_examples:
      no idea: {previous: "What is your gross salary?"}

  - id: en.answer.income.called_gross
    kind: income
    owner: none
    match: <answer_figure> <gross_sum> [<period>] [/,/] <gross>
    optional: *period
    previous: {match: <asks_income> <asked>, optional: *period}
    examples:
      48k before tax: {previous: "What's your salary?", gross_amount: 48000}
    counter_examples:
      48k before tax: {previous: "What did the car cost?"}

  - id: en.answer.savings
    kind: emergency_fund
    owner: none
    match:
      - <answer_figure> <sum> <answer_end>(?!<period>)
      - <answer> [enough for|it covers] <roughly> {months_coverage} months
    previous:
      match: <asks_savings>
      unless: "(want|like|need|hope|plan|aim) (to|saved|me to)|goal[s]|target[s]|<period>|saving (for|towards)"
    examples:
      Yes, around $4k: {previous: "Do you have an emergency fund?", amount: 4000}
    counter_examples:
      $4k: {previous: "How much do you want to have saved?"}

  - id: en.answer.savings.months
    kind: emergency_fund
    owner: none
    priority: 12
    match: <answer> <roughly> {months_coverage:years} <stop>
    previous: how many months ... (<savings>|saved|expenses|cover|without (pay|income|work)|last) <asked>
    examples:
      about four: {previous: "How many months would your savings last?", months_coverage: 4}
    counter_examples:
      about four: {previous: "How many months until you move?"}

  - id: en.answer.savings.none
    kind: emergency_fund
    set: {amount: 0}
    owner: none
    scope: message
    ignore: [negation, ended]
    match: <none>
    previous:
      match: (do you have|have you got|how much do you have) ... (<savings>|saved) <asked>
      unless: <offers_help>|(the|this|that|your) <word> saved
    examples:
      Not yet: {previous: "Do you have any savings?", amount: 0}
    counter_examples:
      No idea: {previous: "Do you have any savings?"}

  - id: en.answer.debt
    kind: debt
    owner: none
    match: <answer_figure> <sum> <answer_end>(?!<period>)
    optional: [<lender_is>, "(on|for|in) [<determiner>] {loan:loans}", "on [<determiner>] {creditor=<banks>}"]
    sentence:
      optional: (^[only|just]|/,/ [<adverb>]) [<determiner>] {creditor=<banks>}
      unless: <lead> <relative> (does|has)
    previous:
      match: <asks_debt>
      optional: ["owe [to] {creditor:named_company}", "your {creditor=<banks>}", "on (your|the) {loan:loans}"]
      unless: <period>|(pay|put) towards|interest rate
    examples:
      yes, 2,200 with Amex: {previous: "Do you have any debt?", amount: 2200, creditor: Amex}
    counter_examples:
      "200": {previous: "How much do you pay on your loans each month?"}

  - id: en.answer.debt.creditor
    kind: debt
    owner: none
    match: <answer> [with|to] {creditor:named_company}
    message: {optional: <sum>}
    previous: who (do you owe|is (your|the) (<loan_word> with|lender))|which (bank|lender) is ... <loan_word>
    examples:
      It's with Barclays: {previous: "Who is the loan with?", creditor: Barclays}
    counter_examples:
      not sure: {previous: "Who is the loan with?"}

  - id: en.answer.debt.none
    kind: debt
    set: {amount: 0}
    owner: none
    scope: message
    ignore: [negation, ended]
    match: <none>
    previous: >-
      (do you have|have you got|are you carrying|any|how much) (?!... other) [any] [outstanding] (debt[s]|loans)
      <asked>|do you owe (anything|any money|anyone) (?!else|to|on) <asked>
    examples:
      nope: {previous: "Do you have any debts?", amount: 0}
    counter_examples:
      nope: {previous: "Do you have any other debts?"}

  - id: en.answer.pension
    kind: pension
    owner: none
    match:
      - <answer> [i (put in|pay|contribute|do)|(yes|i am) [/,/]] <percent>
      - <answer> <roughly> {percentage:years} (?=$|/,/|<aside>|with|through)(?!/,\d+/)
    optional: (with|at|through) {provider}
    previous:
      match: (you|your|percent*) ... <pension> <asked>(?<!(age|when) ...)
      unless: <offers_help>
    examples:
      5 percent: {previous: "How much do you pay into your pension?", percentage: 5}
    counter_examples:
      5 percent: {previous: "What is your mortgage rate?"}

  - id: en.answer.pension.provider
    kind: pension
    owner: none
    scope: message
    match: <answer> [over|held|all] [with|at|through] {provider:answered_company}
    previous:
      match: (who|which|where) ... <pension> <asked>|your <pension> provider <asked>
      unless: <offers_help>
    examples:
      It's with Aegon: {previous: "Who is your pension with?", provider: Aegon}
    counter_examples:
      no clue: {previous: "Who is your pension with?"}

  - id: en.answer.pension.none
    kind: pension
    set: {percentage: 0}
    owner: none
    scope: message
    ignore: [negation, ended]
    match: <none>
    previous: (do you|are you|have you) (have|got|pay*|contribut*) [into|to] [<a>|any|your] <pension> <asked>
    examples:
      "no": {previous: "Do you pay into a pension?", percentage: 0}
    counter_examples:
      "no": {previous: "Shall I explain your pension?"}

  - id: en.answer.goal
    kind: goal
    owner: none
    priority: 8
    scope: message
    match: <answer> [for|to] {description:answered_aim}
    optional: <roughly> {amount:target}
    unless: <lead> (i|no|not|nothing|nope)
    previous: >-
      ((saving|save|(putting|setting) money (away|aside)) [up] (for|towards|toward)|(your|what's the) [<word>] [<word>]
      goal[s]|(any|a) [<word>] goal[s]|(like|want|hope|hoping|trying) to achieve (?=<word>)|working (toward|towards))
      <asked>
    examples:
      a kayak: {previous: "What are you saving for?", description: a kayak}
    counter_examples:
      nothing really: {previous: "What are you saving for?"}
