# Whether a merchant is a subscription, and how often it is paid.
language: ko
macros:
  # Any words about how and when it is paid.
  however_paid: /(?:(?!아니|[안못]\s|말고)\S{1,12}(?<![.?!,면])\s){0,6}?/
  subscription: >-
    (정기 결재|(연간|월간|연|월) 결제(?=야|예요|임|입니다)|정기 구독|구독 [서비스|료|결제|형|상품]|(정기|반복) (결제|배송)|자동 (결제|이체)|월정액|subscription)
  recurs: >-
    [(<frequency>|<short_period>|<aside>|[에|마다] [한 번[씩]]|/[\d,]+ ?만? ?원/[씩|짜리]|자동으로|돈|[자동] (결제|청구|갱신|이체)(되는|하는)|(1|일) 년
    [치|짜리]|둘 다|한꺼번에|한 번에|선불로|꼬박꼬박|끊은|끊어 놓은|쓰고 있는|<start>(보는|듣는)|나가는|빠지는|빠져나가는|내는|단위로|/\d{1,2}일/[에|마다]|제가|내가|쓰는|유료|결제로
    |<as><stop>)+]
  take_out: (빼|제외해|지워|삭제해) [<give>|야*|놔|라]<stop>|(빼|제외하)세요

rules:
  - id: ko.subscription
    kind: subscription
    set: {is_subscription: true}
    match:
      - >-
        <shop>[<topic>|<object>] <recurs> <subscription> (<is>|[이|가] 맞<ending>|[<link>]니까|걸(어|려) (<kept><ending>|<has>)
        |(해|끊어) (<kept><ending>|놈|놓음|둠)|끊었(?<=(년|월|간) 구독 끊었)<ending>|[<as>] ((쓰|이용하|보)<continuing>|(쓰|보)는 중<is_or_ends>)
        |<as> [이용 중]$|에 (넣어|추가해) [<give>]<stop>|<as> (표시|분류|등록|처리|저장|추가)<do_it>|<as> (넣어|너어|잡아|바꿔|해|봐|쳐) [<give>]<stop>
        |(목록|리스트)에 (넣어|추가해))
      - >-
        (<shop>(은|는|도)<gap>|<first_topic>{merchant}<gap>(?=<frequency>))<however_paid><subscription>
        (<is>|<as> (잡아|넣어|분류해|표시해|등록해) [<give>]<stop>|[이|가] 맞<ending>|하<continuing>|중<is_or_ends>)
      - <start>{merchant:chains}[<topic>] [둘 다|셋 다|모두|전부] <recurs> <subscription><is>
      - >-
        <subscription> [목록|리스트|항목]에 [<asides>] {merchant}[<object>] (추가|등록)<do_it>|<subscription> [목록|리스트]에
        {merchant}[<object>] 넣어 [<give>]<stop>
      - <shop>[<object>] <recurs> (정기 구독|구독|정기 결제)(하<continuing>|<space>중<is_or_ends>|해[<polite>]$|합니다|함<stop>|하는 거<is>)
      - >-
        <shop>(은|는) [<aside>] <frequency> <recurs> ([자동|정기] (결제|이체|갱신) (돼<casual>|됩니다|됨|되<vowel_ending>)
        |(나가는|빠지는|빠져나가는|내는) (거|돈|고정비)<is>)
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
      - >-
        <shop>[<topic>] (왜|어떻게|무슨) <subscription><is>(?=[?] ... (한 번|그냥|아니))|<shop>[<topic>] <subscription>에 해당[하지|되지]
        (않|안)*
      - <shop>[<object>] <subscription> [목록|리스트]에서 <take_out>
      - <subscription> [목록|리스트]에서 {merchant}[<object>] <take_out>
      - >-
        <shop>(은|는)<gap><however_paid>(<subscription>[<topic>]|구독(하는|한) (거|게|건)|<frequency> (나가는|내는|결제되는) (거|게|건|돈이))
        (<is_not>|아니라)
      - <shop>[<topic>|<object>] <subscription><as> (잡|분류|넣|돼|되어|표시)* [(있|놨)*] [,] [그거] (<is_not>|(일회성|단건|1회성) [결제]<is>)
      - <shop>(은|는) /[^,.]{2,25}(?:거고|거지|뿐이고|뿐)/[,] <subscription>[<topic>] <is_not>
      - <shop>[<object>] <subscription><as> (잡|넣|분류하|치|보|표시하)(지 (마|말)|[시|으]면 안 (돼|됩|된))*
      - <shop>(은|는) [그냥] ((일회성|단건|1회성) [결제|구매]|[딱] 한 번[만] (결제한|결제된|산|낸|구매한) (거|것))<is>
    scope: sentence
    unless:
      - <subscription>[<topic>] (아니라|아니고) <a_category>(<is>|<as>)
      - (은|는) <categories>(이지|지|이고|고) <subscription>
    ignore: [negation]
    priority: 17
    examples:
      교보문고는 정기결제가 아니에요: {merchant: 교보문고, is_subscription: false}
    counter_examples:
      교보문고는 정기결제 아니야?: question

  - id: ko.subscription.cancelled
    kind: subscription
    match: >-
      <shop>[<object>] (<subscription>[<object>] [<aside>] (취소<did>|끊었<ending>)|[<subscription>[<object>]] 해지<did>
      |(이제|더 이상) 구독 안 <does>)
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

lexicons:
  subscription_verdict:
    "true": (구독|정기 결제)(이야|이에요|입니다|임|야|예요| 맞아| 맞아요| 맞습니다)
    "false": (구독|정기 결제)[이|가] (아니야|아니에요|아닙니다|아님|아냐|아닌데|아니고)
  yes_or_no:
    "true": 응, 네, 넵, 예, 어, 웅, ㅇㅇ, 맞아, 맞습니다, 맞음, 그래, 그렇습니다, 그럼
    "false": 아니, 아뇨, 아니오, 아니야, 아니에요, 아닙니다, 아냐, 아님, ㄴㄴ
