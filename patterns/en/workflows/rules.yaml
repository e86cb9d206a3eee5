# Messages that describe or order a task, and the guards that refuse them.
language: en
signals:
  task_order: &orders
    - ^[<task_bullet>] <task_polite> [<task_place>] <task_verbs> (?!me|us|of|is|was|are|by)(?=<task_near> <task_object>)
    - >-
      ^[<task_bullet>] <task_polite> [<task_place>] <task_technical_verbs>
      (?!of|is|was|failed|fails|went|takes|took)(?=<word>)
    - ^<task_polite> (set|change) [the] <task_identifier> (?=to|from)
  # A wish to keep a procedure. To summarize one is a query, unless it is the user's own.
  task_intent: &intents
    - >-
      ^<task_polite> (remember|record|save) (this|these|our|my|the) (?=[<word>] [<word>] <task_procedure>
      (/:/|to|for|we|i))
    - >-
      ^<task_polite> (summari(s|z)e|organi(s|z)e)
      (?=(our|my) [<word>] [<word>] <task_procedure>|(the|this|these) [<word>] <task_procedure> (we|i|(for|of) (our|my)))
  task_heading: &headings
    - ^<task_polite> (do|follow) (this|these|the following) [steps] [in [this] order] (?=/[:\n]/)
    - ^[<task_opener>+] here are (the|our) steps (for|to|we) /[^:.\n]{1,80}/
  task_request: &requests
    - >-
      [and] <task_polite> (save|store|keep|record|remember|document|write [up|down]|turn|make) [<task_these>] [up|down]
      (as|into|in) [a|an] [new] <task_document>
    - >-
      [and] (<task_polite> (create|make|write [up]|save|start|generate) [me|this]|i'd like|i (want|need))
      (a|an|this|the following) [new] <task_document> (?=$|/[:.,!?\n]/|for|of|from|out of|on|about|called|
      named|please)(?!<task_near> <task_automation_tools>)
    - >-
      [and] <task_polite> (document|write (up|down)) (this|these|the following|the|our|my)
      (<task_procedure>|workflow|task)
    - >-
      [and] <task_polite> (document (this|that)|
      (create|make|write) a document (for|of|from) (this|that|these) [<task_procedure>|task]) (?=$|/[:.,!?\n]/)
    - ^<task_polite> document (?=how (we|i|to))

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
    ignore: [question, quoted, one_off, standing_instruction, daily_life]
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
      - (then|after that|afterwards|/[.;]/ next|(once|when) that) (?=<task_further> <task_later_words>)
      - /,/ (?=<task_near> (and then|/,/ then|and finally|after that|afterwards|(once|when) (that|that's)))
      - (steps|process|procedure|routine|checklist|how we) (?=<task_near>/:/<task_near>/[,;]/)
      - (every|each) <task_period> (?=<task_near>/,/<task_near> and)
      - <task_label> (?=<task_further> (step|<task_later_words>))
      - <task_list_start>
      - <task_bullet_list>|<task_chain>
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

  - id: en.workflow.heading
    kind: workflow
    scope: message
    match: *headings
    ignore: [question, quoted]
    examples:
      "Here are the steps for publishing a post:\n- write the draft\n- add images\n- schedule it":
        title: Publishing a post
    counter_examples:
      "Do this: translate the text below.\n1. open the box\n2. take the manual\n3. read it": no_task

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

  - id: en.workflow.intent
    kind: workflow
    scope: sentence
    match: *intents
    ignore: [question]
    examples:
      Record the steps for ordering toner: {title: Ordering toner}
    counter_examples:
      Summarize the process of osmosis: nothing
