# Likes, dislikes and pets.
language: ko
macros:
  very: >-
    [(딱|못 견디게|진짜|정말[이지]|너무|넘|완전|엄청|되게|무척|매우|아주|많이|좀|제일|젤|가장|특히|꽤|진심|세상에서|굉장히|워낙|원래|그렇게|유독|무지|겁나|존나|짱
    |/(?<![가-힣])[참더개영]|(?<!찌|조|베|수)[참더개](?=[좋조싫])/)+]
  favourite: (제일|가장|젤|특히) 좋아하는|최애
  liked: (<start>|<after_kin>){content:taste}[[<link>]라면]
  pet_count: /\S{1,3}/ 마리[쯤|나|<space>정도]|하나|둘|셋|넷
  a_pet: '[/\S{1,3}/ (살|개월) [된|먹은|짜리|난]] {content=[/\S{1,5}?/[이]라는 [이름의]<space>|<pets><gap>]<pets>}'
  # Having one of these is not keeping it.
  food_or_pest: <space>(닭|오리|가재|뱀|개구리|달팽이)
  # What is liked in passing: the assistant's work, a state, a person, or half a phrase.
  no_taste:
    - /.*(?:아이디어|(?:답변|대답|설명) \S+|(?:장황한|긴|짧은|딱딱한|뻔한) \S+|생각|방식|방법|답변|대답|설명|제안|의견|결과|느낌|기분|컨디션|^날씨|분위기|상태|사이)$/
    - /.*(?:머리|운|성격|말투|자신|사람|그녀|당신|선배|여자|남자|오빠|누나|(?<![가-힣])[애쪽분말게점]|[거여저]기)$/
    - /.*(?:보다|에|(?<![독엽역학])서|으로|[하리되]고|[으하]면|라면\s)$|.*보다\s/
    - /.*번째.*|사람들 .*|무조건 .*|.*(?:살아|다녀|[있없했왔갔]어|[어아해]요|니다)$/
    - /.*(?:그래프|차트|표)로\s.*$|(?:보|하|쓰|받)는$/
    - /(?:뭐든|아무거나|[전후]자|\w안|짧은|긴|간단한|자세한|다들|너|널|날|나를|저를|그를|걔|그|다|안|못|뭘|제일|가장|걸|거|것)$/

types:
  taste:
    like: thing
    trim_end: '<gap>(걸|것을|거)(?<=(하는|보는|듣는|먹는|읽는|가는|타는) (걸|것을|거))'
    trim_start: (나|난|저|전)(?=/[가-힣]{2}/)(?!물|복|어|병|골|통)(?=<foods>|매운|단 거|고양이|강아지|영화|운동|여행|게임)
    require: ^(?!<no_taste>|(?!<name_or_noun>)<first_names>$)
    is_not: [relations, adverbs]
    split: /(?<=\S\S|[빵떡술회차밥책꽃])(?:이랑|랑)\s+(?=\S+(?:\s\S+)?$)(?!.*(?:[는한기]|같이|함께)(?:\s|$))/
  hobby: {like: taste, split: "/(?:이랑|랑|하고|[과와])\\s+|,\\s*/", has_not: [not_hobbies, verdicts]}

rules:
  - id: ko.likes
    kind: fact
    set: {predicate: likes}
    gap: &of_a_kind '[<only_asides>] [(my|<kinds_of_thing>(은|는)|<word> (중[에|에서][는]|중엔)) [<only_asides>]]'
    match:
      - <liked>[<object>] <very> (좋아|조아|사랑)[라](<does>|하심)
      - >-
        <liked>[<object>] <very> (좋아하는 (편<is>|<self_noun>)|즐겨 (먹|봐|봅|마셔|마십|마심|들어|듣|해|합|읽)*(?<!면|던|었어|었어요)|즐깁니다
        |즐기는 편<is>|제일로 (쳐|칩니다|친다))
      - <liked>[의] [<very>|골수|열혈|오랜] (팬|광팬|찐팬|덕후|마니아|매니아|애호가|킬러|러버)<is>
      - <liked> 없(이|인|이는|으면) 못 (살아<casual>|삽니다|산다|사는 <self_noun>)
      - <liked>(에 진심<is>|에 (재미|맛)[를|을] (붙였|들였|들렸)<ending>|광<is>|<space>덕질<does>|<gap>(재미|낙)<as> <lives>)
      - <liked>에 ((푹|완전) (빠져 <has>|빠졌<ending>)|꽂혔<ending>)
      - /(?<=요즘\s|요새\s)/<liked>에 (빠져 <has>|빠졌<ending>|빠져서)
      - (<favourite>|좋아하는) ([<word>](은|는|이|가)<gap>|<word>/:/|<word>(은|는)|건|게) {content:taste}<is_or_ends>
      - <liked>(은|는|이|가) (내|제)가 <favourite> <word><is>
      - (<my> 취향|최애|[유일한] 낙|관심사)(은|는|이|가|이라면) {content:taste}<is>
      - <liked>[<topic>|<object>|<gap>(게|것이)] [<my>] [요즘|유일한|삶의|인생의] (최애|취향|취향 저격|낙)<is>
      - <liked>[<link>]라면 (사족을 못|환장|자다가도)*
      - (취미|hobby)(는|가|/:/|<gap>) {content:hobby}[ (거|것)]<is_or_ends>
      - <liked>[<space>게|<space>것이|이|가] [<my>] [유일한] 취미<is>
      - 취미(로|<space>삼아) {content:taste}[<object>] (<does>|(배워|쳐|타|그려|다녀|만들어|찍어)<casual>|(배우|치|타|그리|다니|만들|찍)<continuing>)
    unless: (돈|너|가족|물|공기|폰|핸드폰|에어컨|차|안경) 없(이|인|으면)
    examples:
      저는 재즈를 정말 좋아해요: {subject: me, content: 재즈}
      취미는 뜨개질입니다: {content: 뜨개질}
    counter_examples:
      고양이들은 상자를 좋아해: third_party
      재즈 안 좋아해: nothing

  - id: ko.likes.adjective
    kind: fact
    set: {predicate: likes}
    gap: <only_asides>
    match: <liked>(이|가|<gap>게) <very> (좋<ending>|좋더라[고요]|최고<is>)
    dropped_subject: false
    # Picking one of several offers is no taste.
    unless: 게 좋(지|네)|면<gap>|(<digit>|한|두|세|네) (번|시|안|일)|온라인|대면|카드|현금|번째|버튼|옵션|버전|시안|내일|모레|오전|오후|(다음|이번) 주|<weekdays>
    examples:
      나는 가을이 제일 좋아: {content: 가을}
    counter_examples:
      날씨가 좋아: nothing

  - id: ko.dislikes
    kind: fact
    set: {predicate: dislikes}
    gap: *of_a_kind
    match:
      - <liked>[<object>] <very> ((싫어|시러|극혐|혐오|질색)<does>|(극혐|질색|딱 질색|불호)<is_or_ends>|싫어하는 편<is>)
      - <liked>[<object>] [별로|진짜|정말|잘|그닥] (안 좋아<does>|좋아하지 않<ending>)
      - (제일|가장|젤) (싫어하는|싫은) (<word>(은|는|이|가)|건|게) {content:taste}<is_or_ends>
      - <liked>(은|는) (진짜|정말[이지]|너무|완전|딱|제일|영) 싫(<ending>|더*)
      - <liked>(은|는) (<details> (질색|극혐)<is>|(냄새도 맡기|쳐다보기도|보기도) 싫<ending>|입에도 안 (대|댑|댐)*|<my> 취향[이] <is_not>)
    ignore: [negation]
    unless: 안 싫|싫어하(지|진)|이제|이젠|더 이상
    priority: 6
    examples:
      난 가지 진짜 싫어해: {content: 가지}
    counter_examples:
      가지 싫어해?: question

  - id: ko.dislikes.adjective
    kind: fact
    set: {predicate: dislikes}
    gap: <only_asides>
    match:
      - <liked>(이|가|은|는|<gap>게) <very> (싫<ending>|싫더라[고요])
      - <liked>(?<!기)<gap>(진짜|정말|너무|완전|제일) (싫<ending>|시러)
      - <liked>[<topic>] <very> 별로(<is>|더라[고요])
    dropped_subject: false
    examples:
      저는 여름이 싫어요: {content: 여름}
    counter_examples:
      출근하기 싫어: nothing

  - id: ko.dislikes.with_a_reason
    kind: fact
    scope: sentence
    set: {predicate: dislikes}
    gap: <only_asides>
    match: <start>{content=<foods>}(은|는) /(?:\S+\s){0,2}\S+[서에]/ <very> (싫어<does>|안 좋아<does>|싫<ending>|질색<is>)
    ignore: [negation]
    examples:
      굴은 비려서 싫어해요: {content: 굴}
    counter_examples:
      굴은 비려서 싫어해요?: question

  - id: ko.pet
    kind: fact
    set: {predicate: pet}
    match:
      - >-
        <value_start><a_pet>[<object>|<topic>] [<pet_count>[<object>]|<gap>/[가-힣]{2,3}(?<![안못게서고에])/<gap>(?=키)]
        [<how_long>] (<raises>|(입양|분양)<did>|(데려왔|분양 받았)<ending>|(모시|가지)<continuing>|모시고 <lives>)
      - <start><a_pet>[<topic>] <pet_count>[<topic>|<with>] (<has>|[같이|함께|데리고] <lives>)
      - (<start>(나|저|저는|나는|난|저희)<gap>|<start>(?=반려(견|묘)))(?!<food_or_pest>)<a_pet>[<topic>] <has>
      - <start><a_pet> [<pet_count>]<with> ([같이|함께|둘이] <lives>|(?=<pets> [<pet_count>][<object>] <raises>))
      - >-
        <start><my> (?!반려(견|묘)<topic> <pets>){content=<pets>}([의] (이름[은|이]|<word>(는|가|이)<gap>|(는|은|가|이)<gap>)|한테|<with>
        |<gap>(사료|간식|산책|병원|밥))
      - <start>{content=<pets>} (집사|견주)(<is>|<space><duration> 차)
      - >-
        (<start><my> (막둥이|막내|반려 동물|반려견|반려묘|아가|식구)(는|은|가)|(키우는|기르는|키우고 있는) (건|게|동물은|애는|아이는|(강아지|고양이|개)(는|가))) <a_pet>
        [<pet_count>]<is>
      - 집(에[는]|엔) (?!<food_or_pest>)<a_pet>[<topic>] [<pet_count>] (<has>|<lives>)
    examples:
      콩이라는 강아지를 키워요: {content: 콩이라는 강아지}
      고슴도치 두 마리 키우고 있어요: {subject: me, content: 고슴도치}
    counter_examples:
      고양이 키우고 싶어: nothing

lexicons:
  not_hobbies: 아니, 없, 있, 뭐, 많, 다양, 딱히, 생겼
  # Topics that name what kind of thing is liked, and are no subject.
  kinds_of_thing: 음식, 과일, 커피, 음료, 술, 디저트, 간식, 빵, 치킨, 영화, 드라마, 음악, 노래, 가수, 책, 소설, 장르, 운동, 스포츠, 게임, 색, 색깔, 계절, 꽃, 여행, 옷
