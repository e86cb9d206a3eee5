# What the user earns, gross or net.
language: en
macros:
  # Words for tax, and for pay itself.
  gross: gross|brutto|(before|befor|bfore|b4|pre|pre-) (tax|taxes|deductions)|pretax|pre-tax|ctc
  net: net|(after|post|post-) (tax|taxes|deductions)|take[-] home|in [the] hand|on hand|netto
  pay_adjective: >-
    current|new|base|basic|annual|yearly|monthly|weekly|hourly|total|household|combined|joint|starting|average|net|
    after[-] tax|take[-] home|in[-] hand
  pay_noun: >-
    pay (packet|cheque|check|slip)|rate of pay|pay rate|salary|salery|sallary|salry|slary|package|income|pay|wage[s]|
    paycheck[s]|paycheque|earnings|take[-] home|stipend|(hourly|day) rate|ctc|comp|compensation|takehome|pension income|
    day rate|salry|incom|wadges|net pay
  pay_is: >-
    the <pay_noun> (i'm on|i get|i earn) is|(<my>|^|[live] on (a|one|a single)|have a|with a|earn a|on an|have an|get a|
    draw a) [<pay_adjective>+] <pay_noun> [<period>|<net>|<gross>|at <word>|now|credited [to me]] [<is_now>]
  earn: >-
    earn[s]|earning|ern|earnin|(take|takes|taking|bring|brings|bringing) home|(get|gets|getting|am|'m|im) paid|
    (got|had) a (raise|pay rise|payrise|promotion) to|(job|work|employer|company|role) pays [me]|(?<=my)(job|work)
    brings in|(salaried|paid) at
  # These are about pay only with a period or a word for tax.
  earn_loosely: >-
    make[s]|making|makin|mak|(bring|brings|bringing|pull|pulls|pulling) in|clear[s]|clearing|net[s]|
    ('m|im|am|'re|are) [<adverb>] on|paid|[now] getting|taking in|rake in|raking in|draw|drawing
  per: "[<gross>|<net>|ish|or so] (<period>|<gross>|<net>|salary)"
  gross_after: /\./ (that's|that is|this is) <gross> $
  # Money that is not pay.
  other_income: >-
    interest|cashback|dividends|profit|revenue|points|in (sales|tips|payments|rent|traffic)|from (the|my|our|a)
    (lodger|tenant[s]|rental)|(?<!and [the|my])(payment|repayment|donation|deposit|contribution|transfer)[s]|plan|
    tariff|budget|allowance|pocket money|emails|calls|visitors|spam|off|discount|side (gig|hustle)

lexicons:
  period:
    hour: (an|a|per|each|every) (hour|hr), hourly, /hr, /hour, /h, ph
    week: (a|per|each|every) (week|wk), weekly, /wk, /week, pw
    month: >
      om måneden, p.m, (a|per|each|every) (month|mo|mth|mnth|mnt|moth|monht), montly, monthly, /mo, /month, /mth, pcm,
      pm, p/m
    year: >
      om året, (a|per|each|every) (year|yr|yaer|yeer), anually, per annum, annually, yearly, annual, /yr, /year, pa,
      p.a, p/a

types:
  lakhs: {parse: number, times: 100000}

rules:
  - id: en.income
    kind: income
    match:
      - (<pay_is>|<earn>) [<period> /,/] <sum>
      - <earn_loosely> <sum> (?=<per>)
      - >-
        (make|making|'m on|im on|am on) <roughly> {amount=/[$£€]?\d{2,3}k|[$£€]\d{2,3},\d{3}/|/\d{2,3}/ grand}
        (?=<stop>|at|with|working|combined|between us|total|all in|base)
      - >-
        ((<have>|on|earn|with) <a>|^|/,/) <sum> [<period>] (salary|income) (?!<ordinary_words>|is|range|cap|increase|
        rise)
      - >-
        (get|gets|receive|draw|pay myself|live on) <sum> ([<net>] <period>|(?=as [<my>|<a>] <pay_noun>))
        (?=<stop>|<net>|<gross>|as [<my>|<a>] <pay_noun>|from (my job|work|(my|the) <few_words> job)|at (my|work))
      - ^<sum> [<period>] is (what i (earn|make|take home)|my [<pay_adjective>+] <pay_noun>)
      - >-
        <sum> [<period>] (lands in|hits|goes into|comes into|arrives in) my [bank] account [from (work|my job)]
        (?=<period>|<net>)
      - >-
        <net> [/,/] (i'm|i am|we're|i|we|it's|it is|it comes to|that's) [left with|at|on|get|have|keep|end up with|see]
        <sum>
      - (left with|end up with|walk away with) <sum> (?=[<period>] <net>)
      - (now|currently) (make|making|on) <roughly> {amount=/[$£€]\d[\d,.]{3,}k?|[$£€]?\d{2,3}k/} <stop>
      - make <roughly> {amount=/[$£€]\d[\d,.]{3,}k?/} (?=now|these days)
      - (raise|rise|promotion|new job) (takes|took|brings|brought|puts|put|bumps|bumped) me [up] (to|at|on) <sum>
      - <pay_noun> [just] (went|has gone|got bumped|was raised|rose) [up|down] from /\S+/ to <sum>
      - >-
        <my> [monthly|annual|yearly] (base|net) (is|'s) <roughly> {amount=/[$£€]?\d[\d,.]{1,8}k?/}(?<=/k|\d{3}/)
        (?=<stop>|<period>|plus)
      - >-
        (?<=<jobs> [(at|for) <word> [<word>]]) on <roughly> ({amount=/[$£€]?\d{2,3}k|[$£€]\d{2,3},\d{3}/} <stop>|
        {amount} (?=<period>))
      - (<have>|^with) <sum> (<period> coming in|coming in <period>) (?=<stop>|<net>|from (my job|work))
      - (charge|bill) [clients] <sum> (?=(an|per) hour)(?!... (for|to) (parking|the|my|use))
    gap: (<be_gap>|<have>|do|does|like|day|main|new|current|<a> <job_words> <jobs> [(at|for) <word> [<word>]])+
    optional: &period "{period:period}"
    unless: &not_pay
      - <other_income>
      - >-
        depending on experience|twice a month|/\d[\dk,]*\s?[-–]\s?[$£€]?\d{2}/|/\d\d(?:[-–]| to | or )[$£€]?\d{2,3}k/|
        (on|get) /\d\d?/ a (week|year)
      - >-
        (last|that) (year|month|week)|yesterday|(from|on|off) (selling|ebay|the sale)|
        the (ad|advert|listing|posting) says
    message:
      optional: /\./ (that's|that is) {period:period} <stop>
      unless: <gross_after>
    examples:
      I earn $1.2m a year, how much tax is that?: {amount: 1200000, currency: USD, period: year}
      my monthly take-home is about 2,450: {amount: 2450, period: month}
      we bring in £900/wk: {amount: 900, period: week}
    counter_examples:
      My cousin earns 60k: third_party
      If I earn 90k a year, what changes?: hypothetical
      I make 12 pancakes every Sunday: nothing

  # Any order, provided that the sum is said to be regular and is no share of the pay.
  - id: en.income.loose
    kind: income
    priority: 9
    owner: none
    frame: ["my [<pay_adjective>+] <pay_noun> (?!covers|minus|less|plus|shows)", "<sum>(?=<period>)"]
    within: 30
    optional: *period
    unless: [<money_in_motion>, <other_income>, <gross>|of my|rent|goes|<pension>|<savings>|<loan_word>|tenant|lodger]
    sentence: {unless: <relations>|<first_names>}
    examples:
      They've raised my salary to £3,000 a month: {amount: 3000, period: month}
    counter_examples:
      300 a month of my salary goes on fuel: nothing

  - id: en.income.lakhs_a_year
    kind: income
    set: {period: year, currency: INR}
    priority: 12
    match:
      - >-
        (<pay_is>|<earn>|<earn_loosely>|get|getting|drawing) <roughly> ({gross_amount:lakhs} lpa <gross>|
        {amount:lakhs} lpa)
      - (<my>|^) gross [<pay_noun>] [<is_now>] <roughly> {gross_amount:lakhs} lpa
    examples:
      My CTC is 14 LPA: {amount: 1400000}
    counter_examples:
      They offered 14 LPA: nothing

  - id: en.income.paid_by
    kind: income
    owner: none
    match: ((pay|pays|paying) me|(bumped|moved|put|raised) me [up] (to|on)) <sum> (?=<per>)
    optional: *period
    unless: <other_income>|for (the|my) (parking|room|garage|space)|rent|back|tenant|lodger|would|will|offer*|to pay
    examples:
      The clinic pays me £14 an hour: {amount: 14, period: hour}
    counter_examples:
      My lodger pays me £500 a month: nothing

  - id: en.income.gross
    kind: income
    priority: 11
    match:
      - (<pay_is>|<earn>|<earn_loosely>|get) <gross_sum> [<period>] [/[,(]/] [that's] <gross>
      - >-
        (<my>|^) [<pay_adjective>+] (<gross> [<pay_adjective>+] [<pay_noun>]|<pay_noun> <gross>) [<period>] [<is_now>]
        <gross_sum>
      - (gross|grossing) <gross_sum>
      - <gross> [/,/] (i|we|i'm|i am|it's) [<earn>|<earn_loosely>|at|on|get] <gross_sum>
    optional: *period
    unless: *not_pay
    examples:
      I'm on 52k a year before tax: {gross_amount: 52000, period: year}
      My gross monthly salary is €4,100: {gross_amount: 4100, period: month}
    counter_examples:
      Her gross salary is 80k: nothing

  - id: en.income.gross.afterthought
    kind: income
    scope: message
    priority: 11
    match: (<pay_is>|<earn>|<earn_loosely>) <gross_sum> [<period>] <gross_after>
    optional: *period
    examples:
      I make 60k a year. That's before tax.: {gross_amount: 60000, period: year}
    counter_examples:
      My cousin makes 60k. That's before tax.: third_party

  # "I'm a pharmacist. It pays …"
  - id: en.income.job_pays
    kind: income
    owner: none
    match: >-
      <lead> (it|that|which|the (job|role)) pays [me] (<gross_sum> [<period>] <gross>|<sum> (?=<per>)(?![<period>]
      <gross>))
    optional: *period
    message:
      match: >-
        ((i'm|i am) <a> <job_words> <jobs>|i work (at|for|as)|my [new] job) /[^.]{0,50}[.,]/ [and] (it|that|which|
        the <word>) pays
      unless: offer*|appl*|interview*|advert*|posting|listing|account|bond[s]|rent*
    examples:
      I work as a chef. It pays £31,000 a year before tax.: {gross_amount: 31000, period: year}
    counter_examples:
      I saw a vacancy. It pays £31,000 a year.: nothing

  - id: en.income.net_beside_gross
    kind: income
    match: (^|/,/|which is|that's|so|or) <sum> [<period>] <net>
    optional: *period
    gap: ...
    sentence: (i|i'm|my) ... <gross>
    examples:
      I earn 5,000 gross, 3,600 after tax: {amount: 3600}
    counter_examples:
      The invoice is 500 gross, 400 net: nothing
