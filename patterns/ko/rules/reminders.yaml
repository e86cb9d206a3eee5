# Reminders, and notes that the user asks to have kept.
language: ko
macros:
  remember_that: ((는|인) (거|것|걸|점)|다고|라고)[을] <remember>
  at_a_time: >-
    내일|낼<stop>|모레|이따|오늘|<time_of_day>|<weekdays>|(다음|이번|담) (주|달)|매(일|주|달|월|년)|월말|월초|말일|주말|내년|나중에
    |/(?:\d|[한두세네섯곱덟홉열십]) ?(?:시|분|일|주|달|개월)/|(뒤|후|전|날)에|때<stop>|까지|면<gap>|잊지|까먹지|(생일|생신)에
  time_of_day: 아침|점심|저녁|오전|오후|밤|새벽
  to_me: '[(나|저)(한테|에게)|좀|꼭|다시|한 번[만]|미리]+'
  remind: (리마인드|리마인더|상기|알림|알람)[을|를] [좀] [설정|등록|맞춰|시켜|걸어|보내|띄워|울려] [해] (<give>|<please>|해|놔|둬|$)
  tell: (알려|(말|얘기|말씀) [좀] 해|일러|챙겨|깨워|귀띔 [좀] 해|짚어) <give>(?!서)
  # The time may also stand between the errand and the request.
  when_to_tell: /(?:\S+\s){0,3}?\S*(?:에|쯤|때|날|되면)/|내일|모레|이따[가]|오늘

types:
  errand:
    longest: 100
    shields: true
    # The day goes in `due`; only the time of day is kept.
    trim_start: >-
      (그리고|아|참|근데|맞다|(나|저)(한테|에게))<stop>|/,/|([(이번|다음|담) 주] <weekdays>|(?=/\S+ \S+ \S+ ?시/)(내일|모레
      |오늘))<gap>(?=<time_of_day>)
    trim_end: (잊지|까먹지) (말라고|않게|않도록)|안 (잊게|까먹게)|<object><stop>(?<=거<object>|것<object>)
    after: /(?:는데|니까|까먹어서|해서|봐|거든|뻔|[가-힣]어),?\s/(?=<at_a_time>)
    reject: <question_word>|^/\S{1,3}|\S+ [가-힣]야 ?[하되]는 ?[거것]/$|<from_now_on>
  timed_errand: {like: errand, require: <at_a_time>}

rules:
  - id: ko.reminder
    kind: fact
    scope: sentence
    set: {predicate: reminder}
    match:
      - >-
        ^{content:timed_errand=/.{2,100}?/(라고|라구|다고|(잊지|까먹지) (않게|않도록)|안 (잊게|까먹게)|(야 (하는|되는)|(내|가|사|찾|보내|챙기|버리|넣|약 먹)는)
        (거|것)[을])} [(잊지|까먹지) 않게] [<when_to_tell>] [<to_me>] <tell>
      - ^{content:errand} ((잊지|까먹지) (않게|않도록)|안 (잊게|까먹게)) [<when_to_tell>] [<to_me>] <tell>
      - >-
        ^{content:errand=/.{2,100}?/((하|으|사|가|내|기|리)라고|는 (거|것))} (?=[<details>] <at_a_time>)<when_to_tell> [<to_me>]
        <tell>
      - ^{content:timed_errand} ((잊지|까먹지) (않게|말라고)|안 잊게|안 까먹게) (해|도와) <give>
      - >-
        ^{content:errand=/.{2,100}?/(라고|라구|다고|(는|할) (거|것)[을]|(잊지|까먹지) (않게|않도록))} [<when_to_tell>] [<to_me>]
        <remind>
      - ^{content:timed_errand=/.{1,20}?(?:뒤|후|시|분)에\s.{2,60}?/라고} 해 <give>$
      - >-
        ^{content:timed_errand} [<to_me>] (((리마인드|상기|remind) [좀] (해|시켜)|(알림|리마인더) [좀|하나] (설정해|등록해|맞춰|걸어|잡아|넣어)) [<give>]
        |(리마인드|리마인더|(?<=기)알림) [좀] <please>|리마인드 좀$)<stop>
      - ^(리마인더|리마인드|알림) [하나] [추가|등록|설정|해 줘|부탁] /:/ {content:errand}
    unless: <start>(?!나|저)/\S+/(한테|에게|께) ... (다고|라고) (해|말해|얘기해|말씀해)|(고마|사랑한|괜찮|미안하|예쁘|잘했|수고했)*다고
    examples:
      모레 아침에 화분에 물 주라고 알려 줘: {content: 모레 아침에 화분에 물 주라고, due: 2026-03-04}
    counter_examples:
      내일 날씨 알려 줘: nothing

  - id: ko.reminder.request_first
    kind: fact
    scope: message
    set: {predicate: reminder}
    match: >-
      ^(리마인드|리마인더|알림) [좀|하나] (해|설정해|등록해|맞춰|걸어) <give> /[.,:!]?/ {content:timed_errand=/[^.?!\n]{4,80}/}<message_end>
    examples:
      알림 하나 걸어줘. 모레 도서관 책 반납: {content: 모레 도서관 책 반납}
    counter_examples:
      알림 하나 걸어줘. 고마워: nothing

  - id: ko.note.announced
    kind: fact
    scope: message
    set: {predicate: note}
    match: ^[하나] (기억해|메모해|적어) (줄|둘|주실|뒀으면 하는|줬으면 하는) (게|거) [하나] (있어[요]|있는데[요]|있습니다) <joint> {content:note}
    examples:
      기억해 줄 게 있어. 차 키는 서랍에 있어: {content: 차 키는 서랍에 있어}
    counter_examples:
      기억해 줄 게 있어: nothing

  - id: ko.note
    kind: fact
    scope: message
    set: {predicate: note}
    match:
      - (<sentence_start>|<this>|<start><asides>|(말해|적어) (두는데|둘게|두니까)) <remember> <joint> {content:note}
      - ^(메모|기억할 (것|거)) /:/ {content:note}
      - ^(잊지 말고 <remember>|<this> [좀] 기억해 줄래[요]/\?/) <joint> {content:note}
      - <sentence_start>{content:note_before=<one_sentence>(?<=인|는|은)<space>(거|것)} [좀] (적어|메모해|기록해|저장해) (놔|놓아|둬) <give>
      - >-
        <sentence_start>{content:note_before=<one_sentence>(다는|라는) (거|것|점)} (잊지 말고 있어|알고 있어|기억하고 있어|참고해) [<give>
        |둬]<stop>
      - /(?<=고,\s)/{content:note=/[^,.!?\n]{5,80}/(다는|라는) (거|것|점)} <remember>
      - >-
        <sentence_start>(?=<two_sentences>(<remember>(<message_end>|/[.!]/)|<remember_that>))
        {content:note_before=<one_sentence>}(?<!두는데|둘게|두니까|건데|말인데) <joint> [(?!하나만|다음)<this>]
        <remember>(<message_end>|(?=/[.!]/)|(?=<unmarked_stop>)(?<=<remember_that>))
    unless: <from_now_on> ... 잊지 마|명심|기억해 (줄|둘|주실)|기억해[요] /\?/|/[가-힣][을를]/ 기억해[요]<message_end>|기억해요
    examples:
      자전거 자물쇠는 신발장에 있다는 거 기억해 줘: {content: 자전거 자물쇠는 신발장에 있다}
    counter_examples:
      우리 처음 만난 날 기억해?: nothing
