# Where someone lives.
language: en
rules:
  - id: en.location
    kind: fact
    set: {predicate: location}
    match:
      - >-
        (live|lives|living|liv|livin|lve|leive|reside|resides|residing|based|located|settled [down]|put down roots|made
        (my|our) home) [alone|here|out|up|down|over|abroad|together|on my own|with <my> <word> [and <word> [<word>]]]
        (in|out of|near|close to|[just] (outside [of]|(north|south|east|west) of)) {content:place}
      - >-
        (moved|relocated|emigrated) [back|here|over|up|down|house|out] [from <word> [<word>]] (to|2)
        {content:named_place}
      - (live|lives|living) (on|at) {content:known_place}
      - (live|lives|living) on (?=the isle of|<proper> island) {content:named_place}
      - (live|lives|living) (in|on) <a> [<word>] [<word>] <word> (in|near|outside [of]) {content:named_place}
      - (from|originally from) <word> [<word>] [originally] but [now] (live|living|based) in {content:place}
      - >-
        (bought|rent|renting|own) (<a>|<my>) [<word>] [<word>]
        (house|flat|apartment|place|home|condo|room|studio|cottage|bungalow) in {content:named_place}
      - call {content:known_place=<word> [<word>]} home
      - (<a> resident|residents) of {content:named_place}
      - (stay|stays) in {content:known_place}
      - >-
        ('ve|have|has|ive) [<adverb>] lived in {content:place=<few_words>}
        (for (<roughly> <count> (years|yrs|months|decades)|years|ages|most)|since|all my life|my (whole|entire) life)
      - staying in {content:known_place=<word> [<word>]} (these days|now|with my)
      - (?<=(age|old|<statuses>) and) staying (in|at) {content:named_place}
      - >-
        <my> (home|house|flat|apartment|home town|city|location) (is|'s)
        ([in] {content:known_place}|in {content:named_place})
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

  - id: en.location.home
    kind: life_situation
    owner: none
    match:
      - <lead> home [for (me|us)] [these days|now] (is|'s) [now] [in] {location:named_place}
      - <lead> {location:named_place=<word> [<word>]} is (home|where (i|we) live) <stop>
      - <lead> (location|city)/:/ {location:named_place}
      - (in|from) {location:named_place=<word> [<word>]} /,/ (where (i|we) (live|['ve] lived)|<my> home (of|for|since))
      - >-
        (i'm|we're|i am) [up|down|over|out] in {location:known_place=<word> [<word>]} [/,/]
        (been here|btw|by the way|these days|if that (helps|matters))
      - (where|here) (i|we) live [/,/] in {location:named_place}
    examples:
      Home is Tromsø these days: {location: Tromsø}
    counter_examples:
      Home is where the heart is: nothing
