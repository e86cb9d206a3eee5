# Messages that describe or order a task, and the words that its score rests on. docs/workflows.md lists the signals.
language: en
lexicons:
  # An order needs one of these and a task_object.
  task_verbs: >
    add, apply, archive, automate, back up, backup, build, bump, change, clean up, clear, clone, commit, compile,
    connect, copy, create, decrease, delete, disable, download, drop, edit, enable, execute, export, follow, generate,
    import, increase, integrate, launch, load, lower, merge, migrate, modify, move, patch, publish, pull, push, raise,
    rebuild, reboot, release, reload, remove, rename, renew, replace, rerun, reset, restart, restore, roll back,
    roll out, rotate, run, set, set up, setup, start, stop, switch, sync, test, turn off, turn on, update, upgrade,
    upload, use
  # These need no object.
  task_technical_verbs: configure, reconfigure, deploy, redeploy, install, reinstall, uninstall, provision
  # These also open a step.
  task_step_verbs: >
    approve, assign, attach, book, calculate, call, check, choose, clean, click, close, collect, compare, confirm,
    convert, count, do, draft, email, enter, evaluate, extract, fetch, file, fill, filter, find, fix, flush, format,
    forward, gather, get, go to, grab, group, inspect, invite, label, link, log, make, mark, match, measure, monitor,
    navigate, notify, open, order, pack, package, paste, pay, ping, post, prepare, press, print, process, put, read,
    reconcile, record, register, request, review, save, scan, schedule, select, send, share, ship, sign, sort, submit,
    summarise, summarize, tag, take, train, transfer, type, unpack, unzip, validate, verify, wait, write, zip, ssh, cd,
    git, npm, docker, sudo, ensure, organize, organise
  task_objects: >
    backup[s], bot[s], branch[es], cache, certificate[s], cluster[s], command[s], config[s], configuration[s],
    container[s], credentials, daemon, dashboard[s], database[s], dataset[s], db, dependencies, deployment[s],
    director(y|ies), endpoint[s], environment variable[s], file[s], firewall, folder[s], gateway[s], integration[s],
    load balancer, logs, migration[s], model[s], payroll, pipeline[s], platform[s], plugin[s], production, proxy,
    registry, release[s], repo[s], repositor(y|ies), report[s], schema, script[s], server[s], service[s], settings,
    spreadsheet[s], staging, test suite, tests, workflow[s], team
  task_settings: >-
    timeout[s], port, log level, logging level, memory limit, rate limit, pool size, cache size, max connections, ttl,
    environment variable[s], env var[s], feature flag[s], firewall rule[s], retention period, hostname, worker count
  # The noun that names a file: "configure the bot" is kept as bot-configuration-workflow.md.
  task_nouns:
    configuration: configure, configuring
    setup: set up, setup, setting up
    deployment: deploy, deploying
    installation: install, installing
    testing: test, testing
    migration: migrate, migrating
  # Enough to tell that a message may have steps; the signals below find them.
  task_later_words: >
    then, after that, afterwards, once that, next, second[ly], third[ly], finally, last[ly], at the end, to finish

macros:
  task_opener: (hi|hey|hello|ok|okay|so|now|and|also|right|alright|great|thanks|today|again)[/[,.!]/]
  task_ask: >-
    (can|could|would|will) (you|u)|(i|we) (want|need|would like) (you|u) to|i'd like (you|u) to|let's|let us|
    help me [to]|(i|we|you) (need to|have to|must)|time to|go ahead and
  task_polite: "[<task_opener>+] [please|pls] [<task_ask>] [please|pls|just]"
  task_object: <task_objects>|<task_settings>|<task_product>|<task_file_name>
  task_any_verb: <task_verbs>|<task_technical_verbs>|<task_step_verbs>
  task_place: (in|on|for|with|using) /[^,\n]{1,60},/
  task_procedure: steps|process|procedure|routine|method
  task_joint: /(?:^|(?<=[,;:.!\n]))/
  task_ordinal: first|second|third|fourth|fifth|sixth|seventh|eighth|next|last|final|1st|2nd|3rd|4th
  task_label: "[and] [the] <task_ordinal> step [is [to]]|step (/\\d\\d?/|one|two|three|four|five|six)[/[.)]/]"
  task_doer: "[i|we|you] [please|always|usually|just|also|will|'ll|should|must|need to|have to]"
  task_first:
    - <task_joint> [<task_opener>+] [i|we|you] (first [of all|off]|firstly|to (start|begin) [with]/,/|(start|begin) by)
    - (first|firstly) (?=[/,/] <task_doer> <task_any_verb>)(?<!(the|a|my|your|our|at) first)
  task_then:
    - (<task_joint> [and]|and) (then|after that|afterwards|once that's done|once that is done|secondly|thirdly)
    - (then|after that|(<task_joint>|and) (next|second|third|fourth|fifth)) (?=[/[,:]/] <task_doer> <task_any_verb>)
  task_last: (<task_joint> [and]|and) [then] (finally|lastly|at the end|to finish|last (?=/[,:]/|<task_any_verb>))
  task_document: (workflow [document|doc|file]|runbook|playbook|sop)
  task_these: (this|that|it|these|those|the following|the above|the) [<task_procedure>|task]
  task_change: >-
    (change|modify|edit|update|set|add|remove|delete|enable|disable|increase|decrease|raise|lower|bump|switch|replace|
    configure|turn (on|off))

signals:
  task_order: &orders
    - ^[<task_bullet>] <task_polite> [<task_place>] <task_verbs> (?!me|us|of|is|was|are|by)(?=<task_near> <task_object>)
    - >-
      ^[<task_bullet>] <task_polite> [<task_place>] <task_technical_verbs>
      (?!of|is|was|failed|fails|went|takes|took)(?=<word>)
    - ^<task_polite> (set|change) [the] <task_identifier> (?=to|from)
    - >-
      ^<task_polite> (remember|record|save|summari(s|z)e|organi(s|z)e) (this|these|our|my|the)
      (?=[<word>] [<word>] <task_procedure>)(?=<task_near> <task_object>)
  task_object: <task_object>
  task_request: &requests
    - >-
      [and] <task_polite> (save|store|keep|record|remember|document|write [up|down]|turn|make) [<task_these>] [up|down]
      (as|into|in) [a|an] [new] <task_document>
    - >-
      [and] <task_polite> (create|make|write [up]|save|start|generate) [me|this] (a|an|this|the following)
      [new] <task_document> (?=$|/[:.,!?\n]/|for|of|from|out of|on|about|called|named|
      please)(?!<task_near> <task_automation_tools>)
    - >-
      [and] <task_polite> (document|write (up|down)) (this|these|the following|the|our|my)
      (<task_procedure>|workflow|task)
    - >-
      [and] <task_polite> (document (this|that)|
      (create|make|write) a document (for|of|from) (this|that|these) [<task_procedure>|task]) (?=$|/[:.,!?\n]/)
  task_purpose: ^[<task_opener>+] (to|in order to|for|of|about|on|how to|here's how|here is how|this is how)
  task_name: (?<=<task_document>) (called|named|titled) {title:task_title=/[^:.,\n]{1,80}?/} (?=$|/[:.,\n]/|first)

  task_label: <task_label>
  task_first: <task_first>
  task_then:
    match: <task_then>
    unless: if /[^.!?\n]{1,100}?/ then
  task_last: <task_last>
  task_next: /[,;]/ [and] (?=<task_any_verb> (the|a|an|it|them|all|my|our|your))
  task_and: (/[,;]/ [and]|and [then]) (?=<task_verbs>|<task_technical_verbs>|check|verify)(?!<task_any_verb>$)
  task_action: >-
    ^<task_polite> [<task_place>] <task_doer>
    (<task_any_verb>|(build|check|load|open|export|download|install|creat|runn)ing) (?!is|was|are|me|you|i|of)(?=/\S+/)
  task_no_step: >-
    ^(what|why|how|who|where|when|which|is|are|was|were|does|did|do (you|i))|
    (i|we|he|she|they|it) (was|were|had|went|got|did|/\w+ed/)
  task_check: >-
    verify|make sure|ensure|validate|(check|confirm|test|see) (that|if|whether|it)|you should see|
    it should (say|show|return|print)|smoke test|health check
  task_issue: >-
    ^(if|when|in case) <task_near> (fail*|error*|break*|crash*|hang*|times out|stuck|wrong|not|doesn't|won't|can't)|
    ^(watch out|beware|be careful|careful|warning)|common (issue*|problem*|mistake*)|
    (often|sometimes) (fails|breaks|hangs|times out)
  task_courtesy:
    - ^<task_polite>
    - "[/,/] (please|pls|thanks|thank you|again|for me|and|and (remember|record) <task_these>)+$"
  task_padding:
    - >-
      ^(here's|here is|here are|this is|these are) [how (i|we|you|to)|what (i|we|you) do [to]|
      (the|my|our) [<task_procedure> (to|for)]]
    - ^([the] <task_procedure> (to|for)|how (to|i|we)|in order to|to|for|of|from|on|about|i|we|you)
    - ^(remember|record|save|summari(s|z)e|follow|do) <task_these> [to|for]
    - (like this|as follows|[by] (doing|following) <task_these>|in (two|three|four|five) steps)$
    - (/[,;]/|because|so that) /.*/
  task_filler: >-
    a|an|the|to|of|for|in|on|at|with|from|by|and|or|it|its|them|this|that|these|those|i|we|you|my|our|your|me|is|are|be|
    please|again|now|today|new|just|also|then|first|finally|workflow|once more|one more time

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
    - <task_change> <task_near> (<task_config_file>|<task_settings>|(configuration|config) file|environment variable)
    - (in|open) <task_config_file> <task_near> <task_change>
    - (set|change) [the] <task_identifier> (to|from)
    - <task_change> the <word> [<word>] setting[s] (in|on|of|for) <task_near> <task_object>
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

cues:
  - means: one_off
    reach: message
    kinds: [workflow]
    match: >-
      one[-] off|one[-] time|just (this once|once|this time|for (now|today))|only (once|this (once|time))|
      this time only|throwaway|never (need|do|have to do) (it|this|that) again|won't (need|do) (it|this|that) again|
      just (experimenting|playing around|trying (it|things|something) out|to see)|
      no (workflow|document) (needed|please)|(don't|do not|no need to) (document|save|record) (it|this|that)
    unless: not [just] a one[-] (off|time)|one[-] time (password|code|token)
  - means: standing_instruction
    reach: message
    kinds: [workflow]
    match: from now on|going forward|^[<task_opener>+] (next time|in [the] future|always)
  - means: daily_life
    reach: message
    kinds: [workflow]
    match: >-
      (get|wake) up|shower|breakfast|go to (bed|sleep)|brush my teeth|to[-] do[s] (?=/[:\n]/|list)|shopping list|
      errands|(my|factory|phone) settings
  - means: query
    reach: rest_of_sentence
    kinds: [workflow]
    match: >-
      ^[<task_opener>+] (what|what's|why|how|who|where|which|is|are|does|did|
      (do|should|can|could|shall|must|would) (i|we)|do you|explain|tell me)
    unless: how to <task_near>/:/|what (i|we|you) do

rules:
  - id: en.workflow.request
    kind: workflow
    scope: message
    match: *requests
    ignore: [question, one_off, standing_instruction, daily_life]
    priority: 2
    examples:
      "Save this as a workflow: first export the orders, then mail them to finance": {title: Export the orders}
      Could you create a workflow for onboarding a supplier?: {title: Onboarding a supplier}
      "Store this as a runbook called Nightly import: fetch the feed, load the tables": {title: Nightly import}
    counter_examples:
      Don't save this as a workflow: nothing
      How do I create a workflow for my shop?: query

  - id: en.workflow.steps
    kind: workflow
    scope: message
    match:
      - (first|firstly|(start|begin) by|to (start|begin)) (?=<task_further> <task_later_words>)
      - (then|after that|afterwards) (?=<task_further> <task_later_words>)
      - <task_label> (?=<task_further> (step|<task_later_words>))
      - <task_list_start>
    ignore: [question]
    examples:
      "To close the month, first export the ledger, then match the receipts, and finally send the totals":
        title: Close the month
      "Publish the newsletter:\n1. write the draft\n2. check the links\n3. send it": {title: Publish the newsletter}
      Open the valve, then wait a minute, then close it: {title: Open the valve}
    counter_examples:
      First I missed the bus, then it rained, and finally I lost my keys: no_task
      "My favourites:\n1. pizza\n2. a good book\n3. naps": no_task
      Do I first pay the card, then build a buffer, and finally open a pension?: query
      "Just this once: first stop the job, then clear the queue, finally start it": one_off
      First I get up, then I make coffee, and finally I read the paper: daily_life

  - id: en.workflow.order
    kind: workflow
    scope: sentence
    match: *orders
    ignore: [question]
    examples:
      Could you restart the mail server?: {title: Restart the mail server}
      Set the timeout to 30 in app.yaml: {title: Set the timeout to 30 in app.yaml}
    counter_examples:
      Add milk to my shopping list: nothing
      How do I restart the mail server?: nothing
      Delete the old backups, it's a one-off: one_off
