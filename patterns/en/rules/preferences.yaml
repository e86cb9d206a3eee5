# How answers should look, their language and their length.
language: en
macros:
  answers: answer[s]|anwsers|answrs|awnsers|responces|response[s]|repl(y|ies|ys)|explanation[s]|messages(?<=your messages)
  speak: speak|speek|spk|converse|anwser|answr|repond|explain things|talk|reply|respond|answer|write|chat|communicate|continue
  brief: short|shorter|brief|briefer|concise|succinct|terse|to the point|snappy|minimal|less (wordy|verbose|detailed)|more (concise|brief|succinct|to the point)
  thorough: detailed|thorough|in[-] depth|longer|long|comprehensive|fuller|elaborate|verbose|more (detailed|thorough|in[-] depth|comprehensive|verbose)
  detail: detail[s]|detial[s]|depth|explanation[s]
  prefer: i['d| would] [<adverb>|much] (prefer|perfer|prefere|like|want|love|rather have|rather get|rather see|appreciate)
  always: always|alway|allways|alwasy
  preference_end: (?=<stop>|<standing>|in (future|the future|general|your|all)|generally|overall|always|only|by default|with me|to me|for me|instead|not|unless|even|moving forward|next time|for (all|every*)|every time|at all times|than|just|for good|permanently|forever|if (you|that|possible))
  the_gist: brevity|tl;dr|tldr|short version|short answer|bottom line|key points|headlines|gist|essentials|one[-] liners|bare minimum|(one or two|a couple of|a few|two or three) (sentences|lines)|a (sentence|line) or two
  about_one_thing: (this|that|the|my) (<text_noun>|section|slide|image|photo|exam|quiz|test|form|survey|chapter|one)|he|she|they|students|commit|comments|emails|<wh>
  instruct: <request> [(<standing>|in general [though]|<always>|generally) [<pause>]] [<please>] [<can_you>] [<always>|only|just|try to]

types:
  shown:
    shields: true
    until: <because>|/[;(]|\s[–—-]\s|,\s/(?!not|no|highest|largest|newest|oldest|biggest|lowest|never|with|rounded|e.g)|from now on|going forward|so (that|i)|<asking>
    trim_start: me|to (see|have|get)|my|it when you|seeing
    trim_end: <please>|thanks|<aside>|by default
    reject: ^(<deictic>|the (first|second|third|last|other|old|new)|up|off|not)
    max_words: 22
  standing_layout: {like: shown, require: '(amounts|dates|times|numbers|prices|temperatures|figures|distances|totals|measurements|<answers>) (in|as|to|with|without)'}
  layout: {like: shown, has: layout_words}

rules:
  - id: en.display
    kind: display_preference
    ignore: [question]
    scope: sentence
    match:
      - <request> <always> (show|shw|display|list|present|format) {preference:shown}
      - <lead> [in general [/,/]|by default [/,/]] i['d| would] [<adverb>|much] (prefer|perfer|prefere) {preference:layout}
      - (/[,:]/|and|but|btw) i [<adverb>] prefer {preference:layout}
      - i('d| would) [<adverb>|much] rather (see|have|get|read|you (used|use|showed|show|gave me)) {preference:layout}
      - i [<adverb>] like (?=(my|all|all my|the) <layout_words> (as|in|with|without|to|rounded)|to see|seeing|it when you) {preference:layout}
      - <lead> {preference:layout=<word> [<word>] [<word>]} (work|works) (best|better) for me
      - <lead> (?=(all|every) <word> (should|must)|<layout_words> should (always|be)) {preference:layout}
      - <request> (?=(give me|put|round|format|write|display|show|present|list|sort) (all|every|everything) ... (in|as|to the|with|without|by)) {preference:standing_layout}
      - <request> (?=(no|no more|stop with the|enough with the) (emoji[s]|markdown|bullet[s]|tables|decimals|cents)) {preference:layout}
      - i <always> (want|like|need) {preference:layout}
      - i (like|want) (?=(my|all|all my|to see) ... (shown|sorted|displayed|grouped|rounded|formatted|listed|broken down)|<word> (shown|sorted|displayed|rounded|formatted)) {preference:layout}
      - <request> use {preference:shown=[<word>] [<word>] /\S+/} (format|formatting|notation) (?!to)
      - <request> (use|show|display) {preference:layout} (by default|as [the] default|everywhere|every time)
      - <request> (default to|by default [/,/] (use|show)) {preference:layout}
      - my (preferred|default) [date|time|output|number] (format|currency|units|layout) (is|are) {preference:shown}
      - <request> (show|display) (?=[all] (amounts|dates|times|numbers|prices|temperatures|figures|distances|totals) (in|as|with|without)) {preference:layout}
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
      - (<instruct>|<always>) <speak> [back] [to me|with me|me] [only] [in|auf|en|på] {language:languages} <preference_end>
      - <instruct> (use|stick (to|with)|switch [back] to|keep (it|everything|to|<determiner> <answers>|your <answers>) [in]|(change|set|switch) [the|your|my] [<word>] [language] to|give [me] [all] [your] <answers> [only] in) {language:languages} <preference_end>
      - <lead> (let's|can we|could we) (<speak>|switch to|stick to|use|do this) [in] {language:languages} <preference_end>
      - <prefer> [(you|if you|it if you|that you) [to] <speak>*|to <speak>|[all] [your|my] <answers> [to be]|the language to be|everything|to (get|have|read) [my|your] <answers>] [to me] [in] {language:languages} <preference_end>
      - my (preferred language|language preference) is {language:languages}
      - (<answers>|everything) (in|should be in|must be in) {language:languages} (?=<please>|only|<standing>|<always>|$)(?<=(<lead> [all] [your] (<answers>|everything) ...))
      - <standing> [/,/] [only|in] {language:languages} [only] <stop>
      - (i'm|i am) more comfortable (in|with) {language:languages}|{language:languages} (is easier|works (best|better)|is better) for me
      - <lead> ({language:languages} (only [<please>]|<please>|from now on)|only {language:languages} [<please>]|in {language:languages} from now on)$
    unless: <lead> (can|do) (you|u) speak <languages>$|(i|we|he|she|they|you) <always>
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
      - (<instruct>|<always>) (keep (it|things|everything|them|<answers>)|be|stay|answer) [<adverb>|much|nice and] (<brief>|briefly|concisely) <preference_end>
      - (<instruct> [give [me]|use|write]|<prefer>|i need) [much|<adverb>] (<brief> [[and|/,/] <word>] <answers>|(less|fewer) (<detail>|text|words|waffle|fluff|talk)) <preference_end>
      - <prefer> (it|things|[my|your] <answers>) [kept] <brief>
      - (your|ur|the|these) <answers> (are|is|r|have been|tend to be) [<adverb>|way|far|much|getting] too (long|wordy|verbose|detailed|lengthy)
      - (you're|you are) [being] [way|far|much] too (wordy|verbose|long[-] winded)|you (talk|write|explain) [way] too much|<lead> [way|that's] too (much (detail|text)|wordy|verbose)
      - <instruct> ((cut|skip|drop|spare me) the (fluff|waffle|details|long explanations)|get [straight] to the point|(stop being|don't be) so (wordy|verbose)|stop (rambling|waffling|over[-] explaining))
      - (don't need|don't want|no need for) (so much|that much|all the|long|lengthy) (<detail>|<answers>)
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
      - (<brief> [<word>] <answers>|<answers> [<adverb>|nice and|as] <brief>) (?=<preference_end>|are|work|suit|is)
      - (less|fewer|not so much|not as much|too much|too many|minimal|enough with the|without the|no more|no (?!words|text|detail*)) (<detail>|words|text|waffle|fluff|rambling|yapping|padding|essays|walls of text) (?=<preference_end>|in)
      - <the_gist> ... (<standing>|<always>|by default|in general)
      - (<standing>|<always>|by default|in general) [/,/] [i] [<adverb>] (want|give me|need|prefer|stick to|keep it to|just) [just|only] [the] <the_gist> <preference_end>
      - i prefer [just] the <the_gist>|<the_gist> (is|are) (plenty|enough|all i (need|want)) [for me]$
      - (value|prefer|like|want|appreciate) (brevity|conciseness)|(tone|dial|cut|scale) (down|back) [on] the (<detail>|length|verbosity)|(shorten|trim) your <answers>
      - (don't|do not|no need to) (over[-] explain|explain (everything|so much)|ramble|write (so much|essays))|(explain|write|say|talk) less|(hate|dislike|can't stand|don't like|don't read) (long|lengthy|wordy) <answers>
      - <lead> (shorter|briefer|short and sweet) [is better|is fine] (<please>|<standing>|<always>)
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
      - (<thorough> [<word>] <answers>|(more|extra|lots of|plenty of) <detail>|explain more|elaborate [more]|go deeper|the (full|whole) (picture|reasoning|explanation)) ... (<standing>|<always>|by default|in general|generally|in your <answers>)
      - (<standing>|<always>|by default|in general) ... (<thorough> <answers>|(more|extra|full) <detail>|explain more|elaborate|go deeper|in [more] (detail|depth)) <preference_end>
      - (like|love|enjoy|prefer|appreciate) [it when you (give|go into)] (<thorough> <answers>|[lots of|more|the] detail[s]|depth|deep dives) <preference_end>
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
      - (<instruct> [give [me]|use|write|go into|include|add|provide]|<prefer>|i need) [much|<adverb>] (<thorough> [[and|/,/] <word>] <answers>|(more|lots of|plenty of|extra|full) <detail>) <preference_end>
      - <instruct> (be|make your <answers>) [<adverb>|much] <thorough> <preference_end>
      - <instruct> explain (things|everything) (in more <detail>|in <detail>|more [thoroughly|fully]|thoroughly)
      - (your|ur) <answers> (are|is|r) [<adverb>|way|far|much] too (short|brief|terse|shallow|thin)
      - <prefer> too much detail|the more detail the better
    examples:
      I prefer thorough answers: {level: more}
      More detail please: {level: more}
    counter_examples:
      More detail on the second point: nothing
