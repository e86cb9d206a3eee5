# The /save-feedback command. A language fills in its own words for the three macros.
macros:
  because: <never>
  why_label: why
  how_label: how to apply
  save_feedback: \/save/[-_]/feedback

types:
  labelled:
    shields: true
    until: (<why_label>|<how_label>) /:/
    trim_start: rule /:/
    trim_end: /\s[\/|]/
  command_rule:
    like: labelled
    until: (<why_label>|<how_label>) /:/|<because>

rules:
  - id: command.save_feedback
    kind: rule
    scope: message
    match: ^<save_feedback>[:] {rule:command_rule}
    optional:
      - <why_label> /:/ {why:labelled}
      - <because> {why:labelled}
      - <how_label> /:/ {how_to_apply:labelled}
    ignore: &all [question, negation, hypothetical, past, quoted, transient, idiom, ended, chitchat]
    priority: 19
    examples:
      /save-feedback No flattery in responses: {rule: No flattery in responses}
      "/save-feedback Rule: back up first\nWhy: we lost data\nHow to apply: in production":
        {rule: back up first, why: we lost data, how_to_apply: in production}
    counter_examples:
      What does /save-feedback do?: nothing

  - id: command.save_feedback_without_text
    kind: rule
    scope: message
    match: ^<save_feedback>$
    ignore: *all
    examples:
      /save-feedback: {}
    counter_examples:
      is there a /save-feedback: nothing
