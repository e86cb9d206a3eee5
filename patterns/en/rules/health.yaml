# Allergies, diets, conditions and symptoms.
language: en
macros:
  # Spellings, and the words that may surround an illness.
  allergic: allergic|allergc|alllergic|allargic|alergic|allergik|allegic|allergric|alergick
  allergy: allergy|allergies|alergy|intolerance
  reaction: (get|gets|<have>) [<a>] [<severity>] (allergic|anaphylactic) reaction[s]
  illness_ending: >-
    <word> (disease|disorder|syndrome|deficiency|palsy|dystrophy)(?<!(imposter|impostor|stockholm|object|child)
    syndrome)|chronic <word>|*osis(?<!diagnosis|prognosis)|*pathy(?<!empathy|sympathy|apathy)|*algia(?<!nostalgia)
  severity: >-
    severe|mild|bad|serious|slight|terrible|awful|horrible|nasty|killer|splitting|massive|huge|really|pretty|very|
    life[-] threatening|major|minor|rotten|stinking|pounding|raging|bit of a|little|such a|this|the worst|horrendous|
    known|deadly|banging|thumping|throbbing|blinding|wicked|brutal
  # "Cabin fever", "spreadsheet anxiety".
  figurative_illness: >-
    (?!<severity>|high|low*|light|persistent|glandular|dengue|hay|social|general*|chronic|health|crippling|
    <digit>*)<word> (fever|anxiety)
  has_illness: >-
    <have> [<adverb>] had|<have>|suffer[s] (from|with)|suffering (from|with)|
    (live|lives|living|struggle|struggles|deal|dealing|struggling) with|[was|got] [just|recently] diagnosed (with|as)|
    manage|managing|prone to|(medication|meds|insulin|tablets) for [my]|being treated for|developed|was born with

types:
  allergen:
    until: <list_end>|and (?=it|he|she|carr*|<word> intolerant)|in|with|for|from
    split: /,/ [and|or]|and|or|&|\/
    reject: ^(i|i'm|we|not|no)|is|are|me|on|fine|ok|okay
    trim_start: <a>|especially|particularly|mainly|mostly|all|both|most|any|some|also|to|the|<severity>
    max_words: 4
  food_allergen: {like: allergen, has: foods, has_not: allergens_medical}
  other_allergen:
    like: allergen
    has: [allergens_medical, allergens_other, animals]
    is_not: foods
    or_like: "/\\w+(?:cillin|mycin|cycline|profen|azole|oxacin|caine|pril|statin|sartan|dine|done|pine)/"
  condition:
    like: allergen
    trim_start: <a>|also|both|<severity>
    require: ^[<open_word>] [<open_word>] [<open_word>] (<conditions> [type /\d/]|<illness_ending>)$
    until: >-
      <list_end>|n|in|with|for|from|last|at|that|this|about|back (?=in|when|$)|on|<count> <time_unit>|
      and (?=<finite_verb>|it)
    reject: no|about|/(?-i:Cancer)/|question[s]|<figurative_illness>
    max_words: 5
  symptom:
    like: condition
    require: ^[<severity>+] [<open_word>] [<open_word>] <symptoms>$
    until: >-
      (?!today and <a>)<list_end>|in|with|for|from|at|that|that's|this|all|after|on|of|coming|going|tonight|and (?=it)
    trim_end: today
    trim_start: <a>|the|some|also|had|such|this|bit of|really|pretty

rules:
  - id: en.food_allergy
    kind: fact
    set: {predicate: food_allergy}
    match:
      - (<allergic>|intolerant|anaphylactic) (to|too|2) {content:food_allergen}
      - (<have>|developed|with) [<a>] [<severity>+] [food] <allergy> to {content:food_allergen}
      - >-
        (<have> [had|<a> <word> allergy and]|developed|with|<my>|^) [<a>] [<severity>+] {content:food_allergen=<word>
        [and] [<word>]} (allergy|allergies|alergy)
      - <my> [food] <allergy> (is|are|/:/) [to] {content:food_allergen}
      - (<reaction>|react[s] badly|(go|goes) into anaphyla* [shock]) (to|from|with) {content:food_allergen}
      - (carr(y|ies)|<have>|need[s]) an epi[-] pen (for|because of) {content:food_allergen}
      - <lead> {content:food_allergen=<word> [<word>]} (is|are) my [<word>] allergy
    examples:
      I'm allergic to sesame and walnuts: {content: walnuts}
      My son has a bad egg allergy: {subject: son, content: egg}
    counter_examples:
      My cat is allergic to chicken: third_party

  - id: en.food_allergy.reaction
    kind: fact
    set: {predicate: food_allergy}
    owner: none
    scope: sentence
    match:
      - >-
        <lead> {content:food_allergen=<word> [<word>]} (give[s] me (anaphylaxis|hives|an allergic reaction)|
        make[s] my (throat|lips|face|tongue) (close|swell)|(bring[s]|break[s]) me out in)
      - >-
        i (come out in hives|swell up|break out in hives|get hives|go into anaphyla* [shock]) (if|when|whenever) i
        (eat|have) {content:food_allergen}
      - i can't (eat|have) {content:food_allergen=<word> [<word>]} [<pause>] (it|they) give[s] me (anaphylaxis|hives)
    ignore: [negation, hypothetical]
    examples:
      Prawns give me hives: {content: Prawns}
      I can't eat celery, it gives me hives: {content: celery}
    counter_examples:
      Mondays give me hives: nothing

  - id: en.allergy
    kind: fact
    set: {predicate: allergy}
    match:
      - (<allergic>|<reaction>|react[s] badly) (to|2) {content:other_allergen}
      - (<have>|developed|with) [<a>] [<severity>+] <allergy> to {content:other_allergen}
      - >-
        (<have>|developed|with|<my>|^) [<a>] [<severity>+] {content:other_allergen=<word> [<word>]}
        (allergy|allergies|alergy)
      - (<have>|get|gets|suffer[s] from) [<severity>+] {content=hay fever|hayfever}
      - (<a>|^) {content=hay fever|hayfever} sufferer <stop>
      - <lead> {content:other_allergen=<word> [<word>]} is my [<word>] allergy
    examples:
      I am allergic to amoxicillin: {content: amoxicillin}
    counter_examples:
      I'm allergic to meetings: nothing

  # The allergen comes first and "allergic" after it, with nothing to follow.
  - id: en.food_allergy.afterthought
    kind: fact
    set: {predicate: food_allergy}
    scope: message
    ignore: [negation]
    match: >-
      (can't (eat|have)|cannot (eat|have)|no|without|avoid|skip|leave out) [anything with|any|
      the] {content:food_allergen=<word> [<word>]} [for me] [<pause>] [because] (i'm|i am|
      (?<=(can't|cannot) <word> <few_words> [/,/])(he's|she's|he is|she is)|(?<=^[i] can't <word> <few_words> /,/))
      [<adverb>] <allergic> [to (it|them)] <stop>
    examples:
      Skip anything with walnuts. I'm badly allergic.: {content: walnuts}
    counter_examples:
      No walnuts. I'm allergic to cats.: nothing

  - id: en.allergy.afterthought
    kind: fact
    set: {predicate: allergy}
    scope: message
    ignore: [negation]
    match: >-
      (can't|cannot|mustn't) (take|have|be given) {content:other_allergen=<word> [<word>]} [<pause>] [because]
      (i'm|i am|he's|she's|he is|she is) [<adverb>] <allergic> [to (it|them)] <stop>
    examples:
      I can't take penicillin, I'm allergic: {content: penicillin}
    counter_examples:
      I can't take Mondays, I'm allergic: nothing

  - id: en.allergy.reaction
    kind: fact
    set: {predicate: allergy}
    owner: none
    match: >-
      <lead> {content=<allergens_medical> [drugs]} (give[s] me (anaphylaxis|hives|a rash|an allergic reaction)|
      bring[s] me out in)
    examples:
      Codeine gives me hives: {content: Codeine}
    counter_examples:
      Does codeine give me hives?: nothing

  - id: en.diet
    kind: fact
    set: {predicate: diet}
    gap: (<be_gap>|have|has|'ve)+
    match:
      - >-
        [went|gone|turned|eat|eats|eating|keep|keeps|do|does|doing|started [doing|eating]|follow|follows|following|
        stick[s] to|switched to|on] [<a>|the] [strict|strictly|fully|lifelong|only|mostly|pure] {content=<diets>} [diet|
        food|meat|kitchen|home|household|family] (?=<stop>|only|at home|going on|all my|most|for|last|this|in <months>|
        with|
        from|<count> <time_unit>)
      - >-
        (on|follow|follows|following|eat|eats|started) (<a>|the) [strict] {content=(?![strict] (budget|news|spending|
        media|money|digital|information))<word> [<word>]} diet
      - <my> diet is [<adverb>] {content=<diets>}
    message: {unless: <lone_word>}
    examples:
      I've been vegetarian for years: {content: vegetarian}
      Dina keeps kosher: {subject: Dina, content: kosher}
    counter_examples:
      This cake is vegan: third_party
      I want a vegan recipe: nothing

  - id: en.diet.avoids
    kind: fact
    set: {predicate: diet}
    ignore: [negation, ended]
    match: >-
      {content=((don't|doesn't|do not|does not|can't|cannot|never) (eat|eats|(?<=can't|cannot) have)|avoid[s]|
      cut out) (meat|pork|beef|
      red meat|gluten|dairy|fish|seafood|animal products|sugar|wheat|eggs)|(don't|doesn't|do not) drink alcohol} <stop>
    dropped_subject: false
    examples:
      I don't eat pork: {content: don't eat pork}
    counter_examples:
      Cows don't eat meat: third_party

  - id: en.condition
    kind: fact
    set: {predicate: condition}
    match:
      - (<has_illness>|(?<=someone|person|adult|<statuses>|<years_old>) [/,/] with) {content:condition}
      - (get|gets) {content=[chronic|frequent] migraines}
      - >-
        <my> {content:condition=[type /\d/|<open_word>] <conditions>} (is|has been|'s been|flares|makes|acts|gets|means|
        has (flared|got))
      - >-
        (because of|due to|thanks to|(take|takes|taking|on) <few_words> for|(manage|managing|control|with)) my
        {content:condition=[type /\d/|<open_word>] <conditions>} (?=<stop>|under|in)
      - (<a>|^(?=... here)) {content=<conditions>} (patient|sufferer) <stop>
      - <lead> {content:condition=<few_words>} is something i [have to] (live with|deal with|manage|have)
    unless: (ocd|adhd|ptsd|anxiety|depression) (about|from|over) (?!<my>)|in (my|our|the) family|family history
    examples:
      I have Crohn's disease and asthma: {content: asthma}
      My mum was diagnosed with glaucoma last spring: {subject: mum, content: glaucoma}
    counter_examples:
      I have a question about diabetes: nothing

  - id: en.condition.adjective
    kind: fact
    set: {predicate: condition}
    gap: <be_gap>
    match: "[<a>] {content=[type (1|2|one|two)] <condition_adjectives>} (?=<stop>|with|in)"
    message: {unless: <lone_word>}
    examples:
      I'm a type 1 diabetic: {content: type 1 diabetic}
    counter_examples:
      I'm not dyslexic: negation

  - id: en.symptom
    kind: fact
    set: {predicate: symptom}
    match:
      - >-
        (<have> [<adverb>] [had]|having|getting|woke up with|picked up|^had (?=... since)|(broken|broke) out in|
        (off|home) [sick] with|laid up with|(come|came|coming) down with|caught|running|fighting [off]|down with|
        sick with|suffering from|dealing with|experiencing|nursing|battling|in bed with) {content:symptom}
      - >-
        (feel|feels|feeling|feelin|<be>|been|keep|woke up) [<adverb>+] [<word> and] {content=<unwell>}
        (?=<stop>|all|this|for|after|from|at|non[-] stop|nonstop|constantly|a lot|loads|up)
      - >-
        {content=my [lower|left|right|upper] <body_parts> [<adverb>] (hurt[s]|ache[s]|(is|'s|are|has been|'s been|
        feels) [<adverb>] (killing me|hurting|aching|raw|scratchy|sore|swollen|throbbing|itchy|stiff|blocked|pounding))}
      - >-
        (<have>|having|getting|feel|feeling) [<a>|some] {content=[<severity>|sharp|dull|shooting] (pain|ache|tightness|
        numbness|rash|swelling) (in|on) my [lower|left|right|upper] <body_parts>}
      - >-
        {content=(sprained|twisted|rolled|strained|pulled|broke|hurt|tweaked) my [left|right] <body_parts>|
        (threw|thrown|put) my back out}
      - >-
        <lead> {content:symptom=<word> [<word>] [<word>]} (?<!^cold)(since (yesterday|lunch[time]|breakfast|dinner|
        <weekdays>|(this|last) <word>)|all (day|morning|night|week)) <stop>
      - >-
        (this|my) {content:symptom=<word> [<word>]} [of mine] (started|is (back|getting worse)|won't (go|shift|stop)|
        has (lasted|come back))
      - (feel|feeling|<be>) [<adverb>+] <unwell> and [<adverb>+] {content=<unwell>} <stop>
    unless: >-
      (headache|pain) (of a|in the (neck|ass|arse|butt))|fever for (?!<roughly> <count>|the (last|past)|days|ages)|just
      (thinking|looking)|from (this|these|all this|reading)
    message: {unless: <lone_word>}
    examples:
      I've had a nasty cough all week: {content: nasty cough}
      feeling really dizzy today: {content: dizzy}
    counter_examples:
      This form gives me a headache: nothing
      I have a cold email to send: nothing
