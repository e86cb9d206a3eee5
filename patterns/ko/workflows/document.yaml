# What goes into each part of a document, and what is trimmed from it.
language: ko
signals:
  task_purpose: (하려면|할 때[는]|하는 (방법|법)|<task_procedure>(은|는|이야|야|입니다)|이렇게 (해[요]|합니다)|도와 <task_give>)<task_stop>
  # The few words that name a request's task, where a step would have an object.
  task_topic: ^/(?:[^\s,:]{1,20}(?<![을를고]) ?){1,6}/$
  task_name: (이름|제목)은 {title:task_title=/[^:.,\n]{1,80}?/} [(으로|로) [해 [<task_give>]]|이야|입니다] (?=$|/[:.,\n]/)
  task_linking: (?<=<task_plain_stems>|/[을를] [가-힣]{1,5}/)고$(?<!<task_any_verb>|재고|참고|창고|광고)
  task_check: (는지|인지|한지|여부[를]) [꼭|를] (확인|점검|체크|테스트)|검증|(동작|작동|응답|결과|상태)[을|를] 확인
  task_issue: (실패하|안 되|(오류|에러|문제)[가] (나|뜨|생기|발생하)|멈추)면|^주의|조심해|(자주|가끔) (실패|멈)
  task_fallback: /[가-힣](?<!려|가능하|괜찮으)면\s/
  task_courtesy:
    - ^(안녕[하세요]|자|그럼|이제|그리고|혹시)<task_stop>
    - <task_start>(좀|다시(?!시작|켜|켠)|또)<task_stop>
    # A verbal noun reads as a step without the ending that tied it to the next.
    - (?<=<task_any_verb>)(하고|한 (다음|뒤|후)[에]|해 <task_give>|하는 것[입니다|이고])$
    - (?<=<task_any_verb>)(해[요]|하세요|합니다|한다|하면 (돼[요]|됩니다)|해야 (해[요]|돼[요]|합니다))$
    - (순서|순)(으로|로|대로) [진행] <task_do>$
    - /,/ (다음에도|다음에 또|나중에) [똑같이] (해야 (해[요]|돼[요])|필요해[요])$
  task_padding:
    - (?<=<task_any_verb>)(<task_do>|하고|한 (다음|뒤|후)[에]|하려면|할 때[는]|하는 (방법|법)|해야)/.*/
    - /(?<=[가-힣]{2}|[a-z\d봇앱])[을를]/(?=/\s/<task_any_verb>)
    - (?<=<task_procedure>|방법)((은|는|이야|야|입니다|을|를)<task_stop>|(기억|기록|저장|메모|정리|요약))/.*/
    - <task_give>$|^<task_these> [해 [<task_give>]$]|^<task_routine>$|에 (대한|관한)$|[은|는] 이렇게 /.*/|도와 <task_give>
    - ^/.{0,30}/ 수 있(게|도록)|(순서|차례)대로 /.*/
  task_filler:
    - <task_start>(좀|다시|또|이|그|저|새|새로운|오늘|지금|이번에도|한 번 더|먼저|그리고|<task_give>|워크플로[우][를|로])<task_stop>
    - (?<=<task_any_verb>)(<task_do>|하고|한다|합니다|한 (다음|뒤|후)[에])
    - /(?<=[가-힣]{2}|[a-z\d봇앱])/(을|를|에서|에|으로|의)<task_stop>|<task_give><task_stop>
