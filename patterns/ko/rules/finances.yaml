language: ko
macros:
  pay: >-
    월급[여]|월굽|연봉|년봉|주급|시급|봉급|급여|소득|수입(?!<gap>(?!<aside>|<period>|세후|세전|월|연)/[가-힣]{2,4}\s/)|실수령[액]|[월] 수령액|벌이|임금
    |(?<=가게 |매장 |월 |내 |제 )순(수익|이익)|기본급
    |<start>(페이|보수)(?=는|가|<digit>)|[<period>] [<my>] 손에 (쥐는|남는) (수입|소득)
    |[<period>] ([<my>] 손에 (쥐는|남는|떨어지는)|버는|(?<=달에|매달)들어오는|통장에 (찍히는|꽂히는)|(회사에서|매달|실제로) 받는|집에 가져(오|가)는) (건|게|돈|거|금액)|salary|income
  before_tax: 세전|(세금|4대 보험)[을|이랑 보험] [다] (떼|떼이|제하|내|빼)기 전[에|엔]|[세금] 공제 전|떼기 전[에|엔]|세금 포함[해서]|gross|before tax
  said_to_be_gross: (?<=/[,.요야어다임]/)<gap>[아<gap>]<before_tax>[<as>|<space>기준[<as>]]((<is>|요)<stop>|<message_end>)
  savings: >-
    비상금|비상 (자금|예비금)|예비 (자금|비)|여유 자금|여윳돈|저축[액|금]|저금|예적금|예금|적금|(통장|계좌) 잔(고|액)|현금 자산|emergency fund|savings|비상용 (돈|자금|현금)|비상용으로 (남겨|빼|모아) (둔|놓은) (건|게|돈)
    |(급할|만일의|무슨 일 있을) 때 [바로|꺼내] 쓸 [수 있는] (돈|자금|현금)|비상시[에] 쓸 (돈|자금)|쌈짓돈|여유 (돈|현금)|예비금|저축 (총액|잔액)|비상 (통장 [잔고|잔액]|시 쓸 돈)|쟁여
    둔 돈|전 재산|[수중에] 가진 돈|현금|통장에 (있는|든) (돈|게|건)
    |<put_by> (돈|게|건|거|금액|현금|자금)
  just_in_case: 비상용|비상시[에 쓰려고|를 대비해서]|(급할|아플) 때 쓰려고|(만일|만약)[을|에] 대비해[서]|혹시 (몰라[서]|모를 일에 대비해[서])
  put_by: (모아|쟁여) (둔|놓은|논|두신|놓으신)|모은|모으신|모아 온|(저축|저금)(한|해 (둔|놓은|논))
  debts: <debt_words>|<start>(?<!버스|교통|기프트|선불|체크|충전|복지|급식)카드 잔액|(빛|빗)/(?=\s?[이은도\d])/|꾼/\s?돈/|빌린/\s?[가-힣]{1,4}\s?자금/
  pension: (국민|퇴직|개인|공무원|사학) 연금|연금 [저축|보험] [펀드|계좌]|IRP|DC형|401 k|401\(k\)|pension
  months: <number_start>{months_coverage} (개월|달|month[s])|{months_coverage:years_in_months}
  plain_words: (?<=/\s/)((?!<spending>|<pay>|<savings>|<debts>|<pension>)/[가-힣]{1,8}(?<![은는이가의중면서다을를고데])\s/)+
  spending: <categories>|카드값|가격|한도|차이|인상|절반|나머지|최소|최대|적어도|필요|부족|추가|더<stop>|또<stop>
  # What may stand between a label and its amount.
  before_sum: >-
    [(<topic>|<as>|<aside>|통장|계좌|<period>|<short_period>|세후|net|(세금|4대 보험) [다] (떼고|빼고|제하고|떼면)|실수령[액]|기준|치면|따지면|평균|잔액|잔고
    |원금|총액|금액
    |남은 (게|건|거)|합쳐서|합치면|합해서|전부 |/[\d,]+ ?[만천]? ?원?/에서|날[마다|에]|만|다 (합치면|합쳐서|긁어모으면|모으면)|올라서|올라|늘어서|줄어서|[이]라고 (해 봐야|는)|[이]라곤|꼴랑
    |달랑|(달러|원화)로
    |<banks>[에]
    |[파킹|CMA] [통장|계좌]에|현금|고정|기본급|전부 다|다 해서|((빼|모아|넣어|챙겨|떼어) (둔|놓은|논)|가진|갖고 있는|묶인) (게|건|거|돈)|(받는|들어오는|찍히는|갚을|남아 있는)
    (게|건|거|돈|금액)
    |(수당|상여[금]|보너스|인센[티브]|성과급) (포함|빼고|제외|합쳐서)[해서|하면]|/\d{1,2}일/[에|마다]|둘이|합쳐|명목<as>|/[:=(),]/)+] [<plain_words>]
  # The amount ends the clause, or the next item of a list follows.
  sum_ends: >-
    [<roughly>+] (<is>|[<link>]더라[고요|고|구요]<stop>|<amounts_to>|$|/\(/|(?!실수령|세후)(?=<pay>|<savings>|<debts>|<loans>|월세|고정)
    |(전부|다)(<is>|$)|[조금|좀|약간]
    (넘(어<casual>|습니다|고|음)|(?<=조금|좀|약간)안 (돼<casual>|됩니다|됨))|밖에 (안 (돼|되|됩)|없|업)*|에(?=<gap>(<debts>|<loans>|<savings>|월세
    |생활비|고정|식대|성과급
    |보너스|상여|인센))
    |(뿐|짜리)<plain_is>|<as> (책정|계약|설정)(돼|되어) <has>|<as> (돼|되어|잡혀) <has>|[<as>] (잡|보|생각하)[으]시면 (돼|됩)*
    |(까지|<as>) (늘었|줄었|불었)<ending>|[아직] 그대로<is>)
  receives: >-
    (받|밧)<ending>|받(<continuing>|는데[요]|는다)|벌(어<casual>|<vowel_ending>)|법니다|벌음|번다|버는데[요]|버는 중|벎|범$
    |들어(와<casual>|옵니다|옴|온다|오<vowel_ending>)|수령<does>|입금(돼<casual>|됩니다|됨|되<vowel_ending>)
    |찍(혀<casual>|힙니다|힘|히<vowel_ending>)|나(와<casual>|옵니다|옴)|(받|버)는
    <self_noun>|(받으|벌)(며|면서)|(받|버)는 [/\S{1,6}\s/]<jobs><is>|꽂(혀<casual>|힙니다|힘|히<vowel_ending>)|가져(와<casual>|옵니다)
    |(받|버)는 게 (다|전부)<is>|받기로 <did>|받게 <became>|(가져가|타)<casual>|탑니다|받고 (일|다니|다녀|근무)*
  kept: 놨|놧|놓았|뒀|뒷|두었
  holds: >-
    [([파킹] 통장|계좌|CMA|<banks>)에] [따로|겨우|아직|꼭|드디어] (<has>|<remains>|(갖|가지|들|쥐|두)<continuing>|보유<does>|(모았|모앗|채웠|찍었|돌파했|모였|만들었|됐|(모아|넣어|빼|챙겨|쌓아|묶어|마련해|저축해|저금해|떼어
    |만들어|준비해|확보해|남겨|쟁여|꿍쳐|숨겨) <kept>|쌓였)<ending>|보관<does>
    |(모아|저축해|넣어|빼) (둔|놓은|논) (게|돈이) <has>|(모아|넣어|빼|묶어) (둠|놓음|놈|(둔|놓은) 상태<is>|(두|놓)<continuing>)|모음|(유지|확보)<does>
    |(들어|모여|쌓여|(마련|준비|확보)(돼|되어)) <has>|(저축|마련)<did>|<kept><ending>|안 건드리고 *|비축*)
  owes: >-
    [아직] (<has>|(밀려|쌓여|걸려|잡혀|뚫려) <has>|뚫(어서|었<ending>|어 <kept><ending>)|<remains>|(쓰|갚|상환하|안)<continuing>
    |상환 중<is_or_ends>
    |빚(져 <has>|졌<ending>)|(받았|빌렸|졌|냈|끼었|꼈|쌓였)<ending>|받음|받은 (상태|게|거)|(끼|껴) <has>|끼고|남은 (거|게|상태)|못 갚(았<ending>|<continuing>))
  lender: '{creditor:lender} [에서|에|서|[이]<to_person>|의|쪽[에]] [받은|낸|빌린|있는|진|갚을|갚아야 할]'
  debt_label: '[남은] ({loan=<loans>}|<debts>) [<debts>][만]'
  nothing_at_all: >-
    [<topic>|같은 (건|거)|[이]라(곤|고는)] [(<aside>|하나도|한 (푼|개)(도|두)|십 원(도|<space>한 (장|푼)[도])|전혀|일절|아예|1도|딱히|/:/)+]
    (<has_none>|없는 <self_noun>|없이 (살|지내)*
    |(0 원|제로)<is_or_ends>)
  percent: '<number_start>{percentage} (/%/|퍼센트|프로|퍼)'
  contributes:
    - (넣|붓|내|떼|떼이|들|빠지|나가|들어가|(공제|적립|납입|이체)되)<vowel_ending>|(넣|부|붓|넣어 <kept>|해 <kept>|올렸|낮췄|맞췄)<ending>
    - (내|떼|떼여|나가|들어가|빠져|(공제|적립|납입|이체)(돼|해 줘))<casual>|넣는다|냅니다|냄|(나|들어)(갑니다|감|간다)|빠(집니다|짐)|(공제|적립|납입|이체)(됩니다|됨)
    - (납입|납부|적립|불입|저축|투자|기여|이체)<does>|자동 이체 (걸어|해) <kept><ending>|붓습니다
  keeps_pension:
    - '[들어[가]|가입(돼|되어|해)] (<has>|있다는데)|(가입했|가입하였|개설했|(들어|넣어|만들어|가입해|맡겨) <kept>|들었|맡겼|옮겼|만들었|넣|해 <kept>)<ending>'
    - >-
      (넣|붓|내|들|갖|가지|두|굴리|맡기|쓰|이용하|[운용|관리|납입|적립]하|(운용|관리)되)<continuing>|(들어|넣어|만들어) (둠|놓음|놈)
      |(굴려|내|해|(운용|관리|납입)(해|돼))<casual>|굴립니다|(운용|관리|납입)합니다
      |(가입|운용|관리|납입|적립) 중<plain_is>|가입자<is>
  # Pay that is wished for, offered, or someone else's.
  not_my_pay:
    - (원하는|바라는|제안[받은|한]|제시[한|된|받은]|예상|기대|적정|필요한|오퍼|공고[의|상]|이직할 (곳|회사)|내년|첫|오늘|어제|하루) [세전|세후] <pay>
    - <start>(직원|알바생|신입|대기업 신입|<companies> 신입|<other_people>)[들][의] [세전|세후] <pay>
    - <pay> /[\d,]+ ?[천만억]*\s?원?/(은|는) (실수령|세후)
    - ^[<asides>] (<jobs>|<companies>|직장인)[들][의] <pay>(은|는|이|가)
    - /[\d만천백원]/(은|는|이|가|도) 안 (돼|됩|됨)
    - <relations>[님]<to_person> ... 받|초봉|짜리 (알바|일|자리)|<start>(그|이|저) (알바|자리|공고|회사)[는] <pay>
  lender_name: /(?!저축은행)[가-힣A-Za-z]{2,10}(?:은행|뱅크|캐피탈|금고|신협|대부|조합|공단|재단|기금|파이낸셜)/

# These look like a name or a subject, and are the speaker's own money.
subjects:
  - {is: speaker, match: '^(savings|pension|income|salary|(빚|대출|저축)이라고)(은|는)<gap>'}
  - {is: speaker, match: '<start><relations>[님](이|가|께서) [<asides>] (물어봐서|물어보셔서|물어보길래|궁금해해서)'}

no_break:
  - 혹시 몰라서<gap>(?=<digit>)|통해서<gap>(?=<keeps_pension>)

types:
  lender:
    pattern: <banks>|<relations>[님](?=<to_person>)|<first_names>(?=[이]<to_person>)|(?<=<relations><gap>)<name_shape>(?=[이]<to_person>)|<lender_name>
  provider:
    pattern: <banks>|/[가-힣A-Za-z]{2,8}(?:은행|증권|생명|화재|자산운용)|(?-i:(?!Pension|IRP|D[BC]|ETF|TDF|ISA)[A-Z][A-Za-z]{2,15})/

rules:
  - id: ko.income
    kind: income
    match:
      - >-
        <pay> <before_sum> <sum> (<sum_ends>|[<roughly>+] [<aside>] <receives>|(<as>|에) (올랐|인상됐|확정됐|줄었|깎였|바뀌었|계약했|협상했
        |동결됐
        |정해졌)<ending>)
      - (<period>|<start><short_period>|세후) <before_sum> <sum> [<roughly>+] [<aside>] (?!나)<receives>
      - <pay> [<topic>] (?=아마)<before_sum> <sum> [<roughly>+] (될|일) (거<is>|걸[요]<stop>|것 같*)
      - <sum> [<roughly>+] (<topic>|받는 게) [<my>] <pay>[<topic>|의] [전부]<is>
      # The pay is taken as known, and something is said of it.
      - >-
        <pay> <before_sum> <sum> [<roughly>+] (<as> ... (살(고|기|아|려)|버티|버텨|빠듯|생활(하고|해|중|하기))
        |(중[에|에서]|에서) ... (저축|적금|나가|내|넣|쓰|써)(해|하고|합|함|고|요|어|아|는))
      - 회사에서 <period> <sum> [<roughly>+] (줘[요]|줍니다|줌|주는데[요])<stop>
      - 세후 <before_sum> <sum> <sum_ends>
      - 세금 [다] (떼면|떼고|빼면|빼고) <before_sum> <sum> [<roughly>+] (남<ending>|<sum_ends>)
    optional: &period ['{period:period}', '<start>{period:short_period} [<before_tax>|<aside>] (?=/[\d$일이삼사오육칠팔구백천]/)']
    previous: {optional: '{period:period}<asks>'}
    message: {unless: <said_to_be_gross>}
    unless: >-
      <not_my_pay>|<before_tax>|용돈|이자|배당|월세(?!<space>(<digit>|빼|내고|제하))|지원금|(보너스|상여[금]|성과급)(?![은|는] (빼|제외|포함|합|별도|따로))
      |연금(?=으로|을|이|수령)|목표|희망|최저|시급 ...
      /\d{3}(?![\d,]|\s?[원만])/|부수입|기타 소득|매출|(실업|휴직) 급여|환급
    examples:
      월급은 세후 340만 원이에요: {amount: 3400000, currency: KRW, period: month}
      한 달에 이백오십만 원쯤 법니다: {amount: 2500000, period: month}
    counter_examples:
      오빠 연봉이 7천만 원이야: third_party
      월급에서 50만 원 저축해: nothing

  - id: ko.income.gross
    kind: income
    match:
      - >-
        [<pay> <before_sum>] <before_tax>[<as>] <before_sum> [<pay> <before_sum>] <gross_sum> (<sum_ends>|[<roughly>+]
        <receives>|<as> (올랐|인상됐|확정됐|계약했|정해졌)<ending>)
      - <pay> <before_sum> <gross_sum> [<roughly>+] [<is>|<receives>] [\(|,] <before_tax>(?!... <digit>)
    optional: *period
    previous: {optional: '{period:period}<asks>'}
    unless: (목표|희망)[하는] [세전] <pay>|<not_my_pay>
    priority: 11
    examples:
      연봉 세전 6100만원입니다: {gross_amount: 61000000, period: year}
    counter_examples:
      세전 300만 원이면 얼마 받아?: nothing

  - id: ko.income.gross.said_after
    kind: income
    scope: message
    match: (<pay>|<period>) <before_sum> <gross_sum> [<roughly>+] (<is>|<receives>)[.|,]<said_to_be_gross>
    optional: *period
    unless: <not_my_pay>|(목표|희망) <pay>
    priority: 11
    examples:
      월급 320이에요 세전으로요: {gross_amount: 3200000, period: month}
    counter_examples:
      희망 연봉은 6천이에요. 세전 기준이요: nothing

  - id: ko.income.after_raise
    kind: income
    scope: message
    match: >-
      <start>{period:period} (협상|올랐|올랏|인상)/[가-힣 ]{0,10}[.!~ㅋㅎ]*/ (이제|올해는|올해부터|이번에) [세후] <sum> (<is>|<became>|<receives>)
    examples:
      월급 올랐어! 이제 340이야: {amount: 3400000, period: month}
    counter_examples:
      월급 올랐어! 이제 살 것 같아: nothing

  - id: ko.savings
    kind: emergency_fund
    match:
      - <savings> <before_sum> <sum> (<sum_ends>|[<roughly>+] <holds>)
      - <savings> [<topic>] (?=아마)<before_sum> <sum> [<roughly>+] (될|일|있을) (거<is>|걸[요]<stop>|것 같*)
      - <sum> [<roughly>+] [의] (?!현금)<savings>[<as>|<object>|<topic>|에] <holds>
      - <start>([파킹|적금|예금|저축] (통장|계좌)|은행|CMA)[에|에는] <before_sum> <sum> [<roughly>+] (?=모아|모았|모여|쌓|저축|넣어|있|잇|들어 있)<holds>
      - (지금까지|여태[까지]|그동안|현재까지|/\d+ ?년/ (동안|간|만에)) <before_sum> <sum> [<roughly>+] (모았|저축했|모아 <kept>)<ending>
      - ^[(<aside>|<me>)+] <full_sum> [<roughly>+] (?=모았|모아|저축)<holds>
      - <just_in_case>[<as>] <before_sum> <sum> [<roughly>+] <holds>
    unless: >-
      (이번|지난|저번) (달|주)[에] (저축|적금|<digit>)|(?<!쓰)려고|<start>현금(?!<space>자산|... 비상|<space>[으로|은|이] ... (모아|보유|모았))|매달|매월|한
      달에|<start>월<stop>
      |<start>월 <digit>|씩|목표|만기|이자|비상금 대출|연금 저축|청약|<start>(모임|회사|법인|가게|사업|동아리|계) (통장|계좌)|(통장|잔고)[에] /\d ?[만천] ?원/|회비|곗돈
      |(예금|적금) <sum><with> (예금
      |적금)
    examples:
      비상금은 450만 원 정도 모아 뒀어요: {amount: 4500000, currency: KRW}
    counter_examples:
      적금 매달 50만 원이야: nothing
      비상금이 천만 원 있으면 좋겠다: nothing

  - id: ko.savings.months
    kind: emergency_fund
    match:
      - >-
        (<savings>|생활비) <before_sum> [(생활비|월급|지출)[의|<space>기준]] <months> [치|분] [생활비] [만큼|<roughly>+] [(<savings>
        |비상용)<as>]
        (<holds>|<sum_ends>)
      - <months> (치|분) [<roughly>+] (생활비|<savings>) [<roughly>+] [(<savings>|비상용)<as>] <holds>
      - <savings> <before_sum> <months> [<roughly>+] (버틸|살|생활할) (수 [는] <has>|정도|만큼)
      - >-
        <months> [<roughly>+] (버틸|살|생활할) [수 있는|수 있을|만큼[의|은]|정도[의|는]]+ ((<savings>|돈)[<topic>]|(?<=만큼[은]|정도[는]))
        ((?=모아|저축|있|마련)<holds>|<amounts_to>)
    unless: 보통|일반적|권장|원칙|국룰
    examples:
      비상금은 다섯 달치 있어요: {months_coverage: 5}
    counter_examples:
      비상금은 6개월치 있어야 하나요: nothing

  - id: ko.savings.none
    kind: emergency_fund
    set: {amount: 0}
    unless: (위한|위해|용으로|려고|갈|살|쓸)<stop>
    match: >-
      (비상금|비상 자금|저축[액]|저금|여유 자금|여윳돈|<put_by> (돈|게|거|건))
      (<nothing_at_all>|[<topic>] [<aside>] (한 푼도|하나도|전혀) 못 (했|모았|만들었)<ending>)
    ignore: [negation]
    examples:
      모아 둔 돈이 한 푼도 없어요: {amount: 0}
    counter_examples:
      동생은 비상금이 없어: third_party

  - id: ko.savings.none.echoed
    kind: emergency_fund
    scope: message
    set: {amount: 0}
    match: (비상금|저축|모아 둔 돈)[이요|요]/\?/ [그런 (거|게|건)] <nothing_at_all>
    ignore: [question]
    examples:
      저축이요? 그런 건 없습니다: {amount: 0}
    counter_examples:
      저축이요? 조금 있어요: nothing

  - id: ko.pension
    kind: pension
    frame:
      - <pension>
      - <percent> [<roughly>+] (<is_or_ends>|[... ]<contributes>)
    optional: '{provider}'
    message: {optional: '(?<=고|데|요|어|다|/%/)[,|.] [운용사는|계좌는|provider는] {provider}([거] <is>|에서 (관리|운용)|(?<=는<gap><word>)(?=/[.!]/|<message_end>))'}
    unless: 수익|수령|소득세|세율|요율|료율|대체율|금리|이자|수수료|(세액|소득) 공제|올랐|인상|비중|주식|채권|ETF|국민 연금 ... (잖아|맞지|맞죠)
    examples:
      급여의 6%를 키움증권 IRP에 넣고 있어요: {percentage: 6, provider: 키움증권}
    counter_examples:
      연금 수익률이 7%예요: nothing

  - id: ko.pension.said_next
    kind: pension
    scope: message
    match: <pension>/.{2,70}?/<start>{provider}(에|<as>) [<pay>의] <percent> [<roughly>+] <contributes>
    unless: 수익|금리|이자|<relations>|적금|주식|펀드
    examples:
      퇴직연금 때문에 고민이에요. 지금은 키움증권에 월급의 5%씩 넣고 있어요: {percentage: 5, provider: 키움증권}
    counter_examples:
      연금은 몰라요. 적금은 신한은행에 월급의 20%씩 넣어요: nothing

  - id: ko.pension.provider
    kind: pension
    match:
      - >-
        <pension>[<object>|<topic>] [(운용사|사업자|기관|계좌|가입처|금융사|회사|운용|관리)[<topic>]] [<aside>|다|전부|/:/|회사에서|<banks>에서]
        {provider} ((에서|에|[을] 통해[서]|<as>|거|꺼|(걸|거|상품|계좌)<as>) [<aside>|하나] <keeps_pension>|[거|꺼|DC형|DB형|IRP]
        (<is>|일 (거|걸)*|(쓰|이용하)<continuing>|써<casual>|이용 중))
      - '{provider} [에서|에|을 통해] <pension>[<object>|<topic>|에] [(하나|<aside>|<duration>째|/[\d,]+ ?만 ?원?/[씩])+] <keeps_pension>'
      - <pension> (굴리는|넣는|가입한|맡긴) (곳|데)(은|는) {provider}<is>
    message:
      optional: ['<percent> [<roughly>+] <contributes>', '((납입|기여|적립) [비율|률|율][<topic>]|<pay>의) [<aside>] <percent>']
    priority: 11
    examples:
      개인연금은 한화생명에 가입했어요: {provider: 한화생명}
    counter_examples:
      이모 연금은 한화생명에 있어: third_party

  - id: ko.pension.none
    kind: pension
    set: {percentage: 0}
    unless: <banks>
    match:
      - <start>[개인|노후] 연금 [<topic>|[이]라고는] [<aside>|하나도] [(들어 (둔|놓은|논)|넣는|든|가입한) (게|거|건)] <nothing_at_all>
      - <start>[개인|노후] 연금[<topic>|에|<space>같은 (건|거)] [<aside>|하나도] <not> (넣|들었|들|내|해|하)(<ending>|<continuing>|<casual>)
    ignore: [negation]
    examples:
      연금은 따로 없어요: {percentage: 0}
    counter_examples:
      연금이 없으면 어떡해: nothing

lexicons:
  debt_words: |
    대출[금], 빚, 부채, 채무, 융자, 할부[금], 미납금, 연체금, 신용 카드 잔액, 밀린 (돈|카드값), 카드값 밀린 (게|거|건)
    (갚아야 할|갚아야 하는|갚아야 되는|갚을|못 갚은|빌린|빌려 쓴|빚진) (돈|게|거|건|금액)
  years_in_months: {6: 반년, 12: "1년, 일 년", 24: 2년}
