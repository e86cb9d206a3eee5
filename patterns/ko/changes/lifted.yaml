# Instructions and reminders that the user no longer wants.
language: ko
macros:
  let_off: (안 <word>도|<word>지 않아도) (돼[요]|됩니다|괜찮아[요])$

rules:
  - id: ko.ended.reminder
    kind: fact
    set: {predicate: reminder}
    marks: &ended [ended]
    previous: {unless: 캘린더|달력|알람|폰|앱|메일}
    match: <as_for_me> (그 알림|[그] 리마인더)[<object>] (취소<do_it>$|<erase>)
    examples: {그 알림 취소해줘: {}}
    counter_examples: {카톡 알림 지워줘: nothing}
  - id: ko.ended.language
    kind: language_preference
    marks: *ended
    match: <as_for_me> (?<=<no_more>){language:languages}<as> [<answers>] <let_off>
    examples: {이제 영어로 안 해도 돼: {language: en}}
    counter_examples: {이건 영어로 안 해도 돼: nothing}
  - id: ko.ended.display
    kind: display_preference
    marks: *ended
    match: ^<no_more> {preference:free} 안 보여 줘도 (돼[요]|됩니다)$
    examples: {이제 표로 안 보여줘도 돼: {preference: 표로}}
    counter_examples: {이건 표로 안 보여줘도 돼: nothing}
