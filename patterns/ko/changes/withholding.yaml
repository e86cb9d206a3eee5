# The user does not want something kept: this message, what was just confirmed, or a whole topic.
language: ko
macros:
  # How noteret's own confirmations of a save read.
  confirmation: 기억해 둘게요/:/|업데이트했어요/:/|앞으로 그렇게 [반영]할게요|분류할게요|피드백 저장 완료
  any_help: (무엇을|뭘|더|또) 도와 드릴(까요| (게|일이) 있<word>)/\?/
  # The assistant said nothing else that 그거 could be.
  that_was_all: /(?:(?![.!?]\s)[^\n]){0,200}/ [/\.?/ <any_help>]$
  what_i_said: ((방금|아까|지금) [그거|그건|거|건|(말한|한) (거|건|말|얘기|내용)]|<it>|(이|그) (얘기|말|내용|정보))[<object>]
  do_not_keep: >-
    ((저장|기억|기록)[은] 하|(기록|메모리)[에|으로] 남기)지 (마[요|세요|라]|말아 [<give>]|말고)<stop>
    |(저장|기억|기록)[은] (안 해도|하지 않아도) (돼[요]|됩니다)|(저장|기록) 금지
  brushing_off: ^[((<apology>|<no_word>|잠깐[만])<pause>)+]

lexicons:
  forgettable: {health: 의료}

cues:
  # With an object of its own, as in 파일은 저장하지 마, it is about something else.
  - means: withheld
    reach: message
    except_kinds: [forget]
    match:
      - (^|/(?<=[.,!?(]|[는은인]데|지만)/|<what_i_said>) [<asides>|절대|따로] <do_not_keep>
      - 오프 더 레코드|off the record|우리끼리[만] [하는] (얘긴데|얘기인데|얘기지만)

rules:
  - id: ko.forget.latest
    kind: forget
    set: {latest: true}
    scope: message
    ignore: [negation]
    priority: 44
    previous: {match: <confirmation>, unless: &about_a_text 저장(할까|해 드릴)|초안|편지|메일|이력서|문서|엑셀|파일}
    match:
      - <brushing_off> [<what_i_said>] [그냥] (<do_not_keep>$|저장[은] 취소[<do_it>]$)
      - <brushing_off> [내가|제가] (?=방금)<what_i_said> [그냥] <forget>
    examples:
      그건 저장하지 마: {previous: "기억해 둘게요: 삼성전자 근무. 그래프 그려 드릴까요?", latest: true}
      방금 그거 잊어줘: {previous: "업데이트했어요: 부산 → 서울", latest: true}
    counter_examples:
      저장하지 마: {previous: "기억해 둘게요: 삼성전자 근무. 초안을 저장할까요?"}

  # 잊어줘 also means "never mind", and 그거 지워줘 is said of whatever else the assistant wrote.
  - id: ko.forget.that
    kind: forget
    set: {latest: true}
    scope: message
    priority: 44
    previous: <confirmation> <that_was_all>
    match: <brushing_off> ([<what_i_said>] [그냥] <forget>|<what_i_said> <erase>)
    examples:
      그거 잊어줘: {previous: "기억해 둘게요: 삼성전자 근무.", latest: true}
    counter_examples:
      그거 지워줘: {previous: "기억해 둘게요: 삼성전자 근무. 인사말을 써 봤어요."}
      그 파일 지워줘: {previous: "기억해 둘게요: 삼성전자 근무."}

  - id: ko.forget.disowned
    kind: forget
    set: {latest: true}
    scope: message
    previous: ^기억해 둘게요/:/ <that_was_all>
    match: <brushing_off> [<what_i_said>] (취소[<do_it>]|틀렸<ending>|농담<is>|그런 말 한 적 없<ending>)$
    examples: {아니 그거 틀렸어: {previous: "기억해 둘게요: 부산 거주.", latest: true}}
    counter_examples: {틀렸어: {previous: "기억해 둘게요: 부산 거주. 부산은 수도예요."}}

  - id: ko.forget.data
    kind: forget
    priority: 41
    scope: sentence
    previous: {unless: *about_a_text}
    message: {unless: 엑셀|파일|메일|편지|앱|써 줘}
    match: <lead_in> [<my>] {target:forgettable=건강|의료|금융|재정|월급|연봉|소득} (정보|데이터|기록)[<object>] <erase>
    examples: {건강 데이터 지워줘: {target: health}}
    counter_examples: {엑셀에서 건강 데이터 지워줘: nothing}

  - id: ko.forget.lifted
    kind: forget
    set: {target: rule}
    priority: 41
    match: <lead_in> {words:remembered_words} [관련] (규칙|룰)[<object>] [이제] ((취소|해제)<do_it>|필요 없<ending>)$
    examples: {이모지 규칙 취소해줘: {target: rule, words: 이모지}}
    counter_examples: {이모지 규칙 취소하지 마: nothing}
