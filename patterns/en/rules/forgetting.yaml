# Requests to forget. They delete, so each starts its clause and names what is to go.
language: en
macros:
  # "Delete" is also said of files, so it needs more around it than "forget".
  forget: <request> [you can|you should] (forget|erase|unlearn|stop remembering|don't remember|do not remember)
  forget_or_delete: (<forget>|<request> (delete|remove|wipe|clear|purge))
  all_you_know: >-
    (everything|all|anything|what|whatever) [that] [you (know|remember|have|'ve (saved|stored|learned|got))|
    you've (saved|stored|learned|learnt|got)|i['ve] (said|told you|mentioned|shared)]
  from_memory: "[from (your memory|memory|your notes)] [<please>|too|now] (?=$|/,/)"

lexicons:
  my_memories:
    employer: where i work, who i work for, my employer, my workplace
    occupation: my (job|occupation|profession|job title), what i do [for a living|for work]
    location: where i live, my (location|address|city)
    age: my age, how old i am
    status: my (marital|relationship) status
    children_count: how many (kids|children) i have, my (kids|children)
    income: my (salary|income|pay|wage[s]), (what|how much) i (earn|make)
    emergency_fund: my (savings|emergency fund), how much i have (saved|in savings)
    debt: my (debt[s]|loans), (what|how much) i owe
    pension: my (pension|401k)
    goal: my [savings ]goal[s]
    name: my name
    nickname: my nickname
    birthday: my (birthday|date of birth)
    food_allergy: my food allerg(y|ies)
    allergy: my allerg(y|ies), what (i'm|i am) allergic to
    condition: my (condition[s]|diagnosis|illness)
    symptom: my symptoms
    likes: what i like, my (hobbies|interests|likes)
    subscription: my subscriptions
    note: "[all ]my notes"
    workflow: "[all ]my workflows"
    preference: my preferences
    diet: my diet
    health: my (health|medical) (info[rmation]|details|data|history), my health
    finance: money, my (money|finances|financial (info[rmation]|details|data|situation))
    pet: my pet[s]
    project: my project[s]
    reminder: "[all ]my reminders"
    rule: "[all ]my rules, all [the ]rules"
    language_preference: my language preference
    display_preference: my (display|format|formatting) preference[s]
  their_memories:
    employer: employer, workplace, works
    location: address, location, lives
    occupation: job, occupation
    birthday: birthday
    age: age
    diet: diet
    nickname: nickname
  memory_nouns:
    rule: "rule, instruction"
    reminder: reminder
    goal: goal
    note: note
    debt: "debt, loan"
    subscription: subscription
    workflow: "workflow, runbook"
    allergy: allergy
    preference: preference

types:
  # What is said about the chat itself was never a memory.
  statement:
    shields: true
    until: /[;]|\s[–—-]\s/|/,/ (?=<please>|<asking>|it|that|just)|<please>$
    trim_start: i (said|told you|mentioned) [that] (?=i|i'm|my|we|<given_name>)
    reject: >-
      ^i (don't|didn't|do not|can|will|just|need|want|think|mean|meant|found|figured|changed)|^i [ever|even|just]
      (said|asked|mentioned|brought|wrote|typed|told|spoke|was here|exist)|^<word> [<word>]$(?<!^i'm <word>)
  forgotten:
    until: "<mark>|<please>|from your"
    trim_start: "<determiner>|<relations> (?=<Word>)"
    reject: "^(<deictic>|me|myself|everything|last|previous|above|first|second)"
    max_words: 6

rules:
  - id: en.forget.everything
    kind: forget
    set: {everything: true}
    ignore: [question]
    match:
      - <forget_or_delete> <all_you_know> (about|on) me <from_memory>
      - <forget> everything [you (know|remember)|i['ve] [ever] told you] [<please>]$
      - >-
        <forget_or_delete> (all [of] (my|your) memories|[all] [of] my [personal] (data|information|
        info) (?!from (?!your))|your memory|all about me) [(of|about) me] [<please>]$
    examples:
      Forget everything you know about me: {everything: true}
    counter_examples:
      I forget everything these days: nothing

  - id: en.forget.mine
    kind: forget
    ignore: [question, negation]
    match:
      - <forget> [<all_you_know>] [about] {target:my_memories} <from_memory>
      - >-
        <forget_or_delete> (<all_you_know> about {target:my_memories} <from_memory>|
        {target:my_memories} from [your] memory)
    examples:
      Please forget my salary: {target: income}
    counter_examples:
      Don't forget my birthday: nothing
      I always forget my age: nothing

  - id: en.forget.theirs
    kind: forget
    ignore: [question]
    match: <forget> [where] [<my>] {subject=(<relations>|<full_name>)}['s] {target:their_memories} <from_memory>
    examples:
      Forget where Tom lives: {subject: Tom, target: location}
    counter_examples:
      Never forget where Tom lives: nothing

  - id: en.forget.named
    kind: forget
    ignore: [question, negation]
    priority: 39
    match:
      - <forget_or_delete> <all_you_know> about {words:forgotten}
      - <forget> about {words=<first_names> [<proper>]} <from_memory>
      - <forget> (the|my|that) {words:forgotten=<few_words>} {target:memory_nouns} <from_memory>
      - >-
        <forget_or_delete> (the|my|that) {words:forgotten=<few_words>} {target:memory_nouns=(rule|reminder)}
        <from_memory>
      - >-
        (<forget_or_delete>|<request> cancel) (the|my|that) {target:memory_nouns=(rule|reminder|goal|note)}
        (about|on|to|for) {words:forgotten}
      - >-
        <forget> (the|my|that) {target:memory_nouns=(workflow|runbook|preference|debt|loan|allergy)}
        (about|on|for|to|with) {words:forgotten}
    unless: (about|forget) <my_memories> <from_memory>
    examples:
      Forget everything about Freja: {words: Freja}
      forget the deploy rule: {target: rule, words: deploy}
    counter_examples:
      Forget about it: nothing
      Forget what I said about that: nothing

  - id: en.forget.statement
    kind: forget
    scope: sentence
    ignore: [question, negation, past]
    match:
      - <forget> [the fact] that (?=i|i'm|i've|we|we're|<my>|<given_name>){statement}
      - <forget> (?=i'm|i (am|have|work|live|like|love|hate|owe|earn)){statement}
    unless: for (a|the) (moment|minute|second|sec)|for now|and (pretend|assume|imagine|suppose)
    examples:
      Forget that I live in Graz: {statement: I live in Graz}
      please forget that Noor likes tea: {statement: Noor likes tea}
    counter_examples:
      Forget that I asked: nothing
      Don't forget that I live in Graz: nothing
      Forget that I'm a beginner for a moment: nothing

  # With no "about", only a known company or a thing of the user's, and nothing after it: "Forget Netflix, what about
  # Hulu?" changes the subject.
  - id: en.forget.bare
    kind: forget
    scope: message
    ignore: [question]
    priority: 38
    match:
      - <forget> [about] {words=<companies>|<banks>} [from [your] memory] [<please>]$
      - <forget> [about] my {words:forgotten=<few_words>} [from [your] memory] [<please>]$
    unless: >-
      <my_memories> <from_memory>|question|message|request|comment|remark|suggestion|idea|typo|mistake|point|rant|head|
      manners|own|earlier
    examples:
      Forget Spotify: {words: Spotify}
      Please forget my locker number: {words: locker number}
    counter_examples:
      Forget Spotify, what about Tidal?: nothing
      Forget my last question: nothing
