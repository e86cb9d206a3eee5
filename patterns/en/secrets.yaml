# Secrets that are named. Those that show by their form alone are in shared/secrets.yaml.
language: en
macros:
  # Labels.
  password: >-
    password[s]|passwd|pw|pwd|pass word|passcode|passphrase|pass phrase|pasword|passwrd|passw|login|log-in|logon|
    credentials|creds|(wifi|wi-fi|wpa|network) (key|code|pass)
  key_name: >-
    (api|secret|access|private|license|licence|ssh|encryption|product|recovery|signing|stripe|openai|aws|wifi|master|
    admin|deploy|activation|serial|wallet|github|service|backup)[-|_] key|token|client secret|secret|apikey
  code_name:
    - pin [code|number]|cvv|cvc|cv2|otp|ssn|sin|tfn|nino|iban|sort code|combination|combo|bsb|aadhaar|pan
    - >-
      (security|alarm|door|gate|key safe|keysafe|padlock|phone|voicemail|login|one[-] time|authenticator|garage|safe|
      lock|lockbox|access|backup|recovery|verification|2fa|mfa|auth|entry|unlock|keypad|building) code[s]
    - >-
      (card|account|acct|routing|passport|licence|license|social security|national insurance|ni|nhs|medicare|tax file|
      tax|id|aadhaar|pan|pps|insurance|visa|amex|mastercard) (number|no|num|#|id)
    - code (for|to) (the|my|our) [<word>] (door|safe|alarm|gate|garage|lock|lockbox)|my social
  phrase_name: >-
    passphrase|pass[-] phrase|(seed|recovery|mnemonic|secret|backup|wallet) (phrase|word[s])|
    (security|secret) (answer|question)|maiden name|memorable (word|information|place)|(safe|code) word|wallet seed
  # What joins a label to its value.
  label_end: >-
    [(for|to|on|of|at) [<word>] [<word>] [<word>] <word>] (is|are|was|'s|=|/:/|[/[,–—-]/] (it's|it is|which is|that's)|
    [has] [been] (changed|set|reset) to|(will|should) be) [now|still|just] [/:/]
  sign_in: (log|logs|logging|sign|signs|signing|ssh) [me] (in|into|on|onto)|login|unlock[s]|authenticate[s]
  # Holds a digit or a symbol, which no word of the sentence around it does.
  odd_string: /(?=[^\s]{0,60}(?:\d|[_@#$%*!]\w))[^\s]{4,200}/
  digits: /(?:(?-i:[A-Z]{1,5}) ?)?\d[\w-]{0,40}(?:[ -]\d[\w-]{0,20}){0,8}(?<=\w{3}|[ -]\d\d?)/
  digit_word: zero|oh|one|two|three|four|five|six|seven|eight|nine
  not_a_value: >-
    (?!<function_words>|<adverb>|wrong|correct|incorrect|invalid|expired|expiring|weak|strong|required|missing|stored|
    saved|hashed|broken|long|short|empty|working|failing|valid|secure|safe|being|getting|set|sent|reset|used|different|
    slow|down|optional|encrypted|needed|fine|ok|null|undefined|locked|done|good|bad|hard|easy|visible|hidden|passed)

secrets:
  - match:
      # Those of several words come first, or only their first word would be blanked.
      - >-
        <my> [<word>] (password|passphrase) <label_end>
        (?!<function_words>|<adverb>){secret=<open_word> <open_word> <open_word> [<open_word>+]}$
      - <phrase_name> <label_end> <not_a_value> {secret=/[^.\n]{3,300}/}
      - >-
        <my> [<word>] [<word>] password[s] <label_end> <not_a_value>
        {secret=/[a-z]{2,20}(?: (?!(?:and|but|so|for|if|by|btw|now|in|on|please|i)\b)[a-z\d]{2,20}){1,5}/}
      - <password> <label_end> <not_a_value> {secret=/\S{3,200}(?:[ ]?\/ ?\S{1,200})?/}
      - >-
        (<my>|the) [<word>] (pass|key|code|secret|passkey) <label_end>
        {secret=<odd_string>}(?<!/\b\d{1,3}|\d(?:st|nd|rd|th|am|pm)|\.(?:py|js|ts)/)
      - >-
        <sign_in> [<word>] [<word>] [<word>] [<word>] (with|using|as|use) [<word> (and|\/)]
        {secret=<odd_string>}(?<!oauth2|auth0|1password|365|ed25519|/\.(?:com|org|net|uk)[.,]?/)
      - (use|type|enter) {secret=<odd_string>} (to|when [you|i]|for) <sign_in>
      - (password|passcode|pw|pwd) /[,–—-]/ {secret=<odd_string>}
      - '{secret=<digits>} (unlocks|opens|disarms) (<my>|the)'
      - >-
        (door|safe|alarm|gate|garage|lock|lockbox|padlock|phone|keypad) (opens|unlocks|disarms|code is) [with]
        {secret=<digits>}
      - (digits|numbers|code) on the back [of (<my>|the) [<word>] card] (is|are) {secret=<digits>}
      - (<my>|the) [<word>] (card|visa|amex|mastercard|passport) (is|/:/) {secret=/(?-i:[A-Z]{0,2})\d{7,19}/}
      - (<password>|<key_name>) [to|as] {secret=<odd_string>}
      - <key_name> <label_end> {secret=<odd_string>|/[\w-]{12,200}/}
      - <code_name> [<label_end>|to|/[,–—-]/] {secret=<digits>}
      - "{secret=<odd_string>} (is|as|'s) (<my>|the) [<word>] [<word>] (<password>|<key_name>|<code_name>)"
      - "{secret=/\\S{3,100}/}(?<!<function_words>) is <my> [<word>] (password|passcode|passphrase) <stop>"
      - /(?<![a-z])/(secret|token|password|passwd|key)/(?:_\w{1,20})? ?= ?/{secret=/\S{4,200}/}
      - (wifi|wi-fi|2fa [backup]|unlock pattern|lock pattern) <label_end> {secret=/(?=\S{0,30}\d)\S{6,100}/}
      - (alarm|safe|padlock|lockbox|keypad) (is|/:/) {secret=/\d{4,8}(?!\w)/}
      - >-
        (username|user|login|email) [is|/:/] /\S{1,60}/ [/,/|and|\/] [the] (password|pass|pw) [is|/:/] <not_a_value>
        {secret=/\S{3,200}/}
      - <code_name> <label_end> {secret=<digit_word> <digit_word> <digit_word>+}
      - >-
        (use|using|chose|picked|set) {secret=/\S{3,100}/}(?<!<function_words>) as (<my>|the) [<word>]
        (password|passcode|passphrase|pin)
      - the secret is <not_a_value> {secret=/\S{4,100}/}(?<!ing|ness|ence|ency|tion)$
  - previous: (your|the) [<word>] [<word>] (password|passcode|passphrase|<key_name>|<code_name>|<phrase_name>) <asked>
    match:
      - <odd_string>|<digits>
      - ^[it's|it is] {secret=(?!<yes_word>|<no_word>|<function_words>|thanks)/\S{4,100}/}$
