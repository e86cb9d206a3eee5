# How answers are given: language, detail and display.
language: ko
macros:
  # Weaker than "from now on", but enough to make a request about answers a lasting one.
  as_a_rule: <from_now_on>|<always>|평소에도|계속|기본(적으로|으로)
  answers: (대답|답변|응답|답|설명|말|대화|답장|글|얘기|이야기)
  # All that may come before a request about answers in general, as against one about a particular text.
  in_general: >-
    (^|<from_now_on>|<always>|/(?<=[도고] )/)[(<from_now_on>|<always>|<asides>|<me>|[모든|네|너|니] <answers>[<object>
    |할 (때|땐)[는]]|(나|저)(한테|에게|랑|하고)[는]|please|더|최대한|되도록|가능하면|가급적|웬만하면|제발|꼭|좀|좀만|조금만|훨씬|보다|기본적으로|/,/
    |/\S{0,12}(?:\s\S{1,8})?(?:하게|하려고|겸|삼아)/)+]
  answer_me: '[좀|만] ((대답|답변|응답|답|설명|말|말씀|대화|얘기|이야기|소통|안내)[만] (<do_it>|하고 싶<ending>)|(대답|답변|답) <give>|<please>)'
  brief: >-
    (short|brief|simple)하게|짧게|짧고|짤막(하게|히)|짧막하게|컴팩트하게|한 줄로만|용건만|간결(하게|히|하고)|간단(하게|히|하고|<space>명료하게)|간략(하게|히)
    |심플하게|(핵심|요점|결론|요지|본론)만|단답[형]으로|줄여서|덜 (자세|상세|장황)(하게|히)
  thorough: (자세|상세|소상|세세|충분)(하게|히|하고)|길게|길고|구체적(으로|이고)|디테일하게|깊이 있게|풀어서|꼼꼼(하게|히)
  likes_better: >-
    (선호<does>|(좋|편하|낫|조)(<ending>|더라[고요]|겠<ending>)
    |(편해|좋아해|나아)<casual>|편합니다|편함|좋아합니다|좋아하(는데[요]|거든[요])|눈에 잘 들어(와|오|옵)*|이해가 (빨라|빠르|빠릅|잘 돼)*)
  layout: >-
    표<stop>|표(로|가|를|는|보다|랑)|테이블|그래프|차트|도표|불릿|글머리|목록|리스트|번호[를] (매|붙)|마크다운|markdown|json|csv|형식|포맷|형태|양식|단위|소수점|쉼표|콤마|반올림
    |퍼센트|백분율|비율로|KRW|USD|(월|주|일|카테고리|항목|분기|연도|날짜)별|순(으로|서) |원화|달러|시간제|섭씨|화씨|미터|이모지|이모티콘|굵게|볼드|코드 블록|줄글|개조식|음수|마이너스|합계
    |화살표|색(으로|깔)|괄호
  show_it: (보여|나타내|적어|띄워|그려|(?<=나오게|보이게) 해) [<give>|라]<stop>|(표시|표기|출력)(<do_it>|ㄱㄱ|$)
  # Words that may stand between "from now on" or "answers" and the level of detail.
  level_lead: >-
    (<asides>|<always>|<answers>[<object>|할 (때|땐)[는]]|훨씬|보다|더|좀|좀만|최대한|되도록|가능한 한|가급적|웬만하면|꼭|제발|이 정도로|이렇게|지금처럼
    |/\S{1,3} ?(?:문장|줄)/[<as>|<space>이내로|<space>안으로](?=<brief>)|/(?:\S{1,8}\s){0,2}\S{1,8} ?(?:말고|빼고|없이)/)+
  at_that_level: <do_it>|<answer_me>|(써|알려|적어|풀어|가르쳐) [<give>]<stop>|<give><stop>|가자|[요]$

types:
  preference:
    longest: 80
    shields: true
    reject: ^(<me>|<always>|참고로|그리고|근데|다만|사실|개인적으로|그냥|아|보통)<stop>|<demonstrative>|<question_word>
  layout: {like: preference, require: <layout>}
  side_by_side: {like: preference, require: '(나란히|(위|아래|앞|끝)에|먼저|비교해[서]|한눈에|묶어서|나눠서|요약해서)$'}

rules:
  - id: ko.language
    kind: language_preference
    match:
      - <in_general> [<languages>[이|가] (말고|아니라|대신)] {language:languages}<as>[만] [<always>|계속|짧게|자세히] <answer_me>
      - >-
        ^[(<asides>|우리)+] {language:languages=한국어|한국말|우리말|한글}<as>[만] <do_it>$|<languages>(야|로 말해|로 해|[를|는] [잘] (못해
        |몰라)[요])[?]
       
        {language:languages=한국어|한국말|우리말|한글}<as> <do_it>
      - >-
        (<from_now_on>|<always>|<answers>[은|는|을|를]|<languages> 말고) [<asides>|<always>|꼭|모두|전부]
        {language:languages}<as>[만] [reply|answer|진행] (<do_it>|<give><stop>|써 [<give>]<stop>|(받|듣)고 싶*|<polite>$|$)
      - (응답|답변|기본|대화|출력) 언어[를|는] {language:languages}(<as> (바꿔|설정|변경|해|고정)*|<is_or_ends>)
      - <start>{language:languages}(이|가) [더|제일|훨씬] (편해<casual>|편합니다|편하니까|편함)
      - >-
        <start>{language:languages}[<as>] (<answers>[을|를|이|가]|<answers>(하는|받는|해 주는) (게|걸|것을)|(써|말해|답해) 주[시]는 (게|걸)) [더]
        <likes_better>
      - ^{language:languages}[<as>[만]] (please|plz|플리즈|only)|^[<asides>] {language:languages}[만] (써|사용해) <give>$
      - <languages><as> [<answers>](하|쓰)지 말고 {language:languages}<as> <do_it>
    unless: (이거|이걸|이것)$
    examples:
      앞으로 영어로만 대답해 줘: {language: en}
      답변은 일본어로 해 주세요: {language: ja}
    counter_examples:
      이 편지를 영어로 써 줘: nothing
      이번 답변만 영어로 해 줘: nothing

  - id: ko.detail.less
    kind: detail_preference
    set: {level: less}
    match:
      - >-
        <in_general> [<languages><as>] [<thorough> ... 말고] <brief>[만] [<brief>] [좀] ((대답|답변|응답|답|말|말씀|얘기)<do_it>
        |<please>)
      - <brief> <answers>하는 (걸|것을) 기본으로
      - <brief> <answers>하는 (버릇|습관) [좀|을] 들*
      - <start>짧게 짧게 [좀|해|가자|<please>]$
      - (<as_a_rule>|<answers>[은|는|을|를|도|<space>좀]) [<level_lead>] <brief>[만] [<brief>] [좀] (<at_that_level>)
      - ^[<asides>+] <brief>[만] (말해|답해|대답해) [<give>]$
      - <start>(긴|장황한) <answers>[은|는|이|을] <very> (싫|별로|질색)*
      - ^<answers>[이|가] [<asides>+] (길어<casual>|깁니다|길다|장황(해<casual>|합니다|하다))$
      - ^[(<asides>|<answers>[<object>]|<from_now_on>)+] (길게|장황하게|구구절절|주절주절) (쓰|말하|설명하|답하|대답하|늘어놓)지 (마|말)*
      - (설명|서론|사족|부연 설명)[<object>] (필요 없고|빼고|됐고|생략하고) [<asides>] (답|결론|핵심|요점)만 (말해|줘|알려|해)*
      - ^[<asides>+] <answers> [길이] [을|를] [<asides>+] 줄여 [<give>]$
      - <start>(짧은|간결한|간단한|짧고 간결한) <answers>[이|가|을|를] [더] <likes_better>
      - <brief>[만] <answers>(하는|해 주는) (게|걸|것을) [더] <likes_better>
      - (답|결론|핵심)만 (줘|말해 [줘]) (<always>|<from_now_on>)$
      - ^[<answers>[이|가]] [<asides>+|넘] (길어|길다|길네|장황해)[요] [좀] (줄여 [<give>]|<brief> [좀|<answer_me>|<do_it>])$
      - ^[<asides>+] <brief>[만] (답|대답|말)해 [줘]도 (돼|됩니다)[요]$
      - ^[<asides>+] (대답|답변|답|설명)(은|는) (최소한으로 <do_it>|(한두|두세|한|두|세) (문장|줄)[이]면 (충분|돼|됩)*)
      - <answers>[은|을] (길게|자세히) 안 해도 (돼|됩니다)[요]$
      - ^[<asides>+] (덜 (자세|상세)(하게|히)|더 <brief>) [설명<do_it>]$
    unless: &one_text (?!이 정도|이렇게|지금처럼)<demonstrative> ... (<brief>|<thorough>)
    examples:
      대답 좀 간결하게 해 줘: {level: less}
    counter_examples:
      이 문단을 짧게 줄여 줘: nothing

  - id: ko.detail.more
    kind: detail_preference
    set: {level: more}
    match:
      - <in_general> [<languages><as>] <thorough> [<thorough>] [좀] ((대답|답변|응답|답)<do_it>|(?<=더 <thorough>)<please>)
      - <thorough> <answers>하는 (걸|것을) 기본으로
      - <answers>[이|가] [<asides>+] (단답|짧|간단|간략|부실)* [좀] [더] <thorough> <answer_me>
      - (<as_a_rule>|(대답|답변|응답|답|설명)[은|는|을|를|도|<space>좀]) [<level_lead>] <thorough> [<thorough>] [좀] (<at_that_level>)
      - ^[<asides>+] [더] <thorough> (<at_that_level>) [,] (<from_now_on>|<always>)$
      - <start>(긴|자세한|상세한|구체적인) <answers>[이|가|을|를] [더] <likes_better>
      - <thorough> (<answers>(하는|해 주는)|풀어 주는|알려 주는) (게|걸|것을|<answers>[이|가|을|를]) [더] <likes_better>
    unless: *one_text
    examples:
      앞으로는 설명을 더 상세히 해 주세요: {level: more}
    counter_examples:
      환율이 뭔지 자세히 설명해 줘: nothing

  - id: ko.detail.too_long
    kind: detail_preference
    scope: message
    set: {level: less}
    match: >-
      ^<answers>[이|가] [<asides>+|넘] (길어|길다|길네|깁니다|장황해|장황하네|많아)[요] /[.,!]*/ [<asides>+] [더] <brief> [좀]
      [<at_that_level>]<message_end>
    examples:
      대답넘길어 간단히좀: {level: less}
    counter_examples:
      머리가 너무 길어. 짧게 해 줘: nothing

  - id: ko.detail.too_short
    kind: detail_preference
    scope: message
    set: {level: more}
    match: >-
      ^<answers>[이|가] [<asides>+|넘] (단답|짧|간단|간략|부실|성의 없)* /[.,!]*/ [<asides>+] [더] <thorough> [<thorough>] [좀]
      (<at_that_level>)<message_end>
    examples:
      답이 너무 짧네요. 더 길게 써 주세요: {level: more}
    counter_examples:
      머리가 너무 짧아요. 더 길게 해 주세요: nothing

  - id: ko.detail.trigger_after
    kind: detail_preference
    scope: message
    set: {level: less}
    match: <brief>[.|,] <from_now_on> [쭉|계속]<message_end>
    examples:
      요점만. 앞으로 계속: {level: less}
    counter_examples:
      요점만 뽑아 줘: nothing

  - id: ko.display
    kind: display_preference
    match:
      - ^[<asides>+] (<always>|기본[적]으로) {preference} <show_it>
      - ^[<asides>+] {preference=/.{1,40}?[\s은는엔]/(<always>|기본으로)/.{2,60}?/} <show_it>
      - >-
        ^[<asides>+] {preference:layout=(퍼센트|합계|통계|결과|표|그래프|코드|날짜|금액|숫자|시간|시각|온도|거리|통화|가격|돈|단위|비율|답변|기본 출력|출력|지출)[들](은
        |는)/.{2,50}?/} (<show_it>|(?<=<as>)<do_it>|써 [<give>]<stop>|통일<do_it>)
      - ^기본 (화면|보기|표시)(은|는) {preference:layout} (보고 싶<ending>|<show_it>|<do_it>)
      - ^[<asides>+] {preference:layout}[을|를] 기본[값]으로 (<do_it>|설정<do_it>|써 [<give>]<stop>)
      - >-
        <start>{preference:layout}[<space>(보는|받는|보여 주는|(표시|표기|정리|나열|정렬)(하는|되는|해 주는)|나오는|묶여 있는|읽는|(?<=정리된|정렬된|표시된))
        (게|걸|것을|것이|거)|을|를|이|가] [더|제일|훨씬] [보기[가|에]|읽기] [더] <likes_better>
      - >-
        ^{preference:layout=(금액|숫자|날짜|시간|결과|통계|가격)[을|를] (표시할|보여 줄|쓸|적을) (때|땐)[는]/.{2,40}?/} (<show_it>|<do_it>
        |(넣어|빼|써|붙여|찍어) [<give>]<stop>)
      - <start>{preference:layout} (보는|받는) (쪽|편)(이|을) [더] <likes_better>
      - <start>{preference:side_by_side} 보는 (게|걸|것을|것이) [더] <likes_better>
      - ^{preference:layout=/.{2,30}?/(형식|포맷)}[을|를] (사용<do_it>|써 [<give>]<stop>)
    # A bare "nice table" praises what was just shown.
    unless: ^/\S+/ [<asides>] (좋|조|나아|낫)|/[가-힣]표(?<!도표|살표|쉼표)/(가|를|는)|튜플|배열|딕셔너리
    sentence: {unless: <from_now_on>|(이|그|저) (그래프|표|차트|형식)|좋겠|<question_word>}
    examples:
      항상 합계를 맨 위에 보여 줘: {preference: 합계를 맨 위에}
      저는 표로 보는 게 편해요: {preference: 표로}
    counter_examples:
      지난주 지출을 표로 보여 줘: nothing

  - id: ko.display.trigger_after
    kind: display_preference
    scope: sentence
    match: ^{preference} <show_it>[,] <always>$
    examples:
      환불은 파란색으로 표시해 줘, 매번: {preference: 환불은 파란색으로}
    counter_examples:
      환불은 파란색으로 표시해 줘: nothing
