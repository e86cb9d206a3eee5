# What the corrections in this folder share: how a merchant, a category and a statement line look.
language: en
macros:
  subscription: >-
    subscription|subscriptn|subscripion|subscrip|subscripton|subscrption|subsription|subscriptoin|
    standing order|direct debit|subscribtion|subsciption|subcription|suscription|sub|membership|
    recurring [<frequencies>] (payment|charge|bill|cost|expense)
  merchant_is: (<lead>|/[.!?]\s/ [(<opener> [<pause>])+]) {merchant}
  # Ways to assign a category.
  goes_under: >-
    (should|shud|shld|shoud|needs to|need to|has to|ought to|must|is (supposed|meant) to|can) [<adverb>]
    (be|b|go|come|count|sit|fall|live|stay) [<refiled>|sitting|going] [under|in|as|into|(?<=<refiled>) to]|
    (would be|fits|sits|would fit) better (under|in|as)|(belongs|belong|goes|go|falls|comes) (under|in|into|to|with)|
    needs (moving|changing|
    recategori*) (to|as|into)|counts as|count as|(is|are) better (under|as|in)|(is|are) part of|shouldbe|
    (should have|should've|shoulda) (been|gone) [under|in|as]
  refiled: >-
    [re]categori(s|z)ed|filed|classed|[re]classified|listed|counted|tagged|marked|labelled|labeled|put|moved|changed|
    switched|logged|booked|treated
  categorise: >-
    categori(s|z)e|recategori(s|z)e|catagori(s|z)e|recatagori(s|z)e|recat|refile|re-categori(s|z)e|reclassify|classify
  file_verb: >-
    put|move|file|count|mark|tag|label|treat|class|log|change|switch|(list|book) (?=... (as|under))|record|shift|assign|
    reassign|stick|chuck|keep|swap|pop|bung|slot|place|code|allocate|lump
  instead_of: "[for (me|us)] [/,/] [and|but] (never|not|rather than|instead of) [under|in|as]"
  it_is: that one's|that one is|it's|it is|its|that's|that is|they're|they are|this is|it was|that was
  filed: >-
    put|putting|filed|file|filing|listed|list|listing|marked|mark|marking|have|got|categori*|tagged|tag|tagging|label*|
    classif*|calling|miscategori*|mislabel*|classed|count*|logged|logging|classing|treating|lumping|sticking|stuck
  shown_as: >-
    (showing|shown|showing up|coming up|listed|filed|down|marked|tagged|categori*|classed|classified|counted|labelled|
    labeled|miscategori*|mislabel*|misfiled|logged|sitting|landing|going|coming|ending up) (as|under|in)
  # What joins the wrong category to the right one.
  put_right: >-
    [again] [/[,:;!?.–—-]{1,3}/] [but|and|when|though] [really|no [/,/]]
    (<it_is>|[it|that|they|those] <goes_under>|(put|move|file|make|change) (it|that|them) [under|in|to|as])
  # Lets the prefilter pass only text that may hold a statement line.
  merchant_hint: ... (*<store_numbers>*|<companies>|<descriptor_words>)
  dealings: >-
    direct debit|standing order|subscription|charge|payment|transaction|purchase|entry|order|debit|line|stuff|bill|
    spend|spending|trip|visit|run|ride|stay|membership|plan|fee|renewal|top[-] up|booking|fare|ticket|deposit|receipt
  bills_as: >-
    (shows up|appears|comes (up|through)|shows|is (listed|shown|billed)|bills [me]|trades|charges [me])
    [on my [bank] (statement[s]|card)] (as|under)|goes by
  # "Entertainment, not a subscription" sets one category against another; "a gift, not a subscription" does not.
  category_named: "[<adverb>] <categories>"
  name_list: (<companies>|<Word>+) [(/,/ (<companies>|<Word>+))+] [/,/] and (<companies>|<Word>+)
  # The complaint that comes with a correction, anywhere in the message.
  misfiled: >-
    (you|u) ['ve|have|keep] (<filed>|had) (it|that|them|<companies>) [down] (as|under|in)|(?<!should be|to be|
    must be)(wrongly|incorrectly|keeps|currently|still) <shown_as>
  shop: merchant|shop|store|company|place|thing|business|vendor|one

lexicons:
  # Spelled out, since the prefilter can look for these but not for a regex.
  store_numbers: (0|1|2|3|4|5|6|7|8|9)(0|1|2|3|4|5|6|7|8|9)(1|2|3|4|5|6|7|8|9)
  not_merchants: >
    product, model, view, theory, philosophy, economics, belief, stoicism, marxism, socialism, capitalism, feminism,
    tab, sheet, mot, gpt, book club, events, jenkins, axis, column, row,
    legend, heading, field, variable, stand[-]up, meeting, sync, retro, sprint, readme, feature, tier, pricing,
    offering, newsletter, webhook, endpoint, topic
  numbered_things: >
    order, ticket, issue, pr, invoice, room, flight, error, line, port, page, version, chapter, route, status
  main_categories: >
    groceries, dining, eating out, takeaway[s], transport, transportation, fuel, petrol, entertainment, utilities,
    insurance, healthcare, pharmacy, childcare, clothing, household, fitness, charity, commuting, streaming,
    home improvement, (office|pet|art|school|cleaning) supplies, materials, stationery, toiletries, personal care,
    pet care, car maintenance, business expense[s], medical, parking
  descriptor_words: >
    sq, tst, pp, paypal, sumup, zettle, ztl, izettle, crv, sp, dd, pos, ach, amzn, mktp, ltd, llc, inc, pty, pvt, plc,
    corp, gmbh, com, hldgs, holdings, enterprises, svc[s], services, intl, statement, charge[s], cafe, coffee, bakery,
    pizza, grill, bar, pub, restaurant, deli, market, store[s], shop, gym, barber[s], salon, pharmacy, dental, garage,
    kitchen
  frequencies:
    week: weekly, (every|each|a|per) week
    month: monthly, montly, (every|each|a|per) month, /mo, /month
    quarter: quarterly, (every|each|a|per) quarter, every (3|three) months
    year: >
      yearly, annual[ly], anually,
      (every|each) (january|february|march|april|june|july|august|september|october|november|december),
      (every|each|a|per) year, /yr, /year

types:
  merchant:
    longest: 70
    after: >-
      /(?<=(?-i:[a-z]))\s[–—-]\s|[,:;!?]\s|(?<!\b\w)\.\s/|and (?=the (line|entry|charge|one))|(?<!/[*.]/)
      (because|but|so|although|though|except|(checked|spoke|asked) [with|to] the bank and|lol|tbh|pls|i think|
      i said|turns out|(pretty|fairly|i'm) sure|(looks|
      seems) like|i (checked|looked) and|(reali(s|z)ed|noticed|remembered|found out|figured out|reckon|believe|
      see) [that]|(they|the bank) (say|says|said|confirmed) [that]|(missed|forgot|know|note) that|fyi|btw|
      that (?=<capitalised>*))
    trim_start: >-
      (the|that|those|this|my|all|any|our) (?=/[$£€]/|... (charge|payment|transaction|purchase|one|
      entry|order|debit|bill)[s]$)|(the|that|those|this|all|any) (?!<capitalised>*(?<!the <word>))|
      <my>|(charge|payment|transaction|purchase|order|spend|spending|money|anything|everything)[s]
      (from|to|at|with|labelled|labeled|called|marked)|[the|that] /[$£€]\d[\d.,]*/ [at|to|from]|make sure [that]|
      all (?=<companies>)|<opener>(?=/\s/)|from now on|going forward|remember [that]
    trim_end: >-
      /\s/<dealings>[s]|(?<!capital) one|(on|in) (my|the) [bank] (statement[s]|card|feed|account|list|app)|<adverb>|
      /\s(?-i:on|in)/|[from|on] ((last|this) (week|month|night|weekend)|yesterday|today|<weekdays>)
    reject: >-
      ^(<deictic>|i|i'm|we|he|she|<a>|<wh>|<auxiliary>|if|not|no|everything|nothing|something|all)(?!/[*.]\w+/)|is|are|
      was|have|has|should|needs|ought|must|belongs|sells|(as|under) <categories>|to (be|go|show)|(?<!amazon|pokemon) go|
      goes|there|think|not|
      said|says|
      ^/[a-z]{3,}ing/$(?<!boeing)|/[a-z]+_\w+/|(?<=<companies>) and (?=<companies>)|^(<first_names>|<places>) and
      (<first_names>|<places>)$
    is_not:
      - ordinary_words
      - common_words
      - function_words
      - calendar_words
      - categories
      - acronyms
      - places
      - tools
      - foods
      - pastimes
    has_not: not_merchants
    max_words: 6
  trailing_merchant:
    like: merchant
    after: <never>
    until: "(?!plus)<phrase_end>|for|every|each|at|on|<frequencies>|it's|through"
  brand: {like: trailing_merchant, is: [companies], or_like: <capitalised>/.*/}
  leading_brand: {like: merchant, until: '/\s\(/|for (?!<proper>)', is: [companies], or_like: <capitalised>/.*/}
  merchants:
    like: merchant
    after: <never>
    until: '/[.;!?]/|but|so'
    split: '/,/ [and]|and'
    is: companies
    or_like: <capitalised>/.*/
  listed_brand: {like: merchant, is: companies}
  category:
    until: >-
      <mark>|/>|\s\/\s/|sub[-] category|not|rather|than|instead|because|since|so|but|for (me|us)|every|in my|as far|
      next time|when|
      if|from
      now|going forward|in (the) future|i|<aside>|and (?!<categories>)|<it_is>
    trim_start: <a>|the|my|under|in|as|<adverb>|clearly|for
    trim_end: category|spending|spend|purchase[s]|bucket|section|stuff
    has: categories
    reject: >-
      <function_words>(?<!and|out|of|in)|expensive|cheap*|good|great|best|bad|company|giant|brand|stock$(?<!^stock)|
      supplier|provider|/\w's/ <word>
    max_words: 4
    longest: 50
  any_category: {like: category, or_like: ...}
  bare_category: {like: category, is: categories, has: [], reject: "^(<a>|fun|home|other|personal|work|life)"}
  named_category: {like: category, or_like: <capitalised>/.*/}
  wrong_category: {like: any_category}
  raw:
    like: merchant
    trim_start: >-
      <opener>(?=/\s/)|(anything|everything|whatever|any <word>) (that says|saying|starting with|showing as|called|
      with)|[the] [<word>] (one|line|charge|entry) (that's|that is|which is) (called|labelled|labeled|marked)|the
      (charge|payment|transaction|line|entry|one|merchant|name) [labelled|labeled|called|marked|from|reading|saying|
      that reads|that says|(showing|listed|shown|(that|which) (shows [up]|appears|comes up)) as]|(charges|payments|
      anything) (from|labelled|marked)|the|that|those|these|
      (real|actual|proper) name (of|for)|cryptic|weird|odd|strange|mystery|mysterious|random|unknown|funny|little
    max_words: 8
  # Looks like a line of a bank statement.
  descriptor:
    like: raw
    require: '/(?-i:\p{Lu}{3})\w*|\w*(?-i:\p{Lu}{4})\w*|[*#]|\w*\d{3}\w*|\.com|[b-df-hj-np-tv-xz]{3,}/'
    is_not: [places, acronyms]
    has_not: [acronyms, tools, numbered_things, not_merchants]
  # Lower case, and shortened past being a word: "amzn mktp".
  clipped_name:
    like: raw
    require: '^(<descriptor_words>|/[b-df-hj-np-tv-xz]{2,}|[a-z]?[b-df-hj-np-tv-xz]{3,}/)'
    is_not: [companies, banks, acronyms, ordinary_words]
  alias:
    after: ^<my> <word> [<word>] /,/ (?=<proper>)
    until: >-
      /'s/ (legal|billing|trading|registered|official) name|and (?=<word> (is|are))|<mark>|
      (?!plus|<name_joint>)<link>(?!<proper>)|<aside>|
      <next_request>|<asking>|(on|in) (my|your|the)|(down|round|
      around|near) (the|my)|just so|from now|going forward|for me|not|i|<it_is>|(?<=<Word>) (the|my|a) /(?-i:[a-z]+)/|
      (?!<name_joint>)<case_drop>(?<!for|station|cafe|shop|store|bakery|gym|pizza|coffee|called|^<my> <word>)
    trim_end: only|<aside>
    trim_start: <adverb>|called|none other than|my [local]|the (?!<capitalised>*)
    reject: >-
      ^(<deictic>|<a>|w|not|<function_words>(?<!the)|(?!<companies>)/(?-i:[a-z]+)(?:ing|ed)/|/\d+/$|
      <ordinary_words>(?<!<Word>))
    is_not: [ordinary_words, common_words, categories, calendar_words]
    max_words: 5
  vouched_alias: {like: alias, has: [companies, banks, descriptor_words], or_like: '[the] <capitalised>/.*/'}
  listed_alias: {like: alias, is: [companies, banks]}
  named_alias: {like: alias, is: companies, or_like: <capitalised>/.*/}
