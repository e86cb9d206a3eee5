# What goes into each part of a document, and what is trimmed from it.
language: en
signals:
  task_purpose: ^[<task_opener>+] (to|in order to|for|of|about|on|how to|here's how|here is how|this is how|when[ever])
  task_topic: ^(for|of|about|on|how)
  task_name: (?<=<task_document>) (called|named|titled) {title:task_title=/[^:.,\n]{1,80}?/} (?=$|/[:.,\n]/|first)
  task_check: >-
    verify|make sure|ensure|validate|(check|confirm|test|see) (that|if|whether|it)|you should see|
    it should (say|show|return|print)|smoke test|health check
  task_issue: >-
    ^(if|when|in case) <task_near> (fail*|error*|break*|crash*|hang*|times out|stuck|wrong|not|doesn't|won't|can't)|
    ^(watch out|beware|be careful|careful|warning)|common (issue*|problem*|mistake*)|
    (often|sometimes) (fails|breaks|hangs|times out)
  task_fallback: ^(if|in case|should) (?!you (can|could|want|like|need)|possible)
  task_courtesy:
    - ^<task_polite>
    - (?<=^when[ever] (i|we|you) /[^,]{1,80}/) [/,/] (i|we|you)$
    - "[/,/] (please|pls|thanks|thank you|again|for me|and|and (remember|record) <task_these>)+$"
    - /,/ [and] (i|we)['ll| will] need (to do [it|this|that]|it|this|that) [again] (later|next <task_period>)$
  task_padding:
    - >-
      ^(here's|here is|here are|this is|these are) [how (i|we|you|to)|what (i|we|you) do [to]|
      (the|my|our) [<task_procedure> (to|for)]]
    - ^([the] <task_procedure> (to|for)|how (to|i|we)|in order to|to|for|of|from|on|about|i|we|you)
    - ^(with|when[ever] (i|we|you)|(every|each) <task_period> [<word>] [i|we] [have to|need to|must|usually]$)
    - >-
      ^(remember|record|save|summari(s|z)e|organi(s|z)e|follow|do) (<task_these>|(our|my) <task_procedure>)
      [(i|we) (use|used|follow|followed)] [to|for|of]
    - ([goes|works] (like this|as follows)|in [this] order|one by one|step by step|[by] (doing|following) <task_these>)$
    - in (two|three|four|five) steps$
    - (/[,;]/|because|so (that|it|i|we)) /.*/
  task_phrase: to|for|of|in|on|at|with|from|by|into|and|so|that
  task_filler: >-
    a|an|the|to|of|for|in|on|at|with|from|by|and|or|it|its|them|this|that|these|those|i|we|you|my|our|your|me|is|are|be|
    please|again|now|today|new|just|also|then|first|finally|workflow|once more|one more time
