# Conditions, scenarios and role play.
language: en
cues:
  - means: hypothetical
    reach: rest_of_sentence
    match:
      - >-
        (i|we|he|she)/'d/ (?=live|be (?!more comfortable|happier|grateful)|have|earn|make|owe|work|put)|if|unless|
        in case|in the event (that|of)|on the off[-] chance|assuming|presuming|providing (?=i|we)|provided|
        what happens when|act like|<lead> (next year|by /[2-7]\d/) [/,/] (?=i'm /\d\d/|i have|
        we have)|say for a (moment|second|minute)|as though|even if|wish|in a (scenario|world|
        situation)|in theory|ideally [/,/] (?=(i|we) (have|earn|make|live|work))|<lead> (in <count> years ['|
        time] [from now]|by (next year|then|/20[2-9]\d/)) [/,/] (?=i'm|i am|i have|we're|we have|i earn|i live)|
        (recommend|recommends|suggest|suggests|advise|advises) [that] (?=i|we)
      - >-
        (?<!feel|feels|felt|seems|looks|sounds|it's|and|so|but|^) like (?=i'm|i am)|<lead> (say|should|were) (?=i|i'm|
        we|my)|(/[,:]/|and|now|just) say (?=i|i'm|we|my)|for (example|instance)|as an example|e.g
    unless:
      - if (it|that|this) (helps|matters|makes (a|any) difference|'s relevant|is relevant|changes anything)
      - >-
        if (you|u) (must|need to|want to|could|can|don't mind|didn't)|if (you see|(it|<determiner> (transaction|charge|
        line|statement|payment)) says|possible|i'm honest|needed|relevant)|it if you|(comfortable|happier|
        easier [for me]|better|best|more|help [me] [a lot]|grateful) if (we|you|u)
      - (just in case|in case (it|that|you)) ...
      - if (you|u) (need|want) (it|that|them|the <word>)|if (you're|you are) (wondering|asking|curious|interested)
      - >-
        (sorry|apologies|forgive me|excuse me|sure|know|wondering|wonder|ask|see|check|(figure|figuring|work|working|
        find) out|decide|deciding|tell me) if|(?<=(out|decide|know|sure|wondering) if ... or)if
    until: but|because|since|given|considering|(i|we) do have
    except_kinds: [rule, reminder, note]

  - means: hypothetical
    reach: rest_of_clause
    match: >-
      (when|whenever|once|until|till|til|before|b4|(?<!look|looks|looking)after|by the time|as soon as|the day)
      (?=i|i'm|we|my|he|she)|^(once|when) the <word> <word>|(hope|bet) (?=i|i'm|we)|might|would have|could have
    until: /[,:]/
    except_kinds:
      - rule
      - reminder
      - note
      - relationship
      - display_preference
      - language_preference
      - detail_preference
      - merchant_alias

  - means: hypothetical
    reach: rest_of_message
    match:
      - >-
        (^|/[.!?]\s/) [so|ok|now] [/,/] say (?=i|i'm|we|my)|improv|(rehearsing|practising|practicing) (my lines|
        <a> [<word>] interview)|for (a class|the purposes of this) (exercise|demo|example)|in an alternat* (timeline|
        reality|universe|life)|mock (interview|call|negotiation)|(monologue|dialogue|bio|backstory) for <a> [<word>]
        character|^(case|profile|persona) /\d/|character sheet|be my (interviewer|date|boss|customer|patient|examiner)|
        (fast|flash)[-] forward|(it's|it is|the year is) /20[3-9]\d/|in my dream[s] last
      - >-
        stress[-] test (this|it)|worst[-] case [scenario] /[:.]/|case study|vignette|fictional|
        fictitious|imaginary|make[-] believe|alter ego|cover story|backstory|in one (i|i'm)|
        (option|scenario|case|plan) (a|1|one)/[:,.]/ (?=i|i'm|we)
      - >-
        suppose|supposing|imagine|pretend|pretending|hypothetical*|let's say|let us say|assume|what if|
        thought experiment
      - >-
        role[-] play*|roleplay*|(act|acting) as (a|an|if|my|though)|in character|
        for (the sake of [the|this] (argument|calculation|example|exercise)|argument's sake)|let my <word> be
      - >-
        (made[-] up|fictional|fake|imaginary|dummy|sample|example|test)
        (numbers|scenario|person|persona|profile|user|character|customer|bio|case|sentence[s]|input)
      - (in|for) (my|the|this|our) (dream|novel|story|game|campaign|sim|screenplay|scenario|save) [/,/] (?=i|i'm|my)
      - >-
        my character|(i|i'm|i'll) (play|playing|be playing) (a|an|as) (?!lot|bit)|
        in (the sims|d&d|dnd|skyrim|minecraft|monopoly|stardew)|<lead> (picture|envision|visuali(s|z)e) (this|me|
        someone|somebody|<a>|us)|picture this
      - >-
        (run|try|model|consider|take|here's|test|play out|work through) (a|an|this|one|the following|another) [<word>]
        (scenario|what-if|example|case study)|(scenario|case study|what-if)/[:.]/
      - >-
        you (play|be) (a|an|the|my)|(i'll|i will) (be|play) the|(let's|let us) (play|make believe)|(you're|you are|
        you be|you play) (a|an|the|my) [<word>] [<word>] (<jobs>|interviewer|landlord|boss) and (i'm|i am|i'll)
      - >-
        (version|scenario|projection|simulation|model|future|world|universe|timeline|situation|case) (where|in which)
        (?=i|i'm|we|my)
      - >-
        (best|worst|base)[-] case [scenario] [/[,:]/] (?=i|i'm|we)|(different|other|new|these|some|round|pretend)
        (numbers|figures|assumptions) /[.:]/(?<=(try|run|use|with) /[^.]{1,40}[.:]/)
      - for argument['s]|just for (fun|kicks|laughs) /[:,]/|guess who|quiz time|who am i/:/
      - >-
        ^(you're|you are) (a|an|my) [<word>] [<word>] (<jobs>|interviewer|landlord|boss)/\./
        (?=(i'm|i am) (a|an|the|your))
      - >-
        (run|redo|do|model|try|rerun) (it|that|this|the (numbers|maths|math|sums)) [again]
        (as if|as though|with me|assuming)|for (illustration|the exercise|this exercise|practice)
      - >-
        (i'm|i am) (playing|cast as|auditioning|rehearsing)|my (persona|avatar|sim|oc|alias|cover) (is|/:/)|
        affirmation[s]|manifesting|(in|with) my (fantasy|daydream[s]|imagination)
      - >-
        (my|the|our) (d&d|dnd|rpg|game|new|main) character|in (an ideal|a perfect|another|a parallel)
        (world|life|universe)|two truths and a lie|((dreamt|dreamed) (?!of <word>ing)|had a dream)
      - >-
        <lead> (for (the|this|a) (demo|test)|for (testing|demo|test) purposes|on (tinder|hinge|bumble)|in my <word>
        save) [/,/] (?=i|i'm|my)|(i'm|i am) <word> in this (scenario|story|game)
      - >-
        (write|answer|talk) (as|in the voice of) (a|an|my|if)|in [the] first person|
        from the (perspective|point of view) of
    unless: >-
      (people|they|everyone|folks|i|i'd|don't|never|can|can't|not|you|hard to|safe to|that|which|who|would|could|
      they all|/[a-z]{3,}s(?<!let's|lets|plus|always)/) (suppose|imagine|assume|pretend)|always assume|
      imagine my (surprise|shock|horror|delight)
    until: in reality|in real life|irl|for real|seriously though|really though
    except_kinds: [rule, reminder]

  - means: hypothetical
    reach: start_of_message
    match:
      - >-
        none of (that|this|it|which) (is|'s) (real|true)|(that|this|it) (is|'s) [all|just|purely]
        (made[-] up|hypothetical|fiction[al]|an example|pretend|a joke|a lie|not (real|true|me))
      - >-
        (what|who) am i /\?/|none of (that|this|it) (has happened|is happening|applies)|
        (hasn't|has not) [actually] happened
      - >-
        (that|this|it) (is|'s) [all|just|pure|only] [a] (fantasy|daydream|wishful thinking|make[-] believe)|
        in (this|our) role[-] play|in my (head|imagination)$|in (this|that) scenario
        [anyway]$|in the (story|novel) i'm
        writing$|then i woke up
      - >-
        /[.?]\s/ (how (old (is|will <proper>|was <proper>)|many [<word>] (in total|altogether|are there|(does|do) (he|
        she|they|<proper>) have))|who (is older|earns more|pays more))|solve for|show (your|the) working[s]$
      - >-
        (not|aren't) [my] real (numbers|figures)|made[-] up (numbers|figures)|hypothetically [speaking]$|
        (that's|that is|which is) (my|the) (character|persona|backstory|cover story)
    except_kinds: [rule, reminder]
