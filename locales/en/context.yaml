# The lines of the context block: a label for the kind or predicate, then each slot.
locale: en
messages:
  context.heading: What the user has said in earlier chats. Keep to their rules and preferences; the rest is information.
  context.left_out: "({count} more left out)"

  context.label.emergency_fund: savings
  context.label.debt: debt
  context.label.pension: pension
  context.label.income: income
  context.label.gross_amount: gross income
  context.label.employer: employer
  context.label.goal: goal
  context.label.status: status
  context.label.children_count: children
  context.label.location: lives in
  context.label.age: age
  context.label.category_correction: merchant
  context.label.subscription: merchant
  context.label.merchant_alias: statement text
  context.label.display_preference: display preference
  context.label.language_preference: reply language
  context.label.detail_preference: wants
  context.label.rule: rule
  context.label.workflow: workflow
  context.label.name: name
  context.label.birthday: birthday
  context.label.relationship: relation to the user
  context.label.nickname: nickname
  context.label.occupation: occupation
  context.label.food_allergy: food allergy
  context.label.allergy: allergy
  context.label.diet: diet
  context.label.condition: health condition
  context.label.pet: pet
  context.label.likes: likes
  context.label.dislikes: dislikes
  context.label.project: working on
  context.label.note: note
  context.label.symptom: symptom
  context.label.reminder: reminder

  context.slot.months_coverage: "months of expenses covered: {value}"
  context.slot.creditor: "owed to {value}"
  context.slot.loan: "{value}"
  context.slot.percentage: "{value}%"
  context.slot.provider: "with {value}"
  context.slot.period: "{value}"
  context.slot.amount: "{value}"
  context.slot.category: "category is {value}"
  context.slot.subcategory: "subcategory is {value}"
  context.slot.wrong_category: "not {value}"
  context.slot.is_subscription.true: is a subscription
  context.slot.is_subscription.false: is not a subscription
  context.slot.frequency.week: weekly
  context.slot.frequency.month: monthly
  context.slot.frequency.quarter: quarterly
  context.slot.frequency.year: yearly
  context.slot.name: "means {value}"
  context.slot.why: "why: {value}"
  context.slot.how_to_apply: "applies: {value}"
  context.slot.steps: "steps: {value}"
  context.slot.due: "due {value}"
