# The real name behind a line of a bank statement.
language: ko
macros:
  means: >-
    <is>|맞<ending>|[<link>](래[요]<stop>|더라*|라는 (뜻|의미|말)<is>)|(이었|였)<ending>|[을|를] (말|뜻|의미)(<does>|하는 (거<is>|겁니다))
    |[을|를] 가리(킵니다|켜[요]|키는 거<is>)
    |(?<=(<merchants>))<as> 봐 <give>|(<called>|<as>) (읽|보|생각하|이해하|알)[으|시]면 (돼|됩|된|됨)*|에서 (산|먹은|쓴|결제한|긁은) 거<is>|<as> (읽어|알아|인식해) (<give>|둬)<stop>|인 줄
    알(아|면)*|<shown_so>
  shown_so: >-
    (<as>|[<link>]라는 이름<as>|<called>) [좀|이름[을]] ((표시|표기|통일|변경|저장|기록|수정)(<do_it>|$)|[바꿔서]
    (바꿔|고쳐|보여|합쳐|적어|불러|(?<=라고)해|(보이|나오|뜨)게 해) <must>)
  same: >-
    (같은|가튼|갇은|동일[한]|똑같은) (거|것|<a_place>)(<is_or_ends>|[이]니까|[이](라고|래|랍니|더라)*|맞<ending>)|same<is>|(같|똑같)<ending>|동일<does>
  a_place: 곳|데|가게|가맹점|회사|업체|매장|상호|브랜드|집|식당
  merge_them: (하나로|같은 (걸|것|거|<a_place>)<as>) (합쳐|묶어|봐|처리|취급|쳐|인식)*
  on_paper: (법인|결제|가맹점|사업자|정식|등록|예전|옛|다른|새) (명|이름|상호[명]|명칭)|상호[명]|운영사|운영(하는) (회사|업체)|본사
  shown_as: >-
    (<called>|<as>|<gap>(?=찍|뜨|뜬)) (찍히는|찍힌|나오는|나온|뜨는|뜬|(표시|표기|결제|청구|출금|승인)(되는|된)|적힌|(되어|돼|찍혀|적혀|써) 있는) (거|건|게|것|곳|데|대|결제|내역|항목|가맹점)[들]
    [은|는|이|가|<space>있(지|잖아)[요]]|[<called>|<as>] (찍히|뜨|나오)(면|는데|는대|던데)[요]
    |[<link>]라는 (곳|데|가맹점[명]|가게|상호[명]|결제|이름)[의 정체]<topic>
  really: '[,] [(<it>|(?<=<it>)이름[은]|사실[은]|실은|알고 보니[까]|실제로는|그냥|걍|바로|곧|즉|다<gap>|전부|(실제|진짜) [가게] (이름|상호)[은|는])+]'
  my_usual: >-
    [(집|회사|학교) (앞|근처)|[우리|저희] 동네<gap>(?!<places_of_trade>(<is>|$))|[제가|내가|<relations>[이|가]] [자주] (다니는|가는)|단골<gap>
    |우리<gap>] [[동네] <places_of_trade><gap>(?!가게|집)]
  # 이 and 가 also occur inside names, so they count only before a space.
  is_that: 은|는|<topic><gap>|<gap>(은|는)<gap>|<gap>(?=<it>)|/,/(?=<it>|즉)
  capitals_ahead: /(?=.{0,160}?(?-i:[A-Z]{2}))/
  statement: 명세서|내역|영수증|카드|통장|가맹점|결제|상호|가계부|사업자|찍(히|힌|혀)|청구|출금

types:
  raw:
    like: payee
    after:
      - <end_of_talk>|(명세서|내역)의<gap>|^(가맹점명|상호명|결제명)<gap>
      - (명세서|내역|문자|영수증|통장|카드)(에|에서) [나오는|있는|뜨는|찍히는|찍힌|보이는]<gap>
    has_not: technical_terms
    is_not: [categories, foods, tools]
    # A small shop is often registered under its owner's name.
    reject: (?!<surname><first_names>$)<not_a_value>|<no_payee>|(<as>|<start>) (나오|뜨|찍히)[는 *]$
  shop_name:
    like: payee
    is_not: [jobs, relations, faults]
    trim_end: <gap>(결제|거)
    has_not: sameness
    reject: <not_a_value>|<no_payee>|<on_paper>$
  unknown_shop:
    like: raw
    require: /^['"]?(?:[A-Za-z][A-Za-z\d *.\/_#-]{2,}|[가-힣A-Za-z\d()_*]{4,}(?:\s[\dA-Z]+)?)['"]?$/
    is_not: [categories, jobs, relations]
    has_not: [not_shops, technical_terms]
  name_with_copula: {like: shop_name, trim_end: '(이|<after_vowel>)(야|에요|예요|었어[요]|였어[요])|입니다'}
  # Only a statement spells a name so: with a processor's sign, as a company, or letter by letter.
  registered:
    like: raw
    require: >-
      /(?<=[A-Z] ?)/\*|/(?<=\w)/_/[\d가-힣]/|\.COM|\(/[주유]\)/|주식회사|유한회사|/\S\S/<company_endings>[ /\d+/]$
      |^(?=[... ](에이|에프|제이|케이|에스|더블유|엑스|와이|브이))<spelled_letters>(<spelled_letters>)+[<merchants>]$
  in_capitals: {like: raw, require: '^(?=/(?-i:[A-Z]{2,}[A-Z\d .\/&#-]+)$/)(?!/[A-Z]{3}$/(?<=<merchants>))<latin>'}

rules:
  - id: ko.alias
    kind: merchant_alias
    scope: sentence
    match:
      - <first_topic>{raw}<is_that> <really> <my_usual> {name:shop_name}<with> ((?=같은|가튼|갇은|동일|똑같은|same)<same>)
      - >-
        <first_topic>{raw}(<with>|[이]나)<gap>{name:shop_name}[<topic>|[이]나] [사실|둘 다|다] ((?=(같은|동일[한]) <a_place>)<same>
        |[이름만 (다르고|다른|다르지)] 한 (군데|곳|가게|회사)<is>|이름만 (다르고|다른|다르지) <same>)
      - <first_topic>{raw}(<topic>|<object>|<with>) {name:known_shop}[<topic>|<with>|<object>] (<same>|<merge_them>)
      - <first_topic>{raw=/[A-Za-z][!-~]{2,30}/}<with> {name:shop_name}<topic> <same>
      - ^{raw:unknown_shop=/[A-Za-z][A-Za-z *.]{3,30}|[가-힣]{4,12}/}<gap>{name:chain}<with> <same>
      - ^{raw:unknown_shop} = {name:shop_name} <same>
      - <first_topic>{raw} <shown_as> {name:shop_name}<with> <same>
      - ^(?=/\S{5}/){raw:in_capitals}<gap>{name:shop_name=/[가-힣]{2,12}?/}<with> <same>
      - ^{raw=/[^=→>]{2,40}?/} (=|→|-\>) {name:chain} [<is>|<same>|<as> ...|ㅇㅋ]$
      # One side is plainly a statement line or a shop.
      - >-
        <start>{raw:registered}(<is_that>|(<object>|<with>)<gap>) <really> <my_usual> {name:shop_name}
        (<means>|[<with>|<topic>] (<same>|<merge_them>))
      - <start>{raw:unknown_shop}<is_that> <really> {name=<merchants>} (<means>)
      - <first_topic>{raw:unknown_shop}(<object>|<gap>) [그냥] {name:chain} <shown_so>
      - <start><capitals_ahead>{raw:in_capitals}(<is_that>|<object>) <really> <my_usual> {name:known_shop} (<means>)
      - >-
        <first_topic>{raw}<is_that> (?=<it>|사실|실은|알고 보니|실제로|동네|(집|회사) (앞|근처)|우리 동네|걍|그냥)<really> <my_usual>
        {name:known_shop} (<means>)
      - (?<=(명세서|내역|문자|보니[까]) ...)<start>{raw}<is_that> <really> <my_usual> {name:known_shop} (<means>)
      - <first_topic>{raw} <shown_as> <really> <my_usual> {name:known_shop} (<means>)
      # The words around them speak of names.
      - <first_topic>{raw}<is_that> {name:shop_name}([의] (<on_paper>)<is>|(?=[<link>]라는 이름)<shown_so>)
      - <first_topic>{raw}[의|<topic>] (실제|진짜|원래) [가게|매장] (이름|상호[명])(은|는|이|가) {name:shop_name}<is>
      - (<on_paper>)(은|는) {raw}(인데|이지만|지만)[,] (실제로는|실제는|실은|사실[은]|가게는) {name:shop_name}<is>
      - <first_topic>{raw}(은|는) (<on_paper>)(이고|인데)[,] (간판|가게 이름|실제 (이름|상호)|브랜드)(은|는) {name:shop_name}<is>
      - <first_topic>{raw}[의] (이름|상호[명]|가맹점명|표기)[<object>] {name:known_shop} <shown_so>
      - (가맹점명|상호명|결제명) {raw}<object> {name:shop_name} <shown_so>
      - >-
        <start>{name:known_shop}<is_that> [카드|결제|통장] [내역|명세서|문자|알림|영수증][에|에는|엔|에서[는]]
        {raw=<word>[ <word>]}(<called>|<as>)
        (찍혀|떠|나와|찍힙니다|뜹니다|나옵니다|찍힘|뜸|(찍히|뜨)거든|(표시|표기)(돼|됩니다|됨)|(찍히|뜨|나오)더라[고])[요]<stop>
    unless: >-
      (인생|사랑|사람|시간|친구|마음|나이|함수|변수|파이썬|자바|<relations>(은|는|이랑|랑|하고)<gap>|(나|저|너)(랑|하고|와)<gap>)
      (?!... /[는인]데요?,?\s/)
    examples:
      지에스리테일은 GS25랑 같은 곳이야: {raw: 지에스리테일, name: GS25}
      내역에 나오는 한빛유통이 이마트예요: {raw: 한빛유통, name: 이마트}
      명세서에 한빛에프앤비라고 나오는 건 동네 빵집이에요: {raw: 한빛에프앤비, name: 동네 빵집}
    counter_examples:
      지에스리테일은 GS25랑 같은 곳이야?: question

  - id: ko.alias.on_statement
    kind: merchant_alias
    scope: message
    # Any two names, once a statement is mentioned. The explanation may come in the next sentence.
    match:
      - >-
        <first_topic>{raw} (?=[/['"]/][<called>|<as>] <shown>)<shown_as> [/[^.?!\n]{0,15}[.?!]/(?=<it>)] <really>
        <my_usual>
        {name:shop_name} (<means>)(?!/\s?\?/)
      - >-
        <start><capitals_ahead>{raw:in_capitals}(<is_that>|<object>) <really> <my_usual> {name:shop_name}
        (<means>)(?!/\s?\?/)
      - (명세서|내역)(에 (나오는|있는|뜨는|찍히는|찍힌|보이는)|의) {raw}<is_that> <really> <my_usual> {name:shop_name} (<means>)(?!/\s?\?/)
    message: {unless: 에러|오류|로그에|콘솔|화면|터미널|출력|결과|사전|지도|계기판|온도계|코드}
    sentence: {match: <statement>|<company_endings>|<places_of_trade>|<merchants>|(<called>|<as>) (뜨|뜬)}
    ignore: [question]
    priority: 14
    examples:
      카드에 가온누리라고 뜨는 거 있지? 그거 봄봄이야: {raw: 가온누리, name: 봄봄}
    counter_examples:
      온도계에 HI라고 나오는 건 고장이야: nothing

  - id: ko.alias.descriptor
    kind: merchant_alias
    # A statement line is a run of capitals, digits and signs; the name comes after a word that explains it.
    tokens:
      - - {IS_UPPER: true, IS_ASCII: true, slot: raw}
        - {TEXT: {REGEX: '^([A-Z]+|\d+|[*./#-])$'}, OP: "*", slot: raw}
        - {LOWER: {IN: [의, 는, 은]}, OP: "?"}
        - {LOWER: {IN: [정체는, 정식명칭은, 실제상호는]}}
        - {IS_ALPHA: true, slot: "name:name_with_copula"}
    priority: 16
    examples:
      PG*HANBIT 0412 정체는 한빛문구야: {raw: PG*HANBIT 0412, name: 한빛문구}
    counter_examples:
      PG*HANBIT 0412 정체가 뭐야: nothing

  - id: ko.alias.answer
    kind: merchant_alias
    previous:
      match: >-
        (/['"‘“「]/{raw=/[^'"’”」\n]{2,40}/}/['"’”」]/|^{raw}(<gap>결제|<called>|[<link>]라는|은<gap>|는<gap>)) ...
        (어디(?!에 넣|로|에 분류)|(어떤|어느|무슨) (가게|곳|가맹점|매장|업체|결제|이름))(?<=(/['"’”」]/|결제|가맹점|가게|매장) ...|가게|가맹점|매장)
    match: ^[아<gap>] <really> <my_usual> {name:shop_name}[<is>|요]$
    unless: 모르|몰라|글쎄|기억
    examples:
      그거 김밥천국이에요: {previous: "'가온푸드'는 어떤 가게인가요?", raw: 가온푸드, name: 김밥천국}
    counter_examples:
      몰라요: {previous: "'가온푸드'는 어떤 가게인가요?"}

lexicons:
  # Spelled out for the prefilter.
  shown: 찍히, 찍힌, 찍혀, 나오는, 나오면, 나온, 뜨는, 뜨면, 뜬, 표시되, 표시된, 표기, 결제되, 결제된, 청구, 적힌, 적혀, 되어, 돼 있는, 이라는, 라는
  company_endings: |
    유통, 상사, 상회, 물산, 산업, 실업, 기업, 푸드[빌|시스템], 에프앤비, 에프엔비, 에프앤씨, 에프에스, F&B, 외식, 코리아, 컴퍼니, 리테일, 페이먼츠, 정보통신, 네트웍스, 홀딩스, 인터내셔널
    엔터프라이즈, 파트너스, 커머스, 모빌리티, 닷컴, 리퍼블리카, 형제들, 영농조합, 코퍼레이션
  spelled_letters: 에이, 비, 씨, 디, 에프, 지, 에이치, 아이, 제이, 케이, 엘, 엠, 엔, 앤, 피, 큐, 알, 에스, 티, 유, 브이, 더블유, 엑스, 와이
  faults: 버그, 고장, 오류, 에러, 정상, 사기, 광고, 스팸, 수수료, 환불, 취소, 이자, 할부
  sameness: 같은, 가튼, 갇은, 동일한
  not_shops: >-
    회사, 직장, 최애, 좋아하는, 다니는, 정답, 장소, 약속, 메뉴, 점심, 저녁, 오늘, 이름, 사이트, 브랜드, 서비스, 플랫폼, 목적지, 거래처, 경쟁사, 고객사, 근무, 최고, 1위, 1등, 주식,
    종목, 카페, 편의점, 다음, 하나
  technical_terms: >-
    HTTP, SQL, JSON, REST API, ERROR, SELECT, JOIN, NULL, API, EC2, undefined, TCP, CPU, GPU, README, MBTI,
    USB, S3, GCP, CMA, ETF, IRP, ISA, MMF, ELS, DSR, LTV, GDP, IMF, PDF, URL, VAT
