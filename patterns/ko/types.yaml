# Where values start and end. A slot that opens a template is tried from each word in turn, so a type that rejects
# subjects and adverbs ends up with the value alone, and the words before it go to the check of the subject.
language: ko
macros:
  # A number starts at a word or a digit, and does not take the 이 of 이야 or the 2 of 2년 for its last digit.
  number_start: /(?:(?<![가-힣])|(?=[\d$₩€]))(?<![\d,.~-]|[\d만천억백] )/
  number_end: /(?<![만천억백십] ?[이일사구오한네세])(?![\d원만천억백십]|[,.]\d|\s?(?:[~%-]|프로|퍼|년|개월|달치|살|명|건|개|번|월|일\b|대\b|주\b|[일이삼사오육칠팔구]?[천백]만|원\b))/
  sum: <number_start>{amount}<number_end>
  gross_sum: <number_start>{gross_amount}<number_end>
  age_in_years: <number_start>{content:years}/(?<!이)/
  roughly: 정도|쯤|가량|즈음|남짓|(조금|좀|약간) (넘게|안 되게)|넘게|안팎|내외|선|수준|가까이|씩|만|은|는|이|가|을|를|이나|나
  not_a_value: >-
    <start>(<me>|<aside>|<relations>[님][들](께서|은|는|이|가|도|의)|[<surname>]<first_names>[이][<topic>]|씨<topic>|너|넌|너는|네가|걔*)<stop>
  # A word that ends in a particle or a verb ending, and so is no noun.
  inflected: /(?:[을를]|[가-힣][은는]|에서?|으로|부터|까지|한테|에게|이랑|[하되있없]고|[어아해라]서|[하되으]면|[하렇]게|[가-힣]히|니까|[는인]데|[다라려]고|면서|동안|째|[했었았]던?)(?!\S)/
  demonstrative: <start>(이|그|저|요)(거|것|게|건|걸|런|렇게|쪽|분|대로)*|<start>(이|그|저|이번|지금|방금|아까|위|아래|다음|해당)<stop>

types:
  amount: &money
    parse: money
    require: /[\d일이삼사오육칠팔구십백천] ?[만억]|원|달러|불|유로|엔|[$€₩£a-z]|\d{5}|\d,\d{3},\d{3}|\d\d,\d{3}/
    reject: /^(?:[이오일구사]만|[이일사구오한세네] ?[원불엔언])$|^(?:한|두|세|네|하나|둘|셋) ?[원불엔]$/
  gross_amount: *money
  years: {parse: number, reject: '/[천만억백.,]|^(?:[일이삼사오육칠팔구한두세네석넉]|\d{4,})(?<!한|두|세|네)$/'}
  round_years: {parse: number, pattern: '(스물|서른|마흔|쉰|예순|일흔|여든|아흔) [하나|둘|셋|넷|다섯|여섯|일곱|여덟|아홉]'}
  children_count: {parse: number, pattern: '하나|둘|셋|넷|다섯|여섯|(한|두|세|네)(?=명)|/\d(?![\d.,])/'}

  place:
    pattern: /[가-힣A-Za-z]{2,12}?(?:\s[가-힣\d]{2,8}?){0,2}?/
    is: places
    is_not: not_places
    or_like: (<places>[특별시|광역시|시|군|구|도|동|읍|면|역|주|<space>신도시]|/[가-힣]{1,4}\d?[동구군읍시](?![가-힣])/)+
    reject: <start>(<not_places>|<me>)<stop>
  company:
    pattern: '/(?:[A-Za-z][A-Za-z&.]{0,15} ){0,2}(?:\(주\))?/<word>[ (전자|화학|건설|은행|증권|병원|대학교|연구소|코리아|그룹|시청|구청|공사|공단|제약|카드|생명|뱅크|클라우드|페이|게임즈)]'
    is_not: [not_employers, jobs, statuses]
    reject: <not_a_value>|<inflected>|<demonstrative>|^/\d+\S{0,2}|\S/$|(회사|기업|학원|학과|업체|업계|부서|팀|분야|센터|쪽)$|^<my>$
    trim_start: (저는|나는|제가|내가)(?=/\S\S/)|(나|저|난|전)(?=/[a-z]/|<companies>)
  employer_by_verb:
    like: company
    is_not: [not_employers, jobs, statuses, places]
    require: /(?<!학교|[^현]대|여고|교회|성당|[가-힣]러|[가-힣][고며서게])$/
  job:
    pattern: '[<word><gap>][<word> ]<jobs>'
    reject: <not_a_value>|<inflected>|^(<my>|<relations>|<describes_me>)<gap>|/\d ?(?:살|세|년)|[가-힣][가이] /|(전직|예비|담당|미래의|최고의|직업)|<demonstrative>
    trim_start: 저는|나는|현직
  thing:
    longest: 30
    max_words: 5
    reject:
      - <not_a_value>|<demonstrative>|^(<my>|<relations>)<stop>|^<question_word>
      - /(?<![하되가오보먹듣읽걷타입있없않는치리우기드노사쓰주내쉬뛰자르시추])[는](?=\s(?![거걸것게]))|(?<![작좋많검붉짧높낮넓밝맑매같젊삶볶])은(?=\s(?![거걸것게]))|(?:들이|[가-힣]가|께서)\s(?!\S*[는은운한]\s)/
  merchant:
    pattern: /[\p{L}\p{N}(][\p{L}\p{N}&.+*()\/_'#-]{0,30}?(?:\s[\p{L}\p{N}(*#][\p{L}\p{N}&.+*()\/_'-]{0,30}?){0,3}?/
    reject: <not_a_value>|<demonstrative>|/(?:에서?|으로|[을를은는]|[하되있]고|[어아해]서|니까)\s|[을를]$/|^(<my>|내역|결제|거래|매달|매월|앞으로*|카테고리|분류|구독|정기)<stop>|<question_word>
    trim_end: '<gap>(이거|그거|결제 [건|내역|한 거|된 거|분]|거래|내역|건|항목|지출|요금|이용료|/[\d,]+ ?[만천]? ?원/[짜리])|<gap>에서 (결제한|산|쓴) (거|것)'
