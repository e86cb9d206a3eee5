# Employer and occupation.
language: en
macros:
  # The verb with its misspellings, and the words around a job title.
  work: >-
    (work|works|working|workin|wrok|wrk|wrks|wok|wokr|werk|wotk|wrking|workng|wroking|owrk|employed|interning|
    contracting) [<work_manner>+]
  work_manner: >-
    full[-] time|part[-] time|remotely|nights|weekends|shifts|night shifts|from home|over|here|currently|now|casual|
    <count> days a week
  job_words: "[<open_word>] [<open_word>] [<open_word>]"
  job_end: >-
    (?!(on|of|for) (this|that|the app))(?=<stop>|at|over at|for|with|in|on|by (trade|profession|day|training)|from|
    working|based|living|looking|trying|making|earning|doing|that|not <a>|of <count>)
  a_job: <a> <job_words> <word>

types:
  listed_or_institution:
    like: organisation
    is: [companies, banks]
    or_like: '<proper>/.*/ (school|high|academy|college|university|hospital|primary|elementary)|university of/.*/'
  job:
    trim_start: >-
      (?!student)<statuses>|freelance|full[-] time|part[-] time|qualified|newly|new|proud|busy|young|/\d\d/[-] (year[-]
      old|yo)|<a>
    require: <jobs>$
    reject: >-
      ^(bad|terrible|awful|good|great|big|huge|real|total|lousy|horrible|poor|former|ex|aspiring|wannabe|future|amateur|
      hobby*|home|keen|avid|slow|fast|decent|beginner|retired|better|worse|armchair|nervous|careful|confident|learner|
      very|pretty|not|no|staff member|backseat|designated|hard|decision|trouble|first[-] time|beta|quick|buyer$|
      resident (?!doctor|physician)|<tools> (detective|wizard|ninja|archaeologist|janitor|surgeon|therapist)|unofficial|
      unpaid|glorified|family (?=accountant|chef|driver|cook))
  stated_job:
    until: <name_end>
    trim_start: <a>|freelance|self[-] employed|full[-] time|part[-] time
    reject: >-
      ^(<deictic>|<function_words>|team$|hard|much|fast|expected|intended|well|usual|normal|needed|planned|designed|
      long|far|soon|way|boring|stressful|great|killing|fine|done|safe|good)
    max_words: 4

rules:
  - id: en.employer
    kind: fact
    set: {predicate: employer}
    match:
      - >-
        <work> [as <a_job>|in <word> [<word>]|on the [<word>] [<word>] (team|desk|floor|tills|line|wards)|
        [the] (front desk|reception|security|retail|tills|register|bar|checkout)] (at|for|@|
        4) [<a> [<word>] <word> (called|named)|<a> (?=<companies>)] {content:company}
      - ('ve|have|has|ive) worked (at|for) {content:company=<few_words>} (for (?=<roughly> <count>)|since)
      - >-
        (on|in|part of|<work> (with|on|in)) the [<word>] <word> (team|department|dept|division|office|crew) at
        {content:named_company}
      - <my> (paycheck|paycheque|salary|pay|wages) (comes|come|is) from {content:named_company}
      - <my> [current|new] company is {content:named_company}
      - (?<=<be>) (with|at) {content:known_company=<word> [<word>]} (these days|nowadays|full[-] time) <stop>
      - (employed|hired|taken on) [<work_manner>] (by|with|through) {content:company}
      - >-
        (drive[s]|teach[es]|teaching|nurse|fl(y|ies)|code[s]|consult[s]|deliver[s]|stack[s] shelves|
        do[es] <word> [<word>]|manage[s] <a> <word>|lead[s] <a> <word>|run[s] <word>|pick up shifts|do shifts) (at|for)
        {content:listed_or_institution}
      - >-
        (do|does|run|runs|manage|manages|handle|handles|head|heads|lead|leads) (<job_fields>|payroll|admin|accounts|
        support|security|ops|operations|research|design|qa) (at|for) {content:named_company}
      - >-
        (drive|drives|driving|haul|hauling) [buses|trucks|lorries|trains|vans|<a> (bus|truck|lorry|van|forklift)] for
        {content:company}
      - (<earn>|<earn_loosely>) <roughly> <price> [<word>] [<period>] [working] at {content:named_company}
      - on [the] payroll (at|of) {content:company}|on {content:named_company=<word> [<word>]}'s payroll
      - (<a>|^) {content:named_company=<word> [<word>]} (employee|staffer) <stop>
      - (switched|moved|changed) (jobs|employers|companies) [and (went|moved)] to {content:company}
      - (first (day|week)|<count> years|new job|day job) (at|with) {content:known_company} <stop>
      - >-
        (with|at) {content:named_company=<few_words>} as (an employee|staff|a staffer|<a> <job_words> <jobs>)(?<!with
        <first_names> as ...)
      - <work> (in|with) (?!<software_brands>|<companies> on (the|a|an|this)){content:known_company}
      - <work> in {content:named_company=<proper> [<proper>]} (?=since|as|for <count>|company)
      - >-
        ((presently|currently) [i am|i'm]|(?<=i am)(?=working (in|with) <companies> [<proper>] <stop>)) working
        (in|with)
        (?!<software_brands>|<first_names>){content:named_company}
      - (clock in|(?<=<be>) in <job_fields>|<a> (staff member|member of staff)) at {content:named_company}
      - (<my>|^|(?<=/'s/)) [current|new] (employer|workplace) (is|'s|/:/) [now|called] {content:company}
      - >-
        (<my> company is called|the (company|firm|place|outfit|business|agency|charity) i work (for|at) is [called]|
        (<my>|^) [new|day|current|main] job (is|'s) (at|with)) {content:company}
      - >-
        (got|landed|started|have|has|accepted|took|starting|start|hold|do) (<a>|<my>|(?<=got|landed|
        took) the) [new] [<word>] (job|role|position|gig|internship|apprenticeship) [as <a_job>] (at|
        with) {content:company}
      - (started|start|starting|began) (working|work) (at|for) {content:company}
      - >-
        (joined|started (at|with (?=(<companies>|<banks>) ((this|last) (week|month)|on monday)))|(starting|start) at|
        back at work at|got hired (at|by)|
        now (at|with)|an employee (of|at)|
        on staff at) {content:named_company}
      - been (at|with) {content:company=<few_words>} [for] <roughly> (<count> (years|yrs)|since /\d{4}/)
      - >-
        been (at|with) (?!<software_brands>){content:known_company=<few_words>} (since <months>|
        for <roughly> <count> months) <stop>
      - (at|to) my [new] job at {content:company}
      - (earn|make) (a|my) living (at|with) {content:named_company}
      - on the staff (of|at) {content:named_company}
    unless: >-
      work[s|ing] (at|for) it|working (at|from) (starbucks|costa|pret) (because|since|while|this|right now|till|until)|
      joined <software_brands> (late|early|call|meeting)|
      joined (costco|sam's club|netflix|spotify|audible|strava|duolingo|peloton)|been with
      (netflix|spotify|amazon prime|vodafone|verizon|at&t|
      t-mobile|o2|ee|sky|bt|telstra|optus|comcast|geico|state farm|british gas)|started at ... and (walked|drove|ran|
      cycled|went)|joined <first_names> <word> for|joined ... (library|club|for (lunch|dinner|drinks|coffee)|to (watch|
      play|get|see|try|meet)|free trial|as a (member|customer))|joined (facebook|instagram|twitter|tiktok|reddit|tinder|
      <word> (gym|fitness))|(at|for) (chapter|page|level|step|line)|been with (<banks>|<first_names>)|(work|works|
      working) (for|at) (me|us|now)
    examples:
      I work at Acme now: {company_name: Acme}
      My sister Anna works at Boots: {subject: Anna, content: Boots}
      My brother is here. He works for Bank of America: {subject: brother, content: Bank of America}
      i work as a porter at the nhs: {company_name: nhs}
    counter_examples:
      I don't work at Google: negation
      I work at home on Fridays: nothing
      That works for Tuesday: nothing
      The tweet just says I work at Acme: quoted

  - id: en.employer.after_job
    kind: fact
    set: {predicate: employer}
    gap: <be_gap>
    match: (<a>|the|^|(?<=i'm|i am)) {_job:job=<job_words> <jobs>} [over|here] (at|for|with|@) {content:named_company}
    examples:
      I'm a baggage handler at Ryanair: {company_name: Ryanair}
    counter_examples:
      I need a contact at Ryanair: nothing

  # "I'm at Figma now" names an employer only in talk of changing jobs.
  - id: en.employer.now_at
    kind: fact
    set: {predicate: employer}
    match: (?<=<be>) (with|at) {content:named_company=<word> [<word>]} now <stop>
    sentence: >-
      (new|changed|switched|moved) (job[s]|employer[s]|compan*|role)|quit|resigned|left (<Word>|(the|my) (agency|firm|
      company|startup|job))|no longer (work|at)
    examples:
      Changed jobs in May and I'm at Arup now: {company_name: Arup}
    counter_examples:
      I'm at Starbucks now: nothing

  - id: en.employer.fronted
    kind: fact
    set: {predicate: employer}
    owner: none
    match:
      - >-
        <lead> {content:company=<few_words>} (is my [current] employer|is where i work|is who i work for|
        pay[s] my (salary|wages)|employs me|[just] hired me)
      - (at|for) {content:named_company=<word> [<proper>]} [/[,(]/] where i work
      - from {content:named_company=<word> [<proper>]} (is|are) (from my employer|my (salary|wages|paycheck))
      - my [new|current] employer/[,(]/ {content:named_company}
    examples:
      Siemens is my employer: {company_name: Siemens}
    counter_examples:
      Who is my employer: nothing

  - id: en.employer.there
    kind: fact
    set: {predicate: employer}
    scope: sentence
    owner: none
    match: >-
      (at|from|to|with) {content:named_company=<word> [<proper>]} [<few_words>] [<word>] [<pause>] [because|since|as] i
      work (there|for them) <stop>
    examples:
      That's my salary from Arup, I work there: {company_name: Arup}
    counter_examples:
      I flew to Leeds, I work there: nothing

  - id: en.employer.left
    kind: fact
    set: {predicate: employer}
    marks: [ended]
    match:
      - (quit|left|lost) my job (at|with) {content:company}
      - >-
        ((got|was|been) (fired|laid off|let go|made redundant) (from|by|at)|resigned from|stopped working (at|for))
        {content:company}
      - >-
        (quit|left) {content:known_company=<word> [<word>]}
        (?=$|last (week|month|year)|in <months>|<count> <time_unit> ago|for good)
      - (quit|left|resigned from) my job (?=<stop>|last|this|yesterday|on <weekdays>|in <months>)
      - (don't|do not|no longer) work there (anymore|any more|any longer|now)|no longer work there
    unless: >-
      (<not>|didn't|almost|nearly|to|should|could|might|will|'ll|would|'d) [<adverb>|yet]
      (quit|left|lost|resigned|got|been|stopped)|(just|already) left (?!my job)
    examples:
      I quit my job at Acme: {company_name: Acme}
    counter_examples:
      I haven't quit my job at Acme: nothing

  - id: en.occupation
    kind: fact
    set: {predicate: occupation}
    gap: <be_gap>
    match:
      - (<a>|the) {content:job=<job_words> <jobs>} <job_end>
      - ^(self[-] employed|freelance) {content:job=<job_words> <jobs>} <job_end>
      - >-
        (^|/,/) {content:job=<job_words> <jobs>} (?=here|(at|for|with) <few_words> here|by (trade|profession)|
        /,/ /\d\d/|/[^,]{0,40},/ that's me)
      - (?<=/\d\d/ (<years_old>|f|m)) {content:job=[<word>] <jobs>} <job_end>
      - >-
        (<a>|the|i'm|i am) {content=stay[-] at[-] home <parent>|homemaker|housewife|(head|director|vp|chief) of <word>}
        <job_end>
      - (/\d\d/[f|m] /,/|i'm|i am) {content:job=<job_words> <jobs>} <job_end>
    unless: ^<a> ... (who|that)|^the|(student|learner) driver|discord|subreddit|guild|(science|school) fair|talent show
    message: {unless: <lone_word>}
    sentence: {unless: <headline>}
    examples:
      I'm a primary school teacher in Leeds: {content: primary school teacher}
      Welder here, what boots last?: {content: Welder}
      As a nurse, I do odd hours: {content: nurse}
    counter_examples:
      I'm not a lawyer: negation
      I need a plumber: third_party
      I'm a terrible cook: nothing

  - id: en.occupation.stated
    kind: fact
    set: {predicate: occupation}
    match:
      - >-
        (<work> [(at|for|in) <few_words>]|('ve|have|has|ive) worked (?=as /.{3,40}/ (for|since))|(got|started|have|
        landed) <a> [new] job [at <word> [<word>]]|in my (job|role|work)|qualified|(make|earn|makes|earns) (a|my|his|
        her) living|joined <word> [<word>]|(hired|employed|started|retrained) [(at|by|with) <word> [<word>]]) as
        (?=<a>|[<word>] <jobs>) {content:stated_job}
      - <my> (occupation|profession|job title|trade) (is|/:/) {content:stated_job}
      - (<my> [day] (job|role) is [as]|promoted to) [<a>] {content:job=<job_words> <jobs>} <job_end>
    examples:
      I work as a sommelier: {content: sommelier}
      My job title is head of growth: {content: head of growth}
    counter_examples:
      We work as a team: nothing

  - id: en.occupation.verb
    kind: fact
    set: {predicate: occupation}
    match:
      - >-
        {content=(teach|teaches) [<word>] [<word>] (maths|math|english|science|history|chemistry|physics|biology|music|
        art|french|spanish|grade|graders|kindergarten|school|yoga|piano|geography|drama|pe|reception|year /\d\d?/)}
        (?=<stop>|at|to|in|for)
      - (work|works|working|<my> job is) in {content=<job_fields>} (?=<stop>|at|for|in)
      - >-
        {content=(do|does|make|repair|install|paint|cut|drive|drives|fix|fixes|sell|sells|build|builds|design|designs|
        clean|cleans|write|writes|teach|teaches) (?!you|it|this|that)<word> [<word>]} for a living
    examples:
      I fix boilers for a living: {content: fix boilers}
    counter_examples:
      Can you teach maths to me: nothing
