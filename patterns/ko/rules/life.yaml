# Age, marital and working status, and children.
language: ko
macros:
  children: 아이[들]|(초등학생|초딩|중학생|고등학생)(?=<gap>(하나|둘|셋) (키|둔))|애[들]|자녀|자식|애기|아기|아들|딸|꼬맹이
  raises: >-
    [<not>] (키워<casual>|(키웁니다|키움|키운다|기릅니다|길러[요])<settled>|(키우|기르|길르)<vowel_ending>|키운 <for_a_while>
    |키우는 (<self_noun>|(엄마|아빠|집사|견주)))
  has_children: >-
    [명] [<topic>|<object>|이나] (<has>|<is>|$|<raises>|(둔|있는) [<word>] (엄마|아빠|가장|부모|<self_noun>)|두<continuing>
    |(뒀|두었)<ending>|(엄마|아빠|맘|워킹맘)|딸린|(데리고|데꼬) 살*|낳았<ending>|돼<casual>|됩니다|뿐<is>|(?=<places>))
  some_children: (아들|딸)[이] (하나|둘|셋|한 명|두 명|<digit>명)[이랑|랑|에]
  age_ends: >-
    (<is>|$|<topic> <became>|<became>|먹었<ending>|먹은(?![<word>] (<pets>|<relations>))|먹고<stop>|(노인|늙은이|할머니|할아버지|남성|여성|주부
    |가장
    |청년)<is>
    |(?=<genders>|<statuses>|<places>|[<word>] <jobs><is_or_ends>|<digit>
    |<children>[<topic>] (하나|둘|셋|한|두|세|<digit>|없)|<pay>|[<word>] (사는|다니는)))

rules:
  - id: ko.age
    kind: fact
    set: {predicate: age}
    gap: <only_asides>
    match:
      - '[<my>] [(나이|연세) [<topic>|/:/]] [올해|만[으로]|한국 나이로] <age_in_years> (살|쨜) <age_ends>'
      - '[<my>] [(나이|연세) [<topic>|/:/]] [올해|만[으로]|한국 나이로] (?=<digit>)<age_in_years> 세 <age_ends>'
      - >-
        [<my>] [(나이|연세) [<topic>|/:/]] <value_start>{content:round_years}(<is>|<link>라$|<topic> <became>
        |<gap><amounts_to>
        |<gap>(먹은|먹고<stop>|먹었<ending>|(?=노인|아재|할머니<is>|<genders>|<statuses>|<jobs>)))
      - '[<my>] (나이|연령) [<topic>|/:/] [올해|만] <age_in_years><is_or_ends>'
      - <my> 나이 [<aside>] <age_in_years> [살]에<stop>
      - (<me>|올해[로]) {content:years=<digit><digit>}<is>
      - 올해 {content:years=<digit><digit>|(이|삼|사|오|육|칠|팔|구)십[일|이|삼|사|오|육|칠|팔|구]}/(?<!이)/<is_or_ends>
      - (^|올해|<me>) {content:round_years}$
      - /(?<=아직\s|올해\s|이제\s|[은는]\s|^[나저난전]\s)/{content:years=열(다섯|여섯|일곱|여덟|아홉)}(<is>|이라$|<gap>(?=<statuses>))
    previous: {unless: (<start><pets>|<other_people>) ... <asks>}
    # With nobody named, an age under ten is not the writer's.
    sentence: {unless: '^[<aside>+] (다섯|여섯|일곱|여덟|아홉|/\d/) 살(<is>|이고)'}
    unless: 내년|<start>(곧|낼모레)<gap>(?!... 인<gap>)|차이|/[던았었렸]/ (때|해|일)|였|연상|연하|위<is>|아래<is>|어려|많<ending>
    examples:
      올해 마흔세 살입니다: {age: 43}
      조카가 6살이야: {subject: 조카, content: 6}
    counter_examples:
      우리 강아지는 12살이야: third_party
      일곱 살이에요: nothing

  - id: ko.age.before_the_person
    kind: fact
    set: {predicate: age}
    match: <age_in_years> (살|(?<=<digit>)세) [짜리|된|난|먹은|되신|이신|인] (?!<relations> (엄마|아빠|맘))<described_kin>
    ignore: [question]
    unless: >-
      <relations>(은|는|이|가) <age_in_years> 살<gap><relations>(은|는)|<duration>|차이|위|아래|터울|/\d ?살,? ?\d/|(나|저)(는
      |도) <age_in_years>|<relations><is>
    examples:
      여섯 살짜리 조카랑 갈 만한 곳 있을까: {subject: 조카, content: 6}
    counter_examples:
      여섯 살 아이 권장 수면 시간 알려줘: nothing

  - id: ko.status
    kind: life_situation
    match: >-
      <value_start>{status:statuses}(<is>|[<topic>] (<became>|된 <for_a_while>)|<as> [<how_long>]
      ((일하|지내|살|활동하|뛰)<continuing>
      |먹고 <lives>|일<does>|(일한|지낸|산) <for_a_while>|전향<did>)|하<continuing>|<space><duration> (차|째)
      |<gap>(?=<genders>|<statuses>|<places>|<digit>(?!/\d* ?[명분]/)|(?<!학생|딩)<children>|[<word>] <jobs>)
      |/(?<=\S\s\S{1,10}|혼|돌싱|무직)/$|[<link>]라<stop>|(으로|로)서|인 (게|거|건|걸)<stop>|신분<is>|생활 (중|<duration>))
    unless: (오늘[은|만]|사이즈|침대|골프|앨범|핸디[캡]|랭크|객실|방[은]) (솔로|싱글)|(둘|셋|넷|모두) 다 <statuses>(?<=생|딩)
    examples:
      저 대학원생인데요: {status: student}
    counter_examples:
      사촌은 대학원생이야: third_party

  - id: ko.status.by_verb
    kind: life_situation
    match:
      - >-
        <value_start>{status:status_verbs}[은|는|도|만] (<did>|한 (<self_noun>|<for_a_while>|(후|뒤)[로]<stop>)
        |<gap>(후|이후)[로]<gap>(?=혼자)|<space><duration> 차|<gap>상태<is>)
      - <start>{status:status_activities}(하<continuing>|<space>중<is_or_ends>|<does>)
      - <start>{status:status_phrases}(<ending>|<is>|$)
      - <start>{status:status_under_way}(<continuing>|고<gap>[<aside>] (일<does>|<lives>))
      - <start>{status:status_since} <for_a_while>
      - <start>{status:status_means}<as> [<how_long>] (일(<does>|한 <for_a_while>)|뛰<continuing>|[먹고] <lives>)
    unless:
      - <start>(?!<relations>|<first_names>|사람|분|남자|여자|첫사랑|연하|연상|외국인|씨)/[가-힣]{1,5}?/<with> (결혼|연애|동거|이혼)
      # One also retires from a game or a fandom.
      - <start>(?!<aside><stop>|<me><stop>|정년|조기|완전|회사|직장|공직|교직|<relations>)/[가-힣]{1,6}(?<![에서고로은는도이가전말초년월])/<gap>은퇴
    # 하고 has no tense of its own: 은퇴하고 귀농할 거야 tells of a plan.
    sentence:
      unless: <status_verbs>(하고|한 (후|뒤)|<gap>후)<gap><until_chain_end>(<not_yet>|/[을할갈살] (?:거|생각|계획|예정)|꿈|목표|려고/)
    priority: 11
    examples:
      재작년에 결혼했습니다: {status: married}
      요즘 구직 중이에요: {status: unemployed}
    counter_examples:
      결혼하고 싶다: nothing
      결혼하고 집 사려면 얼마 필요해?: nothing

  - id: ko.status.widowed
    kind: life_situation
    set: {status: widowed}
    owner: none
    match: >-
      ^[(<me>|<my>|<aside>|<duration> 전에)+] (남편|아내|집사람|영감|바깥양반|할멈|마누라|와이프|신랑)[을|를|이|가|은|는]
      [(<aside>|<duration> 전에|사고로|병으로|암으로)+]
      (먼저 (보내고|보냈|보낸|가고|갔|떠나|떠났)|여의|여읜|떠나보|세상[을] (떠|뜬|떴)|하늘[나라]로 (가|갔|간|떠|보)|돌아가(시고|신|셨)|죽고)
    sentence: {unless: '<not_yet>|꿈|(출근|공항|집에|집으로|차로|택시|여행|친정|시댁|저는 (나중|뒤|내일))'}
    message: {match: 혼자|홀로|사별|기일|제사|세상|여의|여읜|하늘|떠나보|유족|돌아가|적적}
    examples:
      집사람 먼저 보내고 혼자 지냅니다: {status: widowed}
    counter_examples:
      아내 먼저 보내고 저는 내일 출발해요: nothing

  - id: ko.status.living_together
    kind: life_situation
    set: {status: partnered}
    match: >-
      (여자 친구|남자 친구|여친|남친|애인)<with> ((같이|함께|둘이) <lives>|[<how_long>] (사귀|만나)<continuing>|(사귄|만난) <for_a_while>)
      |(사귀는|만나는|사귄) (사람|남친|여친|남자 친구|여자 친구|애인)[이|가|은|는] <has>
    examples:
      남자친구랑 같이 살고 있어요: {status: partnered}
    counter_examples:
      남자친구랑 같이 살고 싶어요: nothing

  - id: ko.status.student
    kind: life_situation
    set: {status: student}
    match:
      - <start>(대학[교|원]|고등학교|중학교|로스쿨|의대|<syllables>대학교)[에|을|를] <attends>
      - (대학[교]|고등학교|중학교|학부|학과|<start><syllables>(과|대)|컴공|전공) <digit> 학년(<is>|$)
      - <start>(나|저|난|전)[는] [<aside>] <digit> 학년<is>
    examples:
      지금 대학교 2학년이에요: {status: student}
    counter_examples:
      조카는 대학교 다녀: third_party

  - id: ko.children
    kind: life_situation
    match:
      - <value_start><children>[<topic>|<object>|/:/] [<aside>] {children_count} <has_children>
      - <start>쌍둥이 {children_count} <has_children>
      - >-
        <start>{children_count=한|두|세|네|다섯} (아이|자녀|딸|아들|명의 (아이|자녀))[의|를|을|가] (엄마|아빠|아버지|어머니|<raises>|<has>|둔
        |두<continuing>)
      - <start>{children_count:sets_of_children}([<topic>|<object>] (?!<is>|$|하나)|<space>하나) <has_children>
    sentence: {unless: '(아들|딸)[이] (하나|둘|셋|한 명|두 명|<digit> [명]) [,|이랑|랑|에|과|하고|이고|있고] (아들|딸)'}
    # Children who are merely somewhere, or in someone's care, and the children of a node.
    unless: >-
      <start>(?![<my>] (집|슬하|밑|사이|나이|가정)|<aside>|<places>)/[가-힣]{1,6}(?<![차살년월둘셋명]|하나)/(에[는]|엔|마다)<gap><children>
      |(돌볼|돌보는|맡은|가르치는|데려갈|오는|남은|받는)<gap><children>
    message: {unless: '(어른|성인) (하나|둘|셋|넷|한|두|세|네|<digit>)|일행|인원|노드|<start>트리|컴포넌트|프로세스|엘리먼트'}
    examples:
      아이가 두 명 있습니다: {children_count: 2}
      세 아이 아빠예요: {children_count: 3}
    counter_examples:
      언니는 애가 셋이야: third_party
      놀이터에 아이가 셋 있어요: nothing

  - id: ko.children.summed
    kind: life_situation
    scope: sentence
    match: >-
      <start>{children_count:sons_and_daughters=<some_children>[,] <some_children>|<digit>남 <digit>녀} <has_children>
    examples:
      딸 둘, 아들 하나 키워요: {children_count: 3}
    counter_examples:
      딸 둘 아들 하나 있으면 좋겠다: nothing

  - id: ko.children.none
    kind: life_situation
    set: {children_count: 0}
    match: >-
      <start>((아이|애|자녀|자식)(는|은|도|/:/)|자녀[가]|(?<=(저는|저희는|우리는|나는|부부는|아직) )(아이|애)가) <nothing_at_all>|딩크[족|부부]<is>
      |무자녀<is_or_ends>|<start>(아이|애|자녀|자식) (없는 [<word>] (부부|집|맞벌이|가정)<is>|없이 (둘이[서]|부부만) <lives>)
    examples:
      아이는 아직 없어요: {children_count: 0}
    counter_examples:
      형은 애는 없어: third_party

lexicons:
  status_verbs:
    married: 결혼, 재혼, 혼인 신고
    engaged: 약혼
    divorced: 이혼
    widowed: 사별
    retired: 은퇴, 정년 퇴직, 정년 퇴임, 명예 퇴직
    unemployed: 실직
  status_activities:
    partnered: 동거, 연애
    unemployed: 구직[ 활동], 취준, 취업 준비, 백수 생활
    student: 재학, 휴학, (대학|대학원) (생활|공부), 유학, (석사|박사)[ 과정]
    self_employed: 자영업, (개인|내|제) 사업, 프리랜서[ 일| 생활]
    engaged: 결혼 준비
    retired: 연금 생활, 은퇴 생활
  status_phrases:
    partnered: (여자 친구|남자 친구|여친|남친|애인)[가|이|는|은] (있|생겼)
    unemployed: (직장|일자리)[을|를] 잃었, (해고|권고 사직)[를|을] 당했, (직업|일자리|직장)[이|은|가] 없
    married: 장가[를] (갔|들었), 시집[을] (갔|왔), [결혼]식[을] 올렸
    retired: (정년|정년 퇴직)[을] (맞았|채웠|마쳤), (현직|일선|교단|공직)에서 물러났
    divorced: 갈라섰, 이혼 도장 찍었
    self_employed: '[개인] 사업자[를] (냈|등록했)'
  status_since:
    married: '[결혼]식[을] 올린, 시집온, 장가간'
    divorced: 갈라선
    self_employed: (내|제) (가게|사업)[를|을] (한|시작한|차린|연), 사업자[를] 낸
  status_under_way:
    self_employed: '[개인] 사업자[를] 내'
    unemployed: 실업 급여[를] (받|타)
    student: (석사|박사) 과정[을] 밟
  status_means: {self_employed: 프리, retired: "연금, 퇴직 연금, 국민연금"}
  sets_of_children: {1: "외동, 외동딸, 외동아들", 2: "쌍둥이, 남매, 연년생", 3: "삼 남매, 세 쌍둥이, 삼 형제, 세 자매", 4: 사 남매}
  sons_and_daughters:
    2: (아들|딸)[이] (하나|한 명|1명)[랑|에] (아들|딸)[이] (하나|한 명|1명), 1남 1녀
    3: (아들|딸) (하나|한 명|1명)[랑|에] (아들|딸) (둘|두 명|2명), (아들|딸) (둘|두 명|2명)[이랑|에] (아들|딸) (하나|한 명|1명), 1남 2녀, 2남 1녀
    4: (아들|딸) 둘[이랑|에] (아들|딸) 둘, (아들|딸) 하나[랑|에] (아들|딸) 셋, (아들|딸) 셋[이랑|에] (아들|딸) 하나, 2남 2녀, 1남 3녀, 3남 1녀
