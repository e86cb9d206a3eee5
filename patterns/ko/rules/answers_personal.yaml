# Short answers to the assistant's question about the user's life and people.
language: ko
macros:
  # Free text is taken only from the start of a reply: what follows comments on it.
  first_words_end: (?!어요|다<stop>|(?<=게)요)<is>|/(?=[.!,~ㅋㅎ\n]|\s[ㅋㅎㅠ])/|$
  asked_of_whom: >-
    <start>({subject:spoken_of_politely}|{subject=<relations>|<first_names>}[이][님|분|<space>씨|<space>님])
    (께서는|께서|은|는|의|이|가|에게|한테|<gap>)

types:
  line_of_work: {like: short_answer, require: '^(?!... (/[는은한런든운쁜픈]/|그냥|아무|무슨|집안|회사|여러|저것)$)'}
  project_replied: {like: short_answer, max_words: 5}
  tastes_replied:
    like: short_answer
    pattern: /(?:가지|[^\n.!,]{1,25}?)/
    split: /(?<=\S)(?:이랑|랑|하고)\s+/
    require: ^(?!/.*\S[이가은는]\s/|... 별로)

lexicons:
  # The assistant's words for the user's family are not the user's own.
  spoken_of_politely: {아들: 아드님, 딸: 따님, 남편: "남편분, 부군", 아내: 아내분}

rules:
  - id: ko.answer.children
    kind: life_situation
    previous: (자녀|아이|애|자제)[분|들][이|가|는|은] ... (있|몇 (명|이|분)|어떻게)<asks>
    match: >-
      <reply> [(아들|딸)[내미][만|이]] ({children_count} [명]|{children_count:sets_of_children} [하나]) (<reply_ends>|<raises>)
    message: {unless: 아들 ... 딸|딸 ... 아들}
    examples:
      둘이요: {previous: '자녀가 몇 명이세요?', children_count: 2}
    counter_examples:
      넷이요: {previous: '일행이 몇 명이세요?'}

  - id: ko.answer.no_children
    kind: life_situation
    set: {children_count: 0}
    scope: message
    previous: (자녀|아이|애|자제)[분|들][이|가|는|은] [혹시] (있|몇 명)<asks>
    match: <none_at_all>
    examples:
      없습니다: {previous: '자녀가 있으신가요?', children_count: 0}
    counter_examples:
      없어요: {previous: '질문이 있으신가요?'}

  - id: ko.answer.married
    kind: life_situation
    set: {status: married}
    scope: message
    previous: (결혼[은|을] (하셨|했)|기혼이)<asks>
    match: >-
      ^(<yes_word>[,|.] [<aside>] [<duration> (차<is_or_ends>|<became>)])<message_end>
      |^[<yes_word>[,|.]] [<aside>|<duration> 전에] (했<ending>|한 <for_a_while>)
    examples:
      네: {previous: '결혼하셨어요?', status: married}
    counter_examples:
      비밀이요: {previous: '결혼하셨어요?'}

  - id: ko.answer.not_married
    kind: life_situation
    set: {status: single}
    scope: message
    previous: 결혼[은|을] (하셨|했)<asks>
    match: ^[<no_word>[,|.]] 아직[이][<polite>] [안 했<ending>|혼자<is>]<message_end>
    ignore: [negation]
    examples:
      아뇨 아직이요: {previous: '결혼하셨어요?', status: single}
    counter_examples:
      아직요: {previous: '식사하셨어요?'}

  - id: ko.answer.status_confirmed
    kind: life_situation
    scope: message
    previous: (^|혹시|/(?<=[.!?]\s)/) {status:statuses}[이](세요|신가요|시죠|시군요|야|에요|예요) /\?/$
    match: ^<yes_word>[,|.] [맞아[요]|맞습니다|그래[요]]<message_end>
    examples:
      네 맞습니다: {previous: '혹시 프리랜서세요?', status: self_employed}
    counter_examples:
      아니요: {previous: '학생이세요?'}

  - id: ko.answer.status
    kind: life_situation
    previous: (결혼|기혼|미혼|혼인|직업|무슨 일|어떤 일|하시는 일)<asks>
    match: <reply> {status:statuses}<reply_ends>
    examples:
      미혼: {previous: '결혼하셨어요?', status: single}
    counter_examples:
      미혼 아니에요: {previous: '결혼하셨어요?'}

  - id: ko.answer.age
    kind: fact
    set: {predicate: age}
    ignore: [honorific]
    previous:
      match: (나이|연세|몇 살|연령|올해 몇)<asks>
      optional: &whose <asked_of_whom>
      unless: <start><pets>|<other_people>|할까|은퇴|몇 살(에|까지|부터|<space>때)
    match: <reply> [만으로] <age_in_years> [살|세] <reply_ends>
    priority: 12
    examples:
      서른일곱이요: {previous: '몇 살이세요?', age: 37}
    counter_examples:
      9살이요: {previous: '강아지는 몇 살인가요?'}

  - id: ko.answer.location
    kind: fact
    set: {predicate: location}
    ignore: [honorific]
    previous:
      match: ((어디|어느|지역|동네) ... (사세|사시|사나|살|거주)|(사는|사시는|거주하시는|거주) (곳|지역|동네|데)|거주지|(댁|집)(이|은) 어디|어느 (도시|지역)에 계)<asks>
      optional: *whose
      unless: 싶
    match:
      - <reply> {content:place} [쪽|근처] (<reply_ends>|[에] (<lives>|계(세요|셔[요]|십니다)))
      - <reply> {content:foreign_town}<reply_ends>
    priority: 12
    message: {unless: <dodged>}
    examples:
      속초요: {previous: '어디 사세요?', location: 속초}
      속초에 사세요: {previous: '어머니는 어디 사세요?', subject: 어머니, content: 속초}
    counter_examples:
      속초요 ㅎㅎ: {previous: '어디로 여행 가세요?'}

  - id: ko.answer.employer
    kind: fact
    set: {predicate: employer}
    ignore: [honorific]
    previous:
      match: >-
        ((어디|어느|어떤 회사|무슨 회사) ... (일하|일해|근무|다니|다녀|재직)|(회사|직장)[<space>이름|명][이|은|는|을|가] (어디|뭐|어떻게|알려|무엇)|근무(처|하시는))<asks>
      optional: *whose
      unless: 학교|병원|싶
    match:
      - <reply> {content:company}[<branch>][에서|에][<is>|<polite>]$
      - <reply> {content:company}(<called>|[이]라는)<gap>... (회사|곳|데|업체|기업|스타트업)(<is>|<polite>|$)
      - <reply> {content:known_company}[<branch>](에 <has>|<is><gap>)
    unless: <evasive>|<statuses>|^<small_talk>$|합니다|미안|죄송|쉬|/(?<!있)[어해]요?$/
    message: {unless: <dodged>}
    examples:
      한샘이요: {previous: '어느 회사에 다니세요?', company_name: 한샘}
    counter_examples:
      비밀이에요: {previous: '어느 회사에 다니세요?'}

  - id: ko.answer.occupation
    kind: fact
    set: {predicate: occupation}
    ignore: [honorific]
    previous:
      match: (직업|(무슨|어떤) 일[을] (하|해)|하시는 일)<asks>
      optional: *whose
    match:
      - <reply> {content:job}(<reply_ends>|<does>)
      - <reply> {content:job_by_its_ending}<reply_ends>
      - <reply> {content:line_of_work} [쪽] 일[을] (해[요]|합니다|하<continuing>)$
    priority: 12
    examples:
      소방관이요: {previous: '직업이 뭐예요?', content: 소방관}
    counter_examples:
      그냥 쉬어요: {previous: '직업이 뭐예요?'}

  - id: ko.answer.name
    kind: fact
    set: {predicate: name}
    previous:
      match: '(^|<start>)(성함|이름)[이|을|은] (어떻게|뭐|무엇|알려|여쭤)<asks>'
      unless: (<relations>|<start><pets>|회사|가게|파일|프로젝트|상품|가맹점|앱|팀)[님|분][의] (이름|성함)
    match: <reply> {content:own_name}(<introduced>|<space><is>|$)
    unless: <evasive>|^<small_talk>$
    message: {unless: <dodged>}
    examples:
      배수현입니다: {previous: '성함을 알려 주시겠어요?', content: 배수현}
    counter_examples:
      보리요: {previous: '강아지 이름이 뭐예요?'}

  - id: ko.answer.nickname
    kind: fact
    set: {predicate: nickname}
    previous: (뭐라고|어떻게) (불러|부르면|부를)<asks>|(별명|닉네임)[이|은] (있|뭐|어떻게)<asks>
    match: >-
      <reply> [편하게] {content:nickname=/\S{2,10}?|\S(?=이?라고)/<whole_nickname>}((<called>|<as>) (<do_it>|하[시]면 *)|[이]면
      (돼|됩|충분)*|<is>|$)
    unless: (?!<give>)<evasive>|불러|아무|마음대로|맘대로
    message: {unless: <dodged>}
    examples:
      토리요: {previous: '뭐라고 불러 드릴까요?', content: 토리}
    counter_examples:
      아무거나요: {previous: '뭐라고 불러 드릴까요?'}

  - id: ko.answer.birthday
    kind: fact
    set: {predicate: birthday}
    previous: {match: <birthday><asks>, optional: *whose}
    match: <reply> {content=<calendar_day>}<reply_ends>
    examples:
      8월 15일이요: {previous: '생일이 언제예요?', content: 8월 15일}
    counter_examples:
      8월 15일요: {previous: '출발일이 언제예요?'}

  - id: ko.answer.relationship
    kind: fact
    set: {predicate: relationship}
    previous: <start>{subject:any_name}[이] [님|씨][은|는|이|가|<with>[는]] ((어떤|무슨) (관계|사이)|누구)<asks>
    match: <reply> <relation_word><reply_ends>
    examples:
      제 후배예요: {previous: '세진 씨는 누구인가요?', subject: 세진, content: 후배}
    counter_examples:
      몰라요: {previous: '세진 씨는 누구인가요?'}

  - id: ko.answer.food_allergy
    kind: fact
    scope: sentence
    set: {predicate: food_allergy}
    previous: {match: <allergy><asks>, optional: *whose}
    match: <reply> {content:foods}(<reply_ends>|[<topic>] (안 돼<casual>|안 됩니다))
    ignore: [negation, honorific]
    examples:
      네, 게요: {previous: '알레르기가 있으세요?', content: 게}
    counter_examples:
      없어요: {previous: '알레르기가 있으세요?'}

  - id: ko.answer.allergy
    kind: fact
    set: {predicate: allergy}
    previous: {match: <allergy><asks>, optional: *whose}
    match: <reply> {content:allergens}<reply_ends>
    examples:
      페니실린이요: {previous: '약물 알레르기가 있으세요?', content: 페니실린}
    counter_examples:
      아니요: {previous: '약물 알레르기가 있으세요?'}

  - id: ko.answer.condition
    kind: fact
    set: {predicate: condition}
    ignore: [honorific]
    previous: {match: (지병|질환|앓고|병력|건강 (문제|상태))<asks>, optional: *whose}
    match: <reply> {content:condition}<reply_ends>
    examples:
      천식이요: {previous: '지병이 있으신가요?', content: 천식}
    counter_examples:
      없습니다: {previous: '지병이 있으신가요?'}

  - id: ko.answer.symptom
    kind: fact
    set: {predicate: symptom}
    previous: {match: (증상|어디가 (아프|불편|안 좋))<asks>, optional: *whose}
    match: <reply> {content=<symptoms>}<reply_ends>
    examples:
      치통이요: {previous: '어디가 불편하세요?', content: 치통}
    counter_examples:
      치통이요: {previous: '어떤 단어를 찾아 드릴까요?'}

  - id: ko.answer.pet
    kind: fact
    set: {predicate: pet}
    previous: {match: (반려 동물|애완 동물|키우(시|세|고|는))<asks>, unless: 싶}
    match: <reply> {content=<pets>} [<pet_count>]<reply_ends>
    examples:
      네 토끼 한 마리요: {previous: '반려동물이 있으세요?', content: 토끼}
    counter_examples:
      토끼요: {previous: '어떤 반려동물을 키우고 싶으세요?'}

  - id: ko.answer.likes
    kind: fact
    scope: message
    set: {predicate: likes}
    ignore: [honorific]
    previous:
      match: (취미[가|는] (뭐|무엇|어떻게|있)|좋아하(는|시는) <word> [뭐|무엇|있]|(어떤|무슨) <word> [제일|가장] 좋아)<asks>
      optional: *whose
    match: <reply> {content:tastes_replied}<first_words_end>
    examples:
      볼링이요: {previous: '취미가 뭐예요?', content: 볼링}
    counter_examples:
      딱히 없어요: {previous: '취미가 뭐예요?'}

  - id: ko.answer.dislikes
    kind: fact
    scope: message
    set: {predicate: dislikes}
    previous: (싫어하(는|시는) <word>|(어떤|무슨) <word> [제일|가장] 싫어)<asks>
    match: <reply> {content:tastes_replied}<first_words_end>
    unless: ^<evasive>
    examples:
      당근이요: {previous: '싫어하는 채소가 있나요?', content: 당근}
    counter_examples:
      없어요: {previous: '싫어하는 채소가 있나요?'}

  - id: ko.answer.project
    kind: fact
    scope: message
    set: {predicate: project}
    previous: (어떤|무슨) (프로젝트|작업)[을|를] ... (하세요|하시|하고 계|진행|해)<asks>
    match: <reply> {content:project_replied}<first_words_end>
    examples:
      예약 앱이요: {previous: '어떤 프로젝트를 하고 계세요?', content: 예약 앱}
    counter_examples:
      비밀이요: {previous: '어떤 프로젝트를 하고 계세요?'}

  - id: ko.answer.reminder
    kind: fact
    scope: message
    set: {predicate: reminder}
    previous: (알림|리마인더|리마인드) (내용|문구)<asks>|(무엇을|뭘|뭐라고) (리마인드|상기)<asks>|<time_of_day>에 (무엇을|뭘) 알려 드릴까
    match: ^{content:errand}$
    unless: <evasive>|됐어|취소
    examples:
      분리수거 내놓기: {previous: '알림 내용은 뭘로 할까요?', content: 분리수거 내놓기}
    counter_examples:
      아니 됐어: {previous: '알림 내용은 뭘로 할까요?'}
