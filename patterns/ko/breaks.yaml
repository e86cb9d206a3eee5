# Where sentences and clauses end.
language: ko
macros:
  # Chat often has no full stops, so a final ending closes the sentence unless the next word leans on it.
  unmarked_stop: >-
    /(?<=[가-힣])(?=\s)/(<polite_final>|<plain_final>|<could_be_reported>|<could_link>
    |<before_a_turn>|<change_of_topic>)/\s{1,3}(?=[\p{L}\p{N}(])/
  polite_final: >-
    /(?<=(?<!감사합|고맙습)니다|[습읍]디다|[습입합]니까|인대요|[에어아]여|십시오|줘|[하셨겠었았했]죠|네유|주이소)/
    |/(?<=[어아에예해세네데든고구나까게래려워와져돼봐줘녀서여쳐켜파라러써셔겨혀좀군]요|말이죠)/
  auxiliary: /\s(?:보[여이인]|[있잇놓둔봤줘죠져졌]|[주두지][세시셔는고면었라네더]|죽[겠을]|[봐본둬]\b)/
  form_of_hada: /\s(?:했|하[고구더길는네자지면니셔시세던잖]|해[요서도봐보]?\b|한[다대]|할 ?[때까게래]|[합함])/
  past_stem: /[있없잇했었았됐였겠렸왔갔났봤줬샀썼졌쳤웠혔겼녔놨뒀컸켰탔잤냈셨꿨뺐랐랬췄섰떴]/
  plain_final: >-
    ((?<=<past_stem>/[어음네소슈]/|/알아들음|모름/)
    |/(?<=이야|거야|별로야|아님|거든|잖아|좋아해|싫어해|다녀|살아|더라|구나|지 ?마|[줄둘할]래|\w됨|\w함(?= [이그]거)|군데야|[있없했]대)/
    |/(?<=\w\w임(?<!게임|모임|책임|타임|프레임|네임|라임)|[같하되좋많오길높싶프렵르싸뜨크짧않낫맞보넘먹받들리치히우드쁘]네|\s[나가오]네|\w\w이네)/)
    (?!(?<=/[아해녀]/)<auxiliary>|<form_of_hada>|/\s(?:집[에은이]?\b|아니면|라[고는]\s)/)
  # These also stand inside a sentence, before a verb of saying or thinking.
  could_be_reported: >-
    ((?<=<past_stem>/[다지]/)|/(?<=[한된간온운는린진난란른든겹렵싫좋프찮]다|힘들다|바닥이다|[하보가]자|[을할될일갈볼]까|[할볼줄둘갈올낼을쓸]게)/)
    (?!<form_of_hada>|/\s(?:[쳐칩봐봤싶않못말뭐있없많갔왔]|치[고자면]|보[니다면네]|가정|생각(?!보)|고민|그[러랬]|아니|이러|라[고는]\s)/)
  # An 아 form may link two verbs, but these rarely do.
  could_link: >-
    (/(?<=좋아|싫[어아]|시러|[안못] ?(?:먹어|돼|보여|나와)|길어|짧아|같아|싶어|몰라|헷갈려|졸려|힘들어|어려워|고마워|귀찮아|스러워|괜찮아|안 (?:맞아|와|읽어)|서 ?그래|야 ?[돼해])/
    |/(?<=(?:미안|궁금|불편|곤란|억울|답답|필요|비슷|피곤|이상|불안)해)/)(?!<auxiliary>|<form_of_hada>)
  change_of_topic: /(?<=그건 ?(?:그렇|됐)고|무시하고|땡큐|\b미안|[할날을] 뻔)(?!\s[했하한])|(?=\s(?:그건 ?(?:그렇|됐)고|그나저나)\s)/
  before_a_turn: >-
    /(?<=[어아해려워져와봐돼녀러라래써빼쳐혀여켜나내야네지음함줌둬놔]|부탁)(?<![위대통인비의올]해|[이으러]나|\b[나내아네]|까지|[은는인한건]지|원래|아내|[이아거]니?라)/
    /(?=\s(?:일단|그래서|근데|암튼|아무튼|그나저나|그리고|그럼|참고로|오늘|아 그리고|앞으로는?|다음부터는?|이제부터는?|내가|제가)\s)/
  # The parts of the clause breaks below: what ends the words before, and what may not follow.
  after_connective: >-
    /(?<=[는은인던한건신픈]데|는디|는데도|더니|길래|지만|다 보니|니까|으며|이며|면서|[어아해라여워돼파져와녀나셔려러]서|가지고)/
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
  - <unmarked_stop>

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
