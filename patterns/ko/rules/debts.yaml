# Debts and loans. Their macros are in finances.yaml.
language: ko
rules:
  - id: ko.debt
    kind: debt
    match:
      - >-
        [<lender>] <debt_label> (?![잔액|잔금][<topic>|<as>|/:/] <banks>)<before_sum>
        <sum> <sum_ends>
      - '[<lender>] <debt_label> (?![잔액|잔금][<topic>|<as>|/:/] <banks>)<before_sum> <sum> [<roughly>+] <owes>'
      - >-
        [<lender>] <sum> [<roughly>+] [의|짜리] (<debt_label>[<topic>|<object>] <owes>|(빌렸|빌렷|빚졌|빚졋|꿨|대출[을] (받았|했))<ending>
        |빚지<continuing>|(빌린|갚을) (게|거|돈)[이] <owes>|빌린 (상태<is>|(거|돈)[은|을] <owes>)|빌림|빚짐)
      - <lender> <sum> [<roughly>+] [<aside>] (못 갚(았<ending>|<continuing>)|갚<continuing>|<remains>|밀려 <has>)
      - <lender> [<aside>+] <sum> [<roughly>+] [더] 갚아야 (해|돼|합니다|됩니다|함|됨|댐|대|하는데|되는데)[요]<stop>
      - <debt_label>[ 잔액|<space>잔금][<topic>|/:/] <lender> <before_sum> <sum> <sum_ends>
      - <debt_label>[ 잔액|<space>잔금][<topic>|/:/] <lender> <before_sum> <sum> [<roughly>+] <owes>
      - <debt_label>[<as>] <lender> <sum> [<roughly>+] <owes>
      - <debt_label> <before_sum> <sum> [<roughly>+] [/(?:연 ?)?[\d.]+%(?:로|에)/] <lender> <owes>
      - <debt_label> <before_sum> <sum> \({creditor:lender}/\)|$/
    ignore: [negation]
    # What was borrowed is not what is owed, once the rest is named.
    sentence: {unless: '(받았|빌렸)(는데|고)[,] [<aside>+] <sum> [<roughly>+] 남'}
    message:
      optional: >-
        <gap>[전부|다|모두|은행은] {creditor:lender}
        (에서 ((받았|빌렸)<ending>|(받은|빌린) 거<is>)|[거] <is>(?=/[.!]/|<message_end>)|<message_end>)
    unless: >-
      (회사|국가|법인|예상|필요한|희망|가능한|최대)[의] (<debts>|<loans>)(?<!회사 대출)|매달|매월|한 달에|<start>월 <digit>|씩|이자[가|는|만] <digit>|한도|상환액
    examples:
      신협에 신용대출 1,300만 원 남았어요: {amount: 13000000, creditor: 신협, loan: 신용대출}
      누나한테 300만 원 빌렸어: {amount: 3000000, creditor: 누나}
    counter_examples:
      대출 5천만 원 받으면 어때: nothing

  - id: ko.debt.taken
    kind: debt
    # "Having borrowed" is a debt only if what follows has happened: "and shall I buy a flat?" is a plan.
    match:
      - '[<lender>] <debt_label> <before_sum> <sum> [<roughly>+] (받아|빌려|내|껴)서'
      - '[<lender>] <sum> [<roughly>+] (빌려|대출 받아)서'
    sentence: {match: '(받아|빌려|내|껴)서 ... (/[았었했샀왔갔렸됐]/|<continuing>|중<plain_is>)'}
    examples:
      신협에서 대출 9천 받아서 가게 열었어요: {amount: 90000000, creditor: 신협}
    counter_examples:
      대출 2억 받아서 집 살까: nothing

  - id: ko.debt.listed
    kind: debt
    scope: sentence
    match: <lender> <sum> (/,/|<with>) (?=<banks> [에서|에] /[\d,]+[만천억 ]*원?/ [<roughly>] (<debts> [<topic>] <has>|갚아야))
    examples:
      신협에 500만 원, 롯데카드에 90만 원 빚이 있어: {amount: 5000000, creditor: 신협}
    counter_examples:
      신협에 500만 원, 농협에 90만 원 예금했어: nothing

  - id: ko.debt.creditor
    kind: debt
    match: <lender> <debt_label>[<topic>|<object>] [<aside>+] <owes>
    priority: 9
    examples:
      부산은행에 대출이 좀 있습니다: {creditor: 부산은행}
    counter_examples:
      부산은행에 대출 있나요: nothing

  - id: ko.debt.none
    kind: debt
    set: {amount: 0}
    match:
      - <start>[<debts>(이나|나|도|<with>)] (대출[금]|빚|부채|채무|(갚을|빚진|빌린) (돈|거|건|게)) <nothing_at_all>
      - <start>대출[은|도|<space>같은 (거|건)] [<aside>] (하나도|한 번도|전혀|아예) 안 받았<ending>
      - <start>(남|누구)(한테|에게)[도] [진] (빚|빚진 (거|건|게)) <nothing_at_all>
      - <start>(무부채|빚 제로|빚 없는 (사람|상태|몸))<is>
      - <start>(빚|부채|(?<=^|<me>|<asides>)대출[금])[<object>] [<aside>+] ((다|전부|모두) (갚았<ending>|청산<did>)|완납(<did>|해서))
    ignore: [negation]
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
