# A new value for what is known: put right straight after noteret's confirmation, or given as news.
language: ko
macros:
  noted: ^기억해 둘게요/:/
  # What the assistant went on to say holds no figure or question that the correction could be about.
  nothing_else: /\.(?:(?!알려|말씀|말해)[^\d?]){0,60}?/ [<any_help>] /\s*\Z/
  # 잘못 말했어 is no answer to a question, so it needs only that there be no other figure.
  no_other_sum: /\.(?:(?!얼마)\D){0,200}\Z/
  noted_sum: /[\d,.억만 ]{1,20}(?:원|달러)?/
  i_meant: >-
    ^[(아|어|헐)<pause>] ((앗|아니[요|다|야]|아뇨|미안[해|해요]|죄송[해요|합니다]|오타[야|였어|예요|네]|정정[할게|할게요|합니다]
    |잘못 (말했|썼|적었|쳤)<ending>|실수[야|했어]|/\S{1,12}(?: 원)?/ (아니라|아니고|말고))/[\s,.!:~ㅋㅎㅠ]*/)+
    |^(?=/.{1,20}/<as> (고쳐|정정|수정))
  is_meant: '[<is>|<as> (고쳐|정정해|수정해) [<give>]] /(?!.*\?)/<message_end>'

lexicons:
  birth_order: {1: "첫째, 첫 아이", 2: 둘째, 3: 셋째, 4: 넷째}

cues:
  - means: hedged
    reach: sentence
    match: 확실(하진|하지|하지는|치) 않|(내|제) 기억(으로는|으론|엔|에는|이 맞다면)|정확(하진|하지|하지는) 않
  - means: changed
    reach: sentence
    match: 팔아서|팔았|상속|물려받|갚아서|갚고|깎였|깎여서|밖에 안 남

rules:
  - id: ko.meant.income
    kind: income
    marks: &corrected [corrected]
    owner: none
    scope: message
    previous: <noted> [월|연|주] 소득 <noted_sum><nothing_else>
    match: &meant_sum <i_meant> <sum> <is_meant>
    examples: {아 잘못 말했어 380만원이야: {previous: "기억해 둘게요: 월 소득 350만 원.", amount: 3800000}}
    counter_examples: {아니 80만원: {previous: "기억해 둘게요: 월 소득 350만 원. 월세는 얼마예요?"}}
  - id: ko.meant.savings
    kind: emergency_fund
    marks: *corrected
    owner: none
    scope: message
    previous: <noted> 비상금 <noted_sum><nothing_else>
    match: *meant_sum
    examples: {아니 600만원: {previous: "기억해 둘게요: 비상금 500만 원.", amount: 6000000}}
    counter_examples: {600만원: {previous: "기억해 둘게요: 비상금 500만 원."}}
  - id: ko.meant.income_later
    kind: income
    marks: *corrected
    owner: none
    scope: message
    previous: <noted> [월|연|주] 소득 <noted_sum><no_other_sum>
    match: *meant_sum
    message: &surely_meant 잘못|오타|정정|아니라|아니고
    examples: {오타야 380만원: {previous: "기억해 둘게요: 월 소득 350만 원. 예산을 짜 드릴까요?", amount: 3800000}}
    counter_examples: {아니 50만원: {previous: "기억해 둘게요: 월 소득 350만 원. 월세 내세요?"}}
  - id: ko.meant.savings_later
    kind: emergency_fund
    marks: *corrected
    owner: none
    scope: message
    previous: <noted> 비상금 <noted_sum><no_other_sum>
    match: *meant_sum
    message: *surely_meant
    examples: {오타야 600만원: {previous: "기억해 둘게요: 비상금 500만 원. 계속할까요?", amount: 6000000}}
    counter_examples: {오타야 600만원: {previous: "기억해 둘게요: 비상금 500만 원. 빚은 550만 원이에요."}}
  - id: ko.meant.debt
    kind: debt
    marks: *corrected
    owner: none
    scope: message
    previous: <noted> (빚|{loan=<loans>}|{creditor:lender=/\S{1,20}/} 대출) <noted_sum><nothing_else>
    match: *meant_sum
    examples: {아니 350만원: {previous: "기억해 둘게요: 신협 대출 300만 원.", amount: 3500000, creditor: 신협}}
    counter_examples: {아니 35만원: {previous: "기억해 둘게요: 신협 대출 300만 원. 매달 30만 원씩 갚아 보세요."}}
  - id: ko.meant.age
    kind: life_situation
    marks: *corrected
    owner: none
    scope: message
    previous: <noted> /\d+/살<nothing_else>
    match: <i_meant> {age=/\d\d/} [살|세] <is_meant>
    examples: {앗 35살이야: {previous: "기억해 둘게요: 34살.", age: 35}}
    counter_examples: {아니 35: {previous: "기억해 둘게요: 기혼."}}
  - id: ko.meant.children
    kind: life_situation
    marks: *corrected
    owner: none
    scope: message
    previous: <noted> 자녀 /\d+/명<nothing_else>
    match: <i_meant> {children_count} [명] <is_meant>
    examples: {아니 셋이야: {previous: "기억해 둘게요: 자녀 2명.", children_count: 3}}
    counter_examples: {아니 셋이야: {previous: "기억해 둘게요: 자녀 2명. 몇 살이에요?"}}
  - id: ko.meant.location
    kind: fact
    marks: *corrected
    set: {predicate: location, subject: me}
    priority: 16
    scope: message
    previous: <noted> /[^.,\s]{1,20}(?<![은는])/ 거주<nothing_else>
    match: <i_meant> {content=<places>} <is_meant>
    examples: {부산 말고 울산: {previous: "기억해 둘게요: 부산 거주.", location: 울산}}
    counter_examples: {아니 됐어: {previous: "기억해 둘게요: 부산 거주."}}
  - id: ko.meant.employer
    kind: fact
    marks: *corrected
    set: {predicate: employer, subject: me}
    priority: 16
    scope: message
    previous: <noted> /[^.,\s]{1,20}(?<![은는])/ 근무<nothing_else>
    match: <i_meant> {content:known_company} <is_meant>
    examples: {아니 네이버야: {previous: "기억해 둘게요: 카카오 근무.", company_name: 네이버}}
    counter_examples: {아니 괜찮아: {previous: "기억해 둘게요: 카카오 근무."}}
  - id: ko.meant.name
    kind: fact
    marks: *corrected
    set: {predicate: name, subject: me}
    priority: 16
    scope: message
    previous: <noted> 이름 /[^.,]{1,20}/<nothing_else>
    match: <i_meant> {content=[<surname>]<first_names>} <is_meant>
    examples: {앗 오타 민서야: {previous: "기억해 둘게요: 이름 민수.", content: 민서}}
    counter_examples: {아니 고마워: {previous: "기억해 둘게요: 이름 민수."}}

  - id: ko.income.guessed
    kind: income
    marks: [hedged]
    match: <as_for_me> {period:period=월급|연봉}[<topic>] [<aside>+] <sum> [정도|쯤] (인 (것|거) 같<ending>|일 거<is>|일걸[요])$
    sentence: {unless: 내년|다음|앞으로|곧|되면|하면}
    examples: {월급이 380만원인 것 같아: {amount: 3800000, period: month}}
    counter_examples: {내년 연봉은 5천만원일 거야: nothing}
  - id: ko.children.born
    kind: life_situation
    marks: [changed]
    owner: none
    scope: message
    match: >-
      <as_for_me> [(아내|와이프)가] {children_count:birth_order}[<topic>|<object>] [<aside>+] ((태어났|낳았)<ending>|출산<did>)<told>
    sentence:
      match: 드디어|방금|오늘|어제|지난 (주|달)|이번|얼마 전|최근
      unless: '<digit> 년|작년|년 전|살에|살 때|<relations>(이|가|는|은|네)<stop>(?<!째가|아이가|아내가|와이프가)'
    examples: {지난주에 셋째 낳았어요: {children_count: 3}}
    counter_examples: {언니가 셋째 낳았어: nothing}
