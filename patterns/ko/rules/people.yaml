# Names, birthdays and how people are related.
language: ko
macros:
  birthday: 생일|생신|생년월일|태어난 날|귀 빠진 날
  calendar_day: >-
    [(음력|양력)[으로]] [/\d{2,4} ?년/]
    (<born_in_month>[<born_on_day>]
    |/(?:\d{4}[.\/-] ?)?\d{1,2}[.\/-] ?\d{1,2}/)
  relation_word: >-
    [<my>|(나|저)<with>] [팀<gap>|[제일|가장] 친한|오랜|하나뿐인|<duration> (된|지기)|[<word>] 같이 (일하는|사는)]
    {content=[<kin_prefix><gap>]<relations>}[님]
  introduced: <called> (해[요]|합니다|함니다|합니더|한다|하오|해유|하네|하고[요]|하는데[요])<stop>|[<link>]라는 사람<is>
  name_is: '[<space>석 자](?!만|을|도<stop>|으로|<with>) [은|는|이|/:/] [<word>[이|가] (아니라|아니고|말고)]<space>'
  name_ends: <space>((?!라$)<space><is_or_ends>|<introduced>)
  # 이 is part of a nickname after these syllables, as in 곰돌이, and else the start of 이야.
  whole_nickname: /(?<![돌순뚱콩둥쟁탱글숭랑몽깽봉똥쁜](?=이))/
  calls: 불러<casual>|부릅니다|부른다|부름|부르<vowel_ending>
  born_in_month: /\d{1,2}|[일이삼사오육유칠팔구시십정]{1,2}/ 월|동짓달|섣달
  born_on_day: /\s?(?:\d{1,2}|[일이삼사오육칠팔구십]{1,3}) ?일|\s(?:초|열|스무)[가-힣]{1,3}?|\s보름|\s그믐/

types:
  own_name:
    pattern: /[가-힣]{2,4}?|[A-Za-z]{2,20}(?:\s[A-Za-z]{2,20})?/|<any_surname><gap>/[가-힣]{2}/
    is_not: [not_names, adverbs, jobs, statuses, relations]
    reject: <question_word>|<evasive>|있|특이|흔|예쁘|예뻐|이상|^<verdicts>|/[어해둬줘봐]$|[어라려해워]서$|[았었였렸]/
  # With no "my", the name may be that of anything, so it must look like a person's.
  likely_name:
    like: own_name
    require: ^(<any_surname>/ ?[가-힣]{2}/|<wider_name_shape>|<first_names>|/(?-i:[A-Z]).*/|<loanword>)$
  full_name:
    like: shaped_name
    pattern: <surname>(<first_names>|<name_shape>)
    reject: /[원기화용인일표]$|(?<![순숙영옥금춘명정경미])자$|(?<![태민준형두만춘영])식$/
  any_full_name:
    like: own_name
    pattern: <any_surname><wider_name_shape>
    is_not: [not_names, adverbs, jobs, statuses, relations, places, companies, foods, conditions, public_figures]
  # Only a person's name takes 이 before its particle, but a few nouns end in it.
  familiar_name:
    pattern: /[가-힣]{2}/<after_consonant>
    is_not: relations
    reject: 고양|어린|떡볶|원숭|거북|곰팡|[목귀]걸|손잡|다육|둥$|달팽|호랑|[놀돌]$|댕댕|멍멍|야옹|고냥
  nickname:
    pattern: /[\p{L}\p{N}]{1,12}?(?:\s[\p{L}]{1,6}?)??/<whole_nickname>
    reject: >-
      <not_a_value>(?<!<first_names>[이])|<question_word>|<inflected>|^(그렇게|이렇게|편하게|날|나를|저를|절|이름|없)|많|있
      |^/\d+$|불가|이내$|^[싫좋]$|^웃[겨김]$/|^(<verdicts>|함수|변수|코드|비동기|전화|콜|앱)$
    is_not: not_names

rules:
  - id: ko.name
    kind: fact
    set: {predicate: name}
    gap: <only_asides>
    owner: speaker
    message:
      unless: (<start><pets>|만들었|만든|만들려|열려고|열었|차렸|차리려|찾았|샀|출시|오픈) ... <start>(?<!<my>)이름
    match:
      - (<my> 이름|(^|<my>) (성함|본명|성명))<name_is>{content:own_name}<name_ends>
      - ^이름<name_is>{content:likely_name}<name_ends>
      - <start>{content:full_name}(<introduced>|<space>입니다)
      - ^{content=<any_surname><first_names>}입니다
      - (?<=(<jobs>|사는|다니는|일하는|/\d/살|안녕하세요[,|.|!]|반가워요[,|.|!])<gap>){content:full_name}(<is>|<introduced>)
      - (^|<start>(저는|저|전|나는|난)<gap>){content:any_full_name}<introduced>
      - <start>(저는|저|전|나는|난|나)<gap>{content:shaped_name}[이]<introduced>
      - >-
        <start>(나는|난|저는|전|나|저) {content=[<any_surname>]<first_names>}(?=[이](야|에요|예요|라고|구요|고요)|입니다|임|인데|이고)
        (<is>|<introduced>)
      - <start>(나는|저는|난|전) {content:full_name}(이에요|예요|이야|이고|인데)
    examples:
      제 이름은 윤다솜입니다: {content: 윤다솜}
      반갑습니다, 조현우라고 합니다: {content: 조현우}
    counter_examples:
      파일 이름은 보고서야: nothing
      이름이 길어서 안 들어가요: nothing
      가게를 열었어요. 이름은 소담이에요: nothing

  - id: ko.nickname
    kind: fact
    set: {predicate: nickname}
    gap: <only_asides>
    match:
      - (별명|닉네임|애칭|별칭) [은|이|/:/] [원래|그냥] {content:nickname}(<is>|$)
      - <start>{content:nickname=/\S{2,10}?/}(이|가) [<my>] (별명|애칭)<is>
    examples:
      내 별명은 도토리야: {subject: me, content: 도토리}
    counter_examples:
      내 별명이 뭐게: nothing

  - id: ko.nickname.call_me
    kind: fact
    set: {predicate: nickname}
    owner: none
    match:
      - >-
        (^|<start>말고<gap>|(?=그냥 편하게|편하게))[(<asides>|<from_now_on>|편하게|(나를|날|저를|절|나|저
        |<me>)<stop>)+] {content:nickname}(<called>
        |(?<!대)<as><gap>) [편하게]
        (불러 [<give>|라|요|도 (돼[요]|됩니다)|다오]|부르(세요|셈|쇼|렴|면 돼[요]|시면 (돼요|됩니다)|셔도 (돼요|됩니다)))<stop>
      - >-
        ((나|날|저|절|나를|저를) 부를 (때[는]|땐)|<start>[<my>] 호칭은) [<asides>|편하게] {content:nickname}(<called>|<as>)
        (<do_it>|불러*|하[시]면 (돼|됩)*)
      - >-
        (나를|날|저를|절|(?<=들이|들은|다들|에서는|에선)(나|저)<gap>|^(친구들은|친구들이|다들|주변에서는)) [<asides>|다들] {content:nickname}(<called>
        |[이]라<gap>)
        <calls>
      - >-
        (?<=사이에서는|사이에선|회사에서는|회사에선|동네에서는|동네에선)<gap>[<me><gap>]{content:nickname}(<as> 통|(<as>|<called>) 불)(해|합|려|립|린|함
        |림)*
    priority: 12
    examples:
      편하게 제이라고 불러 주세요: {subject: me, predicate: nickname}
    counter_examples:
      이런 현상을 인플레이션이라고 불러: nothing

  - id: ko.nickname.of_another
    kind: fact
    set: {predicate: nickname}
    match: >-
      <start>({subject=<first_names>}[이]|[<my>] {subject=<relations>})(를|을|는|은) [다들|집에서[는]|우리끼리[는]|친구들이]
      {content:nickname}<called>
      <calls>
    unless: <start>(나를|날|저를|절|나|저)<stop>
    examples:
      민호는 다들 번개라고 불러: {subject: 민호, content: 번개}
    counter_examples:
      이걸 다들 번개라고 불러: nothing

  - id: ko.birthday
    kind: fact
    set: {predicate: birthday}
    gap: <only_asides>
    match:
      - >-
        <birthday> [은|이|날은|일은|/:/] [<aside>|매년|(다음|이번) (달|주)] {content=<calendar_day>}
        (<space><is_or_ends>|(인|[이]라는) (거|것)<stop>|[에|<as>] (쇠|쇱|쇄|지내|지냅|챙겨|챙깁)*)
      - >-
        <start>{content=<calendar_day>}[이|은|에] ([내|제|[<my>] <relations>[님]|<first_names>[이]] <birthday><is>|태어났<ending>
        |생<is>)
    examples:
      제 생일은 7월 21일이에요: {subject: me, content: 7월 21일}
      2월 3일이 할머니 생신이야: {subject: 할머니, content: 2월 3일}
    counter_examples:
      아이유 생일은 5월 16일이야: third_party

  - id: ko.relationship
    kind: fact
    set: {predicate: relationship}
    match:
      - >-
        <start>({subject:shaped_name}|{subject=[<any_surname>]<first_names>})[이][ <title>](은|는|이|가) [누구냐면]
        [<word> (사는|다니는)]
        [둘 다] (<relation_word>[<space>되는 (분|사람)]<is>|(?=<my>)<relation_word>$)
      - <start>{subject:familiar_name}이(는|가) [누구냐면] (?=<my>)<relation_word><is>
      - <start>{subject:shaped_name}<called> <relation_word>(<topic> <has>|<is>)
      - <start><relation_word> {subject=(?=<latin>)/(?-i:[A-Z][a-z]{2,15})/}(은|는|이|가)<stop>
      - <start>{subject:any_name} (씨|님)(은|는|이|가) <relation_word><is>
      - <start>(?=<my>)<relation_word>(은|는) {subject:shaped_name}[이][ <title>]<is>
      - <start>(?=<my>)<relation_word>(은|는) {subject=[<surname>]<first_names>}[이][ <title>]<is>
      - <start><relation_word>[의] (이름|성함)[은|이] {subject:own_name}(<is_or_ends>|<introduced>)
      - >-
        <start><relation_word>[인] ({subject=[<surname>]<first_names>}[이][ <title>](<subject_mark>|<with>|<to_person>|를
        |(?!고<stop>)<is>|이고)|{subject:shaped_name}(이는|이가|이랑|이한테|<space>씨|(?<=<gap>/\S\S/)(는|가)<stop>))
    unless: <public_figures>|<relations>[의|네] <relations><gap>
    examples:
      수빈이는 제 조카예요: {subject: 수빈, content: 조카}
      내 친구 태호는 울산 살아: {subject: 태호, content: 친구}
    counter_examples:
      커피는 내 친구야: nothing

  - id: ko.nickname.in_latin_letters
    kind: fact
    set: {predicate: nickname}
    tokens:
      - - {LOWER: {IN: [영어이름은, 영어이름, 영어닉네임은, 활동명은, 필명은, 예명은]}}
        - {ORTH: ":", OP: "?"}
        - {IS_TITLE: true, IS_ASCII: true, OP: "+", slot: content}
    gap: <only_asides>
    owner: speaker
    examples:
      제 필명은 Blue Heron입니다: {content: Blue Heron}
    counter_examples:
      제품 영어이름은 Air Fryer입니다: third_party
