# Verbs and things of work, and the macros that the other files here share.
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
    git, npm, docker, sudo, ensure, organize, organise, adjust, align, allocate, analy(s|z)e, announce, assemble,
    assess, audit, authori(s|z)e, calibrate, cancel, categori(s|z)e, circulate, complete, compress, consolidate,
    contact, cut, deactivate, activate, decrypt, encrypt, deliver, detach, disconnect, disinfect, dismantle, dispatch,
    dispose, distribute, drain, empty, escalate, estimate, examine, fit, flag, hand over, identify, insert, issue,
    locate, lock, unlock, loosen, lubricate, mount, photograph, place, plug in, unplug, prioriti(s|z)e, resize,
    refill, refund, reject, reorder, repair, reply, reserve, resolve, retrieve, return, rinse, saniti(s|z)e, seal,
    secure, shred, shut, split, stamp, sterili(s|z)e, store, sweep, tighten, transcribe, trim, unload, unscrew, weigh,
    wipe
  # Cooking, leisure and errands.
  task_private_verbs: >
    buy, eat, drink, sleep, nap, relax, watch, visit, play, walk, jog, swim, cook, bake, boil, fry, simmer, stir, whisk,
    chop, preheat, melt, knead, marinate, serve, meditate, pray, travel, learn, lose, quit, enjoy, stretch, hug, cry
  task_private_things: >
    mom, mum, dad, grandma, grandpa, kids, wife, husband, girlfriend, boyfriend, friend[s], dog, cat, gym, groceries,
    laundry, dishes, dinner, lunch, brunch, movie, netflix, nap, beach, flour, sugar, butter, garlic, onion[s], egg[s]
  # No step opens with one of these, so any other word before an object is taken for a verb.
  task_small_words: >
    a, an, the, and, or, but, so, if, as, at, by, for, from, in, into, of, off, on, to, with, without, about, after,
    before, during, over, under, near, like, than, that, this, these, those, all, both, half, such, not, no, just, only,
    maybe, also, even, then, when, while, since, until, because, what, why, how, who, where, which, i, we, you, he, she,
    it, they, am, are, be, been, were, have, had, did, can, could, will, would, should, went, got, took, made, saw, came,
    gave, found, lost, left, met, ran, ate, said, told, sent, wrote, bought, broke, forgot, paid, thank, love, hate
  task_objects: >
    backup[s], bot[s], branch[es], cache, certificate[s], cluster[s], command[s], config[s], configuration[s],
    container[s], credentials, daemon, dashboard[s], database[s], dataset[s], db, dependencies, deployment[s],
    director(y|ies), endpoint[s], environment variable[s], file[s], firewall, folder[s], gateway[s], integration[s],
    load balancer, logs, migration[s], model[s], payroll, pipeline[s], platform[s], plugin[s], production, proxy,
    registry, release[s], repo[s], repositor(y|ies), report[s], schema, script[s], server[s], service[s], settings,
    spreadsheet[s], staging, test suite, tests, workflow[s], team
  # Steps that are only loosely marked need one of these or a task_object.
  task_work_things: >
    accounting, admin, applicant, attachment, checklist, client, contract, crm, csv, customer, delivery, employee, inbox,
    inventory, invoice, ledger, newsletter, onboarding, orders, pallet, procedure, purchase order, receipt, refund,
    sales, shipment, stock level, supplier, ticket, timesheet, vendor, version, warehouse, website, package
  task_settings: >-
    timeout[s], port, log level, logging level, memory limit, rate limit, pool size, cache size, max connections, ttl,
    environment variable[s], env var[s], feature flag[s], firewall rule[s], retention period, hostname, worker count
  # What is asked for with a list of what it is to do or say.
  task_pieces: >
    function, method, class, program, script, query, macro, component, algorithm, app, game, story, poem, essay, email,
    letter, message, reply, article, report (on|about)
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
    then, after that, afterwards, once that, next, second[ly], third[ly], finally, last[ly], at the end, to finish,
    finish by

macros:
  task_opener: (hi|hey|hello|ok|okay|so|now|and|also|right|alright|great|thanks|today|again)[/[,.!]/]
  task_ask: >-
    (can|could|would|will) (you|u)|(i|we) (want|need|would like) (you|u) to|i'd like (you|u) to|let's|let us|
    help me [to]|(i|we|you) (need to|have to|must)|time to|go ahead and
  task_polite: "[<task_opener>+] [please|pls] [<task_ask>] [please|pls|just]"
  task_object: <task_objects>|<task_settings>|<task_product>|<task_file_name>
  task_any_verb: <task_verbs>|<task_technical_verbs>|<task_step_verbs>
  task_determiner: the|a|an|it|them|all|any|each|every|my|our|your|their
  task_likely_verb: (?!<task_small_words>)/[a-z]{2,20}(?<![^e]ed|[^s]s|..ly|...ing)/ [up|down|off|out] <task_determiner>
  task_place: (in|on|for|with|using) /[^,\n]{1,60},/
  task_procedure: steps|process|procedure|routine|method
  task_period: day|morning|evening|week|month|quarter|year|time|(mon|tues|wednes|thurs|fri)day
  task_joint: /(?:^|(?<=[,;:.!\n]))/
  task_ordinal: first|second|third|fourth|fifth|sixth|seventh|eighth|next|last|final|1st|2nd|3rd|4th
  task_label: "[and] [the] <task_ordinal> step [is [to]]|step (/\\d\\d?/|one|two|three|four|five|six)[/[.)]/]"
  task_doer: "[i|we|you] [please|always|usually|just|also|will|'ll|should|must|need to|have to]"
  task_done: (once|when|after) (that's|that is|this is|it's|it is) (done|finished|complete|ready)
  task_first:
    - <task_joint> [<task_opener>+] [i|we|you] (first [of all|off]|firstly|to (start|begin) [with]/,/|(start|begin) by)
    - (first|firstly) (?=[/,/] <task_doer> <task_any_verb>)(?<!(the|a|my|your|our|at) first)
  task_then:
    - (<task_joint> [and]|and) (then|after that|afterwards|<task_done>|secondly|thirdly)
    - >-
      (then|after that|(<task_joint>|and) (next|second|third|fourth|fifth))
      (?=[/[,:]/] <task_doer> (<task_any_verb>|<task_likely_verb>))
  task_last: >-
    (<task_joint> [and]|and) [then] (finally|lastly|at the end|to finish|finish by|last (?=/[,:]/|<task_any_verb>))
  task_document: (workflow [document|doc|file]|runbook|playbook|sop)
  task_these: (this|that|it|these|those|the following|the above|the) [<task_procedure>|task]
  task_change: >-
    (change|modify|edit|update|set|add|remove|delete|enable|disable|increase|decrease|raise|lower|bump|switch|replace|
    configure|turn (on|off))
