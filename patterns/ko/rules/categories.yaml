# Corrections of a merchant's category.
language: ko
macros:
  right: >-
    {category=<a_category>}[ <subdivided> {subcategory=<a_category>}]
    [하위|세부] [카테고리|항목|쪽|지출|분류|계정]
  subdivided: >-
    /[>]/|[,] [그] 중[에서도|에서|에]|안의|안에[서]|아래[의]|밑에|밑의|(카테고리|항목)(의|에서|<space>중)
    |[이고|고|에] [,] (하위|세부|소분류)[의] [항목|카테고리|분류][은|는]
  a_category: >-
    (앱|온라인|해외|아이|자녀|회사|개인|가족|주말) <categories>|<categories>[/[\/·]/<categories>]|/[가-힣]{1,5}/(비|료|비용|용품|값)|(문구|잡화|식품
    |과자|서적|가구|가전)류
    |/[가-힣]{2,4}(?<![은는을를])\s/(비용|용품|경비|구입)|<english_categories>|<start>(옷|책|술)
  wrong: '{wrong_category=<a_category>|지출} [카테고리|항목|쪽]'
  rather_than: '[이|가] (아니라|아니고|아니구|아닌|<is_not>[,|.])|말고|말구|대신|보다[는]|보단|ㄴㄴ'
  filed:
    - >-
      (<as>|에) [좀|다시|전부|따로|각각|(카테고리|분류|항목)[을|를]]
      (분류|변경|수정|처리|정리|설정|기록|재분류|이동|정정|반영|집계|구분|지정|계산|취급|배정)(<do_it>|합니다|할게*|하고|해야*|(돼|되어)야*
      |(하는|되는) (게|것이) 맞*|해 (놔|둬)|점|좀|$)
    - >-
      (<as>|에) [좀|다시|전부|따로|각각|(카테고리|분류|항목)[을|를]]
      (넣어|너어|바꿔|바꺼|바까|바궈|옮겨|옴겨|고쳐|고처|잡아|빼 (<give>|주고)|쳐줘|묶어|돌려|적어|달아)
      [<give>|야*|놔[봐|바|줘]|봐|둬|라|놓*|주고]<stop>(?!있|잇|보니)
      |(<as>|에) (들어가|잡혀)야*
    - >-
      (<as>|에) [좀|다시] ((넣|바꾸|옮기|고치|잡|들어가)(고|자|으세요|세요|는 (게|것이) 맞*)|보는 (게|것이) 맞*|봐야 (해|돼|합니다|됩니다|지|죠|함|맞*)[요]<stop>
      |가야 (해|돼|합니다|됩니다|지|죠|함)[요]<stop>|ㄱㄱ|봐 <give>
      |(속해|속합니다|속한다|속함|속하는 거)*|포함(시켜|해)*|해당(해|합|함|돼|됩)*)
  file_under: <filed>|<as> (<do_it>|해 [<give>]<stop>|(쳐|봐)<stop>|가야*|해야*|$)
  # "As I said": the user insists.
  insists: '[<link>]라(고|구)[요]<stop>'
  filed_as: <as> [잘못] (잡혀|되어|돼|분류돼|분류되어|들어가|분류됐|잡혔|들어갔|나오|뜨|찍혀) [있|잇](는데[요]|던데[요]|네[요]|어[요]|지만) [,|.] [사실[은]|그거|그건]
  # A cheap look ahead, which spares reading a merchant at every word.
  contrast_ahead: /(?=.{2,70}?(?:아[니닌님닙냐녀뇨]|안이|말[고구]|대신|보[다단]|ㄴㄴ))/

types:
  any_category:
    pattern: '/[가-힣A-Za-z]{2,12}?(?<!으)/'
    reject: >-
      ^(사랑|행복|인생|낙|삶|꿈|문제|습관)$|<inflected>|<question_word>|<not_a_value>|별$|기준|순$|^(종류|날짜|이름|크기|자동|수동|기타등등|제대|임의|그대|마음대)
      |<subscription>

rules:
  - id: ko.category
    kind: category_correction
    scope: sentence
    match:
      - >-
        <start><contrast_ahead><shop>[<object>|<topic>] [/\S+(?:\s\S+)?(?:라|니까|서)\s/] <wrong> <rather_than> [그냥] <right>
        (<is_or_ends>|<insists>|ㅇㅇ |[이|가] 맞*|에 가까*|<file_under>)
      - >-
        <start><contrast_ahead><shop>[<topic>] <right> (<is>|이지|지|이고|고|/,/|[이|가] 맞아[요]|<file_under>)[,|.]
        <wrong> [이|가] (<is_not>|아니잖아[요]|아니라|아니(고|구)[요]$ |말고|ㄴㄴ)
      - <shop>[<object>] <wrong>에서 [빼(고|서)] <right> <filed>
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
      - >-
        <start>{merchant:chain}[<space>(결제|건|거|내역)][<object>] [<aside>|<from_now_on>] {category:any_category}
        [카테고리|항목]<as> (넣어|분류해|잡아|옮겨|묶어) [<give>]<stop>
      - <shop>[의] 항목[<object>] {category:any_category}<as> (바꿔|변경|수정|고쳐|옮겨)*
      - <shop>(<topic>|<object>) [<aside>|<from_now_on>] {category:any_category} (카테고리|항목)(<is>|<filed>)
      - <shop>(은|는) [<from_now_on>|<always>] <right> (<as> (해 <give>|/,/)|[이|가] 맞<ending>)(?<=(<categories>|비) ...)
      - <start>{merchant:chain} <wrong> <rather_than> <right><is_or_ends>
      - (카테고리|분류) (수정|변경) /:/ {merchant} /→|->|=>/ <right>$
      - <shop>[<topic>] /:?/ <wrong> /→|->|=>/ <right>$
      - <start>{merchant:known_shop}(은|는) <right>[<as>]/,/ (?=... (<as>|에) [각각] (분류|옮겨|바꿔|넣어|고쳐|변경|잡아))
      - <shop>(은|는) /[^,.?]{2,30}?(?:라|라서|니까)\s/{category=<categories>} [카테고리|항목] <filed>
      - ^{merchant:chain} /=|→|->|=>/ {category=<categories>}$
      - <start>{merchant:known_shop}[<topic>] <right>(인데|이고|고) [왜|자꾸|또] <wrong>(<as>|에) [잘못] (<was_filed>|돼)
      - <shop>(은|는) <right> ([이]니까|[이]라서|<is>) [,] 그렇게 (바꾸|바꿔|고치|고쳐|분류|넣|잡|수정)
      - <start>{merchant:known_shop}[<topic>] <right><as> (치고|보고|잡고|좀$)
      - /(?<=[고,]\s)/{merchant=<word>}(은|는) <right> (?!<as> (정리|설정))<filed>
      - <shop>[<topic>|<object>] <wrong>(<as>|에) (분류하|넣|잡|하|치)지 말고 <right> <file_under>
      - >-
        <start>{merchant:known_shop}[<object>|<gap><it>] [<aside>] <right> (<as> (해 [<give>]|쳐|봐 [<give>]|$)<stop>
        |(?<=카테고리|항목)<is>)
    message: {optional: '/[.,]/ <wrong> [이|가] <is_not>'}
    unless: &no_list 목록|리스트|표로|그래프|파일|폴더
    examples:
      파리바게뜨는 외식이 아니라 간식이야: {merchant: 파리바게뜨, category: 간식, wrong_category: 외식}
      쏘카는 교통비로 카테고리 바꿔 줘: {merchant: 쏘카, category: 교통비}
      왓챠는 쇼핑에서 빼고 여가로 넣어 줘: {merchant: 왓챠, category: 여가, wrong_category: 쇼핑}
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
      - >-
        <shop>[<topic>|<object>] (왜|또|자꾸) <wrong>(<is>|[이]냐|<as> <word> [<word>]|에 <word> [<word>]) /[?.!,ㅋㅎ]*/ [<it>]
        <right> (<is>|<file_under>|[이|가] 맞*)
      - >-
        <shop>[<topic>|<object>] [<asides>] <wrong>(<as>|에) [잘못] (<was_filed>*|돼) [(있|잇|놨|놓|뒀|두|어떡|어쩌|안 되|안 돼)*]
        /[?.!,ㅋㅎㅠ]*/
        [(<it>|사실[은]|<asides>)+] <right> (<is>|<file_under>|[이|가] 맞*)
      - >-
        <shop>[의] (카테고리|분류)[<topic>] (틀렸|잘못|이상)* [됐*] /[.!,]*/ [<it>] [<wrong> <rather_than>] <right>
        (<is>|<file_under>|[이|가] 맞*)
      - <start><contrast_ahead><shop>[<topic>] <wrong> [이|가] <is_not> /[.!,]*/ [<it>] <right> (<is>|<file_under>)
      - >-
        <shop>(은|는) [그냥] /[가-힣 ]{1,12}?/<is>/[.,]?\s/[그러니까|<it>] [<wrong> <rather_than>] <right>
        (<filed>|(?<=<categories>)<as> 해 <give>)
      - >-
        <start><contrast_ahead><shop>(은|는|<gap>) [<it>] <right> <is> /[.!,]*/ <wrong> [이|가]
        (<is_not>|아니(고|구)[요]|말고[요])<message_end>
      - <shop>(은|는) <wrong><with> [아무|전혀] (상관|관계|관련)[이] <has_none> /[.!,]*/ [<it>] <right> (<is>|<file_under>)
      - <shop>[<topic>] <right>(이지|지)[,] (무슨|왜) <wrong>(<is>|[이]냐)
      - <start>{merchant:chain} (있잖아|말이야|말인데)[요] [,|.] [<it>] [<wrong> <rather_than>] <right> (<is>|<file_under>)
    ignore: [question, negation]
    priority: 16
    examples:
      다이소가 왜 식비야? 생활용품으로 바꿔 줘: {merchant: 다이소, category: 생활용품, wrong_category: 식비}
    counter_examples:
      다이소가 왜 식비야?: nothing

  - id: ko.category.bare
    kind: category_correction
    match:
      - >-
        ^[<no_word>|<asides>|[카드] (내역|명세서)(의|에 있는)] <shop>(은|는) [<asides>]
        {category=(?=/\S{1,5}/(비|료))<categories>}<is>$
      - >-
        <start>{merchant:known_shop}[<space>(결제|건|거)](은|는|도|<gap>[<it>]|에서 (쓴|산|결제한) (건|거는|돈은)) [<asides>]
        {category=(?!카페|편의점|마트|구독|식당|게임|음식|커피)<categories>}(<is>|[이]라고[요]|[이]라니까[요])$
      - <start>{merchant:known_shop}(은|는) {category=<categories>} 중[에서도|에서|에] {subcategory=<categories>}<is>$
    message:
      optional: <is>[.|,] <wrong> [이|가] <is_not>
      unless: <categories><is>[,] [아니면] <categories><is>
    priority: 14
    examples:
      하이패스는 교통비임. 쇼핑 아님: {merchant: 하이패스, category: 교통비, wrong_category: 쇼핑}
    counter_examples:
      하이패스는 교통비야?: nothing

  - id: ko.category.ordered
    kind: category_correction
    scope: message
    # A known merchant and an order to file, in any order and with anything between them.
    frame:
      - <start>(?!구독|수입|환불|저축)<right> <filed>
      - <start>{merchant:chain}[<space>(결제|건|거|내역)][<object>|<topic>|에서|<is>]<stop>(?!<latin>)
    within: 45
    optional: <start><wrong> (?!<filed>)((<as>|에) [잘못] <was_filed>|<as> 돼|<rather_than>)
    unless: <merchants><stop> ... <start><merchants>|<question_word> ... <filed>|/\d ?만? ?원[은을]/|나머지|지 (마|말)[요]<stop>
    priority: 12
    examples:
      어제 이케아에서 의자 하나 샀거든. 가구로 분류해 줘: {merchant: 이케아, category: 가구}
    counter_examples:
      어제 이케아에서 의자 하나 샀어: nothing

  - id: ko.category.after_no
    kind: category_correction
    scope: message
    match: ^(<no_word>|틀렸*|잘못 (분류|넣|잡)*) /[.,!]*/ <shop>(은|는) [<asides>] {category=<categories>}(<is>|[이]라고[요])$
    priority: 13
    examples:
      아니야, 가온투어는 여행이야: {merchant: 가온투어, category: 여행}
    counter_examples:
      아니야, 내 취미는 여행이야: nothing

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
      match: 분류|카테고리|항목|어디에 넣|(어떤|무슨) (지출|용도)|<categories>(<as>|인가요|[이|가] 맞)
      optional: [<asked_merchant>, '<wrong><as> (분류|넣|잡|처리|기록)']
    match: >-
      ^[(<no_word>|틀렸*|잘못됐*)[,|.]] [<it>] [<wrong> <rather_than>] <right>
      (<is>|<insists>|<file_under>|[이|가] 맞*|<message_end>)
    examples:
      아뇨 의료비예요: {previous: "밝은안과 32,000원을 쇼핑으로 분류했어요.", merchant: 밝은안과, category: 의료비}
    counter_examples:
      네 맞아요: {previous: 밝은안과를 의료비로 분류했어요.}

  - id: ko.category.without_merchant
    kind: category_correction
    scope: message
    match: >-
      ^(<no_word>[,|.] [<it>]|<it>) (<wrong> <rather_than> <right> (<is>|<file_under>)|<right> (<is>|이지|지)[,] <wrong>
      [이|가] <is_not>)
    priority: 14
    examples:
      아니, 그건 쇼핑이 아니라 식비야: {category: 식비, wrong_category: 쇼핑}
    counter_examples:
      그건 사랑이 아니라 집착이야: nothing

lexicons:
  was_filed: |
    잡혀, 잡혔, 잡았, 잡아놨, 빠져, 묶여, 묶었, 되어, 됐던, 됐네, 됐는, 돼있, 돼잇, 분류, 들어가, 들어갔, 넣었, 넣으면, 잡으면, 넣어놨, 넣으셨, 나오, 나와, 뜨는, 뜨던, 뜨네, 찍혀
    적어, 적혀, 해놨, 해놓, 해뒀, 기록, 처리
