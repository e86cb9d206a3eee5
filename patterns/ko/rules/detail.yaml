# How long answers should be. The shared macros are in preferences.yaml.
language: ko
macros:
  brief: >-
    (short|brief|simple|concise|[짤막]짤막|짧막|컴팩트|콤팩트|심플|담백|간결|간단|간략|간단 명료|간명)(하게|히|하고)|짧고 굵게|짧(게|고)|keep it (short|brief)|단답[형]으로|줄여서|요약해서|최소한으로
    |(핵심|요점|결론|요지|본론|용건|골자|팩트|필요한 (말|것|내용))(만|<space>위주로)|덜 (자세|상세|장황)(하게|히)|덜 길게|(군더더기|사족|서론|잡담) (없이|빼고)
    |(한두|두세|한|두|세|1~2|2~3|2|3) (문장|줄|문단)(<as>만|<space>(이내|안|정도)<as>[만])
  thorough: >-
    (자세|상세|소상|세세|충분|꼼꼼|디테일|풍부|친절하고 자세)(하게|히|하고)|[길게] 길(게|고)|(구체|심층)적(으로|이고)|깊이 있게|깊(게|고)|풀어서|조목조목|살[을] [좀|더]+ 붙여서
  short_kind: 짧은|(간결|간단|간략|심플|담백)한|(핵심|요점|결론)만 (있는|담은|담긴|말하는|짚는)|단답[형]
  long_kind: 긴|(자세|상세|디테일|꼼꼼|충분|풍부)한|구체적인|깊이 있는|장문[의]
  # "Without the preamble", "step by step": words of manner that may stand before the level itself.
  manner: >-
    [(<softly>|<the_answers>|<languages><as>|이 정도로|/\S{1,5}처럼/|이렇게|지금처럼|하나하나|차근차근|쉽고|(친절|명확|정확)하고|(과정|이유|근거|배경|원리)까지|/\S{1,3} ?(?:문장|줄)/[<as>|<space>이내로|<space>안으로]
    |(길어[져]도|짧아도) (괜찮으|되|좋으)니까|/(?:\S{1,8}\s){0,2}\S{1,8} ?(?:말고|빼고|없이|없고|됐고|생략하고|줄이고)/)+]
  briefly: <manner> <brief>[만] [<softly>] [<brief>]
  thoroughly: <manner> <thorough> [<softly>] [<thorough>]
  # "Explain briefly" is mostly about the subject at hand, but "answer briefly" is not.
  reply_so: '[좀] (대답|답변|응답|답)[만] (<if_you_would>|해[<space>줘]도 (돼|됩니다)[요])'
  said_of_answers: (?<=(<as_a_rule>|<answers>[<topic>|<object>|할 (때|땐)[는]]) [<softly>+])
  length: <answers>[의] [길이|분량|양][<topic>|<object>] [(<softly>|지금(의|보다)|[절]반 [정도]<as>)+]
  # A complaint about the answers, up to the request that follows it.
  and_then: '*/[.,!~ㅠㅜㅋ]*/ [/[^.?!\n]{0,20}(?:힘들|못 |어렵|어려|안 ?[돼되가]|귀찮|지[쳐치]|불편|모르겠)[가-힣]{0,7}[.,!]*/]'
  your_answers_are: <in_general> <answers>[들][이|가|은|는] [(<softly>|매번|전반적으로|쓸데없이|넘)+]
  afresh: ^|/(?<=[.,!서까야어요네] )/
  # After "from now on" a level with no object can only be about answers, whatever the verb.
  anyhow: (?!/.*지 ?[마말]/)/[가-힣]{1,4}/ <kindly>$
  kind_of_answer: '[<answers>|스타일|방식][이|가|을|를] [더|훨씬|제일]'
  way_to_answer: >-
    (<answers>(하는|받는|된)|/[가-힣]{1,4}/ 주[시]는) (게|걸|것을|것이|거|쪽이|편이|<kind_of_answer>) [더|훨씬]

no_break:
  - (깊|쉽|(친절|명확|정확)하)고<gap>(?=<brief>|<thorough>)
  - (길어[져]도|짧아도) (괜찮으|되|좋으)니까<gap>

rules:
  - id: ko.detail.less
    kind: detail_preference
    set: {level: less}
    match:
      - <in_general> <briefly> (<reply_so>|(말|말씀|얘기)[만] <if_you_would>|<please>)
      - <in_general><said_of_answers> <briefly> (<write_it>|<anyhow>)
      - ^/\S{1,5} ?(?:빼고|말고)/ (핵심|결론|요점)만 [좀|요|ㄱㄱ|<please>]$
      - <brief> <answers>하는 ((걸|것을) 기본으로|(버릇|습관) [좀|을] 들*)|<start>짧게 짧게 [좀|해|가자|<please>]$
      - <in_general><said_of_answers> <short_kind> <answers>[<as>|을] (<please>|<give>)
      - <start>(긴|장황한) <answers>[은|는|이|을] <very> (싫|별로|질색|사양|안 (읽|좋아)|필요 없)*
      - ^[<me>] <answers> (길게|장황하게) 하는 (거|건|게) <very> (싫|별로|질색)*
      - ^<answers>[이|가] [<softly>+] (길어<casual>|깁니다|길다|장황(해<casual>|합니다|하다))$
      - >-
        <in_general> (길게|장황하게|구구절절|주절주절|자세히) [<answers>] ((쓰|말하|설명하|답하|대답하|늘어놓|하)지 (마|말아)*|안 (해|써)[<space>줘]도 (돼|됩)*
        |(할|쓸) 필요 없*)
      - <in_general> (부연 설명|사족|군더더기|긴 설명)[<object>] [<softly>] (생략<do_it>|빼 <as_asked>|그만|필요 없|안 (붙여|해)도)
      - (설명|서론|사족|쓸데없는 (말|소리))[<object>] (필요 없고|빼고|됐고|생략하고|말고) [<softly>] (답|결론|핵심|요점)만 (말해|줘|알려|해|주세요)*
      - >-
        <in_general> <length> (줄여 <as_asked>|덜 해*|(짧았|간결했|간단했)으면|[짧으면] (짧을|간단할|간결할)수록 좋
        |(한두|두세|한|두|세) (문장|줄)[이]면 (충분|돼|됩)*)
      - <start>(<short_kind> <kind_of_answer>|<brief>[만] <way_to_answer>)(?<=<answers> ...|스타일*) <likes_better>
      - ^[<asides>+] (덜 (자세|상세)(하게|히)|더 <brief>) [설명<do_it>]$|(답|결론|핵심)만 (줘|말해 [줘]) <as_a_rule>$
    message: &about_one_thing {unless: '/(?:뭔지|뭐인지|는지)/<message_end>|<topic_after>'}
    unless: &one_text (?!이 정도|이렇게|지금처럼)<demonstrative> ... (<brief>|<thorough>)
    examples:
      대답 좀 간결하게 해 줘: {level: less}
      군더더기 없이 답해 주세요: {level: less}
      답변 분량을 반으로 줄여 줘: {level: less}
    counter_examples:
      이 문단을 짧게 줄여 줘: nothing

  - id: ko.detail.more
    kind: detail_preference
    set: {level: more}
    match:
      - <in_general> <thoroughly> (<reply_so>|(?<=더 <thorough>)<please>|(?<=(단답|짧게|대충) ... )<answer_me>)
      - <in_general><said_of_answers> <thoroughly> (<write_it>|<anyhow>)
      - <in_general><said_of_answers> <long_kind> <answers>[<as>|을] (<please>|<give>)
      - <in_general><said_of_answers> 설명[을] [좀] 더 [많이] 해 <give>
      - <thorough> <answers>하는 (걸|것을) 기본으로
      - <in_general> (짧게|단답[형]으로|대충) [<answers>](하|쓰)지 (마|말아)*
      - <in_general> <length> (늘려 <as_asked>|(길었|자세했|상세했|구체적이었)으면|(길|자세할|상세할)수록 좋|에 살 [을|좀|더]+ 붙여*)
      - <start>(<long_kind> <kind_of_answer>|(?!풀어서)<thorough> <way_to_answer>)(?<=<answers> ...|주는 ...) <likes_better>
    message: *about_one_thing
    unless: *one_text
    examples:
      앞으로는 설명을 더 상세히 해 주세요: {level: more}
      이제부터 설명은 깊고 상세하게 해 줘: {level: more}
      답변이 좀 더 자세했으면 좋겠어요: {level: more}
    counter_examples:
      환율이 뭔지 자세히 설명해 줘: nothing

  - id: ko.detail.too_long
    kind: detail_preference
    scope: message
    set: {level: less}
    match:
      - >-
        (<your_answers_are>|^[<softly>+|넘])(길게 (답|말|설명)|길|깁|장황|(?<=<answers> ...)많)<and_then> (<briefly> (<write_it>)|[<softly>+] 줄여
        [<give>|라])(<message_end>|(?<=<answers> ...)<stop>)
      - <start>긴 <answers>[은|는|을] (못|안) /읽|보|봐/<and_then> <briefly> (<write_it>)
      - <brief>[.|,] <from_now_on> [쭉|계속]<message_end>
      - <afresh><briefly> (<write_it>) <for_good>
    ignore: [negation]
    examples:
      대답넘길어 간단히좀: {level: less}
      요점만. 앞으로 계속: {level: less}
    counter_examples:
      머리가 너무 길어. 짧게 해 줘: nothing

  - id: ko.detail.too_short
    kind: detail_preference
    scope: message
    set: {level: more}
    match:
      - >-
        (<your_answers_are>|^(매번|맨날|항상) [너무]) (단답|짧|간단|간략|부실|빈약|생략|건너뛰|성의[가] 없)<and_then> <thoroughly>
        (<write_it>)
      - <afresh><thoroughly> (<write_it>) <for_good>
    examples:
      답이 너무 짧네요. 더 길게 써 주세요: {level: more}
    counter_examples:
      머리가 너무 짧아요. 더 길게 해 주세요: nothing
