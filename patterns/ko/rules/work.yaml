# Employers and occupations.
language: ko
macros:
  company_suffix: >-
    /(?<=\S{2})(?<!동물|요양|종합|대학|한방|정신|개인|동네)/병원|제지|제철|철강|중공업|상사|무역|해운|항공|타이어|자동차|반도체|디스플레이|화재|생명|카드|캐피탈|홀딩스|네트웍스|게임즈|엔터
    |미디어|컴퍼니|푸드|유통|법인|전자|전력|화학|케미칼|바이오|모터스|건설|공사|공단|은행|증권|대병원|테크|소프트|산업|정밀|물산|제약|시청|구청|그룹|코리아|랩스|시스템즈|솔루션|통신|식품|공업|에너지
    |엔지니어링|약품|양행|기계
    |금속|철도|교통|고속|운수|여객|물류|로지스|산전|전선|제강|제분|제과|유업|푸즈|텍|닉스|웍스|북스|리테일|자산운용|보험|금고|신협|군청|도청|교육청|재단
  attends: '[<not>] ((다녀|댕겨)<casual>|(다닙니(다|더|당)|다님[요]|다닌다|다닌답니다)<settled>|(다니|댕기)<vowel_ending>|다닌 <for_a_while>)'
  works: >-
    [<shift>] (일|근무|재직|알바|아르바이트|인턴)(<does>|[을|를] (한|시작한) <for_a_while>|하는 <self_noun>|해 왔<ending>
    |[을|를] 시작<did>|<space>중인 <self_noun>|<space>(뛰<continuing>|<duration> (차|째)))
  as_a_customer: 통장|번호 이동|안 (와|돼|열려|떠)|로그인|품절|앱|사이트|통신사|요금제|주거래|적금|예금|계좌|대출|주식|연금|보험
  shift: 야간|주말|평일|오전|마감|파트타임
  joined: (입사|취직|취업|이직|합류)(<did>|해서<stop>)|[첫] 출근(<does>|<did>)
  how_long: (<duration> (째|차|동안|넘게|정도)|<aside>)+
  job_title: '[<word><gap>] (<jobs>|신입 [사원]|대리|과장|차장|부장|팀장|인턴)'
  in_role: >-
    [<word>] [<word>] (<jobs>|/[A-Za-z]{2,12}|[가-힣]{2,5}[원사]/|직원|인턴|알바|계약직|정규직|파트타임|매니저|신입|사원|책임|선임|<rank>)<as>[서]
    |<syllables>(팀|부|부서|본부|센터|공장|지점)에서
  earns_a_living: <works>|먹고 (살|사|삽)*|밥 (벌어|벌이|먹)*|활동<does>|<has>|재직|뛰<continuing>|(취직|취업|전직)<did>
  company_name: (<start>|<after_kin>){content:company}[<a_firm_so_called>]
  a_firm_so_called: '[이]라(는|고 하는) [<word>] [<word>] (회사|곳|데|스타트업|기업|중소기업|업체|출판사|공장)'
  branch: <space>본사|<gap>[<syllables>](팀|본부|사업부|사업장|연구소|지점|지사|공장|캠퍼스|물류 센터|매장)|<gap><places>점

rules:
  - id: ko.employer
    kind: fact
    set: {predicate: employer}
    match:
      - >-
        (<start>|<after_kin>)({content:company}<a_firm_so_called>|{content:workplace})
        [<branch>] (에서|에(?!/[가-힣]{1,3}에서/)|/(?<![로에해어아])서/(?=일|알바|근무)) [<how_long>] [<in_role>]
        [<how_long>]
        (?=[<shift>] <working>)<works>
      - <company_name> 에서 [이제|더 이상] 일[을] 안 (해<casual>|합니다|함)
      - <company_name> (재직|근무)(<does>|$)
      - <company_name> [에|<as>] [<aside>+] [<in_role>] <joined>
      - >-
        (<start>|<after_kin>)({content:company}<a_firm_so_called>|{content:employer_by_verb})
        [<branch>] [에|을|를]
        [<how_long>]
        [(인턴|계약직|정규직|파견직|<jobs>)<as>] (<attends>|다니기 시작<did>|다니는 <self_noun>)
      - <start>{content:known_company}<gap>(?=<jobs>(<is>|<as> (<has>|<works>)))
      - >-
        <start>{content:known_company} ([에] (들어갔|들어왔|붙었|합격했)<ending>|<duration> 차<is_or_ends>
        |(?=<job_title>(<is>|<as> (<has>|<works>)))|<as> (옮겼<ending>|(옮긴|이직한) <for_a_while>)|<gap><syllables>(과|팀|부|실
        |본부)에 <has>|에서 /[A-Za-z가-힣]{2,8}/ (하거든|해[요]<stop>|합니다)(?<=<jobs> *)|에 [<how_long>] (계(셔|세요|십니다)[요]
        |몸담<continuing>|몸담은 <for_a_while>|적을 두<continuing>)|맨<is>|현직자<is>|에서 [<word>] [<word>][을|를] (맡|담당하|개발하
        |연구하)<continuing>
        |에서 [<word>] <jobs>[<as>] (하<continuing>|<has>)|에서 [<word>] (개발|기획|디자인|마케팅|영업|회계|인사|연구|백엔드|프론트[엔드]
        |데이터 분석|운영|생산 관리)[<space>일|<space>업무]<does>)
      - <company_name> (직원|사원|소속|정직원|재직자|임직원)(<is>|<topic> <became>|<as> (<works>|<has>))
      - >-
        <start>[<my>] (직장|회사|근무지|근무처|고용주|일터|소속|employer) [이름|명] (은|는|이|가|/:/|<gap>) [<places>에 있는]
        {content:named_company}[<branch>]<is_or_ends>
      - <start>{content:named_company}(이|가) (<my>|지금|현) (직장|회사|일터)<is>
      - <start>(직장|근무지|근무처) (은|는|/:/) {content:employer_by_verb}(?<!지옥|전쟁터|감옥|비밀|처음|별로|없음|아직)(<is>|$(?<!/[어아해고데]/))
      - >-
        ((다니는|(다니|일하|근무하|몸담)고 있는|일하는|근무하는|재직 중인|몸담은|소속된|월급 주는) (직장|회사|곳|데) [이름]|<my> (직장|회사 이름)) (은|는|이|가)
        {content:company}<is>
      - <start>{content:known_company}에서 [<how_long>] (월급[을] 받|밥 벌어|밥벌이|녹을 먹)*
      - (일|근무|밥벌이|직장 생활)(은|는) {content:known_company}에서 (하<continuing>|해요|합니다)
      - (월급|급여)(은|는) {content:known_company}에서 (나와|나옵|받아|받습|받고)*
      - (직장|회사)[을|를] <company_name><as> 옮겼<ending>
      - <start>{content:company}<a_firm_so_called>(?<!곳|데)에 [<how_long>] <has>
    sentence: {unless: '(자주|가끔|종종|매일|맨날|마다) 다(녀|니|님)|(보|사|먹으|놀)러<gap>[<word><gap>]다(녀|니|님)|면접 (보는|볼)'}
    # Patients and customers also go to, enter and move to a company.
    message:
      unless:
        - (병원|의원|센터)[에|을|를] 다(녀|니|닙|님) ... (항암|치료|진료|외래|검사|때문에$)|(항암|치료|진료|외래|통원|투석) ... 병원[에|을] 다
        - (들어갔|옮겼) ... <as_a_customer>|<as_a_customer>(?!공단|공사) ... (들어갔|옮겼)|다녀[요] (주말마다|장 보러)
        - (병원|의료원|세브란스|은행)[에|을|를] 다(녀|니|닙|님) ... (<conditions>|갑상선|적금|대출) (때문에|땜에)<message_end>
        - 카공|노트북[을] (들고|가지고|펴)
    examples:
      저는 오뚜기에서 5년째 근무 중입니다: {company_name: 오뚜기}
      회계법인 새길에서 근무합니다: {company_name: 회계법인 새길}
      가온이라는 회사 다녀요: {company_name: 가온}
      Bosch 본사에서 일해요: {company_name: Bosch}
      남동생은 넷마블 다녀: {subject: 남동생, content: 넷마블}
    counter_examples:
      요즘 헬스장 다녀: nothing
      땡볕에서 일해요: nothing
      맨발로 다녀요: nothing
      넷마블 안 다녀요: negation

  - id: ko.employer.before_the_person
    kind: fact
    set: {predicate: employer}
    match: <start>{content:known_company}([에] 다니는|에서 (일하는|근무하는)) <described_kin>
    ignore: [question]
    examples:
      농심 다니는 형한테 물어볼게: {subject: 형, content: 농심}
    counter_examples:
      농심 다니는 친구 있으면 좋겠다: nothing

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
        <start>(?<!/[한운은인된]/ (건|게)|담당|전직|예비){content:job}(<is>|<as>[서] [<how_long>|<duration>] <earns_a_living>
        |[<space>일|<space>생활] [을|를] (하<continuing>|한 <for_a_while>|(해요|합니다)<stop>)|[이|가] (된 <for_a_while>|<became>)
        |<space>[경력] <duration> (차|째)<is_or_ends>)
      - <start>(<me>|<relations><topic>)<gap>[<duration> 차] {content:job_by_its_ending}<is>
      - <start>{content:job_by_its_ending}<as>[서] [<how_long>] (?!<has>)<earns_a_living>
      - <start>(저는|나는|전|난)<gap>{content:job}<gap>(?=<any_surname><wider_name_shape>(<is>|<introduced>))
      - <start>{content:trade} [일][을|를] (하<continuing>|한 <for_a_while>|(해요|합니다)<stop>)
      - <start>(나|저|난|전|제가|내가) {content:jobs_before_copula}데[요]<stop>
      - <start>{content:any_role}<as>[서] [<how_long>] (일|근무|재직)<does>
      - >-
        ((?<!/(?:[운픈될]|[뜨하]는|[좋싶]은) /)(직업|본업|생업|직무|직종)(은|는|이<gap>|/:/)|하(는
        |고 있는) 일은) [그 뭐냐] {content:any_job}<is_or_ends>
    examples:
      저는 응급실 간호사예요: {subject: me, content: 응급실 간호사}
      저는 조향사입니다: {content: 조향사}
      저 약산데요: {content: 약사}
      제 직업은 도예가입니다: {content: 도예가}
    counter_examples:
      범인은 의사야: third_party

types:
  known_company:
    like: company
    require: '^(<companies>|<banks>)$|/\S/<company_suffix>$|^(CJ|LG|SK|GS|KT|HD|삼성|현대|롯데|한화|카카오|네이버)/[가-힣]{2,8}$/'
  named_company:
    {like: company, require: '<companies>|<banks>|/\S/<company_suffix>$|/[a-z]|^한국\S{3}/|^/(?=\S{5})/<loanword>$'}
  any_role:
    pattern: '/(?-i:[A-Z]{2,4})|[가-힣]{1,7}[사가원자관너터러저]/'
    is_not: [statuses, adverbs, not_employers]
    reject: '^직원|^사원|사업자|봉사|컴퓨터|혼자|숫자|문자|데이터|^(회사|여러)$'
  job_by_its_ending:
    like: job
    pattern: '[<word><gap>][<syllables>]<job_endings>(?<=/\S{3}/)'
    is_not: [companies, not_employers, statuses]
  trade:
    pattern: (택시|버스|화물[차]|트럭|지게차|굴착기|대리) 운전|[<word> ](농사|목수 일|배달 일|용접 일|보험 영업)
    reject: <not_a_value>|<inflected>|자식|주말|텃밭
  any_job:
    longest: 20
    max_words: 3
    reject: '<not_a_value>|<inflected>|<question_word>|<statuses>|<verdicts>|프로젝트|없|있|힘들|/[어아해]$/'

lexicons:
  # The last syllables of the many trades that `jobs` does not list.
  job_endings: >-
    기사, 리사, 료사, 비사, 련사, 도사, 담사, 계사, 개사, 육사, 양사, 호사, 향사, 종사, 량사, 단사, 활사, 능사, 무사, 술사, 의사, 교사, 강사, 약사, 기공사, 해설사, 평가사, 조경사,
    니스트, 티스트, 이스트, 일리스트, 널리스트, 능공, 접공, 관공, 술직, 리직, 업직, 산직
  # Spelled out for the prefilter, since 일 alone is everywhere.
  working: 일하, 일해, 일함, 일한, 일합, 일을, 근무, 재직, 알바, 아르바이트, 인턴
  # In speech 인데 fuses with a last vowel: 간호사인데 becomes 간호산데.
  jobs_before_copula:
    {개발자: 개발잔, 간호사: 간호산, 교사: 교산, 의사: 의산, 약사: 약산, 강사: 강산, 변호사: 변호산, 회계사: 회계산, 요리사: 요리산,
     미용사: 미용산, 디자이너: 디자이넌, 기획자: 기획잔, 마케터: 마케턴, 엔지니어: 엔지니언, 기자: 기잔, 작가: 작간, 주부: 주분}
