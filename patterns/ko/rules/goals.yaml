language: ko
macros:
  saving_up: >-
    (모으|저축하|저금하|붓|넣|들)<continuing>|(저축|저금)(<does>|을 시작<did>)|모아<casual>|모읍니다|(모을|저축할) (계획|예정|생각|작정|거)<is>
    |(모으|저축하)려([고] (해|합니다|하는데|하거든|함|한다)|고요|구요|구|고$|는데)|모으기 시작<did>|모으기로 <did>|적금[을] (들었|시작했)<ending>
    |(모아|저축해)야 (해|돼|합니다|됩니다|하는데|되는데|함)[요]<stop>|모으고 싶<ending>|(모으|저축하|붓|드)는 거<is>
    |(떼어|빼|넣어|모아) (놓|두)<continuing>
  some_money: >-
    [(<aside>|돈[을]|/[가-힣]{2,3}(?=\s적금)/|적금[을]|다달이|둘이[서]|(알바비|용돈|월급)[을|를]|/[가-힣]{2,3}[비금](?=\s\d)/|열심히|조금씩|꾸준히|차곡차곡|(매달|매월|한 달에|월) /[\d,]+ ?만? ?원?/[씩])+]
    [(?<!매달|매월|달에)<sum> [<roughly>+]] [<aside>|열심히|적금[을]]
  intends: (계획|예정|생각)<is>|(생각|계획) 중<is_or_ends>|기로 (마음먹었|결심했|다짐했)<ending>|는 게 계획<is>
  goal_kind: 올해|내년|새해|인생[의]|평생[의]|최종|장기|단기|(가장|제일) 큰|재정[적]|저축|오랜|첫 [번째]|1차|다음|유일한|작은|요즘|지금|최대
  # Aims that last, as against what someone wants today.
  life_goal:
    - (집|아파트|주택|자가|건물|땅|차|자동차|전기차)[을|를] [한 채|하나|한 대] (사|살|마련|장만|구입|구매|매수|짓|지을)
    - 내 집 마련|창업|개업|독립|귀농|귀촌|이민|유학|워홀|세계 (여행|일주)|조기 은퇴|은퇴|파이어|경제적 자유|이직|대학원[에] (가|갈|진학)|(자격증|면허|학위)[을|를] (따|딸|취득)
    - >-
      (가게|카페|식당|공방|회사)[을|를] [하나] (차리|차릴|열|내)|(빚|대출[금]|학자금)[을|를] [다|전부|모두|빨리] (갚|상환|청산)|(억|만 [원])[을|를] (모으|모을|만들|만드)|완주
      |마라톤[을|에] (뛰|뛸|나가|나갈|도전)
      |책[을] (내|낼|출간)

  # Whose aim it is: the speaker's, unless another noun stands before the word.
  others_aim: >-
    <start>(?!(<me>|<my>|<goal_kind>|<aside>|<own_aims>)[의|<space>중]<gap>)/[가-힣A-Za-z]+(?<![는은운한인된던게것걸을를이가기할면])\s/(목표|꿈)(는|은)
  finite: /(?:(?<![영투국본디웨])어|[좋많않같]아|[^올\s]해|[려워져돼네죠까면]|[고배아]파|[좋싶같]다|[아어해]서|(?<![려라광])고|[는은]데)$/

no_break:
  - (목표는|꿈은)요,<gap>
  - (위해서|싶어서)<gap>(?=<some_money> <saving_up>)

types:
  aim:
    longest: 60
    after: <lead_in_ends>
    max_words: 12
    reject: >-
      /\d\)/|^(<me>|<my>|<asides>|씨<topic>)<stop>(?!안에|까지|중|집|차|가게|사업|책|명의)|<not_a_value>(?<=<topic>)|<question_word>
      |<give>$
      |<demonstrative>(?!달|주|해)|^(돈|적금|비밀|문제|미정|뭐|요)$|/[할을하]게$|뿐$|겁니$/|/[돼개몽태]\S?꿈$/|싶다|칼퇴|도착$|지 않|/(?:[어아해]요|니다|[했었았]어|[진된]다?)$|^반대$/
      |/(?:[있없]어|^[크높낮많작멀]|(?:중요|필요|분명|확실|소박)하)$/
  named_aim: {like: aim, require: '^(?!... <finite>)', trim_start: 말하면}
  purpose:
    like: aim
    after: <lead_in_ends>|(<past_stem>어|아니고|경우[는|엔]|그냥|걍|(내|제) 돈으로)<gap>
    reject: >-
      ^(<me>|(?!내년|올해)<aside>)<stop>|<not_a_value>(?<=<topic>)|<question_word>|^(돈|적금)$|<demonstrative>|/\d[만천억 ]*원?$/
  fund:
    like: purpose
    max_words: 5
    reject: <not_a_value>(?<=<topic>)|^(<me>|<aside>|달|년)<stop>|<inflected>|(점심|밥|커피|술)값
    require: (밑천|자금|비용|경비|보증금|정착금|중도금|창업비|이사비|교육비|학원비|계약금|전세금|등록금|학비|종잣돈|종자돈|시드[머니]|목돈|여행비|유학비|수술비|값|잔금|노후 준비)$
  # The aim must be the last thing said, or "a table of my repayments" would be one.
  life_goal: {like: aim, require: '(<life_goal>)[/[가-힣]{1,3}/|<gap>/\S{1,4}/]$', is_not: sighs}

rules:
  - id: ko.goal.stated
    kind: goal
    match:
      - >-
        (목표|꿈|(?<=<my> [평생])소원|버킷 리스트|새해 다짐|goal) ((?<=(올해|내년|새해) 목표)<gap>|(는|은)[요[,]]|가|이(?!에요|야|다|고|었|라)|/:/) {description:named_aim}(<space>(거
        |것)<is_or_ends>|<space>겁니다|(?!니까|네|지만|며)<is>|$)
      - >-
        <start>{description:named_aim} (게|것이|것을|걸|거|이|가|을|를|<gap>(이게|그게)) [<my>] [<goal_kind>+] [<my>]
        ((목표|꿈|소원|(?<=(내|제) )계획)<is>|목표로 [열심히|돈[을]] (/[가-힣]{1,4}?/<continuing>|(저축|준비|공부) 중<plain_is>)
        |목표로 (삼았|잡았|정했|세웠)<ending>|목표$)
    optional: &target [<full_sum>, '<sum> [을|를] (모으|모을|만들|만드)']
    sentence: {optional: '/,/ [[목표] 금액[은]] <full_sum> [<roughly>] <is_or_ends>'}
    # A bare sum is the target of the goal before it.
    message: {unless: '<saving_up>[.|,] (<sum>[이|가] 목표|목표는 <sum> [<roughly>] <is_or_ends>)'}
    unless: >-
      <others_aim>|<start>(오늘|내일|이번 (주|판|스프린트)|아침|점심|저녁)(은|는)<gap>|여기서 목표|로또|목표가 (있|없)는|목표 (금액|액)|목표[는|가] ... (없(?!애)|아니|뭐|였|이었|달성했)|(꿈|소원)[은|이|을] ... (없|아니|뭐|였|이었|꿨|이상|생생|무서)|(이|그|이번) (프로젝트|글|함수|수업|코드
      |보고서|회의|작업)[의] 목표|(학습|수업|연구|실험|사업|캠페인|스프린트|정책|게임|매출|분기|팀|성능)[의] 목표|커버리지|응답 (시간|속도)|전환율
    examples:
      제 목표는 3년 안에 5천만 원 모으기예요: {description: 3년 안에 5천만 원 모으기, amount: 50000000}
      풀코스 완주하는 게 올해 목표야: {description: 풀코스 완주하는}
    counter_examples:
      내 목표가 뭐였지: nothing
      목표는 작게 잡는 게 좋아: nothing
      목표가 생기니까 좋네요: nothing
      중앙은행의 목표는 물가 안정이다: nothing

  - id: ko.goal.in_steps
    kind: goal
    scope: sentence
    match: >-
      (목표는|꿈은) {description:aim=/[^,]{2,25}?(?:고|[아어해]서|면서)\s[^,]{1,25}?[는기]/}(<space>(거|것)<is_or_ends>|(?<=기)<is_or_ends>)
    optional: *target
    unless: <others_aim>|목표는 /[^,]{1,25}?(?:[이있없]고|[이기거]고|라서)\s/
    priority: 10
    examples:
      내 목표는 대출 갚고 이사 가는 거야: {description: 대출 갚고 이사 가는}
    counter_examples:
      팀의 목표는 버그 잡고 출시하는 거야: nothing

  - id: ko.goal.sum_for
    kind: goal
    match: <start>{description:fund}<as> <sum> [<roughly>+] (모으|만드|마련하)(는 (게|것이|걸|것을)|기[가]) [<my>] [<goal_kind>] 목표(<is>|로)
    priority: 10
    examples:
      어학연수 비용으로 800만 원 모으는 게 목표야: {description: 어학연수 비용, amount: 8000000}
    counter_examples:
      어학연수 비용으로 800만 원 썼어: nothing

  - id: ko.goal.announced
    kind: goal
    scope: message
    match: >-
      목표[를|가] [(하나|새로)+] ((세웠|정했|생겼|잡았|있)<ending>|(추가|등록|설정)<do_it>) /[.:!,]/
      {description:aim=/[^.?!\n]{2,40}?/(기|<life_goal>)}[[,] <full_sum>][<is>](/[.!]/|<message_end>)
    optional: *target
    examples:
      목표가 하나 생겼어요. 가을까지 700만 원 모으기!: {description: 가을까지 700만 원 모으기, amount: 7000000}
    counter_examples:
      목표를 세웠어요. 계획 짜 줘: nothing

  - id: ko.goal.saving
    kind: goal
    match:
      - <start>{description:purpose=/.{1,50}?/(려고|려구|/[살갈할낼꿀릴들을]/(라고|라구|라꼬)|싶어서)} <some_money> [목표로] (<saving_up>|모으는 (중|즁))
      - <start>{description:purpose}[을|를] (위해[서]|위한 (돈|자금)[을]|목표로|목표 삼아|때문에|대비해서|대비로|용으로) <some_money> <saving_up>
      - >-
        <start>{description:fund}[<as>|<object>] <some_money> [[을|를] (목표로|목표 삼아)]
        (<saving_up>|(마련|준비)(하<continuing>|<space>중<is_or_ends>|하려[고] (해|합니다|하는데)*|해야 (해|돼|합니다|하는데)*))
      - <start>{description:purpose=/.{1,30}?/(살|갈|할|쓸|낼) 돈}[을] <some_money> <saving_up>
      - (모으|저축하|적금 (붓|드|넣))는 (이유|목적|돈)(는|은) [바로] {description:aim}(?<=/려는 거|[기련입비금행]/)<is>
    optional: (모으는|저축) 중[임|이야|이에요] <full_sum>$
    message:
      optional: ['목표 [금액|액] [<topic>|/:/] <sum>', '<sum> [<roughly>+] (목표<is>|필요(해|합|하거든)|있어야)']
    examples:
      노트북 사려고 200만 원 모으고 있어: {description: 노트북 사려고, amount: 2000000}
      유학 자금 모으는 중이에요: {description: 유학 자금}
    counter_examples:
      우표 모으고 있어: nothing

  - id: ko.goal.planned
    kind: goal
    match: >-
      <start>{description:life_goal} [하|할|을|를] (고 싶<ending>|<intends>|려고 (해<casual>|합니다|함|한다|하는데[요]|계획 중|준비 중)
      |(계획|준비)(하<continuing>|<space>중<is_or_ends>))
    optional: *target
    sentence: {unless: 로또|복권|당첨|오늘|당장|내일|그냥|아 진짜|다 때려|^(아|하|아오|나도)<stop>|싶다|(많으|있으|생기|벌)면}
    priority: 8
    examples:
      5년 안에 귀촌하고 싶어요: {description: 5년 안에 귀촌}
    counter_examples:
      떡볶이 먹고 싶어요: nothing

lexicons:
  own_aims: 운동, 다이어트, 공부, 독서, 재테크, 재무, 금융, 투자, 자산, 커리어, 건강, 개인[적], 진짜, 궁극[적], 상반기, 하반기, 년, 대, 달, 금년, 노후, 은퇴, 부부, 가족, 번째, 새, 큰, 주, 주요, 핵심, 차, 방학, 학기, 장래, 미래, financial
  # Said alone, these are a sigh and no plan.
  sighs: 은퇴, 이직, 이민, 독립, 파이어
