# What someone is building or writing. Either the thing, the verb or the occasion must show that it is a project.
language: ko
macros:
  for_fun: >-
    (사이드|개인|토이|졸업|팀) (프로젝트|작품|과제)<as>|(캡스톤|side project|포트폴리오[용]|프로젝트|사이드|졸작|졸업 논문|(논문|연구) 주제)<as>
  under_way: '[을|를] (하<continuing>|<space>중<is_or_ends>|하(는데|거든)[요]<stop>)'
  builds: (만들|쓰|짜|맡|담당하|리드하|이끌|붙잡|준비하)<continuing>|(만드는|쓰는|짜는) 중<is_or_ends>
  # Nouns that name the work itself, and so need no verb but 하다.
  undertaking: >-
    프로젝트|교체|개편|구축|이전|고도화|마이그레이션|리뉴얼|리모델링|전산화|자동화|디지털화|리팩(토|터)링|개선|도입|전환|통합|재설계|이관|런칭|론칭|출시|리브랜딩|최적화

types:
  any_project:
    like: thing
    max_words: 6
    trim_start: <my> 팀(은|이)
    after: /(?:로|에서|려고|위해|[둘셋넷]이서?|이?랑|틈틈이)\s(?=\S)/
    trim_end: /(?<=\s\S{1,20})/<gap>프로젝트
  project: {like: any_project, require: (<products>|<undertaking>|/\S /페이지)$}
  undertaking:
    like: any_project
    require: /\S ?/<undertaking>$
    reject: <not_a_value>|<demonstrative>|기분|관계|습관|자세|명의|체질
  long_project: {like: any_project, require: '/\S\s\S/', has_not: [foods, relations]}

rules:
  - id: ko.project
    kind: fact
    set: {predicate: project}
    match:
      - >-
        [<for_fun>] <start>{content:project}[<space>(제작|개발)|[을|를] (만드는|쓰는)][<space>작업][을|를] [<aside>|하나|새로] (<builds>
        |(?<=작업[을])<under_way>|[맡아서] (개발|작업|진행|제작|집필|구축|준비|작성|연구|기획|설계|운영)<under_way>)
      - <start>{content:project}에 (매달려 <has>|매달리<continuing>|참여<under_way>|투입(됐<ending>|돼 <has>))
      - <start>{content:undertaking}(?=[을|를] (하|중))<under_way>
      - /(?<=(?:요즘|요새|지금|현재|실에서|회사에서)\s)/{content:long_project}[을|를] (개발|집필|연구|설계)<under_way>
      - (하는|중인|있는|맡은|요즘|지금|현재|<my>) [사이드|개인] (프로젝트|연구 주제|논문 주제)(는|가) {content:any_project}<is>
      - (붙잡고|만들고|쓰고|개발하고|맡고|작업하고|진행하고) 있는 (건|게|일은) {content:project}<is>
      - 하는 일은 {content:undertaking}<is>
      - <for_fun> {content:any_project}[을|를] (<builds>|(개발|연구|제작)<under_way>|하<continuing>)
    unless:
      - 쓰고 있는 (건|게) (?!... (소설|논문|책|에세이|시나리오|자서전|동화))
      - ^(게임|영화|강의|영상|책)[을|를] (진행|준비|운영)
      - (앱|어플|프로그램|툴|서비스|엔진|플랫폼|시스템|봇|라이브러리|프레임워크|서버|API|사이트|게임|모델|기능|플러그인|도구|SDK|CLI)[을|를] [<aside>] 쓰
    examples:
      요즘 독서 기록 앱을 개발하고 있어요: {content: 독서 기록 앱}
      회사에서 주문 시스템 개편 하고 있어: {content: 주문 시스템 개편}
      요즘 수요 예측 알고리즘을 연구하고 있습니다: {content: 수요 예측 알고리즘}
    counter_examples:
      지금 라면 만들고 있어: nothing
      기분 전환 중이야: nothing

lexicons:
  products: |
    앱, 어플[리케이션], 사이트, 홈페이지, 웹, 서비스, 봇, 게임, 플랫폼, 시스템, 프로그램, 툴, 도구, 라이브러리, 엔진, 쇼핑몰, 대시보드, 플러그인, 파이프라인, API, MVP, 모델, 파서
    크롤러
    컴파일러, 서버, 클라이언트, 모듈, 기능, 프레임워크, 익스텐션, 확장[ 프로그램], 에이전트, CLI, SDK, 로봇, 펌웨어, 계산기, 생성기, 관리기, 변환기, 분석기, 에디터, 위키, 트래커
    시뮬레이터
    로그라이크, RPG, 솔루션, 드론, 시제품, 프로토타입, 브랜드
    논문, 소설, 책, 포트폴리오, 블로그, 웹툰, 앨범, 다큐[멘터리], 시나리오, 에세이, 졸업 작품, 자서전, 회고록, 단편, 장편, 동화, 영화, 전시, 채널, 강의, 교재, 팟캐스트, 뉴스레터, 영상
    이모티콘, 애니메이션, 시집, 사진집, 문집, 희곡, 독립 출판물
