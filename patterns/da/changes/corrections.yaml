# A new value for what is known: put right straight after noteret's confirmation, or given as news.
language: da
macros:
  # What the assistant went on to say holds no figure, name or question that the correction could be about.
  nothing_else: >-
    /\.(?:(?!(?<=[a-zæøå,] )(?-i:\p{Lu}\p{Ll})|fortæl|\bdi(?:n|t|ne)\b)[^\d?]){0,160}?/ [<any_help>] /\s*\Z/
  # "Jeg mente" is no answer to a question, so it needs only that there be no other figure.
  no_other_sum: /\.(?:(?!hvor (?:meget|høj|stor))\D){0,400}\Z/
  surely_meant: ^[(<openers> [/[,:.!]/])+] (jeg mente [selvfølgelig]|tastefejl [/[,:.!]/])
  noted_sum: /[^\d.]{0,4}\d[\d,.]*(?<!\.)(?:\s(?:kr|usd|eur|€))?/
  i_meant: >-
    ^(/\*/|[(<openers> [,])+] ((nej|undskyld|sorry|hov|ups|vent|tastefejl|rettelse|min fejl
    |jeg (mente|mener) [selvfølgelig]
    |(det|der) (skulle|skal) (være|have været|stå)|<not> (/\d[\d.]*/|<Word>) [,] [men]) [/[,:.!]/])+ [det er|jeg er]
    |(?=/.{1,30}?/ (/,/ <not>|/\*/)))
  instead: '[/[*,]/] [<not> (/\d[\d.]*/|<Word>+)] [undskyld|faktisk|i stedet|tror jeg]/(?!.*\?)/$'

lexicons:
  confirmed_predicates: {employer: du arbejder hos, location: du bor i, name: du hedder}
  birth_order: {1: "første", 2: "andet, nummer to", 3: "tredje, nummer tre", 4: "fjerde, nummer fire", 5: femte}

types:
  meant_name: {is_not: [small_words, openers, adverbs, non_answers, weekdays, months, tools, finite, imperatives]}
  meant_sum: {parse: money, reject: '^(/(?:19|20)\d\d|\d/|en|et)$'}

cues:
  - means: hedged
    reach: sentence
    match: (tjener|har|skylder|er|får) nok (?=<about> <digit>*)|hvis jeg husker (rigtigt|ret)|kan tage fejl
  - means: changed
    reach: sentence
    match: solgt|solgte|arv|arven|forfremmet|kun ... tilbage|betalt ... (af|ned)

rules:
  - id: da.meant_income
    kind: income
    marks: &corrected [corrected]
    owner: none
    scope: message
    ignore: &not_denials [negation, past]
    previous: ^noteret/:/ {amount=<noted_sum>} i løn [<periods>] <nothing_else>
    match:
      - <i_meant> <about> {amount:meant_sum} [{period:periods}] <instead>
      - <i_meant> {period:periods} <instead>
    examples: {"undskyld, jeg mente 32.000": {previous: "Noteret: 30.000 kr i løn om måneden.", amount: 32000}}
    counter_examples: {"nej, 8.000": {previous: "Noteret: 30.000 kr i løn. Hvor høj er huslejen?"}}
  - id: da.meant_savings
    kind: emergency_fund
    marks: *corrected
    owner: none
    scope: message
    ignore: *not_denials
    previous: ^noteret/:/ <noted_sum> i nødopsparing <nothing_else>
    match: &meant_sum <i_meant> <about> {amount:meant_sum} <instead>
    examples: {"nej, 25k": {previous: "Noteret: 20.000 kr i nødopsparing.", amount: 25000}}
    counter_examples: {25k: {previous: "Noteret: 20.000 kr i nødopsparing."}}
  - id: da.meant_income_later
    kind: income
    marks: *corrected
    owner: none
    scope: message
    ignore: *not_denials
    previous: ^noteret/:/ <noted_sum> i løn [<periods>] <no_other_sum>
    match: &surely_meant_sum <surely_meant> <about> {amount:meant_sum} <instead>
    examples: {jeg mente 32.000: {previous: "Noteret: 30.000 kr i løn. Skal jeg lave et budget?", amount: 32000}}
    counter_examples: {"nej, 500": {previous: "Noteret: 30.000 kr i løn. Betaler du husleje?"}}
  - id: da.meant_savings_later
    kind: emergency_fund
    marks: *corrected
    owner: none
    scope: message
    ignore: *not_denials
    previous: ^noteret/:/ <noted_sum> i nødopsparing <no_other_sum>
    match: *surely_meant_sum
    examples: {jeg mente 25k: {previous: "Noteret: 20.000 kr i nødopsparing. Skal jeg fortsætte?", amount: 25000}}
    counter_examples: {jeg mente 25k: {previous: "Noteret: 20.000 kr i nødopsparing. Gælden er 24.000 kr."}}
  - id: da.meant_debt
    kind: debt
    marks: *corrected
    owner: none
    scope: message
    ignore: *not_denials
    previous: ^noteret/:/ <noted_sum> i gæld [til {creditor=/[^.,]{1,60}/}|/\(/{loan=<loan_kind>}/\)/] <nothing_else>
    match: *meant_sum
    examples: {"hov, 4.500": {previous: "Noteret: 4.000 kr i gæld til Nordea.", amount: 4500, creditor: Nordea}}
    counter_examples: {"hov, 450": {previous: "Noteret: 4.000 kr i gæld til Nordea. Betal 400 kr ad gangen."}}
  - id: da.meant_age
    kind: life_situation
    marks: *corrected
    owner: none
    scope: message
    ignore: *not_denials
    previous: ^noteret/:/ du er /\d+/ år <nothing_else>
    match: <i_meant> {age=/\d\d/} [år] <instead>
    examples: {"hov, 35": {previous: "Noteret: du er 34 år.", age: 35}}
    counter_examples: {"hov, 35": {previous: "Noteret: du er gift."}}
  - id: da.meant_children
    kind: life_situation
    marks: *corrected
    owner: none
    scope: message
    ignore: *not_denials
    previous: ^noteret/:/ du har /\d+/ (barn|børn) <nothing_else>
    match: <i_meant> {children_count} [børn] <instead>
    examples: {jeg mente tre: {previous: "Noteret: du har 2 børn.", children_count: 3}}
    counter_examples: {jeg mente tre: {previous: "Noteret: du har 2 børn. Hvor mange går i skole?"}}
  - id: da.meant_name
    kind: fact
    marks: *corrected
    set: {subject: me}
    scope: message
    ignore: *not_denials
    previous: ^noteret/:/ {predicate:confirmed_predicates} /[^.,]{1,60}/ <nothing_else>
    match:
      - <surely_meant> [i|hos] {content:meant_name=<Word>+} <instead>
      - <i_meant> [i] {content=<places>} <instead>
    examples: {"undskyld, jeg mente Vejle": {previous: "Noteret: du bor i Ribe.", location: Vejle}}
    counter_examples: {"jeg mente Rom": {previous: "Noteret: du bor i Ribe. Solen skinner i Paris."}}

  - id: da.income_raised
    kind: income
    marks: [changed]
    scope: message
    match: >-
      (<i_have> fået [en] lønforhøjelse|<i_have> steget i løn) (til|[,] [så] nu er (det|den) [på]) <sum>
      [{period:periods}] <told>
    examples: {Jeg har fået lønforhøjelse til 33.000 kr: {amount: 33000}}
    counter_examples: {Jeg har fået en lønforhøjelse på 2.000 kr: nothing}
  - id: da.child_born
    kind: life_situation
    marks: [changed]
    scope: message
    ignore: [past]
    match:
      - <i_have> (fået|født|fik|fødte) <my> {children_count:birth_order} barn <by_now>
      - <i_have> (fået|født|fik|fødte) barn {children_count:birth_order} <by_now>
    sentence: {match: lige|netop|nu|i (går|dag|nat)|sidste (uge|måned)|nummer}
    examples: {Vi har lige fået vores tredje barn: {children_count: 3}}
    counter_examples: {Vi fik vores første barn i 2010: nothing}
