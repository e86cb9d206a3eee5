# What someone is building or writing.
language: en
types:
  stated_project:
    until: >-
      /(?<!\w-)/<phrase_end>|in my (spare|free) time|in (the|my|our) (driveway|garage|shed|garden|basement|evenings)|on
      the side|this (year|month|week)|for (fun|work)
    reject: >-
      ^(<deictic>|the (project|app|code|site|backend|frontend)$|due|late|done|going|behind|over|not|in|on|
      a (mess|nightmare|disaster)|<adverb>|broken|failing|stuck|finished)|(today|tonight|tomorrow)$
    max_words: 14
  long_project:
    like: stated_project
    reject: >-
      <text_noun>|list|budget|plan|agenda|presentation|report|backup|database|password|subscription|itinerary|playlist|
      quiz|confidence|life|image|index|container|cache|package|hamper|basket|gift|order|outfit|meal|lunch|dinner|snack|
      headache|<symptoms>|habit|theory
  project:
    like: stated_project
    require: >-
      ^(<a>|<my>|the) [(?!to|for|about|of|with|in|on)<word>] [(?!to|for|about|of|with|in|on)<word>]
      [(?!to|for|about)<word>] [(?!to|for|about)<word>] <projects>

rules:
  - id: en.project
    kind: fact
    set: {predicate: project}
    match:
      - >-
        (working on|(started|launched) (?=<a> (podcast|blog|newsletter|channel))|building|developing|writing|making|
        setting up (?=<a> [<word>] (shop|store|business|blog))|creating|designing|renovating|restoring|launching|
        coding) {content:project}
      - >-
        (putting together|compiling|knitting|crocheting|sewing|developing|prototyping|composing) (?=<a>|<my>)
        {content:long_project}
      - (?=(restoring|renovating|rebuilding|refurbishing) (<a>|<my>)){content:long_project}
      - >-
        <my> [current|new|main|latest|big] [side|pet|passion|hobby] project [right now|at the moment] (is|'s|/:/)
        {content:stated_project}
      - >-
        (in the (middle|process) of|part[-] way through|halfway through) (?=(porting|migrating|rewriting|redesigning|
        converting) (<a>|<my>|the)) {content:long_project}
      - >-
        (taken on|started|<have>) <a> [big|new|little] [side] project /[,:–—-]/ (?=<a>|<word>ing
        <determiner>){content:stated_project}
      - >-
        (?=(porting|migrating|rewriting) (<a>|<my>) /[^,.]{3,60}/ (to|in) (?!<companies>|<banks>|
        <places>)<Word>){content:stated_project}
      - (what|the thing) (i'm|i am|we're) (building|working on|making|writing) is {content:project}
    examples:
      I'm building a habit tracker app for nurses: {content: a habit tracker app for nurses}
      my side project is a sourdough calculator: {content: a sourdough calculator}
    counter_examples:
      I'm writing an email to my landlord: nothing
      I'm working on it: nothing
