# Corrections of categories, subscriptions and merchant names.
language: ko
macros:
  # A merchant that we do not know must be the first topic of its clause.
  first_topic: <start>/(?<!(?<![나저난건]|[하되가오있없쓰]|[에로]|사실|지금)[은는]\s[^,.?!]{0,40})/
  shop: <first_topic>{merchant}|<start>{merchant:chain}
  # Any words about how and when it is paid.
  however_paid: /(?:(?!아니|[안못]\s|말고)\S{1,12}(?<![.?!,면])\s){0,6}?/
  it: <start>(그거|그건|그게|이거|이건|이게|저거|저건|거기|거긴)[는|도]
  right: '{category=<a_category>}[ (/[>]/|중[에서도|에서|에]|안의|아래[의]|밑에|밑의|하위|(카테고리|항목)(의|에서|<space>중)) {subcategory=<a_category>}] [카테고리|항목|쪽|지출|분류|계정]'
  a_category: (앱|온라인|해외|아이|자녀|회사|개인|가족|주말) <categories>|<categories>[/[\/·]/<categories>]|/[가-힣]{1,5}(?:비|료|비용|용품|값)|[가-힣]{2,4}(?<![은는을를]) (?:비용|용품|경비)/|<english_categories>|<start>(옷|책|술)
  wrong: '{wrong_category=<a_category>|지출} [카테고리|항목|쪽]'
  rather_than: '[이|가] (아니라|아니고|아니구|아닌|<is_not>[,|.])|말고|대신|보다[는]|보단|ㄴㄴ'
  filed:
    - (<as>|에) [좀|다시|전부|따로] (분류|변경|수정|처리|정리|설정|기록|재분류|이동|정정|반영|집계)(<do_it>|합니다|할게*|하고|해야*|(돼|되어)야*|(하는|되는) (게|것이) 맞*|해 (놔|둬)|점|좀|$)
    - (<as>|에) [좀|다시|전부|따로] (넣어|너어|바꿔|바꺼|옮겨|고쳐|잡아|빼 <give>|쳐줘|묶어|돌려|적어|달아) [<give>|야*|놔|둬|라|놓*|주고]<stop>(?!있|잇|보니)|(<as>|에) (들어가|잡혀)야*
    - (<as>|에) [좀|다시] ((넣|바꾸|옮기|고치|잡|들어가)(고|자|으세요|세요|는 (게|것이) 맞*)|보는 (게|것이) 맞*|봐야 (해|돼|합니다|됩니다|지|함|맞*)[요]<stop>|봐 <give>|(속해|속합니다|속한다|속함)*|해당(해|합|함|돼|됩)*)
  file_under: <filed>|<as> (<do_it>|해 [<give>]<stop>|(쳐|봐)<stop>|가야*|해야*|$)
  filed_as: <as> [잘못] (잡혀|되어|돼|분류돼|분류되어|들어가|분류됐|잡혔|들어갔|나오|뜨|찍혀) [있|잇](는데[요]|던데[요]|네[요]|어[요]|지만) [,|.] [사실[은]|그거|그건]
  subscription: (정기 결재|(연간|월간|연|월) 결제(?=야|예요|임|입니다)|정기 구독|구독 [서비스|료|결제|형|상품]|(정기|반복) (결제|배송)|자동 (결제|이체)|월정액|subscription)
  recurs: '[(<frequency>|<short_period>|<aside>|[에|마다] [한 번[씩]]|/[\d,]+ ?만? ?원/[씩|짜리]|자동으로|돈|[자동] (결제|청구|갱신|이체)(되는|하는)|(1|일) 년 [치|짜리]|둘 다|한꺼번에|한 번에|선불로|꼬박꼬박|끊은|끊어 놓은|쓰고 있는|<start>(보는|듣는)|나가는|빠지는|빠져나가는|내는|단위로|/\d{1,2}일/[에|마다]|제가|내가|쓰는|유료|결제로|<as><stop>)+]'
  means: <is>|[<link>]라는 (뜻|의미|말)<is>|[<link>]래[요]<stop>|<called> (보|생각하)[시]면 (돼|됩니다)*|[<link>]라는 이름<as> (보여|표시|바꿔)*|의 (다른|옛|예전|새) 이름<is>|[<link>]더라[고요|고|구요]<stop>|[을|를] (말합니다|말해[요]|말하는 거<is>|뜻해[요]|뜻합니다|의미합니다|가리킵니다)|[<link>]였<ending>|이었<ending>|<as> (읽|보|생각하|이해하|알)(으면|면|시면) (돼|됩니다|된다)*|<as> (표시|통일|바꿔|변경|저장|기록)[해] [<give>]<stop>
  same: (같은|동일[한]|똑같은) (거|것|곳|데|가게|가맹점|회사|업체|매장|상호|브랜드|집)(<is_or_ends>|[이]니까|이(라고|래|더라)*)
  take_out: (빼|제외해|지워|삭제해) [<give>|야*|놔|라]<stop>|(빼|제외하)세요
  shown_as: (<called>|<as>) (찍히는|찍힌|나오는|나온|뜨는|뜬|(표시|표기|결제|청구)(되는|된)|적힌|(되어|찍혀|적혀) 있는) (거|건|게|것|곳|데|대|결제|내역|항목|가맹점)[은|는|이|가|<space>있(지|잖아)[요]][,] [<it>]|(<called>|<as>) (찍히면|찍히는데|뜨면|뜨는데|나오면|나오는데)[,] [<it>]|[<link>]라는 (곳은|데는|가맹점은|가게는|상호는)
  quoted_merchant: /['"‘“「]/{merchant:quoted_name=/[^'"’”」\n]{2,40}/}/['"’”」]/
  asked_merchant: '<quoted_merchant>|(^|/(?<=[.!?] )/)[혹시|그럼|그리고|<frequency> ... 는<gap>]{merchant} (/[\d,]+ ?만? ?원/|결제|거래|건<topic>|은<gap>|는<gap>|을<gap>|를<gap>|도<gap>|이<gap>|가<gap>|에서)'

types:
  raw: {like: merchant, after: '(명세서|내역)의<gap>'}
  shop_name: {like: merchant, is_not: [jobs, relations], trim_end: '<gap>(결제|거)'}
  known_shop:
    like: merchant
    is_not: jobs
    after: '(집|회사) (앞|근처)<gap>'
    has: [merchants, places_of_trade]
    require: '(<merchants>|<places_of_trade>)$'
  unknown_shop:
    like: merchant
    require: /^(?:[A-Za-z][A-Za-z\d *.\/_-]{2,}|[가-힣A-Za-z\d()]{4,})$/
    is_not: [categories, jobs, relations]
    has_not: not_shops
  quoted_name: {is_not: categories}
  any_category: {pattern: '/[가-힣A-Za-z]{2,12}?(?<!으)/', reject: '^<common_nouns>$|<inflected>|<question_word>|<not_a_value>|별$|기준|순$|^(종류|날짜|이름|크기|자동|수동|기타등등|제대|임의|그대|마음대)|<subscription>'}
  name_with_copula: {like: shop_name, trim_end: '(이|<after_vowel>)(야|에요|예요|었어[요]|였어[요])|입니다'}
  chains: {is: merchants, pattern: '<word>((<with>|,)<gap><word>)+', split: '(<with>|,)<gap>'}
  chain: {like: merchant, is: merchants}
  raw_in_capitals:
    like: raw
    require: '/(?=(?-i:[A-Z]{3})[*.\/ ][A-Z\d*])/<latin>|주식회사|\((주|유)\)|페이먼츠|(코리아|컴퍼니|리퍼블리카|리테일|형제들)$'
    is_not: categories
    has_not: technical_terms

rules:
  - id: ko.category
    kind: category_correction
    scope: sentence
    match:
      - <shop>[<object>|<topic>] [/\S+(?:\s\S+)?(?:라|니까|서)\s/] <wrong> <rather_than> [그냥] <right> (<is_or_ends>|ㅇㅇ|[이|가] 맞*|에 가까*|<file_under>)
      - <shop>[<topic>] <right> (<is>|이지|지|[이|가] 맞아[요]|<file_under>)[,|.] <wrong> [이|가] (<is_not>|아니잖아[요]|아니라|아니(고|구)$|말고)
      - <shop>[<object>] <wrong>에서 <right> <filed>
      - <shop>[<topic>] <wrong> <filed_as> <right> (<is_or_ends>|<file_under>|[이|가] 맞*)
      - <shop>[<object>|의] [올바른|맞는|정확한] (카테고리|분류)[<object>|<topic>|/:/] <right> (<is_or_ends>|<file_under>)
      - <shop>(<topic>|<object>) [<aside>|<from_now_on>|<always>] {category=<categories>} (카테고리|항목)(<is>|<file_under>)
      - <shop>(은|는|을|를|도|<gap>) [<aside>|전부|<from_now_on>|<always>] <right> (?!<as> (정리|설정))<filed>
      - <shop>[<topic>] <right>(이지|지|<is>)[,] (무슨|왜) <wrong><is>
      - <shop> (/>|→|->|=>|:/) <right> <as> (수정|변경|분류|바꿔|고쳐)*
      - <shop>(<object>|<gap>) [<aside>|전부|<from_now_on>] {category:any_category} [카테고리|항목]<as> [다시] [재]분류<do_it>
      - <shop>[의] (카테고리|분류)[<object>] {category:any_category}(<is>|<as> (바꿔|변경|수정|고쳐|해)*)
      - <shop>(<topic>|<object>) {wrong_category:any_category} <rather_than> <right> (/(?<=비|료|용품)/<is>|<filed>)
      - <start>{merchant:known_shop}(<topic>|<object>|<gap>) <wrong> <rather_than> {category:any_category}(<is>|<filed>)
      - <shop>(<topic>|<object>) <wrong> <rather_than> {category:any_category} [카테고리|항목] <filed>
      - <start>{merchant:chain}[<space>(결제|건|거|내역)][<object>] [<aside>|<from_now_on>] {category:any_category} [카테고리|항목]<as> (넣어|분류해|잡아|옮겨|묶어) [<give>]<stop>
      - <shop>[의] 항목[<object>] {category:any_category}<as> (바꿔|변경|수정|고쳐|옮겨)*
      - <shop>(<topic>|<object>) [<aside>|<from_now_on>] {category:any_category} (카테고리|항목)(<is>|<filed>)
      - <shop>(은|는) [<from_now_on>|<always>] <right> (<as> (해 <give>|/,/)|[이|가] 맞<ending>)(?<=(<categories>|비) ...)
      - <start>{merchant:chain} <wrong> <rather_than> <right><is_or_ends>
      - (카테고리|분류) (수정|변경) /:/ {merchant} /→|->|=>/ <right>$
      - <shop>[<topic>] /:?/ <wrong> /→|->|=>/ <right>$
      - <shop>[<topic>|<object>] <wrong>(<as>|에) (분류하|넣|잡|하|치)지 말고 <right> <file_under>
      - <start>{merchant:known_shop}[<object>|<gap><it>] [<aside>] <right> (<as> (해 [<give>]|쳐|봐 [<give>]|$)<stop>|(?<=카테고리|항목)<is>)
    message: {optional: '/[.,]/ <wrong> [이|가] <is_not>'}
    unless: &no_list 목록|리스트|표로|그래프|파일|폴더
    examples:
      파리바게뜨는 외식이 아니라 간식이야: {merchant: 파리바게뜨, category: 간식, wrong_category: 외식}
      쏘카는 교통비로 분류해 주세요: {merchant: 쏘카, category: 교통비}
    counter_examples:
      쏘카는 교통비로 분류돼?: nothing

  - id: ko.category.listed
    kind: category_correction
    scope: sentence
    # The category is found apart, so that all the merchants can share it.
    match: <start>{merchant:chains}(?=[<object>] [둘 다|셋 다|모두|전부|다] <a_category> <filed>)
    optional: <gap><right> <filed>
    examples:
      버거킹이랑 롯데리아는 외식으로 분류해 줘: {merchant: 버거킹, category: 외식}
    counter_examples:
      버거킹이랑 롯데리아는 어디로 분류돼?: nothing

  - id: ko.category.amended
    kind: category_correction
    previous: <categories>
    match: ^[<no_word>|<asides>] {merchant:known_shop}(은|는) [<asides>] {category=<categories>}<is>$
    priority: 14
    examples:
      이디야는 카페야: {previous: "식비: 이디야 4,500원", merchant: 이디야, category: 카페}
    counter_examples:
      이디야는 비싸: {previous: "식비: 이디야 4,500원"}

  - id: ko.category.complaint
    kind: category_correction
    scope: message
    match:
      - <shop>[<topic>|<object>] (왜|또|자꾸) <wrong>(<is>|<as> <word> [<word>]|에 <word> [<word>]) /[?.!,ㅋㅎ]*/ [<it>] <right> (<is>|<file_under>|[이|가] 맞*)
      - <shop>[<topic>|<object>] [<asides>] <wrong>(<as>|에) [잘못] (잡혀|잡았|빠져|묶여|묶었|되어|돼|됐|분류|들어가|들어갔|잡혔|넣|나오|나와|뜨|떠|찍혀|적어|적혀|해|기록|처리)* [(있|잇|놨|놓|뒀|두)*] /[?.!,ㅋㅎㅠ]*/ [(<it>|사실[은]|<asides>)+] <right> (<is>|<file_under>|[이|가] 맞*)
      - <shop>[의] (카테고리|분류)[<topic>] (틀렸|잘못|이상)* [됐*] /[.!,]*/ [<it>] [<wrong> <rather_than>] <right> (<is>|<file_under>)
      - <shop>[<topic>] <wrong> [이|가] <is_not> /[.!,]*/ [<it>] <right> (<is>|<file_under>)
      - <shop>(은|는) [그냥] /[가-힣 ]{1,12}?/<is>/[.,]?/ [그러니까|<it>] [<wrong> <rather_than>] <right> (<filed>|(?<=<categories>)<as> 해 <give>)
      - <start>{merchant:chain} (있잖아|말이야|말인데)[요] [,|.] [<it>] [<wrong> <rather_than>] <right> (<is>|<file_under>)
    ignore: [question]
    priority: 16
    examples:
      다이소가 왜 식비야? 생활용품으로 바꿔 줘: {merchant: 다이소, category: 생활용품, wrong_category: 식비}
    counter_examples:
      다이소가 왜 식비야?: nothing

  - id: ko.category.bare
    kind: category_correction
    match:
      - ^[<no_word>|<asides>|[카드] (내역|명세서)(의|에 있는)] <shop>(은|는) [<asides>] {category=/(?=\S{1,5}[비료])/<categories>}<is>$
      - <start>{merchant:known_shop}[<space>(결제|건|거)](은|는|도|<gap>) [<asides>] {category=(?!카페|편의점|마트|구독|식당|게임|음식|커피)<categories>}(<is>|[이]라고[요]|[이]라니까[요])$
      - <start>{merchant:known_shop}(은|는) {category=<categories>} 중[에서도|에서|에] {subcategory=<categories>}<is>$
    message:
      optional: <is>[.|,] <wrong> [이|가] <is_not>
      unless: <categories><is>[,] [아니면] <categories><is>
    priority: 14
    examples:
      하이패스는 교통비임. 쇼핑 아님: {merchant: 하이패스, category: 교통비, wrong_category: 쇼핑}
    counter_examples:
      하이패스는 교통비야?: nothing

  - id: ko.category.in_context
    kind: category_correction
    scope: message
    frame:
      - <shop>(은|는|도) [<asides>] <right> (<is>|<as> (해야*|<do_it>))
      - 분류|카테고리|항목|<categories>(<as>|에) (잡혀|잡혔|들어가|들어갔)
    within: 150
    optional: <wrong>(<as>|에) [잘못] (잡혀|잡혔|들어가 있|들어갔|분류(돼|되어|됐)|(돼|되어) 있)
    priority: 13
    examples:
      분류가 틀렸네. 가온서적은 도서야: {merchant: 가온서적, category: 도서}
    counter_examples:
      내 취미는 여행이야: nothing

  - id: ko.category.answer
    kind: category_correction
    scope: message
    previous:
      unless: 보고 싶|줄이|부터|궁금|예산
      match: 분류|카테고리|항목|어디에 넣|<categories>(<as>|인가요|[이|가] 맞)
      optional: [<asked_merchant>, '<wrong><as> (분류|넣|잡|처리|기록)']
    match: ^[<no_word>[,|.]] [<it>] [<wrong> <rather_than>] <right> (<is>|<file_under>|<message_end>)
    examples:
      아뇨 의료비예요: {previous: "밝은안과 32,000원을 쇼핑으로 분류했어요.", merchant: 밝은안과, category: 의료비}
    counter_examples:
      네 맞아요: {previous: 밝은안과를 의료비로 분류했어요.}

  - id: ko.category.without_merchant
    kind: category_correction
    scope: message
    match: ^(<no_word>[,|.] [<it>]|<it>) (<wrong> <rather_than> <right> (<is>|<file_under>)|<right> (<is>|이지|지)[,] <wrong> [이|가] <is_not>)
    priority: 14
    examples:
      아니, 그건 쇼핑이 아니라 식비야: {category: 식비, wrong_category: 쇼핑}
    counter_examples:
      그건 사랑이 아니라 집착이야: nothing

  - id: ko.subscription
    kind: subscription
    set: {is_subscription: true}
    match:
      - <shop>[<topic>|<object>] <recurs> <subscription> (<is>|[이|가] 맞<ending>|[<link>]니까|걸(어|려) (<kept><ending>|<has>)|(해|끊어) (<kept><ending>|놈|놓음|둠)|끊었(?<=(년|월|간) 구독 끊었)<ending>|[<as>] ((쓰|이용하|보)<continuing>|(쓰|보)는 중<is_or_ends>)|<as> [이용 중]$|에 (넣어|추가해) [<give>]<stop>|<as> (표시|분류|등록|처리|저장|추가)<do_it>|<as> (넣어|너어|잡아|바꿔|해|봐|쳐) [<give>]<stop>|(목록|리스트)에 (넣어|추가해))
      - (<shop>(은|는|도)<gap>|<first_topic>{merchant}<gap>(?=<frequency>))<however_paid><subscription> (<is>|<as> (잡아|넣어|분류해|표시해|등록해) [<give>]<stop>|[이|가] 맞<ending>|하<continuing>|중<is_or_ends>)
      - <start>{merchant:chains}[<topic>] [둘 다|셋 다|모두|전부] <recurs> <subscription><is>
      - <subscription> [목록|리스트|항목]에 [<asides>] {merchant}[<object>] (추가|등록)<do_it>|<subscription> [목록|리스트]에 {merchant}[<object>] 넣어 [<give>]<stop>
      - <shop>[<object>] <recurs> (정기 구독|구독|정기 결제)(하<continuing>|<space>중<is_or_ends>|해[<polite>]$|합니다|함<stop>|하는 거<is>)
      - <shop>(은|는) [<aside>] <frequency> <recurs> ([자동|정기] (결제|이체|갱신) (돼<casual>|됩니다|됨|되<vowel_ending>)|(나가는|빠지는|빠져나가는|내는) (거|돈|고정비)<is>)
    optional: '{frequency:frequency}'
    message: {optional: '<subscription><is>[.] {frequency:frequency}'}
    sentence: {optional: '{frequency:frequency}'}
    priority: 16
    unless: 채널|유튜버|뉴스레터|<relations>(은|는|이|가)<gap>
    examples:
      웨이브는 매달 결제되는 구독이에요: {merchant: 웨이브, is_subscription: true, frequency: month}
    counter_examples:
      웨이브는 구독이야?: question

  - id: ko.subscription.denied
    kind: subscription
    set: {is_subscription: false}
    match:
      - <shop>[<topic>] [<aside>|<frequency>] <subscription>[<topic>] (<is_not>|아니라)
      - <shop>[<topic>] (왜|어떻게|무슨) <subscription><is>(?=[?] ... (한 번|그냥|아니))|<shop>[<topic>] <subscription>에 해당[하지|되지] (않|안)*
      - <shop>[<object>] <subscription> [목록|리스트]에서 <take_out>
      - <subscription> [목록|리스트]에서 {merchant}[<object>] <take_out>
      - <shop>(은|는)<gap><however_paid>(<subscription>[<topic>]|구독(하는|한) (거|게|건)|<frequency> (나가는|내는|결제되는) (거|게|건|돈이)) (<is_not>|아니라)
      - <shop>[<topic>|<object>] <subscription><as> (잡|분류|넣|돼|되어|표시)* [(있|놨)*] [,] [그거] <is_not>
      - <shop>(은|는) /[^,.]{2,25}(?:거고|거지|뿐이고|뿐)/[,] <subscription>[<topic>] <is_not>
      - <shop>[<object>] <subscription><as> (잡|넣|분류하|치|보|표시하)(지 (마|말)|[시|으]면 안 (돼|됩|된))*
      - <shop>(은|는) [그냥] ((일회성|단건|1회성) [결제|구매]|[딱] 한 번[만] (결제한|결제된|산|낸|구매한) (거|것))<is>
    scope: sentence
    unless: <subscription>[<topic>] (아니라|아니고) <a_category>(<is>|<as>)
    ignore: [negation]
    priority: 17
    examples:
      교보문고는 정기결제가 아니에요: {merchant: 교보문고, is_subscription: false}
    counter_examples:
      교보문고는 정기결제 아니야?: question

  - id: ko.subscription.cancelled
    kind: subscription
    match: <shop>[<object>] (<subscription>[<object>] [<aside>] (취소<did>|끊었<ending>)|[<subscription>[<object>]] 해지<did>|(이제|더 이상) 구독 안 <does>)
    marks: [ended]
    examples:
      웨이브 구독 해지했어: {merchant: 웨이브}
    counter_examples:
      웨이브 해지할까: nothing

  - id: ko.subscription.without_merchant
    kind: subscription
    scope: message
    previous: {optional: <asked_merchant>}
    match: ^[(<yes_word>|<no_word>)[,|.]] <it> <recurs> {is_subscription:subscription_verdict}<stop>
    optional: '{frequency:frequency}'
    examples:
      그건 구독 아니야: {is_subscription: false}
    counter_examples:
      그건 구독이야?: question

  - id: ko.subscription.answer
    kind: subscription
    scope: message
    previous:
      match: <subscription> (처럼|같|인가요|맞나요|맞죠|맞아|이야|이에요|일까요|입니까|인지|<as> (보|볼|등록|표시|분류|추가|넣|잡))
      optional: [<asked_merchant>, '{frequency:frequency}']
    match: ^{is_subscription:yes_or_no}(<stop>|<polite>)
    optional: '{frequency:frequency}'
    unless: 모르|글쎄|/\?/
    priority: 13
    examples:
      네 매달 나가요: {previous: 밀리의서재는 구독인가요?, merchant: 밀리의서재, is_subscription: true, frequency: month}
    counter_examples:
      잘 모르겠어요: {previous: 밀리의서재는 구독인가요?}

  - id: ko.subscription.frequency
    kind: subscription
    set: {is_subscription: true}
    previous:
      match: <subscription> ... (주기|자주)<asks>|(주기|자주) ... <subscription><asks>|결제 주기<asks>|얼마나 자주 (결제|청구)<asks>
      optional: <asked_merchant>
    match: <reply> {frequency:frequency} [한 번[씩]|결제|구독]<reply_ends>
    examples:
      매년이요: {previous: 노션은 결제 주기가 어떻게 되나요?, merchant: 노션, frequency: year}
    counter_examples:
      매주요: {previous: 운동은 얼마나 자주 하세요?}

  - id: ko.alias
    kind: merchant_alias
    scope: sentence
    match:
      - <first_topic>{raw}(<topic>|<gap>(이거|그거|이게|이건|그게)[는]) [사실|그냥|(제가|내가) (다니는|가는)] {name:shop_name}<with> <same>
      - <first_topic>{raw}(<with>|[이]나)<gap>{name:shop_name}[<topic>|[이]나] ((?=(같은|동일[한]) (곳|데|가게|가맹점|회사|업체|매장))<same>|한 (군데|곳|가게)<is>)
      - <start>{raw=/\((?:주|유)\)[가-힣]{2,12}?/}<topic> {name:shop_name}<means>
      - <first_topic>{raw}<topic> {name:known_shop}<with> (같<ending>|동일<does>)
      - <first_topic>{raw:raw_in_capitals}<topic> {name:shop_name}<with> (같<ending>|동일<does>)
      - <first_topic>{raw}<with><gap>{name:chain}[<topic>] <same>
      - <first_topic>{raw:unknown_shop}<object> [그냥] {name:chain}<as> (바꿔|고쳐|표시|통일|보여|합쳐)*
      - <first_topic>{raw:unknown_shop}(은|는) (우리|저희|집|회사) (동네|앞|근처) {name:known_shop}<is>
      - <first_topic>{raw}<topic> (사실[은]|실은|알고 보니|실제로는) [우리] {name:known_shop}<means>
      - <first_topic>[/['"]/]{raw}[/['"]/] <shown_as> [사실[은]|그냥|실제로는|다|(실제|진짜) [가게] (이름|상호)[은|는]] [전부|우리|집 앞|회사 앞] {name:shop_name}<means>
      - <first_topic>{raw}[의|<topic>] (실제|진짜|원래) [가게|매장] (이름|상호[명])(은|는|이|가) {name:shop_name}<is>
      - <start>[/['"]/]{raw:raw_in_capitals}[/['"]/] (<topic>|<gap>(이거|그거|이게|이건|그게)[는]) [사실[은]|그냥|바로] {name:shop_name}(<means>|<as> 보여*)
      - <start>[/['"]/]{raw:unknown_shop}[/['"]/](<topic>|<gap>(이거|그거|이게|이건|그게)[는]) [사실[은]|그냥|바로] {name:chain}<means>
      - <first_topic>{raw}<topic> {name:shop_name}[의] (법인명|결제명|가맹점명|사업자명|운영사)<is>
      - (상호[명]|결제명|사업자명|법인명)(은|는) {raw}(인데|이지만|지만)[,] (실제로는|실제는|실은|사실[은]|가게는) {name:shop_name}<is>
      - <first_topic>{raw=/[A-Za-z][!-~]{2,30}/}<with> {name:shop_name}<topic> <same>
      - ^{raw} (=|→|-\>) {name:chain} [<is>|<same>|<as> ...]$
      - <first_topic>{raw}[의] (이름|상호[명]|가맹점명|표기)[<object>] {name:known_shop}<as> (바꿔|변경|고쳐|수정|표시|통일)*
      - <first_topic>{raw} (이거|그거|여기|이게)[는] [우리|집 앞|회사 앞] {name:known_shop}<means>
      - <first_topic>{raw}<with> {name:known_shop}[<object>] (하나로|같은 (곳|데|걸|것|가게|가맹점)[으]로) (합쳐|묶어|봐|처리|취급)*
      - <start>{name:chain}[<topic>] [카드] [내역|명세서][에|에는|엔] {raw}(<called>|<as>) (찍혀|떠|나와|찍힙니다|뜹니다|나옵니다|찍힘|뜸|찍히거든|뜨거든)[요]<stop>
    unless: 인생|사랑|사람|시간|친구|마음|나이|함수|변수|<relations>(은|는|이랑|랑|하고)<gap>|(나|저|너)(랑|하고|와)<gap>
    examples:
      지에스리테일은 GS25랑 같은 곳이야: {raw: 지에스리테일, name: GS25}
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
  not_shops: 회사, 직장, 최애, 좋아하는, 다니는, 정답, 장소, 약속, 메뉴, 점심, 저녁, 오늘, 이름, 사이트, 브랜드, 서비스, 플랫폼, 목적지, 거래처, 경쟁사, 고객사, 근무, 최고, 1위, 1등, 주식, 종목, 카페, 편의점, 다음, 하나
  technical_terms: HTTP, SQL, JSON, REST API, ERROR, SELECT, JOIN, NULL, TCP, CPU, GPU, README, MBTI
  subscription_verdict:
    "true": (구독|정기 결제)(이야|이에요|입니다|임|야|예요| 맞아| 맞아요| 맞습니다)
    "false": (구독|정기 결제)[이|가] (아니야|아니에요|아닙니다|아님|아냐|아닌데|아니고)
  yes_or_no:
    "true": 응, 네, 넵, 예, 어, 웅, ㅇㅇ, 맞아, 맞습니다, 맞음, 그래, 그렇습니다, 그럼
    "false": 아니, 아뇨, 아니오, 아니야, 아니에요, 아닙니다, 아냐, 아님, ㄴㄴ
