# Names, birthdays and how people are related.
language: ko
macros:
  birthday: 생일|생신|생년월일|태어난 날
  calendar_day: >-
    [음력|양력] [/\d{2,4} ?년/]
    (<born_in_month>[<born_on_day>]
    |/(?:\d{4}[.\/-] ?)?\d{1,2}[.\/-] ?\d{1,2}/)
  relation_word: '[<my>] [팀<gap>|[제일|가장] 친한|오랜|첫째|둘째|막내<gap>] {content=[<kin_prefix><gap>]<relations>}[님]'
  born_in_month: /(?:\d{1,2}|[일이삼사오육유칠팔구시십정]{1,2}) ?월|동짓달|섣달/
  born_on_day: /\s?(?:\d{1,2}|[일이삼사오육칠팔구십]{1,3}) ?일|\s(?:초|열|스무)[가-힣]{1,3}?|\s보름|\s그믐/

types:
  own_name:
    pattern: /[가-힣]{2,4}?|[가-힣] [가-힣]{2}|[A-Za-z]{2,20}(?:\s[A-Za-z]{2,20})?/
    is_not: [not_names, adverbs, jobs, statuses, relations]
    reject: <question_word>|비밀|아니|없|있|특이|흔|예쁘|예뻐|이상|/[어해]$/
  full_name:
    like: shaped_name
    pattern: <surname>(<first_names>|<name_shape>)
    reject: /[자원식기화용인일표]$/
  nickname:
    pattern: /[\p{L}\p{N}]{1,12}?(?:\s[\p{L}]{1,6}?)??/
    reject: <not_a_value>(?<!<first_names>[이])|<question_word>|<inflected>|^(그렇게|이렇게|편하게|날|나를|저를|절|이름|없)|많|있
    is_not: not_names

rules:
  - id: ko.name
    kind: fact
    set: {predicate: name}
    gap: <only_asides>
    owner: speaker
    message: {unless: '<start><pets> ... <start>(?<!<my>)이름'}
    match:
      - >-
        (^|<my>) (이름|성함|본명|성명) [석 자] [은|는|이|/:/] [<word>[이|가] (아니라|아니고|말고)] {content:own_name}((?!라$)<is_or_ends>
        |<called> (해[요]|합니다))
      - <start>{content:full_name}(<called> (해[요]|합니다)|입니다)
      - >-
        <start>(나는|난|저는|전|나|저) {content=[<surname>]<first_names>}(?=[이](야|에요|예요|라고|구요|고요)|입니다|임|인데|이고)(<is>|<called>
        (해[요]|합니다))
      - <start>(나는|저는|난|전) {content:full_name}(이에요|예요|이야|이고|인데)
    examples:
      제 이름은 윤다솜입니다: {content: 윤다솜}
      반갑습니다, 조현우라고 합니다: {content: 조현우}
    counter_examples:
      파일 이름은 보고서야: nothing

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
        ^[(<asides>|<from_now_on>|편하게|나를|날|저를|절|나|저|<me>)+] {content:nickname}<called> [편하게] (불러 [<give>|라|요|도 돼[요]]
        |부르(세요|면 돼[요]|시면 (돼요|됩니다)))<stop>
      - (나를|날|저를|절|(?<=들이|들은|다들)(나|저)<gap>) [<asides>] {content:nickname}<called> (불러<casual>|부릅니다|부른다|부르<vowel_ending>)
    priority: 12
    examples:
      편하게 제이라고 불러 주세요: {subject: me, predicate: nickname}
    counter_examples:
      이런 현상을 인플레이션이라고 불러: nothing

  - id: ko.birthday
    kind: fact
    set: {predicate: birthday}
    gap: <only_asides>
    match:
      - <birthday> [은|이|날은|/:/] [원래|사실] {content=<calendar_day>}<is_or_ends>
      - >-
        <start>{content=<calendar_day>}[이|은|에] ([내|제|[<my>] <relations>[님]|<first_names>[이]] <birthday><is>|태어났<ending>
        |생이(야|에요|고)|생입니다)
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
        <start>({subject:shaped_name}|{subject=[<surname>]<first_names>})[이][ <title>](은|는|이|가) [<word> (사는|다니는)] [둘 다]
        <relation_word><is>
      - <start>{subject:any_name} (씨|님)(은|는|이|가) <relation_word><is>
      - <start>(?=<my>)<relation_word>(은|는) {subject=[<surname>]<first_names>}[이]<is>
      - <start><relation_word>[의] (이름|성함)[은|이] {subject:own_name}<is_or_ends>
      - >-
        <start><relation_word>[인] ({subject=[<surname>]<first_names>}[이][ <title>](<subject_mark>|<with>|<to_person>|를
        |(?!고<stop>)<is>|이고)|{subject:shaped_name}(이는|이가|이랑|이한테|<space>씨))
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
