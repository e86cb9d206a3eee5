# The words that the cues in this folder share.
language: en
macros:
  text_noun: >-
    text|sentence[s]|paragraph|email|e-mail|mail|message|letter|essay|bio|post|review|passage|story|poem|line[s]|lyrics|
    script|dialogue|transcript|cv|resume|draft|caption|tweet|article|note|statement|comment|intro|phrase|excerpt|quote|
    ticket|advert|notice|flyer|leaflet|poster|card|diary|worksheet|opening|chapter|verse|slogan|comments|thread|reviews|
    emails|messages|texts|posts|testimonial|abstract|vignette|profile|prompt|entry|speech|monologue|homework|exercise|
    problem|riddle|listing|ad|dm
  edit_verb: >-
    translat*|proofread*|proof read|rewrite|re-write|rephrase|reword|paraphrase|summari(s|z)e|spellcheck|
    copyedit|transcribe|anonymi(s|z)e|redact|classify|punctuate
  text_verb: >-
    fix|correct|edit|check|improve|polish|tidy [up]|tighten|shorten|clean up|review|grade|rate|analy(s|z)e|reply to|
    respond to|answer|continue|finish|complete|parse|extract|convert|turn|put|make|read|solve
  just_now: >-
    just this once|this once|this time [only]|for now|just for today|for today|for this (one|answer|reply|response|
    message|question|chat|report|task|table|email|bit|part|trip|recipe|list|chart|summary|document|invoice|calculation|
    comparison)|(on|in|with) this one|this one|only this|one time only|(?<!from|starting|of|after) today|for (the|this)
    (moment|rest of (today|this chat))|(on|for) this occasion|for once|just here|in this case|for a (sec|second|minute|
    moment|change)|(for|in) (the|your) next (answer|reply|message|one)|this time (round|around)
  # A piece of work with a style of its own, and the words that make a wish outlast it.
  one_task:
    - >-
      (write|draft|compose|send|prepare|need|make|create|give me) [<word>] [<word>] <a> [<word>] [<word>]
      (<text_noun>|toast|summary|reply|invitation|description|recap|eulogy)
    - >-
      <request> (summari(s|z)e|explain|describe|define|compare)
      (?!things|everything|more|less|in|it all|yourself|stuff)<word>
  lasting: <standing>|<always>|in general|generally|by default|(your|all) <answers>|i prefer|with me|to me|every time
  stories: >-
    novel|book|story|film|movie|show|series|play|episode|scene|song|poem|game|advert|ad|article|podcast|video|sketch|
    script|chapter|textbook|exercise|example|tutorial|demo|documentary
  # Verbs after which "I …" is a claim that someone made, and not the user's own word.
  reporting: >-
    posted|replied|states|goes|(is|was) like|(starts|begins|prefilled|filled) with|matches|guessing|type out|(line|
    sentence|title|rumo[u]r) [of the <word>] is|(stop|don't) (saying|assuming|record)|can't prove|(put|wrote) on (the|
    my) (form|application|cv|resume)|could say|tweeted|
    typed|texted|commented|announced|bragged|boasted|insists|insisted|believes|suggests|implies|ticked|(put|wrote) down|
    (wants|asked|needs|want) (it|me|them) to (say|read|write)|(tell|tells|telling) (myself|people|everyone|strangers|
    telemarketers|salespeople)|(homework|worksheet|question|problem|textbook|app|system|website) (says|shows|states)
  hearsay: >-
    (they|people) say$|am i right|i learn(ed|t) (that|this)|i told (him|her|them)$|/,/ the <word> (says|said)$|
    /,/ (according to|says the)|do you agree|/[,.]/ that's (what (the|my|a) <word> (says|said)|the (memo|email|notice|
    policy) (we|i) got)|works wonders for me|/,/ [as] <determiner> <word> (says|said)$|trust me$|/,/ (right|correct|
    no)/\?/|is the advice|is (the|a|our|
    their) [<word>] (slogan|motto|saying)
  # A reporting clause that follows its statement. A doctor or a payslip may speak for the user.
  reporter: >-
    (?![<determiner>] (doctor|doc|gp|dr|dentist|specialist|allergist|nurse|test|payslip|contract|statement|portal|hr))
    (he|she|they|<given_name>|(<determiner>|his|her) [<word>] <word>)
  reported: >-
    said|says|wrote|writes|told|tells|texted|replied|announced|claimed|claims|bragged|boasted|posted|explained|shouted|
    whispered|insisted|admitted|added|joked|sighed|declared|tweeted
  speaker_label: >-
    participant|respondent|student|caller|applicant|candidate|tenant|guest|person|interviewee|q|a|me|him|her|them
