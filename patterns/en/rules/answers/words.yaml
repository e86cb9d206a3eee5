# What short answers, and the assistant's questions before them, share.
language: en
macros:
  # The rest of the assistant's question, unless it turns the question to something other than the user's life.
  asked: >-
    (?=/[^.!?\n]{0,150}(?:\?|\Z)/)(?!expectation[s]|topic[s]|tax|of (these|those)|(are|will be) (coming|going|
    attending|in the)|(for|of|in|with|on) (this|the) (email|essay|story|play|project|meeting|trip|party|class|function|
    code|post|presentation|game))
  # The assistant offers help with a topic, and asks nothing about the user.
  offers_help: >-
    (questions|tips|advice|help|talk|hear|know more) (about|on|with) /[^.!?\n]{0,40}\?/$|
    (should|shall) i (send|cover|explain) /[^.!?\n]{0,60}\?/$
  # A reply that puts the question off.
  evasion:
    - >-
      [that's|what] [<a>] [<adverb>] ((good|great|tough|hard|tricky|big|loaded|deep|fair|interesting|weird|odd|personal)
      (question|one|point|ask)|(touchy|sore|sensitive) (subject|topic|spot)|(personal|nosy|creepy|random)$)|
      (hard|tough|difficult) to (say|choose|pick|tell)|too many|long story|nice try
    - >-
      no /,/ wait|yes /,/ (to my (job|work)|of life)|<relative> (does|is|has) /,/|(ex|previously|formerly) <Word>|nunya|
      [i'm] still (deciding|thinking|figuring|working (it|that|on))|thanks for|yes or no|(i'd|i would) (like|love|want)
      <roughly> <sum_ahead>|(this and that|all sorts|[just] (stuff|things)|the usual|lots of (things|stuff))$
    - "... nothing (specific|in particular)"
    - >-
      let me|lemme|(hang|hold) on|one (sec|second|moment)|give me a|
      (can't|cannot|don't|haven't|couldn't|won't) (?!eat|stand)<word>
    - >-
      [maybe] later|skip|next question|bye|goodbye|(scrap|cancel|forget|ignore|leave) (that|it)|never mind|looks like|
      sounds like|wrong (chat|window|person|button|tab)
    - >-
      (rather|prefer) not|none of your|up to you|you (tell|choose|pick|decide)|[it] depends|it's complicated|
      [just] in general
  answer: ^(?!<lead> <evasion>)<lead> [<answer_start>+]
  answer_start: >-
    he's|she's|he is|she is|i think|i'd say|it's|it is|its|that's|that is|that would be|i'm|i am|we're|we are|that
    one's|
    that one is|i have|i've got|we have|we've got|(i do|i am|we do|we are|i have) /,/|i do|right now|currently|
    at the moment|mostly|mainly|probably|just|only|still|definitely|i (believe|guess|reckon)|as|that'd be|that'll be|
    it'd be|has to be|gotta be|they're|maybe|i prefer|i'd prefer|i'd like|i'd rather [have]|let's (do|go with|say)
  # What may come before a figure: "finally hit", "honestly, maybe".
  answer_figure: >-
    (<answer>|^(?!<lead> <evasion>)/[^\d,$£€]{1,30}/ (/,/|but) [(but|(?!since)<adverb>)+]|<lead> (<adverb>|i'd (guess|
    say|estimate)|<about>|
    hit|reached|got|have|managed|sitting (at|on)|up to|down to|at|i|it's|it|is|comes to|make|earn|get|be|will|call it)+)
  answer_end: >-
    (?=<stop>|<period>|<gross>|<net>|ish|or so|give or take|i think|in total|total|last i|at|in|on|with|to|left|saved|
    maybe|roughly|plus)
  # A no, unless the reply goes on to something else.
  none: >-
    <lead> (no|nope|nah|none|nothing|zero|(sadly|unfortunately|thankfully|luckily|afraid|i'm afraid) (no|not [a (penny|
    cent|bean)]|none)|none whatsoever|nil|zilch|nada|not (yet|really|at the moment|anymore|a penny|a cent|a thing|at
    all|right now|currently|a bean)|i don't|we don't|i do not) (?=$|<pause>|none|nothing|not yet|i don't|sadly|
    unfortunately|thankfully|lol|at all)(?!/[^.]{0,30}\d/|[<pause>] (idea|comment|thanks|wait|i mean|i meant|sorry|let
    me|hang on|show|i'd rather|rather|i don't (know|want)|why))
  # The questions.
  asks_income: >-
    (how much|what) (do|did) you [<word>] (earn|make|take home|bring (in|home)|get paid)|
    your (?!target|desired|ideal|expected|dream|old|previous|<word>/'s/)[<word>] [<word>] (salary|income|pay|
    take[-] home|wage[s]|earnings|hourly rate) (?!goal|target)|what's the (salary|pay)|your (work|job) situation|
    (what|how much) (comes|is coming) in|what are you (on|earning|making|paid)|how much are you (earning|making|paid)|
    does (it|that|the job) pay
  asks_savings: >-
    (you|your|any) ... (<savings>|saved|(put|set) (aside|away)) <asked>|
    how (much|many months) ... (<savings>|saved) <asked>
  asks_debt: (you|your|any) ... (debt[s]|loans|owe) <asked>|(balance|left|outstanding|owe) on ... <loan_word> <asked>
  asks_children: >-
    (do you have|have you got|any|how many) [any] [dependent|young] (kids|children|little ones|dependants (?=/\?/)|
    dependents (?=/\?/)) <asked>
  asks_subscription:
    - >-
      (is|was) [the|your] {merchant} (<a>|one of your) [<frequencies>] (<subscription>[s]|
      regular (payment|charge|bill)) <asked>
    - (do you subscribe to|are you subscribed to) {merchant} /\?/
    - >-
      (looks like|seems|think|is) {merchant:asked_merchant} (might be|may be|could be|is) <a> [<frequencies>]
      <subscription> ... /\?/
    - (pay|paying|paid) {merchant:asked_merchant} ... (mark|treat|add|count|list) (it|that|this) as <a> <subscription>
    - is [the] {merchant:brand=<Word>+} [<dealings>] [<a>] recurring
    - >-
      (see|noticed|spotted) {merchant:asked_merchant} ... is (it|that|this) [<a>] [<frequencies>] (recurring|
      <subscription>)
    - does {merchant:brand} (bill|charge) you (regularly|<frequencies>)
    - (treat|mark|count|list|add|track|flag) {merchant} as <a> [<frequencies>] <subscription> <asked>
    - >-
      (charge[s]|payment[s]|transaction[s]|debit[s]) [of /\S+/] (from|to|at|for) {merchant:trailing_merchant} ...
      (is|are) (that|this|it|these|those) [<a>] [<frequencies>] (<subscription>|recurring)
    - (^|/[.!]/) {merchant} (looks like|seems to be|appears to be|charges you|shows up|appears) ... <subscription>
  offer: (shall|should) i|[would|do] you (like|want|prefer) me to|want me to
  confirmed: >-
    ^(?!<lead> <evasion>)<lead> ((?!ok|okay|right|sure)<yes_word>|
    (ok|okay|right|sure) [thing] (?=$|[/,/] (<please>|thanks|go ahead|<frequencies>))|it is|that's right|sure is|i am|
    i do|go ahead|please do|do (it|that)) (?!/\?/|but|no|not)

lexicons:
  detail_levels:
    less: short[er], brief, concise, less, minimal, [bare ]minimum, quick, summar(y|ies), basics, headlines, essentials
    more: >-
      deeper, detailed, thorough, long[er], more, in-depth, in depth, lots, as much, full, all the detail[s], everything

types:
  # A reply's first capital says nothing, so the other words need theirs too, or none may be an everyday word.
  answered_company:
    like: company
    or_like: >-
      (?!<function_words>|downtown)(<Word>|&|of|and|the|for)+|((?!downtown|<ordinary_words>|<function_words>)<word>|&|
      of)+|<Word> [<Word>] <institution>
  asked_merchant: {pattern: <Word>+, is_not: [categories, function_words, calendar_words]}
  answered_aim:
    like: aim
    is_not: [common_words, function_words]
    reject: >-
      ^(<deictic>|i|i'm|we|no|not|nothing|<yes_word>|<sum_ahead>|<about>|dunno|maybe|need|<wh>|<auxiliary>|question|
      not sure|show|tell|let|hard)
