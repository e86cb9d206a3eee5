# Other people's words, and text that is handed over to be worked on.
language: en
cues:
  - means: quoted
    reach: rest_of_message
    match:
      # A request to work on the text that follows.
      - >-
        <request> [help me] <edit_verb> (?!my (spending|expenses|transactions|budget|month|finances))
        /[^.!?:\n]{0,80}[:\n]/
      - <edit_verb> (this|these|the following|below|[in]to <languages>)
      - >-
        (<text_verb>|here's|here is|got|received|found|from|following) /[^.!?:\n]{0,50}/ <text_noun>
        /[^.!?:\n]{0,60}(?::|[.?]?\n)/
      - >-
        <text_verb> (this|these|the following|the grammar|my grammar|my english|the typos|the spelling)
        /[^.!?:\n]{0,50}:/
      - >-
        (grammar|grammatically|typos|spelling|sound natural|sound right|sound ok|tense|passive voice)
        /[^.!?:\n]{0,40}(?:[:?]|\s[–—-]\s|(?<=\s)[–—-])/
      - (reads|read|goes|runs|says|is worded) as follows|^(lyric[s]|verse|chorus) [so far] /:/|^(aita|wibta)
      # A label, a log line or a mail header.
      - >-
        (<text_noun>|copy|template|testimonial|fixture|sample|slogan|headline|dialog|chat|log|snippet|blurb|description|
        voicemail|entry|quiz|label|button|placeholder|tooltip|title|heading|string|subtitle[s]|tagline|utterance|
        notification|banner|mockup|dictation|motto|tattoo|t-shirt|meme|joke|quotation|clue|question /\d+/) [<word>]
        [<word>] /:(?=\s)/(?<!(note|problem|update|question|one|thing|rule|reminder|me|myself|future|feedback)/:/)
      - (transcript|dictation|voice (note|memo)|recording|minutes) /,[^.!?:\n]{1,40}:/
      - /(?m:^)\[?\d\d?:\d\d(?::\d\d)?(?:\s?[ap]m)?\]? [\w .]{1,30}:/
      - >-
        (wrote|writes|said|says|reads|(?<!i|to|please|^)read|posted|texted|sent [me] [this]|replied|messaged|emailed)
        [me|this|back] /[^.!?:\n]{0,20}:|(?=[ \t]*\n)/
      - >-
        /(?m:^)/(from|subject|to|customer|client|patient|interviewer|user|assistant|speaker /\w/)/:/|forwarded message|
        original message
      - (entries|examples|rows|responses|messages|sentences|things|phrases|inputs|lines) (such as|like) [this|these]/:/
      - >-
        (<text_noun>|words|label|title|slogan|tagline) (for|in|from|of|on) (the|my|a|this|our) [<word>] <word>
        (is|are|was|were|go|goes|read|reads) /:/
      # The header of a table: CSV, tab-separated or Markdown.
      - /(?m:^)"?\w[\w ]{0,20}"?(?:[,;\t]"?\w[\w ]{0,20}"?){2,30}\r?\n(?=[^\n]*[,;\t])|(?m:^)\|? ?:?-{3,}:? ?\|/
      # The user speaks in someone else's voice.
      - >-
        (asking for <a> <relations>|on behalf of <relative>|<determiner> <relations> asks|(his|her|their) [exact] words
        [were]) /:/|(his|her|their) [exact] words were|(writing|typing) as <relative>
      # Text that is introduced as someone else's.
      - >-
        (got|received|found|saw|spotted|copied|pasting|pasted|forwarding|came across|
        sent me|sent us|posted|wrote|look at|check out) (this|these|the following)
        (?=<text_noun>|[<word>] <text_noun>|in|on|from|just|today|yesterday|online|<pause>)
      - >-
        (here's|here is|this is|below is) (what <word> [<word>] (wrote|said|sent|posted)|
        (a|an|the|his|her|their|<relative>'s|<proper>'s) [<word>] [<word>] <text_noun>)
      - >-
        (his|her|their|the|<proper>'s) [<word>] (<text_noun>|form|sign|card|label|diary|chorus|verse)
        (says|reads|said|goes|went|starts|begins) /(?=[,.:]|i\b)/
      - (hi|hello|hey|dear) (mum|mom|dad|team|all|everyone|<first_names>)/,?(?=\s*\n)/|(hi|hey) (mum|mom|dad)
      - >-
        <request> (<text_verb>|<edit_verb>) (this|these|the following|my) [<word>] [<word>]
        (<text_noun>|for me|grammar|english) /[^.!?:\n]{0,40}[.?]/
      - <request> (type|write|tidy|clean|neaten|read|jazz|spruce) (this|these) (up|out|aloud|over)|^for sale|^wanted/:/
      - >-
        <lead> (this|the following) (was|is|came|arrived|appeared|turned up|popped up)
        (pinned|posted|written|printed|sent|forwarded|copied|taken|from (a|an|the|my)|
        in (the|my|a) (post|mail|inbox|paper|<text_noun>)|on (a|the|my) <word>|through)
      - >-
        (someone|somebody|<a> <word>|<my> <word>|he|she|they) [just] (wrote|posted|sent|texted|emailed|left|forwarded)
        [me|us] (this|the following)
      - >-
        (^|/[.!?\n]/) (chapter|act|scene|verse|question|exercise|problem|case|page) (/\d+/|one|two|three) /[.:]/|
        ^once upon a time
      - >-
        ^[(?!<new_subject>|<wh>|<auxiliary>)<word>+] <text_noun> (on|from|in|by) [the|a|my|our] <few_words>
        /[.:]/(?<!<command_verbs> ...)
      - >-
        ^(from|seen on|overheard|via|spotted on|straight from|taken from|copied from) (?!now|today|here)
        /[^.!?:\n]{0,50}[.:]/(?<=(reddit|twitter|facebook|linkedin|instagram|tiktok|forum|sub|book|novel|textbook|news|
        paper|bus|train|inbox|group|chat|<text_noun>) /[.:]/)
      - >-
        (is|are|does|do) (this|these|the following) [<word>] (<text_noun>|sound|read|grammar) /[^.!?\n]{0,30}[?:]/|
        is this (correct|right|natural|proper) english
      - >-
        /(?m:^)/<speaker_label>
        [/\w{1,2}/]/:/
      - >-
        ^(hi|hey|hello|dear) (neighbo(u|)rs|everyone|everybody|all|team|folks|guys|friends|reddit|hiring manager|
        recruiter)
      - >-
        (my|the|a|our) (<relations>|student|pupil|client|customer|tenant|patient|applicant|<jobs>) [just]
        (wrote|writes|texted|emailed|posted|messaged|sent [me] (this|a <text_noun>)) [me|back|in] [this] /[.:,]/
      - >-
        (i need|help me|want|have) [to] (say|translate|write) (this|the following)|(how do|how would) (i|you) say this|
        in (<languages>) please/:/
      - >-
        <request> (make|turn|put|change|convert) (this|these|the following)
        (sound|into|in|to|more|less|funnier|shorter|rhyme|better) (?=/[^.!?:\n]{0,40}[.?:\n–—-]\s/ (i|i'm|my|we))
      - >-
        (here's|here is|this is|below is) my [<word>] (essay|bio|draft|paragraph|cover letter|homework|story|poem|
        speech|profile|post|intro|introduction|text|email)
      - >-
        (wrong with|mistake[s] in|error[s] in|think of|feedback on|thoughts on) (this|my) [<word>]
        (sentence|paragraph|bio|essay|intro|line|opening|prompt)|is this a good [<word>] <text_noun>
      - >-
        (forwarded|sent|pasted|see|read) [me] (the below|below)|(lyrics|song|title|headline|caption|slogan|chorus|
        tagline) (go|goes|was|went|reads)|flashcard|as placeholder text|read this back|excerpt|
        <lead> in <languages> /[,:]/
      - >-
        (<relative>|<a> <word>|the <word>|they|he|she) (has|have|had) (a|one|this) (rule|saying|motto|policy|mantra)|
        (advice|motto|mantra|saying) (was|is) [<word>] /[.:]/(?<!my (advice|motto) is /[.:]/)|
        (guide|handbook|docs|manual|readme|policy|article|book) (says|said|states)
      - >-
        /(?m:^)/dear (?!sir|assistant|ai|bot)<word> [<word>]/,/|(word|maths|math) problem|
        (riddle|homework|puzzle|lyrics|example|input|sentence|^fix|^correct)/:/|^lyrics|stuck in my head
    except_kinds: [forget]
    unless: >-
      make this (permanent|standard|a rule|a habit)/:/|note (for (later|yourself|the future)|to self)/:/|(tail|end) of
      the log/:/|(the|a|this) log/:/|review comments ...
      /:/|(one|quick|side|a|small) note|
      here's (my|the) (problem|situation|deal|thing)

  - means: quoted
    reach: rest_of_sentence
    match:
      - >-
        <request> (translate|proofread|rephrase|reword|paraphrase)|how (do|would|can|to) [you|i|u] (say|write|spell)|
        what does
      - >-
        <request> (tell|text|email|message) (<relative>|<given_name>|him|her|them) [that] (?=i|i'm|we)|
        (story|poem|song|scene|joke|limerick|haiku|rap) (where|in which|about how)
      - >-
        (write|draft|compose|send|text|tell|email|generate) ...
        (saying|that says|starts with|starting with|beginning with|that begins|as if|pretending)
      - >-
        (customer|client|user|patient|tenant|caller|guy|op|narrator|character|author|hero|heroine|speaker|singer|poet|
        writer|he|she|someone) (says|writes|wrote|types|enters|sings|claims|goes) [/,/] (?=i|i'm|my|we)
      - (customer|client|user|patient|tenant|caller|guy|op|narrator|character) said (?=i|i'm|my|we)
      - ((profile|bio|cv|resume|form|ad|post|sign|poster|record) (says|reads|said)|<reporting>) [that] (?=i|i'm|my)
      - (which|what) is (correct|right|better [english]) [/[,:]/] (?=i|i'm|my)|<languages> (homework|exercise|practice)
      - <lead> (in|according to) (the|this|that|a|an|his|her|my) [<word>] <stories> (?!club|group|class)
      - >-
        (?<!i|doctor|doc|gp) (says|writes|asks|tells you|replies|wrote)/,/ (?=i|i'm|my|we)|repeat after me|
        (the|a) (phrase|sentence|line|string|lyric|quote|words)
    except_kinds: [rule, relationship, reminder, merchant_alias, display_preference]

  - means: quoted
    reach: rest_of_clause
    match: >-
      (records|notes|files|papers|they|people|you) (say|(?<!you)show|claim)|(has|have|got) (it|me) down|said|says|
      saying|claims|
      claimed|reckons|thinks|thought|told|wrote|assumed|assumes|heard|(dreamt|dreamed) (?!of <word>ing)|lied|pretended
    unless:
      - >-
        (doctor|doc|gp|dr|dentist|specialist|allergist) [just] (said|says|told)|
        (as|like) i (said|told|wrote)|if (you|u) wrote|(anything|everything|one|line|charge) that says|
        i [already|just] told (you|him|her|them|my <word>)|that said
      - just saying|(payslip|contract|statement|portal) says|it says (?=my <pension>)
    until: /,/|but
    except_kinds: [rule, relationship, reminder, note, merchant_alias, forget]

  - means: quoted
    reach: start_of_message
    match:
      - >-
        (translate|proofread|rephrase|reword) (that|the above)|/[.!]/ translate [it] (to|into)|/,/ ((he|she) (said|says|
        wrote)$|says the|or so <determiner> <word> says)|is (that|this) a good [<word>] (line|opener|bio)|is (that|
        this) (sentence|grammatical*|correct english|good english)
      - /\n\n/ /[^\n]{0,60}/ ((this|that) [<word>] <text_noun>|the above)
      - >-
        /\n/ [<please>|<can_you>] (<edit_verb>|<text_verb>|write|draft|code|categori*|label|tag|score|comment|format)
        /[^\n]{0,40}/ (this|these|that|them|it|her|him) (?=$|<mark>|for|into|in|to|as|please)
      - >-
        (does|did|is|would) (that|this|the) (<text_noun>|wording|tone) <word>|
        is (it|this|that) (satire|real|fake|a joke|plagiari*|ai|believable|convincing|too (cheesy|formal|cringe))
      - >-
        this (came|arrived|landed|showed up|popped up|turned up|was sent) (to|in|on|through|from|today|this)|
        what (does|did) (he|she) (want|mean)
      - >-
        (-\>|→|into) <languages> [<please>]$|(make|put) (this|that|it) [in|into] [the] <word> tense|
        please correct [it|this|me]$|name (the|that) (song|film|movie|book)
      - >-
        (is|was) (he|she|this (guy|person|man|woman)|op) (for real|lying|serious|a catfish)|
        (what|which) (tense|language|accent|dialect) is (that|this|it)
      - >-
        (that's|that is|this is|it's) (from|for) (my|a|the|our)
        (question bank|textbook|worksheet|homework|novel|story|script|play|<languages> (class|homework|lesson))
      - >-
        (make|making) (that|this|it) (more formal|less formal|rhyme|funnier)|
        (any|spot the|find the|are there) (grammar|spelling|typos|mistakes|errors) (in (that|this|there)|/\?/)
      - >-
        (missing from|wrong with) (that|this) [<word>] (paragraph|sentence|passage)|(reply|text) stop to|to unsubscribe|
        terms and conditions apply
      - /\n/(kind regards|best regards|regards|best|sincerely|yours (sincerely|faithfully))/,/
      - >-
        (how|what) (should|do|would|can) i (reply|respond|say back|write back)|
        (reply|respond|response) to (this|that) [<text_noun>|guest|customer|client|tenant|person|guy] (?=$|<mark>|for
        me)
      - >-
        (is|does) (it|this|that) [look like|sound like] (a scam|phishing|legit|spam)|who (said|wrote|sang|sings) (that|
        this|it)|(does|is|do) (this|that) <text_noun> (look|sound|read|seem|ok|okay|good|real|genuine|fake|too|correct)|
        one like (it|this|that)|(what|which) (song|film|movie|book|show) is (that|this|it)
      - >-
        (grade|mark|summari(s|z)e|proofread|rewrite|rephrase|translate|edit|improve|punctuate) (this|that|the above)
        [<word>'s] [<text_noun>|chat|conversation|thread] (?=$|<mark>|out of|for|please|into|to|and|in <count>)
      - >-
        (fix|check|correct) (the|my) (grammar|spelling|english|typos)|(does|did) (that|this)
        (sentence|sound natural|read (ok|well))|(put|say|translate) (that|this|it) (in|into|to) <languages>
      - >-
        (that's|that is|that was|this is) (from|what) (a|an|the|my|his|her|<proper>) [<word>]
        (<text_noun>|song|film|book|said|wrote|sent|told)

  # What is reported, denied or asked runs on past an "and": "He claimed I live there and I'm 40".
  - means: quoted
    reach: rest_of_sentence
    match:
      - >-
        ((?<!i|doctor|doc|gp|dr|dentist|specialist|allergist|that|payslip|contract|statement|portal|it) (says|said|
        (?<!just)saying|claims|claimed)|(myth|true|case|idea|confirm|noted) that|(you|don't) (think|assume)|
        (?<=<word>)(of|from)|(he|she|they) told me /,/) [that] (?=i|i'm)
      - <lead> (overheard|according to (my|the) (old|outdated))|utterance
    until: (?<!me|today)/,/|but|so|because
    kinds: [fact, life_situation, employer, income, debt, emergency_fund, pension, goal]

  # The speaker is named only afterwards: "We just got engaged, my cousin announced".
  - means: quoted
    reach: sentence
    match: >-
      <lead> (i|i'm|i've|we|we're|we've|my <own_thing>) /[^?]{3,200}?,/ (<reporter> [just] <reported>
      [me|us|everyone|the <word>] [<word>ly|today|yesterday|(last|this) <word>|(at|in|on|to|over|with) <few_words>]|
      (said|says|claims|claimed|wrote|writes) <reporter>|according to (his|her|their) <few_words>)$
    except_kinds: [rule, reminder, relationship]

  - {means: quoted, reach: sentence, match: '/\w+_\w{1,40}=|==|=>/', except_kinds: [rule, workflow]}

  - {means: quoted, reach: rest_of_clause, match: '/(?<=,)"/'}
