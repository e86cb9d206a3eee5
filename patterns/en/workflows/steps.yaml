# Where steps begin, and whether a list of them is a task. docs/workflows.md lists the signals.
language: en
signals:
  task_object: <task_object>
  task_procedure: <task_procedure>|checklist|workflow|instructions|protocol|like this|as follows|how (we|to)
  task_lead: ^to <task_any_verb> /[^,.:\n]{1,60}?/ (/,/ [you|we]|you|we) (?=<task_any_verb>)
  task_work: <task_object>|<task_work_things>[s]
  task_label: <task_label>
  task_first: <task_first>
  task_then:
    match: <task_then>
    unless: if /[^.!?\n]{1,100}?/ then
  task_last: <task_last>
  task_next: /[,;]/ [and] (?=<task_any_verb> <task_determiner>|<task_likely_verb>)
  task_and:
    - (/[,;]/ [and]|and [then]) (?=<task_verbs>|<task_technical_verbs>|check|verify)(?!<task_any_verb>$)
    - and (?=<task_any_verb> <task_determiner>|(?!<task_small_words>)/[a-z]{3,20}(?<!ed|ing|s)/ (it|them))
    - /,/ (?=/[a-z]+/ (two|three|four|/\d+/))(?!<task_small_words>)
  task_routine: (every|each) <task_period> [<word>] [/,/] (i|we) [have to|need to|must|usually]
  task_action: >-
    ^<task_polite> [<task_place>] <task_doer>
    (<task_any_verb>[ing]|(creat|runn|sav|updat|scann|stopp|mov|remov|renam|tak)ing) (?!is|was|are|me|you|i|of)(?=/\S+/)
  task_likely_action: ^<task_polite> [<task_place>] [we|you] <task_likely_verb>
  task_no_step:
    - ^(what|why|how|who|where|when (is|do|did|was)|which|is|are|was|were|does|did|do (you|i))
    - ^(he|she|(i|we|they|it) (was|were|had|went|got|did|/\w+[^e]ed/))
    # What is asked of the assistant in any chat.
    - ^<task_polite> ((tell|give|show|teach) me|explain|describe|define|rewrite|rephrase|make (it|this) /\w+er/)
  task_private: ^<task_polite> <task_doer> <task_private_verbs>|<task_private_things>
  task_other_list:
    - which|options|alternatives|choose between|rank|should i|pros|ideas|tips|goals|resolutions|wish list|bucket list
    - (explain|describe) (the|this) <task_procedure>
    - agenda|responsibilities|homework|exercise[s]|(plan[s]|things|tasks) [to do] [for] (today|tomorrow|this weekend)
    - translat*|proofread|rewrite|rephrase|recipe|lyrics|to reproduce|(i|we)['ve| have] [already] tried
    - (write|draft|create|make|implement|code|need|want) [me] (a|an) [<word>] [<word>] <task_pieces>
