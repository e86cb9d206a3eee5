# Notes and reminders.
language: en
macros:
  # Reminders and their times.
  remind: >-
    remind (me|us)|remid me|rmind me|remined me|reminde me|remnd me|(ping|nudge|prompt|alert|poke) me|
    (give|send) me a (nudge|reminder|ping|heads[-] up)|make sure (i|that i) (remember|don't forget)|help me remember|
    (remind|rmd|remnd|remin) (meh|mee)|reminder for me|(i|we) need reminding
  when: >-
    tomorrow|tmrw|tmr|tomoz|today|tonight|tonite|later|this <word>|next <word>|[on] <weekdays>|in <count> <word>|in
    /\d{1,3}(?:h|hrs?|mins?)/|
    (at|around|by|before) (/\d[\d:.]*(?:[ap]m)?/|<count>) [am|pm|o'clock]|at noon|[on] [the] <calendar_date>|on the
    <day_number>|every <word>|morning|afternoon|evening|night|in <months>|in the morning

types:
  note:
    shields: true
    until: /[;]|\s[–—-]\s/|/,/ (so|and) (?=<asking>|please)|<asking>
    trim_start: that|this|/:/
    trim_end: <please>|thanks|for (later|me|next time)|ok|remember (that|this)
    reject: >-
      ^(<wh>|me|to|if|it|the (time|day|days) (when|we|i)|last time|of|about)|^[<my>] <word> [<word>]$|^(remember|
      the (titans|alamo)|is|are|was|time (we|i|you|when)|for <few_words>$|
      the (steps|process|procedure) (for|to|of))|(pin|passcode|password|cvv|combination) (is|'s)|card (ends|ending|
      expires)|is /\d\d-\d\d-\d\d/|you (wrote|made|gave|sent|suggested|showed|said)|i [already] (asked|
      told) you|(only have|have only|only got) <count> (minutes|mins)|^(the|my) (audience|reader[s]|conclusion|intro|
      tone|word (limit|count))
  errand:
    shields: true
    until: >-
      /[;]|\s[–—-]\s/|/,/ (?=i|it|so|and|but|can|otherwise|or|they|she|he|we)|<because>|or
      (i|i'll|we|we'll|it|else|<few_words> (will|won't))|/,/ (in case|if that)|and (also|then) (?=<wh>|can)|[and]
      <asking>|so (i|that)
    trim_start: (alert|remind|tell) me [when it's time] to
    trim_end: <please>|thanks|thank you|ok
    reject: ^(<wh>|me$|<when>+$|it$|that$|this$)

rules:
  - id: en.note
    kind: fact
    set: {predicate: note}
    scope: sentence
    ignore: [negation, past]
    match:
      - >-
        (<request>|(?<!<not> <few_words>|(said|says|told me))/,/ (?=remember (that|my|our)))
        (?!note (?!to self|this|that down))<remember> [this] [for (later|me|next time|the future)|
        so you <few_words>|somewhere] (that|/[:,]/|(?=i|i'm|my|our|the|we|<first_names>)|(?<=to self)) {content:note}
      - >-
        <lead> [<please>] (note for (later|the future|yourself) <pause>|please note (?=i|i'm|my|our|we)|note that (?=i|
        i'm|my|our|we|the [<word>] (key[s]|bins|car|office|meeting|lease|boiler|wifi))|note (down|/:/)|
        (just so you remember|so you (remember|don't forget)|for future reference|for later|for your (notes|records|
        memory)|(something|one thing|a thing) [for you] to (remember|note|(keep|
        bear) in mind)) [<pause>]) {content:note}
      - <lead> {content:note} /,/ [<please>] remember (that|this)$
    unless: <lead> remember ... /\?/|(forget|mind) (the|this|that) (<desk_things>|attachment[s])
    examples:
      Remember that the spare key is with the neighbours: {content: the spare key is with the neighbours}
    counter_examples:
      Remember when we talked about Rome?: nothing
      Keep in mind that this is only a draft: nothing
      Remember that for the forms: nothing

  - id: en.reminder
    kind: fact
    set: {predicate: reminder}
    scope: sentence
    match:
      - <remind> [<when>+] [/,/] (to|2|about|abt|re|that|of (?=<my>)|i (need|have) to) {content:errand}
      - <remind> (?=<when>) /[^,.?]{1,40}?/ to {content:errand}
      - >-
        <remind> (?=(?!<wh>|if|to|of|about|<when>)[the|my] <word> [<word>] (is|are|go|goes|needs|
        starts) ... <when>){content:errand}
      - <remind> (?=(call|ring|pay|buy|book|take|send|email|text|pick|cancel|renew|order) ... <when>){content:errand}
      - i (need|have|'ve got) to {content:errand} [/,/] [so] [<can_you>] [<please>] <remind> [<when>+] [<please>]$
      - >-
        (set|add|create|make|put|need) [me] [up|in] <a> [new] reminder [for me] [[for] <when>+] (to|for|about|that|/:/)
        {content:errand}
      - (<lead> reminder [[for] <when>+] (/:/|to)|don't let me forget [to|about]) {content:errand}
    ignore: [question, negation]
    unless:
      - >-
        (<not>|no need to|need to|have to|didn't|stop|always|will|should|they|songs|
        (?<!can|could|would|will|please) you|did you|how do (i|you)) [ever] (remind|set a reminder)
      - remind me (about|that|of) (?!... <when>) ... (again|/\?/)|<standing>|whenever|every time
      - >-
        (did|didn't|have|had) i [already|ever] (ask|asked|tell|told) you|remind me (to never|never to)|(i|we|i've)
        [already|just] (set|added|made|put) <a> reminder
      - how (do|can) i (get|make|set|ask|tell) ... remind|reminder (to|on|in) the (<text_noun>|slide|team|group|staff)
      - remind me (about|of) (the|some) (rules|basics|difference|formula|syntax|steps|plot|details|meaning)
    examples:
      Remind me on Friday to book the vet: {content: book the vet, due: 2026-03-06}
      Remind me at 5pm to put the bins out: {content: put the bins out}
      can you set a reminder to pay rent in 3 days: {due: 2026-03-05}
    counter_examples:
      Remind me what we decided: nothing
      Don't remind me to stretch: nothing
