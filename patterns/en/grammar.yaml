# The small words of English, and where its sentences and clauses end. An apostrophe may always be left out.
language: en
macros:
  # Verbs and determiners, with their usual misspellings.
  be: am|'m|im|iam|is|iz|'s|are|r|'re|isn't|aren't|ain't
  have: have got|has got|'ve got|ive got|'s got|have|hav|hve|ahve|haev|has|'ve|ive|got|(am|is|are|'m|im) having
  my: my|our
  a: an|a
  determiner: a|an|the|my|our|some
  not: not|never|no longer|don't|doesn't|haven't|hasn't|isn't|aren't|ain't
  # Words that may stand inside a statement without changing it.
  adverb: >-
    also|still|stil|currently|now|actually|really|realy|rly|just|already|recently|finally|officially|only|both|all|
    presently|usually|normally|mostly|mainly|typically|generally|honestly|genuinely|absolutely|totally|completely|
    definitely|seriously|truly|very|super|quite|pretty|so|kind of|kinda|a bit|a little|slightly|mildly|severely|highly|
    extremely|badly|deathly|strictly|strongly|fully|happily|newly|sadly|unfortunately|technically|actively|always|
    proudly|lately|probably|maybe|apparently|particularly|especially|personally|simply|in fact|slowly|desperately|
    eventually|ultimately|since|bloody|dangerously|mad|proper|legally|terribly|rather|fairly|pure|literally|basically|
    absolutly|definately|actualy|curently|currenly|rlly|sort of|sorta|lowkey|even|jus|def|defo|legit|hella|jst|
    realy|rele|reli|still very|dead|seriously|incredibly|absolutely|much|deeply|thankfully|luckily|obviously|indeed|
    essentially|effectively|just about|properly|massively|hugely|thoroughly
  # Words that may come before a statement; `lead` is a run of them.
  opener: >-
    hi|hello|hey|hiya|howdy|heya|greetings|hey there|hi there|good morning|morning|ok|okay|so|well|oh|ah|um|uh|hmm|and|
    but|also|plus|anyway|btw|by the way|fyi|just fyi|ps|actually|no|nope|nah|yes|yeah|yep|yup|sure|right|alright|sorry|
    thanks|thank you|great|cool|good|perfect|lol|ugh|honestly|tbh|for context|for reference|for the record|for info|
    just so you know|heads up|(update|note|look|listen|wait|correction|important|background|context) (?=<pause>|i|i'm|
    my|no|it's|that's)|good news|big news|quick correction|small correction|ha|haha|hah|yo|oi|dude|mate|man|omg|nice|
    lovely|brilliant|cheers|hola|oye|(?<=yes|no)(ma'am|sir)|bhai|arre|yaar|bro|now(?! tv)|then|only|oh and|quick one|
    side note|by the by|
    lastly|except|
    too long|long[-] term|eventually|one day|howzit|aye|right so|basically|personally|currently|these days|nowadays|
    at the moment|finally|first|firstly|second|in general|one more thing|one thing|another thing|again|wrong|
    that's wrong|that's not right|oops|yeh|ye|yea|yh|ya|ciao|bonjour|hej|hallo|namaste|hello there|good (evening|
    afternoon)|evening|afternoon|g'day|erm|er|k|kk|argh|aha|fwiw|for what it's worth|for your information|
    in case it (helps|matters)|incidentally|anyways|anyhow|to be (clear|honest|fair)|just to (clarify|confirm|be clear)|
    as it happens|believe it or not|/[a-z]{3,12}-wise/|long story short|fun fact|about me|(quick|one|small|tiny|
    another) (note|update|thing|fix|mistake|error|change|tweak|correction)|p.s|nb|n.b|psst|oof|yikes|wow|whoa|jeez|gosh|
    phew|ooh|hm|umm|och|blimey
  pause: /[,:;!.–—-]{1,3}/
  lead: ^[(<opener> [<pause>])+]
  # How a request starts.
  please: please|jus|pls|plz|plse|pleas|pleae|kindly|just|por favor|bitte|plss|plz|s'il vous plaît|per favore
  can_you: >-
    (can|could|would|will|cud) (you|u|ya)|(would|do) you mind|is it possible to|any chance you (can|could)|be sure to|
    i'd appreciate it if you [could]|it would (help [a lot]|be (great|good|nice)) if you [could]|i['d] (want|need|like|
    expect|would like) (you|u) (to|(?=<always>|never))|i'd (like|love|prefer) (you|it if you) [to]
  request: >-
    (<lead>|/[,:;]/ [so|and|but] (?=<please>|<can_you>|by default|make it a)|(?=please|pls|plz|kindly)) [<please>]
    [<can_you>] [<please>]
  # How a question starts.
  wh: what|what's|how|how's|where|where's|when|why|which|who|who's|wat
  auxiliary: am|is|are|was|do|does|did|can|could|should|would|will|shall|isn't|aren't|doesn't|didn't|wouldn't
  asking:
    - (shud|shld|wat|wot|hw) (i|we|is|do|much)|could (we|i)
    - (what|how|where|when|why|which|who) (<auxiliary>|much|many|long|often|about|kind|sort|else)
    - >-
      what's|how's|where's|(can|could|would|will|do|did|have) (you|u) (?!know i)|
      (can|should|could|do|am|shall|will) (i|we)
    - >-
      (?<!(gathered|know|thing|problem|point|issue|news|reason|catch|trouble|is|heard|said))(is|are)
      (it|that|this|there) (?!i|i'm|i've|my|we)|any (ideas|tips|advice|suggestions|recommendations|thoughts|recs)
  # What may follow a complete statement: "vegan now" and "vegan, so …", but not "vegan cheese".
  aside: >-
    now|currently|at the moment|atm|right now|these days|nowadays|at present|btw|by the way|fyi|though|tho|too|as well|
    also|actually|anymore|any more|lol|haha|tbh|lately|recently|again|already|still|today|please|pls|plz|thanks|thx|
    unfortunately|sadly|honestly|mostly|mainly|myself|ugh|finally|apparently|obviously|anyway|yet|obvs|obv|innit|eh|imo|
    ngl|lmao|rn|inshallah|hopefully|fwiw|yeah|mate|for now|don't ask|easily|definitely|for sure|hands down|by far|
    of course|(really|basically) (?!<word>)|thankfully|luckily|for my sins|believe it or not|as it happens|
    for the record|for what it's worth|for context|just so you know|(like|as) i (said|told you)|last (time i|i)
    (checked|looked)|for the (last|/\w+th/) time|idk|xx|(in case|not that) (it|that) (matters|helps)|
    fix (it|that)|ta|cheers|thank you|thanks|ma'am|sir|you know|just (saying|fyi)|
    at the (minute|mo)|to be (honest|exact|fair)|no less|bless (him|her)|thank (god|goodness)|bro|merci|gracias|danke|
    plz|tho|lah|la|yaar
  link: and|n|but|so|because|cause|cos|coz|cuz|bc|since|which|who|where|when|while|if|although|as|plus|then|or
  mark: /[;:!?()\n–—]|,(?!\d{3})|(?<!\bst)\.(?!\w)|\s-+\s|[\p{So}]/
  stop: (?=$|<mark>|<link>|<aside>|&|i|i'm|i've|my|we|<wh>|can|any|here)
  because: >-
    because|coz|cuz|cos|bc|/,/ (since|as|otherwise)|since (?=i|we|they|it|that|other)(?!(i|we) (started|began|joined|
    signed))|so that|
    the reason (is|being) [that]
  why_label: (?<!see|know|understand|sure)why|reason
  how_label: how to apply|when to apply|applies to|scope
  # Quantities.
  count: >-
    /\d{1,3}/|a|an|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty|forty|a few|
    a couple [of]|several|many
  time_unit: (day|week|month|year|yr|decade)[s]
  about: >-
    about|bout|around|arnd|roughly|a grand total of|approximately|approx[.]|like|just|only|over|under|nearly|
    almost|maybe|close to|a (bit|little)|somewhere|exactly|~|circa|some|at least|more than|less than|a total of|
    barely|probably|now|currently|still|abt|something like|up to|another|i think|a good|shy of|in the region of|
    somewhere (around|near|like)|north of|just shy of|upwards of|give or take|pretty much|basically|literally|aprox|
    bout|approximatly|ard|close on|nearer
  roughly: "[<about>+]"
  # Signs that a new clause begins.
  finite_verb: >-
    am|is|are|have|has|got|live[s]|work[s]|earn[s]|make[s]|owe[s]|put[s]|pay[s]|contribute[s]|love[s]|hate[s]|like[s]|
    enjoy[s]|want[s]|plan[s]|need[s]|take[s] home|bring[s] (in|home)|suffer[s]|moved|turned|can't|don't|doesn't|living|
    working|earning|making|saving|planning|hoping|trying|based|allergic|prefer[s]|tryna|wanna|hope[s]|own[s]|rent|
    dislike[s]|earned|take home|(gross|get|clear) (?=<roughly> /\S*\d\S*/)|subscribe|keep (?=<roughly> <sum_ahead>)
  new_subject: i|i'm|i've|i'd|we|we've|we're|my|our|he|he's|she|she's|there's
  price: /\S*\d\S*/
  open_word: (?!<function_words>)<word>
  few_words: <word> [<word>] [<word>]
  # A request that runs on from a statement: "I love Thai food give me a recipe".
  next_request: (help|give|tell|show|find|make|send|get) me|(suggest|recommend) (<a>|some|something|me)
  # After a comma or "and", a remark and not one more value: "I like cheese, wine gives me a headache".
  remark: >-
    <few_words> (is|are|was|isn't|aren't|gives|give|makes|make|keeps|tastes|doesn't|will|would)|<finite_verb>|
    loathe[s]|dislike[s]|detest[s]|adore[s]|always|never|not|<command_verbs> (me|it|them|<determiner>|on|in|out)
  # Words that only lead up to the point. They are cut off, so that what follows starts a sentence.
  preamble:
    - (before|while) i (forget|remember|think of it)|as i (said|mentioned) [before|earlier]|on <a> <word> note
    - (i should|[i] forgot to|[i] meant to|i ought to) [also|probably] (mention|say|add|tell you) [that]
    - >-
      (you should|you ought to|you need to|thought you should) know [that]|worth (knowing|mentioning|noting|saying)
      [that]
    - "[just] to (answer your question|give you /[^,.:]{1,30}/|fill you in|set the scene|keep you posted) (?=<pause>)"
    - (not sure|don't know|dunno) (if|whether) (it|this|that) (matters|helps|is relevant|'s relevant) [/,/] but
    - sorry (to|for) /[^,.:]{1,25}?/ [/,/] but|here's the thing|right then|for (budget*|tax|your|planning) purposes
    - >-
      ([i] (don't know|can't remember|dunno)|[i'm] not sure|idk) (if|whether) (you|u|i|it|this|that) /[^,.:?]{1,45}?/
      [/,/] but
    - (i (might|may) have (mentioned|said|told)|you (probably|may|might) (don't|not) know) /[^,.:]{0,25}?/ [/,/] but
    - >-
      sorry if /[^,.:]{1,35}?/ (/,/ [but]|but)|if (it's not too much trouble|you don't mind) (?=/,/)|when you
      (get|have) a (chance|minute|moment|sec)
    - >-
      [one [more|last] thing] before (we|i) (start|begin|carry on|continue|go [on|any further]|get started|dive in)
      (?=/[,:–—-]/)
    - once again|while (i have you|we're at it|i'm here|you're at it)|as you (know|may know)|in case you're wondering
    - >-
      (the (thing|reason i ask|catch) is|[it] turns out|i should point out|please be aware|
      i [just] wanted to (let you know|mention|tell you)|to let you know|letting you know) [that]
    - >-
      (here's [the|some] (context|background)|[<a>] (quick|random|dumb|silly) (q|question) [(about|on) <few_words>]|
      one (correction|fix|thing) (though|first)) (?=/[:–—-]/)
    - >-
      ((one|small|quick|a|another) [more|last|small] (request|favo[u]r|thing)|this is important|for the <word> time|
      i (spotted|found|see) (a|an|the) (mistake|error|problem)) (?=/[,:]/)|i['ve] told you [before|already] that
    - (hi|hey|hello|ok|okay) (claude|chatgpt|assistant|bot|buddy|friend|again)
    - >-
      [<a>] [quick|little|some] [bit] [of] (about (me|myself|us)|background|[my] (situation|details|stats|basics))
      [first] (?=/[:–—-]/)
  # Where a list of values ends; a comma only parts them.
  list_end: >-
    <mark>(?<!/,/)|(/,/|and) (?=<remark>)|<next_request>|never|but|so|because|since|which|if|when|i|i'm|my|as|<aside>|
    <asking>
  # A message such as "Single" states nothing unless it answers a question.
  lone_word: ^[<a>] <word>$
  sum_ahead: /[$£€₹]\d[\d,.]*k?|\d[\d.]*k|\d{3,}|\d+,\d{3}/

sentence_breaks:
  - /(?<=[a-z]{2}[.!?])(?=(?-i:I|My|Can|We|What|How|Please)\b)/
  - (^|(?<=/[.!?]/)) [(oh|ok|and|also|so|just) [/,/]] <preamble> [<pause>]
no_break:
  - <Word> /,/ <my> [<word>] <relations> /,/
  - /\b\w\.\w\.\s(?=\d)/
  - (^gross|^net|(before|after|pre|post)[-] (tax|taxes|deductions))/,/ (?=i|i'm|we|it's)
  - (mr|mrs|ms|dr|st|vs|e.g|i.e|approx|rs|prof)/\.\s/
  - (my|our) <relations> and (?=i)
  - me and my <relations> <word>

clause_breaks:
  - /;|\s[–—-]+\s|\s\+\s(?=[a-z])|—|\.{2,}/
  - >-
    (?<=(at|for) <word> [<word>])/(?<=\w\s)/(?=(make|earn) <roughly> <price>)(?<!i|we|and|to|<adverb>)
    (?<=(i|i'm|work|working|job|<jobs>) /[^,]{1,60}/)
  - >-
    (/,/ [and|but|so|plus]|and|n|&|but|so|plus|though)(?<!(disney|chatgpt|paramount|tv|walmart|wmt) plus|live and)
    (?=[<adverb>] (<new_subject>|<finite_verb>))(?!<my> <relations> /,/)
  - /(?<=[a-z]\s)/(?=/\d\d/ <years_old> (<stop>|no))(?<=(at|in|for) <word>)
  - /,/ (?=<command_verbs> (me|a|an|the|my|some|something))(?<!^<word> /,/)
  - (/[,:]/ [and|but|so]|but|so) (?=<categorise>|(file|move|put|mark|count|treat|tag|flag) (<companies>|<Word>))
  - /(?<=\S\s)/(?=<next_request>)(?<!<function_words>|<adverb>|<please>|<always>|<standing>|^<word>)
  - /,/ (?=(loathe|detest|adore|mad about|obsessed with|clear|pull in|bring in|taking home|staying (in|at))[s])
  - /,/ [and] (?=(<pension>|<savings>|<pay_noun>|<loan_word>) (is|'s|are))
  - (?<=<digit>*|<proper>) and (?=<a> <loans> of)
  - >-
    (/,/ [but|so|and]|but|so) (?=(?!never <categories>)(keep|stop|don't|always|never|be more|be less|speak|answer|reply|
    write back|use|in future|from now on|going forward) <word>)
  - >-
    (/,/ [and|but|so]|and|but|so) (?=(?!who [<adverb>] (is|lives|works|has|loves|hates|likes|moved|turned|started|can't|
    doesn't)|who's|where (i|we)['ve] [now] (work|live|
    lived)|which is <categories>)<wh>|<auxiliary>|any|please|pls|remind|help|give|tell|show)
  - >-
    (/,/ [and|but]|and|but|/(?<=\w\s)/(?<=<years_old>|savings|debt|kids|married|single|in /[a-z]{3,12}/))
    (?=(no|zero) (debt[s]|savings|pension|kids|children|loans))
  - (/,/ [and|plus]|and|plus)/\s/(?=<roughly> <sum_ahead>)(?!/(?:19|20)\d\d/ (?=$|<link>|<mark>))
  - >-
    (/,/ [and|but]|(?<=/(?-i:\b[a-z\d]{1,20})/|(at|in|for) <Word>) and|but)
    (?=<Word> [<Word>] (is|isn't|was|has|should|lives|works|loves|hates|likes|goes|belongs|bills|charges|renews))
  - >-
    (?=(because|cause|cos|coz|cuz|bc|since|as|given [that]|considering [that]|seeing as|
    now that) <new_subject>)(?<!such)
  - >-
    /(?<=\w\s)/(?!who is)(?=<asking>)(?<!<wh>|much|many|long|often|forget|know|me|ask|asks|of|about|to|i|we|that|nor|
    you|what <word>|which <word>)
