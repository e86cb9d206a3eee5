# Words that refuse the statements within their reach, or mark them.
language: en
macros:
  text_noun: >-
    text|sentence[s]|paragraph|email|e-mail|mail|message|letter|essay|bio|post|review|passage|story|poem|line[s]|
    lyrics|script|dialogue|transcript|cv|resume|draft|caption|tweet|article|note|statement|comment|intro|phrase|
    excerpt|quote|ticket|advert|notice|flyer|leaflet|poster|card|diary|worksheet|opening|chapter|verse|slogan|comments|thread|reviews|emails|messages|texts|posts|testimonial|abstract|vignette|profile|prompt|entry|speech|monologue|homework|exercise|problem|riddle|listing|ad|dm
  edit_verb: >-
    translat*|proofread*|proof read|rewrite|re-write|rephrase|reword|paraphrase|summari(s|z)e|spellcheck|
    copyedit|transcribe|anonymi(s|z)e|redact|classify|punctuate
  text_verb: fix|correct|edit|check|improve|polish|tidy [up]|tighten|shorten|clean up|review|grade|rate|analy(s|z)e|reply to|respond to|answer|continue|finish|complete|parse|extract|convert|turn|put|make|read|solve
  just_now: >-
    just this once|this once|this time [only]|for now|just for today|for today|for this (one|answer|reply|response|
    message|question|chat|report|task|table|email|bit|part)|(on|in|with) this one|this one|only this|one time only|(?<!from|starting|of|after) today

cues:
  - means: question
    reach: rest_of_clause
    match:
      - <lead> (?!which (is|means) <Word>)(<wh>|(?!am (<a>|/\d+/))<auxiliary> (?!$|<adverb>|allergic|saving|working|living|based|planning|not|like|love))
      - <lead> (have|has) (i|we|you|u|my|he|she)
      - (wonder|wondering|not sure|unsure|don't know|no idea|ask|asking|check|know|remember|tell me) (if|whether)|whether
    unless:
      - <lead> (when (you see|it says|i say)|what (i|we|i'm|we're) (have|earn|make|owe|'ve got|working|saving|aiming))
      - <lead> (can|could|would|will) (you|u) [please] (remember|note|keep in mind|make a note)
      - <lead> (am|is|are) (<statuses>|<diets>|on|in|from|at|earning|making|trying|hoping|building|into|currently)
    until: who|who's|because|since|given|considering|/:/|now that|note that|keep in mind|bear in mind
  - means: question
    reach: sentence
    match:
      - ^/[^,;:]{1,90}\?[?!]*/$
      - (/,/ (right|correct|yeah|no)|right|(isn't|is) it|(don't|do|aren't|didn't) i|(doesn't|isn't) (he|she)) /\?/
    unless: /(?<=\w\s)/(<asking>|<wh>|any|so|but|who|since|because|given|considering)|(can|could) (you|u)|-|–|—|remember

  - means: negation
    reach: rest_of_clause
    match: <not>|didn't|won't|wouldn't|wasn't|cannot|neither|nor|no need|no way|hardly|nobody|no one
    unless: not only|not just|(don't|never) (forget|leave out|miss)|why not|not (sure|much|a lot|bad|gonna lie)|believe it or not
    until: /[,:]/|but|and|so|because|since|i|i'm|my|who
  - means: denial
    reach: rest_of_clause
    match: (not true|not like|not as if|false|a lie|never said|didn't say|(wouldn't|can't|won't) say|not saying|don't think|doubt|not that|isn't true|untrue|not the case|isn't the case|deny|rumo[u]r|myth|not sure|(people|they|you) (think|assume|believe)) [that] (?=i|i'm|my|we|he|she)
  - means: negation
    reach: start_of_message
    match: just kidding|jk|(but|except) i (lied|was lying|don't really)|only joking|just joking|i'm kidding|i'm joking|yeah right|in my dreams|i wish$|said no one|/\.\.\. ?/not$|\/s$

  - means: hypothetical
    reach: rest_of_sentence
    match:
      - (i|we|he|she)/'d/ (?=live|be (?!more comfortable|happier|grateful)|have|earn|make|owe|work|put)|if|unless|in case|assuming|provided|as though|even if|wish|in a (scenario|world|situation)|in theory
      - (?<!feel|feels|felt|seems|looks|sounds|it's|and|so|but|^) like (?=i'm|i am)|<lead> (say|should|were) (?=i|i'm|we|my)|(/[,:]/|and|now|just) say (?=i|i'm|we|my)|for (example|instance)|e.g
    unless:
      - if (it|that|this) (helps|matters|makes (a|any) difference|'s relevant|is relevant|changes anything)
      - if (you|u) (must|need to|want to|could|can|don't mind|didn't)|if (you see|it says|possible|i'm honest|needed|relevant)|it if you|(comfortable|happier|easier|better|best|more) if (we|you|u)
      - (just in case|in case (it|that|you)) ...
      - (sorry|apologies|forgive me|excuse me|sure|know|wondering|wonder|ask|see|check) if
    until: but|because|since|given|considering
    except_kinds: [rule, reminder, note]
  - means: hypothetical
    reach: rest_of_clause
    match: (when|whenever|once|until|till|before|after|by the time|as soon as|the day) (?=i|i'm|we|my|he|she)|might|would have|could have
    until: /,/
    except_kinds: [rule, reminder, note, relationship, display_preference, language_preference, detail_preference, merchant_alias]
  - means: hypothetical
    reach: rest_of_message
    match:
      - (^|/[.!?]\s/) [so|ok|now] [/,/] say (?=i|i'm|we|my)|improv|character sheet|be my (interviewer|date|boss|customer|patient|examiner)|(fast|flash)[-] forward|(it's|it is|the year is) /20[3-9]\d/|in my dream[s] last
      - stress[-] test (this|it)|worst[-] case [scenario] /[:.]/|case study|vignette|fictional|fictitious|imaginary|make[-] believe|alter ego|cover story|backstory|in one (i|i'm)|(option|scenario|case|plan) (a|1|one)/[:,.]/ (?=i|i'm|we)
      - suppose|supposing|imagine|pretend|pretending|hypothetical*|let's say|let us say|assume|what if|thought experiment
      - role[-] play*|roleplay*|(act|acting) as (a|an|if|my|though)|in character|for (the sake of argument|argument's sake)
      - (made[-] up|fictional|fake|imaginary|dummy|sample|example|test) (numbers|scenario|person|persona|profile|user|character|customer|bio|case|sentence[s]|input)
      - (in|for) (my|the|this|our) (dream|novel|story|game|campaign|sim|screenplay|scenario|save) [/,/] (?=i|i'm|my)
      - my character|(i|i'm|i'll) (play|playing|be playing) (a|an|as) (?!lot|bit)|in (the sims|d&d|dnd|skyrim|minecraft|monopoly|stardew)|picture this
      - (run|try|model|consider|take|here's|test|play out|work through) (a|an|this|one|the following|another) [<word>] (scenario|what-if|example|case study)|(scenario|case study|what-if)/[:.]/
      - you (play|be) (a|an|the|my)|(i'll|i will) (be|play) the|(let's|let us) (play|make believe)|(you're|you are|you be|you play) (a|an|the|my) [<word>] [<word>] (<jobs>|interviewer|landlord|boss) and (i'm|i am|i'll)
      - (my|the|our) (d&d|dnd|rpg|game|new|main) character|in (an ideal|a perfect|another|a parallel) (world|life|universe)|two truths and a lie|(dreamt|dreamed|had a dream)
      - (speaking|writing|write|answer|talk) (as|in the voice of) (a|an|my|if)|in [the] first person|from the (perspective|point of view) of
    unless: (people|they|everyone|folks|i|i'd|don't|never|can|can't|not|you|hard to|safe to) (suppose|imagine|assume|pretend)|always assume
    until: in reality|in real life|irl|for real|seriously though|really though
    except_kinds: [rule, reminder]

  - means: hypothetical
    reach: start_of_message
    match:
      - none of (that|this|it|which) (is|'s) (real|true)|(that|this|it) (is|'s) [all|just|purely] (made[-] up|hypothetical|fiction[al]|an example|pretend|a joke|a lie|not (real|true|me))
      - none of (that|this|it) (has happened|is happening|applies)|(hasn't|has not) [actually] happened
      - (not|aren't) [my] real (numbers|figures)|made[-] up (numbers|figures)|hypothetically [speaking]$|(that's|that is|which is) (my|the) (character|persona|backstory|cover story)
    except_kinds: [rule, reminder]

  - means: past
    reach: rest_of_clause
    match: used to|formerly|previously|back (in|when|then)|at the time|in the past|<my> (old|previous|former|last|ex|first) (job|salary|employer|company|role|pay|income|pension|goal|place)
    unless: (am|'m|im|get|got|getting|not|are) used to
    until: now|currently|these days|but
  - means: past
    reach: rest_of_sentence
    match:
      - (i|we|he|she) (was|were) (?![<adverb>] (diagnosed|born|laid|made|fired|let go|wondering|promoted|hired|told|thinking|widowed))
      - (i|we|he|she) (lived|worked|earned|used to) (?=/[^,]{1,60},/ <word>ing)
    until: now|currently|these days|but|so|<new_subject>
    except_kinds: [rule, note, reminder, relationship, subscription, category_correction, merchant_alias, display_preference, language_preference, detail_preference, forget]
  - means: past
    reach: rest_of_message
    match: (^it's|the year is|picture it[/,/]) /(?:19\d|20[01])\d/
  - means: past
    reach: clause
    match: as a (kid|child|teen|teenager|boy|girl)|back then|when i was|in a (past|previous) life|growing up
    unless: (since|diagnosed [with] ...) (when i was|as a <word>)
    except_kinds: [rule, note, reminder, relationship, condition, nickname]

  - means: quoted
    reach: rest_of_message
    match:
      - <request> [help me] <edit_verb> (?!my (spending|expenses|transactions|budget|month|finances)) /[^.!?:\n]{0,80}[:\n]/
      - <edit_verb> (this|these|the following|below|[in]to <languages>)
      - (<text_verb>|here's|here is|got|received|found|from|following) /[^.!?:\n]{0,50}/ <text_noun> /[^.!?:\n]{0,60}(?::|[.?]?\n)/
      - <text_verb> (this|these|the following|the grammar|my grammar|my english|the typos|the spelling) /[^.!?:\n]{0,50}:/
      - (grammar|grammatically|typos|spelling|sound natural|sound right|sound ok|tense|passive voice) /[^.!?:\n]{0,40}(?:[:?]|\s[–—-]\s|(?<=\s)[–—-])/
      - (<text_noun>|copy|template|testimonial|fixture|sample|slogan|headline|dialog|chat|log|snippet|blurb|description|voicemail|entry|quiz|question /\d+/) [<word>] [<word>] /:(?=\s)/(?<!(note|problem|update|question|one|thing|rule|reminder|me|myself|future|feedback)/:/)
      - /(?m:^)\[?\d\d?:\d\d(?::\d\d)?(?:\s?[ap]m)?\]? [\w .]{1,30}:/
      - (wrote|writes|said|says|reads|posted|texted|sent [me] [this]|replied|messaged|emailed) [me|this|back] /[^.!?:\n]{0,20}:/
      - /(?m:^)/(from|subject|to|customer|client|patient|interviewer|user|assistant|speaker /\w/)/:/|forwarded message|original message
      - (entries|examples|rows|responses|messages|sentences|things|phrases|inputs|lines) (such as|like) [this|these]/:/
      - (got|received|found|saw|spotted|copied|pasting|pasted|forwarding|came across|sent me|sent us|posted|wrote|look at|check out) (this|these|the following) (?=<text_noun>|[<word>] <text_noun>|in|on|from|just|today|yesterday|online|<pause>)
      - (here's|here is|this is|below is) (what <word> [<word>] (wrote|said|sent|posted)|(a|an|the|his|her|their|<relative>'s|<proper>'s) [<word>] [<word>] <text_noun>)
      - (his|her|their|the|<proper>'s) [<word>] (<text_noun>|form|sign|card|label|diary|chorus|verse) (says|reads|said|goes|went|starts|begins) /(?=[,.:]|i\b)/
      - (hi|hello|hey|dear) (mum|mom|dad|team|all|everyone|<first_names>)/,?(?=\s*\n)/|(hi|hey) (mum|mom|dad)
      - <request> (<text_verb>|<edit_verb>) (this|these|the following|my) [<word>] [<word>] (<text_noun>|for me|grammar|english) /[^.!?:\n]{0,40}[.?]/
      - <request> (type|write|tidy|clean|neaten|read|jazz|spruce) (this|these) (up|out|aloud|over)|^for sale|^wanted/:/
      - <lead> (this|the following) (was|is|came|arrived|appeared|turned up|popped up) (pinned|posted|written|printed|sent|forwarded|copied|taken|from (a|an|the|my)|in (the|my|a) (post|mail|inbox|paper|<text_noun>)|on (a|the|my) <word>|through)
      - (someone|somebody|<a> <word>|<my> <word>|he|she|they) [just] (wrote|posted|sent|texted|emailed|left|forwarded) [me|us] (this|the following)
      - (^|/[.!?\n]/) (chapter|act|scene|verse|question|exercise|problem|case|page) (/\d+/|one|two|three) /[.:]/|^once upon a time
      - ^[(?!<new_subject>|<wh>|<auxiliary>)<word>+] <text_noun> (on|from|in|by) [the|a|my|our] <word> [<word>] [<word>] /[.:]/(?<!<command_verbs> ...)
      - ^(from|seen on|overheard|via|spotted on|straight from|taken from|copied from) (?!now|today|here) /[^.!?:\n]{0,50}[.:]/(?<=(reddit|twitter|facebook|linkedin|instagram|tiktok|forum|sub|book|novel|textbook|news|paper|bus|train|inbox|group|chat|<text_noun>) /[.:]/)
      - (is|are|does|do) (this|these|the following) [<word>] (<text_noun>|sound|read|grammar) /[^.!?\n]{0,30}[?:]/|is this (correct|right|natural|proper) english
      - /(?m:^)/(participant|respondent|student|caller|applicant|candidate|tenant|guest|person|interviewee|q|a|me|him|her|them) [/\w{1,2}/]/:/
      - ^(hi|hey|hello|dear) (neighbo(u|)rs|everyone|everybody|all|team|folks|guys|friends|reddit|hiring manager|recruiter)
      - (my|the|a|our) (<relations>|student|pupil|client|customer|tenant|patient|applicant|<jobs>) [just] (wrote|writes|texted|emailed|posted|messaged|sent [me] (this|a <text_noun>)) [me|back|in] [this] /[.:,]/
      - (i need|help me|want|have) [to] (say|translate|write) (this|the following)|(how do|how would) (i|you) say this|in (<languages>) please/:/
      - <request> (make|turn|put|change|convert) (this|these|the following) (sound|into|in|to|more|less|funnier|shorter|rhyme|better) (?=/[^.!?:\n]{0,40}[.?:\n]\s/ (i|i'm|my|we))
      - (here's|here is|this is|below is) my [<word>] (essay|bio|draft|paragraph|cover letter|homework|story|poem|speech|profile|post|intro|introduction|text|email)
      - (wrong with|mistake[s] in|error[s] in|think of|feedback on|thoughts on) (this|my) [<word>] (sentence|paragraph|bio|essay|intro|line|opening|prompt)|is this a good [<word>] <text_noun>
      - (forwarded|sent|pasted|see|read) [me] (the below|below)|(lyrics|song|title|headline|caption|slogan|chorus|tagline) (go|goes|was|went|reads)|flashcard|excerpt|<lead> in <languages> /[,:]/
      - (<relative>|<a> <word>|the <word>|they|he|she) (has|have|had) (a|one|this) (rule|saying|motto|policy|mantra)|(advice|motto|mantra|saying) (was|is) [<word>] /[.:]/(?<!my (advice|motto) is /[.:]/)|(guide|handbook|docs|manual|readme|policy|article|book) (says|said|states)
      - /(?m:^)/dear (?!sir|assistant|ai|bot)<word> [<word>]/,/|(word|maths|math) problem|(riddle|homework|puzzle|lyrics|example|input|sentence)/:/
    except_kinds: [forget]
    unless: (tail|end) of the log/:/|(the|a|this) log/:/|review comments ... /:/|(one|quick|side|a|small) note|here's (my|the) (problem|situation|deal|thing)
  - means: quoted
    reach: rest_of_sentence
    match:
      - <request> (translate|proofread|rephrase|reword|paraphrase)|how (do|would|can|to) [you|i|u] (say|write|spell)|what does
      - <request> (tell|text|email|message) (<relative>|<given_name>|him|her|them) [that] (?=i|i'm|we)|(story|poem|song|scene) (where|in which|about how)
      - (write|draft|compose|send|text|tell|email|generate) ... (saying|that says|starts with|starting with|beginning with|that begins|as if|pretending)
      - (customer|client|user|patient|tenant|caller|guy|op) (says|writes|wrote|said) (?=i|i'm|my|we)
      - (?<!i|doctor|doc|gp) (says|writes|asks|tells you|replies|wrote)/,/ (?=i|i'm|my|we)|repeat after me|(the|a) (phrase|sentence|line|string|lyric|quote|words)
    except_kinds: [rule, relationship, reminder, merchant_alias, display_preference]
  - means: quoted
    reach: rest_of_clause
    match: said|says|saying|claims|claimed|reckons|thinks|thought|told|wrote|assumed|assumes|heard|dreamt|dreamed|lied|pretended
    unless:
      - (doctor|doc|gp|dr|dentist|specialist|allergist) [just] (said|says|told)|(as|like) i (said|told|wrote)|i [already|just] told (you|him|her|them|my <word>)|that said
      - just saying|(payslip|contract|statement) says
    until: /,/|but
    except_kinds: [rule, relationship, reminder, note, merchant_alias]
  - means: quoted
    reach: start_of_message
    match:
      - (translate|proofread|rephrase|reword) (that|the above)|is (that|this) (sentence|grammatical*|correct english|good english)
      - /\n\n/ /[^\n]{0,60}/ ((this|that) [<word>] <text_noun>|the above)
      - /\n/ [<please>|<can_you>] (<edit_verb>|<text_verb>|write|draft|code|categori*|label|tag|score|comment|format) /[^\n]{0,40}/ (this|these|that|them|it|her|him) (?=$|<mark>|for|into|in|to|as|please)
      - (does|did|is|would) (that|this|the) (<text_noun>|wording|tone) <word>|is (it|this|that) (satire|real|fake|a joke|plagiari*|ai|believable|convincing|too (cheesy|formal|cringe))
      - this (came|arrived|landed|showed up|popped up|turned up|was sent) (to|in|on|through|from|today|this)|what (does|did) (he|she) (want|mean)
      - (-\>|→|into) <languages> [<please>]$|(make|put) (this|that|it) [in|into] [the] <word> tense|please correct [it|this|me]$|name (the|that) (song|film|movie|book)
      - (is|was) (he|she|this (guy|person|man|woman)|op) (for real|lying|serious|a catfish)|(what|which) (tense|language|accent|dialect) is (that|this|it)
      - (that's|that is|this is|it's) (from|for) (my|a|the|our) (question bank|textbook|worksheet|homework|novel|story|script|play|<languages> (class|homework|lesson))
      - (make|making) (that|this|it) (sound|more formal|less formal|rhyme|funnier)|(any|spot the|find the|are there) (grammar|spelling|typos|mistakes|errors) (in (that|this|there)|/\?/)
      - /\n/(kind regards|best regards|regards|best|sincerely|yours (sincerely|faithfully))/,/
      - (how|what) (should|do|would|can) i (reply|respond|say back|write back)|(reply|respond) to (this|that) [<text_noun>] (?=$|<mark>|for me)
      - (is|does) (it|this|that) [look like|sound like] (a scam|phishing|legit|spam)|who (said|wrote|sang|sings) (that|this|it)|(does|is|do) (this|that) <text_noun> (look|sound|read|seem|ok|okay|good|real|genuine|fake|too|correct)|one like (it|this|that)|(what|which) (song|film|movie|book|show) is (that|this|it)
      - (grade|mark|summari(s|z)e|proofread|rewrite|rephrase|translate|edit|improve|punctuate) (this|that|the above) [<word>'s] [<text_noun>|chat|conversation|thread] (?=$|<mark>|out of|for|please|into|to)
      - (fix|check|correct) (the|my) (grammar|spelling|english|typos)|(does|did) (that|this) (sentence|sound natural|read (ok|well))|(put|say|translate) (that|this|it) (in|into|to) <languages>
      - (that's|that is|that was|this is) (from|what) (a|an|the|my|his|her|<proper>) [<word>] (<text_noun>|song|film|book|said|wrote|sent|told)

  - {means: idiom, reach: rest_of_clause, match: "(oh|just) (great|wonderful|joy|brilliant|perfect)|yeah right", kinds: [likes]}
  - means: transient
    reach: sentence
    match: <just_now>
    unless: not (just|only) ...
    kinds: [rule, display_preference, language_preference, detail_preference]
  - means: transient
    reach: clause
    match: today|tonight|this (week|weekend|morning|afternoon|evening)|tomorrow|for (the|a) (day|week|weekend|night)|on (holiday|vacation)
    unless: (started|start|starting|moved|joined|signed|as of|from|got) ...
    kinds: [location, likes, dislikes, diet, goal]
  - {means: quoted, reach: sentence, match: '/\w+_\w{1,40}=|==|=>/', except_kinds: [rule]}
  - {means: quoted, reach: rest_of_clause, match: '/(?<=,)"/'}
  - means: fragment
    reach: message
    match: ^[<a>] <word>$
    kinds: [life_situation, diet, occupation, condition, symptom, age]

  - means: ended
    reach: clause
    match: no longer|anymore|any more|any longer
    except_kinds: [rule, reminder, note, forget, dislikes, subscription, category_correction, merchant_alias, display_preference, detail_preference, language_preference]
  - means: hedged
    reach: clause
    match: i think|i guess|i believe|maybe|probably|perhaps|possibly|not sure|i reckon|if i remember|iirc|or so|i suppose
  - means: changed
    reach: sentence
    match: now|raise|pay rise|payrise|promoted|promotion|new|went (up|down)|gone (up|down)|(up|down) to|increased|dropped|changed|these days|moved|switched|update|bumped|inherited
  - means: corrected
    reach: message
    match: actually|i meant|i mean|correction|my mistake|my bad|typo|oops|scratch that|that's wrong|got (it|that) wrong|^(sorry|no)/,/
