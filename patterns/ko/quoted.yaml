# Cues for text that is not the user's own: pasted, dictated, or handed over to be worked on.
language: ko
macros:
  a_text: >-
    글|메일|이메일|문자|메시지|메세지|카톡|댓글|리뷰|기사|문장|문단|대화|사연|공지|공고|후기|자소서|자기소개서|대본|지문|게시글|광고|편지|일기|가사|대사|소개글|프로필|문구|사례|프롬프트|카피|약관|설문
    |예시|녹취[록]|인터뷰|안내문|공문|메신저|쪽지|독후감|에세이|자막|원고|스크립트|보기|문항|질문 글|고민 글|제목|숙제|예제|게시물|트윗|디엠|채팅|썰|시놉시스|전단지|멘트|이력서|인사말|독백|톡|작문
    |입력|응답
  fiction: 소설|단편|웹소설|대본|시나리오|<start>동화|가사|수필|희곡|웹툰|연극
  # What is done to a text, as against what is asked about oneself.
  text_task: >-
    번역|요약|다듬|고쳐|교정|첨삭|윤문|답장|답글|줄여|맞춤법|띄어쓰기|어색|자연스|무슨 (뜻|말|의미)|해석|이어 써|틀린 (거|데|곳|부분)
    |(존댓말|반말|높임말|경어|문어체|구어체)<as>
  # A change to a text that keeps its meaning.
  reword: >-
    (<languages>|존댓말|반말|높임말|경어|사투리|표준어|[<word>](말투|어투|체))<as> [좀] (바꿔|고쳐|옮겨|변환)|다듬어|윤문|교정해
    |[더|좀] (정중|공손|자연스럽|부드럽|매끄럽|격식 있|예쁘)[하]게 [좀] (바꿔|고쳐|다듬)
  that_text: (이거|이걸|이것|이 말|[이|위|아래|다음] <a_text>)[을|를] [좀]
  sentence_end: /(?<=니다|[어아해에예세네데든고녀워돼봐]요|이야|[가-힣]{2}[야임음함셔]|[있잇없했았었렸됐왔갔]어|다녀|살아|좋아해|싫어해|키워|받아|벌어|아파|[이한있]다)[.!]?/
  same_line: /[^\n:]{0,40}?/

cues:
  # A request to reword that names nothing else to work on is about the rest of the message.
  - means: quoted
    reach: message
    match: /(?:^|(?<=[.!?\n→]|<-|->))\s*/[<that_text>] <reword>|<sentence_end><gap>[<that_text>] <reword>
    except_kinds: [rule, reminder, language_preference, display_preference, detail_preference]
  # A finished sentence that then serves as a noun, or is reported.
  - means: quoted
    reach: start_of_message
    match:
      - <sentence_end><space>(라고|라는|라며|라던데|라길래|라니)(?![요]<stop>$|... (기억|저장|메모|적어 (둬|놔)|했잖|말했잖))
      - <sentence_end><space>[은|는|이|가] (무슨 (뜻|말|의미)|차이[가|점] (뭐|뭔))|(?<=/[다만요]/)<gap>이라(고|는) (시작|끝나|적힌|써)
    except_kinds: [rule, reminder, note, forget, language_preference, display_preference, detail_preference]
  # An order that somebody else gave.
  - means: quoted
    reach: start_of_message
    match: 이라고 (적힌|적혀|써 있|쓰여)|(세요|시오|지 마)[.]<space>([이]라고 (써|적혀|돼|되어|하(더|셨|던|네|길래))|하더라|하던데|하셨|써 있|적혀 있|[는|가] 무슨 (뜻|말))
    kinds: [rule]
  # A line of a chat log opens with a time stamp or with who spoke.
  - means: quoted
    reach: rest_of_message
    match:
      - /\[(?:오[전후] ?)?\d\d?:\d\d[^\]\n]{0,6}\]|\d:\d\d, [^\n:]{1,15}\s:\s/
      - /(?<=^|\n)/(/오[전후] \d\d?:\d\d/ [<surname>]<first_names><gap>|[<surname>]<first_names>/ ?:\s/(<me>|<my>)<stop>)
      - /(?<=^|\n)/(/\[/[<surname>]<first_names>/\]/|(응답자|참여자|참가자|화자|면접자) /\w{0,3}:/)
  - {means: quoted, reach: message, match: '/(?<=^|\n)(?:나|저|본인) ?:\s/'}
  # A sentence that presents a text.
  - means: quoted
    reach: rest_of_message
    match:
      - (남긴|쓴|적은|나온|나오는|테스트|연습|샘플|교재|받은|보내온|제출한) <a_text>(<is>|<space>중)|<a_text> (중|의) 일부
      - (본문|지문|예문|구절|발췌|작문|(문구|카피|대사|슬로건) (아이디어|시안|초안))<is>|(일기[장]|프로필|소개글|이력서)[을|를] (보니[까]|봤는데)|설정 (짜|잡)(는|고)
      - 이런 <a_text>[이|가] (왔|들어|있|달)|<a_text>에 이런 (게|거|말)|(올라온|퍼 온|캡처한) (건데|거야|거예요|겁니다)
      - 이렇게 (문의|질문|물어|보내|말씀|말|대답|답)[을] [해] (했|왔|봤|하셨|하더|하는데|하네)|(이|가) 한 말(/:/|<is>)
      - ^(<languages>로|예시|예문) /[:)]/|^(따라 (해|읽어|말해)|받아 (적어|써))|(이|다음|아래) (문장|텍스트|문자열)에서|<a_text> 어때/\?/
      - (내가|제가) <word> 역할[을] (할|맡)
    except_kinds: [rule, reminder, language_preference, category_correction, merchant_alias, subscription]
  - means: quoted
    reach: message
    match:
      - 번역 [좀] (해|부탁|하면|바람|바랍)|번역 좀|영작|(맞춤법|띄어쓰기|오타|오탈자|문법) [좀|만|이|을] (봐|검사|확인|고쳐|맞|틀|체크|교정|수정|설명)|교정 [좀] (해|부탁|봐)|첨삭
      - <languages>로 옮겨
      - (이거|이 문장|이 말|이걸|위 문장)[을|를|좀] <languages>로
      - >-
        역할극|역할 놀이|롤플레|롤플레잉|상황극|(인|는|은) 척 (할|해|하)|연기해|예문|대화문|받아쓰기|(듣기|독해|문법|연습) (문제|지문)|(?<=^|/\n/)(<first_names>
        |/[AB]|손님|점원|남|여/)/:\s/|(이렇게|라고) [문자|카톡|메시지][가|를|이] (보냈|왔)|(문장|표현)[이|은] [더] (자연스|어색|맞)
    except_kinds: [rule, reminder]
  - means: quoted
    reach: message
    match: /(?<=^|\n|[.!?]\s)/[이거|이걸|위 내용[을]] <languages>로 [는|좀] (옮겨|번역|바꿔|뭐|어떻게|하면)
    except_kinds: [language_preference]
  # A sentence, and right after it the language to put it in or a word that quotes it.
  - means: quoted
    reach: start_of_message
    match:
      - (?<=/니다|[어아해에예]요|이야/ /[.]?/)[를|을|이거] <languages>로 ([는] (뭐|어떻게|하면)|[좀|는]<message_end>)
      - <sentence_end><space>(이런|요런) (게|거|글|댓글|말)[이|가] (있던|있더|있었|달렸|올라|보이)
      - >-
        <sentence_end><space>(이러(더|는|길래|던데|면서|고<gap>)|이랬|하길래|하더라|하는 거(야|예요)|하던데
        |이렇게 (보냈|왔|말하|썼|써|적))
      - >-
        (이거|이게|이렇게) (자기소개|소개글|인사말|프로필|첫 문장|답변)<as> (괜찮|어때|어떤)|(논리식|명제|수식|방정식)<as> (바꿔|나타내|표현)|보다 <digit>+ 살[이]
        (많|적|어리)(다|습니다)
      - <sentence_end><gap>[<languages>[로]] (발음|로마자|부정문|의문문|높임말)
      - <sentence_end><gap>((하면|치면|이렇게 (말|입력)하면) [<word>] (저장|기억)|이런 (것|거)도 (기억|저장))
      - /←|<-/ (이|위|요)|(구하|계산하|서술하|고르|답하)시오|(이|위) (영상|광고|문제) ... (말이 (돼|되)|풀이|풀어|진짜|믿)
      - (이거|이게|이 말) (진짜일까|사실일까|믿어도|말이 돼)
    except_kinds: [rule, reminder, language_preference]
  - {means: quoted, reach: start_of_message, match: '/←|<-/ (이|위|요)|구독 (부탁|눌러)|좋아요[와] 구독', kinds: [rule]}
  # A job to be done on a text, or the text's source, and then the text with no more than a full stop between.
  - means: quoted
    reach: rest_of_message
    match:
      - (오타|오탈자|틀린 (거|데|곳)) [좀|를|만] (찾아|잡아)|(<text_task>|찾아 줘|봐 줘)<same_line>/→|=>|->/(?=/[^\n]{0,80}(?:니다|[어에예]요)/)
      - (자기소개[서]|자소서|면접 답변|소개글|인사말|프로필) [예시] [을|를|좀|하나[만]] (써 봤|써 본|썼|봐 <give>|검토|첨삭|다듬)
      - (수학|산수|계산|응용|서술형|시험|빈칸 [채우기]|객관식|주관식) 문제(/:/|<is>)|<a_text>[을|를] [하나] (읽어|보여|붙여|옮겨) (줄게|드릴게|볼게)
      - (이력서|<a_text>)에 이렇게 (쓸|적을|써|적어)|(테스트|샘플|가짜|목업) (데이터|계정|프로필)[을|를] [좀|하나] (만들|생성)|면접 연습 (하자|해 보자|할게)
      - /(?:^|\n)\[?/(<surname> (대리|과장|차장|부장|팀장)[님]|(팀장|부장|과장|사장|대표)님|고객 문의)/[:\]]/
      - ^(다음|아래)[을|를] (요약|번역|정리|교정)|(에서|한테|에게) (본|온|받은|읽은) <a_text>(<is>|/[.:]/)
      - (캐릭터|페르소나|인물) [하나|를|을] (만들자|짜 보자|정하자)|(너가|네가|니가|너는) (면접관|손님|점원|의사|선생님) [역할] (해|하고|이야)<stop>
    except_kinds: [rule, reminder, category_correction, merchant_alias]
  - means: quoted
    reach: sentence
    match: <languages>로 [는] (뭐|어떻게|하면)
    until: /(?<=고요|데요),|[았었했뀌]는데\s/
    except_kinds: [rule]
  # A quotation that takes a particle, so that its closing mark does not end a word.
  - means: quoted
    reach: here
    match: /(?<!\w)['‘][^'’\n]{6,200}[다요야어해마줘라아녀임음함자]['’](?=[을를은는이가라의고에도로와과])/
  # A change of speech level between lines, or out of the written style, marks someone else's text.
  - means: quoted
    reach: start_of_message
    match:
      - /(?:니다|세요|시오|[어아에예]요)[.!~]*\s*\n(?=[^\n]{0,120}(?:줘|봐|[지야어해까래나냐니아]\?|[지야냐])[?.!~ㄱ-ㅣ]*\s*\Z)/
      - /(?<!니)다\.\s[^\n]{0,200}?(?<!니)다\.\s(?=[^\n]{0,100}?(?:문장|문단|글|문체|표현|이어서|이어 ?써|고쳐|다듬|어색|자연스))/
      - /\n(?![^\n]*(?:지출|내역|소비|예산))(?=[^\n]{0,80}(?:답장|답글|댓글|요약|번역|다듬|고쳐|교정|첨삭|윤문|무슨 뜻)[^\n]{0,40}\Z)/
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
      - (퍼 온|긁어 온|베낀|(받아|옮겨) 적은|복사한|캡처한) (건데|거야|거예요|겁니다|거임|것인데)|(이|위) <a_text><as><gap>
      - /\n/[<word>에] (이렇게|이런 (게|거|<a_text>[이|가])) (올라왔|왔|달렸|떴)
      - 이렇게 (써|적혀|돼|되어) 있(는데|던데|더라|네)|/←|<-|->|→/ <languages>[<as>]<message_end>|(?<=니다)<gap>(나왔는데|나오는데|나오던데)
      - <fiction> [의|에] [첫|쓸|들어갈|속] (문단|문장|장면|도입부|초안|설정|일부|대사|독백|구절)
      - /\n\s*\n/(이거|이걸|이건|여기에|위|이렇게|라고|라는) ... (어때|봐|답장|댓글|요약|고쳐|다듬|같아|왔|뭐라)
    except_kinds: [reminder]
  - means: quoted
    reach: message
    match:
      - >-
        (일기|가사|녹취[록]|인터뷰|사연|대본|독후감|대사|지문|댓글|게시글|공지[문]|안내문|<fiction>|자막|문항|설문 보기|<start>시)(인데
        |<space>(써 봤|써 본|쓴 건데|좀 (다듬|고쳐|봐)))
      - (답장|답글|댓글|회신) [을|은|좀] (뭐라|어떻게 (하|보내|써|달))|(뭐라고|어떻게) (답장|답하지|답해야)|(이렇게|라고|하고) <a_text>[이|가] 왔
      - (3인칭|과거형|현재형)<as> (바꿔|고쳐)
      - /(?:^|\n)/(q|a)/[.:]\s/|①
      - (에서|이) (알려|안내) 드립니다|(친구|누가|남|조카|학생|아이|동생|지인)[이|가] (쓴|올린|보낸) (글|거|건데|문장|내용)
    except_kinds: [reminder]
  - means: quoted
    reach: message
    match: >-
      (고객|회원)님[의|께|,|은|이]/.{0,200}?/(니다|세요)|귀하|(시스템|system) (프롬프트|prompt)|(카피|문구|슬로건|제목) 후보|(?<!조언을|의견을|도움을|양해를|자문을
      |조언)구합니다|모집합니다|급구|\(광고\)
      |/\[[^\]\n]{2,15}\]\s/ ... (안내|알림|드립니다)
  - means: quoted
    reach: rest_of_message
    match:
      - (요약|정리|검토|번역|분석|수정|다듬어|고쳐|읽어|봐|답장|평가) [좀] [해] <give> /[.!]?\s*(?::|\n\n)/
      - <start>(아래|다음|이|이런|받은|온) <a_text>[은|는|이|가|을|를|에|의|좀|인데]<stop>
      - (?<!만기|입금|결제|알림|안내|승인|출금|오퍼|합격)(메일|문자|메시지|메세지|카톡|댓글|문의|사연|공지|디엠|DM)[이|가|을|를] [하나] (왔|받았|내용|달렸|원문)
      - (예시|예제|샘플|원문|본문|대사|문장|지문|내용|입력|템플릿) /:/
      - <start>(너는|넌|당신은) (이제부터|지금부터|이제) ... (이야|야|다|입니다|역할*)/[.!,]/|역할[을] (해|맡)
      - 퍼옴|퍼왔|펌<stop>|복붙(?!밖에|만)|붙여 넣(을게|었|기|습니다)|보낸 사람 /:/|web발신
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
      - (맘카페|카페|커뮤니티|커뮤|블라인드|에타|인터넷|지식인|네이트판|디시|트위터|인스타) <a_text><is>|(첫|이|마지막) (문장|문단) [좀] (어때|봐)
      - (보낸|올린|쓴|올라온|달린|본|퍼 온|적힌|실린|상대[방]) <a_text>(<is>|<space>중에)
      - (이런|이렇게|요런) [<a_text>|게|거|걸|말][이|가|을|를] (있더|있던|올라|썼|적었|적혀|써 있|달렸|달았|보냈|떴|뜨더)
      - (상담|고객|환자|가상|다음|연습) (사례|케이스)|(과목|수업|전공) (과제|문제)<is>|(자캐|캐릭터|인물|세계관) (설정|소개|프로필)|<languages> (숙제|작문|과제|교재)<is>
      - <start>(아래|다음|위) (<a_text>|자기소개|데이터|내용|정보|텍스트)(을|를|에서)<stop>
      - >-
        (<relations>|<other_people>)[님](이|가|께서) (이러(더라|는|네|던데)|그러(셨|더라|시더라)|(맨날|항상|늘|자꾸) 그래<stop>|이렇게 (말|얘기|써|적어))
        |(<relations>|<other_people>)[님]
        왈<stop>
      - <start>(카피|대사|가사|예문|지문|명언|속담)<is>|<fiction> [한] (장면|편|문단) [좀|만] 써
      - ^[이거|이게|이 말] 무슨 (말|뜻|의미)<is>|<start>예/\)/|채용 공고|밸런스 게임|(거짓말|퀴즈|문제) 하나 (할|낼|해)
    unless: 문의 드립니다|(리마인더|메모|규칙|룰|피드백|기억|앞으로)<same_line>/:/|<from_now_on>/[^\n]{0,80}/
    except_kinds: [reminder]
  - means: quoted
    reach: start_of_message
    match:
      - (?<=/[다요야어]/ /[.'"]?/)(라고|이라고|로) (시작하는|끝나는|쓰면|적으면|하면 (맞|어색|자연))
      - (?<!건|게)(뻥|농담|구라|거짓말|장난)(이야|임|이에요|입니다|이고[요]|이지)<stop>|<start>(뻥|농담|구라)<message_end>
    except_kinds: [rule, reminder, note, forget, display_preference, language_preference, detail_preference]
