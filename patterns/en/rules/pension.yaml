# Pension contributions and providers.
language: en
macros:
  pension: >-
    [workplace|company|private|personal|work|roth|employer] (pension[s]|supers (?=with)|pention|penison|pensoin|penion|
    pf|ppf|457|rsp|401 k|401k|401\(k\)|403b|403\(b\)|super|superannuation|kiwisaver|rrsp|sipp|tsp|ira|epf|nps|cpf|
    provident fund|retirement) [plan|fund|account|scheme|pot|savings|
    annuity]
  # Providers that offer nothing but pensions.
  pension_funds: australiansuper|unisuper|hostplus|hesta|cbus|aware super|nest (?!egg)|[the] people's pension|pensionbee
  contribute: >-
    contribut*|put|puts|putting|puttin|pay|pays|paying|save|saving|[salary] sacrific*|invest|investing|defer|deferring|
    send|chuck|chucking|stick|add|do|doing|(set|put|putting) (aside|away)|have|contrib|allocate|divert|direct|throw|
    dump|stash|sock away

rules:
  - id: en.pension.percentage
    kind: pension
    match:
      - >-
        <contribute> [in|away] <percent> [of [<my>] [<word>] <word>] [<period>] [going] (to|into|in|towards|toward|for)
        [<determiner>] [<word>] <pension>
      - >-
        (<my>|^) <pension> [contribution[s]|rate|contribution rate] [(is|'s) (with|at|w) <word> [<word>] [/,/|at]]
        [<is_now>|is set (to|at)] <percent>
      - >-
        (bumped|raised|increased|upped|lowered|dropped|cut|reduced|changed|set) [up] <my> <pension> [contribution[s]]
        [up|down] [from <word> [%]] to <percent>
      - (pay|paying) into <determiner> [<word>] [<word>] <pension> at [a rate of] <percent>
      - >-
        ^<percent> [of <my> [<word>] <word>] (goes|is going|going) [straight] (to|into|towards)
        [<determiner>] <pension>
      - (<contribute>|^) [in] <percent> [of <my> <word>] [goes] (to|into) {provider=<pension_funds>}
    optional: &provider
      - (%|percent) (with|at|through) {provider}
      - <pension> [is|'s] [/,/ [which is|that's]] (with|at|through|thru|w\/|w|via) {provider}
      - /,/ (with|through|via) {provider}
      - <pension> /,/ {provider=<banks>} $
      - (<my>|<a>) {provider=<banks>} <pension>
      - <lead> {provider=<banks>} (takes|gets|receives|collects)
    message:
      optional:
        - /[.,]/ (it's|it is|that's|which is|held) [held|all] (with|at|through) {provider:named_company}
        - (%|percent) [/[.,]/] [i think] [it's|it is] [with] {provider=<banks>} <stop>
    examples:
      I pay 8% of my wages into my pension with Aviva: {percentage: 8, provider: Aviva}
      I pay 7% into my pension. It's with Aegon.: {percentage: 7, provider: Aegon}
      My pension is 4.5%: {percentage: 4.5}
    counter_examples:
      My boss puts 20% into her pension: third_party

  - id: en.pension.percentage_after
    kind: pension
    match: >-
      (contribut*|(put|putting|pay|paying) [in]|do|doing) <percent> (?=<stop>|in <stop>|of my|<period>|(to|into) it)
    sentence: <pension>
    examples:
      I have a 401k and I put in 7%: {percentage: 7}
    counter_examples:
      I have a 401k and my employer contributes 4%: third_party

  - id: en.pension.loose
    kind: pension
    priority: 9
    owner: none
    frame: [<pension>, <percent>]
    within: 50
    optional: *provider
    unless:
      - >-
        <not>|no|should|would|could|will|'ll|'d|want*|plan*|think*|consider*|had|was|were|used|ago|last|say[s]|
        recommend*|average
      - >-
        match*|employer|company (puts|pays|adds|contributes)|return*|grew|grow*|gain*|lost|fell|dropped|(up|down) /\d+/|
        fee[s]|charge*|tax*|stocks|bonds|equit*|interest|rate of|withdraw*|sure|inflation|rise|rose|invested
    sentence: {match: "i|i'm|my|our|^<pension>|^<percent>", unless: <not_the_speakers>}
    examples:
      My 401k deduction comes out at 6% of each check: {percentage: 6}
    counter_examples:
      My pension fell 12% this year: nothing

  - id: en.pension.provider
    kind: pension
    match:
      - >-
        (<my>|^) <pension> [(is|'s|are|sits|lives)] [<adverb>|held|managed|run|handled|invested|administered|over]
        (with|wi|wiv|wth|at|through|thru|w\/|w|by|via) {provider}
      - >-
        (<have>|(pay|paying) into|(contribute|contributing) to|enrolled in|<be> in|opened|
        set up) [<determiner>] <pension> (with|at|through|w|from) {provider}
      - <my> <pension> (provider|company|fund) (is|'s) {provider}
      - (moved|switched|transferred|rolled) <my> <pension> [over] to {provider}
      - >-
        <lead> {provider:provider=<word> [&] [<word>] [<word>]}
        (manage[s]|handle[s]|hold[s]|run[s]|has|look[s] after|administer[s]|provide[s]) <my> <pension>
      - "{provider=<banks>} is <my> <pension> [provider|company] <stop>"
      - (use|am with|'m with|im with) {provider:provider=<few_words>} for <my> <pension>
      - >-
        (<have> <a>|<my>|(enrolled in|pay into|save for retirement (through|with|in)) (the|a)) {provider=<banks>}
        <pension>
      - <my> <pension> is in {provider=<banks>}
    examples:
      My super is with Hostplus: {provider: Hostplus}
    counter_examples:
      My pension is not with Aegon: nothing

  - id: en.pension.provider.loose
    kind: pension
    priority: 9
    owner: none
    frame: [<my> <pension>, "{provider=<banks>}(?!egg)"]
    within: 40
    unless: <money_in_motion>(?<!by)|or|switch*|vs|than|left|paperwork|app|website|paid|account at|<loan_word>|<wh>
    examples:
      Aegon is the firm that holds my pension: {provider: Aegon}
    counter_examples:
      Should I move my pension to Vanguard: nothing

  - id: en.pension.none
    kind: pension
    set: {percentage: 0}
    ignore: [negation, ended]
    match:
      - >-
        ((<have>|^|there's|/\d\d/ with) no|(don't|do not|haven't) (have|got) (<a>|any)) <pension>
        (?=<stop>|at all|of any|of my own|in my name|whatsoever|to speak of|set up|or)
      - (put|pay|contribute) nothing (in|into|to|towards) [<determiner>] <pension>
      - opted out of [<determiner>] <pension>
      - >-
        (don't|do not|not) [currently] (contribute|contributing|pay|paying|put|putting) [anything] (to|into|in)
        [<determiner>|any] <pension>
      - not (in|enrolled in|part of) (<a>|any|the) <pension> <stop>
    examples:
      I don't have a pension: {percentage: 0}
    counter_examples:
      She has no pension: third_party
