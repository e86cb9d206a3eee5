# Instructions and reminders that the user no longer wants.
language: da
macros:
  no_need: ^[(<openers> [,])+] du behøver <not> [længere] [at]

rules:
  - id: da.ended_reminder
    kind: fact
    set: {predicate: reminder}
    marks: &ended [ended]
    previous: {unless: kalender*|alarm*|telefon*|app|appen|mail*|udkast*}
    match:
      - <no_need> minde mig om at {content:phrase} [<any_more>] $
      - <start>(slet|fjern|drop|annuller|annullér) (påmindelsen|min påmindelse) [igen] $
    examples: {Slet påmindelsen: {}}
    counter_examples: {Slet påmindelsen fra telefonen: nothing}
  - id: da.ended_rule
    kind: rule
    marks: *ended
    priority: 11
    sentence: &for_good {match: <not> længere|<any_more> $}
    match: <no_need> (?!vise|minde){rule:free} [<any_more>] $
    examples: {Du behøver ikke bruge metriske enheder længere: {rule: bruge metriske enheder}}
    counter_examples: {Du behøver ikke bruge metriske enheder her: nothing}
  - id: da.ended_display
    kind: display_preference
    marks: *ended
    priority: 3
    match: (<no_need> (?=... <any_more>$)|^(stop|hold op) med at) vise {preference:free} [<any_more>] $
    examples: {Stop med at vise beløb i euro: {preference: beløb i euro}}
    counter_examples: {Du behøver ikke vise beløb her: nothing}
  - id: da.ended_language
    kind: language_preference
    marks: *ended
    sentence: *for_good
    match: <no_need> (tale|svare|skrive) [på] {language:languages} [<any_more>] $
    examples: {Du behøver ikke tale engelsk længere: {language: en}}
    counter_examples: {Du behøver ikke svare på engelsk: nothing}
