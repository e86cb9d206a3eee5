# Secrets that are named. The value must hold a digit or Latin letters, so a rule about passwords is no secret.
language: ko
macros:
  secret_label:
    - >-
      비밀 번호|비번|패스워드|암호(?!화|처럼|<space>같)|패스코드|핀 (번호|코드)|인증 (번호|코드)|보안 (코드|카드|번호)|복구 (코드|키|문구)|시드 (문구|구문)|토큰|시크릿|패스프레이즈
      |암구호
      |잠금 (번호|패턴|코드)|출입 (번호|코드)|<start>핀(?=<digit>|은|이)
    - (api|액세스|엑세스|접근|비밀|개인|라이선스|인증|제품|ssh|aws) 키|/(?<=[a-z] ?)/키(?=는|가|값|/:/)
    - (주민 [등록]|외국인 등록|여권|[운전] 면허|계좌|카드|통관 [고유]|사회 보장) (번호|부호)|민번|계좌(?=는|/:/)|도어 (락|록)|현관 (번호|코드)|금고 번호
    - /(?<![a-z])/(password|passwd|pw|pin|otp|cvc|cvv|ssn|token|secret|api key)/(?![a-z])/
  secret_value: /(?=[!-~]{0,60}[\d!@#$%^&*])[!-~]{3,200}(?:\s\d{2,8}){0,5}(?![!-~]| ?(?:[자개원만천억년월일분초회번]|글자|시간))/
  # Letters with digits or signs, but no address, path or version.
  password_shape: >-
    /(?=[!-~]{0,60}[a-z])(?=[!-~]{0,60}(?:\d\d|[!#$%^&*]))(?![!-~]{0,60}(?::\/\/|\.[a-z\d]))[!-~]{6,60}(?![!-~])/

secrets:
  - match:
      - (?!토큰|계좌[는]<gap>)<secret_label>/[가-힣]{0,3}\s(?:[가-힣]{1,8}[.,]?\s){1,4}/{secret=/(?=[!-~]{4})/<secret_value>}
      - <secret_label> [은|는|이|가|을|를|도|값은] [/[:=]/] [<banks>|뒷자리[는]|앞자리[는]|그냥|새로|이제] {secret=<secret_value>}
      - <secret_label> (은|는|이|가|/[:=]/) {secret=/[!-~]{4,200}/}(<is_or_ends>|<as> (바꿨|했|해|설정))
      - (비밀 번호|비번|패스워드|암호)(은|는|/[:=]/) {secret=/[가-힣\d!-~]{2,30}?/}(이야|야|입니다|이에요|예요|임)<stop>
      - <start>(키|key)[는|가|값[은]] [/[:=]/] {secret=/(?=[!-~]{0,60}\d)(?=[!-~]{0,60}[a-z])[a-z\d_-]{12,200}(?![!-~])/}
      - (계정|아이디)[은|는|/:/] /[!-~]{3,60}\s?[\/,]\s?/{secret=<password_shape>}
      - 카드 (뒷자리|뒷면|뒤) [세 (개|자리)|숫자][는|은] {secret=/\d{3}(?!\d)/}
      - 보안 카드 /\d\d? ?번[은이]?/ {secret=/\d{4}/}
      - (시드|복구) (문구|구문) [은|는|/:/] {secret=/[a-z]{3,10}(?:\s[a-z]{3,10}){5,23}/}
      - <start>{secret=<secret_value>}[이|가|은|는] [이게|이거|그게] [<my>] [<syllables>] <secret_label>(<is_or_ends>)
      - <banks> [계좌] {secret=/\d{2,6}(?:-\d{2,8}){2,3}|\d{11,14}/}
      # A value that one logs in with, whatever it is called.
      - (로그인|접속|인증|잠금 해제)/[^.!?\n]{0,25}?(?<![!-~])/{secret=<password_shape>}
      - /(?<![!-~])/{secret=<password_shape>}/\s?(?:으로|로)\s?/(로그인|접속|인증)
  - previous: <secret_label> ... (알려|입력|뭐|무엇|어떻게|말씀|적어|보내)
    match: <secret_value>
