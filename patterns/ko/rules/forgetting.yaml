# Requests to forget. They delete, so each names what is to go: a bare 잊어 ("never mind") matches nothing.
language: ko
macros:
  forget: '[다|전부|모두|싹|그냥|이제|좀]+ <forget_verb>|<forget_verb>'
  forget_verb: >-
    ((잊어|까먹어) [버려] (<give>|라)|(?<=(은|는|건|대해[서]) [다|전부|그냥|이제])잊어 [버려]|잊으세요|(기억|메모리)에서 (지워|삭제해|빼) [<give>]
    |기억하지 (마[요|세요]|말아 <give>))$
  erase: '[다|전부|모두|싹|좀] (지워|삭제해|없애) [버려] [<give>|라]$'
  what_you_know: (에 (대한|관한|대해[서]|관해[서])|관련[된|한]) [(아는|기억하는|저장된|저장한|알고 있는|기억하고 있는)] [모든] [거|것|건|걸|기억|정보|내용][<object>]
  lead_in: ^[(<asides>|<from_now_on>|<me>)+]

types:
  remembered_words:
    longest: 40
    max_words: 4
    reject: '<not_a_value>(?<!<first_names>[이]|<relations>)|<demonstrative>|^(<my>|모든|방화벽)$'

lexicons:
  forgettable:
    employer: 직장, 회사, 근무지, 어디서 일하는지, 어디 다니는지, 어디에서 일하는지, 다니는 회사
    location: 사는 곳, 주소, 거주지, 어디 사는지, 어디에 사는지
    age: 나이, 몇 살인지
    status: 결혼 [여부], 혼인 상태, 결혼했다는 거
    children_count: 자녀 [수], 애가 몇인지, 아이[들], 애들
    income: 월급, 연봉, 소득, 수입, 급여, 얼마 버는지
    emergency_fund: 비상금, 저축[액], 모은 돈
    debt: 빚, 대출, 부채
    pension: 연금
    goal: 목표
    name: 이름
    nickname: 별명
    birthday: 생일, 생신
    occupation: 직업
    food_allergy: 음식 알레르기, 알레르기, 알러지
    condition: 지병, 질환, 병력
    health: 건강
    finance: 재정, 금융, 재무, 돈, 자산
    diet: 식단
    pet: 반려동물
    likes: 취미, 취향
    reminder: 리마인더
    language_preference: 언어 설정

rules:
  - id: ko.forget.topic
    kind: forget
    match:
      - <lead_in> [<my>] {target:forgettable} [<what_you_know>|(정보|얘기|이야기|기록)][<object>] <forget>
      - <lead_in> (내|제)[가] {target:forgettable} (<what_you_know>|(정보|기록)[<object>]) <erase>
      - <lead_in> [<my>] {subject=<relations>|<first_names>}[이][의|가] {target:forgettable} [정보][<object>] <forget>
    priority: 41
    examples:
      내가 어디 사는지 잊어 줘: {target: location}
      수빈이 생일은 잊어 주세요: {target: birthday, subject: 수빈}
    counter_examples:
      내 생일 잊지 마: nothing
      나이를 자꾸 잊어: nothing

  - id: ko.forget.rule
    kind: forget
    set: {target: rule}
    match: <lead_in> {words:remembered_words} [관련|에 대한] (규칙|룰|피드백)[<object>] (<forget>|(?<=(은|는) )<erase>)
    priority: 41
    examples:
      이모지 규칙은 잊어 줘: {target: rule, words: 이모지}
    counter_examples:
      이모지 규칙 잊지 마: nothing

  - id: ko.forget.statement
    kind: forget
    match: ^[<asides>+] {statement:free=/.{2,80}?[다라]/}(는|고 한|고 했던) (거|것|건|걸|사실|말|얘기)[<object>] <forget>
    priority: 43
    examples:
      내가 재즈 좋아한다는 거 잊어 줘: {statement: 내가 재즈 좋아한다}
    counter_examples:
      내가 재즈 좋아한다는 거 잊지 마: nothing

  - id: ko.forget.debt
    kind: forget
    set: {target: debt}
    match: <lead_in> [<my>] {words:lender}[에|<to_person>] [진|받은] (빚|대출)[<object>] <forget>
    priority: 42
    examples:
      신협 대출은 잊어 줘: {target: debt, words: 신협}
    counter_examples:
      신협 대출 잊지 마: nothing

  - id: ko.forget.words
    kind: forget
    match: <lead_in> [<my>] {words:remembered_words}[이]<what_you_know> (<forget>|(?<=기억[<object>])<erase>)
    examples:
      태호에 대한 건 다 잊어 줘: {words: 태호}
    counter_examples:
      그건 그냥 잊어: nothing

  - id: ko.forget.everything
    kind: forget
    set: {everything: true}
    match:
      - <lead_in> (나|저)<what_you_know> (<forget>|<erase>)
      - <lead_in> (내|제|모든|저장된) [모든] (기억|메모리|정보)[<object>] (?=다|전부|모두|싹)(<forget>|<erase>)
      - <lead_in> (내|제) (데이터|개인 정보)[<object>] (<forget>|<erase>)
      - ^(모든 (걸|것을|기억을)|전부 [다]|모두|싹 다|다) (잊어 <give>|잊으세요)$
    priority: 42
    examples:
      나에 대한 거 전부 잊어 줘: {everything: true}
    counter_examples:
      다 잊어버렸어: nothing
