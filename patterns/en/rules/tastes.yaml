# Likes and dislikes.
language: en
macros:
  favourite: favourite|favorite|fav|fave
  # "Fish and chips" is one thing.
  first_of_pair: >-
    mac|macaroni|fish|rock|salt|dungeons|black|sweet|drum|rhythm|arts|pride|war|gin|bangers|track|peanut butter|hide|
    law|sense|parks|surf|biscuits|bread|rum
  fan: fan|lover|supporter|enthusiast|nerd|addict|buff|geek|fanatic|junkie|freak|obsessive
  big: big|huge|massive|lifelong|die[-] hard|diehard|keen|avid|great|real

types:
  any_taste:
    until: >-
      <list_end>|cos|/,/ (?!and|or|<few_words> (/,/|and|or)|[<word>] (<interests>|<foods>|<animals>|<proper>))|
      by a mile|much|all day|for hours|forever|at all|a lot|better|best|sometimes|the most|very much|more than|over|
      with a passion|(in|for|with) my|in a big way|don't|on [the] (weekend[s]|side)|at the|and (?=it|would|he|she)|/,/
      (?=especially|
      particularly|it|they|any|not|the|can|always)|to (?=<foods>)|that|who
    split: /,/ [and|or]|(?<!<first_of_pair>) and|or
    trim_start: to|a (bit|lot) of|the (taste|smell|texture) of|<adverb>|a good|going (?=<word>ing)|all (things|kinds of)
    reject: >-
      ^(<deictic>|<a> (lot|bit)|more than|<my>|being|having|not|all|everything|anything|nothing|asking|saying|bothering|
      waiting)|
      you|your|it|this|that|them|these|here|is|are|me|^<calendar_words> for|^(hearing|seeing|knowing)$|(about|to|with|
      for|of)$
    has_not: [chat_things, desk_things]
    max_words: 5
  # A listed interest, or else a name or an activity.
  taste:
    like: any_taste
    has: [interests, foods, animals]
    or_like: >-
      [the] <capitalised>/.*/|/[a-z]{3,}ing/|[(?!quick|good|bad|easy)<open_word>] [<open_word>] (?!<ordinary_words>|
      <function_words>|news|wins)/[a-z]{3,}/
    is_not: [first_names, function_words, calendar_words, common_words]
  named_taste:
    like: taste
    or_like: "[the] <capitalised>/.*/|(?!<ordinary_words>|<function_words>)/[a-z]{3,}/"
  favourite: {like: any_taste, max_words: 8}
  sole_favourite:
    like: favourite
    split: <never>
    until: <mark>(?!the <proper>)|(?!<proper>|and [the] <proper>|(?<=<first_of_pair>) and|<mark>)<phrase_end>|by a mile
  listed_taste: {like: any_taste, has: [interests, foods, animals]}

rules:
  - id: en.likes
    kind: fact
    set: {predicate: likes}
    dropped_subject: false
    match:
      - >-
        (love|loves|luv|luvs|lov|loove|like|likes|enjoy|enjoys|adore|adores|(loved|liked|enjoyed|
        adored)(?<=('ve|ive|have|has|'s) always <word>)|obsessed (with|
        w)|passionate about|(crazy|mad|nuts) about|fond of|keen on|partial to|big on|hooked on) {content:taste}
      - (into|addicted to) {content:named_taste}
      - <a> [<big>] {content:taste=(?!<big>|bit)<few_words>} <fan>
      - (prefer|prefers) {content:listed_taste}
    unless: >-
      like to (see|know|have|get|keep)|(i'd|would|'d) [<adverb>] (like|love|prefer|enjoy)|(<be>|was) [<adverb>] like|
      (someone|somebody|anyone|people) like (me|us)
    examples:
      I really enjoy pottery and jazz: {content: jazz}
      Noor is obsessed with dinosaurs: {subject: Noor, content: dinosaurs}
      I love tapas, sherry gives me a headache: {content: tapas}
    counter_examples:
      I love this layout: nothing
      I'd like pizza tonight: nothing

  - id: en.likes.favourite
    kind: fact
    set: {predicate: likes}
    match:
      - (<a>|^) [<big>] (fan|lover) of {content:taste}
      - ^<big> {content:taste=<few_words>} <fan> [here] (?=$|<mark>|<link>|<aside>)
      - >-
        (can't get enough of|<a> sucker for|<have> a [real|big|deep|huge] (soft spot|weakness|thing|passion|love) (for|
        of)|could eat|live for|all about|listen to (a lot of|loads of|lots of)|get [a lot of|so much|real]
        (joy|pleasure) (from|out of))
        {content:listed_taste}
      - >-
        (nothing (makes me happier than|beats|i (love|like|enjoy) more than)|(what|[one|the] thing) i [<adverb>] (love|
        enjoy|adore) [most|doing] is|my (happy place|guilty pleasure|thing|go-to) is|never happier than when)
        {content:listed_taste}
      - <lead> [<adverb>+] (love|adore|obsessed (with|w)|into|mad about|hooked on) {content:listed_taste}
      - find {content:listed_taste=<word> [<word>]} [<adverb>] (relaxing|therapeutic|fascinating|soothing)
      - (support|supports|barrack for|root for) {content=<teams>} (?=<stop>|through)(?!as|/'s/)
      - >-
        ((been|gotten|got|getting) [<adverb>] into|could (watch|listen to|read) (?=... (all day|for hours|forever))|
        collect|collects) {content:listed_taste}
      - <a> (avid|keen) {content=<word> [<word>]} <stop>
      - >-
        [all[-] time|absolute] <favourite> (?!part|bit|one|option|feature|thing about) <few_words> [of all time|ever]
        (are {content:favourite}|(is|has to be|'s|would be|/:/) {content:sole_favourite})
      - (hobby|hobbies|passion[s]|(?<=my [main])interests) (is|are|include) {content:any_taste}
      - >-
        <lead> {content:any_taste=<few_words>} (is|are|has always been) ([one of] my [all[-] time|absolute|main|biggest|
        big|great|greatest|true|real|new|only] (<favourite>|hobby|hobbies|passion[s]|obsession|jam)|<a> [<big>]
        (passion|hobby) of mine)
      - >-
        <lead> {content:listed_taste=<word> [<word>]} (is|are|has always been) my (thing|weakness|happy place|
        guilty pleasure|comfort food|therapy|escape|kryptonite|life|go-to) <stop>
      - <lead> {content:listed_taste=<word> [<word>]} (is|are) <my> {subject=<relations>}'s <favourite>
      - (took|taken) up (?!space|<determiner>){content:listed_taste}
      - spend (my|most|every) (weekend[s]|evenings|(free|spare) time) {content=<pastimes>} <stop>
      - >-
        (play|plays|do|go|goes|collect|collects|took up|taken up) {content=<pastimes>}
        (?=<stop>|every|on|most|twice|for fun|in my|at weekends|regularly|a lot)
      - in my (free|spare) time [/,/] i [like to|love to|like|enjoy|do|play|go] {content:taste}
      - >-
        <lead> {content:listed_taste=<word> [<word>]} ((is|are) (how|what|something) i [<adverb>] (love|enjoy|adore|
        unwind|relax|switch off|do for fun|live for)|keeps me sane)
    examples:
      My favourite band is Radiohead: {content: Radiohead}
      I play badminton every Thursday: {content: badminton}
      My favourite novel is Crime and Punishment: {content: Crime and Punishment}
      Gardening is one of my hobbies: {content: Gardening}
      I support Arsenal: {content: Arsenal}
    counter_examples:
      What is my favourite film?: nothing
      I support the proposal: nothing

  - id: en.dislikes
    kind: fact
    set: {predicate: dislikes}
    priority: 6
    ignore: [negation]
    match:
      - >-
        (?<!<not> [<adverb>]) (hate|h8|hates|dislike|dislikes|detest|detests|loathe|loathes|despise|despises|
        always (hated|disliked|loathed))
        {content:taste}
      - >-
        ((can't|cannot) (stand|bear|stomach|abide)|<have> <a> [<word>] (dislike|hatred|aversion) (of|for|
        to)) {content:taste}
      - >-
        ((can't|cannot) (deal with|handle|be doing with)|gone [right] off|won't touch|no fan of|
        (what|[one|the] thing) i [<adverb>] (hate|can't stand) [most] is|my [biggest] pet (peeve|hate) is)
        {content:listed_taste}
      - not (<a> [<big>]|much of <a>) {content:listed_taste=<word> [<word>]} (person|<fan>)
      - >-
        (don't|doesn't|do not|does not|never|(?<=i) no) [<adverb>|much] (like|liked|enjoy|enjoyed|
        care for) {content:taste}
      - >-
        (not|isn't|never been) [<adverb>] (<a> [<big>] fan of|much of a fan of|keen on|into|fond of|big on|
        (crazy|wild|mad) about)
        {content:taste}
      - least <favourite> <word> is {content:any_taste}
      - >-
        <lead> {content:listed_taste=<word> [<word>]} (isn't|aren't|is not|are not) [<adverb>]
        (for me|my (thing|cup of tea))
      - >-
        (find|finds) {content:listed_taste=<word> [<word>]} [<adverb>]
        (disgusting|gross|revolting|vile|unbearable|boring)
      - >-
        <lead> {content:listed_taste=<word> [<word>]} ((is|are) ((something|what|the thing) i [<adverb>] (hate|loathe|
        detest|can't stand)|the worst|disgusting|gross|vile|revolting|my pet hate) <stop>|make[s] me gag|gross[es] me
        out|(does|
        do) my head in|taste[s] like soap to me)
    examples:
      I can't stand coriander: {content: coriander}
      My dad doesn't like jazz: {subject: dad, content: jazz}
      I've gone off olives: {content: olives}
    counter_examples:
      I don't hate olives: nothing
      I hate to ask: nothing
