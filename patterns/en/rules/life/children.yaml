# How many children the user has.
language: en
rules:
  - id: en.children
    kind: life_situation
    gap: (<be_gap>|<have>|do)+
    match:
      - >-
        (<have>|raising|<a> (family|couple|household) [of <count>] with|blessed (me|us) with|blessed with|
        <have> <count> [<word>] <animals> and|<statuses> (with|w)|/\d\d/ [/,/] with|^with (?=just|only|... (i|we|my|
        our))) [just|only] [the] {children_count} [young|little|small|grown|grown[-] up|adult|teenage|beautiful|lovely|
        school[-] age[d]] <child> (?!<child>|/'/|coming|over|in (my|the) class|and (<a>|<count>) <child>|party|process*|
        element*|node*|component*|seat*|ticket*|menu*|meal*|book*|on the|in the (car|group|team|dom|tree|array|list)|
        signed up|called|named)
      - >-
        [<a>] [single|proud|working|busy|married|stay[-] at[-] home|divorced|widowed] (<parent>|parents) (of|to|with)
        {children_count:years} (?=<stop>|<child>|under|aged|on|young|little|in|from|with|living|working|trying|looking)
      - >-
        (^|/,/|and) {children_count:years} [young|little|small|grown|grown[-] up|adult|teenage] (kids|children|kid|
        child|teenagers|teens) (?=<stop>|at home|under)
      - (<my>|for my|with my) {children_count:years} (kids|children) (?!'s)
      - there are {children_count:years} (kids|children) in <my> (family|house|household|home)
    unless: <have> <a> (son|daughter|boy|girl)
    examples:
      we have three young kids: {children_count: 3}
      I'm a mother of two: {children_count: 2}
    counter_examples:
      My sister has 3 kids: third_party
      I have 28 kids in my class: nothing

  - id: en.children.counted
    kind: life_situation
    set: {children_count: 2}
    match: (<have>|[<a>] <parent> (of|to)) <two_children> <stop>
    examples:
      We have a son and a daughter: {children_count: 2}
    counter_examples:
      My aunt has twins: third_party

  - id: en.children.counted.three
    kind: life_situation
    set: {children_count: 3}
    match: >-
      (<have>|[<a>] <parent> (of|to)) (triplets|(two|2) <child> and (a|one|1) <child>|
      (a|one|1) <child> and (two|2) <child>) <stop>
    examples:
      I've got two girls and a boy: {children_count: 3}
    counter_examples:
      My aunt has triplets: third_party

  - id: en.children.none
    kind: life_situation
    set: {children_count: 0}
    ignore: [negation]
    match: >-
      (<have> no|never had [any]|(don't|do not|haven't) (have|got) [any]|(^|/,/|with|and) no) (kids|children) <stop>|
      (child[-] free|childfree|childless) [by choice] <stop>
    message: {unless: <lone_word>}
    examples:
      we don't have kids: {children_count: 0}
    counter_examples:
      They have no children: third_party
