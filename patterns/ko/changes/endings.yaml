# What has stopped being true. The mark `ended` overrules the guards for negation and the past, so each template takes
# the whole of the first sentence, the only one in which a subject that is left out can be no one else.
language: ko
macros:
  as_for_me: ^[((<aside>|<me>|<my>|아|참|근데|맞다|안녕[하세요]|<laugh>)<pause>)+]
  told: /(?:(?=[\s~ㄱ-ㅣ]*(?:[.!\n]|\Z))|(?<=어|요|니다)(?=\s?[,~ㄱ-ㅣ\p{Extended_Pictographic}]))/
  no_more: (이제[는]|이젠|더 이상[은]|더는)
  gave_up: (그만 뒀|그만 두었|관뒀|접었|때려치웠|때려쳤)<ending>|(포기|중단)<did>
  went_away: (없어졌|사라졌|나았)<ending>|완치 (<became>|판정[을] 받았<ending>)
  turned_out: 알고 보니[까]|검사[를] (해 보니[까]|했더니|했는데|받아 보니[까]|결과)
  # All the ways in which an illness or an allergy is over, or never was.
  not_ill: >-
    [<topic>] ([다|싹|완전히|이제] (<went_away>)|(?<=<no_more> ...)<has_none>
    |(?<=<turned_out> ...)(아니래[요]|아니었<ending>|없대[요]|없었<ending>|<is_not>))<told>
  lovers: 여자 친구|남자 친구|여친|남친|애인

lexicons:
  status_endings:
    partnered: 헤어졌
    student: 졸업, 자퇴
    unemployed: 취업, 취직, 재취업
  # Eating meat again ends both diets; each takes one of the words, so that they are no rivals.
  meat_free: {비건: 고기, 채식: 먹}

cues:
  - {means: unsettled, reach: rest_of_clause, match: '<start>(거의|반쯤) [다] (갚|나았|없어|사라|완성|만들었|모았|끝)'}
  - {means: third_party, reach: rest_of_clause, match: '^<relations>[님](이|가|은|는) ... (해지|취소)<did>', kinds: [subscription]}

rules:
  - id: ko.ended.employer
    kind: employer
    marks: &ended [ended]
    owner: none
    scope: message
    previous: &not_of_another
      unless: <start>(<relations>|아드님|따님|그 분)[님|분][<topic>|께서[는]][요]<stop>/[^.!?]{0,40}\?/
    message: &unless_undone
      unless:
        - (다시|또) (만나|사귀|아프|아파|생겼|가입|구독)|재가입|재발|농담|장난|뻥
        - 예전|옛날|어릴|어렸을|년 전|작년|영화|드라마|게임|꿈(에|을|이)|거의|아마
    match:
      - <as_for_me> (사표[를] 냈<ending>|해고 <became>)<told>
      - <as_for_me> {company_name:known_company}[에|을|를] (다닌 적[이|은] 없<ending>|(?<=사실 ...)(?=안)<attends>)<told>
    examples: {사표 냈어: {}, 사실 네이버 안 다녀: {company_name: 네이버}}
    counter_examples: {동생이 사표 냈어: nothing}
  - id: ko.ended.location
    kind: life_situation
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    match: <as_for_me> {location=<places>}[에|에서] (산 적[이|은] 없<ending>|(?<=사실 ...)안 살아[요])<told>
    examples: {사실 부산 안 살아: {location: 부산}}
    counter_examples: {사실 주말엔 부산 안 살아: nothing}
  - id: ko.ended.status
    kind: life_situation
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 3
    match:
      - <as_for_me> [대학[교|원][을|를]] {status:status_endings}<did><told>
      - <as_for_me> (?<=<no_more> [<me>]){status:statuses}[<topic>] <is_not><told>
    examples: {드디어 취업했어: {status: unemployed}, 이제 학생 아니야: {status: student}}
    counter_examples: {고등학교 졸업했어: nothing}
  - id: ko.ended.couple
    kind: life_situation
    marks: *ended
    owner: none
    scope: message
    message: *unless_undone
    match: <as_for_me> (<lovers><with>|우리|저희) [<aside>+] {status:status_endings=헤어졌}<ending><told>
    examples: {여자친구랑 헤어졌어: {status: partnered}}
    counter_examples: {친구랑 역에서 헤어졌어: nothing}
  - id: ko.ended.relationship
    kind: fact
    set: {predicate: relationship}
    marks: *ended
    scope: message
    message: *unless_undone
    match: <as_for_me> {subject=<lovers>}<with> (?=[<aside>+] 헤어졌<ending><told>)
    examples: {남친이랑 어제 헤어졌어요: {subject: 남친}}
    counter_examples: {남친이랑 역에서 헤어졌어: nothing}
  - id: ko.ended.debt
    kind: debt
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    match: <as_for_me> <lender> ([<debts>[<topic>]] (상환[이] [다] 끝났<ending>|완제<did>)|(?<=에|한테)다 갚았<ending>)<told>
    examples: {신협 대출 상환 끝났어: {creditor: 신협}}
    counter_examples: {"신협 대출 상환 끝났나?": nothing}
  - id: ko.ended.savings
    kind: emergency_fund
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 3
    match: <as_for_me> <savings>[<topic>|<object>] ((다|전부|몽땅) (썼|써 버렸|떨어졌)|바닥났)<ending><told>
    examples: {비상금 다 썼어: {}}
    counter_examples: {비상금 거의 다 썼어: nothing}
  - id: ko.ended.pension
    kind: pension
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 16
    match: <as_for_me> (<pension>)[<object>] (해지<did>|납입[을] (<gave_up>))<told>
    examples: {연금 납입 중단했어: {}}
    counter_examples: {연금 해지할까: nothing}
  - id: ko.ended.subscription
    kind: subscription
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 3
    match: <as_for_me> {merchant=<merchants>}[<object>] 끊었<ending><told>
    examples: {넷플릭스 끊었어: {merchant: 넷플릭스}}
    counter_examples: {넷플릭스 끊을까: nothing}
  - id: ko.ended.goal
    kind: goal
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 12
    match:
      - <as_for_me> {description:fund}[<object>] 모으(는 (거|건|걸)|기[를]) (<gave_up>)<told>
      - <as_for_me> {description:fund}[<object>] 다 모았<ending><told>
    examples: {여행 자금 다 모았어: {description: 여행 자금}}
    counter_examples: {오늘 목표 달성했어: nothing}
  - id: ko.ended.diet
    kind: fact
    set: {predicate: diet}
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 12
    match:
      - <as_for_me> {content=<diets>}[<object>|<topic>] (<gave_up>|(?<=<no_more> ...)<is_not>)<told>
      - <as_for_me> [다시] {content:meat_free=고기}[<object>] [다시] 먹기 시작<did><told>(?<=다시 ...)
      - <as_for_me> [다시] 고기[<object>] [다시] {content:meat_free=먹}기 시작<did><told>(?<=다시 ...)
    examples: {이제 비건 아니야: {content: 비건}, 다시 고기 먹기 시작했어: {content: 채식}}
    counter_examples: {"비건 그만둘까?": nothing, 이제 고기 먹어: nothing}
  - id: ko.ended.pet
    kind: fact
    set: {predicate: pet}
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 12
    ignore: [idiom]
    match:
      - >-
        <as_for_me> [키우던] {content=<pets>}[<topic>|<object>] [<aside>+]
        (죽었|무지개 다리[를] 건넜|하늘 나라[로|에] 갔|세상을 떠났|입양 보냈)<ending><told>
    examples: {강아지가 무지개다리 건넜어: {content: 강아지}}
    counter_examples: {옆집 강아지가 죽었어: nothing}
  - id: ko.ended.symptom
    kind: fact
    set: {predicate: symptom}
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 12
    match:
      - <as_for_me> {content=<symptoms>}<not_ill>
      - <as_for_me> (?<=<no_more>) 다 나았<ending><told>
    examples: {두통이 없어졌어: {content: 두통}}
    counter_examples: {두통이 안 없어졌어: nothing}
  - id: ko.ended.condition
    kind: fact
    set: {predicate: condition}
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    match: <as_for_me> [<turned_out>] {content:condition}<not_ill>
    examples: {천식 완치됐어: {content: 천식}}
    counter_examples: {천식 없어: nothing}
  - id: ko.ended.food_allergy
    kind: fact
    set: {predicate: food_allergy}
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    match: <as_for_me> [<turned_out>] {content:foods} <allergy><not_ill>
    examples: {알고 보니 땅콩 알레르기 아니래: {content: 땅콩}}
    counter_examples: {땅콩 알레르기 없어졌으면 좋겠어: nothing}
  # With no allergen named, only the assistant's last message can say which is meant.
  - id: ko.ended.that_allergy
    kind: fact
    set: {predicate: food_allergy}
    marks: *ended
    owner: none
    scope: message
    previous: {match: "(^|/[:.]/) {content:foods} <allergy>", unless: <allergy> ... <allergy>}
    match: <as_for_me> <turned_out> <allergy><not_ill>
    examples: {알고 보니 알레르기 아니래: {previous: 땅콩 알레르기 조심하세요., content: 땅콩}}
    counter_examples: {알고 보니 알레르기 아니래: {previous: 꽃가루 알레르기 조심하세요.}}
  - id: ko.ended.allergy
    kind: fact
    set: {predicate: allergy}
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    match: <as_for_me> [<turned_out>] {content:allergens} <allergy><not_ill>
    examples: {꽃가루 알레르기 없어졌어: {content: 꽃가루}}
    counter_examples: {"꽃가루 알레르기 없어졌나?": nothing}
  - id: ko.ended.occupation
    kind: fact
    set: {predicate: occupation}
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 12
    match: <as_for_me> {content=<jobs>} [일][<object>] (<gave_up>|(?<=<no_more> ...)<is_not>)<told>
    examples: {간호사 그만뒀어: {content: 간호사}}
    counter_examples: {간호사 그만둘까: nothing, 간호사가 그만뒀어: nothing}
  - id: ko.ended.project
    kind: fact
    set: {predicate: project}
    marks: *ended
    owner: none
    scope: message
    previous: *not_of_another
    message: *unless_undone
    priority: 3
    match: >-
      <as_for_me> {content:project} [개발][<object>|<topic>] (다 만들었<ending>|(완성|출시)<did>|끝(났|냈)<ending>|<gave_up>)<told>
    examples: {가계부 앱 완성했어: {content: 가계부 앱}}
    counter_examples: {가계부 앱 거의 완성했어: nothing}
  - id: ko.ended.like
    kind: fact
    set: {predicate: likes}
    marks: *ended
    match: <as_for_me> (?<=<no_more> [<me>]){content:taste}[<object>] [별로] 안 좋아<does>$
    priority: 7
    examples: {이제 커피 안 좋아해: {content: 커피}}
    counter_examples: {"이제 커피 안 좋아해?": nothing}
