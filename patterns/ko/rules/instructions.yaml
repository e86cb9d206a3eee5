# Standing instructions: with a trigger before or after, or with "always" or "never" alone.
language: ko
macros:
  remember: >-
    [꼭|잘|좀] (remember(?=/[,:] ?[^.]{0,30}[가-힣]/)|기억 [좀] (해 [둬[요|라]|놔[요|라]|두세요|놓으세요|놓아 <give>|두십시오|두시오|두렴|두길|두고|둬 <give>
    |<give>|요|라]|하세요|하십시오|하도록|하자|바람|부탁*)|명심(해 [<give>|둬]|하세요|하십시오|하도록)|잊지 (마[요|세요]|말아 <give>)|(알아|외워|메모해|적어|기록해|저장해)
    (둬[요]|두세요|놔)|메모해 <give>|(참고|유념|숙지)해 (둬[요]|두세요)|잊지 말고|까먹지 (마|말고))<stop>(?!둬야|두면|놔야|두고 싶)
  this: (이거|이것|이건|이걸|이 점|이것만|하나만|다음[을]|이거 하나)[은|는|도|만]
  save_rule:
    - (피드백|룰|규칙)[을|를|<as>|에] [하나|좀] (저장|추가|등록)[해 [<give>|둬|놔|요|라]|하자|할게[요]|합니다|요]<stop>(?!<give>|안 |하지|해도|은|는|기능|방법|어떻게)
    - (다음엔|다음에는|<from_now_on>) 이렇게 (해 [<give>|요]|하자|하세요|합시다|<please>)<stop>(?!달라)
    - (원칙|규칙|룰|기본값)<as> (삼아|정해|해|기억해|남겨|넣어|박아) [<give>|둬|놔]<stop>|(원칙|규칙)<as> (삼자|하자|정하자)
    - <this> [계속|항상|꼭|반드시|앞으로[도]]+ 지켜 (<give>|(줬|주셨)으면 하는데[요])
    - (규칙|룰|원칙|피드백) [하나[만]|한 가지] (정하자|정할게[요]|정합시다|만들자|만들게[요]|둘게[요]|남길게[요]|줄게|드릴게요)
    - ^(규칙|룰|원칙)(?=/:/)|(새|새로운) (규칙|룰)[이야|입니다](?=/[:.,]/)
  # These announce a rule only if an order stands beside them.
  heed: >-
    <remember>|^피드백(?=/:/)|/이[거게건] ?/(규칙|룰|원칙)<is>|[우리] 약속 [하나[만]] (하자|해 [<give>])<stop>
    |<from_now_on> [꼭] ((주의|조심|유의)/해 ?(?:줘|주세요)?/
    |((지켜|해) (줬으면|주셨으면) [하는] (게|거|것)|(지켜|해) (줄|야 할) (게|거|것))[이] [하나] <has>)
  from_then_on: (<from_now_on>|항상|매번|늘 그렇게) [쭉|계속|항상|꼭] [(그렇게|이렇게) [<do_it>]|요|이요|이야|<please>]
  opener: (?!(약|밤|한|총|만)<gap>|아침|저녁|새벽|매일|매달|매월|처음|어젯밤)<asides>
  # What is said before the order starts: "I am new here, and", "by the way".
  preamble: >-
    (<lead_in_ends>|(/(?<!모르|묻|하)[는은인]데요?|그리고(?<=,.{0,7})/|<past_stem>/어요?(?=,)/)[,]<gap>)
    (?<!(<always>|절대|때|땐|/(?<!드리|자)면\s/) ...)
    ((?=... (<always>|<never_again>|반드시|때마다))|(?!... (면|때|땐)<stop>))
  joint: /[\s:.,!~)(-]*/
  one_sentence: >-
    /(?=[^\n]{2})/(/[^.!?\n]{1,200}?/
    |/[^.!?\n]{1,200}(?:[.!?][^\s.!?][^.!?\n]{0,100}){0,3}?[.!?][^\s.!?][^.!?\n]{0,100}?/)
  # A trigger that comes last is looked for first, which spares trying every split of the sentences before it.
  two_sentences: /.{1,450}?/
  sentence_start: /(?:\A|(?<=[.!?]\s|\n))/|/(?<=[요다어네야줘고죠뻔] )/(?<=<unmarked_stop>)
  reason_ends: >-
    (거든[요]|니까[요]|(서|때문에|땜에) /그[래랍렇런러럼][가-힣]{0,4}/|서요|서야|서<stop>|때문(이야|이에요|입니다|임|에)|잖아[요]|더라[고요|고|구요])
  # Right after a rule, a complaint is its reason even with no "because".
  complaint: >-
    ((헷갈려|힘들어|불편해|귀찮아|싫어|거슬려|어려워|아파|부담스러워|번거로워|위험해|피곤해|안 (보여|와|돼|읽혀)|못 /[가-힣]{1,3}[어아려해봐]/)[요]
    |(헷갈립|힘듭|불편합|어렵습|번거롭습)니다|(뻔했|적[이] 있|(났|혼났|날렸|날아갔|깨졌|고생했|당했)[었])<ending>)
  reason_after: >-
    /(?<=[.!,]\s|\n|[마줘요소오]\s)/{why:reason=<one_sentence>(<reason_ends>|<complaint>)}
    (?=/[.!]|[\s~ㄱ-ㅣ]*\Z|\n/|<unmarked_stop>|(?<=니까)<gap>(지금|일단|우선|이번|오늘|그럼))
  opening_reason: /.{3,50}?(?:[있없]어서|[라같]아?서|니까)/
  reason_first: '{why:reason=<opening_reason>}[ 그러는데][,]<gap>/\K/'
  reason_or_use: <why_label> /:/ {why:labelled}|<because> {why:reason}|<how_label> /:/ {how_to_apply:labelled}

# A tag question does not make the order a question.
sentence_breaks:
  - /(?<=[가-힣]),?\s+/(?=(알겠지|알았지|알겠죠|알았죠)/\?/)

types:
  reason: {shields: true, after: '(게|것이) 있는데<gap>|<lead_in_ends>', until: '/[.!?]\s|\n/', reject: '<from_now_on>|<remember>|(<dont>|<give>)<gap>'}
  spelled_rule:
    shields: true
    until: >-
      /(?<=[.!?])\s|\n/|(<why_label>|<how_label>) /:/|<because>|/(?<=지 마|줘|주세요),?\s(?=[^.]*(?:거든|니까|잖아|서 그래)요?\W*$)/
      |(?<=<order>)<unmarked_stop>|<gap>(그건 그렇고|그나저나)|(?<=요|말고)<gap>그리고<gap>|(?<=주고|주시고)[,]<gap>(지금은|일단|우선|오늘은|이번)
    trim_start: /\)/|[아|참] 그리고<stop>|(규칙|룰|rule) /:/|<from_now_on><stop>|/[:,]/|좀<stop>
    trim_end: <laugh>|[,] <from_now_on>|/,/ <always>|알았지|알겠지|[,] [<this>] (?<!는 (거|것))<remember>
    reject: ^(<this>|이렇게 해|참고해|부탁해[요]|고마워[요])$
  instruction:
    like: spelled_rule
    after: <preamble>
    require: <ordered>$|/[아어여해춰써려] ?주시?고$/|^(always|never|don't)
    reject:
      - >-
        ^(잘|많이|계속|자주|쭉|더|열심히|그렇게|이렇게|그대로|같이|함께|좀) [좀] (부탁|해|도와|지내|봐|알려|하)*[ <give>]$|잘 (부탁|지내|해 보|살)|친하게|행복|건강하|응원|기도|힘내
        |사랑해$|많은 (관심|사랑|성원|지도|이용)|^지금처럼[만] [잘] (도와|부탁)|(부러워|각오|기대|긴장)해$|^(많이|잘|계속|자주) (가르쳐|지켜|도와|이용|지도|애용|놀아|들러)|^[<always>] (그렇게|이렇게|그대로|지금처럼)[만] <do_it>$|^(에|도|는)<gap>
      - >-
        ^/\S{1,5}/$|^(<this>|뒀다가|두고|놓고|놨다가)|^/(?!.*(?:때|땐|면|마다|전에|항상|먼저))/... <question_word> ... (알려|말해|설명해|추천해|예측해
        |정리해|그려|계산해
        |봐)<give>$|(날씨|전망|계획|일정|예보) [좀|을|를] (알려|말해|짜|세워)*[ <give>]$
      # "Forward" as a direction, and a request that follows a finished statement or asks what the future holds.
      - ^[쭉|좀|더] (가|오|나와|나오|와|당겨|땡겨|이동해|앉아)(세요|<space><give>)$|/(?:[낼올갈할볼]게|[가-힣]{2}래)\s/(?!/.*(?:때|땐|면|은|는)\s/)
      - <question_word> /[^.]{0,20}[을할살될갈]지/ [같이|좀] (고민|생각|얘기|상담|조언)
      # Words to be written for someone else.
      - ^<no_condition>... (겠다|말라|하자|달라)(고|는)<gap>... (써|작성해|보내|만들어) <give>$
      - ^달라(고|는)|/←/|(이|위|저) (주석|문구|문장)[을|를] <languages>로
      - ^/\S+ ?(?:시간|분|곡)/(만|<space><later>)|^의<stop>|^(한|두|세|몇|<digit>) (칸|걸음|발짝|페이지)|^/[^'"]*['"](?:을|를|라고|이라)/
      # One thing asked for, with no word of when or how: "what is to come", "a quiz".
      - >-
        ^(나올|나갈|들어올|쓸|할|갈|볼|읽을|먹을|살|낼|받을|생길|있을|들어갈|필요한|해야 할|남은|다가올)<gap>(?!때|땐|거|것|경우)/\S+(?:\s\S+){1,2}/$|^(준비할|해야 할|할)
        (걸|것|거|일)
      - >-
        ^[/\S+(?<![는은면때땐만로게도])\s/](계획|루틴|식단|퀴즈|문제|일정|다이어트|운동|공부|게임|수업|면접|회의)[을|를] [좀|하나] (짜|내|만들어|시작해|시작하자|세워|잡아)
        [<give>]$
      - /[가이]\s(?:\S+\s)?/(오르|내리|떨어지|오|생기|나|늘)면 안 돼$
      # A bare verb after a subject reports a habit.
      - ^<no_condition><subject_then_bare_verb>
      - >-
        ^(<duration>|<quantity>|남은|몇) [간|동안]<stop>(?!이상|이하|넘)|^(이제|이젠) (그만|가|하지|말하지|울지|걱정|연락)|^(나는|난|저는|전|내가|제가)
        /(?!.*(?:[면때땐도고]\s|전에|전엔|전까|[한는은] |지 ?[마말]|줘|주세요))/
  answered_rule:
    like: spelled_rule
    require: '<ordered>$|/기$/'
    until: '/(?<=[.!?])\s|\n/|<because>|(<why_label>|<how_label>) /:/'
  note:
    like: spelled_rule
    trim_start: /[):,]/|(참고로|좀|<from_now_on>)<stop>
    trim_end: <laugh>|<gap>(좀|꼭)|(<link>라는|라는|는|인) (거|것|점|걸|사실)[을|도|만]|/(?<=다)/(는|고)
    reject: >-
      ^(<this>|<question_word>|혹시)|^(?!(나|저)<gap>)/\S+(?:\s\S+)?/$|<ordered>$|<from_now_on>|<reason_ends>$
      |<question_word> ... /[는은인한]지$/
      |원 (나감|나갔*|씀|썼*|냄|냈*|결제*|지출*)$|(뭐|어떻게) ... /[죠까]/$
      |(어제|저번|지난번|아까|우리가|내가) ... (한|했던|말한|고친|얘기한) /\S+/$|(을|를)$|^(그때|그|저번|지난번|아까|방금)<stop>|^(나|날|나를|저를|내 말|제 말)<stop>$
  note_before: {like: note, after: '<unmarked_stop>|니까[,]<gap>(?=/\S+[은는]\s/)', require: '/(?<!하나만|대신)$/'}

rules:
  - id: ko.rule.from_now_on
    kind: rule
    scope: sentence
    match:
      - (^|/(?<=[,:]|(?:[고까데돼아럼]|(?<!에)서|드리면|자면|더니|중이라)\s|[,:]\s)/|<start>(?=/\S+[는론턴엔터도]\s/))<from_now_on>[,] {rule:instruction}
      - (^[<asides>]|/(?<=[,데니고면] )/)(다음|담|나중)에 (또|다시|(?=내가|제가)) {rule:instruction=/.{2,40}?(?:면|때는?|땐)\s.{2,150}/}$
      - ^{rule:instruction=/[^,]{2,40}[은는]\s/(앞으로[는]|앞으론|다음부터[는]|이제부터[는])/\s.{2,150}/}$
      - ^{rule:instruction} [,] (앞으로[는|도]|앞으론|다음부터[는]|다음부턴|이제부터[는]) [쭉|계속]$
      - ^{rule:spelled_rule=/.{6,150}?는 ?(?:거|것)/}[,] <from_now_on> [계속|꼭|항상] (지켜 <give>|잊지 마[요|세요])$
    optional: ^{why:reason=/.{2,80}?/(니까|어서|아서|해서|라서|때문에)} [그러는데|그런데][,] (?=<from_now_on>)
    message: {optional: [<reason_or_use>, <reason_after>]}
    unless:
      - (앞으로|지금부터|오늘부터|내일부터|이제부터|향후)<gap>(<one_request>|<news_first>(?!... <assistants_work>))
      # "Next, …" asks for the next step.
      - (다음|담)(에는|엔)<gap>(<one_request>|<question_word>)|(보낼|올릴|붙일|줄) 테니까
      - <modified>|겠다는 (내용|말|식)|(부터|앞으로)<gap>(뭘|뭐|무엇을) ... 지 (알려|말해)|지금부터 /\S+면 \S+지/
      - >-
        ((다음|담)[번](에는|엔)|향후|추후|차후에)<gap>(?!... (때|땐|면<gap>|말고|존댓말|반말|도<gap>|<as><gap>|부터|먼저|전에|같이))
        ... (써|짜|도와|검토해) <give>$|다음에 /\S+ 때 \S+하게/|추후 /\S+은/ 미정
      - (다음|담)(에는|엔) /(?:(?!때|땐|면\s)[^,.]){0,25}싶은데/
      - (앞으로|향후|지금부터)<gap>(?!내가|제가|... (<always>|면<gap>|때는|땐|마다|<assistants_work> ... 때))... (<one_thing>|<asked_once>)
      - 앞으로는 /[^,.]{0,20}려고 하는데/|보여 줄 테니|(오늘|내일)부터 /[^,.]{0,15}려는데/|라는 (글|주장|기사|말)[을|를|에] (반박|요약|번역|평가)
      - 향후 (계획|전망|일정|과제|방향)|역할 <do_it>|좋은 <word> <please>
      - <save_rule>|<relations> 말씀|^(다음|담)(에는|엔) ... (봐|보자|가자|만나*|먹자|놀자|와)$
    examples:
      앞으로는 표 제목을 굵게 써 줘. 눈에 안 띄거든: {rule: 표 제목을 굵게 써 줘, why: 눈에 안 띄거든}
      앞으로는 빌드가 됐는데 경고가 뜨면 알려 줘: {rule: 빌드가 됐는데 경고가 뜨면 알려 줘}
      삭제하기 전에 물어봐, 다음부터는: {rule: 삭제하기 전에 물어봐}
    counter_examples:
      앞으로 잘 부탁해요: nothing
      앞으로는 운동 열심히 할게: nothing
      앞으로 집값이 어떻게 될지 설명해 줘: nothing
      앞으로 뜰 만한 업종 세 개만 추천해 줘: nothing

  - id: ko.rule.trigger_after
    kind: rule
    scope: message
    match: >-
      <sentence_start>(?=<two_sentences><from_then_on>(<message_end>|/[.!]/))
      {rule:instruction=<one_sentence><order>}/[.!,]|\s(?!앞으로|다음|이제)/
      [<one_sentence><reason_ends> <joint>]
      <from_then_on>(<message_end>|(?=/[.!]/))
    optional: <reason_after>
    examples:
      환불은 수입으로 세지 마. 앞으로 쭉: {rule: 환불은 수입으로 세지 마}
    counter_examples:
      환불 내역 보여 줘. 앞으로 어쩌지: nothing

  - id: ko.rule.saved
    kind: rule
    scope: message
    match:
      - <save_rule>(?!<message_end>) <joint> {rule:spelled_rule}
      - >-
        <sentence_start>(?=<two_sentences><save_rule> [\)]<message_end>){rule:spelled_rule=<one_sentence>} <joint>
        [<one_sentence><reason_ends> <joint>] [<this>] <save_rule> [\)]<message_end>
    optional: [<reason_or_use>, <reason_after>]
    priority: 19
    examples:
      "규칙 추가: 탭 대신 공백": {rule: 탭 대신 공백}
      로그는 영어로 남기기. 피드백 저장해 줘: {rule: 로그는 영어로 남기기}
    counter_examples:
      룰 추가는 어떻게 해?: nothing

  - id: ko.rule.remembered
    kind: rule
    scope: message
    match:
      - (<sentence_start>|<this>|<start><asides>) <heed> <joint> {rule:instruction}
      - >-
        <sentence_start>(?=<two_sentences><heed>(<message_end>|/[.!]/)){rule:instruction=<one_sentence><order>}
        [라는 (거|것)] <joint> [<one_sentence><reason_ends> <joint>] [<this>] <heed>(<message_end>|(?=/[.!]/))
    optional: [<reason_or_use>, <reason_after>]
    priority: 9
    examples:
      기억해 둬. 새벽에는 메일 보내지 마: {rule: 새벽에는 메일 보내지 마}
    counter_examples:
      내가 한 말 기억해?: nothing

  - id: ko.rule.always
    kind: rule
    scope: sentence
    match:
      - >-
        ^[<opener>+] [<reason_first>] {rule:instruction=[/.{0,80}?\s/](?!^무조건)(항상|언제나|매번|무조건|항시
        |always(?! /[a-z]+ [a-z]/)|반드시|예외 없이
        |/\S*/때마다)/.{2,150}/}$
      - ^[<opener>+] {rule:instruction=[/.{0,80}?\s/]늘<gap>/.{2,150}/(줘|세요|십시오|것|<plain_order>)}$
      - ^[<opener>+] {rule:instruction=/.{1,80}?/(땐|때는|때엔|적에는|전엔|전에는) [... ]꼭/.{2,150}/}$
      - >-
        ^[<opener>+] [<reason_first>] {rule:instruction=[/.{0,80}?/]<never_again>/.{1,100}?/(<dont>|지 말아 <kindly>|없(도록
        |어야) /\S{1,4}/)}$
      # Without its reason, which may be a memory of its own.
      - (?<=있어서|라서)<gap>{rule:instruction=/[^,]{0,40}?/(절대|항상)/.{2,80}?/(<dont>|<give>)}$
    message: {optional: [<reason_or_use>, <reason_after>], unless: <for_that_text>}
    unless: >-
      <modified>|^(?!... (<aimed_at_you>|<latin>|너는|넌|반말|욕))... /[면선] ?안 ?(?:돼|됩|된|됨)/|(뭐|뭘) /\S+지/ <word> <give>$|(한테|에게) (편지|문자|메시지) 써
      |<from_now_on>|<save_rule>|<remember>|<thing_to_build>|^(나|난|나는|저는|전|우리|너는|넌|왜|걔*)<stop>(?!<opening_reason>[ 그러는데][,]<gap>)
      |<bodily>|<always> (같은|똑같은) ((방식|식|순서|패턴)<is>|(데|곳)[에]서)|<always> /\S+(?:리는|하던|했던)\s/... <give>$(?<!(은|는|도) /\S{1,20}/ <give>)
      |^(?!... (<aimed_at_you>|때는|땐|같이|함께))... (<one_thing>|(?<=때마다 ...)<asked_once>)|꼭 /\S+(?: \S+)?/야 (하는|할|되는) /\S+/ [좀] (알려|추천)
      |^(?!... <aimed_at_you>)(?=... (때마다|매번))... <bare_verb>|(반환|리턴|출력)하게 (고쳐|바꿔|수정)|^(매번|맨날) /\S+면\s\S+[이가]\s/
      |^(?!... (<aimed_at_you>|<latin>|반드시|먼저|확인|물어|(<as>|게|부터|두고) /\S+/$))... <bare_verb>|^이 <software>(은|는)<gap>... <bare_verb>
      |때마다 ... (해결해|고쳐) <give>$(?<!<aimed_at_you> ...)|^(이|그
      |저) /\S+[은는가이] /... (/해$/|/네 /|죽|터|멈|느려|실패)
      |<start><relations>[님](은|는|이|가|께서[는])<gap>(?!... (물어|부르|보내|오)[으]면)|(<always>) ... (감사|고마|는데|인데|거든|니까|어서|아서|던|한데)
      |(<always>|때마다) ... (<fault_noted><gap>|(원인|방법|는 법) [좀] (알려|찾아))|반드시 /\S+[할될야]/ (것|거)
      |^(이|이번|오늘|내일)<gap>(?!프로젝트|레포|저장소|채팅|대화|방|계정)[<word><gap>]<word>(은|는|엔)<gap>(무조건|반드시|절대)
      |(한테|에게)[는] 절대[로] (말|얘기)하지|때마다 /(?:\S+ ){0,2}\S+(?<![같없많])[이가] (?!(?:\S+ ){0,2}\S*(?:[면때는은한인게]|도록) )/
      |(야|에요|예요|나요|까) 아니면|때마다 ... 야 (해서|하니까|돼서|하는데)|(매번|때마다) ... 야 (돼|해|되나)[요]$(?<!줘야 *)
      |포기하|걱정|울지|웃으|웃어|때마다 ... (는데|던데|어서|아서)|(반드시|꼭) (필요한|알아야|해야 할|가야 할)|^[<my>] (회사|팀|집)(은|는|에서)
    priority: 7
    examples:
      수치를 인용할 땐 항상 출처를 밝혀 줘: {rule: 수치를 인용할 땐 항상 출처를 밝혀 줘}
      코인은 절대 추천하지 마: {rule: 코인은 절대 추천하지 마}
      처음 써 보는데 예시는 항상 자바로 줘: {rule: 예시는 항상 자바로 줘}
    counter_examples:
      난 항상 늦게 출근해: nothing
      설거지할 때마다 라디오 들어: nothing
      "늘 같은 순서야: 빌드하고 배포해": nothing
      거긴 절대 가지 마: nothing
      축사 써 줘. 절대 농담은 넣지 마: nothing
      고양이한테 양파는 절대 먹이면 안 돼: nothing

  - id: ko.rule.without_text
    kind: rule
    scope: message
    match: ^(<save_rule>|기억해 둬|이거 기억해 [둬|줘])[/[.!]/]/\Z/
    examples:
      규칙 추가해 줘: {}
    counter_examples:
      규칙 추가해도 돼?: nothing

  - id: ko.rule.answer
    kind: rule
    scope: message
    previous: (피드백|규칙|룰) ... (뭐야|뭔가요|뭐예요|무엇|저장할까|추가할까|기억할까|알려|말씀해|말해|적어|입력해)
    match: ['^(rule|규칙|룰) /:/ {rule:command_rule}', '^{rule:answered_rule}']
    priority: 10
    optional: [<reason_or_use>, <reason_after>]
    examples:
      단위는 미터로 통일해: {previous: '어떤 규칙을 추가할까요?', rule: 단위는 미터로 통일해}
    counter_examples:
      아니 됐어: {previous: '어떤 규칙을 추가할까요?'}
