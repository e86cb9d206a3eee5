language: da
macros:
  pension: >-
    [arbejdsmarkeds|firma|rate|arbejdsgiver]pension[en|er]|pesion|penson|pention
    |pensions(ordning|opsparing|bidrag|indbetaling|procent|sats|selskab|kasse|udbyder)[en|et|ten|n]
  pension_gap: >-
    (<adverbs>|<openers>|er|har|en|et|der|går|ryger|får|af|samlede|samlet|egen|eget|betaler|indbetaler|sætter|sparer|lægger|giver|bidrager med|flyttet|samlet|skiftet|arbejdsgiver|firma)+

types:
  provider: {like: label, until: <name_end>|<digit>, has: pension_providers, or_like: <capital>, is_not: places}

rules:
  - id: da.pension
    kind: pension
    match:
      - <about> <percent> [af (<my> løn|lønnen)] [ind|af|op|til side] [hver måned|om måneden] (til|på|i) [<my>] <pension>
      - <pension> [(hos|i|ved) <word> [<word>]] (<amounts_to>|med|(indbetaler|betaler) <I>) <about> <percent>
      - (indbetaler|betaler) <mid> <about> <percent> [ind] (til|hos) {provider:pension_providers}
      - <about> <percent> [af (<my> løn|lønnen)] [ind] til {provider:pension_providers}
      - <pension> [,] (der|som|hvor) ... (indbetal*|går|betaler) <mid> <about> <percent>
    sentence:
      optional: (hos|i|ved|til|gennem) {provider:pension_providers}
    optional: <pension> [på <word> [/%/]] (hos|ved) {provider:provider}
    gap: <pension_gap>
    unless: afkast*|steget med|faldet|omkostning*|aktier
    examples:
      Jeg indbetaler 12,5% til pension: {percentage: 12.5}
      Min pension hos Velliv er på 15 procent: {percentage: 15, provider: Velliv}
    counter_examples:
      Er 10% til pension for lidt?: question

  - id: da.pension_provider
    kind: pension
    match:
      - <pension> [(<adverbs>|<I>|er|har|ligger|står|kører|samlet|placeret|på <word> [/%/|procent])+] (hos|i|ved|gennem) {provider:provider}
      - (flyttet|skiftet) [<my>] <pension> [over] [fra <word>] til {provider:provider}
      - pensions(selskab|kasse|udbyder)[et|n] (er|hedder) <adv> {provider:provider}
      - (har|bruger) <mid> {provider:pension_providers} (som|til) <pension>
      - (?<=<I> (indbetaler|betaler [ind])) til {provider:pension_providers} (?<!nordea|topdanmark|brand)
    sentence:
      optional: (?<=/,/|med|og [<I>] (indbetaler|betaler)) <about> <percent> (?!i (rente|afkast))
    gap: <pension_gap>
    unless: (gået|går|gå) på pension
    examples:
      Jeg har pension hos PFA: {provider: PFA}
    counter_examples:
      Jeg har ikke pension hos Danica: negation

  - id: da.pension_none
    kind: pension
    match:
      - har <mid> (ingen|<not> (nogen|noget|en)) <pension> (?!hos|i|ved)|har <mid> <not> <pension> $|^ingen <pension> $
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
      match: ((du|din|dit|jeres) ... <pension>|<pension> (har|bruger) du) <asked>
      unless: hvornår|gå på pension|alder
    match:
      - <reply> [jeg (betaler|indbetaler)] <about> (<percent>|{percentage=/\d{1,2}(?:,\d)?/} $)
      - <reply> [hos|i|ved] {provider:pension_providers}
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
