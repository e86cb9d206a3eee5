# Messages that describe or order a task, and the words that its score rests on. docs/workflows.md lists the signals.
language: ko
lexicons:
  task_automation_tools: 깃허브 액션
  # Verbal nouns. An order needs one of these and a task_object.
  task_verbs: >-
    추가, 적용, 자동화, 백업, 빌드, 변경, 수정, 편집, 삭제, 제거, 복제, 복사, 커밋, 컴파일, 연결, 연동, 생성, 활성화, 다운로드, 업로드,
    실행, 수행, 로드, 병합, 머지, 이동, 패치, 푸시, 재시작, 재부팅, 갱신, 교체, 초기화, 복구, 복원, 롤백, 설정, 세팅, 구성, 시작, 중지,
    동기화, 테스트, 업데이트, 업그레이드, 설치, 배포, 마이그레이션
  # These also make a step.
  task_step_verbs: >-
    승인, 첨부, 계산, 확인, 점검, 검증, 선택, 클릭, 수집, 비교, 변환, 입력, 작성, 추출, 전달, 전송, 발송, 로그인, 접속, 측정, 주문, 포장, 결제,
    준비, 출력, 인쇄, 대조, 등록, 검토, 저장, 스캔, 공유, 서명, 정렬, 분류, 정리, 제출, 학습, 평가, 이체, 요약, 압축, 해제, 종료, 조회, 보고, 요청
  # Other verbs, in the forms that come before 줘 or 주세요.
  task_plain_verbs: 바꿔, 고쳐, 지워, 옮겨, 돌려, 만들어, 올려, 늘려, 줄여, 내보내, 넣어, 깔아, 띄워
  task_plain_stems: >-
    바꾸, 바꾼, 고치, 고친, 지우, 지운, 옮기, 옮긴, 돌리, 돌린, 만들, 만든, 올리, 올린, 보내, 보낸, 내려받, 받, 넣, 열, 닫, 누르, 눌러, 불러오, 가져오, 모으, 뽑, 읽
  task_objects: >-
    백업, 챗봇, 브랜치, 캐시, 인증서, 클러스터, 명령어, 명령줄, 커맨드, 컨테이너, 대시보드, 데이터베이스, 데이터셋, 디비, 디렉터리, 디렉토리,
    파일, 폴더, 방화벽, 게이트웨이, 모델, 파이프라인, 플랫폼, 플러그인, 프로덕션, 프록시, 레지스트리, 저장소, 보고서, 스키마, 스크립트, 서버,
    서비스, 스테이징, 워크플로, 패키지, 환경 설정, 도커, 쿠버네티스, 페이슈, 위챗
  task_settings: 타임아웃, 포트 번호, 로그 레벨, 메모리 제한, 환경 변수, 방화벽 규칙, 캐시 크기, 최대 연결 수, 호스트명

macros:
  task_start: /(?<![가-힣])/
  task_stop: /(?![가-힣])/
  task_give: (줘[요]|주세요|주라|줄래[요]|주실래요|주십시오|주시겠어요|줄 수 있(어[요]|나요|니)|봐[요]|놔|둬)
  task_do: >-
    [을|를] [좀] (해 [<task_give>|라|요]|하(세요|십시오|자|기)|합시다|해야 (해[요]|돼[요]|합니다|함)|시켜 [<task_give>]
    |부탁(해[요]|합니다|드려요|드립니다))<task_stop>
  task_object: >-
    <task_objects>|<task_settings>|<task_product>|<task_file_name>|봇(을|를|<task_stop>)(?<!로봇[을|를])
    |/(?<![a-z])/db/(?![a-z])/
  task_procedure: 절차|과정|단계|순서|프로세스
  task_label: <task_start>((첫|두|세|네|다섯|여섯) 번째 단계|(첫|다음|마지막) 단계|/\d\d?/ 단계)[는|로|에서[는]][/[.)]/]<task_stop>
  task_first: <task_start>([제일|가장|맨] 먼저|우선|일단|첫째[로]|첫 번째로|처음에[는])<task_stop>
  task_then:
    - >-
      <task_start>[그리고] (그 다음[에[는]|엔|으로|은]|다음으로|다음엔|그(리|러)고 나서|그 (후|뒤)[에]|그런 (다음|뒤|후)[에]|이어서|(둘|셋|넷)째[로]|(두|세|네)
      번째로)<task_stop>
    - (?<=(한|은|린|낸|든|친|운|른|꾼|긴|연) (다음|뒤|후)[에]|고 나서)/,?\s/
  task_last: <task_start>[그리고] (마지막(으로|에[는]|엔)|끝으로|최종적으로)<task_stop>
  task_document: (워크플로[우]|workflow|런북|작업 (절차서|문서)|절차서) [문서]
  task_these: <task_start>(이거|이걸|이것을|그거|그걸|방금 (거|그거)|(이|그|위|아래|다음) (<task_procedure>|작업|내용)[을|를])
  task_change: 수정|변경|편집|추가|삭제|제거|설정(?=해|하|한)|활성화|바꿔|바꾸|고쳐|고치|늘려|줄여

signals:
  task_order: &orders
    - (<task_object>)(?=<task_near>(<task_verbs> <task_do>|<task_plain_verbs> [<task_give>]<task_stop>))
    - (배포|마이그레이션|롤백|백업) <task_do>
    - (<task_object>)(?=<task_near><task_verbs>(하고|한 (다음|뒤|후))<task_near><task_do>)
    - <task_identifier>(?=<task_near>로 (설정|변경|수정) <task_do>)
    - (<task_object>|배포|설치)(?=<task_near><task_procedure>[을|를] [좀] (기억|기록|정리|요약|저장|메모) <task_do>)
  task_object: <task_object>
  task_request: &requests
    - >-
      [<task_these>] (?<!<task_automation_tools>)<task_document>[으로|로|을|를] [하나|좀] ((저장|기록|정리|작성|생성|등록) <task_do>
      |(만들어|남겨) [<task_give>]<task_stop>)
    - (<task_these>|<task_procedure>[을|를]) [좀] (문서화 <task_do>|문서로 (만들어|남겨) [<task_give>]<task_stop>)
  task_purpose: (하려면|할 때[는]|하는 (방법|법)|<task_procedure>(은|는|이야|야|입니다))<task_stop>
  task_name: (이름|제목)은 {title:task_title=/[^:.,\n]{1,80}?/} [(으로|로) [해 [<task_give>]]|이야|입니다] (?=$|/[:.,\n]/)

  task_label: <task_label>
  task_first: <task_first>
  task_then: <task_then>
  task_last: <task_last>
  task_next: (?<=(<task_verbs>|<task_step_verbs>)하고|<task_plain_stems>고)/,?\s(?!있|싶|나서)/
  task_action: >-
    (<task_verbs>|<task_step_verbs>) (하[고기세십자며면여]|한(다| 다음| 뒤| 후|<task_stop>)|해|합니다|합시다|$)
    |<task_start>(<task_plain_verbs>(?!<task_near>/[았었]/)|<task_plain_stems>(고|기|은|어|아|세요|으세요|는다|다|줘|요|<task_stop>))
  task_no_step: /(?:[했었았였갔왔봤됐냈렸]|더라)[가-힣]{0,4}\W*$/|(뭐야|뭔가요|인가요|일까[요]|할까[요]|나요)/\W*$/
  task_check: (는지|인지|한지|여부[를]) [꼭|를] (확인|점검|체크|테스트)|검증|(동작|작동|응답|결과|상태)[을|를] 확인
  task_issue: (실패하|안 되|(오류|에러|문제)[가] (나|뜨|생기|발생하)|멈추)면|^주의|조심해|(자주|가끔) (실패|멈)
  task_courtesy: ["^(안녕[하세요]|자|그럼|이제|그리고|혹시)<task_stop>", <task_start>(좀|다시|또)<task_stop>]
  task_padding:
    - (?<=<task_verbs>|<task_step_verbs>)(<task_do>|하고|한 (다음|뒤|후)[에]|하려면|할 때[는]|하는 (방법|법))/.*/
    - (?<=<task_procedure>|방법)(은|는|이야|야|입니다|을|를)<task_stop>/.*/
    - <task_give>$|^<task_these>
  task_filler:
    - <task_start>(좀|다시|또|이|그|저|새|새로운|오늘|지금|이번에도|한 번 더|먼저|그리고|<task_give>|워크플로[우][를|로])<task_stop>
    - (?<=<task_verbs>|<task_step_verbs>)(<task_do>|하고|한다|합니다|한 (다음|뒤|후)[에])
    - /(?<=[가-힣]{2}|[a-z\d봇앱])/(을|를|에서|에|으로|의)<task_stop>|<task_give><task_stop>

  task_has_configuration_file: (설정|구성|컨피그) 파일|/\./json
  task_has_command: 명령(어|줄|을|으로|<task_stop>)|커맨드
  task_has_restart: 재시작|다시 시작|게이트웨이|gateway
  task_has_platform: feishu|wechat|페이슈|위챗|플랫폼
  task_has_settings: 설정|구성(?!원)
  task_has_modify: 수정|편집|변경
  task_has_add_or_delete: 추가|삭제
  task_has_team: 팀(?<!스팀)|협업
  task_has_several: 여러(?!분)|다수의|복수의

  task_has_type_configuration: 설정|구성|설치|배포
  task_has_type_files: 생성|만들|편집|수정|삭제|이동|옮겨|지워
  task_has_type_commands: 실행|수행|돌려|명령|스크립트
  task_has_type_integration: feishu|wechat|페이슈|위챗|api|연동

  task_has_configuration_change:
    - (<task_config_file>|<task_settings>|(설정|구성) 파일)<task_near>(<task_change>)
    - <task_identifier> [값][을|를] <task_near>로 (<task_change>)
  task_has_record:
    match: (기억|기록|메모|저장)[을|를] [좀] (해|하)|적어 (둬|놔|줘)
    unless: (파일[을|로|에]|결과[를]|폴더에|[으]로) 저장[을|를] [좀] (해|하)
  task_has_summarize:
    match: (요약|정리|정렬)[을|를] [좀] (해|하)
    unless: (파일|폴더|로그|캐시)[을|를|도] [좀] 정리[을|를] [좀] (해|하)|(순|별)[으]로 (정렬|정리)[을|를] [좀] (해|하)
  task_has_process: 절차|과정[을|를|은]<task_stop>|단계(별|를|들)|방법[을|은]<task_stop>
  task_has_reuse: 다음 번|다음에도|다음에 또|앞으로도|나중에|반복|재사용|매주|매달|매월
  task_has_collaboration: 협업|팀[원][들](과|이랑|하고|이 함께)|여러 (에이전트|팀|사람|명)|인수인계
  task_has_risk: 위험(해|하|한)|실수하기 쉬|(오류|에러)[가] (나기 쉬|자주)|되돌릴 수 없|조심해|자주 실패

cues:
  - means: one_off
    reach: message
    kinds: [workflow]
    match: 일회성|1회성|이번[에] [한 번]만|딱 한 번|한 번만 (하|할|쓸)|오늘만|시험 삼아|테스트 삼아|임시로
    unless: (일|1)회성[이|은] 아니
  - means: standing_instruction
    reach: message
    kinds: [workflow]
    match: 앞으로는|앞으론|이제부터|지금부터는|다음부터|항상|매번 <task_near>말고
  - means: daily_life
    reach: message
    kinds: [workflow]
    match: 아침[을] 먹|샤워|양치|기상|잠자리|할 일 (목록|리스트|/:/)|장보기|장 볼
  - means: query
    reach: sentence
    kinds: [workflow]
    match: >-
      <task_start>(어떻게|왜<task_stop>|뭐가|뭘|언제|어디서)|(할까[요]|해야 (하나[요]|할까[요]|돼[요]/\?/)|되나요|맞나요|맞아[요]/\?/|인가요|는 게 (좋|나))
      |(방법|법)[을] [좀] (알려|설명)

rules:
  - id: ko.workflow.request
    kind: workflow
    scope: message
    match: *requests
    ignore: [question, one_off, standing_instruction, daily_life]
    priority: 2
    examples:
      "이걸 워크플로로 저장해줘: 먼저 주문 내역을 추출하고, 그다음 회계팀에 전달해": {title: 주문 내역을 추출}
      월말 정산 워크플로 만들어줘: {title: 월말 정산}
    counter_examples:
      워크플로가 뭐야?: nothing
      워크플로로 저장하지 마: nothing

  - id: ko.workflow.steps
    kind: workflow
    scope: message
    match:
      - <task_first>(?=<task_further>(<task_then>|<task_last>))
      - (하고|한 (다음|뒤|후))(?=<task_further><task_last>)
      - <task_label>(?=<task_further>(<task_label>|<task_then>|<task_last>))
      - <task_list_start>
    ignore: [question]
    examples:
      먼저 장부를 내려받고, 그다음 영수증을 대조하고, 마지막으로 합계를 전송해줘: {title: 장부를 내려받고}
      "뉴스레터 발행:\n1. 초안 작성\n2. 링크 확인\n3. 메일 발송": {title: 뉴스레터 발행}
    counter_examples:
      먼저 밥을 먹고 그다음 영화를 보고 마지막으로 카페에 갔어: no_task
      먼저 대출을 정리하고 그다음 적금을 시작하는 게 좋을까?: query

  - id: ko.workflow.order
    kind: workflow
    scope: sentence
    match: *orders
    ignore: [question]
    examples:
      메일 서버 좀 재시작해 줄래?: {title: 메일 서버 재시작}
      app.yaml에서 포트 번호를 8080으로 변경해줘: {title: app.yaml에서 포트 번호를 8080으로 변경}
    counter_examples:
      장바구니에 우유 추가해줘: nothing
      이번 한 번만 오래된 백업 파일 삭제해줘: one_off
