# Answers to noteret's own questions, and topics that `exclude` can name.
language: ko
macros:
  yes_word: 응|웅|어|엉|네|넵|넹|예|옙|ㅇㅇ|ㅇㅋ|그래[요]|그럼[요]|좋아[요]|좋습니다|좋지|맞아[요]|맞습니다|맞음|오케이|콜|물론[이지|이죠|입니다]|당연(하지|하죠|히)|그렇습니다
  no_word: 아니[요|오|야|에요]|아뇨|아냐|아닙니다|아님|ㄴㄴ|노노|노|싫어[요]|됐어[요]|됐습니다|괜찮아[요]|괜찮습니다
  pause: /[\s,.!~ㅋㅎ]*/
  apology: (아|앗|아니|미안[해|해요]|죄송[해요|합니다]|음)<pause>
  one_is_right: '[거|것|꺼|게|쪽|분|사람|값|금액] [<topic>|<as>] [맞아[요]|맞습니다|맞음|<do_it>|<is>] <message_end>'
  small_talk: >-
    고마워[요]|고맙습니다|감사[해요|합니다]|땡큐|ㄱㅅ|안녕[하세요]|수고*|알겠*|알았*|글쎄[요]|몰라[요]|[잘] 모르겠*|기억[이] 안 나*|잠깐[만][요]|잠시만[요]
    |(취소|그만|나중에) [<do_it>|할게[요]]|신경 (쓰지 마[요|세요]|꺼)|아무것도 아니*|그냥 (둬[요]|두세요|넘어가*)|패스

signals:
  "yes":
    - >-
      ^(<yes_word><pause>)+ [(그렇게|만들어|저장해|작성해|진행해|지워|삭제해|바꿔|잊어|해) [해] [<give>]|<please>|[다|전부] (지워|삭제해) [<give>]]
      <pause> [고마워[요]|감사합니다] <message_end>
    - ^(그렇게 해|만들어|진행해|바꿔|해) [<give>] <message_end>|^<please><message_end>
  "no":
    - >-
      ^(<no_word><pause>)+ [필요 없<ending>|(하|만들|지우|바꾸|저장하)지 (마[요|세요]|말아 <give>)|그냥 (둬[요]|두세요)|안 (해|만들어)도 (돼[요]|됩니다)]
      <pause> [고마워[요]|감사합니다] <message_end>
    - ^(필요 없<ending>|취소 [<do_it>]|(하|만들|지우|바꾸)지 마[요|세요]|그냥 (둬[요]|두세요)|나중에 [할게[요]])<message_end>
    - ^[<apology>] (둘 다|어느 쪽도|아무도|셋 다) (아니*|아냐|아님|아닙니다|틀렸*|틀려*)<message_end>
  first: ^[<apology>+] ((첫|1) (번째|번|째)|1|처음 [말한]|먼저 [말한]|앞[의|에]|전자|이전|예전|원래|기존|아까 [말한]) <one_is_right>
  second: ^[<apology>+] ((두|2) (번째|번)|둘째|2|나중 [에 말한]|뒤[의|에]|후자|새[로운]|새로 말한|지금 [말한]|방금 [말한]|최근) <one_is_right>
  third: ^[<apology>+] ((세|3) (번째|번)|셋째|3) <one_is_right>
  chosen:
    match: >-
      ^[<apology>] {value:chosen_value} [씨|님] [[이|가] (맞아[요]|맞습니다|맞음)|말(하는 거|한 거)<is>|말<is>|<as> <do_it>|<is>]
      <message_end>
    unless: <question_word>|/\?/
  answer_rule:
    match:
      - ^(rule|규칙|룰) /:/ {rule:command_rule}
      - ^{rule:answered_rule}
    optional: <reason_or_use>
    unless: ^((<no_word>|<yes_word>|<small_talk>)<pause>)+<message_end>
  answer_merchant:
    match: ^[<apology>] [그거|그건] {merchant} [말<is>|<is>] <message_end>
    unless: <question_word>|/\?/|^((<no_word>|<yes_word>|<small_talk>)<pause>)+<message_end>|<give><message_end>
  topic_health: >-
    알레르기|알러지|병원|진료|수술|처방|복용|치료|증상|진단|임신|정신과|약 (먹|챙|타)|치과|검진|혈압|혈당|입원|퇴원|항암|투석|재활|주사|백신|접종|인슐린|항생제|항우울제|진통제|수면제|피임|출산|유산
    |난임|시험관|산부인과|생리|심장 마비|심근 경색|뇌졸중|뇌경색|골절|종양|질환|장애|중독|상담 센터|의사|한의원|약국|응급실|<start>(암|약|병)[<topic>|<object>]<stop>
    |<conditions>/(?<=\w\w)/|<symptoms>/(?<=\w\w)/
  topic_finance: >-
    월급|연봉|급여|소득|대출|빚|저축|적금|예금|연금|비상금|계좌|카드값|월세|전세|세금|투자|주식|보험료|이자|송금|이체|은행|잔고|잔액|할부|카드 대금|보증금|재산|자산|상속|파산|신용|코인|펀드|청약|예산
    |보너스|퇴직금|/\d[\d,]*\s?(?:[만천억]\s?)*(?:원|달러)/
  topic_third_party:
    - <start>(?!애[인플매]|형[식태광]|딸기|아이[디폰스콘패]|첫째|둘째|셋째)<relations>[님][들](<subject_mark>|<object><stop>|<with>|<to_person>)
    - <start>[<surname>]<first_names>[이][<title>](<subject_mark>|<object><stop>|<with>|<to_person>)

types:
  chosen_value: {longest: 30, max_words: 3}
