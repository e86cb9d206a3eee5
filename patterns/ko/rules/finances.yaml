language: ko
macros:
  pay: 월급[여]|연봉|년봉|주급|시급|봉급|급여|소득|수입|실수령[액]|[월] 수령액|벌이|페이|salary|income
  before_tax: 세전|세금 (떼기|제하기|공제) 전|공제 전|gross
  savings: 비상금|비상 (자금|예비금)|예비 (자금|비)|여유 자금|여윳돈|저축[액|금]|저금|예적금|예금|적금|(통장|계좌) 잔(고|액)|현금 자산|emergency fund|savings|(모아 (둔|놓은|논)|모은|(저축|저금)(한|해 (둔|놓은|논))) (돈|게|건|거|금액|현금)
  debts: 대출[금]|빚|빛(?=이|은|도|<digit>)|부채|채무|융자|할부[금]|(갚아야 (할|하는|되는)|갚을|빌린) (돈|게|거|금액)
  pension: (국민|퇴직|개인|공무원|사학) 연금|연금 [저축|보험] [펀드|계좌]|IRP|DC형|401 k|401\(k\)|pension
  # What may stand between a label and its amount.
  before_sum: >-
    [(<topic>|<as>|<aside>|<period>|<short_period>|세후|세금 (떼고|빼고|제하고)|실수령[액]|기준|평균|잔액|잔고|원금|총액|금액|남은 (게|건|거)|합쳐서|합치면|합해서|전부
    |올라서|이라고 해 봐야|<banks>[에]|통장에|현금|/[:=(),]/)+]
  # The amount ends the clause, or the next item of a list follows.
  sum_ends: '[<roughly>+] (<is>|<amounts_to>|$|/\(/|(?=<pay>|<savings>|<debts>|월세|고정)|(전부|다)<is>|넘(어<casual>|습니다|고)|밖에 (안 (돼|되|됩)|없)*)'
  receives: (받|밧)<ending>|받(<continuing>|는데[요]|는다)|벌(어<casual>|<vowel_ending>)|법니다|번다|버는데[요]|버는 중|벎|범$|들어(와<casual>|옵니다|옴|온다|오<vowel_ending>)|수령<does>|찍(혀<casual>|힙니다|힘)
  holds: >-
    [따로|겨우|아직] (<has>|<remains>|(갖|가지|들)<continuing>|보유<does>|(모았|모앗|채웠|모였|(모아|넣어|빼|챙겨|쌓아|묶어|마련해|저축해|저금해) (놨|놓았|뒀|두었))<ending>|(모아|넣어|빼) (둠|놓음)|모음|(들어|모여|쌓여) <has>|(저축|마련)<did>)
  owes: '[아직] (<has>|<remains>|(쓰|갚|상환하|안)<continuing>|상환 중<is_or_ends>|(받았|빌렸|졌|냈|끼었|꼈)<ending>|받아서|받음|받은 (상태|게|거)|(끼|껴) <has>|끼고)'
  lender: '{creditor:lender} [에서|에|<to_person>|의]'
  debt_label: '[남은] ({loan=<loans>}|<debts>) [<debts>]'
  nothing_at_all: '[<topic>|같은 (건|거)] [(<aside>|하나도|한 푼도|전혀|일절|아예|1도|딱히|/:/)+] (<has_none>|(0 원|제로)<is_or_ends>)'
  percent: '<number_start>{percentage} (/%/|퍼센트|프로|퍼)'
  contributes: (넣|붓|내|떼|들)<continuing>|(넣|부)<ending>|넣는다|(내|떼)<casual>|냅니다|(납입|납부|적립|불입|저축|투자|기여)<does>|(빠져|들어) (나가|가)<casual>|나가<casual>|(나|들어)갑니다
  keeps_pension: <has>|<contributes>|가입(<did>|돼 <has>|되어 <has>|해 <has>|<space>중<is_or_ends>)|(들어 (놨|뒀)|들었|맡겼|옮겼|만들었)<ending>|들어 <has>|(운용|관리)<does>|굴리<continuing>|하<continuing>

types:
  lender:
    pattern: <banks>|<relations>[님](?=<to_person>)|<first_names>(?=[이]<to_person>)|/[가-힣A-Za-z]{2,8}(?:은행|뱅크|캐피탈|금고|신협|대부)/
  provider: {pattern: '<banks>|/[가-힣A-Za-z]{2,8}(?:은행|증권|생명|화재|자산운용)/'}

rules:
  - id: ko.income
    kind: income
    match:
      - <pay> <before_sum> <sum> (<sum_ends>|[<roughly>+] [<aside>] <receives>|<as> (올랐|인상됐|줄었|깎였|바뀌었|계약했)<ending>)
      - (<period>|<start><short_period>|세후) <before_sum> <sum> [<roughly>+] [<aside>] <receives>
      - 세후 <before_sum> <sum> <sum_ends>
    optional: &period ['{period:period}', '<start>{period:short_period} [<before_tax>|<aside>] (?=/[\d$일이삼사오육칠팔구백천]/)']
    unless: &not_wages <before_tax>|용돈|이자|배당|월세|지원금|보너스|상여|성과급|연금(?=으로|을|이)|목표|희망|최저|부수입|기타 소득|매출|실업 급여|환급
    gap: &loose <no_other_subject>
    examples:
      월급은 세후 340만 원이에요: {amount: 3400000, currency: KRW, period: month}
      한 달에 이백오십만 원쯤 법니다: {amount: 2500000, period: month}
    counter_examples:
      오빠 연봉이 7천만 원이야: third_party
      월급에서 50만 원 저축해: nothing

  - id: ko.income.gross
    kind: income
    match:
      - '[<pay> <before_sum>] <before_tax> <before_sum> [<pay> <before_sum>] <gross_sum> (<sum_ends>|[<roughly>+] <receives>)'
      - <pay> <before_sum> <gross_sum> [<roughly>+] [<is>] [\(] <before_tax>
    optional: *period
    gap: *loose
    unless: 목표|희망
    priority: 11
    examples:
      연봉 세전 6100만원입니다: {gross_amount: 61000000, period: year}
    counter_examples:
      세전 300만 원이면 얼마 받아?: nothing

  - id: ko.savings
    kind: emergency_fund
    match:
      - <savings> <before_sum> <sum> (<sum_ends>|[<roughly>+] <holds>)
      - <sum> [<roughly>+] [의] <savings>[<as>|<object>|<topic>|에] <holds>
      - <start>(통장|계좌|은행|수중)[에|에는] <before_sum> <sum> [<roughly>+] (모아|모았|모여|저축해)*
      - (지금까지|여태[까지]|그동안|현재까지) <before_sum> <sum> [<roughly>+] (모았|저축했|모아 놨|모아 뒀)<ending>
      - ^<sum> [<roughly>+] (모아 (놨|뒀|놓았|두었)|저축해 (놨|뒀))<ending>
    unless: 매달|매월|한 달에|<start>월<stop>|<start>월 <digit>|씩|목표|만기|이자|비상금 대출|연금 저축|려고|청약
    gap: *loose
    examples:
      비상금은 450만 원 정도 모아 뒀어요: {amount: 4500000, currency: KRW}
    counter_examples:
      적금 매달 50만 원이야: nothing
      비상금이 천만 원 있으면 좋겠다: nothing

  - id: ko.savings.months
    kind: emergency_fund
    match:
      - (<savings>|생활비) <before_sum> [생활비[의]] <start>{months_coverage} (개월|달) [치|분] [생활비] [<roughly>+] [<savings><as>] (<holds>|<is>|<amounts_to>|$)
      - <start>{months_coverage} (개월|달) (치|분) [<roughly>+] (생활비|<savings>) [<roughly>+] [<savings><as>] <holds>
      - <savings> <before_sum> <start>{months_coverage} (개월|달) [<roughly>+] (버틸|살|생활할) (수 <has>|정도|만큼)
    gap: *loose
    examples:
      비상금은 다섯 달치 있어요: {months_coverage: 5}
    counter_examples:
      비상금은 6개월치 있어야 하나요: nothing

  - id: ko.savings.none
    kind: emergency_fund
    set: {amount: 0}
    match: (비상금|비상 자금|저축[액]|(모아 (둔|놓은|논)|모은|저축한) (돈|게)) <nothing_at_all>
    examples:
      모아 둔 돈이 한 푼도 없어요: {amount: 0}
    counter_examples:
      동생은 비상금이 없어: third_party

  - id: ko.debt
    kind: debt
    match:
      - '[<lender> [받은]] <debt_label> <before_sum> <sum> (<sum_ends>|[<roughly>+] <owes>)'
      - '[<lender>] <sum> [<roughly>+] [의|짜리] (<debt_label>[<topic>|<object>] <owes>|(빌렸|빚졌|꿨)<ending>|빚지<continuing>)'
      - <lender> <sum> [<roughly>+] 갚아야 (해|돼|합니다|됩니다|함|하는데|되는데)[요]<stop>
      - <debt_label>[<topic>] <lender> <before_sum> <sum> (<sum_ends>|[<roughly>+] <owes>)
    sentence: {optional: '(이고|인데|/,/) {creditor:lender}[에서 받았<ending>|<is>]$'}
    unless: &not_owed 매달|매월|한 달에|<start>월 <digit>|씩|이자[가|는|만] <digit>|한도|상환액
    gap: *loose
    examples:
      신협에 신용대출 1,300만 원 남았어요: {amount: 13000000, creditor: 신협, loan: 신용대출}
      누나한테 300만 원 빌렸어: {amount: 3000000, creditor: 누나}
    counter_examples:
      대출 5천만 원 받으면 어때: nothing

  - id: ko.debt.listed
    kind: debt
    scope: sentence
    match: <lender> <sum> (/,/|<with>) (?=<banks> [에서|에] /[\d,]+[만천억 ]*원?/ [<roughly>] <debts> [<topic>] <has>)
    examples:
      신협에 500만 원, 롯데카드에 90만 원 빚이 있어: {amount: 5000000, creditor: 신협}
    counter_examples:
      신협에 500만 원, 농협에 90만 원 예금했어: nothing

  - id: ko.debt.creditor
    kind: debt
    match: <lender> [받은] <debt_label>[<topic>|<object>] [<aside>+] <owes>
    priority: 9
    examples:
      부산은행에 대출이 좀 있습니다: {creditor: 부산은행}
    counter_examples:
      부산은행에 대출 있나요: nothing

  - id: ko.debt.none
    kind: debt
    set: {amount: 0}
    match: <start>[<debts>(이나|나|도|<with>)] (대출[금]|빚|부채|채무) <nothing_at_all>
    examples:
      빚은 전혀 없습니다: {amount: 0}
    counter_examples:
      빚이 없으면 좋겠다: nothing

  - id: ko.debt.paid_off
    kind: debt
    match: (<lender> <debt_label>|{loan=<loans>}) [<object>] [<aside>+] ((다|전부|모두) (갚았<ending>|상환<did>)|완납<did>|청산<did>)
    marks: [ended]
    examples:
      농협 대출 드디어 다 갚았어: {creditor: 농협}
    counter_examples:
      농협 대출 다 갚으면 여행 갈래: nothing

  - id: ko.pension
    kind: pension
    frame:
      - <pension>
      - <percent> [<roughly>+] (<is_or_ends>|[... ]<contributes>)
    optional: '{provider}'
    unless: 수익|금리|이자|수수료|공제|올랐|인상|비중|주식|채권|ETF
    gap: *loose
    examples:
      급여의 6%를 키움증권 IRP에 넣고 있어요: {percentage: 6, provider: 키움증권}
    counter_examples:
      연금 수익률이 7%예요: nothing

  - id: ko.pension.provider
    kind: pension
    match:
      - <pension>[<object>|<topic>] [<aside>] {provider} ((에서|에|<as>|거|꺼) [<aside>] <keeps_pension>|[거|꺼] <is>|(쓰|이용하)<continuing>|써<casual>)
      - '{provider} [에서|에] <pension>[<object>|<topic>|에] [하나] <keeps_pension>'
    priority: 9
    gap: *loose
    examples:
      개인연금은 한화생명에 가입했어요: {provider: 한화생명}
    counter_examples:
      이모 연금은 한화생명에 있어: third_party

  - id: ko.pension.none
    kind: pension
    set: {percentage: 0}
    match: <start>연금 (<nothing_at_all>|[<topic>|에] [<aside>|하나도] 안 <contributes>)
    ignore: [negation]
    examples:
      연금은 따로 없어요: {percentage: 0}
    counter_examples:
      연금이 없으면 어떡해: nothing
