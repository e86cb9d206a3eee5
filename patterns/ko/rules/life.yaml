language: ko
macros:
  lives: >-
    [<not>] ((살아|살어|사라|사러)<casual>|살앙|(삽니(다|당|더)|산다|살음|삼$|산답니다|사는데[요]|사는 중<is_or_ends>|사<honorific>)<settled>
    |살<vowel_ending>|산 <for_a_while>|사는 <self_noun> |(거주|자취|생활)(<does>|하는 <self_noun>|<space>중인 <self_noun>)
    |거주(<stop>|<is>)|지내<continuing>)
  in_a_home: >-
    (<aside>|<duration> (째|동안|넘게)|<relations>[님][들]<with>|가족<with>|둘이[서]|(원룸|투룸|아파트|오피스텔|빌라|주택|기숙사|고시원|본가)[에서|에]
    |(월세|전세|자가)[로]|[<word>] (아파트|빌라|원룸|오피스텔|주택|시골|마을|외곽|시내)에[서]|<pets><with>|[신혼|전셋|월셋]집[을] (얻어|구해|사)[서])+
  moved: (이사|이주|이민)[를] (<did>|(왔|갔|오셨|가셨)<ending>|옴|온 <for_a_while>)
  children: 아이[들]|애[들]|자녀|자식|애기|아기|아들|딸|꼬맹이
  raises: >-
    [<not>] (키워<casual>|(키웁니다|키움|키운다|기릅니다|길러[요])<settled>|(키우|기르|길르)<vowel_ending>|키운 <for_a_while>
    |키우는 (<self_noun>|(엄마|아빠|집사|견주)))
  has_children: >-
    [명] [<topic>|<object>|이나] (<has>|<is>|$|<raises>|(둔|있는) [<word>] (엄마|아빠|가장|부모|<self_noun>)|두<continuing>
    |(뒀|두었)<ending>|(엄마|아빠|맘|워킹맘)|딸린|(데리고|데꼬) 살*|낳았<ending>|(?=<places>))
  some_children: (아들|딸)[이] (하나|둘|한 명|두 명|<digit>명)[이랑|랑|에]
  age_ends: >-
    (<is>|$|<topic> <became>|<became>|먹었<ending>|먹은|(?=<genders>|<statuses>|<places>|[<word>] <jobs><is_or_ends>|<digit>
    |<children>[<topic>] (하나|둘|셋|한|두|세|<digit>|없)|<pay>|[<word>] (사는|다니는)))

rules:
  - id: ko.location
    kind: fact
    set: {predicate: location}
    match:
      - >-
        <value_start>/(?=.{2,45}?(?:살|삽|산[다답]|사[는세셔시십신심라러]|거주|자취|생활|지내))/{content:place} [쪽|근처|인근] [에서|에|서|<as>]
        [(내려|올라|건너|이사|들어) 와[서]] [<in_a_home>] (?=[<not>] <living>)<lives>
      - <value_start>{content:place}[에서|에] (?=산 지)산 <for_a_while>
      - >-
        <value_start>{content:place} [쪽](<as>|에) [<aside>] (<moved>|(정착|전입)<did>|자리[를] 잡았<ending>
        |(집을 (구했|얻었)|터를 잡았)<ending>)
      - <start>{content:place} ((주민|시민|구민|도민|거주자|거주민|토박이|자취생)<is>|(살이|생활) (중<is_or_ends>|<duration>|하<continuing>))
      - <start>{content:place}[에] (사는|살고 있는|사시는) [<my>] <relations>[님]<subject_mark>
      - /(?<=\S[은는]\s)/{content:place}[에] 사는(?=[<my>] [<word>] <relations>[님]<plain_is>$)
      - >-
        <start>[<my>] ((집|자취방|신혼집)(은|이)|(거주지|주소|사는 (곳|데|동네|지역)|거주 지역) (은|는|이|가|/:/)) {content:place} [쪽]
        (<is_or_ends>|에 <has>)
    examples:
      경기도 파주시에 살고 있습니다: {location: 경기도 파주시}
      이모는 여수 사셔: {subject: 이모, content: 여수}
    counter_examples:
      여수에 살고 싶어: nothing
      예전에 여수 살고 회사도 거기였어: past

  - id: ko.age
    kind: fact
    set: {predicate: age}
    gap: <only_asides>
    match:
      - '[<my>] [(나이|연세) [<topic>|/:/]] [올해|만[으로]|한국 나이로] <age_in_years> (살|쨜) <age_ends>'
      - '[<my>] [(나이|연세) [<topic>|/:/]] [올해|만[으로]|한국 나이로] (?=<digit>)<age_in_years> 세 <age_ends>'
      - >-
        [<my>] [(나이|연세) [<topic>|/:/]] <value_start>{content:round_years}(<is>|<topic> <became>|<gap><became>
        |<gap>(먹은|먹었<ending>|(?=<genders>|<statuses>|<jobs>)))
      - '[<my>] (나이|연령) [<topic>|/:/] [올해|만] <age_in_years><is_or_ends>'
      - (<me>|올해) {content:years=<digit><digit>}<is>
      - 올해 {content:years=<digit><digit>|(이|삼|사|오|육|칠|팔|구)십[일|이|삼|사|오|육|칠|팔|구]}/(?<!이)/<is_or_ends>
      - (^|올해|<me>) {content:round_years}$
    previous: {unless: (<start><pets>|<other_people>) ... <asks>}
    unless: 내년|차이|연상|연하|위<is>|아래<is>|어려|많<ending>
    examples:
      올해 마흔세 살입니다: {age: 43}
      조카가 6살이야: {subject: 조카, content: 6}
    counter_examples:
      우리 강아지는 12살이야: third_party

  - id: ko.status
    kind: life_situation
    match: >-
      <value_start>{status:statuses}(<is>|[<topic>] (<became>|된 <for_a_while>)|<as> (일하|지내|살|활동하)<continuing>|<as> 먹고
      <lives>
      |<as> 일<does>|하<continuing>|<gap>(?=<genders>|<statuses>|<places>|<digit>|(?<!학생|딩)<children>|[<word>] <jobs>)
      |/(?<=\S\s\S{1,10}|혼|돌싱|무직)/$|[<link>]라<stop>|(으로|로)서|인 (게|거|건|걸)<stop>|신분<is>|생활 (중|<duration>))
    examples:
      저 대학원생인데요: {status: student}
    counter_examples:
      사촌은 대학원생이야: third_party

  - id: ko.status.by_verb
    kind: life_situation
    match:
      - <value_start>{status:status_verbs}[은|는|도|만] (<did>|한 <self_noun>|<space><duration> 차)
      - <start>{status:status_activities}(하<continuing>|<space>중<is_or_ends>|<does>)
      - <start>{status:status_phrases}(<ending>|<is>|$)
    unless:
      - (일|회사|게임|음악|술)<with> 결혼
      # One also retires from a game or a fandom.
      - <start>(?!<aside><stop>|<me><stop>|정년|조기|완전|회사|직장|공직|교직|<relations>)/[가-힣]{1,6}(?<![에서고로은는도이가전말초년월])/<gap>은퇴
    examples:
      재작년에 결혼했습니다: {status: married}
      요즘 구직 중이에요: {status: unemployed}
    counter_examples:
      결혼하고 싶다: nothing

  - id: ko.status.living_together
    kind: life_situation
    set: {status: partnered}
    match: >-
      (여자 친구|남자 친구|여친|남친|애인)<with> ((같이|함께|둘이) <lives>|[<how_long>] (사귀|만나)<continuing>|(사귄|만난) <for_a_while>)
    examples:
      남자친구랑 같이 살고 있어요: {status: partnered}
    counter_examples:
      남자친구랑 같이 살고 싶어요: nothing

  - id: ko.status.student
    kind: life_situation
    set: {status: student}
    match:
      - <start>(대학[교|원]|고등학교|중학교|로스쿨|의대|<syllables>대학교)[에|을|를] <attends>
      - (대학[교]|고등학교|중학교|학부|학과|<start><syllables>과) <digit> 학년<is>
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
      - <start>{children_count:sets_of_children}([<topic>|<object>] (?!<is>|$)| 하나)<has_children>
    sentence: {unless: '(아들|딸)[이] (하나|둘|셋|한 명|두 명|<digit> [명]) [,|이랑|랑|에|과|하고|이고] (아들|딸)'}
    examples:
      아이가 두 명 있습니다: {children_count: 2}
      세 아이 아빠예요: {children_count: 3}
    counter_examples:
      언니는 애가 셋이야: third_party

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
      |무자녀<is_or_ends>
    examples:
      아이는 아직 없어요: {children_count: 0}
    counter_examples:
      형은 애는 없어: third_party

lexicons:
  # Spelled out for the prefilter, since 살 and 사 alone are everywhere.
  living: >-
    살아, 살어, 살앙, 사라요, 사러요, 살고, 살구, 살거, 살지, 살진, 살면, 살잖, 살죠, 살며, 살음, 살게, 살긴, 살다, 삽니, 산다, 산답, 사는, 사세, 사셔, 사시, 사십, 사신, 사심,
    거주,
    자취, 생활, 지내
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
    self_employed: 자영업, 개인 사업, 프리랜서 (일|생활)
    engaged: 결혼 준비
    retired: 연금 생활, 은퇴 생활
  status_phrases:
    partnered: (여자 친구|남자 친구|여친|남친|애인)[가|이|는|은] (있|생겼)
    unemployed: (직장|일자리)[을|를] 잃었, (해고|권고 사직)[를|을] 당했, 직업[이|은] 없
    married: 장가[를] 갔, 시집[을] 갔, 결혼식[을] 올렸
    divorced: 갈라섰, 이혼 도장 찍었
    widowed: (남편|아내|집사람)[을|를] [먼저] (여의었|떠나보냈|여의|떠나보내), (남편|아내|집사람)(을|를) 먼저 보내
    self_employed: 사업자[를] 냈
  sets_of_children: {1: "외동, 외동딸, 외동아들", 2: "쌍둥이, 남매, 연년생", 3: "삼 남매, 세 쌍둥이, 삼 형제, 세 자매", 4: 사 남매}
  sons_and_daughters:
    2: (아들|딸)[이] (하나|한 명|1명)[랑|에] (아들|딸)[이] (하나|한 명|1명), 1남 1녀
    3: (아들|딸) (하나|한 명|1명)[랑|에] (아들|딸) (둘|두 명|2명), (아들|딸) (둘|두 명|2명)[이랑|에] (아들|딸) (하나|한 명|1명), 1남 2녀, 2남 1녀
    4: (아들|딸) 둘[이랑|에] (아들|딸) 둘, 2남 2녀, 1남 3녀, 3남 1녀
