# Whom a statement is about. Between the subject (or the start of the clause) and the statement there may only be
# words that carry no subject particle. Rules that an unknown bare noun would mislead use <only_asides> instead.
language: ko
macros:
  me: (나|저|우리|저희)[는|도|만|의]|난|전|우린|내가|제가|우리가|저희가|본인[은]|(나|저)같은 경우[는|에는]
  my: <start>(내|제|우리 [집]|울 [집]|저희 [집]|나의|저의)
  surname: /[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주구민진엄변염]/
  any_surname: <surname>|/[우나지채원천방공현함여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용예봉류라]/|남궁|황보|제갈|선우|독고
  # Most given names are two syllables from a small stock.
  name_shape: <name_first_syllable><name_second_syllable>
  # With these too, many nouns would pass (금리, 준비), so they count only where something else says "name".
  wider_name_shape: (<name_first_syllable>|/[금덕두루말복봉새솔여옥온율홍]/)(<name_second_syllable>|/[겸길늘담란례롬름리별봄비팔칠득술삼갑복남국]/)
  # With no particle, these are more often swimming, an index or glass than a person.
  name_or_noun: 수영|지수|유리|소라|보라|현미|미정|성우|주연|연수|연재|연주|선호|재원|지연|지성|시연
  title: 씨|님|언니|오빠|누나|형|선배[님]|쌤|선생님|(<rank>|이사|매니저|책임|선임)[님]
  # What is said of things, so that 재현이 안 돼 names nobody.
  fails: '[잘|자꾸|계속] 안 (돼|되|됨|됩)|(되어|돼|됩니)'
  rank: 대리|과장|차장|부장|팀장|실장|주임|대표|교수|사장
  subject_mark: (께서[는|도]|은|는|이|가|도|의|네[는|가|도])<stop>|<stop>|(?=생일|생신|이름|나이|직업|별명)
  kin: '[<my>] (<space>|<kin_prefix>) {relation=<relations>}[님|분]'
  kin_prefix: >-
    첫째|둘째|셋째|막내|큰|작은|친한|제일 친한|회사|학교|대학[교]|고등학교|중학교|동네|옆집|팀|같은 팀|고향|직장|군대|동아리|교회|오랜|사귀는|직속|손위|손아래|쌍둥이|이종|고종|외가|옆자리
  # A person after a modifier, as in 대구 사는 언니. A bare 아이 or 친구 could be anybody's.
  described_kin: >-
    [<my>] (<relations> {subject=<first_names>}[이]|(?!(?<!<my>)(아이|애|아기|친구|동료|선배|후배|이웃|엄마|아빠))
    {subject=<relations>}[님])(<subject_mark>|<with>|<to_person>|<object>|네)(?!<is>|<gap>(<relations>|둘|셋))
  # "애가 둘" counts the speaker's children, and says nothing of a child.
  headcount: >-
    [<aside>] ((하나|둘|셋|넷)(?!다<stop>)(<stop>|<is>|<topic><stop>|<object><stop>|<with>|있|키|이나|뿐)|(한|두|세|네|다섯|<digit>) 명
    |<digit>(<is>|$|<gap>(?!살|세))|(하나도|딱히) 없|없(<ending>|는|이)|(?<=(남자|여자) 친구|친|애인)[가|는] 있<ending>$|/:/)
  said_of_a_person: >-
    (?=/[^.?!,]{2,16}?[고데며]\b/)[올해|지금] (/\d\d? ?[살세]/|(스물|스무|서른|마흔|쉰|예순|일흔|여든|아흔)[하나|둘|셋|넷|한|두|세|네|다섯|여섯|일곱|여덟|아홉]
    [살]|<statuses>|<jobs>|<places>[에] (살|사)|<companies>[에] 다니|<my> [<kin_prefix>] <relations>)[이|인|는][시](고|데|며)
  aside: <asides>[은|는|도|엔|에는|에|부터|까지]
  oblique: /\S{1,20}(?:에|에서|에선|[으]?로|로는|부터|까지|째|랑|하고|과|와|한테|에게|때|만에|동안|보다|처럼|마다|히|[하렇쁘럽]게|[고서]|[에서로과와랑][는도])(?!\S)/
  quantity: /\d[\d,.]*\s?(?:살|세|년|년차|년생|개월|월|일|대|인|명|시)?(?:\s?(?:차|전|간|넘게|초반|중반|후반|짜리))?(?!\S)/
  describes_me: >-
    <genders>|<statuses>|<places>|<jobs>|(애|아이|자녀) (하나|둘|셋) [딸린|있는|둔|키우는]|<duration> (차|째|전|넘게)|(스물|서른|마흔|쉰|예순|일흔)* [살]
  only_asides: >-
    (<aside>|<me>|<my>|<oblique>|그 뭐냐|<start>그<stop>|뭐니 뭐니 해도|소개[를] (하자면|드리자면|드리면)|(쉬는 날|주말)엔
    |<some_children>[,] [<some_children>] (둔|있는|키우는)|/\S{1,8} ?중인|\S{1,6}인(?!\S)/|낼모레|내일모레|(나이|연령)[<topic>]|(정보|프로필|상황
    |스펙|현황)/:/|<quantity>
    |<describes_me>|거주|있는|있|혼자 사는|먹은|된|사는|<word> (사는|다니는)|/[^\p{L}\p{N}\s]|[ㄱ-ㅣ]+|[가-하]\./)+
  no_other_subject: ((/\S{1,30}(?<![은는이가])/|/\S{0,20}?/<no_subject>)/(?:\s+|$)/)+
  # Words that end like a subject but are none: modifiers, adverbs, and things that a person has.
  no_subject: >-
    (/(?:[있없하되받넣갚먹살맞쥐짓맡떼붓닫듣찾걷르히]|(?<![가-힣])[가오쓰사내보나치버드두타대]|[나어아라러려][가오내보쓰]|다니|[키배채]우|[그달걸올돌굴드버빌내]리|가르치|만드)는/
    |/(?:[에로엔와]|(?<![순문부독세약고지적명획])서|부터|까지|하고)는|랑은|과는|(?<![이그저요])건/
    |/(?:받|남|모|놓|잡|맡|않|읽|닮|괜찮|높|낮|넣|같|작|적|많|좋|젊|늦|낳|먹|얻|지)은|[같없많]이|웨이|[다고런]가|아이|고양이|[나오사차]이|어린이|벌이/
    |/[작휴여추평본]가|\b자가|전문가/)
    |(지금|현재|요새|요즘|이제|사실|일단|아직|올해|원래|잔고|잔액|대출|빚|연금|연봉|소득|취미|생일|예산|저축|직업|직장|회사|일|나이|연세|집|몸|상황|형편|목표|체질|건강|지병|수입|월급|비상금|돈
    |여유
    |결혼|식단|학교|본가|고향|순수익|급여|실수령|부채|저금|적금|예금|여윳돈|자금)(은|는|이|가)
  name_first_syllable: /[가건경광규기나남다대도동라명문미민범병보상서석선성세소수숙순슬승시아연영예용우원유윤은의인재정종주준지진찬창채철춘태하한해현형혜호화효훈희]/
  name_second_syllable: /[건결경관규균근기나라람래랑련렬록린림미민배범빈서석선섭성솔수숙순슬승식아안애엽연열영예오옥온완용우욱운웅원유윤율은음인일자재정주준중지진찬채철태택표하한혁현형혜호화환후훈휘희]/

types:
  shaped_name:
    pattern: '[<surname>]<wider_name_shape>'
    reject: '/(?:[하자기]|[세기지채태배]우|[해아어]주|[가나해]지)$/'
    is_not: [not_names, places, relations, adverbs, jobs, foods, pets, companies, public_figures]
  bare_name: {like: shaped_name, pattern: '[<surname>]<name_shape>'}
  any_name:
    pattern: '/[가-힣]{2,3}?|[A-Za-z]{2,15}/'
    is_not: [not_names, relations, adverbs, jobs]
    reject: ^<me>$|^<my>$|^<kin_prefix>$

subject_gap: <no_other_subject>|<only_asides>

subjects:
  - {is: stranger, match: '<start>[너<gap>]<public_figures>[이][<title>|선수|회장|작가|감독]<subject_mark>'}
  - is: speaker
    match:
      - <start>(<me>|내|제)<stop>
      - <start>(저는|나는|제가|내가)
      - ^이름[은|/:/] [<surname>]<first_names>
      - <start>(나|저)로 말(하면|하자면|할 것 같으면)
      - <start>(우리|저희) (부부|가족|집|둘 다|팀)[은|는|도]<stop>
      # Someone who only prompted the speaker does not become the topic.
      - >-
        <start>[<my>] (<relations>|지인)[님](이|가|께서) [<details>|이 (앱|어플)]
        ((깔아|설치해|알려|추천해|소개해|가르쳐) (줘서|줬|주셔서|주셨|주어서)|(추천|권|권유)(해서|하길래|했)|(보라|쓰라|좋다)(고 해서|길래|고 하길래)|잔소리)
      - <start><relations> (소개로|추천으로|권유로|결혼식|댁<gap>(?=<places>))
      - <start><relations>[님][들] (주려고|보여 주려고|위해[서]|(봐 주|돌보|키우|모시)느라)
  - is: person
    match:
      - >-
        <start><kin><subject_mark>(?!<headcount>|<first_names>[이]<to_person> <digit>|(?<!<topic>)<gap>(가게|구술|육아|회고록|자서전
        |식당) ... (앱|홈페이지|사이트|작업|만들)|(학교|학원
        |유치원|어린이집|교육|병원비|선물|결혼식|집) (때문|땜에|문제))(?<!(두|세|네)
        (아이|딸|아들|(아이|딸|아들) (아빠|엄마)))
      - >-
        ^[<my>] ({relation=<relations>}[<topic>]|{name=<first_names>}[이]<topic>)(?!<gap>|<headcount>)
        (?=[지금] (<places>|<companies>|<foods>|<conditions>|<jobs>|<pets>|<digit>))
      - <start><kin>(한테|에게|께)(?=... (<allergy>|<conditions>))
      - <start>(?!<public_figures>){name:shaped_name}[이]<gap>(?=생일|생신|별명)
      - >-
        <start>(?!<foods><with>)<kin>[인] ({name:bare_name}[이][ <title>](?!<gap><very> (좋아|조아|싫어))
        |{name:shaped_name}(이(?=는|가)
        |<space><title>))<subject_mark>
      - <start><kin>[인] {name=<first_names>}[이][ <title>]<subject_mark>
      - <start><kin> {name=/(?-i:[A-Z][a-z]{2,15})/}(은|는|이|가)<stop>
      - >-
        <start>[<my>] (?!<name_or_noun><gap>(?!<title>|생일|지금
        |요즘)){name=[<surname>]<first_names>}[이][<title>]<subject_mark>(?!<fails>)
      - <start>[<my>] {name:bare_name}(는|은|가)<stop>
      - <start>[<my>] {name:shaped_name}<after_consonant>이(는|가|도)<stop>
      - <start>(?=<wider_name_shape>){name:familiar_name}이는<stop>
      - <start>[<my>] {name:shaped_name}[이] <title><subject_mark>
      - <start>{name:shaped_name}<called> <kin>(?=<topic> 있|<is>)
      - <start>{name:any_name}/(?<!다)/ (씨|님<stop>|님(?=은|이))<subject_mark>
      - <start>(?!제|전){name=<any_surname> <rank>}[님]<subject_mark>
      - <start>(?!<companies>|<merchants>|<tools>){name=/(?-i:[A-Z][a-z]{2,15})/}(은|는|이|가)<stop>
  - {is: pronoun, match: '<start>(걔|얘|그 애|그녀|그분|그 친구|그 사람|그)(은|는|이|가|도)<stop>|<start>걔<stop>'}
  - is: stranger
    match:
      - <start>(?!다들|남들|사람들)<other_people>[들][님]<subject_mark>(?!(?<=(애|아이)들 [<topic>])<headcount>)
      - <my> (?!<pets>|<relations>|영어|한글|진짜|원래|한국|본|회사|직장)/[가-힣]{2,5}/<gap>(이름|성함)(은|이)<stop>
      - <start>(걔네|쟤네|(그|저) (커플|부부|둘)|[담임]쌤|최애)<gap>(?=[<aside>] <status_verbs>)
      - <start><relations>들<subject_mark>(?!<headcount>)
      # Someone just met, hired or looked over is whom the next words describe.
      - >-
        <start>(<relations>|<other_people>|분|남자|여자)[님](을|를|<with>) [<aside>|하나|한 명] (만났|소개 받|알게 (됐|되었)|뽑았|구했|사귀게)
        |소개팅[을] (했|하고 왔|나갔|들어왔)|<start>([맞]선[을] 봤|소개[를] 받았)는데|(상담|문의) 건인데
        |케이스 하나|[제가|내가] (새로 (온|들어온|뽑은)|뽑은|맡은|돌보는|상담한|소개 받은|가르치는|과외[하는]) (신입|알바|직원|학생|분|애|아이
        |<jobs>)<subject_mark>
      - >-
        <start>(신입|인턴|알바|학생|직원)((이|가) [새로|하나|한 명] (들어왔|왔)|[을|를] (하나|한 명)[을|를] (상담|뽑|면접|맡|만났|가르))
      - <start><my> 최애(는|가) (?=<digit>)
      - >-
        <start>([<my>(?!<space><kin_prefix>)] (<relations>|<other_people>|<any_surname> <rank>)[님][의|네][<gap>(반|학교|회사|친구)]
        |(그|저|앞|옆|윗|아랫|남의) 집[<gap><relations>]|걔네|그쪽
        |자기|그분|그 사람)
        <gap>(<relations>|사모)[님]<subject_mark>
      # Any noun is a person if what follows is said only of people.
      - >-
        <start>(?!<me><stop>|<no_subject><gap>
        |<aside><gap>)/[가-힣A-Za-z]{1,8}?[은는이가](?<![하되있없]는)(?=\s)/(?=<gap><said_of_a_person>)
      - <start>(과외|시터|학원|담당) (쌤|선생님|이모[님]|강사)<subject_mark>|<start>(환자|고객|손님)분<subject_mark>
      - <my> (교수|선생|원장|기사|코치)님<subject_mark>
      - <start>(/[김박최윤]/<name_shape>|(<surname>|/[A-Z]|모/) (씨|모 씨))(은|는)<stop>
      - >-
        <start>(?!<companies>|<merchants>|본사|본인|기분|화분|수분|성분|결제분|문자|감자|모자|의자|상자|과자|피자|와인|온라인|이자|숫자|투자|부분|원인|확인|할인|디자인|대부분
        |혼자)/[가-힣]{1,5}(?:(?<![하들보가먹쓰내받놀두])자|[인분님객]|[강학습]생)/(은|는)<stop>(?<!<relations>[님]<topic>)
      - >-
        <start>((?<!키우는)<pets>|[우리|저희] 회사(?=<topic> [<aside>] /\S+ ?살/)|그 집|옆집|그쪽|저쪽|그 회사|이 (집|가게|식당|회사|제품|메뉴))(은|는|이
        |가)<stop>(?!<headcount>|(한|두|세|<digit>) 마리|[<asides>+] (좋|싫|있|<allergy>))
  - is: other
    match:
      - <start>(넌|너는|당신은) [<aside>] <my>
      - <start>(너|넌|너는|네가|니가|너희|당신[은|이]|그쪽[은])<stop>
      # People at large are not what the next sentence is about.
      - 평균|중위|통계|<start>(다들|남들|사람들)[은|이|도]<stop>
      # Nor are people who are only counted, or who only set the scene.
      - <start>(사람|손님|고객|환자|유저|사용자)[들](이|가|도) [<asides>+|뚝|하나도|별로] (없|많|적어|끊|줄|늘|몰[려리])
      - <start>(<relations>|<other_people>)[님][들]<gap>(앞에서|댁에|상대로|대상으로)|<start>(애기|아기|아이|애)[가] 태어나(고|면서)
