# Verbs and things of work, and the macros that the other files here share.
language: ko
lexicons:
  task_automation_tools: 깃허브 액션
  # Verbal nouns. An order needs one of these and a task_object.
  task_verbs: >-
    추가, 적용, 자동화, 백업, 빌드, 변경, 수정, 편집, 삭제, 제거, 복제, 클론, 복사, 커밋, 컴파일, 연결, 연동, 생성, 활성화, 다운로드, 업로드,
    실행, 수행, 로드, 병합, 머지, 이동, 패치, 푸시, 재시작, 재부팅, 갱신, 교체, 초기화, 복구, 복원, 롤백, 설정, 세팅, 구성, 시작, 중지,
    동기화, 테스트, 업데이트, 업그레이드, 설치, 배포, 마이그레이션
  # These also make a step.
  task_step_verbs: >-
    승인, 첨부, 계산, 확인, 점검, 검증, 선택, 클릭, 수집, 비교, 변환, 입력, 작성, 추출, 전달, 전송, 발송, 로그인, 접속, 측정, 주문, 포장, 결제,
    준비, 출력, 인쇄, 대조, 등록, 검토, 저장, 스캔, 공유, 서명, 정렬, 분류, 정리, 제출, 학습, 평가, 이체, 요약, 압축, 해제, 종료, 조회, 보고, 요청,
    검수, 검사, 결재, 계량, 고정, 교정, 기록, 기입, 납부, 납품, 마감, 밀봉, 반납, 반환, 배정, 발급, 발주, 발행, 배송, 배치, 보관, 보정, 보충, 분석, 분해,
    선별, 세척, 소독, 수거, 수령, 수리, 신고, 신청, 안내, 예약, 인계, 입고, 입금, 장착, 접수, 정산, 조립, 조정, 집계, 채점, 처리, 청구, 청소, 촬영,
    출고, 취소, 통보, 폐기, 확정, 환불
  # Other verbs, in the forms that come before 줘 or 주세요.
  task_plain_verbs: 바꿔, 고쳐, 지워, 옮겨, 돌려, 만들어, 올려, 늘려, 줄여, 내보내, 넣어, 깔아, 띄워, 꺼, 켜
  task_plain_stems: >-
    바꾸, 바꾼, 고치, 고친, 지우, 지운, 옮기, 옮긴, 돌리, 돌린, 만들, 만든, 올리, 올린, 보내, 보낸, 내려받, 받, 넣, 열, 닫, 누르, 눌러, 불러오, 가져오, 모으, 뽑, 읽,
    내보내, 끄, 켜, 빼, 끼우, 잠그, 채우, 비우, 붙이, 자르, 닦, 헹구, 조이, 맞추, 남기, 적, 기다리, 멈추, 걸러내
  # The ending that a step is written with, and the one that it was said with.
  task_step_endings: {기: 고}
  # Cooking, leisure and errands.
  task_private_things: >-
    엄마, 아빠, 할머니, 친구, 남편, 아내, 강아지, 고양이, 헬스장, 산책, 빨래, 설거지, 점심, 저녁밥, 브런치, 영화, 넷플릭스, 낮잠, 늦잠, 카페에, 여행, 쇼핑,
    밀가루, 설탕, 버터, 마늘, 양파, 계란, 예열, 먹고, 먹기, 마시고, 마시기, 끓이, 끓인, 볶, 굽는, 굽고, 썰고, 썬다
  # What is asked for with a list of what it is to do or say.
  task_pieces: 함수, 메서드, 클래스, 프로그램, 코드, 스크립트, 쿼리, 매크로, 알고리즘, 게임, 이야기, 소설, 동화, 메일, 편지, 답장
  task_objects: >-
    백업, 챗봇, 브랜치, 캐시, 인증서, 클러스터, 명령어, 명령줄, 커맨드, 컨테이너, 대시보드, 데이터베이스, 데이터셋, 디비, 디렉터리, 디렉토리,
    파일, 폴더, 방화벽, 게이트웨이, 모델, 파이프라인, 플랫폼, 플러그인, 프로덕션, 프록시, 레지스트리, 저장소, 보고서, 스키마, 스크립트, 서버,
    서비스, 스테이징, 워크플로, 패키지, 환경 설정, 도커, 쿠버네티스, 페이슈, 위챗
  # Steps that are only loosely marked need one of these or a task_object.
  task_work_things: >-
    거래처, 견적서, 계약서, 계정, 고객, 관리자, 근무표, 뉴스레터, 마이그레이션, 매출, 발주, 배포, 세금계산서, 송장, 엑셀, 영수증, 온보딩, 장부, 재고, 전표, 절차,
    주문서, 지원자, 직원, 청구서, 체크리스트, 티켓, 회계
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
  task_any_verb: <task_verbs>|<task_step_verbs>
  task_routine: <task_start>(매(일|주|달|월|년|번) [<word>요일][마다|에]|(분기|<word>요일|때)마다)<task_stop>
  task_commission: <task_pieces>[을|를] [하나|좀] (짜|써|만들(어|고)|작성(해|하고)|구현(해|하고))
  task_label: <task_start>((첫|두|세|네|다섯|여섯) 번째 단계|(첫|다음|마지막) 단계|/\d\d?/ 단계)[는|로|에서[는]][/[.)]/]<task_stop>
  task_first: <task_start>([제일|가장|맨] 먼저|우선|일단|첫째[로]|첫 번째로|처음에[는])<task_stop>
  task_then:
    - >-
      <task_start>[그리고] (그 다음[에[는]|엔|으로|은]|다음으로|다음엔|그(리|러)고 나서|그 (후|뒤)[에]|그런 (다음|뒤|후)[에]|이어서|(둘|셋|넷)째[로]|(두|세|네)
      번째로)<task_stop>
    - (?<=(한|은|린|낸|든|친|운|른|꾼|긴|연|근|뺀|끈|켠) (다음|뒤|후)[에]|고 나서)/,?\s/
    - <task_start>(그게|그것이|이게|다) (끝나면|완료되면)
  task_last: <task_start>[그리고] (마지막(으로|에[는]|엔)|끝으로|최종적으로)<task_stop>
  task_document: (워크플로[우]|workflow|런북|작업 (절차서|문서)|절차서) [문서]
  task_these: <task_start>(이거|이걸|이것을|그거|그걸|방금 (거|그거)|(이|그|위|아래|다음) (<task_procedure>|작업|내용)[들][을|를])
  task_change: 수정|변경|편집|추가|삭제|제거|설정(?=해|하|한)|활성화|바꿔|바꾸|고쳐|고치|늘려|줄여|꺼|켜
