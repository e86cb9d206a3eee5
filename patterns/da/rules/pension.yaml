# Pension contributions and providers.
language: da
macros:
  pension: >-
    [arbejdsmarkeds|firma|rate|arbejdsgiver]pension[en|er]|pesion|penson|pention|pensionspenge[ne]|pensionsmidler[ne]
    |pensions(ordning|opsparing|bidrag|indbetaling|procent|sats|selskab|kasse|udbyder)[en|et|ten|n]
  # What may stand between the subject and a statement about a pension.
  pension_gap: >-
    (løn|lønnen|henlægges|afsættes|trækkes|overføres|med|hvor|hver måned|<adverbs>|<openers>|er|har|en|et|der|går|ryger
    |får|af|samlede|samlet|egen|eget|betaler|indbetaler|sender|overfører|afsætter|putter|smider|indskyder|henlægger
    |afleverer|sætter|sparer|lægger|giver|bidrager med|indbetales|bliver|trukket|indbetalt|sat|plus|får|flyttet|samlet
    |skiftet|arbejdsgiver|firma|nuværende|nye|primære|op|til|ind|på|hele|al)+

types:
  provider: {like: label, until: '<name_end>|<digit>*', has: pension_providers, or_like: <capital>, is_not: places}

rules:
  - id: da.pension
    kind: pension
    match:
      - >-
        <about> <percent> [af (<my> [brutto]løn|lønnen)] [går|ryger|bliver indbetalt|indbetales|sættes] <adv>
        [ind|af|op|til side] [hver måned|om måneden] (til|på|i) [<my>] <pension>
      - <pension> [(hos|i|ved) <word> [<word>]] (<amounts_to>|med|(indbetaler|betaler) <I>) <about> <percent>
      - <about> <percent> [af (<my> løn|lønnen)] [går|ryger] [ind] (til|hos) {provider:pension_providers}
      - <about> <percent> pension
      - pensions(procent|sats)[en] <amounts_to> <about> {percentage} $
    sentence:
      optional: "{provider:pension_providers}"
    optional: <pension> [på <word> [/%/]] (hos|ved) {provider:provider}
    gap: <pension_gap>
    unless: afkast*|(oppe|nede) <digit>*|steget med|faldet|omkostning*|aktier
    examples:
      Jeg indbetaler 12,5% til pension: {percentage: 12.5}
      Min pension hos Velliv er på 15 procent: {percentage: 15, provider: Velliv}
    counter_examples:
      Er 10% til pension for lidt?: question
      "Er 15 % til pension nok, når man starter sent?": question

  - id: da.pension_with_pay
    kind: pension
    match: (<I> (tjener|får)|<my> <pay> er|^lønnen er) ... (plus|/\+/|inkl[.]|med) <percent> [i] pension
    examples:
      Min løn er 40.000 plus 11% pension: {percentage: 11}
    counter_examples:
      De tilbyder 40.000 plus 11% pension: nothing

  - id: da.pension_share
    kind: pension
    match: >-
      (indbetaler|(betaler|går) (?=... ind)) <mid> [der] <about> <percent> [af (<my> løn|lønnen)] [ind] <adv>
      [hver måned] $
    message: {match: <pension>|<pension_providers>, optional: "(hos|i|ved|til) {provider:pension_providers}"}
    gap: <pension_gap>
    examples:
      Det handler om pension. Jeg indbetaler 9 %: {percentage: 9}
    counter_examples:
      Jeg indbetaler 9 %: nothing

  - id: da.pension_provider
    kind: pension
    match:
      - >-
        <pension> [(<adverbs>|<I>|er|har|ligger|står|stående|liggende|kører|samlet|placeret|administreres|forvaltes
        |passes|varetages|styres|anbragt|parkeret|hører hjemme|befinder sig|bliver|indbetalt|oprettet|(gennem|igennem
        |via) (arbejdet|jobbet|mit (arbejde|job))|på <word> [/%/|procent])+] (hos|i|ved|gennem|igennem|via
        |(?<=kører)over|(?<=administreres|forvaltes|passes|varetages|styres)af) {provider:provider}
      - (flyttet|skiftet) [<my>] <pension> [over] [fra <word>] til {provider:provider}
      - pensions(selskab|kasse|udbyder)[et|n] (er|hedder) <adv> {provider:provider}
      - >-
        er <mid> [pensionskunde|kunde|medlem] (hos|i|af) {provider:pension_providers} (?<!nordea|topdanmark|brand
        |nordnet)
      - er <mid> pensionskunde (hos|i) {provider:provider}
      - (?<=<I> (indbetaler|betaler [ind])) til {provider:pension_providers} (?<!nordea|topdanmark|brand)
      - >-
        det er <adv> {provider:pension_providers} [,] (der (har|står for|forvalter|administrerer)|<I> har) [<my>]
        <pension>
    sentence:
      optional: <percent> (?![i] (rente|afkast|skat|aktier|omkostninger))
    gap: <pension_gap>
    unless: (gået|går|gå) på pension
    examples:
      Jeg har pension hos PFA: {provider: PFA}
    counter_examples:
      Jeg har ikke pension hos Danica: negation
      Hun spurgte mig i går om jeg betaler til pension hos PFA: question

  - id: da.pension_none
    kind: pension
    match:
      - >-
        har <mid> (ingen|<not> (nogen|noget|en)) <pension> (?!hos|i|ved)|har <mid> <not> <pension> $|^ingen <pension> $
        |^<pension> har <I> <adv> (ingen|<not>)
      - (indbetaler|betaler|sparer) <mid> (<not> [noget]|intet|ingenting) [ind|op] til pension (?!hos|i|ved)
    set: {percentage: 0}
    ignore: [negation, ended]
    examples:
      Jeg har ingen pensionsordning: {percentage: 0}
    counter_examples:
      Min mand har ingen pension: third_party

  - id: da.pension_answer
    kind: pension
    scope: message
    owner: none
    previous:
      match: >-
        ((du|din|dit|jeres) ... <pension>|<pension> (har|bruger) du|(procent|del af lønnen) ... til <pension>) <asked>
      unless: hvornår|gå på pension|alder
    match:
      - <reply> [jeg (betaler|indbetaler)] <about> (<percent>|{percentage=/\d{1,2}(?:,\d)?/} <done>)
      - <reply> [den (ligger|er)] [hos|i|ved|gennem] {provider:pension_providers}
      - <reply> hos {provider:provider}
    optional: ["{provider:pension_providers}", <percent>]
    examples:
      10% hos PKA: {previous: "Hvad indbetaler du til pension?", percentage: 10, provider: PKA}
    counter_examples:
      Aner det ikke: {previous: "Hvor har du din pension?"}

  - id: da.pension_answer_none
    kind: pension
    scope: message
    owner: none
    previous: (har du [en|nogen]|(betaler|indbetaler|sparer) du [ind|op|noget] til [en]) <pension> (?!hos) <asked>
    match: <none_at_all>
    set: {percentage: 0}
    ignore: [negation, ended]
    examples:
      Nej, ikke endnu: {previous: "Har du en pensionsordning?", percentage: 0}
    counter_examples:
      Nej: {previous: "Vil du høre mere om pension?"}
