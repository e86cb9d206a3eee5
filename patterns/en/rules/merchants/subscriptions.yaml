# Whether a merchant is a subscription.
language: en
rules:
  - id: en.subscription
    kind: subscription
    set: {is_subscription: true}
    match:
      - >-
        <merchant_is> (is|'s|are|counts as) [<adverb>|indeed] (<a>|<my>|one of <my>|another|(?=<frequencies>))
        [<frequencies>|paid|regular|recurring|ongoing|rolling|<price>] <subscription>[s]
        (?!service (?!i pay)|i (cancel*|don't))
      - >-
        <merchant_is> (is|'s) [<adverb>] ([<a>] (recurring|recuring|reccuring|reoccurring) [one]|(billed|charged|
        paid) [once] <frequencies>|on (auto[-] renew*|subscription|autopay|<a> <frequencies> (plan|contract|basis)))
      - >-
        <request> (mark|treat|count|add|list|flag|track|tag|put|set|log|record|save|label|class|classify)
        [up] {merchant} [down|up] (as [<a>] [<frequencies>] (<subscription>|recurring)|
        (to|on|under|in) [my|the] subscriptions)
      - >-
        (i|we|i've|we've|i'm|i am|we're) [<adverb>] (<have>|pay for|paying for|(?<=i've|we've)) <a> ([<frequencies>]
        {merchant:brand} [<frequencies>] (subscription|sub|membership) (?!question|problem|issue)|
        <frequencies> {merchant:brand} (plan|pass))
      - >-
        <my> [<frequencies>] {merchant:brand} (subscription|sub|membership|plan)
        (renews|auto[-] renews|is (billed|charged|paid|<frequencies>)|costs|comes out|goes out|bills|runs)
      - >-
        (i|i've|we|we've) [<adverb>] [<have>|pay for|hold] <a> [(<frequencies>|ongoing|active|rolling|paid|recurring|
        standing)+] (membership|subscription|sub|plan) (at|with|to|for) {merchant:brand}
      - >-
        (i'm|i am|we're) (on|paying for) (<a>|the) <frequencies> ({merchant:brand} (plan|subscription|membership)|
        (plan|subscription|membership|contract) (with|at|for) {merchant:brand})
      - >-
        (i|we) (get|am|are) (billed|charged) (<frequencies> (by|for) {merchant:brand}|(by|
        for) {merchant:brand} <frequencies>)
      - >-
        ((i|we) [<adverb>] pay|(i'm|i am|we're) [<adverb>] paying) [<price>] <frequencies> (for|to)
        {merchant:listed_brand=<word> [<proper>]}
      - <my> [<word>] (membership|subscription) (at|with|to) {merchant:brand} (is|renews|costs|bills)
      - >-
        (i|i've|we) [<adverb>] [<have>|get|use|pay for] {merchant:brand} (on|as) <a>
        (<frequencies> (plan|subscription|basis)|subscription)
      - "{merchant:brand=<Word>+} /[,?]/ (that's|that is|it's|which is|that one's) <a> [<frequencies>] subscription"
      - >-
        ((i|i've|we) [<have>] subscriptions (to|with|for)|<my> [current|only] subscriptions (are (?=<companies>)|
        include|/:/)) {merchant:merchants}
      - <lead> {merchant:merchants} are [both|all] [<frequencies>] (subscriptions|subs|recurring)
      - >-
        (i|i'm|we|we're|i am|i've) [<adverb>] (subscribe|subscribed|subbed|sub|(?<=i'm|we're|am|are) signed up (?=(to|
        with) <companies>)|<have> <a> [<frequencies>] subscription) (to|with|for) {merchant:trailing_merchant}
      - (i|we) [<adverb>] pay [<price> <frequencies>] for {merchant:brand} [/,/] <frequencies>
      - (i|we) (pay|renew) {merchant:brand} [<price>] [once] <frequencies>
      - >-
        (i'm|i am) <a> [<frequencies>|paying|paid] (subscriber (to|of) {merchant:brand}|
        {merchant:listed_brand} subscriber)
      - <lead> {merchant:listed_brand} [premium|plus|pro] (/[,:=–—-]/|-\>|→) [<a>] [<frequencies>] <subscription> <stop>
      - >-
        <my> <word> /,/ {merchant:brand=<Word>+} /,/ (is <a> [<frequencies>] <subscription>|(bills|charges) me
        <frequencies>)
      - >-
        <lead> {merchant:leading_brand} (renews|auto[-] renews|recurs|is charged|gets (billed|charged|paid|renewed)|
        is paid|
        (comes|goes|is taken) (out|off) [of] [my (account|card)]|bills|hits my (account|card)) [automatically|on me]
        [on the <word> [of]] [once] <frequencies>
      - >-
        <lead> {merchant:leading_brand} (is|'s) [<adverb>] [<a>] <frequencies> [thing|one|charge|payment|fee|bill|plan]
        <stop>
      - >-
        (i|we|^) [just] (signed up (for|to)|took out|got|started) <a> [<frequencies>] {merchant:brand}
        (subscription|membership)
      - >-
        <merchant_is> (belongs|goes|(should|needs to|ought to) (be|go) [<filed>|counted|included|added]) (in|on|under|
        with|among|to|as [<a>|one of]) [my|the] subscription[s]
      - >-
        <lead> {merchant:leading_brand} (bills|charges|takes|debits|collects) [me|us|my card] [<price>|(its|the|a|
        their) [<word>] (fee|payment|money)] [once] <frequencies>
      - <lead> {merchant:leading_brand} is something (i|we) (pay for <frequencies>|subscribe to)
    sentence: {optional: &frequency "{frequency:frequencies}"}
    message:
      optional: >-
        /[.!]\s/ [it's|it is|i (pay|get billed)|they (bill|charge) me|it (renews|bills [me])|renews|billed|paid] [once|
        on the <word> [of]] {frequency:frequencies} $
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
      - >-
        (i|we|^) [just] (<have>|use|pay for|signed up (for|to)|joined|(am|'m) on) {merchant:listed_brand=<word>
        [<proper>]} [/,/|
        and] (<it_is>|billed|paid|renews) [<a>|<price>] {frequency:frequencies}
      - >-
        <lead> {merchant:listed_brand=<word> [<proper>]} (comes|arrives|delivers) {frequency:frequencies} /,/ <it_is>
        <a> <subscription>
      - >-
        <lead> {merchant:leading_brand} (isn't|is not) [billed] <frequencies> [/,/] (<it_is>|but)
        {frequency:frequencies}
      - <lead> {merchant:listed_brand} (subscription|membership) (is|renews) [billed] {frequency:frequencies}
    examples:
      Audible isn't monthly, it's yearly: {merchant: Audible, frequency: year}
    counter_examples:
      Rent isn't weekly, it's monthly: nothing

  # The denial is only "it isn't".
  - id: en.subscription.disputed
    kind: subscription
    set: {is_subscription: false}
    scope: message
    ignore: [negation, question]
    priority: 17
    match: >-
      ((you['ve] [have|keep] (<filed>|flagged|flagging)|why is) {merchant} [down|listed|marked]|
      <merchant_is> (keeps|is|was|got|has been) [getting|being] (<refiled>|flagged|showing [up]|appearing))
      (as|in|under|on|with) [<determiner>] (<subscription>[s]|recurring) [list] [again] [/[,.?!–—-]/] [but]
      (<it_is> not|it isn't) [one|<a> subscription] <stop>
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
      - >-
        <merchant_is> (isn't|is not|'s not|wasn't|was not|aren't|are not|ain't|is no longer|is <adverb> not|is never|
        not) [<adverb>] [<a>|one of my] [<frequencies>] (<subscription>[s]|recurring|regular (payment|charge|bill))
        (?!<put_right> <category_named> <stop>)
      - >-
        <merchant_is> (is|was) [<adverb>] <a> (one[-] off|one[-] time|once[-] off|single (?=purchase|payment))
        [purchase|payment|charge|thing|buy|order|fee|gift|treat|expense|donation|booking] <stop>
      - >-
        <lead> {merchant:leading_brand} (is|was) (?!not|<category_named> (/,/|rather|and))/[^,]{3,40}/
        (/,/ not|rather than|and not) <a> <subscription>
      - (single|one[-] off|one[-] time) (purchase|payment|order|charge) (from|at|to|with) {merchant:brand}
      - <merchant_is> (is|'s) no <subscription>
      - >-
        <merchant_is> (shouldn't|should not|doesn't|does not) (be|count|belong) [listed|counted|marked] [as|in|on|under]
        [<determiner>] <subscription>[s]
      - >-
        ((i|we) (don't|do not) (subscribe to|have a subscription (to|with))|(i'm|i am|we're) not subscribed to)
        {merchant:brand}
      - (i|we) (don't|do not) have <a> {merchant:brand} (subscription|membership) <stop>
      - <lead> {merchant:leading_brand} (doesn't|does not) (recur|renew|repeat)
      - >-
        (bought|ordered|shopped|paid|used) [something] [from|at] {merchant:brand=<word> [<proper>]} [just|only] once /,/
        <it_is> (not|no) [<a>] (<subscription>|recurring)
      - >-
        <request> [you can] (take|remove|drop) {merchant} (off|from|out of) [of] [my|the] [list of]
        (subscription[s]|subs|recurring)
      - >-
        <request> ((don't|do not|stop) (count|treat|list|mark|flag|tag|class|show|<filed>|flagging|showing)|unmark|
        unflag|untag) {merchant} [down] as ([<a>] <subscription>|recurring)
      - <lead> {merchant:leading_brand} (isn't|is not) something (i|we) (subscribe to|pay for <frequencies>)
      - >-
        (paid|used) {merchant:brand=<word> [<proper>]} [just|only] once /,/ it (doesn't|does not|won't) (recur|renew|
        repeat)
    examples:
      Argos was a one-off purchase: {merchant: Argos, is_subscription: false}
      Greggs is not a subscription: {merchant: Greggs, is_subscription: false}
    counter_examples:
      Why is Greggs not a subscription?: nothing

  - id: en.subscription.contrast
    kind: subscription
    set: {is_subscription: false}
    ignore: [negation]
    match: <lead> {merchant:listed_brand=<word> [<proper>]} (isn't|is not) [one] [at all] [though]$
    sentence: is <a> [<frequencies>] <subscription>
    examples:
      Hulu is a subscription but Etsy isn't: {merchant: Etsy, is_subscription: false}
    counter_examples:
      Hulu is down but Etsy isn't: nothing

  # The merchant comes from `about`, or noteret asks for it.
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
