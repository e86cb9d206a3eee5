# Corrections of categories, subscriptions and merchant names.
language: ko
macros:
  shop: <start>{merchant}
  it: <start>(그거|그건|그게|이거|이건|이게|저거|저건|거기|거긴)[는|도]
  right: '{category=<categories>}[ (/>/|중|안의|아래|밑에) {subcategory=<categories>}] [카테고리|항목|쪽]'
  wrong: '{wrong_category=<categories>} [카테고리|항목]'
  rather_than: '[이|가] (아니라|아니고|아니구|아닌|<is_not>[,|.])|말고|대신'
  file_under: (<as>|에) [좀|다시] ((분류|변경|수정|처리|정리|설정|기록|재분류|이동)(<do_it>|하고|해야*|$)|(넣어|바꿔|옮겨|고쳐|잡아|빼|쳐|봐) [<give>|야*]<stop>|(넣|바꾸|옮기|고치|잡)(고|자|으세요|세요)|<do_it>|들어가야*|가야*|$)
  filed_as: <as> [잘못] (잡혀|되어|돼|분류돼|분류되어|들어가|분류됐|잡혔|들어갔|나오|뜨|찍혀) [있|잇](는데[요]|던데[요]|네[요]|어[요]|지만) [,|.] [사실[은]|그거|그건]
  subscription: (정기 구독|구독 [서비스|료|결제|형|상품]|정기 (결제|배송)|자동 (결제|이체)|월정액|subscription)
  recurs: '[(<frequency>|<short_period>|<aside>|[에|마다] [한 번[씩]]|/[\d,]+ ?만? ?원/[씩|짜리]|자동으로|돈|(결제|청구|갱신)(되는|하는)|나가는|빠지는|빠져나가는|내는|제가|내가|쓰는|유료)+]'
  same: (같은|동일한|똑같은) (거|것|곳|데|가게|가맹점|회사|업체|매장|상호|브랜드|집)(<is_or_ends>|[이]니까)|같<ending>|동일<does>
  shown_as: (<called>|<as>) (찍히는|찍힌|나오는|나온|뜨는|뜬|표시되는|표시된|적힌|(돼|되어|찍혀) 있는) (거|건|게|것|곳|데|결제|내역)[은|는|이|가]
  quoted_merchant: /['"‘“「]/{merchant=/[^'"’”」\n]{2,40}/}/['"’”」]/
  asked_merchant: '<quoted_merchant>|(^|/(?<=[.!?] )/){merchant} (/[\d,]+ ?만? ?원/|결제|거래|건<topic>|은<gap>|는<gap>|을<gap>|를<gap>|이<gap>|가<gap>|에서)'

types:
  raw: {like: merchant}
  shop_name: {like: merchant, is_not: [categories, jobs, relations], trim_end: '<gap>(결제|거)'}
  raw_in_capitals:
    like: merchant
    require: '/(?-i:[A-Z]{3})[*.\/ ][A-Z\d*]|\(주\)|\(유\)|㈜|주식회사|코리아$|컴퍼니$|리퍼블리카$|페이먼츠|리테일$|형제들$/'

rules:
  - id: ko.category
    kind: category_correction
    scope: sentence
    match:
      - <shop>[<object>|<topic>] <wrong> <rather_than> [그냥] <right> (<is_or_ends>|<file_under>)
      - <shop>[<topic>] <right> (<is>|이지|지)[,|.] <wrong> [이|가] <is_not>
      - <shop>[<object>] <wrong>에서 <right> <file_under>
      - <shop>[<topic>] <wrong> <filed_as> <right> (<is_or_ends>|<file_under>|[이|가] 맞*)
      - <shop>[<object>|의] (카테고리|분류)[<object>] <right> (<is>|<file_under>)
      - <shop>(<topic>|<object>) [<aside>|<from_now_on>|<always>] {category=<categories>} (카테고리|항목)(<is>|<file_under>)
      - <shop>(은|는|을|를|도|<gap>) [<aside>|<from_now_on>|<always>] <right> (?!<as> (해|하|봐|쳐|정리|기록|설정|$))<file_under>
      - <shop>(은|는) [<from_now_on>|<always>] <right> (<as> (해 <give>|/,/)|[이|가] 맞<ending>)
    message: {optional: '/[.,]/ <wrong> [이|가] <is_not>'}
    unless: &no_list 목록|리스트|표로|그래프|파일|폴더
    examples:
      파리바게뜨는 외식이 아니라 간식이야: {merchant: 파리바게뜨, category: 간식, wrong_category: 외식}
      쏘카는 교통비로 분류해 주세요: {merchant: 쏘카, category: 교통비}
    counter_examples:
      쏘카는 교통비로 분류돼?: nothing

  - id: ko.category.bare
    kind: category_correction
    scope: message
    match: ^[<no_word>[,]] <shop>(은|는) {category=/(?=\S{1,5}[비료])/<categories>}<is>([.|,] <wrong> [이|가] <is_not>|<message_end>)
    examples:
      하이패스는 교통비임. 쇼핑 아님: {merchant: 하이패스, category: 교통비, wrong_category: 쇼핑}
    counter_examples:
      하이패스는 교통비야?: question

  - id: ko.category.answer
    kind: category_correction
    scope: message
    previous:
      match: 분류|카테고리|항목|<categories><as>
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
      - <shop>[<topic>|<object>] <recurs> <subscription> (<is>|[이|가] 맞<ending>|<as> (표시|분류|등록|처리|저장|추가)<do_it>|<as> (넣어|잡아|바꿔|해) [<give>]<stop>|(목록|리스트)에 (넣어|추가해))
      - <shop>[<object>] <recurs> (구독|정기 결제)(하<continuing>|<space>중<is_or_ends>|해<polite>|합니다|함<stop>|하는 거<is>)
      - <shop>(은|는) [<aside>] <frequency> <recurs> (결제(돼<casual>|됩니다|됨|되는 거<is>)|(나가는|빠지는|빠져나가는) 거<is>)
    optional: '{frequency:frequency}'
    message: {optional: '<subscription><is>[.] {frequency:frequency}'}
    sentence: {optional: '{frequency:frequency}'}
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
      - <shop>[<object>] <subscription> [목록|리스트]에서 (빼|제외해|지워|삭제해) [<give>]<stop>
      - <shop>(은|는) [그냥] (일회성|단건|1회성|한 번[만]) (결제|구매)[한 거|된 거]<is>
    priority: 16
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
      match: <subscription> (인가요|맞나요|맞죠|맞아|이야|이에요|일까요|입니까|인지|<as> (보|등록|표시|분류|추가))
      optional: [<asked_merchant>, '{frequency:frequency}']
    match: ^{is_subscription:yes_or_no}(<stop>|<polite>)
    optional: '{frequency:frequency}'
    unless: 모르|글쎄|/\?/
    priority: 13
    examples:
      네 매달 나가요: {previous: 밀리의서재는 구독인가요?, merchant: 밀리의서재, is_subscription: true, frequency: month}
    counter_examples:
      잘 모르겠어요: {previous: 밀리의서재는 구독인가요?}

  - id: ko.alias
    kind: merchant_alias
    scope: sentence
    match:
      - <start>{raw}(<topic>|<gap>(이거|그거)[는]) [사실|그냥] {name:shop_name}<with> <same>
      - <start>{raw}<with> {name:shop_name}[<topic>] (?=(같은|동일한) (곳|데|가게|가맹점|회사|업체|매장))<same>
      - <start>[/['"]/]{raw}[/['"]/] <shown_as> [사실[은]|그냥|실제로는|다|(실제|진짜) [가게] (이름|상호)[은|는]] {name:shop_name}<is>
      - <start>{raw}[의|<topic>] (실제|진짜|원래) [가게|매장] (이름|상호[명])(은|는|이|가) {name:shop_name}<is>
      - <start>{raw:raw_in_capitals}<topic> [사실[은]|그냥] {name:shop_name}(<is>|<as> (표시|바꿔|통일|저장)*)
      - <start>{raw}<topic> {name:shop_name}[의] (법인명|결제명|가맹점명|사업자명|운영사)<is>
      - ^{raw=/[가-힣A-Z][가-힣A-Z\d *.()]{2,30}?/} (=|→|-\>) {name:shop_name=/[가-힣][가-힣A-Z\d ]{1,15}?/}[<is>]$
    unless: 인생|사랑|사람|시간|친구|마음|생각|뜻|의미|나이|함수|변수
    examples:
      지에스리테일은 GS25랑 같은 곳이야: {raw: 지에스리테일, name: GS25}
      명세서에 한빛에프앤비라고 나오는 건 동네 빵집이에요: {raw: 한빛에프앤비, name: 동네 빵집}
    counter_examples:
      지에스리테일은 GS25랑 같은 곳이야?: question

  - id: ko.alias.answer
    kind: merchant_alias
    previous:
      match: /['"‘“「]/{raw=/[^'"’”」\n]{2,40}/}/['"’”」]/ ... (어디|어떤 (가게|곳|가맹점)|무슨 (가게|결제))
    match: ^[아] [<it>] {name:shop_name}<is_or_ends>
    unless: 모르|몰라|글쎄|기억
    examples:
      그거 김밥천국이에요: {previous: "'가온푸드'는 어떤 가게인가요?", raw: 가온푸드, name: 김밥천국}
    counter_examples:
      몰라요: {previous: "'가온푸드'는 어떤 가게인가요?"}

lexicons:
  subscription_verdict:
    "true": (구독|정기 결제)(이야|이에요|입니다|임|야|예요| 맞아| 맞아요| 맞습니다)
    "false": (구독|정기 결제)[이|가] (아니야|아니에요|아닙니다|아님|아냐|아닌데|아니고)
  yes_or_no:
    "true": 응, 네, 넵, 예, 어, 웅, ㅇㅇ, 맞아, 맞습니다, 맞음
    "false": 아니, 아뇨, 아니오, 아니야, 아니에요, 아닙니다, 아냐, 아님, ㄴㄴ
