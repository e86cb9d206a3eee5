# Where values start and end. A slot that opens a template is tried from each word in turn, so a type that rejects
# subjects and adverbs ends up with the value alone, and the words before it go to the check of the subject.
language: ko
macros:
  # A number starts at a word or a digit, and does not take the 이 of 이야 or the 2 of 2년 for its last digit.
  number_start: >-
    /(?:(?<![가-힣])|(?<=금|급|봉|빚|출|은|는)|(?=[\d$₩€]))(?<![\d,.~-]|[\d천억백] |[\d천백십]만 |\s만 (?=[가-힣]?천))/
    /(?![네한이일] [천백이삼사오육칠팔구])/
  number_end: <no_stolen_syllable><no_other_measure>
  # In talk of wages, savings and loans, 350 and 4천 are short for 350만 and 4천만.
  short_sum: >-
    /[1-9]\d{1,3}|[1-9],\d{3}|[1-9일이삼사오육칠팔구]? ?천(?:\s?[1-9일이삼사오육칠팔구] ?백|\s?[1-9]\d\d)?/
    |/[1-9이삼사오육칠팔구] ?백(?:[이삼사오육칠팔구]?십)?/
  full_sum: <number_start>{amount}<number_end>
  sum: <number_start>({amount:in_ten_thousands}(?!<other_unit>)|{amount})<number_end>
  gross_sum: <number_start>({gross_amount:in_ten_thousands}(?!<other_unit>)|{gross_amount})<number_end>
  other_unit: /[마만억천백원언a-z]|달러|불|유로|엔|위안|파운드|크로네|시|분|위|등|점|회|차|층|평/
  age_in_years: <number_start>{content:years}/(?<!이)/
  roughly: 정도|쯤|가량|즈음|남짓|(조금|좀|약간) (넘게|안 되게)|넘게|안팎|내외|선|수준|가까이|씩|만|은|는|이|가|을|를|이나|나
  not_a_value: >-
    <start>(<me>|<aside>|<relations>[님][들](께서|은|는|이|가|도|의)|씨<topic>|너|넌|너는|네가|걔*
    |(?!<name_or_noun><stop>)[<surname>]<first_names>[이][<topic>])<stop>
  # A word that ends in a particle or a verb ending, and so is no noun.
  inflected: >-
    /(?:[을를]|[가-힣][은는]|에서?|으로|부터|까지|한테|에게|이랑|[하되있없]고|[어아해라]서|[하되으]면|[하렇]게|[가-힣]히|니까|[는인]데|[다라려]고|면서|동안|째|[했었았]던?)(?!\S)/
  demonstrative: <start>(이|그|저|요)(거|것|게|건|걸|런|렇게|쪽|분|대로)*|<start>(이|그|저|이번|지금|방금|아까|위|아래|다음|해당)<stop>
  # The parts of <number_end>.
  no_stolen_syllable: /(?!(?<=만)(?:[드들큼]|나[는서]|기))(?<![만천억백십] ?[이일사구오한네세])/
  no_other_measure: /(?![\d원만천억백십]|[,.]\d|\s?(?:[~%-]|프로|퍼|년|개월|달치|살|명|건|개|번|월|일\b|대\b|주\b|[일이삼사오육칠팔구]?[천백]만|원\b))/

types:
  amount: &money
    parse: money
    require: /[\d일이삼사오육칠팔구십백천] ?[만억마]|원|달러|불|유로|엔|[$€₩£a-z]|\d{5}|\d,\d{3},\d{3}|\d\d,\d{3}/
    reject: /^(?:[이오일구사]만|[이일사구오한세네] ?[원불엔언])$|^(?:한|두|세|네|하나|둘|셋) ?[원불엔]$/
  gross_amount: *money
  in_ten_thousands: {parse: number, pattern: <short_sum>, times: 10000}
  years: {parse: number, reject: '/[천만억백.,]|^(?:[일이삼사오육칠팔구한두세네석넉]|\d{4,})(?<!한|두|세|네)$/'}
  round_years: {parse: number, pattern: '(스물|서른|마흔|쉰|예순|일흔|여든|아흔) [하나|둘|셋|넷|다섯|여섯|일곱|여덟|여덜|아홉]'}
  children_count: {parse: number, pattern: '하나|둘|셋|넷|다섯|여섯|(한|두|세|네)(?=명)|/\d(?![\d.,])/'}

  company:
    pattern: >-
      (/(?:[A-Za-z][A-Za-z&.]{0,15} (?![본지]사|공장|매장|오피스)){0,2}(?:\(주\))?/|(한국|서울|삼성|현대|국민)<gap>(?=<word> (공사|공단|병원|연구원))
      |((법무|회계|세무|특허|노무) 법인)<gap>)<word>[ (전자|화학|건설|은행|증권|병원|대학교|연구소|코리아|그룹|시청|구청|공사|공단
      |제약|카드|생명|뱅크|클라우드|페이|게임즈|솔루션|중공업|자동차|모비스)]
      |(삼성|현대|롯데|한화|두산|포스코|동원)<gap>/(?-i:[A-Z&]{3})/
    is_not: [not_employers, jobs, statuses, places, places_of_trade]
    reject: >-
      ^(?!<companies>$)/\S*(?:[가-힣]집|[가-힣]실|[가-힣C]방|사무소|양원|[리업매문세]점|[화물술육]관|찰서|방서|[건문]소|중)$/
      |<places>(역|동|구|시|쪽)$|<not_a_value>|<inflected>|<demonstrative>|^/\d+\S{0,2}|\S/$|/[였었]어?$/|(회사|기업|학원|학과|업체|업계|부서
      |팀
      |본부|사업부|분야
      |센터|쪽)$|^<my>$|^<relations><topic>/\S/
    trim_start: (저는|나는|제가|내가)(?=/\S\S/)|(나|저|난|전)(?=/[a-z]/|<companies>)
  # One works at, and goes to, all sorts of places. Two syllables that no list knows are a common noun.
  workplace:
    like: company
    require: ^(<companies>|<banks>|<loanword>)$|/[a-z]/|/\p{Han}|.{3}(?<!라인|병동|바닥|구석|한복판|층|조건|환경|상태|카운터|란다|공간)$/
  employer_by_verb:
    like: company
    require: >-
      ^(<companies>|<banks>|<loanword>|/.{3,}|.*[a-z].*/)$(?<!/[가-힣][^프]로/)
      /(?<!학교|유치원|이집|[^현]대|여고|교회|성당|치료|캠프|교실|수업|모임|[호임]회|클래스|레슨|강[습의좌]|[가-힣][러고며서게과방]|[스영프구육]장)$/
  job:
    pattern: '[<word><gap>][<word> ]<jobs>(?!<gap><jobs>)'
    reject: >-
      <not_a_value>|<inflected>(?<!소믈리에|파티시에)|^(?!<jobs><gap>)(<my>|집|[<my>] <relations>|<describes_me>
      |<companies>)<gap>
      |^(살|세|팀|회사|(CJ|LG|SK|GS|KT|HD|삼성|현대|롯데|한화)/\S+/)<gap>|/(?:[된던]|아니[고라]|[봬래어아]도)\s/
      |/\d ?(?:살|세|년)|[가-힣][가이] /|<start>(건|게|거)<stop>|/[a-z]는/|^검사$|/\S\s?검사/|<company_suffix><gap>
      |(전직|예비|담당|일일|방구석|자칭|미래의|최고의|직업)|<demonstrative>
    trim_start: 저는|나는|현직|(나|저|난)(?=<jobs>$)
  thing:
    longest: 30
    max_words: 5
    reject:
      - (?!혼자[서] /\S+는/)<not_a_value>|<demonstrative>|^(<my>|[<my>] <relations>)<stop>|^<question_word>|/[『「《]/
      # A subject inside the value: 는, 은, 이 or 가 that is no part of a modifier or of a noun.
      - /(?<![하되보먹듣읽걷입있없않]|\b[가오타치노사쓰주내쉬뛰자추나우]|[나어러][가오]|[키배피]우|즐기|[그달리]리|다니|마시|[부기]르|만드)는\s(?![거걸것게])/
      - /(?<![작좋많검붉짧높낮넓밝맑매같젊삶볶])은\s(?![거걸것게])|(?:들이|[가-힣]가|께서)\s(?!\S*[는은운한]\s)/
      - /(?<=\p{Hangul_Syllable_Type=LVT})(?<![양볶놀종린말들팽숭둥댕냥멍붕랑])이\s(?![있없많좋]|\S*[는운한]\s)|[님들]이$/
  merchant: {like: payee}
