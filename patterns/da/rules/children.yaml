# How many children the user has.
language: da
macros:
  one_child: en (søn|dreng|datter|pige)
  two_and_one: ((to|2) (drenge|piger|sønner|døtre) og <one_child>|<one_child> og (to|2) (drenge|piger|sønner|døtre))
  # What follows children who are visiting, taught or not yet born.
  not_own: >-
    i (klassen|<my> (klasse|gruppe|dagpleje)|gruppen|pleje)|på (besøg|stuen|holdet|vej|<my> (hold|stue)|venteliste*)
    |med (til|i|på|$)|til (*fødselsdag|*spisning|overnatning|pasning|<pastimes>|træning)|der skal passes|at passe
    |(?<=/\d\d/ <word>)
  kids: >-
    [små|store|voksne|dejlige|skønne|hjemmeboende|mindre|fælles] (børn|barn|unger|drenge|piger|sønner|døtre|teenagere
    |teenagebørn|småbørn|kids|skolebørn)

rules:
  - id: da.children
    kind: life_situation
    match:
      - >-
        (<I> <has>|<has>) {children_count} <kids> (?!<not_own>)
      - >-
        (<is>|^[som]|(?<=/,/)) [alene|enlig|stolt|fraskilt] (mor|far|forældre|alenemor|alenefar|alene
        |enlig forsørger) (til|med) [<my>] {children_count} (<kids>|<done>|på|<finite>|[lille] (dreng|pige|søn
        |datter) (?!... og (en|et|to)))
      - >-
        (<is> {_status:statuses}|bor <mid> ...|er <mid> (en familie [på <word>]|to voksne|et par) [i <word>]) med [<my>]
        {children_count} <kids>
      - >-
        (<I> <has>|<has>) {children_count=en|et|én} [lille|voksen] (søn|datter|baby) (?!på vej|... og (en|et|to
        |tre) [lille] (søn*|datter|døtre))
      - >-
        der (er|bor) <adv> {children_count} <kids> [i (flokken|familien|huset)] (hjemme hos (os|mig)|her hos os|hos os
        |herhjemme|i vores (familie|husstand))
      - <my> {children_count} [små|voksne] (børn|unger)
      - ^({children_count} <kids> har <I> <adv> (?<!<not>)<fronted_end>|børn har <I> <adv> {children_count} af)
    scope: sentence
    unless: >-
      (drenge|sønner|piger|døtre) og <word> (pige*|datter|døtre|dreng*|søn*)|og en (søn|datter)
      |(barn|børn) ... og (et|en) (på|med|fra) (?<!børn [i alt] [,] (en|et|to) ...)
    examples:
      Vi har tre børn: {children_count: 3}
      Jeg er alene med to børn: {children_count: 2}
      Mine to børn går i skole: {children_count: 2}
    counter_examples:
      Min bror har tre børn: third_party
      Vi har et barn på vej: nothing

  - id: da.children_listed
    kind: life_situation
    match:
      - ^[vores|med] {children_count} (børn|barn) ($|(?=på <digit>*|hver anden))
      - ^med {children_count=en|én} (søn|datter) ($|(?=på <digit>*|hver anden))
    sentence: <introduces>|<I> har|gift|skilt|single
    examples:
      45 år, gift, tre børn: {children_count: 3}
    counter_examples:
      Find billetter til to voksne og to børn: nothing

  - id: da.son_and_daughter
    kind: life_situation
    scope: sentence
    set: {children_count: 2}
    match: >-
      (<I> <has>|<has>) (<one_child> [på <word> [år]] og <one_child>|tvillinger $)|<is> (mor|far|forældre) til
      (tvillinger|<one_child> og <one_child>) $
    examples:
      Vi har en dreng og en pige: {children_count: 2}
    counter_examples:
      Hun har en søn og en datter: third_party

  - id: da.three_children
    kind: life_situation
    scope: sentence
    set: {children_count: 3}
    match: (<I> <has>|<has>|<is> (mor|far) til) <two_and_one>
    examples:
      Vi har to drenge og en pige: {children_count: 3}
    counter_examples:
      Hun har to drenge og en pige: third_party

  - id: da.no_children
    kind: life_situation
    set: {children_count: 0}
    match: >-
      (har <mid>|^) (ingen|<not> [nogen]) børn <adv> [endnu|her|herhjemme] ($|eller)|^børn har <I> <adv> (ingen|<not>)
      |<is> (barnløs|barnløse|barnfri)|er <mid> {_status:statuses} uden børn
    ignore: [negation]
    examples:
      Vi har ikke børn: {children_count: 0}
    counter_examples:
      Min moster har ingen børn: third_party

  - id: da.children_answer
    kind: life_situation
    scope: message
    owner: none
    previous: &children >-
      (hvor mange børn (har (du|i)|er i (i|derhjemme)|bor der (hos|hjemme)|er der i (familien|husstanden))|har (du
      |i) [nogen] børn|er der børn i (familien|husstanden|hjemmet)) <asked>
    match: >-
      <reply> [<word> [<word>] [,] (så|altså)|<my>] {children_count} (<kids> (?!og <word> (dreng*|pige*|søn*|datter
      |døtre))|enkelt|stk|styk*|på (?!vej)|med|inkl*|dreng $|pige $|søn $|datter $|<done>)
    examples:
      Ja, to: {previous: "Har du børn?", children_count: 2}
    counter_examples:
      "4": {previous: "Hvor mange børn kommer til festen?"}

  - id: da.children_answer_none
    kind: life_situation
    scope: message
    owner: none
    previous: *children
    match: <none_at_all>
    set: {children_count: 0}
    ignore: [negation]
    examples:
      Nej: {previous: "Har I børn?", children_count: 0}
    counter_examples:
      Nej tak: {previous: "Vil du se aktiviteter for børn?"}

  - id: da.son_and_daughter_answer
    kind: life_situation
    scope: message
    owner: none
    priority: 12
    set: {children_count: 2}
    previous: *children
    match: <reply> (<one_child> [på <word> [år]] og <one_child> (?!og|/,/ en)|tvillinger $|en af hver)
    examples:
      Ja, en af hver: {previous: "Har du børn?", children_count: 2}
    counter_examples:
      En af hver: {previous: "Hvilke kager vil du have?"}

  - id: da.three_children_answer
    kind: life_situation
    scope: message
    owner: none
    set: {children_count: 3}
    previous: *children
    match: <reply> <two_and_one>
    examples:
      To piger og en dreng: {previous: "Har du børn?", children_count: 3}
    counter_examples:
      To piger og to drenge: {previous: "Har du børn?"}
