# How answers should look.
language: en
rules:
  - id: en.display
    kind: display_preference
    ignore: [question]
    scope: sentence
    match:
      - <request> <always> (show|shw|display|list|present|format) {preference:shown}
      - >-
        (?<!<auxiliary>|if|whether|that|said)i['d] [would] [<adverb>|much|do] (prefer|perfer|prefere|preffer|prefr)
        {preference:layout}
      - (i'd|i would) [<adverb>|much] rather (see|have|get|read|you (used|use|showed|show|gave me)) {preference:layout}
      - >-
        i [<adverb>] like (?=(my|all|all my|the) (<layout_words>|data|info|information|spending) (as|in|with|without|to|
        rounded)|<layout_words> (as|in|with|without) [<a>] [<word>] <layout_words>|[<a>] <layout_words> (at the (top|
        bottom|end)|first|up front)|to see|seeing|it when you) {preference:layout}
      - <lead> {preference:layout=<few_words>} (work|works) (best|better) for me
      - (i'm|i am) (happiest|most comfortable) with {preference:layout}
      - >-
        <lead> (?=(all|every) <word> (should|must)|<layout_words> should (always|
        be (in|shown|displayed|rounded|formatted|written|listed|grouped|bold))) {preference:layout}
      - >-
        <request> (?=(give me|put|round|format|write|display|show|present|list|sort) (all|every|everything) ... (in|as|
        to the|with|without|by)) {preference:standing_layout}
      - >-
        <request> (?=(no|no more|stop with the|enough with the) (emoji[s]|markdown|bullet[s] [points]|tables|decimals|
        cents) (<preference_end>|or|and|in|on|after)) {preference:layout}
      - i['d] [would] (<always>|generally|usually|normally) (want|like|need) {preference:layout}
      - >-
        i['d] (like|want) (?=(my|all|all my|to see) ... (shown|sorted|displayed|grouped|rounded|formatted|listed|
        broken down)|[<word>] <word> (shown|presented|sorted|displayed|rounded|formatted|given|written|listed|grouped|
        expressed)) {preference:layout}
      - >-
        <request> use {preference:shown=[<word>] [<word>] /\S+/} (format|formatting|notation) (?!to|for (the|this|that)|
        /,/ the)
      - <request> (use|show|display) {preference:layout} (by default|as [the] default|everywhere|every time)
      - <request> (default to|by default [/,/] (use|show)) {preference:layout}
      - i['d] [<adverb>|would] (like|prefer) it [better|best|more] (when|if) (you|u) (?!/'/|are|were){preference:shown}
      - my preference is [for|to (see|have)] {preference:layout}
      - my (preferred|default) [date|time|output|number] (format|currency|units|layout) (is|are) {preference:shown}
      - >-
        (<request> (show|display|give|put|write|format|list) [me]|i (want|need)|i'd like)
        (?=[all] [my] [negative|large|big] <quantities> (in|as|with|without|to|at the (top|bottom|end)))
        {preference:layout}
      - >-
        <request> (?=round (everything|all|<quantities>|to (?=whole (dollars|pounds|euros))) ... (nearest|whole|
        decimal*)) {preference:shown}
      - <request> (?=keep [all] <quantities> (to|in|at)) {preference:layout}
      - >-
        <lead> (?=<quantities> [should (be [shown]|show)] (in|as|without|with) [<word>] (<layout_words>|
        <unit_systems>) [<word>] [/,/] (<please>|<lasting>|(?<=should /.{1,40}/)$)) {preference:layout}
      - >-
        <request> (?=(use|show|display|put|write|group|sort|list|format|present|
        give me) /[^.]{3,80}?/ [/,/] (by default|as standard|always|every time)$) {preference:layout}
      - >-
        i (want|need|like|expect) (?=/[^.]{3,80}?/ (by default|every time|in (your|all|every) <answers>))
        {preference:layout}
      - i (?=(don't|do not) (want|need|like) [any] <style_words> <preference_end>) {preference:shown}
      - >-
        i find {preference:layout=<word> [<word>]} [<adverb>] (easier|easiest|clearer|clearest|better|best|(more|
        most) (useful|readable|helpful))
      - (hate|don't like|can't read) <layout_words> /,/ [so] [<please>] use {preference:layout}
      - <request> use (?=<word> (as|for) [the] (thousands|decimal) separator*) {preference:shown}
      - >-
        <request> (use|stick (to|with)|switch to) (?=[the] (<unit_systems>|plain text|iso dates) [units|time|spelling|
        clock|system] <preference_end>) {preference:shown}
      - >-
        <request> (?=((don't|do not|stop) (use|using|add|adding|put|putting|include|including|show|showing)|
        (drop|skip|lose|ditch|leave (out|off)|cut out) (?![the] (tables|headings))) [any|so many|
        the] <style_words> (<preference_end>|when)) {preference:shown}
      - >-
        i [<adverb>] (like|love) (?=(bullet points|bullets|tables|charts|graphs|numbered lists) <stop>)
        {preference:shown}
      - >-
        (<request>|i'd like [to see]|i want [to see]) (?=/[^,]{3,80}/ (in|of|on|for|with) (your|all|all your|every|
        each) (<answers>|report[s]|summary|summaries|message[s]) <stop>)(?=<command_verbs>|don't|no|<layout_words>)
        {preference:shown}
      - >-
        <lead> {preference:layout=<word> [<word>]} (are|is) [<adverb>|much] (easier|better|clearer) (for me|
        to read) (?!with|in|as|when)
      - i [<adverb>] like (things|everything|stuff) (in|as) {preference:layout}
      - <request> use {preference:shown=(24|12)[-] (h|hr|hour) (time|clock)} <preference_end>
      - <lead> {preference:layout=<few_words>} [/,/] [<please>] [/,/] (<always>|by default|as standard) [<please>]$
      - >-
        <lead> [having] {preference:layout=/[^,]{3,60}/} (is|are) ((how|the way|what) i (like|prefer|want)|
        my (preference|preferred <word>))
      - <request> make {preference:layout=/[^,]{3,60}/} (the|your|my) default
      - <request> use (?=<style_words> (instead of|rather than|not) <style_words> (for me|<lasting>)){preference:shown}
      - <lead> (can|could) (?=[<my>|the] <quantities> always (be|show|appear)){preference:layout}
      - >-
        <lead> (?=<few_words> should /[^,]{3,40}/ (in|on) (all [of] (my|the|your)|every) (<layout_words>|
        <answers>)){preference:shown}
      - >-
        <request> (?=(put|show|place|write) the (currency (symbol|sign|code)|minus sign) (after|before|
        in front of)){preference:shown}
      - >-
        <request> use {preference:layout=/[^,.]{3,40}?/ (in|for|on) [all|my|your] (charts|graphs|tables|reports)}
        [instead] <stop>
      - >-
        <lead> (?=<layout_words> (in|as|rather than|instead of|not) <word> (?!is|are|was|
        were)){preference:layout=/[^,]{3,80}?/}
        ([/,/] [<please>] [/,/] (<standing>|whenever you)|for me /,/ (never|not))
    examples:
      Always show totals in bold: {preference: totals in bold}
      I prefer tables to prose: {preference: tables to prose}
      Use ISO 8601 format: {preference: ISO 8601}
      Could prices always be shown in euros?: {preference: prices always be shown in euros}
      Timestamps in UTC whenever you show logs: {preference: Timestamps in UTC}
    counter_examples:
      I prefer the first one: nothing
      Use CSV format just this once: transient
