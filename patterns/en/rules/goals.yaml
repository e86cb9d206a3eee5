# What the user saves for or works towards.
language: en
macros:
  # Verbs of intent. They make a goal only with a `life_aim` or a `long_term` date.
  intend: >-
    (want|wants|(would|'d) [<adverb>] (like|love)|plan|planning|hope|hoping|aim|aiming|intend|trying|determined|looking|
    decided|going|working|saving [up]|saving money|training|studying) (to|2)|wanna|tryna|gonna|hopin to|wnat to|wana|
    (need|have) to (?=pay off|save (up|for|<roughly> <sum_ahead> (for|by)))|(planning|plan|set|intent|focused) on|
    (committed|resolved|on a mission|working (hard|really hard)) to|(promised|told) myself (i'll|i will|i'd)|
    (dreamed|dreamt)(?<=always <word>) of|working on|dream of|dreaming of
  put_aside: putting|setting|squirrel[l]ing|tucking|stashing|socking|put|set
  spare_money: >-
    [some|a little] (money|cash)|a (bit|little)|what i can|<roughly> /[$£€₹]?\d[\d,]*/ (?=[aside|away] <period>)
    [<period>]
  goal_adjective: >-
    main|big|biggest|long[-] term|short[-] term|financial|savings|money|ultimate|current|only|new|life|number one|top|
    next|personal|first
  big_purchase: >-
    house|home|flat|apartment|condo|place|property|car|van|campervan|boat|cabin|cottage|land|farm|motorbike|motorcycle|
    truck|business|duplex|townhouse|piano|smallholding|plot|acreage|ranch|bungalow|caravan|rv|yacht|horse|tractor|ute|
    bookshop|cafe|bakery|pub|vineyard|narrowboat|yurt|homestead|rental|ev|tesla|bike|e-bike|studio|shop
  big_outlay: deposit|down payment|wedding|honeymoon|kitchen|bathroom|extension|renovation|roof
  life_aim:
    - >-
      (buy|buying|own|purchase|build|afford|get) (<a>|<my>) [own|first] [<word>] [<word>] <big_purchase> (?!plant|lock|
      rack|pump|part[s]|key|battery|ticket|insurance|page|screen|wash|loan|cover|charger|seat|plan|case|model)
    - >-
      (retire|retiring) (?!the|this|that|these|our|my|it)|sell (<my>|the) (house|home|business|farm)|(switch|go|drop) to
      part[-] time|emigrate|emigrating|graduate|downsize|remortgage|adopt <a>|get (a promotion|a raise|a mortgage|
      married|fit (?!in|into)|in shape|healthy|promoted|sober|pregnant|out of debt|on the (property|housing) ladder)
    - >-
      (pay|paying) (off|down)|(clear|clearing|get rid of|kill) [all] (<my>|the) [<word>] <loan_word>|
      (be|become|get) [completely] (debt|mortgage)[-] free|be financially|reach (financial|fire)|max out
    - >-
      (save|saving|put away|put aside|set aside|invest) [up] (<roughly> <sum_ahead>|for (?!later|now)|
      enough|more|<a> (deposit|down payment)|<roughly> /[$£€]?\d[\d,.]*/ (grand|lakh[s]|million|thousand))|
      (have|reach|hit|get to) <roughly> /[$£€]?\d[\d,.]*[km]?/ (saved|invested|in (savings|my))
    - >-
      (get|scrape) (<a>|the) [house] (deposit|down payment) together|(get|grow|bring|raise) <my>
      (<savings>|<pension>|credit score|net worth) [back] [up] (to|above|over)|(have|get) (<my>|the) [<word>]
      <loan_word> (gone|paid|cleared|down)|(build|building|grow|start) [up] (<a>|
      <my>) [<word>] [<word>] (<fund>|savings|portfolio (?!site|website|page))|start (investing|saving|a family)
    - >-
      (move|moving|relocate) (abroad|out (?!the|this|that|my|some)|overseas|house|[back] to (<places>|the (country|
      coast|countryside|city)))
    - >-
      (become|becoming|qualify as|retrain as|train as) (<a> (?!member|user|customer)|fluent)|
      be <a> [<word>] <jobs>|(change|switch) (career|job)[s]|
      (switch|transition|move|break|get) (into|to) (tech|ux|data|teaching|nursing|management|med school|law school)
    - >-
      (start|starting|open|opening|launch|set up|run) (<my> own (?!thread|chat|test*|query|list|version)|
      <a> [small] [<word>] (business|company|bakery|cafe|restaurant|shop|charity|studio|startup|podcast))|go (freelance|
      self[-] employed|back to (school|uni|university|college)|part[-] time)
    - >-
      (run|running|do|complete|finish) (<a>|my first|the) [<word>] (marathon|half|triathlon|ironman|ultra|5k|10k)|
      (lose|losing|drop|gain) <roughly> (weight|<count> (kg|kilos|lbs|pounds|stone)|/\d+(?:kg|lbs)/)
    - >-
      (quit|quitting|stop|give up) (smoking|drinking|vaping|my job|alcohol)|(learn|learning) [to speak] <languages>
      (?!words|phrases)|learn [how] to (drive|swim|play|code|surf|sail|fly|ski|cook|ride|dance|paint|sew|dive)|
      learn [the] (piano|guitar|violin)
    - >-
      (do|get|finish|pursue|earn|complete|pass|start) (<a>|<my>|the) [<word>]
      (mba|phd|degree|masters|master's|doctorate|licence|license|certification|driving test|bar|cpa|cfa|exam[s])
    - >-
      (cut|reduce|lower) (down|back|<my>) [on] [<word>] (spending|expenses|debt|cholesterol|weight)|
      (visit|travel to|go to|backpack) <places> (?=<long_term>)|(get|find|land) <a> (new|better|remote) job|renovate|
      install solar|(send|put) (<my>|the) <word> (to|through) (college|university|uni)
    - >-
      (write|publish|finish) (<a>|<my>) [first] (book|novel|memoir)|travel (the world|around)|
      take a (sabbatical|gap year|year off)|have (kids|a baby|children)
  long_term: >-
    (by|before|in) 20/\d\d/|(by|before) (the time i|i turn|age|i'm /\d\d/)|end of (the|next|this) year|
    (in|within|next) <count> years|(next|this) year|next (spring|summer|autumn|fall|winter)|one day|someday|some day|
    by (summer|christmas|the summer)
  # What one wants to do in the chat, not in life.
  desk_verb: >-
    see|know|check|compare|look|ask|find out|understand|show|talk|say|make sure|review|export|view|hear|work out|
    figure out|calculate|add|change|update|use|set|discuss|track|plan|budget|estimate|forecast|remember|book|cancel|
    order|schedule|print|download|send|get (a|an|the) (breakdown|summary|report|overview|list|quote|idea|sense)

lexicons:
  paperwork: >
    report[s], spreadsheet[s], chart[s], table[s], form[s], email[s], slides, transactions, statement[s], what, how
  # Every `life_aim` holds one of these, or a job, place, language or loan. The prefilter looks for them.
  aim_words: >
    buy, buying, own, purchase, build, building, afford, house, home, flat, apartment, condo, car, van, place, property,
    retire, retiring, emigrate, emigrating, graduate, downsize, remortgage, adopt, promotion, raise, married, fit,
    shape, healthy, promoted, sober, pregnant, debt[s], dept, ladder, pay off, pay down, paying off, paying down,
    loan[s], clear, clearing, rid, financial[ly], fire, max out, save, saved, saving[s], away, aside, invest, invested,
    investing, fund, portfolio, family, abroad, move out, moving out, overseas, country, coast, countryside, city,
    become, becoming, qualify, retrain, train as, career[s], job[s], tech, ux, data, teaching, nursing, management,
    school, uni, university, college, business, company, bakery, cafe, restaurant, shop, charity, studio, startup,
    podcast, freelance, self-employed, part-time, marathon, half, triathlon, ironman, ultra, 5k, 10k, lose, losing,
    weight, kg, kilos, lbs, pounds, stone, smoking, drinking, vaping, alcohol, learn, mba, phd, degree, masters,
    master's, doctorate, licence, license, certification, driving test, bar, cpa, cfa, exam[s], cut, reduce, lower,
    renovate, solar, book, novel, memoir, travel, sabbatical, gap year, year off, kids, baby, children, sell, farm,
    credit score, net worth, boat, bike, motorbike, motorcycle, truck, campervan, caravan, horse, cabin, cottage,
    deposit, down payment

types:
  aim:
    shields: true
    until: >-
      <mark>|but|so|because|cos|since|which|if|and (?=i|we|need|it|want|have|would|(the|my|our) (target|goal|budget))|
      <asking>|i need|need|one day|someday|
      <sign_off>|without|btw|lol|though|is|are|thank you|you know|just saying|<next_request>
    trim_end: <aside>
    reject: >-
      ^(<deictic>|<desk_verb>|in|on|at|just|(simple|clear)$|not|the same|the best|later|last|now)|you|your|this (test|
      function|file|code|bug|page|one|invoice)|today|tonight|tomorrow['s]|in (the|this) game|^[<determiner>]
      (groceries|food|bill[s]|rent|petrol|fuel|gas|lunch|tax[es]|car wash)$|in (another|my next) life|
      ^(need|hear|go over|
      refactor|fix|debug|implement|have /\S+/ (saved [up]|(put|set) (away|aside|by)) for <a> [<word>]
      (<big_purchase>|<big_outlay>))|(the|all) (tests|build) (pass|green)|^(make|get|finish|keep) (this|these|it)|
      this <text_noun>|(increase|improve|boost|raise) [<my>] conversion[s]|churn|
      retention|sign[-]ups|click[-] through|test coverage|latency
    max_words: 20
  life_aim:
    like: aim
    has: [aim_words, jobs, places, languages, loans]
    has_not: desk_things
    require: ^[<adverb>] <life_aim>
  dated_aim: {like: aim, require: "(?<!for|from|of|with|than)<long_term>", has_not: [paperwork, desk_things]}
  target:
    parse: money
    require: "/[$£€₹]|\\d+,\\d{3}|\\d+[km]|\\d{5,}/|grand|thousand|million|lakh[s]|dollars|pounds|euros"
    reject: "^(401k|5k (run|race))"

rules:
  - id: en.goal
    kind: goal
    match:
      - <intend> [<adverb>] {description:life_aim}
      - <intend> {description:dated_aim}
      - planning (?=<a> [<word>] (trip|wedding|move|sabbatical|career change)) {description:dated_aim}
      - (long[-] term|eventually|one day|someday|ultimately) [/,/] (i|we)['d] <intend> {description:aim}
      - >-
        ((?<!(what|thing) (i'm|we're|i am|we are))saving|saveing|savin|savng|svaing|save up|
        (get|getting|scraping) (enough|the money|money) together|putting (money|cash) (?=toward*)|<put_aside>
        (<spare_money> (aside|away|by)|(aside|away|by)
        <spare_money>)) [up|money|hard|<period>|like (mad|crazy)|every (penny|cent)|[up] (a bit|slowly|madly)]
        [<roughly> ({amount}|/[$£€]?\d[\d,]*/ <period>)] (for|4|towards|toward|to (?=buy|go|get|move)) {description:aim}
      - >-
        ([one of] <my>|^[the]) [<goal_adjective>+] (goal|(?<=one of my [<word>] [<word>])(goals|dreams)|dream|ambition|
        aim (?!right now|here)|objective (?=is to <life_aim>)|[new year's] resolution) [[for|
        4] ((this|next|the) (year|yr)|/20\d\d/)|right now|now|at the moment|in life] (is|iz|'s|/:/) [to|too|2]
        [{amount:target} (for|towards)] {description:aim}
      - >-
        (<my>|^[the]) [long[-] term|main|top|big|first|savings] (plan|priority|target) (is|'s|/:/) [to]
        {description:life_aim}
      - >-
        (training for|working towards|working toward|studying for|preparing for (?=the (bar|cpa|cfa|mcat|lsat|ielts|
        upsc))|aiming for (?=... (<big_purchase>|<life_aim>|
        retirement|<long_term>|promotion|degree))) (?=<a>|<my>|the (?!deadline)|<word>ing|financial|
        early) {description:aim}
      - >-
        [the] (what|thing|milestone|goal|target) (i'm|we're|i am|we are) (working|saving|aiming) (toward|towards|
        for) is {description:aim}
      - >-
        (started|opened|set up|building|growing) [up] <a> [savings] (fund|pot|savings account|kitty|nest egg)
        (for|towards) {description:aim}
      - (set|made) (myself|ourselves) (<a>|the) (goal|target) (of|to|/:/) {description:aim}
      - >-
        (<have> <a>|made it my|it's my|it's always been my|it is my) [big|savings|financial|new|lifelong] (goal|dream|
        ambition|mission) (of|to|/:/) {description:aim}
      - <lead> {description:life_aim} is (<my>|the) [<word>] (goal|dream|priority|aim) (?!of)
      - (what|all) (i|we) [<adverb>] want [most] is to {description:life_aim}
      - >-
        (budgeting|aiming for <roughly> {amount:target}) for (?=<a> [<word>] (<big_purchase>|
        <big_outlay>)){description:aim}
      - <lead> {description:aim=<a> <few_words>} is what (i'm|we're|i am) saving [up] for
      - (building [up]|started) (?=<a> <word> fund) {description:aim}
      - <my> [<goal_adjective>] savings target is (?=<a>){description:aim}
      - >-
        (<my> [savings]|^[new] (savings|saving)) (goal|target) (/:/|is) <roughly> {amount} (for|towards)
        {description:aim}
      - >-
        (need|want|aim|aiming|trying|hoping) to (have|raise) <roughly> {amount:target} [saved [up]|
        (put|set) (away|aside|by)] (for|towards) (?=<a>
        [<word>] (<big_purchase>|<big_outlay>)){description:aim}
      - >-
        (<intend>|need to) (scrape together|accumulate|build up|come up with|put together|put (away|aside|by)|set aside|
        stash|squirrel away) <roughly> {amount:target} (for|towards) {description:aim}
      - <have> (<my> (heart|sights) set|set <my> (heart|sights)) on {description:aim}
      - set <a> [new|savings] goal (of|to|/:/) {description:aim}
      - >-
        <my> [<goal_adjective>] (goal|target) is <a> {amount:target} {description:aim=<fund>|[house] deposit|
        down payment}
    optional:
      - >-
        (save|saving|have|reach|hit|away|aside|invest|off|(fund|deposit|payment|pot|buffer) of|to|build|building|
        towards|toward|for|clear|is) [up] [<a>] <roughly> {amount:target}
      - (save|saving) [up] <roughly> {amount=/\d{3,4}/} (?=for|towards)
    sentence:
      optional:
        - >-
          (need|needs|target|goal|costs|cost|take|budget|figure|reckon|call it|to (reach|hit|get to)|looking at|aiming
          (for|at)|be|/[,(–—-]/) [is|of|to save|/:/] <roughly> {amount:target} (?!<period>)
    message:
      optional: >-
        /[.!]\s/ [i|we|the|my|our|it|that]['ll|'m|'re] [will|should] [<adverb>] (need|target|goal|budget|costs|cost|
        (?<='ll|will|should)be|aiming for) [is|/:/] <roughly> {amount:target} (?=<stop>|for (it|that))
    unless: >-
      ^the (goal|aim) (?!is to (retire|save (?!time|space)|pay off|(get|scrape) <a> deposit))|
      pay off (the|my|a) [<word>] (fine|ticket|tab|bill)
    examples:
      I'm saving for a wedding, need about £12,000: {description: a wedding, amount: 12000}
      we plan to buy a flat in Leith: {description: buy a flat in Leith}
      I'm saving for a car. It'll be around 15k.: {description: a car, amount: 15000}
      My goal is to read more: {description: read more}
      We're hoping to put together £6,000 for a boiler: {description: a boiler, amount: 6000}
      I'm setting aside £200 a month for a new kitchen: {description: a new kitchen}
      One of my goals is to swim the Channel: {description: swim the Channel}
    counter_examples:
      I want to see my balance: nothing
      I don't want to retire early: negation
      My son wants to buy a car: third_party
      We plan to retire the old API next year: nothing
      I'm budgeting for March: nothing

  - id: en.goal.money_first
    kind: goal
    owner: none
    match:
      - >-
        (spare|extra|<my>) (cent|penny|dollar|pound|euro|money|cash|savings|bonus|overtime|tips)
        ((is going|goes|are going) (toward|towards|into <determiner> (fund|pot) for)|(is|are) (being saved|
        earmarked) for) {description:aim}
      - <request> (set|add|create) [up] <a> [new|savings] goal (of <sum> for|of|to|for|/:/) {description:aim}
    examples:
      All my spare cash goes towards a narrowboat: {description: a narrowboat}
    counter_examples:
      Half the budget goes towards rent: nothing
