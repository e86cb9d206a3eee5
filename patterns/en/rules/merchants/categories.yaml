# Which category a merchant belongs in.
language: en
rules:
  - id: en.category
    kind: category_correction
    ignore: [negation]
    match:
      - <merchant_is> (is|are|was|'s|=|-\>|→) {category} <instead_of> {wrong_category}
      - <lead> {merchant:listed_brand} (=|-\>|→|/:/|is|are|was|under|as|for) [for] {category:bare_category}
      - >-
        <lead> (?=(the|that) (/[$£€]\d\S*/|[<word>] [<word>] (charge|payment|transaction|purchase))){merchant:brand}
        (is|was) [<adverb>] [for] {category}
      - (what|everything|anything|all) i (buy|spend|get) (at|from) {merchant:brand} (is|<goes_under>) {category}
      - <lead> {merchant:leading_brand} is more [like|of] {category} than {wrong_category}
      - <lead> {merchant:leading_brand} {category=<main_categories>} <instead_of> {wrong_category:category}
      - >-
        <merchant_is> (is|are) [<adverb>] {category:any_category} [expense|spending] [/,/]
        (never|and never|nothing to do with) {wrong_category:category}
      - >-
        (i (want|need|count|class|consider|treat)|i'd (like|put|count|call|class|prefer|rather have)|
        (please|can i|can we|let's) have) {merchant:brand} [to go|to be] [<refiled>] (under|as|in|(?<=<refiled>) to)
        {category}
      - i['d] (call|consider|count|class) {merchant:brand=<Word>+} <a> {category=<categories>} (expense|cost|purchase)
      - >-
        (the [right|correct] category for {merchant}|{merchant:brand=<word> [<word>]}'s category) (is|should be)
        {category:any_category}
      - >-
        <lead> {merchant:leading_brand} (is|'s) [<adverb>] <a> ({category=(business|work|office) (expense|cost)}|
        {category=<categories>} (expense|cost|bill|purchase|spend))
      - <merchant_is> (?<!<not>) <goes_under> {category}
      - <lead> {merchant:leading_brand} <goes_under> (?<=under|<filed> as) {category:named_category}
      - <merchant_is> (is|are) [<adverb>] (under|in) {wrong_category} (but|and) [it] <goes_under> {category}
      - <merchant_is> (is|are) [<adverb>] {category:any_category} <instead_of> {wrong_category:category}
      - <lead> {merchant:leading_brand} (is|are) [<adverb>] {category=<main_categories>} (?=<stop>|for me|in my|only)
      - "{merchant:brand=<Word>+} /,/ which (is|<goes_under>) {category} <instead_of> {wrong_category}"
      - >-
        <lead> {category:bare_category=<word> [<word>]} is the (right|correct|proper) category for
        {merchant:trailing_merchant}
      - <lead> [the] (right|correct) category for {merchant:brand} /:/ {category:any_category}
      - i (think of|see|regard) {merchant:listed_brand} as {category:bare_category}
      # Found only to be refused as a question, which keeps other languages' rules off the same words.
      - <lead> (why (is|are)|why's) {merchant:listed_brand} (under|in) {category}
    optional: &wrong
      - <instead_of> {wrong_category}
      - (subcategory|sub-category|sub category|/>|(?<=\s)\/(?=\s)/) [/:/] {subcategory:any_category}
      - (?<=(under|in) <categories>)/,/ (in|under) {subcategory:bare_category}
    message:
      optional: <misfiled> {wrong_category:category}
    examples:
      Netflix is entertainment, not a subscription:
        {merchant: Netflix, category: Entertainment, wrong_category: subscription}
      The £40 at Boots last week was pharmacy, not beauty: {merchant: Boots}
      Lidl is groceries, not household: {merchant: Lidl, category: Groceries, wrong_category: household}
      The Esso charge should go under fuel: {merchant: Esso, category: Fuel}
    counter_examples:
      The problem is the cable, not the router: nothing
      Is Lidl groceries, not household?: nothing
      Amazon is a tech company, not a retailer: nothing
      why is aldi under shopping: question

  # The wrong category comes first, often in a sentence of its own.
  - id: en.category.denied_first
    kind: category_correction
    scope: message
    ignore: [negation, question]
    priority: 16
    match:
      - >-
        <merchant_is> (isn't|is not|aren't|are not|wasn't|(has|is) nothing to do with|shouldn't be|should not be|
        doesn't (belong|go)) [under|in] {wrong_category} ([/,/] but|<put_right>) {category}
      - >-
        (wrong category (for|on)|you['ve] (got|have|miscategori(s|z)ed|mislabel*)|
        (fix|change|correct) [the category (for|of|on)]) {merchant} [wrong] <put_right> {category}
      - >-
        <lead> {merchant} (under|in|as) {wrong_category:category} (is wrong|makes no sense|/\?/) [no [/,/]] <put_right>
        {category}
      - <merchant_is> (isn't|is not|ain't) {wrong_category:category} <it_is> {category:any_category}
      - >-
        <merchant_is> (is|are) (<my>|<a>) [local] <word> [<word>] [/,/] [so] (<it_is>|it <goes_under>|put it (under|in))
        {category}
      - >-
        (at|from) {merchant:listed_brand=<word> [<proper>]} /,/ so (put|file|count|categori(s|z)e) (it|them|those)
        (under|in|as) {category}
      - >-
        <merchant_is> (is|looks) (wrong|in the wrong (category|place)|miscategori(s|z)ed|mislabel*) <put_right>
        {category:named_category}
      - (is|was|noticed|about|at|one[/:/]) {merchant:brand=<Word>+} /[.,]/ (it|that|those) <goes_under> {category}
      - >-
        <merchant_is> (is|are|was|got|keeps|has been|'s|shows up|[has] (ended up|landed|gone)|went|came up) [<adverb>|
        getting|being|wrongly|incorrectly] [put] (<shown_as>|under|in|as|into) {wrong_category} <put_right> {category}
      - (why (is|are|was)|why's|how come) {merchant} [is] (<shown_as>|under|in) {wrong_category} <put_right> {category}
      - >-
        (you['ve|'re] [have|keep]|why (did|have|do) you [keep]) [<adverb>] <filed> {merchant} [down] (in|under|
        as) {wrong_category} <put_right> {category}
      - <request> (stop|don't) <filed> {merchant} (in|under|as) {wrong_category} <put_right> {category}
      - <lead> {wrong_category:category} is [the] wrong [category] for {merchant:brand} <put_right> {category}
      - >-
        (i (see|noticed|found)|(it|the app) (keeps|has)) [<filed>] {merchant:brand=<Word>+} [is]
        [<shown_as>|down as|as|under|in] {wrong_category:category} <put_right> {category}
      - >-
        <merchant_is> (isn't|is not|ain't) {wrong_category:bare_category=<word> [<word>]} [<aside>] /[,.!–—-]/
        {category:bare_category=<word> [<word>]}$
      - <lead> not {wrong_category:bare_category=<word> [<word>]} <pause> {merchant:brand} (is|<goes_under>) {category}
      - >-
        <merchant_is> (sells <few_words>|(is|are) (<my>|<a>|the|where (i|we)) <few_words> [<word>]) /[,.;–—-]/ [so]
        (<it_is>|[it] <goes_under>|(put|file) (it|them) (under|in|as)|(?<=so)) {category:bare_category=<word> [<word>]}
        (<instead_of> {wrong_category}|<stop>)
      - >-
        <lead> {merchant:leading_brand} (is|'s) <a> [<frequencies>] subscription [/[.,]/] and (<it_is>|it <goes_under>)
        {category} <instead_of> {wrong_category}
    optional: <misfiled> {wrong_category:category}
    examples:
      Boots isn't beauty, it's pharmacy: {merchant: Boots, category: Pharmacy, wrong_category: beauty}
      PureGym is a gym, so Fitness, not Leisure: {merchant: PureGym, category: Fitness, wrong_category: Leisure}
    counter_examples:
      It isn't hard, it's boring: nothing

  - id: en.category.order
    kind: category_correction
    ignore: [question, negation]
    priority: 16
    match:
      - >-
        <request> (change|set|update|switch|fix) (the category (of|for|on) {merchant}|{merchant}['s] category)
        [from {wrong_category}] (to|as) {category:any_category}
      - >-
        <request> [always|from now on [/,/]] <categorise> {merchant} [from {wrong_category}] (as|under|to|in|into)
        {category:any_category}
      - >-
        <request> [let's|always|from now on [/,/]] <file_verb> [[all] [my|the] (payment|transfer|charge)[s] to]
        {merchant} [(from|out of) {wrong_category} [and]] [over|back] (as|under|to|in|into) {category}
      - <request> [let's] (make|call|consider) {merchant:listed_brand=<word> [<proper>]} {category:bare_category}
      - <request> (fix|change|correct) the category (of|for|on) {merchant:brand} /[:,–—-]/ {category}
      - (?<=under [<word>] <categories> [/,/]) and {merchant:brand=<Word>+} under {category}
      - <request> use {category:bare_category=[the] <word> [<word>] [category]} for {merchant:listed_brand}
      - <lead> (can|could) {merchant:brand} [<please>] (go|be <refiled>) (under|in|into|to|as) {category}
    optional: *wrong
    unless: >-
      (?<!not|not a)<subscription>|(move|put) (<roughly> /[$£€]?\d+/|(<first_names>|<relative>) (to|in))|
      (to|in|into) (the|my) (office|car|garden|gym|phone|bar)$
    examples:
      Could you move Decathlon from Shopping to Sports?:
        merchant: Decathlon
        category: Sports
        wrong_category: Shopping
      File Pret under Lunch and Esso under Fuel: {merchant: Esso, category: Fuel}
      File Halfords under Car / Repairs: {category: Car, subcategory: Repairs}
      Can Lyft be moved to Transport?: {merchant: Lyft, category: Transport}
    counter_examples:
      Move $50 to groceries: nothing

  # The category is optional so that the merchants do not compete for it.
  - id: en.category.several
    kind: category_correction
    priority: 17
    scope: sentence
    ignore: [question, negation]
    match:
      - >-
        <lead> {merchant:merchants=<name_list>} (?=(are [both|all] (?=<main_categories>)|
        [both|all] <goes_under>) (?!subscriptions)<categories> <stop>)
      - >-
        <request> (<categorise>|<file_verb>) [both] {merchant:merchants=<name_list>} (?=(as|under|to|in|
        into) (?!subscriptions)<categories>)
    optional:
      - (are [both|all]|<goes_under>|as|under|to|in|into) {category}
      - <instead_of> {wrong_category}
    examples:
      Put Aldi and Lidl under groceries: {merchant: Lidl, category: Groceries}
    counter_examples:
      Aldi and Lidl are both cheap: nothing

  # The merchant is named, and later "it" is given its category.
  - id: en.category.by_pronoun
    kind: category_correction
    scope: message
    ignore: [negation, past]
    priority: 14
    frame:
      - >-
        ((put|file|count|class|log|tag|mark|<categorise>) (it|that|them|those) (under|in|as)|
        (it|that|they|those) <goes_under>|/,/ so [<it_is>]) {category:bare_category}
      - "{merchant=<companies>}(?!'s)"
    within: 90
    optional:
      - <instead_of> {wrong_category:category}
      - (out of|from|off) {wrong_category:bare_category=<word> [<word>]} (?=and|/,/)
    unless: >-
      <not> (put|file|count|class|log|tag|mark|<categorise>)|<companies> /.{1,200}?/ <companies>|
      (work|job) (at|for) <companies>
    examples:
      We only go to Costco for petrol, so file it under fuel: {merchant: Costco, category: Fuel}
    counter_examples:
      I work at Tesco, so groceries are cheap: nothing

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
