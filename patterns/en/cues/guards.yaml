# What is asked, denied, past or only for now.
language: en
cues:
  - means: question
    reach: rest_of_clause
    match:
      - >-
        <lead> (?!which (is|means) <Word>)(<wh>|(?!am (<a>|/\d+/)|can't|cannot)<auxiliary> (?!$|
        (/\d\d?/ [<years_old>]|<diets>|
        <a> [<word>] <jobs>) $|<adverb>|allergic|saving|owing|earning|<condition_adjectives>|working|living|based|
        planning|not|like|love))
      - <lead> wait (did|do|have) i
      - <lead> (have|has) (i|we|you (?!know)|u|my|he|she)
      - >-
        (wonder|wondering|not sure|unsure|don't know|no idea|ask|asking|check|know|remember|tell me|
        (figure|figuring|work|working|find) out|decide|deciding) (if|whether)|
        whether
    unless:
      - >-
        <lead> (when (you see|it says|i say)|what (i|we|i'm|we're) [<adverb>] (have|earn|make|owe|'ve got|working|
        saving|aiming|want|love|enjoy|hate|can't stand))
      - <lead> (can|could|would|will) (you|u) [please] (remember|note|keep in mind|make a note|rename|relabel)
      - <lead> (when|whenever) (i (mention|talk about|refer to)|you (list|show|give|write))
      - <lead> (am|is|are) (<statuses>|<diets>|on|in|from|at|earning|making|trying|hoping|building|into|currently)
    until: >-
      who|who's|because|since|given|considering|(on|with) my <pay_noun> of|/:/|now that|note that|(keep|bear)[ing] in
      mind

  - means: question
    reach: sentence
    match:
      - ^(?!(i'm|i am|im) /\d\d/ (and|but))/[^,;:]{1,90}\?[?!]*/$
      - (/,/ (right|correct|yeah|no)|right|(isn't|is) it|(don't|do|aren't|didn't) i|(doesn't|isn't) (he|she)) /\?/
    unless: /(?<=\w\s)/(<asking>|<wh>|any|so|but|who|since|because|given|considering)|(can|could) (you|u)|-|–|—|remember

  - means: negation
    reach: rest_of_clause
    match: >-
      <not>|(am|'m|im|is|'s|i) no (?!longer)|far from|anything but|nowhere near|yet to|
      (nearly|almost) (?=work (at|for)|got|moved|joined|started|took|bought|adopted|became|went)|didn't|won't|wouldn't|
      wasn't|cannot|neither|nor|no need|no way|hardly|nobody|no one
    unless: >-
      not only|not just|(don't|never) (forget|leave out|miss)|why not|not
      (sure|much|a lot|bad|gonna lie)|
      believe it or not
    until: /[,:]/|but|and|so|because|since|i|i'm|my|who

  - {means: question, reach: start_of_sentence, match: "but [i'm] not sure", kinds: [subscription, merchant_alias]}

  - means: denial
    reach: start_of_sentence
    match: >-
      /,/ (which|but) (i don't|i'm not|i do not|i am not|isn't true|(that's|is) (wrong|false|untrue|nonsense|not true))
      (?=$|/,/|and|at all)
    except_kinds: [rule, category_correction, subscription, merchant_alias]

  - means: denial
    reach: rest_of_clause
    match: >-
      (worried|scared|terrified|convinced|suspect|fear|worry|paranoid|not true|not like|not as if|false|a lie|
      never said|didn't say|(wouldn't|can't|won't) say|not saying|don't think|doubt|not that|isn't true|untrue|
      not the case|isn't the case|deny|rumo[u]r|myth|not sure|ruled out|no evidence|(people|they|you|
      don't [go]) [seem to] (think|thinking|assume|assuming|believe)) [that] (?=i|i'm|my|we|he|she)

  - means: negation
    reach: start_of_message
    match: >-
      just kidding|jk|just testing (you|whether|if)|lol no i don't|/\(/not really/\)/|/, me\?/|(but|except) i (lied|
      was lying|don't really)|only joking|just joking|i'm kidding|i'm joking|yeah right|in my dreams|i wish$|
      said no one|/\.\.\. ?/not$|\/s$

  - means: past
    reach: rest_of_clause
    match: >-
      used to|(i|we|he|she)(/'d/|/ had/) [<adverb>] (been|planned|hoped|wanted)|
      (gave|given) up on|formerly|previously|back (in|when|then)|at the time|in the past|
      <my> (old|previous|former|last|ex|first(?!place)) (job|salary|employer|company|role|pay|income|pension|goal|place)
    unless:
      - (am|'m|im|get|got|getting|not|are) used to
      - >-
        (joined|started|moved|diagnosed|married|retired|adopted|<speak>|am|'m|im|'re|are|living) [<word>] [<word>]
        [<word>] back in
    until: now|currently|these days|but

  - means: past
    reach: rest_of_sentence
    match:
      - >-
        (i|we|he|she) (was|were)
        (?![<adverb>] (diagnosed|born|laid|made|fired|let go|wondering|promoted|hired|told|thinking|widowed))
      - (i|we|he|she) (lived|worked|earned|used to) (?=/[^,]{1,60},/ <word>ing)
    until: now|currently|these days|but|so|<new_subject>
    except_kinds:
      - rule
      - note
      - reminder
      - relationship
      - subscription
      - category_correction
      - merchant_alias
      - display_preference
      - language_preference
      - detail_preference
      - forget

  - means: past
    reach: rest_of_message
    match:
      - (^it's|the year is|picture it[/,/]) /(?:19\d|20[01])\d/
      - ^in /(?:19\d|20[01])\d/ [/,/] (?=i'm|i am|i earn|i make|i live)|^[so] there (i am|i was|we are)

  - means: past
    reach: clause
    match: as a (kid|child|teen|teenager|boy|girl)|back then|when i was|in a (past|previous) life|growing up
    unless: (since|diagnosed [with] ...) (when i was|as a <word>)
    except_kinds: [rule, note, reminder, relationship, condition, nickname]

  # What follows takes it back: "I moved to Berlin in 2010 and left in 2014".
  - means: past
    reach: start_of_sentence
    match:
      - >-
        (and|but|then) [then] [i|we] [have|'ve] [since] (left|quit|resigned|moved (away|back|out|on)|came back|
        divorced (?=in|<count>)|split up) (?=$|in /\d{4}/|after|<count> <time_unit>|last|since)
      - >-
        (and|but) (it|that) (ended|didn't last|didn't work out|fell through|turned out (to be wrong|not to be)|
        was a (misdiagnosis|false alarm))
      - but (not (anymore|any more|now)|(it's|it is|that's) (gone|over|cleared up|better now))
    kinds: [location, employer, life_situation, condition, symptom, goal, diet, occupation]

  - means: past
    reach: start_of_sentence
    match: >-
      (but|and) [i|we] [have|'ve] [<adverb>] (paid|cleared|repaid|settled) (it|that|him|her|them) [all] (?!down|monthly)
    kinds: [debt]

  - means: idiom
    reach: rest_of_clause
    match: "basically|practically|virtually|pretty much|more or less"
    kinds: [occupation, location]
    until: /,/|i|i'm|we

  - means: idiom
    reach: clause
    match: (feel|feels|felt|act|acts|look|looks) like (?=i|i'm)|mentally|on paper|at heart|in (dog years|spirit|my head)
    kinds: [age, life_situation, employer, location, occupation]

  # A fronted phrase whose subject turns out to be something else: "Based in Berlin, the firm …".
  - means: third_party
    reach: sentence
    match:
      - >-
        ^(living|based|located|working|saving) (in|at|for) <few_words> (/,/ (the|it|they|is it)|must|is|would|seems|
        sounds|can|on <price>)
      - ^as <a> <job_words> <word> /,/ (you|one|they|(how|what) (would|do) you (handle|do|say|make|think|approach))
      - ^[<a>] (<price> <loan_word>|(<loan_word>|<fund>) of <price>) (over|at /\d\S*/|sounds|seems|would)
    kinds: [location, employer, goal, occupation, debt, emergency_fund]

  # Advice that is passed on, or put up for discussion.
  - means: quoted
    reach: start_of_message
    match: >-
      <hearsay>
    kinds: [rule, display_preference, reminder, goal]

  # A person is no merchant.
  - means: third_party
    reach: sentence
    match:
      - <lead> (?!<companies>)<first_names> (is|was) (family|work|fun|business|personal|<a> <jobs>)
      - (move|can|could) (?!<companies>)<first_names> (be moved|to|and <first_names>)
    kinds: [category_correction]

  # An opinion on a company, or a doubt, is no correction.
  - means: hypothetical
    reach: sentence
    match: >-
      according to|business model|investment thesis|as a (company|business|stock)$|what do you think|<lead> (maybe|
      perhaps)
    kinds: [category_correction]

  - means: idiom
    reach: rest_of_clause
    match: "(oh|just) (great|wonderful|joy|brilliant|perfect)|yeah right"
    kinds: [likes]

  # A trigger between two orders belongs to the second: "Check March, and from now on, use tables".
  - means: transient
    reach: start_of_sentence
    match: (?!<opener>/,/)<word>/,/(?=[and|but|so] <standing> [/,/] (<order_start>|i (want|need|'d like) you) <word>)
    kinds: [rule]

  - means: transient
    reach: sentence
    match: <just_now>
    unless: not (just|only) ...
    kinds: [rule, display_preference, language_preference, detail_preference]

  - means: transient
    reach: rest_of_sentence
    match: >-
      <lead> (for the next <count> (questions|messages|<answers>|minutes)|until (i|we) finish this|(during|while we do)
      this|just for this (chat|conversation))
    kinds: [rule, display_preference, language_preference, detail_preference, nickname]

  # A maxim, and no order to the assistant.
  - means: quoted
    reach: rest_of_sentence
    match: >-
      <lead> (lesson learn(ed|t)|moral of the story|(pro|top|life) (tip|lesson)|life hack|the [<word>] (guide|handbook|
      manual) /:/)
    kinds: [rule]

  - means: transient
    reach: clause
    match: >-
      today|tonight|this (week|weekend|morning|afternoon|evening)|tomorrow|for (the|a) (day|week|weekend|night)|
      on (holiday|vacation)|for (this|the) (conference|visit|party)|until <weekdays>
    unless: (started|start|starting|moved|joined|signed|as of|from|got) ...
    kinds: [location, likes, dislikes, diet, goal]

  - means: transient
    reach: sentence
    match: >-
      (just|only) for <count> <time_unit>|for (<count> (days|nights)|a (fortnight|week))|(stay|stays) in <word> (when|
      if)|babysit*|sleepover|(kids|children) (staying|tonight|to (teach|feed|entertain)|at (the|a) party)|adults[-] only
    kinds: [location, life_situation]

  - means: transient
    reach: clause
    match: "(?<=working (at|from) <word> [<word>]) (today|this (morning|afternoon))"
    kinds: [employer]

  # "Draft a note to the plumber. Keep it short." sets the style of that note alone.
  - means: transient
    reach: rest_of_message
    match: <one_task> (?!/[\s\S]{0,600}?/ <lasting>)
    kinds: [detail_preference, language_preference]

  - means: transient
    reach: sentence
    match: >-
      it's for <a>|it's <a> [<word>] <text_noun>|(i'm|i am) (about to|in a (hurry|rush|meeting)|running late|driving|
      boarding)|(only have|got) <count> minutes
    unless: <lasting> ...|... <lasting>
    kinds: [detail_preference]

  # The wish is for the thing in hand, or for one reader.
  - means: transient
    reach: sentence
    match: >-
      (in|on|for) (this|that) <text_noun>|(it|this) (fits|(has|needs) to fit)|
      so i can (text|tweet|paste|send|forward|print) (it|this|that)|(it's|this is) for my (<relations>|<jobs>|landlord)
    unless: <lasting> ...|... <lasting>
    kinds: [detail_preference, language_preference, display_preference]

  # Said of a feeling, or of someone's habit with words.
  - means: idiom
    reach: clause
    match: "already|just (thinking|looking|reading)|with (excitement|joy|worry|envy|choice|options)|of (this|it|all)"
    kinds: [symptom]
