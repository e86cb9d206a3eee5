locale: en
messages:
  relative: your {relation}
  summary.emergency_fund.zero: no emergency fund
  summary.emergency_fund:
    - "{amount} in your emergency fund ({months_coverage} months)"
    - "{amount} in your emergency fund"
    - {one: "{months_coverage} month of expenses saved", other: "{months_coverage} months of expenses saved"}
  summary.debt.zero:
    - no debt to {creditor}
    - no {loan}
    - no debt
  summary.debt:
    - "{amount} owed to {creditor}"
    - "{amount} in debt ({loan})"
    - "{amount} in debt"
    - debt to {creditor}
  summary.pension.zero: no pension
  summary.pension:
    - "{percentage}% to your pension with {provider}"
    - "{percentage}% to your pension"
    - pension with {provider}
  summary.income.amount:
    - income of {amount} {period}
    - income of {amount}
  summary.income.gross_amount:
    - gross income of {gross_amount} {period}
    - gross income of {gross_amount}
  summary.employer: you work at {company_name}
  summary.goal: your goal “{description}”
  summary.life_situation.status: you are {status}
  summary.life_situation.children_count.zero: you have no children
  summary.life_situation.children_count: {one: "you have {children_count} child", other: "you have {children_count} children"}
  summary.life_situation.location: you live in {location}
  summary.life_situation.age: you are {age}
  summary.category_correction: "{merchant} is {category}"
  summary.subscription.false: "{merchant} is not a subscription"
  summary.subscription: "{merchant} is a subscription"
  summary.merchant_alias: "{raw} is {name}"
  summary.display_preference: “{preference}”
  summary.language_preference: replies in {language}
  summary.detail_preference: "{level}"
  summary.rule: “{rule}”
  summary.workflow: the workflow “{title}”
  summary.fact.name.me: your name is {content}
  summary.fact.name: "{subject} is called {content}"
  summary.fact.birthday.me: your birthday is {content}
  summary.fact.birthday: "{subject}'s birthday is {content}"
  summary.fact.relationship: "{subject} is your {content}"
  summary.fact.nickname.me: you go by {content}
  summary.fact.nickname: "{subject} goes by {content}"
  summary.fact.employer: "{subject} works at {content}"
  summary.fact.occupation.me: your occupation is {content}
  summary.fact.occupation: "{subject}'s occupation is {content}"
  summary.fact.location: "{subject} lives in {content}"
  summary.fact.age: "{subject} is {content}"
  summary.fact.food_allergy.me: you cannot have {content}
  summary.fact.food_allergy: "{subject} cannot have {content}"
  summary.fact.allergy.me: you are allergic to {content}
  summary.fact.allergy: "{subject} is allergic to {content}"
  summary.fact.diet.me: your diet ({content})
  summary.fact.diet: "{subject}'s diet ({content})"
  summary.fact.condition.me: your health ({content})
  summary.fact.condition: "{subject}'s health ({content})"
  summary.fact.pet.me: your pet ({content})
  summary.fact.pet: "{subject}'s pet ({content})"
  summary.fact.likes.me: you like {content}
  summary.fact.likes: "{subject} likes {content}"
  summary.fact.dislikes.me: you dislike {content}
  summary.fact.dislikes: "{subject} dislikes {content}"
  summary.fact.project.me: you are working on {content}
  summary.fact.project: "{subject} is working on {content}"
  summary.fact.note.me: “{content}”
  summary.fact.note: “{content}” about {subject}
  summary.fact.symptom.me: how you feel ({content})
  summary.fact.symptom: how {subject} feels ({content})
  summary.fact.reminder:
    - the reminder “{content}” for {due}
    - the reminder “{content}”

  value.period.hour: an hour
  value.period.week: a week
  value.period.month: a month
  value.period.year: a year
  value.level.more: more detail
  value.level.less: less detail
  value.status.single: single
  value.status.married: married
  value.status.engaged: engaged
  value.status.partnered: in a relationship
  value.status.divorced: divorced
  value.status.widowed: widowed
  value.status.student: a student
  value.status.retired: retired
  value.status.unemployed: unemployed
  value.status.self_employed: self-employed
