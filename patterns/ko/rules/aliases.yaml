# The real name behind a line of a bank statement.
language: ko
macros:
  means: >-
    <is>|[<link>]라는 (뜻|의미|말)<is>|[<link>]래[요]<stop>|<called> (보|생각하)[시]면 (돼|됩니다)*|[<link>]라는 이름<as> (보여|표시|바꿔)*
    |의 (다른|옛|예전|새) 이름<is>|[<link>]더라[고요|고|구요]<stop>|[을|를] (말합니다|말해[요]|말하는 거<is>|뜻해[요]|뜻합니다|의미합니다|가리킵니다)
    |[<link>]였<ending>|이었<ending>|<as> (읽|보|생각하|이해하|알)(으면|면|시면) (돼|됩니다|된다)*|<as> (표시|통일|바꿔|변경|저장|기록|(보이|나오|뜨)게)[해]
    [<give>]<stop>|<as> (읽어|알아|인식해) (<give>|둬)<stop>
  same: >-
    (같은|가튼|갇은|동일[한]|똑같은) (거|것|곳|데|가게|가맹점|회사|업체|매장|상호|브랜드|집)(<is_or_ends>|[이]니까|이(라고|래|더라)*)
    |same<is>
  shown_as: >-
    (<called>|<as>) (찍히는|찍힌|나오는|나온|뜨는|뜬|(표시|표기|결제|청구)(되는|된)|적힌|(되어|돼|찍혀|적혀) 있는) (거|건|게|것|곳|데|대|결제|내역|항목|가맹점)[은|는|이|가
    |<space>있(지|잖아)[요]][,] [<it>]|(<called>|<as>) (찍히면|찍히는데|뜨면|뜨는데|나오면|나오는데)[,] [<it>]|[<link>]라는 (곳은|데는|가맹점은|가게는|상호는)

types:
  raw: {like: merchant, after: '(명세서|내역)의<gap>'}
  shop_name: {like: merchant, is_not: [jobs, relations], trim_end: '<gap>(결제|거)', has_not: sameness}
  unknown_shop:
    like: merchant
    require: /^(?:[A-Za-z][A-Za-z\d *.\/_-]{2,}|[가-힣A-Za-z\d()]{4,})$/
    is_not: [categories, jobs, relations]
    has_not: not_shops
  name_with_copula: {like: shop_name, trim_end: '(이|<after_vowel>)(야|에요|예요|었어[요]|였어[요])|입니다'}
  raw_in_capitals:
    like: raw
    require: >-
      /(?=(?-i:[A-Z]{3})[*.\/ ][A-Z\d*]|[A-Z] ?\*[A-Z])/<latin>|주식회사|페이먼츠|(코리아|컴퍼니|리퍼블리카|리테일|형제들)$
    is_not: categories
    has_not: technical_terms

rules:
  - id: ko.alias
    kind: merchant_alias
    scope: sentence
    match:
      - <first_topic>{raw}(<topic>|<gap>(이거|그거|이게|이건|그게)[는]) [사실|그냥|(제가|내가) (다니는|가는)] {name:shop_name}<with> <same>
      - >-
        <first_topic>{raw}(<with>|[이]나)<gap>{name:shop_name}[<topic>|[이]나] ((?=(같은|동일[한]) (곳|데|가게|가맹점|회사|업체|매장))<same>
        |[이름만 (다르고|다른|다르지)] 한 (군데|곳|가게|회사)<is>|이름만 (다르고|다른|다르지) <same>)
      - <start>{raw=/\((?:주|유)\)[가-힣]{2,12}?/}<topic> {name:shop_name}<means>
      - <first_topic>{raw}<topic> {name:known_shop}<with> (같<ending>|동일<does>)
      - <first_topic>{raw:raw_in_capitals}<topic> {name:shop_name}<with> (같<ending>|동일<does>)
      - <first_topic>{raw}<with> {name:chain}[<topic>] <same>
      - <first_topic>{raw:unknown_shop}<object> [그냥] {name:chain}<as> (바꿔|고쳐|표시|통일|보여|합쳐)*
      - <first_topic>{raw:unknown_shop}(은|는) (우리|저희|집|회사) (동네|앞|근처) {name:known_shop}<is>
      - <first_topic>{raw}<topic> (사실[은]|실은|알고 보니|실제로는) [우리] {name:known_shop}<means>
      - >-
        <first_topic>[/['"]/]{raw}[/['"]/] (?=[<called>|<as>] <shown>)<shown_as> [사실[은]|그냥|실제로는|다|(실제|진짜) [가게]
        (이름|상호)[은|는]] [전부|우리|집 앞|회사 앞] {name:shop_name}<means>
      - <first_topic>{raw}[<link>]라는 (이름|상호|가맹점|결제)의 정체는 {name:shop_name}<means>
      - <first_topic>{raw}[의|<topic>] (실제|진짜|원래) [가게|매장] (이름|상호[명])(은|는|이|가) {name:shop_name}<is>
      - >-
        <start>[/['"]/]{raw:raw_in_capitals}[/['"]/] (<gap>(이거|그거|이게|이건|그게)[는]|<topic>) [사실[은]|그냥|바로]
        {name:shop_name}(<means>|<as> 보여*)
      - <start>[/['"]/]{raw:unknown_shop}[/['"]/](<topic>|<gap>(이거|그거|이게|이건|그게)[는]) [사실[은]|그냥|바로] {name:chain}<means>
      - <first_topic>{raw}<topic> {name:shop_name}[의] (법인명|결제명|가맹점명|사업자명|운영사)<is>
      - (상호[명]|결제명|사업자명|법인명)(은|는) {raw}(인데|이지만|지만)[,] (실제로는|실제는|실은|사실[은]|가게는) {name:shop_name}<is>
      - <first_topic>{raw=/[A-Za-z][!-~]{2,30}/}<with> {name:shop_name}<topic> <same>
      - ^{raw} (=|→|-\>) {name:chain} [<is>|<same>|<as> ...]$
      - ^{raw:unknown_shop} = {name:shop_name} <same>
      - <first_topic>{raw}[의] (이름|상호[명]|가맹점명|표기)[<object>] {name:known_shop}<as> (바꿔|변경|고쳐|수정|표시|통일)*
      - <first_topic>{raw} (이거|그거|여기|이게)[는] [우리|집 앞|회사 앞] {name:known_shop}<means>
      - <first_topic>{raw:unknown_shop}<object> {name:known_shop}<with> (하나로|같은 (곳|걸|것)[으]로) (합쳐|묶어|봐|처리|취급)*
      - ^{raw:unknown_shop=/[A-Za-z][A-Za-z *.]{3,30}|[가-힣]{4,12}/}<gap>{name:chain}<with> <same>
      - >-
        <first_topic>{raw}(은|는) (사업자명|법인명|상호[명]|결제명)(이고|인데)[,] (간판|가게 이름|실제 (이름|상호)|브랜드)(은|는)
        {name:shop_name}<is>
      - ^{raw:unknown_shop}(은|는) [걍|그냥] (동네|집 앞|회사 앞) <places_of_trade><gap>{name:known_shop}<is>
      - <first_topic>{raw}<with> {name:known_shop}[<object>] (하나로|같은 (곳|데|걸|것|가게|가맹점)[으]로) (합쳐|묶어|봐|처리|취급)*
      - >-
        <start>{name=<merchants>}[<topic>] [카드|결제|통장] [내역|명세서|문자|알림|영수증][에|에는|엔|에서[는]]
        {raw:unknown_shop}(<called>|<as>)
        (찍혀|떠|나와|찍힙니다|뜹니다|나옵니다|찍힘|뜸|찍히거든|뜨거든|(표시|표기)(돼|됩니다|됨)|(찍히|뜨|나오)더라[고])[요]<stop>
      - (알고 보니[까]|찾아보니[까]|확인해 보니[까]) {raw:unknown_shop}<topic> {name:known_shop}(이었|였|이더라|더라)*
      - (명세서|내역|문자)에 (나오는|있는|뜨는|찍히는|찍힌|보이는) {raw}<topic> [사실[은]|그냥|바로] {name:known_shop}<means>
      - (가맹점명|상호명|결제명) {raw}<object> {name:shop_name}<as> (바꿔|변경|고쳐|수정|표시|통일)*
    unless: 인생|사랑|사람|시간|친구|마음|나이|함수|변수|<relations>(은|는|이랑|랑|하고)<gap>|(나|저|너)(랑|하고|와)<gap>
    examples:
      지에스리테일은 GS25랑 같은 곳이야: {raw: 지에스리테일, name: GS25}
      내역에 나오는 한빛유통이 이마트예요: {raw: 한빛유통, name: 이마트}
      명세서에 한빛에프앤비라고 나오는 건 동네 빵집이에요: {raw: 한빛에프앤비, name: 동네 빵집}
    counter_examples:
      지에스리테일은 GS25랑 같은 곳이야?: question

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
      match: /['"‘“「]/{raw=/[^'"’”」\n]{2,40}/}/['"’”」]/ ... (어디|(어떤|어느) (가게|곳|가맹점|매장|업체)|무슨 (가게|결제))
    match: ^[아<gap>] [<it>] {name:shop_name}[<is>]$
    unless: 모르|몰라|글쎄|기억
    examples:
      그거 김밥천국이에요: {previous: "'가온푸드'는 어떤 가게인가요?", raw: 가온푸드, name: 김밥천국}
    counter_examples:
      몰라요: {previous: "'가온푸드'는 어떤 가게인가요?"}

lexicons:
  # Spelled out for the prefilter.
  shown: 찍히, 찍힌, 찍혀, 나오는, 나오면, 나온, 뜨는, 뜨면, 뜬, 표시되, 표시된, 표기, 결제되, 결제된, 청구, 적힌, 적혀, 되어, 돼 있는, 이라는, 라는
  sameness: 같은, 가튼, 갇은, 동일한
  not_shops: >-
    회사, 직장, 최애, 좋아하는, 다니는, 정답, 장소, 약속, 메뉴, 점심, 저녁, 오늘, 이름, 사이트, 브랜드, 서비스, 플랫폼, 목적지, 거래처, 경쟁사, 고객사, 근무, 최고, 1위, 1등, 주식,
    종목, 카페, 편의점, 다음, 하나
  technical_terms: HTTP, SQL, JSON, REST API, ERROR, SELECT, JOIN, NULL, TCP, CPU, GPU, README, MBTI
