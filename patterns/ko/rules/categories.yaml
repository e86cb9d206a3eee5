# Corrections of a merchant's category.
language: ko
macros:
  right: >-
    {category=<a_category>}[ <subdivided> {subcategory=<a_category>}]
    [하위|세부] [카테고리|항목|쪽|지출|분류|계정]
  subdivided: >-
    /[>]/|[,] [그] 중[에서도|에서|에]|안의|안에[서]|아래[의]|밑에|밑의|(카테고리|항목)(의|에서|<space>중[에서도|에서|에])
    |[이고|고|에] [,] (하위|세부|소분류)[의] [항목|카테고리|분류][은|는]
  a_category: >-
    (앱|온라인|해외|아이|자녀|회사|가게|매장|학급|학교|농사|작업|사무실|업무|개인|가족|주말) <categories>|<categories>[/[\/·]/<categories>]|/[가-힣]{1,5}/(비|료|비용|용품|값)
    |(문구|잡화|식품
    |과자|서적|가구|가전)류
    |/[가-힣]{2,4}(?<![은는을를])\s/(비용|용품|경비|구입[비]|구매비|운영비|재료비|관리비)|<english_categories>|<start>(옷|책|술)
  wrong: '{wrong_category=<a_category>|지출} [카테고리|항목|쪽]'
  rather_than: '[이|가] (아니라|아니고|아니구|아이고|아이라|아닌|<is_not>[,|.|<laugh>])|말고|말구|대신|보다[는]|보단|ㄴㄴ|/→|->|=>/|(x|×)/(?=\s)/'
  # After the wrong category: "not that", "out of that", "it is filed as that, but".
  instead: >-
    <rather_than>|에서 [빼(고|서)]|(<as>|에) (분류하|넣|잡|하|치)지 말고
    |(<as>|에|<called>) [잘못] <was_filed>/[가-힣 ]{0,8}?(?:는데|던데|지만|네|어|길래|안 ?[되돼]지?)요?/ [,|.]
  lead_up: '[(<it>|<aside>|<from_now_on>|<always>|전부|죄다|싹 다|각각|둘 다|그러니까)+]'
  # "It is a book I bought, so".
  since: /[^,.?!\n]{2,30}?(?:(?<!아니)라|라서|니까|[어아해]서)\s/

  should: 야[지|죠|겠*|해*|돼*|됨|함|합니다|됩니다]<stop>(?!하나|되나|할까|하는지|되는지|하냐|하니|되냐|될까|할지|하는 건)
  # After a verb's 아 form: please, or it should be.
  must: '[<kindly>|[주셔|줘]<should>|놔[봐|바|줘|요]|봐|둬|라|놓*|주고|주시고[요]|요]<stop>(?!있|잇|보니)'
  filed:
    - >-
      (<as>|에) [좀|다시|전부|따로|각각|(카테고리|분류|항목)[을|를]] (?=<filing_stems>)
      (/(?:재?분류|[가-힣]{2})/(?<=<filing_stems>)<space>(<do_it>|(해|시켜) <must>|합니다|할게*|하고|(돼|되어)<should>|(하는|되는) (게|것이) 맞*
      |요청*|점|ㄱㄱ|$)
      |(넣어|너어|바꿔|바꺼|바까|바궈|옮겨|옴겨|고쳐|고처|잡아|묶어|돌려|적어|달아|보내|들어가게 해|잡히게 해) <must>|(빼|쳐|봐) (<kindly>|주고|<should>)<stop>
      |(들어가|잡혀|가)<should>
      |(넣|바꾸|옮기|고치|잡|들어가|보|가)(자|[으]세요|[으]시오|[으]십시오|[으]면 (돼|됩)*|는 (게|것이) 맞*)|(넣|바꾸|옮기|고치|잡)고|ㄱㄱ
      |(속해|속합니다|속한다|속함|속하는 거)*|해당(해|합|함|돼|됩)*)
    - (처리|분류|변경|수정) (<please>|<do_it>)
  file_under: <filed>|<as> ([정리|설정] <do_it>|해 <must>|(쳐|봐)<stop>|치고|보고|[좀]$)
  # The right category, as the end of a statement or an order.
  verdict: >-
    <is>|[<link>]라(고|구|니까)[요]<stop>|[이|가] (맞(?!나|니|는지|을까|냐)|(돼|되어)야)*|에 가까*|에 가깝*|(이었|였)<ending>|소관<is>|ㅇㅇ|o<edge>
    |<file_under>
  but_not: '[,|.|!] [(무슨|왜) <wrong>(<is>|[이]냐)|<wrong> [<topic>] (<is_not>|아니(라|고|구)[요]$|말고[요]$|ㄴㄴ)]'
  # A cheap look ahead, which spares reading a merchant at every word.
  contrast_ahead: /(?=.{2,70}?(?:아[니닌님닙냐녀뇨]|안이|말[고구]|대신|보[다단]|ㄴㄴ))/
  # What is said of a merchant's filing before the right category is given, sentence by sentence.
  grumble: >-
    [<asides>] (<wrong> ([<topic>] <is_not>|(<as>|에) [잘못] (<was_filed>|있)/[가-힣 ]{0,12}?/|(?<=(왜|또|자꾸) ...)(<is>|[이]냐)
    |[이]더라*
    |<with> [아무|전혀] (상관|관계|관련)[이] <has_none>)|왜 <wrong>(<is>|[이]냐|(<as>|에) /[가-힣 ]{1,12}?/)
    |(카테고리|분류)[<topic>] 이상*|[(카테고리|분류)[<topic>]] (틀렸|잘못 [분류|들어|잡|넣])*[ 있*])
    /[\s?.!,ㅋㅎㅠㅜ]+/

types:
  any_category:
    pattern: '/[가-힣A-Za-z]{2,12}?(?<!으)/'
    reject: >-
      ^(사랑|행복|인생|낙|삶|꿈|문제|습관|생명*|필수품|힐링|예술|과학|진리|종교|약|보약|중독|사치|연료|생존*)$|/[됐했었았줘]/|<inflected>|<question_word>
      |<not_a_value>|별$|기준|순$
      |^(종류|날짜|이름|크기|자동|수동|기타등등|제대|임의|그대|마음대)
      |<subscription>

no_break:
  - <categories>[이|가] (아이고<gap>|<is_not> /[ㅋㅎㅠ]+\s*/(?=<a_category> <filed>))

rules:
  - id: ko.category
    kind: category_correction
    scope: sentence
    match:
      - <shop> <as_for_it> [<since>] <lead_up> <wrong> <instead> <lead_up> <right> (<verdict>|$)
      - <start>{merchant:chain} <wrong> <instead> <right> (<verdict>|[변경|수정]$)
      - >-
        <shop> <as_for_it> <right> (<verdict>|[이]지|[이]고|인데|/,/) <but_not>(?<=(아니|아님|아냐|아닙|아닌|말고|ㄴㄴ|무슨|왜) ...|아님|아냐|말고
        |ㄴㄴ)
      - <start>{merchant:known_shop}[<topic>] <right>(인데|이고|고) [왜|자꾸|또] <wrong>(<as>|에) [잘못] <was_filed>
      - <shop>(<object>|[,]<gap>[<it>]) [<since>] <lead_up> <right> <filed>
      - <start>{merchant:known_shop}[<as_for_it>] <lead_up> <right> (<file_under>|(?<=카테고리|항목)<verdict>)
      - <shop>(은|는|(?<=건)<gap>) <lead_up> <right> (<as> (해 <kindly>|/,/)|[이|가] 맞<ending>|(?<=카테고리|항목)<verdict>)
      - <shop>(은|는) <right> ([이]니까|[이]라서|<is>) [,] 그렇게 (바꾸|바꿔|고치|고쳐|분류|넣|잡|수정)
      - <start>{merchant:known_shop}(은|는) <right>([<as>]/,/|[이]고) (?=... (<as>|에) [각각] (해 <give>|분류|옮겨|바꿔|넣어|고쳐|변경|잡아))
      - /(?<=[고,]\s)/{merchant:payee=<word>}(은|는) <right> <filed>
      - <shop> /[>:]|→|->|=>/ <right> <filed>|^{merchant:chain} /=|→|->|=>/ {category=<categories>}$
      - (카테고리|분류) (수정|변경) /:/ {merchant:payee} /→|->|=>/ <right>$
      # A category of the user's own making needs the word "category", a known merchant or a known wrong one.
      - <shop>[<object>|의] [올바른|맞는|정확한] (카테고리|분류)[<object>|<topic>|/:/] (<right>|{category:any_category}) (<verdict>|$)
      - <shop>[의] 항목[<object>] {category:any_category} <filed>
      - >-
        <shop>(<object>|<gap>) <lead_up> {category:any_category}
        ([카테고리|항목]<as> [다시] [재]분류<do_it>|(카테고리|항목)(<is>|<filed>))
      - <shop>(<topic>|<object>) {wrong_category:any_category} <rather_than> <right> (/(?<=비|료|용품|공과금)/<is>|<filed>)
      - <shop>(<topic>|<object>) <wrong> <rather_than> {category:any_category} [카테고리|항목] <filed>
      - <start>{merchant:known_shop}<as_for_it> <wrong> <rather_than> {category:any_category}<is>
      - <start>{merchant:chain}[<object>] <lead_up> {category:any_category}<as> (넣어|잡아|옮겨|묶어) [<give>]<stop>
    optional: &misfiled <start><wrong>(<as>|에) [잘못] (있는|들어간|들어가 있는|분류된|잡힌|(돼|되어|잡혀) 있|잡혔|들어갔|분류됐)
    message: {optional: '/[.,]/ <wrong> [이|가] <is_not>'}
    unless: ^<foods>(은|는)<gap>(?!... (비|료|<as>|에))|목록|리스트|표로|그래프|파일|폴더|(나|저)(한테|에게)[는]<gap>
    examples:
      파리바게뜨는 외식이 아니라 간식이야: {merchant: 파리바게뜨, category: 간식, wrong_category: 외식}
      쏘카는 교통비로 카테고리 바꿔 줘: {merchant: 쏘카, category: 교통비}
      왓챠는 쇼핑에서 빼고 여가로 넣어 줘: {merchant: 왓챠, category: 여가, wrong_category: 쇼핑}
      기타로 들어간 모모동물병원은 반려동물로 바꿔 줘: {merchant: 모모동물병원, category: 반려동물, wrong_category: 기타}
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
        (?=/.{2,50}?/<complaint_word>)<shop> <as_for_it> [왜|또|자꾸] <grumble>
        <lead_up> [<since>] [<wrong> <rather_than>] <right> (<verdict>|$)(?!/\s?\?/)
      - >-
        <shop>(은|는) [그냥] /[가-힣 ]{1,12}?/<is>/[.,]?\s/ <lead_up> [<wrong> <rather_than>] <right>
        (<filed>|(?<=<categories>)<as> 해 <give>)
      - >-
        <start><contrast_ahead><shop> <as_for_it> <right> <is> /[.!,]*/ <wrong> [이|가]
        (<is_not>|아니(고|구)[요]|말고[요])(?!/\s?\?/)<stop>
      - <shop>[<topic>] <right>(이지|지)[,] (무슨|왜) <wrong>(<is>|[이]냐)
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
        [<since>] {category=(?=/\S{1,5}/(비|료))<categories>}<is>$
      - >-
        <start>{merchant:known_shop}(은|는|도|<gap>[<it>]) [<since>] [<asides>]
        {category=(?!카페|편의점|마트|구독|식당|게임|음식|커피)<categories>}(<is>|[이]라고[요]|[이]라니까[요]|(이었|였)<ending>)$
      - <start>{merchant:known_shop}(은|는) {category=<categories>} 중[에서도|에서|에] {subcategory=<categories>}<is>$
    scope: sentence
    optional: *misfiled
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
      - <start>(?!구독|수입|환불|저축)<right> (?=<as>|에)<filed>(?!/\s?\?/(?<!(줄래|래요|까요|어요)/\?/))
      - <start>{merchant:chain}[<space>(결제|건|거|내역)][<object>|<topic>|에서|<is>]<stop>(?!<latin>)
    within: 45
    optional: <start><wrong> (?!<filed>)((<as>|에) [잘못] <was_filed>|<rather_than>|[이]더라|[이]네|[이]라니)
    unless: <merchants><stop> ... <start><merchants>|<question_word> ... <filed>|/\d ?만? ?원[은을]/|나머지|지 (마|말)[요]<stop>
    ignore: [question]
    priority: 12
    examples:
      어제 이케아에서 의자 하나 샀거든. 가구로 분류해 줘: {merchant: 이케아, category: 가구}
    counter_examples:
      어제 이케아에서 의자 하나 샀어: nothing

  - id: ko.category.after_no
    kind: category_correction
    scope: message
    match: ^(<no_word>|틀렸*|잘못 (분류|넣|잡)*) /[.,!]*/ <shop>(은|는) [<since>] [<asides>] {category=<categories>}<verdict>$
    priority: 13
    examples:
      아니야, 가온투어는 여행이야: {merchant: 가온투어, category: 여행}
    counter_examples:
      아니야, 내 취미는 여행이야: nothing

  - id: ko.category.in_context
    kind: category_correction
    scope: message
    frame:
      - <shop>(은|는|도) [<asides>] <right> (<is>|<as> (해야*|<do_it>)|/[.]|$/)
      - 분류|카테고리|항목|<categories>(<as>|에) (잡혀|잡혔|잡힌|들어가|들어갔|들어간)|가계부
    within: 150
    optional: <wrong>(<as>|에) [잘못] (잡혀|잡혔|잡힌|들어가 있|들어갔|들어간|분류(돼|되어|됐|된)|(돼|되어) 있)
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
      match: 분류|카테고리|항목|어디에 넣|(어떤|무슨) (지출|용도)|<categories>(<as>|에 넣|인가요|[이|가] 맞)
      optional: [<asked_merchant>, '<wrong>(<as>|에) (분류|넣|잡|처리|기록|들어|돼|되어)']
    match: >-
      ^[(<no_word>|틀렸*|잘못됐*)[,|.]] <lead_up> [<wrong> <rather_than>] [<since>|/[^,.?!\n]{2,20}(?:야|요)[,.]/] <right>
      (<verdict>|<polite><stop>|<message_end>)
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
  filing_stems: |
    분류, 변경, 수정, 처리, 기록, 재분류, 이동, 정정, 반영, 집계, 구분, 지정, 취급, 배정, 포함, 계산, 넣, 너어, 바꿔, 바꺼, 바까, 바궈, 바꾸, 옮겨, 옮기, 옴겨, 고쳐, 고처, 고치
    잡, 묶어, 돌려, 적어, 달아, 보내, 들어가, 빼, 쳐, 봐, 가야, 보는, 보면, 가는, ㄱㄱ, 속해, 속합, 속한, 속함, 속하, 해당
  # Spelled out for the prefilter.
  complaint_word: >-
    아니, 아님, 아닙, 아냐, 아닌, 왜, 틀렸, 잘못, 이상해, 이상하, 더라, 상관, 관계, 관련, 자꾸, 에 있,
    잡혀, 잡혔, 잡았, 잡으, 분류, 들어가, 들어갔, 넣었, 넣어, 넣으, 로 돼, 로 됐, 로 되어, 놨, 빠져, 찍혀, 로 나, 로 뜨
  was_filed: |
    잡혀, 잡혔, 잡았, 잡아놨, 빠져, 묶여, 묶었, 돼, 되어, 됐던, 됐네, 됐는, 분류, 들어가, 들어갔, 넣었, 넣으면, 잡으면, 넣어놨, 넣으셨, 나오, 나와, 뜨는, 뜨던, 뜨네, 찍혀
    적어, 적혀, 해 놨, 해 놓, 해 뒀, 기록, 처리
