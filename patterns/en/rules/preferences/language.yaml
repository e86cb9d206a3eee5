# Which language to answer in.
language: en
rules:
  - id: en.language
    kind: language_preference
    ignore: [question]
    match:
      - >-
        (<instruct>|<always>) [keep] <speak> [back|[to] (everything|[all] my (questions|messages))]
        [to me|2 me|with me|w me|me] [only|<always>] [in|auf|en|på|em] {language:languages} <preference_end>
      - >-
        <instruct> (use|using|stick (to|with)|(switch|go|change|swap|flip) [back|over] to|back to|stay in|keep (it|
        everything|to|<determiner> <answers>|your <answers>) [in]|use the|(change|set|switch) [the|your|my] [<word>]
        [language] to|give [me] [all] [your] <answers> [only] in) {language:languages} [language] <preference_end>
      - >-
        (<lead>|/,/ so) [<standing> [/,/]] (i'd like us to|i want us to|we should|let's|lets|can we|could we|shall we|
        we can) [<please>] (<speak>|(switch|go|change) [back|over] to|stick (to|with)|use|do ([all [of]] this|
        everything|it all)|keep (it|this|things)) [in] {language:languages} <preference_end>
      - >-
        <prefer> ((you|if you|it if you|that you) [to] (<speak>*|spoke|wrote|replied|used)|to <speak>|
        [all] [your|my] <answers> [to be]|[all] [of] our (conversations|chats) [to be]|the language to be|everything|to
        (get|have|read) [my|your] <answers>) [to me] [in] {language:languages} <preference_end>
      # "I prefer Thai" is more often about dinner.
      - i['d] [would] [<adverb>] prefer (?!<cuisine> (?!<lasting>|for our)){language:languages} <preference_end>
      - >-
        <lead> ({language:languages} is my (first|native|main|best) language|i (understand|
        read) {language:languages} (better|best)) [/,/] so [<please>] (use|stick (to|with))
        (that|it)
      - >-
        (more comfortable|happier|easier [for me]|better|best|help [me] [a lot]|grateful) if (we|you) [<always>|
        could] (used|use|spoke|talked|chatted|wrote|stuck to|switched to|replied|answered|responded|<speak>) [(to|
        with) me] [in] {language:languages}
      - >-
        <request> (make|set) {language:languages} [as] (your|the|my|our) (default|language)|
        <request> default to {language:languages}
      - my (preferred language|language preference) is {language:languages}
      - >-
        <lead> [all] [your] (<answers>|everything) (in|should be in|must be in) {language:languages}
        (?=<please>|only|<standing>|<always>|$)
      - <standing> [/,/] [only|in] {language:languages} [only] <stop>
      - >-
        (i'm|i am) more comfortable (in|with) {language:languages}|
        {language:languages} (is easier|works (best|better)|is better) for me
      - >-
        <lead> ([in] {language:languages} ([/,/] (only|<please>|<standing>|<always>))+|
        only [in] {language:languages} [<please>])$
      - >-
        (i'd|i would) [<adverb>] (rather|prefer (to|we|if we)) [we|you] (<speak>|spoke|talked|chatted|wrote|used|use)
        [to me|with you|to you] [in] {language:languages} <preference_end>
      - >-
        <lead> {language:languages} (would be|is) [<adverb>] (better|easier|best|preferred|preferable|
        my preferred language|my preference) (for me|<standing>|for our chats|for <answers>|$)
      - <lead> (language|reply language|output language) (/:/|=) {language:languages} $
      - >-
        (all|every) [of] [your|future] (<answers>|messages|communication) [to me] [should be|must be|to be] in
        {language:languages}
      - i (want|need|expect) [you to <speak> [to me]|[all] [your] <answers>] in {language:languages} (?=<lasting>|only)
      - <lead> {language:languages} is (the language|what) i['d] (like|want|prefer) [you to <speak>|you to use|to use]
      - >-
        (move|moving|switch|switching) (the|this|our) [whole] (conversation|chat)[s] [over] (to|into)
        {language:languages}
    unless: >-
      <lead> (can|do) (you|u) speak <languages>$|to (learn|pronounce)|
      <lead> [<auxiliary>|why do] (i|we|he|she|they|you) <always> (?<!(can|could|will|would) you always)
    examples:
      Could you reply in German from now on?: {language: de}
      Speak Korean: {language: ko}
    counter_examples:
      I speak German: nothing
      Answer in Italian just this once: transient

  # Any order, once the words say that the choice of language is to last.
  - id: en.language.loose
    kind: language_preference
    scope: sentence
    ignore: [question]
    frame:
      - (?<!of|not|than|from|my|no|learn*){language:languages} (?=<stop>|instead|insted|from|only|with me|<standing>)
      - <standing>
    within: 40
    sentence:
      match: >-
        <request> [<standing> [/,/]] [we|let's] (<speak>|do|use|switch|stick|go)|can we|(your|all) <answers>|with me
      unless: <text_noun>[s]|<desk_things>|translat*|when|whenever|if|names|words|terms|<unit_systems>
    examples:
      can we do dutch instead of english from now: {language: nl}
    counter_examples:
      From now on write commit messages in French: nothing
