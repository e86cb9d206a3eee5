locale: ko
messages:
  relative: "{relation}"
  summary.emergency_fund.zero: 비상금 없음
  summary.emergency_fund:
    - 비상금 {amount} ({months_coverage}개월치)
    - 비상금 {amount}
    - 비상금 {months_coverage}개월치
  summary.debt.zero:
    - "{creditor} 대출 없음"
    - "{loan} 없음"
    - 빚 없음
  summary.debt:
    - "{creditor} 대출 {amount}"
    - "{loan} {amount}"
    - 빚 {amount}
    - "{creditor} 대출"
  summary.pension.zero: 연금 없음
  summary.pension:
    - "{provider} 연금 {percentage}%"
    - 연금 {percentage}%
    - "{provider} 연금"
  summary.income.amount:
    - "{period} 소득 {amount}"
    - 소득 {amount}
  summary.income.gross_amount:
    - 세전 {period} 소득 {gross_amount}
    - 세전 소득 {gross_amount}
  summary.employer: "{company_name} 근무"
  summary.goal: 목표 “{description}”
  summary.life_situation.status: "{status}"
  summary.life_situation.children_count.zero: 자녀 없음
  summary.life_situation.children_count: 자녀 {children_count}명
  summary.life_situation.location: "{location} 거주"
  summary.life_situation.age: "{age}살"
  summary.category_correction: "{merchant:은/는} {category}"
  summary.subscription.false: "{merchant:은/는} 구독 아님"
  summary.subscription: "{merchant:은/는} 구독"
  summary.merchant_alias: "{raw:은/는} {name}"
  summary.display_preference: “{preference}”
  summary.language_preference: "{language:으로/로/로} 답변"
  summary.detail_preference: "{level}"
  summary.rule: “{rule}”
  summary.workflow: 워크플로 “{title}”
  summary.fact.name.me: 이름 {content}
  summary.fact.name: "{subject} 이름 {content}"
  summary.fact.birthday.me: 생일 {content}
  summary.fact.birthday: "{subject} 생일 {content}"
  summary.fact.relationship: "{subject:은/는} {content}"
  summary.fact.nickname.me: 호칭 {content}
  summary.fact.nickname: "{subject} 별명 {content}"
  summary.fact.employer: "{subject:은/는} {content} 근무"
  summary.fact.occupation.me: 직업 {content}
  summary.fact.occupation: "{subject} 직업 {content}"
  summary.fact.location: "{subject:은/는} {content} 거주"
  summary.fact.age: "{subject:은/는} {content}살"
  summary.fact.food_allergy.me: "{content} 알레르기"
  summary.fact.food_allergy: "{subject:은/는} {content} 알레르기"
  summary.fact.allergy.me: "{content} 알레르기"
  summary.fact.allergy: "{subject:은/는} {content} 알레르기"
  summary.fact.diet.me: 식단 {content}
  summary.fact.diet: "{subject} 식단 {content}"
  summary.fact.condition.me: 질환 {content}
  summary.fact.condition: "{subject} 질환 {content}"
  summary.fact.pet.me: 반려동물 {content}
  summary.fact.pet: "{subject} 반려동물 {content}"
  summary.fact.likes.me: "{content:을/를} 좋아함"
  summary.fact.likes: "{subject:은/는} {content:을/를} 좋아함"
  summary.fact.dislikes.me: "{content:을/를} 싫어함"
  summary.fact.dislikes: "{subject:은/는} {content:을/를} 싫어함"
  summary.fact.project.me: 진행 중인 일 “{content}”
  summary.fact.project: "{subject:이/가} 진행 중인 일 “{content}”"
  summary.fact.note.me: “{content}”
  summary.fact.note: "{subject} 메모 “{content}”"
  summary.fact.symptom.me: 증상 {content}
  summary.fact.symptom: "{subject} 증상 {content}"
  summary.fact.reminder:
    - "{due} 알림 “{content}”"
    - 알림 “{content}”

  value.period.hour: 시간당
  value.period.week: 주
  value.period.month: 월
  value.period.year: 연
  value.level.more: 더 자세히
  value.level.less: 더 간단히
  value.status.single: 싱글
  value.status.married: 기혼
  value.status.engaged: 약혼
  value.status.partnered: 연애 중
  value.status.divorced: 이혼
  value.status.widowed: 사별
  value.status.student: 학생
  value.status.retired: 은퇴
  value.status.unemployed: 무직
  value.status.self_employed: 자영업
