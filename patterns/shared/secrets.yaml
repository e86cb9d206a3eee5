# Secrets that show by their form alone. Each language adds those that are named: "my password is …".
macros:
  any_password: password[s]|passcode|passphrase|adgangskode[n]|kodeord[et]|wifi|wi-fi|비밀번호|비번|패스워드
  # A word with digits at its end or inside, as people make passwords, but no name of a standard or an algorithm.
  made_up_word: >-
    /(?<![!-~])(?!argon2|pbkdf2|oauth2|base\d\d|bcrypt|python3|windows\d)[a-z]{4,30}\d[a-z\d!#$%&*@]{0,30}+(?<=[!-~]{7})(?![.\/_-]\w)/

secrets:
  # However the sentence joins the two.
  - match:
      - <any_password>/[^.!?\n]{1,50}?/{secret=<made_up_word>}
      - '{secret=<made_up_word>}/[^.!?\n]{1,50}?/<any_password>'
      - /(?<![a-z])/(bearer|basic)/\s/{secret=/(?=[a-z._=-]{0,40}\d)[a-z\d._=+\/-]{12,2000}/}
  - match:
      # card numbers
      - '/(?<!\d[.,]?)(?:\d{4}[ .-]?\d{4}[ .-]?\d{4}[ .-]?\d{3,7}|\d{4}[ -]\d{6}[ -]\d{4,5})(?!\d)/'
      # CPR, SSN and 주민등록번호
      - '/(?<!\d[.,]?)(?:(?:0[1-9]|[12]\d|3[01])(?:0[1-9]|1[012])\d\d ?-? ?\d{4}(?! ?원)|\d{3}-\d\d-\d{4}|\d{6} ?-? ?[1-8][\d*]{6})(?!\d)/'
      # IBAN
      - '/(?=[A-Z\d ]{4,20}\d{4})[A-Z]{2}\d\d(?: ?(?:[A-Z]{4}(?= ?\d)|(?=[A-Z]{0,3}\d)[A-Z\d]{4})){3,7}(?: ?\d{1,3})?(?!\d)/'
      # long runs of letters and digits: keys, tokens, hashes
      - '/(?<![a-z\d_+=-])(?:[a-z\d]{1,8}[_-]){0,3}(?=[a-z]{0,23}\d)[a-z\d+]{24}[a-z\d_+\/=.-]*/'
      - '/(?<![a-z])/(sk|pk|rk|ghp|gho|ghs|glpat|xoxb|xoxp|hf|whsec|github)/[-_](?=[a-z_-]{0,40}(?:\d|(?-i:[A-Z]))|(?:live|test|proj|ant|pat)[-_])[a-z\d_-]{8,}/'
      - '/(?<![a-z])/(akia|aiza|eyj)/[a-z\d_.-]{14,}/'
      - 'private key/-----[^-]*/'
      - '(http|https|ftp|ssh|postgres|postgresql|mysql|redis|amqp|mongodb|srv)/:\/\/[^\s:@\/]{0,100}:/{secret=/[^\s@]{1,200}/}@'
      # settings and command lines: API_KEY=…, "token": "…", --password …, mysql -p…, curl -u user:…
      - '*(key|token|secret|password|passwd|pass|pwd)/(?:"\s?:\s?"|\s?=\s?["'']?)/{secret=/[^\s"'']{4,200}/}'
      - '(password|passwd|token|secret)/(?<=--\w{5,8})\s/{secret=/[^\s-]\S{0,200}/}'
      - '(mysql|mysqldump|mariadb|sshpass) ... /(?-i:-p) ?/{secret=/[^\s-]\S{3,200}/}'
      - 'curl ... /-u \w{1,50}:/{secret=/\S{1,200}/}'
      - '(admin|root|administrator)/\/(?=[^\s\/]{0,40}\d)(?=[^\s\/]{0,40}(?-i:[A-Z]))/{secret=/[^\s\/]{6,40}(?<![,.])/}'
      # letters, digits and a symbol between them, as only a password has
      - '/(?<![!-~])(?=[!-~]{8})(?=[!-~]{0,30}\d)[a-z][a-z\d]{2,20}[!$%^@][a-z\d!#$%^&*@]{1,20}+(?![.\/-]\w)/'
