# Words that refuse or mark a statement. Most questions, conditionals and hearsay never match a rule, since their
# endings are not in grammar.yaml; these cues catch what shows elsewhere in the sentence.
language: ko
macros:
  question_word: >-
    <start>(뭐(?!든|라도|냐면)(?<!그 뭐|(죠|지|요) 뭐)|뭘|뭔(?!가)|무엇|무슨(?<!/[가-힣]지,? 무슨/)|얼마(?! 전|<space>안)|어디(?!든)|누구(?!나|든|냐면|한테도
    |에게도)|누가|언제(?!나|든)|어떻게|어떤
    |어느(?!덧|새|<space>정도 <has>)|몇(?! (년|달|개월|주|일) (째|전|동안))|왜<stop>|어때)
  # Where a chain of 고 clauses ends, and with it the reach of the chain's last ending.
  chain_end: /(?<=[는은인한]데|거든|니까|지만|[어아해라]서|이라|[,요])/
  until_chain_end: /(?:(?![는은인한]데|거든|니까|지만|[어아해라]서\s|이라\s|,|요\s).){0,40}?/
  # An ending that turns the chain before it into a supposition, or into talk of people in general.
  not_yet: /(?<![라냐하]|아니|그러|어쩌|가능하|되도록이|가급적이)면(?:\s|$)|[려다하]면(?:\s|$)|고\s?싶/
  now: 지금|이제|이젠|현재|요즘|요새|올해|이번에|아직|여전히

cues:
  - means: question
    reach: clause
    match: /\?[\W_ㄱ-ㅣ]*$/
    unless: (<give>|거든[요]|는데[요]|인데[요]|잖아[요]|안 될까[요]|ㅇㅋ) /\?/
  - means: question
    reach: clause
    match: <question_word>
    except_kinds: &orders [rule, reminder, note, forget, display_preference, language_preference, detail_preference]
  - {means: question, reach: start_of_sentence, match: '(?<=야|에요|예요)[,]<gap>아니면<gap>', except_kinds: *orders}
  - {means: question, reach: clause, match: '<start>혹시(?!<space>몰라|나 해서|<space>모를)', except_kinds: *orders}

  - means: negation
    reach: rest_of_clause
    until: /[어아해여]도\s/
    unless: >-
      안 (되게|돼|됩|되는|된|건드)|없(이|인|이는|으면) 못 (살|삽|산|사)|사족을 못|못 (한|하는|간|가는)<stop>|<not> (먹는|마시는|들어간|매운|좋은)<gap>(?!편|거|건|게|것)
    match: <not>(<stop>|해|하|함|합|다녀|다니|다님|살|삽|좋|싫|키|먹|아파|나|받)|(지|진|지는|지도) 않
    except_kinds: [rule, reminder, note, display_preference, detail_preference, subscription, goal]

  # "It is not that I …" denies all that leads up to it.
  - means: negation
    reach: start_of_clause
    match: (받는|버는|다니는|사는|하는|넣는|있는|키우는|인) (거|건|게|것은|것도) (아니|아님|아닙|아냐|아닌)
    except_kinds: [rule, reminder, note, forget, subscription, category_correction, merchant_alias]

  - means: hypothetical
    reach: rest_of_sentence
    match: <start>((만약|만일)(?!(을|에) 대비|의)|가령|예를 들[어|면]|예컨대|이를테면|가상으로|꿈에서|꿈속에서|꿈[을] 꿨|다음 생)
  - means: hypothetical
    reach: message
    match: >-
      (다|라)[고] (치고|치자|치면|쳐<stop>|가정)|(다|라)고 (가정|치자|치고|치면|쳐<stop>|쳐요|칠게|쳐 보|쳐 봐|생각해 (보|봐)|상상|해 보자|합시다|칩시다|하자)
      |가정[을] (해|하고|하자|하면|할게|합시다|하겠|할 (경우|때))
      |가상의 (인물|상황|사람)|상상해|셈 치|사고 실험|임의(로|의)|예시(로|야|입니다|예요| 값)|<start>더미|가짜로|테스트(용|로|<space>삼아)
      |시뮬레이션|(이|이런|그|위) (가정|전제|설정)(에서|하에|으로)|가상 (시나리오|사례|인물)|시나리오[를] (두|세|<digit>) (개|가지)|(전제|설정)(하고|할게|로 하)|예를 드는
      |실제로는 (해당 없|아니)|가정(이야|이에요|입니다|인데)(?<!(맞벌이|부모|한|외벌이|인) 가정*)
    except_kinds: *orders
  - means: hypothetical
    reach: start_of_sentence
    match: >-
      ((?<!낙)이면|(?<!낙이)라면(?!<very> (질색|사족|환장|자다가|좋아|싫어))|다면|(있으면|없으면)(?!서)|(했|었|았|였)으면|(살면|벌면|받으면|다니면)(?!서)|인 경우|일
      (때|경우)|인 사람)
    until: <chain_end>
    except_kinds: *orders

  # 고 has no tense or mood of its own. With no "I" before it, it takes that of the verb that ends the chain.
  - means: hypothetical
    reach: start_of_sentence
    match: >-
      ^(?!... <start><me><stop>)<until_chain_end>(살고|살면서|다니고|다니면서|키우고|키우면서|일하고|있고|했고|받고|벌고|<status_verbs>하고)
      <gap>(?!있)<until_chain_end>
      (/[는인] (?:사람|분|집)(?:[은이들도]|\s)(?!이?[에예야입인임라고])|[는인] (?:건|게)\s|[는인] 줄\s?알|(?:일하|키우|다니|내)면\s/
      |/(?:[는인]|그런) (?:경우|삶|인생)/)
    except_kinds: *orders

  - means: hypothetical
    reach: rest_of_message
    match:
      - ^(만약[에]|예를 들어|예를 들면) [말이야|말인데|말이죠|요|이런 <word>]/[.,]/|^만약[에] 말(이야|인데|이죠)
      - <start>(가정|전제|설정|조건 예시) /:/
      - (지금부터|이제부터) (나는|난|내가|저는|제가) <word><is>|(TRPG|D&D|마피아 게임|역할 게임) (하자|해 보자)
    except_kinds: *orders

  - means: hypothetical
    reach: start_of_sentence
    match: 그러고 (싶|살고 싶)|그랬으면|끼고<gap>[<word><gap>](사면|살까|사려|사는 게|들어가면)
    kinds: [income, debt, emergency_fund, employer, location]
  # A run of figures that only the last clause turns into a supposition.
  - means: hypothetical
    reach: start_of_sentence
    match: 다고 (하면|했을 때|할 때|보면)|(그렇게|이렇게) ... (다면|하면)<stop>|(있는|받는|버는) (사람|경우)(은|는|엔|에는)<stop>|<duration> 지나면
    until: /(?<=[는은인한]데|거든|니까|지만|[어아해라]서|이라|요)/
    kinds: [income, debt, pension, emergency_fund]
  - means: hypothetical
    reach: rest_of_sentence
    until: <chain_end>|<now>
    match: (이직|합격|승진|취업|취직|입사|전환|계약|졸업|복직|결혼|이사|수락|퇴사|은퇴)[을|를] 하면(?!서)|(되|가|옮기|붙으|받아들이)면<stop>
    kinds: [income, debt, pension, emergency_fund, employer, location, age, life_situation, occupation]
  # The present tense also tells of plans. A modifier ends the plan: 곧 졸업하는 대학생 is a student now.
  - means: hypothetical
    reach: rest_of_clause
    until: /[는둔할인될을갈]\s/|예정|결혼|<now>|<me><stop>
    match: <start>(내[후]년|다음 (달|주|학기)|조만간|곧)[에|엔|부터[는]]<stop>
    kinds: [life_situation, location, occupation]
  - {means: hypothetical, reach: here, match: '<start>(내[후]년|다음 (달|주)|조만간|곧)[에|엔] 결혼하고', kinds: [life_situation]}

  - {means: hypothetical, reach: rest_of_clause, match: '(먹으|마시|하|가|되|있으|앉으|걸으|타|오|지|맡으|닿으|이)면<gap>', kinds: [symptom]}

  - means: past
    reach: rest_of_sentence
    match:
      - <start>(예전|옛날|왕년|과거|그때|그땐|당시|한때|전에는|전엔|이전에는|작년까지|전 (직장|회사)|이전 (직장|회사))(?!부터|처럼|보다|에 비해|<space>영화|<space>노래)
      - (어릴|어렸을|젊었을|젊을|학생|신입|초딩|중딩|고딩|학교|대학|신혼|총각|군대|/\d/0대) (때|땐|적|시절)(?!부터|나)|소싯적|^전에<gap>(?!말|얘기|알려)
    until: <now>|<chain_end>
    except_kinds: *orders

  - means: past
    reach: rest_of_clause
    match: <start>(작년|재작년|지난해|첫|초봉|이전|예전)[의]<gap>(?=<pay>)
    kinds: [income]
  - means: past
    reach: rest_of_sentence
    match: (지난|저번) (달|주|해|겨울|여름)(?!부터)|작년(?!부터)
    until: <now>
    kinds: [symptom]
  - {means: past, reach: start_of_message, match: 다 나았|나았(어|으니|는데|습)|괜찮아졌, kinds: [symptom]}

  - means: third_party
    reach: start_of_sentence
    match: (있대|없대|했대|산대|번대|한대|닌대|는대|이래|다더라|다던데|라던데|다며|라며|다네|다더군|(다|라)고 (해|합니다|하네|하더라[고]|하던데|한다|함|들었(어|는데)))[요]<stop>
    unless: <start><surname><wider_name_shape><introduced>|<start>이래|(같은|동일한) (곳|데|가게)이(래|라고)
    until: <chain_end>|(?<=<jobs>[이]고)<gap>
    except_kinds: [name, nickname, merchant_alias, rule, reminder, note, condition, allergy, food_allergy]
  - means: third_party
    reach: rest_of_message
    match: (드라마|연속극|다큐|사연|웹툰|소설)[을|를] (듣다|보다가|보는데|읽다|읽었는데|봤는데|듣는데)
    until: <start>(<me>|<my>)<stop>
    kinds: [location, age, employer, occupation, life_situation, income, debt]
  - means: third_party
    reach: rest_of_message
    match: (주인공|남주|여주인공|등장인물|캐릭터|페르소나|내담자|의뢰인|환자)(은|는|이|가)<stop>|(타깃|타겟) (유저|고객|독자|층)
    until: <start>(저는|나는|난|제가|내가)<stop>
    except_kinds: *orders
  - means: third_party
    reach: rest_of_sentence
    match: <start>(드라마|연속극|영화|소설|웹툰|뉴스|기사|게임|심즈|유튜브|방송|라디오|다큐|사연)(에서|에선|<space>속|<space>보니까|<space>보면)
    until: <me><stop>(?<!게임에서 <me>)
    except_kinds: [rule, reminder, note, category_correction, subscription, merchant_alias]
  - means: third_party
    reach: rest_of_message
    match: (어떤|나온|아는|한) (사람|분|남자|여자)(인데|이 (있|계))|(고객|손님|환자|내담자)[님|분] [한 (분|명)](이|가) (있|계)
    until: <start>(<me>|<my>)<stop>
    except_kinds: *orders
  - means: third_party
    reach: rest_of_message
    match: '(<relations>|<other_people>|남)[의] (얘기|이야기|얘긴데|사연|상황)(<is>|(?<=데))|대신 (물어|여쭤|여쭙|질문)'
    until: <start>(저는|나는|난|제가|내가)<stop>
    kinds: [income, debt, emergency_fund, pension, goal, life_situation, employer, location, age, occupation]

  - {means: third_party, reach: rest_of_sentence, match: '(셔서|시는데|시더니|께서|<other_people>[님](이|가)) ... 본인(은|이)'}
  # Once a pet is the topic, an age or an ailment with no subject is the pet's.
  - means: third_party
    reach: rest_of_message
    match: >-
      <start><pets>((이|가|은|는|도)<gap>|<gap>(사료|간식|영양제|병원|보험|미용|산책|수술|얘기))(?![<asides>+] (좋|싫|있|<allergy>|한|두|<digit> 마리))
    until: <start>(<me>|<my>|<relations>[님]<topic>)<stop>
    kinds: [age, birthday, condition, food_allergy, allergy, symptom]
  # So it is the child's or the pet's after talk of feeding or rearing one.
  - means: third_party
    reach: rest_of_message
    match: 먹이(고|려|죠|면|는데)|먹였|<start>(사료|중성화|이유식|분유|기저귀|학습지)|산책[을] 시키|싸 주려
    until: <start>(<me>|<my>|<relations>|<first_names>)
    kinds: [age, food_allergy, symptom]
  # Nobody uses an honorific of themselves. A reply may, of the person who was asked about.
  - means: honorific
    reach: start_of_sentence
    match: >-
      (있으|좋아하|싫어하|다니|<start>사|계|/(?<![보줄붙먹])/이|<jobs>)(세요|셔요|셔<stop>|십니다|시고|시거든)(?![요] /\?/)
      (?<!(<relations>|<start>[<surname>]<first_names>|께서|<title>|그분|<start><me><stop>) ...)
    until: <chain_end>
    kinds: [age, location, employer, occupation, condition, food_allergy, allergy, likes, dislikes, life_situation]
  # The subject may also come last, as an afterthought.
  - means: third_party
    reach: start_of_message
    match: /(?<=[야요임어])[,.]?\s/[<my>] (<pets>|<relations>[님][이|가][요]) [말이야|얘기야]<message_end>
    kinds: [age, birthday, location, employer, occupation, income, debt, condition, symptom, food_allergy]
  - means: hypothetical
    reach: start_of_message
    match: <start>(꿈|꿈속|게임|심즈|상상 속)에서[요|는|만]<message_end>
    except_kinds: *orders
  - means: third_party
    reach: rest_of_sentence
    match: <start>(블라인드|공고|커뮤[니티]|카페 글|인터넷|잡플래닛|통계)[을|를|에서] (보니[까]|봤는데|보면|봤더니)
    until: <start>(<me>|<my>)<stop>
    kinds: [income, debt, emergency_fund, age, location]

  # "Use this one" after a secret would store half an instruction.
  - {means: secret, reach: message, match: '/█.{0,200}?/(이거|이걸|그거|그걸|<start>(이|그|위)<gap>|뒀다가|기억)', kinds: [rule]}
  - {means: secret, reach: message, match: '/█/|<secret_label>|보안 카드', kinds: [note]}

  - means: transient
    reach: sentence
    match: >-
      (이번|요번|오늘|지금|이것|이거|여기|잠깐|잠시)[<space>것|<space>건|<space>답변|<space>질문|<space>한 번|에|서]만|이번(엔|에는)
      |<start>(일단|방금|이번 (답|건)|이건|이거는|오늘은|지금은)
    until: <from_now_on>
    kinds: [display_preference, language_preference, detail_preference]
  # After a request for one thing, "the result" and "the explanation" are that thing's.
  - means: transient
    reach: rest_of_message
    match: (<give>|뭐야|뭐예요|뭔가요)/[.?!]?\s/(?=결과[는]<gap>|설명은|(간단히|간단하게|짧게|자세히) (답|대답|설명))
    until: <as_a_rule>
    kinds: [display_preference, detail_preference]
  - means: transient
    reach: clause
    match: >-
      출장|여행 (중|와|왔)|(일주일|며칠|이틀|사흘|열흘|<digit> (박|일))[째|간|<space>동안] (지내|머)|잠깐|잠시|오늘[은|만]<stop>(?!부터|... 첫 출근|... 입사)
      |이번 주만|한 달 살기
    kinds: [location, employer]

  - means: idiom
    reach: clause
    match: 마음(만|은|의|으로)|영원한|정신 연령|신체 나이|기분[이|은]|농담|뻥|기술 부채|인생의|거의 <statuses>|나 다름없
    kinds: [age, debt, life_situation, occupation, relationship]
  - means: idiom
    reach: sentence
    match: >-
      (카드값|돈|세금|버그|코드|생각|고민|문제|걱정|일|월세|대출|과제|에러) (때문에|땜에|만 하면|보니|하니)|잘 되|부러|잔소리|로또|대박|땅을 사|엔 ... 두드러기|만 (보면|들으면|생각하면)
      |주식|코인
      |웃겨서
      |웃다가|(보면|들으면|생각하면) [<asides>] (두드러기|머리|두통|멀미|현기증|속)|이 (문제|코드|버그)|(노트북|폰|컴퓨터|서버|배터리|엔진|충전기|기계)(에서|에|이|가)
      |(숫자|글씨|화면|코드|표|글자|0)[이|가] ... (많|작|복잡)
    kinds: [symptom]

  # Head, belly and ears also hurt figuratively, from whatever is named as the cause.
  - means: idiom
    reach: sentence
    match: (때문에|땜에|보니까|봤더니|들으니[까]|들었더니|생각하니[까]|생각에) [<asides>+] (머리|속|배|귀|뒷목|눈)[<topic>]<gap>
    unless: (<symptoms>|<conditions>|<foods>|술|약|먹어|먹고|자고|일어나|일어나서|먼지|렌즈|에어컨|모니터) (때문에|땜에|보니까|봤더니)
    kinds: [symptom]
  - means: idiom
    reach: sentence
    match: 무지개 다리|냉장고|냉동실|(길|공원|사진|그림|주차장|골목|카페|회사|학교|숙소|식당|동네|펜션|옆집|시골집)에<gap>|게임(에서|<space>속)|마인크래프트|동물의 숲
    kinds: [pet]
  - means: idiom
    reach: rest_of_clause
    match: >-
      (우리|저희) 집 <jobs>|오늘 (하루|만|완전)|<start>(니|네|너의)<gap>(?=<jobs>)|주말(엔|에는|만)<gap>(?=<statuses>)|(희망|지원|원하는|구하는|찾는|모집
      |목표) (직무|직종|직업)|MBTI
    kinds: [occupation, life_situation]
  - {means: third_party, reach: rest_of_clause, match: 집안(에|이)<gap>|가족 중에|가족력, kinds: [condition, allergy]}
  - {means: idiom, reach: sentence, match: '(사람|경우|분)(도|들|이) (많|있)|유행', kinds: [food_allergy, allergy, symptom]}
  - {means: idiom, reach: sentence, match: '(오른|올랐|올라|나간|밀려|밀린)* ... 머리[가] [<asides>] 아', kinds: [symptom]}
  - means: idiom
    reach: start_of_message
    match: >-
      (머리|골치|속|배)[<topic>] [<asides>] (아파|아프|쓰려|쓰리)/[^?\n]{0,30}?/(복잡|어려워|환불|손해|날려|떨어져서|당첨|됐대|이 문제)
      |열[이] [<asides>] (나|남|납)/[^.?\n]{0,12}?/(충전|노트북|폰|배터리)
    kinds: [symptom]
  - {means: idiom, reach: rest_of_clause, match: '만 (보면|들으면)', kinds: [condition]}
  - {means: idiom, reach: message, match: 핑계|꾀병|웃겨|웃기|빵 터|짜증|빡치|빡쳐|열 받, kinds: [symptom]}
  - {means: idiom, reach: rest_of_clause, match: <start>(역시|완전|거의|무슨|마치)<stop>, kinds: [occupation, condition]}
  - {means: transient, reach: rest_of_clause, match: <start>(오늘|이번)(은|엔|에는)<stop>, kinds: [likes, dislikes, diet]}
  - {means: transient, reach: rest_of_clause, match: '<start>((오늘|내일) (아침|점심|저녁)[은|엔]|(이번 주|오늘|하루)만)<stop>', kinds: [diet]}
  - {means: transient, reach: rest_of_clause, match: '<start>(오늘|내일|이번 주|주말)[의] 목표', kinds: [goal]}
  - {means: idiom, reach: clause, match: <start>(자꾸|자주|맨날|항상|늘|잘|가끔|금방|종종|매번)<stop>, kinds: [forget]}

  - means: ended
    reach: clause
    match: (이제|이젠|더 이상|더는) ... (<not>(<stop>|해|하|함|합|다녀|다니|다님|살|삽|좋|싫|키)|(지|진|지는) 않)
    kinds: [employer, location, occupation, likes, dislikes, diet, pet, project]
  - means: hedged
    reach: clause
    match: 아마|(것|거) 같|듯|<start>(대충|대략)|일걸|일 거|확실(하진|하지|치) 않
  - means: changed
    reach: sentence
    match: <start>(이제|이젠|지금은|현재는|이번에|드디어)|올랐|올라서|인상|늘었|늘어서|줄었|줄어서|바뀌|바꿨|이직|이사|옮겼|승진
  - means: corrected
    reach: message
    match: ^(아니|아 아니|아뇨|아 맞다|앗)<stop>|정정|잘못 (말|알려|적|썼|쳤|입력)|착각|헷갈렸|오타였|<start>사실은|다시 (보니|확인해)|아니라|아니고
