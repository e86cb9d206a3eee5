# Whether a merchant is a subscription, and how often it is paid.
language: ko
macros:
  # Any words about how and when it is paid, but no denial and no other topic.
  however_paid: /(?:(?!아니|[안못]\s|말고|왜\s|[이그저]건|구독이?고|결제고)\S{1,12}(?<![.?!,면]|\S[^\s하되가오있쓰보듣내지받드타기리주치][은는])\s){0,7}?/
  subscription: >-
    (정기 결재|(연간|월간|연|월) 결제(?=야|예요|임|입니다|<as> (쓰|이용))|[정기] 구독 [서비스|료|결제|형|상품|제|권]|(정기|반복) (결제|배송|과금)|자동 (결제|이체)|월정액
    |(?<=[는] )(멤버십|회원권)(?=<is>)|subscription) [항목|건]
  recurs: >-
    [(<frequency>|<short_period>|<asides>|에|마다|한 번[씩]|/[\d,]+ ?만? ?원/[씩|짜리]|자동으로|정기적으로|돈[이]|[자동] (결제|청구|갱신|이체)(되는|하는)
    |(1|일) 년 [치|짜리]|둘 다|한꺼번에|한 번에|선불로|꼬박꼬박|나가는|빠지는|빠져나가는|내는|단위로|/\d{1,2}[월일]/[에|마다]|제가|내가|쓰는|유료|결제로|<as><stop>)+]
  take_out: (빼|제외해|지워|삭제해|해제해|풀어) [<give>|<should>|놔|라]<stop>|(빼|제외하)세요
  # After the word "subscription": it is one, I have one, or list it as one.
  it_is_one: >-
    <is>|[이|가|은] 맞(<ending>|고)|[<link>]니까|(걸어|걸려|해|끊어|신청해|등록해) (<kept><ending>|<has>|놈|놓음|둠|(둔|놓은|논) (거|상태)<is>)
    |끊었(?<=/[년월간] ?구독 ?끊었/)<ending>|[<as>] (쓰|이용하|보|듣|받|내|받아 보|결제하)<continuing>|[<as>] 이용 중<plain_is>|<as>$
    |<as> (나가<casual>|나갑니다|나감|빠(져<casual>|집니다|짐))
    |[을|를] (하<continuing>|중(<plain_is>|<is>)|해[<polite>]$|합니다|함<stop>|하는 거<is>)
    |(<as>|[목록|리스트]에) [좀] ((표시|분류|등록|처리|저장|추가|체크|설정|관리)(<do_it>|해<should>)|(넣어|너어|잡아|바꿔|해|봐|쳐|올려) <must>)
  # "It goes out every month" says as much as the word does.
  goes_out: >-
    [자동|정기] (결제|이체|갱신|청구) (돼<casual>|됩니다|됨|되<vowel_ending>)|(?<=정기적으로|자동으로) (빠져|나가|빠져나가)<casual>
    |(나가는|빠지는|빠져나가는|내는|(결제|갱신)되는) (거|돈|고정비|서비스)<is>
  # Where a merchant's name ends: a particle, or a word that cannot be part of it.
  shop_then: >-
    <shop>((은|는|도)<gap>|<gap><it>|에서<gap>(?=<frequency>))|<first_topic>{merchant:payee}<gap>(?=<frequency>)
    |<start>{merchant:chain}<gap>(?!<merchants>)
  one_off: (일회성|단건|1회성) [결제|구매]|[딱] 한 번[만] (결제한|결제된|산|낸|구매한) (거|것)

rules:
  - id: ko.subscription
    kind: subscription
    set: {is_subscription: true}
    match:
      - <shop>[<topic>|<object>] <recurs> <subscription> (<it_is_one>)
      - <start>{merchant:chains}[<topic>] [둘 다|셋 다|모두|전부] <recurs> <subscription> (<it_is_one>)
      - >-
        <subscription> [목록|리스트]에 [<asides>] {merchant:payee}[<object>|<topic>] ((추가|등록)(<do_it>|요$)|넣어 [<give>]<stop>
        |빠(졌|져 있)<ending>)
      - (<shop>(은|는)|<start>{merchant:chain}) [<aside>] (?=<frequency>)<recurs> (<goes_out>)
      - <start>{merchant:chain} <subscription>(은|는) <frequency> [단위|결제|한 번]<is>
    optional: &how_often ['{frequency:frequency}', '<start>{frequency:short_period} 회비']
    message: {optional: '<subscription><is>[.] [결제는|돈은] {frequency:frequency}'}
    sentence: {optional: '{frequency:frequency}'}
    priority: 16
    unless: &not_paid_for 이벤트|토픽|옵저버|컴포넌트|채널|유튜버|뉴스레터|<relations>(은|는|이|가)<gap>
    examples:
      웨이브는 매달 결제되는 구독이에요: {merchant: 웨이브, is_subscription: true, frequency: month}
    counter_examples:
      웨이브는 구독이야?: question

  - id: ko.subscription.described
    kind: subscription
    scope: sentence
    set: {is_subscription: true}
    match: <shop_then><however_paid><subscription> (<it_is_one>)
    optional: *how_often
    priority: 16
    unless: *not_paid_for
    examples:
      윌라는 다달이 돈 내고 듣는 구독이야: {merchant: 윌라, is_subscription: true, frequency: month}
    counter_examples:
      윌라는 비싸지만 저건 구독이야: nothing

  - id: ko.subscription.denied
    kind: subscription
    set: {is_subscription: false}
    match:
      - >-
        <shop>[<topic>] [<aside>|<frequency>] <subscription>[<topic>|<space>같은 (거|게)]
        (<is_not>|아니라|아니고|ㄴㄴ|에 해당[하지|되지] (않|안)*)
      - <shop>[<object>] <subscription> ([목록|리스트]에서|(표시|등록|설정)[<object>]) [좀] <take_out>
      - <subscription> [목록|리스트]에서 {merchant:payee}[<object>] <take_out>
      - >-
        <shop_then>[/(?![^,.?!]{0,30}(?:구독|결제)인데)[^,.?!\n]{2,30}?(?:거[고지]|뿐이[고지]|뿐|[는인]데|지만),? ?/]
        <however_paid>
        (<subscription>[<topic>]|구독(하는|한) (거|게|건)|(<frequency>|정기적으로) (나가는|내는|결제되는) (거|게|건|돈이)) (<is_not>|아니라|아니고)
      - >-
        <shop>[<topic>|<object>] <subscription>(<as>|에) (<was_filed>|표시|등록)/[가-힣 ]{0,6}/ [,] [<it>]
        (<is_not>|(<one_off>)<is>)
      - <shop>[<object>] <subscription><as> (잡|넣|분류하|치|보|표시하)(지 (마|말)|[시|으]면 안 (돼|됩|된))*
      - <shop>(은|는) [그냥] (<one_off>)(<is>|(이었|였)<ending>)
      - (?<=구독이고|결제고|구독인데)[,] {merchant:known_shop}(은|는) <is_not>
    scope: sentence
    unless:
      - <subscription>[<topic>] (아니라|아니고) <a_category>(<is>|<as>)
      - (은|는) <categories>(이지|지|이고|고) <subscription>|(유튜브|트위치) 채널|Observable|이벤트
    ignore: [negation]
    priority: 17
    examples:
      교보문고는 정기결제가 아니에요: {merchant: 교보문고, is_subscription: false}
    counter_examples:
      교보문고는 정기결제 아니야?: question

  - id: ko.subscription.protest
    kind: subscription
    scope: message
    set: {is_subscription: false}
    match:
      - >-
        <shop>[<topic>|<object>] (왜|어떻게|무슨) <subscription>(<is>|<as> <was_filed>*[ 있*])/[?!.ㅋ]*/ [... ](한 번|그냥|아니|아닌
        |일회성)
      - <shop>[<topic>] <subscription> 아(닌데|니거든|니라니까|니라고)[요]
    ignore: [question, negation]
    priority: 17
    examples:
      야놀자가 왜 구독이야? 한 번 예약한 건데: {merchant: 야놀자, is_subscription: false}
    counter_examples:
      야놀자가 왜 구독이야?: nothing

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
      match: >-
        <subscription> (처럼|같|인가요|맞나요|맞죠|맞아|이야|이에요|이신가요|(하고|하시고) (계|있)|중이|하세요|하시나요|일까요|입니까|인지|<as> (보|볼|등록|표시|분류|추가|넣|잡))
      optional: [<asked_merchant>, '{frequency:frequency}']
    match: ^{is_subscription:yes_or_no}(<stop>|<polite>)
    optional: '{frequency:frequency}'
    unless: 모르|글쎄|/\?/|잠깐|잠시만|확인해 (볼|봐야)|(해지|취소)했|그보다|그건 (됐|그렇)
    priority: 13
    examples:
      네 매달 나가요: {previous: '밀리의서재는 구독인가요?', merchant: 밀리의서재, is_subscription: true, frequency: month}
    counter_examples:
      잘 모르겠어요: {previous: '밀리의서재는 구독인가요?'}

  - id: ko.subscription.frequency
    kind: subscription
    set: {is_subscription: true}
    previous:
      match: <subscription> ... (주기|자주)<asks>|(주기|자주) ... <subscription><asks>|결제 주기<asks>|얼마나 자주 (결제|청구)<asks>
      optional: <asked_merchant>
    match: <reply> {frequency:frequency} [에] [한 번[씩]|결제|구독] [정기[적으]로] (<reply_ends>|(나가|내|빠져|결제돼)<casual>)
    examples:
      매년이요: {previous: '노션은 결제 주기가 어떻게 되나요?', merchant: 노션, frequency: year}
    counter_examples:
      매주요: {previous: '운동은 얼마나 자주 하세요?'}

lexicons:
  subscription_verdict:
    "true": (구독|정기 결제)(이야|이에요|입니다|임|야|예요| 맞아| 맞아요| 맞습니다)
    "false": (구독|정기 결제)[이|가] (아니야|아니에요|아닙니다|아님|아냐|아닌데|아니고)
  yes_or_no:
    "true": 응, 네, 넹, 넵, 예, 어, 웅, ㅇㅇ, 맞아, 맞습니다, 맞음, 그래, 그렇습니다, 그럼
    "false": 아니, 아뇨, 아니오, 아니야, 아니에요, 아닙니다, 아냐, 아님, ㄴㄴ
