# Short answers about a merchant.
language: en
rules:
  - id: en.answer.subscription
    kind: subscription
    set: {is_subscription: true}
    scope: message
    match: <confirmed>|<lead> <it_is> <a> [<frequencies>] <subscription>|<lead> [it's] <frequencies> <stop>
    optional: "{frequency:frequencies}"
    unless: <not>|one[-] off|one[-] time
    previous:
      match: <asks_subscription>
      optional: ["{frequency:frequencies} <subscription>", "pay <Word>+ {frequency:frequencies}"]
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
      - >-
        how (often|frequently) (does|is|do you pay for|are you (billed|charged) (for|by)) [your|the] {merchant:brand}
        (subscription|membership|bill*|charge*|renew*|/\?/)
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
    match: >-
      <lead> ((no|nope|nah) (?![/,/] (idea|clue|i don't know|wait))|(definitely|absolutely|certainly|of course|god)
      (not|no)|not at all|(it's not|it isn't|not a subscription)|[<it_is>] [just] [<a>] (one[-] off|one[-] time))
    previous: <asks_subscription>
    examples:
      Nope, one-off: {previous: "Is Halfords a subscription?", merchant: Halfords, is_subscription: false}
    counter_examples:
      no idea: {previous: "Is Halfords a subscription?"}

  - id: en.answer.category
    kind: category_correction
    scope: sentence
    ignore: [negation]
    match: >-
      <lead> [<it_is>|[it|that] <goes_under>|(put|file|move|make|count|change) (it|that|them) [under|in|to|as]]
      {category}
    optional: <instead_of> {wrong_category}
    unless: <categories> (/\?/|time)
    previous:
      - <filed> {merchant} [down] (as|under|in) {wrong_category:category}
      - (what|which) category (is|should|does|for|would) [i (use for|put)] {merchant} (be|go|belong|fall|in|under|/\?/)
      - >-
        (how|where) (should i|shall i|do i|(would|do) you (like|want) me to|would you) (<categorise>|put|file)
        {merchant} /\?/
      - where (does|should) {merchant} (go|belong)
      - >-
        (is|was) {merchant:asked_merchant} (really|actually|definitely) {wrong_category:bare_category=<word> [<word>]}
        /\?/
      - >-
        (should|does|is) {merchant:brand} (stay|remain|belong|go|be|still|ok|okay|right|fine) (under|in|as)
        {wrong_category:category}
      - >-
        is {wrong_category:category=<word> [(?!the)<word>]} [the] (correct|right|ok|
        okay) [category] for {merchant:asked_merchant}
      - (?=... categor*)(?!is <categories>)... (about|for|on) {merchant:asked_merchant}
      - what (kind|type|sort) of (expense|spending|purchase|cost) (is|was) {merchant} /\?/
      - (is|should) {merchant} [be|go] [under|in] {_first:category} or <categories>
      - >-
        (^|/[.!]/) [is] {merchant} (is|was) [currently] [categori(s|z)ed|listed|filed] (under|as|in)
        {wrong_category:category}
    examples:
      no, that's pets: {previous: "I filed Jollyes under Shopping.", merchant: Jollyes, category: Pets}
    counter_examples:
      fine by me: {previous: "I filed Jollyes under Shopping."}

  - id: en.answer.alias
    kind: merchant_alias
    scope: message
    match: <answer> [(<a>|the|my) [<word>] <word> (called|named)] {name:alias}
    previous:
      - >-
        (recogni(s|z)e|identify|(what|who) is|what's|who's|know (what|who) (?=/"/)) [the|this|that]
        [(merchant|charge|payment|transaction|line|entry) [from|labelled|labeled|called|marked]]
        {raw:descriptor=/"[^"]{2,60}"|[^?.]{2,60}/}
      - >-
        (name ... for|(should|shall) i call|merchant is|charge (from|labelled|labeled|called))
        {raw:descriptor=/"[^"]{2,60}"|[^?.,]{2,60}/}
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
