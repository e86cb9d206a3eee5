locale: ko
messages:
  confirm.financial: "기억해 둘게요: {summary}."
  confirm.personal: "기억해 둘게요: {summary}."
  confirm.updated: "업데이트했어요: {summary}"
  confirm.ended: "업데이트했어요. 이제 해당하지 않아요: {summary}."
  confirm.kept: "알겠어요. 그대로 둘게요: {summary}."
  confirm.correction: 알겠어요. 앞으로 그렇게 반영할게요.
  confirm.category_correction: 알겠어요. 앞으로 {merchant:은/는} {category:으로/로/로} 분류할게요.
  confirm.preference: 알겠어요. 앞으로 그렇게 할게요.
  confirm.rule: 피드백 저장 완료 — feedback/{file}
  duplicate.rule: 이미 저장된 피드백이에요 — feedback/{file}
  more: 외 {count}건
  person.meant: “{mention}”에 대한 이야기는 {name:으로/로/로} 이해했어요.
  person.same: "{name:과/와} {mention:은/는} 같은 사람으로 이해했어요."

  ask.conflict: 전에는 {old:이라고/라고} 하셨는데 지금은 {new:이라고/라고} 하셨어요. 어느 쪽이 맞나요?
  ask.entity: "{options} 중 누구를 말씀하시는 건가요?"
  ask.missing.rule: 피드백 내용이 뭐야? Rule, Why, How to apply 로 나눠서 알려줘도 되고, 한 줄로 써줘도 돼.
  ask.missing.merchant: 어느 가맹점을 말씀하시는 건가요?
  ask.erase: 기억하고 있는 내용을 모두 삭제할까요? 되돌릴 수 없어요.
  declined: 알겠어요. 저장하지 않았어요.
  declined.erase: 알겠어요. 아무것도 삭제하지 않았어요.

  forget.done: 알겠어요. 그 내용은 지웠어요.
  forget.nothing: 알겠어요. 그 표현으로는 저장된 내용을 찾지 못해서 아무것도 지우지 않았어요.
  forget.everything: 알겠어요. 기억하고 있던 내용을 모두 삭제했어요.

  warning.rule_index: ⚠️ 피드백 파일은 저장됐지만 feedback/INDEX.md 업데이트 실패. 수동으로 {line} 줄을 추가하세요.
  warning.top_index: >-
    ⚠️ feedback/INDEX.md 업데이트는 완료, 하지만 $BUTLER_DATA/memory/rules/INDEX.md 업데이트 실패.
    파일은 feedback/{file}에 존재합니다.

  money.KRW: "{number}{space}원"
  money.USD: "{number}{space}달러"
  money.units: [100000000 억, 10000 만]
  # In {gap:a/b/c}, a follows a final consonant, c a final ㄹ, and b anything else. Letters and digits go by their sound.
  agree.1: '([\u11a8-\u11c2013678lmnb]|ng|ck|[aeiou][kp]|[mn]e|le)$'
  agree.3: '([\u11af178l]|le)$'
