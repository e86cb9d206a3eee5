# How long answers should be.
language: en
rules:
  - id: en.detail.less
    kind: detail_preference
    set: {level: less}
    ignore: [question, negation]
    match:
      - <instruct> (keep|make) [all] (your|the|ur|my) <answers> [<adverb>|much|nice and] <brief>
      - >-
        (<instruct>|<always>) (keep (it|things|everything|them|<answers>)|be|stay|answer)
        [<adverb>|much|way|a lot|nice and|as]
        (<brief>|briefly|concisely) [as (possible|you can)] <preference_end>
      - >-
        (<instruct> [give [me]|use|write]|<prefer>|i need) [much|<adverb>] (<brief> [[and|/,/] [more] <word>] <answers>|
        (less|fewer) (<detail>|text|words|waffle|fluff|talk)) <preference_end>
      - <prefer> [it (when|if) you keep] (it|things|[my|your] <answers>) [kept|to be] <brief>
      - i prefer ([it (when|if) (you're|you are)] <brief>) <preference_end>
      - >-
        <instruct> (keep|limit) [all] [your] <answers> (to|under) [<a>]
        (<the_gist>|<count> (sentence|line|paragraph)[s])
      - >-
        (your|ur|yer|the|these) <answers> (are|is|r|have been|tend to be|(?<=find your <word>))
        [<adverb>|way|far|much|getting] (too|a bit|so|kinda|rather) (long|wordy|verbose|detailed|lengthy)
      - >-
        (you're|you are) [being] [way|far|much] too (wordy|verbose|long[-] winded)|
        you (talk|write|explain) [way] too much|<lead> [way|that's] too (much (detail|text)|wordy|verbose)
      - >-
        (<instruct>|<lead> (can we|let's)) ((cut|skip|drop|spare me) the (fluff|waffle|details|essays|lectures|
        long explanations)|
        get [straight] to the point|(stop being|don't be) [so|too] (wordy|verbose|long[-] winded|chatty)|
        stop (rambling|ramblin|yapping|waffling|over[-] explaining))
      - (don't need|don't want|no need for) (so much|that much|all the|long|lengthy) (<detail>|<answers>)
    unless: <lead> (short|quick|brief) (answer|reply) /:/
    examples:
      Keep your replies brief: {level: less}
      less detail: {level: less}
    counter_examples:
      Make this email shorter: nothing

  # Complaints and fragments, which need no verb of request.
  - id: en.detail.less.loose
    kind: detail_preference
    set: {level: less}
    scope: sentence
    ignore: [question, negation]
    match:
      - >-
        ((?<!<a>)(<brief>|one[-] (line|sentence)) [<word>] <answers>|<answers> [<adverb>|nice and|as] <brief>)
        (?=<preference_end>|are|work|suit|is|would (be (better|great|nice|good)|help|suit))
      - (your|ur) <answers> [to|should|could|need to|must] be [<adverb>|a lot] <brief> <preference_end>
      - >-
        (less|fewer|not so much|not as much|too much|too many|minimal|enough with the|without the|no more|
        no (?!words|text|detail*)) (<detail>|words|text|waffle|fluff|preamble|rambling|yapping|padding|essays|walls of
        text)
        (?=<preference_end>|in)
      - >-
        (<the_gist>|just the answer|keep it <brief>) ... (<standing>|<always>|by default|in general|permanently|
        for good)
      - >-
        (<standing>|<always>|by default|in general) [/,/] [i] [<adverb>]
        (want|give me|need|prefer|stick to|keep it to|just) [just|only] [the] <the_gist> <preference_end>
      - >-
        i prefer [just] the <the_gist>|<the_gist> (is|are|will be|will do) [<adverb>] (plenty|enough|fine|all i (need|
        want)) (?=[for me]$|whenever|<lasting>|for most)
      - >-
        (value|prefer|like|want|appreciate|side of|aim for|go for|favo[u]r) (brevity|conciseness)|(cut|trim|pare|halve|
        reduce) [down] [the (length|size) of] your <answers>|(tone|dial|cut|scale) (down|back) [on] the (<detail>|
        length|verbosity)|(shorten|trim) your <answers>
      - >-
        (don't|do not|no need to|stop|quit) (over[-] explain*|overexplain*|(explain*|writ*|talk*|giv* me|go* into)
        (everything|so much|too much|essays|walls of text|such long)|ramble)|(stop with the|enough with the|no more|no|
        skip the|
        (never|don't|stop|avoid) [give|giving|write|writing] [me]) (long|lengthy|wordy) <answers>|(explain|write|say|
        talk) less|(hate|dislike|can't stand|don't like|don't read|not a fan of) (long|lengthy|wordy) <answers>
      - >-
        <brief> is how i (like|want) (my|your) <answers>|(less|lower|reduce|cut) [the] (level|
        amount) of detail <preference_end>|<lead> [<standing> [/,/]] (shorter|briefer|brevity|short and sweet|short|
        concise) [is better|is fine] [/,/] (<please>|<standing>|<always>)
    unless: >-
      <about_one_thing>|(hate|dislike|don't (like|want)|not|stop|tired of) [<word>] [<word>] (<brief>|less)|
      too (short|brief)|(rather have|side of|prefer|no such thing as|never) too much
    examples:
      Way too much waffle, honestly: {level: less}
      Short answers work best for me: {level: less}
    counter_examples:
      The exam has short answers: nothing

  - id: en.detail.more.loose
    kind: detail_preference
    set: {level: more}
    scope: sentence
    ignore: [question, negation]
    match:
      - >-
        (<thorough> [<word>] <answers>|(more|extra|lots of|plenty of) <detail>|explain (more|everything (fully|
        thoroughly))|elaborate [more]|go deeper|as much detail|the (full|whole) (picture|reasoning|
        explanation)) ... (<standing>|<always>|every time|by default|in general|generally|in [all] [of] your <answers>)
      - >-
        (<standing>|<always>|by default|in general) ... ([the] <thorough> <answers>|(more|extra|full) <detail>|
        explain more|
        elaborate|go deeper|(in|into) [more] (detail|depth)|explain [things|everything] (fully|thoroughly)|
        the (long|longer|full|fuller) (version|explanation|answer)) <preference_end>
      - >-
        (step up|increase|raise|up) the [level of|amount of] detail <preference_end>|(more|extra) [<word> and] <detail>
        (in|to) (your|ur|all) <answers>|i'm <a> detail[s] (person|guy)
      - >-
        (like|love|enjoy|prefer|appreciate|value|learn best (from|with)) [it when you (give|
        go into)] (<thorough> <answers>|[lots of|a lot of|plenty of|loads of|more|the] detail[s]|depth|deep dives|
        thoroughness) <preference_end>
      - >-
        (like|love|prefer|appreciate) it (when|if) you (explain [things|everything|it]|go)
        (in [more] (depth|detail)|deep|deeper|thoroughly|fully)
      - (your|ur) <answers> (to be|should be|could be|need to be|can be) [<adverb>|a lot] <thorough> <preference_end>
      - >-
        (don't|do not) (be so (brief|terse|short)|skimp on [the] <detail>|hold back on [the] <detail>|
        spare [me] the details|hold back in your <answers>)|(want|wants|like|likes) every [last|little] detail <stop>|
        you're [being] too (brief|terse)
      - <thorough> <answers> (are better|work (best|better)|suit me|help me)
    unless: >-
      <about_one_thing>|(hate|dislike|no|not (?!only|just)|don't (?!be so|skimp|hold|spare)|never|stop|avoid|skip) ...
      (<thorough>|more|detail*|depth|elaborate)
    examples:
      Go deeper from now on: {level: more}
    counter_examples:
      Elaborate on this paragraph: nothing

  - id: en.detail.more
    kind: detail_preference
    set: {level: more}
    ignore: [question]
    match:
      - >-
        (<instruct> [give [me]|use|write|go into|include|add|provide]|<prefer>|i need) [much|<adverb>]
        (<thorough> [[and|/,/] [more] <word>] <answers>|(more|lots of|plenty of|extra|full) <detail>) <preference_end>
      - (<instruct>|<always>) (be|(make|keep) [all] (your|the) <answers>) [<adverb>|much] <thorough> <preference_end>
      - <instruct> explain (things|everything) (in more <detail>|in <detail>|more [thoroughly|fully]|thoroughly)
      - (your|ur|these) <answers> [are|is|r] [<adverb>|way|far|much] too (short|brief|terse|shallow|thin)
      - (<prefer>|err on the side of) too much detail|the more detail the better
    examples:
      I prefer thorough answers: {level: more}
      More detail please: {level: more}
    counter_examples:
      More detail on the second point: nothing
