# How a merchant is named, for categories, subscriptions and aliases.
language: ko
macros:
  # A merchant that we do not know must be the first topic of its clause.
  first_topic: <start>/(?<![A-Z*] (?=[A-Z]))(?<!(?<![나저난건]|[하되가오있없쓰뜨히이같많좋]|[에로]|사실|지금)[은는]\s[^,.?!]{0,40})/
  shop: <first_topic>{merchant:payee}|<start>{merchant:chain}
  it: <start>(요거|요건|그기|그거|그건|그게|이거|이건|이게|저거|저건|저게|거기|거긴|여기|여긴|얘)[는|도]
  # Between a merchant and what is said of it.
  as_for_it: (<object>|<topic>|/:/|<gap>|<space>(있잖아|말이야|말인데)[요]) [,] [<it>]
  its_payments: >-
    <gap>(이거|그거|그건|이건|결제 [건|내역|한 거|된 거|분|액][부터]|거래|내역|주문|구매|분류|카테고리|건|거|것|항목|category|지출|요금|이용료|렌탈료|[가족|개인] 요금제|연회비|회비
    |충전|이름|어쩌고|자꾸|또|잘못
    |/[\d,]+ ?[만천]? ?원/[짜리])[들]|[에서|에|<as>|<gap>] (결제한|결제된|산|쓴|긁은|나간|낸|시킨|먹은|나가는) (거|것|건|돈|/[\d,]+ ?[만천]? ?원/)[들]
  quoted_merchant: /['"‘“「]/{merchant:quoted_name=/[^'"’”」\n]{2,40}/}/['"’”」]/
  asked_merchant: >-
    <quoted_merchant>|(^|/(?<=[.!?] )/)[혹시|그럼|그리고|<frequency> [... 는<gap>]]{merchant:payee} (/[\d,]+ ?만? ?원/|결제|거래
    |건<topic>|(은|는|을|를|도)<gap>|(이|가)<gap>(?!결제|거래|/[\d,]+ ?만? ?원/)|에서)
  payee_first_word: /(?:['"‘“](?=[^'"’”]{2,40}['"’”]))?[\p{L}\p{N}(㈜][\p{L}\p{N}&.+*()\/_'"’”#-]{0,30}?/
  payee_more_words: /(?:\s[\p{L}\p{N}(*#][\p{L}\p{N}&.+*()\/_'-]{0,30}?){0,4}?/
  # A word that ends like a verb belongs to what was said before the name.
  lead_in_ends: (<past_stem>(고|더니)|드리[자]면|하자면|중이라|중요한 건)[,]<gap>
  end_of_talk: >-
    <lead_in_ends>|/(?:[가-힣][네해면며데까려워져봐돼냐든걸죠다음됨]|[됐렇하했있없먹]고|[볼할줄]게|뻔|미안|땡큐|[았었했랐됐왔갔봤렸]어)\s(?!\S+점\b|[거건것돈]|결제|구독)/(?<!<merchants>|/[동씨모마니빠]네/|냉면|바다)
  no_payee:
    - <demonstrative>|<question_word>|부탁|<start><frequency>|<gap>(보이|나오|뜨)게|<categories>로<gap>
    # An inflected word within the name, or at its end.
    - >-
      /(?:에서?|으로|이?랑|한테|에게|[을를은는]|[하되있라려]고|[어아해]서|니까|[는인]데|[더보]니|[어아네세에]요|[했었았있없]어|니다|잖아|[하되으]면|[가-힣][.!]|\b[때중쓴한된낸])\s/
      |/(?:내고|던데|[긁찍적]은|[찍적]힌|나온|[해아어]줘|[있없했었았렵놨][네다소]|구나|[셨했]죠|갈려|[ㅋㅎㅠ]|\b[가와사써]서|\b[뜬산간]|\b말고|\b아니[라고])\s|\n/
    - >-
      /(?:(?<![마가])을|를|니까|[는인]데|\s같|(?:결제|내역|것|거)[가이]|부터|까지|[라다려]고|한테|이라는|싶은|[금요]한|[많좋남같]은|\b큰|[하되가오있없쓰내보드듣]는)$/
      |/(?:던|되|빠지|긁히|찍히|나가|\b내고?|빼[고서]|에서|으로|아니[라고]|그렇지|[긴건]데|[먹하했있없]고|[가-힣]{2}하|[인은는]가|뿐이?[지고]?)$|^\S$|^[\d,]+ ?[가-힣]{0,2} ?원?$/
    - ^(지난번|저번|작년|지난달)$|<gap>(데|곳)$|<start>(월급|연봉|급여)|연금|적금|청약
    - <common_nouns>[들]$(?<=<start><common_nouns>[들]|기업|회사|계획|통계)|^<public_figures>$
    - >-
      ^(<my>|게|건|거|것[들]|내역|카드|명세서|결제|거래|앞으로*|카테고리|분류|구독|정기[배송]|전부|나머지|하나|이름|문제|이유|정답|목표|핵심|관심사|고민|최대|제일|가맹점[명]
      |단위)<stop>

types:
  # It is tried from each word in turn, so rejecting verbs, particles and adverbs leaves the name alone.
  payee:
    pattern: <payee_first_word><payee_more_words>
    is_not: [categories, places]
    after:
      - <end_of_talk>
      - (동네|앞|근처|단골) <places_of_trade><gap>|(명세서|내역)의<gap>|^(가맹점명|상호명|결제명)<gap>
      - ^(명세서|영수증|내역|문자|통장|카드)에<gap>(?!나오는|있는|뜨는|찍|보이는)|/\S/(에|로) [잘못] (나오는|있는|뜨는|찍히는|찍힌|보이는|들어간|분류된|잡힌)<gap>
      - >-
        (말한|입장에(선|서는)|한테[는]|결제한|결제된|주문한|구매한|구입한|이용한|긁은|갔던|들른|다니는|가는|/\d ?일/|(이번|지난|저번) (달|주))<gap>(?!(거|건|것|돈
        |게)[들]<stop>)|^(달|주)<gap>
      - ^(?!<merchants>|주식회사|/\(/)/(?:[가-힣\d]{1,8}(?<![은는이가])\s){1,4}/(?=<merchants><stop>)
    trim_end: >-
      <its_payments>|<gap>구독|(?<!한솥)<gap>(도시락|면도날|영양제|생수|정수기|기저귀|사료|원두|이용권|정기권)|(?<=/[가-힣]{3}/)(건|결제|카테고리)|(?<=/[가-힣]{2}/)만
    reject: <not_a_value>|<no_payee>
  known_shop:
    like: payee
    is_not: [jobs, categories]
    after: '<end_of_talk>|(집|회사) (앞|근처)<gap>|(긁은|결제한|다니는|가는)<gap>'
    has: [merchants, places_of_trade]
    require: '(<merchants>|<places_of_trade>)[<gap>/\S{1,6}점/]$'
  quoted_name: {is_not: categories}
  chains: {is: merchants, pattern: '<word>((<with>|,)<gap><word>)+', split: '(<with>|,)<gap>'}
  chain: {like: payee, is: merchants}
