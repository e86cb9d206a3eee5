# Corrections: categories, subscriptions and merchant names.
language: en
macros:
  subscription: subscription|subscripton|subscrption|subsription|subscriptoin|standing order|direct debit|subscribtion|subsciption|subcription|suscription|sub|membership|recurring [<frequencies>] (payment|charge|bill|cost|expense)
  merchant_is: (<lead>|/[.!?]\s/ [(<opener> [<pause>])+]) {merchant}
  goes_under: >-
    (should|shud|shld|shoud|needs to|need to|has to|ought to|must|is (supposed|meant) to|can) [<adverb>] (be|go|come|count|sit|fall) [(categori(s|z)ed|filed|classed|classified|listed|counted|tagged|marked|labelled|labeled|put)] [under|in|as|into]|
    (belongs|belong|goes|go|falls|comes) (under|in|into|to|with)|needs (moving|changing|recategori*) (to|as|into)|counts as|count as|(is|are) better (under|as|in)|(is|are) part of|shouldbe
  categorise: categori(s|z)e|recategori(s|z)e|catagori(s|z)e|recatagori(s|z)e|recat|refile|re-categori(s|z)e|reclassify|classify
  file_verb: put|move|file|count|mark|tag|label|treat|class|log|change|switch|list|book|record|shift|assign|reassign|stick|chuck|keep
  instead_of: "[/,/] [and|but] (not|rather than|instead of) [under|in|as]"
  it_is: that one's|that one is|it's|it is|its|that's|that is|they're|they are|this is|it was|that was
  filed: put|putting|filed|file|filing|listed|list|listing|marked|mark|marking|have|got|categori*|tagged|tag|tagging|label*|classif*|classed|count*|logged
  shown_as: (showing|shown|showing up|coming up|listed|filed|down|marked|tagged|categori*|classed|classified|counted|labelled|labeled|landing|going|ending up) (as|under|in)
  put_right: "[again] [/[,:;!?.–—-]{1,3}/] [but|and|when|though] [really|no [/,/]] (<it_is>|[it|that|they|those] <goes_under>|(put|move|file|make|change) (it|that|them) [under|in|to|as])"
  merchant_hint: ... (*<store_numbers>*|<companies>|<descriptor_words>)
  shop: merchant|shop|store|company|place|thing|business|vendor|one

lexicons:
  # Spelled out, since the prefilter can look for these but not for a regex.
  store_numbers: (0|1|2|3|4|5|6|7|8|9)(0|1|2|3|4|5|6|7|8|9)(1|2|3|4|5|6|7|8|9)
  numbered_things: order, ticket, issue, pr, invoice, room, flight, error, line, port, page, version, chapter, route, status
  main_categories: >
    groceries, dining, eating out, takeaway[s], transport, transportation, fuel, petrol, entertainment, utilities, insurance,
    healthcare, pharmacy, childcare, clothing, household, fitness, charity, commuting, streaming, home improvement
  descriptor_words: >
    sq, tst, pp, paypal, sumup, zettle, ztl, izettle, crv, sp, dd, pos, ach, amzn, mktp, ltd, llc, inc, pty, pvt, plc, corp,
    gmbh, com, hldgs, holdings, enterprises, svc[s], services, intl, statement, charge[s], cafe, coffee, bakery, pizza,
    grill, bar, pub, restaurant, deli, market, store[s], shop, gym, barber[s], salon, pharmacy, dental, garage, kitchen
  frequencies:
    week: weekly, (every|each|a|per) week
    month: monthly, montly, (every|each|a|per) month, /mo, /month
    quarter: quarterly, (every|each|a|per) quarter, every (3|three) months
    year: yearly, annual[ly], (every|each|a|per) year, /yr, /year

types:
  merchant:
    longest: 70
    after: /[,:;!?]\s|(?<!\b\w)\.\s/|(?<!/[*.]/) (because|but|so|i think|i said|turns out|(missed|forgot|noticed|know|note) that|fyi|btw|that (?=<capitalised>*))
    trim_start: (the|that|those|this|my|all|any|our) (?=... (charge|payment|transaction|purchase|one|entry|order|debit|bill)[s]$)|(the|that|those|this|all|any) (?!<capitalised>*(?<!the <word>))|<my>|(charge|payment|transaction|purchase|anything|everything)[s] (from|to|at|labelled|labeled|called|marked)|[the|that] /[$£€]\d[\d.,]*/ [at|to|from]|<opener>(?=/\s/)|from now on|going forward|remember [that]
    trim_end: /\s/(charge|payment|transaction|purchase|entry|order|debit|line|stuff|bill|spend|spending|trip)[s]|(?<!capital) one|on my (statement|card)|<adverb>
    reject: ^(<deictic>|i|i'm|we|he|she|<a>|<wh>|<auxiliary>|if|not|no|everything|nothing|something|all)(?!/[*.]\w+/)|is|are|was|have|has|should|needs|there|think|not|said|says|^/[a-z]{3,}ing/$(?<!boeing)
    is_not: [ordinary_words, function_words, calendar_words, categories, acronyms, places, tools, foods]
    max_words: 6
  trailing_merchant: {like: merchant, after: <never>, until: "(?!plus)<phrase_end>|for|every|each|at|on|<frequencies>|it's|through"}
  brand: {like: trailing_merchant, is: [companies], or_like: <capitalised>/.*/}
  merchants: {like: merchant, after: <never>, until: '/[.;!?]/|but|so', split: '/,/ [and]|and', is: companies, or_like: <capitalised>/.*/}
  listed_brand: {like: merchant, is: companies}
  category:
    until: <mark>|not|rather|instead|because|since|so|but|for (me|us)|from now|going forward|in (the) future|i|<aside>|and (?!<categories>)|<it_is>
    trim_start: <a>|the|my|under|in|as|<adverb>|for
    trim_end: category|spending|purchase|bucket|section
    has: categories
    reject: <function_words>(?<!and|out|of|in)|expensive|cheap*|good|great|best|bad
    max_words: 4
    longest: 50
  any_category: {like: category, or_like: ...}
  bare_category: {like: category, is: categories, has: [], reject: "^(<a>|fun|home|other|personal|work|life)"}
  named_category: {like: category, or_like: <capitalised>/.*/}
  wrong_category: {like: any_category}
  raw: {like: merchant, trim_start: "<opener>(?=/\\s/)|the (charge|payment|transaction|line|entry|one|merchant|name) [labelled|labeled|called|marked|from|that says|(showing|listed|shown) as]|(charges|payments|anything) (from|labelled|marked)|the|that|those|these", max_words: 8}
  # Looks like a line of a bank statement.
  descriptor: {like: raw, require: '/\w*(?-i:\p{Lu}{3})\w*|[*#]|\w*\d{3}\w*|\.com|[b-df-hj-np-tv-xz]{3,}/', is_not: [places, acronyms], has_not: [acronyms, tools, numbered_things]}
  alias:
    until: <mark>|(?!plus)<link>(?!<proper>)|<aside>|on my|from now|for me|not|i|<it_is>
    trim_start: <adverb>|called|my [local]|the (?!<capitalised>*)
    reject: ^(<deictic>|<a>|w|not|<function_words>(?<!the)|/(?-i:[a-z]+)(?:ing|ed)/|/\d+/$|<ordinary_words>(?<!<Word>))
    is_not: [ordinary_words, categories]
    max_words: 5
  vouched_alias: {like: alias, has: [companies, banks, descriptor_words], or_like: '[the] <capitalised>/.*/'}
  listed_alias: {like: alias, is: [companies, banks]}
  named_alias: {like: alias, is: companies, or_like: <capitalised>/.*/}

rules:
  - id: en.category
    kind: category_correction
    ignore: [negation]
    match:
      - <merchant_is> (is|are|was|'s|=|-\>|→) {category} <instead_of> {wrong_category}
      - <lead> {merchant:listed_brand} (=|-\>|→|/:/|is|are|under|as|for) {category:bare_category}
      - (what|everything|anything|all) i (buy|spend|get) (at|from) {merchant:brand} (is|<goes_under>) {category}
      - <lead> {merchant:brand} is more [like|of] {category} than {wrong_category}
      - <lead> {merchant:brand} {category=<main_categories>} <instead_of> {wrong_category:category}
      - <merchant_is> (is|are) [<adverb>] {category:any_category} [expense|spending] [/,/] (never|and never|nothing to do with) {wrong_category:category}
      - (i (want|need|count|class|consider|treat)|i'd (like|put|count|call|class)) {merchant:brand} [<filed>|to go|to be] (under|as|in) {category}
      - (the [right|correct] category for {merchant}|{merchant:brand=<word> [<word>]}'s category) (is|should be) {category:any_category}
      - <lead> {merchant:brand} (is|'s) [<adverb>] <a> {category=<categories> (expense|cost|bill|purchase|spend)}
      - <merchant_is> (?<!<not>) <goes_under> {category}
      - <lead> {merchant:brand} <goes_under> (?<=under|<filed> as) {category:named_category}
      - <merchant_is> (is|are) [<adverb>] (under|in) {wrong_category} (but|and) [it] <goes_under> {category}
      - <merchant_is> (is|are) [<adverb>] {category:any_category} <instead_of> {wrong_category:category}
      - <lead> {merchant:brand} (is|are) [<adverb>] {category=<main_categories>} (?=<stop>|for me|in my)
    optional: &wrong
      - <instead_of> {wrong_category}
      - (subcategory|sub-category|sub category) [/:/] {subcategory:any_category}
    examples:
      Lidl is groceries, not household: {merchant: Lidl, category: Groceries, wrong_category: household}
      The Esso charge should go under fuel: {merchant: Esso, category: Fuel}
    counter_examples:
      The problem is the cable, not the router: nothing
      Is Lidl groceries, not household?: nothing

  - id: en.category.denied_first
    kind: category_correction
    scope: message
    ignore: [negation, question]
    match:
      - <merchant_is> (isn't|is not|aren't|are not|wasn't|shouldn't be|should not be|doesn't (belong|go)) [under|in] {wrong_category} ([/,/] but|<put_right>) {category}
      - (wrong category (for|on)|you['ve] (got|have|miscategori(s|z)ed|mislabel*)|(fix|change|correct) [the category (for|of|on)]) {merchant} [wrong] <put_right> {category}
      - <lead> {merchant} (under|in|as) {wrong_category:category} (is wrong|makes no sense|/\?/) [no [/,/]] <put_right> {category}
      - <merchant_is> (isn't|is not|ain't) {wrong_category:category} <it_is> {category:any_category}
      - <merchant_is> (is|are) <my> [local] <word> [<word>] [/,/] [so] (<it_is>|it <goes_under>|put it (under|in)) {category}
      - (at|from) {merchant:listed_brand=<word> [<proper>]} /,/ so (put|file|count|categori(s|z)e) (it|them|those) (under|in|as) {category}
      - <merchant_is> (is|looks) (wrong|in the wrong (category|place)|miscategori(s|z)ed|mislabel*) <put_right> {category:named_category}
      - (is|was|noticed|about|at|one[/:/]) {merchant:brand=<Word>+} /[.,]/ (it|that|those) <goes_under> {category}
      - <merchant_is> (is|are|was|got|keeps|has been|'s|shows up|[has] (ended up|landed|gone)|went|came up) [<adverb>|getting|being|wrongly|incorrectly] (<shown_as>|under|in|as|into) {wrong_category} <put_right> {category}
      - (why (is|are|was)|how come) {merchant} [is] (<shown_as>|under|in) {wrong_category} <put_right> {category}
      - (you['ve|'re] [have|keep]|why did you) [<adverb>] <filed> {merchant} [down] (in|under|as) {wrong_category} <put_right> {category}
      - <request> (stop|don't) <filed> {merchant} (in|under|as) {wrong_category} <put_right> {category}
    optional: you ['ve|have] <filed> (it|that|them) [down] (as|under|in) {wrong_category:category}
    examples:
      Boots isn't beauty, it's pharmacy: {merchant: Boots, category: Pharmacy, wrong_category: beauty}
    counter_examples:
      It isn't hard, it's boring: nothing

  - id: en.category.order
    kind: category_correction
    ignore: [question, negation]
    priority: 16
    match:
      - <request> (change|set|update|switch|fix) (the category (of|for|on) {merchant}|{merchant}['s] category) [from {wrong_category}] (to|as) {category:any_category}
      - <request> [always|from now on [/,/]] <categorise> {merchant} [from {wrong_category}] (as|under|to|in|into) {category:any_category}
      - <request> [let's|always|from now on [/,/]] <file_verb> {merchant} [(from|out of) {wrong_category} [and]] (as|under|to|in|into) {category}
    optional: *wrong
    unless: <subscription>|(move|put) (<roughly> /[$£€]?\d+/|(<first_names>|<relative>) (to|in))
    examples:
      Could you move Decathlon from Shopping to Sports?: {merchant: Decathlon, category: Sports, wrong_category: Shopping}
    counter_examples:
      Move $50 to groceries: nothing

  - id: en.category.no_merchant
    kind: category_correction
    ignore: [negation]
    priority: 14
    scope: sentence
    match:
      - <lead> (<it_is>|(it|that|this) <goes_under>) {category} <instead_of> {wrong_category:category}
      - <lead> (<it_is> not|(it|that) isn't) {wrong_category:category} [<pause>] <it_is> {category}
    previous:
      optional: (categori(s|z)ed|put|filed|listed|classified|marked|tagged|logged|labelled) {merchant} (as|under|in)
    examples:
      No, that's groceries, not dining: {category: Groceries}
    counter_examples:
      It's blue, not green: nothing

  - id: en.subscription
    kind: subscription
    set: {is_subscription: true}
    match:
      - <merchant_is> (is|'s|are|counts as) [<adverb>|indeed] (<a>|my|one of my|another) [<frequencies>|paid|regular|recurring|/\S*\d\S*/] <subscription>[s] (?!service|i (cancel*|don't))
      - <merchant_is> (is|'s) (recurring|billed <frequencies>)
      - <request> (mark|treat|count|add|list|flag|track|tag|put) {merchant} (as [<a>] [<frequencies>] (<subscription>|recurring)|(to|on|under|in) [my|the] subscriptions)
      - (i|we|i've|we've) [<adverb>] (<have>|pay for|(?<=i've|we've)) <a> [<frequencies>] {merchant:brand} [<frequencies>] (subscription|sub|membership)
      - <my> [<frequencies>] {merchant:brand} (subscription|sub|membership|plan) (renews|auto[-] renews|is (billed|charged|paid|<frequencies>)|costs|comes out|goes out|bills|runs)
      - (i|i've|we|we've) [<adverb>] [<have>|pay for|hold] <a> [<frequencies>] (membership|subscription|sub|plan) (at|with|to|for) {merchant:brand}
      - (i'm|i am|we're) (on|paying for) (<a>|the) <frequencies> {merchant:brand} (plan|subscription|membership)
      - (i|we) (get|am|are) (billed|charged) (<frequencies> (by|for) {merchant:brand}|(by|for) {merchant:brand} <frequencies>)
      - (i|we) pay [/\S*\d\S*/] <frequencies> (for|to) {merchant:listed_brand=<word> [<proper>]}
      - <my> [<word>] (membership|subscription) (at|with|to) {merchant:brand} (is|renews|costs|bills)
      - (i|i've|we) [<adverb>] [<have>|get|use|pay for] {merchant:brand} (on|as) <a> (<frequencies> (plan|subscription|basis)|subscription)
      - "{merchant:brand=<Word>+} /[,?]/ (that's|that is|it's|which is|that one's) <a> [<frequencies>] subscription"
      - (i|i've|we) [<have>] subscriptions (to|with|for) {merchant:merchants}
      - <lead> {merchant:merchants} are [both|all] [<frequencies>] (subscriptions|subs|recurring)
      - (i|i'm|we|we're|i am|i've) [<adverb>] (subscribe|subscribed|subbed|<have> <a> [<frequencies>] subscription) (to|with|for) {merchant:trailing_merchant}
      - (i|we) pay [/\S*\d\S*/ <frequencies>] for {merchant:brand} [/,/] <frequencies>
      - (i|we) pay {merchant:brand} [/\S*\d\S*/] <frequencies>
      - <lead> {merchant:brand} (renews|auto[-] renews|recurs|is charged|gets billed|is paid|(comes|goes|is taken) (out|off) [of] [my (account|card)]|bills|hits my (account|card)) [automatically] [on the <word> [of]] <frequencies>
      - <lead> {merchant:brand} (is|'s) [<a>] <frequencies> [thing|one|charge|payment|fee|bill|plan] <stop>
      - (i|we) [just] (signed up (for|to)|took out|got|started) <a> [<frequencies>] {merchant:brand} (subscription|membership)
      - <merchant_is> (belongs|should be|goes|should go) (in|on|under|with) [my|the] subscriptions
      - <lead> {merchant:brand} (bills|charges|takes|debits) [me|us|my card] [/\S*\d\S*/] [once] <frequencies>
    sentence: {optional: &frequency "{frequency:frequencies}"}
    examples:
      Strava is a yearly subscription: {merchant: Strava, is_subscription: true, frequency: year}
      I subscribe to Mubi: {merchant: Mubi}
    counter_examples:
      Is Strava a subscription?: nothing

  - id: en.subscription.two_clauses
    kind: subscription
    set: {is_subscription: true}
    scope: sentence
    ignore: [negation]
    priority: 16
    match:
      - (i|we) (<have>|use|pay for|signed up (for|to)) {merchant:listed_brand=<word> [<proper>]} [/,/|and] <it_is> [<a>|/\S*\d\S*/] {frequency:frequencies}
      - <lead> {merchant:brand} (isn't|is not) [billed] <frequencies> [/,/] (<it_is>|but) {frequency:frequencies}
      - <lead> {merchant:listed_brand} (subscription|membership) (is|renews) [billed] {frequency:frequencies}
    examples:
      Audible isn't monthly, it's yearly: {merchant: Audible, frequency: year}
    counter_examples:
      Rent isn't weekly, it's monthly: nothing

  - id: en.subscription.disputed
    kind: subscription
    set: {is_subscription: false}
    scope: message
    ignore: [negation, question]
    priority: 17
    match: (you['ve] [have] (<filed>|flagged)|why is) {merchant} [down|listed|marked] (as|in|under|on) [<determiner>] (<subscription>[s]|recurring) [list] [/[,.?!–—-]/] [but] (<it_is> not|it isn't) [one] <stop>
    examples:
      You marked Lidl as a subscription, but it isn't: {merchant: Lidl, is_subscription: false}
    counter_examples:
      You marked Lidl as a subscription, thanks: nothing

  - id: en.subscription.not
    kind: subscription
    set: {is_subscription: false}
    ignore: [negation]
    priority: 17
    match:
      - <merchant_is> (isn't|is not|'s not|wasn't|was not|aren't|are not|ain't|is no longer|is <adverb> not|is never|not) [<adverb>] [<a>|one of my] [<frequencies>] (<subscription>[s]|recurring)
      - <merchant_is> (is|was) [<adverb>] <a> (one[-] off|one[-] time|once[-] off|single (?=purchase|payment)) [purchase|payment|charge|thing|buy|order|fee] <stop>
      - <lead> {merchant:brand} (is|was) (?!not)/[^,]{3,40}/ /,/ not <a> <subscription>
      - (single|one[-] off|one[-] time) (purchase|payment|order|charge) (from|at|to|with) {merchant:brand}
      - <merchant_is> (is|'s) no <subscription>
      - <merchant_is> (shouldn't|should not|doesn't|does not) (be|count|belong) [listed|counted|marked] [as|in|on|under] [<determiner>] <subscription>[s]
      - (i|we) (don't|do not) (subscribe to|have a subscription (to|with)) {merchant:brand}
      - <lead> {merchant:brand} (doesn't|does not) (recur|renew|repeat)
      - <request> (take|remove|drop) {merchant} (off|from|out of) [of] [my|the] [list of] subscription[s]
      - <request> (don't|do not|stop) (count|treat|list|mark|flag)[ing] {merchant} as <a> <subscription>
    examples:
      Argos was a one-off purchase: {merchant: Argos, is_subscription: false}
      Greggs is not a subscription: {merchant: Greggs, is_subscription: false}
    counter_examples:
      Why is Greggs not a subscription?: nothing

  - id: en.subscription.no_merchant
    kind: subscription
    set: {is_subscription: true}
    priority: 14
    match: ^[<opener> [<pause>]] <it_is> [<adverb>] <a> [<frequencies>] subscription <stop>
    optional: *frequency
    message: &unnamed {unless: "/\\w.{8}/ <it_is> [not] <a>"}
    examples:
      That's a monthly subscription: {is_subscription: true}
    counter_examples:
      If it's a subscription, cancel it: nothing

  - id: en.subscription.not.no_merchant
    kind: subscription
    set: {is_subscription: false}
    ignore: [negation]
    priority: 14
    match: <lead> (<it_is> not|(it|that|this) isn't) <a> subscription
    message: *unnamed
    examples:
      No, it's not a subscription: {is_subscription: false}
    counter_examples:
      I hope it's not a subscription: nothing

  - id: en.alias
    kind: merchant_alias
    scope: sentence
    match:
      - <lead> (?=<merchant_hint>) {raw:descriptor} (=|-\>|→) {name:alias}
      - <lead> {raw:descriptor} ((is|'s) [<adverb>] [the] same [<shop>] as|(is|'s|are) (actually|acutally|actualy|really|short for|simply|nothing but|aka|another name for|code for|what (my|the) (bank|statement|card) calls|(my|the) bank's name for)|turn(s|ed) out to be|aka|means|stands for|equals|refers to|should (show|appear|read|display|be shown|be called|be renamed) [up] [as|to]) {name:alias}
      - <lead> (?=<merchant_hint>) {raw:descriptor} (is|are) {name:vouched_alias}
      - <lead> {raw:descriptor} (is just|are just) {name:alias}
      - <lead> {raw} ((is|'s) [<adverb>] [the] same [<shop>] as|is (really|actually) called) {name:named_alias}
      - <lead> {raw:descriptor} and {name:alias} are [<adverb>] (the same|one and the same)
      - <lead> {name:listed_alias} and {raw:descriptor} are [<adverb>] the same
      - <request> (treat|count|read) {raw:descriptor} as [the same [<shop>] as] {name:named_alias}
      - <request> (treat|count) {raw:descriptor} and {name:alias} as (the same|one)
      - <lead> {raw:descriptor} is (what|how) {name:named_alias} (shows up|appears|comes up|looks)
      - <request> (rename|relabel|label|map|merge|(show|display|call|list|change) (?=<merchant_hint>)) {raw:descriptor} (to|as|with|into) {name:named_alias}
      - <request> rename {raw:descriptor=/[^\s*]{1,20} ?\*[^\s]{1,30}(?:\s\S{1,20}){0,2}?/} (to|as) {name:alias}
      - (when|whenever|if|where) (you see|it says) {raw:descriptor} [on my statement] [/,/] (<it_is>|it means|that means|read it as|call it|show it as) {name:alias}
      - <request> (rename|show|display|relabel|map|merge) {raw} (to|as|with|into) {name:listed_alias}
      - <lead> {raw} (is (actually|really|just)|means|stands for|=|is short for|is [the] same as) {name:listed_alias}
      - (calls it|says|shows|shows as|labelled|labeled|listed as|called|marked) {raw:descriptor} [/,/] (but|which|and|that) (<it_is>|is|means) {name:named_alias}
      - <lead> (?=<merchant_hint>) [i [keep] (see|seeing)] {raw:descriptor} [on (my|the) [bank] statement] /[,?:–—-]/ (<it_is>|that means) {name:named_alias}
      - <lead> {raw:descriptor} (is|'s) (my|our|the) [local] {name=[<word>] (gym|landlord|dentist|barber|hairdresser|vet|bakery|cafe|pub|butcher|cleaner|daycare|nursery|garage|pharmacy|corner shop)}
      - <lead> {name:named_alias} (shows up|appears|comes up|shows|is listed) [on my [bank] statement[s]] as {raw:descriptor=<word> [/\S+/] [/\S+/] [/\S+/]} (?=<stop>|on|in)
    examples:
      AMZN MKTP is the same as Amazon: {raw: AMZN MKTP, name: Amazon}
      ZTL*CAFE 22 = Cafe Nero: {raw: ZTL*CAFE 22, name: Cafe Nero}
    counter_examples:
      Waiting is the same as losing: nothing
      API means Application Programming Interface: nothing

  # By token shape: a run of tokens with no lower-case word, then a run of capitalised ones.
  - id: en.alias.billing_name
    kind: merchant_alias
    tokens:
      - - {IS_LOWER: false, IS_TITLE: false, OP: +, slot: raw}
        - {LOWER: is}
        - {LOWER: {IN: [the, just, a]}, OP: "*"}
        - {LOWER: {IN: [billing, trading, legal, registered, corporate]}}
        - {LOWER: {IN: [name, descriptor]}}
        - {LOWER: {IN: [for, of]}}
        - {IS_TITLE: true, OP: +, slot: name}
    examples:
      PDL *KRTN 88 is the billing name for Carton Labs: {raw: PDL *KRTN 88, name: Carton Labs}
    counter_examples:
      What is the legal name of Google?: nothing
