# What the preferences in this folder share.
language: en
macros:
  answers: >-
    answer[s]|anwsers|answrs|awnsers|responces|response[s]|repl(y|ies|ys)|explanation[s]|messages(?<=your messages)
  speak: >-
    speaking|talking|replying|answering|responding|writing|chatting|carry on|go on|keep going|address me|text|speak|
    speek|spk|converse|anwser|answr|anser|awnser|repond|repl|rply|explain things|talk|reply|respond|answer|write|chat|
    communicate|continue|responde|habla|réponds|parle|antworte|sprich
  # Lengths.
  brief: >-
    (short|brief) and (sweet|simple|snappy)|crisp|punchy|compact|lean|tighter|snappier|leaner|crisper|pithy|
    less (chatty|long[-] winded)|shortr|short|breif|consise|consice|tight|shorter|brief|briefer|concise|succinct|terse|
    to the point|to a minimum|snappy|minimal|less (wordy|verbose|detailed)|more (concise|consise|consice|brief|succinct|
    to the point)
  thorough: >-
    as (detailed|thorough) as (possible|you can)|detaild|detialed|exhaustive|extensive|lengthy|
    meaty|detailed|thorough|in[-] depth|longer|long|comprehensive|fuller|elaborate|verbose|
    more (detailed|thorough|in[-] depth|comprehensive|verbose)
  detail: detail[s]|detial[s]|depth|explanation[s]
  prefer: >-
    i['d] [would] [<adverb>|much] (prefer|perfer|prefere|like|want|love|rather|rather have|rather get|rather see|
    appreciate)
  always: always|alway|allways|alwasy
  # What may follow a wish without tying it to one task.
  preference_end: >-
    (?=<stop>|<standing>|it's|they're|in (future|the future|general|your|ur|all)|generally|overall|always|only|
    by default|
    with me|to me|for me|instead|not|unless|even|moving forward|next time|for (all|every*)|every time|
    at all times|than|just|for good|permanently|forever|if (you|that|possible)|por favor|bitte|with your <answers>|
    for our (chats|conversations)|in (our|these) (chats|conversations)|d'ora in poi|ab jetzt|a partir de ahora|
    as (a rule|standard|the default)|whenever|all the time|when (you|we)|from (today|here)|ok|okay|rather than|over)
  the_gist: >-
    brevity|tl;dr|tldr|short version|short answer|bottom line|key points|headlines|gist|essentials|one[-] liners|
    bare minimum|(one or two|a couple of|a few|two or three) (sentences|lines)|a (sentence|line) or two
  # What a display preference is about.
  quantities: >-
    timestamps|[file] sizes|durations|amounts|dates|times|numbers|prices|temperatures|figures|distances|totals|
    measurements|weights|currencies|negatives|
    negative numbers|balances|values|sums|percentages|money|results|costs
  unit_systems: >-
    metric|imperial|celsius|fahrenheit|kilomet(er|re)s|miles|kg|grams|24[-] hour|12[-] hour|military|
    (british|american|uk|us|australian|canadian) (english|spelling)
  # Languages that are also dinners.
  cuisine: thai|chinese|italian|greek|japanese|vietnamese|turkish|indonesian
  style_words: >-
    emoji[s]|emoticons|markdown|bullet[s]|bullet points|jargon|em[-] dashes|exclamation (marks|points)|decimals|
    headings|slang|cents|pennies|pence|bold|italics|tables|abbreviations|acronyms|hashtags
  # The assistant's question is about one piece of work.
  asked_of_one_thing: >-
    translat*|this one|(this|that|the|your) (<text_noun>|report|summary|list|table|document|toast|itinerary|recipe)
  about_one_thing: >-
    <lead> (short|quick|brief) (answer|reply) [<please>] /[:,]/ (<asking>|is|are)|
    (this|that) (reply|answer|response|explanation)|(this|that|the|my) (<text_noun>|section|slide|image|photo|exam|quiz|
    test|form|survey|chapter|one)|he|she|they|students|customers|clients|users|readers|recruiters|interviewers|teachers|
    examiners|people (like|prefer|want)|commit|comments|emails|<lead> <wh>
  instruct: >-
    (<request>|(?<=<languages> [<please>]) and) [(<standing>|in general [though]|<always>|generally) [<pause>]]
    [<please>] [<can_you>|you can] [<always>|only|just|try to]

types:
  shown:
    shields: true
    until: >-
      <because>|/[;(]|\s[–—-]\s|,\s/(?!not|no|highest|largest|newest|oldest|biggest|lowest|never|with|
      and (?=<few_words> <layout_words>)|rounded|e.g|then|(day|month|year) <stop>)|
      from now on|going forward|so (that|i)|it's|they're|<sign_off>|for me$|tbh|lol|btw|please|pls|<asking>
    trim_start: me|to (see|have|get)|my|it when you|seeing
    trim_end: <please>|thanks|<aside>|by default|as standard|always
    reject: >-
      ^((?!one <word> per)<deictic>|the (first|second|third|last|other|old|new)|up|off|not)|you (made|gave|showed|sent)|
      for (this|that|these|those)|(in|on) (this|that) (<text_noun>|sheet|spreadsheet|slide|doc|file|one)|^<a> <word> of
      <count>|if the|in (column|cell|row)|^<word> (shown|displayed|
      formatted)$|^dates to|to <pastimes>$|earlier|(dining|living) room|kitchen|restaurant|window|one$|from before|
      ^(paying|cooking|reading (?!<layout_words>)|eating|buying|working|driving|flying)|from (my|the) <jobs>|
      ^the <word>$|^(it|them)|(in|for) <months>|^the <word> (on the (left|right)|above|below|option|version)$|^recipes
      (with|without) <foods>
    max_words: 22
  standing_layout: {like: shown, require: '(<quantities>|<answers>) (in|as|to|with|without)'}
  layout: {like: shown, has: layout_words}
