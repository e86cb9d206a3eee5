# The name behind a line of a bank statement.
language: en
rules:
  - id: en.alias
    kind: merchant_alias
    scope: sentence
    match:
      - <lead> (?=<merchant_hint>) {raw:descriptor} (=|-\>|→) {name:alias}
      - >-
        <lead> {raw:descriptor} ((is|'s) [<adverb>] [the] same [<shop>] as|(is|'s|are) (actually|acutally|actualy|
        really|jus|jst|basically|in fact|short for|simply|nothing but|aka|another name for|code for|the company (behind|
        that (runs|owns))|what (my|the) (bank|statement|card) calls|(my|the) bank's name for)|turn(s|ed) out to be|aka|
        means|stands for|equals|refers to|translates to|(is|'s) [just] the [<word>] <word> name (for|of)|should [just]
        (show|appear|read|display|say|be (?=<companies> $)|be (shown|
        displayed|listed|called|named|renamed)) [up] [as|to]) {name:alias}
      - <lead> (?=<merchant_hint>) {raw:descriptor} (is|are) {name:vouched_alias}
      - <lead> {raw:descriptor} (is just|are just) {name:alias}
      - <lead> {raw} ((is|'s) [<adverb>] [the] same [<shop>] as|is (really|actually) called) {name:named_alias}
      - >-
        <lead> [merge|combine] {raw:descriptor} and {name:alias} (are|/,/ they're) [<adverb>]
        (the same|one and the same)
      - <lead> {name:listed_alias} and {raw:descriptor} are [<adverb>] the same
      - >-
        <request> (treat|count|read) {raw:descriptor} as [the same [<shop>] as|another name for|meaning|
        being] {name:named_alias}
      - <request> (treat|count) {raw:descriptor} and {name:alias} as (the same|one)
      - >-
        <lead> {raw:descriptor} is [just] (what|how) {name:named_alias}
        (shows up|appears|comes up|looks|is (called|listed|shown|billed))
      - >-
        <request> (rename|relabel|label|map|merge|alias|(show|display|call|list|change|replace) (?=<merchant_hint>))
        {raw:descriptor} (to|as|with|into) {name:named_alias}
      - <request> rename {raw:descriptor=/[^\s*]{1,20} ?\*[^\s]{1,30}(?:\s\S{1,20}){0,2}?/} (to|as) {name:alias}
      - >-
        (when|whenever|if|where) [you see|(it|<determiner> <word>) (says|shows|reads)] {raw:descriptor} [on my
        statement|shows up|appears|comes up] [/,/] (<it_is>|it means|that means|read [it as|that as]|call it|show it as|
        think|use) {name:alias}
      - <request> (rename|show|display|relabel|map|merge) {raw} (to|as|with|into) {name:listed_alias}
      - <lead> {raw} (is (actually|really|just)|means|stands for|=|is short for|is [the] same as) {name:listed_alias}
      - >-
        (calls it|says|shows|shows as|labelled|labeled|listed as|called|marked) {raw:descriptor} [/,/]
        (but|which|and|that) (<it_is>|is|means) {name:named_alias}
      - >-
        <lead> (?=<merchant_hint>) [i [keep] (see|seeing)] {raw:descriptor} [on (my|the) [bank] statement] /[,?:–—-]/
        (<it_is>|that means) {name:named_alias}
      - >-
        <lead> {raw:descriptor} (is|'s) (my|our|the) [local] {name=[<word>] (gym|landlord|dentist|barber|hairdresser|
        vet|bakery|cafe|pub|butcher|cleaner|daycare|nursery|garage|pharmacy|corner shop)}
      - >-
        <lead> [on my [bank] statement[s] [/,/]] {name:named_alias} <bills_as> (?=<merchant_hint>|
        <word> /(?-i:\p{Lu}{2})/|/(?-i:\p{Lu}{3})|\S*\*/){raw:descriptor=<word> [/\S+/] [/\S+/] [/\S+/]}
        (?=<stop>|on|in)
      - <lead> {raw:clipped_name=<few_words>} (is|'s) [<adverb>] {name:listed_alias}
      - <request> use {name:named_alias} (as the name for|instead of|in place of) (?=<merchant_hint>){raw:descriptor}
      - <request> call {raw:descriptor} {name=<companies>} <stop>
      - >-
        <lead> (my|the) (bank|statement|card) (lists|shows|calls|labels|has) {name:named_alias} [down] as
        {raw:descriptor=<word> [/\S+/] [/\S+/] [/\S+/]} <stop>
      - >-
        (i (want|need|know)|i'd like) (?=<merchant_hint>){raw:descriptor}
        [[to] (show [up]|appear|read|be (shown|renamed|called|displayed))|shown|renamed] (as|(?<=renamed) to)
        {name:named_alias}
      - <request> instead of (?=<merchant_hint>){raw:descriptor} /,/ (show|use|put|write|display) {name:named_alias}
    unless:
      - <lead> <companies> (stands for|is short for|is <categories>)
    examples:
      AMZN MKTP is the same as Amazon: {raw: AMZN MKTP, name: Amazon}
      ZTL*CAFE 22 = Cafe Nero: {raw: ZTL*CAFE 22, name: Cafe Nero}
      Blue Door Cafe comes through as SQ *BLUEDR: {raw: SQ *BLUEDR, name: Blue Door Cafe}
    counter_examples:
      Waiting is the same as losing: nothing
      API means Application Programming Interface: nothing

  # The line is named in one sentence and explained in the next.
  - id: en.alias.next_sentence
    kind: merchant_alias
    scope: message
    ignore: [question, past]
    match: >-
      (<lead> [i [keep] (see|seeing)]|(out|know|wondering) (what|who))
      (?=<merchant_hint>){raw:descriptor=/[^,.?!\n]{3,40}?/} [is|was|on my statement] /[.?!]/ <it_is> {name:named_alias}
    unless: <lead> (<wh>|<auxiliary>)|<it_is> /[^.!]{1,40}\?/
    examples:
      SQ *BLUEDR? That's just Blue Door Cafe.: {raw: SQ *BLUEDR, name: Blue Door Cafe}
    counter_examples:
      Who is SQ *BLUEDR? It's Tuesday's charge.: nothing

  # By token shape: a run of tokens with no lower-case word, then a run of capitalised ones.
  - id: en.alias.billing_name
    kind: merchant_alias
    tokens:
      - - {IS_LOWER: false, IS_TITLE: false, OP: +, slot: raw}
        - {LOWER: is}
        - {LOWER: {IN: [the, just, a]}, OP: "*"}
        - {LOWER: {IN: [billing, trading, legal, registered, corporate]}}
        - {LOWER: {IN: [name, descriptor]}}
        - {LOWER: {IN: [for, of]}}
        - {IS_TITLE: true, OP: +, slot: name}
    examples:
      PDL *KRTN 88 is the billing name for Carton Labs: {raw: PDL *KRTN 88, name: Carton Labs}
    counter_examples:
      What is the legal name of Google?: nothing
