# Where someone lives.
language: en
rules:
  - id: en.location
    kind: fact
    set: {predicate: location}
    match:
      - >-
        (live|lives|living|liv|livin|lve|leive|reside|resides|residing|based|located|settled [down]|put down roots|
        made (my|our) home) [alone|here|[way] out|up|down|over|abroad|together|on my own|by myself|and work|with (<my>|
        <count>) <word> [and <word> [<word>]]] (in|out of|outta|near|close to|[just] (outside [of]|(north|south|east|
        west) of)) {content:place}
      - >-
        (moved|made the move|movd|relocated|emigrated|shifted (?=to <places>)) [back|here|over|up|down|house|
        out] [from <word> [<word>]] (to|2) {content:named_place}
      - (live|lives|living) (on|at) {content:known_place}
      - (live|lives|living) on (?=the isle of|<proper> island) {content:named_place}
      - (live|lives|living) (in|on) <a> [<word>] [<word>] <word> (in|near|outside [of]) {content:named_place}
      - (from|originally from) <word> [<word>] [originally] but [now] (live|living|based) in {content:place}
      - >-
        (bought|rent|renting|own) (<a>|<my>) [<word>] [<word>]
        (house|flat|apartment|place|home|condo|room|studio|cottage|bungalow) in {content:named_place}
      - (call|(?<=i've|we've|have)called) {content:known_place=<word> [<word>]} home
      - (<a> resident|residents) of {content:named_place}
      - (stay|stays) in {content:known_place}
      - (rent|renting) in {content:known_place}
      - (?<=/,/|^)staying (in|at) {content:known_place=<word> [<word>]} $
      - been in {content:known_place=<word> [<word>]} (for <roughly> <count> years now|since /\d{4}/)
      - >-
        ('ve|have|has|ive) [<adverb>] lived in {content:place=<few_words>}
        (for (<roughly> <count> (years|yrs|months|decades)|years|ages|most)|since|all my life|my (whole|entire) life)
      - staying in {content:known_place=<word> [<word>]} (these days|now|with my)
      - (?<=(age|old|<statuses>) and) staying (in|at) {content:named_place}
      - >-
        <my> (home|house|flat|apartment|home town|city|location) (is|'s) (in {content:named_place}|
        {content:known_place})
      - <my> (home|house|flat|apartment) (is|'s) in {content:known_place}
      - "[<a>] {content:known_place=<word> [<word>]} [-] (based|resident) <stop>"
      - /,/ {content:named_place=<proper> [<proper>]} [-] based <stop>
      - <a> {content:known_place=<word> [<word>]} local <stop>
      - (?<=<be>) in {content:known_place=<word> [<word>]} (these days|nowadays) <stop>
    examples:
      I live in Porto with my partner: {location: Porto}
      Nadia moved to New Zealand last year: {subject: Nadia, content: New Zealand}
    counter_examples:
      I live in constant dread: nothing
      We moved to Postgres: nothing
      I used to live in Hull: past
      I live in Google Docs: nothing

  # "I'm in Leeds" is a home only in talk of moving, or beside other facts of life.
  - id: en.location.by_context
    kind: life_situation
    scope: sentence
    owner: none
    ignore: [past]
    frame:
      - >-
        (i'm|i am|we're|we are) [now|[<word> /,/] <a> [<word>] [<word>] (guy|man|woman|lady|couple|<parent>|<statuses>)]
        in {location:known_place=<word> [<word>]} <stop>
      - moved|relocated|used to live|<statuses> (?=<stop>|with|guy|man|woman|lady|couple)|<count> <child>|years old
    examples:
      We've moved house and we're in Swindon now: {location: Swindon}
      I'm a retired guy in Omaha: {location: Omaha}
    counter_examples:
      I'm in Paris, any dinner tips?: nothing

  - id: en.location.home
    kind: life_situation
    owner: none
    match:
      - <lead> home [for (me|us)] [these days|now] (is|'s) [now] [in] {location:named_place}
      - >-
        <lead> {location:named_place=<word> [<word>]} is (home|where (i|we) live|where (i'm|we're|i am) (based|living))
        <stop>
      - (<lead> (location|city)/:/|<request> (update|change|set) my (city|town|location) to) {location:named_place}
      - >-
        (in|from) {location:named_place=<word> [<word>]} /,/ (where (i|we) ([now] live|['ve] lived)|<my> home (of|for|
        since))
      - >-
        (i'm|we're|i am) [up|down|over|out] in {location:known_place=<word> [<word>]} [/,/]
        (been here|btw|by the way|these days|if that (helps|matters))
      - (where|here) (i|we) live [/,/] in {location:named_place}
      - (up|down|over|out|here) in {location:named_place=<word> [<word>]} where (i|we) live
    examples:
      Home is Tromsø these days: {location: Tromsø}
    counter_examples:
      Home is where the heart is: nothing
