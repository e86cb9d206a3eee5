# The lines of the context block: a label for the kind or predicate, then each slot.
locale: ko
messages:
  context.heading: 사용자가 이전 대화에서 말한 내용입니다. 규칙과 선호는 따르고, 나머지는 참고 정보로 쓰세요.
  context.left_out: "({count}개 생략)"

  context.label.emergency_fund: 비상금
  context.label.debt: 부채
  context.label.pension: 연금
  context.label.income: 소득
  context.label.gross_amount: 세전 소득
  context.label.employer: 직장
  context.label.goal: 목표
  context.label.status: 현재 상황
  context.label.children_count: 자녀 수
  context.label.location: 사는 곳
  context.label.age: 나이
  context.label.category_correction: 가맹점
  context.label.subscription: 가맹점
  context.label.merchant_alias: 거래 내역 표기
  context.label.display_preference: 표시 방식
  context.label.language_preference: 답변 언어
  context.label.detail_preference: 답변 길이
  context.label.rule: 규칙
  context.label.workflow: 워크플로
  context.label.name: 이름
  context.label.birthday: 생일
  context.label.relationship: 사용자와의 관계
  context.label.nickname: 별명
  context.label.occupation: 직업
  context.label.food_allergy: 음식 알레르기
  context.label.allergy: 알레르기
  context.label.diet: 식단
  context.label.condition: 질환
  context.label.pet: 반려동물
  context.label.likes: 좋아하는 것
  context.label.dislikes: 싫어하는 것
  context.label.project: 진행 중인 일
  context.label.note: 메모
  context.label.symptom: 증상
  context.label.reminder: 알림

  context.slot.months_coverage: "생활비 {value}개월분"
  context.slot.creditor: "채권자 {value}"
  context.slot.loan: "{value}"
  context.slot.percentage: "{value}%"
  context.slot.provider: "운용사 {value}"
  context.slot.period: "{value}"
  context.slot.amount: "{value}"
  context.slot.category: "카테고리는 {value}"
  context.slot.subcategory: "하위 카테고리는 {value}"
  context.slot.wrong_category: "{value} 아님"
  context.slot.is_subscription.true: 구독임
  context.slot.is_subscription.false: 구독 아님
  context.slot.frequency.week: 매주
  context.slot.frequency.month: 매월
  context.slot.frequency.quarter: 매 분기
  context.slot.frequency.year: 매년
  context.slot.name: "실제 이름은 {value}"
  context.slot.why: "이유: {value}"
  context.slot.how_to_apply: "적용: {value}"
  context.slot.steps: "단계: {value}"
  context.slot.due: "기한 {value}"
