# Short answers to the assistant's question.
language: ko
macros:
  asks: /[^.!?\n]{0,40}(?:\?|(?:주세요|줘|나요|까요|가요)[.\s]*$)/
  reply: ^[(<yes_word>|<aside>|<me>|음|/[,.]/)<stop>] [(<aside>|<me><stop>|/[,.]/)+]
  reply_ends: '[<roughly>+] (<is>|<polite><stop>|[<topic>] [좀] (<has>|$(?<!되게|넘게)))'
  # Words that only lead up to an amount.
  reply_with_sum: <reply> [탈탈 털어서|합쳐서|다 해서|합하면|합치면|전부|세금 떼고|많아야|기껏해야|끽해야|글쎄[요]]
  sum_replied: <reply_ends>|[<roughly>+] (돼|되|됩|[조금|좀] (넘어|넘습|안 돼)|남았|남아|받|벌|법|모았|모아|버틸|버텨|버팁|버티|들어와)*/(?<!면|었어|았었어)/ [수 있*|놨*|뒀*|있*]$
  none_at_all: ^(<no_word>[,|.] [(<aside>|하나도|한 푼도|전혀|딱히)+][<polite>] [(없|안 (넣|들|해|하))*]|[(<aside>|하나도|한 푼도|전혀|딱히)+] <has_none>)<message_end>
  asked_about_another: <start>{subject=<relations>|<first_names>}[이][님|분|<space>씨|<space>님](께서는|께서|은|는|의|이|가|<gap>)
  evasive: 비밀|모르|몰라|글쎄|말하기|싫|없|아니|아뇨|왜|패스|노코멘트|그건|나중|기억|<give>

types:
  short_answer:
    longest: 25
    max_words: 3
    reject: <not_a_value>|<inflected>|<evasive>|<question_word>|^(<yes_word>|<no_word>)$|/[어아해죠]$|니다|있/|<demonstrative>|^(으|윽|흠|웩)$

rules:
  - id: ko.answer.savings
    kind: emergency_fund
    previous: {match: <savings><asks>, unless: 예시|가정|목표|매달|매월|한 달에}
    match: [<reply_with_sum> <sum> <sum_replied>, '<reply> [생활비] <months> [치|분] <sum_replied>']
    ignore: &tentative [question]
    examples:
      한 900만 원쯤요: {previous: 비상금은 얼마나 있으세요?, amount: 9000000}
    counter_examples:
      900만 원이요: {previous: 그 소파는 얼마였나요?}

  - id: ko.answer.no_savings
    kind: emergency_fund
    set: {amount: 0}
    scope: message
    previous: (비상금|비상 자금|저축|모아 (둔|두신) 돈) ... (있|얼마|마련|모아|모으셨)<asks>
    match: <none_at_all>
    examples:
      아직 없어요: {previous: 비상금이 있으신가요?, amount: 0}
    counter_examples:
      비밀이에요: {previous: 비상금이 있으신가요?}

  - id: ko.answer.debt
    kind: debt
    previous:
      match: (<debts>|<loans>|빌리셨|빌렸)<asks>
      optional: ['{loan=<loans>}', '{creditor:lender}']
      unless: 예시|가정|계산기|매달|매월|한 달에|이자|받으실|받고 싶|필요
    match: ['<reply_with_sum> [<lender>] <sum> <sum_replied>', '<reply> {creditor:lender}[에|에서] <reply_ends>']
    ignore: *tentative
    examples:
      네, 신협에 2천만 원이요: {previous: 대출이 있으신가요?, amount: 20000000, creditor: 신협}
    counter_examples:
      40만 원이요: {previous: 대출 이자는 한 달에 얼마인가요?}

  - id: ko.answer.no_debt
    kind: debt
    set: {amount: 0}
    scope: message
    previous: {match: <debts> ... (있|얼마|알려|어떻게)<asks>, unless: 다른|그 외|더 있|궁금|질문|계획}
    match: <none_at_all>
    examples:
      아니요: {previous: 빚이 있으세요?, amount: 0}
    counter_examples:
      없어요: {previous: 다른 대출도 있으세요?}

  - id: ko.answer.income
    kind: income
    previous:
      match: (<pay>|버세요|버시|벌어)<asks>
      optional: '{period:period}'
      unless: <before_tax>|예시|가정|희망|목표|<relations>[님|분](의|은|는)
    match: <reply_with_sum> [<period>|<short_period>] [세후] <sum> <sum_replied>
    optional: &period ['{period:period}', '<start>{period:short_period} (?=<digit>)']
    ignore: *tentative
    examples:
      280만 원 정도예요: {previous: 월급이 얼마인가요?, amount: 2800000, period: month}
    counter_examples:
      6천만 원이요: {previous: 희망 연봉이 얼마인가요?}

  - id: ko.answer.gross_income
    kind: income
    previous: {match: <before_tax><asks>, optional: '{period:period}'}
    match: <reply> [<period>|<short_period>] [<before_tax>] <gross_sum> <sum_replied>
    optional: *period
    ignore: *tentative
    examples:
      4,800만 원이요: {previous: 세전 연봉이 얼마인가요?, gross_amount: 48000000, period: year}
    counter_examples:
      잘 모르겠어요: {previous: 세전 연봉이 얼마인가요?}

  - id: ko.answer.pension
    kind: pension
    previous: {match: <pension><asks>, unless: 수익}
    match:
      - <reply> [{provider}[에]] [<pay>의] <percent> ([<roughly>+] <contributes>|<reply_ends>)
      - <reply> {provider}([에|에서] <keeps_pension>|<reply_ends>)
    ignore: *tentative
    examples:
      5% 정도요: {previous: 연금에는 몇 퍼센트 넣으세요?, percentage: 5}
    counter_examples:
      5%요: {previous: 연금 수익률은 얼마인가요?}

  - id: ko.answer.no_pension
    kind: pension
    set: {percentage: 0}
    scope: message
    previous: <pension> ... (있|넣|납입|가입)<asks>
    match: <none_at_all>
    ignore: [negation]
    examples:
      아뇨 없어요: {previous: 연금에 가입하셨나요?, percentage: 0}
    counter_examples:
      글쎄요: {previous: 연금에 가입하셨나요?}

  - id: ko.answer.children
    kind: life_situation
    previous: (자녀|아이|애|자제)[분|들][이|가|는|은] ... (있|몇 (명|이|분)|어떻게)<asks>
    match: <reply> [(아들|딸)[만|이]] ({children_count} [명]|{children_count:sets_of_children}) <reply_ends>
    message: {unless: 아들 ... 딸|딸 ... 아들}
    examples:
      둘이요: {previous: 자녀가 몇 명이세요?, children_count: 2}
    counter_examples:
      넷이요: {previous: 일행이 몇 명이세요?}

  - id: ko.answer.no_children
    kind: life_situation
    set: {children_count: 0}
    scope: message
    previous: (자녀|아이|애|자제)[분|들][이|가|는|은] [혹시] (있|몇 명)<asks>
    match: <none_at_all>
    examples:
      없습니다: {previous: 자녀가 있으신가요?, children_count: 0}
    counter_examples:
      없어요: {previous: 질문이 있으신가요?}

  - id: ko.answer.married
    kind: life_situation
    set: {status: married}
    scope: message
    previous: (결혼[은|을] (하셨|했)|기혼이)<asks>
    match: ^(<yes_word>[,|.] [<aside>] [<duration> (차<is_or_ends>|<became>)])<message_end>|^[<yes_word>[,|.]] [<aside>] 했<ending>
    examples:
      네: {previous: 결혼하셨어요?, status: married}
    counter_examples:
      아직이요: {previous: 결혼하셨어요?}

  - id: ko.answer.status_confirmed
    kind: life_situation
    scope: message
    previous: (^|혹시|/(?<=[.!?]\s)/) {status:statuses}[이](세요|신가요|시죠|시군요|야|에요|예요) /\?/$
    match: ^<yes_word>[,|.] [맞아[요]|맞습니다|그래[요]]<message_end>
    examples:
      네 맞습니다: {previous: 혹시 프리랜서세요?, status: self_employed}
    counter_examples:
      아니요: {previous: 학생이세요?}

  - id: ko.answer.status
    kind: life_situation
    previous: (결혼|기혼|미혼|혼인|직업|무슨 일|어떤 일|하시는 일)<asks>
    match: <reply> {status:statuses}<reply_ends>
    examples:
      미혼: {previous: 결혼하셨어요?, status: single}
    counter_examples:
      미혼 아니에요: {previous: 결혼하셨어요?}

  - id: ko.answer.age
    kind: fact
    set: {predicate: age}
    previous:
      match: (나이|연세|몇 살|연령|올해 몇)<asks>
      optional: &whose <asked_about_another>
      unless: <start><pets>|<other_people>|할까|은퇴|몇 살(에|까지|부터|<space>때)
    match: <reply> [만으로] <age_in_years> [살|세] <reply_ends>
    priority: 12
    examples:
      서른일곱이요: {previous: 몇 살이세요?, age: 37}
    counter_examples:
      9살이요: {previous: 강아지는 몇 살인가요?}

  - id: ko.answer.location
    kind: fact
    set: {predicate: location}
    previous:
      match: ((어디|어느|지역|동네) ... (사세|사시|사나|살|거주)|(사는|사시는|거주하시는|거주) (곳|지역|동네|데)|거주지|(댁|집)(이|은) 어디)<asks>
      optional: *whose
      unless: 싶
    match: <reply> {content:place} [쪽] (<reply_ends>|[에] <lives>)
    priority: 12
    examples:
      속초요: {previous: 어디 사세요?, location: 속초}
    counter_examples:
      속초요 ㅎㅎ: {previous: 어디로 여행 가세요?}

  - id: ko.answer.employer
    kind: fact
    set: {predicate: employer}
    previous:
      match: ((어디|어느|어떤 회사|무슨 회사) ... (일하|일해|근무|다니|다녀|재직)|(회사|직장)[<space>이름|명][이|은|는|을|가] (어디|뭐|어떻게|알려|무엇)|근무(처|하시는))<asks>
      optional: *whose
      unless: 학교|병원|싶
    match: <reply> {content:company}[에서|에][<is>|<polite>]$
    unless: <evasive>|<statuses>|쉬|/[어해]요?$/
    examples:
      한샘이요: {previous: 어느 회사에 다니세요?, company_name: 한샘}
    counter_examples:
      비밀이에요: {previous: 어느 회사에 다니세요?}

  - id: ko.answer.occupation
    kind: fact
    set: {predicate: occupation}
    previous:
      match: (직업|(무슨|어떤) 일[을] (하|해)|하시는 일)<asks>
      optional: *whose
    match: <reply> {content:job}(<reply_ends>|<does>)
    priority: 12
    examples:
      소방관이요: {previous: 직업이 뭐예요?, content: 소방관}
    counter_examples:
      그냥 쉬어요: {previous: 직업이 뭐예요?}

  - id: ko.answer.name
    kind: fact
    set: {predicate: name}
    previous:
      match: '(^|<start>)(성함|이름)[이|을|은] (어떻게|뭐|무엇|알려|여쭤)<asks>'
      unless: (<relations>|<start><pets>|회사|가게|파일|프로젝트|상품|가맹점|앱|팀)[님|분][의] (이름|성함)
    match: <reply> {content:own_name}(<called> (해요|합니다|해)|<is>|$)
    unless: <evasive>
    examples:
      배수현입니다: {previous: 성함을 알려 주시겠어요?, content: 배수현}
    counter_examples:
      보리요: {previous: 강아지 이름이 뭐예요?}

  - id: ko.answer.nickname
    kind: fact
    set: {predicate: nickname}
    previous: (뭐라고|어떻게) (불러|부르면|부를)<asks>|(별명|닉네임)[이|은] (있|뭐|어떻게)<asks>
    match: <reply> {content:nickname=/\S{2,10}?/}(<called> (<do_it>|하[시]면 *)|<is>|$)
    unless: (?!<give>)<evasive>|불러|아무|마음대로|맘대로
    examples:
      토리요: {previous: 뭐라고 불러 드릴까요?, content: 토리}
    counter_examples:
      아무거나요: {previous: 뭐라고 불러 드릴까요?}

  - id: ko.answer.birthday
    kind: fact
    set: {predicate: birthday}
    previous: {match: <birthday><asks>, optional: *whose}
    match: <reply> {content=<calendar_day>}<reply_ends>
    examples:
      8월 15일이요: {previous: 생일이 언제예요?, content: 8월 15일}
    counter_examples:
      8월 15일요: {previous: 출발일이 언제예요?}

  - id: ko.answer.relationship
    kind: fact
    set: {predicate: relationship}
    previous: <start>{subject:any_name}[이] [님|씨][은|는|이|가|<with>[는]] ((어떤|무슨) (관계|사이)|누구)<asks>
    match: <reply> <relation_word><reply_ends>
    examples:
      제 후배예요: {previous: 세진 씨는 누구인가요?, subject: 세진, content: 후배}
    counter_examples:
      몰라요: {previous: 세진 씨는 누구인가요?}

  - id: ko.answer.food_allergy
    kind: fact
    scope: sentence
    set: {predicate: food_allergy}
    previous: {match: <allergy><asks>, optional: *whose}
    match: <reply> {content:foods}<reply_ends>
    examples:
      네, 게요: {previous: 알레르기가 있으세요?, content: 게}
    counter_examples:
      없어요: {previous: 알레르기가 있으세요?}

  - id: ko.answer.allergy
    kind: fact
    set: {predicate: allergy}
    previous: {match: <allergy><asks>, optional: *whose}
    match: <reply> {content:allergens}<reply_ends>
    examples:
      페니실린이요: {previous: 약물 알레르기가 있으세요?, content: 페니실린}
    counter_examples:
      아니요: {previous: 약물 알레르기가 있으세요?}

  - id: ko.answer.condition
    kind: fact
    set: {predicate: condition}
    previous: {match: (지병|질환|앓고|병력|건강 (문제|상태))<asks>, optional: *whose}
    match: <reply> {content:condition}<reply_ends>
    examples:
      천식이요: {previous: 지병이 있으신가요?, content: 천식}
    counter_examples:
      없습니다: {previous: 지병이 있으신가요?}

  - id: ko.answer.pet
    kind: fact
    set: {predicate: pet}
    previous: {match: (반려 동물|애완 동물|키우(시|세|고|는))<asks>, unless: 싶}
    match: <reply> {content=<pets>} [<pet_count>]<reply_ends>
    examples:
      네 토끼 한 마리요: {previous: 반려동물이 있으세요?, content: 토끼}
    counter_examples:
      토끼요: {previous: 어떤 반려동물을 키우고 싶으세요?}

  - id: ko.answer.likes
    kind: fact
    set: {predicate: likes}
    previous:
      match: (취미[가|는] (뭐|무엇|어떻게|있)|좋아하(는|시는) <word> [뭐|무엇|있]|(어떤|무슨) <word> [제일|가장] 좋아)<asks>
      optional: *whose
    match: <reply> {content:short_answer}(<is>|$)
    examples:
      볼링이요: {previous: 취미가 뭐예요?, content: 볼링}
    counter_examples:
      딱히 없어요: {previous: 취미가 뭐예요?}

  - id: ko.answer.dislikes
    kind: fact
    set: {predicate: dislikes}
    previous: (싫어하(는|시는) <word>|(어떤|무슨) <word> [제일|가장] 싫어)<asks>
    match: <reply> {content:short_answer}(<is>|$)
    message: {unless: <evasive>}
    examples:
      당근이요: {previous: 싫어하는 채소가 있나요?, content: 당근}
    counter_examples:
      없어요: {previous: 싫어하는 채소가 있나요?}

  - id: ko.answer.project
    kind: fact
    set: {predicate: project}
    previous: (어떤|무슨) (프로젝트|작업)[을|를] ... (하세요|하시|하고 계|진행|해)<asks>
    match: <reply> {content:short_answer}(<is>|$)
    examples:
      예약 앱이요: {previous: 어떤 프로젝트를 하고 계세요?, content: 예약 앱}
    counter_examples:
      비밀이요: {previous: 어떤 프로젝트를 하고 계세요?}

  - id: ko.answer.reminder
    kind: fact
    scope: message
    set: {predicate: reminder}
    previous: (알림|리마인더|리마인드) (내용|문구)<asks>|(무엇을|뭘|뭐라고) (리마인드|상기)<asks>
    match: ^{content:errand}$
    unless: <evasive>|됐어|취소
    examples:
      분리수거 내놓기: {previous: 알림 내용은 뭘로 할까요?, content: 분리수거 내놓기}
    counter_examples:
      아니 됐어: {previous: 알림 내용은 뭘로 할까요?}

  - id: ko.answer.goal
    kind: goal
    scope: sentence
    previous: (목표[가|는|를] ... (뭐|무엇|있|어떻게|알려|위해)|(무엇을|뭘|뭐) 위해 ... (저축|모으)|(모아서|저축해서) (뭐|뭘|무엇))<asks>
    match: <reply> {description:aim}[ (거|것)][, <full_sum>](<is>|$)
    optional: <full_sum>
    unless: <evasive>|^(<yes_word>|<no_word>|<full_sum>)[<is>]$|목표|<has>$
    priority: 7
    examples:
      전세 자금 마련이요: {previous: 저축 목표가 뭐예요?, description: 전세 자금 마련}
    counter_examples:
      아직 없어요: {previous: 저축 목표가 뭐예요?}

  - id: ko.answer.language
    kind: language_preference
    previous:
      unless: 번역|배우|공부|자막
      match: ((어떤|어느|무슨) 언어|언어[를|는] ... (선호|원하|편하)|<languages> 중)<asks>
    match: <reply> {language:languages}[<as>] (<reply_ends>|<do_it>)
    examples:
      영어로요: {previous: 어떤 언어가 편하세요?, language: en}
    counter_examples:
      파이썬이요: {previous: 어떤 언어가 편하세요?}

  - id: ko.answer.detail_offer
    kind: detail_preference
    scope: message
    previous: <from_now_on> ... {level:detail_levels} [<answers>] (해|하|써)* 드릴까
    match: ^<yes_word>[,|.] [(그래|그렇게 해) [<give>]|좋아[요]|<please>]<message_end>
    examples:
      네 그렇게 해 주세요: {previous: 앞으로 짧게 답해 드릴까요?, level: less}
    counter_examples:
      아니요: {previous: 앞으로 짧게 답해 드릴까요?}

  - id: ko.answer.shorter
    kind: detail_preference
    set: {level: less}
    previous: <answers>[이|가] [<asides>] (길|장황)<asks>
    match: <from_now_on> [좀] (줄여|짧게) [해] [<give>]$
    examples:
      네 앞으로는 줄여 주세요: {previous: 답변이 길었나요?, level: less}
    counter_examples:
      아니 괜찮아: {previous: 답변이 길었나요?}

  - id: ko.answer.detail
    kind: detail_preference
    previous: (간단|짧|간결|요약) ... (자세|상세|길)<asks>|(자세|상세|길) ... (간단|짧|간결)<asks>|<answers> (길이|분량)<asks>|(어느 정도|얼마나) ... (자세|상세|길게) ... <answers><asks>
    match: <reply> [최대한|되도록] {level:detail_levels} [쪽|거|게|것|편|답변|설명][<as>|이|가] (<reply_ends>|<do_it>|<likes_better>)
    examples:
      짧은 게 좋아요: {previous: 짧은 답과 자세한 답 중 뭐가 좋으세요?, level: less}
    counter_examples:
      상관없어요: {previous: 짧은 답과 자세한 답 중 뭐가 좋으세요?}

lexicons:
  detail_levels:
    less: 짧(은|게), (간단|간결|간략)(한|하게|히), 핵심만
    more: 긴, 길게, (자세|상세)(한|하게|히)
