# The keywords behind the points, the task types and the reasons.
language: en
signals:
  task_has_configuration_file: (configuration|config) file[s]|<task_path>/\./json
  task_has_command: command[s]
  task_has_restart: restart[s|ed|ing]|gateway[s]
  task_has_platform: feishu|wechat|platform[s]
  task_has_settings: configuration[s]|settings|config (?!/\.\w/)
  task_has_modify: modify|modifies|modifying|edit[s|ing]
  task_has_add_or_delete: add[s|ing]|delete[s]|deleting
  task_has_team: team[s]|collaboration
  task_has_several: multiple|several

  task_has_type_configuration: configuration|configure|config|settings|install|deploy
  task_has_type_files: create|edit|delete|move
  task_has_type_commands: execute|run|rerun|command[s]|script[s]
  task_has_type_integration: feishu|wechat|api|integration

  task_has_configuration_change:
    - >-
      <task_change> (?!<task_near> (use|using) [a] config)<task_near>
      (<task_config_file>|<task_settings>|(configuration|config) file|environment variable)
    - (in|open) <task_config_file> <task_near> <task_change>
    - (set|change) [the] <task_identifier> (to|from)
    - <task_change> the <word> [<word>] setting[s] (in|on|of|for) <task_near> <task_object>
    - <task_change> [the|our] (?!settings)<task_object> setting[s]
  task_has_record:
    match: remember|record|save|memo|write (it|this|that) down
    unless:
      - (a|an|the|dns|mx|each|every|new) record|remember to
      - >-
        save [the|a|an|all|my|your] [<word>] (file[s]|output|result[s]|changes|copy|image|log[s]|report)|
        save [it|them] (to|as|in|into|under)|and save$
  task_has_summarize:
    match: summari(s|z)e|organi(s|z)e|arrange|sort
    unless: (sort|organi(s|z)e|arrange) <task_near> (by|alphabetically|into)|(some|any|that|this|what) sort|sort of
  task_has_process:
    match: process|steps|method|operation
    unless: >-
      (kill|stop|restart|start|end) the [<word>] process|(payment|http|get|post|a) method|
      (background|worker|child) process|to process
  task_has_reuse:
    match: next time|in [the] future|later|repeat|reuse|every (week|month|quarter|release)
    unless: or later|(minute[s]|hour[s]|second[s]|day[s]|you) later|later (today|tonight|version[s])
  task_has_collaboration: >-
    collaborat*|(with|for|across) [the|my|our] [<word>] team[s]|(multiple|several|other|both) (agents|teams|people)|
    hand[-] (over|off)|team (needs|will|should|has to|members)
  task_has_risk: >-
    risky|error[-] prone|prone to (errors|mistakes)|easy to (get [it] wrong|mess up|break)|irreversible|
    (can't|cannot) be undone|be careful|(often|always|keeps) (fails|failing|breaks|breaking|goes wrong)
