# Allergies, conditions, symptoms and diets.
language: ko
macros:
  allergy: 알레르기|알러지|알레지|알르레기|앨러지|알러르기|allergy
  suffers: >-
    [<topic>|<object>] [(<asides>|심하게|심각하게)+] (<has>|심<is_so>|생겼<ending>|(있는|심한) (<self_noun>|(체질|몸)<is>)
    |하나 <has>|있(대|으시대)[요]<stop>
    |(가지|갖)<continuing>)
  allergic: >-
    [에|에 대한|에 대해] [심한] <allergy> [반응|체질] (<suffers>|<is>|[이]라$|래[요|유]$|보유자<is>|환자<is>|$|[을] 일으*|<treated>|<as>
    (고생|죽다|죽겠|힘들)*|때문에|땜에
    |(<with>|,) (?=... <allergy> [<topic>] (있(어|습|음|고|는데|거든)|심)))
  treated: >-
    (진단|판정)[을] 받((았|으셨)<ending>|<and_so>|은 <for_a_while>|아서|음)|(고생|치료|투병|관리|통원)(하<continuing>|한 <for_a_while>
    |<space>중<is_or_ends>)
    |치료[를] 받<continuing>|(약|인슐린|주사|흡입기)[을|를] [<how_long>] ((먹|복용하|드시|맞|쓰)(<continuing>|<ending>)|먹은 <for_a_while>
    |(드셔[요]|드세요|드십니다|복용 중|복용해[요]|복용합니다)<stop>)|병원[에|을] <attends>
  and: <with>|이나|나|,|및|그리고|·
  hurts: >-
    (아파|쑤셔|시려|저려|쓰려|따가워|가려워|결려|당겨|땡겨|메스꺼워|막혀|부어|(욱신|지끈|울렁|시큰|따끔)(거려|해)|더부룩해|뻐근해|칼칼해|뭉쳐|뒤틀려|헐어)<casual>|(더부룩|뻐근|칼칼|따끔|얼얼
    |찌릿)<is_so>|(메스껍|쓰립|쑤십|저립|가렵)(습니다|니다)
    |(아프|붓|쑤시|시리|저리|쓰리|가렵|따갑|결리
    |(욱신|지끈|울렁|시큰|따끔)거리)(<vowel_ending>|다<settled>)|(욱신|지끈|울렁|시큰|따끔)거림|아픕니다|아픔|아픈데[요]
    |(삐끗해서|삐어서|다쳐서)$|(삐었|막혔|뭉쳤|삐끗했|다쳤|부었|부러졌|접질렸|데었)<ending>

types:
  foods:
    pattern: '<foods>[(<and> <foods>|<gap><foods>)+]'
    split: '/(?<=\S)(?:이랑|랑|하고|(?<!사|견)과|와|이나)\s+|\s*[,·]\s*|\s(?:및|그리고)\s/'
  allergens: {like: foods, pattern: '[<allergens> [계[열]]<gap>]<allergens>[<space>계[열]|류][(<and> <allergens>)+]'}
  condition:
    pattern: >-
      [/[가-힣]{1,4}(?<![남여])성/|류마티스|성인|소아|[제] <digit>형|[비|B|C]형|허리|목|척추[관]|무릎|손목|경도|경증|중증] <conditions>
      |/[가-힣]{2,6} ?/증후군
    reject: ^(<me>|<relations><topic>)(?=/\S+성/|<gap>)|<not_a_value>|(스톡홀름|월요일|명절|번아웃|리플리|피터팬|가면|새집|중2|공주|왕자|아이) 증후군

rules:
  - id: ko.food_allergy
    kind: fact
    scope: sentence
    set: {predicate: food_allergy}
    match:
      - <value_start>{content:foods} <allergic>
      - <allergy>(가 있어서|라서|<space>때문에) {content:foods}[<object>] 못 먹*
      - <value_start>{content:foods}[<object>] <allergy>(가 있어서|라서|<space>때문에) [<details>] (못|안) (먹|드|마|돼|됩)*
      - <value_start>{content:foods}[<object>|만] (먹으면|마시면) /[^.?!]{2,20}?는/ <allergy> <suffers>
      - >-
        <value_start>{content:foods}[<object>] (먹으면|먹기만 하면|마시면) [<asides>+] (<allergy>|두드러기|아나필락시스) [반응][<topic>]
        (나<casual>|납니다|남|올라(와|옴|옵|오)*|생(겨|김|깁)*|와<casual>|<has>)
      - <allergy>(는|/:/) {content:foods}(<is_or_ends>|<has>)
    ignore: [negation]
    examples:
      저 호두랑 키위 알레르기 있어요: {subject: me, content: 키위}
    counter_examples:
      호두 알레르기는 없어: nothing

  - id: ko.food_allergy.explained_after
    kind: fact
    scope: message
    set: {predicate: food_allergy}
    match: >-
      <value_start>{content:foods}[<object>] (못 먹*|먹으면 /[^.?!]{2,20}?/) /[.,]?/ <allergy>([가] 있(어서|거든)|라서|<space>때문에
      |거든)[요]<message_end>
    ignore: [negation]
    examples:
      저 굴 못 먹어요. 알레르기가 있거든요: {subject: me, content: 굴}
    counter_examples:
      저 굴 못 먹어요. 비려서요: nothing

  - id: ko.food_allergy.before_the_person
    kind: fact
    set: {predicate: food_allergy}
    match: <start>{content:foods} <allergy>[가] (있는|있으신|심한) <described_kin>
    ignore: [question]
    examples:
      우유 알레르기 있는 조카 간식 골라줘: {subject: 조카, content: 우유}
    counter_examples:
      우유 알레르기 있는 아이 간식 골라줘: nothing

  - id: ko.allergy
    kind: fact
    set: {predicate: allergy}
    match: <value_start>{content:allergens} <allergic>
    examples:
      남편이 고양이 털 알러지가 심해요: {subject: 남편, content: 고양이 털}
    counter_examples:
      나 야근 알레르기 있어: nothing

  - id: ko.condition
    kind: fact
    set: {predicate: condition}
    match:
      - >-
        <value_start>{content:condition} [초기|증상|기|<digit>기] (<suffers>|<is>|[이]라$|(환자|만성)<is>|[이]래[요]$|<duration> (차
        |째)<is>
        |[<object>] [<how_long>] (달고 (살|삽|산|삼|사는 <self_noun>)*|앓(<continuing>|(은|으신) <for_a_while>|아 왔<ending>))
        |[<as>|<object>|때문에|땜에] [<how_long>|<duration> 전에] <treated>|(때문에|땜에) [<how_long>] (약|병원|고생|치료)
        |(때문에|땜에)(?=<gap>[<details>] 못<gap>))
      - >-
        <start>{content=<symptoms>}[<object>] [<how_long>] 달고 (살|삽|산)*|<start>{content=<conditions>|<symptoms>}(이|가)
        [<my>] (지병|고질병|만성)<is>|(지병|고질병)(은|이|으로) {content=<conditions>|<symptoms>}(<is>|<suffers>)
      - <start>{content:condition}(<with>|이나) (?=<conditions> <suffers>)
    examples:
      어머니가 골다공증을 앓고 계세요: {subject: 어머니, content: 골다공증}
    counter_examples:
      천식이 있으면 달리기 해도 돼?: nothing

  - id: ko.condition.listed
    kind: fact
    scope: sentence
    set: {predicate: condition}
    match: <start>{content:condition}(,|<gap>) (?=(<conditions>[,])+ <suffers>)
    examples:
      당뇨, 고혈압 있습니다: {content: 당뇨}
    counter_examples:
      당뇨, 고혈압 있으면 가입 안 돼?: nothing

  - id: ko.symptom
    kind: fact
    set: {predicate: symptom}
    match:
      - >-
        <value_start>{content=<symptoms>}[<topic>|에|을] [(<asides>|넘|/\d\d(?:\.\d)?도/[까지|나|넘게]|심하게|독하게|제대로|펄펄|줄줄|자꾸)+]
        ((해|함|하고|하구|합니다|중<is_or_ends>)[요]<stop>|걸(렸|리셨)<ending>|걸려서|걸림|(걸린|온|있는) ((것|거) 같<ending>|듯)|(?<=오한[이])
        (들<vowel_ending>|들어<casual>)|(?<=(콧물|식은땀)[이] [줄줄]) (흘러|흐르|흐릅)*|<suffers>|나<casual>|납니다
        |난다|남$|나(와<casual>|옴|옵니다|오<vowel_ending>)
        |나<vowel_ending>|(왔|생겼|도졌|시작됐)<ending>
        |(?<=(배탈|몸살|두드러기|열|다래끼|발진)[이|가])(났|낫)<ending>|온다|안 (멈|멎|그|떨어|나아|낫|내려)*|(멈추|떨어지|낫)(지|질)
        않*|(때문에|땜에|<as>) (고생 (중|하고|이)|힘들어|잠을|죽겠)*)
      - <start>{content=열[이] /(?:3[7-9]|40)(?:\.\d)? ?도/}(<is>|[까지|가|를] ((올랐|넘었)<ending>|(올라|넘어|올라가)<casual>))
      - >-
        <start>{content=[왼쪽|오른쪽] <body_parts>[<topic>|을|를] [<asides>+] [/\S{2,4}/ (것 같이|것처럼|듯[이]|정도로)|콕콕|쿡쿡|퉁퉁|지끈지끈
        |욱신욱신]
        <hurts>}
      - >-
        <start>{content=(체했|토했|열났)<ending>|열나(고|구)|어지러워<casual>|어지럽<ending>|(기침|설사|구토)<does>|속이 [<asides>+] 안 좋<ending>
        |소화[가] [<asides>+|잘] 안 (돼<casual>|됩니다|됨|되<vowel_ending>)}
    ignore: [negation]
    examples:
      어제부터 콧물이 나요: {subject: me, content: 콧물}
      무릎이 너무 아파: {content: 무릎이 너무 아파}
    counter_examples:
      감기 걸리면 뭐 먹어야 돼: nothing

  - id: ko.symptom.recovered
    kind: fact
    set: {predicate: symptom}
    match: <start>{content=<symptoms>}[<topic>] [<asides>+] (나았|가라앉았|사라졌)<ending>
    marks: [ended]
    examples:
      감기는 이제 다 나았어: {content: 감기}
    counter_examples:
      감기 나으면 보자: nothing

  - id: ko.diet
    kind: fact
    set: {predicate: diet}
    match: >-
      <value_start>{content=<diets>[ <diets>]} [식단|식|다이어트|생활|음식] (<is>|<does>|[이|가] (된 <for_a_while>|<became>)|<as> [식사]
      <does>
      |<duration> (차|째)<is_or_ends>|<as> (살|지내)<continuing>|[을|를] ((한|시작한) <for_a_while>|시작<did>|(실천
      |유지)<does>
      |(지키|따르)<continuing>|지킵니다|지켜<casual>|따릅니다)|[<as>|위주로][만] 드(셔[요]|세요|십니다)|[<as>|위주로][만] 먹(<ending>|<continuing>
      |고 (지내|지냅|살|삽)*))
    examples:
      저 저탄고지 하고 있어요: {content: 저탄고지}
    counter_examples:
      이 식당은 비건이야: third_party
