# How answers are laid out. The shared macros are in preferences.yaml.
language: ko
macros:
  layout: >-
    <start>표<stop>|표(로|가|를|는|보다|랑)|(요약|비교|정리)표|테이블|그래프|차트|도표|불릿|불렛|글머리|목록|리스트|번호[를] (매|붙)|넘버링|마크다운|markdown|json|csv|형식
    |포맷|형태
    |양식|단위|소[수숫]점|자리까지|쉼표|콤마|반올림|퍼센트|백분율|비율로|KRW|USD|(월|주|일|카테고리|항목|분기|연도|날짜|단계|가맹점|요일)별|순(으로|서)|(오름|내림)차순|원화|달러로|시간제|섭씨
    |화씨|미터|킬로|이모지|이모티콘|굵(게|은)|볼드|코드 블[록럭]|줄글|개조식|음수|마이너스|합계|화살표|색(으로|깔)|괄호|텍스트로|글로|숫자로|맨 (위|아래|앞|끝)|나란히|소제목|기호|요일|정수로
    |(큰|작은|높은|최근) (금액|것|거)부터
  # After a noun that takes 하다, or a verb's 아 form: "please".
  as_asked: '[<kindly>|라|주시고|주고]<stop>'
  show_it: >-
    (보여|나타내|적어|띄워|그려|(나오게|보이게|뜨게) [설정] 해) <as_asked>|(표시|표기|출력|정렬)(<do_it>|<space><please>|해 <as_asked>|ㄱㄱ|$)|(보|받
    |받아 보)고 싶<ending>
  lay_it_out: <show_it>|(?<=<as>[만]|서|게)(?<!기본으로|디폴트로)([정리|통일|설정] <do_it>|써 <as_asked>|<give><stop>)
  that_period: (이번|지난|저번|다음) [달|주|분기]|오늘|어제|올해|작년|방금|/\d[월일년]/
  # A whole class of things shown, as against this month's figures.
  whatever_shown: >-
    (?<!<that_period>)[(?!<that_period>|위 |아래 |여기)<syllables><gap>|마이너스]<shown_things>[들] [표시|표기|형식]
    (은|는|엔|에[는]<gap>|[을|를] (표시할|보여 (줄|주실)|쓸|적을) (때|땐)[는])
  seeing_it: >-
    <space>(보는|받는|받아 보는|읽는|나오는|(보여|써|정리해|표시해|(나오|보이)게 해) 주[시]는|(표시|표기|정리|나열|정렬|답|답변)(하는|되는)|(묶여|되어|돼) 있는
    |(?<=정리된|정렬된|표시된|[로] 된))
    (게|걸|것을|것이|거|(쪽|편|방식)(이|을))

types:
  preference:
    longest: 80
    shields: true
    trim_end: <gap><always>
    reject: ^(<me>|<always>|참고로|그리고|근데|다만|사실|개인적으로|그냥|아|보통)<stop>|<demonstrative>|<question_word>
  layout: {like: preference, require: <layout>}
  side_by_side: {like: preference, require: '(나란히|(위|아래|앞|끝)에|먼저|비교해[서]|한눈에|묶어[서]|나눠[서]|요약해서)$'}

rules:
  - id: ko.display
    kind: display_preference
    match:
      - ^[(<asides>|<me>)+] (<always>|기본[적]으로) {preference} <show_it>
      - ^[<asides>+] 기본[적]으로 {preference:layout} (<lay_it_out>)
      - ^[<asides>+] {preference=/.{1,40}?[\s은는엔]/(<always>|기본으로)/.{2,60}?/} (?!(?<=(고|부터))<space>적어)<show_it>
      - >-
        ^[<asides>+] {preference:layout=<whatever_shown>/.{2,50}?/} (<lay_it_out>|(?<=(때|땐) ...)(넣어|빼|붙여|찍어)
        <give><stop>)
      - ^[<asides>+] {preference:layout}[<seeing_it>|을|를|이|가] (기본[값]|디폴트)(<as> [설정] (<do_it>|써 <as_asked>)|[이]었으면|였으면)
      # These verbs set how a thing looks, where 보여 may only ask to see it.
      - ^[<asides>+] {preference:layout=<shown_things>/.{2,40}?/} (?=표기|표시|나오게|보이게)<show_it>
      - >-
        <start>{preference:layout}[<seeing_it>|을|를|이|가] [더|제일|훨씬|가장] [보기[가|에]|읽기[가|에]] [더|제일|훨씬] <likes_better>
      - ^{preference=(이모지|이모티콘|소수점|마크다운)[은|는] (빼고|없이)} (<show_it>|<answer_me>)
      - <start>{preference:side_by_side} 보는 (게|걸|것을|것이) [더] <likes_better>
      - ^{preference:layout=/.{2,30}?/(형식|포맷)}[을|를] (사용<do_it>|써 [<give>]<stop>)
    # A bare "nice table" praises what was just shown.
    unless:
      - <that_period> <shown_things>|(좋|낫)네
      - ^/\S+/ [<asides>] (좋|조|나아|낫)|/[가-힣]표(?<!도표|살표|쉼표|약표|교표)/(가|를|는)
      - 튜플|배열|딕셔너리|파이썬|플레이 리스트|<thing_to_build>|(요일|킬로|기호)[이|가|을|를] [더|제일] (좋|편|선호)
    sentence: {unless: '<from_now_on>|<start>(이|그|저) (그래프|표|차트|형식)|(?<!면)좋겠|<question_word>'}
    examples:
      항상 합계를 맨 위에 보여 줘: {preference: 합계를 맨 위에}
      저는 표로 보는 게 편해요: {preference: 표로}
      소수점은 첫째 자리까지만 보여 주세요: {preference: 소수점은 첫째 자리까지만}
    counter_examples:
      지난주 지출을 표로 보여 줘: nothing
      지난주 지출은 표로 보여 줘: nothing

  - id: ko.display.trigger_after
    kind: display_preference
    scope: sentence
    match: ^{preference} <show_it>[,] <always>$
    examples:
      환불은 파란색으로 표시해 줘, 매번: {preference: 환불은 파란색으로}
    counter_examples:
      환불은 파란색으로 표시해 줘: nothing

lexicons:
  shown_things: |
    퍼센트, 합계, 총액, 잔액, 통계, 결과, 표, 그래프, 차트, 코드, 날짜, 금액, 숫자, 수치, 시간, 시각, 온도, 거리, 무게, 통화, 가격, 돈, 단위, 비율, 소수점, 음수, 외화, 환율
    답변, 대답, 답
    해외 결제, 비중, 출력, 지출, 수입, 내역, 목록, 비교, 요약, 리포트, 수식, 기본 (화면|보기|표시)
