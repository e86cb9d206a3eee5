language: ko
macros:
  company_suffix: >-
    /(?<=\S{2})(?<!동물|요양|종합|대학|한방|정신|개인|동네)/병원|제지|제철|철강|중공업|상사|무역|해운|항공|타이어|자동차|반도체|디스플레이|화재|생명|카드|캐피탈|홀딩스|네트웍스|게임즈|엔터
    |미디어|컴퍼니|푸드|유통|법인|전자|전력|화학|케미칼|바이오|모터스|건설|공사|공단|은행|증권|대병원|테크|소프트|산업|정밀|물산|제약|시청|구청|그룹|코리아|랩스|시스템즈|솔루션|통신|식품|공업|에너지
    |엔지니어링
  attends: '[<not>] ((다녀|댕겨)<casual>|(다닙니(다|더|당)|다님[요]|다닌다|다닌답니다)<settled>|(다니|댕기)<vowel_ending>|다닌 <for_a_while>)'
  works: (일|근무|재직|알바|아르바이트|인턴)(<does>|한 <for_a_while>|하는 <self_noun>|해 왔<ending>|<space>중인 <self_noun>)
  joined: (입사|취직|취업|이직)<did>|출근<does>
  how_long: (<duration> (째|차|동안|넘게|정도)|<aside>)+
  job_title: '[<word><gap>] (<jobs>|신입 [사원]|대리|과장|차장|부장|팀장|인턴)'
  in_role: >-
    [<word>] [<word>] (<jobs>|/[A-Za-z]{2,12}/|직원|인턴|알바|계약직|정규직|팀장|매니저|신입)<as>[서]|<syllables>(팀|부|부서|본부|센터|공장|지점)에서
  for_fun: (사이드|개인|토이|졸업) (프로젝트|작품|과제)<as>|(캡스톤|포트폴리오[용]|프로젝트|사이드|졸작|(논문|연구) 주제)<as>
  company_name: (<start>|<after_kin>){content:company}[[이]라는 [<word>] (회사|곳|데|스타트업|기업|중소기업)]
  branch: <space>본사|<gap>[<syllables>](팀|본부|사업부|연구소|지점|공장|물류 센터|매장)

rules:
  - id: ko.employer
    kind: fact
    set: {predicate: employer}
    match:
      - >-
        <company_name> [<branch>] (에서|에(?!/[가-힣]{1,3}에서/)|(?<!로)서(?=일)) [<how_long>] [<in_role>] [<how_long>]
        (?=<working>)<works>
      - <company_name> 에서 [이제|더 이상] 일[을] 안 (해<casual>|합니다|함)
      - <company_name> (재직|근무)(<does>|$)
      - <company_name> [에|<as>] [<aside>+] [<in_role>] <joined>
      - >-
        (<start>|<after_kin>){content:employer_by_verb}[[이]라는 [<word>] (회사|곳|데|스타트업|기업|중소기업)] [<branch>] [에|을|를]
        [<how_long>]
        [(인턴|계약직|정규직|파견직|<jobs>)<as>] (<attends>|다니기 시작<did>|다니는 <self_noun>)
      - <start>{content:known_company}<gap>(?=<jobs>(<is>|<as> (<has>|<works>)))
      - >-
        <start>{content:known_company} ([에] (들어갔|들어왔|붙었|합격했)<ending>|<duration> (차|째)<is_or_ends>
        |(?=<job_title>(<is>|<as> (<has>|<works>)))|<as> (옮겼<ending>|(옮긴|이직한) <for_a_while>)|<gap><syllables>(과|팀|부|실
        |본부)에 <has>|에서 /[A-Za-z가-힣]{2,8}/ (하거든|해[요]<stop>|합니다)(?<=<jobs> *)|에 [<how_long>] (계(셔|세요|십니다)[요]
        |몸담<continuing>|몸담은 <for_a_while>|적을 두<continuing>)|맨<is>|현직자<is>|에서 [<word>] [<word>][을|를] (맡|담당하|개발하
        |연구하)<continuing>
        |에서 [<word>] <jobs>[<as>] (하<continuing>|<has>)|에서 월급 받*|에서 [<word>] (개발|기획|디자인|마케팅|영업|회계|인사|연구|백엔드|프론트[엔드]
        |데이터 분석|운영|생산 관리)[<space>일|<space>업무]<does>)
      - <company_name> (직원|사원|소속|정직원|재직자|임직원)(<is>|<topic> <became>)
      - <start>[<my>] (직장|회사|근무지|근무처|고용주|일터|소속|employer) [이름|명] (은|는|이|가|/:/|<gap>) {content:named_company}<is_or_ends>
      - <start>(직장|근무지|근무처) (은|는|/:/) {content:employer_by_verb}(?<!지옥|전쟁터|감옥|비밀|처음|별로|없음|아직)(<is>|$(?<!/[어아해고데]/))
      - ((다니는|다니고 있는|일하는|근무하는|재직 중인) (직장|회사|곳|데) [이름]|<my> (직장|회사 이름)) (은|는|이|가) {content:company}<is>
      - <start>{content:named_company}[에] 다니는 [<my>] <relations>[님]<subject_mark>
      - (직장|회사)[을|를] <company_name><as> 옮겼<ending>
      - <start>{content:company}[이]라는 [<word>] (회사|스타트업|기업|중소기업)에 [<how_long>] <has>
    sentence: {unless: '(자주|가끔|종종|매일|맨날) 다(녀|니|님)|(보|사|먹으|놀)러<stop>'}
    examples:
      저는 오뚜기에서 5년째 근무 중입니다: {company_name: 오뚜기}
      남동생은 넷마블 다녀: {subject: 남동생, content: 넷마블}
    counter_examples:
      요즘 헬스장 다녀: nothing
      넷마블 안 다녀요: negation

  - id: ko.employer.left
    kind: fact
    set: {predicate: employer}
    match: <company_name> [에서|을|를|은|는] [<aside>+] (퇴사<did>|(그만 뒀|그만 두었|관뒀|때려치웠|때려쳤|잘렸|짤렸)<ending>)
    marks: [ended]
    unless: 담배|술|게임|공부
    examples:
      지난달에 오뚜기 퇴사했어요: {company_name: 오뚜기}
    counter_examples:
      오뚜기 퇴사하고 싶다: nothing

  - id: ko.employer.left_unnamed
    kind: fact
    set: {predicate: employer}
    gap: <only_asides>
    match:
      - <start>[(회사|직장)[을|를|에서]] [<aside>+] 퇴사<did>
      - <start>(회사|직장)[을|를|에서] [<aside>+] (그만 뒀|그만 두었|관뒀|때려치웠|때려쳤|잘렸|짤렸)<ending>
      - (이제|이젠|더 이상) (그 회사|거기|회사|직장)[는|은] (?=안 다)<attends>
    marks: [ended]
    priority: 9
    sentence: {unless: '(예전|옛날|전|이전|첫) (회사|직장)|작년|년 전|적[이|도] 있'}
    examples:
      나 어제 퇴사했어: {}
    counter_examples:
      퇴사하고 싶다: nothing

  - id: ko.occupation
    kind: fact
    set: {predicate: occupation}
    match:
      - >-
        <start>(?<!한 (건|게)|담당|전직|예비){content:job}(<is>|<as>[서] [<how_long>|<duration>] (<works>|먹고 (살|사|삽)*|밥 벌어*
        |활동<does>|<has> |재직)|[<space>일|생활] [을|를] (하<continuing>|한 <for_a_while>)|<space><duration> 차<is_or_ends>)
      - <start>(나|저|난|전|제가|내가) {content:jobs_before_copula}데[요]<stop>
      - <start>{content:any_role}<as>[서] [<how_long>] (일|근무|재직)<does>
      - ((직업|본업|직무|직종)(은|는|이<gap>|/:/)|하는 일은) {content:any_job}<is_or_ends>
    examples:
      저는 응급실 간호사예요: {subject: me, content: 응급실 간호사}
      저 약산데요: {content: 약사}
      제 직업은 도예가입니다: {content: 도예가}
    counter_examples:
      범인은 의사야: third_party

  - id: ko.project
    kind: fact
    set: {predicate: project}
    match:
      - >-
        [<for_fun>] <start>{content:project}[<space>작업][을|를] [<aside>|하나|새로] ((만들|쓰|짜)<continuing>|만드는 중<is_or_ends>
        |(맡|담당하|리드하|이끌)<continuing>|(개발|작업|진행|제작|집필|구축|준비|작성|연구|기획|설계|운영)[을|를] (하<continuing>|<space>중<is_or_ends>))
      - (하는|중인|있는|맡은) 프로젝트(는|가) {content:thing}<is>
      - <for_fun> {content:thing}[을|를] ((만들|개발하|연구하|하)<continuing>|(만드는|개발) 중<is_or_ends>)
    unless: ^(게임|영화|강의|영상|책)[을|를] (진행|준비|운영)|(앱|어플|프로그램|툴|서비스|엔진|플랫폼|시스템|봇|라이브러리|서버|API|사이트|게임)[을|를] [<aside>] 쓰
    examples:
      요즘 독서 기록 앱을 개발하고 있어요: {content: 독서 기록 앱}
    counter_examples:
      지금 라면 만들고 있어: nothing

types:
  known_company:
    like: company
    require: '^(<companies>|<banks>)$|/\S/<company_suffix>$|^(CJ|LG|SK|GS|KT|HD|삼성|현대|롯데|한화|카카오|네이버)/[가-힣]{2,8}$/'
  named_company: {like: company, require: '<companies>|<banks>|/\S/<company_suffix>$|/[a-z]/'}
  any_role:
    pattern: '/(?-i:[A-Z]{2,4})|[가-힣]{1,7}[사가원자관너터러저]/'
    is_not: [statuses, adverbs, not_employers]
    reject: '^직원|^사원|사업자|봉사|컴퓨터|혼자|숫자|문자|데이터|^(회사|여러)$'
  any_job:
    longest: 20
    max_words: 3
    reject: '<not_a_value>|<inflected>|<question_word>|<statuses>|비밀|없|있|힘들|/[어아해]$/'
  project:
    like: thing
    max_words: 6
    trim_start: <my> 팀(은|이)
    require: >-
      (팟캐스트|뉴스레터|영상|교체|개편|구축|이전|고도화|앱|어플[리케이션]|사이트|홈페이지|서비스|프로젝트|봇|게임|논문|소설|책|플랫폼|시스템|프로그램|툴|도구|라이브러리|엔진|포트폴리오|쇼핑몰|블로그
      |대시보드|웹툰|앨범|다큐[멘터리]|시나리오|에세이|플러그인|파이프라인|마이그레이션|리뉴얼|API|MVP|졸업 작품|자서전|모델|파서|크롤러|컴파일러|서버|클라이언트|모듈|기능|프레임워크|익스텐션
      |확장 프로그램|에이전트|CLI|SDK|로봇|펌웨어|단편|장편|그림책|동화|영화|전시|채널|강의|교재|계산기|생성기|관리기|웹|/\S /페이지|확장|전산화|자동화|디지털화|리팩(토|터)링|개선|도입
      |전환)$
    after: /(?:로|에서)\s(?=\S)/
    trim_end: /(?<=\s\S{1,20})/<gap>프로젝트

lexicons:
  # Spelled out for the prefilter, since 일 alone is everywhere.
  working: 일하, 일해, 일함, 일한, 일합, 일을, 근무, 재직, 알바, 아르바이트, 인턴
  # In speech 인데 fuses with a last vowel: 간호사인데 becomes 간호산데.
  jobs_before_copula:
    {개발자: 개발잔, 간호사: 간호산, 교사: 교산, 의사: 의산, 약사: 약산, 강사: 강산, 변호사: 변호산, 회계사: 회계산, 요리사: 요리산,
     미용사: 미용산, 디자이너: 디자이넌, 기획자: 기획잔, 마케터: 마케턴, 엔지니어: 엔지니언, 기자: 기잔, 작가: 작간, 주부: 주분}
