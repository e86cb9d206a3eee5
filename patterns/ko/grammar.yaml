# Korean has no word edges to lean on, so a rule names a verb's stem and one of the ending macros below.
# They list only endings that assert something now, at every speech level. A conditional (있으면), hearsay (있대),
# question (있나요) or past (있었어) ending is absent, and so matches no rule.
language: ko
macros:
  start: /(?<![^\s(,:;=·"'“\/])(?=\S)/
  stop: /(?![가-힣])/
  word: /[\p{L}\p{N}][\p{L}\p{N}&.+*-]{0,24}?/
  syllables: /[가-힣]{1,8}?/
  gap: /\s+/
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
  plain_is: /(?:이?(?:[야여오]|[에예][요여]|[고구]요?|라서?|다|요|거든요?|세요|지만|니까|네요?)|입니다|임|인데요?)?(?![가-힣])/
  # After 있, 없 or a past stem such as 했.
  ending:
    - >-
      ((/[어아서](?:서|가지고|갖고)?[요여유용예]?|엉|[습슴읍]니[다당더]만?|슴다|[음슴]요?|[다당슈쥬소]|답니다|단다|다[오우]|더라[고구]요/
      |/기?[는긴] ?(?:해요?|합니다|한데요?|하지만|함)/)
      |[으](<linking>|<honorific>))<settled>
    - /는 ?(?:상태|상황|편|중|거)/<plain_is>
    - <and_so>
  # After a noun: "is".
  is:
    - >-
      (<link>
      |<after_vowel>)(/[야얌요용]|시라서?|라(?=\s(?!하|해|합|불|부[르릅]|그))|[여유다당죠지네라니](?=\W*$)|며|지만|지요/
      |/네요|(?:거든|라서|라?니까|잖아|자나)요?|[어여]서|랍니다|란다|라[예오우네]|어라|더라고요?|구먼|긴 ?(?:한데|해|합니다)/
      |<honorific>)<settled>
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
  did: '[을|를] ((했|햇|하였|하셨|하셧|하게 됐|하게 되었)<ending>|함<stop>|하<and_so>|한 (상태<plain_is>|지 <duration>))'
  # After the stem of an adjective in 하다, such as 심.
  is_so: 해<casual>|/합니다|함|하다|한데요?|해졌어요?/<settled>|/한 ?(?:편|상태)/<plain_is>|하(<linking>|<honorific>|<and_so>)
  became: (됐|됬|됫|됏|되었|되셨|돼었)<ending>|됨<stop>
  amounts_to: (돼|되)<casual>|(됩니다|됨|댐|된다)<settled>|되(<linking><settled>|<and_so>)|<became>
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
    줘[요|용|여|유|라|봐]|/(?<=[어아해여려워춰꿔눠써봐내쳐겨라러져켜] ?)/(죠|조|쥬|쥼|줴|줭)|주(구려|세요|새요|이소|시게|세여|떼염|쎄요|세용|세욤|세염|셈|십시오|십쇼|삼|라|렴|게|시오|소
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

  # The parts of the sentence and clause breaks below: what ends the words before, and what may not follow.
  after_plain_final: /(?<=[있없했었았됐잇렸왔갔]어|[있없했었았됐]음|이야|거야|아님|거든|잖아|좋아해|싫어해|다녀|살아|\w\w임(?<!게임|모임|책임|타임|프레임|네임|라임))/
  before_new_sentence: /\s+(?=[\p{L}\p{N}])(?!보[여이인]|[있잇놓두둔봤줘주죠]|[봐본둬]\b)/
  after_connective: >-
    /(?<=[는은인던한건신픈]데|는디|더니|길래|지만|니까|으며|이며|면서|[어아해라여워돼파져와녀나셔려러]서|가지고)/
    |/(?<=[가-힣]이라|거라|알레르기라|알러지라|(?:[사자부뇨]|솔로|백수|프리랜서|디자이너|아토피|디스크)라|[있없]으니|모르니|읽으니)/
  not_after_adverbial: >-
    /(?<!따라서|맡아서|그래서|합쳐서|합해서|포함해서|올라서|늘어서|줄어서|묶어서|찍어서|나눠서|줄여서|풀어서|정리해서|반올림해서|털어서|(?<![아고])파서|내려와서|올라와서|얻어서|구해서|대비해서)/
  before_new_clause: /\s+(?!있|잇|그래|그런|그렇|보[여는]|표시)/
  after_and: >-
    /(?<=[가-힣]고|[이있없했살니받잇]구)(?<![라다려냐말하]고|거고(?=\s(?:구독|정기))|안이고|아니[고구]|떼고|빼고|짓고|내고|길고|짧고|달고|[금문재광참최창망신중잔]고|알고)/
    /(?<!냉장고|시카고|티아고|디에고)/
  before_no_auxiliary: /\s+(?!있|잇|싶|계[시세셔십신]|나[서면]|말)/
  # The full stop alone, and what follows it if that names no subject of its own.
  full_stop: /[^.?!\n]{0,40}\K\.(?=\s)/(?!<gap>(<me>|<my>)<stop>)
  same_sentence: /[^.?!\n]{0,30}?/

sentence_breaks:
  - /\s*(?:[ㅋㅎㅠㅜ]{2,}|(?<=\s)[ㄱ-ㅎ]{2,4}$|[ㅠㅜㅋ](?!\S)|\^\^|\p{Extended_Pictographic}+\ufe0f?)[ㄱ-ㅣ.!~]*\s*(?![\s?])/
  - /(?<=[가-힣][.!?~]{1,4})(?=[가-힣])/
  # Chat often has no full stops, so a final ending closes the sentence.
  - /(?<=(?<!감사합|고맙습)니다|인대요|[어아에예해세네데든고구나까게래려워와져돼봐줘녀서]요|[에어아]여|십시오|줘|하죠)\s+(?=[\p{L}\p{N}])/
  - <after_plain_final><before_new_sentence>
  # Or a word that turns to something else does.
  - /(?<=[해려줘마봐써빼])\s+(?=(?:일단|그래서|근데|암튼|아무튼|그나저나)\s)/
  - /(?<=[좋싫]아|싫어|시러|[안못] ?먹어|길어|짧아)\s+(?=[가-힣])(?!보[여이인]|[하해했지져졌있봤줘주죠])/

clause_breaks:
  - /(?<!\d),\s*|,(?!\d{3})\s*|\s[\/|]\s|(?<=[가-힣])(?<![년월])\/(?=[가-힣\d])|;\s*/
  - /(?<=[가-힣])\.\s+/
  - <after_connective><not_after_adverbial><before_new_clause>
  - <after_and><before_no_auxiliary>
  - /(?<=는 바람에|덕분에|탓에|는 김에|와중에|[간는] 사이에)\s+/
  # The same with no space to mark the place.
  - /(?<=[가-힣]{2}(?:살[고구]|[살혼생]이[고구]|[있했]고|다니고|[는인신]데|있어서))(?![요여용유예도서있잇싶계]|나서|말[고이])(?=[가-힣\d]{3})/
  - >-
    /(?<=(?:일|좋아|싫어|사랑|답답|칼칼|퇴임|결혼|이혼|사별|근무|거주|퇴직|은퇴|자취|채식|심)하고|(?:사원|직원|회원|무원|행원)이고|\d[만천억]? ?원고)/
    /\s+(?!있|잇|싶|계[시세셔십신]|나[서면])/

no_break:
  # A sentence that goes on describing someone is read as one more clause, and so keeps the subject. It does so
  # after an introduction, with an honorific verb, and with what is typically said of a child.
  - >-
    (<relations>[님][의] (이름|성함)(은|이)|<wider_name_shape>[이|<space>씨](은|는) <my> [<kin_prefix>] <relations><is>)<full_stop>
    (?!<same_sentence>(월급|연봉|빚|대출|비상금|저축|연금|결혼|애는|아이는|자녀))
  - <start><relations>[님]<subject_mark><full_stop>(?=<same_sentence>(이|있으|좋아하|싫어하|<gap>사|다니)(세요|셔|시고|시는데|십니다|신데))
  - <start>(딸|아들|조카|손녀|손자|막내|첫째|둘째)(은|는|이|가)<full_stop>(?=<same_sentence>(<allergy>[가] (있|심)|<digit> 살<is>))
  - <categories>\/<categories>
  - (거|건|것)/,/ <it>
  - (조|억|만)/,/ (억|만|천) 단위
  - <categories>(이고|고|,)<gap><categories> [이|가] <is_not><message_end>
  - (줘|요|마)<gap>(<from_now_on>|<always>) [쭉|계속][요]<message_end>
  - /\S\s*[ㅋㅎㅠㅜ]+/ [는|은|를|<space>같은 거] (붙이|붙여|쓰지|넣지|빼)
  - <categories>(이야|야)<gap><categories> [이|가] 아니(고|라|구)<message_end>
  - (왜|무슨) <categories>(이야|야) /[ㅋㅎ]+\s*/
  - <start>(<merchants>|<companies>|<foods>)/(?<=고)/<gap>
  - ((자리|터)[를] 잡고|모시고|데리고)<gap>(?=살|산|사는|삽)|사업자[를] 내고<gap>|<start>(나|저)하고<gap>|<places><as> 와서<gap>
  - (탈탈 털어서|다 해서|(구체적이|자세하|간결하|간단하)고)<gap>
