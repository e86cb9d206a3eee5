# Whom a statement is about, and what may stand between them and the statement.
language: en
macros:
  kin_adjective: >-
    older|younger|little|lil|wee|kid|big|baby|elder|eldest|oldest|youngest|new|good|close|dear|old|lovely|elderly|late|
    middle|only|teenage|adult|other|work|/\d{1,2}/ <years_old>
  relative: <my> [<kin_adjective>+] <relations>
  # A listed first name in any case, or any capitalised word that is not an everyday one.
  proper: (?!(<function_words>|<calendar_words>)['s])/(?-i:\p{Lu}\p{Ll})[\p{L}-]{0,30}(?:'(?-i:\p{Lu})\p{L}{1,20})?/
  given_name: (<first_names>|<proper>)
  full_name: <given_name> [<proper>] [<proper>]
  # What is said only of people, so that an unlisted word before it is a name.
  human_predicate:
    - >-
      (?<=/'s/) (based|allergic|vegan|vegetarian|birthday|bday|nickname|employer|favourite|favorite|living|working|
      got (<conditions>|<a> <symptoms>|<count> <pet_words>))
    - >-
      (is|'s) [<adverb>] (allergic|employed|based|keen on|fond of|passionate about|not a fan|on <a> <word> diet|living|
      working (at|as|for)|<diets>|<condition_adjectives>|into|obsessed|<relative>|vegan|vegetarian|pescatarian|diabetic|
      lactose|turning|/\d\d?/ years)
    - (is|'s) (<a> [<word>] <jobs>|/\d\d?/ <stop>)|has <count> [<word>] <animals>|has (<conditions>|<a> <symptoms>)
    - >-
      [<adverb>] (goes by|likes|luvs|is (a big|a huge|mad about|crazy about)|can't eat|doesn't like|moved to|
      lives (near|outside)|keeps (kosher|halal)|follows a|is turning|loves|hates|adores|enjoys|dislikes|despises|
      loathes|detests|can't stand|doesn't eat|eats [only] <diets>|has (moved|shifted|relocated) to|just moved to|
      (can't|cannot) (take|have|stand)|was born|
      works for (?!<symptoms>|<conditions>)<proper>)
    - >-
      [<adverb>] (works (at|as)|lives in|suffers from|was diagnosed|turned (/\d\d?/|<count> <age_end>)|
      has (asthma|diabetes|
      a <word> allergy)|(has|'s) [just] (started|got a job) (at|with)|(keeps|owns) <count> <pet_words>|(drives|
      teaches) (for|at) <proper>)
  # After "my son jayden", so that a name in lower case is still taken for one.
  plain_predicate: (?<!/ly/|<adverb>|<first_names>)(is|has|lives|works|loves|hates|likes|turns|turned|just)
  content_word: (?!<function_words>|<relations>|<first_names>|(?<=that)<proper>)<word>
  famous_jobs: actor|actress|singer|musician|rapper|author|novelist|politician|comedian|director|presenter|ceo|founder
  third_person_verb: earns|makes|lives|works|owes|loves|hates|likes|wants|plans|puts|pays|takes home|suffers|contributes
  # "My salary is …" is about the speaker, while "my car is …" is not.
  own_thing: >-
    name|names|birthday|bday|salary|income|pay|job|employer|goal|plan|dream|age|savings|pension|favourite|favorite|
    hobby|hobbies|passion|diet|allergy|allergies|home|company|occupation|profession|nickname|divorce|workplace|ambition|
    household|family|interests|objective|mission|goals|(main|biggest|big|only)
    (hobby|passion|interests|goal)|pet peeve|
    pet hate|aim|target|priority|
    resolution|role|base|project|retirement|dob|<body_parts>|<conditions>|<pension>
  # Other things that the same "I am" says: "I'm 34, single and a nurse".
  trait:
    - >-
      <word> years [and counting|now]|<statuses> <parent>|[age|aged] /\d\d/ [(years|yrs|year) [old|of age]|yo|y\/o|f|
      m]|/[mf]\d\d|\d\d[mf]/|<statuses>|<diets>|male|female|here|(?<=/,/|and|with|<statuses>|/\d\d/|have|got)(<count>|
      no) [<word>] <child>|no <child>|(<statuses>|freelance) [<word>] <jobs>|[<word> [-]] year [<study_level>]
    - (<a> [<word>] [<word>] <word> [from <word>]|(from|in) <word> [<word>]|[<word>] <word> of <count>) (?=/,/|and|who)
    - >-
      (from|in) <places>|(?<=<jobs>) (from|in) <proper>|[<word>] student|[<a>] [<statuses>] <parent> (of|to) (<count>|
      twins)|<a> /\d\d/ <years_old>|<a> [<word>] [<word>] <jobs> (?=$)|<a> <statuses>|(?<=/\d\d/ [<years_old>|f|
      m]) [<word>] <jobs>|(?<=/,/) [<word>] <jobs> (?=/,/)|on my own|/,/|and|&|n
  be_gap: >-
    (now that|speaking|<be>|/[a-z]{3,}ly(?<!family)/|<adverb>|<not>|<opener>|<trait>|[have|has|'ve] [<adverb>] been|
    became|who|who's|as|being|i think|twice|that's me|<a> bit of)+

subject_gap: >-
  (<be>|<have>|<adverb>|<not>|<opener>|<trait>|been|do|does|who|like|take[s]|on|(in the (middle|process)|busy|
  part[-] way through) [of]|started|begun|began|(trying|hoping) to|main|biggest|<a> bit of|(?<=i'm|am) the|
  (turns|turned) out to be|
  /[a-z]{3,}ly(?<!family)/|(think|guess|reckon) i|who's|used to|managed to|/[(:!-]/)+

subjects:
  - is: speaker
    match:
      - i['m|'ve|'d]|iam|^as someone [who]|someone like me [who]|i'll have you know|we['ve|'d]|/we're/|my|our
      - >-
        (hi|hello|hey|hiya) [there] [<pause>] (this is|it's) <word>|
        ^(it's|this is) <full_name> (?=[/,/] (by the way|btw|here|speaking|writing))
      - (i'm|i am|my name is|my name's|myself) <full_name>
      - >-
        (<lead>|(?<=but|so|/,/)) (me|myself) (and|n|&) ((<my>|the) (<relations>|missus|mrs|other half)|
        (?!<determiner>)<word>
        (?=[<adverb>] (got|(are|r) (?!/\d+/)|have)))
      - >-
        (blessed|left|employs|hired|has|put|makes|make) (me|us)|made it my|myself <pause>|<my> household|
        <a> /\d\d/ <years_old> like me
  - is: stranger
    match:
      - <public_figures>['s] [<proper>]
      # A full name with the facts of an encyclopedia.
      - ^<first_names> <proper> [<proper>] (?=was born|is /\d\d/|is <a> [<word>] [<word>] <famous_jobs>)
  - is: person
    match:
      - (?<!owe|(live|living|staying) with [<my> <word> and])<my> [<kin_adjective>+] {relation=<relations>}['s]
      - <my> [<kin_adjective>+] <relations> {name:unlisted_name=<open_word>} (?=<plain_predicate>)
      - >-
        (?<!owe)<my> [<kin_adjective>+] <relations> [/[,(]/|'s name is|is called|is named|'s called]
        {name=<full_name>}['s|/\)/]
      - "{name=<full_name>} /[,(]/ <my> [<kin_adjective>] <relations> /[,)]/"
      - (?<=have|got) <a> [<kin_adjective>] {relation=<relations>} (?=who|who's)
      - <a> [<kin_adjective>] <relations> (called|named) {name=<full_name>}
      - ^<my> [<word>] (<jobs>|physio|gp) /,/ {name:unlisted_name=<full_name>} $
      - >-
        <lead> [the] [<kin_adjective>] {relation=(bro|sis|bestie|flatmate|roommate|fiance[e]|auntie|uncle|niece|nephew|
        mum|mom|dad|wife|husband|hubby|grandma|grandpa|grandad|granny|gran|nana|nan|mam|mother|father|boss|amma|appa|
        girlfriend|boyfriend|gf|bf|partner|son|daughter|sister|brother)}['s] (?!(of|to) (<count>|twins|triplets))
      - "(?<!owe [my <word>]){name=(<first_names>|<wordlike_names>(?<=<Word>)) [<proper>] [<proper>]}['s]"
      - "{name=<given_name>}'s <my> [<kin_adjective>] <relations>"
      - "{name=<wordlike_names>}'s (?=birthday|bday)"
      - (with|about|for|there's|is) {name:unlisted_name=<proper>} (?=/,/ (his|her) (birthday|bday))
      - (little|young|old|poor|baby|aunt|auntie|uncle|cousin|grandma|grandpa) {name:unlisted_name=<proper>}['s]
      - "(?<!<proper>|<big>){name:unlisted_name=<proper>}['s] (?=<human_predicate>)"
      - >-
        <lead> {name:unlisted_name=(?!<relations>|<adverb>)<open_word>}
        (?=works (at|for) <companies>|lives in <places>|is allergic|(prefers|likes) to be called|/'s/ (birthday|bday))
      - <a> [<kin_adjective>] <relations> of mine [/,/] {name=<full_name>} [/,/]
      # An unlisted first name with a surname is most often someone famous, so it needs more than that.
      - "{name:unlisted_name=<proper> <proper>} (?=is [<adverb>] (allergic|<relative>)|works at)"
  # A clause that starts with "lives" or "has" has dropped a he or a she, never an I.
  - {is: pronoun, match: "he['s]|she['s]|his|her|^[<adverb>] (<third_person_verb>|has|enjoys)"}
  - is: stranger
    match:
      - (mother (?=teresa)|king|queen|prince|princess|president|senator|pope|lord|saint|captain) <proper> [<proper>]
      - >-
        (<relative>'s|<proper>/'s/|his|her|their|your|a(?!(?<=(i'm|i am|as) a) <jobs>)|the|this) [<kin_adjective>]
        <relations>
        (?!(of|to|with) <count>|called|named|and (a|one) <child>)(?<!(have|got) a <word>|and a <child>) [<proper>]
      - >-
        (a|the|this|that|some|my|our) [main] (guy|man|woman|lady|person|character|protagonist|hero|villain|patient|
        client|customer|user|author|npc|persona) [named|called] [<proper>]
      - ^(a|an|the|this) [<word>] <jobs> (?!here)
      - ^(patient|client|customer|applicant|tenant|subject|user|<my> (ceo|cfo|cto)) (?=is|has|was|<third_person_verb>)
      - ^(a|an|the|this) /\d\d?/ <years_old> [<word>] <word> (?!here)
      - <my> <animals> [<given_name>]
  - is: other
    match:
      - >-
        you['re|'ve]|your|u|they['re|'ve]|their|it['s](?<!/(?-i:IT)/)|people|everyone|everybody|
        (?<!as)someone (?!like me)|somebody|(?<!owe|to)(anyone|nobody)
      - >-
        ^(the|this|that|these|those|most|many|some) (?![<word>] <own_thing>) <word> [<word>]
        (?=is|are|has|have|was|were|says|said)
      - >-
        ^<my> (?!<own_thing>|<symptoms>|<money_word>|<relations>|<banks>|(house|flat|apartment) is in) <word>
        (?=(is|are|has|was) (?!<own_thing>))
      - >-
        (the|^a|^an|this|that|each|every|one|another) (?!<own_thing>)<content_word> [<content_word>] [<content_word>]
        (?=<third_person_verb>)
      - ^(?!<own_thing>|<money_word>)<content_word> (?=<third_person_verb>|presents|reports)
      - ^(?=<command_verbs> (me|a|an|the|some|this|these|us))<word>

types:
  unlisted_name:
    has_not: [ordinary_words, common_words, companies, banks, places, tools, pet_names, foods, animals, jobs]
    reject: tenant|patient|user|guest|student|guy|man|woman|lady|applicant|character|/\d+/
