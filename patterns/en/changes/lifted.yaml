# Instructions and reminders that the user no longer wants.
language: en
macros:
  no_need: <lead> (you (don't|do not|no longer) (need|have)|no need) to

rules:
  - id: en.ended.rule
    kind: rule
    marks: &ended [ended]
    priority: 11
    match: <no_need> (?!show|display|remind){rule:rule} [<any_more>] $
    sentence: {match: <any_more>|no longer}
    examples: {You don't need to use metric units anymore: {rule: use metric units}}
    counter_examples: {You don't need to use metric units this time: nothing}
  - id: en.ended.display
    kind: display_preference
    marks: *ended
    priority: 3
    match: >-
      (<no_need> (show|display) (?=... <any_more>)|<request> stop (showing|displaying)) {preference:shown} [<any_more>]$
    examples: {Stop showing amounts in euros: {preference: amounts in euros}}
    counter_examples: {You don't need to show amounts here: nothing}
  - id: en.ended.language
    kind: language_preference
    marks: *ended
    match: (<no_need> <speak> (?=... <any_more>)|<request> stop <speak>) [to me] [in] {language:languages} [<any_more>]$
    priority: 12
    examples: {Stop speaking Danish: {language: da}}
    counter_examples: {I'll never stop speaking Danish: nothing}
  - id: en.ended.detail
    kind: detail_preference
    marks: *ended
    match: <no_need> (be|keep (it|things|[your] <answers>)) [so] {level:detail_levels} <any_more>$
    examples: {No need to be brief anymore: {level: less}}
    counter_examples: {No need to be brief here: nothing}
  - id: en.ended.reminder
    kind: fact
    set: {predicate: reminder}
    marks: *ended
    ignore: [question]
    previous: {unless: calendar|alarm|alert|phone|app|email|draft}
    match:
      - (<no_need>|<request> don't) remind me to {content:errand} [<any_more>]$
      - (<request>|/,/) (cancel|delete|remove|drop) (the|that|my) reminder [<please>]$
    examples: {Cancel that reminder: {}, No need to remind me to call Tom: {content: call Tom}}
    counter_examples: {"How do I cancel the reminder on my phone?": nothing}
