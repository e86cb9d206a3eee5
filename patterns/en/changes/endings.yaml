# What has stopped being true. The mark `ended` overrules the guards for negation and the past, so each template is
# closed at both ends: it opens a sentence, <i_just> lets no "not" or "nearly" in, and <by_now> no "in 2012".
language: en
macros:
  at_last: >-
    [(just|finally|now|already|recently|officially|actually|completely|fully|totally|sadly|unfortunately|all|also)+]
  news_opener: >-
    [((<opener>|guess what|(sad|bad|great) news|sadly|unfortunately|thankfully|yay|yesterday|today|last (night|week))
    [<pause>])+]
  as_news: (^|/(?<=[.!]\s|\n)/)<news_opener>
  # Only at the start of the message can a subject that is left out be no one else.
  i_just: (<as_news> (i|we|i've|we've|i'm|we're)|^<news_opener>) [have|am|are] <at_last>
  by_now: >-
    [(yesterday|today|last (night|week|month)|this (morning|week|month)|on <weekdays>|<count> (day|week|month)[s] ago|
    recently|now|for good|at last|finally|altogether|completely|entirely)+]
    (?=$|/[,;!.\n]/|(and (?!then)|so|because|btw|lol|thankfully|sadly|unfortunately))
  has_now: (is|are|'s|has [been]|have [been]|was) <at_last>
  gave_up: stopped|quit|(gave|given) up [on]|abandoned|dropped|ditched|shelved|scrapped
  any_more: anymore|any more|any longer
  turned_out: >-
    (turn(s|ed) out|[test|tests|results] (showed|confirmed)|(doctor|allergist) confirmed|[just] found out) [that]
  service: "{merchant=<companies>|<proper>+}"
  parted: (broke|broken|split) up [with me]|dumped me
  lover: my {subject=girlfriend|boyfriend|gf|bf} [<given_name>]

lexicons:
  # "My dog Rex died" must find "dog named Rex".
  filler_words: named
  status_endings:
    partnered: broke up[ with me], broken up, split up, dumped me
    engaged: (called|broke|broken) off (the|my|our) (wedding|engagement)
    student: graduated, dropped out of (uni|university|college), finished my (degree|studies)
    unemployed: (got|landed) a [new ]job
  # Eating meat again ends both diets; each takes one of the words, so that they are no rivals.
  meat_free: {vegan: "eat, eating", vegetarian: meat}

types:
  ended_aim: {like: aim, until: <never>, max_words: 6}

cues:
  - means: ended
    reach: here
    kinds: [food_allergy, allergy, condition, diet]
    match:
      - >-
        <as_news> [it|i|the|my] <turned_out> (i'm|i am|i|<word>) (not|isn't|is not|(don't|doesn't|do not) have)
        [actually|even] <word>
      - <as_news> (i'm|i am) (not actually|actually not) (allergic|<diets>$)
    unless: not (only|just|that|as|so|very|too|<severity>|/[a-z]+ly(?<!actually)/)
  # A wish is no ending, and nor is a milder allergy.
  - means: unsettled
    reach: sentence
    kinds: [food_allergy, allergy, condition]
    match:
      - (hope|hoping|hopefully|praying) ... (no longer|not|isn't|don't|doesn't) [have] (allergic|<conditions>|<a>)
      - (not|isn't|no longer) (that|as|so|very|too|severely|badly|seriously) allergic
      - (not|isn't) [actually] allergic ... /,/ (am i|is (he|she))
      - (not|isn't) [actually] allergic ... (just|only|but) ... (intoleran*|sensitiv*)

rules:
  - id: en.ended.employer
    kind: employer
    marks: &ended [ended]
    owner: none
    scope: message
    previous: &not_of_another
      unless: (your <relations>|he|she|his|her|(?<=<word>)<first_names>)<edge>/[^.!?]{0,80}\?/
    message: &unless_undone
      unless:
        - (but|and|then|now) ... (back|again|returned)|resubscribed|rejoined|still (charg*|bill*|hurts)|/,/ well /,/
        - years ago|when i was|back in|in /\d{4}/|last year|story|dream*|nightmare|game|chess|kidding|joking|jk
        - ^(write|imagine|pretend)|this one
    match:
      - <i_just> ((got|was|been) (fired|sacked|let go)|resigned|left (the|my) company) <by_now>
      - <as_news> (they|they've|my (boss|company|employer)) <at_last> (fired|sacked) me <by_now>
      - >-
        <i_just> (no longer|not (?=... <any_more>)) (at|with) {company_name:known_company=<few_words>} [<any_more>]
        <by_now>
      - >-
        <as_news> (i never worked|i don't actually work|(today|yesterday) was my last day) (at|for)
        {company_name:company=<proper>+} <by_now>
      - <i_just> quit {company_name:known_company=<word> [<word>]} <by_now>
    examples: {I was fired yesterday: {}, I'm no longer with Adobe: {company_name: Adobe}}
    counter_examples: {I got fired up about it: nothing, Tom messed up and got fired: nothing}
  - id: en.ended.location
    kind: life_situation
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    match:
      - <i_just> (moved (out of|away from)|left (?=... for good)) {location:place=<proper>+} <by_now>
      - <as_news> (i never lived|i don't actually live) in {location:place=<proper>+} <by_now>
    examples: {We've moved away from Leeds: {location: Leeds}}
    counter_examples: {I left Leeds this morning: nothing}
  - id: en.ended.status
    kind: life_situation
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    match:
      - <i_just> (?!split up$){status:status_endings} [with my <sweetheart>] <by_now>
      - >-
        <as_news> (me and my <sweetheart>|my <sweetheart> [and i]) [have] <at_last> {status:status_endings=<parted>}
        <by_now>
    examples: {We broke up: {status: partnered}, I finally got a job!: {status: unemployed}}
    counter_examples: {We broke up the monolith: nothing}
  - id: en.ended.relationship
    kind: fact
    set: {predicate: relationship}
    marks: *ended
    scope: message
    message: *unless_undone
    match:
      - <as_news> {subject=<given_name>} is no longer my {content=<relations>} <by_now>
      - <as_news> {subject=<given_name>} (isn't|is not) my {content=<relations>} <any_more> <by_now>
      - <as_news> <lover> (?=(and i [have] <at_last> (broke|broken) up|[just] (dumped|broke up with) me) <by_now>)
      - <i_just> (?=(broke|broken) up with <lover> <by_now>)
    examples: {My girlfriend and I broke up: {subject: girlfriend}}
    counter_examples: {My girlfriend and Tom broke up: nothing}
  - id: en.ended.debt
    kind: debt
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    match:
      - (^|<as_news> <my>) {creditor=<banks>} [credit] [card|loan|debt|balance] <has_now> paid off <by_now>
      - <i_just> (paid {creditor=<banks>} (back|off)|cleared <my> {creditor=<banks>} <word>) <by_now>
      - <i_just> made (the|<my>) (last|final) payment on (<my>|the) <a_loan> <by_now>
    examples: {My Chase card is finally paid off: {creditor: Chase}}
    counter_examples: {My Chase card is almost paid off: nothing}
  - id: en.ended.savings
    kind: emergency_fund
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    match: <i_just> (spent all [of]|used up [all]|emptied|drained|wiped out|burned through) <my> <savings> <by_now>
    priority: 3
    examples: {I've used up my emergency fund: {}}
    counter_examples: {I spent some of my savings: nothing}
  - id: en.ended.pension
    kind: pension
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    match: <i_just> (stopped|no longer) [pay[ing] into|contribut(e|ing) to] <my> <pension> [contributions] <by_now>
    priority: 3
    examples: {I stopped paying into my pension: {}}
    counter_examples: {I never stopped paying into my pension: nothing}
  - id: en.ended.subscription
    kind: subscription
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    match:
      - >-
        <i_just> (cancel[l]ed|unsubscribed from|got rid of|no longer (pay for|subscribe to)|
        don't pay for (?=... <any_more>))
        [<my>] [<subscription> (to|with)] <service> [<subscription>] [<any_more>] <by_now>
      - <as_news> <my> <service> <subscription> [<has_now>] (ended|expired|cancel[l]ed) <by_now>
    priority: 3
    examples: {I've cancelled my Spotify subscription: {merchant: Spotify}}
    counter_examples: {My sister cancelled Spotify: nothing}
  - id: en.ended.goal
    kind: goal
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 4
    match:
      - <i_just> (<gave_up>) (saving [up] for|trying to|planning to) {description:ended_aim} <by_now>
      - <i_just> ((gave|given) up on|decided not to|saved enough for) {description:ended_aim} <by_now>
      - <i_just> bought {description=(<a>|the|<my>) <big_purchase>} <by_now>(?!/,/ <a>)
    examples: {I gave up on saving for a house: {description: a house}}
    counter_examples: {I haven't given up on saving for a house: nothing}
  - id: en.ended.diet
    kind: fact
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 12
    match:
      - <i_just> (<gave_up>|[come|came|gone] off) [being [<a>]|doing|the] {content=<diets>} [diet] <by_now>
      - <as_news> (i|i'm|i've) [started] {content:meat_free=eat|eating} meat (again|now) <by_now>
      - <as_news> (i|i'm|i've) [started] eat[ing] {content:meat_free=meat} (again|now) <by_now>
    set: {predicate: diet}
    examples: {I quit keto: {content: keto}}
    counter_examples: {I'm off keto for the weekend: nothing}
  - id: en.ended.pet
    kind: fact
    set: {predicate: pet}
    marks: *ended
    owner: none
    scope: message
    message: *unless_undone
    priority: 12
    match:
      - >-
        <as_news> <my> {content=<animals> [<proper>]} [has|was] <at_last> (died|passed away|put (down|to sleep))
        <by_now>
      - <i_just> had to put <my> {content=<animals>} (down|to sleep) <by_now>
      - <i_just> (rehomed|gave away) <my> {content=<animals>} <by_now>
    examples: {Our dog passed away last week: {content: dog}}
    counter_examples: {My dog almost died: nothing, I told my teacher my dog died: nothing}
  - id: en.ended.symptom
    kind: fact
    set: {predicate: symptom}
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 12
    match:
      - >-
        (<as_news> my|^<news_opener> [the]) {content=<symptoms>} [<has_now>|<at_last>] (gone [away]|went away|cleared
        up) <by_now>
      - <i_just> ([got] over|recovered from) (my|the|that) {content=<symptoms>} <by_now>
      - <as_news> (i'm|i am|i feel|i've|i have) (all better|(fully|completely) recovered) <by_now>
    examples: {My headache is gone: {content: headache}}
    counter_examples: {My headache is almost gone: nothing}
  - id: en.ended.outgrown
    kind: fact
    set: {predicate: food_allergy}
    marks: *ended
    owner: none
    scope: message
    message: *unless_undone
    priority: 12
    match:
      - <i_just> (outgrew|outgrown|(grew|grown) out of) my {content=<foods>} allergy <by_now>
      - <as_news> my {content=<foods>} allergy <has_now> gone <by_now>
      - <i_just> not allergic to {content=<foods>} after all <by_now>
    examples: {I've outgrown my egg allergy: {content: egg}}
    counter_examples: {"Can I have outgrown it?": nothing}
  # With no allergen named, only the assistant's last message can say which is meant.
  - id: en.ended.that_allergy
    kind: fact
    set: {predicate: food_allergy}
    marks: *ended
    owner: none
    scope: message
    previous:
      match: ((you are|you're) allergic to|you cannot have) {content=<foods>}(?=/[.?!]/)|your {content=<foods>} allergy
      unless: (allerg*|cannot have) ... (allerg*|cannot have)
    match: ^<news_opener> [it] (<turned_out> (i'm|i am) not allergic [after all]|(i'm|i am) not allergic after all)$
    examples: {turns out I'm not allergic: {previous: Mind your egg allergy., content: egg}}
    counter_examples: {turns out I'm not allergic: {previous: Mind your egg allergy and your pollen allergy.}}
  - id: en.ended.condition
    kind: fact
    set: {predicate: condition}
    marks: *ended
    owner: none
    scope: message
    message: *unless_undone
    priority: 12
    match: >-
      <i_just> ((outgrew|outgrown) my {content=<conditions>} <by_now>|don't have {content=<conditions>} after all
      <by_now>)
    examples: {I outgrew my asthma: {content: asthma}}
    counter_examples: {I never outgrew my asthma: nothing}
  - id: en.ended.occupation
    kind: fact
    set: {predicate: occupation}
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 12
    match:
      - <i_just> (<gave_up>) (working as|being) <a> {content:job=<job_words> <jobs>} <by_now>
    examples: {I stopped working as a nurse: {content: nurse}}
    counter_examples: {I never stopped being a nurse: nothing}
  - id: en.ended.project
    kind: fact
    set: {predicate: project}
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 3
    match:
      - >-
        <i_just> (finished|completed|shipped|done with|<gave_up>) [working on|building|writing]
        {content:project=<determiner> [<few_words>] <projects>} <by_now>
      - <as_news> {content:project=<my> [<few_words>] <projects>} <has_now> (done|finished) <by_now>
    unless: (finished|completed|done with) (a|the) [<word>] (book|novel|game|podcast|film|course)
    examples: {I finished the budgeting app: {content: the budgeting app}}
    counter_examples: {I almost finished the app: nothing}
  - id: en.ended.dislike
    kind: fact
    set: {predicate: dislikes}
    marks: *ended
    match: (no longer (hate|dislike)|don't (hate|dislike|mind) (?=... (<any_more>|now$))) {content:listed_taste}
    examples: {I don't hate olives anymore: {content: olives}}
    counter_examples: {I don't mind olives: nothing}
