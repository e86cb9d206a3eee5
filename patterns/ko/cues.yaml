# Words that refuse or mark a statement. Most questions, conditionals and hearsay never match a rule, since their
# endings are not in grammar.yaml; these cues catch what shows elsewhere in the sentence.
language: ko
macros:
  question_word: <start>(뭐(?!든|라도)|뭘|뭔(?!가)|무엇|무슨(?<!/[가-힣]지,? 무슨/)|얼마(?! 전|<space>안)|어디(?!든)|누구(?!나|든)|누가|언제(?!나|든)|어떻게|어떤|어느(?!덧|새|<space>정도 <has>)|몇(?! (년|달|개월|주|일) (째|전|동안))|왜<stop>|어때)
  # Where a chain of 고 clauses ends, and with it the reach of the chain's last ending.
  chain_end: /(?<=[는은인한]데|거든|니까|지만|[어아해라]서|이라|[,요])/
  a_text: 글|메일|이메일|문자|메시지|메세지|카톡|댓글|리뷰|기사|문장|문단|대화|사연|공지|공고|후기|자소서|자기소개서|대본|지문|게시글|광고|편지|일기|가사|대사|소개글|프로필|문구|사례|프롬프트|카피|약관|설문|예시|녹취[록]|인터뷰|안내문|공문|메신저|쪽지|독후감|에세이|자막|원고|스크립트|보기|문항|질문 글|고민 글|제목|숙제|예제|게시물|트윗|디엠|채팅|썰|시놉시스|전단지|멘트|이력서|인사말|독백
  fiction: 소설|단편|웹소설|대본|시나리오|동화|가사|수필|희곡|웹툰|연극
  now: 지금|이제|이젠|현재|요즘|요새|올해|이번에|아직|여전히
  # What is done to a text, as against what is asked about oneself.
  text_task: >-
    번역|요약|다듬|고쳐|교정|첨삭|윤문|답장|답글|줄여|맞춤법|띄어쓰기|어색|자연스|무슨 (뜻|말|의미)|해석|이어 써|틀린 (거|데|곳|부분)
    |(존댓말|반말|높임말|경어|문어체|구어체)<as>
  same_line: /[^\n:]{0,40}?/

cues:
  - means: question
    reach: clause
    match: /\?[\W_ㄱ-ㅣ]*$/
    unless: (<give>|거든[요]|는데[요]|인데[요]|잖아[요]) /\?/
  - means: question
    reach: clause
    match: <question_word>
    except_kinds: &orders [rule, reminder, note, forget, display_preference, language_preference, detail_preference]
  - {means: question, reach: clause, match: <start>혹시(?!<space>몰라|나 해서|<space>모를), except_kinds: *orders}

  - means: negation
    reach: rest_of_clause
    until: /[어아해여]도\s/
    unless: 안 (되게|돼|됩|되는|된|건드)|못 (한|하는|간|가는)<stop>
    match: <not>(<stop>|해|하|함|합|다녀|다니|다님|살|삽|좋|싫|키|먹|아파|나|받)|(지|진|지는|지도) 않
    except_kinds: [rule, reminder, note, display_preference, detail_preference, subscription, goal]

  - means: hypothetical
    reach: rest_of_sentence
    match: <start>((만약|만일)(?!(을|에) 대비|의)|가령|예를 들[어|면]|예컨대|이를테면|가상으로|꿈에서|다음 생)
  - means: hypothetical
    reach: message
    match: (다|라)[고] (치고|치자|치면|쳐<stop>|가정)|(다|라)고 (가정|치자|치고|치면|쳐<stop>|쳐요|칠게|쳐 보|쳐 봐|생각해 (보|봐)|상상|해 보자|합시다|칩시다|하자)|가정(해|하고|하자|하면|할 (경우|때))|가상의 (인물|상황|사람)|상상해|셈 치|사고 실험|임의(로|의)|예시(로|야|입니다|예요| 값)|<start>더미|가짜로|테스트(용|로|<space>삼아)|시뮬레이션|(이|이런|그|위) (가정|전제|설정)(에서|하에|으로)|가상 (시나리오|사례|인물)|(전제|설정)(하고|할게|로 하)|예를 드는|실제로는 (해당 없|아니)|가정(이야|이에요|입니다|인데)(?<!(맞벌이|부모|한|외벌이|인) 가정*)
    except_kinds: *orders
  - means: hypothetical
    reach: start_of_sentence
    match: ((?<!낙)이면|(?<!낙이)라면(?!<very> (질색|사족|환장|자다가|좋아|싫어))|다면|있으면|없으면|(했|었|았|였)으면|살면|벌면|받으면|다니면|인 경우|일 (때|경우)|인 사람)
    until: <chain_end>
    except_kinds: *orders

  - means: past
    reach: rest_of_sentence
    match:
      - <start>(예전|옛날|왕년|과거|그때|그땐|당시|한때|전에는|전엔|이전에는|작년까지|전 (직장|회사)|이전 (직장|회사))(?!부터|처럼|보다|에 비해|<space>영화|<space>노래)
      - (어릴|어렸을|젊었을|젊을|학생|신입|초딩|중딩|고딩|학교) (때|땐|적|시절)(?!부터)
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
    match: (있대|없대|했대|산대|한대|닌대|는대|이래|다더라|다던데|라던데|다며|라며|다네|다더군|(다|라)고 (해|합니다|하네|하더|하던|한다|함|들었))[요]<stop>
    unless: <start>이래|(같은|동일한) (곳|데|가게)이(래|라고)
    until: <chain_end>|(?<=<jobs>[이]고)<gap>
    except_kinds: [name, nickname, merchant_alias, rule, reminder, note, condition, allergy, food_allergy]
  - means: third_party
    reach: rest_of_message
    match: (드라마|연속극|다큐|사연|웹툰|소설)[을|를] (듣다|보다가|보는데|읽다|읽었는데|봤는데|듣는데)
    until: <start>(<me>|<my>)<stop>
    kinds: [location, age, employer, occupation, life_situation, income, debt]
  - means: third_party
    reach: rest_of_message
    match: (주인공|남주|여주인공|등장인물|캐릭터|페르소나|내담자|의뢰인|환자)(은|는|이|가)<stop>
    until: <start>(저는|나는|난|제가|내가)<stop>
    except_kinds: *orders
  - means: third_party
    reach: rest_of_sentence
    match: <start>(드라마|연속극|영화|소설|웹툰|뉴스|기사|게임|유튜브|방송|라디오|다큐|사연)(에서|에선|<space>속|<space>보니까|<space>보면)
    until: <me><stop>
    except_kinds: [rule, reminder, note, category_correction, subscription, merchant_alias]

  - means: quoted
    reach: message
    match:
      - 번역 [좀] (해|부탁|하면|바람|바랍)|번역 좀|영작|(맞춤법|띄어쓰기|오타|오탈자|문법) [좀|만|이|을] (봐|검사|확인|고쳐|맞|틀|체크|교정|수정|설명)|교정 [좀] (해|부탁|봐)|첨삭
      - <languages>로 옮겨
      - (이거|이 문장|이 말|이걸|위 문장)[을|를|좀] <languages>로
      - 역할극|역할 놀이|롤플레|롤플레잉|상황극|(인|는|은) 척 (할|해|하)|연기해|예문|대화문|받아쓰기|(듣기|독해|문법|연습) (문제|지문)|(?<=^|/\n/)(<first_names>|/[AB]|손님|점원|남|여/)/:\s/|(이렇게|라고) [문자|카톡|메시지][가|를|이] (보냈|왔)|(문장|표현)[이|은] [더] (자연스|어색|맞)
    except_kinds: [rule, reminder]
  - means: quoted
    reach: message
    match: /(?<=^|\n|[.!?]\s)/[이거|이걸|위 내용[을]] <languages>로 [는|좀] (옮겨|번역|바꿔|뭐|어떻게|하면)
    except_kinds: [language_preference]
  - means: quoted
    reach: sentence
    match: <languages>로 [는] (뭐|어떻게|하면)
    until: /(?<=고요|데요),/
    except_kinds: [rule]
  # A change of speech level between lines, or out of the written style, marks someone else's text.
  - means: quoted
    reach: start_of_message
    match:
      - /(?:니다|세요|시오|[어아에예]요)[.!~]*\s*\n(?=[^\n]{0,120}(?:줘|봐|[지야어해까래나냐니아]\?|[지야냐])[?.!~ㄱ-ㅣ]*\s*\Z)/
      - /(?<!니)다\.\s[^\n]{0,200}?(?<!니)다\.\s(?=[^\n]{0,100}?(?:문장|문단|글|문체|표현|이어서|이어 ?써|고쳐|다듬|어색|자연스))/
      - /\n(?=[^\n]{0,80}(?:답장|답글|댓글|요약|번역|다듬|고쳐|교정|첨삭|윤문|무슨 뜻)[^\n]{0,40}\Z)/
    except_kinds: [reminder]
  - means: quoted
    reach: rest_of_message
    match:
      - /(?:줘|봐)[.!:]?\s*\n(?=[^\n]{0,300}(?:니다|세요)[.!])/
      - /(?:번역|요약|다듬|고쳐|교정|첨삭|윤문|답장|분류|추출|뽑아|맞는지|어색한)[^\n.:]{0,20}(?:줘|주세요|줄래\??|부탁\w*)[.!]?\s*[:\n]/
    except_kinds: [reminder]
  # The writer steps back from the text, and asks about it.
  - means: quoted
    reach: start_of_message
    match:
      - <start>(위|위의|이|이런|저|해당) <a_text>[은|는|이|가|을|를|에|의|좀|인데|에서]<stop>
      - (이거|이게|이건) [혹시|진짜|좀] (피싱|스팸|사기|스미싱|보이스 피싱|광고|주작|무슨 뜻)
      - <fiction> [의|에] [첫|쓸|들어갈|속] (문단|문장|장면|도입부|초안|설정|일부|대사|독백|구절)
      - /\n\s*\n/(이거|이걸|이건|여기에|위|이렇게|라고|라는) ... (어때|봐|답장|댓글|요약|고쳐|다듬|같아|왔|뭐라)
    except_kinds: [reminder]
  - means: quoted
    reach: message
    match:
      - (일기|가사|녹취[록]|인터뷰|사연|대본|독후감|대사|지문|댓글|게시글|공지[문]|안내문|<fiction>|자막|문항|설문 보기|<start>시)(인데|<space>(써 봤|써 본|쓴 건데|좀 (다듬|고쳐|봐)))
      - (답장|답글|댓글|회신) [을|은|좀] (뭐라|어떻게 (하|보내|써|달))|(이렇게|라고|하고) <a_text>[이|가] 왔
      - ((기사|문어|구어|경어)체|3인칭|과거형|현재형)<as> (바꿔|고쳐)
      - /(?:^|\n)/(q|a)/[.:]\s/|①
      - (에서|이) (알려|안내) 드립니다|(친구|누가|남|조카|학생|아이|동생|지인)[이|가] (쓴|올린|보낸) (글|거|건데|문장|내용)
    except_kinds: [reminder]
  - means: quoted
    reach: message
    match: (고객|회원)님[의|께|,|은|이]/.{0,200}?/(니다|세요)|귀하|(시스템|system) (프롬프트|prompt)|(카피|문구|슬로건|제목) 후보|구합니다|모집합니다|급구|\(광고\)|/\[[^\]\n]{2,15}\]\s/ ... (안내|알림|드립니다)
  - means: quoted
    reach: rest_of_message
    match:
      - (요약|정리|검토|번역|분석|수정|다듬어|고쳐|읽어|봐|답장|평가) [좀] [해] <give> /[.!]?\s*(?::|\n\n)/
      - <start>(아래|다음|이|이런|받은|온) <a_text>[은|는|이|가|을|를|에|의|좀|인데]<stop>
      - (?<!만기|입금|결제|알림|안내|승인|출금)(메일|문자|메시지|메세지|카톡|댓글|문의|사연|공지|디엠|DM)[이|가|을|를] [하나] (왔|받았|내용|달렸|원문)
      - (예시|예제|샘플|원문|본문|대사|문장|지문|내용|입력|템플릿) /:/
      - <start>(너는|넌|당신은) (이제부터|지금부터|이제) ... (이야|야|다|입니다|역할*)/[.!,]/|역할[을] (해|맡)
      - 퍼옴|퍼왔|펌<stop>|복붙|붙여 넣(을게|었|기|습니다)|보낸 사람 /:/|web발신
      - (<fiction>|캐릭터|등장인물|주인공|페르소나) [의] (도입부|초안|설정|첫|일부|대사|/:/|인데|이야|입니다)
    unless: (추리|좋아하는|취미는|취미가) 소설*|(다는|라는|달라는) <a_text>[이|가|을|를] (왔|받았)
  - means: quoted
    reach: start_of_sentence
    match: <called> (했|하셨|하더|하던|말했|써 있|적혀|쓰여|보냈|왔|그랬|그러)
    until: <chain_end>
    except_kinds: [merchant_alias, name]
  # A line that names a text, or a job to be done on one, and then hands it over.
  - means: quoted
    reach: rest_of_message
    match:
      - <start>[<syllables>]<a_text>(<stop>|<is>|<topic>|<object>)(?![좀|하나] (써|작성|만들|추천))<same_line>/:\s|\n/
      - (<text_task>)<same_line>/:\s|\n/
      - (보낸|올린|쓴|올라온|달린|본|퍼 온|적힌|실린|상대[방]) <a_text>(<is>|<space>중에)
      - (이런|이렇게|요런) [<a_text>|게|거|걸|말][이|가|을|를] (있더|있던|올라|썼|적었|적혀|써 있|달렸|달았|보냈|떴|뜨더)
      - (상담|고객|환자|가상|다음|연습) (사례|케이스)|(자캐|캐릭터|인물|세계관) (설정|소개|프로필)|<languages> (숙제|작문|과제|교재)<is>
      - ^[이거|이게|이 말] 무슨 (말|뜻|의미)<is>|<start>예/\)/|채용 공고|밸런스 게임|(거짓말|퀴즈|문제) 하나 (할|낼|해)
    unless: 문의 드립니다|(리마인더|메모|규칙|룰|피드백|기억|앞으로)<same_line>/:/|<from_now_on>/[^\n]{0,80}/
    except_kinds: [reminder]
  - means: quoted
    reach: start_of_message
    match:
      - (?<=/[다요야어]/ /[.'"]?/)(라고|이라고|로) (시작하는|끝나는|쓰면|적으면|하면 (맞|어색|자연))
      - (뻥|농담|구라|거짓말|장난)(이야|임|이에요|입니다|이고|이지)<stop>
    except_kinds: *orders
  - {means: third_party, reach: rest_of_message, match: '(<relations>|<other_people>|남)[의] (얘기|이야기|얘긴데|사연|상황)(<is>|(?<=데))', until: <start>(저는|나는|난|제가|내가)<stop>, kinds: [income, debt, emergency_fund, pension, goal, life_situation]}

  # "Use this one" after a secret would store half an instruction.
  - {means: secret, reach: message, match: '/█.{0,200}?/(이거|이걸|그거|그걸|<start>(이|그|위)<gap>|뒀다가|기억)', kinds: [rule]}
  - {means: secret, reach: message, match: '/█/|<secret_label>', kinds: [note]}

  - means: transient
    reach: sentence
    match: (이번|요번|오늘|지금|이것|이거|여기|잠깐|잠시)[<space>것|<space>건|<space>답변|<space>질문|<space>한 번|에|서]만|이번(엔|에는)|<start>(일단|방금|이번 (답|건)|이건|이거는|오늘은|지금은)
    until: <from_now_on>
    kinds: [display_preference, language_preference, detail_preference]
  - means: transient
    reach: clause
    match: 출장|여행 (중|와|왔)|잠깐|잠시|오늘[은|만]<stop>(?!부터|<space>첫)|이번 주만|한 달 살기
    kinds: [location, employer]

  - means: idiom
    reach: clause
    match: 마음(만|은|의|으로)|정신 연령|신체 나이|기분[이|은]|농담|뻥|기술 부채|인생의|거의 <statuses>|나 다름없
    kinds: [age, debt, life_situation, occupation, relationship]
  - means: idiom
    reach: sentence
    match: (카드값|돈|세금|버그|코드|생각|고민|문제|걱정|일|월세|대출|과제|에러) (때문에|땜에|만 하면|보니|하니)|잘 되|부러|대박|땅을 사|엔 ... 두드러기|만 (보면|들으면|생각하면)|주식|코인|웃겨서|웃다가|(보면|들으면|생각하면) (두드러기|머리|두통|멀미|현기증)|이 (문제|코드|버그)|(노트북|폰|컴퓨터|서버|배터리|엔진|충전기|기계)(에서|에|이|가)|(숫자|글씨|화면|코드|표|글자|0)[이|가] ... (많|작|복잡)
    kinds: [symptom]

  - {means: idiom, reach: message, match: 웃겨|웃기|빵 터|짜증|빡치|빡쳐|열 받, kinds: [symptom]}
  - {means: idiom, reach: rest_of_clause, match: <start>(역시|완전|거의|무슨|마치)<stop>, kinds: [occupation, condition]}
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
