language: en
macros:
  fund: (emergency|emergancy|emergence|rainy[-] day|safety) (fund[s]|savings|money|cash|buffer|pot|account)|e-fund|efund|nest egg|safety net|[cash] (buffer|cushion)
  savings: <fund>|[cash|total|personal|liquid|joint|life] (savings|savigns|saving) [account|balance|pot]|hysa|high[-] yield savings [account]|[cash] isa
  put_by: saved [up]|(put|set|tucked|stashed|squirrelled|socked) (away|aside|by)|stashed|banked|in the bank|in reserve|for (emergencies|a rainy day)
  hold: <have>|keep|there's|there is|sitting on|(built|build) up|(am|'m|im|'re|are) (down|up) to|with|^
  money_word: <savings>|<pay_noun>|emergency|debt[s]|loan[s]|mortgage|401k|super|balance|overdraft|gross
  expenses: "[worth] [of] [living|my|our] [expenses|costs|spending|salary|pay|bills|runway|income|outgoings|rent]"
  months_of: <roughly> {months_coverage} [-] (month|mo)[s]['] <expenses>

rules:
  - id: en.savings
    kind: emergency_fund
    match:
      - <hold> [<adverb>] <sum> [sitting|left|saved [up]|put away] (in|as|of|for) [<determiner>] <savings>
      - <hold> [<adverb>] <sum> [in cash] <put_by> (?!for (?!emergencies|a rainy|now)|(in|into) (<my>|a) <pension>|towards|<period>)
      - <hold> <a> <sum> <fund>
      - (<my>|^[the]|<have> [<a>]) [current|total] <savings> [currently|now|right now] [<is_now>|has|holds|with|has got] <sum> (?!<period>)
      - (<have> [<adverb>] [managed to] (saved|save|put away|put aside|set aside) [up]|saved up|managed to save [up]) <sum> (?=<stop>|so far|in total|in <savings>|for emergencies|over)
    unless: <a> (goal|target) of|savings (goal|target|rate)
    examples:
      I've got roughly £3,200 in my rainy day fund: {amount: 3200, currency: GBP}
      our savings are down to 9k: {amount: 9000}
      I have $700 put aside: {amount: 700}
    counter_examples:
      My aunt has 40k in savings: third_party
      I saved $20 on these shoes: nothing

  - id: en.savings.months
    kind: emergency_fund
    match:
      - (<hold>|saved [up]) [<a>] <months_of> (<put_by>|[in|as] [<determiner>] <savings>|covered)
      - (<my>|^|<have> [<a>|enough]) (<savings>|saved) [to|that|would|will|can|should] (cover[s]|last[s] [me|us]|is|are|of|for) <months_of>
      - (saved [up]|put away|set aside) <roughly> {months_coverage} months['] [worth] of (expenses|living|costs|salary)
    examples:
      I have four months of expenses put away: {months_coverage: 4}
      my emergency fund covers about 5 months: {months_coverage: 5}
    counter_examples:
      Should I have 6 months of expenses saved?: question

  - id: en.savings.none
    kind: emergency_fund
    set: {amount: 0}
    ignore: [negation]
    match:
      - (<have>|with|^) [<adverb>|literally|basically] (no|zero) [<word> (or|and)] <savings> (?!goal|plan|target|account)
      - (don't|do not|haven't) [<adverb>|even] (have|got) (any|<a>) <savings> (?!goal|plan|target|account)
      - <have> [<adverb>|literally|basically] (nothing|no money) (saved|in savings|put (away|aside|by)) (?!for)
      - <my> <savings> (is|are) (zero|empty|gone|nil|non-existent|nonexistent)
    examples:
      I don't have any savings at all: {amount: 0}
    counter_examples:
      He has no savings: third_party
