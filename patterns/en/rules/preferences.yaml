# How answers should look, their language and their length.
language: en
macros:
  answers: answer[s]|anwsers|answrs|awnsers|responces|response[s]|repl(y|ies|ys)|explanation[s]|messages(?<=your messages)
  speak: speaking|talking|replying|answering|responding|writing|chatting|carry on|go on|keep going|address me|text|speak|speek|spk|converse|anwser|answr|anser|awnser|repond|repl|rply|explain things|talk|reply|respond|answer|write|chat|communicate|continue
  brief: (short|brief) and (sweet|simple|snappy)|crisp|punchy|compact|lean|pithy|less (chatty|long[-] winded)|shortr|short|breif|consise|consice|tight|shorter|brief|briefer|concise|succinct|terse|to the point|to a minimum|snappy|minimal|less (wordy|verbose|detailed)|more (concise|consise|consice|brief|succinct|to the point)
  thorough: as (detailed|thorough) as (possible|you can)|detaild|detialed|exhaustive|extensive|lengthy|meaty|detailed|thorough|in[-] depth|longer|long|comprehensive|fuller|elaborate|verbose|more (detailed|thorough|in[-] depth|comprehensive|verbose)
  detail: detail[s]|detial[s]|depth|explanation[s]
  prefer: i['d] [would] [<adverb>|much] (prefer|perfer|prefere|like|want|love|rather|rather have|rather get|rather see|appreciate)
  always: always|alway|allways|alwasy
  preference_end: (?=<stop>|<standing>|in (future|the future|general|your|ur|all)|generally|overall|always|only|by default|with me|to me|for me|instead|not|unless|even|moving forward|next time|for (all|every*)|every time|at all times|than|just|for good|permanently|forever|if (you|that|possible)|por favor|bitte|with your <answers>|for our (chats|conversations)|in (our|these) (chats|conversations)|d'ora in poi|ab jetzt|a partir de ahora|as (a rule|standard|the default)|whenever|all the time|when (you|we)|ok|okay|rather than|over)
  the_gist: brevity|tl;dr|tldr|short version|short answer|bottom line|key points|headlines|gist|essentials|one[-] liners|bare minimum|(one or two|a couple of|a few|two or three) (sentences|lines)|a (sentence|line) or two
  quantities: amounts|dates|times|numbers|prices|temperatures|figures|distances|totals|measurements|weights|currencies|negatives|negative numbers|balances|values|sums|percentages|money|results|costs
  unit_systems: metric|imperial|celsius|fahrenheit|kilomet(er|re)s|miles|kg|grams|24[-] hour|12[-] hour|military|(british|american|uk|us|australian|canadian) (english|spelling)
  cuisine: thai|chinese|italian|greek|japanese|vietnamese|turkish|indonesian
  style_words: emoji[s]|emoticons|markdown|bullet[s]|bullet points|jargon|em[-] dashes|exclamation (marks|points)|decimals|headings|slang|cents|pennies|pence|bold|italics|tables|abbreviations|acronyms|hashtags
  # The assistant's question is about one piece of work.
  asked_of_one_thing: translat*|this one|(this|that|the|your) (<text_noun>|report|summary|list|table|document|toast|itinerary|recipe)
  about_one_thing: <lead> (short|quick|brief) (answer|reply) [<please>] /[:,]/ (<asking>|is|are)|(this|that|the|my) (<text_noun>|section|slide|image|photo|exam|quiz|test|form|survey|chapter|one)|he|she|they|students|commit|comments|emails|<lead> <wh>
  instruct: <request> [(<standing>|in general [though]|<always>|generally) [<pause>]] [<please>] [<can_you>|you can] [<always>|only|just|try to]

types:
  shown:
    shields: true
    until: <because>|/[;(]|\s[–—-]\s|,\s/(?!not|no|highest|largest|newest|oldest|biggest|lowest|never|with|rounded|e.g)|from now on|going forward|so (that|i)|tbh|lol|btw|please|pls|<asking>
    trim_start: me|to (see|have|get)|my|it when you|seeing
    trim_end: <please>|thanks|<aside>|by default|as standard|always
    reject: ^((?!one <word> per)<deictic>|the (first|second|third|last|other|old|new)|up|off|not)|you (made|gave|showed|sent)|earlier|(dining|living) room|kitchen|restaurant|window|one$|from before|^(paying|cooking|reading (?!<layout_words>)|eating|buying|working|driving|flying)|from (my|the) <jobs>|^the <word>$|(in|for) <months>
    max_words: 22
  standing_layout: {like: shown, require: '(<quantities>|<answers>) (in|as|to|with|without)'}
  layout: {like: shown, has: layout_words}

rules:
  - id: en.display
    kind: display_preference
    ignore: [question]
    scope: sentence
    match:
      - <request> <always> (show|shw|display|list|present|format) {preference:shown}
      - (?<!<auxiliary>|if|whether|that|said)i['d] [would] [<adverb>|much|do] (prefer|perfer|prefere|preffer|prefr) {preference:layout}
      - (i'd|i would) [<adverb>|much] rather (see|have|get|read|you (used|use|showed|show|gave me)) {preference:layout}
      - i [<adverb>] like (?=(my|all|all my|the) (<layout_words>|data|info|information|spending) (as|in|with|without|to|rounded)|[<a>] <layout_words> (at the (top|bottom|end)|first|up front)|to see|seeing|it when you) {preference:layout}
      - <lead> {preference:layout=<word> [<word>] [<word>]} (work|works) (best|better) for me
      - <lead> (?=(all|every) <word> (should|must)|<layout_words> should (always|be (in|shown|displayed|rounded|formatted|written|listed|grouped|bold))) {preference:layout}
      - <request> (?=(give me|put|round|format|write|display|show|present|list|sort) (all|every|everything) ... (in|as|to the|with|without|by)) {preference:standing_layout}
      - <request> (?=(no|no more|stop with the|enough with the) (emoji[s]|markdown|bullet[s]|tables|decimals|cents)) {preference:layout}
      - i['d] [would] (<always>|generally|usually|normally) (want|like|need) {preference:layout}
      - i (like|want) (?=(my|all|all my|to see) ... (shown|sorted|displayed|grouped|rounded|formatted|listed|broken down)|<word> (shown|sorted|displayed|rounded|formatted)) {preference:layout}
      - <request> use {preference:shown=[<word>] [<word>] /\S+/} (format|formatting|notation) (?!to)
      - <request> (use|show|display) {preference:layout} (by default|as [the] default|everywhere|every time)
      - <request> (default to|by default [/,/] (use|show)) {preference:layout}
      - i['d] [<adverb>|would] (like|prefer) it [better|best|more] (when|if) (you|u) (?!/'/|are|were){preference:shown}
      - my preference is [for|to (see|have)] {preference:layout}
      - my (preferred|default) [date|time|output|number] (format|currency|units|layout) (is|are) {preference:shown}
      - (<request> (show|display|give|put|write|format|list) [me]|i (want|need)|i'd like) (?=[all] [my] <quantities> (in|as|with|without|to)) {preference:layout}
      - <request> (?=round (everything|all|<quantities>|to (?=whole (dollars|pounds|euros))) ... (nearest|whole|decimal*)) {preference:shown}
      - <request> (?=keep [all] <quantities> (to|in|at)) {preference:layout}
      - <lead> (?=<quantities> [should (be [shown]|show)] (in|as|without|with) [<word>] (<layout_words>|<unit_systems>) [<word>] [/,/] (<please>|<lasting>|(?<=should /.{1,40}/)$)) {preference:layout}
      - <request> (?=(use|show|display|put|write|group|sort|list|format|present|give me) /[^.]{3,80}?/ [/,/] (by default|as standard|always|every time)$) {preference:layout}
      - i (want|need|like|expect) (?=/[^.]{3,80}?/ (by default|every time|in (your|all|every) <answers>)) {preference:layout}
      - i (?=(don't|do not) (want|need|like) [any] <style_words> <preference_end>) {preference:shown}
      - i find {preference:layout=<word> [<word>]} [<adverb>] (easier|clearer|better|more (useful|readable|helpful))
      - (hate|don't like|can't read) <layout_words> /,/ [so] [<please>] use {preference:layout}
      - <request> use (?=<word> (as|for) [the] (thousands|decimal) separator*) {preference:shown}
      - <request> (use|stick (to|with)|switch to) (?=[the] (<unit_systems>|plain text|iso dates) [units|time|spelling|clock|system] <preference_end>) {preference:shown}
      - <request> (?=((don't|do not|stop) (use|using|add|adding|put|putting|include|including|show|showing)|(drop|skip|lose|ditch|leave (out|off)|cut out) (?![the] (tables|headings))) [any|so many|the] <style_words> (<preference_end>|when)) {preference:shown}
      - i [<adverb>] (like|love) (?=(bullet points|bullets|tables|charts|graphs|numbered lists) <stop>) {preference:shown}
      - (<request>|i'd like [to see]|i want [to see]) (?=/[^,]{3,80}/ (in|of|on|for|with) (your|all|all your|every|each) (<answers>|report[s]|summary|summaries|message[s]) <stop>)(?=<command_verbs>|don't|no|<layout_words>) {preference:shown}
      - <lead> {preference:layout=<word> [<word>]} (are|is) [<adverb>|much] (easier|better|clearer) (for me|to read)
    examples:
      Always show totals in bold: {preference: totals in bold}
      I prefer tables to prose: {preference: tables to prose}
      Use ISO 8601 format: {preference: ISO 8601}
    counter_examples:
      I prefer the first one: nothing
      Use CSV format just this once: transient

  - id: en.language
    kind: language_preference
    ignore: [question]
    match:
      - (<instruct>|<always>) [keep] <speak> [back|[to] (everything|[all] my (questions|messages))] [to me|2 me|with me|w me|me] [only] [in|auf|en|på] {language:languages} <preference_end>
      - <instruct> (use|using|stick (to|with)|(switch|go|change|swap|flip) [back|over] to|back to|stay in|keep (it|everything|to|<determiner> <answers>|your <answers>) [in]|use the|(change|set|switch) [the|your|my] [<word>] [language] to|give [me] [all] [your] <answers> [only] in) {language:languages} [language] <preference_end>
      - <lead> [<standing> [/,/]] (i'd like us to|i want us to|we should|let's|lets|can we|could we|shall we|we can) [<please>] (<speak>|(switch|go|change) [back|over] to|stick (to|with)|use|do (this|everything|it all)|keep (it|this|things)) [in] {language:languages} <preference_end>
      - <prefer> ((you|if you|it if you|that you) [to] (<speak>*|spoke|wrote|replied|used)|to <speak>|[all] [your|my] <answers> [to be]|the language to be|everything|to (get|have|read) [my|your] <answers>) [to me] [in] {language:languages} <preference_end>
      # "I prefer Thai" is more often about dinner.
      - i['d] [would] [<adverb>] prefer (?!<cuisine> (?!<lasting>|for our)){language:languages} <preference_end>
      - <lead> {language:languages} is my (first|native|main|best) language [/,/] so [<please>] (use|stick (to|with)) (that|it)
      - (more comfortable|happier|easier [for me]|better) if (we|you) [<always>] (used|use|spoke|speak|wrote|write|stuck to|replied|answered) [in] {language:languages}
      - <request> (make|set) {language:languages} [as] (your|the|my|our) (default|language)|<request> default to {language:languages}
      - my (preferred language|language preference) is {language:languages}
      - <lead> [all] [your] (<answers>|everything) (in|should be in|must be in) {language:languages} (?=<please>|only|<standing>|<always>|$)
      - <standing> [/,/] [only|in] {language:languages} [only] <stop>
      - (i'm|i am) more comfortable (in|with) {language:languages}|{language:languages} (is easier|works (best|better)|is better) for me
      - <lead> ([in] {language:languages} (only|<please>|<standing>|<always>)+|only [in] {language:languages} [<please>])$
      - (i'd|i would) [<adverb>] (rather|prefer (to|we|if we)) [we|you] (<speak>|spoke|talked|chatted|wrote|used|use) [to me|with you|to you] [in] {language:languages} <preference_end>
      - <lead> {language:languages} (would be|is) [<adverb>] (better|easier|best|preferred|preferable|my preferred language|my preference) (for me|<standing>|for our chats|$)
      - <lead> (language|reply language|output language) (/:/|=) {language:languages} $
      - (all|every) [of] [your|future] (<answers>|messages|communication) [to me] [should be|must be|to be] in {language:languages}
      - i (want|need|expect) [you to <speak> [to me]|[all] [your] <answers>] in {language:languages} (?=<lasting>|only)
    unless: <lead> (can|do) (you|u) speak <languages>$|<lead> [<auxiliary>|why do] (i|we|he|she|they|you) <always> (?<!(can|could|will|would) you always)
    examples:
      Could you reply in German from now on?: {language: de}
      Speak Korean: {language: ko}
    counter_examples:
      I speak German: nothing
      Answer in Italian just this once: transient

  - id: en.detail.less
    kind: detail_preference
    set: {level: less}
    ignore: [question, negation]
    match:
      - <instruct> (keep|make) [all] (your|the|ur|my) <answers> [<adverb>|much|nice and] <brief>
      - (<instruct>|<always>) (keep (it|things|everything|them|<answers>)|be|stay|answer) [<adverb>|much|nice and|as] (<brief>|briefly|concisely) [as (possible|you can)] <preference_end>
      - (<instruct> [give [me]|use|write]|<prefer>|i need) [much|<adverb>] (<brief> [[and|/,/] [more] <word>] <answers>|(less|fewer) (<detail>|text|words|waffle|fluff|talk)) <preference_end>
      - <prefer> [it (when|if) you keep] (it|things|[my|your] <answers>) [kept|to be] <brief>
      - i prefer ([it (when|if) (you're|you are)] <brief>) <preference_end>
      - <instruct> (keep|limit) [all] [your] <answers> (to|under) [<a>] (<the_gist>|<count> (sentence|line|paragraph)[s])
      - (your|ur|the|these) <answers> (are|is|r|have been|tend to be|(?<=find your <word>)) [<adverb>|way|far|much|getting] (too|a bit|so|kinda|rather) (long|wordy|verbose|detailed|lengthy)
      - (you're|you are) [being] [way|far|much] too (wordy|verbose|long[-] winded)|you (talk|write|explain) [way] too much|<lead> [way|that's] too (much (detail|text)|wordy|verbose)
      - <instruct> ((cut|skip|drop|spare me) the (fluff|waffle|details|long explanations)|get [straight] to the point|(stop being|don't be) [so|too] (wordy|verbose|long[-] winded|chatty)|stop (rambling|waffling|over[-] explaining))
      - (don't need|don't want|no need for) (so much|that much|all the|long|lengthy) (<detail>|<answers>)
    unless: <lead> (short|quick|brief) (answer|reply) /:/
    examples:
      Keep your replies brief: {level: less}
      less detail: {level: less}
    counter_examples:
      Make this email shorter: nothing

  - id: en.detail.less.loose
    kind: detail_preference
    set: {level: less}
    scope: sentence
    ignore: [question, negation]
    match:
      - ((?<!<a>)(<brief>|one[-] (line|sentence)) [<word>] <answers>|<answers> [<adverb>|nice and|as] <brief>) (?=<preference_end>|are|work|suit|is)
      - (your|ur) <answers> (to be|should be|could be|need to be|must be) [<adverb>|a lot] <brief> <preference_end>
      - (less|fewer|not so much|not as much|too much|too many|minimal|enough with the|without the|no more|no (?!words|text|detail*)) (<detail>|words|text|waffle|fluff|rambling|yapping|padding|essays|walls of text) (?=<preference_end>|in)
      - <the_gist> ... (<standing>|<always>|by default|in general|permanently|for good)
      - (<standing>|<always>|by default|in general) [/,/] [i] [<adverb>] (want|give me|need|prefer|stick to|keep it to|just) [just|only] [the] <the_gist> <preference_end>
      - i prefer [just] the <the_gist>|<the_gist> (is|are) (plenty|enough|all i (need|want)) [for me]$
      - (value|prefer|like|want|appreciate) (brevity|conciseness)|(tone|dial|cut|scale) (down|back) [on] the (<detail>|length|verbosity)|(shorten|trim) your <answers>
      - (don't|do not|no need to|stop|quit) (over[-] explain*|overexplain*|(explain*|writ*|talk*|giv* me|go* into) (everything|so much|too much|essays|such long)|ramble)|(stop with the|enough with the|no more|no|skip the|(never|don't|stop|avoid) [give|giving|write|writing] [me]) (long|lengthy|wordy) <answers>|(explain|write|say|talk) less|(hate|dislike|can't stand|don't like|don't read|not a fan of) (long|lengthy|wordy) <answers>
      - <lead> [<standing> [/,/]] (shorter|briefer|brevity|short and sweet|short|concise) [is better|is fine] [/,/] (<please>|<standing>|<always>)
    unless: <about_one_thing>|(hate|dislike|don't (like|want)|not|stop|tired of) [<word>] [<word>] (<brief>|less)|too (short|brief)|rather have too much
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
      - (<thorough> [<word>] <answers>|(more|extra|lots of|plenty of) <detail>|explain more|elaborate [more]|go deeper|as much detail|the (full|whole) (picture|reasoning|explanation)) ... (<standing>|<always>|every time|by default|in general|generally|in your <answers>)
      - (<standing>|<always>|by default|in general) ... (<thorough> <answers>|(more|extra|full) <detail>|explain more|elaborate|go deeper|(in|into) [more] (detail|depth)|explain [things|everything] (fully|thoroughly)|the (long|full) version) <preference_end>
      - (more|extra) [<word> and] <detail> (in|to) (your|all) <answers>|i'm <a> detail[s] (person|guy)
      - (like|love|enjoy|prefer|appreciate|value) [it when you (give|go into)] (<thorough> <answers>|[lots of|a lot of|plenty of|loads of|more|the] detail[s]|depth|deep dives|thoroughness) <preference_end>
      - (like|love|prefer|appreciate) it (when|if) you (explain [things|everything|it]|go) (in [more] (depth|detail)|deep|deeper|thoroughly|fully)
      - (your|ur) <answers> (to be|should be|could be|need to be|can be) [<adverb>|a lot] <thorough> <preference_end>
      - (don't|do not) (be so (brief|terse|short)|skimp on [the] <detail>|hold back on [the] <detail>|spare [me] the details)|you're [being] too (brief|terse)
      - <thorough> <answers> (are better|work (best|better)|suit me|help me)
    unless: <about_one_thing>|(hate|dislike|no|not|don't (?!be so|skimp|hold|spare)|never|stop|avoid|skip) ... (<thorough>|more|detail*|depth|elaborate)
    examples:
      Go deeper from now on: {level: more}
    counter_examples:
      Elaborate on this paragraph: nothing

  - id: en.detail.more
    kind: detail_preference
    set: {level: more}
    ignore: [question]
    match:
      - (<instruct> [give [me]|use|write|go into|include|add|provide]|<prefer>|i need) [much|<adverb>] (<thorough> [[and|/,/] [more] <word>] <answers>|(more|lots of|plenty of|extra|full) <detail>) <preference_end>
      - (<instruct>|<always>) (be|(make|keep) [all] (your|the) <answers>) [<adverb>|much] <thorough> <preference_end>
      - <instruct> explain (things|everything) (in more <detail>|in <detail>|more [thoroughly|fully]|thoroughly)
      - (your|ur|these) <answers> [are|is|r] [<adverb>|way|far|much] too (short|brief|terse|shallow|thin)
      - <prefer> too much detail|the more detail the better
    examples:
      I prefer thorough answers: {level: more}
      More detail please: {level: more}
    counter_examples:
      More detail on the second point: nothing
