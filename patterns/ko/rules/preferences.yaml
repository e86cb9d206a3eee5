# Requests about answers in general, and the language to give them in.
language: ko
macros:
  # Weaker than "from now on", but enough to make a request about answers a lasting one.
  as_a_rule: <from_now_on>|<always>|평소에[도|는]|계속|당분간 [쭉]|기본(적으로|으로)
  answers: (대답|답변|응답|답|설명|말|대화|답장|글|얘기|이야기)
  the_answers: '[모든|네|너|니|너의] (<answers>|(?<=<from_now_on>)내용)[들][<topic>|<object>|할 (때|땐)[는]|<space>주실 때[는]]'
  softly: <asides>|<always>|더|최대한|되도록[이면]|가능하면|가능한 한|가급적|웬만하면|제발|꼭|좀|쫌|좀만|조금만|훨씬|보다|전부|please
  # All that may come before a request about answers in general, as against one about a particular text.
  in_general: >-
    (^|<from_now_on>|/(?<![은는을를때땐엔] ?)/<always>|/(?<=[도고든니께옴] |못해 |몰라 |돼 |[어이]라 |자면 |드리면 |중요한 건 |나와 |많아 |서[요여] )/)[((나|저)(한테|에게|랑|하고|와)[은|는]|<as_a_rule>
    |<softly>|<me>|넌|너는|너도
    |<the_answers>|/,/|/\S{0,12}(?:\s\S{1,8}){0,2}\s?(?:하게|하려고|겸|삼아)/)+]
  # After a verbal noun: any way to ask for it.
  if_you_would: >-
    <do_it>|[좀] 해 <kindly><stop>|ㄱㄱ|[을|를] (하고 싶<ending>|(했|하셨|받았)으면 (해|좋겠|합니)*|받고 싶<ending>|하는
    (거다|거야|걸로 [하자|해|합시다])<stop>|<give><stop>
    |해야 (해|돼)[요]<stop>|해 주[시]는 (편이|게) [더] (좋|낫)겠*|할게[요]|할래[요]|(?<=대화|얘기)할까[요]|하게<stop>)
  answer_me: >-
    [좀|만] ((대답|답변|응답|답|설명|말|말씀|대화|얘기|이야기|소통|안내|채팅|응대)[만|<space>좀] <if_you_would>|말 걸어 [<give>]<stop>|<please>)
  for_good: '[,|.] [우리|그냥] <as_a_rule> [쭉|계속] [그렇게 [<please>|<do_it>]][요]'
  # The same with a verb that could as well be about one text.
  write_it: >-
    <answer_me>|[좀|작성|진행|답장] <if_you_would>|(써|알려|적어|풀어|가르쳐|보내|맞춰|일러) [<kindly>|라]<stop>|(쓰|가)(자|세요)|갑시다
    |(받|듣|받아 보)고 싶*|ㄱㄱ|[요|만|ㅇㅋ]$
  likes_better: >-
    (선호<does>|(좋|편하|낫|조)(<ending>|더라[고요|구요]|겠<ending>)|(편해|좋아해|나아)<casual>|편합니다|편함|좋아합니다|좋아하(는데[요]|거든[요]|는 편*)
    |눈에 [더|잘|확]+ 들어(와|오|옵)*|이해(가|하기) [더|잘]+ (빨라|빠르|빠릅|돼|됩|쉬워|쉽)*|[<my>] (취향|스타일)<is>|원(해[요]|합니다)<stop>)
  # "Explain in English, photosynthesis": a topic tacked on makes it a request for one answer.
  topic_after: >-
    ^(?!... <as_a_rule>)... (<give>|답해)[,|:]<gap>(?!주|줘|<languages>|... (<softly>|<as_a_rule>|쭉)<message_end>|<as_a_rule>)
    /(?:[^\s.!?]+\s){0,4}(?:[가-힣]+(?<![어아해워려요여용다야지네까서든데고구줘라래게음임함됨돼와봐마죠냐니만님형응큐사탁파져쳐러중])|\S*[뭔는인]지|\S*대해서?)/<message_end>
  not_in_that_language: <languages>([이|가] (말고|아니라|대신)|[<as>] [<answers>](하|쓰)지 말고)
  tongue: '{language:languages}<as>[만] [<always>|계속|좀|짧게|자세히|바꿔서|reply|answer]'

rules:
  - id: ko.language
    kind: language_preference
    match:
      - <in_general> [<not_in_that_language>] <tongue> <answer_me>
      - ^<tongue> (<write_it>|(대화|얘기|말)해[요]|바꿔 [<give>]) <for_good>
      - <from_now_on> <tongue> 하고$
      - <in_general> (답변|대답|대화)[은|는] (<always>|(?<=<from_now_on> ...)) {language:languages}[<as>]<is_or_ends>
      - ^(답변|대답) <tongue> (ㄱㄱ|좀)$
      - <in_general>(?<=(<as_a_rule>|<answers>(은|는|을|를|도)) [<softly>+]) <tongue> (<write_it>)
      - <in_general> <not_in_that_language> {language:languages}[<as>][만] (<write_it>)
      # Korean is what the user writes in, so it cannot be a request to translate.
      - >-
        (<in_general>|<languages>(야|로 말해|로 해)[?]) {language:languages=한국어|한국말|우리말|한글}<as>[만]
        (<if_you_would>|(?<=(못해|몰라) ...)써 <give>)
      - <in_general> {language:languages}[<space>모드]<as> (돌아(가자|와[요]|[가|와] <give>)|전환<do_it>|(?<=모드로)(가자|<do_it>|바꿔*))
      - >-
        (응답|답변|기본|대화|출력|선호[하는]|^) 언어 [설정][을|를|은|는|/:/] {language:languages}(<as> (바꿔|설정|변경|해|하|고정|맞춰|부탁|가)*
        |[<as>]<is_or_ends>)
      - <start>{language:languages}(이|가) [더|제일|훨씬] (편해<casual>|편합니다|편하니까|편함)
      - >-
        <start>{language:languages}[<as>|<as> 된] (<answers>[을|를|이|가]|<answers>(하는|받는|해 주[시]는) (게|걸|것을)
        |(써|말해|답해) 주[시]는 (게|걸)|(?<=<answers>(은|는) ...)받는 (게|걸)) [더] <likes_better>
      - >-
        <in_general> [<not_in_that_language>] {language:languages}([<as>[만]] (please|plz|플리즈|only)
        |[만|을|를] ((써|사용해) [<kindly>]|(쓰|사용하)(세요|자))$
        |<space>(답변|대답) <please>)
    ignore: [negation]
    message: {unless: <topic_after>}
    sentence: {unless: '(한테|에게|께|에) (보낼|보내는|줄|쓸) (건데|거라|거니까|거야)'}
    unless: /['"]고/|(이거|이걸|이것)$|(회사|학교|집|수업|면접|학원)에서[는]
    examples:
      앞으로 영어로만 대답해 줘: {language: en}
      답변은 일본어로 받았으면 해요: {language: ja}
      영어 쓰지 말고 한국어 써: {language: ko}
    counter_examples:
      이 편지를 영어로 써 줘: nothing
      이번 답변만 영어로 해 줘: nothing
      커밋 메시지는 영어로 부탁해: nothing
      영어로 설명해줘 상대성 이론: nothing

lexicons:
  languages: {ja: japanese, zh: chinese, es: spanish, fr: french, de: german, vi: vietnamese}
