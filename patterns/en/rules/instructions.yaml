# Standing instructions.
language: en
macros:
  # Triggers.
  standing: >-
    from (now on|here on|here on out|here onward[s]|this (point|moment)) [on|out|in|forward]|(form|frm|fom) (now|here)
    [on]|
    from (now|here|today|this day) (onward[s]|forward)|from today on|(?<!<time_unit>|hours|minutes) from now|(going|
    moving|goin) (forward[s]|fwd|foward)|in [the] (future|futur|futre|furture)|from today (?=/,/)|from here (?=/,/)|
    after (this|today) (?=/,/)|henceforth|hereafter|(next|nxt|nex) (time|tym) [round|around]|for (future reference|
    the future|next time)|as a [general|standing] (rule|instruction|policy)|from (today|here) (?=$)|
    until (further notice|i say otherwise)|starting (now|today)|(for|in) (all future <word>|
    (future|all [of] our) (chats|conversations|sessions|answers|replies|responses))|(as of|effective)
    (now|today|immediately) (?=/[,:]/)|[the] next time and (every time|always) [after [that]]|now and
    (in [the] future|always|forever)|앞으로는|fremover
  # Triggers that as often only name a time.
  some_day: in [the] future|[for] next time [round|around]|for (the future|future reference)
  rule_label: >-
    (new|add a|add this|add the|save this|save a|make it a|make this a|make a|here's a|one|another|house|ground|
    standing|general|permanent|golden|hard|firm|important|simple|i have (one|a)|set a|add|save) [new]
    (rule|instruction)|here's <a> <word> rule|rule|save [this|that|
    my] [as] feedback|feedback|save (this|that) as a rule|standing (order|request)|(make|let's make) (this|it)
    (permanent|standard|a habit)|consider this <a> [<word>] (rule|instruction)|remember for next time|let it be a rule
  remember: >-
    remember|remeber|rember|(keep|bear) in mind|(make|take) a note [of (this|that)]|note [this|that] down|note|
    don't forget|do not forget|jot [this|that] down|file (this|that) away|(hold on to|store|log) this [fact|detail]|
    keep a (record|note)|worth remembering|save this|write (this|that) down|memori(s|z)e|for your (records|notes)|
    note to self
  # The first words of an order.
  order_start: >-
    [<please>] [first] (<always>|never|don't|do not|no|stop|avoid|only|<command_verbs>|<task_verbs>|
    (less|fewer) <word> $|i'd rather you|when|
    whenever|if|before|after|every|each|all|any*|you (should|must|need to|can|have to|are to|will|shall)|let's|
    we (use|always|never|don't|should|only))
  # A remark that ends the message and is no part of the order.
  sign_off: >-
    [/,/] ((if|in case|not that|idk if) (that|it) (makes (sense|any difference)|helps|matters|'s ok)$|just so you know|
    so (bear|keep) that in mind)|(?<!(if|when|whenever|time|unless) /[^,]{1,100}/)and (i'm|that's|i'll) <word>
  would_rather_you: (i'd|i would) (rather|prefer) [that] you (?!didn't|were|would)
  stating_verb: >-
    <be>|was|will|looks|seems|has|gets|goes|comes|might|could|may|can|would|should|means|depends|stays|remains|becomes|
    belongs|takes
  # An order with no trigger: "Always ask first", but not "Never mind" or "Always a pleasure".
  habit_order: >-
    (<always> [/,/ <always>]|never [[/,/] ever]|don't ever|do not ever|under no circumstances [should you|
    are you to] [ever]|(at no point|
    on no account) [should you] [ever]) [to] (?!say (never|die)|change$|mind|give up|stop (learning|believing)|
    be closing|look on the|ask a (woman|lady|man)|do today|go shopping|judge a|bite the|look back|trust a|let me forget|
    forget (where|who)|put off|go to bed|remember (that|this)|run out|thought|been|seen|get
    (enough|to|any|round|around|tired|bored|sick|old|<a> <symptoms>)|(end|wind) up|make it (on time|to|past|home|
    through)|find (time|the time|anything|my)|(forget|lose|leave) my|think (about|of) (it|that|him|her)|take (ages|
    forever)) (<command_verbs>|<rarer_verbs>)
  # "Never use emojis, they annoy me": a remark after the order, unless a condition came before the comma.
  trailing_reason: >-
    [/,/] so (?=(i|we) (don't|can|know|never|won't))|/,(?=\s)|\s[–—-](?=\s)/(?=[and] (i'm|i am|i've|
    i (?!want|need|mean|prefer|expect|like)|they|it's|
    it (?!should|must|means|needs|has)|that's|that (was|broke|cost|caused)|we're|my <word> (is|are|can't|
    hates)))(?<!(if|when|whenever|time|unless|before|after) /[^,]{1,100},/)

lexicons:
  # Orders only after "always" or "never". Kept out of `command_verbs`, which many templates spell out.
  rarer_verbs: >
    (double|cross|sanity|spell|fact|type)(-| )(check|space|reference), auto[-](merge|commit|format|correct|renew|send|
    fix), re[-](run|read|check|use|name|base|start|install|generate), account for, acknowledge, adjust, advise, align,
    amend, analy(s|z)e, arrange, assign, benchmark, blame, bundle, bury, bypass, classify, combine, compile, compute,
    condense, consult, criticize, deprecate, diagnose, dismiss, divide, downgrade, duplicate, embed, emphasi(s|z)e,
    enable, enclose, encrypt, enforce, exaggerate, expand, export, favo[u]r, fetch, fill, filter, guilt[-trip],
    identify, imply, indicate, inform, initiali(s|z)e, inline, insert, introduce, italici(s|z)e, itemi(s|z)e, justify,
    lump, minimi(s|z)e, moralise, moralize, multiply, nest, normali(s|z)e, optimi(s|z)e, organi(s|z)e, outline,
    override, paste, pitch, preach, prepend, presume, pressure, preview, prompt, purge, raise, redo, reject, release,
    render, request, require, reset, resolve, restate, restrict, retain, sanitise, sanitize, scold, select, shame,
    silence, stage, stash, strip, structure, submit, summarize, suppress, swallow, tailor, trim, undo, upgrade, upsell,
    volunteer, withhold

types:
  rule:
    like: command_rule
    until: >-
      (<why_label>|<how_label>) /:/|<because>|<trailing_reason>|/,/ [and|but|so] [now] (?=(can|could|would) (you|
      u))(?<!(if|when|whenever|time|unless|before|after) /[^,]{1,100},/)|<sign_off>
    trim_start: >-
      <please>|<can_you>|<would_rather_you>|to (?=<always>|never)|you (?=<command_verbs>)|rule /:/|
      (make sure|be sure|remember|try) (to|
      you|that you)|that|though|<pause>
    trim_end: <please>|(thanks|thank you) [a lot|so much|in advance]|cheers|lol|got it|understood|ok|okay|/\s[\/|]/
    require: <word> /\s/ <word>
    reject: >-
      <hearsay>|^(great|good|nice|excellent) (job|work|answer|one)|^well done|^(loser|winner)|^[<always>] <word> (it|
      them|this|that) (that way|this way|like (this|that))$|^<always> do (this|that)$
  order:
    like: rule
    require: >-
      ^(<order_start>|i (want|need|'d like) (?!to (?!be (told|warned|asked|alerted|notified)))|i (prefer|ask|say|paste|
      send|mention|give)|i (want|'d like) to see ... <layout_words>|/[^.]{1,60}/ (should|must|needs to|need to|has to|
      (is|are) to be))
    reject: >-
      ^i (need|want) (the|some|more) (practice|practise|help)|^(all|every*|any*) ... (will|was)|^you will
      (be|act|play|pretend|find|see|need|have|get|notice|know)|
      ^(no (worries|problem|idea|one)|be (a|an|the)|look (like|forward))|^<word>$|^do (you|u|i|we)|^remember (this|that|
      me|it)$|^note to self|^any (tips|ideas|advice|thoughts)|<hearsay>|^no more <word> for me|^/[a-z]+s/ should (stay|
      remain|get|keep)|(i'll|i will) (?!ask|tell|say|let)
  # After a trigger and a comma, any word that has the form of a bare verb will do.
  open_order:
    like: order
    require: >-
      ^(?!<function_words>|<adverb>|[<word>] [<word>] <word> <stating_verb>)/(?-i:[a-z-]{3,})(?<!ing|ed|[^s]s|ly)/
      <word>

rules:
  - id: en.rule.trigger_first
    kind: rule
    scope: sentence
    priority: 10
    ignore: [question, negation]
    match:
      - >-
        (<request> [let's agree [that]]|/[,:;–—-]/|and|but|so|also) [<please>] (?!next time (i|you|we|u))<standing>
        [<pause>] {rule:order}
      - >-
        (?<!<languages>|<brief>|^<command_verbs> /[^,.;:–—-]{1,80}\w/(?<!and|but|so|also|please)|<word>'s|the|my|is|
        maybe|until|till|you|(said|says|told (me|us)) [that]) <standing> (?!i|we) [/,/ and this (matters|
        is important)] [<pause>] {rule:order}
      - <request> <standing> /[,:]/ {rule:open_order}
      - >-
        <lead> [the] {rule:rule=next time (?!i'll|i will|we'll|we will)(i|you|we|u|(<determiner>|something|
        there's) (?=/[^,]{1,60},/)) (?!meet|see (him|her|
        them))/[^,]{1,80}/ [/,/] (?<!will|'ll|to|i|we|^next time (i|we) <word>)(?=<order_start>) /.+/}
      - >-
        <request> <rule_label> [for (you|us|<word> <word>)] (/[:–—-]/|that|to|/,/) (?!<determiner> <word> (said|was|is|
        were)){rule}
      - >-
        <request> (make it a (habit|rule|point|policy)|make a (habit|point) of|get (in|into) the habit of|
        your default [<standing>] should be|by default [/,/]) [to|of|that] {rule}
      - >-
        <request> <remember> [this|that] [<pause>]
        {rule:rule=(to <always>|to never|<always>|never|don't|do not|no|you (should|must)) /.+/}
    unless: >-
      (we|i) should (try|go|visit|meet|eat|stay|bring|take)|no more excuses|
      should (rise|fall|drop|improve|go (up|down)|be (fine|ok|easier|cheaper))
    optional: &reasons
      - <why_label> /:/ {why:labelled}
      - <because> (?!/[^.]{0,200}?/ <please> /[^.]{0,100}?/ <standing>){why:labelled}
      - <trailing_reason> {why:labelled}
      - <how_label> /:/ {how_to_apply:labelled}
      - <lead> {how_to_apply=(when|whenever|if) /[^,]{3,80}?/} [/,/] <standing> /,/
    message: &labelled_reasons
      optional:
        - <why_label> /:/ {why:labelled}
        - <how_label> /:/ {how_to_apply:labelled}
        # A plain statement that is all that follows the order is its reason.
        - ^/[^.!?]{5,200}\./ (?=i|i'm|we|they|it|it's|other|my|our) {why:labelled=/[^.!?:]{8,100}/}(?=/\.?\Z/)
    examples:
      From now on, squash before merging, because history matters: {rule: squash before merging, why: history matters}
      "New rule: no meetings on Fridays": {rule: no meetings on Fridays}
      Next time a test fails, show me the failure: {rule: "Next time a test fails, show me the failure"}
    counter_examples:
      From now on I'm walking to work: nothing
      See you next time: nothing
      Next time I go to Rome I want to see the Forum: nothing

  - id: en.rule.trigger_last
    kind: rule
    scope: sentence
    priority: 10
    ignore: [question, negation]
    match:
      - <request> {rule:order} [/,/ [and|but|so]] <standing> (?=$|<because>|<please>|/,/|ok|thanks)
      - >-
        <request> {rule:order} [<pause>] [and] (remember (that|this)|make that a rule|that's a rule|
        save (that|this) as a rule|(that|this) (goes for|applies to) (all|every|any) [<word>] <word>)$
    optional: *reasons
    unless:
      - >-
        (that|because) <standing> [/,/] (<order_start>|i (want|need|'d like))|(see|talk to|catch) you|
        until next time|(try|do) (better|again|harder)|<wh> ... in [the] future|
        (will|might|could) ... in the future|<lead> when <auxiliary>
      # The trigger belongs to a clause that is no order.
      - >-
        (?<!if|when|whenever|whether|what)
        (i'll|we'll|they'll|it'll|you'll (need|want)|(i|we|they|it|he|she) (will|won't|might|may|can|could|am going|
        are going|need (it|this|them|to))|so [that] (i|we|they|it|this)|(i'm|we're) (going to|gonna)) /[^,]{0,80}?/
        <some_day>$
      - >-
        (saying|announcing|explaining|(tell|telling|inform|let|remind) (?!me|us)<few_words> that) /[^,]{3,80}?/
        <standing>$|(how|what) /[^,]{1,50}?/ (will|look[s] like) /[^,]{0,50}?/ <standing>$
      # One thing is asked for, and the trigger says what it is about.
      - >-
        <request> (make|write|create|draft|prepare|build|suggest|recommend|find|give me) (<a>|some) /[^,]{1,50}?/ for
        (next time|the future)$|(tips|advice|ideas|ways|strateg(y|ies)|plan|risks|outlook|forecast) (to|for|on)
        /[^,]{0,50}?/ (in [the] future|next time|(going|moving) forward)$|set in the future|
        <request> give me [some] (tips|advice) (to|for|on)|
        (?<!me|you|sure|remember|forget|need|have|want|try|going)to (use|try|say|ask|bring|wear|cook|make|do|take)
        [for] next time$
    examples:
      Use metric units from now on: {rule: Use metric units}
    counter_examples:
      Better luck next time: nothing
      Book the usual room, we might go elsewhere next time: nothing
      Remember the steps for the export, I'll need them in the future: nothing
      Make a packing list for next time: nothing
      Tell the team that lunch is at one from now on: nothing

  - id: en.rule.trigger_next_sentence
    kind: rule
    scope: message
    ignore: [negation]
    match:
      - >-
        <request> (here's <a> [<word>] rule|(new|one|another|house|standing) rule) [for (you|us|the future)] /\./
        {rule:order=/[^.!?\n]{5,300}/}
      - >-
        (^|/[.!?]\s/) {rule:order=/[^.!?\n]{5,300}/} /[.!]\s/ [<please>] (remember (that|this)|
        make (that|this|it) a rule|
        save (that|this) [as a rule|as feedback]|keep (that|this) in mind|do that|<always>|every time|<standing>|
        (that's|that is|this is|consider that) <a> [<word>] (rule|instruction)|(that|this) (goes for|applies to)
        (all|every|any) [<word>] <word>) [<standing>] [<please>]$
    examples:
      Cite page numbers. Remember that for next time.: {rule: Cite page numbers}
      Ask before deleting. That goes for every session.: {rule: Ask before deleting}
    counter_examples:
      It rained. Remember that?: nothing

  # Standing orders without a trigger phrase.
  - id: en.rule.habit
    kind: rule
    scope: sentence
    ignore: [question]
    match:
      - >-
        <lead> (?=(whenever|every time|each time|any time|anytime) (i|you|u|we|(<a>|my) [<word>] (bill|payment|charge|
        transaction|test|build|budget|balance|<desk_things>)) /[^,]{1,80},/ [<please>] (<always>|never|don't|
        (?!get)<command_verbs>)) {rule}
      - >-
        <lead> (?=(whenever|every time|each time|any time|anytime) (you|i ask|i say|i paste|i send|we (talk|
        discuss)) /[^,]{1,60}?/ <word> (use|add|include|show|give|make|keep|run|put|ask|tell|check)) {rule}
      - >-
        <lead> (?=when you (list|show|give|write|quote|suggest|recommend|summari(s|z)e|mention|explain|calculate)
        (?!this|that|it|the|them|up)/[^,]{1,60},/ [<please>] (<command_verbs>|don't)) {rule}
      - >-
        <lead> (?=when i (say|write|type|ask for|ask about|paste|send) /[^,]{1,60}/ [/,/] (i mean|assume|treat|it means|
        use|give me|/,/ (don't|just|only))) {rule}
      - >-
        <lead> i (?=(never|don't ever) want (you to|to (see|hear|get) (?!him|her|them|you|it|that|this|another|my)))
        {rule}
      - >-
        <request> (?=(don't|do not) (suggest|recommend|call me|mention|ask|bring up|use (?!that|this)|tell me|say|show|
        offer) /[^,]{2,80}/ [/,/] (again|anymore|any more|ever)$) {rule}
      - <lead> (?=(when|if|before|after|for|in) /[^,]{1,80},/ [<please>] <habit_order>) {rule}
      - >-
        <request> (?=no more /[^,]{3,40},/ ever|(stop|quit) (apologi*|using (?!my)|adding|saying|suggesting|asking|
        calling|telling|putting|starting|ending|recommending|including|giving|repeating|being so|assuming|
        rounding)) {rule}
      - >-
        <request> (?=(?!do (you|u|i)|wait)(<command_verbs>|don't) /[^,]{3,80}/ [/,/] (every time|always$|
        whenever (i|you)|at all times|in (all|every) [of] [your] <answers>)) {rule}
      - >-
        (<request> [(make sure|be sure) (to|you|that you)|you (should|must|need to|are|'re)|
        promise [me] (you'll|you will|to)|it's (important|essential|vital|crucial) [to me] [that] you]|/[,:;–—]|\s-/
        [and|but|so] [<please>]|please|and please) (?=<habit_order>) {rule}
      - <request> (?<=if you [could]) (?=never <word>) {rule}
      - >-
        <lead> (?=(whenever|wherever) possible /,/ [<please>] <command_verbs> (?!my)|if i ever (ask|say|mention|try|
        start) /[^,]{1,60},/ [<please>] (don't|<command_verbs>)) {rule}
      - >-
        <lead> (?=you (are not|aren't|'re not) [ever] to /[^,]{3,80}/ [/,/] ever$|[all] [<word>] (tests|commits|code|
        prs|changes|<answers>|emails|drafts|sources|recipes|migrations) must (always|never) <word> (?!... /\?/)) {rule}
    optional: *reasons
    message: *labelled_reasons
    unless:
      - >-
        what does (that|this|it) mean|is (that|this) (good|bad|true|right|sound)|
        is what <determiner> <word> (says|said)|rule (/\d+/|one|number) of
      # A title: Never Let Me Go.
      - /(?-i:(?:Never|Always)(?:\s[A-Z][a-z]+){2})/
      - >-
        <lead> (i|he|she|they|we|my) ... /,/ (<always>|never)|myself$|used to say|(said|says) <my>|
        (is what|as) (they|my|he|she|people)|(goes|is) the (saying|motto)|that's me$|story of my life|
        ^stop <word> /,/ i|stop being so (funny|nice|kind|sweet|modest|cute|good|silly)
      # A fault that recurs: its subject only looks like a verb.
      - ^(whenever|(every|each) time) /[^,]{1,80},/ <word> [<word>] [<word>] (fails|freezes|crashes|hangs|breaks|goes)
    examples:
      Never suggest crypto: {rule: Never suggest crypto}
      Whenever I paste a log, quote the first error: {rule: "Whenever I paste a log, quote the first error"}
      When you list options, put the cheapest first: {rule: "When you list options, put the cheapest first"}
      Never, ever auto-merge a release: {rule: "Never, ever auto-merge a release"}
      It's important that you always cite sources: {rule: always cite sources}
    counter_examples:
      Never mind: nothing
      Always a pleasure: nothing
      Never lend to friends, they say: nothing
      Never get enough sleep these days: nothing

  - id: en.rule.without_text
    kind: rule
    scope: message
    ignore: [question]
    match: >-
      <request> (remember this|save [this|my|some] feedback|(add|save|make|create) a [new] rule|new rule|add rule)
      [for me] [<please>]$
    examples:
      Add a rule: {}
    counter_examples:
      Do you remember this?: nothing
