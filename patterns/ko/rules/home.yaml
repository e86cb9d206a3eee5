# Where people live.
language: ko
macros:
  lives: >-
    [<not>] ((살아|살어|사라|사러)<casual>|살앙|(삽니(다|당|더)|산다|살음|삼$|산답니다|산다오|사오|사는 중<is_or_ends>|사<honorific>)<settled>
    |사(?=[는네])<linking><settled>|살<vowel_ending>|(살아온|산) <for_a_while>|사는 <self_noun>|거주(<stop>|<is>)|지내(<continuing>
    |<honorific>)
    |(거주|자취|생활)(<does>|하는 <self_noun>|<space>중인 <self_noun>|한 <for_a_while>))
  in_a_home: >-
    (<aside>|<duration> [째|동안|넘게]|(<relations>[님][들]|가족|<pets>)<with>|(둘|셋|넷)이[서]|[<word>] <dwellings>[에서|에]
    |(월세|전세|자가)[로]|[신혼|전셋|월셋]집[을] (얻어|구해|사)[서]|[내려|올라|건너|이사|들어|넘어] 와[서]|(나가|나와)[서]|(자리|터)[를] 잡고|정착해[서])+
  moved: >-
    (이사|이주|이민|귀농|귀촌|귀향)[를|을] (<did>|(왔|갔|오셨|가셨)<ending>|옴|(온|한) <for_a_while>|(와|가)서<stop>|해서<stop>)
    |(정착|전입)(<did>|해서<stop>)|(자리|터)[를] 잡았<ending>|(집|방|거처)[을|를] (구했|얻었|옮겼)<ending>|둥지를 틀었<ending>
  home: (집|자취방|신혼집|댁)(은|이)|(거주지|주소[지]|(사는|사시는|살고 있는) (곳|데|동네|지역)|거주 지역|(?<=<my>|^)동네|(터전|보금자리)) [은|는|이|가|/:/]

types:
  place:
    pattern: /(?<![A-Za-z])[가-힣A-Za-z]{2,15}?(?![동구시군]\s)(?:\s[가-힣A-Za-z\d]{2,10}?){0,2}?/
    is: places
    is_not: not_places
    or_like: (<places>[특별시|광역시|시|군|구|도|동|읍|면|역|주|<space>신도시]|/[가-힣]{1,4}\d?[동구군읍시](?![가-힣])|(?-i:[A-Z][a-z]{2,})/)+
    reject: <start>(<not_places>|<me>)<stop>
  foreign_town:
    pattern: '[<places><gap>]/(?=[가-힣]{3})/<loanword>'
    has_not: dwellings
    is_not: [companies, merchants, not_employers, tools]
    reject: <inflected>|/(?:[에서는은이가속안집방층]|그램|코드|튜브|터넷|월드|시티|타운|파크|캐슬|스테이트|버스|텐트|호텔|[힘만]든)$/

rules:
  - id: ko.location
    kind: fact
    set: {predicate: location}
    match:
      - >-
        <value_start>/(?=.{2,45}?(?:살|삽|삼|산|사[는세셔시십신심라러네오]|거주|자취|생활|지내))/{content:place} [쪽|근처|인근] [에서|에|서|<as>]
        [<in_a_home>] (?=[<not>] <living>)<lives>
      - <start>{content:place}(에|에서)<gap>(?![<details>] <places>)<details> (?=살아|살고|거주)<lives>
      - /(?<=\S[은는이가]\s|혼자\s|지금\s)/{content:place}에 [혼자] 계(셔|세요|십니다|시는데|시고|신데)[요]<stop>
      - <value_start>{content:place}(?=삼$)<lives>
      - <start>{content:foreign_town}(에|에서|<gap>(?=살|사는|거주)) [<in_a_home>] (?=<living>)<lives>
      - <value_start>{content:place} [쪽](<as>|에) [<aside>] (<moved>)
      - /(?<=살다가?\s.{0,12})/<start>{content:place}<as> (내려|올라|넘어|건너) 왔<ending>
      - >-
        <start>{content:place} ((주민|시민|구민|군민|도민|거주자|거주민|토박이|자취생|교민)<is>|(살이|생활) (중<is_or_ends>|<duration>
        |하<continuing>))
      - /(?<=\S[은는]\s)/{content:place}[에] 사는(?=[<my>] [<word>] <relations>[님]<plain_is>$)
      - >-
        <start>(?<!가게|회사|매장|배송|사무실|학교|병원|식당)[<my>] (<home>) [<aside>] {content:place} [쪽|근처] (<is_or_ends>|에 <has>
        |<as> (되어|돼) <has>)
      - <start>{content:place}(이|가) (집|<my> (집|동네)|사는 곳)<is>
    unless:
      # Firms move too, and 사다 (to buy) shares forms with 살다.
      - (회사|사무실|가게|매장|공장|작업실|학원|병원|본사|단골[집])[<topic>|<object>] [<aside>+] <places>[<as>|에] [<aside>] (이사|자리)
      - 산 지 <duration> (된|넘은)<gap>(?!<self_noun>|<genders>|<jobs>)|<start>(이거|이건|그거|이걸)<gap> ... 에서 (사|산|삽)
    examples:
      경기도 파주시에 살고 있습니다: {location: 경기도 파주시}
      이모는 여수 사셔: {subject: 이모, content: 여수}
      슈투트가르트에 나가 산 지 3년 됐어요: {location: 슈투트가르트}
    counter_examples:
      여수에 살고 싶어: nothing
      오피스텔에 살아요: nothing
      여수 사세요: honorific
      사무실 마포로 이사했어요: nothing
      예전에 여수 살고 회사도 거기였어: past

  - id: ko.location.before_the_person
    kind: fact
    set: {predicate: location}
    match: <start>{content:place}[에] (사는|살고 있는|사시는|살고 계신) <described_kin>
    ignore: [question]
    examples:
      포항 사는 고모한테 보낼 선물 골라줘: {subject: 고모, content: 포항}
    counter_examples:
      포항 사는 친구 있으면 좋겠다: nothing

lexicons:
  # Spelled out for the prefilter, since 살 and 사 alone are everywhere.
  living: >-
    살아, 살어, 살앙, 사라요, 사러요, 살고, 살구, 살거, 살지, 살진, 살면, 살잖, 살죠, 살며, 살음, 살게, 살긴, 살다, 삽니, 산다, 산답, 산 지, 사는, 사네, 사세, 사셔, 사시,
    사십, 사신, 사심, 거주, 자취, 생활, 지내
