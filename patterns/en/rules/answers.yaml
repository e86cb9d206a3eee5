# Short answers to the assistant's question.
language: en
macros:
  asked: (?=/[^.!?\n]{0,150}(?:\?|\Z)/)
  answer: <lead> [he's|she's|he is|she is|i think|i'd say|it's|it is|its|that's|that would be|i'm|i am|we're|we are|that one's|i have|i've got|we have|we've got|i do [/,/]|right now|currently|at the moment|mostly|mainly|probably|just|only]
  # What may come before a figure: "finally hit", "honestly, maybe".
  answer_figure: (<answer>|^/[^\d,$£€]{1,30},/|<lead> (<adverb>|<about>|hit|reached|got|have|managed|sitting (at|on)|up to|down to|at|i|it's|it|is|comes to|make|earn|get|be|will|call it)+)
  answer_end: (?=<stop>|<period>|<gross>|<net>|ish|or so|give or take|i think|in total|total|last i|at|in|on|with|to|left|saved|maybe|roughly|plus)
  none: <lead> (no|nope|nah|none|nothing|zero|not (yet|really|at the moment|anymore|a penny)|i don't|we don't|i do not) (?=$|<pause>|none|nothing|not yet|i don't|sadly|unfortunately|thankfully|lol|at all)(?!/[^.]{0,30}\d/|[<pause>] (idea|comment|thanks|i'd rather|rather|i don't (know|want)|why))
  asks_income: (how much|what) (do|did) you [<word>] (earn|make|take home|bring (in|home)|get paid)|your [<word>] [<word>] (salary|income|pay|take[-] home|wage[s]|earnings|hourly rate)
  asks_savings: (you|your|any) ... (<savings>|saved|(put|set) (aside|away)) <asked>|how (much|many months) ... (<savings>|saved) <asked>
  asks_debt: (you|your|any) ... (debt[s]|loans|owe) <asked>|(balance|left|outstanding|owe) on ... <loan_word> <asked>
  asks_children: (do you have|have you got|any|how many) [any] (kids|children) <asked>
  asks_subscription:
    - (is|was) [the|your] {merchant} (<a>|one of your) [<frequencies>] <subscription>[s] <asked>
    - (do you subscribe to|are you subscribed to) {merchant} /\?/
    - (looks like|seems|think|is) {merchant:asked_merchant} (might be|may be|could be|is) <a> [<frequencies>] <subscription> ... /\?/
    - (pay|paying|paid) {merchant:asked_merchant} ... (mark|treat|add|count|list) (it|that|this) as <a> <subscription>
    - is {merchant:brand} recurring
    - does {merchant:brand} (bill|charge) you (regularly|<frequencies>)
    - (treat|mark|count|list|add|track|flag) {merchant} as <a> [<frequencies>] <subscription> <asked>
    - (charge[s]|payment[s]|transaction[s]|debit[s]) [of /\S+/] (from|to|at|for) {merchant:trailing_merchant} ... (is|are) (that|this|it|these|those) [<a>] [<frequencies>] (<subscription>|recurring)
    - (^|/[.!]/) {merchant} (looks like|seems to be|appears to be|charges you|shows up|appears) ... <subscription>
  confirmed: <lead> (<yes_word>|it is|that's right|sure is|i am|i do|go ahead|please do|do (it|that)) (?!/\?/|but|no|not)

rules:
  - id: en.answer.income
    kind: income
    owner: none
    match: <answer_figure> <sum> <answer_end>
    optional: &period "{period:period}"
    unless: <gross>
    previous: {match: <asks_income> <asked>, optional: *period, unless: "<gross>(?!or)|(partner|wife|husband)'s|of your"}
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
    previous: {match: "(?=... <gross>)<asks_income> <asked>", optional: *period, unless: "(partner|wife|husband)'s|of your"}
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
    previous: {match: <asks_savings>, unless: "(want|like|need|hope|plan|aim) to|goal|target|<period>|saving (for|towards)"}
    examples:
      Yes, around $4k: {previous: "Do you have an emergency fund?", amount: 4000}
    counter_examples:
      $4k: {previous: "How much do you want to have saved?"}

  - id: en.answer.savings.months
    kind: emergency_fund
    owner: none
    priority: 12
    match: <answer> <roughly> {months_coverage:years} <stop>
    previous: how many months ... (<savings>|saved|expenses) <asked>
    examples:
      about four: {previous: "How many months would your savings last?", months_coverage: 4}
    counter_examples:
      about four: {previous: "How many months until you move?"}

  - id: en.answer.savings.none
    kind: emergency_fund
    set: {amount: 0}
    owner: none
    scope: message
    ignore: [negation, fragment, ended]
    match: <none>
    previous: (do you have|have you got|how much do you have) ... (<savings>|saved) <asked>
    examples:
      Not yet: {previous: "Do you have any savings?", amount: 0}
    counter_examples:
      No idea: {previous: "Do you have any savings?"}

  - id: en.answer.debt
    kind: debt
    owner: none
    match: <answer_figure> <sum> <answer_end>(?!<period>)
    optional: [<lender_is>, "(on|for|in) [<determiner>] {loan:loans}", "on [<my>|<a>] {creditor=<banks>}"]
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
    ignore: [negation, fragment, ended]
    match: <none>
    previous: (do you have|have you got|are you carrying|any|how much) (?!... other) [any] [outstanding] (debt[s]|loans) <asked>
    examples:
      nope: {previous: "Do you have any debts?", amount: 0}
    counter_examples:
      nope: {previous: "Do you have any other debts?"}

  - id: en.answer.pension
    kind: pension
    owner: none
    match:
      - <answer> [i (put in|pay|contribute|do)] <percent>
      - <answer> <roughly> {percentage:years} (?=$|/,/|with|through)(?!/,\d+/)
    optional: (with|at|through) {provider}
    previous: (you|your|percent*) ... <pension> <asked>(?<!(age|when) ...)
    examples:
      5 percent: {previous: "How much do you pay into your pension?", percentage: 5}
    counter_examples:
      5 percent: {previous: "What is your mortgage rate?"}

  - id: en.answer.pension.provider
    kind: pension
    owner: none
    scope: message
    match: <answer> [with|at|through] {provider}
    previous: (who|which|where) ... <pension> <asked>|your <pension> provider <asked>
    examples:
      It's with Aegon: {previous: "Who is your pension with?", provider: Aegon}
    counter_examples:
      no clue: {previous: "Who is your pension with?"}

  - id: en.answer.pension.none
    kind: pension
    set: {percentage: 0}
    owner: none
    scope: message
    ignore: [negation, fragment, ended]
    match: <none>
    previous: (do you|are you|have you) (have|got|pay*|contribut*) [into|to] [<a>|any|your] <pension> <asked>
    examples:
      "no": {previous: "Do you pay into a pension?", percentage: 0}
    counter_examples:
      "no": {previous: "Shall I explain your pension?"}

  - id: en.answer.children
    kind: life_situation
    owner: none
    scope: message
    ignore: [fragment]
    match: <answer> [the] {children_count:years} (?=<stop>|<child>|of them)(?!<child> and <count>)
    previous: <asks_children>
    examples:
      yes, two: {previous: "Do you have kids?", children_count: 2}
    counter_examples:
      one day maybe: {previous: "Do you have kids?"}

  - id: en.answer.children.none
    kind: life_situation
    set: {children_count: 0}
    owner: none
    scope: message
    ignore: [negation, fragment, ended]
    match: <none>
    previous: <asks_children>
    examples:
      None: {previous: "How many children do you have?", children_count: 0}
    counter_examples:
      None: {previous: "How many cars do you have?"}

  - id: en.answer.status
    kind: life_situation
    owner: none
    ignore: [fragment]
    match: <answer> [<adverb>] [<a>] {status:statuses} (?=<stop>|with|for)
    previous: (marital|relationship|employment|work) (status|situation)|are you [currently] (<statuses>|employed|working)|what do you do|where do you work
    examples:
      Widowed: {previous: "What is your marital status?", status: widowed}
    counter_examples:
      Single: {previous: "Single or return ticket?"}

  - id: en.answer.status.yes
    kind: life_situation
    owner: none
    scope: message
    ignore: [fragment]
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
    ignore: [fragment]
    match: <answer_figure> [just] [turned] {content:age_in_years} (<years_old>|<age_end>)
    previous:
      - (how old are you|your age|what age are you) <asked>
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
    match: <answer> [at|for|with] [<a> [<word>] <word> (called|named)] {content:company}
    previous:
      - ((where|who) do you [currently] work (?!best|out)|your [current] employer|where are you (employed|working)|who employs you|(which|what) (company|organi(s|z)ation|firm) (do you work|are you (with|at))|your workplace) <asked>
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
    match: <answer> [in|near|[just] outside [of]|based in] {content:place}
    previous:
      - (where (do you [currently] live|are you (based|located|living))|where's home|where is home|your (location|city|town)|whereabouts (are|do) you|(which|what) (city|town|country|area|state|part of <word> [<word>]) (do you live|are you)) <asked>
      - where does (your {subject=<relations>}|{subject=<full_name>}) live <asked>
    examples:
      Just outside Galway: {previous: "Where do you live?", location: Galway}
    counter_examples:
      why do you ask: {previous: "Where do you live?"}

  - id: en.answer.occupation
    kind: fact
    set: {predicate: occupation}
    owner: none
    scope: message
    ignore: [fragment]
    match: <answer> [<a>] {content:job=<job_words> <jobs>} <job_end>
    previous:
      - what do you do (for|/\?/)|your (job|occupation|profession|role)|line of work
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
    match: <answer> {content:any_name=<name_words>} <stop>
    previous: (your [first|full] name|who am i (speaking|talking|chatting)) <asked>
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
    previous: (who is|who's) {subject:any_name=<full_name>} [to you] /\?/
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
    previous: (call|address) you <asked>
    examples:
      Mo works: {previous: "What should I call you?", content: Mo}
    counter_examples:
      whatever: {previous: "What should I call you?"}

  - id: en.answer.birthday
    kind: fact
    set: {predicate: birthday}
    owner: none
    scope: message
    match: <answer> [on] [the] {content=<calendar_date>}
    previous:
      - (your (birthday|date of birth)|when were you born) <asked>
      - (your {subject=<relations>}|{subject=<given_name>})'s birthday <asked>
    examples:
      the 2nd of May: {previous: "When's your birthday?", content: 2nd of May}
    counter_examples:
      the 2nd of May: {previous: "When is the meeting?"}

  - id: en.answer.food_allergy
    kind: fact
    set: {predicate: food_allergy}
    owner: none
    match: <answer> [to] {content:food_allergen}
    previous: &allergies
      match: (allergies|allergic to) <asked>
      optional: (is|does) (your {subject=<relations>}|{subject=<first_names>})
    examples:
      yes, celery: {previous: "Do you have any allergies?", content: celery}
    counter_examples:
      no, I eat everything: {previous: "Do you have any allergies?"}

  - id: en.answer.allergy
    kind: fact
    set: {predicate: allergy}
    owner: none
    match: <answer> [to] {content:other_allergen}
    previous: *allergies
    examples:
      Just latex: {previous: "Are you allergic to anything?", content: latex}
    counter_examples:
      None: {previous: "Are you allergic to anything?"}

  - id: en.answer.diet
    kind: fact
    set: {predicate: diet}
    owner: none
    ignore: [fragment]
    match: <answer> {content=<diets>|no (pork|beef|meat|red meat|dairy|gluten|alcohol|seafood)} <stop>
    previous: (dietary|diet) <asked>
    examples:
      halal: {previous: "Any dietary requirements?", content: halal}
    counter_examples:
      not vegan: {previous: "Any dietary requirements?"}

  - id: en.answer.condition
    kind: fact
    set: {predicate: condition}
    owner: none
    ignore: [fragment]
    match: <answer> (?<!no) {content:condition}
    previous: (condition[s]|health (issues|problems)|medical history) <asked>
    examples:
      just asthma: {previous: "Any medical conditions?", content: asthma}
    counter_examples:
      no asthma: {previous: "Any medical conditions?"}

  - id: en.answer.symptom
    kind: fact
    set: {predicate: symptom}
    owner: none
    ignore: [fragment]
    match: <answer> {content:symptom}
    previous: (symptoms|how are you feeling|what's wrong) <asked>
    examples:
      a fever and chills: {previous: "What are your symptoms?", content: fever}
    counter_examples:
      much better: {previous: "How are you feeling?"}

  - id: en.answer.pet
    kind: fact
    set: {predicate: pet}
    owner: none
    match: (<answer>|and) {content:pet=[<count>] <pet_words> [(called|named) <word>]} <stop>
    previous: (any|have|of) pet[s] <asked>
    examples:
      yep, two ferrets: {previous: "Do you have pets?", content: two ferrets}
    counter_examples:
      I'd love a dog: {previous: "Do you have pets?"}

  - id: en.answer.likes
    kind: fact
    set: {predicate: likes}
    owner: none
    scope: sentence
    match: <answer> [definitely] {content:taste}
    previous: (your (<favourite>|hobbies)|any hobbies|for fun|(free|spare) time|do you (like|enjoy) (doing|to do)|(kind|sort|type) of <word> do you (like|enjoy)) <asked>
    examples:
      Birdwatching, mainly: {previous: "What do you do for fun?", content: Birdwatching}
    counter_examples:
      not much: {previous: "What do you do for fun?"}

  - id: en.answer.goal
    kind: goal
    owner: none
    priority: 8
    match: <answer> [for|to] {description:answered_aim}
    sentence: {optional: "<roughly> {amount:target}"}
    message: {unless: "<lead> (i|no|not|nothing|nope)"}
    previous: ((saving|save) [up] (for|towards|toward)|your [<word>] [<word>] goal[s]|(any|a) [<word>] goal[s]|(like|want|hope|hoping|trying) to achieve|working (toward|towards)) <asked>
    examples:
      a kayak: {previous: "What are you saving for?", description: a kayak}
    counter_examples:
      nothing really: {previous: "What are you saving for?"}

  - id: en.answer.subscription
    kind: subscription
    set: {is_subscription: true}
    scope: message
    match: <confirmed>|<lead> <it_is> <a> [<frequencies>] <subscription>|<lead> [it's] <frequencies> <stop>
    optional: "{frequency:frequencies}"
    unless: <not>|one[-] off|one[-] time
    previous: {match: <asks_subscription>, optional: ["{frequency:frequencies} <subscription>", "pay <Word>+ {frequency:frequencies}"]}
    examples:
      yep, yearly: {previous: "Is Dropbox a subscription?", merchant: Dropbox, frequency: year}
    counter_examples:
      not sure: {previous: "Is Dropbox a subscription?"}

  - id: en.answer.subscription.frequency
    kind: subscription
    set: {is_subscription: true}
    scope: message
    match: <answer> [billed|they bill me|i pay|once] {frequency:frequencies}
    previous:
      - how (often|frequently) (does|is|do you pay for|are you (billed|charged) (for|by)) [your|the] {merchant:brand} (subscription|membership|bill*|charge*|renew*|/\?/)
      - is [your|the] {merchant:brand} [subscription] [billed|charged] <frequencies> or <frequencies>
    examples:
      once a year: {previous: "How often does Strava bill you?", merchant: Strava, frequency: year}
    counter_examples:
      every week: {previous: "How often do you swim?"}

  - id: en.answer.subscription.not
    kind: subscription
    set: {is_subscription: false}
    scope: message
    ignore: [negation, past]
    match: <lead> ((no|nope|nah) (?!idea|clue|i don't know)|(definitely|absolutely|certainly|of course|god) (not|no)|not at all|(it's not|it isn't|not a subscription)|[<it_is>] [just] [<a>] (one[-] off|one[-] time))
    previous: <asks_subscription>
    examples:
      Nope, one-off: {previous: "Is Halfords a subscription?", merchant: Halfords, is_subscription: false}
    counter_examples:
      no idea: {previous: "Is Halfords a subscription?"}

  - id: en.answer.category
    kind: category_correction
    scope: sentence
    ignore: [negation]
    match: <lead> [<it_is>|[it|that] <goes_under>|(put|file|move|make|count|change) (it|that|them) [under|in|to|as]] {category}
    optional: <instead_of> {wrong_category}
    previous:
      - <filed> {merchant} [down] (as|under|in) {wrong_category:category}
      - (what|which) category (is|should|does|for|would) [i (use for|put)] {merchant} (be|go|belong|fall|in|under|/\?/)
      - (how|where) (should i|shall i|do i|(would|do) you (like|want) me to|would you) (<categorise>|put|file) {merchant} /\?/
      - where (does|should) {merchant} (go|belong)
      - is {wrong_category:category=<word> [<word>]} (correct|right|ok|okay) for {merchant:asked_merchant}
      - (?=... categor*)... (about|for|on) {merchant:asked_merchant}
      - what (kind|type|sort) of (expense|spending|purchase|cost) (is|was) {merchant} /\?/
      - (is|should) {merchant} [be|go] [under|in] {_first:category} or <categories>
      - (^|/[.!]/) [is] {merchant} (is|was) [currently] [categori(s|z)ed|listed|filed] (under|as|in) {wrong_category:category}
    examples:
      no, that's pets: {previous: "I filed Jollyes under Shopping.", merchant: Jollyes, category: Pets}
    counter_examples:
      fine by me: {previous: "I filed Jollyes under Shopping."}

  - id: en.answer.alias
    kind: merchant_alias
    scope: message
    match: <answer> {name:alias}
    previous:
      - (recogni(s|z)e|identify|(what|who) is|what's|who's) [the] [merchant|charge [from]] {raw:descriptor=/"[^"]{2,60}"|[^?.]{2,60}/}
      - (name ... for|(should|shall) i call|merchant is|charge (from|labelled|labeled|called)) {raw:descriptor=/"[^"]{2,60}"|[^?.,]{2,60}/}
    examples:
      That's Pret: {previous: "Who is PRT*0441 LDN?", raw: PRT*0441 LDN, name: Pret}
    counter_examples:
      No idea: {previous: "Who is PRT*0441 LDN?"}

  - id: en.answer.alias.yes
    kind: merchant_alias
    scope: message
    match: <confirmed>
    previous: is {raw:descriptor} the same [<shop>] as {name:alias} /\?/
    examples:
      Correct: {previous: "Is WM SUPERCTR the same as Walmart?", name: Walmart}
    counter_examples:
      "No": {previous: "Is WM SUPERCTR the same as Walmart?"}

  - id: en.answer.language
    kind: language_preference
    match: <answer> [in] {language:languages} (?=<stop>|is|would|works)
    previous: (which|what) language ... (me|i|we|prefer|like|<answers>)|preferred language|language preference|(prefer|rather) ... <languages> or <languages>|(prefer|like|want|should i|shall i) ... <speak> in <languages>
    examples:
      French is best: {previous: "Which language should I use?", language: fr}
    counter_examples:
      French: {previous: "What cuisine do you fancy?"}

  - id: en.answer.detail
    kind: detail_preference
    match: <answer> [keep (it|them)|the|go|make (it|them)] [way|much|<adverb>] {level:detail_levels}
    previous: how (much detail|detailed)|(<brief>|<thorough>|more detail|less detail|full) ... or ... (<brief>|<thorough>|detail|less|more|full|summar*)|(amount|level) of detail|<answers> ... (long|short|length|detail*) <asked>|how long ... <answers>
    examples:
      brief is good: {previous: "Do you prefer brief or detailed answers?", level: less}
    counter_examples:
      either: {previous: "Do you prefer brief or detailed answers?"}

  - id: en.answer.display
    kind: display_preference
    scope: sentence
    match: <answer> [as|in] {preference:layout}
    previous:
      - (how|(what|which) [<word>] format) (would|do|should) (you|i) ... (displayed|shown|formatted|presented|show|display|format|prefer|use) <asked>
      - (preference|prefer) ... (lay out|layout|format*|present*|display*) <asked>
      - (?=... (default|general|generally|usually|prefer|future|from now|going forward))... <layout_words> or [<a>] <layout_words> <asked>
    examples:
      in a table: {previous: "How do you want totals shown?", preference: a table}
    counter_examples:
      up to you: {previous: "How do you want totals shown?"}

  - id: en.answer.rule
    kind: rule
    scope: sentence
    ignore: [negation]
    match: <lead> {rule:order}
    optional: <because> {why:labelled}
    previous: (what|which) (rule|feedback) ... (save|add|remember)|do differently|(like|want) me to remember
    examples:
      Ask before renaming things: {previous: "What should I do differently?", rule: Ask before renaming things}
    counter_examples:
      nothing really: {previous: "What should I do differently?"}

lexicons:
  detail_levels:
    less: short[er], brief, concise, less, minimal, [bare ]minimum, quick, summar(y|ies), basics, headlines, essentials
    more: detailed, thorough, long[er], more, in-depth, in depth, lots, as much, full, all the detail[s], everything

types:
  asked_merchant: {pattern: <Word>+, is_not: [categories, function_words, calendar_words]}
  answered_aim: {like: aim, reject: "^(<deictic>|i|i'm|we|no|not|nothing|<yes_word>|<sum_ahead>|<about>|dunno|maybe|need|<wh>|<auxiliary>|question|not sure|show|tell|let|hard)"}
