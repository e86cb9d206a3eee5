# Korean has no word edges to lean on, so a rule names a verb's stem and one of the ending macros below.
# They list only endings that assert something now, at every speech level. A conditional (있으면), hearsay (있대),
# question (있나요) or past (있었어) ending is absent, and so matches no rule.
language: ko
macros:
  start: /(?<![^\s(,:;=·"'“\/])(?=\S)/
  stop: /(?![가-힣])/
  word: /[\p{L}\p{N}][\p{L}\p{N}&.+*-]{0,24}?/
  syllables: /[가-힣]{1,8}?/
  gap: /\s{1,3}/
  latin: a|b|c|d|e|f|g|h|i|j|k|l|m|n|o|p|q|r|s|t|u|v|w|x|y|z
  # Also right after a subject, for text without spaces.
  value_start: /(?:(?<![^\s(,:\/])|(?<=^[나저난전]|[나저]는|[내제]가|지금|현재|요즘|부터|^(?:집|마당)에))/|<after_kin>
  after_kin: >-
    /(?<=^(?:우리|저희|[내제울])?(?:(?:엄마|아빠|어머니|아버지|할머니|언니|오빠|누나|이모|아내|친구|와이프|룸메|조카)[는가]?|(?:[남여]?동생|형|남편|딸|아들|[여남]친)[은이]?))/
    /(?![은는이가도네랑한])(?=[가-힣A-Za-z]{4})/
  # Syllables that Sino-Korean and native words lack, and so mark a foreign name.
  loanword: /[가-힣]{0,6}[프트드스크즈츠브플클블틀텍넥렉웍멕펜켄젠셀델벨샌랜햄턴튼][가-힣]{0,6}?(?<![였었며고서게])/
  # A few words that name no other subject and deny nothing, between a value and its verb.
  details: /(?:(?![안못]\s)[^\s,]{1,10}(?<![은는이가면던])\s){1,3}?/
  space: /\s*/
  after_consonant: /(?<!\p{Hangul_Syllable_Type=LV})/
  after_vowel: /(?<!\p{Hangul_Syllable_Type=LVT})/
  asides: <adverbs>|<start><short_adverbs><stop>
  laugh: /[ㄱ-ㅣ]+|\^\^|[\p{Extended_Pictographic}\ufe0f]+/
  message_end: /(?=[\W_ㄱ-ㅣ]{0,40}\Z)/

  # Particles
  topic: <after_consonant>(은|이)|<after_vowel>(는|가)|도
  object: <after_consonant>(을|은)|<after_vowel>(를|는)|도|만
  as: 으로|로|으루|루
  link: <after_consonant>이
  with: <link>랑|랑|하고|과|와
  to_person: 한테[서]|에게[서]|께
  called: '[<link>|<gap>이|<gap>](라고|라구)'

  # Endings. Nearly every template holds several, so they are written tightly and nest as little as they can.
  polite: /[요여유용염욤예영융]/
  settled: /(?![가-힣]|\s?(?:보[여이인]|볼[까래]|봤|치[자고면]|쳐도|않|하자|해도|가정|싶|생각하고))/
  and_so: /[고구][요여용]?\W*$|(?<=[있없])고(?=,?\s(?!싶|있|나서))|고(?=[가-힣]{3})(?!싶|있|잇|계|나서)/
  linking: /(?:는[데뎅디]|거[든덩]|지만|네|잖아|니까)[요여용유예]?|네만|죠|지요|지\W*$|며/
  honorific: /세요|셔[요서]?|십니다|심|신다|신데요?|시(?:는데요?|거든요?|고|지만|니까|죠)/
  # "Is", or nothing, after 중 or 상태 inside a longer ending.
  plain_is: /(?:이?(?:[야여오]|[에예][요여용욥]|[고구]요?|라서?|[다요며]|거든요?|세요|지만|니까|네요?)|입니다|임|인데요?)?(?![가-힣])/
  # After 있, 없 or a past stem such as 했.
  ending:
    - >-
      ((/[어아서](?:서|가지고|갖고)?[요여유용예]?|엉|[습슴읍]니[다당더]만?|슴다|[음슴]요?|[다당슈쥬소]|답니다|단다|다[오우]|더라[고구]요/
      |/기?[는긴] ?(?:해요?|합니다|한데요?|하지만|함)/)
      |[으](<linking>|<honorific>))<settled>
    - /는 ?(?:상태|상황|편|중|거|터)/<plain_is>
    - <and_so>
  # After a noun: "is".
  is:
    - >-
      (<link>|이(?=심)
      |<after_vowel>)(/[야얌요용]|시라서?|라(?=\s(?!하|해|합|불|부[르릅]|그))|[여유다당죠지네라니](?=\W*$)|며|지만|지요/
      |/네[요유여]|시여|(?:거든|라서|라?니까|잖아|자나)요?|[어여]서|랍니다|란다|라[예오우네]|어라|더라고요?|구먼|긴 ?(?:한데|해|합니다)/
      |<honorific>|여라|다 보니[까])<settled>
    - >-
      (/(?:이(?!예)|(?<!\p{Hangul_Syllable_Type=LV})이)?[에예애어][요여용영염유]| ?[입임]니[다당더]만?| (?:이에요|예요|이야|임|인데요?)|임[다요]?/
      |/인[데디뎅][요여용]?|일세/
      |/올시다|이오|인대요|인 ?상[태황](?:예요|이에요|입니다|야|고|인데|라)|이(?:[라다며죠]|지만)/)<settled>
    - (이|<after_vowel>)<and_so>
  is_or_ends: <is>|$
  is_not: (아니(야|에요|예요|에여|다|고|거든[요]|라서|라$|지|죠|네[요]|었)|아닙니다|아님[요]|아닌데[요]|아니니까|아니잖아[요]|안이(고|야|에요)|아냐|아녀[요]|아뇨)
  has: (있|잇|계시)(<ending>|$)|계(세요|셔|십니다)
  has_none: (없|읎|업)(<ending>|$)
  not: <start>(안|못)
  # After any stem: "is doing", "does not".
  continuing:
    - /(?:[고구]는? ?[있잇]|(?:지[는도]?|진) ?않)/(<ending>|(?=는)<self_noun>)
    - /[고구] ?(?:계(?:세요|셔서?|십니다|심|시고|시는데|신데|시거든)요?|이써요?)|는 ?[중즁]/<plain_is>
  # After a stem that ends in a vowel, such as 다니 or 키우.
  vowel_ending: >-
    <continuing>|(<linking>|<honorific>|/면서|다 ?보니까?|긴 ?(?:해요?|한데|하는데|합니다)/)<settled>|<and_so>
    |/는 ?(?:편|상태|거)(?=[가-힣])|게 ?(?:됐|되었)[가-힣]{1,3}(?<![대면])/<plain_is>
  casual: '[서][<polite>]<settled>'
  # After a verbal noun such as 근무: forms of 하다.
  does: '[을|를] [<not>] ((해|혀|행)<casual>|(/[합함]니[다당더]/|함[요|다]|한다|한답니다)<settled>|하<vowel_ending>)|<space>중<plain_is>'
  did: '[을|를] ((했|햇|하였|하셨|하셧|하게 됐|하게 되었)<ending>|함<stop>|하<and_so>|한 (상태<plain_is>|지 [벌써|이제] <duration>))'
  # After the stem of an adjective in 하다, such as 심.
  is_so: 해<casual>|/합니다|함|하다|한데요?|해졌어요?/<settled>|/한 ?(?:편|상태)/<plain_is>|하(<linking>|<honorific>|<and_so>)
  became: (됐|됬|됫|됏|되었|되셨|돼었)<ending>|됨<stop>
  amounts_to: (돼|되)<casual>|(됩니(다|더)|됨|댐|된다)<settled>|되(<linking><settled>|<and_so>)|<became>
  remains: (남았|남앗|남아 있|남아 잇)<ending>|남음
  # How speakers describe themselves after a modifier, as in 부산 사는 직장인이에요.
  self_noun: >-
    /는?(?!\s?[건게거]\s)/
    /\s?(?:\S{1,12}\s){0,3}?\S{0,10}?/
    /(?:사람|[인자원사부맘살세너어포객성년애혼]|[학준년]생|엄마|아빠|가장|가족|집|신입|싱글|백수|아이|아줌마|아저씨|\d대|할머니|분)(?=[이입인임예에야라])/<plain_is>
    |[는]<gap>[<word><gap>]<surname><wider_name_shape>(입니다|이에요|예요|<introduced>)
  duration: >-
    /(?:\d{1,3}|[일이삼사오육칠팔구십]{1,3} ?여?|[몇수반한두세석네넉열]|[다여]섯|일곱|여덟|아홉) ?(?:년|개월|달|해(?![가-힣]{2}))(?:\s?반)?/
    |/(?:\d{1,3}|몇) ?[주일]|일주일|이틀|사흘|나흘|열흘/
  for_a_while: >-
    지[는|도|가] [(벌써|이제|한|거의|딱|어느덧|어언|올해로|꽤|좀|겨우)+]
    (<duration> [이] [정도|쯤|좀|조금|다] ($|됐|됬|되었|넘|째|차|돼|됨|되|된|지났|<is>|요<stop>)|(오래|한참|꽤|좀|얼마 안) (됐|됬|되었|됨))

  # Requests
  give: >-
    줘[요|용|여|유|라|봐]|/(?<=[어아해여려워춰꿔눠써봐내쳐겨라러져켜] ?)/(죠|조|쥬|쥼|줴|줭)|주(구려|세요|셔요|새요|이소|시게|세여|떼염|쎄요|세용|세욤|세염|셈|십시오|십쇼|삼|라|렴|게|시오
    |소
    |시죠|실래요
    |시겠어요
    |시겠습니까|겠니|겠어[요]) |줄래[요]|주시(기 바랍니다|길 바랍니다|기 바래요)|(줬|주셨)(으면|음) (좋겠|해|합니)*
    |(줄|주실) 수 (있|잇)*
    |주(면|시면) (좋겠|감사|고맙|됩니|돼)*|주(면|시면) 안 (될까[요]|돼[요]|되나요)|주(실래|시길|기 바람)|주시고[요]$|주고요
    |(줘|주셔)야 (해|돼|합니다|됩니다)[요]
  please: 부탁[해|해요|해용|합니다|드려요|드립니다|드릴게요|할게|할게요|함|드림]|바람|바랍니다|요망|please|plz|플리즈
  # After a verbal noun: "do it".
  do_it: '[을|를] [좀] (해 [<give>|라|요|봐]|하(세요|십시오|자|도록|기|라|시오|셈)|합시다|할 것|<please>)<stop>(?!주니|줘서|줬는데)|좀$'

  # Words that mean "from now on", and what marks a reason.
  from_now_on:
    - 앞으로[는|도|부터[는]|쭉|계속]|앞으론|앞으룬|아프로[는]|금후[로는|에는]|이제부터[는]|이제부턴|지금부터[는]|지금부턴|오늘부터[는]|향후[에는|에]|차후[에는|에]|추후[에는]
    - (다음|이 다음) [답변|대답|답|질문|대화]부터[는]|이후부터[는]|이제부터라도|앞으로(는요|두)|이제 앞으로[는]
    - >-
      (다음|담) [번] (부터[는]|부턴|에는|엔|에도|에(?=<gap>/[^.?!]{1,25}(?:때|땐)/))|[오늘|지금|이 시간] 이후(로[는]|부터[는]|엔)|내일부터[는]|앞으루|이담부터
      |from now on|going forward|next time
  always: 항상|언제나|늘<stop>|매번|무조건|항시|맨날|always
  because: 왜냐[하]면|이유는|/[.!]\s/(?=<one_sentence><reason_ends><message_end>)
  why_label: why|이유|왜|사유|배경
  how_label: how to apply|적용 [방법|범위|시점|대상]
