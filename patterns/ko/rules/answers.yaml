# Short answers to the assistant's question: how they are worded, and those about money and preferences.
language: ko
macros:
  asks: /[^.!?\n]{0,40}(?:\?|(?:주세요|줘|나요|까요|가요)[.\s]*$)/
  reply: ^[(<yes_word>|<aside>|<me>|음|/[,.]/)<stop>] [(<aside>|<me><stop>|/[,.]/)+]
  reply_ends: '[<roughly>+] (<is>|<polite><stop>|[<topic>] [좀] (<has>|$(?<!되게|넘게)))'
  # Words that only lead up to an amount.
  reply_with_sum: >-
    <reply> [(탈탈 털어서|합쳐서|다 해서|합하면|합치면|전부|[세금] [다] 떼(고|면) [나면]|많아야|기껏해야|끽해야|글쎄[요]|평균[적으로|<space>내면]|<asides>)+]
  sum_replied: >-
    <reply_ends>|[<roughly>+] (돼|되|됩|[조금|좀] (넘어|넘습|안 돼)|남았|남아|받|벌|법|모았|모아|버틸|버텨|버팁|버티|들어와)*/(?<!면|었어|았었어)/
    [수 있*|놨*|뒀*|있*|만큼*|정도*]$|[<roughly>+] (<holds>|<owes>)
  not_at_all: (<aside>|하나도|한 푼도|전혀|딱히|그런 (건|거|게)|/\S{1,5}지만/)+
  none_at_all: >-
    ^(<no_word>[,|.] [<not_at_all>][<polite>] [(없|안 (넣|들|해|하)|못 모|다 갚았)* [있*]]
    |[<not_at_all>] (<has_none>|(못 (모았|했)|안 들었)<ending>))
    (<message_end>|(?<=/없\S{1,4}|전혀요/)/[.!]\s(?![^\n]*(?:\d|있|[천백만] ?원))/)
  # A reply that opens by declining, or with what once was, goes on to something else.
  dodged: ^/[^.?!,\n]{0,12}?/(비밀|말하기 (싫|좀)|됐고|나중에|왜요|없(고|어)|있었|퇴사했)
  evasive: >-
    비밀|모르|몰라|글쎄|말하기|싫|없|아니|아뇨|왜|패스|노코멘트|그건|나중|기억|<give>|개인 정보|사생활|대외비|기밀|익명|알랴|알려 줌|맞(춰|혀) (봐|보)|됐(고|어|습)
    |스킵|넘어가|굳이|딱히|아무거나|다음에|다름|사치|(말|얘기)할게|지 마|괜찮|(생각|고민) 중|좋소|애매|알아서|궁금

types:
  aim_replied:
    like: aim
    require: ^(?!/(?:모으|저축하|하)는$|.*(?:죠|[어아해겠았었]|이제|아직)$|.*(?:잠[깐시]|[셨었았했왔]다|[할볼갈올]래$)/|... <finite>)
  short_answer:
    longest: 25
    max_words: 3
    reject: >-
      ^<small_talk>$|<not_a_value>|<inflected>|<evasive>|<question_word>|^(<yes_word>|<no_word>)$
      |/[어아해죠]$|[프하되좋많겠었았]다$|니다|있/
      |<demonstrative>|^(으|윽|흠|웩)$

rules:
  - id: ko.answer.savings
    kind: emergency_fund
    previous:
      match: (<savings>|(모아|저축해) (두|놓으)셨)<asks>
      unless: <pay>에서|저축(하세요|하시|해요)|예시|가정|목표|필요|적당|싶|매달|매월|한 달에
    match:
      - <reply_with_sum> [(<banks>|[파킹] 통장|적금|예금)(에|<as>)] <sum> <sum_replied>
      - <reply> [/\S{1,4} ?\S{1,3}면/] [생활비] <months> [치|분] <sum_replied>
    ignore: &tentative [question]
    message: {unless: <dodged>}
    examples:
      한 900만 원쯤요: {previous: '비상금은 얼마나 있으세요?', amount: 9000000}
    counter_examples:
      900만 원이요: {previous: '그 소파는 얼마였나요?'}

  - id: ko.answer.no_savings
    kind: emergency_fund
    set: {amount: 0}
    scope: message
    previous: (비상금|비상 자금|저축|모아 (둔|두신) 돈) ... (있|얼마|마련|모아|모으셨)<asks>
    match: <none_at_all>
    ignore: [negation]
    examples:
      아직 없어요: {previous: '비상금이 있으신가요?', amount: 0}
    counter_examples:
      비밀이에요: {previous: '비상금이 있으신가요?'}

  - id: ko.answer.debt
    kind: debt
    previous:
      match: (<debts>|<loans>|빌리셨|빌렸)<asks>
      optional: ['{loan=<loans>}', '{creditor:lender}']
      unless: 예시|가정|계산기|매달|매월|한 달에|이자|받으실|받고 싶|필요
    match: ['<reply_with_sum> [<lender>] <sum> <sum_replied>', '<reply> {creditor:lender}[에|에서] <reply_ends>']
    ignore: *tentative
    message: {unless: <dodged>}
    examples:
      네, 신협에 2천만 원이요: {previous: '대출이 있으신가요?', amount: 20000000, creditor: 신협}
    counter_examples:
      40만 원이요: {previous: '대출 이자는 한 달에 얼마인가요?'}

  - id: ko.answer.no_debt
    kind: debt
    set: {amount: 0}
    scope: message
    previous: {match: <debts> ... (있|얼마|알려|어떻게)<asks>, unless: 다른|그 외|더 있|궁금|질문|계획}
    match: <none_at_all>
    examples:
      아니요: {previous: '빚이 있으세요?', amount: 0}
    counter_examples:
      없어요: {previous: '다른 대출도 있으세요?'}

  - id: ko.answer.income
    kind: income
    previous:
      match: (<pay>|버세요|버시|벌어)(<asks>|[을|를] (알려|말씀해) 주시면)
      optional: '{period:period}'
      unless: <before_tax>|예시|가정|희망|목표|싶|<pay>(에서|<space>중|<space>대비|의)|<start><relations>[님|분](의|은|는|<gap>)
    match: <reply_with_sum> [<period>|<short_period>] [(세후|실수령[액])[<as>|<space>기준]] <sum> <sum_replied>
    optional: &period ['{period:period}', '<start>{period:short_period} (?=<digit>)']
    ignore: *tentative
    message: {unless: <dodged>}
    examples:
      280만 원 정도예요: {previous: '월급이 얼마인가요?', amount: 2800000, period: month}
    counter_examples:
      6천만 원이요: {previous: '희망 연봉이 얼마인가요?'}

  - id: ko.answer.gross_income
    kind: income
    previous: {match: <before_tax><asks>, optional: '{period:period}'}
    match: <reply> [<period>|<short_period>] [<before_tax>[<as>]] <gross_sum> <sum_replied>
    optional: *period
    ignore: *tentative
    examples:
      4,800만 원이요: {previous: '세전 연봉이 얼마인가요?', gross_amount: 48000000, period: year}
    counter_examples:
      잘 모르겠어요: {previous: '세전 연봉이 얼마인가요?'}

  - id: ko.answer.said_to_be_gross
    kind: income
    previous: {match: <pay><asks>, optional: '{period:period}', unless: 예시|가정|희망|목표|싶|<relations>}
    match: <reply> <before_tax>[<as>|<space>기준] [<period>|<short_period>] <gross_sum> <sum_replied>
    optional: *period
    examples:
      세전으로 410만 원요: {previous: '월급이 얼마인가요?', gross_amount: 4100000, period: month}
    counter_examples:
      세전 7천만 원요: {previous: '희망 연봉이 얼마인가요?'}

  - id: ko.answer.pension
    kind: pension
    previous: {match: <pension><asks>, unless: 수익}
    match:
      - <reply> [{provider}[에]] [<pay>의] <percent> ([<roughly>+] <contributes>|<reply_ends>)
      - <reply> {provider}([에|에서] <keeps_pension>|[거|꺼|상품] <reply_ends>|일 (거|걸)*)
    optional: '{provider}'
    ignore: *tentative
    examples:
      5% 정도요: {previous: '연금에는 몇 퍼센트 넣으세요?', percentage: 5}
    counter_examples:
      5%요: {previous: '연금 수익률은 얼마인가요?'}

  - id: ko.answer.no_pension
    kind: pension
    set: {percentage: 0}
    scope: message
    previous: <pension> ... (있|넣|납입|가입)<asks>
    match: <none_at_all>
    ignore: [negation]
    examples:
      아뇨 없어요: {previous: '연금에 가입하셨나요?', percentage: 0}
    counter_examples:
      글쎄요: {previous: '연금에 가입하셨나요?'}

  - id: ko.answer.goal
    kind: goal
    scope: message
    previous: >-
      (목표[가|는|를] ... (뭐|무엇|있|어떻게|알려|위해)|(무엇을|뭘|뭐|무엇) (위해|때문에) ... (저축|모으)|(모아서|저축해서) (뭐|뭘|무엇)
      |(모으|저축)[하][시][는] (목적|이유)|모아서 (사|하)고 싶은|어디에 쓰(시려고|실 (돈|계획)))<asks>
    match: >-
      <reply> [<my><gap>] {description:aim_replied=/[^.!?\n]{1,60}?/}[ (거|것)][, <full_sum>]([이]죠 뭐|요<stop>
      |<first_words_end>)
    ignore: *tentative
    optional: <full_sum>
    sentence: {unless: '<evasive>|^(<yes_word>|<no_word>|<full_sum>)[<is>]$|목표|<has>$'}
    priority: 7
    examples:
      전세 자금 마련이요: {previous: '저축 목표가 뭐예요?', description: 전세 자금 마련}
    counter_examples:
      아직 없어요: {previous: '저축 목표가 뭐예요?'}
      전화 왔다 잠시만요: {previous: '저축 목표가 뭐예요?'}

  - id: ko.answer.language
    kind: language_preference
    previous:
      unless: 번역|배우|공부|자막
      match: ((어떤|어느|무슨) 언어|언어[를|는] ... (선호|원하|편하)|<languages> 중|(which|what) language)<asks>
    match: <reply> [/\S{1,6} ?(?:하게|삼아|겸)/] {language:languages}[<as>|이|가] [더] (<reply_ends>|<write_it>|<likes_better>)
    examples:
      영어로요: {previous: '어떤 언어가 편하세요?', language: en}
    counter_examples:
      파이썬이요: {previous: '어떤 언어가 편하세요?'}

  - id: ko.answer.language_offer
    kind: language_preference
    scope: message
    previous: {match: '{language:languages}<as> (답변|대답|답|말씀)[해] 드릴까', unless: 번역|아니면|이번}
    match: ^<yes_word>[,|.] [(그래|그렇게 해) [<give>]|좋아[요]|<please>]<message_end>
    examples:
      네 부탁해요: {previous: '일본어로 답변해 드릴까요?', language: ja}
    counter_examples:
      아니요: {previous: '일본어로 답변해 드릴까요?'}

  - id: ko.answer.display
    kind: display_preference
    previous: >-
      ((어떤|무슨|어느) (형식|형태|포맷|방식)|어떻게 (표시|보여)|(표|그래프|차트)[<with>|로] ... (중|아니면|까요))
      ((?=... (선호|앞으로|기본|편하|좋으|표시해|좋을))|(?<=(평소|앞으로|보통|기본|리포트|보고서) ...))
    match: >-
      <reply> {preference:layout=/\S{1,12}?(?:\s\S{1,8}?){0,2}?/}
      (<reply_ends>|<lay_it_out>|[이|가] [더|제일] <likes_better>)
    message: {unless: 이번|일단|지금은}
    examples:
      그래프로요: {previous: '보통 어떤 형식을 선호하세요?', preference: 그래프로}
    counter_examples:
      아무거나요: {previous: '보통 어떤 형식을 선호하세요?'}

  - id: ko.answer.detail_offer
    kind: detail_preference
    scope: message
    previous: <from_now_on> ... {level:detail_levels} [<answers>] (해|하|써)* 드릴까
    match: ^<yes_word>[,|.] [(그래|그렇게 해) [<give>]|좋아[요]|<please>]<message_end>
    examples:
      네 그렇게 해 주세요: {previous: '앞으로 짧게 답해 드릴까요?', level: less}
    counter_examples:
      아니요: {previous: '앞으로 짧게 답해 드릴까요?'}

  - id: ko.answer.shorter
    kind: detail_preference
    set: {level: less}
    previous: <answers>[이|가] [<asides>] (길|장황)<asks>
    match: <from_now_on> [좀] (줄여|짧게) [해] [<give>]$
    examples:
      네 앞으로는 줄여 주세요: {previous: '답변이 길었나요?', level: less}
    counter_examples:
      아니 괜찮아: {previous: '답변이 길었나요?'}

  - id: ko.answer.detail
    kind: detail_preference
    previous: >-
      (간단|짧|간결|간략|요약) ... (자세|상세|길)<asks>|(자세|상세|길) ... (간단|짧|간결|간략)<asks>
      |<answers> (길이|분량)<asks>
      |(어느 정도|얼마나) ... (자세|상세|길게) ... <answers><asks>|<answers>[의|은|는] [수준|깊이][을|은] 어느 정도<asks>
    match: >-
      <reply> [(지금보다|<softly>|깊이 있게|핵심만)+] {level:detail_levels} [쪽|거|게|것|편|답변|설명][<as>|이|가] [더]
      (<reply_ends>|<write_it>|<likes_better>)
    examples:
      짧은 게 좋아요: {previous: '짧은 답과 자세한 답 중 뭐가 좋으세요?', level: less}
    counter_examples:
      상관없어요: {previous: '짧은 답과 자세한 답 중 뭐가 좋으세요?'}

lexicons:
  detail_levels:
    less: 짧(은|게|을수록), 요점만, (간단|간결|간략)(한|하게|히), 핵심만
    more: 긴, 길(게|수록), (자세|상세)(한|하게|히|할수록)
