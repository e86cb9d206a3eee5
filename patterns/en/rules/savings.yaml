# Savings, as a sum or as months of expenses.
language: en
macros:
  # A loose rule finds only a topic and a sum near each other, so it gives way to any sign that the sum is no balance.
  money_in_motion: >-
    mov*|transfer*|put|putting|add*|took|take|taking|withdr*|spen*|dip*|use[d]|using|pay|paid|paying|payment[s]|
    deposit*|send|sent|need*|want*|goal|target|aim*|should|would|could|will|'ll|'d|plan*|hop*|try*|had|was|were|lost|
    cost*|fee[s]|interest|rate|by|extra|more|less|limit|enough|into|from|out of|towards|save|saving|build|recommend*|
    say[s]|average|<not>|no|nowhere|ago|last|earn*|offer*|get|getting|apply*|borrow|afford|for a|calculat*|pin|code|
    number|change|show|list|over|above|below|/(?:19|20)\d\d/
  not_the_speakers: >-
    he|she|his|her|they|their|your|people|someone|<relations>['s]|client['s]|customer['s]|company['s]|<proper>/'s/|
    <first_names>
  # Names for savings, and ways to have them.
  fund: >-
    (emergency|emergancy|emergence|emergeny|emrgency|emergncy|emerg|rainy[-] day|safety|contingency|backup|back-up|
    reserve|just[-] in[-] case|oh[-] shit) (fund[s]|fnd|savings|money|cash|buffer|pot|account|corpus|stash|reserve[s]|
    cushion)|cash reserve[s]|war chest|e-fund|efund|nest egg|safety net|[cash] (buffer|cushion)
  savings: >-
    <fund>|[cash|total|personal|liquid|joint|life] (savings|savigns|savngs|savins|saveings|saving)
    [account|balance|pot]|(easy|instant)[-] access (saver|account)|hysa|high[-] yield savings [account]|[cash] isa
  put_by: >-
    (saved|savd|saevd) [up]|(aside|back) (?=for (emergencies|a rainy day))|to fall back on|in case of emergenc*|aside
    (?=in case)|(put|set|kept|tucked|stashed|squirrelled|socked) (away|aside|by)|stashed|banked|in the bank|in reserve|
    for (emergencies|[an] emergency|a rainy day)
  hold: >-
    <have>|keep|keeping|hold|holding|maintain|maintaining|sat on|there's|there is|sitting on|(built|build) up|(am|'m|im|
    're|are) (down|up) to|with|(kept|scraped together|scrape together|stashed|accumulated|amassed|parked|saved [up])|^
  money_word: <savings>|<pay_noun>|emergency|debt[s]|loan[s]|mortgage|401k|super|balance|overdraft|gross
  expenses: "[worth] [of] [living|my|our] [expenses|costs|spending|salary|pay|bills|runway|income|outgoings|rent]"
  fund_lasts: >-
    (<my>|^[the]|<have> [<a>|enough]) (<savings>|saved|put (by|away|aside)|set aside) [to|that|would|will|can|should]
    (cover[s] [me|us] [for]|last[s] [me|
    us]|is|are|has|holds|of|=|/:/|for (?!a year)|equals|stretch to|(keep|carry|tide|see|get|support|sustain)[s] (me|us)
    [going|over|afloat|through|by] [for])
  # "No savings for the trip" says nothing of the emergency fund.
  in_general: >-
    (?!goal[s]|plan[s]|target[s]|account|[left|set aside] (for (?!emergencies|now|a rainy)|towards|with|in (that|this)))
  not_savings: coupon|discount|voucher|(the|a) buffer (is|to|of) /\d+/ <stop>|buffer size
  months_of: <roughly> {months_coverage} [-] (month|mo)[s]['] <expenses>

rules:
  - id: en.savings
    kind: emergency_fund
    match:
      - >-
        <hold> [<adverb>] <sum> [sitting|sat|left|parked|aside|<put_by>] [in <a> /[\w -]{0,30}?/ (account|isa|
        fd|fixed deposit|saver|fund)] (in|as|of|for)
        [<determiner>] <savings> (?!bonds|for (my|our) <relations>)
      - >-
        <hold> [<adverb>] [[<a>] (fd|fixed deposit|term deposit) of] <sum> [in cash] [kept] [<adverb>|purely] <put_by>
        (?!for (?!emergencies|a rainy|now)|(in|into) (<my>|a) <pension>|
        towards|<period>)
      - <savings> [-] wise [/,/] (i'm|we're|i am|i have|i've got) [at|on] <sum>
      - <hold> [<a>] <sum> <savings> (?!goal|target|plan)
      - (what|all) (i|we) (have|'ve got) [<word>] [<word>] is <sum> (in [<my>] <savings>|<put_by>)
      - >-
        (<my>|^[the]|<have> [<a>]|(built|<have> managed to build|keep) [up] <a>) [current|total] <savings> [currently|
        now|right now] [<is_now>|has|holds|with|has got|worth|total[l]ing] <sum> (?!<period>)
      - >-
        (<have> [<adverb>] [managed to] (saved|save|squirrel[led] away|put away|(put|set|kept) aside) [up]|saved up|
        managed to save [up])
        <sum> (?=<stop>|so far|in total|in <savings>|for [any] emergenc*|for a rainy day|over)
    sentence:
      optional: >-
        /[,(–—-]/ [which is|that's|so|enough for|(which|that|it) covers] <roughly> {months_coverage} months[']
        <expenses> <stop>
    unless: <a> (goal|target) of|savings (goal|target|rate)|<not_savings>
    examples:
      I've got roughly £3,200 in my rainy day fund: {amount: 3200, currency: GBP}
      our savings are down to 9k: {amount: 9000}
      I have 9k saved, about 3 months of expenses: {amount: 9000, months_coverage: 3}
      I have $700 put aside: {amount: 700}
    counter_examples:
      My aunt has 40k in savings: third_party
      I saved $20 on these shoes: nothing

  - id: en.savings.loose
    kind: emergency_fund
    priority: 9
    frame: ["<fund>|(in|my|our) savings|^savings", "<sum>(?!<period>)"]
    within: 40
    owner: none
    unless: [<money_in_motion>, <loan_word>|<pay_noun>|<pension>|<not_savings>]
    sentence: {unless: <not_the_speakers>}
    examples:
      The emergency fund is finally back up to $5,200: {amount: 5200}
    counter_examples:
      Move 200 into my savings: nothing

  - id: en.savings.months
    kind: emergency_fund
    match:
      - (<hold>|saved [up]) [<a>] <months_of> (<put_by>|[in|as] [<determiner>] <savings>|covered)
      - <fund_lasts> <months_of>
      - >-
        (could|can) (live|survive|last|get by|cover|go) [for] <roughly> {months_coverage} months
        (?=(on|off|with|from) [<my>] <savings>|without (a job|income|work|pay))
      - <have> [<a>] <roughly> {months_coverage} [-] months['] [of] runway
      - (saved [up]|put away|set aside) <roughly> {months_coverage} months['] [worth] of (expenses|living|costs|salary)
    sentence:
      optional: /[,(–—-]/ [which is|that's|so] <sum> <stop>
    examples:
      I have four months of expenses put away: {months_coverage: 4}
      my emergency fund covers about 5 months: {months_coverage: 5}
      Our buffer would see us through three months: {months_coverage: 3}
    counter_examples:
      Should I have 6 months of expenses saved?: question

  - id: en.savings.a_year
    kind: emergency_fund
    set: {months_coverage: 12}
    match:
      - <hold> <roughly> (a|one) [full] year['s] <expenses> (<put_by>|in [<my>] <savings>|in cash)
      - <fund_lasts> <roughly> (a|one) [full] year
    examples:
      We have a year of living costs put away: {months_coverage: 12}
    counter_examples:
      I wish I had a year of expenses saved: nothing

  - id: en.savings.half_a_year
    kind: emergency_fund
    set: {months_coverage: 6}
    match:
      - <hold> <roughly> half a year['s] <expenses> (<put_by>|in [<my>] <savings>)
      - <fund_lasts> <roughly> half a year
    examples:
      Our buffer covers about half a year: {months_coverage: 6}
    counter_examples:
      The course lasts half a year: nothing

  - id: en.savings.none
    kind: emergency_fund
    set: {amount: 0}
    ignore: [negation]
    match:
      - (<have>|with|^) [<adverb>] (no|zero) [<word> (or|and)] <savings> <in_general>
      - (don't|do not|haven't) [<adverb>|even] (have|got) (any|<a>) <savings> <in_general>
      - >-
        ((<have>|^) [<adverb>] (nothing|no money)|(don't|haven't) (have|got) (anything|any money|a penny))
        (saved|in savings|put (away|aside|by)) (?!for)
      - <my> <savings> (is|are) (zero|empty|gone|nil|non-existent|nonexistent)
      - <my> <savings> (is|are) <adverb> (zero|empty|nil|nothing|non-existent) <stop>
    examples:
      I don't have any savings at all: {amount: 0}
    counter_examples:
      He has no savings: third_party
