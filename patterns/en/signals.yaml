# Answers to noteret's own questions, and the topics that `exclude` can name.
language: en
macros:
  yes_word: >-
    yes|yeah|yea|yep|yup|ya|y|sure|ok|okay|correct|right|exactly|indeed|absolutely|definitely|certainly|of course|aye
  no_word: no|nope|nah|n|neither [one|of them|of those]|none of (them|those)|not really|not yet|not at all
  courtesy: please|pls|thanks|thank you|thx|sorry|oh|ah|oops|um|well|actually|then|cheers|my bad|my mistake|<pause>
  assent:
    - >-
      <yes_word>|go (ahead|for it|on)|do (it|that)|please do|sounds (good|great)|good idea|why not|i'm sure|i am sure|
      confirm[ed]
    - that's (right|correct|it|fine)|that would be (great|good|nice|helpful)|i do|it is|let's do it|all of it
    - >-
      (create|make|write|save|document|delete|erase|forget|update|change)
      (it|one|that|everything|it all|the (document|doc|workflow)) [up|down]
  refusal:
    - >-
      <no_word>|no need|not (now|this time|necessary|needed|today)|don't [bother|do (it|that)]|do not|never mind|
      nevermind|cancel [that]
    - >-
      (skip|leave|keep) (it|that|everything) [as it is]|maybe later|i'm good|that's (wrong|ok|okay|fine)|stop|wait|
      it isn't
    - don't (create|make|save|delete|erase|change) (it|one|anything|that)
  pick_start: ^[(<courtesy>|<no_word>|<yes_word>)+] [it's|it is|i mean|i meant|keep|use|go with] [the]
  pick_end: "[one|value|amount|option|number|figure] [(is|was) [the] (right|correct) [one]] [<courtesy>+]$"

signals:
  "yes": ^[<courtesy>+] <assent> [(<assent>|<courtesy>)+]$
  "no": ^[<courtesy>+] (?!that's (ok|okay|fine))<refusal> [(<refusal>|<courtesy>)+]$
  first: >-
    <pick_start> (first|1st|1|former|old|older|earlier|previous|original|what i said (before|earlier|first)) <pick_end>
  second: <pick_start> (second|2nd|2|latter|new|newer|later|latest|what i just said) <pick_end>
  third: <pick_start> (third|3rd|3) <pick_end>
  chosen: <pick_start> {value:chosen} <pick_end>
  answer_rule:
    match: <lead> [[the] rule (is|/:/)] [that] {rule:answered_rule}
    optional: ["<why_label> /:/ {why:labelled}", "<because> {why:labelled}", "<how_label> /:/ {how_to_apply:labelled}"]
    unless:
      - >-
        ^[<courtesy>+] (<refusal>|<assent>|<courtesy>|<opener>|<evasion> [<word>]|thanks a lot|thank you so much|got it|
        how are you|dunno|no worries|nothing|forget (it|that|about it)|hi|hello|hey|lol|i don't know|not sure|no idea|
        good (morning|night)|bye) [(<refusal>|<courtesy>)+]$
      - <lead> <asking>|/\?/$
  answer_merchant: <pick_start> [merchant is|it was|that's|that was] {merchant:answered_merchant} [<courtesy>+]$
  topic_health:
    - <conditions>|<condition_adjectives>|<symptoms>|<unwell>|<allergens_medical>|<care_words>|<illness_ending>
    - allerg*|medic*|prescri*|*therap*|diagnos*|pregnan*|psychiatr*|psycholog*|vaccin*|*ectomy|*oscopy|*itis|/\d+ ?mg/
    - /[a-z]{2,20}(?:cillin|mycin|profen|azole|oxetine|pril|statin|sartan|azepam|olol|formin|glutide|tidine)/
  topic_finance: <money_word>|<loan_word>|<pension>|<finance_words>|invest*|budget*|earn*|/[$£€₹] ?\d+/
  topic_third_party:
    - (<my>|his|her|their) [<kin_adjective>+] <relations>['s]
    - (<first_names>|<wordlike_names>(?<=<Word>)|mum|mom|dad|grandma|grandpa|granny|nan|hubby)['s]
    - (mr|mrs|ms|dr)[.] <proper>|<proper> (?=<human_predicate>|is pregnant)

types:
  chosen: {max_words: 5, reject: "<wh>|<auxiliary>|/\\?/", longest: 60}
  answered_rule:
    like: command_rule
    require: <word> /\s/ <word>
    reject: "^(i'm|i am|i (have|work|live|earn|owe|was)|my <word> is|it's|that's)"
  answered_merchant:
    is_not: [common_words, function_words]
    max_words: 5
    longest: 60
    reject: >-
      ^(<opener>$|<evasion>|<deictic>|<refusal>|<assent>|<wh>|<auxiliary>|i|i'm|thanks|thank|cheers|dunno|don't know|
      no idea|lol|forget|show|tell|hi|hello|not|nothing)|/\?/
