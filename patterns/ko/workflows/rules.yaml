# Messages that describe or order a task, and the guards that refuse them.
language: ko
signals:
  task_order: &orders
    - >-
      (<task_object>)(?=<task_near>(<task_verbs> (<task_do>|해야 하는데)
      |<task_start><task_plain_verbs> [<task_give>|야 (해[요]|돼[요]|합니다)]<task_stop>))
    - (배포|마이그레이션|롤백|백업) <task_do>
    - (<task_object>)(?=<task_near><task_verbs>(하고|한 (다음|뒤|후))<task_near><task_do>)
    - <task_identifier>(?=<task_near>로 (설정|변경|수정) <task_do>)
  # A wish to keep a procedure. To summarize one is a query, unless it is of a technical task.
  task_intent: &intents
    - (<task_procedure>|방법)[을|를] [좀] (기억|기록|저장|메모) <task_do>
    - (배포|설치|설정|백업|작업|업무) <task_procedure>[을|를] [좀] (정리|요약) <task_do>
  task_request: &requests
    - >-
      [<task_these>] (?<!<task_automation_tools>)<task_document>[으로|로|을|를] [하나|좀] ((저장|기록|정리|작성|생성|등록) <task_do>
      |(만들어|남겨) [<task_give>]<task_stop>|[가|이] 필요(해[요]|합니다)$)
    - >-
      (<task_these>|<task_procedure>[을|를]) [좀]
      (문서화 <task_do>|문서로 ((만들어|남겨) [<task_give>]|남기자|만들자)<task_stop>)
    - <task_start>(이|위|아래|다음) <task_procedure>[을|를] 매뉴얼로 ((만들어|남겨) [<task_give>]<task_stop>|(저장|정리) <task_do>)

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
    ignore: [question, quoted, one_off, standing_instruction, daily_life]
    priority: 2
    examples:
      "이걸 워크플로로 저장해줘: 먼저 주문 내역을 추출하고, 그다음 회계팀에 전달해": {title: 주문 내역 추출}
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
      - /[,.]/(?=<task_near>(그 다음|그런 다음|그러고 나서))
      - (절차|순서|프로세스|체크리스트)(?=<task_near>/:/<task_near>/,/)
      - 려면(?=<task_near>고/,?\s/<task_near>(한 (다음|뒤|후)|고 나서))
      - (매일|매주|매달|매월|마다)(?=<task_near>고/,?\s/<task_near>고/,?\s/)
      - <task_label>(?=<task_further>(<task_label>|<task_then>|<task_last>))
      - <task_list_start>
      - <task_bullet_list>|<task_chain>|①
    ignore: [question]
    examples:
      먼저 장부를 내려받고, 그다음 영수증을 대조하고, 마지막으로 합계를 전송해줘: {title: 장부를 내려받기}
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

  - id: ko.workflow.intent
    kind: workflow
    scope: sentence
    match: *intents
    ignore: [question]
    examples:
      토너 주문 절차를 기록해줘: {title: 토너 주문 절차}
    counter_examples:
      삼투 과정을 요약해줘: nothing
