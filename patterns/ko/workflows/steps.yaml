# Where steps begin, and whether a list of them is a task. docs/workflows.md lists the signals.
language: ko
signals:
  task_object: <task_object>
  task_procedure: <task_procedure>|체크리스트|루틴|매뉴얼|작업|업무|이렇게
  task_label: <task_label>
  task_first: <task_first>
  task_lead: ^/[^.,\n]{2,40}?/려면/,?\s/
  task_work: <task_object>|<task_work_things>
  task_then: <task_then>
  task_last: <task_last>
  task_next:
    - (?<=<task_any_verb>하고|<task_plain_stems>고)/,?\s(?!있|싶|나서)/
    - (?<=<task_any_verb>|/[가-힣][기질]|[가-힣]{2}하고|\s[가-힣]{1,4}고/)/,\s/
    - (?<=/[을를] [가-힣]{1,5}고/)/\s(?!있|싶|나서|나면|계)/
  task_routine: <task_routine>
  task_action: >-
    <task_any_verb> (하[고기세십자며면여]|한(다| 다음| 뒤| 후|<task_stop>)|해|합니다|합시다|$)
    |<task_start>(<task_plain_verbs>(?!<task_near>/[았었]/)|<task_plain_stems>(고|기|은|어|아|[으]면 (돼|됩)|세요|으세요|는다|다|줘|요|<task_stop>))
  task_likely_action: >-
    /[을를에로]\s(?:\S{1,12}\s){0,2}[가-힣]{1,6}(?:고|기|세요|니다|[한는린낸른운뺀]다|줘|야 해| 후| 뒤| 다음)\W*$|[가-힣]하기\W*$/
  task_no_step:
    - /(?:[했었았였갔왔봤됐냈렸났졌]|더라|잖아)[가-힣]{0,4}\W*$/|(뭐야|뭔가요|인가요|일까[요]|할까[요]|될까[요]|나요|까 해)/\W*$/
    # What is asked of the assistant in any chat.
    - <task_commission>|(알려|설명해|보여|추천해) <task_give>
  task_private: <task_start><task_private_things>
  task_other_list:
    - 뭐가|어느|어떤 게|선택지|후보|순위|장점|단점|아이디어|목표|버킷|안건|숙제|(오늘|내일|주말) (계획|일정|할)
    - 번역|맞춤법|오타[를] 고|교정해|다듬어|레시피|가사|재현|해 봤|(설명해|알려) <task_give>|<task_commission>
